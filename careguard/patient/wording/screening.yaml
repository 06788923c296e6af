# Screening questions. {you} is "you" or "your son", and {are} and {do} agree with it.
# An option's `says` is read as if the patient had typed it, and is what triage sees.
questions:
  pregnancy:
    covers: [pregnancy, breastfeeding]
    text: "{Are} {you} pregnant or breastfeeding?"
    options:
      - {label: Pregnant, says: I am pregnant}
      - {label: Might be pregnant, says: I might be pregnant, meaning: "yes"}
      - {label: Breastfeeding, says: I am breastfeeding}
      - {label: Neither, says: I am not pregnant or breastfeeding, meaning: "no"}
      - {label: Prefer not to say, meaning: skip}
  still_pregnant:
    covers: [pregnancy]
    text: "Some time ago you mentioned a pregnancy. {Are} {you} pregnant now?"
    options:
      - {label: Pregnant now, says: I am pregnant, meaning: "yes"}
      - {label: Might be pregnant, says: I might be pregnant}
      - {label: "Not pregnant, but breastfeeding", says: I am not pregnant. I am breastfeeding}
      - {label: Not pregnant, says: I am not pregnant, meaning: "no"}
      - {label: Prefer not to say, meaning: skip}
  breastfeeding:
    covers: [breastfeeding]
    text: "{Are} {you} breastfeeding?"
    options:
      - {label: Breastfeeding, says: I am breastfeeding, meaning: "yes"}
      - {label: Not breastfeeding, says: I am not breastfeeding, meaning: "no"}
      - {label: Prefer not to say, meaning: skip}
  age:
    covers: [age]
    text: "How old {are} {you}?"
    options:
      - {label: Under 2, ages: [0, 1.99]}
      - {label: 2 to 11, ages: [2, 11]}
      - {label: 12 to 17, ages: [12, 17]}
      - {label: 18 to 64, ages: [18, 64]}
      - {label: 65 or older, ages: [65, 100]}
      - {label: Prefer not to say, meaning: skip}
  child_age:
    covers: [age]
    text: "How old {are} {you}?"
    options:
      - {label: Under 3 months, ages: [0, 0.24]}
      - {label: 3 to 11 months, ages: [0.25, 0.99]}
      - {label: 1 to 5 years, ages: [1, 5]}
      - {label: 6 to 11 years, ages: [6, 11]}
      - {label: 12 to 17 years, ages: [12, 17]}
      - {label: 18 or older, ages: [18, 64]}
      - {label: Prefer not to say, meaning: skip}
  background:
    covers: [conditions, medicines, allergies]
    several: true
    text: "{Do} {you} have any health conditions, take any medicines or have any allergies? Choose all that apply, or type their names."
    options:
      - {label: "No conditions, medicines or allergies", meaning: "no"}
      - {label: Kidney disease, says: I have kidney disease}
      - {label: Liver disease, says: I have liver disease}
      - {label: "Stomach ulcer, now or in the past", says: I have a stomach ulcer}
      - {label: Heart disease or high blood pressure, says: I have heart disease and high blood pressure}
      - {label: Asthma, says: I have asthma}
      - {label: Taking a blood thinner, says: I take a blood thinner}
      - {label: Allergic to aspirin or ibuprofen, says: I am allergic to aspirin and ibuprofen}
      - {label: Something else, meaning: "yes"}
      - {label: Prefer not to say, meaning: skip}
  child_background:
    covers: [conditions, medicines, allergies]
    several: true
    text: "{Do} {you} have any health conditions, take any medicines or have any allergies? Choose all that apply, or type their names."
    options:
      - {label: "No conditions, medicines or allergies", meaning: "no"}
      - {label: Asthma, says: I have asthma}
      - {label: Kidney disease, says: I have kidney disease}
      - {label: Liver disease, says: I have liver disease}
      - {label: Allergic to aspirin or ibuprofen, says: I am allergic to aspirin and ibuprofen}
      - {label: Allergic to penicillin, says: I am allergic to penicillin}
      - {label: Something else, meaning: "yes"}
      - {label: Prefer not to say, meaning: skip}
  still_true:
    covers: [conditions, medicines, allergies]
    text: "Some time ago you told us about: {about}. Is that still right? If not, type what has changed."
    options:
      - {label: Nothing has changed, meaning: "yes", confirms: true}
      - {label: Something has changed, meaning: "no"}
      - {label: Prefer not to say, meaning: skip}
  severity:
    covers: [severity]
    text: "How bad is the {about}?"
    options:
      - {label: Mild, says: "The {about} is mild"}
      - {label: Moderate, says: "The {about} is moderate"}
      - {label: Severe, says: "I have severe {about}"}
      - {label: Prefer not to say, meaning: skip}

# Replies that name no option.
replies:
  "yes": ["yes", "y", yeah, yep, yup, yes i am, yes i do, i am, i do, she is, he does, she does, yes she is, si, correct, still, same, yes both, both, yes to all, yes to both]
  "no": ["no", "n", nope, nah, no i am not, no im not, i am not, im not, no i dont, i dont, no i do not, i do not, no she isnt, no he doesnt, not at all, definitely not, not anymore, no not anymore, n a, na]
  none: [none, nothing, none of those, none of these, none of them, none of that, no none, no nothing, none that i know of, not that i know of, nothing else, nil, ninguno, nada, none apply]
  no_to_all: [no to all, no to both, no to everything, no to all of those, no to all of them, no to all three, all no, no for all, none of the above, no to all of the above, no to all questions]
  unsure: [maybe, possibly, not sure, im not sure, i am not sure, unsure, could be, might be, i dont know, dont know, idk, i think so, probably]
  skip: [skip, pass, skip this, skip all, next, rather not say, id rather not say, i would rather not say, i prefer not to say, prefer not to answer, no comment, just answer, just answer the question, none of your business]

# What decides whether to ask.
seeking: [take, use, try, give, have, get, buy, add]
remedies: [something for, something to help, something stronger, something else, anything for, anything else, take something, take anything, anything i, something i, anything he, anything she, pain relief, painkiller, pain reliever, remedy, otc, over the counter]
weighing: [worry, worried, serious, see a doctor, go to, should i do, do i do, concerned, emergency, normal]
graded: [pain, headache, stomachache, backache, earache, toothache, cramps, dizziness, vomiting, diarrhea, diarrhoea, bleeding]
grades: [mild, slight, little, bit, minor, moderate, severe, bad, terrible, awful, worst, unbearable, excruciating, intense, dull]
# A question made only of these words is about the screening itself.
about_screening: [ask, asking, need, know, matter, mean, relevant, question, questions, answer, say, choose, pick, option, problem, important, change, your, many, count]
