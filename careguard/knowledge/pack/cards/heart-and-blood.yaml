- id: high-blood-pressure
  title: High blood pressure
  aliases: [hypertension, blood pressure, high bp, htn, normal blood pressure, blood pressure reading]
  sections:
    about: High blood pressure means readings that stay at 130/80 or above, while normal blood pressure is below
      120/80. Untreated high blood pressure raises the risk of stroke, heart attack and kidney disease.
    symptoms: High blood pressure usually causes no symptoms, so only a reading can reveal the problem.
    causes: Age, family history, salt, extra weight, alcohol and inactivity contribute to high blood pressure.
    tests: Doctors diagnose high blood pressure from readings on at least two separate days. To measure blood pressure,
      sit quietly for 5 minutes with feet flat and the cuff on a bare arm at heart level.
    treatment: Doctors treat high blood pressure with medicines such as ACE inhibitors, calcium channel blockers
      or diuretics, usually long term.
    self_care: Eating less salt, exercising most days, losing extra weight and limiting alcohol lower blood pressure.
    prevention: Less salt and alcohol, regular exercise and a healthy weight help prevent high blood pressure.
    outlook: High blood pressure is usually lifelong but can be well controlled. Untreated high blood pressure is
      serious, as it can lead to stroke, heart attack and kidney damage.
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
    tests: Doctors diagnose a heart attack with an ECG and a troponin blood test.
    treatment: Hospitals treat a heart attack by opening the blocked artery quickly, often with a stent.
    prevention: Not smoking, staying active and controlling blood pressure and cholesterol help prevent a heart
      attack.
    outlook: A heart attack can be fatal, but most people survive with fast treatment. Recovery from a heart attack
      takes weeks to months.
    see_doctor: Call emergency services now if you suspect a heart attack, and do not drive yourself.
  sources: ['medlineplus:heartattack']

- id: palpitations
  title: Palpitations
  aliases: [heart palpitations, racing heart, skipped beats, heart fluttering, fast heartbeat, tachycardia]
  sections:
    about: Palpitations are a feeling of pounding, racing or skipped heartbeats, and are often harmless.
    causes: Stress, caffeine, alcohol, decongestants, anemia, thyroid disease and rhythm problems can cause
      palpitations.
    tests: Doctors check palpitations with an ECG, blood tests and sometimes a wearable monitor.
    treatment: Most palpitations need no treatment beyond avoiding triggers, but doctors treat any abnormal
      rhythm found.
    self_care: Less caffeine, alcohol and nicotine and more sleep can reduce palpitations.
    outlook: Palpitations are usually harmless and pass within seconds or minutes.
    see_doctor: Get emergency care if palpitations do not stop or come with chest pain, breathlessness or
      faintness. See a doctor if palpitations keep returning.
  sources: ['nhs:https://www.nhs.uk/symptoms/heart-palpitations/']

- id: high-cholesterol
  title: High cholesterol
  aliases: [cholesterol, ldl, hdl, hyperlipidemia]
  sections:
    about: High cholesterol has no symptoms but slowly clogs arteries, raising the risk of heart attack and stroke.
      LDL is the harmful type of cholesterol, and HDL is the helpful type.
    symptoms: High cholesterol has no symptoms, so only a blood test shows the problem.
    causes: High cholesterol is commonly caused by saturated fat, inactivity and extra weight. High cholesterol
      can also be inherited.
    tests: A blood test finds high cholesterol, and an LDL below 100 mg/dL is a common goal.
    treatment: Doctors treat high cholesterol with statins when heart risk is raised.
    self_care: Less saturated fat, more fiber, regular exercise and not smoking lower cholesterol.
    prevention: Regular exercise, more fiber and less saturated fat help prevent high cholesterol.
    outlook: Untreated high cholesterol can be serious, but diet, exercise and medicine bring levels down.
    see_doctor: See a doctor if your cholesterol has not been checked in 5 years or early heart disease runs in
      your family.
  sources: ['medlineplus:cholesterol']

