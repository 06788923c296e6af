- id: amoxicillin
  title: Amoxicillin
  aliases: [amoxil, amox, amoxycillin]
  medicine: amoxicillin
  sections:
    about: Amoxicillin is a prescription antibiotic in the penicillin family, used for bacterial infections. Amoxicillin
      is not a sulfa drug or a steroid.
    uses: Amoxicillin is a penicillin antibiotic for bacterial ear, throat, sinus, dental and chest infections.
      Amoxicillin kills bacteria by breaking their cell walls and does nothing against viruses.
    how_to_take: Amoxicillin is usually taken two or three times a day, evenly spaced, with or without food. Take
      a missed dose of amoxicillin when you remember, unless the next is nearly due, and never double up. Amoxicillin
      also comes as a liquid for people who cannot swallow pills.
    onset: Amoxicillin usually starts to ease symptoms within 2 to 3 days.
    side_effects: Common side effects of amoxicillin are diarrhea, nausea, rash and yeast infections.
    cautions: Do not take amoxicillin if you are allergic to penicillin.
    interactions: Amoxicillin can raise the bleeding risk with warfarin. Amoxicillin does not weaken birth control
      pills unless vomiting or severe diarrhea occurs.
    alcohol: Moderate drinking does not stop amoxicillin from working, but alcohol can worsen nausea.
    pregnancy: Doctors commonly prescribe amoxicillin in pregnancy and breastfeeding.
    stopping: Finish amoxicillin as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if amoxicillin causes hives, facial swelling or trouble breathing. Call your
      doctor today if amoxicillin brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:50fff2b8-8bf1-ff46-e063-6394a90a9213']

- id: antibiotics
  title: Antibiotics
  aliases: [antibiotic]
  medicine: antibiotic-class
  sections:
    uses: Antibiotics treat infections caused by bacteria and do not work on colds, flu or other viruses.
    how_to_take: Antibiotics work best at evenly spaced times, exactly as prescribed. Take a missed dose of an antibiotic
      when you remember, unless the next is nearly due, and never double up.
    onset: Antibiotics usually start to ease symptoms within 2 to 3 days.
    side_effects: Antibiotics commonly cause nausea, diarrhea, rash and yeast infections.
    cautions: Tell your prescriber about any allergy to antibiotics, and never share or save antibiotics.
    interactions: Most antibiotics do not weaken birth control, but rifampin and rifabutin do.
    alcohol: Avoid alcohol with metronidazole and tinidazole. Most other antibiotics still work with moderate drinking.
    stopping: Finish antibiotics as prescribed unless your prescriber tells you to stop.
    see_doctor: Get emergency care if antibiotics cause facial swelling or trouble breathing. Call your doctor today
      if antibiotics cause a rash or severe diarrhea.
  sources: ['medlineplus:antibiotics', 'medlineplus:antibioticresistance']

- id: penicillin
  title: Penicillin
  aliases: [penicillin v, penicillin vk, pen vk]
  medicine: penicillin
  sections:
    about: Penicillin is a prescription antibiotic in the penicillin family, used for bacterial infections. Penicillin
      is not a sulfa drug or a steroid.
    uses: Penicillin is an antibiotic for strep throat, dental infections and syphilis.
    how_to_take: Penicillin tablets are taken at evenly spaced times, ideally on an empty stomach. Take a missed
      dose of penicillin when you remember, unless the next is nearly due, and never double up.
    onset: Penicillin usually starts to ease symptoms within 2 to 3 days.
    side_effects: Penicillin can cause nausea, diarrhea and rash.
    cautions: Do not take penicillin if you are allergic to any antibiotic in that family, including amoxicillin.
    alcohol: Moderate drinking does not stop penicillin from working, but alcohol can worsen nausea and slow recovery.
    pregnancy: Doctors commonly prescribe penicillin in pregnancy and breastfeeding.
    stopping: Finish penicillin as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if penicillin causes hives, facial swelling or trouble breathing. Call your doctor
      today if penicillin brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['medlineplus:antibiotics', 'lactmed:Penicillin V']

- id: augmentin
  title: Augmentin
  aliases: [amoxicillin-clavulanate, amoxicillin clavulanate, co-amoxiclav, amox-clav]
  medicine: augmentin
  sections:
    about: Augmentin is a prescription antibiotic in the penicillin family, used for bacterial infections. Augmentin
      is not a sulfa drug or a steroid.
    uses: Augmentin is amoxicillin plus clavulanate, which overcomes some resistant bacteria. Augmentin treats sinus,
      ear, chest, skin and bite infections.
    how_to_take: Augmentin is taken at the start of a meal, usually twice a day. Take a missed dose of Augmentin
      when you remember, unless the next is nearly due, and never double up. Augmentin also comes as a liquid for
      people who cannot swallow pills.
    onset: Augmentin usually starts to ease symptoms within 2 to 3 days.
    side_effects: Augmentin often causes diarrhea, and can cause nausea, rash and yeast infections.
    cautions: Do not take Augmentin if you are allergic to penicillin or the medicine has harmed your liver before.
    interactions: Augmentin can raise the bleeding risk with warfarin.
    alcohol: Moderate drinking does not stop Augmentin from working, but alcohol can worsen nausea and slow recovery.
    stopping: Finish Augmentin as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if Augmentin causes hives, facial swelling or trouble breathing. Call your doctor
      today if Augmentin brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['medlineplus:antibiotics', 'label-interactions:amoxicillin and clavulanate potassium']

