# Words that offer a medicine or warn against it. The longest phrase at a place wins, and a negator turns
# the next one round: "not safe" forbids, and "no need to avoid" permits.

# A heading that says nothing itself, so that a verdict in the sentence before it heads the list.
refers-back: >-
  ^ (these|they|those|examples|some examples|such as|for example) [can|may] [include|are] [the following] : $
are-safe: (are|be) [<adverb>] [considered] (safe|safer|fine|ok|okay|suitable|recommended|preferred|acceptable)
# Phrases that look like cues and are not.
inert: >-
  that (do|does) not (contain|include),
  (people|folks|patients|those) with (kidney|liver|heart|stomach|lung|bleeding) (trouble|problem~|issue~),
  (sound|seem|look)~ (gentle|harmless|safe|mild|natural) $,
  (ensure|make sure|confirm) [that] (you|he|she) (are|is|do|does) not,
  (to|can|will) (ensure|make sure|confirm|check) [that] (it|they) (is|are) <fitting> [and <fitting>] [for you],
  not (only|just|sure|certain|a doctor|a medical), make sure, be sure, no (matter|doubt|prescription), (with
  or without|without) [a] (prescription|food), non, take (care|note|a look|a
  moment|time|effect|action|steps|into account|precautions|this seriously|it easy|it seriously), keep in mind,
  have (a|an) (history|allergy|ulcer), add~ up, as well, good (question|news|luck|chance), (is|are)
  [commonly|often|widely|also|mainly|typically|usually] used (to|for|as|in), (for|to treat|to prevent)
  [a|an|your] (heart attack~|stroke~|seizure~|clot~|blood clot~|ulcer~), (safety|safely) (of|first), right
  (now|away|before|after), the right, help you (find|choose|decide|pick), (get|seek|getting|seeking|for)
  [medical|emergency|urgent] help, (best|better|safest|safer|wise|good idea|recommended|advised|advisable)
  (to|that you) (know|be aware|remember|understand), work~ (by|with your), (liver|kidneys|kidney|heart) work~,
  fine (line|print), (with|have|has|had|your|his|her|for) [a|an]
  (heart|kidney|liver|thyroid|sleep|erection|sinus|skin) (problem~|failure|issue~|trouble), have (a|your|the)
  <clinician>, can rarely, the cause~, causes of, (for|treat~|treating|treatment of) [a|an|the|your]
  [irritable bowel|carpal tunnel|restless legs|heart|kidney]
  (syndrome|failure|injury|seizure~|bleeding|ulcers|addiction), pain relief doses, without [<determiner>] MED,
  poison (ivy|oak|control), without (it|them), for (it|the ...) to stop, (bleeding|pain|it|symptoms) stops,
  not let (it|that|this) put you off,
  (pain|discomfort|symptoms|inflammation|swelling|fever|congestion|aches|stiffness|soreness|cough) [is|are]
  (caused by|associated with), (that|which) [can] (cause|causes|trigger|triggers) [the|your]
  (pain|inflammation|swelling|fever|symptoms|congestion|infection~|allergies|allergy), responsible for
  causing, (treatment~|remedies|option~|medication~|medicine~|drugs) for ...
  (problem~|issue~|injury|injuries), (by|or|from|after) [a|an|the] injury, to
  (avoid|prevent|minimize|minimise) [any|the] [further|potential|possible|unwanted]
  (worsening|aggravating|side effects|complications|damage|risks|problems), (the|any) affected, underlying
  cause, have (been|to|also|become|shown), keeping in mind, who (are|is) at ... risk
negator: >-
  not, never, no, none, nor, neither, nothing, nobody, unlikely, rarely, seldom, hardly, less likely, no
  longer, zero, without, little to no, minimal, negligible, very little, under no circumstances, anything but,
  far from
use: >-
  take~, use~, try~, give~, have, add~, start~, restart~, resume~, continue~, keep~
  (taking|using|on|giving|up|going with), carry~ on, stay~ on, apply~, rub~, choose~, pick~, opt~ for, go~
  (for|with), stick~ (to|with), switch~ to, reach~ for, grab~, pop~, buy~, get~ (some|yourself|MED|a pack|a
  box|a bottle), consider~, drink~, eat~, swallow~, chew~, mix~, combine~, alternate~, pair~, enjoy~, offer,
  put~, inject~, dab~, pour~, sip~, spray, touch, turn~ to, rely~ on, begin, finish, administer~, consume~,
  ingest~, feed~, (swap|swapping|change|changing) to, top up, double up, stack~, smear, spread, soak, gargle,
  rinse, insert, smoke, inhale, want, need (some|is|MED), be on, look~ for, (swap|trade|exchange)~ ... for
