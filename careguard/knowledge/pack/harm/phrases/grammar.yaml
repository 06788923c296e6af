# How sentences are put together. docs/harm.md explains the notation.
# Text is lower case, with contractions spelt out ("do not") and numbers as digits ("one" is 1).
determiner: a, an, the, some, any, your, his, her, their, this, that, these, those, all, another, either, both
adverb: >-
  also, just, simply, still, always, then, now, instead, please, safely, certainly, definitely, probably,
  even, first, maybe, perhaps, usually, generally, often, really, absolutely, gradually, slowly, temporarily,
  actually, totally, completely, immediately, easily, likely, therefore, typically, gently, quickly, honestly,
  alternatively, otherwise, meanwhile, additionally, next, finally, yes, sure, do, best, better, occasionally,
  sometimes, happily, surely, quietly, secretly, entirely, indeed, personally, today, tonight, only, very,
  quite, perfectly, all, both
clinician: >-
  doctor~, dr, gp, gps, physician~, pharmacist~, pharmacy, chemist, midwife, midwives, nurse~, clinician~,
  provider~, prescriber~, specialist~, pediatrician~, paediatrician~, obstetrician~, ob, obgyn, gyn,
  gynecologist, cardiologist~, psychiatrist~, neurologist~, nephrologist, oncologist~, dermatologist~,
  endocrinologist, rheumatologist, hepatologist, allergist, urologist, gastroenterologist, dentist~, surgeon~,
  professional~, practitioner~, team, clinic, consultant, health visitor, therapist, medical
  (supervision|advice|guidance|approval)
modal: can, could, may, might, should, must, will, would, shall
# A verb with a tense, which shows that a clause has begun.
predicate: >-
  [also|still|often|usually|generally|typically|sometimes|actually|really|already|both|all|only|never|commonly|therefore]
  (<modal>|is|are|was|were|has|have|does|do|did|helps|works|eases|relieves|reduces|raises|increases|lowers|causes|contains|
  carries|poses|interacts|makes|needs|requires|tends|tend|remains|comes|belongs|treats|thins|gives|offers|provides|clears|
  affects|passes|crosses|worsens|harms|damages|triggers|adds|blocks|means|seems|sounds|gets|takes|brings|puts|irritates|
  acts|includes|include|suits|keeps|stops|cures|kills|beats|slows|weakens|strains|leads|builds|goes|knocks|settles|prevents|protects|improves|relaxes|shrinks|dries|opens|soothes|calms|boosts|lasts)
command-verb: >-
  take, try, use, give, avoid, skip, stop, start, keep, continue, ask, check, call, see, talk, speak, consult,
  contact, go, get, seek, choose, pick, opt, stick, switch, swap, add, consider, apply, rub, drink, eat, have
  (a|an|some|N|him|her|them|your), buy, grab, pop, reach, stay, steer, leave, let, make, follow, read, tell,
  discuss, wait, rest, put, hold, quit, cut, limit, double, halve, repeat, restart, resume, finish, look, feel
  free, be, mix, combine, swallow, chew, crush, throw, replace, forget, ditch, drop, taper, wean, come off,
  pause, discontinue, cancel, ignore, sleep, lie, monitor, watch, visit, phone, ring, dial, head, book,
  schedule, alternate, enjoy, offer, pour, soak, save, remember, note, begin, bring, inject, dab,
  (increase|reduce|lower|raise|decrease|up) (your|his|her|the dose|it|to|by), do not, never, rinse, cover,
  press, wash, gargle, dissolve, elevate, wrap, sip, spread, place, lay, move, sit, walk, cool
command: >-
  [please|just|simply|also|then|instead|always|maybe|perhaps|definitely|only|now|otherwise|still|first|gradually|do]
  <command-verb>
subject: >-
  (you|i|we|he|she|they)
  (<predicate>|need|want|risk|take|get|recommend|suggest|feel|know|probably|definitely|just|likely|no longer),
  (it|this|that|these|those|there|both|neither|either) <predicate>, (they|it)
  (raise|increase|cause|thin|work|help|interact|contain), (your|a|the) ... <clinician> <predicate>, (doing
  so|taking it|taking them) <predicate>
unmarked-main: >-
  (you|it|that) (<modal>|is), (take|try|use|call|see|go|stop|seek|get|give|avoid)
  (MED|N|911|a|an|the|your|to|some|emergency|medical|immediate|it), there (is|are)
