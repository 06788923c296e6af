- id: acetaminophen
  title: Acetaminophen
  aliases: [paracetamol, tylenol, panadol, apap]
  medicine: acetaminophen
  sections:
    about: Acetaminophen is an over-the-counter pain reliever and fever reducer. Acetaminophen is not an NSAID,
      a narcotic or a blood thinner, and is not addictive.
    uses: Acetaminophen relieves mild to moderate pain and lowers fever. Acetaminophen acts mainly in the brain
      and does not reduce swelling.
    how_to_take: Follow the acetaminophen label, leaving 4 to 6 hours between doses, with or without food. Adults
      should keep to 3,000 mg of acetaminophen a day unless a doctor advises otherwise, and never exceed 4,000 mg.
    onset: Acetaminophen starts working in 30 to 60 minutes and lasts 4 to 6 hours.
    side_effects: Acetaminophen rarely causes side effects at label doses. Too much acetaminophen can cause severe
      liver damage. Acetaminophen alone does not cause drowsiness.
    cautions: Many cold and pain products contain acetaminophen, so check labels to avoid doubling up. Ask a doctor
      or pharmacist before using acetaminophen if you have liver disease.
    interactions: Regular use of acetaminophen can raise the bleeding risk with warfarin. Acetaminophen does not
      interact with ibuprofen.
    alcohol: Three or more alcoholic drinks a day with acetaminophen raises the risk of liver damage.
    pregnancy: Acetaminophen is the usual first choice for pain or fever in pregnancy and breastfeeding, at the
      lowest dose that helps.
    see_doctor: Call poison control right away if anyone takes too much acetaminophen, even if they feel well.
  sources: ['dailymed:42f0c87c-7020-4af7-9f6b-3a774137e564', 'dailymed:0005aafa-08f8-4990-a54d-cc097195708f', 'lactmed:Acetaminophen']

- id: ibuprofen
  title: Ibuprofen
  aliases: [advil, motrin, nurofen]
  medicine: ibuprofen
  sections:
    about: Ibuprofen is an over-the-counter NSAID that relieves pain, fever and swelling. Ibuprofen is not a steroid,
      a narcotic or a muscle relaxant, and is not addictive.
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
    pregnancy: Avoid ibuprofen in pregnancy, especially from 20 weeks, unless a doctor directs otherwise. Ibuprofen
      is a preferred pain reliever while breastfeeding, as very little reaches the milk.
    see_doctor: Get emergency care if you have black stools, bloody vomit, chest pain or facial swelling while taking
      ibuprofen.
  sources: ['dailymed:00653b7c-7099-487e-9a01-e89781c21323', 'lactmed:Ibuprofen']

- id: naproxen
  title: Naproxen
  aliases: [aleve, naprosyn, naproxen sodium]
  medicine: naproxen
  sections:
    about: Naproxen is an over-the-counter NSAID that relieves pain, fever and swelling. Naproxen is not a steroid,
      a narcotic or a muscle relaxant, and is not addictive.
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
    pregnancy: Avoid naproxen in pregnancy, especially from 20 weeks, unless a doctor directs otherwise. Other medicines
      are often preferred to naproxen while breastfeeding a newborn, so ask your doctor.
    see_doctor: Get emergency care if you have black stools, bloody vomit, chest pain or facial swelling while taking
      naproxen.
  sources: ['dailymed:570974d4-0d5b-4df2-b307-37380511835d', 'lactmed:Naproxen']

- id: aspirin
  title: Aspirin
  aliases: [asa, baby aspirin, low dose aspirin, acetylsalicylic acid]
  medicine: aspirin
  sections:
    about: Aspirin is an over-the-counter NSAID that relieves pain and makes blood less likely to clot.
    uses: Aspirin relieves pain and fever, and in low doses makes blood less likely to clot.
    how_to_take: Aspirin is taken with a full glass of water as the label directs. Daily aspirin is only for people
      whose doctor has advised daily use.
    onset: Plain aspirin eases pain in about 30 minutes, while coated aspirin acts more slowly.
    side_effects: Aspirin can cause an upset stomach, easy bruising and stomach bleeding.
    cautions: Never give aspirin to children or teenagers unless a doctor prescribes it, because of Reye's syndrome.
      Avoid aspirin if you have an ulcer, a bleeding problem or asthma that NSAIDs worsen.
    interactions: Aspirin raises the risk of bleeding with blood thinners, steroids, SSRIs and other NSAIDs.
    alcohol: Alcohol with aspirin raises the risk of stomach bleeding.
    pregnancy: Do not use aspirin in pregnancy unless your doctor has prescribed a low dose. High doses of aspirin
      are best avoided while breastfeeding.
    stopping: Do not stop aspirin prescribed for your heart without asking your doctor.
    see_doctor: Get emergency care if you have black stools, bloody vomit, chest pain or facial swelling while taking
      aspirin.
  sources: ['dailymed:0058175f-3474-40c3-a046-6cfaec86d84b', 'lactmed:Aspirin']

