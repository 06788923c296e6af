- id: lisinopril
  title: Lisinopril
  aliases: [zestril, prinivil]
  medicine: lisinopril
  sections:
    uses: Lisinopril is an ACE inhibitor that relaxes blood vessels to treat high blood pressure and heart failure.
    how_to_take: Lisinopril is taken at the same time each day, with or without food.
    onset: Lisinopril starts lowering blood pressure within hours, with the full effect in 2 to 4 weeks.
    side_effects: Lisinopril can cause a dry cough, dizziness and high potassium.
    cautions: Do not take lisinopril if you have ever had angioedema, a deep swelling of the face or throat. Blood
      tests check potassium and kidney function on lisinopril.
    interactions: Avoid potassium supplements, salt substitutes and regular NSAIDs with lisinopril unless your doctor
      approves.
    alcohol: Alcohol can add to dizziness from lisinopril.
    pregnancy: Lisinopril can seriously harm an unborn baby, so call your doctor right away if you become pregnant.
    stopping: Do not stop lisinopril without asking your doctor, even if your readings are normal.
    see_doctor: Call emergency services now if your lips, tongue or throat swell on lisinopril.
  sources: ['dailymed:5f4c1a62-fb84-8cdc-e053-2a91aa0a671a']

- id: warfarin
  title: Warfarin
  aliases: [coumadin, jantoven, inr]
  medicine: warfarin
  sections:
    uses: Warfarin is a blood thinner that prevents and treats clots by blocking vitamin K.
    how_to_take: Warfarin is taken at the same time daily, with the dose set by INR blood tests. Never double up
      after a missed dose of warfarin.
    onset: Warfarin takes about 5 days to work fully.
    side_effects: The main side effect of warfarin is bleeding, including easy bruising, nosebleeds and heavier
      periods.
    cautions: Tell every doctor and dentist about warfarin before any procedure.
    interactions: Avoid ibuprofen, naproxen and aspirin with warfarin unless your doctor directs otherwise. Many
      antibiotics and supplements change the effect of warfarin. Keep the amount of leafy greens you eat steady
      while on warfarin.
    alcohol: Heavy drinking raises the risk of bleeding on warfarin.
    pregnancy: Warfarin can cause birth defects, so call your doctor right away if you may be pregnant.
    stopping: Do not stop warfarin without your doctor's advice, because a clot or stroke can follow.
    see_doctor: Get emergency care if you hit your head, pass black stools or cannot stop a bleed while on warfarin.
  sources: ['dailymed:884cdbf6-0a52-4126-8e14-b0d7c9367e33']
