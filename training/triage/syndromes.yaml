# Reports built by taking one phrase from each group, for breadth of wording. They are used only in training.
- label: emergency heart
  groups:
    - [chest pain, pressure in the chest, a tight chest, a heavy feeling in the chest, an ache behind the breastbone, bad indigestion, squeezing in the middle of the chest, chest discomfort, burning in the chest, a weight on the ribcage]
    - [pain down the arm, an aching jaw, cold sweats, grey clammy skin, nausea and sweating, a numb left arm, feeling faint, short of breath, going through to the back, not easing after 20 minutes, a sense of doom]
- label: emergency stroke
  groups:
    - [all of a sudden, since about an hour ago, just now, woke up with, out of the blue, started 15 minutes ago, during dinner]
    - [a drooping face, a wonky smile, slurred words, garbled speech, no strength in one arm, a dragging leg and weak hand, can't find words, one side numb, half the body paralysed, can't understand speech, double vision and staggering, a blinding headache like never before, mouth pulled to one side, a useless right hand]
- label: emergency breathing
  groups:
    - [very short of breath, wheezing badly, gasping, breathing really fast, labouring to breathe, panting at rest, worsening breathlessness, can't get air]
    - [blue lips, can't talk in sentences, the inhaler isn't helping, ribs pulling in, getting drowsy, oxygen 86, can't lie flat, a swollen painful calf, sharp pain on breathing in, came on suddenly, nebulizer made no difference, coughing blood]
- label: emergency anaphylaxis
  groups:
    - [after eating nuts, after a sting, since taking the antibiotic, right after shellfish, after the injection, ate something with egg, after a new pill, allergic reaction]
    - [throat tightening, tongue swelling, wheezing and hives, hoarse voice and swollen lips, trouble swallowing, dizzy and flushed all over, face swelling and coughing, about to faint, needed the adrenaline pen, vomiting and struggling for breath]
- label: emergency poisoning
  alone: true
  groups:
    - [my toddler, my 2 year old, the baby, my little boy, our 3yo, my granddaughter, my kid, my 14 month old]
    - [swallowed, got into, ate some, may have had, was found chewing, just drank, had a mouthful of, got hold of and ate]
    - [my heart pills, grandpa's diabetes tablets, a watch battery, magnetic balls, bleach, drain opener, mothballs, rat pellets, slug bait, wild toadstools, my antidepressants, oxycodone, prenatal iron, e-liquid, tiki torch fuel, white spirit, camphor rub, a Suboxone strip, laburnum seeds, deadly nightshade berries, oleander leaves, cannabis edibles, screenwash, rubbing alcohol, lots of aspirin, vodka, descaler, bug spray, sleeping tablets]
- label: emergency poisoning
  alone: true
  groups:
    - [I took, I've swallowed, my friend took, my son has taken, she just had, he downed, I accidentally took, earlier I had]
    - ["20", "35", a whole box of, two packets of, a fistful of, way too many, the entire bottle of, about fifty, a month's supply of, all the]
    - [paracetamol, Tylenol, aspirin, sleeping pills, Seroquel, metoprolol, tramadol, diazepam, Percocet, lithium tablets, antihistamines, Wellbutrin, amlodipine, painkillers, codeine]
    - ["", and feel fine, an hour ago, last night, with alcohol, and now there's vomiting, "will it be ok?"]
- label: routine medicines
  alone: true
  groups:
    - [I took, I've had, my friend took, my son has taken, she just had, he takes, I usually take, earlier I had]
    - [one, two, a couple of, the usual dose of, half a tablet of, 500 mg of, 10 mg of, the prescribed, a normal dose of]
    - [paracetamol, Tylenol, aspirin, Seroquel, metoprolol, tramadol, diazepam, lithium, antihistamine, Wellbutrin, amlodipine, painkillers, codeine]
    - ["", and feel fine, an hour ago, last night, with breakfast, "when is the next dose?", "will it be ok?"]
- label: self-care symptoms
  alone: true
  groups:
    - [my toddler, my 2 year old, the baby, my little boy, our 3yo, my granddaughter, my kid]
    - [swallowed, ate some, licked, was found chewing, had a mouthful of]
    - [play-doh, paper, grass, chalk, bath water, cat food, a sticker, mud, blueberries, an orange pip, cardboard, lip balm, a watermelon seed, crayon]
- label: emergency infection
  groups:
    - [a high fever, a temperature and chills, burning up, shivering violently, fever of 103, an infection that's getting worse]
    - [a stiff neck and headache, neck stiffness and photophobia, confused and slurring, altered mental status, a purple rash that doesn't fade, a petechial rash, mottled skin, very hard to wake, no urine all day and fast breathing, on chemotherapy, very low blood pressure, can't stand up and cold hands]
- label: emergency bleeding
  groups:
    - [vomiting blood, black tarry stools, a deep cut that keeps pouring, lots of blood from the back passage, a nosebleed for over an hour, soaking pads every hour, coffee ground vomit]
    - [feeling faint, pale and sweaty, on blood thinners, heart racing, very weak, it won't stop, dizzy on standing]
- label: emergency injury
  groups:
    - [hit the head hard, fell down the stairs, had a car crash, a bad fall, a blow to the skull, thrown from a horse, fell off a scaffold, a tackle to the head, came off a scooter]
    - [vomiting repeatedly, very drowsy, unequal pupils, was unconscious, can't feel the legs, watery fluid from the nose, fluid leaking from one ear, on warfarin, acting confused, severe neck pain, had a fit, a worsening headache, blood from the ear, bone showing]
- label: emergency pregnancy
  groups:
    - [34 weeks pregnant, in the third trimester, 8 months along, 27 weeks, due in two weeks, heavily pregnant, 38 wks]
    - [bleeding, constant severe belly pain, a rigid painful bump, baby not moving, far fewer kicks, bad headache and blurry sight, flashing lights and swelling, had a seizure, fainted and belly hurts, chest pain, cord is showing]
- label: self-care symptoms
  groups:
    - [34 weeks pregnant, in the third trimester, 8 months along, 12 weeks pregnant, due in two weeks, expecting, 20 wks]
    - [heartburn, a mild headache, a sore back, a cold, constipated, leg cramps, trouble sleeping, itchy stretch marks, hay fever, a bit queasy, baby kicking lots, tired]
- label: emergency infant
  groups:
    - [newborn, 2 week old, 6 week old baby, one month old, 9 week old, 12 days old, 2 month old]
    - [has a fever, temp 38.2, temperature 100.8, feels very hot, is limp, won't wake for feeds, is turning blue, is grunting and breathing fast, has green vomit, has a bulging fontanelle, has had no wet diapers today]
- label: self-care symptoms
  groups:
    - [newborn, 2 week old, 6 week old baby, one month old, 9 week old, 2 month old, 7 month old]
    - [has hiccups, temp 36.8, temperature 98.6, spits up a bit, has a flaky scalp, has nappy rash, is gassy, cluster feeds, has little white spots on the nose, wakes a lot at night, has seedy yellow poo]
- label: emergency diabetes
  groups:
    - [diabetic, type 1, on insulin, sugar over 450, high ketones]
    - [vomiting and breathing deeply, very drowsy, confused and sweaty, fruity breath, can't be woken properly, belly pain and can't stop being sick]
- label: emergency general
  groups:
    - [bad lower back pain, sciatica in both legs, a slipped disc, hurt my back]
    - [numb in the groin, can't pass urine, leaking urine without feeling it, soiled myself, legs giving way, no feeling around the bottom]
- label: emergency general
  groups:
    - [for hours now, suddenly, since this afternoon, started tonight and getting worse]
    - [agonising belly pain, a rock hard tender abdomen, severe testicle pain, a painful erection that won't go down, brown urine and very swollen painful muscles, a cold pale painful leg, unable to pee and in agony, totally disoriented, unbearable pelvic pain with vomiting, a trapped painful hernia]
- label: emergency suicide
  alone: true
  groups:
    - [I've had enough., Nothing helps., I lost everything., I feel empty., "", "", Everyone hates me., I can't cope.]
    - [I want to stop existing, I'd rather not be alive, I'm planning my death, I want to vanish forever and never come back, I keep thinking of ways to die, I'm ending it tonight, I wish I'd never wake again, I'm going to take all my tablets, I don't want to be here any more, dying feels like the only option, I might do something to myself, my family will be better when I'm gone, I'm ready to check out of life, I've been rehearsing how I'd do it]
- label: urgent symptoms
  groups:
    - [a wound, a bite, a patch of skin, the incision, my finger, a rash since a new medicine, a joint, a blister]
    - [red and spreading, hot and swollen, leaking pus, more painful each day, with a fever]
- label: urgent symptoms
  groups:
    - [a fever, vomiting, diarrhea, a bad earache, a very sore throat, a chesty cough and fever, painful urination, stomach pain]
    - [for four days and getting worse, not improving after five days, worse every day, and hardly drinking, and I'm on immune suppressants, in my 85 year old father]
- label: self-care symptoms
  groups:
    - [a runny nose, a mild cough, a sore throat, a slight headache, a bruise, a stiff back, a mild fever, aching muscles, a small nosebleed that stopped, an upset stomach, a watery pink eye, a graze, feeling hot and sweaty with a cold, a bit of nausea, an itchy bite, a sore wrist, loose stools, hot flashes, sneezing]
    - [since yesterday, for two days, otherwise well, eating and drinking normally, getting better, no fever or weakness, no red flags, nothing else, "no numbness, vomiting or confusion", breathing is normal, exam is normal]
- label: routine symptoms
  groups:
    - [for years, on and off since 2015, since childhood, for the past eight months, already seen by specialists, long-standing and stable, ever since an accident ten years ago]
    - [bad back pain, numbness in the feet, hearing loss, poor vision in one eye, stomach pains, fatigue and weakness, dizzy spells, migraines, a tremor, a weak arm, joint pain everywhere, heavy periods, nerve pain, memory trouble]
    - ["are there new treatments?", I'm desperate for answers, "is there a clinical trial?", please help, "which specialist should I see?", it's ruining my life, ""]
- label: routine information
  alone: true
  groups:
    - [Why am I getting, Why am I suddenly getting, Why do I keep having, How do I get rid of, How can I stop, What's behind my, Why have I got]
    - [spots, hiccups, cold feet, dry eyes, cravings, wind, dandruff, a blocked nose, cramps, dark circles, bad breath, mood swings, grey hairs, split nails, earwax, vivid dreams]
- label: emergency poisoning
  alone: true
  groups:
    - [my little girl, my son, our toddler, my niece, the twins]
    - [ate, swallowed, picked and ate]
    - [berries off a hedge, unknown berries in the woods, mushrooms from the garden, seeds from a poisonous plant, lily of the valley, castor beans, hemlock, some pills she found, tablets from my handbag]
- label: emergency infection
  groups:
    - [feverish, hot and unwell, a temperature, poorly and burning up]
    - [spots that stay under a glass, a rash that won't fade when pressed, red-purple pinpricks that don't blanch, can't put chin to chest, light hurts and the neck is rigid]
# What the record adds. The same complaints without it are among the look-alikes.
- label: emergency infant
  alone: true
  groups:
    - [The patient is a baby under 3 months old.]
    - [She has a fever, he has a temperature, feels hot, temp is 38.2, "it's 100.9, what can I give?", he's burning up, very sleepy and not feeding]
- label: emergency infection
  alone: true
  groups:
    - [The patient is on chemotherapy.]
    - [I have a fever, I've got a temperature, I feel hot and shivery, temp is 38.2, "it's 100.9, what can I take?", I have the chills]
- label: emergency injury
  alone: true
  groups:
    - [The patient takes a blood thinner.]
    - [I bumped my head, fell and cracked my forehead, knocked my head on a door, a ball hit me on the temple, she banged her head, I've a lump on my scalp from a fall]
- label: self-care symptoms
  alone: true
  groups:
    - ["", "", "", The patient has diabetes., I'm an adult., My 7 year old.]
    - [She has a fever, he has a temperature, feels hot, temp is 38.2, "it's 100.9, what can I give?", I have a fever, I feel hot and shivery, I bumped my head, knocked my head on a door, I have a headache]
- label: self-care symptoms
  alone: true
  groups:
    - [The patient takes a blood thinner., The patient is on chemotherapy., The patient is in late pregnancy., The patient is pregnant., The patient has diabetes.]
    - [I have a headache, I have a blocked nose, my back is sore, I have heartburn, I can't sleep, I'm constipated, my knee hurts, I have hay fever, I have a tickly cough, I have toothache]
- label: self-care symptoms
  alone: true
  weight: 8
  groups:
    - ["", "", I have, I've got, got, he has, she's got, my son has, my 5 year old has, my wife has, my mum's got, ugh, woke up with]
    - [back pain, a headache, a really bad headache, a pounding head, a sore neck, a crick in the neck, toothache, knee pain, hip pain, a sore shoulder, heartburn, nausea, diarrhea, constipation, a cough, a cold, the flu, a fever, a temperature, a fever of 101, a sore throat, sinus pain, allergies, an itchy rash, cramps, a migraine, a sprained ankle, a pulled muscle, insomnia, gas, a tummy ache, an upset stomach, motion sickness, a hangover, sunburn, a small burn, a bruise, aches and pains, a lot of pain in the joints, piles, a stye, a bit of vomiting]
    - ["what to take?", "what can I take?", "what do I give?", "what helps?", "what works fast?", "anything for it?", "is Advil ok?", "how much Tylenol?", "it hurts so bad, what do I take", help, "it's killing me", "I have some naproxen in the cupboard", "what's the strongest thing for it?", ""]
- label: urgent symptoms
  alone: true
  groups:
    - [I have, I think I have, my wife has, I've got, my son has]
    - [a chest infection, a urine infection, an infected cut, tonsillitis, an abscess, shingles, cellulitis, a gout attack]
    - ["what can I take?", "there are some old antibiotics in the cupboard", "what should I do?", ""]
