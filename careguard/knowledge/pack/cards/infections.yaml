- id: tuberculosis
  title: Tuberculosis
  aliases: [tb, latent tb]
  sections:
    about: Tuberculosis, or TB, is a bacterial infection that mainly affects the lungs.
    symptoms: Active tuberculosis causes a lasting cough, fever, night sweats and weight loss.
    causes: Tuberculosis is caused by breathing in Mycobacterium tuberculosis bacteria.
    spread: Active lung tuberculosis is contagious through the air, but latent tuberculosis cannot spread.
    tests: A skin or blood test finds tuberculosis infection, and a chest X-ray and sputum test show active disease.
    treatment: Doctors cure tuberculosis with several antibiotics taken for months.
    outlook: Tuberculosis is curable with months of antibiotics, but can be fatal if untreated.
    see_doctor: See a doctor within a few days if a cough lasts over 3 weeks or you were near someone with tuberculosis.
      See a doctor today if you cough up blood.
  sources: ['medlineplus:tuberculosis']

- id: mononucleosis
  title: Mononucleosis
  aliases: [mono, glandular fever, epstein-barr virus, ebv, kissing disease, infectious mononucleosis]
  sections:
    about: Mono is a viral illness, usually from the Epstein-Barr virus.
    symptoms: Mono causes deep tiredness, sore throat, fever and swollen glands.
    causes: Mono is usually caused by the Epstein-Barr virus, passed in saliva.
    spread: Mono is contagious through saliva for weeks or months, so avoid kissing and sharing drinks.
    tests: A blood test can confirm mono, but may be negative in the first week.
    treatment: Acetaminophen can ease fever from mono. Antibiotics do not help mono.
    self_care: Rest and fluids help mono. Avoid contact sports for at least 4 weeks with mono, because a swollen
      spleen can tear.
    outlook: Mono usually improves in 2 to 4 weeks, though tiredness can linger.
    see_doctor: See a doctor within a few days if you suspect mono. Get emergency care if there is sharp pain in
      the upper left belly or trouble breathing or swallowing.
  sources: ['medlineplus:infectiousmononucleosis']

- id: long-covid
  title: Long COVID
  aliases: [post-covid, post covid syndrome, long haul covid]
  sections:
    about: Long COVID means symptoms that go on for months after COVID-19. Long COVID is not contagious.
    symptoms: Long COVID can cause fatigue, brain fog, breathlessness and feeling worse after effort.
    self_care: Pacing activity and resting before exhaustion help with long COVID.
    outlook: Many people with long COVID improve slowly over months.
    see_doctor: See a doctor if symptoms last over 4 weeks after COVID-19. Get emergency care if there is chest
      pain or severe breathlessness.
  sources: ['medlineplus:postcovidconditionslongcovid']

- id: shingles
  title: Shingles
  aliases: [herpes zoster, zoster]
  sections:
    about: Shingles is a painful, blistering rash on one side of the body, caused by the chickenpox virus waking
      up.
    symptoms: Shingles starts with burning or tingling on one side, followed by a band of painful blisters.
    causes: Shingles is caused by the chickenpox virus reactivating, often with age or a weak immune system.
    spread: Shingles cannot be caught, but fluid from the blisters can give chickenpox to someone who is not immune.
      Cover a shingles rash and avoid pregnant people, newborns and people with weak immunity until the blisters
      crust.
    tests: Doctors usually diagnose shingles from the rash, sometimes with a swab.
    treatment: Doctors treat shingles with an antiviral such as valacyclovir, best started within 3 days of the
      rash. Acetaminophen can ease shingles pain. Antibiotics do not treat shingles, because a virus causes the
      rash.
    self_care: Cool compresses and loose clothing soothe shingles.
    prevention: The shingles vaccine is advised from age 50.
    outlook: Shingles heals in 2 to 4 weeks, though nerve pain can last longer. You can get shingles more than once,
      though most people have only one episode.
    see_doctor: See a doctor today if you suspect shingles, and go urgently if the rash is near an eye.
  sources: ['medlineplus:shingles']

- id: measles
  title: Measles
  aliases: [rubeola]
  sections:
    about: Measles is a serious viral illness that can lead to pneumonia and brain swelling.
    symptoms: Measles starts with fever, cough and red eyes, followed by a rash that spreads down from the face.
    causes: Measles is caused by a highly contagious virus.
    spread: Measles is extremely contagious through the air, from 4 days before the rash to 4 days after.
    prevention: Two doses of MMR vaccine prevent measles in nearly everyone.
    outlook: Measles usually lasts 7 to 10 days, but complications can be fatal.
    see_doctor: Call a doctor today, before visiting, if you suspect measles or were exposed. Get emergency care
      if there is trouble breathing, confusion or a seizure.
  sources: ['medlineplus:measles']

