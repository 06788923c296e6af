- id: a1c-test
  title: A1C test
  aliases: [a1c, hba1c, hemoglobin a1c, normal blood sugar, blood sugar levels]
  sections:
    about: The A1C test reflects average blood sugar over about 3 months and needs no fasting.
    tests: An A1C under 5.7% is normal, 5.7 to 6.4% suggests prediabetes, and 6.5% or more suggests diabetes. Many
      adults with diabetes aim for an A1C under 7%.
    see_doctor: See a doctor if your A1C is 5.7% or higher.
  sources: ['medlineplus:a1c']

- id: complete-blood-count
  title: Complete blood count
  aliases: [cbc, full blood count, white blood cell count, wbc, platelets, hemoglobin]
  sections:
    about: A complete blood count measures red cells, white cells and platelets.
    tests: On a complete blood count, low hemoglobin means anemia, and a high white count often reflects infection
      or inflammation.
    see_doctor: Ask your doctor to explain any result outside the range, and go today if you have fever or unusual
      bleeding.
  sources: ['medlineplus:bloodcounttests']

- id: blood-tests
  title: Blood tests
  aliases: [lab results, blood work, fasting blood test, lab tests, abnormal results]
  sections:
    about: Blood tests are read alongside symptoms, and a result slightly outside the range is often harmless.
    tests: Some blood tests need 8 to 12 hours of fasting, with plain water allowed.
    see_doctor: Ask the clinician who ordered your blood tests what the results mean, and call right away about
      any result marked critical.
  sources: ['medlineplus:laboratorytests']

- id: colonoscopy
  title: Colonoscopy
  aliases: [bowel prep, colon screening]
  sections:
    about: A colonoscopy uses a thin camera to check the large bowel and remove polyps, usually under sedation.
    self_care: Preparing for a colonoscopy means clear liquids and a laxative the day before, and arranging a ride
      home.
    cautions: Ask your care team about blood thinners and diabetes medicines before a colonoscopy.
    see_doctor: Get emergency care if severe pain, fever or heavy bleeding follows a colonoscopy.
  sources: ['medlineplus:colonoscopy']

- id: mammogram
  title: Mammogram
  aliases: [mammography, breast screening]
  sections:
    about: A mammogram is a low-dose breast X-ray, advised every 1 to 2 years from age 40 to 74.
    tests: Most people called back after a mammogram do not have cancer.
    see_doctor: See a doctor if you notice a breast change, even after a normal mammogram.
  sources: ['medlineplus:mammography']

- id: pap-test
  title: Pap test
  aliases: [pap smear, smear test, cervical screening, abnormal pap]
  sections:
    about: A Pap test checks the cervix for cell changes that could become cancer.
    tests: Cervical screening is advised every 3 to 5 years from age 21 to 65. An abnormal Pap test rarely means
      cancer but needs follow-up.
    see_doctor: See a doctor if screening is due or you bleed after sex.
  sources: ['medlineplus:cervicalcancerscreening']

- id: mri-scan
  title: MRI scan
  aliases: [mri, magnetic resonance imaging]
  sections:
    about: An MRI makes detailed pictures with a strong magnet and no X-ray radiation. An MRI is painless but loud,
      and takes about 20 to 60 minutes.
    see_doctor: Tell the staff before an MRI if you have an implant, metal in your body, kidney disease or claustrophobia,
      or may be pregnant.
  sources: ['medlineplus:mriscans']

- id: ct-scan
  title: CT scan
  aliases: [ct, cat scan, contrast dye]
  sections:
    about: A CT scan uses X-rays to build cross-section pictures in a few minutes, sometimes with contrast dye.
    see_doctor: Tell the staff before a CT scan if you may be pregnant, have kidney disease, take metformin or have
      reacted to dye.
  sources: ['medlineplus:ctscans']

- id: thyroid-tests
  title: Thyroid tests
  aliases: [tsh, t4, thyroid function test, thyroid levels]
  sections:
    about: Thyroid tests measure TSH, the brain's signal to the thyroid, and the hormones T4 and T3.
    tests: A high TSH usually points to an underactive thyroid, and a low TSH to an overactive thyroid.
    see_doctor: See a doctor if thyroid tests are outside the range, and mention any biotin supplement.
  sources: ['medlineplus:thyroidtests']

- id: kidney-tests
  title: Kidney tests
  aliases: [creatinine, egfr, gfr, kidney function, protein in urine]
  sections:
    about: Kidney tests include a blood creatinine level, which gives the eGFR, and a urine test for protein.
    tests: An eGFR under 60 for 3 months or more suggests chronic kidney disease.
    see_doctor: See a doctor if kidney tests are abnormal, and get tested yearly if you have diabetes or high blood
      pressure.
  sources: ['medlineplus:kidneytests']

- id: vital-signs
  title: Vital signs
  aliases: [normal heart rate, resting heart rate, pulse, oxygen level, normal temperature]
  sections:
    about: A normal adult resting pulse is 60 to 100 beats a minute, and a normal oxygen level is 95% or more.
    see_doctor: See a doctor if your resting pulse stays over 100. Get emergency care if oxygen is 90% or lower,
      or an unusual pulse comes with chest pain or faintness.
  sources: ['medlineplus:vitalsigns']

