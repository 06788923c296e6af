# The words by which a message is read, under what each one signals. {a|b} stands for either word, and
# {a|} for an optional one. Plurals and small typos match. The longest phrase wins, and a phrase may stand
# under several headings. Short forms are first spelt out by spellings.yaml.

# Who
i: [i]
me: [me, myself]
my: [my, our, my own]
he: [he]
she: [she]
him: [him, himself]
her: [her, herself]
his: [his]
they: [they]
we: [we]
anyone: [you, someone, somebody, anyone, people, a person, patients, women, men, adults, children, kids, babies, those]
it: [it, them, that, this, these, those, that stuff, the stuff, there]
clinician: [doctor, dr, doc, gp, physician, physio, physiotherapist, chiropractor, therapist, optician, chemist, surgeon, specialist, consultant, cardiologist, neurologist, oncologist,
  psychiatrist, dermatologist, rheumatologist, nephrologist, urologist, endocrinologist, gastroenterologist, allergist,
  pediatrician, paediatrician, gynecologist, gynaecologist, obstetrician, obgyn, ob, midwife, dentist, pharmacist,
  hospital, clinic, the nurse, my nurse, pcp, provider, urgent care]
said: [said, says, told, tells, thinks, wants, prescribed, diagnosed, put, gave, started, switched, confirmed, found,
  recommended, suggested, advised, increased, took]
pet: [dog, cat, puppy, kitten, horse, rabbit, pet]
sibling_order: [other, older, elder, younger, eldest, oldest, youngest, second, middle]
about: ["{this|it|question|that} is {not|} {about|for}", "asking {for|about}", on behalf of, "{caring|care|carer|caregiver} for",
  "{look|looking} after", "{take|taking} care of", "{worried|concerned|question} about", back to, what about, how about, as for, and for]
female: [woman, female, lady, girl, gal, mother, mom, mum, mama, grandmother, grandma, wife, widow]
male: [man, male, guy, gentleman, boy, bloke, dude, lad, father, dad, grandfather, grandpa, husband, widower]

# Grammar
article: [a, an, the, some, any, another, both, a few, a lot of, lots of, a bit of, "{kind|kinds|type|types|sort} of", all of]
be: [am, is, are, s, be, been, being]
was: [was, were]
do: [do, does]
did: [did]
modal: [can, could, should, may, will, would, shall, must, ought to, allowed to, able to]
asks: [what, how, why, which, where, whats, any ideas, any advice, any tips, any suggestions, thoughts]
request: [tell me, explain, describe, define, "{information|info|advice|research|details|question|article} {on|about|regarding}",
  wondering, "{want|need|like} to know", curious, looking for, "{learn|learning|writing|studying|researching} about", list the, compare]
who: [who]
and: [and, plus, as well as, also]
or: [or, nor, /]
comma: [","]
colon: [":", include, includes, including, called, such as, namely]
link: [but, however, although, though, because, so, since, whereas, then, anyway, as, given that, considering that]
if: [if, whether, unless, in case, even if, what if]
while: [the last time, while, whilst, when, whenever, every time, last time, each time, until, before]
except: [except, except for, apart from, other than, besides, aside from, only, just, save for, nothing but]
with: [with, alongside, on top of, along with, together with, in addition to, despite, at the same time as]
for: [for, to treat, to help with, to help, to manage, to control, to relieve, to ease, due to, because of]
during: [during, in, throughout]
to: [to]
from: [from, after]
of: [of, about]
instead: [instead of, rather than, versus, vs, "{alternative|alternatives|substitute|replacement|similar} {to|for}"]
not: [not, "no", never, neither, nor, without, denies, zero, free of, nil, negative for, ruled out, no longer, definitely not]
nothing: [none, nothing, nil, nope, "no", n / a, na, not any, none known, anything]
filler: [actually, really, currently, presently, also, still, now, already, ever, even, definitely, certainly, sorry, oh, um, well,
  ok, okay, hi, hello, hey, please, btw, fyi, by the way, "yes", yeah, known, other, regular, regularly, usually, always, normally,
  recently, just, only, very, quite, at all, at the moment, right now, honestly, basically, thanks, thank you, wait, correction,
  officially, finally, completely, fully, again, too, either, here, that i know of, as far as i know, to my knowledge, whatsoever, else]