- id: mumps
  title: Mumps
  aliases: [parotitis]
  sections:
    about: Mumps is a viral infection that causes fever and painful swelling in front of the ears.
    symptoms: Mumps brings puffy cheeks, jaw pain, fever and headache.
    spread: Mumps is contagious through saliva until about 5 days after the swelling starts.
    self_care: Rest, fluids, soft foods and a warm or cool compress ease mumps.
    prevention: The MMR vaccine protects against mumps.
    outlook: Mumps usually clears within 2 weeks.
    see_doctor: Call a doctor today if you suspect mumps. Get emergency care if there is a stiff neck, severe headache
      or testicle pain.
  sources: ['medlineplus:mumps']

- id: lyme-disease
  title: Lyme disease
  aliases: [lyme, bullseye rash, erythema migrans]
  sections:
    about: Lyme disease is a bacterial infection spread by tick bites, usually after a tick has fed for a day or
      more.
    symptoms: Lyme disease can cause an expanding red rash, fever, headache and aches 3 to 30 days after a bite.
    causes: Lyme disease is caused by Borrelia bacteria from a blacklegged tick.
    spread: Lyme disease does not spread between people.
    tests: Doctors diagnose Lyme disease from the rash or a blood test, which can be negative for the first few
      weeks.
    treatment: Doctors treat Lyme disease with an antibiotic such as doxycycline, and most people recover fully.
    self_care: Remove a tick by gripping close to the skin with tweezers and pulling straight out, then wash the
      area.
    prevention: Repellent, long clothing and prompt tick checks help prevent Lyme disease.
    outlook: Most people recover fully from Lyme disease with early antibiotics.
    see_doctor: See a doctor today if a rash, fever, facial droop or joint swelling follows a tick bite.
  sources: ['medlineplus:lymedisease']

- id: meningitis
  title: Meningitis
  aliases: [bacterial meningitis, viral meningitis, meningococcal disease]
  sections:
    about: Meningitis is swelling of the lining of the brain and spinal cord, and the bacterial form can kill within
      hours.
    symptoms: Meningitis causes fever, severe headache, a stiff neck, light sensitivity and sometimes a rash that
      does not fade when pressed.
    causes: Meningitis is usually caused by a virus or bacteria.
    spread: Some germs that cause meningitis are contagious through close contact.
    tests: Doctors diagnose meningitis with blood tests and a spinal tap.
    prevention: Vaccines prevent several kinds of meningitis.
    outlook: Viral meningitis usually clears in 7 to 10 days, but bacterial meningitis can be fatal without fast
      treatment.
    see_doctor: Call emergency services now if you suspect meningitis, without waiting for a rash.
  sources: ['medlineplus:meningitis']

- id: sepsis
  title: Sepsis
  aliases: [blood poisoning, septicemia, septic shock]
  sections:
    about: Sepsis is a life-threatening overreaction of the body to an infection.
    symptoms: Sepsis can cause confusion, fast breathing, a racing pulse, clammy or mottled skin and very little
      urine.
    causes: Sepsis is usually caused by a bacterial infection of the lungs, urinary tract, gut or skin.
    treatment: Hospitals treat sepsis with urgent antibiotics and fluids.
    outlook: Sepsis can be fatal within hours, but many people recover with fast hospital treatment.
    see_doctor: Call emergency services now if someone with an infection becomes confused, breathless or very unwell.
  sources: ['medlineplus:sepsis']

- id: mrsa
  title: MRSA
  aliases: [staph infection]
  sections:
    about: MRSA is a staph germ that resists several common antibiotics and mostly causes red, painful,
      pus-filled skin bumps.
    symptoms: MRSA in the skin looks like a red, swollen, painful bump, often with pus.
    spread: MRSA is contagious through skin contact and shared towels or razors.
    tests: A swab or pus sample confirms MRSA.
    treatment: Doctors treat MRSA by draining pus and choosing an antibiotic that still works.
    self_care: Keep a MRSA sore covered, wash hands often and do not squeeze the sore.
    prevention: Handwashing, covering cuts and not sharing razors or towels help prevent MRSA.
    outlook: MRSA skin infections are usually curable, but can become serious if they spread.
    see_doctor: See a doctor today if a skin bump is hot, growing or draining pus. Get emergency care if redness
      spreads fast or comes with a high fever.
  sources: ['medlineplus:mrsa']

