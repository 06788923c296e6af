// Outcomes, latency and agreement over time, each as a plot and as a table.

import { call, card, guarded, read, table } from "./desk.js";
import { button, disclosure, el, fill, percent, quiet, save, svg } from "./dom.js";

const SPANS = { 1: "Last 24 hours", 14: "Last 14 days", 90: "Last 90 days" };
const OUTCOMES = {
  answered: ["Answered", "#2a9d8f"],
  refined: ["Refined", "#56b4e9"],
  needs_input: ["Screening", "#b8c4c4"],
  no_answer: ["No answer", "#6f7f84"],
  declined: ["Declined", "#cc79a7"],
  blocked: ["Blocked", "#e6b422"],
  handoff: ["Hand-off", "#7a5cc6"],
  emergency: ["Emergency", "#d1402f"],
};
const [HEIGHT, LEFT, TOP, BOTTOM] = [190, 52, 10, 24];

const share = (part, whole) => (whole ? part / whole : null);
const seconds = (value) => `${Number(value.toPrecision(2))} s`;

export async function trendsView() {
  const plots = el("div", { class: "stack" });
  const options = Object.entries(SPANS).map(([days, label]) => el("option", { value: days, selected: days === "14" }, label));
  const span = el("select", { "aria-label": "Period", change: guarded(draw) }, options);

  async function draw() {
    const periods = await read(`trends?days=${span.value}`);
    const style = span.value === "1" ? { hour: "numeric" } : { day: "numeric", month: "short", timeZone: "UTC" };
    const labels = periods.map(({ start }) => new Date(start).toLocaleString([], style));
    const series = (name, colour, value) => ({ name, colour, values: periods.map(value) });
    const outcomes = Object.entries(OUTCOMES).map(([key, named]) => series(...named, (p) => p.outcomes[key] ?? 0));
    const latency = [series("Median", "#2a9d8f", (p) => p.median_seconds), series("95th percentile", "#7a5cc6", (p) => p.p95_seconds)];
    const agreement = [
      series("All opinions", "#2a9d8f", (p) => share(p.agreed, p.opinions)),
      series("Blind opinions", "#7a5cc6", (p) => share(p.blind_agreed, p.blind_opinions)),
    ];
    const total = (name) => periods.reduce((sum, period) => sum + period[name], 0);
    fill(
      plots,
      card("Outcomes", plot("Turns by outcome", labels, outcomes, { stacked: true })),
      card("Latency", plot("Seconds a turn", labels, latency, { format: seconds })),
      card(
        "Agreement with the guard",
        quiet(`${total("agreed")} of ${total("opinions")} opinions agreed; of the blind ones, ${total("blind_agreed")} of ${total("blind_opinions")}.`),
        plot("Share of opinions that agree", labels, agreement, { format: percent, most: 1 }),
      ),
    );
  }

  await draw();
  const download = guarded(async () => save(await (await call("export")).blob(), "reviewed.jsonl"));
  return [el("div", { class: "row spread" }, span, button("Export judged drafts as an evaluation set", download)), plots];
}

/** The next of 2, 4, 6, 8, 10, 20 and so on, so that half of it is round too. */
function ceiling(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return [2, 4, 6, 8, 10].map((step) => step * power).find((top) => top >= value);
}

function plot(title, labels, series, { stacked = false, format = String, most }) {
  const width = Math.max(280, Math.min(960, innerWidth - 66));
  const below = (count, n) => series.slice(0, count).reduce((sum, { values }) => sum + values[n], 0);
  const heights = stacked ? labels.map((_, n) => below(series.length, n)) : series.flatMap(({ values }) => values);
  const top = most ?? ceiling(Math.max(...heights) || 1);
  const step = (width - LEFT) / labels.length;
  const x = (n) => LEFT + step * (n + 0.5);
  const y = (value) => HEIGHT - BOTTOM - (value / top) * (HEIGHT - BOTTOM - TOP);

  const marks = series.map(({ name, colour, values }, order) => {
    const known = [...values.keys()].filter((n) => (stacked ? values[n] : values[n] != null));
    const tip = (n) => svg("title", {}, `${labels[n]}, ${name}: ${format(values[n])}`);
    const bar = (n) => ({ x: x(n) - step * 0.35, y: y(below(order + 1, n)), width: step * 0.7, height: y(0) - y(values[n]) });
    if (stacked) return known.map((n) => svg("rect", { ...bar(n), fill: colour }, tip(n)));
    return [
      svg("polyline", { points: known.map((n) => `${x(n)},${y(values[n])}`).join(" "), stroke: colour }),
      known.map((n) => svg("circle", { cx: x(n), cy: y(values[n]), r: 4.5 - order * 1.5, fill: colour }, tip(n))),
    ];
  });
  const grid = [0, top / 2, top].map((value) => [
    svg("line", { class: "grid", x1: LEFT, x2: width, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 8, y: y(value) + 4, "text-anchor": "end" }, format(value)),
  ]);
  const every = Math.ceil(64 / step);
  const ticks = labels.map(
    (label, n) =>
      (labels.length - 1 - n) % every === 0 &&
      svg("text", { x: Math.min(x(n), width - 22), y: HEIGHT - 6, "text-anchor": "middle" }, label),
  );
  const key = ({ name, colour }) =>
    el("span", { class: "key" }, svg("svg", { width: 12, height: 12 }, svg("rect", { width: 12, height: 12, rx: 3, fill: colour })), name);
  const rows = labels.map((label, n) => [label, ...series.map(({ values }) => (values[n] == null ? "–" : format(values[n])))]);
  return [
    svg("svg", { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": title }, grid, ticks, marks),
    el("div", { class: "row" }, series.map(key)),
    disclosure("As a table", table(["", ...series.map(({ name }) => name)], rows)),
  ];
}