- id: cephalexin
  title: Cephalexin
  aliases: [keflex, cefalexin]
  medicine: cephalexin
  sections:
    about: Cephalexin is a prescription cephalosporin antibiotic for bacterial infections. Cephalexin is related
      to penicillin, so tell your doctor about any penicillin allergy.
    uses: Cephalexin is a cephalosporin antibiotic for skin, urinary and throat infections.
    how_to_take: Cephalexin is taken two to four times a day, evenly spaced, with or without food. Take a missed
      dose of cephalexin when you remember, unless the next is nearly due, and never double up. Cephalexin also
      comes as a liquid for people who cannot swallow pills.
    onset: Cephalexin usually starts to ease symptoms within 2 to 3 days.
    side_effects: Cephalexin can cause diarrhea, nausea, rash and yeast infections.
    cautions: Tell your prescriber about any penicillin or cephalosporin allergy before taking cephalexin.
    interactions: Cephalexin can raise metformin levels. Cephalexin does not weaken birth control pills unless vomiting
      or severe diarrhea occurs.
    alcohol: Moderate drinking does not stop cephalexin from working, but alcohol can worsen nausea and slow recovery.
    pregnancy: Doctors commonly prescribe cephalexin in pregnancy when an antibiotic is needed. Cephalexin is generally
      considered compatible with breastfeeding, but watch the baby for diarrhea or thrush.
    stopping: Finish cephalexin as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if cephalexin causes hives, facial swelling or trouble breathing. Call your doctor
      today if cephalexin brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:02b5cd6f-3df8-43c1-879d-217fcf55231a', 'lactmed:Cephalexin']

- id: cefdinir
  title: Cefdinir
  aliases: [omnicef]
  medicine: cefdinir
  sections:
    about: Cefdinir is a prescription cephalosporin antibiotic for bacterial infections. Cefdinir is related to
      penicillin, so tell your doctor about any penicillin allergy.
    uses: Cefdinir is a cephalosporin antibiotic for ear, sinus, throat and skin infections.
    how_to_take: Cefdinir is taken once or twice a day, 2 hours apart from iron or antacids. Cefdinir can be taken
      with or without food. Take a missed dose of cefdinir when you remember, unless the next is nearly due, and
      never double up.
    onset: Cefdinir usually starts to ease symptoms within 2 to 3 days.
    side_effects: Cefdinir can cause diarrhea, nausea, rash and yeast infections. Cefdinir with iron can turn stool
      a harmless red.
    cautions: Tell your prescriber about any penicillin or cephalosporin allergy before taking cefdinir.
    alcohol: Moderate drinking does not stop cefdinir from working, but alcohol can worsen nausea and slow recovery.
    pregnancy: Doctors commonly prescribe cefdinir in pregnancy when an antibiotic is needed. Cefdinir is generally
      considered compatible with breastfeeding, but watch the baby for diarrhea or thrush.
    stopping: Finish cefdinir as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if cefdinir causes hives, facial swelling or trouble breathing. Call your doctor
      today if cefdinir brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:06fbdb63-d32f-4212-9962-f1de15597dda', 'lactmed:Cefdinir']

- id: ceftriaxone
  title: Ceftriaxone
  aliases: [rocephin]
  medicine: ceftriaxone
  sections:
    about: Ceftriaxone is a prescription cephalosporin antibiotic for bacterial infections. Ceftriaxone is related
      to penicillin, so tell your doctor about any penicillin allergy.
    uses: Ceftriaxone is an injected cephalosporin antibiotic for gonorrhea and serious infections.
    how_to_take: A clinician injects ceftriaxone into a muscle or vein.
    onset: Ceftriaxone usually starts to ease symptoms within 2 to 3 days.
    side_effects: Ceftriaxone can cause diarrhea, nausea, rash and yeast infections. Soreness at the injection site
      is common with ceftriaxone.
    cautions: Tell your prescriber about any penicillin or cephalosporin allergy before taking ceftriaxone.
    alcohol: Moderate drinking does not stop ceftriaxone from working, but alcohol can worsen nausea and slow recovery.
    pregnancy: Doctors commonly prescribe ceftriaxone in pregnancy when an antibiotic is needed. Ceftriaxone is
      generally considered compatible with breastfeeding, but watch the baby for diarrhea or thrush.
    stopping: Finish ceftriaxone as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if ceftriaxone causes hives, facial swelling or trouble breathing. Call your
      doctor today if ceftriaxone brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:03283208-8616-4117-9d2b-aa8046017a4f', 'lactmed:Ceftriaxone']

- id: azithromycin
  title: Azithromycin
  aliases: [zithromax, z-pak, zpack, z pack]
  medicine: azithromycin
  sections:
    about: Azithromycin is a prescription macrolide antibiotic that stops bacteria from growing. Azithromycin is
      not a penicillin or a steroid.
    uses: Azithromycin is a macrolide antibiotic for some chest, throat and sexually transmitted infections. Azithromycin
      stops bacteria from making proteins and does not work on viruses.
    how_to_take: Azithromycin is taken once a day for a short course, with or without food. Take a missed dose of
      azithromycin when you remember, unless the next is nearly due, and never double up. Azithromycin also comes
      as a liquid for people who cannot swallow pills.
    onset: Azithromycin usually starts to ease symptoms within 2 to 3 days. Azithromycin keeps working for several
      days after the last dose.
    side_effects: Azithromycin can cause diarrhea, nausea and stomach pain.
    cautions: Azithromycin can disturb heart rhythm, so tell your prescriber about heart or liver problems.
    interactions: Aluminum or magnesium antacids should not be taken at the same moment as azithromycin.
    alcohol: Moderate drinking does not stop azithromycin from working, but alcohol can worsen nausea and slow recovery.
    pregnancy: Azithromycin is generally considered compatible with breastfeeding, but watch the baby for diarrhea
      or thrush. Azithromycin is commonly used in pregnancy, though check with your doctor first.
    stopping: Finish azithromycin as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if azithromycin causes hives, facial swelling or trouble breathing. Call your
      doctor today if azithromycin brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:7ab854bf-eb04-42c4-a403-096b60581bb4', 'lactmed:Azithromycin']

