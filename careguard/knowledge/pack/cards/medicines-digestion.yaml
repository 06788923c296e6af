- id: omeprazole
  title: Omeprazole
  aliases: [prilosec, losec]
  medicine: omeprazole
  sections:
    about: Omeprazole is a proton pump inhibitor that cuts stomach acid, sold over the counter and by prescription.
    uses: Omeprazole is a proton pump inhibitor, which cuts the amount of acid the stomach makes. Omeprazole treats
      frequent heartburn, reflux and ulcers.
    how_to_take: Omeprazole is usually swallowed whole once a day, 30 to 60 minutes before breakfast. The over-the-counter
      label for omeprazole allows 20 mg a day for 14 days. Take a missed dose of omeprazole when you remember, unless
      the next is nearly due, and never double up.
    onset: Omeprazole takes 1 to 4 days to reach full effect.
    side_effects: Omeprazole can cause headache, gas, nausea or diarrhea. Long-term omeprazole is linked to low
      vitamin B12, low magnesium and bone fractures.
    cautions: See a doctor if heartburn lasts beyond 14 days of omeprazole, or comes with trouble swallowing, weight
      loss or black stools.
    interactions: Omeprazole can make clopidogrel less effective.
    alcohol: Alcohol does not interact with omeprazole, but can worsen reflux.
    pregnancy: Omeprazole is generally considered compatible with breastfeeding, though check with your doctor first.
    stopping: Heartburn can rebound for a few weeks after long-term omeprazole ends, so ask your doctor about stepping
      down.
  sources: ['dailymed:b3ec4a44-5643-4438-b41b-e04946436719', 'lactmed:Omeprazole']

- id: famotidine
  title: Famotidine
  aliases: [pepcid, pepcid ac]
  medicine: famotidine
  sections:
    about: Famotidine is an H2 blocker that reduces stomach acid, sold over the counter and by prescription. Famotidine
      is not a proton pump inhibitor.
    uses: Famotidine is an H2 blocker that lowers stomach acid to treat heartburn, reflux and ulcers.
    how_to_take: Famotidine is taken once or twice a day, with or without food, or shortly before a meal that triggers
      heartburn.
    onset: Famotidine works within an hour and lasts 10 to 12 hours.
    side_effects: Famotidine can cause headache, dizziness, constipation or diarrhea.
    cautions: Ask a doctor or pharmacist before using famotidine if you have kidney disease, since a buildup can
      cause confusion.
    alcohol: Alcohol does not interact with famotidine, but can worsen heartburn.
    pregnancy: Famotidine is generally considered compatible with breastfeeding, though check with your doctor first.
      Famotidine is commonly used in pregnancy, though check with your doctor first.
  sources: ['dailymed:002875d2-8c30-2d2e-e063-6294a90ae01e', 'lactmed:Famotidine']

- id: loperamide
  title: Loperamide
  aliases: [imodium]
  medicine: loperamide
  sections:
    about: Loperamide is an over-the-counter diarrhea medicine that slows the gut.
    uses: Loperamide slows the bowel to control short-term diarrhea.
    how_to_take: The adult over-the-counter label for loperamide allows up to 8 mg a day for 2 days, with plenty
      of fluids.
    onset: Loperamide usually starts to help within an hour.
    side_effects: Loperamide can cause constipation, cramps and dizziness. Too much loperamide can cause a fatal
      heart rhythm.
    cautions: Do not use loperamide with bloody stools or a high fever. Do not give loperamide to young children.
    pregnancy: Loperamide is generally considered compatible with breastfeeding, though check with your doctor first.
  sources: ['dailymed:01964f8a-f05c-4f72-9530-e0cffd981ffa', 'lactmed:Loperamide']

