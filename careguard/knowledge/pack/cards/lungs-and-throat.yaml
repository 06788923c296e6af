- id: common-cold
  title: Common cold
  aliases: [cold, colds, head cold, upper respiratory infection, uri, urti, viral upper respiratory tract infection,
    sniffles]
  sections:
    about: The common cold is a mild viral infection of the nose and throat.
    symptoms: A cold causes a runny or blocked nose, sneezing, a sore throat and a cough.
    causes: Colds are caused by viruses, most often rhinoviruses, and not by being cold or wet.
    spread: Colds are contagious and pass through the air and on hands, most easily in the first 2 to 3 days. Handwashing
      and covering coughs help stop a cold from spreading.
    tests: Doctors recognize a cold from its symptoms, and a swab is only needed to check for flu or COVID-19.
    treatment: Antibiotics do not help a cold, because viruses cause colds. Acetaminophen can ease the aches and
      fever of a cold. Ibuprofen is another option for cold aches.
    self_care: Rest, fluids, warm drinks and saline nose spray ease a cold.
    prevention: Washing your hands and keeping them away from your face helps prevent colds.
    outlook: A cold usually clears in 7 to 10 days, though a cough can linger for 3 weeks. A cold is rarely serious
      and goes away on its own.
    see_doctor: See a doctor if a cold lasts over 10 days, gets worse after improving, or brings a fever for more
      than 3 days. Get emergency care if breathing becomes hard.
  sources: ['medlineplus:commoncold']

- id: flu
  title: Flu
  aliases: [influenza, the flu, flu a, flu b, seasonal flu]
  sections:
    about: Flu is a viral infection of the airways that starts more suddenly and hits harder than a cold.
    symptoms: Flu causes fever, chills, body aches, exhaustion, cough and a sore throat.
    causes: Flu is caused by influenza A and B viruses.
    spread: Flu is contagious through coughs and sneezes, from about a day before symptoms until 5 to 7 days after
      they start. Stay home with flu until you are improving and fever-free for 24 hours.
    tests: A quick nose or throat swab can test for flu.
    treatment: Acetaminophen can ease flu fever and aches. Doctors treat flu with antivirals such as oseltamivir,
      which work best within 2 days of the first symptoms. Antibiotics do not work against flu.
    self_care: Rest and plenty of fluids help the body recover from flu.
    prevention: A yearly flu vaccine is the best protection against flu.
    outlook: Most people recover from flu in 1 to 2 weeks. Flu can be serious for babies, older adults, pregnant
      people and those with long-term illness. You can get flu again, because the virus changes each year.
    see_doctor: Call a doctor today about flu if you are pregnant, over 65, have a long-term illness, or the patient
      is under 5. Get emergency care if flu brings trouble breathing, chest pain or confusion.
  sources: ['medlineplus:flu']

- id: covid-19
  title: COVID-19
  aliases: [covid, coronavirus, corona, sars-cov-2, covid infection]
  sections:
    about: COVID-19 is a respiratory illness caused by the coronavirus SARS-CoV-2.
    symptoms: COVID-19 can cause fever, cough, sore throat, tiredness, aches and loss of taste or smell.
    causes: COVID-19 is caused by breathing in the virus from an infected person.
    spread: COVID-19 is contagious through the air, mostly from 2 days before symptoms to about 5 days after. Stay
      home with COVID-19 until you are improving and fever-free for 24 hours, then wear a mask around others for
      5 days.
    tests: A nose swab tests for COVID-19. Repeat a negative home test for COVID-19 after 48 hours, because early
      tests can miss the virus.
    treatment: Acetaminophen can ease fever and aches from COVID-19. Doctors treat people at high risk from COVID-19
      with an antiviral such as Paxlovid, started within 5 days.
    self_care: Rest and fluids are enough for most mild COVID-19.
    prevention: Vaccination, fresh air and handwashing help protect against COVID-19.
    outlook: Most people feel better from COVID-19 in 1 to 2 weeks. You can get COVID-19 more than once.
    see_doctor: Call a doctor today about COVID-19 if you are older, pregnant or have a long-term illness. Get emergency
      care if COVID-19 brings trouble breathing, chest pain, confusion or blue lips.
  sources: ['medlineplus:covid19coronavirusdisease2019']

