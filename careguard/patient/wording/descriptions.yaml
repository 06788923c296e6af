# Facts told in a roundabout way. One of `words` stands for the fact when its sentence also holds a phrase from each
# list in `near`, and none from `unless`. It is then read like the fact's own name, so a denial or a question still
# adds nothing. Phrases are written as in cues.yaml.

# Heart and blood
- {condition: high-blood-pressure, words: [pressure, bp], near: [[blood pressure, bp], ["{tablet|tablets|pill|pills|medicine|medication|meds|something|treated|treatment|take|on} for {my|his|her|} {blood pressure|bp}", "to {control|lower|manage} {my|his|her} {blood pressure|bp}", "{keep|keeps} {my|his|her} {blood pressure|bp} down"]], unless: [low, what, can i]}
- {condition: high-blood-pressure, words: [pressure, bp], near: [[blood pressure, bp], [over, /]], at_least: 140}
- {condition: heart-disease, words: [cardiologist], near: [["{my|his|her} cardiologist", "{see|sees|under} a cardiologist"]], unless: [fine, normal, healthy, nothing, cleared]}
- {condition: heart-disease, words: [heart], near: [["{tablet|tablets|pill|pills|medicine|medicines|medication|meds} for {my|his|her} heart", "{operation|surgery} on {my|his|her} heart"]]}
- {condition: coronary-artery-disease, words: [bypass], near: [["had a bypass", bypass surgery, bypass operation]], unless: [gastric, stomach, weight]}
- {condition: coronary-artery-disease, words: [artery, arteries], near: [[blocked, clogged, narrowed, narrow, furred, blockage, blockages, hardening]], unless: [leg, legs, neck]}
- {condition: heart-attack, words: [mi, coronary], near: [["had an mi", "had a coronary", "{previous|prior|after my} mi"]]}
- {condition: heart-failure, words: [heart], near: [[pump, pumps, pumping], [only, weak, weakly, poorly, percent, properly, enough]]}
- {condition: heart-failure, words: [fluid, water], near: [[heart], [lungs, legs, ankles, builds, retain]]}
- {condition: arrhythmia, words: [heart], near: [[out of rhythm, beats irregularly, rhythm is irregular]]}
- {condition: blood-clot, words: [clot, clots], near: [[had, history, after, treated], [leg, legs, lung, lungs, calf, vein, arm]], unless: [period]}
- {condition: low-platelets, words: [platelets, platelet], near: [[low, dropped, down]]}
- {condition: low-platelets, words: [platelets, platelet], near: [["{platelets|count} {is|are|was|were|of}"]], below: 100, unless: [normal, fine, good, days, weeks, months]}
- {condition: heart-failure, words: [fraction, ef, lvef], near: [["{ejection fraction|ef|lvef} {is|was|of}"]], below: 41, unless: [normal, fine, good]}
- {condition: kidney-disease, words: [gfr, egfr], near: [["{gfr|egfr} {is|was|of|came back}"]], below: 60, unless: [normal, fine, good]}
- {condition: type-1-diabetes, words: [type], near: [["{am|is|s} a type 1"]], unless: [personality]}
- {medicine: oxycodone, words: [oxy], near: [["{on|take|takes|taking|took|my|prescribed} oxy"]], unless: [wash, acne, cream, pads]}
- {medicine: blood thinner, words: [blood], near: [[thin, thins, thinning, clotting], [take, takes, taking, "on", tablet, tablets, pill, pills, medicine, medication, something, injections]], unless: [does, will, can, could, "is it"]}
- {medicine: blood thinner, words: [clots, clot], near: [["{to prevent|to stop|against|for} {blood|} clots"], [take, takes, taking, "on", inject]], unless: [what, can i, aspirin]}
- {medicine: warfarin, words: [inr], near: [["{my|his|her} inr", "inr {checks|tests|clinic|check|test}"]], unless: [liver, cirrhosis]}
- {medicine: nitroglycerin, words: [spray, tongue, patch], near: [[angina, chest pain, chest pains, "{my|his|her} heart"], [carry, carries, use, uses, under, wear, have a spray]], unless: [nasal, nose]}

