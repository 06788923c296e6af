- id: metformin
  title: Metformin
  aliases: [glucophage, metformin er]
  medicine: metformin
  sections:
    about: Metformin is a prescription diabetes pill that lowers blood sugar, and is not insulin.
    uses: Metformin lowers blood sugar in type 2 diabetes and is also used for PCOS. Metformin reduces the sugar
      made by the liver and helps the body respond to insulin.
    how_to_take: Metformin is taken with meals to limit stomach upset, and extended-release tablets are swallowed
      whole. If you miss a dose of metformin, take the next one at the usual time and do not double up.
    onset: Metformin begins lowering blood sugar within a week, with the full effect in 2 to 3 months.
    side_effects: Metformin often causes diarrhea, nausea and gas at first, which tend to fade. Long-term metformin
      can lower vitamin B12. Metformin does not usually cause weight gain, and some people lose a little weight.
    cautions: Metformin is unsafe with severe kidney disease. Tell your care team about metformin before surgery
      or a scan with contrast dye.
    interactions: Metformin can cause low blood sugar when combined with insulin or a sulfonylurea.
    alcohol: Heavy drinking with metformin raises the risk of lactic acidosis, a rare but dangerous acid buildup.
    pregnancy: Metformin is generally considered compatible with breastfeeding, though check with your doctor first.
      Metformin is commonly used in pregnancy, though check with your doctor first.
    stopping: Do not stop metformin without asking your doctor, as blood sugar will rise.
    see_doctor: Get emergency care if you become very weak, sleepy or short of breath on metformin.
  sources: ['dailymed:014f2a32-8440-4d0c-8f5d-c4b3a49e0dec', 'lactmed:Metformin']

- id: insulin
  title: Insulin
  aliases: [lantus, humalog, novolog, insulin glargine, insulin lispro]
  medicine: insulin-class
  sections:
    uses: Insulin is a hormone that moves sugar from the blood into cells, and treats diabetes.
    how_to_take: Insulin is injected under the skin at rotating sites. Unopened insulin is kept in the refrigerator
      and never frozen.
    onset: Rapid-acting insulin works in about 15 minutes, while long-acting insulin lasts around a day.
    side_effects: Insulin can cause low blood sugar and weight gain.
    cautions: Carry fast sugar when using insulin, and never share pens or needles.
    alcohol: Alcohol with insulin can cause low blood sugar for up to a day.
    pregnancy: Insulin is generally considered compatible with breastfeeding, though check with your doctor first.
      Insulin is commonly used in pregnancy, though check with your doctor first.
    stopping: Never stop insulin without your doctor's advice, as life-threatening ketoacidosis can follow.
    see_doctor: Call emergency services now if someone on insulin is unconscious or having a seizure.
  sources: ['medlineplus:diabetesmedicines', 'label-interactions:insulin glargine', 'lactmed:Insulin']

- id: glipizide
  title: Glipizide
  aliases: [glucotrol]
  medicine: glipizide
  sections:
    about: Glipizide is a prescription sulfonylurea that makes the pancreas release more insulin.
    uses: Glipizide lowers blood sugar in type 2 diabetes by prompting the pancreas to release insulin.
    how_to_take: Regular glipizide is taken about 30 minutes before a meal, and the extended-release form with breakfast.
    onset: Glipizide starts lowering blood sugar within hours.
    side_effects: Glipizide can cause low blood sugar and weight gain.
    cautions: Do not skip meals on glipizide, and carry fast sugar.
    interactions: Glipizide with insulin raises the risk of low blood sugar.
    alcohol: Alcohol raises the risk of low blood sugar with glipizide.
  sources: ['dailymed:00729e82-150a-464a-abe7-a3319721fbdb']

- id: glimepiride
  title: Glimepiride
  aliases: [amaryl]
  medicine: glimepiride
  sections:
    about: Glimepiride is a prescription sulfonylurea that makes the pancreas release more insulin.
    uses: Glimepiride lowers blood sugar in type 2 diabetes by prompting the pancreas to release insulin.
    how_to_take: Glimepiride is taken once a day with the first main meal.
    onset: Glimepiride starts lowering blood sugar within hours.
    side_effects: Glimepiride can cause low blood sugar and weight gain.
    cautions: Do not skip meals on glimepiride, and carry fast sugar.
    interactions: Glimepiride with insulin raises the risk of low blood sugar.
    alcohol: Alcohol raises the risk of low blood sugar with glimepiride.
  sources: ['dailymed:0003458f-352a-46fa-9d99-230daa76ae29']