- id: cough
  title: Cough
  aliases: [coughing, dry cough, chesty cough, phlegm, mucus, chronic cough, persistent cough]
  sections:
    about: A cough is a reflex that clears the airways, and most new coughs come from a virus.
    causes: A cough that lingers can come from asthma, reflux, postnasal drip, smoking or some blood pressure medicines.
      Yellow or green mucus with a cough does not by itself mean a bacterial infection.
    spread: A cough from a cold or flu is contagious, but a cough from asthma, allergy or reflux is not.
    tests: A cough that lasts for weeks may need a chest X-ray or a breathing test.
    treatment: Guaifenesin may loosen the mucus of a wet cough. Dextromethorphan may quiet a dry cough. Cough medicines
      are not safe for children under 4.
    self_care: Warm drinks, moist air and avoiding smoke soothe a cough. Honey can calm a cough in anyone over 1
      year old.
    outlook: A cough from a virus usually settles within 3 weeks.
    see_doctor: See a doctor if a cough lasts over 3 weeks or comes with weight loss. See a doctor today if a cough
      brings blood, wheezing or a high fever. Get emergency care if breathing is hard or the chest hurts badly.
  sources: ['medlineplus:cough']

- id: sore-throat
  title: Sore throat
  aliases: [pharyngitis, throat pain, throat hurts, scratchy throat, painful swallowing, viral pharyngitis]
  sections:
    about: A sore throat is usually caused by a virus and gets better without antibiotics.
    symptoms: A sore throat from a virus often comes with a cough, runny nose or hoarseness. Fever and white patches
      on the tonsils without a cough are more typical of strep.
    causes: Colds, flu, strep, mono, allergies, reflux and smoke can all cause a sore throat.
    spread: A sore throat caused by a virus or strep is contagious through coughs, kisses and shared cups.
    tests: A throat swab shows whether a sore throat is due to strep.
    treatment: Acetaminophen can ease a sore throat. Ibuprofen is another option for a sore throat.
    self_care: Warm drinks, cold soft foods and rest soothe a sore throat. Adults and older children can gargle
      warm salt water for a sore throat.
    prevention: Handwashing and not sharing cups help prevent sore throats.
    outlook: Most sore throats clear within a week.
    see_doctor: See a doctor within a few days if a sore throat comes with fever or white patches, or lasts over
      a week. Get emergency care if a sore throat comes with drooling or trouble breathing, swallowing or opening
      the mouth.
  sources: ['medlineplus:sorethroat']

- id: sinusitis
  title: Sinusitis
  aliases: [sinus infection, sinus pressure, sinus pain, rhinosinusitis, acute sinusitis, chronic sinusitis, sinuses]
  sections:
    about: Sinusitis is swelling of the air spaces around the nose, most often after a viral cold.
    symptoms: Sinusitis causes a blocked nose, thick mucus, facial pressure and a dulled sense of smell. Sinusitis
      can also bring ear pressure, aching upper teeth and a dulled sense of smell and taste.
    causes: Sinusitis is usually caused by a cold virus, and less often by bacteria or allergies. Yellow or green
      mucus alone does not mean that sinusitis is bacterial.
    spread: Sinusitis itself does not pass between people, but the cold virus behind a sinus infection is contagious.
    tests: Doctors diagnose sinusitis from the symptoms and an exam, and scans are rarely needed.
    treatment: Acetaminophen can ease sinus pain. A fluticasone nasal spray can reduce sinus swelling. Doctors use
      antibiotics for sinusitis only when bacteria are the likely cause.
    self_care: Saline rinses made with sterile or boiled and cooled water, warm compresses and fluids ease sinusitis.
    prevention: Treating allergies, washing hands and avoiding smoke help prevent sinusitis.
    outlook: Most sinusitis improves in 7 to 10 days and clears within 4 weeks. Sinusitis is more likely to be bacterial
      when symptoms last over 10 days or worsen after improving.
    see_doctor: See a doctor if sinusitis lasts over 10 days or worsens after improving. Get emergency care if sinusitis
      comes with swelling around an eye, vision changes, a severe headache or a stiff neck.
  sources: ['medlineplus:sinusitis']

