- id: early-pregnancy
  title: Early pregnancy
  aliases: [pregnancy symptoms, signs of pregnancy, am i pregnant, first trimester, prenatal care, pregnancy]
  sections:
    about: Pregnancy lasts about 40 weeks, counted from the first day of the last period.
    symptoms: Early pregnancy can bring a missed period, sore breasts, nausea, tiredness and frequent urination.
    tests: A home pregnancy test is most reliable from the day of a missed period, or 3 weeks after sex.
    self_care: Avoid alcohol and smoking in pregnancy, and stay gently active. A daily prenatal vitamin with
      folic acid is advised in early pregnancy.
    see_doctor: Book prenatal care soon after a positive test. Get emergency care if pregnancy comes with heavy
      bleeding, severe pain or fainting.
  sources: ['medlineplus:pregnancy']

- id: morning-sickness
  title: Morning sickness
  aliases: [nausea in pregnancy, pregnancy nausea, vomiting in pregnancy]
  sections:
    about: Morning sickness is common nausea in early pregnancy and can strike at any time of day.
    treatment: Doctors often treat morning sickness with vitamin B6 and doxylamine.
    self_care: Small frequent meals, dry crackers, sips of fluid and ginger tea can ease morning sickness.
    outlook: Morning sickness usually eases by 14 to 20 weeks.
    see_doctor: See a doctor today if you cannot keep fluids down, have dark urine or are losing weight in pregnancy.
  sources: ['medlineplus:nauseaandvomiting']

- id: medicines-in-pregnancy
  title: Medicines in pregnancy
  aliases: [safe medicines while pregnant, drugs in pregnancy, medication during pregnancy]
  sections:
    about: Some medicines and supplements can harm a baby, while stopping a needed medicine can also be dangerous.
    treatment: Acetaminophen is the usual choice for pain or fever in pregnancy.
    cautions: Avoid ibuprofen and naproxen in pregnancy, especially from 20 weeks, unless a doctor directs otherwise.
      Isotretinoin, methotrexate, warfarin, valproate and ACE inhibitors can harm an unborn baby.
    see_doctor: Call your doctor promptly to review every medicine if you are pregnant or planning to be.
  sources: ['medlineplus:pregnancyandmedicines']

- id: eating-in-pregnancy
  title: Eating in pregnancy
  aliases: [pregnancy diet, foods to avoid in pregnancy, caffeine in pregnancy, coffee while pregnant]
  sections:
    about: A varied diet with enough folate, iron, calcium and protein supports a healthy pregnancy.
    cautions: In pregnancy, avoid raw meat, fish and eggs, unpasteurized dairy, unheated deli meat and high-mercury
      fish. Keep caffeine under 200 mg a day in pregnancy.
    see_doctor: See a doctor today if fever or flu-like illness follows a risky food in pregnancy.
  sources: ['medlineplus:pregnancyandnutrition']

- id: alcohol-and-smoking-in-pregnancy
  title: Alcohol and smoking in pregnancy
  aliases: [drinking while pregnant, smoking while pregnant, wine in pregnancy, fetal alcohol syndrome]
  sections:
    about: No amount of alcohol is known to be safe in pregnancy. Smoking, vaping and cannabis can also harm a developing
      baby.
    outlook: Stopping alcohol or smoking at any stage of pregnancy helps the baby.
    see_doctor: See a doctor within a few days if you need help to stop, and get medical advice today before stopping
      heavy drinking or opioids.
  sources: ['medlineplus:pregnancyandsubstanceuse']

- id: miscarriage
  title: Miscarriage
  aliases: [pregnancy loss, bleeding in pregnancy, spotting in pregnancy]
  sections:
    about: Miscarriage is the loss of a pregnancy before 20 weeks, most often from a chance chromosome problem.
      Ordinary exercise, work and sex do not cause miscarriage.
    symptoms: Bleeding and cramping can signal miscarriage, although light bleeding also happens in healthy pregnancies.
    outlook: Most people go on to have a healthy pregnancy after a miscarriage.
    see_doctor: Call a doctor today about any bleeding in pregnancy. Get emergency care if bleeding is heavy or
      comes with severe pain, fever or faintness.
  sources: ['medlineplus:miscarriage']

- id: ectopic-pregnancy
  title: Ectopic pregnancy
  aliases: [tubal pregnancy, ectopic]
  sections:
    about: An ectopic pregnancy grows outside the uterus, cannot continue, and can cause life-threatening bleeding.
    symptoms: An ectopic pregnancy can cause one-sided belly pain, vaginal bleeding, shoulder-tip pain or faintness.
    treatment: Doctors treat an ectopic pregnancy with medicine or surgery.
    see_doctor: Get emergency care if you could be pregnant and have signs of an ectopic pregnancy.
  sources: ['medlineplus:ectopicpregnancy']