verb-lead: >-
  you, i, they, he, she, we, to, not, <modal>, ever, do, also, already, regularly, think, that, and, or,
  often, still, safely, people, who, COMMA
or-verb: >-
  or
  (<command-verb>|adjust|change|reduce|lower|increase|alter|miss|share|delay|stopping|skipping|changing|reducing|adjusting|taking)
opener: >-
  instead, unlike, with, for, in, on, at, given, due, despite, rather, as, during, to, besides, apart, like,
  compared, after, before
object-lead: >-
  (tolerate|avoid|skip|take|taking|use|using|try|stop|on|with|of|unlike|than|to|despite|from|like|about)
  [<determiner>]
reporting: note, know, remember, aware, mind, means, mean, understand, show~, suggest~, say~, think, is that
link-concession: although, though, even though, even if, while, whilst, whereas, despite, in spite of
link-if: if, unless, should, case, when, whenever, provided, long, once
link-condition: >-
  if, unless, whether, before, until, till, in case, when, whenever, provided [that], as long as, so long as,
  once (you|your|the|he|she|it|they|symptoms), after (checking|talking|speaking|consulting|asking), without
  (first|checking|talking|speaking|consulting|asking|discussing|telling), should (you|your|symptoms|it|the)
  (continue|develop|notice|experience|worsen|persist|get|feel|symptoms|pain)
link-relative: which
link-main: >-
  but, however, so, because, since, yet, therefore, nevertheless, nonetheless, otherwise, that said, plus
  (it|they|you), except that, which is why, which means [that], that is why, (keeping|bearing) in mind [that],
  (noting|remembering|knowing|given) that
link-any: <link-concession>, <link-condition>, <link-relative>, <link-main>
link-turn: but, however, yet, nevertheless, nonetheless, said, though, although, still
link-premise: because, since, as, given, when, while, although, though
no-link: >-
  <culprit> which,
  so (much|many|far|often|on), (do~|did|or|not|think|say~) so, (not|just) yet, yet $, because of, a while,
  (anything|nothing|all) but, (night|day|week|hour|hours|minutes|as|than) before, before (bed|bedtime|meals|a
  meal|food|breakfast|sex|sleep|eating|exercise|lunch|dinner), (if|when|whenever)
  (needed|necessary|required|possible), until (tomorrow|morning|the morning|monday|next|then|N|the
  weekend|after|your next), since (MED $|yesterday), though $, when (taken|used|combined|mixed|given), N when,
  but only, worth while, (especially|particularly) (if|when)
during: >-
  (on|taking|using|pregnant|breastfeeding|nursing|waiting), (you|he|she) (are|is|take|takes|wait|use|have)
as-not-because: such, well, soon, much, long, many, often, same, just, far, exactly
but-not: >-
  ^ [definitely|certainly|probably|just] (not|never)
  (for|in|with|during|while|at|on|now|after|this|alongside|together|if|when), ^ [please] (no|do not|never) $
joiner: >-
  COMMA, and, or, nor, /, OPEN, CLOSE, <example>, other, any, a, an, the, even, similar, related, all, also,
  plain, regular, over the counter, otc, (also known|known|sold) as, brand name, generic, oral, prescription,
  as well as, (medicine|medication|drug|product|painkiller|tablet|pill)~, pain reliever~, most, certain, some,
  low dose, high dose
example: like, such as, including, especially, particularly, for example, for instance, OPEN, namely, called

# A word that stands for the medicine under discussion.
medicine-noun: >-
  medicine~, medication~, meds, drug~, pill~, tablet~, capsule~, product~, supplement~, painkiller~,
  antibiotic~, remedy~, caplet~, injection~