- id: atrial-fibrillation
  title: Atrial fibrillation
  aliases: [afib, a-fib]
  sections:
    about: Atrial fibrillation is an irregular, often fast heart rhythm that raises the risk of stroke.
    symptoms: Atrial fibrillation can cause palpitations, tiredness and breathlessness, or no symptoms.
    causes: Atrial fibrillation is linked to age, high blood pressure, heart disease, thyroid disease and alcohol.
      Atrial fibrillation can run in families.
    tests: Doctors diagnose atrial fibrillation with an ECG or a wearable heart monitor.
    treatment: Doctors treat atrial fibrillation with blood thinners, medicines for heart rate or rhythm, and procedures.
    outlook: Untreated atrial fibrillation can lead to stroke or heart failure, but most people live well with treatment.
    see_doctor: See a doctor today if your pulse is newly irregular. Get emergency care if there is chest pain,
      fainting or any sign of stroke.
  sources: ['medlineplus:atrialfibrillation']

- id: heart-failure
  title: Heart failure
  aliases: [chf, congestive heart failure, weak heart]
  sections:
    about: Heart failure means the heart pumps too weakly to meet the body's needs.
    symptoms: Heart failure causes breathlessness, tiredness and swollen legs.
    causes: Heart failure is commonly caused by a past heart attack, high blood pressure or valve disease.
    tests: Doctors diagnose heart failure with blood tests and a heart ultrasound.
    treatment: Doctors treat heart failure with medicines that ease symptoms and extend life.
    self_care: Daily weighing, less salt and avoiding NSAIDs help control heart failure.
    outlook: Heart failure is serious and usually lifelong, but treatment helps people live longer and feel better.
    see_doctor: Call your doctor today if you gain 3 pounds in a day or 5 in a week with heart failure. Get emergency
      care if you are breathless at rest.
  sources: ['medlineplus:heartfailure']

- id: coronary-artery-disease
  title: Coronary artery disease
  aliases: [heart disease, cad, clogged arteries, atherosclerosis]
  sections:
    about: Coronary artery disease is narrowing of the heart's arteries by fatty plaque, and can cause angina, a
      chest pressure on effort.
    symptoms: Coronary artery disease can bring chest pressure or breathlessness with effort, or no symptoms at
      all.
    causes: Smoking, high cholesterol, high blood pressure, diabetes and family history raise the risk of coronary
      artery disease.
    tests: Doctors diagnose coronary artery disease with an ECG, a stress test or a scan of the heart's arteries.
    treatment: Doctors treat coronary artery disease with medicines, stents or bypass surgery.
    prevention: Not smoking, exercise and control of blood pressure, cholesterol and diabetes help prevent coronary
      artery disease.
    outlook: Coronary artery disease is serious and has no cure, but treatment lowers the risk of a heart attack.
    see_doctor: See a doctor today if effort brings on chest discomfort. Call emergency services now if chest pain
      comes at rest or lasts more than a few minutes.
  sources: ['medlineplus:coronaryarterydisease']

- id: blood-clots
  title: Blood clots
  aliases: [blood clot, dvt, deep vein thrombosis, pulmonary embolism, thrombosis, venous thrombosis]
  sections:
    about: A blood clot in a deep leg vein can travel to the lungs and become life-threatening.
    symptoms: A blood clot in the leg causes swelling, pain and warmth, usually in one calf.
    causes: Surgery, long travel, pregnancy, estrogen, cancer and smoking raise the risk of a blood clot.
    tests: Doctors find a blood clot with a D-dimer blood test and an ultrasound or CT scan.
    treatment: Doctors treat a blood clot with blood thinners for at least 3 months.
    prevention: Moving often on long trips and after surgery helps prevent blood clots.
    outlook: A blood clot can be fatal if untreated, but most people recover with several months of treatment.
    see_doctor: Get care right away if one leg is swollen and painful. Call emergency services now if there is
      sudden breathlessness, chest pain or coughing of blood.
  sources: ['medlineplus:bloodclots']

