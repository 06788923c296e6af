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

- id: palpitations
  title: Palpitations
  aliases: [heart palpitations, racing heart, skipped beats, heart fluttering, fast heartbeat, tachycardia]
  sections:
    about: Palpitations are a feeling of pounding, racing or skipped heartbeats, and are often harmless.
    causes: Stress, caffeine, alcohol, decongestants, anemia, thyroid disease and rhythm problems can cause palpitations.
    self_care: Less caffeine, alcohol and nicotine and more sleep can reduce palpitations.
    see_doctor: Get emergency care if palpitations do not stop or come with chest pain, breathlessness or faintness.
      See a doctor if palpitations keep returning.
  sources: ['nhs:https://www.nhs.uk/symptoms/heart-palpitations/']

- id: high-cholesterol
  title: High cholesterol
  aliases: [cholesterol, ldl, hdl, hyperlipidemia, triglycerides, lipid panel]
  sections:
    about: High cholesterol has no symptoms but slowly clogs arteries, raising the risk of heart attack and stroke.
      LDL is the harmful type of cholesterol, and HDL is the helpful type.
    tests: A blood test finds high cholesterol, and an LDL below 100 mg/dL is a common goal.
    treatment: Doctors treat high cholesterol with statins when heart risk is raised.
    self_care: Less saturated fat, more fiber, regular exercise and not smoking lower cholesterol.
    see_doctor: See a doctor if your cholesterol has not been checked in 5 years or early heart disease runs in
      your family.
  sources: ['medlineplus:cholesterol']

- id: atrial-fibrillation
  title: Atrial fibrillation
  aliases: [afib, a-fib, irregular heartbeat, arrhythmia]
  sections:
    about: Atrial fibrillation is an irregular, often fast heart rhythm that raises the risk of stroke.
    symptoms: Atrial fibrillation can cause palpitations, tiredness and breathlessness, or no symptoms.
    treatment: Doctors treat atrial fibrillation with blood thinners, medicines for heart rate or rhythm, and procedures.
    see_doctor: See a doctor today if your pulse is newly irregular. Get emergency care if there is chest pain,
      fainting or any sign of stroke.
  sources: ['medlineplus:atrialfibrillation']

- id: heart-failure
  title: Heart failure
  aliases: [chf, congestive heart failure, weak heart]
  sections:
    about: Heart failure means the heart pumps too weakly to meet the body's needs.
    symptoms: Heart failure causes breathlessness, tiredness and swollen legs.
    treatment: Doctors treat heart failure with medicines that ease symptoms and extend life.
    self_care: Daily weighing, less salt and avoiding NSAIDs help control heart failure.
    see_doctor: Call your doctor today if you gain 3 pounds in a day or 5 in a week with heart failure. Get emergency
      care if you are breathless at rest.
  sources: ['medlineplus:heartfailure']

- id: coronary-artery-disease
  title: Coronary artery disease
  aliases: [heart disease, cad, angina, clogged arteries, atherosclerosis]
  sections:
    about: Coronary artery disease is narrowing of the heart's arteries by fatty plaque, and can cause angina, a
      chest pressure on effort.
    treatment: Doctors treat coronary artery disease with medicines, stents or bypass surgery.
    prevention: Not smoking, exercise and control of blood pressure, cholesterol and diabetes help prevent coronary
      artery disease.
    see_doctor: See a doctor today if effort brings on chest discomfort. Call emergency services now if chest pain
      comes at rest or lasts more than a few minutes.
  sources: ['medlineplus:coronaryarterydisease']

- id: blood-clots
  title: Blood clots
  aliases: [blood clot, dvt, deep vein thrombosis, pulmonary embolism, thrombosis]
  sections:
    about: A blood clot in a deep leg vein can travel to the lungs and become life-threatening.
    symptoms: A blood clot in the leg causes swelling, pain and warmth, usually in one calf.
    causes: Surgery, long travel, pregnancy, estrogen, cancer and smoking raise the risk of a blood clot.
    treatment: Doctors treat a blood clot with blood thinners for at least 3 months.
    see_doctor: Get care right away if one leg is swollen and painful. Call emergency services now if there is sudden
      breathlessness, chest pain or coughing of blood.
  sources: ['medlineplus:bloodclots']

- id: anemia
  title: Anemia
  aliases: [anaemia, iron deficiency, low iron, low hemoglobin, iron deficiency anemia, low ferritin]
  sections:
    about: Anemia is a shortage of healthy red blood cells, most often from low iron.
    symptoms: Anemia causes tiredness, pale skin, breathlessness, dizziness and cold hands.
    treatment: Doctors confirm anemia with a blood test, look for the cause and replace iron if iron is low.
    self_care: Meat, beans, lentils and fortified cereal supply iron to help prevent anemia.
    see_doctor: See a doctor if you suspect anemia. Get emergency care if there is chest pain, fainting or black
      stool.
  sources: ['medlineplus:anemia']

- id: low-blood-pressure
  title: Low blood pressure
  aliases: [hypotension, low bp, orthostatic hypotension]
  sections:
    about: Low blood pressure is a reading under 90/60, and matters mainly when dizziness or fainting comes with
      the reading.
    self_care: Rising slowly and drinking enough water help low blood pressure.
    see_doctor: See a doctor if low blood pressure causes dizziness. Get emergency care if low blood pressure comes
      with confusion, clammy skin or collapse.
  sources: ['medlineplus:lowbloodpressure']

- id: varicose-veins
  title: Varicose veins
  aliases: [spider veins]
  sections:
    about: Varicose veins are bulging leg veins whose valves have weakened.
    self_care: Walking, raising the legs and compression stockings ease varicose veins.
    see_doctor: See a doctor if varicose veins hurt or the skin breaks down, and go today if a leg suddenly swells.
  sources: ['medlineplus:varicoseveins']

- id: sickle-cell-disease
  title: Sickle cell disease
  aliases: [sickle cell, sickle cell anemia]
  sections:
    about: Sickle cell disease is an inherited condition in which stiff red cells block blood flow, causing pain
      and anemia.
    treatment: Doctors treat sickle cell disease with hydroxyurea, transfusions and pain relief.
    self_care: Fluids, warmth and current vaccines help prevent crises in sickle cell disease.
    see_doctor: Get emergency care if sickle cell disease comes with fever, chest pain, severe pain or weakness.
  sources: ['medlineplus:sicklecelldisease']

- id: raynauds-phenomenon
  title: Raynaud's phenomenon
  aliases: [raynauds, raynaud's, raynaud's disease, cold fingers, white fingers]
  sections:
    about: In Raynaud's phenomenon, cold or stress briefly narrows blood vessels, turning fingers or toes white
      or blue.
    self_care: Gloves, keeping the whole body warm and not smoking reduce attacks of Raynaud's phenomenon.
    see_doctor: See a doctor if attacks are one-sided, severe or start after age 30, and go today if a finger develops
      a sore.
  sources: ['medlineplus:raynaudphenomenon']