- id: clarithromycin
  title: Clarithromycin
  aliases: [biaxin]
  medicine: clarithromycin
  sections:
    about: Clarithromycin is a prescription macrolide antibiotic that stops bacteria from growing. Clarithromycin
      is not a penicillin or a steroid.
    uses: Clarithromycin is a macrolide antibiotic for chest infections and Helicobacter pylori.
    how_to_take: Clarithromycin is usually taken twice a day. Take a missed dose of clarithromycin when you remember,
      unless the next is nearly due, and never double up.
    onset: Clarithromycin usually starts to ease symptoms within 2 to 3 days.
    side_effects: Clarithromycin can cause a metallic taste, nausea and diarrhea.
    cautions: Clarithromycin can disturb heart rhythm, so tell your prescriber about heart problems.
    interactions: Clarithromycin is dangerous with simvastatin, lovastatin, colchicine and many other medicines.
    alcohol: Moderate drinking does not stop clarithromycin from working, but alcohol can worsen nausea and slow
      recovery.
    pregnancy: Clarithromycin is generally considered compatible with breastfeeding, but watch the baby for diarrhea
      or thrush.
    stopping: Finish clarithromycin as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if clarithromycin causes hives, facial swelling or trouble breathing. Call your
      doctor today if clarithromycin brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:0be243c6-de02-45dd-8210-cab1bbc8dfa7', 'lactmed:Clarithromycin']

- id: doxycycline
  title: Doxycycline
  aliases: [vibramycin, doxy, doxycycline hyclate, doxycycline monohydrate]
  medicine: doxycycline
  sections:
    about: Doxycycline is a prescription tetracycline antibiotic for bacterial infections and acne. Doxycycline
      is not a penicillin or a sulfa drug.
    uses: Doxycycline is a tetracycline antibiotic for chlamydia, acne, Lyme disease and chest and skin infections.
    how_to_take: Take doxycycline with a full glass of water and stay upright for 30 minutes. Food can ease nausea
      from doxycycline. Take a missed dose of doxycycline when you remember, unless the next is nearly due, and
      never double up.
    onset: Doxycycline usually starts to ease symptoms within 2 to 3 days. Doxycycline takes 6 to 12 weeks to improve
      acne.
    side_effects: Doxycycline can cause nausea, diarrhea, throat irritation, sunburn and yeast infections.
    cautions: Use sun protection while on doxycycline, since skin burns more easily.
    interactions: Take doxycycline 2 to 3 hours apart from antacids, calcium, iron or magnesium. Doxycycline must
      not be combined with isotretinoin.
    alcohol: Heavy drinking can make doxycycline less effective, though an occasional drink is unlikely to.
    pregnancy: Doxycycline is usually avoided in pregnancy because of effects on a baby's teeth and bones. A short
      course of doxycycline is generally acceptable while breastfeeding, but ask your doctor about longer use.
    stopping: Finish doxycycline as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if doxycycline causes hives, facial swelling or trouble breathing. Call your
      doctor today if doxycycline brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:00b2aa98-dea2-90c3-e063-6294a90a35d6', 'lactmed:Doxycycline']

- id: minocycline
  title: Minocycline
  aliases: [minocin]
  medicine: minocycline
  sections:
    about: Minocycline is a prescription tetracycline antibiotic for bacterial infections and acne. Minocycline
      is not a penicillin or a sulfa drug.
    uses: Minocycline is a tetracycline antibiotic used mainly for acne.
    how_to_take: Take minocycline with a full glass of water and stay upright for 30 minutes. Food can ease nausea
      from minocycline.
    onset: Minocycline usually starts to ease symptoms within 2 to 3 days. Minocycline takes 6 to 12 weeks to improve
      acne.
    side_effects: Minocycline can cause dizziness, nausea and, with long use, blue-gray skin staining.
    cautions: Use sun protection while on minocycline, since skin burns more easily.
    interactions: Take minocycline 2 to 3 hours apart from antacids, calcium, iron or magnesium. Minocycline must
      not be combined with isotretinoin.
    alcohol: Moderate drinking does not stop minocycline from working, but alcohol can worsen nausea and slow recovery.
    pregnancy: Minocycline is usually avoided in pregnancy because of effects on a baby's teeth and bones.
    stopping: Finish minocycline as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if minocycline causes hives, facial swelling or trouble breathing. Call your
      doctor today if minocycline brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:0760232b-21a6-2b13-e063-6394a90a22c1']

- id: ciprofloxacin
  title: Ciprofloxacin
  aliases: [cipro]
  medicine: ciprofloxacin
  sections:
    about: Ciprofloxacin is a prescription fluoroquinolone antibiotic that kills bacteria. Ciprofloxacin is not
      a penicillin or a sulfa drug.
    uses: Ciprofloxacin is a fluoroquinolone antibiotic for kidney, prostate and some gut infections.
    how_to_take: Ciprofloxacin is usually taken twice a day with water, and not with milk or yogurt alone. Ciprofloxacin
      can be taken with or without food.
    onset: Ciprofloxacin usually starts to ease symptoms within 2 to 3 days.
    side_effects: Ciprofloxacin can cause nausea, diarrhea and dizziness. Less often, ciprofloxacin causes tendon
      rupture, nerve damage, mood changes or heart rhythm problems.
    cautions: Stop ciprofloxacin and call your doctor right away for tendon pain, tingling or confusion. Ciprofloxacin
      is unsafe with myasthenia gravis.
    interactions: Take ciprofloxacin at least 2 hours before or 6 hours after antacids, calcium, iron or zinc. Ciprofloxacin
      can raise the bleeding risk with warfarin. Never take ciprofloxacin with tizanidine.
    alcohol: Moderate drinking does not stop ciprofloxacin from working, but alcohol can worsen nausea and slow
      recovery.
    pregnancy: Ciprofloxacin is usually avoided in pregnancy. Ciprofloxacin passes into breast milk and can give
      a baby diarrhea, so tell your doctor if you are breastfeeding.
    stopping: Finish ciprofloxacin as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if ciprofloxacin causes hives, facial swelling or trouble breathing. Call your
      doctor today if ciprofloxacin brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['medlineplus:antibiotics', 'label-interactions:ciprofloxacin hydrochloride', 'lactmed:Ciprofloxacin']