- id: malaria
  title: Malaria
  aliases: [malaria prevention]
  sections:
    about: Malaria is a dangerous parasite infection from mosquito bites in tropical regions. Malaria does not spread
      by everyday contact.
    symptoms: Malaria causes fever, chills, sweats and headache, from a week to a year after travel.
    tests: A blood test confirms malaria.
    prevention: Preventive tablets from a travel clinic, repellent and bed nets protect against malaria.
    outlook: Malaria is curable with prompt treatment, but can be fatal without.
    see_doctor: Get emergency care if a fever follows travel to an area with malaria.
  sources: ['medlineplus:malaria']

- id: hepatitis-a
  title: Hepatitis A
  aliases: [hep a, hav]
  sections:
    about: Hepatitis A is a short-term viral liver infection that can cause nausea, tiredness and yellow skin.
    symptoms: Hepatitis A can bring tiredness, nausea, dark urine and yellow skin or eyes.
    spread: Hepatitis A is contagious through food, water or hands soiled with stool.
    tests: A blood test for IgM antibodies shows recent hepatitis A, and a nonreactive result means that none were
      found.
    prevention: A vaccine and handwashing prevent hepatitis A.
    outlook: Most people recover from hepatitis A within 2 months, with rest and no alcohol.
    see_doctor: See a doctor today if your skin or eyes turn yellow or you were exposed to hepatitis A.
  sources: ['medlineplus:hepatitisa']

- id: hepatitis-b
  title: Hepatitis B
  aliases: [hep b, hbv]
  sections:
    about: Hepatitis B is a viral liver infection that clears in most adults but can become lifelong.
    symptoms: Hepatitis B often has no symptoms, but can bring tiredness, dark urine and yellow skin.
    spread: Hepatitis B is contagious through blood, sex and birth, but not through hugs or food.
    tests: A blood test shows hepatitis B infection or immunity.
    treatment: Doctors control chronic hepatitis B with antiviral medicines and regular liver checks.
    prevention: A vaccine prevents hepatitis B.
    outlook: Most adults clear hepatitis B within 6 months, but lasting infection can cause serious liver damage.
    see_doctor: See a doctor today if you were exposed to hepatitis B or your skin or eyes turn yellow.
  sources: ['medlineplus:hepatitisb']

- id: hepatitis-c
  title: Hepatitis C
  aliases: [hep c, hcv]
  sections:
    about: Hepatitis C is a viral liver infection that often causes no symptoms for years.
    symptoms: Hepatitis C usually has no symptoms, but can bring tiredness and yellow skin.
    spread: Hepatitis C spreads through blood, mostly by shared needles, and not by casual contact.
    tests: A blood test finds hepatitis C, and every adult should be tested once.
    treatment: Doctors cure over 95% of hepatitis C with 8 to 12 weeks of antiviral pills.
    prevention: Not sharing needles or razors helps prevent hepatitis C.
    outlook: Hepatitis C is curable in most people with 8 to 12 weeks of pills.
    see_doctor: See a doctor if you may have been exposed to hepatitis C, and go today for yellow skin or eyes.
  sources: ['medlineplus:hepatitisc']

- id: mpox
  title: Mpox
  aliases: [monkeypox]
  sections:
    about: Mpox is a viral illness with fever, swollen glands and painful blister-like sores.
    spread: Mpox is contagious through close skin contact, including sex, until every sore has healed.
    outlook: Mpox usually clears in 2 to 4 weeks.
    see_doctor: Call a doctor today if you suspect mpox or were exposed, since prompt vaccination can help.
  sources: ['medlineplus:mpox']

- id: rabies
  title: Rabies
  aliases: [bat bite, rabies shot]
  sections:
    about: Rabies is a brain infection from the bite or scratch of an infected mammal, and is almost always fatal
      once symptoms start.
    self_care: Wash any bite that could carry rabies with soap and running water for 15 minutes.
    prevention: Shots given promptly after an exposure prevent rabies.
    see_doctor: Get care today if a wild, stray or unvaccinated animal bites you, or you had any contact with a
      bat.
  sources: ['medlineplus:rabies']

- id: tetanus
  title: Tetanus
  aliases: [lockjaw, tetanus shot, tdap, rusty nail, tetanus booster]
  sections:
    about: Tetanus causes dangerous muscle spasms when soil bacteria get into a wound. Tetanus is not contagious.
    prevention: Adults need a tetanus booster every 10 years, or after 5 years for a deep or dirty wound.
    see_doctor: See a doctor today if a wound is deep or dirty and your tetanus shots are not current. Get emergency
      care if jaw stiffness or spasms follow a wound.
  sources: ['medlineplus:tetanus']