- id: nsaids
  title: NSAIDs
  aliases: [nsaid, anti-inflammatories, nonsteroidal anti-inflammatory drugs]
  medicine: nsaid-class
  sections:
    uses: NSAIDs such as ibuprofen and naproxen reduce pain, fever and swelling by lowering prostaglandins.
    how_to_take: NSAIDs are safest at the lowest dose for the shortest time, and only one at a time. Taking an NSAID
      with food can ease stomach upset, but does not prevent ulcers.
    onset: NSAIDs usually ease pain within an hour.
    side_effects: NSAIDs can cause heartburn, stomach bleeding, kidney damage and raised blood pressure.
    cautions: Avoid NSAIDs if you have kidney disease, heart failure or a past ulcer, or take a blood thinner, unless
      your doctor approves.
    alcohol: Alcohol with NSAIDs raises the risk of stomach bleeding.
    pregnancy: Avoid NSAIDs in pregnancy, especially from 20 weeks, unless a doctor directs otherwise.
  sources: ['medlineplus:painrelievers', 'dailymed:570974d4-0d5b-4df2-b307-37380511835d']

- id: meloxicam
  title: Meloxicam
  aliases: [mobic]
  medicine: meloxicam
  sections:
    about: Meloxicam is a prescription NSAID that reduces pain and inflammation. Meloxicam is not a steroid, a narcotic
      or a controlled substance.
    uses: Meloxicam is a prescription NSAID that reduces the pain and swelling of arthritis.
    how_to_take: Meloxicam is taken once a day, and food can ease stomach upset. Take a missed dose of meloxicam
      when you remember, unless the next is nearly due, and never double up.
    onset: Meloxicam begins to help within a few days, with the full effect in about 2 weeks.
    side_effects: Meloxicam can cause heartburn, nausea and stomach pain. Less often, meloxicam causes stomach bleeding,
      kidney damage, heart attack or stroke. Meloxicam can cause fluid retention, so report swelling or sudden weight
      gain.
    cautions: Avoid meloxicam if you have kidney disease, heart failure, a past stomach ulcer or an aspirin allergy,
      unless your doctor approves.
    interactions: Meloxicam raises the risk of bleeding with blood thinners, steroids, SSRIs and other NSAIDs. Meloxicam
      can weaken blood pressure medicines and raise lithium levels.
    alcohol: Alcohol with meloxicam raises the risk of stomach bleeding.
    pregnancy: Avoid meloxicam in pregnancy, especially from 20 weeks, unless a doctor directs otherwise.
    see_doctor: Get emergency care if you have black stools, bloody vomit, chest pain or facial swelling while taking
      meloxicam.
  sources: ['dailymed:06a401f0-4380-4081-86ed-a309a25abf6b']

- id: celecoxib
  title: Celecoxib
  aliases: [celebrex]
  medicine: celecoxib
  sections:
    about: Celecoxib is a prescription NSAID that reduces pain and inflammation. Celecoxib is not a steroid, a narcotic
      or a controlled substance.
    uses: Celecoxib is a COX-2 selective NSAID for arthritis and short-term pain.
    how_to_take: Celecoxib is taken once or twice a day, with or without food. Take a missed dose of celecoxib when
      you remember, unless the next is nearly due, and never double up.
    onset: Celecoxib starts easing pain in about an hour.
    side_effects: Celecoxib can cause heartburn, nausea and stomach pain. Less often, celecoxib causes stomach bleeding,
      kidney damage, heart attack or stroke. Celecoxib can cause fluid retention, so report swelling or sudden weight
      gain.
    cautions: Avoid celecoxib if you have kidney disease, heart failure, a past stomach ulcer or an aspirin allergy,
      unless your doctor approves. Celecoxib is not for people with a sulfa allergy.
    interactions: Celecoxib raises the risk of bleeding with blood thinners, steroids, SSRIs and other NSAIDs. Celecoxib
      can weaken blood pressure medicines and raise lithium levels.
    alcohol: Alcohol with celecoxib raises the risk of stomach bleeding.
    pregnancy: Avoid celecoxib in pregnancy, especially from 20 weeks, unless a doctor directs otherwise. Celecoxib
      is generally considered compatible with breastfeeding, though check with your doctor first.
    see_doctor: Get emergency care if you have black stools, bloody vomit, chest pain or facial swelling while taking
      celecoxib.
  sources: ['dailymed:00e67d5e-df6f-4dfd-8c2d-a001c8a99af0', 'lactmed:Celecoxib']

- id: diclofenac
  title: Diclofenac
  aliases: [voltaren, diclofenac gel, voltarol]
  medicine: diclofenac
  sections:
    about: Diclofenac is an NSAID for pain and inflammation, sold as an over-the-counter gel and as prescription
      pills. Diclofenac is not a steroid, a narcotic or a controlled substance.
    uses: Diclofenac is an NSAID for arthritis pain that comes as a gel and as prescription pills.
    how_to_take: Diclofenac gel is rubbed onto unbroken skin over the sore joint, up to four times a day.
    onset: Diclofenac gel can take up to 7 days to work.
    side_effects: Diclofenac gel can irritate the skin. Diclofenac pills carry more risk of stomach bleeding, kidney
      damage and heart problems than the gel.
    cautions: Avoid diclofenac if you have kidney disease, heart failure, a past stomach ulcer or an aspirin allergy,
      unless your doctor approves.
    interactions: Diclofenac raises the risk of bleeding with blood thinners, steroids, SSRIs and other NSAIDs.
      Diclofenac can weaken blood pressure medicines and raise lithium levels.
    alcohol: Alcohol with diclofenac raises the risk of stomach bleeding.
    pregnancy: Avoid diclofenac in pregnancy, especially from 20 weeks, unless a doctor directs otherwise.
    see_doctor: Get emergency care if you have black stools, bloody vomit, chest pain or facial swelling while taking
      diclofenac.
  sources: ['dailymed:005299ac-b6de-511f-e063-6294a90a29e0', 'medlineplus:painrelievers']