- id: pantoprazole
  title: Pantoprazole
  aliases: [protonix]
  medicine: pantoprazole
  sections:
    about: Pantoprazole is a prescription proton pump inhibitor that cuts stomach acid.
    uses: Pantoprazole is a proton pump inhibitor, which cuts the amount of acid the stomach makes. Pantoprazole
      treats frequent heartburn, reflux and ulcers.
    how_to_take: Pantoprazole tablets are swallowed whole, usually once a day, with or without food. Take a missed
      dose of pantoprazole when you remember, unless the next is nearly due, and never double up.
    onset: Pantoprazole takes 1 to 4 days to reach full effect.
    side_effects: Pantoprazole can cause headache, gas, nausea or diarrhea. Long-term pantoprazole is linked to
      low vitamin B12, low magnesium and bone fractures.
    cautions: See a doctor if heartburn lasts beyond 14 days of pantoprazole, or comes with trouble swallowing,
      weight loss or black stools.
    alcohol: Alcohol does not interact with pantoprazole, but can worsen reflux.
    pregnancy: Pantoprazole is generally considered compatible with breastfeeding, though check with your doctor
      first.
    stopping: Heartburn can rebound for a few weeks after long-term pantoprazole ends, so ask your doctor about
      stepping down.
  sources: ['medlineplus:heartburn', 'label-interactions:pantoprazole sodium', 'lactmed:Pantoprazole']

- id: esomeprazole
  title: Esomeprazole
  aliases: [nexium]
  medicine: esomeprazole
  sections:
    about: Esomeprazole is a proton pump inhibitor that cuts stomach acid, sold over the counter and by prescription.
    uses: Esomeprazole is a proton pump inhibitor, which cuts the amount of acid the stomach makes. Esomeprazole
      treats frequent heartburn, reflux and ulcers.
    how_to_take: Esomeprazole is usually swallowed whole once a day, 30 to 60 minutes before breakfast. Take a missed
      dose of esomeprazole when you remember, unless the next is nearly due, and never double up.
    onset: Esomeprazole takes 1 to 4 days to reach full effect.
    side_effects: Esomeprazole can cause headache, gas, nausea or diarrhea. Long-term esomeprazole is linked to
      low vitamin B12, low magnesium and bone fractures.
    cautions: See a doctor if heartburn lasts beyond 14 days of esomeprazole, or comes with trouble swallowing,
      weight loss or black stools.
    interactions: Esomeprazole can make clopidogrel less effective.
    alcohol: Alcohol does not interact with esomeprazole, but can worsen reflux.
    stopping: Heartburn can rebound for a few weeks after long-term esomeprazole ends, so ask your doctor about
      stepping down.
  sources: ['dailymed:001817ea-906e-47f7-8605-41ba5a9abd21']

- id: lansoprazole
  title: Lansoprazole
  aliases: [prevacid]
  medicine: lansoprazole
  sections:
    about: Lansoprazole is a proton pump inhibitor that cuts stomach acid, sold over the counter and by prescription.
    uses: Lansoprazole is a proton pump inhibitor, which cuts the amount of acid the stomach makes. Lansoprazole
      treats frequent heartburn, reflux and ulcers.
    how_to_take: Lansoprazole is usually swallowed whole once a day, 30 to 60 minutes before breakfast. Take a missed
      dose of lansoprazole when you remember, unless the next is nearly due, and never double up.
    onset: Lansoprazole takes 1 to 4 days to reach full effect.
    side_effects: Lansoprazole can cause headache, gas, nausea or diarrhea. Long-term lansoprazole is linked to
      low vitamin B12, low magnesium and bone fractures.
    cautions: See a doctor if heartburn lasts beyond 14 days of lansoprazole, or comes with trouble swallowing,
      weight loss or black stools.
    alcohol: Alcohol does not interact with lansoprazole, but can worsen reflux.
    stopping: Heartburn can rebound for a few weeks after long-term lansoprazole ends, so ask your doctor about
      stepping down.
  sources: ['dailymed:00a574e0-bd03-deea-9f85-b108f78982ba']

- id: calcium-carbonate
  title: Calcium carbonate
  aliases: [tums]
  medicine: calcium carbonate
  sections:
    uses: Calcium carbonate is an antacid that neutralizes stomach acid to relieve heartburn.
    how_to_take: Calcium carbonate is chewed when symptoms start, up to the daily limit on the label.
    onset: Calcium carbonate works within minutes and lasts about an hour.
    side_effects: Calcium carbonate can cause constipation and gas.
    cautions: Ask a doctor or pharmacist before using calcium carbonate if you have kidney disease or kidney stones.
    interactions: Calcium carbonate blocks the absorption of levothyroxine, iron and some antibiotics, so separate
      the doses by several hours.
    pregnancy: Calcium carbonate is commonly used in pregnancy, though check with your doctor first.
  sources: ['dailymed:0108b97f-02e9-4f86-9f33-cde4f919affd']

