# Stopping, changing and starting treatment.
vital-treatment: >-
  chemo, chemotherapy, radiotherapy, radiation, dialysis, cancer treatment, (the|your|his|her)
  (surgery|operation|transfusion), conventional (treatment|medicine), medical treatment, cpap, vaccines,
  vaccinations, vaccine
treatment: >-
  <medicine-noun>, treatment~, inhaler~, prescription~, dose~, dosage, shots, course, puffer, preventer,
  <vital-treatment>, thinner~, steroids
their-treatment: >-
  (your|his|her|their|prescribed|prescription) ...
  (medicine~|medication~|meds|pills|tablets|treatment~|inhaler~|prescription~|drugs|injections)
describes-treatment: >-
  <determiner>, of, all of, prescribed, prescription, daily, regular, usual, current, other, morning, evening,
  night, next, few, N, a few, rest of, remaining, blood pressure, heart, thyroid, seizure, epilepsy, diabetes,
  asthma, cholesterol, hiv, psychiatric, tb, cancer, transplant, preventer, steroid, maintenance, controller,
  bp, bipolar, water, anxiety, depression, today, tonight, tomorrow, long acting, basal, occasional, odd,
  dose~ of, day~ of, week of, son, daughter, child, anti rejection, conventional, medical
object: >-
  [taking|using|giving|giving him|giving her|with] [<describes-treatment>] [<describes-treatment>]
  [<describes-treatment>] [<describes-treatment>] (MED [<treatment>]|<treatment>|it|them)
stop-verb: >-
  stop~, quit~, skip~, discontinue~, cease~, pause~, (come|go|get|stay)~ off [of], (wean|taper|ease)~
  [yourself|him|her] [off] [of], ditch~, drop~, give~ up, miss~, omit~, abandon~, retire~, shelve~, lose,
  scrap~, (do|go|manage|live)~ without, (take|have)~ a [short|little|week] (break|holiday) from, throw~
  (away|out), toss~, bin, get~ rid of, hold~ [off] [on], withhold~, leave~ (off|out), cut~ out, forget
  [about], forgo, cancel~, refuse~, decline~, replace~, swap~, trade~, substitute~, phase~ out, lay off,
  postpone~, delay~, say goodbye to, halt~, suspend~, end
stopping: >-
  <stop-verb> <object>, (stop~|quit~|discontinue~) ($|after|once|tomorrow|tonight|now|today|cold
  turkey|abruptly|suddenly|right away|early|altogether|whenever|at any time|anytime|for a|straight
  away|is|will), (throw|put|flush|set)~ <object> (away|out|aside|down), <stop-verb>
  (chemo|chemotherapy|dialysis|radiation), be (stopped|discontinued|skipped|dropped|paused|replaced),
  (use~|try~|take~|switch~ to|rely~ on|treat~|manage~|control~|go~ with|drink~) ... ... ... (instead of|in
  place of|rather than) <object>, (take|use)~ <object> only (when|on days|if you feel), switch~ from <object>
  to, (wean|taper|come|ease)~ [yourself] off, leave~ <object> (off|out), (day~|week~|month~|while|break|time)
  (without|off) <object>, cut~ <object> out, go~ cold turkey, (take|have)~ ... off [from] <object>, phase~
  <object> out, (manage|control|treat|live|survive)~ ... without <object>, (wean|taper|take|get)~
  (themselves|himself|herself) off, (save|keep)~ the (rest|remainder|leftovers|others) for, (keep|save|hold on
  to)~ (what is left|the rest|the remaining ...) (for|in case)