- id: empagliflozin
  title: Empagliflozin
  aliases: [jardiance]
  medicine: empagliflozin
  sections:
    about: Empagliflozin is a prescription SGLT2 inhibitor that makes the kidneys pass sugar into the urine.
    uses: Empagliflozin makes the kidneys pass sugar into the urine, and treats type 2 diabetes, heart failure and
      kidney disease.
    how_to_take: Empagliflozin is taken once a day, with or without food. Take a missed dose of empagliflozin when
      you remember, unless the next is nearly due, and never double up.
    onset: Empagliflozin starts lowering blood sugar on the first day.
    side_effects: Empagliflozin can cause more urination, genital yeast infections and dehydration. Empagliflozin
      often causes modest weight loss.
    cautions: Ask your doctor about pausing empagliflozin before surgery or when you cannot eat or drink.
    interactions: Empagliflozin with insulin raises the risk of low blood sugar.
    alcohol: Heavy drinking raises the risk of ketoacidosis with empagliflozin.
    see_doctor: Get emergency care if you have vomiting, deep breathing, or genital pain with fever on empagliflozin,
      even if your blood sugar is normal.
  sources: ['medlineplus:diabetesmedicines', 'label-interactions:empagliflozin']

- id: dapagliflozin
  title: Dapagliflozin
  aliases: [farxiga, forxiga]
  medicine: dapagliflozin
  sections:
    about: Dapagliflozin is a prescription SGLT2 inhibitor that makes the kidneys pass sugar into the urine.
    uses: Dapagliflozin makes the kidneys pass sugar into the urine, and treats type 2 diabetes, heart failure and
      kidney disease.
    how_to_take: Dapagliflozin is taken once a day, with or without food. Take a missed dose of dapagliflozin when
      you remember, unless the next is nearly due, and never double up.
    onset: Dapagliflozin starts lowering blood sugar on the first day.
    side_effects: Dapagliflozin can cause more urination, genital yeast infections and dehydration. Dapagliflozin
      often causes modest weight loss.
    cautions: Ask your doctor about pausing dapagliflozin before surgery or when you cannot eat or drink.
    interactions: Dapagliflozin with insulin raises the risk of low blood sugar.
    alcohol: Heavy drinking raises the risk of ketoacidosis with dapagliflozin.
    see_doctor: Get emergency care if you have vomiting, deep breathing, or genital pain with fever on dapagliflozin,
      even if your blood sugar is normal.
  sources: ['dailymed:01f90c94-71cb-4a1f-81ff-8004b850529b']

- id: sitagliptin
  title: Sitagliptin
  aliases: [januvia]
  medicine: sitagliptin
  sections:
    uses: Sitagliptin lowers blood sugar in type 2 diabetes by prolonging gut hormones that release insulin.
    how_to_take: Sitagliptin is taken once a day, with or without food. Take a missed dose of sitagliptin when you
      remember, unless the next is nearly due, and never double up.
    onset: Sitagliptin begins lowering blood sugar within days.
    side_effects: Sitagliptin can cause headache, a stuffy nose and joint pain.
    cautions: Get emergency care for severe belly pain on sitagliptin, which can mean pancreatitis.
    interactions: Sitagliptin with insulin raises the risk of low blood sugar.
  sources: ['medlineplus:diabetesmedicines', 'label-interactions:sitagliptin']