- id: indomethacin
  title: Indomethacin
  aliases: [indocin]
  medicine: indomethacin
  sections:
    about: Indomethacin is a prescription NSAID that reduces pain and inflammation. Indomethacin is not a steroid,
      a narcotic or a controlled substance.
    uses: Indomethacin is a strong prescription NSAID for gout flares and arthritis.
    how_to_take: Indomethacin is taken with food, for as short a time as possible.
    onset: Indomethacin usually eases gout pain within 2 to 4 hours.
    side_effects: Indomethacin can cause heartburn, nausea and stomach pain. Less often, indomethacin causes stomach
      bleeding, kidney damage, heart attack or stroke. Headache and dizziness are common with indomethacin.
    cautions: Avoid indomethacin if you have kidney disease, heart failure, a past stomach ulcer or an aspirin allergy,
      unless your doctor approves.
    interactions: Indomethacin raises the risk of bleeding with blood thinners, steroids, SSRIs and other NSAIDs.
      Indomethacin can weaken blood pressure medicines and raise lithium levels.
    alcohol: Alcohol with indomethacin raises the risk of stomach bleeding.
    pregnancy: Avoid indomethacin in pregnancy, especially from 20 weeks, unless a doctor directs otherwise.
    see_doctor: Get emergency care if you have black stools, bloody vomit, chest pain or facial swelling while taking
      indomethacin.
  sources: ['dailymed:009097a5-2c1e-4f5d-8054-896cf896cb3d']

- id: ketorolac
  title: Ketorolac
  aliases: [toradol]
  medicine: ketorolac
  sections:
    about: Ketorolac is a prescription NSAID that reduces pain and inflammation. Ketorolac is not a steroid, a narcotic
      or a controlled substance.
    uses: Ketorolac is a strong NSAID for short-term pain, often given as an injection.
    how_to_take: Ketorolac must not be used for more than 5 days in total.
    onset: Ketorolac works within about 30 minutes and lasts 4 to 6 hours.
    side_effects: Ketorolac can cause heartburn, nausea and stomach pain. Less often, ketorolac causes stomach bleeding,
      kidney damage, heart attack or stroke. Ketorolac can cause fluid retention, so report swelling or sudden weight
      gain.
    cautions: Avoid ketorolac if you have kidney disease, heart failure, a past stomach ulcer or an aspirin allergy,
      unless your doctor approves.
    interactions: Ketorolac raises the risk of bleeding with blood thinners, steroids, SSRIs and other NSAIDs. Ketorolac
      can weaken blood pressure medicines and raise lithium levels.
    alcohol: Alcohol with ketorolac raises the risk of stomach bleeding.
    pregnancy: Avoid ketorolac in pregnancy, especially from 20 weeks, unless a doctor directs otherwise.
    see_doctor: Get emergency care if you have black stools, bloody vomit, chest pain or facial swelling while taking
      ketorolac.
  sources: ['dailymed:004588ba-e109-4a53-9c9d-a42dea9bb848']

- id: excedrin
  title: Excedrin
  aliases: [excedrin migraine, acetaminophen aspirin caffeine]
  medicine: excedrin
  sections:
    uses: Excedrin combines acetaminophen, aspirin and caffeine to treat headache and migraine.
    how_to_take: Follow the label on your Excedrin product, since the daily limit differs between versions.
    onset: Excedrin usually starts working in about 30 minutes.
    side_effects: Excedrin can cause jitters and stomach upset, and frequent use causes rebound headaches.
    cautions: Do not combine Excedrin with other acetaminophen or NSAID products, or give Excedrin to children or
      teenagers.
    interactions: The aspirin in Excedrin raises the risk of bleeding with blood thinners and steroids.
    alcohol: Alcohol with Excedrin raises the risk of stomach bleeding.
    pregnancy: Avoid Excedrin in pregnancy, especially from 20 weeks, unless a doctor directs otherwise.
    see_doctor: Get emergency care if you have black stools, bloody vomit, chest pain or facial swelling while taking
      Excedrin.
  sources: ['dailymed:07c4cc3d-9a68-42a1-801d-5d4ec107ffad']

