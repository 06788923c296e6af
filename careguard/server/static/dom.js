// Every string becomes a text node. The pages' content security policy refuses HTML from a string.

export const byId = (id) => document.getElementById(id);

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value || value === 0) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, children);
}

export const el = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replace a node's children. Lists are flattened, and what is null, false or "" is left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const button = (label, click, kind = "", attributes = {}) =>
  el("button", { type: "button", class: kind, click, ...attributes }, label);

export const quiet = (...text) => el("p", { class: "quiet" }, text);

/** Paragraphs, with a run of lines that start with a dash as a list. */
export function prose(text) {
  const blocks = text.split(/((?:^[-*•] .*\n?)+)|\n\s*\n/m).filter((block) => block?.trim());
  return blocks.map((block) =>
    /^[-*•] /.test(block)
      ? el("ul", { dir: "auto" }, block.trim().split("\n").map((line) => el("li", {}, line.slice(2))))
      : el("p", { class: "text", dir: "auto" }, block.trim()),
  );
}

export function source({ title, url, publisher, confidence }) {
  const opens = /^https?:\/\//i.test(url ?? "");
  const about = [publisher, confidence != null && `${percent(confidence)} confidence`].filter(Boolean).join(", ");
  return [
    opens ? el("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, title) : title,
    about && el("span", { class: "quiet" }, ` · ${about}`),
  ];
}

export const sources = (citations) => el("ul", { class: "sources" }, citations.map((c) => el("li", {}, source(c))));

export const disclosure = (label, ...content) => el("details", {}, el("summary", {}, label), content);

export const percent = (share) => `${Math.round(share * 100)}%`;

export const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export function save(blob, name) {
  const link = el("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