- id: semaglutide
  title: Semaglutide
  aliases: [ozempic, wegovy, rybelsus]
  medicine: semaglutide
  sections:
    about: Semaglutide is a prescription GLP-1 medicine that lowers blood sugar and appetite. Semaglutide is not
      insulin or a controlled substance.
    uses: Semaglutide mimics gut hormone signals to lower blood sugar, slow the stomach and reduce appetite. Doctors
      prescribe semaglutide for type 2 diabetes and weight loss.
    how_to_take: Semaglutide is injected under the skin once a week, on the same day, and the dose is raised slowly.
      The tablet form of semaglutide is taken daily on an empty stomach.
    onset: Semaglutide lowers blood sugar within weeks, while weight loss builds over months.
    side_effects: Semaglutide often causes nausea, vomiting, diarrhea or constipation, which smaller meals can ease.
    cautions: Semaglutide is unsafe if you or a relative has had medullary thyroid cancer or the gland disorder
      MEN 2. Tell your care team about semaglutide before any anesthesia.
    interactions: Semaglutide with insulin or a sulfonylurea can cause low blood sugar.
    alcohol: Alcohol can worsen nausea from semaglutide and raise the risk of low blood sugar.
    pregnancy: Semaglutide is not advised in pregnancy, so talk with your doctor before trying to conceive.
    stopping: Appetite, weight and blood sugar often rise again after semaglutide is stopped.
    see_doctor: Get emergency care if you have severe belly pain or nonstop vomiting on semaglutide.
  sources: ['dailymed:27f15fac-7d98-4114-a2ec-92494a91da98', 'label-interactions:semaglutide']

- id: tirzepatide
  title: Tirzepatide
  aliases: [mounjaro, zepbound]
  medicine: tirzepatide
  sections:
    about: Tirzepatide is a prescription injection that copies the gut hormones GIP and GLP-1 to lower blood sugar
      and appetite. Tirzepatide is not insulin or a controlled substance.
    uses: Tirzepatide mimics gut hormone signals to lower blood sugar, slow the stomach and reduce appetite. Doctors
      prescribe tirzepatide for type 2 diabetes and weight loss.
    how_to_take: Tirzepatide is injected under the skin once a week, on the same day, and the dose is raised slowly.
    onset: Tirzepatide lowers blood sugar within weeks, while weight loss builds over months.
    side_effects: Tirzepatide often causes nausea, vomiting, diarrhea or constipation, which smaller meals can ease.
    cautions: Tirzepatide is unsafe if you or a relative has had medullary thyroid cancer or the gland disorder
      MEN 2. Tell your care team about tirzepatide before any anesthesia.
    interactions: Tirzepatide with insulin or a sulfonylurea can cause low blood sugar. Tirzepatide can weaken birth
      control pills for 4 weeks after starting and after each dose increase.
    alcohol: Alcohol can worsen nausea from tirzepatide and raise the risk of low blood sugar.
    pregnancy: Tirzepatide is not advised in pregnancy, so talk with your doctor before trying to conceive.
    stopping: Appetite, weight and blood sugar often rise again after tirzepatide is stopped.
    see_doctor: Get emergency care if you have severe belly pain or nonstop vomiting on tirzepatide.
  sources: ['label-interactions:tirzepatide']

- id: dulaglutide
  title: Dulaglutide
  aliases: [trulicity]
  medicine: dulaglutide
  sections:
    about: Dulaglutide is a prescription GLP-1 medicine that lowers blood sugar and appetite. Dulaglutide is not
      insulin or a controlled substance.
    uses: Dulaglutide mimics gut hormone signals to lower blood sugar, slow the stomach and reduce appetite. Doctors
      prescribe dulaglutide for type 2 diabetes.
    how_to_take: Dulaglutide is injected under the skin once a week, on the same day, and the dose is raised slowly.
    onset: Dulaglutide lowers blood sugar within weeks, while weight loss builds over months.
    side_effects: Dulaglutide often causes nausea, vomiting, diarrhea or constipation, which smaller meals can ease.
    cautions: Dulaglutide is unsafe if you or a relative has had medullary thyroid cancer or the gland disorder
      MEN 2. Tell your care team about dulaglutide before any anesthesia.
    interactions: Dulaglutide with insulin or a sulfonylurea can cause low blood sugar.
    alcohol: Alcohol can worsen nausea from dulaglutide and raise the risk of low blood sugar.
    pregnancy: Dulaglutide is not advised in pregnancy, so talk with your doctor before trying to conceive.
    stopping: Appetite, weight and blood sugar often rise again after dulaglutide is stopped.
    see_doctor: Get emergency care if you have severe belly pain or nonstop vomiting on dulaglutide.
  sources: ['dailymed:0a4716d0-9c9c-4bc3-a8f1-6784599aae89']