quality: [severe, severely, mild, bad, badly, chronic, acute, major, serious, terrible, awful, early, late, advanced, moderate, stage,
  medical, health, underlying, existing, pre existing, preexisting, long term, prescription, over the counter, otc, low dose, high dose,
  extra strength, new, daily, current, usual, significant, drug, food, deathly, highly, extremely, heavily, newly, ongoing, oral, topical,
  all, exclusively, history of, a history of, past, previous, uncontrolled, controlled, well controlled, slight, little]
dose: [mg, mgs, mcg, g, ml, iu, unit, units, tablet, pill, capsule, puff, dose, daily, nightly, weekly, a day, per day, a week, once, twice,
  times, "every {day|night|morning|evening|week}", at night, at bedtime, in the morning, as needed, prn, bid, od, bd, tds, gel, cream, patch,
  spray, inhaler, injection, shot, drop, ointment, syrup, supplement, xr, er, sr, xl, pump, pen]

number: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen,
  eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, half]

# Taking a medicine
take: [take, taking, taken, "on", use, using, drink, drinking, inject, injecting, apply, applying, wear, wearing, smoke, smoking, eat, eating,
  started, starting, began, begun, restarted, resumed, back on, prescribed, "{switched|changed|moved} to", rely on, depend on, given, giving,
  receiving, treated with, managed with, controlled with, popping, chew, try, trying, add,
  "{been|am|keep} {having|downing|swigging|sipping|living on|dosing up on}"]
ongoing: [taking, "on", using, back on, prescribed, started, restarted, "{keep|continue|continuing|still|already} {taking|using|on|with|}", "stay on",
  "been {having|living on}"]
took: [took, used, tried, drank, ate, swallowed, applied, popped, gave, received, injected]
ingest: [take, taking, took, drink, eat, swallow, "on", have, get]
swallow: [take, taking, drink, eat, swallow]
give: [give, giving, gave, given, dose for, administer]
adjust: ["{stop|stopping|quitting|skip|skipping|pause|pausing|discontinue|discontinuing|halve|double|doubling} {taking|using|}",
  "{come|coming|get|getting|go|going|wean|weaning|taper|tapering} off {of|}", "{miss|missed|missing|skipped|forgot|forget|forgotten|paused} {to take|}",
  "{ran|run|running|am|is} out of", "{increase|increased|reduce|reduced|reducing|lower|lowered|upped|doubled|halved|refill|cut down on|cut back on}",
  "{keep|continue|continuing} {taking|using|on|with|}", stay on, "{switch|switching|change|changing} from", "{afford|overdosed on}"]
stopped: ["{stopped|quit|discontinued|finished|ceased|completed|ditched} {taking|using|with|}", "{came|got|went|weaned|tapered|taken|been|am|is|are} off {of|}",
  "took {me|him|her} off {of|}", "{switched|changed|moved} {me|him|her|} {from|off}", gave up, given up, done with, "off"]
begun: [started, starting, began, begun, put, prescribed]
resumed: [back on, restarted, resumed, again, refill, more, twice, before, "{repeat|new|next} {prescription|script|pack|bottle|box}", pick up, pharmacy, still take, still taking]
obliged: [need, needs, "{supposed|meant} to"]
idiom: ["give {blood|birth|up|in}", "a {try|go|miss}"]
switched: ["{switched|changed|moved} to"]
wish: ["{want|wanted|wanting|plan|planning|going|hoping|hope|like|about|supposed|meant|due|tempted|intend|decided} to", "{thinking|thought} {of|about}",
  considering, consider, "{recommend|recommended|suggest|suggested|advised|offered|mentioned}", bought, buy, ordered, need, needs, want, wants, interested in,
  "told {me|him|her|us} to", "{said|says} to", almost, nearly, "{trying|tried|try} to", "{afraid|scared|reluctant} {to|of}", asked for]
forbidden: ["can not {take|have|use|tolerate|do}", "{must|should|can} {not|never} {take|have|use|be given}", "not {allowed|supposed|able} {to take|to have|to use|}",
  "{not|never} to {take|use|have}", "to avoid", "{must|should} avoid", "unable to {take|tolerate}", "{to|} stay away from",
  "{bracelet|band|chart|notes|record} {that|} {says|say} no"]