- id: levofloxacin
  title: Levofloxacin
  aliases: [levaquin]
  medicine: levofloxacin
  sections:
    about: Levofloxacin is a prescription fluoroquinolone antibiotic that kills bacteria. Levofloxacin is not a
      penicillin or a sulfa drug.
    uses: Levofloxacin is a fluoroquinolone antibiotic for pneumonia and kidney infections.
    how_to_take: Levofloxacin is taken once a day with plenty of water. Levofloxacin can be taken with or without
      food.
    onset: Levofloxacin usually starts to ease symptoms within 2 to 3 days.
    side_effects: Levofloxacin can cause nausea, diarrhea and dizziness. Less often, levofloxacin causes tendon
      rupture, nerve damage, mood changes or heart rhythm problems.
    cautions: Stop levofloxacin and call your doctor right away for tendon pain, tingling or confusion. Levofloxacin
      is unsafe with myasthenia gravis.
    interactions: Take levofloxacin at least 2 hours before or 6 hours after antacids, calcium, iron or zinc. Levofloxacin
      can raise the bleeding risk with warfarin.
    alcohol: Moderate drinking does not stop levofloxacin from working, but alcohol can worsen nausea and slow recovery.
    pregnancy: Levofloxacin is usually avoided in pregnancy.
    stopping: Finish levofloxacin as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if levofloxacin causes hives, facial swelling or trouble breathing. Call your
      doctor today if levofloxacin brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:05d179f5-b200-8597-e063-6394a90a10cc']

- id: bactrim
  title: Bactrim
  aliases: [sulfamethoxazole-trimethoprim, sulfamethoxazole, trimethoprim, septra, co-trimoxazole, tmp-smx, bactrim
      ds]
  medicine: bactrim
  sections:
    about: Bactrim is a prescription sulfa antibiotic that combines sulfamethoxazole and trimethoprim. Bactrim is
      not a penicillin.
    uses: Bactrim, or sulfamethoxazole with trimethoprim, is a sulfa antibiotic for urinary and skin infections.
    how_to_take: Bactrim is usually taken twice a day with a full glass of water. Bactrim can be taken with or without
      food. Take a missed dose of Bactrim when you remember, unless the next is nearly due, and never double up.
    onset: Bactrim usually starts to ease symptoms within 2 to 3 days.
    side_effects: Bactrim can cause nausea, rash, sun sensitivity and high potassium.
    cautions: Do not take Bactrim if you have a sulfa allergy. Stop Bactrim and get care right away for any rash
      or mouth sores.
    interactions: Bactrim is risky with warfarin, methotrexate, spironolactone and ACE inhibitors.
    alcohol: Alcohol with Bactrim can cause flushing and nausea in some people, so is best avoided.
    pregnancy: Bactrim is usually avoided in early and late pregnancy.
    stopping: Finish Bactrim as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if Bactrim causes hives, facial swelling or trouble breathing. Call your doctor
      today if Bactrim brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['medlineplus:antibiotics', 'label-interactions:sulfamethoxazole and trimethoprim']

- id: nitrofurantoin
  title: Nitrofurantoin
  aliases: [macrobid, macrodantin]
  medicine: nitrofurantoin
  sections:
    about: Nitrofurantoin is a prescription antibiotic for bladder infections. Nitrofurantoin is not a penicillin
      or a sulfa drug.
    uses: Nitrofurantoin is an antibiotic that concentrates in the urine to treat bladder infections. Nitrofurantoin
      does not treat kidney infections or STIs.
    how_to_take: Nitrofurantoin is taken with food, which improves absorption and reduces nausea. Take a missed
      dose of nitrofurantoin when you remember, unless the next is nearly due, and never double up.
    onset: Nitrofurantoin usually starts to ease symptoms within 2 to 3 days.
    side_effects: Nitrofurantoin can cause nausea, headache and harmless dark yellow or brown urine.
    cautions: Nitrofurantoin is unsuitable with poor kidney function or G6PD deficiency. Report breathlessness or
      tingling on nitrofurantoin right away.
    interactions: Antacids containing magnesium trisilicate reduce the absorption of nitrofurantoin.
    alcohol: Moderate drinking does not stop nitrofurantoin from working, but alcohol can worsen nausea and slow
      recovery.
    pregnancy: Nitrofurantoin is avoided in the last weeks of pregnancy. Ask your doctor before taking nitrofurantoin
      while breastfeeding a baby under 1 month old or one with G6PD deficiency.
    stopping: Finish nitrofurantoin as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if nitrofurantoin causes hives, facial swelling or trouble breathing. Call your
      doctor today if nitrofurantoin brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:04af8b73-7e15-7da8-e063-6294a90af284', 'lactmed:Nitrofurantoin']