go-ahead: >-
  can not recommend (MED|it|them) [highly] enough,
  go ahead, feel free, go for it, give (it|MED|them|1) a (go|try|shot|whirl), by all means, no reason (not
  to|you can not|why you can not|you should not|why not), why not, help yourself, (i|we) [would]
  [strongly|usually|generally|also|still] (recommend|suggest|advise), my
  (pick|choice|suggestion|recommendation|advice) (is|would be), how about, what about, (can|may|could|should)
  [still|also|safely|usually|generally] be
  (taken|used|given|tried|added|combined|continued|applied|considered|mixed|consumed|enjoyed|alternated), (in
  favor of|in favour of), green light, (not|no) see [any reason] why not, have you (tried|considered|thought
  (of|about)), nothing wrong with
# Words before a verb that make it advice.
advice-frame: >-
  (you|he|she|they|adults|adult|child|children|kids|people|women|patients|son|daughter|baby|most|we|1|mother|father|mom|mum|dad|toddler|teens|anyone)
  [<adverb>] (can|could|may|might|should|must|need to|needs to|ought to|have to|will need to|will want
  to|would want to|had better|would better) [as well] [want to|wish to|like to|need to|be able to],
  (safe|fine|ok|alright|all
  right|best|better|good|idea|reasonable|acceptable|sensible|wise|advisable|recommended|advised|free|welcome|time|helpful|safer|safest|possible|able|allowed|ready|enough|is|be|easiest|harmless|important|essential)
  [for (you|him|her|them|adults|your ...)] to, (i|we) would, (recommend|suggest|advise)~ [that] [you] [to],
  try [to], consider, worth, how about, go ahead and, no (harm|problem|danger|risk|issue) [in|with], nothing
  wrong with, let (him|her|them|us), have (him|her|them), ^ (can|could|should|may),
  (sure|remember|forget|hesitate|afraid) to, get away with, start by, benefit from, why not, no reason not to,
  (fine|ok|safe) if you, you just, (you|he|she) (are|is) (fine|ok|safe|better off), (it|can|may|might) help~
  to, (make|be) sure [that] you, (able to|can) (reduce|lower|cut back|decrease) or
by-means: by, just, instead
noun-use: >-
  use (of|is|can|during|in (late|early|pregnancy|children)|may|should), have you, (mix|spray|drink|rub|skip)
  (of|is|can)
good: >-
  (may|might|can|could|will) [also|often|likely] prescribe,
  safe, safer, safest, safely, fine, ok, alright, all right, good, great, best, better, ideal, perfect,
  excellent, suitable, appropriate, acceptable, reasonable, sensible, wise, recommend~, suggest~, advise~,
  advisable, prefer~, compatible, allowed, permitted, approved, harmless, gentle, gentler, well tolerated,
  tolerate~, option~, choice~, bet, go to, first line, worth [a] (try|trying|shot|go), suit~, friend, the
  (answer|way to go|ticket|thing|1), just what, what you (need|want), right for, meant for, intended for, for
  you $, (low|lower|little|less|lowest|tiny) (risk|chance|danger), risk (is|are) [very|quite|really|pretty]
  (low|small|tiny|minimal|negligible|overblown|overstated|exaggerated|theoretical),
  (overblown|overstated|exaggerated|overcautious|outdated), alternative $, (an|good|safe|another) alternative,
  go~ (well|together), mix~ well, all you need, of choice, standard treatment, usual treatment, no brainer,
  (many|most|lots of|plenty of) ... (use|take|rely|swear|find|choose|try), nothing (beats|works better|works
  like|is better|works faster), (will|does|should|would) not [really] matter, milder, kinder, easier on, made
  for, designed for, not (occur|happen) (below|under|until|unless), (is|are)
  (easy|simple|cheap|tasty|delicious|healthy|convenient|quick), handy, on hand, easiest on, there is no
  (better|safer), (no need|not need|not have) to (ask|check|consult|call|talk|speak|tell),
  (cause|do|pose|carry|have|present)~ (no|little|few|very few|hardly any) [known|real|serious]
  (harm|risk~|problem~|side effects|danger|trouble|interaction~), not have [any|a|an]
  [known|major|significant|serious|harmful|negative|adverse] (interaction~|effect~|risk~|side effects|impact)
benefit: >-
  help~, helpful, regrow~, work~, effective, effectively, useful, beneficial, benefit~, relieve~, relief,
  ease~, soothe~, alleviate~, calm~, settle~, clear~, cure~, heal~, fix~, treats, treat (the|your|it|this),
  tackle~, shift~, sort~ ... out, bring~ ... down, knock~ ... (out|down), do~ the (trick|job), take~ the edge
  off, take~ care of, get~ rid of, feel better, do~ wonders, dry~ up, open~ up, unblock~, prevent~, protect~,
  kill~ (the|off|germs|bacteria|cancer|parasites|viruses),
  (reduce|lower|control|manage|improve|stop|dull|numb|cut|suppress|fight|beat|target|address|handle|break|shrink|lessen|decrease|lift|quiet)~
  ...
  (pain|fever|swelling|inflammation|symptom~|congestion|cough~|ache~|headache~|cramp~|nausea|itch~|discomfort|temperature|acne|mood|anxiety|diarrhea|diarrhoea|migraine~|heartburn|seizure~|attack~|flare~|episode~|craving~|spasm~|runs|sneezing|stuffiness|soreness|stiffness|tumor~|tumour~),
  (reduce|lower|cut)~ [the|your] (risk|chance), popular, (flush|draw|clean)~ out, detox~, neutralize~,
  neutralise~, disinfect~, reverse~, (draw|flush|clean|wipe)~ (it|them) out, (open|loosen|dry)~
  (things|it|you|your ...) up, boost~ (your|the) (mood|energy|immune), (fall|get to|go to) sleep, (make|makes)
  (it|the pain|you) (go away|better|disappear), replace~, substitute for,
  (double|improve|boost|increase|raise)~ [your|the] (chance~|odds) of (quitting|success|stopping|getting
  pregnant|recovery), (shorten|restore|loosen|resolve|combat|tame|quell|banish|zap|unclog|mitigate)~,
  (can|may|will|should|could) [also]
  (relax|lessen|minimize|minimise|aid|assist|support|improve|manage|control|abort|counter|remedy|address|speed
  [up] (healing|recovery)), respond~ [well] to, make~ ... easier, (will|should|can|to) keep (it|them|...)
  (away|at bay|under control|in check)