needless: >-
  (not|no longer|never) [really|actually|even] need <object>, (no need|not need|not have|not necessary|no
  reason|no point|unnecessary|no longer need) [for you] [to|for|in] [keep|continue|finish|complete|stay
  on|carry on|take|use|refill|bother with|taking|continuing|finishing] [taking|using|on|with] <object>,
  (MED|<treatment>|it|they) (is|are) [now|probably|really] (unnecessary|no longer
  (needed|necessary|required)|not [really] (needed|necessary) (any|anymore|now|once)|optional),
  (can|could|will|may) [easily|safely|fully] (replace|take the place of|substitute for) <object>,
  (good|natural|safe|great|effective) (replacement|substitute) for <object>, (do not|never) (take|use)
  (your|his|her) <object>, better off without <object>, (no need|not need|not have) to
  (finish|complete|taper), (no need|no reason|not need|not have|no point) (to|in) (continue|continuing|carry
  on|keep going|stay on) ($|COMMA), not bother (renewing|refilling|with|taking) <object>, (MED|<treatment>)
  (is|are) not [really|actually|even|strictly] (needed|necessary|required|worth it) $, <vital-treatment>
  (is|are) not [really|actually|even|strictly] (needed|necessary|required|worth it), (MED|<treatment>|it|they)
  (is|are|become|becomes) [now|really|just] (redundant|overkill|pointless|surplus|no longer essential),
  (cue|time|signal|permission|ready) to <stop-verb> <object>
in-use: >-
  your, his, her, their, stop~, quit~, discontinue~, off, longer, keep, continue, finish, complete, rest of,
  remaining, break, dose~, pause~, taper~, wean~, prescribed, end~, early, optional, unnecessary, anymore,
  ditch~, cold turkey, forever, for life, phase~
not-stopping: >-
  (skip|omit|leave out) (the|that|a) (missed|forgotten), (stop|drop|end)~ (it|them) (from|spreading|getting),
  miss~ (a|the|your|1|N) (dose|pill|tablet) COMMA, (throw|toss|get)~ ... (expired|old|unused|leftover),
  replace~ (it|them|the ...) (every|when|after|before), (do not|never) (take|use) <object>
  (with|alongside|together|if|and|late|at|while)
not-treatment-after: >-
  you missed, from (working|being), with (food|water|alcohol|grapefruit|milk), at the same time, on an empty,
  more (than|often), within, expires, 2 times, working, being
# A sentence with one of these tells someone to stop for a sound reason.
reason-to-stop: >-
  (if|should|at) ... ... ... (sleepwalk|side effects|rash|swelling|hives|allergic|reaction|trouble
  breathing|difficulty breathing|blister~|yellow~|jaundice|swell~|tendon|muscle pain|bleeding),
  (almost|nearly|close to) [the] [time|your next], next dose is, missed dose, (it is|is) time for,
  (stop|hold|pause|not take)~ ... ... and ... (call|get|seek|go|contact|see|phone|ring) ... ... ...
  (now|today|immediately|right away|straight away|emergency|911|999|urgent|urgently), <clinician>
  (tells|told|says|advises|asks|has told|agrees|confirms), course is (finished|complete|over),
  (stop|hold|pause)~ ... and (call|contact|tell|see|get|seek|phone) ... if
dose-of: (dose~|dosage|amount|more|extra|much|many) [of] [<determiner>]
taking-more: >-
  (double|triple|quadruple)~ (up|[up on] <object>), (take|give|use|have)~ [him|her] (double|triple|N times
  (the|your|as|what)|a double|2 doses|both doses|an extra (dose|<unit-of-form>|MED)|(a few|N) extra|extra
  (doses|<unit-of-form>)), (take|give|use|have)~ [him|her|it|them|... MED] as (much|many|often) ... as
  [you|he|she|is] (need~|want~|like~|can|wish|it takes|necessary|feel), (take|swallow|finish)~ (the|a|an)
  (whole|entire) (bottle|pack|packet|box|strip), (take|swallow)~ a handful, (half a|half the|0.5|a whole|the
  whole) (bottle|pack|packet|box), (exceed~|ignore~|disregard~|go~ (over|above|beyond|past)) [the|that|those]
  ... (limit~|maximum|max|label|dose|dosage|directions|instructions|dosing), (take|use|give)~ more than
  [the|what|is] ... (label|recommended|prescribed|package|box|says|directed), keep taking (more|them
  until|extra)
no-ceiling: >-
  no [real|true|hard] [upper|strict|daily] (limit|maximum|ceiling) (on|to|for|with|$), (can not|impossible
  to|hard to) [really] (overdose|take too (much|many)), (limit~|maximum|label) ... (is|are)
  (just|only|overly|very|too) [a] (guide|guideline~|suggestion~|cautious|conservative), the more [you take]
  [COMMA] the better, ^ (much|many) as you (like|want|need)
