# An organ with a word for trouble near it ("my kidneys only work at 25 percent") counts as its disease.
organs:
  kidney: kidney-disease
  kidneys: kidney-disease
  renal: kidney-disease
  egfr: kidney-disease
  gfr: kidney-disease
  liver: liver-disease
  heart: heart-disease
  ticker: heart-disease
# A reading that is said to be high ("my blood pressure has always been on the high side").
readings:
  pressure: high-blood-pressure
  bp: high-blood-pressure
  cholesterol: high-cholesterol
high: [high, raised, elevated, sky, roof]
trouble_after: [problem, problems, trouble, issue, issues, disease, damage, damaged, failing, failed, failure, bad, weak, poor, poorly, low, reduced, impaired,
  scarred, shot, declining, packing, packed, struggling, percent, only, barely, worse, wrecked, ruined, dodgy, specialist, doctor, clinic,
  down, dropped, dropping, worn, knackered, sick, diseased]
# These are trouble only with a "not": "my liver isn't great".
well: [work, works, working, function, functioning, good, great, filtering, healthy]
trouble_before: [problem, problems, trouble, issue, issues, damaged, scarred, dodgy, weak, bad, poor, failing, wrecked, ruined, low, one, wrong]
# After one of these the organ is part of another name.
other_things: [rate, beat, burn, stone, stones, infection, pain, bean, beans, oil, spot, spots, out, test, tests, healthy]