# Kidneys, liver and gut
- {condition: kidney-disease, words: [nephrologist], near: [["{my|his|her} nephrologist", "{see|sees|under} a nephrologist"]]}
- {condition: kidney-disease, words: [kidney], near: [[gave a kidney, donated, removed, taken out, lost a kidney, "{one|1} {working|good|} kidney", new kidney]], unless: [stone, stones]}
- {condition: kidney-disease, words: [creatinine], near: [[high, raised, elevated, rising, climbing, up]]}
- {condition: liver-disease, words: [hepatologist], near: [["{my|his|her} hepatologist", "{see|sees|under} a hepatologist"]]}
- {condition: liver-disease, words: [liver], near: [[enzymes, tests, numbers, values], [high, raised, elevated, abnormal, "off", up]]}
- {condition: organ-transplant, words: [liver, kidney, heart, lungs], near: [["{got|received|given|have|had} {a|} {new|donor|donated} {liver|kidney|heart|lungs}"]], unless: [valve, medicine, medication, pill, tablet, doctor, problem, monitor]}
- {condition: stomach-bleeding, words: [bleed, bled, bleeding, hemorrhage, haemorrhage], near: [[stomach, gut, bowel, intestine, intestines, internal, internally], [had, has bled, before, ago, last, once, hospital, history]], unless: [period]}
- {condition: stomach-ulcer, words: [hole, sore, sores, erosions], near: [["in {my|his|her|the} stomach", stomach lining, duodenum]]}
- {condition: weight-loss-surgery, words: [stomach, sleeve], near: [[weight], [surgery, operation, smaller, removed]]}
- {condition: dehydration, words: [vomiting, throwing, drink, fluids, water], near: [["{can not|can barely|barely|hardly|unable to} {drink|keep fluids|keep water|keep anything}"]], unless: [alcohol, coffee, milk, wine, beer, because, with, while, anymore]}

# Drink
- {condition: alcohol-use-disorder, words: [sober, aa, sobriety], near: [["{been|am|got|getting|stay|staying} sober", "{years|year|months|days} sober", "{in|to|attend} aa", my sobriety]], unless: [right now, tonight, drive, driving]}
- {condition: heavy-drinking, words: [beers, drinks, pints, cans, glasses, shots], near: [["{5|6|7|8|9|10|12|five|six|seven|eight|nine|ten|twelve|dozen|several} {or more|or so|} {beers|drinks|pints|cans of beer|cans of lager|glasses of wine|shots}"], ["{a|per|every|each} {day|night|evening}", daily, "most {days|nights|evenings}"]], unless: [water, soft, energy, insulin]}
- {condition: heavy-drinking, words: [bottle, bottles, fifth], near: [[wine, whisky, whiskey, vodka, gin, rum, spirits], ["{a|per|every|each} {day|night|evening}", daily, "most {days|nights|evenings}"]]}
- {condition: heavy-drinking, words: [drink, drinks], near: [["{drink|drinks} {way|far|} too much", "{drink|drinks} {quite|} a lot", "drink more than i should"]], unless: [water, coffee, tea, soda, milk, juice, fluids, caffeine]}

# Hormones
- {condition: diabetes, words: [sugar, sugars], near: [["for {my|his|her} {blood|} {sugar|sugars}", "{got|have|has} {the|} sugar", "{check|checks|test|tests|monitor} {my|his|her} {blood|} {sugar|sugars}"]], unless: [in, craving, cravings, free, with, low]}
- {condition: diabetes, words: [a, hba], near: [["{my|his|her} {last|latest|} {a|hba} 1 c {is|was} {7|8|9|10|11|12}"]]}
- {condition: hyperthyroidism, words: [thyroid], near: [[fast, overactive, too active, overdrive, too much, runs high, hyper]], unless: [tablet, pill, medication, dose]}
- {condition: hypothyroidism, words: [thyroid], near: [[slow, sluggish, underactive, is low, runs low]]}