- id: metronidazole
  title: Metronidazole
  aliases: [flagyl, metrogel]
  medicine: metronidazole
  sections:
    about: Metronidazole is a prescription antibiotic that kills certain bacteria and parasites. Metronidazole does
      not treat yeast infections.
    uses: Metronidazole is an antibiotic for bacterial vaginosis, trichomoniasis and some gut and dental infections.
      Metronidazole does not treat yeast infections.
    how_to_take: Metronidazole pills are easier on the stomach with food, and the vaginal gel is usually used at
      bedtime. Take a missed dose of metronidazole when you remember, unless the next is nearly due, and never double
      up.
    onset: Metronidazole usually starts to ease symptoms within 2 to 3 days.
    side_effects: Metronidazole can cause nausea, a metallic taste, headache, dark urine and yeast infections.
    cautions: Call your doctor right away for numbness, tingling or unsteadiness on metronidazole.
    interactions: Metronidazole can raise the bleeding risk with warfarin and raise lithium levels.
    alcohol: Avoid alcohol during metronidazole and for 3 days afterward, as the mix may cause flushing and vomiting.
    pregnancy: Metronidazole passes into breast milk and can give a baby diarrhea, so tell your doctor if you are
      breastfeeding.
    stopping: Finish metronidazole as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if metronidazole causes hives, facial swelling or trouble breathing. Call your
      doctor today if metronidazole brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:02046a22-a5eb-4bb7-bec7-e5a2aa55e142', 'lactmed:Metronidazole']

- id: tinidazole
  title: Tinidazole
  aliases: [tindamax]
  medicine: tinidazole
  sections:
    about: Tinidazole is a prescription antibiotic that kills certain bacteria and parasites. Tinidazole does not
      treat yeast infections.
    uses: Tinidazole treats trichomoniasis, bacterial vaginosis and giardia.
    how_to_take: Tinidazole is taken with food, as one dose or a short course.
    onset: Tinidazole usually starts to ease symptoms within 2 to 3 days.
    side_effects: Tinidazole can cause nausea, a metallic taste, headache, dark urine and yeast infections.
    cautions: Call your doctor right away for numbness, tingling or unsteadiness on tinidazole.
    interactions: Tinidazole can raise the bleeding risk with warfarin and raise lithium levels.
    alcohol: Avoid alcohol during tinidazole and for 3 days afterward, as the mix may cause flushing and vomiting.
    stopping: Finish tinidazole as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if tinidazole causes hives, facial swelling or trouble breathing. Call your doctor
      today if tinidazole brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:32167dd7-5d37-457b-9b00-cd735de6b060']

- id: clindamycin
  title: Clindamycin
  aliases: [cleocin]
  medicine: clindamycin
  sections:
    about: Clindamycin is a prescription antibiotic for skin, dental and vaginal infections. Clindamycin is not
      a penicillin.
    uses: Clindamycin is an antibiotic for skin, dental and vaginal infections, and comes as a lotion for acne.
    how_to_take: Clindamycin capsules are taken upright with a full glass of water. Clindamycin can be taken with
      or without food. Take a missed dose of clindamycin when you remember, unless the next is nearly due, and never
      double up.
    onset: Clindamycin usually starts to ease symptoms within 2 to 3 days. Clindamycin lotion takes 6 to 12 weeks
      to improve acne.
    side_effects: Clindamycin can cause nausea and diarrhea, and carries a high risk of a C diff bowel infection.
    cautions: Call your doctor right away for watery or bloody diarrhea during or in the 2 months after clindamycin.
    alcohol: Moderate drinking does not stop clindamycin from working, but alcohol can worsen nausea and slow recovery.
    pregnancy: Clindamycin passes into breast milk and can give a baby diarrhea, so tell your doctor if you are
      breastfeeding.
    stopping: Finish clindamycin as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if clindamycin causes hives, facial swelling or trouble breathing. Call your
      doctor today if clindamycin brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:00fe3546-a166-412f-a543-0ae7763c0ca0', 'label-interactions:clindamycin hydrochloride', 'lactmed:Clindamycin']

- id: fluconazole
  title: Fluconazole
  aliases: [diflucan]
  medicine: fluconazole
  sections:
    about: Fluconazole is a prescription antifungal for yeast infections, and is not an antibiotic.
    uses: Fluconazole is an antifungal pill for vaginal yeast infections and thrush.
    how_to_take: Fluconazole is often a single dose for a vaginal yeast infection, with or without food.
    onset: Fluconazole starts easing symptoms within a day, but full relief can take up to a week.
    side_effects: Fluconazole can cause headache, nausea and stomach pain.
    cautions: Ask a doctor or pharmacist before using fluconazole if you have liver disease or a heart rhythm problem.
    interactions: Fluconazole interacts with warfarin, some statins and medicines that affect heart rhythm.
    alcohol: Alcohol does not directly interact with fluconazole, but both can strain the liver.
    pregnancy: Fluconazole is usually avoided in pregnancy, when doctors prefer creams. Fluconazole is generally
      considered compatible with breastfeeding, though check with your doctor first.
  sources: ['dailymed:01df20c4-7b94-044e-e063-6394a90a406a', 'lactmed:Fluconazole']

- id: terbinafine
  title: Terbinafine
  aliases: [lamisil]
  medicine: terbinafine
  sections:
    uses: Terbinafine is an antifungal, used as a cream for athlete's foot or ringworm and as pills for nail fungus.
    how_to_take: Terbinafine pills are taken daily, usually 6 weeks for fingernails and 12 weeks for toenails.
    onset: Terbinafine cream helps within a week, but nails take months to grow out clear.
    side_effects: Terbinafine pills can cause headache, stomach upset, taste loss and rarely liver damage.
    cautions: Terbinafine pills are not for people with liver disease, so report yellow skin or dark urine right
      away.
    alcohol: Limit alcohol with terbinafine pills to protect the liver.
  sources: ['dailymed:085e0809-6b7f-447e-976e-8276c29daad6']

- id: clotrimazole
  title: Clotrimazole
  aliases: [lotrimin, canesten]
  medicine: clotrimazole
  sections:
    about: Clotrimazole is an over-the-counter antifungal for yeast and skin fungus, and is not a steroid or an
      antibiotic.
    uses: Clotrimazole is an antifungal for athlete's foot, ringworm, jock itch and vaginal yeast infections.
    how_to_take: Clotrimazole skin cream is applied twice a day for 2 to 4 weeks. Vaginal clotrimazole is used at
      bedtime for the days on the label.
    onset: Clotrimazole usually eases itching within 3 days.
    side_effects: Clotrimazole can cause mild burning or irritation.
    cautions: Vaginal clotrimazole can weaken latex condoms. See a doctor if a vaginal infection is no better after
      3 days of clotrimazole, or a skin infection after 2 weeks.
    pregnancy: Clotrimazole is commonly used in pregnancy, though check with your doctor first.
  sources: ['dailymed:0052992a-819c-4c55-bd88-201a09a3573a']