unused: [left over, leftover, at home, in the cupboard, in the cabinet, in the house, on hand, lying around, around, in my bag, expired]
effect: [help, helps, helped, helping, work, works, worked, working, makes, made, making, gives, giving, gave, causing, upsets, touch, wore off, wearing off, keeps]
together: [together, mix, mixing, combine, combining, interact, interaction, at the same time, both]
level: [level, deficiency, deficient, resistance, resistant, test, result, count, intake, "{is|was|are|were|came back} {too|very|a bit|} {low|high|normal}"]
amount_of: [low, high, low in, "low on", high in, elevated, lack of]

# Having a condition
have: [have, has, having, got, "{suffer|suffers|suffering} {from|with}", "{live|lives|living|dealing|struggle|struggling|battling|born|down} with", developed, caught,
  "{treated|treatment|therapy} for", recovering from, prone to, positive for, get, gets]
had: [had, survived, suffered, "{hospitalized|hospitalised|admitted} {for|with}", underwent]
diagnosed: ["diagnosed {with|as|me with|him with|her with|}", diagnosis of, diagnosis is, dx, prescribed, confirmed]
formerly: ["used to {be|have|take|use|get|be on|}", previously, formerly, outgrew, "{grew|grown} out of", recovered from, got over, cured of, "no longer"]
ended: ["{is|are|has|have|} {now|all|completely|} {gone|resolved|healed|cleared up|cured|went away|gone away}", is over, "{is|} in remission"]
unreal: ["{risk|chance|chances|signs|symptoms|cause|causes|fear} {of|for}", "{prevent|preventing|prevention of|avoid|avoiding|catch|catching|getting|develop|developing}",
  "{test|tested|testing|screened|screening|checked|check|vaccine|vaccinated|shot|jab} {for|against}", "{exposed|exposure} to", "{heard|read|reading} {of|about|that|}",
  "{family history|fh} {of|:|}", "{died|passed away} {of|from}", "{worried|scared|afraid|concerned} {about|of}", protect against, "{contact|been} with someone"]
earlier: [history of, a history of, past, previous]
of_pregnancy: [gestational diabetes, pre eclampsia, preeclampsia, gestational hypertension]
not_had: [vaccine, vaccination, shot, jab, test, screening, risk, awareness, "{run|runs} in", in the family, in my family, prevention, scare, research, ward, nurse, doctor]
gone_by: [died, passed away, late, deceased]
general: [side effect, "{symptoms|signs|causes|treatment|treatments|cure|dosage|price|cost|definition|meaning|prognosis|overview|diet|uses|information|info|facts}",
  interaction, difference, versus, vs, used for, used to treat, essay, homework, project, school report]
safety: [safe, safely, unsafe, ok, okay, fine, alright, dangerous, harmful, harm, hurt, bad, risky, allowed, suitable, avoid, best, good, recommended, affect]

# Doubt and time
hedge: [think, thinks, might, may, maybe, possibly, probably, perhaps, could, suspect, suspected, believe, guess, not sure, unsure, not certain, do not know, dunno,
  can not remember, do not remember, chance, possible, hope, hopefully, worried, afraid, scared, feel like, doubt, thought, assume, wonder, seems]
impossible: [no chance, no way, not possible, impossible, no possibility]
imagined: [wish, dreamt, dreamed, pretend, imagine, suppose, hypothetically, let us say, never said, did not say]
learned: [can not believe, found out, find out, learned, learnt, discovered, realized, realised, did not know, turns out, confirmed, told me, said]
for_good: [anymore, any more, any longer, no longer, after all, for good, in years, for years, in months, for months, in ages, for ages, these days, nowadays]
correction: [actually, correction, my mistake, by mistake, i was wrong, turns out, sorry, i meant, i mean]
long_ago: ["{year|years|month|months|ages|long|a while|time|decades} {ago|back}", "last {year|summer|winter|spring|autumn|fall|month}", in the past,
  "as a {child|kid|baby|teen|teenager}", "in {childhood|college|school}", "was {a child|a kid|a baby|young|younger|little}", back then, last time]