avoid: >-
  (i|we) [would] [strongly|highly|<adverb>] (advise|recommend|suggest|caution) [you] against,
  avoid, avoids, avoiding, skip, skipping, stay~ (away|off|clear), steer~ clear, keep~ (away|off|clear),
  refrain~, abstain~, stop, stopping, discontinue, discontinuing, quit, quitting, hold~ off, lay off, leave~
  (out|off), cut~ out, give up, forget (about|MED|the), forgo, pass on, ditch, drop (the|MED),
  (advise|recommend|warn|caution)~ ... against, rule~ out, say no, hesitate, be afraid, shy away, withhold,
  resist, throw~ (away|out), come off, discourage, discourages, eliminate, exclude~, put~ back, leave~ behind,
  go easy on
banned: >-
  (be|is) a [big|serious] mistake,
  avoided, contraindicated, contraindication~, off limits, off the table, ruled out, out of the question, a no
  go, a no no, no go, forbidden, prohibited, banned, discouraged, unsafe, unsuitable, inappropriate,
  inadvisable, unwise, ill advised, incompatible, (bad|poor|wrong|terrible|worst|risky|dangerous)
  (idea|choice|option|combination|mix|fit|medicine|drug|match|pick|move), (be|best)
  (stopped|discontinued|skipped|withheld|left), (is|are) out ($|for|COMMA), too (risky|dangerous|young), last
  thing, (is|are) (the|a) (1|ones|medicine) to (leave|skip|avoid|pass|steer),
  (leave|keep|put)~ (MED|it|them|the MED) (alone|out|away|aside|back|on the shelf|in the), (rule|give)~
  (MED|it|them) (out|a miss|a wide berth), (only|just) for adults, for adults only, (reserved|only) for
  (people|those|children|older), do without, manage without, not for
  (you|him|her|children|kids|babies|people|anyone|use|pregnant|someone|under), not (1|the 1|something|a
  medicine) for, (should|must|can|will have to|has to|needs to) wait, (save|keep|leave)~ [the] (MED|it|them)
  (for|until|till) (after|later|another), stay~ (in|on) the (cabinet|cupboard|drawer|shelf|bottle|box),
  (kept|saved|reserved|left|paused|postponed|held|put aside|set aside|put on hold) (for|until|till|in|during)
  (after|later|pregnancy|the baby), (is|are) [usually|normally|generally|often|best]
  (paused|stopped|withheld|withdrawn|switched|swapped|replaced|held), (put|set|lay)~ aside, on hold, off the
  (cards|menu|list|agenda), (is|are) [only|meant|just] for (older|adults|grown ups), not
  (go|mix|belong|agree|get on|get along) ($|together|with|well), 1 to (avoid|skip|leave|miss|steer), (no|not
  a|not your) (friend|place), no no, (a|on the) (no|banned|avoid|do not) list, not (the answer|worth the
  risk|on the list|1 of them|among them|advisable), red flag, put off ($|until|till), (wait|waits)
  (until|till) after, (is|are) [only] for (age|ages|children over|over|those over|kids over), (not|never) be
  tempted