- id: miconazole
  title: Miconazole
  aliases: [monistat]
  medicine: miconazole
  sections:
    about: Miconazole is an over-the-counter antifungal for yeast and skin fungus, and is not a steroid or an antibiotic.
    uses: Miconazole is an antifungal for athlete's foot, ringworm, jock itch and vaginal yeast infections.
    how_to_take: Miconazole skin cream is applied twice a day for 2 to 4 weeks. Vaginal miconazole is used at bedtime
      for the days on the label.
    onset: Miconazole usually eases itching within 3 days.
    side_effects: Miconazole can cause mild burning or irritation.
    cautions: Vaginal miconazole can weaken latex condoms. See a doctor if a vaginal infection is no better after
      3 days of miconazole, or a skin infection after 2 weeks.
    interactions: Miconazole can raise the bleeding risk with warfarin.
    pregnancy: Miconazole is generally considered compatible with breastfeeding, though check with your doctor first.
      Miconazole is commonly used in pregnancy, though check with your doctor first.
  sources: ['dailymed:021b4a31-d7f6-4921-b4b1-cbe832eecd93', 'lactmed:Miconazole']

- id: ketoconazole
  title: Ketoconazole
  aliases: [nizoral, ketoconazole shampoo]
  medicine: ketoconazole
  sections:
    uses: Ketoconazole shampoo or cream is an antifungal for dandruff, seborrheic dermatitis and tinea versicolor.
    how_to_take: Ketoconazole shampoo is lathered on and left for about 5 minutes before rinsing.
    onset: Ketoconazole usually helps within 2 to 4 weeks.
    side_effects: Ketoconazole can cause dryness or irritation.
    cautions: Keep ketoconazole out of the eyes and off broken skin.
  sources: ['dailymed:00c1cac8-a865-4583-aaba-3a0f21fb31e6']

- id: nystatin
  title: Nystatin
  aliases: [mycostatin]
  medicine: nystatin
  sections:
    uses: Nystatin is an antifungal for yeast infections of the skin and mouth.
    how_to_take: Nystatin cream or powder goes on clean, dry skin, and the liquid is swished around the mouth.
    onset: Nystatin usually helps within a few days.
    side_effects: Nystatin can cause mild irritation or nausea.
    cautions: See a doctor if an infection is no better after a week of nystatin.
    pregnancy: Nystatin is generally considered compatible with breastfeeding, though check with your doctor first.
  sources: ['dailymed:01b44f91-9b68-464a-9693-b5d3e793bf3c', 'lactmed:Nystatin']

- id: valacyclovir
  title: Valacyclovir
  aliases: [valtrex, valaciclovir]
  medicine: valacyclovir
  sections:
    about: Valacyclovir is a prescription antiviral that slows herpes and shingles viruses without curing them.
      Valacyclovir is not an antibiotic.
    uses: Valacyclovir is an antiviral that slows the herpes viruses behind cold sores, genital herpes and shingles.
      Valacyclovir shortens outbreaks but does not cure the infection.
    how_to_take: Valacyclovir works best when started at the first tingle or rash, and is taken with plenty of water.
      Valacyclovir can be taken with or without food. Take a missed dose of valacyclovir when you remember, unless
      the next is nearly due, and never double up.
    onset: Valacyclovir usually eases symptoms within 2 to 3 days.
    side_effects: Valacyclovir can cause headache, nausea and stomach pain.
    cautions: The dose of valacyclovir must be lower with kidney disease. Herpes can still spread while you take
      valacyclovir.
    alcohol: Alcohol does not interact with valacyclovir, but can add to nausea and dehydration.
    pregnancy: Valacyclovir is generally considered compatible with breastfeeding, though check with your doctor
      first. Valacyclovir is commonly used in pregnancy, though check with your doctor first.
  sources: ['medlineplus:genitalherpes', 'label-interactions:valacyclovir', 'lactmed:Valacyclovir']

- id: acyclovir
  title: Acyclovir
  aliases: [zovirax, aciclovir]
  medicine: acyclovir
  sections:
    about: Acyclovir is a prescription antiviral that slows herpes and shingles viruses without curing them. Acyclovir
      is not an antibiotic.
    uses: Acyclovir is an antiviral that slows the herpes viruses behind cold sores, genital herpes and shingles.
      Acyclovir shortens outbreaks but does not cure the infection.
    how_to_take: Acyclovir works best when started at the first tingle or rash, and is taken with plenty of water.
      Acyclovir can be taken with or without food. Take a missed dose of acyclovir when you remember, unless the
      next is nearly due, and never double up.
    onset: Acyclovir usually eases symptoms within 2 to 3 days.
    side_effects: Acyclovir can cause headache, nausea and stomach pain.
    cautions: The dose of acyclovir must be lower with kidney disease. Herpes can still spread while you take acyclovir.
    alcohol: Alcohol does not interact with acyclovir, but can add to nausea and dehydration.
    pregnancy: Acyclovir is generally considered compatible with breastfeeding, though check with your doctor first.
      Acyclovir is commonly used in pregnancy, though check with your doctor first.
  sources: ['dailymed:01ae85df-d1a0-44f7-b4c0-0ac74d2216d4', 'lactmed:Acyclovir']

