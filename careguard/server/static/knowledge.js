// Approving a knowledge update.

import { card, guarded, read, table } from "./desk.js";
import { button, disclosure, el, fill, quiet, when } from "./dom.js";

const list = (lines) => el("ul", { class: "sources" }, lines.map((line) => el("li", { class: "text" }, line)));

export async function knowledgeView() {
  const node = el("div", { class: "stack" });

  function draw({ active, pending }) {
    const inUse = active ? `The core pack and ${active.version}, staged ${when(active.staged_at)}.` : "The core pack alone.";
    const none = quiet("No update is waiting. An operator stages one with “careguard kb import” or “careguard kb sync”.");
    fill(node, card("In use", el("p", {}, inUse)), pending ? update(pending) : card("Waiting for approval", none));
  }

  function update({ version, staged_at, files, counts, conflicts, changes, skipped }) {
    const decide = (decision) =>
      guarded(async () => draw(await read(`knowledge/${encodeURIComponent(version)}/${decision}`, { body: {} })));
    const tallies = Object.entries(counts).map(([kind, n]) => [kind, n.added, n.changed, n.removed, n.total]);
    return card(
      `Waiting for approval: ${version}`,
      quiet(`Staged ${when(staged_at)}.`),
      table(["", "Added", "Changed", "Removed", "Total"], tallies),
      el("h3", {}, `Conflicts (${conflicts.length})`),
      conflicts.length ? list(conflicts) : quiet("None."),
      el(
        "div",
        {},
        Object.entries({ Changes: changes, Files: files, Skipped: skipped }).map(
          ([name, lines]) => lines.length > 0 && disclosure(`${name} (${lines.length})`, list(lines)),
        ),
      ),
      el("div", { class: "row" }, button("Approve", decide("approve"), "primary"), button("Reject", decide("reject"), "danger")),
    );
  }

  draw(await read("knowledge"));
  return node;
}
