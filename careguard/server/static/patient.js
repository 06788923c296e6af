import { button, byId, el, fill, quiet, save, when } from "./dom.js";
import { events } from "./http.js";
import { answerNode, closeScreening, replyNode, saidNode } from "./replies.js";
import * as session from "./session.js";

const LONGEST = 8000;
const POLL_MS = 3000;
const STAGES = {
  reading: "Reading your message…",
  writing: "Writing an answer…",
  checking: "Checking the answer…",
  rewriting: "Improving the answer…",
};
const WELCOME = {
  health: {
    purpose: "Ask about symptoms, conditions or medicines. Each answer is checked before you see it.",
    examples: ["What can I take for a headache?", "What are the side effects of metformin?", "What is asthma?"],
  },
  "public-service": { purpose: "Ask about a public service. Each answer is checked before you see it.", examples: [] },
};
const CLOSED = "This page opens from a link sent by your care provider. If you had one, it has expired: ask for a new one.";
const PROBLEMS = {
  401: CLOSED,
  429: "That was a lot of messages at once. Please wait a minute and send it again.",
  503: "We are very busy. Please send it again in a moment.",
};
const FAILED = "That did not go through. Check your connection and try again.";

const [log, box, problem] = ["log", "message", "problem"].map(byId);
const shownAnswers = new Set();
let site, thread, stored, turn;

const at = (rest = "") => `v1/threads/${encodeURIComponent(thread)}${rest}`;
const explain = (error) => PROBLEMS[error.status] ?? FAILED;

function show(node) {
  byId("welcome").hidden = true;
  log.append(node);
  node.scrollIntoView({ block: "start" });
  return node;
}

function showAnswer(answer) {
  if (shownAnswers.has(answer.id)) return;
  shownAnswers.add(answer.id);
  show(answerNode(answer));
}

function showReply(reply) {
  closeScreening(log);
  if (reply.status === "emergency") {
    const number = site.emergency_number;
    const call = number && el("a", { href: `tel:${number.match(/\d+/)[0]}` }, `Call ${number}`);
    fill(byId("emergency"), el("p", {}, "This may be an emergency."), call);
  }
  return show(replyNode(reply, send));
}

function showFacts(facts) {
  const people = [...new Set(facts.map((fact) => fact.person))];
  const item = (fact) =>
    el(
      "li",
      { class: "fact" },
      el("div", {}, fact.label, !fact.label.toLowerCase().includes(fact.quote.toLowerCase()) && quiet(`“${fact.quote}”`)),
      button("Remove", () => withdraw(fact), "plain", { "aria-label": `Remove: ${fact.label}` }),
    );
  const lists = people.map((person) => [
    (people.length > 1 || person !== "self") && el("h3", {}, person === "self" ? "You" : `Your ${person}`),
    el("ul", { class: "bare" }, facts.filter((fact) => fact.person === person).map(item)),
  ]);
  const note = facts.length
    ? "Answers are checked against these. Remove anything that is wrong."
    : "Nothing yet. Medicines, conditions and allergies that you mention will appear here.";
  fill(byId("facts"), quiet(note), lists);
  byId("keeping").hidden = !stored;
  byId("toggle").dataset.label = facts.length ? `Your details (${facts.length})` : "Your details";
  showRecord(document.body.classList.contains("showing-record"));
}

function showRecord(showing) {
  const toggle = byId("toggle");
  document.body.classList.toggle("showing-record", showing);
  toggle.setAttribute("aria-expanded", String(showing));
  toggle.textContent = showing ? "Back to chat" : toggle.dataset.label;
}

/** Run something from the side panel, and say there how it went. */
async function fromRecord(work, done = "") {
  try {
    await work();
    fill(byId("record-note"), done);
  } catch (error) {
    fill(byId("record-note"), explain(error));
  }
}

async function withdraw(fact) {
  const remove = async () => showFacts(await session.read(at(`/facts/${fact.id}`), { method: "DELETE" }));
  await fromRecord(remove, `Removed: ${fact.label}.`);
  byId("record-title").focus();
}

function working(stage) {
  fill(byId("stage"), STAGES[stage]);
  byId("send").hidden = Boolean(stage);
  byId("stop").hidden = !stage;
  if (stage) byId("stage").scrollIntoView({ block: "nearest" });
}

async function replyTo(message, signal) {
  const body = { input: { message, thread_id: thread } };
  for await (const chunk of events(await session.call("chat/stream", { body, signal }))) {
    if (chunk.stages) working(chunk.stages.at(-1));
    else if (chunk.status) return chunk;
  }
  throw new Error("The stream ended with no reply.");
}