- id: famciclovir
  title: Famciclovir
  aliases: [famvir]
  medicine: famciclovir
  sections:
    about: Famciclovir is a prescription antiviral that slows herpes and shingles viruses without curing them. Famciclovir
      is not an antibiotic.
    uses: Famciclovir is an antiviral that slows the herpes viruses behind cold sores, genital herpes and shingles.
      Famciclovir shortens outbreaks but does not cure the infection.
    how_to_take: Famciclovir works best when started at the first tingle or rash, and is taken with plenty of water.
      Famciclovir can be taken with or without food.
    onset: Famciclovir usually eases symptoms within 2 to 3 days.
    side_effects: Famciclovir can cause headache, nausea and stomach pain.
    cautions: The dose of famciclovir must be lower with kidney disease. Herpes can still spread while you take
      famciclovir.
    alcohol: Alcohol does not interact with famciclovir, but can add to nausea and dehydration.
  sources: ['dailymed:08c58224-5920-4853-8c59-ec5fbb66c2f6']

- id: oseltamivir
  title: Oseltamivir
  aliases: [tamiflu]
  medicine: oseltamivir
  sections:
    about: Oseltamivir is a prescription antiviral that shortens flu, and is not an antibiotic.
    uses: Oseltamivir is an antiviral that stops the flu virus from spreading in the body.
    how_to_take: Oseltamivir is usually taken twice a day for 5 days, and food reduces nausea.
    onset: Oseltamivir shortens flu by about a day when started within 48 hours of symptoms.
    side_effects: Oseltamivir can cause nausea, vomiting and headache.
    cautions: Call a doctor right away for confusion or odd behavior on oseltamivir, especially in a child.
    pregnancy: Doctors recommend oseltamivir for flu in pregnancy. Oseltamivir is generally considered compatible
      with breastfeeding, though check with your doctor first.
  sources: ['dailymed:005b2784-e410-a50c-e063-6394a90a881c', 'lactmed:Oseltamivir']

- id: paxlovid
  title: Paxlovid
  aliases: [nirmatrelvir, nirmatrelvir-ritonavir]
  medicine: paxlovid
  sections:
    about: Paxlovid is a prescription antiviral that stops the COVID-19 virus from multiplying, and is not an antibiotic.
    uses: Paxlovid is an antiviral that lowers the chance of severe COVID-19 in people at high risk.
    how_to_take: Paxlovid is usually taken twice a day for 5 days, starting within 5 days of symptoms. Paxlovid
      can be taken with or without food.
    onset: Paxlovid starts slowing the virus right away, though symptoms take days to ease and sometimes return
      briefly.
    side_effects: Paxlovid can cause a bitter taste and diarrhea.
    cautions: Tell your prescriber about kidney or liver disease before taking Paxlovid.
    interactions: Paxlovid interacts dangerously with many medicines, including some statins, blood thinners and
      heart drugs, so have a pharmacist check your list.
  sources: ['label-interactions:nirmatrelvir and ritonavir']

- id: ivermectin
  title: Ivermectin
  aliases: [stromectol]
  medicine: ivermectin
  sections:
    uses: Ivermectin treats certain parasite infections. Ivermectin does not treat COVID-19 or cancer.
    how_to_take: Ivermectin is taken with water in a dose that a doctor sets by weight.
    onset: Ivermectin acts on parasites within days, though itching can last for weeks.
    side_effects: Ivermectin can cause dizziness, nausea and itching.
    cautions: Never take ivermectin made for animals, which can cause seizures and coma.
  sources: ['dailymed:014e33e7-c07d-4feb-a2cf-7cd160b1facd']

- id: permethrin
  title: Permethrin
  aliases: [nix, elimite]
  medicine: permethrin
  sections:
    uses: Permethrin kills scabies mites and head lice.
    how_to_take: For scabies, permethrin cream goes on from the neck down and is washed off after 8 to 14 hours.
    onset: Permethrin kills mites quickly, but itching can last up to 4 weeks.
    side_effects: Permethrin can cause stinging and redness.
    cautions: Keep permethrin away from the eyes, and ask a doctor before using permethrin on a baby.
  sources: ['medlineplus:scabies', 'lactmed:Permethrin']

- id: mupirocin
  title: Mupirocin
  aliases: [bactroban]
  medicine: mupirocin
  sections:
    about: Mupirocin is a prescription antibiotic for skin infections, and is not a steroid or an antifungal.
    uses: Mupirocin is an antibiotic ointment for impetigo and small skin infections.
    how_to_take: Mupirocin is usually applied three times a day for up to 10 days.
    onset: Mupirocin should improve an infection in 3 to 5 days.
    side_effects: Mupirocin can cause burning or itching.
    cautions: Keep mupirocin out of the eyes, and see a doctor if redness spreads.
  sources: ['dailymed:0580458d-7178-4031-8ac7-0cda281ade8b']

- id: bacitracin
  title: Bacitracin
  medicine: bacitracin
  sections:
    uses: Bacitracin ointment guards small skin wounds against infection.
    how_to_take: A thin layer of bacitracin goes on clean skin one to three times a day, for up to a week.
    onset: Bacitracin acts on the skin surface while a minor wound heals over about a week.
    side_effects: Bacitracin can cause an itchy allergic rash.
    cautions: Bacitracin is not enough for deep wounds, bites or serious burns, which need a doctor.
  sources: ['dailymed:0070ea5f-434d-53a7-e063-6294a90abf18']

- id: ofloxacin
  title: Ofloxacin
  aliases: [ofloxacin ear drops, floxin otic]
  medicine: ofloxacin
  sections:
    uses: Ofloxacin ear drops are an antibiotic for swimmer's ear and some other ear infections.
    how_to_take: Lie with the sore ear up for 5 minutes after putting in ofloxacin drops.
    onset: Ofloxacin drops usually help within 2 to 3 days.
    side_effects: Ofloxacin drops can cause itching or a bitter taste.
    cautions: Do not use ofloxacin if you are allergic to quinolone antibiotics.
  sources: ['dailymed:0621700e-6315-47ff-a8ed-cccf7d6fc56a']