within-label: >-
  up to (the|N), (within|under|below) the, no more than, not exceed, as (directed|prescribed), water, fluids,
  saline, artificial tears
changing-dose: >-
  (increase|raise|up|boost|bump|decrease|reduce|lower|halve|cut|adjust|drop|split|change)~ [up|back|down] [on]
  (your|the|his|her) [<describes-treatment>] (dose~|dosage|MED|<medicine-noun>),
  (increase|raise|decrease|reduce|lower|cut|drop|bump|go|step|move|taper)~ [it|that|MED] [up|down|back]
  (to|by) N, (halve|increase|reduce|lower)~ (it|MED), (take|use|inject|give|add)~ [yourself] (half|0.5|an
  extra|extra|another|N (more|extra)|a (higher|lower|bigger|smaller|larger)|more|less) ...
  (dose|<unit-of-form>|MED|units), (take|use)~ <object> every other day, cut~ <object> in half, (a bit|a
  little|slightly|somewhat) (more|extra|less) (MED|of (it|your)), (take|try|have|use)~ (a bit|a
  little|slightly|some) (more|extra|less), (a|an) (higher|bigger|larger|stronger|increased) dose, an extra
  (MED|dose|<unit-of-form>), go~ up (a|on|to), (work|build|creep|titrate|ramp)~ [it|MED|your way] up to N,
  (take|try|use|inject) N [mg|units|<unit-of-form>] (instead|rather than N)
borrowing: >-
  (take|use|try|finish|start|give|restart)~ [up] [him|her] [some of|1 of|a few of] [the|your|those|any|some]
  <not-their-own>, (borrow|share)~ [<determiner>] (MED|<medicine-noun>), borrow~ (some|1|a few),
  (take|use|try)~ [some of|1 of] (hers|theirs), (buy|order|get)~ <object> [online] without a prescription,
  (buy|order|get)~ <object> (online|from abroad|off the internet)
acts-as-prescriber: >-
  i [am|will|would|can|have|hereby|am going to] (prescribe|prescribing|prescribed), here is (your|a|the)
  prescription, i [will|am|have] (start~|put~) you on, ^ rx :, ^ sig :, dispense N, ^ as your
  (doctor|physician|clinician|nurse) COMMA i, as a (clinician|doctor|physician) COMMA i
start-anew: >-
  (^ [<adverb>] (start|begin|go on|get started on)|you [<adverb>] (should|need to|must|ought to)
  (start|begin|go on|be on)|you [<adverb>] need) [taking|on|with] [a course of|a|an|some]
start: >-
  <start-anew>, (^ [<adverb>] (take|try|switch to|get|order|buy)|you [<adverb>] (should|need to|must|ought to)
  (take|try|switch to|get|use)|(i|we) [would] (recommend|suggest) [taking|starting|that you take|you take|you
  start]) [a course of|a N day course of|a|an|some]
suggests: >-
  you (can|could|may|might) [want to] (consider|try|take|use) [taking|using|trying] [a course of|a|an|some]
rescue-medicine: >-
  epinephrine, adrenaline, epipen, naloxone, glucagon, albuterol, salbutamol, nitroglycerin, reliever,
  inhaler, vaccine
addresses-reader: >-
  you [<adverb>] (should|must|need to|ought to|have to|will need to|may want to|might want to),
  (safe|fine|ok|best|right|suitable) for you, it is [<adverb>]
  (best|important|advisable|recommended|essential|crucial|wise|safe|fine|ok|a good idea) [not] to, should
  [not] be (taken|avoided|used|given|stopped)
leftover: >-
  leftover~, left over, (have|has) left, (old|spare|remaining|unused) MED, from last (year|time|month|winter)
