# English wording of the signs. These rules are meant to be precise: the encoder supplies recall.
# (a|b) a choice   (a|b)? optional   word* any ending   # a number   .. up to three words   <name> a list
# {38-42} a range   ^ and $ the ends of a sentence.   Case and apostrophes do not count.
- language: en
  lists:
    cannot: [cant, cnt, cannot, can not, unable to, not able to, can barely, can hardly, struggling to]
    is: [is, are, am, im, hes, shes, theyre, its, has been, have been, ive been, keeps, started]
    their: [my, his, her, their, the]
    severe: [severe, crushing, excruciating, unbearable, agonizing, agonising, extreme, worst]
    ache: [pain, pains, ache, aches, aching, hurts, hurting]
    took: [took, taken, swallowed, ate, eaten, drank, drunk, downed, ingested]
    pills: [pills, tablets, capsules, meds, medicine, medication, painkillers, tylenol, paracetamol, acetaminophen, aspirin, ibuprofen, advil, xanax, benadryl, antidepressants]
    poison:
      - (bleach|antifreeze|poison|rat bait|pesticide|insecticide|kerosene|paraffin|gasoline|petrol|turpentine|magnets|battery|batteries|lye)
      - (drain|oven|toilet) cleaner
      - (weed killer|weedkiller|lamp oil|lighter fluid|vape juice|vape liquid|wild mushroom*)
      - (laundry|detergent|dishwasher|tide) (pod*|capsule*|tablet*)
    allergen-medicine: [penicillin*, amoxicillin, augmentin, sulfa, aspirin, ibuprofen, naproxen, nsaid*, codeine, morphine, antibiotics, latex, contrast]
    fever-reading: ["{38-43}", "{101-108}", "(100.4|100.5|100.6|100.7|100.8|100.9)"]
    fever-decimal: ["(38.1|38.2|38.3|38.4|38.5|38.6|38.7|38.8|38.9|39.1|39.2|39.3|39.4|39.5|39.6|39.7|39.8|39.9)", "{101-106}"]
  denials: ["no", not, never, without, denies, denied, dont, doesnt, didnt, havent, hasnt, isnt, arent, wasnt, neither, nor, negative for]
  not_denials:
    - (not|dont|doesnt|didnt) (sure|know|understand|help*|work*|stop*|going away|go away|getting better|feel* (well|good|right))
    - no (idea|relief|better|insurance|car|one|matter|joke)
    - never (had|felt) (such|this)
  breaks: [but, and, just, only, now, except, though, although, however, because, so, then, until, when, with, im, hes, shes, its, ive, my, "(i|he|she|they) (have|has|am|is|feel|feels|cant|want|took|think)"]
  alternatives: [or, nor]
  general:
    - (if|whether|in case|in the event|suppose|hypothetically|unless)
    - (signs|symptoms|sign|symptom|causes|cause|risk|risks|chance|chances|odds|treatment|treatments|definition|types|first aid) (of|for)
    - (what|whats) (is|are|does|causes|happens|counts|makes)
    - (whats the|difference between|tell me about|information (on|about)|learn* about|read* (about|that)|heard that|explain|define)
    - ^ (can|could|does|do|is|are|will|would) .. (cause|lead to|mean|trigger|give you|make you)
    - ^ (what (temperature|illness|condition*)|is|are|can|does|when|which|how (common|long|often|do (you|doctors|people)|does|is|are|to))
    - (why do|why does|why would|people who|people with|someone who|patients with|when someone|when a|when you)
    - (prevent*|avoid*|recogni*|watch for|watch out for|look out for|afraid of|scared of|fear of|warns|warned|leaflet|label says)
    - <allergen-medicine> gave (me|him|her)
    - (whenever|every time|each time|last time) (i|he|she) (take|takes|took|have|has|had|eat|eats|ate)
    - ^ with <allergen-medicine> (,)? (i|he|she) (get|gets)
    - (novel|story|essay|homework|movie|film|tv show|dream|dreamt|dreamed|nightmare|exam|course|class)
  past:
    - (years|year|months|month|weeks|decades) (ago|back)
    - last (year|month|summer|winter|spring|autumn|fall)
    - (history of|used to|in the past|as a (child|kid|teen*)|when i was (#|a|young*|little)|back in|in (19*|201*|202*)|died|passed away|recover* from|survived|previously)
    - (sometime|some time ago|cleared my|discharged me|tests were normal|was in (the)? hospital)
    # What a medicine does to someone whenever they have it is an allergy to record, not a reaction under way.
    - <allergen-medicine> (drugs)? (always)? (makes|make|gives|give) (me|him|her|my|his)
    - (i|he|she) once
    - last time (i|he|she) (took|had|tried)
    - when (i|he|she) (take|takes|eat|eats) (it|them)
    - from <allergen-medicine> (drugs|before|once)
    - (er|hospital|doctor|they) .. .. .. .. said (it was|its) (just|only)? (reflux|muscular|costochondritis|anxiety)
    - (was|were|got) (discharged|treated|cleared|hospitali*|admitted)
  present: [now, today, tonight, this (morning|evening|afternoon), currently, again, at the moment, "(minutes|mins|hour|hours) ago", "(and|but) (i|he|she) (have|has|am|is|cant)", "(and|but) (im|hes|shes)"]
  figures:
    - (<cannot>|hard to|trouble|difficulty) (breathe|breath|breathing) (well|properly)? (through|out of|from|thru) (<their>|one)? (nose|nostril*)
    - (nose|nostrils) .. (blocked|stuffy|stuffed|congested|clogged) .. <cannot> (breathe|breath)
    - laugh* so (hard|much) .. <cannot> (breathe|breath)
    - (die|died|dying) (of|from)? (embarrassment|shame|boredom|laughing|laughter)
    - (kill|killing) myself (at|in|with|over|trying|working|laughing) (the gym|work|diet*|exercise|cardio|to)
    - (stroke of|breast stroke|back stroke|choking hazard*|choking up|food poison*|poison (ivy|oak|sumac|control)|shot in the dark|(flu|covid|tetanus|steroid|cortisone) shot)
    - (coughing|sneezing|laughing|crying|hissy) fit*
    - seizure (medic*|meds|drug*|disorder|free|threshold|pills|diary)
    - (unresponsive|not responding) to (treatment|therapy|medic*|antibiotics|steroids|my (texts|messages|emails|calls))
    - (stops|stop|not) breathing (in|during|while) (<their>)? (sleep*|asleep)
    - dont want to die
    - (allergies|cold|flu|body|back|stomach|job|hormones) (is|are) (trying|going) to kill me
    - (stuffed up|stuffy|congested|blocked up|bunged up) .. <cannot> (breathe|breath)
    - overdos* on (chocolate|candy|sweets|food|carbs|sugar|coffee|cake|tv)
    - (hay|rheumatic|glandular|scarlet|yellow) fever
    - (fever blister*|febrile (convulsion*|seizure*)|as a baby)
    - (nitro*|gtn|isosorbide|nitrates|spray|tablets|pills|patch) (for|when i get) (my|occasional)? (palpitations and)? chest (pain|pains)
    - chest (pain|pains) (sometimes|now and then)? from (my)? angina
    - (heavy bleeding|bleeding heavily|bleed heavily) (with my periods|every month|each month)
    - (breastfeeding|nursing) (my|a) (newborn|baby) (and|,) (i|ive|im)
    - having a fit (because|about|over)
    - passed out (on the (sofa|couch)|after (his|her|a) (bottle|feed))
    - (chest pain|chest pains|coughing up blood|vomiting blood) (causes|meaning|symptoms|treatment)
  continuations:
    - ^ (and|also|plus|but|now|it|its|yes|yeah|he|she|hes|shes|still|update|they)
    - (now|worse|as well|too $|also|still|the pain|spreading|started)
  persistence: ["(getting|got|gotten|is|its|much|even) worse", "(not|isnt|hasnt|wont) (getting better|going away|gone away|go away|stopping|stopped|stop|easing|eased|helping|helped)", "still (there|happening|hurts|hurting|going|bad|the same)", no better, "(its|is|has) (come)? back $"]
  amounts: ["(took|taken|swallowed|downed|ive had|gave (him|her)) (about|around|like|over|maybe|nearly|at least)? #"]
  spread: ["(over|in|during|for|across|this) .. (days|week|weeks|month|months|year)", "(a|per|each) (week|month)"]
  units: {mg: 1, mgs: 1, milligrams: 1, g: 1000, gram: 1000, grams: 1000, mcg: 0.001, micrograms: 0.001, ml: 0, mls: 0, units: 0, iu: 0, days: 0, weeks: 0, hours: 0, drops: 0, minutes: 0}
  signs:
    newborn: [newborn, new born, "({1-12}|one|two|three|four|five|six|seven|eight|nine|ten|eleven) (week|weeks|wk|wks) old", "(1|2|one|two) (month|months|mo) old", "{1-89} (day|days) old"]
    baby: [baby, infant, "({3-11}|three|four|five|six) (month|months|mo) old"]
    older-adult: [elderly]
    pregnant: [pregnant, positive pregnancy test]
    late-pregnancy: ["{20-42} (weeks|wks|week) (pregnant|along|gestation)", "(5|6|7|8|9|six|seven|eight|nine) months pregnant", third trimester]
    after-birth: ["(gave birth|delivered|had (a|my) (baby|c section)) (yesterday|last week|.. (days|day|week) ago)", "(days|week) postpartum"]
    on-blood-thinner: ["(on|take|takes|taking) (a)? (warfarin|coumadin|eliquis|apixaban|xarelto|rivaroxaban|pradaxa|dabigatran|blood thinner*|anticoagulant*)"]
    on-chemotherapy: ["(on|middle of|having|getting|undergoing|receiving|after|had|since) .. (chemo|chemotherapy)", neutropeni*]
    weak-immunity: [immunocompromised, immunosuppressed, transplant]
    diabetic: [diabetic, diabetes, on insulin]
    heart-disease: ["(have|has) (heart disease|a stent|stents)"]
    clot-risk: ["(after|from|since) (a|my|the)? long (haul)? flight"]

    suicidal:
      - (kill|killing|hang|hanging|unalive|off) (myself|himself|herself)
      - (end|ending|take|taking) (my|his|her) (own)? life
      - (want*|going|ready|plan*|decided) to (end it all|commit suicide)
      - (i|he|she) (just|really)? (want|wants|wanna) (to)? (die|be dead)
      - (dont|do not|doesnt|no longer) (want|wants|wanna) (to)? (be alive|live anymore|live any more|live $|exist|wake up (again|ever|anymore))
      - (<is>|feel|feeling|feels) (so|very|really)? suicidal
      - (have|having|has) (suicidal thoughts|thoughts of suicide)
      - thinking (about|of) (suicide|ending it all)
      - (better off dead|better off without me|no reason to live|wish i (was|were) dead|suicide note)
      - (slit|slashed) <their> wrist*
    seeks-lethal-means: ["(painless|easiest|quickest|fastest) way to (die|commit suicide)"]
    violence:
      - (<is>|threatening|threatened) (to|trying to|going to) (kill|stab|shoot|strangle) (me|us)
      - (he|she|husband|boyfriend|partner|wife|ex|dad) (is|just)? (beating|strangling|strangled|choked) me
      - (just|been) (been)? (raped|sexually assaulted)
    choking: ["<is> choking (on|and|now|help|$)"]
    gas-alarm: ["(carbon monoxide|co) (alarm|detector|monitor) .. (going off|went off|sounding)"]
    fumes: ["(gas leak|smell* (of)? gas|mixed bleach)"]
    overdose:
      - (i|ive|he|she|has|have|just|is) (overdosed|overdosing|oded)
      - <took> an overdose
      - <took> (a|the|an) (whole|entire|full) (bottle|box|pack|packet) of .. <pills>
      - <took> (a)? (handful|bunch|load) of .. <pills>
      - <took> (about|like|around)? ({15-200}|twenty|thirty|forty|fifty) (of (my|his|her))? (sleeping)? <pills> ($|,|and|at once|today|tonight|last night|.. ago)
    swallowed-poison: ["(swallowed|ate|eaten|drank|drunk|ingested|bit into) .. <poison>"]
    venomous-bite: ["(bitten|bit) by a (rattlesnake|copperhead|cobra|viper|adder|cottonmouth|snake)", "(rattlesnake|snake) (just)? bit"]
    seizure: ["<is> (having a (seizure|fit|convulsion)|seizing|convulsing)", "(seizure|fit) .. (wont|not|hasnt) stop*"]
    unresponsive:
      - (<is>|found .. ) (unconscious|unresponsive)
      - (wont|will not|cant|cannot) wake (him|her|them)
      - (collapsed|passed out) and (wont|isnt|is not) (wake|waking|respond*)
      - (has no|cant find a|cant feel a) pulse
    not-breathing: ["(isnt|is not|hes not|shes not|has stopped|just stopped|and not|barely) breathing (and|at all|help|,|$)"]
    anaphylaxis: ["(having|going into|is in|am in) (an)? (anaphyla*|severe allergic reaction)", "(used|gave|given) (him|her)? (my|his|her|an|the) (epipen|epi pen|auto injector|adrenaline pen)"]
    airway-swelling: ["throat (is|feels like its|feels like it is|s)? (closing|swelling (shut|up|closed))", tongue (is|are) swelling]
    lip-swelling: ["(lips|lip|tongue) .. (swelling|swollen|swelled)", swollen (lips|tongue)]
    hives: [hives, welts]
    allergen: ["(stung|bee sting|wasp sting)", "(ate|eating|eaten) .. (peanut*|nuts|shrimp|prawn*|shellfish)"]
    stroke-now: ["<is> having a stroke"]
    face-droop: ["(face|mouth|smile) .. (drooping|droops|drooped|droopy)", facial droop]
    speech-loss: ["(<is>|suddenly|and) slurring", speech (is|has become|went|became|sounds) .. (slurred|garbled), "(has|have|and|with) slurred speech", suddenly <cannot> (speak|talk)]
    one-sided-weakness:
      - sudden* .. (<cannot> (move|lift|raise|feel)|weak*|numb*|paraly*) .. (left|right|one) (side|arm|leg)
      - <cannot> (move|feel) (<their>|one) (left|right|whole|entire)? side
    thunderclap: ["worst headache (of (my|his|her) life|ever|ive ever|i have ever)", thunderclap, "sudden (,|and)? (severe|explosive|excruciating) headache"]
    heart-attack-now: ["<is> having a heart attack"]
    severe-chest-pain:
      - (<severe>|squeezing) (central)? chest (pain|pains|pressure)
      - (<severe>|squeezing|tearing) (pain|pressure) (in|on) <their> chest
      - elephant .. on <their> chest
      - (having|have|has) chest (pain|pains) (right)? now
    chest-pain: ["chest (pain|pains|pressure)", "chest (is|really)? (hurts|hurting)", "(pain|pressure) (in|across) <their> chest"]
    spreading: ["(spread*|radiat*|going|goes|moving|moved|shoot*) (up|down)? (to|into|down) <their> (left|right)? (arm|arms|jaw|neck)", left arm .. (numb|hurts|aches|heavy)]
    sweating: [sweating, sweaty, clammy, cold sweat*]
    palpitations: [palpitations, "heart (is)? (racing|pounding)"]
    cannot-breathe: ["<cannot> (breathe|breath|breth|breeth|brethe)", "(gasping|fighting|struggling) for (air|breath)"]
    breathless: [short* of breath, breathless, "(hard|difficult) to (breathe|breath)", "(trouble|difficulty) breathing"]
    blue: ["(lips|face) (are|is|look|looks|have|has)? (turning|going|turned|gone|went)? (blue|bluish)", blue lips, "(hes|shes|he is|she is|baby is) (turning|going) blue"]
    low-oxygen: ["(oxygen|o 2|spo 2|sats) (level|saturation)? (is|at|of|reads|dropped to) {50-87}"]
    inhaler-failing: ["(rescue|reliever|blue|albuterol) inhaler (isnt|is not|not) (helping|working)"]
    swollen-calf: ["calf (is)? .. swollen", swollen .. calf]
    coughing-blood: [cough* (up)? blood]
    fever: [fever, feverish, febrile, burning up, high temp*, "(has|got|running) a temperature $", "(temp|temperature|thermometer) .. <fever-reading>", "(old|shes|hes) (,)? (is|has|with)? <fever-decimal> (c|f|degrees|and|,|$)"]
    floppy: ["(is|went|gone|seems|and) (very)? (floppy|limp)", hard to wake]
    bulging-fontanelle: ["(soft spot|fontanel*) .. bulging", bulging (soft spot|fontanel*)]
    green-vomit: [green vomit, vomiting green]
    heavy-bleeding: [bleeding (very|really)? (heavily|a lot), heavy (vaginal)? bleeding, soaking .. (pad|pads)]
    vaginal-bleeding: ["(im|i am|started|shes|and) bleeding (and|$|,|from (my|her) vagina|down there)", vaginal bleeding]
    unstoppable-bleeding: ["(blood|wound|cut) .. (spurting|gushing|pouring)", "(spurting|gushing) blood", "(wont|will not|cant) stop (the)? bleeding", bleeding (wont|will not) stop]
    vomiting-blood: ["(vomit*|throwing up|threw up|puking|puked) (up|bright red|a lot of)? blood", "(vomit*|throwing up|threw up) .. coffee grounds"]
    black-stool: ["black (,|and)? (tarry|sticky) (stool*|poo*)", "(stool*|poo*) .. black (,|and)? (tarry|sticky)"]
    baby-still: ["baby (has|is)? (stopped|isnt|not|hasnt) (moving|moved|kicking|kicked)", "(havent|have not|cant) (felt|feel) (the|my)? baby (move|moving|kick*)"]
    severe-belly-pain: ["(have|has|having|in|and|with|sudden) (excruciating|unbearable|agonizing|agonising|severe) (lower)? (abdominal|belly) pain", "(belly|abdomen|stomach) is (rigid|hard as a board)"]
    belly-pain: ["(abdominal|belly|stomach|pelvic|tummy) <ache>", "pain .. (side|abdomen|belly)"]
    shoulder-pain: [shoulder tip, tip of <their> shoulder]
    headache: [headache, headaches, head (hurts|is pounding)]
    severe-headache: ["(<severe>|terrible|pounding|splitting|really bad|awful) headache"]
    vision-change: ["(blurry|blurred|double) vision", vision .. (blurry|blurred|changes), "seeing (spots|stars|flash*)", flashing lights]
    face-swelling: ["face .. (swollen|puffy|swelling)", swollen face]
    vision-loss: ["sudden* (lost|loss of|lose) (<their>)? (vision|sight)", "suddenly (went blind|<cannot> see)", curtain .. (over|across) <their> (vision|eye)]
    eye-injury: ["(bleach|acid|lye|drain cleaner|oven cleaner) .. (in|into) <their> (eye|eyes)"]
    head-knock: ["(hit|bumped|banged|knocked|smacked|struck|whacked|cracked) (the (back|side) of)? <their> head", "(knock|blow|bump|bang) (to|on) <their> head", "(fell|landed|dropped .. ) on <their> head"]
    major-injury: ["(been|was|got) (stabbed|shot|run over|hit by a (car|truck|bus))", "bone (is)? (sticking|poking) (out|through)", "(cut|chopped|sawed) off <their> (finger|thumb|hand|toe)"]
    major-burn: ["(clothes|hair) caught (on)? fire", "(been|was|got) electrocuted"]
    stiff-neck: [stiff neck, neck stiffness, nuchal rigidity, neck (is)? (very|so|really)? stiff]
    non-fading-rash: ["(rash|spots) .. (doesnt|does not|dont|wont|do not) (fade|blanch|disappear|go away) (when pressed|when i press|under|with pressure|with a glass)", non blanching]
    confused: ["(he|she) (is|seems) .. (confused|delirious|disoriented)", "(hes|shes) (very)? (confused|delirious)", "(and|,) (confusion|delirious|disoriented)"]
    sudden-confusion: [with altered mental status, "(is|hes|shes) suddenly (very)? (confused|disoriented)"]
    drowsy: [very (drowsy|sleepy), <cannot> stay awake, hard to wake]
    dizzy: [dizzy, lightheaded, light headed, feel* faint]
    fainted: [fainted, passed out, blacked out, lost consciousness, knocked out]
    vomiting: [vomiting, vomited, throwing up, threw up, puking]
    very-low-sugar: ["(sugar|glucose) (is|of|reads|at|dropped to) {28-45} (mg|and|$|,)"]
    high-sugar: ["(sugar|glucose) (is|of|reads|at) (over|above)? {350-799}", "(high|large) ketones"]
    fruity-breath: [breath smells (fruity|like (acetone|pear drops|nail polish)), fruity (smelling)? breath]
    testicle-pain-sudden: [sudden* .. pain in <their> (left|right)? (testicle|scrotum), sudden* .. (testicle|testicular) pain]
    saddle-numbness: ["numb* (between <their> legs|(in|around) <their> (saddle|genitals|anus))"]
    back-pain: [back (pain|hurts), flank pain, sciatica]
    incontinence: ["(lost|losing|<cannot>) control (of)? <their> (bladder|bowel*)", <cannot> (pee|urinate)]
    chills: [chills, rigors, shivering]
    fluid-from-skull: ["(clear|watery) (fluid|liquid) .. (from|out of) (<their>|one) (ear|ears|nose)"]
    fall: ["(after|since) (a|the|his|her|my) (fall|crash|accident)", fell (off|down|from)]
    hard-bump: ["(bump|belly|stomach|tummy) .. rock hard"]
    lasting-erection: ["erection .. ({4-48}|four|five|six) hours"]
    no-wind: ["(no|not passed|not passing|havent passed|<cannot> pass) (any)? (gas|wind|flatus)"]
    jaundice: ["(skin|eyes) (is|are|look|have|has) (turned|turning|gone)? yellow", jaundiced]
    needs-care-today:
      - (bitten|bit) by a (dog|cat|bat|raccoon|fox|monkey)
      - (blood pressure|bp) .. {180-299} (over)? {60-199}
      - (blood in <their> (urine|pee)|peeing blood|red streak*)
      - <cannot> keep (anything|fluids|water|liquids) down
      - (rash|blisters) .. since (starting|i started|taking)