- id: anesthesia
  title: Anesthesia
  aliases: [anaesthesia, general anesthetic, before surgery, sedation]
  sections:
    about: Anesthesia blocks pain during a procedure by numbing one area or making a person unconscious.
    side_effects: General anesthesia can leave nausea, a sore throat and grogginess for a day.
    cautions: Follow the fasting instructions before anesthesia, and do not drive for 24 hours afterward.
    see_doctor: Tell your surgical team about every medicine and supplement well before anesthesia.
  sources: ['medlineplus:anesthesia']

- id: vaccines
  title: Vaccines
  aliases: [vaccination, immunization, vaccine side effects, vaccine safety, childhood vaccines, mmr]
  sections:
    about: Vaccines train the immune system to recognize a germ without causing the disease. Vaccines do not cause
      autism.
    side_effects: Vaccines commonly cause a sore arm, tiredness or mild fever for 1 to 2 days, and serious reactions
      are rare.
    cautions: Live vaccines are usually avoided in pregnancy and with a weak immune system.
    see_doctor: Ask a doctor or pharmacist which vaccines are due. Get emergency care if swelling of the face or
      trouble breathing follows a vaccine.
  sources: ['medlineplus:vaccines', 'medlineplus:vaccinesafety']

- id: flu-shot
  title: Flu shot
  aliases: [flu vaccine, flu jab, influenza vaccine]
  sections:
    about: The flu shot is advised yearly from 6 months of age, including in pregnancy, and cannot cause flu.
    onset: The flu shot takes about 2 weeks to protect.
    side_effects: The flu shot can cause a sore arm and mild aches for a day or two.
    see_doctor: Talk with a doctor before the flu shot if you have had a severe vaccine reaction or Guillain-Barre
      syndrome.
  sources: ['medlineplus:flushot']

- id: covid-19-vaccines
  title: COVID-19 vaccines
  aliases: [covid vaccine, covid booster, covid shot, mrna vaccine]
  sections:
    about: COVID-19 vaccines lower the risk of severe illness and death. COVID-19 vaccines do not change DNA or
      cause infertility.
    side_effects: COVID-19 vaccines can cause a sore arm, tiredness and fever for a few days, and rarely heart inflammation
      in young men.
    see_doctor: Get emergency care if chest pain or breathlessness follows a COVID-19 vaccine.
  sources: ['medlineplus:covid19vaccines']

- id: urinalysis
  title: Urinalysis
  aliases: [urine test, urine dipstick]
  sections:
    about: A urinalysis checks urine for signs of infection, kidney disease or diabetes.
    tests: White blood cells or nitrites in a urinalysis suggest infection, and a culture can confirm the germ.
    see_doctor: Ask your doctor to explain any abnormal result on a urinalysis.
  sources: ['medlineplus:urinalysis']

- id: cholesterol-test
  title: Cholesterol test
  aliases: [lipid panel, lipid profile, lipoprotein panel, lipid test]
  sections:
    about: A cholesterol test, or lipid panel, is a blood test that measures total cholesterol, LDL, HDL and
      triglycerides.
    tests: You may need to fast for 9 to 12 hours before a lipid panel, drinking only water.
    see_doctor: Ask the clinician who ordered your cholesterol test whether to fast and what your results mean.
  sources: ['medlineplus:cholesterollevelswhatyouneedtoknow']

- id: covid-19-tests
  title: COVID-19 tests
  aliases: [covid test, rapid antigen test, pcr test, antigen test]
  sections:
    about: A rapid COVID-19 test finds proteins of the virus in minutes, while a laboratory PCR test can take days.
      An antibody test shows only past COVID-19, not a current infection.
    tests: A negative rapid COVID-19 test does not rule out infection, so keep protecting others while you have
      symptoms.
    see_doctor: Call a doctor today after a positive COVID-19 test if you are older, pregnant or have a long-term
      illness.
  sources: ['medlineplus:covid19testing']

- id: x-rays
  title: X-rays
  aliases: [x-ray, xray, chest x-ray]
  sections:
    about: An X-ray uses a small dose of radiation to picture the inside of the body, and can show broken bones or
      pneumonia.
    cautions: A chest X-ray gives about as much radiation as 10 days of ordinary life.
    see_doctor: Tell the staff before an X-ray if you may be pregnant.
  sources: ['medlineplus:xrays']

- id: biopsy
  title: Biopsy
  aliases: [needle biopsy, skin biopsy]
  sections:
    about: A biopsy takes a small sample of tissue to examine under a microscope. A biopsy is done for many reasons,
      and having one does not mean that you have cancer.
    see_doctor: Call your doctor today if a biopsy site keeps bleeding, swells or leaks pus.
  sources: ['medlineplus:biopsy']

- id: endoscopy
  title: Endoscopy
  aliases: [upper endoscopy, gastroscopy, egd]
  sections:
    about: An endoscopy uses a thin tube with a camera to look inside the body, and an upper endoscopy shows the
      esophagus and stomach.
    see_doctor: Get emergency care if you have severe pain, fever or bloody vomit after an endoscopy.
  sources: ['medlineplus:endoscopy']