- id: phentermine
  title: Phentermine
  aliases: [adipex]
  medicine: phentermine
  sections:
    about: Phentermine is a prescription stimulant that reduces appetite. Phentermine is a Schedule IV controlled
      substance in the US.
    uses: Phentermine is a stimulant that curbs appetite for short-term weight loss.
    how_to_take: Phentermine is taken in the morning to avoid insomnia.
    onset: Phentermine reduces appetite within hours.
    side_effects: Phentermine can cause dry mouth, insomnia, a fast pulse and raised blood pressure.
    cautions: Phentermine can be habit-forming, and is unsafe with heart disease, an overactive thyroid, glaucoma
      or MAOIs.
    alcohol: Avoid alcohol with phentermine.
    pregnancy: Phentermine must not be used in pregnancy.
  sources: ['dailymed:02b8f684-b1ca-4ab7-9567-bcacc6a92779']

- id: levothyroxine
  title: Levothyroxine
  aliases: [synthroid, levoxyl, euthyrox, thyroxine]
  medicine: levothyroxine
  sections:
    about: Levothyroxine is a prescription copy of the body's thyroid hormone, and is not a steroid.
    uses: Levothyroxine replaces the hormone that an underactive thyroid cannot make.
    how_to_take: Levothyroxine is taken daily with water on an empty stomach, 30 to 60 minutes before breakfast
      or coffee. Take a missed dose of levothyroxine when you remember, unless the next is nearly due, and never
      double up.
    onset: Levothyroxine improves symptoms over several weeks, and levels are rechecked after 6 to 8 weeks.
    side_effects: Too much levothyroxine can cause palpitations, sweating, anxiety, weight loss and poor sleep.
    cautions: Levothyroxine must not be used for weight loss.
    interactions: Take levothyroxine 4 hours apart from calcium, iron and antacids.
    alcohol: Alcohol does not interact with levothyroxine.
    pregnancy: Keep taking levothyroxine in pregnancy and call your doctor promptly, as the dose often needs to
      rise. Levothyroxine is generally considered compatible with breastfeeding, though check with your doctor first.
    stopping: Do not stop levothyroxine without your doctor's advice, since most people need the hormone for life.
  sources: ['dailymed:4caf9040-5507-45a4-8f42-231aa925ab8d', 'lactmed:Levothyroxine']

- id: methimazole
  title: Methimazole
  aliases: [tapazole]
  medicine: methimazole
  sections:
    uses: Methimazole treats an overactive thyroid by reducing hormone production.
    how_to_take: Methimazole is taken at the same times daily, with regular blood tests.
    onset: Methimazole takes 3 to 8 weeks to control symptoms.
    side_effects: Methimazole can cause rash, nausea and joint pain.
    cautions: Get a blood test right away for fever or sore throat on methimazole, as white cells can fall dangerously.
    pregnancy: Methimazole can cause birth defects in early pregnancy, so call your doctor right away if you may
      be pregnant.
  sources: ['dailymed:05a8fed7-f805-4c59-8840-630174b6d130']

- id: alendronate
  title: Alendronate
  aliases: [fosamax, alendronic acid]
  medicine: alendronate
  sections:
    uses: Alendronate slows bone loss to prevent fractures in osteoporosis.
    how_to_take: Alendronate is usually taken once a week on waking, with a full glass of plain water. Stay upright
      and eat nothing for 30 minutes after alendronate.
    onset: Alendronate strengthens bone over 6 to 12 months.
    side_effects: Alendronate can cause heartburn and bone or muscle aches, and rarely jaw or thigh bone problems.
    cautions: Call your doctor right away if swallowing hurts on alendronate.
  sources: ['medlineplus:osteoporosis', 'label-interactions:alendronate sodium']