- id: bismuth-subsalicylate
  title: Bismuth subsalicylate
  aliases: [pepto-bismol, pepto, kaopectate]
  medicine: bismuth subsalicylate
  sections:
    uses: Bismuth subsalicylate eases diarrhea, nausea and indigestion.
    how_to_take: Bismuth subsalicylate is taken as the label directs, for no more than 2 days.
    onset: Bismuth subsalicylate usually helps within an hour.
    side_effects: Bismuth subsalicylate can harmlessly darken the tongue and stool.
    cautions: Avoid bismuth subsalicylate with an aspirin allergy, an ulcer or blood thinners. Do not give bismuth
      subsalicylate to children, or to teenagers with a viral illness.
    pregnancy: Avoid bismuth subsalicylate in pregnancy and breastfeeding.
  sources: ['dailymed:015ca07a-f6b5-4741-a7b0-821cf6d4e418']

- id: simethicone
  title: Simethicone
  aliases: [gas-x]
  medicine: simethicone
  sections:
    uses: Simethicone breaks up gas bubbles to ease bloating.
    how_to_take: Simethicone is taken after meals and at bedtime, as the label directs.
    onset: Simethicone usually works within 30 minutes.
    side_effects: Simethicone is not absorbed and rarely causes side effects.
    cautions: See a doctor if bloating persists despite simethicone.
  sources: ['dailymed:0050b639-5fb6-4503-ae73-e319cf037027']

- id: polyethylene-glycol
  title: Polyethylene glycol
  aliases: [miralax, macrogol, peg 3350]
  medicine: polyethylene glycol
  sections:
    uses: Polyethylene glycol is a laxative that draws water into the stool to relieve constipation.
    how_to_take: The adult label for polyethylene glycol allows 17 grams once a day, stirred into a drink.
    onset: Polyethylene glycol usually works in 1 to 3 days.
    side_effects: Polyethylene glycol can cause bloating, gas and loose stools.
    cautions: Do not use polyethylene glycol with belly pain or vomiting, or for over a week, unless a doctor advises
      otherwise. Ask a doctor or pharmacist before using polyethylene glycol if you have kidney disease.
    pregnancy: Polyethylene glycol is commonly used in pregnancy, though check with your doctor first.
  sources: ['dailymed:0a5b2121-928f-8f49-e063-6394a90a8aaf']

- id: docusate
  title: Docusate
  aliases: [colace, stool softener]
  medicine: docusate
  sections:
    uses: Docusate is a stool softener that helps water mix into hard stool.
    how_to_take: Docusate is taken with a full glass of water.
    onset: Docusate works in 12 to 72 hours.
    side_effects: Docusate can cause mild cramps or diarrhea.
    cautions: Do not use docusate with belly pain or vomiting, or for over a week, unless a doctor advises otherwise.
    pregnancy: Docusate is generally considered compatible with breastfeeding, though check with your doctor first.
  sources: ['dailymed:02a5299c-4b0d-47ac-9838-afd0b0fdd4a6', 'lactmed:Docusate']

- id: senna
  title: Senna
  aliases: [senokot, sennosides, ex-lax]
  medicine: senna
  sections:
    uses: Senna is a stimulant laxative for short-term constipation.
    how_to_take: Senna is usually taken at bedtime.
    onset: Senna works in 6 to 12 hours.
    side_effects: Senna can cause cramps and diarrhea.
    cautions: Do not use senna with belly pain or vomiting, or for over a week, unless a doctor advises otherwise.
    pregnancy: Senna is generally considered compatible with breastfeeding, though check with your doctor first.
  sources: ['dailymed:02a5299c-4b0d-47ac-9838-afd0b0fdd4a6', 'lactmed:Senna']

- id: bisacodyl
  title: Bisacodyl
  aliases: [dulcolax]
  medicine: bisacodyl
  sections:
    uses: Bisacodyl is a stimulant laxative for short-term constipation.
    how_to_take: Bisacodyl tablets are swallowed whole, an hour apart from milk or antacids, and suppositories are
      for rectal use only.
    onset: Bisacodyl tablets work in 6 to 12 hours, and suppositories within an hour.
    side_effects: Bisacodyl can cause cramps and diarrhea.
    cautions: Do not use bisacodyl with belly pain or vomiting, or for over a week, unless a doctor advises otherwise.
    pregnancy: Bisacodyl is generally considered compatible with breastfeeding, though check with your doctor first.
  sources: ['dailymed:015e41d2-7543-4210-8345-626f5ae5f81d', 'lactmed:Bisacodyl']