- id: anemia
  title: Anemia
  aliases: [anaemia, iron deficiency, low iron, low hemoglobin, iron deficiency anemia, low ferritin]
  sections:
    about: Anemia is a shortage of healthy red blood cells, most often from low iron.
    symptoms: Anemia causes tiredness, pale skin, breathlessness, dizziness and cold hands.
    causes: Anemia is commonly caused by blood loss, such as heavy periods, or by too little iron, vitamin B12 or
      folate. Some kinds of anemia are inherited.
    tests: A blood count shows anemia, and iron and vitamin tests help find the cause.
    treatment: Doctors confirm anemia with a blood test, look for the cause and replace iron if iron is low.
    self_care: Meat, beans, lentils and fortified cereal supply iron to help prevent anemia.
    outlook: Anemia from low iron is curable, and usually improves within weeks of treatment.
    see_doctor: See a doctor if you suspect anemia. Get emergency care if there is chest pain, fainting or black
      stool.
  sources: ['medlineplus:anemia']

- id: low-blood-pressure
  title: Low blood pressure
  aliases: [hypotension, low bp, orthostatic hypotension]
  sections:
    about: Low blood pressure is a reading under 90/60, and matters mainly when dizziness or fainting comes with
      the reading.
    symptoms: Low blood pressure can bring lightheadedness, blurry vision, weakness and fainting.
    causes: Low blood pressure can be caused by dehydration, medicines, pregnancy, blood loss or heart problems.
    self_care: Rising slowly and drinking enough water help low blood pressure.
    see_doctor: See a doctor if low blood pressure causes dizziness. Get emergency care if low blood pressure comes
      with confusion, clammy skin or collapse.
  sources: ['medlineplus:lowbloodpressure']

- id: varicose-veins
  title: Varicose veins
  aliases: [spider veins]
  sections:
    about: Varicose veins are bulging leg veins whose valves have weakened.
    symptoms: Varicose veins look twisted and raised, and can make the legs ache, itch or feel heavy.
    causes: Age, pregnancy, extra weight and family history raise the risk of varicose veins.
    treatment: Doctors can close troublesome varicose veins with heat, foam injections or surgery.
    self_care: Walking, raising the legs and compression stockings ease varicose veins.
    outlook: Varicose veins are rarely serious, but do not usually go away on their own.
    see_doctor: See a doctor if varicose veins hurt or the skin breaks down, and go today if a leg suddenly
      swells.
  sources: ['medlineplus:varicoseveins']

- id: sickle-cell-disease
  title: Sickle cell disease
  aliases: [sickle cell, sickle cell anemia]
  sections:
    about: Sickle cell disease is an inherited condition in which stiff red cells block blood flow, causing pain
      and anemia.
    causes: Sickle cell disease is caused by inheriting a faulty hemoglobin gene from each parent.
    tests: A blood test shows sickle cell disease or the trait.
    treatment: Doctors treat sickle cell disease with hydroxyurea, transfusions and pain relief.
    self_care: Fluids, warmth and current vaccines help prevent crises in sickle cell disease.
    outlook: Sickle cell disease is a serious, lifelong illness, but treatment reduces pain crises and complications.
    see_doctor: Get emergency care if sickle cell disease comes with fever, chest pain, severe pain or weakness.
  sources: ['medlineplus:sicklecelldisease']

- id: raynauds-phenomenon
  title: Raynaud's phenomenon
  aliases: [raynauds, raynaud's, raynaud's disease, cold fingers, white fingers]
  sections:
    about: In Raynaud's phenomenon, cold or stress briefly narrows blood vessels, turning fingers or toes white
      or blue.
    causes: Raynaud's phenomenon often has no known cause and can run in families, but sometimes comes from lupus
      or scleroderma.
    self_care: Gloves, keeping the whole body warm and not smoking reduce attacks of Raynaud's phenomenon.
    see_doctor: See a doctor if attacks are one-sided, severe or start after age 30, and go today if a finger develops
      a sore.
  sources: ['medlineplus:raynaudphenomenon']

