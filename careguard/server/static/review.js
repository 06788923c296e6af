import { caseView } from "./case.js";
import { become, card, guarded, read, reviewer, tag, tags } from "./desk.js";
import { button, byId, el, fill, quiet } from "./dom.js";
import { knowledgeView } from "./knowledge.js";
import { trendsView } from "./trends.js";

const REFRESH_MS = 10_000;
const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60]];

const view = byId("view");
const queue = el("section", { class: "pane queue stack", "aria-label": "Cases" });
let state = "open";
let offset = 0;
let listed = "";

const sheet = (...content) => el("div", { class: "pane" }, el("div", { class: "sheet stack" }, content));

function ago(time) {
  const seconds = Date.now() / 1000 - time;
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? [];
  return unit ? new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / size), unit) : "just now";
}

async function refreshQueue() {
  const found = await read(`cases?state=${state}&offset=${offset}`);
  document.title = `${found.open ? `(${found.open}) ` : ""}CareGuard review`;
  const shown = JSON.stringify([found, state, location.hash, found.cases.map(({ at }) => ago(at))]);
  if (shown === listed) return;
  listed = shown;
  const item = (entry) =>
    el(
      "a",
      { href: `#case/${entry.id}`, "aria-current": location.hash === `#case/${entry.id}` && "true" },
      el("span", { class: "row" }, tags({ ...entry, closed: false }), el("span", { class: "quiet" }, ago(entry.at))),
      el("span", { class: "preview", dir: "auto" }, entry.preview),
    );
  const page = (label, to) => button(label, guarded(() => ((offset = to), refreshQueue())));
  const focused = queue.contains(document.activeElement) && document.activeElement.href;
  fill(
    queue,
    el(
      "div",
      { class: "row spread" },
      el("h2", {}, state === "open" ? `${found.open} open` : "Closed cases"),
      state === "open" && found.overdue > 0 && tag(`${found.overdue} overdue`, "overdue"),
    ),
    el("ul", { class: "bare" }, found.cases.map((entry) => el("li", {}, item(entry)))),
    !found.cases.length && quiet(state === "open" ? "Nothing is waiting." : "None yet."),
    el("div", { class: "row" }, offset > 0 && page("First page", 0), found.next && page("Next page", found.next)),
  );
  [...queue.querySelectorAll("a")].find((link) => link.href === focused)?.focus();
}

async function route() {
  const hash = location.hash;
  const [name, id] = (hash.slice(1) || "open").split("/");
  if (name === "open" || name === "closed") [state, offset] = [name, 0];
  const other = { trends: trendsView, knowledge: knowledgeView }[name];
  for (const link of byId("nav").children) link.ariaCurrent = link.hash === `#${other ? name : state}` ? "page" : null;

  let pane = el("div", { class: "pane unchosen" }, quiet("Choose a case."));
  if (other) pane = sheet(await other());
  else if (name === "case") pane = sheet(await caseView(encodeURIComponent(id), `#${state}`, refreshQueue));
  await refreshQueue();
  if (hash !== location.hash) return;
  if (other) fill(view, pane);
  else if (queue.isConnected) view.lastChild.replaceWith(pane); // The queue keeps its place.
  else fill(view, queue, pane);
  pane.querySelector("[tabindex='-1']")?.focus();
}

async function signIn() {
  const options = await read("session");
  const field = (label, attributes) => el("label", {}, label, el("input", { required: true, ...attributes }));
  const submit = guarded(async ({ target }) => {
    const given = new FormData(target);
    const body = { name: given.get("name").trim(), secret: given.get("secret"), blind: given.has("blind") };
    become(await read("session", { body }));
  });
  const blind = el("input", { type: "checkbox", name: "blind", checked: options.always_blind, disabled: options.always_blind });
  const content = options.reviewers
    ? card(
        "Sign in",
        el(
          "form",
          { class: "stack", submit },
          field("Name", { name: "name", autocomplete: "username", autocapitalize: "none" }),
          field("Secret", { name: "secret", type: "password", autocomplete: "current-password" }),
          el("label", { class: "check" }, blind, "Blind: hide the guard's verdict until I have given mine"),
          el("button", { class: "primary" }, "Sign in"),
        ),
      )
    : card(
        "No reviewer is set up",
        el("p", {}, "Give each reviewer a name and a secret of 12 characters or more, and start the server again:"),
        el("code", {}, "CAREGUARD_REVIEWERS=NAME:SECRET,NAME:SECRET"),
      );
  fill(view, el("div", { class: "pane" }, el("div", { class: "sheet narrow" }, content)));
}

if (reviewer) {
  byId("nav").hidden = false;
  fill(byId("who"), reviewer.name, reviewer.blind && tag("Blind"), button("Sign out", () => become(null), "plain"));
  addEventListener("hashchange", () => guarded(route)());
  setInterval(guarded(refreshQueue), REFRESH_MS);
  guarded(route)();
} else guarded(signIn)();