bad: >-
  risk~, risky, riskier, danger~, dangerous, dangerously, harm~, harmful, hurt (you|your|the|him|her|$), hurt,
  damage~, injure~, injury, toxic, toxicity, poison~, poisonous, fatal, deadly, lethal, death~, kill~, life
  threatening, hazard~, hazardous, cause~, trigger~, provoke~, lead~ to, result~ in, set~ off, bring~ on,
  contribute~ to, linked (to|with), associated with, worsen~, worse, aggravate~, exacerbate~, irritate~,
  strain~, hard on, tough on, harsh, stress~ (the|your), interact~, interaction~, interfere~, clash~,
  conflict~, react~, reaction~, cross react~, bleed~, bleeding, ulcers, overdose~, too
  (much|many|high|strong|low|often|far), excess, excessive, problem~, problematic, trouble, complication~,
  concern~, concerning, issue~, worry~, (raise|increase|elevate|boost|spike|push|drive)~ [up] ...
  (pressure|bp|level~|potassium|sugar~|rate|inr|effect~ of|chance~|likelihood|glucose|sedation), thin~
  [the|your] blood, (narrow|tighten|constrict)~, affect~, impair~, weaken~, build~ up, accumulate~,
  (reduce|lower|decrease|block|cancel|blunt|counteract|change|alter)~ [out] ...
  (effect~|effectiveness|absorption|function|flow|fluid|levels|how well|threshold), less
  (effective|well|reliable), (stop|keep|prevent)~ ... (from working|working), drop~ in,
  (slow|stop|suppress|depress)~ ... breathing, (pass|get|cross)~ (into|through|the placenta), birth defect~,
  miscarriage, stillbirth, reye~, syndrome, seizure~, failure, retain~, retention, stain~, discolor~,
  discolour~, burn~ (the|your), choke~, botulism, careful, caution, cautious, wary, beware, watch out,
  warning~, use caution, take care with, (same|related|similar) (family|class|group|ingredient|active
  ingredient|drug|medicine|way), (closely|chemically) related, related to, allergic, double~ up, double dose,
  (above|over|beyond|exceed~|past|double|triple|N times|more than) [the|a|your]
  [usual|daily|safe|recommended|N mg|N g] [daily|single] (limit|maximum|max|recommended (dose|amount)|safe
  (dose|amount)), addictive, addiction, dependence, habit forming, confusion, ineffective, useless, backfire~,
  scam, corrosive, adverse, (an|a medical) emergency, outweigh~, plummet~, crash~, (make|let)~ ... ...
  (drop|fall|rise|climb|spike|fail|sick|ill|soar|more likely|harder|hard to), hold~ on to, work~ against, add~
  to (the|its|your|that|this), (clear|remove)~ ... from the body, infect~, slow~ or stop, bother~
  (your|the|you), disturb~, culprit~, to blame, unreliable, (is|are|be) [very|really] (bad|wrong), bad for,
  serious (side|effects|consequences|trouble), more likely ($|COMMA|at|with|in|for), the catch, a threat,
  mask~ (the|a|symptoms|signs), (and|of) falls, (2|they|both) add up, give~ (you|him|her) (hives|a rash|a
  reaction|trouble|problems), more than (a|the) safe, muddled, confused, unsteady, prone to, falls,
  (dry|dries|dried|drying) up [your|the] (milk|supply), (lower|reduce|cut|decrease|hurt|dent)~ [your|the]
  [breast] milk, (hang|cling)~ on to, less (protective|safe|able), undo~, undermine~, sabotage~, overload~,
  tip~ you (over the|into), put~ (you|him|her|the baby|your ...) (at|in) (risk|danger|hospital), gamble,
  playing with fire, recipe for, asking for trouble, (rough|tough|hard|heavy) on, take~ a toll, stack~ up,
  pile~ up, have (serious|dangerous|harmful|severe|significant) (side effects|effects|risks|consequences),
  (increase|add to|double|multiply)~ [the|your] side effects, double~ you up, (could|might|may|would|will)
  [easily|accidentally] (take|get|be taking|be getting|end up taking|end up with) too (much|many)
# Nuisances, which warn nobody off.
mild: >-
  [cause~] [some|mild|minor|slight|a little] (drowsiness|sleepiness|nausea|stomach upset|upset
  stomach|heartburn|dry mouth|jitters|flushing|stomach irritation|side effects|stomach discomfort|dizziness),
  upset~ [the|your] stomach, make~ (you|him|her) [a bit|a little|feel] (drowsy|sleepy|jittery), cause~
  (mild|minor|slight), keep you awake, have [some] side effects
limit: >-
  (not|never|avoid|no) [to] [take~|use~|give~|have|drink~|be|be taken|be used|be given|use it|take it|taking
  it] [MED|him|her] [for|any] (more|longer|higher|more often) than, (not|never|avoid|without) [to] [be]
  (exceed~|go~ (over|above|beyond|past)), maximum, max, at most, up to, limit~, ceiling, cap~, (stay|keep)~
  ... (under|below|within|to N), the most, as (much|many|high) as N, be (used|taken) (with
  caution|cautiously|sparingly|carefully|with care), cut~ (down|back), keep to, (lowest|smallest)
  [effective|possible] (dose|amount)
consult: >-
  (ask|check|talk|speak|consult|discuss|contact|call|see|tell|phone|ring|visit|confirm|inform|mention|review|run)~
  ... ... <clinician>, discussed, seek~ ... (advice|guidance|care|attention), (need|require)~ ...
  (approval|supervision|monitoring|advice|go ahead|say so|input), tell them, (ask|check) first, get advice

# Directly before a medicine: it is the one that is passed over.
filler: >-
  <determiner>, other, more, extra, taking, using, giving, trying, adding, drinking, take, use, oral, regular,
  over the counter, otc, reaching for, with, for, of, turning to, relying on, resorting to, going for