async function send(message) {
  if (message.length > LONGEST) {
    fill(problem, `That is too long. Please keep it under ${LONGEST.toLocaleString()} characters.`);
    return;
  }
  // A new message never waits behind a slow one: it may be the urgent one.
  turn?.abort("replaced");
  const mine = (turn = new AbortController());
  const said = show(saidNode(message));
  if (box.value.trim() === message) box.value = "";
  fill(problem);
  working("reading");
  session.remember(thread);
  try {
    const reply = await replyTo(message, mine.signal);
    working(null);
    const node = showReply(reply);
    if (document.activeElement !== box) {
      node.tabIndex = -1; // The button that was pressed is gone, so the keyboard carries on from the reply.
      node.focus({ preventScroll: true });
    }
  } catch (error) {
    if (turn !== mine) return;
    working(null);
    if (!mine.signal.aborted) {
      said.remove();
      box.value ||= message;
      fill(problem, explain(error));
    }
  }
  turn = null;
  await refreshFacts();
}

async function refreshFacts() {
  const asked = thread;
  const facts = await session.read(at("/facts")).catch(() => null);
  if (!facts || asked !== thread) return;
  stored = true;
  showFacts(facts);
}

async function open(id) {
  turn?.abort();
  [thread, stored, turn] = [id ?? session.newThread(), false, null];
  session.markOpened(thread);
  shownAnswers.clear();
  working(null);
  for (const name of ["log", "emergency", "problem", "record-note"]) fill(byId(name));
  const known = await session.threads();
  const absent = (error) => (error.status === 404 ? session.forget(thread) : Promise.reject(error));
  const found = known.some(({ thread_id }) => thread_id === thread) && (await session.read(at()).catch(absent));
  stored = Boolean(found);
  byId("welcome").hidden = stored;
  showFacts(found?.facts ?? []);
  showRecord(false);
  const entries = found ? [...found.turns, ...found.answers] : [];
  for (const entry of entries.sort((a, b) => new Date(a.at) - new Date(b.at))) {
    if (entry.reply) {
      show(saidNode(entry.message));
      showReply(entry.reply);
    } else showAnswer(entry);
  }
  const others = known.filter(({ thread_id }) => thread_id !== thread);
  const links = others.map((other) => el("li", {}, button(when(other.at), () => reopen(other.thread_id), "plain")));
  fill(byId("earlier"), links.length > 0 && [el("h2", {}, "Other conversations"), el("ul", { class: "bare" }, links)]);
}

const reopen = (id) => open(id).catch((error) => fill(problem, explain(error)));

async function poll() {
  const asked = thread;
  if (stored && !document.hidden) {
    const expired = (error) => (error.status === 401 && fill(problem, CLOSED), []);
    const answers = await session.read(at("/answers")).catch(expired);
    if (asked === thread) answers.forEach(showAnswer);
  }
  setTimeout(poll, POLL_MS);
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  if (box.value.trim()) send(box.value.trim());
});
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("composer").requestSubmit();
});
const clicks = {
  stop() {
    turn?.abort();
    box.focus();
  },
  restart: () => reopen(null).then(() => box.focus()),
  toggle: () => showRecord(!document.body.classList.contains("showing-record")),
  add() {
    showRecord(false);
    box.placeholder = "Such as: I also take warfarin";
    box.focus();
  },
  download: () => fromRecord(async () => save(await (await session.call(at("/export"))).blob(), "conversation.json")),
  erase() {
    if (!confirm("Erase this conversation for good? The care team will no longer be able to see or answer it.")) return;
    fromRecord(async () => {
      await session.call(at(), { method: "DELETE" });
      session.forget(thread);
      await open(null);
    }, "The conversation was erased.");
  },
};
for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);

try {
  site = await session.read("static/site.json");
  const { purpose, examples } = WELCOME[site.domain];
  fill(byId("purpose"), purpose);
  fill(byId("examples"), examples.map((example) => button(example, () => send(example))));
  if (site.emergency_number) fill(byId("footnote"), `In an emergency, call ${site.emergency_number}.`);
  if (site.open || session.token) {
    await open(session.lastOpened() ?? (await session.threads())[0]?.thread_id);
    box.disabled = byId("send").disabled = false;
    if (site.review) poll();
  } else fill(problem, CLOSED);
} catch (error) {
  fill(problem, error.status === 401 ? CLOSED : "The page could not load. Check your connection and reload it.");
}