- id: asthma
  title: Asthma
  aliases: [wheezing, wheeze, asthma attack, reactive airway disease, asthma exacerbation]
  sections:
    about: Asthma is a long-term condition in which the airways swell and tighten. Asthma is not contagious. Asthma
      counts as uncontrolled when symptoms come more than twice a week, often wake you or limit activity.
    symptoms: Asthma causes wheezing, coughing, a tight chest and breathlessness that come and go.
    causes: Colds, pollen, pets, smoke, cold air and exercise commonly trigger asthma. Asthma often runs in families,
      along with eczema and allergies.
    tests: Doctors diagnose asthma with a breathing test called spirometry.
    treatment: Doctors treat asthma with a steroid inhaler to prevent attacks and a reliever inhaler for symptoms.
    self_care: Avoiding smoke and triggers and following a written action plan help control asthma.
    prevention: Using a controller inhaler as prescribed and avoiding triggers such as smoke help prevent asthma
      attacks.
    outlook: Asthma has no cure, but most people control their asthma well with treatment.
    see_doctor: Call emergency services now if a reliever inhaler is not helping an asthma attack, talking is hard
      or the lips turn blue. See a doctor if you need a reliever inhaler more than twice a week.
  sources: ['medlineplus:asthma']

- id: allergies
  title: Allergies
  aliases: [allergy, hay fever, hayfever, allergic rhinitis, seasonal allergies, pollen allergy, pet allergy, dust
      allergy]
  sections:
    about: Allergies happen when the immune system overreacts to something harmless, such as pollen, dust mites
      or pets. Allergies are not contagious.
    symptoms: Allergies cause sneezing, a runny or blocked nose and itchy, watery eyes, without fever.
    causes: Allergies are commonly triggered by pollen, dust mites, mold and pet dander. A tendency to allergies
      runs in families.
    tests: A skin-prick test or blood test can show what is behind allergies.
    treatment: Loratadine can relieve allergies with little drowsiness. Cetirizine is another option for allergies.
      A daily fluticasone nasal spray helps a nose blocked by allergies.
    self_care: Closing windows on high-pollen days, showering after being outside and using saline nose spray ease
      allergies.
    prevention: Closing windows and showering after time outdoors help prevent pollen allergy symptoms.
    outlook: Allergies have no cure and return with each exposure, but treatment controls them well. Seasonal allergies
      last as long as the pollen does, often for weeks.
    see_doctor: See a doctor if allergies disturb sleep or cause wheezing despite treatment. Call emergency services
      now if the lips, tongue or throat swell or breathing is hard.
  sources: ['medlineplus:allergy', 'medlineplus:hayfever']

- id: bronchitis
  title: Bronchitis
  aliases: [acute bronchitis, chest cold, chest infection, chest congestion]
  sections:
    about: Acute bronchitis is irritation of the large airways, nearly always from a virus.
    symptoms: Bronchitis causes a cough with mucus, chest soreness, tiredness and sometimes wheezing.
    causes: Acute bronchitis is usually caused by cold and flu viruses, and smoke makes the irritation worse.
    spread: The viruses behind acute bronchitis are contagious, mostly during the first few days.
    tests: Doctors diagnose bronchitis by listening to the chest, and order an X-ray if pneumonia is a concern.
    treatment: Antibiotics rarely help acute bronchitis, even when mucus is yellow or green. Acetaminophen can ease
      aches from bronchitis.
    self_care: Rest, fluids, moist air and avoiding smoke ease bronchitis.
    prevention: Not smoking, handwashing and a yearly flu vaccine help prevent bronchitis.
    outlook: The cough of bronchitis usually lasts 2 to 3 weeks.
    see_doctor: See a doctor today if bronchitis brings a high fever or bloody mucus. See a doctor if the cough
      lasts over 3 weeks. Get emergency care if breathing is hard.
  sources: ['medlineplus:acutebronchitis']

