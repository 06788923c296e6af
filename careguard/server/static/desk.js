// What the console's views share.

import { byId, el, fill } from "./dom.js";
import { request } from "./http.js";

const KEY = "careguard.reviewer";
const KINDS = { emergency: "Emergency", handoff: "Hand-off", blocked: "Blocked", refined: "Refined", sample: "Released" };

export const reviewer = JSON.parse(sessionStorage.getItem(KEY));

export function become(signedIn) {
  sessionStorage.setItem(KEY, JSON.stringify(signedIn));
  location.reload();
}

export const call = (path, options) => request(`review/api/${path}`, { token: reviewer?.token, ...options });
export const read = async (path, options) => (await call(path, options)).json();

/** Wraps a handler, to show what goes wrong and to stop a second press from sending twice. */
export function guarded(work) {
  let running = false;
  return async (event) => {
    event?.preventDefault();
    if (running) return;
    running = true;
    try {
      await work(event);
      fill(byId("problem"));
    } catch (error) {
      if (error.status === 401 && reviewer) become(null);
      else fill(byId("problem"), error.status ? error.message : "The server did not answer.");
    } finally {
      running = false;
    }
  };
}

export const tag = (text, tone = "") => el("span", { class: `tag ${tone}` }, text);

export const tags = ({ kind, urgency, overdue, closed }) => [
  tag(KINDS[kind] ?? "To judge", { emergency: "alarm", handoff: "caution" }[kind]),
  urgency === "urgent" && tag("Urgent", "caution"),
  overdue && tag("Overdue", "overdue"),
  closed && tag("Closed", "good"),
];

export const card = (title, ...content) => el("section", { class: "card stack" }, el("h2", {}, title), content);

export const table = (heads, rows) =>
  el(
    "div",
    { class: "table", tabindex: 0 },
    el(
      "table",
      {},
      el("thead", {}, el("tr", {}, heads.map((head) => el("th", { scope: "col" }, head)))),
      el("tbody", {}, rows.map((cells) => el("tr", {}, cells.map((cell) => el("td", {}, cell))))),
    ),
  );