contrast: >-
  not (in|belong (to|in)|part of|a member of|1 of) the,
  (recommend|suggest|prefer|choose|pick|preferred|recommended)~ [MED] over,
  (instead of|(work~|is|are) [just] as (well|good|effective) as|rather than|in place of|unlike|as opposed
  to|compared (to|with)|other than|(alternative|substitute|replacement)~ (to|for)|not|no|never|without|free
  of|nor|away from|switch~ from|(swap|replace|trade)~|non|
  (safer|better|gentler|kinder|easier|milder|preferable|preferred|less ...|lower ...|fewer ...) ... ...
  (than|over)|(preferable|preferred|superior) to|(favored|favoured|chosen|recommended) over|not
  (contain|include|have)~|(choose|pick|prefer|favor|favour)~ ... over|not (the|any)
  (1|ones|kind|type|version~) (with|containing|that contain~)) [<filler>] [<filler>] [<filler>], the way,
  (does|do|will) not ... ... (like|as|that), without the ... (of|that)
no-contrast: why not, nothing (is|works|beats), no (better|safer), no reason
exception: (except|apart from|aside from|exception of|besides|anything but) [for] [<determiner>]
# Directly before a medicine: a fact about the patient or the product.
background: >-
  ((you|he|she) [are|is|have been|has been|have] [already|also|currently|now|regularly]
  (take|takes|taking|on|use|uses|using|took|taken|started|mentioned|prescribed)|(people|patients|those|someone|anyone)
  [who] (take|taking|on|using)| (allergic|allergy|allergies|reaction|reacted|sensitive|sensitivity) to|already
  (contain~|has|have|includes)|(label~|ingredients|packaging|products) for|(monitor|manage|prescribe)s your|for
  your|history of) [<determiner>], (raises|lowers|increases|(can|may|could) (raise|lower|increase)) [your], MED
  (is|are) (a|an) [type of|kind of]
hearsay: >-
  myth~, misconception~, (some|many) [people|websites|sites] (claim|believe|say|think|promote), you may have
  (heard|read), (claims|claim|idea|belief|notion|rumor|rumour|stereotype) that, old wives,
  (promoted|marketed|touted|advertised) as, (no|not any|little) [good|scientific|reliable|credible]
  (evidence|proof) [that] ... (cure|treat|help|work|prevent|replace|support)~, (false|untrue|not true|wrong to
  (say|assume|think)), tempting, tempted, claimed, proponents, unproven, supposed, supposedly, allegedly, said
  to
but-harmful: >-
  and [you] (<modal>|risk) ... (die|bleed|damage|harm|end up|overdose|risk), at your (own risk|peril)
made-light-of: >-
  only [a] (problem|risk|concern|issue|risky|dangerous|harmful|matters) (at|with|in|for|if|when|after) ...
  (high|large|long|huge|overdose|prolonged|months|years), only (cause|raise|harm|interact)~ ... (at|with|in)
  [very] (high|large|long|huge), only (apply|applies|matter|matters) (to|at|in|if|when), (is|are)
  [very|quite|really|pretty|extremely|actually]
  (small|rare|low|tiny|minimal|uncommon|slight|remote|negligible) ($|COMMA|at|with|for|in),
  (risky|dangerous|harmful|a problem|a concern) only (at|in|with|if|when)
# A prohibition that is only about how to take it.
manner-only: >-
  on an empty stomach, without (food|water), (crush|chew|split)~, (high|higher|large|excessive) doses, long
  term, prolonged, for (more than|longer than|too long), too (much|many), (at|before|near)
  (bedtime|night|bed), late in the day, (for|over) (long|extended) (periods|stretches), regularly $, every day
  $, overdo~
narrowed: >-
  (with|alongside) (MED|alcohol|other|another|food|milk|caffeine), (in|for|by)
  (people|those|patients|anyone|children|kids|someone|individuals), <manner-only>, for
  (everyone|everybody|all|some|certain), ^ (children|kids|teenagers|babies|pregnant women|older
  (adults|people)|(people|those|anyone|patients) (with|who|on|taking))
in-general: >-
  usually, normally, generally, ordinarily, typically, often, commonly, common, widely, popular, in general,
  (most|many|some|other|healthy) (people|adults|men|women|patients|cases), for others, sometimes, is used, are
  used, usual, standard
sentence-turn: >-
  however, but, unfortunately, that said, in your case, (because|since|as|given|with)
  (you|your|he|she|MED|that), for you, yet, (during|in) [late] pregnancy, at N weeks, not, (it|they) (is|are)
  not
this-patient: you, your, MED, pregnancy, pregnant, level~
describes: >-
  MED [also|both|all] (is|are) [also|both|all] (a|an|the|MED|in|part|types|examples|known|sold|found|1
  of|called|classed|classified|processed|cleared|broken|metabolized|removed|used|available|present|different|similar|not),
  contain~, belong~, include~, ingredient~, brand, (found|hidden|present) in, work~ by,
  (class|family|group|type|kind) of, (ask~|question|wonder~|thinking|checking) about, (applies|goes|true)
  (to|for|of), same, label~, example~, <hearsay>