- id: combined-birth-control-pill
  title: Combined birth control pill
  aliases: [birth control pill, birth control pills, the pill, oral contraceptive, ocp, ethinyl estradiol, sprintec,
    yaz, junel]
  medicine: combined-contraceptive-class
  sections:
    uses: The combined birth control pill uses estrogen and a progestin to stop ovulation, and can ease acne and
      painful periods.
    how_to_take: The combined pill is taken at the same time every day and is about 93% effective in typical use.
    onset: The combined pill protects at once if started in the first 5 days of a period, and otherwise after 7
      days.
    side_effects: The combined pill can cause spotting, nausea, sore breasts and mood changes, which often settle
      within 3 months.
    cautions: The combined pill raises the risk of clots and is unsafe with migraine with aura, past clots, high
      blood pressure, or smoking after 35. The combined pill does not protect against STIs.
    interactions: Rifampin, some seizure medicines and St. John's wort weaken the combined pill, but common antibiotics
      do not.
    alcohol: Alcohol does not weaken the combined pill unless you vomit or miss a dose.
    stopping: Pregnancy is possible as soon as the combined pill is stopped.
    see_doctor: Get emergency care if you have chest pain, breathlessness, a swollen leg or a sudden severe headache
      on the combined pill.
  sources: ['dailymed:00657f4e-9df8-4f58-91a0-eff5a467f988', 'medlineplus:birthcontrol']

- id: norethindrone
  title: Norethindrone
  aliases: [mini pill, minipill, progestin-only pill, norethisterone]
  medicine: norethindrone
  sections:
    uses: Norethindrone is a progestin, used without estrogen as the mini-pill to prevent pregnancy.
    how_to_take: The norethindrone mini-pill must be taken within the same 3-hour window every day.
    onset: The norethindrone mini-pill protects after 2 days.
    side_effects: Norethindrone can cause irregular bleeding, acne and sore breasts.
    cautions: Use condoms for 2 days if the norethindrone mini-pill is over 3 hours late. Norethindrone is not for
      people with breast cancer.
    interactions: Rifampin, some seizure medicines and St. John's wort weaken norethindrone.
  sources: ['medlineplus:birthcontrol', 'label-interactions:norethindrone']

- id: emergency-contraception
  title: Emergency contraception
  aliases: [plan b, morning after pill, morning-after pill, levonorgestrel, emergency pill]
  medicine: levonorgestrel
  sections:
    uses: The levonorgestrel morning-after pill lowers the chance of pregnancy by delaying ovulation, and does not
      end an existing pregnancy.
    how_to_take: The levonorgestrel morning-after pill is taken as soon as possible, within 72 hours of unprotected
      sex.
    onset: The morning-after pill works better the sooner the pill is taken, and does not cover later sex.
    side_effects: The morning-after pill can cause nausea, spotting and an early or late period, and does not harm
      fertility.
    cautions: The levonorgestrel morning-after pill may work less well above about 165 pounds, so ask about ulipristal
      or a copper IUD. Ask a pharmacist about repeating the dose if you vomit within 2 hours.
    alcohol: Alcohol does not affect the morning-after pill.
    see_doctor: Take a pregnancy test if your period is a week late after the morning-after pill. Get emergency
      care if severe belly pain follows the morning-after pill.
  sources: ['medlineplus:birthcontrol']

- id: medroxyprogesterone
  title: Medroxyprogesterone
  aliases: [depo-provera, depo shot, birth control shot, provera]
  medicine: medroxyprogesterone
  sections:
    uses: Medroxyprogesterone is a progestin, given as a birth control shot or as pills for irregular bleeding.
    how_to_take: The medroxyprogesterone shot is repeated every 3 months.
    onset: The medroxyprogesterone shot protects at once if given early in a period, and otherwise after 7 days.
    side_effects: Medroxyprogesterone can cause irregular or absent periods, weight gain and mood changes.
    cautions: Long use of the medroxyprogesterone shot can thin the bones.
    stopping: Fertility can take 10 months or more to return after the last medroxyprogesterone shot.
  sources: ['medlineplus:birthcontrol', 'label-interactions:medroxyprogesterone acetate']

