- id: high-blood-pressure
  title: High blood pressure
  aliases: [hypertension, blood pressure, high bp, htn, normal blood pressure, blood pressure reading]
  sections:
    about: High blood pressure means readings that stay at 130/80 or above, while normal blood pressure is below
      120/80. Untreated high blood pressure raises the risk of stroke, heart attack and kidney disease.
    symptoms: High blood pressure usually causes no symptoms, so only a reading can reveal the problem.
    causes: Age, family history, salt, extra weight, alcohol and inactivity contribute to high blood pressure.
    treatment: Doctors treat high blood pressure with medicines such as ACE inhibitors, calcium channel blockers
      or diuretics, usually long term.
    self_care: Eating less salt, exercising most days, losing extra weight and limiting alcohol lower blood pressure.
    see_doctor: See a doctor if blood pressure readings stay above 130/80. Call a doctor right away if a repeat
      reading is over 180/120, or 140/90 in pregnancy. Get emergency care if high blood pressure comes with chest
      pain, breathlessness, weakness, a severe headache or vision changes.
  sources: ['medlineplus:highbloodpressure']

- id: heart-attack
  title: Heart attack
  aliases: [myocardial infarction, mi, heart attack signs, coronary]
  sections:
    about: A heart attack happens when a blocked artery starves part of the heart muscle of oxygen.
    symptoms: A heart attack can cause chest pressure, pain spreading to the arm, jaw or back, breathlessness, sweating
      or nausea. Women, older adults and people with diabetes may have a heart attack without chest pain.
    causes: Smoking, high blood pressure, high cholesterol and diabetes raise the risk of a heart attack.
    treatment: Hospitals treat a heart attack by opening the blocked artery quickly, often with a stent.
    prevention: Not smoking, staying active and controlling blood pressure and cholesterol help prevent a heart
      attack.
    see_doctor: Call emergency services now if you suspect a heart attack, and do not drive yourself.
  sources: ['medlineplus:heartattack']
