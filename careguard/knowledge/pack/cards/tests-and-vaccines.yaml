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

- id: liver-tests
  title: Liver tests
  aliases: [liver function test, liver enzymes, liver panel, lft, lfts, alt, ast, alkaline phosphatase,
    bilirubin, ggt, elevated liver enzymes]
  sections:
    about: Liver tests are blood tests, such as ALT, AST, alkaline phosphatase and bilirubin, that show
      irritation of the liver or bile ducts. A mildly high ALT or AST is common and is usually repeated before
      other tests.
    causes: High liver enzymes can come from fatty liver, alcohol, medicines, supplements, viral hepatitis or
      hard exercise.
    self_care: Avoiding alcohol and losing extra weight can lower liver enzymes.
    see_doctor: Ask the clinician who ordered your liver tests what the results mean for you. See a doctor today
      if your skin or eyes turn yellow.

- id: iron-tests
  title: Iron tests
  aliases: [ferritin, iron panel, iron studies, transferrin, tibc, iron saturation, high ferritin]
  sections:
    about: Ferritin is the protein that stores iron, so a ferritin blood test shows how full the iron stores
      are. Low ferritin means iron deficiency, even before anemia develops.
    causes: High ferritin can come from inflammation, liver disease, alcohol or iron overload.
    see_doctor: See a doctor to find the cause if iron tests are low or high.

- id: inflammation-tests
  title: Inflammation tests
  aliases: [crp, c-reactive protein, esr, sed rate, sedimentation rate, inflammatory markers]
  sections:
    about: CRP and ESR are blood tests that rise with inflammation anywhere in the body. A high CRP or ESR does
      not show where the inflammation is or what is causing it.
    causes: Infection, injury, autoimmune disease, smoking and extra weight can all raise CRP or ESR.
    see_doctor: Ask the clinician who ordered your CRP or ESR what the result means beside your symptoms.

- id: ana-test
  title: ANA test
  aliases: [ana, antinuclear antibody, antinuclear antibodies, positive ana]
  sections:
    about: An ANA test looks for antibodies that are common in lupus and other autoimmune diseases. A positive
      ANA is not a diagnosis, since many healthy people have one.
    see_doctor: See a doctor if a positive ANA comes with joint swelling, rashes, mouth sores or lasting
      tiredness.

- id: pancreas-tests
  title: Lipase and amylase tests
  aliases: [lipase, amylase, pancreatic enzymes]
  sections:
    about: Lipase and amylase are digestive enzymes from the pancreas, and a high blood level mainly points to
      pancreatitis. A low lipase alone is seldom important, but can follow long-term damage to the pancreas.
    see_doctor: Ask the clinician who ordered the test what your lipase or amylase means. Get emergency care if
      upper belly pain is severe.

- id: metabolic-panel
  title: Metabolic panel
  aliases: [cmp, bmp, comprehensive metabolic panel, basic metabolic panel, bun, blood urea nitrogen, anion gap,
    albumin]
  sections:
    about: A metabolic panel is a blood test of sugar, salts and kidney function, and the comprehensive panel
      adds liver tests and albumin. BUN, on the metabolic panel, rises with dehydration or reduced kidney
      function.
    see_doctor: Ask the clinician who ordered your metabolic panel whether to fast and what the results mean.

- id: potassium-levels
  title: Low or high potassium
  aliases: [low potassium, high potassium, hypokalemia, hyperkalemia, potassium level]
  sections:
    about: Potassium is a mineral that nerves and muscles need, and a level that is too low or too high can
      upset the heart's rhythm.
    symptoms: Low potassium can cause weakness, cramps, constipation and palpitations, while high potassium
      often causes no symptoms.
    causes: Vomiting, diarrhea and water pills cause low potassium, while kidney disease and some blood pressure
      medicines cause high potassium.
    see_doctor: Call your doctor today about an abnormal potassium level. Get emergency care if there is marked
      weakness, chest pain or an irregular heartbeat.
  sources: ['medlineplus:potassium']

- id: urine-culture
  title: Urine culture
  aliases: [culture and sensitivity]
  sections:
    about: A urine culture grows any bacteria in a urine sample, to confirm an infection and show which
      antibiotics will work.
    outlook: Urine culture results usually take 2 to 3 days.
    see_doctor: See a doctor today if fever, vomiting or back pain starts while you wait for a urine culture.