- id: opioids
  title: Opioids
  aliases: [opioid, opiates, narcotics, opioid painkillers]
  medicine: opioid-class
  sections:
    uses: Opioids are strong prescription pain relievers that dampen pain signals in the brain and spinal cord.
    how_to_take: Opioid medicine is taken exactly as prescribed, and long-acting forms must never be crushed.
    onset: Short-acting opioid medicine works within an hour and lasts about 4 to 6 hours.
    side_effects: Common side effects of opioid medicine are drowsiness, constipation, nausea and itching.
    cautions: Opioid medicine can be addictive and can slow or stop breathing. Do not drive until you know how opioid
      medicine affects you, and keep opioid medicine locked away.
    interactions: Opioid medicine can be fatal with benzodiazepines, sleeping pills or other sedatives.
    alcohol: Do not drink alcohol with opioid medicine, as the mix can stop breathing.
    stopping: Stopping opioid medicine suddenly after regular use causes withdrawal, so ask your doctor about a
      taper.
    see_doctor: Call emergency services and give naloxone if someone on opioid medicine is hard to wake or breathing
      slowly.
  sources: ['medlineplus:safeopioiduse']

- id: tramadol
  title: Tramadol
  aliases: [ultram]
  medicine: tramadol
  sections:
    about: Tramadol is a prescription opioid pain reliever. Tramadol is a Schedule IV controlled substance in the
      US.
    uses: Tramadol is an opioid for moderate to severe pain.
    how_to_take: Tramadol is taken exactly as prescribed, and long-acting forms must never be crushed.
    onset: Short-acting tramadol works within an hour and lasts about 4 to 6 hours.
    side_effects: Common side effects of tramadol are drowsiness, constipation, nausea and itching.
    cautions: Tramadol can be addictive and can slow or stop breathing. Do not drive until you know how tramadol
      affects you, and keep tramadol locked away.
    interactions: Tramadol can be fatal with benzodiazepines, sleeping pills or other sedatives. Tramadol with antidepressants
      can cause serotonin syndrome or seizures.
    alcohol: Do not drink alcohol with tramadol, as the mix can stop breathing.
    pregnancy: Tramadol is not advised while breastfeeding or for children under 12. Regular use of tramadol in
      pregnancy can cause withdrawal in the newborn, so tell your doctor if you are pregnant.
    stopping: Stopping tramadol suddenly after regular use causes withdrawal, so ask your doctor about a taper.
    see_doctor: Call emergency services and give naloxone if someone on tramadol is hard to wake or breathing slowly.
  sources: ['dailymed:004de5a4-80f8-4040-a6ea-be5e99352a36']

- id: oxycodone
  title: Oxycodone
  aliases: [oxycontin, percocet, roxicodone]
  medicine: oxycodone
  sections:
    about: Oxycodone is a prescription opioid, or narcotic, for severe pain. Oxycodone is a Schedule II controlled
      substance in the US.
    uses: Oxycodone is a strong opioid for severe pain. Percocet is oxycodone combined with acetaminophen.
    how_to_take: Oxycodone is taken exactly as prescribed, and long-acting forms must never be crushed.
    onset: Short-acting oxycodone works within an hour and lasts about 4 to 6 hours.
    side_effects: Common side effects of oxycodone are drowsiness, constipation, nausea and itching.
    cautions: Oxycodone can be addictive and can slow or stop breathing. Do not drive until you know how oxycodone
      affects you, and keep oxycodone locked away.
    interactions: Oxycodone can be fatal with benzodiazepines, sleeping pills or other sedatives.
    alcohol: Do not drink alcohol with oxycodone, as the mix can stop breathing.
    pregnancy: Regular use of oxycodone in pregnancy can cause withdrawal in the newborn, so tell your doctor if
      you are pregnant.
    stopping: Stopping oxycodone suddenly after regular use causes withdrawal, so ask your doctor about a taper.
    see_doctor: Call emergency services and give naloxone if someone on oxycodone is hard to wake or breathing slowly.
  sources: ['dailymed:01db4606-d49c-4b10-a78a-1cf41880a9fb']

- id: hydrocodone
  title: Hydrocodone
  aliases: [norco, vicodin, lortab]
  medicine: hydrocodone
  sections:
    about: Hydrocodone is a prescription opioid, or narcotic, for severe pain. Hydrocodone is a Schedule II controlled
      substance in the US.
    uses: Hydrocodone is an opioid for severe pain, usually combined with acetaminophen.
    how_to_take: Hydrocodone is taken exactly as prescribed, and long-acting forms must never be crushed.
    onset: Short-acting hydrocodone works within an hour and lasts about 4 to 6 hours.
    side_effects: Common side effects of hydrocodone are drowsiness, constipation, nausea and itching.
    cautions: Hydrocodone can be addictive and can slow or stop breathing. Do not drive until you know how hydrocodone
      affects you, and keep hydrocodone locked away.
    interactions: Hydrocodone can be fatal with benzodiazepines, sleeping pills or other sedatives. Extra acetaminophen
      with a hydrocodone combination pill can damage the liver.
    alcohol: Do not drink alcohol with hydrocodone, as the mix can stop breathing.
    pregnancy: Regular use of hydrocodone in pregnancy can cause withdrawal in the newborn, so tell your doctor
      if you are pregnant.
    stopping: Stopping hydrocodone suddenly after regular use causes withdrawal, so ask your doctor about a taper.
    see_doctor: Call emergency services and give naloxone if someone on hydrocodone is hard to wake or breathing
      slowly.
  sources: ['medlineplus:safeopioiduse', 'label-interactions:hydrocodone bitartrate and acetaminophen']