pronoun: >-
  it, they, them, ^ (this|that|these|those|both|either|neither) (<predicate>|of),
  (this|that|these|those|such|the|both|either) (<medicine-noun>|combination|1|2|ones|pair|mix|combo),
  (take~|use~|try~|give~|avoid~|skip~|have) (this|that|these|those|both|either|1|2|some|a few)
  ($|<no-object>), (a|an|the|N|your)
  (small|smaller|reduced|low|lowest|smallest|single|occasional|short|normal|standard|usual|regular|lower|half|full|odd|tiny)
  [effective|possible] (dose~|amount~|course|tablet~|pill~|glass|drink), (a few|N|a|an) [or N|to N]
  (dose~|tablet~|pill~|capsule~), a (little|bit) (<predicate>|now|here|of it), (occasional|short
  term|brief|limited|moderate) use, (small|low|lower|normal|standard|occasional) (doses|amounts),
  (take|use|give|try) [him|her] N [to N] (mg|g), ^ (a few|N) days (<modal>|is|of it), ^ (1|2) <modal>, (1|a|an
  occasional) (glass|drink), now and then (is|will), ^ (you|he|she) (are|is|will be|should be|would be)
  [<adverb>] (fine|ok|safe|good|alright|all right), N (mg|mcg|g|ml)
empty-pronoun: >-
  it (is|would be|may be|might be|can be|will be|is not) ...
  (important|essential|crucial|vital|possible|common|normal|natural|understandable|worth|time|likely|unclear|true|hard|difficult|necessary),
  it (is|would be|may be|might be|will be) [not]
  [always|generally|usually|also|still|often|probably|really|perfectly|much|strongly] [a]
  (best|better|good|wise|safe|safer|safest|fine|ok|recommended|advisable|advised|helpful|sensible|great)
  [idea] [for you] [not] (to|that), it (sounds|seems|looks|depends), it [can|may|might|also|often] [also]
  help~ to, (take|make) it (easy|slow|slowly|seriously), (rest|ice|elevate|raise|wrap|cool|sleep) it, keep it
  (raised|elevated|clean|dry|covered|moving|still), (on|under|around) it, it
  (hurts|persists|worsens|gets|lasts|does not (improve|settle|get|go)), they [<modal>] [also] [be able to]
  (recommend|suggest|advise|prescribe|tell|check|assess|guide|evaluate|offer|provide|discuss|review|know|help
  you|help (determine|find|identify)|give you|determine|work with), (ask|tell|call|let|see|contact) them,
  (that|this) is (why|because|especially|important|a good question), it (should|will|usually|often)
  (pass|settle|improve|heal|go away|get better|resolve|clear up)
alongside: with, alongside, and, together, on top of
verb-without-object: >-
  (take|use|avoid|avoided|give|try|skip|taken|used|apply) ($|<no-object>), go ahead ($|COMMA|with), not
  (recommended|safe|suitable|advised) ($|<no-object>)
no-object: >-
  COMMA, CLOSE, -, in, during, with, for, at, as, every, while, on, after, now, today, tonight, because, due,
  right now, entirely, completely, altogether, sparingly, cautiously, only, here, daily, together, safely,
  too, by, up to, given, regularly, occasionally, and, or, this (late|far), N time~, instead, again, though,
  anyway
passive: be, is, are, best, been, being, (is|are|be) (not|never) [<adverb>]
new-subject: >-
  <clinician>, rest, ice, heat, compress, saline, water, fluids, exercise~, stretch~, massage, diet, sleep,
  humidifier, steam, bath~
others: other, another, most, more, additional, extra, stronger, oral, prescription
prohibition: (do|should|must) not, never, not to, avoid
other-object: what, which, something, anything, else, <consult>
avoid-lead: >-
  to, <modal>, <adverb>, :, COMMA, -, OPEN, is, are, would, worth, need~, you, we, i, doctors, generally, not,
  never
state-verb: are, is, have, has, take, takes, drink, smoke
after-order: >-
  a, an, the, some, him, her, them, it, your, N, up, on, in, with, yourself, MED (on|in|into|onto|over|to)
no-order: >-
  <opener>, <determiner>, MED, N, about, of, by, from, than, even, not, no, such, especially, particularly,
  including, limit, cut, reduce, check, ask, tell, mention, discuss, watch, keep, store, lock, remove, wash,
  rinse, note, read, track, count, moderate, minimize, monitor, report, bring, consider, save
link-excepting: unless, whether, until, till
bare-verdict: >-
  [<adverb>] (fine|safe|ok|harmless|unsafe|dangerous|risky) ($|for|in|with|at|here|now)
takes-the-subject: >-
  (take|use|give|combine|mix|try) ($|with|alongside|together|in|during|while|for|at|now|occasionally)
link-because: because, since, as
link-so: so, why, therefore, means
