- id: acetaminophen
  title: Acetaminophen
  aliases: [paracetamol, tylenol, panadol, apap]
  medicine: acetaminophen
  sections:
    uses: Acetaminophen relieves mild to moderate pain and lowers fever. Acetaminophen acts mainly in the brain
      and does not reduce swelling.
    how_to_take: Follow the acetaminophen label, leaving 4 to 6 hours between doses, with or without food. Adults
      should keep to 3,000 mg of acetaminophen a day unless a doctor advises otherwise, and never exceed 4,000 mg.
    onset: Acetaminophen starts working in 30 to 60 minutes and lasts 4 to 6 hours.
    side_effects: Acetaminophen rarely causes side effects at label doses. Too much acetaminophen can cause severe
      liver damage.
    cautions: Many cold and pain products contain acetaminophen, so check labels to avoid doubling up. Ask a doctor
      or pharmacist before using acetaminophen if you have liver disease.
    interactions: Regular use of acetaminophen can raise the bleeding risk with warfarin. Acetaminophen does not
      interact with ibuprofen.
    alcohol: Three or more alcoholic drinks a day with acetaminophen raises the risk of liver damage.
    pregnancy: Acetaminophen is the usual first choice for pain or fever in pregnancy and breastfeeding, at the
      lowest dose that helps.
    see_doctor: Call poison control right away if anyone takes too much acetaminophen, even if they feel well.
  sources: ['dailymed:42f0c87c-7020-4af7-9f6b-3a774137e564', 'dailymed:0005aafa-08f8-4990-a54d-cc097195708f']

- id: ibuprofen
  title: Ibuprofen
  aliases: [advil, motrin, nurofen]
  medicine: ibuprofen
  sections:
    uses: Ibuprofen is an NSAID that relieves pain, fever and inflammation. Ibuprofen works by reducing prostaglandins,
      the chemicals behind pain and swelling.
    how_to_take: The adult over-the-counter label for ibuprofen allows 200 to 400 mg every 4 to 6 hours, up to 1,200
      mg a day. Food or milk makes ibuprofen easier on the stomach.
    onset: Ibuprofen starts working in about 30 minutes and lasts 4 to 6 hours.
    side_effects: Ibuprofen can cause heartburn, nausea and stomach pain. Less often, ibuprofen causes stomach bleeding,
      kidney damage, heart attack or stroke.
    cautions: Avoid ibuprofen if you have kidney disease, heart failure, a past stomach ulcer or an aspirin allergy,
      unless your doctor approves.
    interactions: Ibuprofen raises the risk of bleeding with blood thinners, steroids, SSRIs and other NSAIDs. Ibuprofen
      can weaken blood pressure medicines and raise lithium levels.
    alcohol: Alcohol with ibuprofen raises the risk of stomach bleeding.
    pregnancy: Avoid ibuprofen in pregnancy, especially from 20 weeks, unless a doctor directs otherwise.
    see_doctor: Get emergency care if you have black stools, bloody vomit, chest pain or facial swelling while taking
      ibuprofen.
  sources: ['dailymed:00653b7c-7099-487e-9a01-e89781c21323', 'dailymed:00653b7c-7099-487e-9a01-e89781c21323']

- id: naproxen
  title: Naproxen
  aliases: [aleve, naprosyn, naproxen sodium]
  medicine: naproxen
  sections:
    uses: Naproxen is a long-acting NSAID for pain and inflammation, including arthritis, gout and period cramps.
    how_to_take: The adult over-the-counter label for naproxen allows 220 mg every 8 to 12 hours, up to 660 mg a
      day. Food and a full glass of water make naproxen easier on the stomach.
    onset: Naproxen starts working within an hour and lasts up to 12 hours.
    side_effects: Naproxen can cause heartburn, nausea and stomach pain. Less often, naproxen causes stomach bleeding,
      kidney damage, heart attack or stroke.
    cautions: Avoid naproxen if you have kidney disease, heart failure, a past stomach ulcer or an aspirin allergy,
      unless your doctor approves.
    interactions: Naproxen raises the risk of bleeding with blood thinners, steroids, SSRIs and other NSAIDs. Naproxen
      can weaken blood pressure medicines and raise lithium levels.
    alcohol: Alcohol with naproxen raises the risk of stomach bleeding.
    pregnancy: Avoid naproxen in pregnancy, especially from 20 weeks, unless a doctor directs otherwise.
    see_doctor: Get emergency care if you have black stools, bloody vomit, chest pain or facial swelling while taking
      naproxen.
  sources: ['dailymed:570974d4-0d5b-4df2-b307-37380511835d']

- id: aspirin
  title: Aspirin
  aliases: [asa, baby aspirin, low dose aspirin, acetylsalicylic acid]
  medicine: aspirin
  sections:
    uses: Aspirin relieves pain and fever, and in low doses makes blood less likely to clot.
    how_to_take: Aspirin is taken with a full glass of water as the label directs. Daily aspirin is only for people
      whose doctor has advised daily use.
    onset: Plain aspirin eases pain in about 30 minutes, while coated aspirin acts more slowly.
    side_effects: Aspirin can cause an upset stomach, easy bruising and stomach bleeding.
    cautions: Never give aspirin to children or teenagers unless a doctor prescribes it, because of Reye's syndrome.
      Avoid aspirin if you have an ulcer, a bleeding problem or asthma that NSAIDs worsen.
    interactions: Aspirin raises the risk of bleeding with blood thinners, steroids, SSRIs and other NSAIDs. Aspirin
      can weaken blood pressure medicines and raise lithium levels.
    alcohol: Alcohol with aspirin raises the risk of stomach bleeding.
    pregnancy: Do not use aspirin in pregnancy unless your doctor has prescribed a low dose.
    stopping: Do not stop aspirin prescribed for your heart without asking your doctor.
    see_doctor: Get emergency care if you have black stools, bloody vomit, chest pain or facial swelling while taking
      aspirin.
  sources: ['dailymed:0058175f-3474-40c3-a046-6cfaec86d84b']