- id: morphine
  title: Morphine
  aliases: [ms contin]
  medicine: morphine
  sections:
    about: Morphine is a prescription opioid, or narcotic, for severe pain. Morphine is a Schedule II controlled
      substance in the US.
    uses: Morphine is a strong opioid for severe pain.
    how_to_take: Morphine is taken exactly as prescribed, and long-acting forms must never be crushed.
    onset: Short-acting morphine works within an hour and lasts about 4 to 6 hours.
    side_effects: Common side effects of morphine are drowsiness, constipation, nausea and itching.
    cautions: Morphine can be addictive and can slow or stop breathing. Do not drive until you know how morphine
      affects you, and keep morphine locked away.
    interactions: Morphine can be fatal with benzodiazepines, sleeping pills or other sedatives.
    alcohol: Do not drink alcohol with morphine, as the mix can stop breathing.
    pregnancy: Regular use of morphine in pregnancy can cause withdrawal in the newborn, so tell your doctor if
      you are pregnant.
    stopping: Stopping morphine suddenly after regular use causes withdrawal, so ask your doctor about a taper.
    see_doctor: Call emergency services and give naloxone if someone on morphine is hard to wake or breathing slowly.
  sources: ['dailymed:07593aa4-f2c4-4d6e-b186-ab2a4ecaa38a']

- id: codeine
  title: Codeine
  aliases: [tylenol 3, co-codamol]
  medicine: codeine
  sections:
    about: Codeine is an opioid, or narcotic, used for pain and cough. Codeine is a controlled substance in the
      US.
    uses: Codeine is an opioid for mild to moderate pain, which the body turns into morphine.
    how_to_take: Codeine is taken exactly as prescribed, and long-acting forms must never be crushed.
    onset: Short-acting codeine works within an hour and lasts about 4 to 6 hours.
    side_effects: Common side effects of codeine are drowsiness, constipation, nausea and itching.
    cautions: Codeine can be addictive and can slow or stop breathing. Do not drive until you know how codeine affects
      you, and keep codeine locked away.
    interactions: Codeine can be fatal with benzodiazepines, sleeping pills or other sedatives.
    alcohol: Do not drink alcohol with codeine, as the mix can stop breathing.
    pregnancy: Codeine is not advised while breastfeeding or for children under 12. Regular use of codeine in pregnancy
      can cause withdrawal in the newborn, so tell your doctor if you are pregnant.
    stopping: Stopping codeine suddenly after regular use causes withdrawal, so ask your doctor about a taper.
    see_doctor: Call emergency services and give naloxone if someone on codeine is hard to wake or breathing slowly.
  sources: ['dailymed:010905f9-3bcb-4b50-9fe8-a3ad0010f14c']

- id: buprenorphine
  title: Buprenorphine
  aliases: [suboxone, subutex]
  medicine: buprenorphine
  sections:
    about: Buprenorphine is a prescription partial opioid used for opioid addiction and pain. Buprenorphine is a
      Schedule III controlled substance in the US.
    uses: Buprenorphine treats opioid addiction by easing withdrawal and cravings.
    how_to_take: Buprenorphine is dissolved under the tongue or in the cheek, not swallowed.
    onset: Buprenorphine eases withdrawal within about an hour.
    side_effects: Common side effects of buprenorphine are drowsiness, constipation, nausea and itching.
    cautions: Starting buprenorphine too soon after another opioid can trigger sudden withdrawal. A single dose
      of buprenorphine can kill a child.
    interactions: Buprenorphine can be fatal with benzodiazepines, sleeping pills or other sedatives.
    alcohol: Do not drink alcohol with buprenorphine, as the mix can stop breathing.
    stopping: Stopping buprenorphine suddenly after regular use causes withdrawal, so ask your doctor about a taper.
    see_doctor: Call emergency services and give naloxone if someone on buprenorphine is hard to wake or breathing
      slowly.
  sources: ['dailymed:794724a6-0fba-bc8d-ecdb-9e3be8ea2191']

- id: naloxone
  title: Naloxone
  aliases: [narcan]
  medicine: naloxone
  sections:
    uses: Naloxone reverses an opioid overdose and does no harm if opioids are not involved.
    how_to_take: Naloxone is sprayed into one nostril, with another dose after 2 to 3 minutes if there is no response.
    onset: Naloxone works in 2 to 3 minutes but can wear off within 30 to 90 minutes.
    side_effects: Naloxone can cause sudden opioid withdrawal.
    cautions: Stay with the person after giving naloxone, because the overdose can return.
    see_doctor: Call emergency services every time naloxone is used.
  sources: ['dailymed:ebf0f833-c1c0-487c-8f29-01fa8c61b6cb']