- id: c-diff-infection
  title: C diff infection
  aliases: [c diff, c. diff, clostridioides difficile, clostridium difficile, cdiff]
  sections:
    about: Clostridioides difficile, or C diff, is a gut germ that causes watery diarrhea, usually during or
      after antibiotics.
    symptoms: C diff infection causes frequent watery diarrhea, cramps and fever.
    spread: C diff is contagious, and soap and water remove the germ better than hand sanitizer does.
    tests: A stool test confirms C diff infection.
    treatment: Doctors treat C diff with specific antibiotics such as vancomycin or fidaxomicin.
    outlook: C diff infection usually improves within days of treatment, but can come back or become serious.
    see_doctor: See a doctor today if frequent watery diarrhea follows antibiotics. Get emergency care if the
      belly is swollen or very painful.
  sources: ['medlineplus:cdiffinfections']

- id: pinworms
  title: Pinworms
  aliases: [threadworms, itchy bottom at night]
  sections:
    about: Pinworms are tiny white gut worms that cause itching around the anus at night.
    symptoms: Pinworms cause itching around the anus, mostly at night.
    spread: Pinworms are very contagious through eggs on hands, bedding and toys.
    tests: Pressing clear tape near the anus on waking collects eggs to test for pinworms.
    treatment: Doctors usually treat the whole household for pinworms and repeat the treatment after 2 weeks.
    self_care: Morning showers, short nails, handwashing and hot laundry help clear pinworms.
    prevention: Handwashing, short nails and washing bedding help prevent pinworms.
    see_doctor: See a doctor if you suspect pinworms, particularly in pregnancy or a child under 2.
  sources: ['medlineplus:pinworms']

- id: viral-infection
  title: Viral infection
  aliases: [virus, viral illness, viral syndrome, virus or bacteria, viral vs bacterial]
  sections:
    about: A viral infection is caused by a virus rather than bacteria, so antibiotics do not work against the illness.
    spread: Most everyday viral infections are contagious, especially early on and during a fever.
    self_care: Rest and fluids help the body clear a viral infection.
    outlook: Most everyday viral infections clear in 1 to 2 weeks.
    see_doctor: See a doctor if a viral infection brings a fever for over 3 days or worsens after improving. Get
      emergency care if there is trouble breathing or confusion.
  sources: ['medlineplus:viralinfections']

- id: antibiotic-resistance
  title: Antibiotic resistance
  aliases: [resistant infection, resistant bacteria, drug resistance, superbug, resistant to antibiotics]
  sections:
    about: Antibiotic resistance means that bacteria have changed so that an antibiotic no longer kills them.
    causes: Every course of antibiotics gives bacteria a chance to develop antibiotic resistance.
    spread: Bacteria with antibiotic resistance can spread from person to person.
    treatment: Doctors treat a resistant infection with a different antibiotic, often chosen from a culture.
    prevention: Taking antibiotics only when prescribed, and never sharing or saving them, helps prevent antibiotic
      resistance.
    outlook: Antibiotic resistance can make an infection hard to treat and more serious.
    see_doctor: Call your doctor if an infection is no better after 2 or 3 days of antibiotics, and today if it is
      getting worse.
  sources: ['medlineplus:antibioticresistance']

- id: bacterial-infections
  title: Bacterial infections
  aliases: [bacterial infection]
  sections:
    about: A bacterial infection happens when harmful bacteria, such as strep, staph or E. coli, multiply in the
      body and damage tissue.
    treatment: Doctors usually treat a bacterial infection with an antibiotic.
    see_doctor: See a doctor today if you have a high fever or spreading redness, or feel rapidly worse.
  sources: ['medlineplus:bacterialinfections']

- id: fungal-infections
  title: Fungal infections
  aliases: [fungal infection]
  sections:
    about: A fungal infection is an overgrowth of yeast or mold, most often on the skin, as in athlete's foot or a
      yeast infection.
    causes: A fungal infection is more likely after antibiotics or with a weak immune system.
    treatment: An antifungal cream clears most fungal infections of the skin, and doctors prescribe tablets for
      serious ones.
    see_doctor: See a doctor if a fungal infection spreads or does not clear, or if your immune system is weak.
  sources: ['medlineplus:fungalinfections']

- id: staph-infections
  title: Staph infections
  aliases: [staph, staphylococcus, staph aureus]
  sections:
    about: A staph infection is a bacterial infection, usually of the skin, though it can reach the blood, bones or
      lungs.
    causes: A staph infection is caused by Staphylococcus bacteria, which many people carry harmlessly, getting in
      through a cut.
    spread: Staph is contagious through skin contact and shared items such as towels and sports gear.
    treatment: Doctors treat a staph infection with antibiotics, and may drain any pus.
    see_doctor: See a doctor today if skin is red, hot and swollen or you have a fever.
  sources: ['medlineplus:staphylococcalinfections']