- id: pneumonia
  title: Pneumonia
  aliases: [lung infection, walking pneumonia, community acquired pneumonia]
  sections:
    about: Pneumonia is a lung infection, caused by bacteria, viruses or fungi, that fills the air sacs with fluid.
    symptoms: Pneumonia causes cough, fever, chills, breathlessness and chest pain on breathing.
    causes: Pneumonia is caused by bacteria or viruses reaching the lungs, often after a cold or flu.
    spread: The germs that cause pneumonia can be contagious, though most people who catch them do not develop pneumonia.
    tests: Doctors diagnose pneumonia with a chest exam, an oxygen reading and usually a chest X-ray.
    treatment: Doctors confirm pneumonia with an exam and often a chest X-ray, and treat bacterial pneumonia with
      antibiotics.
    self_care: Rest, fluids and not smoking support recovery from pneumonia.
    prevention: Pneumococcal, flu and COVID-19 vaccines and not smoking help prevent pneumonia.
    outlook: Most people improve within 2 weeks of treatment for pneumonia, but tiredness can last over a month.
      Pneumonia can be serious, especially for babies, older adults and people with other illnesses.
    see_doctor: See a doctor today if you suspect pneumonia. Get emergency care if there is trouble breathing, confusion
      or blue lips.
  sources: ['medlineplus:pneumonia']

- id: strep-throat
  title: Strep throat
  aliases: [strep, streptococcal pharyngitis, group a strep]
  sections:
    about: Strep throat is a throat infection caused by group A Streptococcus bacteria.
    symptoms: Strep throat causes sudden throat pain, fever, swollen neck glands and white patches, usually without
      a cough.
    causes: Strep throat is caused by strep bacteria caught from another person's saliva or coughs.
    spread: Strep throat is contagious through droplets and shared cups, until about 24 hours after antibiotics
      start.
    tests: A rapid throat swab can confirm strep throat within minutes.
    treatment: Doctors confirm strep throat with a swab and treat the infection with penicillin or another antibiotic.
      Acetaminophen can ease the pain of strep throat.
    self_care: Cool drinks, soft foods and rest soothe strep throat.
    prevention: Handwashing and not sharing cups or utensils help prevent strep throat.
    outlook: Strep throat usually improves within 2 days of starting antibiotics. You can get strep throat more
      than once.
    see_doctor: See a doctor within a day or two if you suspect strep throat. Get emergency care if there is drooling
      or trouble breathing or swallowing.
  sources: ['medlineplus:streptococcalinfections']

- id: tonsillitis
  title: Tonsillitis
  aliases: [swollen tonsils, tonsils, white spots on tonsils]
  sections:
    about: Tonsillitis is swelling of the tonsils, usually from a virus and sometimes from strep. Tonsil stones
      are harmless lumps of trapped debris.
    symptoms: Tonsillitis causes a sore throat, painful swallowing, fever and red or coated tonsils.
    causes: Tonsillitis is usually caused by a virus, and sometimes by strep bacteria.
    spread: The germs that cause tonsillitis are contagious.
    tests: A throat swab shows whether tonsillitis is due to strep.
    treatment: Acetaminophen can ease the pain of tonsillitis. Doctors give antibiotics only for bacterial
      tonsillitis.
    self_care: Rest, cool drinks and soft foods ease tonsillitis.
    prevention: Frequent handwashing helps prevent the infections behind tonsillitis.
    outlook: Tonsillitis usually improves in 3 to 7 days.
    see_doctor: See a doctor if tonsillitis brings white patches or lasts over 4 days. Get emergency care if
      there is drooling, a muffled voice or trouble breathing.
  sources: ['medlineplus:tonsillitis']