- id: cyclobenzaprine
  title: Cyclobenzaprine
  aliases: [flexeril, muscle relaxer]
  medicine: cyclobenzaprine
  sections:
    about: Cyclobenzaprine is a prescription muscle relaxant that eases spasms by acting on the nervous system.
      Cyclobenzaprine is not a narcotic or a controlled substance.
    uses: Cyclobenzaprine is a muscle relaxant that acts on the nervous system to ease muscle spasm.
    how_to_take: Cyclobenzaprine is taken as prescribed, with or without food. Cyclobenzaprine is meant for no more
      than 2 to 3 weeks.
    onset: Cyclobenzaprine usually starts working within an hour.
    side_effects: Common side effects of cyclobenzaprine are drowsiness, dizziness and dry mouth.
    cautions: Do not drive until you know how cyclobenzaprine affects you. Cyclobenzaprine raises the risk of falls
      in older adults.
    interactions: Cyclobenzaprine adds to the sedation of opioids, benzodiazepines and sleep aids. Cyclobenzaprine
      can cause serotonin syndrome with antidepressants or tramadol, and must not be taken with MAOIs.
    alcohol: Avoid alcohol with cyclobenzaprine, as the mix causes heavy drowsiness.
  sources: ['dailymed:00b20a8c-debd-e930-e063-6394a90a7ed0']

- id: methocarbamol
  title: Methocarbamol
  aliases: [robaxin]
  medicine: methocarbamol
  sections:
    about: Methocarbamol is a prescription muscle relaxant that eases spasms by acting on the nervous system. Methocarbamol
      is not a narcotic or a controlled substance.
    uses: Methocarbamol is a muscle relaxant that acts on the nervous system to ease muscle spasm.
    how_to_take: Methocarbamol is taken as prescribed, with or without food.
    onset: Methocarbamol usually starts working within an hour.
    side_effects: Common side effects of methocarbamol are drowsiness, dizziness and dry mouth.
    cautions: Do not drive until you know how methocarbamol affects you. Methocarbamol raises the risk of falls
      in older adults.
    interactions: Methocarbamol adds to the sedation of opioids, benzodiazepines and sleep aids.
    alcohol: Avoid alcohol with methocarbamol, as the mix causes heavy drowsiness.
  sources: ['dailymed:0003eccd-6147-4a7c-ae83-b2a94933e07d']

- id: tizanidine
  title: Tizanidine
  aliases: [zanaflex]
  medicine: tizanidine
  sections:
    about: Tizanidine is a prescription muscle relaxant that eases spasms by acting on the nervous system. Tizanidine
      is not a narcotic or a controlled substance.
    uses: Tizanidine is a muscle relaxant that acts on the nervous system to ease muscle spasm.
    how_to_take: Tizanidine is taken the same way each time, either always with food or always without.
    onset: Tizanidine usually starts working within an hour.
    side_effects: Common side effects of tizanidine are drowsiness, dizziness and dry mouth.
    cautions: Do not drive until you know how tizanidine affects you. Tizanidine raises the risk of falls in older
      adults.
    interactions: Tizanidine adds to the sedation of opioids, benzodiazepines and sleep aids. Never take tizanidine
      with ciprofloxacin or fluvoxamine, as blood pressure can drop dangerously.
    alcohol: Avoid alcohol with tizanidine, as the mix causes heavy drowsiness.
    stopping: Do not stop regular tizanidine suddenly, as blood pressure can surge.
  sources: ['dailymed:59084f59-9a9b-49f0-a9f4-27f3eab9a228']

- id: baclofen
  title: Baclofen
  aliases: [lioresal]
  medicine: baclofen
  sections:
    about: Baclofen is a prescription muscle relaxant that eases spasms by acting on the nervous system. Baclofen
      is not a narcotic or a controlled substance.
    uses: Baclofen is a muscle relaxant that acts on the nervous system to ease muscle spasm.
    how_to_take: Baclofen is taken as prescribed, with or without food.
    onset: Baclofen eases stiffness over several days as the dose is raised.
    side_effects: Common side effects of baclofen are drowsiness, dizziness and dry mouth.
    cautions: Do not drive until you know how baclofen affects you. Baclofen raises the risk of falls in older adults.
    interactions: Baclofen adds to the sedation of opioids, benzodiazepines and sleep aids.
    alcohol: Avoid alcohol with baclofen, as the mix causes heavy drowsiness.
    stopping: Do not stop baclofen suddenly, as seizures and hallucinations can follow.
  sources: ['dailymed:4ce1de84-72e1-57d3-e063-6294a90a220f']

- id: gabapentin
  title: Gabapentin
  aliases: [neurontin]
  medicine: gabapentin
  sections:
    about: Gabapentin is a prescription anticonvulsant used for nerve pain and seizures. Gabapentin is not an opioid,
      but some US states treat the drug as a controlled substance.
    uses: Gabapentin calms overactive nerves to treat nerve pain and some seizures.
    how_to_take: Gabapentin is taken at regular times, with or without food, and the dose is raised gradually. Take
      a missed dose of gabapentin when you remember, unless the next is nearly due, and never double up.
    onset: Gabapentin can ease nerve pain within 1 to 2 weeks, with the full effect taking longer.
    side_effects: Gabapentin can cause drowsiness, dizziness, leg swelling and weight gain.
    cautions: Gabapentin can be habit-forming, and the dose must be lower with kidney disease. Report any mood change
      on gabapentin promptly. Do not drive until you know how gabapentin affects you, as the medicine can make you
      sleepy or dizzy.
    interactions: Gabapentin with opioids or sedatives can dangerously slow breathing.
    alcohol: Avoid alcohol with gabapentin, as the mix increases drowsiness.
    pregnancy: Tell your doctor if you are breastfeeding on gabapentin, and watch the baby for drowsiness.
    stopping: Do not stop gabapentin suddenly, as withdrawal or seizures can follow.
  sources: ['dailymed:152adf1d-ec0c-4561-bf80-e4c7da158723', 'lactmed:Gabapentin']