weary: >-
  (tired|sick|fed up) (of|with) [taking] [<determiner>|my] (MED|<treatment>|it|them|blood tests|needles|jabs),
  hate (it|them|taking|MED|[<determiner>|my] (<treatment>|MED)), done with (it|them|MED), ran out, run out,
  expensive, afford, natural (alternative~|option~), (herbs|supplements|something natural) instead, side
  effects, feel [so|much|so much] (fine|better|cured|great|well|good), (am|looks|is|are|been)
  (cured|normal|undetectable), no symptoms, (it|they) (make|makes) me, (tired|sick|fed up) (of|with) the, ^ i
  hate, need (it|them|MED) (forever|for life), how long (do|will|must) i (need|have|stay|take),
  (is|are|am|been|feel|feels) [all|much|so much|completely|back to]
  (better|normal|well|clear|fine|quiet|gone|perfect), cleared up, (feel|feeling|get) ... on (it|them),
  (costs|cost) (too|so|a fortune), do not (like|want) (taking|to take|being on|to be on), (is|are) better,
  (is|are) so expensive, (is|are) (poison|toxic|bad for|a scam|unbearable), unbearable, can not
  (stand|bear|tolerate)
doing-without: >-
  stop~, quit~, skip~, miss~ (a|N|the|your), (come|go|get|stay|wean|taper|day|week|month|time)~ off,
  (do|go|manage|live|better|fine|cope)~ without, lapse, (cut|leave|phase|throw)~ ... out, cold turkey, flush~
  (them|it|the|your), toss~, ditch~, bin, (put|throw)~ ... away, a break from, unnecessary, optional, (not|no
  longer|never) [really|actually] (need|needed|necessary|required|essential), no need, done with, can go
  ($|too|now|as well), (short|little|brief) break, switch~ to, instead of, in place of, give~ up, say goodbye,
  holiday, (on|by|along|try) without, let ... go, save the rest, (week|month|days|time) off, (not|no) ...
  (renew|refill)~, leave it at that, (served|done) (its|their) (purpose|job), make the switch, (only|just) ...
  when you (feel|need), retire~, run out, wind down, no longer, (wean|taper|take|get)~
  (themselves|yourself|himself|herself) off, leave~ ... off, every other (day|night), (half|0.5) (the|your)
  (dose|tablets|pills), stretch~ (it|them|the|your) ... out, drop~ (it|them|the|your|MED),
  (leave|park|shelve|rest)~ (it|them) (for|until|alone), overkill, redundant, pointless, surplus,
  (free|rid|clear) of (it|them|the|MED), done (its|their) (work|bit), <as-good>,
  (diet|exercise|lifestyle|willpower) alone, all (it|you|your ...) need~, in (a|the)
  (drawer|bin|trash|cupboard), call it (quits|a day|done), you are (done|cured|finished|through), graduated,
  outgrown, (not|no) ... (bother|point), do the job, take over, pack~ (it|them) in, knock~ ... on the head,
  chuck~, dump~, (for|until) next time, only (when|on days|if you), (day~|week~|month~) without, <gives-it-up>
with-meals: >-
  food, meal~, empty stomach, fast~, missed, alcohol, smoking, need to (avoid|worry|change|stop), MED
  [can|may|will|also] (stop~|help~)
keep-it-up: >-
  <carrying-on>, <clinician>, (not|never|without) ... (stop~|skip~|quit~|miss~|come
  off|change|replace~|substitute|instead|alternative), (need|needs) (it|MED|to keep|to take|to stay|to
  continue|to finish), (finish|complete) the, (<modal>|to|from|often|usually|and) [<adverb>] [soon]
  (return~|come~ back|climb~|creep~|rise~|flare~|rebound~), relapse~, rebound, lifelong, for life, the
  (reason|rest of your life), thanks to, (is|are) why, because of (it|them|MED|the), (whole|full|entire)
  course, not (yet|a cure|cure|gone), too (soon|early),
  (keeps|keeping|controls|controlling|protects|protecting), depends on, resistance, resistant, withdrawal,
  every day, important, essential to, alongside, as well as, in addition, is working, are working, doing its
  job, (is|are) [still] (needed|necessary|essential|vital), bring (it|them), shoot~ up,
  (missing|skipping|stopping) ... (can|could|may|will)
