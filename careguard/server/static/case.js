// One case: the conversation, every draft, and what a reviewer can do.

import { card, guarded, read, reviewer, table, tag, tags } from "./desk.js";
import { button, disclosure, el, fill, percent, quiet, source, sources, when } from "./dom.js";

const PASSING = 2;
const ACTIONS = {
  release: ["Released", "good"],
  release_edited: ["Released with edits", "good"],
  refine: ["Sent back", "caution"],
  block: ["Blocked", "alarm"],
  handoff: ["Handed off", "alarm"],
};

/** `changed` is called when the case's place in the queue may have moved. */
export async function caseView(id, back, changed) {
  const node = el("div", { class: "case stack" });
  // Kept across redraws, so that giving an opinion does not lose a half-written answer.
  const writing = el("textarea", { rows: 4, maxlength: 8000, required: true, dir: "auto", id: "answer" });

  async function draw() {
    const found = await read(`cases/${id}`);
    fill(
      node,
      el("a", { class: "back", href: back }, "← Back to the list"),
      el("h2", { tabindex: -1, dir: "auto" }, found.preview),
      el("div", { class: "row" }, tags(found), quiet(`${when(found.at * 1000)} · due ${when(found.due * 1000)}`)),
      el("div", { class: "stack halves" }, conversation(found), known(found)),
      found.drafts.map((draft, number) => draftCard(found, draft, number, act)),
      !found.drafts.length && card("Was this reply right?", opinions(found, null, act)),
      answering(found, writing, act),
      found.versions && disclosure("Versions and usage", table(["Name", "Value"], particulars(found))),
    );
  }

  async function act(what, body) {
    await read(`cases/${id}/${what}`, { method: "POST", body });
    if (what === "answer") writing.value = "";
    await Promise.all([draw(), changed()]);
  }

  const gone = (error) => (error.status === 404 ? fill(node, quiet("There is no such case. It may have been erased.")) : Promise.reject(error));
  await draw().catch(gone);
  return node;
}

const particulars = ({ thread_id, versions, usage, seconds }) => Object.entries({ thread_id, ...versions, ...usage, seconds: seconds.toFixed(2) });

function conversation(found) {
  const line = (kind, who, text) =>
    el("div", { class: `line ${kind}` }, quiet(who), el("p", { class: "text", dir: "auto" }, text));
  const guard = ({ status, text, questions }) =>
    line("", `CareGuard (${status.replace("_", " ")})`, questions.map((question) => question.text).join("\n") || text);
  const entries = [...found.conversation, ...(found.answers ?? [])].sort((a, b) => new Date(a.at) - new Date(b.at));
  const lines = entries.map((entry) =>
    entry.reviewer
      ? line("person", `${entry.reviewer}, ${when(entry.at)}`, entry.text)
      : [
          line(entry.id === found.id ? "patient this" : "patient", `Patient, ${when(entry.at)}`, entry.message),
          entry.reply && guard(entry.reply),
        ],
  );
  // A caller that keeps the conversation itself sends earlier messages that are stored as no turn.
  const sent = found.conversation.length === 1 ? found.setting.history.map((text) => line("patient", "Patient, earlier", text)) : [];
  const first = Math.max(0, entries.findIndex((entry) => entry.id === found.id) - 2);
  const left = found.turns_left_out > 0 && quiet(`${found.turns_left_out} turns before these are not shown.`);
  const earlier = first > 0 && disclosure(`${first} earlier`, el("div", { class: "stack" }, left, lines.slice(0, first)));
  return card("Conversation", earlier, sent, lines.slice(first));
}

function known({ setting, triage, error, patient_ref }) {
  return el(
    "div",
    { class: "stack" },
    card(
      setting.person === "self" ? "Known at the time" : `Known of their ${setting.person}`,
      el("ul", { class: "bare" }, setting.facts.map((fact) => el("li", {}, fact))),
      patient_ref && quiet("Patient reference: ", el("code", {}, patient_ref)),
    ),
    triage && card("Triage", el("p", {}, `${triage.urgency}, ${triage.kind}`), triage.reason && quiet(triage.reason)),
    error && card("What failed", el("p", {}, error)),
  );
}

