export class Refused extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Paths are relative, so that the pages work under a proxy's prefix. */
export async function request(path, { token, body, method = body ? "POST" : "GET", signal } = {}) {
  const headers = token ? { Authorization: `Bearer ${token}` } : { "X-CareGuard-Page": "1" };
  const response = await fetch(path, { method, headers, signal, body: body && JSON.stringify(body) });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Refused(response.status, refusal.error?.message ?? response.statusText);
}

/** The data of each server-sent event. */
export async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const blocks = (rest + read.value).split(/\r?\n\r?\n/);
    rest = blocks.pop();
    for (const block of blocks) {
      const data = block.split(/\r?\n/).find((line) => line.startsWith("data: "));
      if (data) yield JSON.parse(data.slice("data: ".length));
    }
  }
}