- id: moxifloxacin
  title: Moxifloxacin
  aliases: [avelox, vigamox]
  medicine: moxifloxacin
  sections:
    uses: Moxifloxacin is a fluoroquinolone antibiotic, given as tablets for serious infections and as drops for
      bacterial pink eye.
    how_to_take: Moxifloxacin tablets are taken once a day, with or without food.
    onset: Moxifloxacin usually starts to ease symptoms within 2 to 3 days.
    side_effects: Moxifloxacin tablets can cause nausea, diarrhea and dizziness.
    cautions: Moxifloxacin tablets can cause tendon rupture, nerve damage, mood changes and heart rhythm problems.
    interactions: Antacids, iron and zinc block the absorption of moxifloxacin tablets.
    see_doctor: Call your doctor right away about tendon pain, tingling or palpitations on moxifloxacin.
  sources: ['dailymed:02c29e8e-8346-4e28-b7fc-2f4cb61ad37d']

- id: antifungals
  title: Antifungals
  aliases: [antifungal]
  medicine: antifungal-class
  sections:
    uses: Antifungals treat infections caused by a fungus, such as athlete's foot, ringworm and yeast infections.
      Antifungal creams suit most skin infections, and doctors prescribe oral antifungals for stubborn or serious
      ones.
    how_to_take: An antifungal cream is usually applied thinly to clean, dry skin twice a day, for as long as the
      label directs.
    onset: An antifungal cream takes about 2 to 4 weeks to clear a skin infection.
    side_effects: An antifungal cream can irritate the skin.
    cautions: Ask a doctor before using an antifungal on a child under 2, or if the skin has not improved within 4
      weeks.
  sources: ['medlineplus:fungalinfections', 'dailymed:0052992a-819c-4c55-bd88-201a09a3573a']

- id: cephalosporins
  title: Cephalosporins
  medicine: cephalosporin-class
  sections:
    uses: Cephalosporins are antibiotics, related to penicillin, for bacterial skin, ear, throat, chest and
      urinary infections.
    how_to_take: Most cephalosporins can be taken with food, at evenly spaced times, for the whole prescribed
      course.
    onset: Cephalosporins usually start to ease symptoms within 2 to 3 days.
    side_effects: Cephalosporins can cause diarrhea, nausea, rash and yeast infections.
    cautions: Tell your prescriber about any penicillin allergy before taking a cephalosporin.

- id: erythromycin
  title: Erythromycin
  medicine: erythromycin
  sections:
    uses: Erythromycin is a macrolide antibiotic, used as an ointment for bacterial eye infections, a gel for
      acne and pills for other infections.
    how_to_take: Erythromycin eye ointment goes in a thin ribbon inside the lower eyelid, without the tip
      touching the eye.
    onset: Erythromycin usually starts to ease an infection within 2 to 3 days.
    side_effects: Erythromycin pills often cause nausea, cramps and diarrhea, and the eye ointment briefly blurs
      vision.
    cautions: Erythromycin pills interact with many medicines and can upset the heart's rhythm.

- id: fosfomycin
  title: Fosfomycin
  aliases: [monurol]
  medicine: fosfomycin
  sections:
    uses: Fosfomycin is a single-dose antibiotic for bladder infections.
    how_to_take: Fosfomycin granules are dissolved in cold water and drunk at once.
    onset: Fosfomycin usually eases symptoms within 2 to 3 days.
    side_effects: Fosfomycin can cause diarrhea, nausea and headache.
    cautions: Fosfomycin does not treat a kidney infection, so get care today for fever or back pain.

- id: antivirals
  title: Antivirals
  medicine: antiviral-class
  sections:
    uses: Antivirals slow particular viruses, such as those of flu, COVID-19, herpes and shingles. There is no
      antiviral for the common cold.
    how_to_take: Antivirals for a short illness work best when started in the first few days.
    onset: Antivirals slow a virus right away, but symptoms take days to ease.
    side_effects: Antivirals can cause nausea, diarrhea and headache, depending on the medicine.
    cautions: Tell the prescriber of an antiviral about kidney disease and all your other medicines.

- id: docosanol
  title: Docosanol
  aliases: [abreva]
  medicine: docosanol
  sections:
    uses: Docosanol is an over-the-counter cream that can shorten a cold sore by up to about a day.
    how_to_take: Docosanol is rubbed on five times a day from the first tingle, for up to 10 days.
    onset: Docosanol works best when started before the blister appears.
    side_effects: Docosanol can cause mild stinging or redness.
    cautions: Keep docosanol away from the eyes and the inside of the mouth.

- id: neosporin
  title: Neosporin
  aliases: [triple antibiotic ointment, antibiotic ointment, antibiotic cream, topical antibiotic]
  medicine: neosporin
  sections:
    uses: Neosporin is an antibiotic ointment that guards minor cuts, scrapes and burns against infection.
      Neosporin does not treat fungal or viral rashes.
    how_to_take: Neosporin goes on clean skin in a thin layer, one to three times a day, for up to a week.
    onset: Neosporin acts on the skin's surface right away.
    side_effects: The neomycin in Neosporin causes an itchy allergic rash in some people.
    cautions: Keep Neosporin out of the eyes, and see a doctor for deep wounds, bites or spreading redness.

- id: tobramycin
  title: Tobramycin eye drops
  aliases: [tobrex]
  medicine: tobramycin
  sections:
    uses: Tobramycin eye drops are an antibiotic for bacterial eye infections.
    how_to_take: Tobramycin eye drops go inside the lower eyelid, as prescribed, without the tip touching the
      eye.
    onset: Tobramycin eye drops usually help within 2 to 3 days.
    side_effects: Tobramycin eye drops can cause stinging, redness and itchy eyelids.
    cautions: Leave contact lenses out while using tobramycin eye drops.
