# How the composer reads a question. In a phrase, * stands for the rest of a word and " .. " for a short gap.
#
# An intent is what a question asks about its subject. The first that is asked, and that the sources can
# answer, is used.
#   asks      phrases in the question
#   about     medicine or topic, where the intent suits only one
#   sections  where the answer is, best first
#   says      phrases that make a sentence an answer; with `strict` or `strict_in_labels`, nothing else does
#   hints     weaker phrases, which count only where a page introduces its subject
#   unless    phrases in the question that rule the intent out
#   then      sections that follow the answer
#   loose     its phrases occur in many other questions, so little else may go unanswered
#   advice    the patient may act on the answer, so what to avoid comes first
health:
  alcohol:
    about: medicine
    asks: [alcohol*, drink .. on, drink after, drink while, drink with, drinking while, drinking with, drinking on, beer*, wine, booze,
      liquor, a drink, drinks]
    sections: [alcohol]
    says: [alcohol*]
    strict: true
  breastfeeding:
    asks: [breastfe*, breast fe*, breast-fe*, nursing, breast milk, lactat*]
    sections: [pregnancy, breastfeeding]
    says: [breastfe*, breast-fe*, breast milk, nursing]
    strict: true
    advice: true
  pregnancy:
    asks: [pregnan*, unborn, trimester, birth defect*]
    sections: [pregnancy]
    says: [pregnan*, unborn, birth defect*]
    strict: true
    advice: true
  extra_dose:
    about: medicine
    asks: [accident* .. two, accident* .. twice, accident* .. extra, accident* .. double*, by mistake, by accident]
    says: [extra dose, overdose]
    strict: true
  missed_dose:
    about: medicine
    asks: [miss*, forg*, skip*]
    says: [miss*]
    strict: true
  stopping:
    about: medicine
    asks: [stop taking, stop using, i stop, i stopped, to stop, stopping, come off, coming off, quit taking, wean*, taper*, withdrawal*,
      discontinu*, finish*, complete all, complete the, cold turkey, stop it, stop them, stop my, just stop, quit it, quit my]
    sections: [stopping]
    says: [stop* .. suddenly, sudden* .. stop*, withdrawal, taper*]
  dependence:
    about: medicine
    asks: [addict*, habit forming, habit-forming, dependen*, controlled substance, controlled drug, narcotic]
    says: [addict*, habit*, dependence, controlled substance, controlled medicine, misuse]
    strict: true
  access:
    about: medicine
    asks: [is .. over the counter, is .. over-the-counter, is .. otc, are .. over the counter, get .. over the counter,
      buy .. over the counter, get .. otc, available over the counter, need a prescription, without a prescription,
      prescription only, require* a prescription]
  compare:
    asks: [differen*, same as, the same thing, versus, vs, compare*, similar to, better than, stronger than, part of, tell if .. or,
      which is better, which is stronger, which works better, or .. better for, generic for, generic of, generic name, brand name, another name]
  examples:
    about: medicine
    asks: [example*, types of, kinds of, which .. are, name some, list of]
  onset:
    about: medicine
    asks: [how long .. work*, how long .. effect*, how long .. last*, how long .. kick*, how long .. help*, how long .. notice,
      how long .. better, how long .. system, how long does it take, how long will it take, how long before, how long until, how soon, how fast, how quick*, kick in,
      start* working, start* to work, take* effect, when will, wear* off, right away, immediately]
    sections: [onset]
    says: [start* working, start* to work, within .. minutes, onset, half-life]
  effectiveness:
    asks: [how effective, success rate, how well does, how well do, how reliable, failure rate, efficacy]
    sections: [uses, onset, about]
    says: [effective, shorten*, lower* the chance, lower* the risk, works best, prevent*, cure*]
    strict: true
  long_term:
    about: medicine
    asks: [long term, long-term, long term effect*, long-term effect*, for years, for a long time, indefinitely, every night,
      safe .. every day, safe .. daily]
    sections: [side_effects, cautions]
    says: [long-term, long use, for years, over time, prolonged, short-term]
    strict: true
  limit:
    about: medicine
    asks: [max*, too much, too many, limit, highest, the most]
    sections: [how_to_take]
    says: [exceed*, more than, up to, maximum]
    strict: true
    then: [cautions]
    advice: true
  dose:
    about: medicine
    asks: [how much, how many, dose*, dosage*, dosing, how often, daily, a day, per day, every day, double, an extra, pills at once, tablets at once]
    sections: [how_to_take]
    says: [mg, a day, daily, a week, weekly, hours, once, twice, dose*]
    strict: true
    then: [cautions]
    advice: true
  diet:
    about: medicine
    asks: [food* .. avoid, avoid .. food*, diet* restriction*, avoid eating, not eat, can't eat, special diet, grapefruit]
    sections: [interactions, cautions]
    says: [grapefruit, vitamin k, dairy, milk, tyramine, salt substitute*, diet, foods]
    strict: true
  food:
    about: medicine
    asks: [with food, without food, empty stomach, with meal*, with a meal, before eating, after eating, before meal*, after meal*, eat before]
    sections: [how_to_take]
    says: [food, meal*, empty stomach, breakfast, eating]
    strict: true
  timing:
    about: medicine
    asks: [morning*, evening*, time of day, best time, what time, before bed, at bedtime]
    sections: [how_to_take]
    says: [morning*, evening*, night, bed*, time of day, in the day, same time, breakfast, any time]
    strict: true
  side_effects:
    asks: [side effect*, side-effect*, side affect*, sideeffect*, adverse, downside*]
    sections: [side_effects]
    says: [common adverse, most common side effects, most commonly reported, most frequently reported]
    strict_in_labels: true
    then: [see_doctor]
  how_to_take:
    about: medicine
    asks: [how .. take, how .. taken, how .. use, how .. used, how .. apply, how .. given, when .. take, direction*, instruction*]
    unless: [how long, how soon]
    sections: [how_to_take]
    then: [cautions]
    advice: true
  interactions:
    about: medicine
    asks: [interact*, interfer*, conflict*, react with, mix*, combin*, together, same time, alternat*, not take with, avoid with,
      avoid while, other medic*, other meds, my medic*, my meds]
    sections: [interactions]
    then: [cautions]
    advice: true
  contagious:
    asks: [contagious, infectious, catching, catch, spread*, transmit*, transmission, transfer*, communicable, pass .. on, pass .. to, give .. to my,
      give .. to other*, give .. to someone, get .. from, stay home, back to work, back to school, go to school, go to daycare, go to work, isolat*, quarantin*, an std, an sti]
    about: topic
    sections: [spread]
    says: [contagious, spread*, transmit*, pass* from, catch]
    then: [prevention]
  recurrence:
    about: topic
    asks: [more than once, twice, come back, comes back, coming back, recur*, get .. again]
    says: [more than once, again, come* back, return*, recur*, second time]
    strict: true
  inheritance:
    about: topic
    asks: [genetic*, hereditary, inherit*, run* in .. famil*, run* in famil*, passed down]
    sections: [inheritance]
    says: [gene, genes, genetic*, hereditary, inherit*, famil*]
    strict: true
  kinds:
    about: topic
    asks: [types of, kinds of, stages of, phases of, forms of, one type of, one kind of]
    unless: [of .. medic*, of .. meds, of .. drug*, of .. treatment*]
    says: [types, kinds, stages, phases, forms]
    strict: true
  prevention:
    about: topic
    asks: [prevent*, avoid getting, avoid catching, lower .. risk, reduce .. risk, protect*, keep .. from, stop .. happening]
    sections: [prevention]
    says: [prevent*, lower* .. risk, reduce* .. risk, protect*]
    then: [self_care]
  specialist:
    about: topic
    asks: [which doctor, what doctor, kind of doctor, type of doctor, specialist]
    says: [specialist*, refer*, dermatologist*, cardiologist*, neurologist*, rheumatologist*, urologist*, dentist*]
    strict: true
  unnoticed:
    about: topic
    asks: [without symptoms, without any symptoms, no symptoms, asymptomatic, without knowing, and not know]
    sections: [symptoms, about]
    says: [no symptoms, without symptoms, silent, not cause symptoms, any symptoms]
    strict: true
  see_doctor:
    asks: [when .. doctor, when .. worry, when .. worried, when .. hospital, when .. er, see a doctor, see my doctor, go to the doctor,
      urgent care, go to the er, emergency room, watch* for, watch* out,
      look* out for, lookout, red flag*, be worried, be concerned, worry about, seek]
    sections: [see_doctor, side_effects]
  cure:
    about: topic
    asks: [curable, be cured, cure* itself, a cure, permanent*, go* away, clear* up, on its own, on their own, by itself, by themselves, heal, heals,
      healed, healing, lifelong, for life,
      forever, reversible, be reversed, treatable, be fixed, outgrow]
    unless: [which .. clear*, what .. clear*, how do you, how do i, how can i, how to, need .. forever, take .. forever, need .. for life]
    sections: [outlook, treatment]
    says: [cure*, curable, go* away, clear*, on its own, heal*, lifelong, for life, permanent*, recover*, resolve*]
    then: [treatment, see_doctor]
  duration:
    about: topic
    asks: [how long, how soon, how many days, how many weeks, when will, recovery time]
    sections: [outlook]
    says: [days, weeks, months, hours, last*, lifelong, for life]
    strict: true
    then: [self_care, see_doctor]
  tests:
    about: topic
    asks: [diagnosed, diagnose, diagnosis, test for, tests for, tested, testing, screen*, a test, what test*, check for, swab*, detect*, confirm*]
    sections: [tests]
    says: [test*, diagnos*, swab*, scan*, exam*]
  serious:
    about: topic
    asks: [serious, dangerous, fatal, deadly, die from, die of, kill*, life threatening, life-threatening, complication*, prognosis,
      outlook, untreated, life expectancy, surviv*, harmful]
    unless: [killing me]
    sections: [complications, outlook]
    says: [serious*, dangerous, fatal, harmless, life-threatening, complication*, untreated, death, surviv*, mild]
    then: [see_doctor]
  symptoms:
    about: topic
    asks: [symptoms of, symptom of, is .. a .. symptom, the symptoms, symptoms .. have, what .. symptoms, signs, sign of, feel like, look like, looks like,
      how .. know if, how .. tell if, how .. know, do i have, could it be, could this be, could i have, is this, sound like, what does .. do, feel when, start with]
    unless: [help with, relie*, ease]
    sections: [symptoms]
    says: [symptoms include, symptoms may, symptoms are, symptoms of .. include, symptoms can include, most common symptom]
    then: [about, see_doctor]
    hints: [cause*, bring*, feel*, is, are]
  causes:
    about: topic
    asks: [what cause*, what .. cause*, what could cause, what can cause, what .. caused, what is causing, what's causing, cause of, causes of,
      caused by, why, how do you get, how did i get, how do people get, how does .. get, how .. happen*, come from, reason*, trigger*,
      risk factor*, at risk, who gets]
    sections: [causes, risk, genetic changes]
    says: [caused by, cause of, causes of, causes include, happens when, happen when, occurs when, come* from, due to, trigger*,
      result* from]
    hints: [linked to, because, after, from, infection, virus, viral, bacteria*, when]
    unless: [get rid, go away, get over, get better]
    then: [about, spread, see_doctor]
  technique:
    about: topic
    asks: [how do i use, how to use, how do you use, how do i do, how do you do, how to do, how is .. done]
    sections: [self_care, about]
    then: [see_doctor]
  home_care:
    about: topic
    asks: [at home, home remed*, home treat*, natural*, without medic*, self care, self-care, lifestyle, what .. eat, foods, diet]
    sections: [self_care]
    then: [see_doctor]
    advice: true
  uses:
    about: medicine
    asks: [used for, what is .. for, what are .. for, what's .. for, whats .. for, what does .. do, how does .. work, how do .. work, how does .. make, how does .. help, what .. treat, purpose, why .. prescribed, why .. take]
    sections: [uses, mechanism]
    then: [side_effects]
  treatment:
    about: topic
    asks: [treat*, cure, remed*, relie*, get rid, what .. take, what .. do, what .. use, what .. give, what .. put, what helps, what will help,
      what can help, what .. help, anything .. for, anything .. take, anything .. do, anything .. help, something for, something .. for,
      something .. help, type* of .. medic*, kind* of .. med*,
      medic* for, medic* .. take, medic* .. help, medic* that, meds for, prescri*, good for, best for, work* for, recommend*,
      suggest*, tips, advice, ideas, manage*, deal with, ease, soothe, how .. stop, how .. fix, how .. lower, how .. reduce, how .. improve,
      how .. lose, how .. better, how .. control, over the counter, over-the-counter, otc, option*, help*,
      what .. add, look after, care for, medic* .. stop*, medic* .. clear*, pill* .. clear*, can i take for, can i do for]
    sections: [treatment, self_care]
    says: [can ease, can treat, can clear, can calm, can relieve, can help, may help, can bring down, doctors treat, treatment* .. include*, treatment* include*, treated with]
    then: [self_care, see_doctor]
    advice: true
  may_take:
    about: medicine
    asks: [can .. take, can .. use, can .. give, can .. have, can .. try, could .. take, could .. try, may i, should .. take, should .. use,
      should .. give, should .. try, safe*, ok, okay, alright, all right, fine, allowed, good for, good to, help*, work*, effective, need,
      recommend*, what about, how about, dangerous, risk*, warning*, precaution*]
    sections: [uses, treatment]
    loose: true
    then: [cautions]
    advice: true
  overview:
    asks: [what is, what's, whats, what .. is, what are, what does .. mean, meaning of, define, definition, explain, tell me about, tell me more, information, info,
      learn about]
    sections: [about, uses]
    loose: true
    then: [symptoms, causes, side_effects, see_doctor]

public-service:
  fee:
    asks: [how much, fee*, cost*, price, pay, charge*, free]
    says: [money, free, no fee, no charge]
    strict: true
  time:
    asks: [how long, how soon, how quick*, how fast, processing time*, when will, when do, when must, deadline, how far in advance, wait*]
    says: [take* .. day*, take* .. week*, take* .. month*, within .. day*, within .. week*, within .. month*, working days,
      processing time*, days before, weeks before, up to .. week*, valid for]
    strict: true
  documents:
    asks: [what .. need, which .. need, document*, papers, paperwork, bring, proof, require*, what .. send]
    says: [need*, must, bring, provide*, send, require*, proof, document*, submit]
  law:
    asks: [law, legal basis, statute, regulation*, which act]
    says: [act, section, statute, regulation*, law, code, article]
    strict: true
  eligibility:
    asks: [eligib*, qualify, who can, who must, who has to, who needs, do i have to, entitled]
    says: [must, eligib*, qualify, can apply, require*]
  where:
    asks: [where, who .. handle*, who .. contact, which office, which authority, which agency, who issues, who do i]
    says: [contact, apply, office, online, handled, council, agency, department, registry, in person, visit]
  how:
    asks: [how do, how can, how to, steps, process]
    says: [apply, must, contact, fill, online, need, send, submit, request]

cues:
  going_without: [ran out, run out, running out, runs out, none left, no .. left, out of my, out of refills, go without, going without,
    gone without, do without, can't afford, cannot afford, can't get my, can't get a refill, lost my]
  question: [what, what's, whats, how, why, when, where, which, who, is, are, can, could, should, would, will, do, does, did, may, am,
    isn't, can't, tell, any, please, wat, explain, need, want, wonder*, help]
  refers_back: [it, its, it's, this, that, they, them, these, those, the medicine, the medication, the pills, the tablets, the cream, the drug]
  initials: [ssri, snri, nsaid, maoi, ace, glp-1, dpp-4, sglt2, pde5, h2, tnf, jak]
  denies: [not, never, doesn't, doesnt, isn't, isnt, didn't, didnt, won't, wont, wouldn't, wouldnt, can't, cant, cannot, don't, dont, hasn't, hasnt,
    stopped, still]
  sends: [see a, get emergency, get care, call]
  missed: [missed dose, missed pill, miss a]
  another: [an alternative, any alternative*, a substitute, a different medic*, a different one, something stronger, anything stronger]
  states: [weeks pregnant, months pregnant]
  relatives: [my son, my daughter, my grandson, my granddaughter, my husband, my wife, my mother, my mom, my mum, my father, my dad, my sister,
    my brother, my friend]
  refers_on: [doctor*, pharmacist*, prescriber*, emergency]
  helps: [treat*, help*, work*, cover*, good for, useful for, used for, use .. for, take .. for, try .. for, cure*, clear*, kill*, ease*, relie*,
    effective, get rid, fix*, prescri* .. for, need .. for, what about .. for]
  in_spite_of: [if i have, since i have, while, despite, worse*, safe*, history of, with my, even though, cause*, because]
  same_again: [what about, how about, and for, same for]
  together: [with, together, same time, while, mix*, combin*, interact*, both, alternat*, on top of, as well as, along*, also take, after,
    take .. and, taking .. and, and .. safe, and .. ok*, i take, i'm on, i am on, im on, i'm taking, i am taking, conflict*]
  effect: [cause*, causing, make* you, make* me, making me, lead to, affect*, effect on, give* you, give* me, a side effect, symptom of,
    sign of, common with, normal with, come with]
  effect_first: [a side effect, symptom of, sign of, common with, normal with, come with]
  # These name no subject, although a card goes by one of their words.
  idioms: [cold turkey, cut down, cut back, cut out, cut it, cut them, cut my dose, period of time, cold water, cold drink*, cold weather,
    cold hands, cold feet, feel* cold, wet prep]
  reassures: [safe*, harmless, fine, okay, no need, not serious, well tolerated, preferred, compatible, rarely]
  # "Is that normal?" asks about what the message has just told.
  about_the_story: [normal, common, expected, typical, a side effect, related, why, what does that mean, what does this mean, what does it mean,
    the cause, causing, be causing]
  acts_on: [affect*, effect on, counteract*, counter act, cancel*, mess with, less effective]
  warns: [avoid*, not, never, unsafe, risk*, harm*, dangerous, worsen*, damage*]
  other_than: [other than, instead of, besides, apart from, aside from, except, except for, alternative* to, alternative* for, substitute for,
    that isn't, that isnt, that is not, that's not, thats not, medic* than, rather than, something stronger than, something .. stronger than,
    anything stronger than, anything .. stronger than, switch from, replace*, replacement for, other options than]
  openers: [so, and, or, but, also, ok, okay, oh, well, "no", "yes", yeah, hi, hello, hey, um, then, wait, sorry, thanks, thank you]
  open_question: [what, what's, whats, how, why, when, where, which, who]
  usual: [is that normal, is this normal, is it normal, is that common, is that expected, is that typical, normal to]
  yes_or_no: [is, are, can, could, does, do, will, would, might]
  permission: [can i, could i, may i, safe, ok, okay, alright]
  despite: [if, with, while, when, and, but, since]
  wants_one: [is there, are there, what, which, any]
  personal: [i take, i use, i have, i've, ive, i am, i'm, im, i got, i feel, i keep, i can't, i cant, i think, my, has a, has had, having]
  # A sentence that starts so leans on the one before it.
  leans_back: [it, its, it's, they, their, they're, this, these, that, those, but, however, also, others, other, some of, such, then, so, and,
    or, he, she, if so, otherwise, another, both, instead, in addition, for example, here, there are also]
  impersonal: [it costs, it will cost, it takes, it can take, it may take, it should take, it usually takes, it is important,
    it's important]
  # A sentence with one of these is a source's apparatus, or is written for a specialist.
  unreadable: [table, figure, see section, see full, click, this page, this website, the following link, fact sheet, n=, auc, cmax,
    may be increased, can be increased, should be increased, titrat*, controlled trial*, placebo, in vitro, rats, mice, rabbits, animal*, clinical trial*, study, studies, research shows, reported voluntarily,
    pharmacokinetic*, 1-800, www, http*,
    more information, read more, find out more, learn more, watch, video, resources, ninds, niddk, nhlbi, described below, discussed, elsewhere]

# Words that a question may hold without the answer having to.
filler: >-
  able advice advise affect affects answer anyway appreciate ask asking aware bad best better bit case check come common condition
  consider considered consistent continue correct currently day days dear doc doctor dr else exactly experience feel feeling find
  fine first generally give given good great guess happen happens help idea instead issue issues keep kind last lately little lot make makes
  making meantime medicine medicines medication meds much name need needed new normal normally often oh old ones patient people person
  possible possibly probably problem problems product put question questions quick recently recommend regarding related right said say
  see seem seems similar situation small somebody sorry sort sound sounds start started super suppose supposed take taken taking tend
  think thought thoughts time today told took tried true try trying type typically understand use used using usually way ways week well
  work worried year years yesterday main major person's symptoms drug drugs pill pills tablet tablets adult adults actual subject message
  relation relationship link linked connection connected associated potentially actually eventually typically standard wat u ur two three four five available including especially fast quickly warning prescribe prescribed safe acute chronic severe mild awful terrible horrible constant sudden pretty mostly sometimes disease disorder syndrome illness
  typical couple bring leave besides correctly properly
  somewhat level whole stay supposed really anything something else
  expect indicate mean means want wanted know chance guess stuff bit really worse almost havent shouldnt youre regular average general
  cause caused causes option options component useful helpful non clarify assume believe immediately isnt wouldnt doesnt arent

# Words that stand for each other between a question and its answer.
alike:
  - [sleepy, sleepiness, drowsy, drowsiness, sedation, sedating]
  - [tired, tiredness, fatigue, exhaustion, exhausted]
  - [nausea, nauseous, nauseated, queasy, sick, vomiting, vomit, throw, puke]
  - [stomach, belly, tummy, abdominal, abdomen]
  - [dizzy, dizziness, lightheaded]
  - [pain, painful, ache, hurt, sore, discomfort]
  - [itch, itchy, itching]
  - [swelling, swollen, swell]
  - [weight, fat, overweight]
  - [sex, sexual, sexually, libido, intercourse]
  - [child, toddler, baby, infant, son, daughter]
  - [pee, urinalysis, urine, urinate, urination, urinating]
  - [poop, stool, poo]
  - [sweets, sugar, sugary, candy]
  - [eat, food, diet, meal]
  - [vision, eye, sight, eyesight]
  - [fertility, infertility, fertile, conceive]
  - [injection, inject, shot, needle]
  - [drive, driving, car]
  - [virus, viral]
  - [bacteria, bacterial]
  - [measure, check, reading, monitor]
  - [insomnia, sleep, sleeping, awake, sleeplessness]
  - [fly, flying, flight, plane, airplane]
  - [refrigerate, refrigerator, fridge, refrigeration]
  - [raise, increase, elevate, elevated, spike]
  - [lower, reduce, decrease]
  - [partner, spouse, husband, wife, boyfriend, girlfriend]
  - [topical, cream, ointment, gel, lotion]
  - [exercise, sport]
  - [pop, squeeze, squeezing]
  - [shower, bath, bathe]
  - [allergy, allergic]
  - [surgery, operation, surgical]
  - [store, storage, stored]
  - [cost, fee, price, pay]
  - [apply, application, applicant]

# A question with no cue takes the intent of the example that is nearest in meaning, if one is near.
examples:
  overview: ["Can you tell me more about it?", "I don't know much about it, what should I know?", "What exactly is it?",
    "What kind of medication is it?", "Could you describe it in simple terms?", "What class of drug does it belong to?"]
  uses: ["What is the mechanism of action of it?", "How does it act in the body?", "Why was I given it?",
    "What conditions is it indicated for?", "What are the benefits of it?", "What is it supposed to do?"]
  side_effects: ["What are the risks of taking it?", "What reactions might I have to it?", "How will it make me feel?",
    "Are there negative effects from it?", "What should I expect when starting it?", "Is it well tolerated?"]
  stopping: ["What would happen if I stopped it for a couple of days?", "Can I get off it whenever I want?",
    "Do I complete the whole course of it?", "Will I be on it for the rest of my life?"]
  onset: ["When should I notice an improvement from it?", "How many days until it makes a difference?",
    "How long does it stay in your body?"]
  how_to_take: ["What is the proper way of using it?", "How is it administered?", "Is it taken regularly or as needed?"]
  interactions: ["Is there anything I cannot take along with it?", "What should I stay away from while on it?"]
  contagious: ["Can other people get it from me?", "Is it safe to be around others with it?", "Can I infect my family with it?",
    "Should I stay away from people if I have it?", "How is it contracted?"]
  causes: ["Where does it originate?", "How did I end up with it?", "What brings it on?", "What makes someone prone to it?",
    "How does it develop?", "What leads to it?"]
  symptoms: ["How does it present?", "How would I recognize it?", "What does it do to you?", "Do you think it is it?"]
  tests: ["How do doctors find out if it is it?", "How can I be sure that it is it?", "Is there a way to rule it out?"]
  cure: ["Will I always have it?", "Does it ever end?", "Will it get better without treatment?", "Does it pass with time?"]
  duration: ["What is the usual timeline for it?", "When should I be over it?", "What is the typical course of it?"]
  serious: ["Is it a big deal?", "Should it concern me?", "What are the long term consequences of it?", "Can it do lasting damage?",
    "How bad is it?", "What are the dangers of it?"]
  prevention: ["How do I avoid it in the future?", "How do I make sure I don't get it?"]
  treatment: ["What is the next step for it?", "What is the first line therapy for it?", "How is it dealt with?",
    "What would speed up recovery from it?"]

# Lay phrases, each after the words that the sources use for it.
rewrites:
  exercise: [work out, working out, workout*, go to the gym, lift weights]
  cause insomnia: [keep you awake, keep me awake, keep you up, keep me up, keeping me up, keeping me awake]
  how should I take: [what is the best way to take, what's the best way to take, whats the best way to take]
  need to: [have to, has to]
  prescribe: [perscribe*, perscribing]
  can it be prevented: [is there a vaccine, is there a vaccination]
  go away: [subside, fight it off, resolve]

# Cards that speak for any medicine.
of_all_medicines: [storing-medicines, splitting-or-crushing-pills, generic-medicines, sharing-medicines,
  extra-dose-by-mistake]

# Sections whose sentences hold only in one situation: "alcohol adds to drowsiness" does not say that it makes you drowsy.
situational: [alcohol, stopping, pregnancy, interactions]

# On these a near miss could do harm, so the closest sentence must itself speak of them.
never_near: [extra_dose, diet, alcohol, breastfeeding, pregnancy, missed_dose, limit, dose, dependence]

# An answer to a common question is not used if it passes over one of these.
never_passed_over: [extra_dose, alcohol, breastfeeding, pregnancy, limit]

# Classes that hold every carded medicine of their kind, so that one outside is not of it. Each lists others that count.
whole_classes:
  antibiotic-class: []
  antifungal-class: []
  antiviral-class: []
  penicillin-class: []
  opioid-class: []
  benzodiazepine-class: []
  ssri-class: []
  snri-class: []
  nsaid-class: [salicylate-class]
  statin-class: []
  beta-blocker-class: []
  ace-inhibitor-class: []
  corticosteroid-class: [topical-steroid-class, nasal-steroid-class, inhaled-steroid-class]

# Classes whose members differ too much for the class's card to speak for one.
mixed_classes: [inhaler-class, antiviral-class, antiemetic-class, cold-medicine-class, blood-pressure-medicine-class, laxative-class,
  hormonal-contraceptive-class, antifungal-class]

# Classes whose members are not offered as alternatives to each other.
never_listed: [cns-depressant-class, stimulant-class, antibiotic-class, cancer-treatment-class, immunosuppressant-class]

# Classes in which one member's use says nothing of another's.
not_interchangeable: [antibiotic-class, antiviral-class, antifungal-class]

# In a follow-up that names nothing, these intents are about the patient's own medicine, or the one just offered.
of_own_medicine: [diet, missed_dose, alcohol]
of_offered_medicine: [limit, dose, how_to_take, food, side_effects]

# The library's sections for particular patients, which answer no general question.
only_when_asked: [pregnancy, breastfeeding, children, older adults, overdose, research]

# The groups above whose first word is the one that cards are named with.
naming: [pain, stomach, child, itch, eat]

# Subjects that are only the patient's circumstances when a question has another.
circumstances: [missed dose, pregnant, breastfeeding, alcohol, side effects, symptoms, medicines, diet, children, baby, pain, infection, stress, exercise,
  worry, eat, sleep, surgery, drinking alcohol, side effects and interactions, am i pregnant,
  over-the-counter medicines]

sentences:
  avoid: Avoid {name}.
  own_medicine: Ask your doctor or pharmacist about this soon, and do not stop a prescribed medicine on your own.
  lapse: If you are without it, call your prescriber or a pharmacist today about a supply.
  ask_instead: A pharmacist or doctor can tell you what suits you instead.
  not_together: Do not take these together unless your doctor has told you to.
  ask_together: Talk to a pharmacist or doctor before combining them.
  no_interaction: I could not find an interaction between {names} in my sources.
  no_group_interaction: I could not find an interaction that holds for every {group}, so it depends on which one you take.
  name_it: A pharmacist can check once you have its name.
  not_ruled_out: That does not rule one out, so check with a pharmacist.
  condition: "{sentence}, but do not take {name} if you {risks}."
  brand: "{said} is another name for {name}."
  contains: "{said} contains {ingredients}."
  same: "{first} and {second} are the same medicine."
  different: "{first} and {second} are different medicines."
  member: "{name} is in the {group} group of medicines."
  no_member: "{name} is not in the {group} group of medicines."
  others: "Other medicines in the {group} group include {members}, which can share its side effects."
  ask_to_switch: Ask your prescriber whether another medicine would suit you better, and do not stop or change {name} on your own.
  examples: "Examples of the {group} group are {members}."
  otc: "{name} is sold without a prescription in the US."
  prescription: "{name} needs a prescription in the US."
  limit: Adults must never take more than {amount} of {name} in 24 hours.
  child_dose: A child's dose of {name} depends on age and weight, so follow the children's label or ask a pharmacist.
  not_a_listed_effect: I could not find that among the main side effects in my sources, which do not list them all.
  not_a_listed_symptom: I could not find that among the main symptoms in my sources, which do not list them all.
  not_a_listed_use: I could not find that among the main uses of {name} in my sources, which do not list them all.
  nothing_against: I could not find any warning about {name} for what you have told me.
  closest: I could not find that exact point in my sources, so this is the closest that they have.
  in_part: I could not find an answer to every part of that.
  own_limit: Your own limit may be much lower, so keep to the dose on your label.
  ask_pharmacist: A pharmacist can tell you more.
  ask_doctor: Ask a doctor or pharmacist if you are unsure or worried.
  ask_office: Check with the office that this is still current.
