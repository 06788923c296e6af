- id: sildenafil
  title: Sildenafil
  aliases: [viagra]
  medicine: sildenafil
  sections:
    about: Sildenafil is a prescription PDE5 inhibitor that helps erections by raising blood flow to the penis.
      Sildenafil is not a controlled substance.
    uses: Sildenafil treats erectile dysfunction by improving blood flow to the penis, and needs sexual arousal
      to work.
    how_to_take: Sildenafil is taken about an hour before sex, no more than once a day, and a fatty meal slows the
      effect.
    onset: Sildenafil works in 30 to 60 minutes and lasts about 4 hours.
    side_effects: Sildenafil can cause headache, flushing, a stuffy nose and indigestion.
    cautions: Never take sildenafil with nitrates such as nitroglycerin, or with poppers, as blood pressure can
      fall fatally.
    interactions: Sildenafil with alpha blockers such as tamsulosin can cause faintness.
    alcohol: Heavy drinking adds to dizziness from sildenafil and can make erection problems worse.
    see_doctor: Get emergency care if an erection lasts 4 hours, or chest pain or sudden vision or hearing loss
      follows sildenafil.
  sources: ['dailymed:00ee09dd-2de0-4dc4-85f6-b51ed6eabd5b']

- id: tadalafil
  title: Tadalafil
  aliases: [cialis]
  medicine: tadalafil
  sections:
    about: Tadalafil is a prescription PDE5 inhibitor that helps erections by raising blood flow to the penis. Tadalafil
      is not a controlled substance.
    uses: Tadalafil treats erectile dysfunction by improving blood flow to the penis, and needs sexual arousal to
      work.
    how_to_take: Tadalafil is taken either before sex or as a small daily dose, no more than once a day. Tadalafil
      can be taken with or without food.
    onset: Tadalafil works in 30 minutes to 2 hours and lasts up to 36 hours.
    side_effects: Tadalafil can cause headache, flushing, a stuffy nose and indigestion.
    cautions: Never take tadalafil with nitrates such as nitroglycerin, or with poppers, as blood pressure can fall
      fatally.
    interactions: Tadalafil with alpha blockers such as tamsulosin can cause faintness.
    alcohol: Heavy drinking adds to dizziness from tadalafil and can make erection problems worse.
    see_doctor: Get emergency care if an erection lasts 4 hours, or chest pain or sudden vision or hearing loss
      follows tadalafil.
  sources: ['dailymed:00cbc656-768d-4995-bb6d-a0d4b32a248c']

- id: tamsulosin
  title: Tamsulosin
  aliases: [flomax]
  medicine: tamsulosin
  sections:
    uses: Tamsulosin relaxes the prostate and bladder neck to improve urine flow, and can help kidney stones pass.
    how_to_take: Tamsulosin is swallowed whole about 30 minutes after the same meal each day.
    onset: Tamsulosin often improves urine flow within a week.
    side_effects: Tamsulosin can cause dizziness, a stuffy nose and reduced semen.
    cautions: Stand up slowly on tamsulosin, and tell your eye surgeon before cataract surgery.
    interactions: Blood pressure medicines and erection medicines such as sildenafil can add to dizziness from tamsulosin.
    alcohol: Alcohol can add to dizziness from tamsulosin.
  sources: ['dailymed:00097e78-9c04-4e62-8260-ddb50e9a6a93']

- id: finasteride
  title: Finasteride
  aliases: [propecia, proscar]
  medicine: finasteride
  sections:
    uses: Finasteride lowers the hormone DHT to treat male pattern hair loss and an enlarged prostate.
    how_to_take: Finasteride is taken once a day, with or without food. If you miss a dose of finasteride, take
      the next one at the usual time and do not double up.
    onset: Finasteride takes 3 to 6 months to show results.
    side_effects: Finasteride can cause lower sex drive, erection problems, breast tenderness and low mood.
    cautions: Finasteride lowers PSA results, so tell your doctor before prostate tests.
    pregnancy: Anyone pregnant must not take finasteride or handle broken tablets.
    stopping: Hair kept by finasteride is lost within a year of stopping.
  sources: ['dailymed:00e934bb-c15b-490a-a852-839689a1231a']