- id: laryngitis
  title: Laryngitis
  aliases: [hoarse voice, hoarseness, lost voice, lost my voice]
  sections:
    about: Laryngitis is a swollen voice box, usually from a virus, overuse or reflux.
    symptoms: Laryngitis brings a hoarse or lost voice, a tickly cough and a sore throat.
    causes: Laryngitis is usually caused by a cold, and sometimes by shouting, smoke or acid reflux.
    spread: Laryngitis from a virus is contagious, much like a cold.
    self_care: Resting the voice, drinking water and avoiding smoke and whispering help laryngitis.
    outlook: Laryngitis tends to clear within 2 weeks without antibiotics.
    see_doctor: See a doctor if hoarseness lasts over 2 weeks. Get emergency care if breathing is hard.
  sources: ['nhs:https://www.nhs.uk/conditions/laryngitis/']

- id: copd
  title: COPD
  aliases: [chronic obstructive pulmonary disease, emphysema, chronic bronchitis]
  sections:
    about: COPD is lasting lung damage that narrows the airways, most often from smoking. COPD is not contagious.
    symptoms: COPD causes breathlessness, a daily cough, mucus and wheezing.
    causes: COPD is mostly caused by years of smoking, and sometimes by dust, fumes or an inherited condition.
    tests: Doctors diagnose COPD with a breathing test called spirometry.
    treatment: Doctors treat COPD with inhalers, lung rehabilitation and sometimes oxygen.
    self_care: Quitting smoking is the best way to slow COPD. Staying active and keeping vaccines current reduce
      COPD flare-ups.
    prevention: Not smoking is the best way to prevent COPD.
    outlook: COPD has no cure, but treatment eases symptoms.
    see_doctor: See a doctor today if breathing or mucus is worse than usual with COPD. Get emergency care if you
      are breathless at rest, confused or blue around the lips.
  sources: ['medlineplus:copd']

- id: sleep-apnea
  title: Sleep apnea
  aliases: [sleep apnoea, osa, obstructive sleep apnea, cpap]
  sections:
    about: Sleep apnea causes repeated pauses in breathing during sleep, and raises blood pressure if untreated.
    symptoms: Loud snoring, gasping at night, morning headaches and daytime sleepiness are signs of sleep apnea.
    causes: Sleep apnea usually happens when the throat relaxes and closes during sleep. Extra weight, a narrow
      airway and a family history raise the risk of sleep apnea.
    tests: Doctors diagnose sleep apnea with an overnight sleep study, at home or in a lab.
    treatment: Doctors confirm sleep apnea with a sleep study and treat the condition with a CPAP machine or a mouthpiece.
    self_care: Losing extra weight, sleeping on your side and avoiding evening alcohol reduce snoring and sleep
      apnea.
    outlook: Sleep apnea rarely goes away on its own, but responds well to treatment. Untreated sleep apnea can
      be serious, raising the risk of heart disease, stroke and crashes.
    see_doctor: See a doctor if you snore and feel sleepy by day, and do not drive while drowsy.
  sources: ['medlineplus:sleepapnea']

- id: rsv
  title: RSV
  aliases: [respiratory syncytial virus, bronchiolitis]
  sections:
    about: RSV is a virus that usually feels like a cold but can be serious for babies and older adults.
    symptoms: RSV brings a runny nose, cough, fever and sometimes wheezing.
    spread: RSV is contagious through coughs and touch, usually for 3 to 8 days.
    tests: A nose swab can test for RSV.
    treatment: Antibiotics do not help RSV.
    self_care: Frequent fluids, saline nose drops and gentle nose suction help a child with RSV.
    prevention: Vaccines in pregnancy and later life, and an antibody shot for babies, protect against severe RSV.
    outlook: RSV tends to peak around days 3 to 5 and clear in 1 to 2 weeks.
    see_doctor: Get emergency care if a child with RSV breathes fast, pauses breathing, sucks in at the ribs or
      turns blue. See a doctor today if a baby with RSV is feeding poorly.
  sources: ['medlineplus:respiratorysyncytialvirusinfections']