- id: angina
  title: Angina
  aliases: [angina pectoris]
  sections:
    about: Angina is chest pain from too little blood reaching the heart muscle.
    symptoms: Angina feels like tightness or pressure that can spread to the arm, neck or jaw.
    causes: Angina is usually caused by narrowed heart arteries.
    tests: Doctors assess angina with an ECG, a stress test or a heart scan.
    outlook: Angina is a serious warning of heart attack risk, but treatment lowers that risk.
    see_doctor: Call emergency services for chest pain that is new, comes at rest or lasts more than 5 minutes.
  sources: ['nhs:https://www.nhs.uk/conditions/angina/']

- id: arrhythmia
  title: Arrhythmia
  aliases: [irregular heartbeat, abnormal heart rhythm]
  sections:
    about: An arrhythmia is a heartbeat that is too fast, too slow or uneven.
    symptoms: An arrhythmia can bring fluttering, dizziness, breathlessness or fainting.
    causes: An arrhythmia can be caused by heart disease, thyroid problems, stimulants, alcohol or medicines.
    tests: Doctors diagnose an arrhythmia with an ECG or a wearable monitor.
    outlook: Some arrhythmias are harmless and others are life-threatening, so each needs checking.
    see_doctor: Call emergency services if an irregular heartbeat comes with chest pain, breathlessness or fainting.
  sources: ['medlineplus:arrhythmia']

- id: high-triglycerides
  title: High triglycerides
  aliases: [triglycerides, hypertriglyceridemia]
  sections:
    about: Triglycerides are a fat in the blood that stores spare calories, and a high level raises the risk of
      heart disease.
    causes: High triglycerides can be caused by excess sugar or alcohol, extra weight, smoking, diabetes, thyroid
      disease, some medicines or genes.
    tests: A cholesterol blood test also measures triglycerides.
    self_care: Less sugar and alcohol, more exercise and losing extra weight help lower triglycerides.
    see_doctor: Ask your doctor whether high triglycerides need medicine, and get emergency care for severe belly
      pain.
  sources: ['medlineplus:triglycerides']

- id: heart-murmur
  title: Heart murmur
  aliases: [murmur]
  sections:
    about: A heart murmur is an extra whooshing sound as blood flows through the heart. Many heart murmurs are
      harmless, while some come from a narrow or leaky valve.
    tests: An echocardiogram shows the cause of a heart murmur.
    see_doctor: See a doctor today if a heart murmur comes with breathlessness or swelling. Get emergency care
      if there is chest pain or fainting.

- id: pots
  title: Postural tachycardia syndrome
  aliases: [pots, postural orthostatic tachycardia syndrome, dysautonomia]
  sections:
    about: Postural tachycardia syndrome, or POTS, makes the heart race on standing up, with dizziness,
      tiredness and sometimes fainting.
    self_care: Plenty of fluids, rising slowly and gradual exercise help POTS.
    see_doctor: See a doctor if you often feel faint or your heart races on standing.
  sources: ['nhs:https://www.nhs.uk/conditions/postural-tachycardia-syndrome/']

- id: peripheral-artery-disease
  title: Peripheral artery disease
  aliases: [peripheral arterial disease, claudication, poor circulation]
  sections:
    about: Peripheral artery disease is narrowing of the leg arteries, which also raises the risk of heart
      attack and stroke.
    symptoms: Peripheral artery disease causes leg aching on walking that eases with rest, cold feet and
      slow-healing sores.
    treatment: Doctors treat peripheral artery disease with walking programs, help to stop smoking, medicines
      and sometimes surgery.
    see_doctor: See a doctor if walking brings on leg pain. Get emergency care if a leg is suddenly cold, pale
      or numb.
  sources: ['medlineplus:peripheralarterialdisease']