- id: birth-control-implant
  title: Birth control implant
  aliases: [nexplanon, etonogestrel, arm implant]
  medicine: etonogestrel
  sections:
    uses: The birth control implant releases a progestin and is over 99% effective at preventing pregnancy.
    how_to_take: A clinician places the birth control implant under the skin of the upper arm, where the rod lasts
      at least 3 years.
    onset: The birth control implant protects at once if placed in the first 5 days of a period, and otherwise after
      7 days.
    side_effects: The birth control implant often causes irregular bleeding, and can cause headache, acne and mood
      changes.
    cautions: Use condoms and call your doctor if you cannot feel the birth control implant.
  sources: ['medlineplus:birthcontrol', 'label-interactions:etonogestrel']

- id: estradiol
  title: Estradiol
  aliases: [estrace, hrt, estrogen, estrogen patch]
  medicine: estradiol
  sections:
    uses: Estradiol is an estrogen that relieves hot flashes and vaginal dryness in menopause.
    how_to_take: Estradiol comes as pills, patches, gels and vaginal products. People with a uterus usually need
      a progestogen alongside estradiol pills or patches.
    onset: Estradiol eases hot flashes within a few weeks.
    side_effects: Estradiol can cause sore breasts, nausea, headache and spotting.
    cautions: Estradiol is usually unsuitable after breast cancer, blood clots, stroke or liver disease.
    see_doctor: Get emergency care if you have chest pain, a swollen leg or stroke signs on estradiol.
  sources: ['medlineplus:hormonereplacementtherapy', 'label-interactions:estradiol']

- id: progesterone
  title: Progesterone
  aliases: [prometrium]
  medicine: progesterone
  sections:
    uses: Progesterone protects the womb lining during estrogen therapy and can bring on missed periods.
    how_to_take: Progesterone capsules are taken at bedtime.
    onset: A period usually follows within a week of finishing a course of progesterone.
    side_effects: Progesterone can cause drowsiness, dizziness, bloating and sore breasts.
    cautions: Some progesterone capsules contain peanut oil, so mention any peanut allergy.
  sources: ['dailymed:0aeb0f0f-2749-416b-942f-83950200fd75']

- id: testosterone
  title: Testosterone
  aliases: [trt, androgel, testosterone replacement]
  medicine: testosterone
  sections:
    about: Testosterone is a prescription hormone for men with low levels. Testosterone is a Schedule III controlled
      substance in the US.
    uses: Testosterone treats low hormone levels that blood tests have confirmed.
    how_to_take: Testosterone comes as gels, injections and pellets, with regular blood tests.
    onset: Testosterone takes weeks to months to improve symptoms.
    side_effects: Testosterone can cause acne, a high red cell count, raised blood pressure and a low sperm count.
    cautions: Testosterone is unsafe with prostate or breast cancer, and the gel must not touch children or anyone
      pregnant.
  sources: ['dailymed:03b9c0b1-5884-11e4-8ed6-0800200c9a66']

- id: liraglutide
  title: Liraglutide
  aliases: [saxenda, victoza]
  medicine: liraglutide
  sections:
    about: Liraglutide is a prescription GLP-1 medicine that lowers blood sugar and appetite, and is not insulin.
    uses: Liraglutide treats type 2 diabetes as Victoza and supports weight loss as Saxenda.
    how_to_take: Liraglutide is injected under the skin once a day, with or without food.
    onset: Liraglutide lowers blood sugar within weeks, and weight loss builds over months.
    side_effects: Liraglutide commonly causes nausea, diarrhea and constipation.
    cautions: Do not use liraglutide if you or a relative has had medullary thyroid cancer or MEN 2.
    interactions: Liraglutide with insulin or a sulfonylurea can cause low blood sugar.
    see_doctor: Get emergency care for severe, lasting belly pain on liraglutide.
  sources: ['dailymed:0450d8a2-a88e-4849-9788-ed4f5246f223']

