// Whose page this is: a patient with a backend's token, or just this browser.

import { request } from "./http.js";

const given = new URLSearchParams(location.hash.slice(1)).get("token");
if (given) {
  sessionStorage.setItem("careguard.token", given);
  sessionStorage.removeItem("careguard.thread");
  history.replaceState(null, "", location.pathname);
}
// Another patient's link, opened in this tab, changes only the fragment.
addEventListener("hashchange", () => location.hash.includes("token=") && location.reload());

export const token = sessionStorage.getItem("careguard.token");

export const call = (path, options) => request(path, { token, ...options });
export const read = async (path, options) => (await call(path, options)).json();

const held = () => JSON.parse(localStorage.getItem("careguard.threads") ?? "[]");

/** Newest first. The server lists a patient's; a browser keeps its own list, of ids and times alone. */
export const threads = async () => (token ? read("v1/threads") : held());

export function forget(thread, ...instead) {
  if (token) return;
  const others = held().filter(({ thread_id }) => thread_id !== thread);
  localStorage.setItem("careguard.threads", JSON.stringify([...instead, ...others]));
}

export const remember = (thread) => forget(thread, { thread_id: thread, at: new Date().toISOString() });

export const lastOpened = () => sessionStorage.getItem("careguard.thread");
export const markOpened = (thread) => sessionStorage.setItem("careguard.thread", thread);

/** Chosen here, so that what the patient said can be found again even if the first reply never arrives. */
export const newThread = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