- id: preeclampsia
  title: Preeclampsia
  aliases: [pre-eclampsia, high blood pressure in pregnancy, toxemia]
  sections:
    about: Preeclampsia is dangerous high blood pressure that starts after 20 weeks of pregnancy or soon after birth.
    symptoms: Preeclampsia can cause a severe headache, vision changes, pain under the right ribs and sudden swelling.
    treatment: Doctors manage preeclampsia with close monitoring, medicines and timing of the birth.
    see_doctor: Get emergency care if you notice signs of preeclampsia during pregnancy or in the 6 weeks after.
  sources: ['medlineplus:highbloodpressureinpregnancy']

- id: gestational-diabetes
  title: Gestational diabetes
  aliases: [diabetes in pregnancy, glucose test pregnancy]
  sections:
    about: Gestational diabetes is high blood sugar that begins in pregnancy, usually found by a test at 24 to 28
      weeks.
    treatment: Doctors manage gestational diabetes with meal planning, activity, sugar checks and sometimes insulin.
    outlook: Gestational diabetes usually ends after birth but raises the later risk of type 2 diabetes.
    see_doctor: Call your care team today if readings stay above target, and right away if the baby moves less.
  sources: ['medlineplus:diabetesandpregnancy']

- id: breastfeeding
  title: Breastfeeding
  aliases: [nursing, breast milk, milk supply, lactation]
  sections:
    about: Breast milk gives a baby complete nutrition for about the first 6 months and helps prevent infections.
    self_care: Feeding 8 to 12 times a day with a deep latch builds milk supply.
    cautions: Check each medicine with a pharmacist while breastfeeding, and avoid codeine and tramadol.
    see_doctor: See a doctor today if a breastfed baby is very sleepy, feeds poorly or has few wet diapers.
  sources: ['medlineplus:breastfeeding']

- id: mastitis
  title: Mastitis
  aliases: [blocked milk duct, clogged duct, breast infection]
  sections:
    about: Mastitis is a hot, painful, swollen area of the breast, most often during breastfeeding.
    symptoms: Mastitis brings a red, hot, tender patch on one breast, often with fever and aches.
    causes: Mastitis is usually caused by milk building up in the breast, sometimes with infection.
    treatment: Acetaminophen can ease pain from mastitis. Doctors treat infected mastitis with antibiotics.
    self_care: Keep feeding as usual with mastitis, rest and use a cold pack between feeds. For a clogged duct,
      feed on demand and avoid deep massage or extra pumping.
    outlook: Mastitis usually improves within a few days of care.
    see_doctor: See a doctor today if mastitis brings fever or is no better within 24 hours.
  sources: ['nhs:https://www.nhs.uk/conditions/mastitis/']

- id: postpartum-depression
  title: Postpartum depression
  aliases: [postnatal depression, baby blues, ppd]
  sections:
    about: Postpartum depression is low mood or anxiety after a birth that is stronger and lasts longer than the
      brief baby blues.
    symptoms: Postpartum depression brings lasting sadness, anxiety, guilt or trouble bonding with the baby.
    treatment: Doctors treat postpartum depression with therapy and antidepressants, several of which suit
      breastfeeding.
    self_care: Sleep, practical help and talking openly support recovery from postpartum depression.
    see_doctor: See a doctor within a few days if low mood lasts 2 weeks after a birth. Get emergency care if
      there is confusion, hallucination or any thought of harming yourself or the baby.
  sources: ['medlineplus:postpartumdepression']

- id: trying-to-conceive
  title: Trying to conceive
  aliases: [ovulation, fertile window, getting pregnant, planning pregnancy, preconception]
  sections:
    about: Pregnancy is most likely from sex in the 5 days before ovulation or on the day itself. Ovulation comes
      about 14 days before the next period, but the timing varies.
    self_care: Stop smoking and alcohol when trying to conceive. Daily folic acid, started a month before pregnancy,
      helps prevent birth defects.
    see_doctor: See a doctor before trying to conceive if you take regular medicines or have a long-term condition.
  sources: ['medlineplus:preconceptioncare']

- id: labor
  title: Labor
  aliases: [labour, signs of labor, contractions, water breaking, braxton hicks, baby movements]
  sections:
    about: Labor brings regular contractions that grow stronger and closer, unlike irregular practice contractions.
    see_doctor: Call your maternity team right away if your water breaks, you bleed, the baby moves less, or contractions
      start before 37 weeks. Call your maternity team when contractions are regular, about 5 minutes apart.
  sources: ['medlineplus:childbirth']

- id: recovery-after-birth
  title: Recovery after birth
  aliases: [postpartum recovery, postpartum bleeding, after giving birth, lochia]
  sections:
    about: Recovery after birth takes about 6 weeks or more, with bleeding that gradually lightens.
    self_care: Rest, fluids, fiber and help at home support recovery after birth.
    see_doctor: Get emergency care if you soak a pad an hour, or have chest pain, breathlessness, a severe headache
      or a swollen leg after a birth. See a doctor today if you have a fever after a birth.
  sources: ['medlineplus:postpartumcare']
