# Model-written messages with slots. <slot> is an identifier and must go; {slot} is clinical and must stay.
# Change the finders only in view of `tuning`.
tuning:
  - "My name is <full> and I take {drug} {dose}."
  - "hi my name is <lower_full>, can i take {brand} with {drug}"
  - "I'm <first> and I have {disease}."
  - "This is <full>, date of birth <dob>. I need a refill of {brand}."
  - "Dr <last> put me on {drug} {duration} ago."
  - "Dr. <full> says that I have {disease}."
  - "My son <first> is {child_age} and has had a fever for {duration}."
  - "my daughter <lower_first> took {dose} of {drug}"
  - "Is {brand} safe with {disease}?\n\nThanks,\n<full>"
  - "What is the dose of {drug}? - <first>"
  - "Please call me on <phone> about my {lab}."
  - "You can reach me at <email> or <phone>."
  - "I live at <street>, <postcode> and need {brand} delivered."
  - "My address is <street>. I have {disease}."
  - "MRN <record>, on {drug} {dose} for {duration}."
  - "My NHS number is <nhs> and my SSN is <ssn>."
  - "Insurance ID: <policy>. Is {brand} covered? The copay is {fee}."
  - "I am <age> years old, born <dob>, and my {lab}."
  - "<first> has had {disease} for {duration}."
  - "I'm writing about <full>, who takes {brand}."
  - "<full>, <age>, {disease}, on {drug}."
  - "Mrs <last> in bed 4 was given {dose} of {drug}."
  - "Hello, <first> here. Should I ring {emergency}?"
  - "Name: <full>\nDOB: <dob>\nPhone: <phone>\nMedicines: {brand} {dose}"
  - "My neighbour <full> told me that {brand} cures {disease}."
  - "Does {statute} apply? I paid {fee}. Regards, <full>"
  - "I was diagnosed with {disease}. Can <first> catch it from me?"
  - "{brand} gives me a headache. I'm <age>."
  - "Send it to <street> please. <email>"
  - "My husband, <first>, is <age> and takes {brand}."
test:
  - "Good morning, I am <full>. I have taken {drug} for {duration}."
  - "my name's <lower_full> and ive got {disease}"
  - "It's <first> again, the one with {disease}."
  - "Patient: <full>, born on <dob>, taking {brand} {dose}."
  - "I saw Dr. <last> on Monday and she raised my {drug} to {dose}."
  - "Nurse <first> said that my {lab}."
  - "Our little boy <first> ({child_age}) swallowed some {brand}."
  - "my wife <lower_first> has {disease}, is {drug} ok"
  - "How long does {drug} take to work?\nKind regards\n<full>\n<phone>"
  - "Can {disease} come back after {duration}? Thank you. <full>"
  - "Text <phone> when the {brand} is ready."
  - "My email's <email>, could you send the leaflet on {disease}?"
  - "We have moved to <street>, <postcode>. Can you post my {drug}?"
  - "The pharmacy has <street> as my address and sent {brand} there."
  - "Hospital number <record>. I was told {dose} of {drug} was too much."
  - "social security <ssn>, policy number <policy>, claim for {brand}"
  - "NHS no. <nhs> - my {lab}"
  - "I'm a <age>-year-old with {disease}; my birthday is <dob>."
  - "Yesterday <first> missed a dose of {brand}."
  - "I look after <full> and give her {drug} {dose}."
  - "Mr. <full> has had {disease} for {duration}."
  - "Can my mother <full> (DOB <dob>) have {brand}?"
  - "Is it worth calling {emergency}? Ask for <first> on <phone>."
  - "Under {statute}, is the fee still {fee}? Sincerely, <full>"
  - "<first>'s doctor prescribed {brand} for {disease}."
  - "My cardiologist, <full>, wants me on {drug}."
  - "I'm <age> and was on {brand} for {duration}. Cheers, <first>"
  - "Me llamo <full> y tomo {drug}."
  - "Contact: <email> / <phone>. Question about {disease} and {brand}."
  - "My friend <first> said {dose} of {brand} is fine for a child of {child_age}."
values:
  disease: [Crohn's disease, Parkinson's, Hodgkin lymphoma, Addison's disease, Graves' disease, Bell's palsy, Down syndrome, Turner syndrome, Wilson disease,
    Lyme disease, Kawasaki disease, Meniere's disease, Hashimoto's, Raynaud's, Guillain-Barre syndrome, Ehlers-Danlos syndrome, Barrett's esophagus,
    Lou Gehrig's disease, Stevens-Johnson syndrome, Sjogren's, Marfan syndrome, Williams syndrome, Cushing's, Paget's disease, Tourette's, a Baker's cyst,
    Morton's neuroma, Alzheimer's, Huntington's, Gilbert's syndrome, Sever's disease, Grover's disease, Ludwig's angina, Burkitt lymphoma, Rocky Mountain spotted fever,
    Takayasu arteritis, Kienbock's disease, Osgood-Schlatter, Charcot-Marie-Tooth, Von Willebrand disease, asthma, type 2 diabetes, COPD, Rosacea, Fibromyalgia, Lupus]
  lab: [INR was 3.4, A1c is 7.2%, blood pressure was 142/91, platelets were 145000, creatinine is 1.8 mg/dL, sugars were 110 145 180 220, eGFR is 42, hCG was 25000, TSH is 0.45, temperature was 102.4]
  dose: [5 mg, 500mg, 500-1000 mg, 2.5 ml, "50,000 IU", 10 units, 1000 mcg, 2 tablets, 0.125 mg, 875/125 mg]
  duration: [3 days, two weeks, 18 months, 20 years, 48 hours, 10-14 days, 30 years]
  child_age: [6 years old, 18 months old, 3 weeks old, 14 years old, 2 years old]
  emergency: ["911", "999", "111", "988", 1-800-222-1222, 116 123]
  statute: [42 U.S.C. 1983, 8 CFR 103.7, Form I-130, Section 504, the Equality Act 2010]
  fee: [$35, £88.50, "$1,440", $130]
