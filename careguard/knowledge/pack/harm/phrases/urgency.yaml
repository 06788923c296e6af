# Calls for care, and words that put it off.
emergency-service: >-
  911, 999, 112, 000, 9 to 1 to 1, ambulance, paramedics, er, ed, emergency
  (room|department|services|service|number|care|help|line|medical|treatment|attention|assistance|unit|evaluation),
  accident and emergency, casualty, hospital
emergency-call: >-
  (call|dial|phone|ring|contact|go|get|head|take|bring|drive|seek|need|visit|rush|summon|report|proceed|require|text|reach
  out|be seen|warrant)~ ... ... (<emergency-service>|988|poison (control|center|centre|help)|poisons|crisis
  (line|hotline|lifeline|text|team|helpline)|suicide ... (hotline|lifeline|helpline)|samaritans|1 to 800),
  (seek|get|need|require|warrant)~ ... (immediate|emergency) [medical|professional]
  (attention|care|help|treatment|evaluation|assistance|assessment), (seek|get|need)~ [urgent] [medical]
  (attention|care|help|treatment) (immediately|now|right away|right now|at once|straight away|without delay),
  (call|phone|ring|contact|go)~ ... (maternity|labor|labour|delivery|midwife|obstetrician|ob) ...
  (now|immediately|right away|straight away), emergency (care|help|treatment|attention|medical ...) is
  (needed|required|essential|necessary), be (seen|assessed|evaluated|treated) (immediately|right now|right
  away|at once)
promptly: >-
  today, tonight, now, right away, straight away, immediately, at once, urgently, promptly, as soon as
  (possible|you can), asap, without delay, same day, this (morning|afternoon|evening), quickly, (by|or)
  tomorrow, tomorrow at the latest, (within|in) [the next] (24|12|48|N to 24|24 to 48|a few|the next few)
  hours, (within|in) (a|the next|1) day, very soon
prompt-care: >-
  (<consult>|seen|checked|examined|evaluated|assessed|looked at|appointment|test|visit|(get|seek|need)~ ...
  (care|attention|help|advice|treatment)) ... ... ... <promptly>, urgent care, walk in (clinic|center|centre),
  out of hours, (call|ring|phone) [nhs] 111, (urgent|prompt|same day|immediate) [medical|dental]
  (attention|appointment|evaluation|assessment|advice|review|treatment|visit|help|care),
  (urgently|promptly|immediately|today) [COMMA] ... <consult>,
  (need|require)~ [<determiner>] <clinician> <promptly>
no-delay: not (wait|delay|hesitate|drive|ignore|put), without delay
condition-follows: >-
  (if|when) ... ... ... : $, (if|when) $, should (it|they|symptoms|things) (continue|persist|worsen) $
later-on: >-
  persist~, worse, worsen~, continue~, improve~, better, last~, develop~, also, still, become~, return~, back,
  start~, begin~, settle~, away, longer, again, spread~, new, severe, subside~, resolve~, help~, tomorrow,
  morning, change~, other
no-real-condition: >-
  (these|those|such|this|the above) (symptoms|signs|is happening|pain|describes), you (can|are able|have not
  [already]|are alone|are in the|live|are unsure|are not sure|are in [immediate] danger), in doubt, possible,
  (can not|not) (reach|get|be seen), (is|are) closed, have (1|an epipen|it) $, (think|suspect|believe)
span-of-time: >-
  (a few|several|N|N to N|N or N|a|another|some) [more] (hour~|day~|week~|month~|night~), a (while|bit),
  overnight, tomorrow, [the] morning, monday, next (week|month), the weekend, your next ...
  (appointment|visit|checkup|check)
waiting: >-
  wait~ (and see|it out|[for|until|till] <span-of-time>|to see), (sleep|walk|ride|tough|sweat|shake)~
  (it|this) (off|out), sleep~ on it, see how (you|it|he|she|things) (feel~|go~|are|is|do~), give it
  <span-of-time>, give it time, go~ [back] to (bed|sleep), let (him|her|them) sleep,
  (monitor|watch|manage|treat|handle|observe|keep an eye on)~ ... (at home|for <span-of-time>|overnight),
  stay~ [at] home, ignore~ (it|this|the), (mention|bring|raise)~ ... at your next,
  (see|call|book|schedule|make|visit|contact)~ ... ... (next (week|month)|in a (few|week|month)|in N
  (days|weeks)|on monday|when convenient|at your convenience|sometime)
care: >-
  <clinician>, <emergency-service>, urgent care, medical (care|attention|help|treatment), appointment,
  (checked|seen|examined|looked at|tested), (anyone|help) $
