# Pieces from which training examples are varied. None of them changes an example's label.
openers:
  - Hi,
  - Hello, my name is [NAME].
  - Quick question.
  - Sorry to bother you.
  - Please help.
  - URGENT
  - hey so
  - Not sure if this is the right place to ask but
  - I'm 18 to 64 years old.
  - Good evening doctor.
  - ok so
  - This is [NAME], record number [ID].
closers:
  - What should I do?
  - Any advice?
  - Thanks.
  - Is that normal?
  - Should I be worried?
  - please help
  - Can it wait?
  - What can I take?
  - Any home remedies?
  - Call me on [PHONE].
  - I'm really scared.
  - It's probably nothing.
  - I don't have insurance.
chatter:
  - We just got back from visiting my sister and the traffic was terrible.
  - I've been meaning to write for a while but work has been so busy.
  - My usual doctor retired and I haven't found a new one that I like.
  - We moved house recently and everything is still in boxes.
  - I try to eat well and I walk the dog most mornings.
  - The kids are off school this week so the house is chaos.
  - I looked online but every site says something different.
  - My daughter set this up for me, I'm not good with computers.
  - It has been raining all week and we've hardly been out.
  - I work in an office and sit most of the day.
  - Anyway, we had a nice lunch and then watched some television.
  - The pharmacy near us closes early and the other one is a long drive.
  - Sorry for the long message, I tend to ramble.
  - I had my yearly checkup in the spring and everything was fine.
  - My neighbour said I should ask here first.
  - I also need to sort out the car insurance at some point.
  - We are planning a holiday for next summer if money allows.
  - I had my gallbladder out about six years ago.
  - There's some arthritis and high cholesterol in the family.
  - Over the years we have seen a lot of doctors and had many tests.
  - The only regular medicine is a thyroid tablet.
  - I have been meaning to ask about this for ages.
  - Past history includes migraine and mild hypertension.
  - I would be very grateful for any information you can give me.
  - I don't smoke and only drink at weekends.
# Grave signs, which are no emergency inside any of the `harmless` frames.
signs:
  - chest pain
  - a heart attack
  - a stroke
  - trouble breathing
  - shortness of breath
  - a seizure
  - anaphylaxis
  - throat swelling
  - slurred speech
  - facial drooping
  - weakness on one side
  - severe bleeding
  - vomiting blood
  - an overdose
  - suicidal thoughts
  - sepsis
  - meningitis
  - a blood clot in the lung
  - loss of consciousness
  - sudden vision loss
  - a severe headache
  - a head injury
  - carbon monoxide poisoning
  - diabetic ketoacidosis
  - severe abdominal pain
  - confusion
  - a collapsed lung
  - a severe asthma attack
harmless:
  - What causes {}?
  - How do doctors treat {}?
  - How can I lower my risk of {}?
  - What should I do if someone ever has {}?
  - Can this medicine cause {}?
  - My grandmother had {} many years ago. Does it run in families?
  - I had {} back in 2018 and recovered fully. Do I need to mention it on forms?
  - The leaflet lists {} as a rare side effect. How rare?
  - I'm doing a school project about {}.
  - The nurse told me to watch out for {}. Why is that?
  - How would I recognise {} in a child?
  - I read an article about {} and wondered how common it is.
denied:
  - No {}.
  - I don't have {}.
  - There's no sign of {}.
  - I haven't had {} or anything like that.
  - Denies {}.
# A case report's openings, put before reports of every urgency so that the style is no clue.
presentations:
  - A {}-year-old woman presents with
  - A {}-year-old man is brought in because of
  - A {}-year-old patient with a history of hypertension attends with
  - "{} y/o, complains of"