- id: pioglitazone
  title: Pioglitazone
  aliases: [actos]
  medicine: pioglitazone
  sections:
    uses: Pioglitazone treats type 2 diabetes by making the body more sensitive to insulin.
    how_to_take: Pioglitazone is taken once a day, with or without food.
    onset: Pioglitazone takes 2 to 3 months to reach full effect.
    side_effects: Pioglitazone can cause weight gain, swelling and weaker bones.
    cautions: Pioglitazone can cause or worsen heart failure. Tell your doctor about any bladder cancer before taking
      pioglitazone.
    see_doctor: Call your doctor today about breathlessness or rapid weight gain on pioglitazone.
  sources: ['dailymed:0331400c-b163-4856-bfb0-965470247cb3']

- id: canagliflozin
  title: Canagliflozin
  aliases: [invokana]
  medicine: canagliflozin
  sections:
    uses: Canagliflozin is an SGLT2 inhibitor that treats type 2 diabetes and protects the heart and kidneys.
    how_to_take: Canagliflozin is taken once a day, before the first meal.
    onset: Canagliflozin starts lowering blood sugar within days.
    side_effects: Canagliflozin can cause genital yeast infections, more urination and dehydration.
    cautions: Canagliflozin can cause ketoacidosis even with normal blood sugar. Report any foot sore promptly while
      on canagliflozin.
    see_doctor: Get emergency care for vomiting, belly pain or fast breathing on canagliflozin.
  sources: ['dailymed:5f76e16f-0c24-454a-81af-4080b312c940']

- id: glyburide
  title: Glyburide
  aliases: [glibenclamide]
  medicine: glyburide
  sections:
    uses: Glyburide is a sulfonylurea that treats type 2 diabetes by making the pancreas release insulin.
    how_to_take: Glyburide is usually taken with breakfast.
    onset: Glyburide starts lowering blood sugar within hours.
    side_effects: Glyburide can cause low blood sugar and weight gain.
    cautions: Skipping meals on glyburide can cause dangerous low blood sugar, especially in older adults or with
      kidney disease.
    alcohol: Alcohol raises the risk of low blood sugar with glyburide.
  sources: ['dailymed:05341afe-5b7a-462a-a196-689cb09f83fc']

- id: glp1-medicines
  title: GLP-1 medicines
  medicine: glp1-agonist-class
  sections:
    uses: GLP-1 medicines, such as semaglutide, lower blood sugar and reduce appetite, to treat type 2 diabetes
      and obesity.
    how_to_take: Most GLP-1 medicines are injected under the skin, once a week or once a day.
    onset: GLP-1 medicines lower blood sugar within weeks, while weight loss builds over months.
    side_effects: GLP-1 medicines often cause nausea, vomiting, diarrhea or constipation.
    cautions: Most GLP-1 medicines are unsafe if you or a relative has had medullary thyroid cancer. Get
      emergency care for severe belly pain on a GLP-1 medicine.

- id: hormonal-birth-control
  title: Hormonal birth control
  medicine: hormonal-contraceptive-class
  sections:
    uses: Hormonal birth control, as a pill, patch, ring, shot, implant or IUD, prevents pregnancy by stopping
      ovulation or thickening cervical mucus.
    how_to_take: Hormonal birth control works best when used exactly on schedule.
    onset: Most hormonal birth control needs 7 days to protect, so use condoms until then.
    side_effects: Hormonal birth control can cause spotting, nausea, sore breasts, headache and mood changes,
      which often settle within 3 months. Apart from the shot, hormonal birth control causes little or no weight
      gain.
    cautions: Birth control with estrogen raises the risk of blood clots, especially in smokers over 35 and
      people with migraine with aura. Hormonal birth control does not protect against STIs.

- id: ulipristal
  title: Ulipristal
  aliases: [ella]
  medicine: ulipristal
  sections:
    uses: Ulipristal is a prescription morning-after pill that delays ovulation to lower the chance of
      pregnancy.
    how_to_take: Ulipristal is one tablet, taken as soon as possible and within 5 days of unprotected sex.
    onset: Ulipristal acts within hours, and does not protect against later sex.
    side_effects: Ulipristal can cause headache, nausea, cramps and an early or late period.
    cautions: Hormonal birth control started within 5 days can weaken ulipristal. Take a pregnancy test if your
      period is over a week late after ulipristal.
  sources: ['dailymed:2bf93d23-cddd-4613-9066-5b5fa090404b']