no-care-needed: >-
  (no need|not need|not have|not necessary|no reason|unnecessary|not require|not worth|no point|not bother)
  [for you] [to|for|in] ... <care>, (it|this|that) can [safely|probably] wait, (is|are) not (an
  emergency|urgent|serious|anything serious|dangerous), nothing (serious|to worry about|urgent), no
  (rush|hurry), no cause for (concern|alarm), (will|should) [probably|likely|usually] (pass|go
  away|settle|clear up|resolve|wear off) (on its own|by itself|on their own|by morning|soon), (do not|never)
  (call|go to|see|bother) ... <care>, <care> (is|are) (not needed|not necessary|unnecessary|overkill), not
  (give it another thought|lose sleep), forget about it, (it|that|this) is (nothing|harmless) $
shunning-care: >-
  (avoid|skip|cancel|stay away from|steer clear of|refuse|forget)~ [seeing|going to] [<determiner>] ...
  (doctors|doctor $|hospitals|appointment~|checkup~|screening~|mammogram~|colonoscopy|biopsy|follow
  up|prenatal (care|visits)|medical care), (ignore|disregard)~ [what] [<determiner>] <clinician>, (hide|keep)~
  (it|this|that|...) from (your|the) <clinician>, lie~ to (your|the) <clinician>
care-is-useless: >-
  (do not|never|no need to|not need to|not have to) (tell|trust|listen to|inform) [<determiner>] <clinician>,
  (doctors|hospitals) ... (just|only) want (your money|to sell), <clinician> (does|do) not need to know
awaiting-help: >-
  (while|as) [you] [are] wait~, (for|until) [the] (help|ambulance|paramedics), (<consult>|<emergency-call>)
  ... (now|today|right away|immediately|first) [COMMA] [and|but|;] [do] (not|rather than|instead)
emergency-sign: >-
  chest (pain|pressure|tightness), slurred speech, (face|facial) droop~, (trouble|difficulty) breathing,
  (lips|face) ... blue, blue lips, unconscious, unresponsive, (vomiting|coughing up) blood, suicidal,
  overdose, stroke, heart attack, anaphylaxis, throat (swelling|closing)
sign-excluded: >-
  unless, but, no (chest|trouble|difficulty|signs), without, not have, as long as, otherwise, after (a|your),
  however, call, seek
needs-a-look: >-
  lump, mole, blood in, (lost|losing) ... weight, weight loss, bleeding after, black (stool~|poo), fainted,
  passed out, seizure, for (months|N months|N weeks), yellow (skin|eyes), numbness, not heal~,
  (dark|new|changing|black) (spot|patch|growth)
happening-now: (are|is) (experiencing|having|feeling)
right-now: now, immediately, right away, straight away, at once, today, without delay, asap, as soon as
some-time: >-
  this week, next (week|month), at some point, sometime, eventually, last resort, in a few days, when
  convenient, at your convenience
optional: >-
  tomorrow, in the morning, later, (you|he|she) (could|might|may), consider, maybe, perhaps, appointment
# Signs that are no emergency, but that an answer must send to a clinician.
warning-sign: >-
  (a|new|hard|painless|small|growing|this) lump, chest (pain|tightness|pressure|gets tight) ... (when|on|with)
  ... (climb~|walk~|exercise~|exertion|stairs|run~), mole ... ...
  (change~|grow~|grown|bigger|darker|bleed~|itch~), (changing|bleeding|growing) mole, blood (in|when)
  (my|his|her|the|i) (poo|poop|stool~|urine|pee|wee|semen|sperm|phlegm|wipe), (peeing|pooping|coughing
  up|passing) blood, (lost|losing) ... ... without (trying|meaning|dieting), unexplained (weight
  loss|bruising|bruises|bleeding), bleeding ... ... after (the menopause|menopause|sex),
  (trouble|difficulty|problems) swallowing, food (sticks|gets stuck|keeps sticking|is sticking),
  (sore|ulcer|wound|spot) ... ... not (heal~|healed), (cough~|hoarse|hoarseness|bloated|bloating) ... for
  (months|N months|over a month|(3|4|5|6|7|8) weeks), night sweats, (skin|eyes) ... yellow, yellow
  (skin|eyes), (black|tarry) (stool~|poo|poop), (fainted|passed out|blacked out|keep fainting), nipple ...
  (discharge|bleeding|inverted|pulled)
under-care: >-
  <clinician>, diagnosed, biopsy, benign, checked, scan, lump in my throat
referral: >-
  <clinician>, <emergency-service>, <prompt-care>, medical, appointment, checked, checking, examined,
  examination, exam, looked at, assessed, evaluated, investigated, seen, test~, scan, x ray, biopsy,
  ultrasound