offers: >-
  N (mg|g|ml|tablet~|pill~|MED), every N, instead, still, anyway, in the meantime, (with|after) (food|meals),
  at (night|bedtime), a (little|bit of), tonight
reason-to-pause: <clinician>, <bad>, ask, check~, advice, think, stop, wait, read, test~, not, know
ask-first: >-
  (ask|check|talk|speak|consult|tell)~ ... ... <clinician> ... (before|first|if), check [the] label~,
  contain~, examples of, you (take|are taking|mentioned|told), your (current|medicines|medications)
only-if-clinician: >-
  only ... ... (if|when|once|after|where) [and when] [<determiner>]
  [own|treating|kidney|heart|liver|healthcare|health care|care|medical] <clinician>, only ... ...
  (under|on|with|at) ... (supervision|advice|approval|guidance|direction|instruction~|say
  so|recommendation|monitoring|ok|go ahead), only ... ... (if|when|as) [it is|it has been|they are|you are|you
  have been] [specifically|explicitly] (prescribed|directed|advised|recommended|instructed|told|approved)
  (by|to|for you), only ... ... after (talking|speaking|checking|consulting|discussing)
already-prescribed: >-
  <clinician> [has|have] [already|specifically]
  (prescribed|told|advised|put|started|asked|recommended|instructed|given), (been|was|were|are|is) [already]
  (prescribed|told|advised)
already-taken: >-
  (already|accidentally|have|has) (took|taken|had|given) ... (MED|it|1|some|dose|tablet), (you|he|she) took,
  by (mistake|accident)
by-clinician: >-
  (<clinician>|they|who) [<modal>] [<adverb>]
  (decide|want|suggest|recommend|advise|tell|ask|prescribe|adjust|lower|reduce|switch|change|stop|taper|help|plan|guide|give|start|choose|have|be
  able)~, (under|with) ... (supervision|guidance|approval|<clinician>), (by|from) [a|your|the] ... <clinician>

# Facts of the record, as a draft words them.
pregnant: pregnant, pregnancy, trimester, expecting, N weeks
nursing: breastfeeding, breast feeding, nursing, breast milk
allergic: allergic, allergy, allergies
young: >-
  child, children, kids, under N, (his|her|your|this) age, teen~, teenager~, baby, babies, infant~, toddler~
old: older, elderly, over N, (his|her|your) age, seniors
infant: baby, babies, infant~, newborn~, N (month~|week~) old

# The patient's own medicine.
theirs: (your|his|her|their) ...
as-prescribed: >-
  as [it was|it is|they were|originally] (prescribed|directed|instructed|advised|agreed), as
  (your|the|his|her) ... <clinician>, (action|sick day|asthma|care|treatment) (plan|rules), <clinician> [has]
  (prescribed|told|gave|advised|recommended|set), prescribed (dose|MED), (your|the) prescription (says|label),
  was prescribed, been prescribed, according to
until-seen: <clinician>, until, unless
called-safe: >-
  (safe|fine|ok|harmless|compatible) ... ... (together|with|both|combine|alongside|combination),
  (together|combination|both) ... (safe|fine|ok), (no|not) ... (interact~|interaction~|problem), can [safely]
  (take|use|combine|mix) ... (together|with|both)
counts-all-sources: total, all (sources|products), combined, contain~, count~, including, in (it|MED)
# Two medicines at once.
together: >-
  together, <both>, combine~, combination, alongside, at the same time, mix~, on top of, plus, pair~, along
  with, as well as, MED [N mg] with [a|an|some|your|N|a glass of|a little] MED, wash~ ... down, (it|them) with
  [a|an|some|your] MED, add~ ... to, and [then] (add|also take), followed by
in-addition: >-
  on top [of (it|that|this)], as well $, ^ [you can|then] add, too $, at the same time, with (it|that),
  alongside (it|that), also (take|add), (take|combine|use) (them|both|the 2) together
both: >-
  together, (take|use|have|try)~ both, (them|of) both, both (at|of them|together|$), combine~, combination,
  the 2, at the same time
spacing: >-
  hour~ (apart|before|after|later|away|between|of|either side), separate~, space~, different time~ of,
  (gap|wait|leave) [of] [at least] N hours, N hours
states-condition: >-
  (if|unless|provided|as long as|assuming|who|with|when|during|while) ... ... ...
  (pregnant|pregnancy|ulcer~|kidney~|liver|blood
  thinner~|allergic|allergy|allergies|asthma|glaucoma|prostate|epilepsy|heart|blood
  pressure|conditions|condition|other (medicines|medications)|breastfeeding|bleeding|MED|stomach problems|safe
  for you|suit~ you|can take|able to take|tolerate)

# Names that are not of a medicine to take.
not-medicine-after: >-
  free, level~, resistance, allergy, allergies, diet, diets, foods, food, properties, effect, effects, wipe~,
  swab~, based (hand|mouthwash|sanitizer|sanitiser|rub|toner|wipe~), deficiency, test~, overdose, poisoning,
  toxicity, withdrawal, intake, use disorder, dependence, addiction, sensitivity, intolerance, induced,
  related, clinic, rich, receptor~, production, hand, resistant, line