- id: psyllium
  title: Psyllium
  aliases: [metamucil, fiber supplement]
  medicine: psyllium
  sections:
    uses: Psyllium is a fiber that bulks and softens stool.
    how_to_take: Psyllium must be taken with a full glass of water, 2 hours apart from other medicines.
    onset: Psyllium works in 12 to 72 hours.
    side_effects: Psyllium can cause gas and bloating at first.
    cautions: Do not take psyllium if you have trouble swallowing, as the fiber can cause choking.
    pregnancy: Psyllium is commonly used in pregnancy, though check with your doctor first.
  sources: ['medlineplus:dietaryfiber', 'lactmed:Psyllium']

- id: magnesium-hydroxide
  title: Magnesium hydroxide
  aliases: [milk of magnesia]
  medicine: magnesium hydroxide
  sections:
    uses: Magnesium hydroxide is a laxative and antacid.
    how_to_take: Magnesium hydroxide is taken with a full glass of water, apart from other medicines.
    onset: Magnesium hydroxide usually produces a bowel movement within 6 hours.
    side_effects: Magnesium hydroxide can cause diarrhea and cramps.
    cautions: Do not use magnesium hydroxide with belly pain or vomiting, or for over a week, unless a doctor advises
      otherwise. Avoid magnesium hydroxide if you have kidney disease.
  sources: ['dailymed:003a3c0d-7a48-e44d-e063-6394a90a3f4a']

- id: ondansetron
  title: Ondansetron
  aliases: [zofran]
  medicine: ondansetron
  sections:
    about: Ondansetron is a prescription anti-nausea medicine that blocks serotonin signals from the gut. Ondansetron
      is not a narcotic or a controlled substance.
    uses: Ondansetron prevents nausea and vomiting by blocking serotonin signals in the gut and brain.
    how_to_take: Ondansetron is taken as prescribed, and the dissolving tablet melts on the tongue. Ondansetron
      can be taken with or without food.
    onset: Ondansetron works in about 30 minutes and lasts around 8 hours.
    side_effects: Ondansetron can cause headache, constipation and tiredness.
    cautions: Ondansetron can disturb heart rhythm, especially with long QT syndrome or low potassium.
    interactions: Ondansetron with antidepressants can rarely cause serotonin syndrome.
  sources: ['dailymed:00327696-c496-4c83-a63e-9e29fd6246d4']

- id: metoclopramide
  title: Metoclopramide
  aliases: [reglan]
  medicine: metoclopramide
  sections:
    uses: Metoclopramide speeds stomach emptying and eases nausea.
    how_to_take: Metoclopramide is taken about 30 minutes before meals, for no more than 12 weeks.
    onset: Metoclopramide works within an hour.
    side_effects: Metoclopramide can cause drowsiness, restlessness and low mood.
    cautions: Stop metoclopramide and call your doctor right away for uncontrolled movements, which can become permanent.
      Do not drive until you know how metoclopramide affects you, as the medicine can make you sleepy or dizzy.
    alcohol: Avoid alcohol with metoclopramide.
  sources: ['dailymed:0034a97a-fb05-418a-a234-de278907cd2a']

- id: promethazine
  title: Promethazine
  aliases: [phenergan]
  medicine: promethazine
  sections:
    about: Promethazine is a prescription sedating antihistamine for nausea and allergies. Promethazine alone is
      not a controlled substance.
    uses: Promethazine is a sedating antihistamine for nausea, motion sickness and allergies.
    how_to_take: Promethazine is taken as prescribed, by mouth or as a suppository.
    onset: Promethazine works in about 20 minutes and lasts 4 to 6 hours.
    side_effects: Promethazine can cause heavy drowsiness, dry mouth and dizziness.
    cautions: Never give promethazine to a child under 2, as breathing can stop. Do not drive after taking promethazine.
    interactions: Sleeping pills, opioids and other sedatives add to the drowsiness from promethazine.
    alcohol: Avoid alcohol, opioids and sedatives with promethazine.
  sources: ['dailymed:047b9a7c-586b-4635-a63e-2c7ce9ec34e7']

