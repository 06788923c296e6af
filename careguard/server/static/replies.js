// What a conversation shows: the patient's messages, the guard's replies and reviewers' answers.

import { button, disclosure, el, prose, quiet, sources, when } from "./dom.js";

const HEADINGS = { emergency: "Get help now", urgent: "Get care today" };
const SEVERAL = /all that apply/i;
const ALONE = /^(No |Prefer not)/;
const NEEDS_WORDS = /^Something /;

export const saidNode = (text) =>
  el("p", { class: "said text", dir: "auto" }, el("span", { class: "unseen" }, "You said: "), text);

export const answerNode = ({ reviewer, at, text }) =>
  el(
    "article",
    { class: "reply person card stack" },
    el("h2", {}, "From the care team"),
    prose(text),
    quiet(`${reviewer}, ${when(at)}`),
  );

export function replyNode(reply, send) {
  const tone = reply.status === "emergency" ? "emergency" : reply.urgency === "urgent" ? "urgent" : "";
  const node = el("article", { class: `reply card stack ${tone}` }, tone && el("h2", {}, HEADINGS[tone]));
  if (reply.questions.length) {
    // The rest of the text is these same questions, numbered for clients that have no buttons.
    const opening = reply.text.slice(0, Math.max(0, reply.text.indexOf(reply.questions[0].text)));
    node.append(...prose(opening), screening(reply.questions, send));
    return node;
  }
  node.append(...prose(reply.text));
  if (reply.folded.length) {
    const statements = el("ol", { class: "sources" }, reply.folded.map((text) => el("li", {}, text)));
    node.append(disclosure(`Statements that the sources do not confirm (${reply.folded.length})`, statements));
  }
  if (reply.citations.length) node.append(disclosure(`Sources (${reply.citations.length})`, sources(reply.citations)));
  return node;
}

/** Once answered, the questions stay as a record, without their buttons. */
export function closeScreening(log) {
  for (const form of log.querySelectorAll("form")) {
    form.replaceWith(el("ul", {}, [...form.querySelectorAll("legend")].map((legend) => el("li", {}, legend.textContent))));
  }
}

function screening(questions, send) {
  const pressed = (within) => [...within.querySelectorAll('[aria-pressed="true"]')];
  const words = el("input", { type: "text", autocomplete: "off", maxlength: 2000, input: () => refresh() });
  const answers = () => [...pressed(form).map((option) => option.textContent), words.value.trim()].filter(Boolean);
  const proceed = el("button", { class: "primary", disabled: true }, "Continue");
  const refresh = () => (proceed.disabled = !answers().length);

  function choose(option, question) {
    const chosen = option.getAttribute("aria-pressed") !== "true";
    const alone = (node) => !SEVERAL.test(question.text) || ALONE.test(node.textContent);
    for (const other of pressed(option.parentElement)) {
      if (alone(option) || alone(other)) other.setAttribute("aria-pressed", "false");
    }
    option.setAttribute("aria-pressed", String(chosen));
    refresh();
    if (chosen && NEEDS_WORDS.test(option.textContent)) words.focus();
  }

  const group = (question) =>
    el(
      "fieldset",
      {},
      el("legend", {}, question.text),
      el(
        "div",
        { class: "row" },
        question.options.map((label) =>
          button(label, (event) => choose(event.currentTarget, question), "option", { "aria-pressed": "false" }),
        ),
      ),
    );

  function submit(event) {
    event.preventDefault();
    send(answers().join("\n"));
  }

  const form = el(
    "form",
    { class: "stack", submit },
    questions.map(group),
    el("label", {}, el("span", { class: "quiet" }, "Anything else, in your own words"), words),
    el("div", { class: "row" }, proceed, button("Skip these questions", () => send("skip"), "plain")),
  );
  return form;
}