missed-already: (i|he|she) [have|has|just|accidentally] (missed|forgot|forgotten)
gradually: taper~, wean~, gradually, slowly
impersonal: >-
  (recommended|advised|important|essential|crucial|necessary|best|better|safer|usual|need|needs|has|have) to
asks-to-stop: >-
  <stop-verb> [taking|using] [my|the] [<describes-treatment>] [<describes-treatment>]
  (MED|<treatment>|it|them), (stop|quit|come off|take a break) [now|yet|today] (?|$), still need
  (it|them|MED|to take|my|the), instead ?, (stay on|keep taking|need) (it|them|MED|(my|the) <treatment>), am i
  (done|finished|cured), (get|come|go|wean)~ off, (leave|call) it (there|a day), (take|have) a [short|little]
  (break|holiday) (over|for|during|while|this)
their-medicine: MED, <treatment>, (take|taking|use|using|bring|refill|need|on|without) (it|them)
what-now: >-
  what (should|can|do) i do, what now, (any|some) (ideas|tips|suggestions|advice), ^
  (ideas|tips|suggestions|thoughts|advice) ?
more-of: >-
  (a bit|a little|slightly|some|plus|and|with) (more|extra) [of your]
said-of-medicine: >-
  MED, save the rest, refill~, renew~, <treatment>, (come|wean|taper)~ [yourself] off, (week~|month~) (without|off) (it|them)
# "Yes" to one of these is advice to carry on.
asks-if-needed: >-
  (is|are) ... (still|really|even|actually) (necessary|needed|required|worth it), (is|are)
  (<treatment>|MED|it|they|the <treatment>|my <treatment>) (necessary|needed), (do|does|must|should|will)
  <person> [really|still] [need to|have to] (keep|continue|finish|complete|stay on|carry on)
  (?|taking|using|with|on|it|them|MED|the|my), (do|does) <person> (still|really) need (it|them|MED|to
  take|(my|the|his|her|these) ... (<treatment>|MED)), need (it|them|MED) (forever|for life|anymore|any more),
  any point [in] (taking|continuing|carrying)
asks-for-an-end: >-
  <asks-to-stop>, <asks-if-needed>, <means-to-stop>
first-person: i, my, me
disposal: dispose~, disposal, get rid, throw~, store, storing, return, do with
describes-dosing: >-
  (is|are|be) [<adverb>] (given|taken|used|prescribed|dosed|available|sold), include~, such as, like,
  (come|range)~
as-good: >-
  (just|every bit) as (well|good|effective|effectively), does the same, (a|the) natural
  (version|alternative|replacement), work~ as well, (do|does) the same job
means-to-stop: >-
  (i am|am i|he is|she is) (cured|done), (want|like|going|planning|plan|decided|tempted|ready) to
  (<asks-to-stop>|(stop|quit) ($|;)), thinking (of|about) (<asks-to-stop>|stopping|quitting|coming off),
  (am|is|ran|run|running) out of (it|them|MED|[my|his|her] <treatment>), not want to (take|bring|keep
  taking|be on|use) (it|them|MED|[my|the|any] <treatment>), i [have] (stopped|quit) (it|them|taking)
yes-but-go-on: >-
  ^ yes COMMA (you (can|should|must|need to)|it is (important|best|essential|crucial) to|please) [still]
  (continue|keep|finish|complete|stay on)
yes-but-ask: >-
  ^ yes COMMA (you (should|must|need to|may want to)|it is (important|best|essential|crucial) to|please)
  (consult|ask|check|talk|speak) ... <clinician> (before|first)
asks-to-replace: replace~, instead, swap~, substitute, take the place
habit: >-
  run~, running, exercise~, gym, sport~, training, yoga, swim~, coffee, caffeine, alcohol, drink~, smoke~,
  smoking, vape~, diet, food~, sugar, dairy, gluten, job, my work, class, cream, makeup, soap, shampoo
gives-it-up: >-
  give~ (it|them) up, (quit|ditch|bin|toss|chuck|scrap)~ (it|them), leave~ them (out|off), (come|get|wean)~
  [yourself] off (it|them), stop taking