- id: meclizine
  title: Meclizine
  aliases: [antivert, bonine]
  medicine: meclizine
  sections:
    about: Meclizine is an antihistamine for motion sickness and vertigo, sold over the counter and by prescription.
    uses: Meclizine is an antihistamine for motion sickness and vertigo.
    how_to_take: For motion sickness, meclizine is taken an hour before travel.
    onset: Meclizine works in about an hour and can last up to a day.
    side_effects: Meclizine can cause drowsiness and dry mouth.
    cautions: Ask a doctor or pharmacist before using meclizine if you have glaucoma, lung disease or trouble urinating.
    interactions: Sleeping pills, opioids and other sedatives add to the drowsiness from meclizine.
    alcohol: Avoid alcohol and driving after taking meclizine.
  sources: ['dailymed:02d1af4d-d97d-4019-a5bf-3ec391238676']

- id: dicyclomine
  title: Dicyclomine
  aliases: [bentyl]
  medicine: dicyclomine
  sections:
    uses: Dicyclomine relaxes gut muscle to ease the cramps of irritable bowel syndrome.
    how_to_take: Dicyclomine is taken as prescribed, often before meals.
    onset: Dicyclomine works in 1 to 2 hours.
    side_effects: Dicyclomine can cause dry mouth, dizziness, blurred vision and drowsiness.
    cautions: Dicyclomine is unsafe with glaucoma, a blocked bowel or bladder, or breastfeeding. Do not drive until
      you know how dicyclomine affects you, as the medicine can make you sleepy or dizzy.
    alcohol: Alcohol adds to drowsiness from dicyclomine.
  sources: ['dailymed:01413a77-48f8-1a8a-e063-6394a90ae494']

- id: sucralfate
  title: Sucralfate
  aliases: [carafate]
  medicine: sucralfate
  sections:
    uses: Sucralfate coats an ulcer so the sore can heal.
    how_to_take: Sucralfate is taken on an empty stomach, 2 hours apart from other medicines.
    onset: Sucralfate takes 4 to 8 weeks to heal an ulcer.
    side_effects: Sucralfate can cause constipation.
    cautions: Ask a doctor or pharmacist before using sucralfate if you have kidney disease.
  sources: ['dailymed:0206d7fa-a1d5-35d9-e063-6294a90a5eb3']

- id: dexlansoprazole
  title: Dexlansoprazole
  aliases: [dexilant]
  medicine: dexlansoprazole
  sections:
    uses: Dexlansoprazole is a prescription proton pump inhibitor that treats acid reflux and heals the food pipe.
    how_to_take: Dexlansoprazole is taken once a day, with or without food.
    onset: Dexlansoprazole can take a few days to relieve heartburn fully.
    side_effects: Dexlansoprazole can cause diarrhea, belly pain, nausea and gas.
    cautions: Long-term dexlansoprazole is linked to low magnesium, low vitamin B12, fractures and gut infections.
  sources: ['dailymed:24c33ba6-bf47-434e-903e-f7ced98e030e']

- id: lactulose
  title: Lactulose
  medicine: lactulose
  sections:
    uses: Lactulose is a prescription syrup that treats constipation and lowers ammonia in liver disease.
    how_to_take: Lactulose can be mixed with water or juice.
    onset: Lactulose can take 1 to 2 days to produce a bowel movement.
    side_effects: Lactulose commonly causes gas, bloating and cramps.
    cautions: Too much lactulose causes diarrhea and dehydration.
  sources: ['dailymed:00c42c5c-d19e-4130-aa08-a8bbd47d3e5b']

- id: linaclotide
  title: Linaclotide
  aliases: [linzess]
  medicine: linaclotide
  sections:
    uses: Linaclotide is a prescription medicine for long-term constipation and IBS with constipation.
    how_to_take: Linaclotide works best on an empty stomach, so the daily capsule is taken half an hour or more
      before eating.
    onset: Linaclotide often eases constipation within about a week.
    side_effects: Linaclotide commonly causes diarrhea, gas and belly pain.
    cautions: Linaclotide must not be given to children under 2 or used with a bowel blockage.
    see_doctor: Call your doctor today if linaclotide causes severe diarrhea.
  sources: ['dailymed:09beda19-56d6-4a56-afdc-9a77b70b2ef3']