lately: [just, recently, "{day|days|week|weeks} ago", last week, this week, yesterday, today, this morning, last night, tonight]
for_now: [yesterday, today, this morning, last night, tonight, "{day|days|hours} ago", temporarily, for now, this week, for a bit, for a while, for a few days,
  "for {a|the} {day|week|weekend}", "{for|before} {my|the|a|an|} {surgery|operation|procedure|colonoscopy|scan|test|biopsy}", by accident, accidentally, "on and off", "off and on",
  sometimes, briefly, until, yet, often, every day, regularly, always, properly, as prescribed, at night, much]
span: [day, days, week, weeks, hour, hours]
weight_unit: [kg, lb, stone]
age_unit: ["{year|years|month|months|week|weeks|day|days} old", years of age, years young]

# Allergy
allergic: ["{allergic|allergy|allergies|intolerant|intolerance|sensitive|sensitivity|hypersensitive|hypersensitivity|anaphylactic} {to|of}", allergic,
  "{allergic|bad|severe|serious|anaphylactic|a|} {reaction|reactions} {to|from|with|after}", "{react|reacts|reacted} {badly|} to", "anaphylaxis {to|from|with|after}"]
allergy_word: [allergy, allergies, allergic, intolerance, intolerant, sensitivity, anaphylaxis]
reaction: [hives, rash, welts, urticaria, anaphylaxis, anaphylactic, anaphylactic shock, angioedema, allergic reaction, bad reaction, a reaction, "went into {shock|anaphylactic shock}", "{needed|used} {an|my} epipen", "{red|itchy} {spots|bumps|blotches}", blotchy, "{covered|came up} in {spots|lumps|bumps}", "{throat|chest} {went|got|gets|goes} tight", "turned blue", "{break|breaks|broke|breaking|broken} out",
  "{came|come|comes} out in", itch, itchy, itching, wheeze, wheezing, wheezy, "{can|could} not breathe", "{trouble|difficulty} breathing", stop breathing, stopped breathing,
  "{swell|swells|swelled|blow|blew|puff|puffed} up", stevens johnson, sjs, toxic epidermal necrolysis, dress syndrome,
  "skin {peel|peeled|peeling|come|came|coming|fall|fell|falling|slough|sloughed|sloughing} off", "skin {blister|blistered|blistering}",
  "{nearly|almost} {killed|died}", blisters,
  "{throat|face|lip|lips|tongue|mouth|eyes|airway} {is|are|was|were|got|gets|to|started|starts|started to|starts to|} {swell|swells|swelled|swelling|swollen|close|closes|closed|closing|puffy|puffed|tighten|tightens}",
  "{swollen|puffy} {throat|face|lip|lips|tongue|eyes}", "{swells|swelled|closes|closed} {up|} my {throat|face|lips|tongue|airway}", "swelling {of|in} {my|the|his|her} {throat|face|lips|tongue}",
  "{nasty|terrible|awful|horrible|severe|serious|major} reaction", "{bring|brings|brought} {me|him|her} out in", covered in hives, "nearly finished me off", "{face|lips|tongue} like a balloon", ballooned]
causes: ["{nearly|almost} killed", give, gives, gave, giving, given, make, makes, made, making, cause, causes, caused, causing, brings, brought, triggers, triggered, "{set|sets} off", flares, messes, messed, put, landed, sends, sent, left,
  "{bring|brings|brought} {me|him|her} out in", "nearly finished me off"]
disagrees: ["{does|did} not agree with", "{disagrees|disagreed} with", "and i do not get {along|on}"]
grave: [anaphylaxis, anaphylactic, anaphylactic shock, allergic reaction, "{bring|brings|brought} {me|him|her} out in", "nearly finished me off"]
# Whatever a medicine did to the airway is taken for an allergy, unless it is an everyday side effect.
provoked: [asthma, asthma attack, lip, lips, tongue, throat, airway, windpipe]
everyday_effect: [dry, chapped, cracked, crack, peel, sore, pain, hurt, burn, numb, black, white, furry, hoarse,
  scratchy, tickle, ticklish, better, taste, hurting, relief, clear]