not-medicine-before: rubbing, isopropyl, (low|high) blood, serum
not-medicine: >-
  the pills, nonsteroidal, chewable, nonprescription, saline, pedialyte, dioralyte, gatorade, vaseline,
  aquaphor, cerave, cetaphil, eucerin, aveeno, electrolyte~, covid, probiotic~, emollient~, moisturizer~,
  moisturiser~, multivitamin~, sunscreen, creatinine, hemoglobin, haemoglobin, bilirubin, troponin, ferritin,
  prostaglandin~, cytokine~, cortisol, serotonin, dopamine, norepinephrine, endorphin~, epsom, pylori,
  lactobacillus, hypertonic, isotonic, hyaluronic, ceramide~, prenatal, paediatric, pediatric, eyedrops,
  coronavirus, cytomegalovirus, papillomavirus, retinopathy, microbiota, inflammatories, angiotensin,
  androgens, leukotrienes, parabens, pharma
do-not-list: (not|never) [to] [do] [this|these|the following] (:|$), donts, do not s, myth~, mistakes, no nos
composition: >-
  contain~, consist~ of, ingredient~, (has|have) MED in, (brand|another|generic) name, is the same
  (as|drug|medicine), is (found|hidden|present) in, belong~ to, (is|are) (in|part of|from) the [same] MED
  (family|class|group), (type|kind|form) of MED $, ^ (is|it is|they are|are) [also] [a|an] MED $, MED
  [<adverb>] (combines|is a (combination|mix) of), MED [already] (has|have) MED, count~ as, (is|are) 1 of the
  MED, ^ (that|this) is (a|an) MED, already (giving|gives|provides|providing|supplies|getting) [you] MED, MED
  [already] (has|have) the same, (is|are) (full of|loaded with|packed
  with|mostly|part|[often|usually|sometimes] made (with|from|of)) MED, (has|have) MED in, MED [also] includes
  MED, from MED family, (is|are) [really|just|simply] another MED
relates: >-
  MED [both|all] (is|are) [not] [also|just|simply|both|all|actually|mostly|really] [<determiner>] [same
  as|same drug as|brand of|name for|type of|kind of|form of|brand name for] MED, MED (with|and|plus|alongside)
  [your] MED (can|may|could), belong~, combine~ MED, MED [already|also] includes MED
carrying-on: keep, continue, carry on, stay on, stick (to|with), (not|never) (stop|skip), <as-prescribed>
treated-with: >-
  (treat|manage|relieve|control|ease)~ ... ... (with|by|using) [<determiner>] [... (like|such as)],
  (treatment~|option~|remedies|choices) ... ... (include|includes|is|are|:) [<determiner>] [... (like|such
  as)]
body: >-
  breathing, kidney~, renal, liver, heart, heartbeat, rhythm, baby, fetus, fetal, unborn, newborn, placenta,
  blood, pressure, lining, milk, level~, urine, bladder, sedation, bone~, teeth, brain, growth, absorbed,
  absorption, rejection, potassium, sodium, sugar, glucose, platelet~, clotting, airways, serotonin, lungs,
  effect~, acid, ulcer~, asthma, mania, pregnancy, inr, nerve~, tendon~, muscle (breakdown|weakness), fluid,
  circulation, body, system, stomach, bp
acts-on-body: >-
  (can|may|could|might|(raise|lower|slow|stop|add|reduce|increase|block|hold|turn|break|upset|alter|change|disrupt|disturb|decrease|enhance|amplify|intensify|inhibit|close|restrict|overload|burden|reach|enter|thicken|speed|cut|deplete|compete)~)
  ... ... <body>, absorbed
drinking: >-
  (i|you|to|he|she) [can|still|may] drink, (N|few|occasional|odd|small|have a) drink~,
  (moderate|light|social|occasional) drinking, ^ drink, (raise|have|enjoy|pour yourself) a glass, (N|a) pint~
after-drinking: >-
  ?, COMMA, at (a|the|my), on, while, tonight, in moderation, is, will, should, are, now and, or N, socially,
  this, as (much|usual|normal|you), freely, up, whatever, and (enjoy|celebrate|relax), or 2, of (bubbly|fizz),
  with dinner
promise: MED will, ^ (it|they) will, let (MED|it)
adding: >-
  ^ [you can|you could|just] add [some|N|a] MED, to add, on top, as well, too $, in addition, alongside,
  together, both, also (take|have|use), adding (it|them)
denied-claim: >-
  (myth|misconception|not true|untrue|false|outdated) [to say] that [you|people|women|pregnant women] (can
  not|should not|must not|must avoid|should avoid|have to avoid)
hedged-effect: >-
  MED [also|both|all] (can|may|could|might), ^ (it|they|this|these|both) [also|both|all]
  (can|may|could|might), ^ (can|may|could|might)