- id: oxybutynin
  title: Oxybutynin
  aliases: [ditropan]
  medicine: oxybutynin
  sections:
    uses: Oxybutynin relaxes an overactive bladder.
    how_to_take: Oxybutynin is taken daily, and extended-release tablets are swallowed whole.
    onset: Oxybutynin takes up to 4 weeks to work fully.
    side_effects: Oxybutynin can cause dry mouth, constipation, blurred vision and overheating.
    cautions: Oxybutynin can confuse older adults, and is unsafe with narrow-angle glaucoma or urine retention.
      Do not drive until you know how oxybutynin affects you, as the medicine can make you sleepy or dizzy.
  sources: ['dailymed:02ff3be7-fc5c-4b91-8c67-ecdf6e19c42a']

- id: phenazopyridine
  title: Phenazopyridine
  aliases: [azo, pyridium]
  medicine: phenazopyridine
  sections:
    about: Phenazopyridine is a urinary pain reliever sold over the counter. Phenazopyridine is not an antibiotic
      and does not cure an infection.
    uses: Phenazopyridine numbs the urinary tract to ease burning, but does not cure an infection.
    how_to_take: Phenazopyridine is taken after meals for no more than 2 days.
    onset: Phenazopyridine usually helps within an hour.
    side_effects: Phenazopyridine turns urine bright orange and can stain clothes and contact lenses.
    cautions: Avoid phenazopyridine with kidney disease or G6PD deficiency, and see a doctor about the infection
      itself.
    pregnancy: Phenazopyridine should be avoided while breastfeeding.
  sources: ['medlineplus:urinarytractinfections', 'lactmed:Phenazopyridine']

- id: doxazosin
  title: Doxazosin
  aliases: [cardura]
  medicine: doxazosin
  sections:
    uses: Doxazosin is an alpha blocker for an enlarged prostate and high blood pressure.
    how_to_take: Doxazosin is started at a low dose and raised gradually, as prescribed.
    onset: Doxazosin starts lowering blood pressure within hours.
    side_effects: Doxazosin can cause dizziness, drowsiness and headache.
    cautions: Doxazosin can cause fainting after the first dose or an increase, so stand up slowly.
    interactions: Sildenafil and similar medicines add to the drop in blood pressure from doxazosin.
    alcohol: Alcohol adds to dizziness from doxazosin.
  sources: ['dailymed:08521333-ff21-45ad-b99e-1f43d945d24d']

- id: mirabegron
  title: Mirabegron
  aliases: [myrbetriq]
  medicine: mirabegron
  sections:
    uses: Mirabegron relaxes the bladder muscle to treat overactive bladder.
    how_to_take: Mirabegron tablets are swallowed whole once a day.
    onset: Mirabegron can take 4 to 8 weeks to reach full effect.
    side_effects: Mirabegron can cause raised blood pressure, headache and urinary infections.
    cautions: Mirabegron is not advised with severe, uncontrolled high blood pressure.
  sources: ['dailymed:00826723-d25e-498a-b8d4-d17e5c14dda5']

- id: solifenacin
  title: Solifenacin
  aliases: [vesicare]
  medicine: solifenacin
  sections:
    uses: Solifenacin calms bladder spasms to treat overactive bladder.
    how_to_take: Solifenacin is swallowed whole once a day, with or without food.
    onset: Solifenacin can take about 4 weeks to reach full effect.
    side_effects: Solifenacin can cause dry mouth, constipation and blurry vision.
    cautions: Solifenacin is unsafe with trouble emptying the bladder or uncontrolled narrow-angle glaucoma.
  sources: ['dailymed:010c0657-c907-477f-8bd7-5d455a5f50eb']