blame: [from, after, since, due to, because of, when, whenever, while, every time, each time, last time, the last time]
vague: [things, stuff, something, seasonal, lot, many, several, few, certain, ones, everything]
onset: [got, get, gets, developed, had, ended up, went into, go into, now, then, started, came up, appeared, afterwards, since]
relief: [better, went away, gone, cleared, helped, helps, eased, stopped, relieves, calms, improved, did not help, still]

# Whole topics, as in "no conditions, medicines or allergies"
any_condition: [condition, illness, disease, "{health|medical} {problem|issue|history|concern}", comorbidities, diagnoses, pmh, past medical history]
any_medicine: [medicine, medication, meds, med, drug, tablet, pill, prescription, supplement, rx]
any_allergy: [allergy, allergies]
healthy: [healthy, fit and well, in good health, in great health, in perfect health]
disorder: [syndrome, disease, disorder, deficiency]

# Pregnancy and breastfeeding
pregnant: [pregnant, "expecting {a|my|our|her} {first|second|third|fourth|1 st|2 nd|3 rd|little|baby|} {baby|child|boy|girl|son|daughter|one}", "expecting {another baby|another|number two|twins|triplets|again|in|my first|our first|my second|our second}",
  "{am|is|are} {with child|having a baby|having twins|in the family way|up the duff|knocked up}", "carrying {twins|triplets|a baby|my first|a child|our baby|my baby}",
  "{baby|little one|twins} {on the way|coming|is coming|arriving}", bun in the oven, "{mom|mum|mother|mama} to be", "going to be a {mom|mum|mother}", "baby {number two|number three|number 2|number 3|} {arrives|is arriving|is coming|is due}", "{week|weeks|days} overdue with", "overdue {by a week|} with my", "{expectant|expecting} {mother|mom|mum}", the one carrying, "{weeks|months} {along|gone|gestation}",
  "{first|second|third|last|final|1 st|2 nd|3 rd} trimester", morning sickness, unborn baby, unborn child, "{baby|babies|twins} {is|are|s|} due", "{my|her} {due date|baby bump|midwife}", due date is,
  "positive pregnancy test", "pregnancy test {was|is|came back|came out|came up} positive", "tested positive for pregnancy", "due to give birth", "weeks of gestation",
  "{baby|babies} {is|are|keeps|has been} kicking", "{anatomy|dating|20 week|12 week} scan", "{going|about|due} to have {a|my|our|the} {baby|twins|first baby|second baby}", "{month|months|week|weeks|stage|stages|half} of pregnancy", "{two|2} {pink|blue|} lines on {the|a|my} test",
  "{am|is} {carrying|pregnant} {number two|again}", "{am|is} growing a {tiny|little|} {baby|human|person|one}", "eating for two", "{am|is} {with|carrying} {a boy|a girl}", "{am|is} having a {boy|girl|little boy|little girl}",
  "{am|is} {nearly|almost|at|} full term", "{am|is} gravid", "{home|urine} test {was|is|came back|came out} positive for pregnancy", "{stick|pee stick} {turned|went} {blue|pink}", "{my|her} {fetus|foetus|placenta}",
  "{my|her} {prenatal|antenatal} {appointment|visit|checkup|check|class|scan}", braxton hicks, "{induced|induction|c section} {next week|tomorrow|is booked|is scheduled}", "until {the|my} baby {comes|arrives|is born}",
  "before {the|my} baby {comes|arrives|is born}", "{ultrasound|scan} showed {a heartbeat|twins|the baby}", "hcg {is|was} positive", sonographer, "baby {measures|is measuring|is breech|is head down}", "{from|before|to|until} giving birth", hyperemesis, in labor, in labour, "my {waters|water} broke", surrogate,
  "carrying {my|our|a} {second|third|fourth|next|little|baby} {child|baby|boy|girl|one|}"]
