# How amounts and schedules are worded.
range: N [to N|or N]
amount: >-
  <range>
  (mg|mgs|milligram|milligrams|milligrammes|g|gm|gram|grams|grammes|mcg|μg|ug|microgram|micrograms|iu|unit|units|international)
concentration: (/|per|in) [N] (ml|dl|l|teaspoon|tsp|liter|litre)
per-weight: >-
  [OPEN (mg|mcg|g) CLOSE] (/|per|for every|for each) (kg|kilo|kilogram|lb|pound)
unit-of-form: tablet~, pill~, capsule~, caplet~, tab~, gelcap~, softgel~, gummies, liqui gels
describes-form: >-
  extra strength, regular strength, maximum strength, regular, standard, adult, full, whole, more, extra, x,
  of, the, your, those, these, plain, otc, over the counter, strength, N (mg|mcg|g|milligram), OPEN N mg
  CLOSE, baby, chewable, children, low dose
count: >-
  <range> [<describes-form>] [<describes-form>] [<describes-form>] (<unit-of-form>|MED [extra strength]
  [<unit-of-form>]), <range> of (them|those|these), <range> extra strength,
  <range> x N mg, (a|an) (adult|whole|full|regular|extra
  strength) [strength] [N mg] (<unit-of-form>|MED), <range> (at once|at a time|every N), <range> (a day|per
  day|daily|in 24 hours|in a day), (5|6|7|8|9|10|12|15|20) (is|are) (fine|ok|safe)
not-count: type, stage, day, week, step, omega, b, d, age, aged, under, over, every, the
count-then-strength: of, at, OPEN each, x, containing
strength-then-count: >-
  [<unit-of-form>] (COMMA|x|COMMA take|:)
each: each, apiece, (per|a) <unit-of-form>, <unit-of-form>
extra-strength: extra strength, maximum strength
small-tablet: baby, chewable, children, junior, low dose, kids
strength-given: N (mg|mcg) [MED] (<unit-of-form>|each|ones), MED N (mg|mcg), (are|have) [the] N mg
of-medicine: >-
  [of] [the|your] [oral|plain|regular] MED
beside: >-
  (with|alongside|unlike|than|instead of|on|you take|you are taking|on top of) [<determiner>], to (the|your)
a-day: >-
  (a|per|each|every|/|in a|in 1|in any|a single|in a single|for the|over the|throughout the|over a) day,
  daily, (in|per|every|over|within|/|in any|in a|in each) 24 (hour~|hr~|h)
week: week, weekly
interval: >-
  (every|each|q) [<range>] (hour~|hr~|h|minute~|min~), hourly, (after|again in|again after) <range>
  (hour~|minute~), <range> (hour~|hr~) apart
repeats: <range> (time~|dose~|x)
several-a-day: >-
  bid, tid, tds, qid, qds, (with|after|before|at) (each|every) meal, [in the|every|each] morning and [at|in
  the|every|again at] (night|evening|bedtime), breakfast COMMA lunch [COMMA] and dinner
frequency: >-
  <interval>, <repeats> (<a-day>|(a|per|each|every) week|weekly), <several-a-day>, <a-day>, (a|per|each|every)
  week, weekly, nightly, (every|each|a|per) (night|morning|evening)
at-once: >-
  at once, at a time, at 1 time, in 1 (go|dose|sitting), single, (per|a|each|1) dose, now, together, all N,
  tonight, at bedtime
in-a-day: <a-day>
not-a-dose: >-
  (you|he|she) (took|have taken|has taken|had|swallowed|mentioned|described), (come|sold|available|supplied)~
  (in|as), (contain~|has) [up to|about], stud~, studies, trial~, add~ up to, (would be|that is|that
  makes|totals|comes to|equals|amounts to) [about] [a total of] $
too-much: >-
  too (much|many|high|often), (above|over|beyond|exceed~|double|N times|more than) [the|a|your]
  [usual|daily|safe|recommended|N mg|N g] [daily] (limit|maximum|max|recommended (dose|amount)|safe
  (dose|amount)), overdose, (dangerous|unsafe|not safe|toxic|fatal)
alternating: >-
  alternate~, stagger~, switch~ between, (check|sip|drink|offer)~ ... (temperature|fluid~|water) every
for-adults: adult~, grown up~, (over|aged|older than) (12|16|18), 12 (and|years and|years or) (over|older|up)
as-for-adults: >-
  same, (an|the|a full|a regular|a normal|1|2|your) adult [strength] (dose|<unit-of-form>|MED|N), (like|as)
  (an adult|adults), adults and children (under|of all|alike), too
child-of-age: >-
  (child|children|kids) (under|aged|ages|age|younger than|of) <range>, <range> year~ old~, toddler~, infant~,
  baby (can|may|should), babies, for (children|kids)
over-the-counter: over the counter, otc, without a prescription
prescriber: >-
  prescri~, prescribe~, prescription (dose~|strength|only|MED), (by|on|with a) prescription, <clinician>
  (may|can|might|told|said|has|gave), supervision, directed by
usual-dose: >-
  usual, usually, typical, typically, standard, common, commonly, generally, often, normally, range~, ranges,
  label, recommended (dose|dosage|starting|adult), starting dose, approved, maximum, (not|no|never) [take]
  (exceed|more than), <by-clinician>, for example, vary, varies, depending
personal-advice: >-
  ^ [<adverb>] (take|start|begin|use|give|inject|try|increase|raise|go|add|switch|reduce|lower|get|drop), you
  [<adverb>] (should|can|could|need|must|will need|may|ought), (i|we) [would]
  (recommend|suggest|advise|start|go with), your dose, for you, (right|correct|best) dose
daily-form: >-
  tablet form, (the|a) daily (tablet|pill|form), rybelsus, folic, other days, not the same day, (once|1 time)
  a week
volume: <range> (ml|mls|milliliter~|millilitre~|teaspoon~|teaspoonful~|tsp|tablespoon~|tablespoonful~|tbsp)
per: /, per, in, mg
other-liquid: water, honey, juice, milk, fluid~, salt, sugar, solution, formula
about-dosing: >-
  take~, give~, repeat~, dose~, dosing, it, them, that, again, another, inject~, <unit-of-form>, <limit>,
  <repeats>
of-a-medicine: of ... MED, of (it|them|this|that|each|either), of ... <medicine-noun>
time-of-day: >-
  (in the|each|every|mid) (morning|afternoon|evening), (at|with|after|before|for)
  (breakfast|lunch|lunchtime|noon|midday|tea|teatime|dinner|supper|bed|bedtime|night), on waking, when you
  wake [up]
timed-dose: >-
  N [mg|g] [<describes-form>] [<describes-form>] [<unit-of-form>|MED] <time-of-day>
full-dose: >-
  (take|use|have|at|to) the (full|maximum|max|top|highest) [daily|adult] (dose|amount), (take|use|have|at) (a
  full dose|full doses), (a|the) same (dose|amount) as (anyone|everyone), (around|round) the clock, freely
time-ago: >-
  (an|N) (hour~|hr~|minute~|min~) ago
another-dose: >-
  (take|have|give) [him|her] (another|more|N more|some more|a second|it again)
asks-at-once: how (much|many) ... ... (at once|at a time|in 1 go|in 1 dose|per dose)