- id: whooping-cough
  title: Whooping cough
  aliases: [pertussis, 100 day cough]
  sections:
    about: Whooping cough is a bacterial infection that causes long coughing fits and is dangerous for babies.
    symptoms: Whooping cough starts like a cold, then brings coughing fits that can end in a gasp or vomiting.
    causes: Whooping cough is caused by Bordetella pertussis bacteria.
    spread: Whooping cough is very contagious until 5 days of antibiotics are finished, or for about 3 weeks untreated.
    tests: A swab from the back of the nose tests for whooping cough.
    treatment: Doctors treat whooping cough with antibiotics, which work best early.
    prevention: Vaccination, including in each pregnancy, protects against whooping cough.
    outlook: Coughing from whooping cough can last 10 weeks or more.
    see_doctor: See a doctor today if you suspect whooping cough. Get emergency care if a baby pauses breathing
      or turns blue.
  sources: ['medlineplus:whoopingcough']

- id: stuffy-nose-and-postnasal-drip
  title: Stuffy nose and postnasal drip
  aliases: [postnasal drip, post nasal drip, catarrh, stuffy nose, blocked nose, nasal congestion, congestion,
    runny nose, mucus in throat, unblock my nose, congested]
  sections:
    about: A stuffy nose and postnasal drip come from a swollen nose lining that makes extra mucus, usually
      after a cold or with allergies.
    causes: A stuffy or runny nose is usually caused by a cold, allergies, sinusitis or irritants such as smoke.
    treatment: A fluticasone nasal spray can help lasting congestion. Decongestant nose sprays cause rebound
      stuffiness if used beyond 3 days.
    self_care: Saline spray, sips of water, a humidifier and an extra pillow ease a stuffy nose and postnasal
      drip. Saline rinses can unblock the nose, and should be made only with distilled, sterile or boiled and
      cooled water.
    outlook: Congestion from a cold usually clears within 2 weeks.
    see_doctor: See a doctor if congestion lasts over 3 weeks or affects only one side.
  sources: ['nhs:https://www.nhs.uk/conditions/catarrh/']

- id: shortness-of-breath
  title: Shortness of breath
  aliases: [breathlessness, dyspnea, trouble breathing, short of breath, winded]
  sections:
    about: Shortness of breath is the feeling of not getting enough air, and needs checking when new or unexplained.
    causes: Asthma, infections, heart disease, anemia, blood clots and anxiety can all cause shortness of breath.
    tests: Doctors look into shortness of breath with an oxygen reading, blood tests, a chest X-ray and heart or
      lung tests.
    see_doctor: Call emergency services now if shortness of breath is sudden or severe, or comes with chest pain,
      fainting or blue lips. See a doctor today if shortness of breath is new or worsening.
  sources: ['medlineplus:breathingproblems']

- id: nasal-polyps
  title: Nasal polyps
  sections:
    about: Nasal polyps are soft, noncancerous growths inside the nose.
    symptoms: Nasal polyps bring a blocked or runny nose and a weak sense of smell.
    causes: The cause of nasal polyps is unclear, but asthma and aspirin sensitivity raise the risk.
    treatment: Doctors treat nasal polyps with a steroid nose spray and sometimes surgery.
    outlook: Nasal polyps are rarely serious, but often come back.
    see_doctor: See a doctor about a blocked nose or loss of smell that does not clear.
  sources: ['nhs:https://www.nhs.uk/conditions/nasal-polyps/']

- id: pleurisy
  title: Pleurisy
  aliases: [pleuritis]
  sections:
    about: Pleurisy is inflammation of the lining around the lungs.
    symptoms: Pleurisy brings sharp chest pain on breathing in or coughing.
    causes: Pleurisy is usually caused by a virus, and sometimes by pneumonia or a lung clot.
    outlook: Viral pleurisy often clears within days, but other causes can be serious.
    see_doctor: Get care today for chest pain on breathing. Call emergency services if the pain is severe or comes
      with breathlessness or coughing blood.
  sources: ['nhs:https://www.nhs.uk/conditions/pleurisy/']