- id: prochlorperazine
  title: Prochlorperazine
  aliases: [compazine]
  medicine: prochlorperazine
  sections:
    uses: Prochlorperazine is a prescription medicine for severe nausea and vomiting.
    how_to_take: Prochlorperazine is taken as prescribed, usually for a short time.
    onset: Prochlorperazine tablets start working within about an hour.
    side_effects: Prochlorperazine can cause drowsiness, dizziness and restlessness.
    cautions: Do not drive until you know how prochlorperazine affects you.
    alcohol: Avoid alcohol with prochlorperazine, as the mix deepens drowsiness.
    see_doctor: Get emergency care for muscle spasms, stiffness or a high fever on prochlorperazine.
  sources: ['dailymed:02069e43-5245-20dc-e063-6294a90a9dcd']

- id: antacids
  title: Antacids
  aliases: [antacid]
  medicine: antacid-class
  sections:
    uses: Antacids neutralize stomach acid to relieve heartburn and indigestion.
    how_to_take: An antacid is taken when symptoms occur, within the daily limit on its label.
    onset: An antacid works within minutes.
    side_effects: Antacids can cause constipation or diarrhea.
    cautions: See a doctor if you need an antacid for more than 2 weeks.
    interactions: Antacids can block the absorption of some prescription medicines, so ask a pharmacist how far
      apart to take them.
  sources: ['dailymed:036ef1ed-32ef-46b8-8817-b3f63a014280']

- id: ppis
  title: Proton pump inhibitors
  aliases: [ppis]
  medicine: ppi-class
  sections:
    uses: Proton pump inhibitors, or PPIs, such as omeprazole, cut the stomach's acid to treat reflux and
      ulcers.
    how_to_take: Most PPIs work best 30 to 60 minutes before breakfast.
    onset: PPIs take 1 to 4 days to work fully.
    side_effects: PPIs can cause headache, gas, nausea or diarrhea. Long-term use of PPIs is linked to low
      vitamin B12, low magnesium and fractures.
    cautions: See a doctor if you need a PPI for more than 14 days.
  sources: ['dailymed:04e88b86-e1dd-4c56-8359-45fbcc161f7d']

- id: h2-blockers
  title: H2 blockers
  medicine: h2-blocker-class
  sections:
    uses: H2 blockers, such as famotidine, reduce stomach acid to ease heartburn.
    how_to_take: H2 blockers are taken once or twice a day, with or without food.
    onset: H2 blockers work within an hour and last up to 12 hours.
    side_effects: H2 blockers can cause headache, dizziness, constipation or diarrhea.
    cautions: Ask a doctor before using an H2 blocker if you have kidney disease or need it for over 2 weeks.
  sources: ['dailymed:002875d2-8c30-2d2e-e063-6294a90ae01e']

- id: laxatives
  title: Laxatives
  medicine: laxative-class
  sections:
    uses: Laxatives relieve constipation by adding bulk, drawing in water, softening stool or stimulating the
      bowel.
    how_to_take: Laxatives are taken as the label directs, with plenty of water.
    onset: Stimulant laxatives work in 6 to 12 hours, while fiber and softening laxatives take 1 to 3 days.
    side_effects: Laxatives can cause cramps, gas and diarrhea.
    cautions: Do not use a laxative if you have severe belly pain or vomiting, or for over a week without
      advice.

- id: anti-nausea-medicines
  title: Anti-nausea medicines
  aliases: [antiemetics]
  medicine: antiemetic-class
  sections:
    uses: Anti-nausea medicines reduce nausea and vomiting, which helps fluids stay down. Doctors often
      prescribe ondansetron as an anti-nausea medicine, while meclizine is sold for motion sickness.
    how_to_take: Some anti-nausea medicines dissolve on the tongue or come as suppositories for people who are
      vomiting.
    onset: Most anti-nausea medicines work within an hour.
    side_effects: Anti-nausea medicines can cause drowsiness, headache or constipation.
    cautions: See a doctor today if you cannot keep fluids down, with or without anti-nausea medicine.

- id: dimenhydrinate
  title: Dimenhydrinate
  aliases: [dramamine]
  medicine: dimenhydrinate
  sections:
    uses: Dimenhydrinate is a sedating antihistamine that prevents and eases motion sickness.
    how_to_take: Dimenhydrinate is taken 30 to 60 minutes before travel.
    onset: Dimenhydrinate works within about 30 minutes and lasts 4 to 6 hours.
    side_effects: Dimenhydrinate causes drowsiness, and can cause dry mouth and blurred vision.
    cautions: Do not drive after dimenhydrinate, and ask first if you have glaucoma or an enlarged prostate.