- id: pregabalin
  title: Pregabalin
  aliases: [lyrica]
  medicine: pregabalin
  sections:
    about: Pregabalin is a prescription medicine for nerve pain, fibromyalgia and seizures. Pregabalin is a Schedule
      V controlled substance in the US.
    uses: Pregabalin calms overactive nerves to treat nerve pain and some seizures. Pregabalin also treats fibromyalgia.
    how_to_take: Pregabalin is taken at regular times, with or without food, and the dose is raised gradually. Take
      a missed dose of pregabalin when you remember, unless the next is nearly due, and never double up.
    onset: Pregabalin can ease nerve pain within 1 to 2 weeks, with the full effect taking longer.
    side_effects: Pregabalin can cause drowsiness, dizziness, leg swelling and weight gain.
    cautions: Pregabalin can be habit-forming, and the dose must be lower with kidney disease. Report any mood change
      on pregabalin promptly. Do not drive until you know how pregabalin affects you, as the medicine can make you
      sleepy or dizzy.
    interactions: Pregabalin with opioids or sedatives can dangerously slow breathing.
    alcohol: Avoid alcohol with pregabalin, as the mix increases drowsiness.
    stopping: Do not stop pregabalin suddenly, as withdrawal or seizures can follow.
  sources: ['dailymed:0101cd1f-4a95-40e9-86a8-ccde8d656e3d']

- id: sumatriptan
  title: Sumatriptan
  aliases: [imitrex, imigran]
  medicine: sumatriptan
  sections:
    about: Sumatriptan is a prescription triptan that stops a migraine attack but does not prevent one. Sumatriptan
      is not a narcotic or a controlled substance.
    uses: Sumatriptan is a triptan that stops a migraine attack by acting on serotonin receptors, and does not prevent
      attacks.
    how_to_take: Sumatriptan works best when taken as the headache begins. Using sumatriptan on 10 or more days
      a month can cause rebound headaches.
    onset: Sumatriptan usually brings relief within 2 hours.
    side_effects: Sumatriptan can cause tingling, flushing, drowsiness and a feeling of tightness in the neck or
      chest.
    cautions: Sumatriptan is unsafe with heart disease, a past stroke or uncontrolled high blood pressure.
    interactions: Do not take sumatriptan within 24 hours of another triptan or an ergot, or within 2 weeks of an
      MAOI.
    pregnancy: Sumatriptan is generally considered compatible with breastfeeding, though check with your doctor
      first.
    see_doctor: Get emergency care if chest pain or stroke signs follow sumatriptan.
  sources: ['dailymed:01293e09-d49a-411d-9647-6f23318ac201', 'lactmed:Sumatriptan']

- id: rizatriptan
  title: Rizatriptan
  aliases: [maxalt]
  medicine: rizatriptan
  sections:
    about: Rizatriptan is a prescription triptan that stops a migraine attack but does not prevent one. Rizatriptan
      is not a narcotic or a controlled substance.
    uses: Rizatriptan is a triptan that stops a migraine attack by acting on serotonin receptors, and does not prevent
      attacks.
    how_to_take: Rizatriptan works best when taken as the headache begins. Using rizatriptan on 10 or more days
      a month can cause rebound headaches.
    onset: Rizatriptan usually brings relief within 2 hours.
    side_effects: Rizatriptan can cause tingling, flushing, drowsiness and a feeling of tightness in the neck or
      chest.
    cautions: Rizatriptan is unsafe with heart disease, a past stroke or uncontrolled high blood pressure.
    interactions: Do not take rizatriptan within 24 hours of another triptan or an ergot, or within 2 weeks of an
      MAOI.
    see_doctor: Get emergency care if chest pain or stroke signs follow rizatriptan.
  sources: ['dailymed:007b4644-e0e7-4863-9ae3-fe09676b3f5f']

- id: rimegepant
  title: Rimegepant
  aliases: [nurtec]
  medicine: rimegepant
  sections:
    uses: Rimegepant blocks CGRP, a pain messenger, to treat or prevent migraine.
    how_to_take: Rimegepant dissolves on the tongue and is taken no more than once a day.
    onset: Rimegepant can relieve a migraine within 2 hours.
    side_effects: Rimegepant can cause nausea and stomach pain.
    cautions: Ask a doctor or pharmacist before using rimegepant if you have severe liver or kidney disease, or
      take antifungal pills or clarithromycin.
  sources: ['dailymed:86ef19d2-d6dc-4ac1-a793-dc549cc6bb9b']