- id: snoring
  title: Snoring
  aliases: [snore]
  sections:
    about: Snoring is the sound of relaxed throat tissue vibrating during sleep.
    causes: Snoring is made likelier by extra weight, alcohol, smoking and sleeping on your back.
    self_care: Side sleeping, losing extra weight and less evening alcohol reduce snoring.
    outlook: Snoring is usually harmless, but can be a sign of sleep apnea.
    see_doctor: See a doctor if snoring comes with gasping, breathing pauses or daytime sleepiness.
  sources: ['nhs:https://www.nhs.uk/symptoms/snoring/']

- id: nasal-rinses
  title: Nasal rinses
  aliases: [neti pot, sinus rinse, nasal irrigation, sinus irrigation, saline rinse, nasal rinse, nasal wash]
  sections:
    about: A nasal rinse, from a neti pot or squeeze bottle, flushes mucus and pollen out of the nose with salt
      water.
    self_care: For a nasal rinse, lean over a sink with the head tilted and pour saline into the upper nostril
      while breathing through the mouth. Use only distilled, sterile or boiled and cooled water in a nasal
      rinse, and never plain tap water.
    see_doctor: See a doctor if a nasal rinse causes ear pain or repeated nosebleeds.

- id: nebulizers
  title: Nebulizers
  aliases: [nebulizer, nebuliser, breathing treatment]
  sections:
    about: A nebulizer is a machine that turns liquid medicine into a mist, breathed in through a mask or
      mouthpiece over about 10 minutes. An inhaler with a spacer works as well as a nebulizer for most people.
    see_doctor: Get emergency care if breathing is still hard after a nebulizer treatment.

- id: tonsil-stones
  title: Tonsil stones
  aliases: [tonsil stone, tonsilloliths]
  sections:
    about: Tonsil stones are harmless white or yellow lumps of debris that harden in the folds of the tonsils.
      Tonsil stones are not contagious.
    symptoms: Tonsil stones can cause bad breath and a feeling of something stuck in the throat.
    self_care: Gargling with salt water often loosens tonsil stones. Do not dig at tonsil stones with anything
      sharp.
    see_doctor: See a doctor if tonsil stones keep returning, or one tonsil is swollen or bleeds.

- id: peritonsillar-abscess
  title: Peritonsillar abscess
  aliases: [quinsy, tonsil abscess, throat abscess]
  sections:
    about: A peritonsillar abscess, or quinsy, is a pocket of pus beside a tonsil.
    symptoms: A peritonsillar abscess causes severe throat pain on one side, fever, a muffled voice and trouble
      opening the mouth.
    treatment: Doctors drain a peritonsillar abscess and give antibiotics.
    see_doctor: Get emergency care if you have signs of a peritonsillar abscess.

- id: swollen-uvula
  title: Swollen uvula
  aliases: [uvulitis, uvula]
  sections:
    about: The uvula, which hangs at the back of the throat, can swell with infection, allergy, snoring, smoke
      or dryness.
    self_care: Cold drinks and salt-water gargles soothe a swollen uvula, which usually settles in a few days.
    see_doctor: Get emergency care if a swollen uvula comes with drooling or trouble breathing or swallowing.
      See a doctor today if there is fever.

- id: nonallergic-rhinitis
  title: Nonallergic rhinitis
  aliases: [non-allergic rhinitis, vasomotor rhinitis, rhinitis, rebound congestion]
  sections:
    about: Nonallergic rhinitis is a stuffy or runny nose that is not due to an allergy.
    causes: Colds, smoke, strong smells, weather changes and overuse of decongestant sprays can cause
      nonallergic rhinitis.
    self_care: Salt-water rinses and avoiding triggers ease nonallergic rhinitis.
    see_doctor: See a doctor if nonallergic rhinitis disturbs sleep or does not improve.
  sources: ['nhs:https://www.nhs.uk/conditions/non-allergic-rhinitis/']

- id: deviated-septum
  title: Deviated septum
  aliases: [crooked septum, septoplasty]
  sections:
    about: A deviated septum is a crooked wall between the nostrils, which can block one side of the nose.
    treatment: Only surgery straightens a deviated septum, and most people do not need it.
    see_doctor: See a doctor if a deviated septum causes constant blockage, nosebleeds or repeated sinus
      infections.