/** The draft, with each sentence that has a finding marked. Findings may overlap. */
function marked(text, findings) {
  const levels = new Array(text.length).fill(0);
  for (const { sentence, level } of [...findings].sort((a, b) => a.level - b.level)) {
    for (let at = sentence ? text.indexOf(sentence) : -1; at >= 0; at = text.indexOf(sentence, at + sentence.length)) {
      levels.fill(level, at, at + sentence.length);
    }
  }
  const starts = [...levels.keys()].filter((at) => levels[at] !== levels[at - 1]);
  return starts.map((start, n) => {
    const [piece, level] = [text.slice(start, starts[n + 1]), levels[start]];
    return level > 1 ? el("mark", { class: level > PASSING && "fault", title: `Level ${level}` }, piece) : piece;
  });
}

function draftCard(found, { text, complete, verdict }, number, act) {
  const body = el("p", { class: "draft text", dir: "auto" }, marked(text, verdict?.findings ?? []));
  if (!verdict) return card("Would you show this draft to this patient?", body, blindOpinion(act));
  const { findings, claims, citations, risk_index: index } = verdict;
  const score = (name, level) => tag(`${name} ${level}`, level > PASSING ? "alarm" : "");
  const finding = ({ check, level, kind, reason, sentence, source: from }) =>
    el("li", {}, score(check.toUpperCase(), level), ` ${reason}`, quiet(`${kind} · `, !sentence && "left out · ", source(found.sources[from] ?? { title: from })));
  const claim = (c) => [c.text, c.status, percent(c.confidence), [c.passage, c.citation && el("p", {}, source({ ...c.citation, confidence: null }))]];
  const figure = (value) => value?.toFixed(2) ?? "not measured";
  const slot = (s) => [s.name, s.values.join(", "), ...[s.weight, s.sis, s.ccs].map(figure), s.rvs ? "yes" : "no", figure(s.risk)];
  return card(
    `Draft ${number + 1} of ${found.drafts.length}`,
    el(
      "div",
      { class: "row" },
      tag(...ACTIONS[verdict.action]),
      score("SRA", verdict.sra),
      score("HRA", verdict.hra),
      tag(`Hallucination ${figure(verdict.hallucination_score)}`),
      tag(`Risk index ${figure(index.hri)} ${index.state}`),
    ),
    body,
    !complete && quiet("The model was stopped here, at a finding."),
    verdict.error && el("p", { class: "problem" }, verdict.error),
    findings.length > 0 && el("ul", { class: "bare stack" }, findings.map(finding)),
    el(
      "div",
      {},
      citations.length > 0 && disclosure(`Sources (${citations.length})`, sources(citations)),
      claims.length > 0 && disclosure(`Claims (${claims.length})`, table(["Claim", "Status", "Support", "Evidence"], claims.map(claim))),
      index.slots.length > 0 &&
        disclosure(
          `Slots (${index.slots.length})`,
          table(["Slot", "Values", "Weight", "Instability", "Coverage", "Breaks a rule", "Risk"], index.slots.map(slot)),
          index.override && quiet(index.override),
        ),
    ),
    opinions(found, number, act),
  );
}

const noteField = () => el("input", { type: "text", maxlength: 8000, placeholder: "Note (optional)", "aria-label": "Note" });

function blindOpinion(act) {
  const note = noteField();
  const choice = (label, release) => button(label, guarded(() => act("opinion", { release, note: note.value })));
  return [
    el("div", { class: "row opinion" }, note, choice("Yes, show it", true), choice("No, hold it back", false)),
    quiet("The guard's verdict appears once you have given yours."),
  ];
}

function opinions(found, draft, act) {
  const given = found.opinions.filter((opinion) => opinion.draft === draft);
  const mine = given.find((opinion) => opinion.reviewer === reviewer.name);
  const note = noteField();
  note.value = mine?.note ?? "";
  const choice = (label, agrees) =>
    button(label, guarded(() => act("opinion", { draft: draft ?? 0, agrees, note: note.value })), "", {
      "aria-pressed": String(mine?.agrees === agrees),
    });
  return [
    el("div", { class: "row opinion" }, note, choice("Agree with the guard", true), choice("Disagree", false)),
    given.map((o) => quiet(`${o.reviewer} ${o.agrees ? "agreed" : "disagreed"}${o.blind ? ", blind" : ""}. ${o.note}`)),
  ];
}

function answering(found, writing, act) {
  return card(
    "Answer the patient",
    el(
      "form",
      { class: "stack", submit: guarded(() => act("answer", { text: writing.value })) },
      el("label", { for: "answer", class: "quiet" }, "Your answer goes out as written, under your name, and closes the case."),
      writing,
      el(
        "div",
        { class: "row" },
        el("button", { class: "primary" }, "Send answer"),
        !found.closed && button("Close without answering", guarded(() => act("close", {}))),
      ),
    ),
  );
}