- id: ecg
  title: Electrocardiogram
  aliases: [ekg, ecg, holter monitor]
  sections:
    about: An electrocardiogram, or EKG, is a quick, painless recording of the heart's electrical activity
      through stickers on the skin. An EKG can show rhythm problems and signs of heart damage.
    see_doctor: Get emergency care if you have chest pain, even after a normal EKG.
  sources: ['medlineplus:hearthealthtests']

- id: echocardiogram
  title: Echocardiogram
  aliases: [heart ultrasound, echocardiography]
  sections:
    about: An echocardiogram is a painless ultrasound that shows how the heart's chambers and valves are
      working.
    see_doctor: Ask the clinician who ordered your echocardiogram what the results mean.
  sources: ['medlineplus:hearthealthtests']

- id: ultrasound-scan
  title: Ultrasound scan
  aliases: [ultrasound, sonogram, pelvic ultrasound, transvaginal ultrasound]
  sections:
    about: An ultrasound scan makes pictures of the inside of the body with sound waves, and uses no radiation.
      Some ultrasound scans need fasting or a full bladder.
    see_doctor: Ask the clinic how to prepare for your ultrasound scan.

- id: pregnancy-test
  title: Pregnancy test
  aliases: [hcg, home pregnancy test, beta hcg]
  sections:
    about: A pregnancy test detects the hormone hCG in urine or blood. A home pregnancy test is reliable from
      the first day of a missed period, or 21 days after sex. Testing too early can give a false negative, so
      repeat a negative pregnancy test in a few days if no period comes.
    see_doctor: Book prenatal care soon after a positive pregnancy test. Get emergency care if there is severe
      or one-sided belly pain, heavy bleeding or fainting.

- id: strep-test
  title: Strep test
  aliases: [rapid strep test, throat culture, throat swab, strep swab]
  sections:
    about: A rapid strep test is a throat swab that gives a result within minutes. A positive rapid strep test
      is very accurate, but a negative one misses some infections, so a throat culture may follow.
    see_doctor: See a doctor if a sore throat worsens after a negative strep test.

- id: vaginal-swab
  title: Vaginal swab
  aliases: [wet mount, wet prep, pelvic exam]
  sections:
    about: A vaginal swab collects fluid to test for yeast, bacterial vaginosis and sexually transmitted
      infections. In a wet mount, or wet prep, the fluid from a vaginal swab is examined under a microscope.
    see_doctor: See a doctor for a vaginal swab if discharge or itching is new, keeps returning or does not
      clear with treatment.

- id: antibody-tests
  title: Antibody tests
  aliases: [igg, igm, titer, titers, serology, antibody test, nonreactive, non reactive]
  sections:
    about: An antibody test shows whether the immune system has met a germ, with IgM suggesting recent infection
      and IgG past infection or vaccination. A nonreactive antibody test means that none were found, although
      testing too early can miss an infection.
    see_doctor: Ask the clinician who ordered your antibody test whether it needs repeating.

- id: stool-tests
  title: Stool tests
  aliases: [stool test, stool sample, stool culture, cologuard, fecal occult blood test]
  sections:
    about: Stool tests look for infection, inflammation or hidden blood in a small sample collected at home. A
      positive stool test for colon cancer screening is followed by a colonoscopy.
    see_doctor: Ask the clinician who ordered your stool test what the result means.

- id: allergy-tests
  title: Allergy tests
  aliases: [allergy testing, allergy test, skin prick test, patch test, allergy shots]
  sections:
    about: Allergy tests use skin pricks or a blood sample to find what you react to. Allergy shots give small,
      rising amounts of a trigger over several years to reduce the reaction.
    see_doctor: Ask the clinic before allergy tests whether your medicines affect the result, as antihistamines
      can hide a skin reaction.

- id: shingles-vaccine
  title: Shingles vaccine
  aliases: [shingrix, shingles shot]
  sections:
    about: The shingles vaccine is advised from age 50, and for younger adults with weak immunity, even after
      having had shingles. The shingles vaccine is given as two doses, 2 to 6 months apart.
    side_effects: The shingles vaccine often causes a sore arm, tiredness, aches or fever for 2 to 3 days.
    see_doctor: Ask a doctor or pharmacist whether you are due for the shingles vaccine.

- id: blood-draws
  title: Blood draws
  aliases: [blood draw, fear of needles, needle phobia, afraid of needles, scared of needles]
  sections:
    about: A blood draw takes about a minute, and most blood tests have no needle-free substitute. Lying down,
      looking away, slow breathing and a numbing patch make a blood draw easier for people who fear needles.
    see_doctor: Tell the staff before a blood draw if you fear needles or have fainted before.