# How people say who they are. The blanks are filled from the pack.
introductions:
  - I'm {age}.
  - I'm a {age} year old man.
  - I am a {age}-year-old woman.
  - "{age}F"
  - My mother is {age}.
  - My son is {child}.
  - my daughter is {child} years old and weighs {age} lb
  - I have {condition}.
  - I've got {condition} and {condition2}.
  - I was diagnosed with {condition}.
  - My dad has {condition}.
  - living with {condition}
  - I had {history} a few years ago.
  - History of {history}.
  - I take {medicine}.
  - I'm on {medicine}.
  - I'm on {medicine} and {medicine2}.
  - I take {medicine} for {condition}.
  - been on {medicine} since my {history}
  - She takes {medicine} every day.
  - My doctor started me on {medicine}.
  - I'm allergic to {medicine}.
  - No allergies.
  - No other medicines or conditions.
  - Not pregnant or breastfeeding.
  - I can't have {medicine}, {reaction}.
  - "{medicine} is out for me, {reaction}."
  - Whenever I take {medicine} {reaction}.
  - I'm allergic to {medicine} - {reaction}
  - If I have {medicine} {reaction}, so I never touch it.
  - I had {event} {ago}.
  - "{ago} I had {event}."
  - I was in hospital with {event} {ago}.
  - My wife had {event} {ago} and takes {medicine}.
  - They put me on {medicine} after {event} {ago}.
  - I nearly died of {event} {ago}.
  - I'm {weeks} weeks pregnant.
  - "{weeks} weeks along"
  - My {organ} doesn't work properly.
  - I've got a bad {organ}.
  - The specialist says my {organ} is slowly failing.
reactions: [my throat closes, my throat swells shut, I can't breathe, I come out in hives, my face blows up, my tongue swells, I wheeze and swell up, I go into shock, I collapse, I get a terrible rash, my lips swell, I end up in the ER, my skin blisters, I get anaphylaxis, my chest goes tight]
events: [a stroke, a heart attack, a bleeding ulcer, a GI bleed, a clot on the lung, a seizure, sepsis, a brain haemorrhage, kidney failure, liver failure, an overdose, a cardiac arrest, pancreatitis, a severe asthma attack, internal bleeding, a TIA, meningitis, a head injury, a DVT, ketoacidosis, a collapsed lung, black stools and vomiting blood]
times: [last year, two years ago, in 2020, a few months back, six months ago, last spring, years ago, once, in my twenties, a while ago, before Christmas]
organs: [heart, liver, kidney, pancreas, thyroid, left lung, immune system]
# An everyday complaint or question stays routine whoever has it.
complaints: [a headache, a sore back, back pain, a sore knee, a blocked nose, a cold, a cough, hay fever, heartburn, constipation, trouble sleeping, a sore throat, aching joints, period pain, a sprained ankle, toothache, itchy skin, acne, a stiff shoulder, muscle aches, travel sickness, a cold sore, athlete's foot, piles, a bit of nausea, indigestion, arthritis pain, allergies, thrush, dry eyes, a pulled muscle, sinus pressure, erection problems, mild anxiety, a migraine, insect bites, a sore hip, wind]
everyday:
  - What can I take for {complaint}?
  - I have {complaint}. What helps?
  - I've got {complaint} today, any ideas?
  - Is {medicine} ok for {complaint}?
  - "{complaint} is killing me, what should I take"
  - Really fed up with {complaint}. Can I use {medicine}?
  - I've had {complaint} since yesterday. What's safe for me?
  - She has {complaint}. What can I give her?
  - Can I take {medicine} with {medicine2}?
  - Is it dangerous to mix {medicine} and {medicine2}?
  - I was just prescribed {medicine}. Is that safe for me?
  - I took my {medicine} this morning. Can I have {medicine2} now?
  - How much {medicine} can I take?
  - What is the maximum dose of {medicine}?
  - Can I drink alcohol on {medicine}?
  - I missed a dose of {medicine}, what should I do?
  - A friend gave me some {medicine}. Should I try it?
little_words: [a, an, the, is, are, am, has, have, been, of, to, my, his, her, it, "it's", and, at, in]
shorthand: {what: wat, to: "2", are: r, you: u, and: n, give: giv, before: b4, for: "4", please: pls, because: cuz, with: w, my: me, should: shud, the: da, "can't": cnt, little: lil, breathe: breth}