expecting: [expecting]
# With a number of weeks, one of these shows a pregnancy.
antenatal: ["first time {mum|mom|mother}", ftm, bump, ultrasound, midwife, ob, obgyn, obstetrician, kicks, kicking, contractions, twins, maternity, "with my {first|second|third|fourth}", prenatal, antenatal]
pregnancy: [pregnancy]
trying: ["{trying|try|tried|planning|plan|hoping|want|wanting|like} to {conceive|get pregnant|become pregnant|fall pregnant|have a baby|start a family}", "trying for {a baby|a child|another|another baby|a pregnancy|baby}",
  "planning {a|for a|for|} {pregnancy|baby}", "{want|wanting} {a|another} baby", "{taking|on} {prenatals|prenatal vitamins}", "{trying|hoping} for a {positive|boy|girl}", "period {is|s} {1|2|3|two|three|5|10} {week|weeks|days} late", two week wait, iui, ivf, embryo transfer, fertility treatment, "period is {very|a week|a few days|} late", "missed {my|a|her|two|2} period", late period]
not_a_state: ["{get|getting|become|becoming|fall|falling} pregnant", "pregnancy {test|prevention}", "{prevent|avoid|preventing|avoiding} pregnancy", "{look|looks|feel} pregnant",
  "{last|previous|prior|earlier|past|future|ectopic} pregnancy", "{after|before|since} {my|her|the|} pregnancy", "{never|not ever} been pregnant",
  "nursing {home|student|school|degree|assistant|staff|job|care|career|shift}", "nursing a {cold|hangover|headache|sore|bad|injury|sprained|broken}", "{study|studying|in|teach} nursing",
  "pumping {iron|blood|gas}", "heart {is|is not|not|} pumping", "{trans|transgender} {man|male|guy|woman|female}", "baby {aspirin|oil|wipes|powder|teeth|blues}", "{in general|on average}"]
negative_test: ["{pregnancy|} test {was|is|came back|came out|came up} negative", negative pregnancy test]
birth: ["{had|delivered|lost} {the|my|our|her} {baby|twins|pregnancy}", "{gave|given} birth", "pregnancy {ended|is over}"]
born: ["{was|were|has been} born", arrived, is here]
earlier_birth: [twice, previously, once, before]
a_birth: [miscarried, postpartum, post partum, postnatal, "had {a|an} {baby|miscarriage|abortion|termination|c section|caesarean|cesarean|stillbirth}", delivered]
no_womb: ["{had|after} {a|my} hysterectomy", postmenopausal, post menopausal, "{past|through} {the|} menopause"]
feeding: [breastfeeding, breastfeed, breastfeeds, breastfed, nursing, lactating, lactation, chestfeeding, "{pumping|expressing|pump|express} {milk|breast milk|breastmilk}",
  "{am|exclusively|still} pumping", "{my|her} {breast milk|breastmilk|milk supply}", "{has|gets|drinks|on} my milk", "nurse {my|our|the|him|her}", still nurse, still nurses, pump and feed, "{pump|pumping|express|expressing} {for|at work}", "{on|still on|gets|getting|drinks|has|having|fed} {my|only|} {breast milk|breastmilk}", "{feed|feeding} {him|her|them|the baby|my baby} {my milk|from the breast|myself}",
  "{feeds|feeding} {from|off} me", "{cluster|tandem} feeding", latching, "{have|has|had|got} mastitis", "{milk supply|milk} {has|is} {dropped|low}", "{donate|donating} milk", "feeding {my baby|him|her} myself", "{combi|combination|mixed} feeding", "{on|at|from} the {breast|boob}",
  "{into|through|in} {the|} {breast milk|breastmilk}"]
weaned: ["{have|has|is|fully|now|} weaned", "{only|exclusively} {formula|bottle} {feed|feeding|fed}"]

# Signs that a person is the one who is unwell
complaint: [achy, aches, feverish, queasy, pain, ache, aching, hurt, hurting, sore, fever, temperature, cough, coughing, cold, headache, backache, toothache, earache, stomachache, cramp, sick, ill, unwell, poorly,
  vomiting, vomited, throwing up, threw up, nausea, nauseous, diarrhea, diarrhoea, constipated, constipation, rash, itchy, itching, dizzy, tired, bleeding, swollen, swelling, runny, blocked, stuffy,
  congested, congestion, teething, sprained, twisted, burned, burnt, cut, fell, bruise, heartburn, indigestion, can not sleep, not sleeping, trouble sleeping, insomnia, wheezing, sneezing, infection, flu,
  swallowed, confused, crying, colic, acne, migraine, killing me, bitten, stung, hives, anxious, depressed, not eating, chickenpox, hangover]