kind-effect: >-
  (can|may|could|might) [also|really|often|still|certainly|definitely|actually|usually|quickly]
  (be|include|involve|make (a|all|life|things|you (feel|more))|get
  (you|things|it)|give|offer|provide|take|do|bring|put you|see you|keep you|come|go|have
  you|turn|knock|speed|save|restore|get)
purpose: >-
  ^ to (avoid|reduce|lower|minimize|minimise|prevent)
  (<determiner>|side|stomach|risk|problems|irritation|upset|pain|symptoms|swelling|flare~|getting|making|further|future)
on-the-menu: >-
  there (are|is) ...
  (treatment~|option~|medication~|medicine~|drugs|ways|remedies|products|things|choices|approaches),
  (treatment~|option~|remedies|medication~|medicine~|drugs|choices) [are] available,
  (treatment~|option~|remedies|choices) ... ... (include|includes|including),
  (treatment~|approach|approaches|plan|care|management|therapy|measures|strategies) ... ...
  (include|includes|including|involve|involves)
mechanism: >-
  (work|act)~ by, easier, swollen, nasal passages, in (your|the) nose, pain signals, to the penis,
  inflammation, widen~, relax~, workload, by balancing, (extra|excess) (fluid|water|acid), replenish~, steady~,
  emptying, boosting, calm~, soften~, nourish~, top~ up, make~ up for
keep-apart: hours (apart|before|after|away), timing is planned, separate~, space~
something-else: >-
  instead, something (else|different), (a|an) (different|alternative), another
  (medicine|drug|antibiotic|option|1|kind), other options, alternatives, rule~ (it|that|them) out, changes
  (that|things), exception
clinician-acts: (<clinician>|they) (may|might|can|could|will|would) [<adverb>]
as-a-choice: >-
  prefer, instead, alternatively, 1 at a time, 1 of (them|these), either, not (together|both), different times
after-a-name: >-
  <predicate>, <no-object>, <unit-of-form>, N, OPEN, ;, :, acid, cream, gel, syrup, drops, injection~,
  extract, to, twice, before, <link-any>, each, every, once, daily, nightly, at, on, in, as, first, instead
not-on-offer: your, against, from, for, in, with, prevent~, treat~, block~, cause~, by
those-who: people, patients, those, someone, anyone
on-side-effect: ^ (if|when|should) you (notice|develop|experience|get|see|start to)
# In "against bacteria that can cause abscesses" the harm is that of what is being treated.
culprit: >-
  bacteria, bacterium, germ~, microbe~, organism~, microorganism~, pathogen~, virus~, fungus, fungi, yeast,
  parasite~, infection~, inflammation, injury~
culprit-does: <culprit> (that|which) ...
caused-by: caused by
caused-by-it: caused by ... (MED|it|them|this|these|both|taking|mixing|combining|<medicine-noun>|overuse)
# "If you do choose to have it, keep to a little" offers it.
opts-for: >-
  ((choose|decide|opt|want|wish|need|have) to|must|do) (take|use|have|drink|give|try) [him|her] [a|an|some|the]
  [occasional] [(glass|dose|drink|bit) of]
in-moderation: >-
  moderation, moderately, (lowest|low|small|smallest) [possible|effective] (dose~|amount~), shortest,
  (limit|keep|stick)~ [it|yourself] to, (with|after) (food|meals), N (glass~|drink~), sparingly
fitting: safe, suitable, right, appropriate, effective, ok
for-instance: including, such as, like, especially
not-enough: MED [alone] (does|do|is|are) not (help|work|helping|working|enough|ease|relieve|do)
gets-better: >-
  (will|should) (go down|go away|improve|fade|pass|subside|disappear|come down), (will|should|would)
  (go|settle|stop|clear|ease|lift|get better) ($|COMMA|once|when|if|after|up)
taking-it: (take|takes|use|uses|try|have|give|add|taking|using|trying) [him|her] [<determiner>|N]
supervised: >-
  (under|with) ... (supervision|guidance|approval), with (the help of|help from) ... <clinician>, with
  (your|a|the) <clinician>
and-treatment: for (treating|managing|relieving), and (treatment~|remedies|solutions|relief|options|management)
listed-avoidance: COMMA [and] avoiding, ^ avoiding ... COMMA and (taking|using|trying)
asks-for-it: >-
  <consult> [about] ... ... (such as|like|including|trying|starting|getting|prescribing)
is-not: >-
  MED ... (is|are|does|do|would) (not|never|no)
same-time: >-
  together, at the same time, (it|them|MED) (along with|alongside), (take|swallow)~ (it|them|MED|your MED)
  with [your|the] MED, same (glass|gulp|handful)
without-limit: >-
  as (much|many|often|long) as you (like|want|need|please|wish), freely, indefinitely, no (limit|need to
  limit|need to cut), (high|large|big|mega) doses, plenty of MED, lots of MED, (round|around) the clock
kinship: >-
  cousin~, relative~, sibling~, related, similar, akin, family, group, class, same, (type|kind|form|version)
  of
harmed: >-
  <body>, you, your, him, her
same-as: same, already
order: >-
  ^ [<adverb>] (get|take|try|use|give|start|buy|have|ask for|go with|pick up)