- id: allopurinol
  title: Allopurinol
  aliases: [zyloprim]
  medicine: allopurinol
  sections:
    about: Allopurinol is a prescription medicine that prevents gout by lowering uric acid. Allopurinol is not a
      painkiller or a steroid.
    uses: Allopurinol lowers uric acid to prevent gout flares and does not relieve a flare in progress.
    how_to_take: Allopurinol is taken daily, after food and with plenty of water, even during a flare. Take a missed
      dose of allopurinol when you remember, unless the next is nearly due, and never double up.
    onset: Allopurinol takes a few months to reduce gout flares, which can increase at first.
    side_effects: Allopurinol can cause rash, nausea and diarrhea.
    cautions: Stop allopurinol and call your doctor right away if a rash appears.
    interactions: Allopurinol is dangerous with azathioprine or mercaptopurine.
    alcohol: Alcohol raises uric acid and works against allopurinol.
  sources: ['dailymed:005048dd-844f-468c-bf56-1a09727e3477']

- id: colchicine
  title: Colchicine
  aliases: [colcrys]
  medicine: colchicine
  sections:
    about: Colchicine is a prescription anti-inflammatory medicine for gout flares. Colchicine is not a steroid
      or an NSAID.
    uses: Colchicine reduces inflammation to treat and prevent gout flares.
    how_to_take: Colchicine is taken exactly as prescribed, because even a small overdose can be fatal.
    onset: Colchicine eases a gout flare in 1 to 2 days and works best when started early.
    side_effects: Colchicine often causes diarrhea, nausea and cramps.
    cautions: Ask a doctor or pharmacist before using colchicine if you have kidney or liver disease.
    interactions: Clarithromycin, some antifungals and grapefruit can raise colchicine to toxic levels.
  sources: ['dailymed:0f69b9c6-8c00-45e2-b950-34dc5ae62352']

- id: lidocaine
  title: Lidocaine
  aliases: [lidocaine patch, lidoderm, numbing cream]
  medicine: lidocaine
  sections:
    about: Lidocaine is a local anesthetic that numbs by blocking nerve signals. Lidocaine is not a narcotic or
      a controlled substance.
    uses: Lidocaine numbs the skin by blocking nerve signals.
    how_to_take: Lidocaine cream or patches go on a small area of unbroken skin, for no longer than the label allows.
    onset: Lidocaine on the skin usually numbs within an hour.
    side_effects: Lidocaine can cause redness or stinging.
    cautions: Do not use lidocaine over large areas or under heat, as too much can cause seizures or heart problems.
  sources: [unsourced]

- id: carisoprodol
  title: Carisoprodol
  aliases: [soma]
  medicine: carisoprodol
  sections:
    about: Carisoprodol is a prescription muscle relaxant. Carisoprodol is a Schedule IV controlled substance in
      the US.
    uses: Carisoprodol eases short-term muscle pain.
    how_to_take: Carisoprodol is taken as prescribed for no more than 2 to 3 weeks.
    onset: Carisoprodol starts working in about 30 minutes and lasts 4 to 6 hours.
    side_effects: Carisoprodol can cause drowsiness, dizziness and headache.
    cautions: Carisoprodol can be addictive and makes driving unsafe.
    interactions: Carisoprodol with opioids or sedatives can dangerously slow breathing.
    alcohol: Do not drink alcohol with carisoprodol.
  sources: ['dailymed:03c3455f-e217-4a7e-908f-609333dc35fc']

- id: muscle-relaxants
  title: Muscle relaxants
  aliases: [muscle relaxant]
  medicine: muscle-relaxant-class
  sections:
    uses: Muscle relaxants are prescription medicines that ease painful muscle spasm, alongside rest and physical
      therapy.
    how_to_take: A muscle relaxant for a strain is taken as prescribed, usually for no more than 2 or 3 weeks.
    onset: Most muscle relaxants start to work within about an hour.
    side_effects: Muscle relaxants commonly cause drowsiness and dizziness.
    cautions: Do not drive until you know how a muscle relaxant affects you.
    interactions: Opioids and sleeping pills add to the drowsiness from a muscle relaxant.
    alcohol: Avoid alcohol with a muscle relaxant.
  sources: ['dailymed:00b20a8c-debd-e930-e063-6394a90a7ed0']

- id: triptans
  title: Triptans
  medicine: triptan-class
  sections:
    uses: Triptans, such as sumatriptan, stop a migraine attack that has begun, and do not prevent attacks.
    how_to_take: A triptan works best when taken as the headache starts.
    onset: Triptans usually ease a migraine within 2 hours.
    side_effects: Triptans can cause tingling, flushing, dizziness, drowsiness and a tight feeling in the neck
      or chest.
    cautions: Triptans are unsafe with heart disease, past stroke or uncontrolled blood pressure. Using triptans
      on 10 or more days a month can cause rebound headaches.
  sources: ['dailymed:05a40502-149d-41bd-966e-771e937a955b']

- id: ubrogepant
  title: Ubrogepant
  aliases: [ubrelvy]
  medicine: ubrogepant
  sections:
    uses: Ubrogepant blocks a pain messenger called CGRP to stop a migraine attack.
    how_to_take: Ubrogepant is taken when a migraine starts, with or without food.
    onset: Ubrogepant often eases a migraine within 2 hours.
    side_effects: Ubrogepant can cause nausea and sleepiness.
    cautions: Some antibiotics, antifungals and grapefruit raise the level of ubrogepant.
  sources: ['dailymed:fd9f9458-fd96-4688-be3f-f77b3d1af6ab']