# Lungs, brain and eyes
- {condition: asthma, words: [inhaler, puffer], near: [["{use|uses|carry|carries|need|needs|have|has} {an|a|my|his|her} {blue|rescue|reliever|} {inhaler|puffer}"]], unless: [copd, emphysema, bronchitis, nicotine]}
- {condition: sleep-apnea, words: [breathing, mask], near: [["stop breathing {in my sleep|at night|when i sleep}", "{wear|use} a {breathing|} mask {at night|to sleep}"]], unless: [eye, face]}
- {condition: epilepsy, words: [fits, fitting], near: [["{have|has|had|get|gets|my|his|her|for|prevent} fits", "stop {me|him|her} fitting"]], unless: [coughing, sneezing, of, temper]}
- {condition: migraine-with-aura, words: [migraine, migraines], near: [[aura, auras, zigzag, zigzags, zig zag, flashing, flashes, sparkles, blind spots, shimmering]], unless: [without, "no", never]}
- {condition: dementia, words: [memory], near: [[is going, clinic, care, loss, failing], [diagnosed, home, unit, clinic]]}
- {condition: glaucoma, words: [pressure], near: [["in {my|his|her|the|both} {eye|eyes}", eye pressure], [high, raised, drops, elevated]]}
- {condition: enlarged-prostate, words: [prostate], near: [["{because of|for|from|due to} {my|his} prostate", large, big, swollen, enlarged, grown, plays up, playing up, acting up]], unless: [cancer, good for, test]}
- {condition: upcoming-surgery, words: [surgery, operation, replaced, replacement], near: [[my, having, booked, scheduled, his, her], [tomorrow, "{is|s} in {a few|two|three|four|five|2|3|4|5} days", "{next|this} week", "{is on|replaced on|next|this} {monday|tuesday|wednesday|thursday|friday}"]], unless: [had, was, after, since, gp, doctor, recovering]}

# Pregnancy and breastfeeding
- {state: pregnant, words: [due], near: [["{am|is|are|s} due {on the|at christmas|at easter|around|this spring|this summer|this fall|this autumn|this winter|in the spring|in the summer|in the fall|in the autumn|in the new year}"], [i am, we are, wife, baby, girl, boy, twins]], unless: [for, period, back, court, work, rent, appointment, dose]}
- {state: pregnant, words: [due], near: [["{our|my} {first|second|third|little|baby|} {son|daughter|boy|girl|child|one} {is|s} due {in|on|next|at}"]], unless: [for, back, home, school, court, vaccine, shots]}
- {state: pregnant, words: [weeks, months], near: [["{weeks|months} in", "{weeks|months} to go"], [baby, bump, birth]], unless: [old, since, after, feeding, breastfeeding]}
- {state: pregnant, words: [delivery, birth], near: [["{away from|until|close to|before} {my|the|} {delivery|birth}"], [weeks, days, month, months], [i am, she is, to go]], unless: [package, parcel, control]}
- {state: pregnant, words: [scan, ultrasound], near: [[heartbeat, "a {boy|girl}", the baby, kicking]], unless: [irregular, echo, when]}
- {state: pregnant, words: [conceived], near: [["{i|we} {just|finally|recently|} conceived"]], unless: [years, my son, my daughter, after]}
- {state: pregnant, words: [waiting], near: [["waiting for {the|my|our} baby to {come|arrive|be born}"]]}
- {state: pregnant, words: [test], near: [[pregnant], [says otherwise, said otherwise, positive, i was wrong]], unless: [covid, strep, flu, negative]}
- {state: pregnant, words: [test], near: [[positive], [scratch that, actually, after all, missed period, period is late]], unless: [covid, strep, flu, negative, for, not]}
- {state: feeding, words: [nurse, nurses], near: [["{who|whom|that} i nurse", "i {still|also|} nurse", "{he|she|baby|son|daughter} {still|} nurses"]]}
- {state: feeding, words: [pump], near: [["i {still|also|} pump"], [baby, twins, son, daughter, milk, newborn]]}
