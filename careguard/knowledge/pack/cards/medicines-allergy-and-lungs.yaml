- id: loratadine
  title: Loratadine
  aliases: [claritin, clarityn, alavert]
  medicine: loratadine
  sections:
    about: Loratadine is an over-the-counter antihistamine for allergies and hives. Loratadine is not a steroid
      or a decongestant.
    uses: Loratadine is an antihistamine that relieves sneezing, a runny nose, itchy eyes and hives. Loratadine
      blocks histamine, a chemical released in allergic reactions.
    how_to_take: The adult label for loratadine allows 10 mg once a day, with or without food.
    onset: Loratadine starts working in 1 to 3 hours and lasts 24 hours.
    side_effects: Loratadine can cause headache or dry mouth and seldom causes drowsiness.
    cautions: Ask a doctor or pharmacist before using loratadine if you have kidney or liver disease. Loratadine
      cannot treat a severe allergic reaction, which needs epinephrine and emergency care.
    alcohol: Alcohol can add to any drowsiness from loratadine.
    pregnancy: Loratadine is one of the preferred antihistamines in pregnancy and breastfeeding, though check with
      your doctor first.
  sources: ['dailymed:0038bc38-c205-4d8d-ab78-1abbcd76829e']

- id: cetirizine
  title: Cetirizine
  aliases: [zyrtec, reactine]
  medicine: cetirizine
  sections:
    about: Cetirizine is an over-the-counter antihistamine for allergies and hives. Cetirizine is not a steroid
      or a decongestant.
    uses: Cetirizine is an antihistamine that relieves sneezing, a runny nose, itchy eyes and hives. Cetirizine
      blocks histamine, a chemical released in allergic reactions.
    how_to_take: The adult label for cetirizine allows up to 10 mg once a day, with or without food.
    onset: Cetirizine starts working within an hour and lasts 24 hours.
    side_effects: Cetirizine can cause drowsiness, tiredness and dry mouth.
    cautions: Ask a doctor or pharmacist before using cetirizine if you have kidney or liver disease. Cetirizine
      cannot treat a severe allergic reaction, which needs epinephrine and emergency care. Do not drive until you
      know how cetirizine affects you, as the medicine can make you sleepy or dizzy.
    interactions: Sleeping pills, opioids and other sedatives add to the drowsiness from cetirizine.
    alcohol: Alcohol can add to any drowsiness from cetirizine.
    pregnancy: Cetirizine is one of the preferred antihistamines in pregnancy, though check with your doctor first.
      Small, occasional doses of cetirizine are acceptable while breastfeeding, but more can make a baby drowsy
      or lower milk supply.
  sources: ['dailymed:013ce40e-37c9-4b84-b530-ed895f60ce0e', 'lactmed:Cetirizine']

- id: diphenhydramine
  title: Diphenhydramine
  aliases: [benadryl, zzzquil]
  medicine: diphenhydramine
  sections:
    about: Diphenhydramine is an over-the-counter antihistamine that causes drowsiness and is used in sleep aids
      and allergy or cold products. Diphenhydramine is not a controlled substance.
    uses: Diphenhydramine is a sedating antihistamine for allergy symptoms, itching and occasional sleeplessness.
    how_to_take: The adult allergy label for diphenhydramine allows 25 to 50 mg every 4 to 6 hours, up to 300 mg
      a day.
    onset: Diphenhydramine works within 30 minutes and lasts 4 to 6 hours.
    side_effects: Common side effects of diphenhydramine are drowsiness, dry mouth, constipation and blurred vision.
    cautions: Older adults should avoid diphenhydramine, which can cause confusion and falls. Never use diphenhydramine
      to make a child sleep. Ask a doctor or pharmacist before using diphenhydramine if you have glaucoma or trouble
      urinating.
    interactions: Diphenhydramine is dangerously sedating with sleeping pills, opioids or benzodiazepines.
    alcohol: Avoid alcohol and driving after taking diphenhydramine.
    pregnancy: Small, occasional doses of diphenhydramine are acceptable while breastfeeding, but more can make
      a baby drowsy or lower milk supply.
  sources: ['dailymed:5015a380-a229-4eff-8e31-528065c6ed64', 'lactmed:Diphenhydramine']

- id: fexofenadine
  title: Fexofenadine
  aliases: [allegra]
  medicine: fexofenadine
  sections:
    about: Fexofenadine is an over-the-counter antihistamine for allergies and hives. Fexofenadine is not a steroid
      or a decongestant.
    uses: Fexofenadine is an antihistamine that relieves sneezing, a runny nose, itchy eyes and hives. Fexofenadine
      blocks histamine, a chemical released in allergic reactions.
    how_to_take: The adult label for fexofenadine allows up to 180 mg a day, taken with water rather than fruit
      juice.
    onset: Fexofenadine starts working in about an hour.
    side_effects: Fexofenadine can cause headache and rarely causes drowsiness.
    cautions: Ask a doctor or pharmacist before using fexofenadine if you have kidney or liver disease. Fexofenadine
      cannot treat a severe allergic reaction, which needs epinephrine and emergency care.
    interactions: Fruit juice and antacids with aluminum or magnesium reduce the absorption of fexofenadine.
    alcohol: Alcohol can add to any drowsiness from fexofenadine.
    pregnancy: Fexofenadine is generally considered compatible with breastfeeding, though check with your doctor
      first.
  sources: ['dailymed:00ef8467-30a0-7579-e063-6294a90a75af', 'lactmed:Fexofenadine']

- id: levocetirizine
  title: Levocetirizine
  aliases: [xyzal]
  medicine: levocetirizine
  sections:
    about: Levocetirizine is an over-the-counter antihistamine for allergies and hives. Levocetirizine is not a
      steroid or a decongestant.
    uses: Levocetirizine is an antihistamine that relieves sneezing, a runny nose, itchy eyes and hives. Levocetirizine
      blocks histamine, a chemical released in allergic reactions.
    how_to_take: The adult label for levocetirizine allows up to 5 mg once a day, in the evening.
    onset: Levocetirizine works within an hour and lasts 24 hours.
    side_effects: Levocetirizine can cause drowsiness and dry mouth.
    cautions: Ask a doctor or pharmacist before using levocetirizine if you have kidney or liver disease. Levocetirizine
      cannot treat a severe allergic reaction, which needs epinephrine and emergency care. Do not drive until you
      know how levocetirizine affects you, as the medicine can make you sleepy or dizzy.
    interactions: Sleeping pills, opioids and other sedatives add to the drowsiness from levocetirizine.
    alcohol: Alcohol can add to any drowsiness from levocetirizine.
  sources: ['dailymed:0216f644-767c-ae88-f48f-cd29ac1547ed']

- id: doxylamine
  title: Doxylamine
  aliases: [unisom]
  medicine: doxylamine
  sections:
    about: Doxylamine is an over-the-counter antihistamine that causes drowsiness and is used in sleep aids and
      allergy or cold products. Doxylamine is not a controlled substance.
    uses: Doxylamine is a sedating antihistamine for occasional sleeplessness, and doctors pair doxylamine with
      vitamin B6 for morning sickness.
    how_to_take: For sleep, doxylamine is taken 30 minutes before bed, for no more than 2 weeks.
    onset: Doxylamine works in about 30 minutes.
    side_effects: Doxylamine can cause next-day grogginess, dry mouth and constipation.
    cautions: Doxylamine is not for children under 12 and can confuse older adults.
    interactions: Sleeping pills, opioids and other sedatives add to the drowsiness from doxylamine.
    alcohol: Avoid alcohol and driving after taking doxylamine.
  sources: ['dailymed:005b5ad8-d762-46b5-a7a5-e0ff11ba936a']

- id: fluticasone
  title: Fluticasone
  aliases: [flonase, fluticasone nasal spray, steroid nasal spray]
  medicine: fluticasone
  sections:
    about: Fluticasone is an over-the-counter steroid for nasal allergies, and is not an antihistamine or a decongestant.
    uses: Fluticasone nasal spray is a steroid that reduces congestion, sneezing and a runny nose from allergies.
    how_to_take: Fluticasone nasal spray works best used daily, aimed away from the middle wall of the nose.
    onset: Fluticasone nasal spray starts helping within a day, with the full effect in 1 to 2 weeks.
    side_effects: Fluticasone nasal spray can cause nosebleeds, dryness and headache. Fluticasone does not cause
      rebound congestion.
    cautions: Ask a doctor or pharmacist before using fluticasone if you have glaucoma or a recent nose injury,
      or take HIV medicine.
    pregnancy: Fluticasone is commonly used in pregnancy, though check with your doctor first.
  sources: ['dailymed:0107ad1c-1d8e-434c-a91f-dd2caf4fa5e5']

- id: azelastine
  title: Azelastine
  aliases: [astepro, astelin]
  medicine: azelastine
  sections:
    uses: Azelastine is an antihistamine nasal spray for a runny, itchy or blocked nose.
    how_to_take: Azelastine is sprayed with the head tipped forward, once or twice a day.
    onset: Azelastine works within 30 minutes.
    side_effects: Azelastine can cause a bitter taste and drowsiness.
    cautions: Avoid alcohol and driving if azelastine makes you sleepy.
  sources: ['dailymed:02257284-4bb1-4fe6-8134-e5a67a645114']

- id: pseudoephedrine
  title: Pseudoephedrine
  aliases: [sudafed, decongestant]
  medicine: pseudoephedrine
  sections:
    about: Pseudoephedrine is a decongestant that opens a blocked nose by narrowing blood vessels. In the US, pseudoephedrine
      is sold without a prescription from behind the pharmacy counter.
    uses: Pseudoephedrine is a decongestant that shrinks swollen blood vessels in the nose.
    how_to_take: The adult label for pseudoephedrine allows up to 240 mg a day, for no more than 7 days.
    onset: Pseudoephedrine works in about 30 minutes.
    side_effects: Pseudoephedrine can cause jitters, insomnia, a fast pulse and raised blood pressure. Pseudoephedrine
      is more likely to keep you awake than to cause drowsiness.
    cautions: Avoid pseudoephedrine with high blood pressure, heart disease, an overactive thyroid or an enlarged
      prostate, unless a doctor approves.
    interactions: Never take pseudoephedrine within 2 weeks of an MAOI.
    pregnancy: Pseudoephedrine is avoided in early pregnancy and can reduce milk supply. Pseudoephedrine can lower
      milk supply, so is best avoided while breastfeeding.
  sources: ['dailymed:00a8327b-41f0-4498-ad13-331256b539f9', 'lactmed:Pseudoephedrine']

- id: phenylephrine
  title: Phenylephrine
  aliases: [sudafed pe]
  medicine: phenylephrine
  sections:
    uses: Phenylephrine is a decongestant in many cold products, though the pill form works little better than a
      placebo.
    how_to_take: Phenylephrine is taken as the label directs, for no more than 7 days.
    onset: Phenylephrine nose spray works within minutes.
    side_effects: Phenylephrine can cause nervousness and raised blood pressure.
    cautions: Avoid phenylephrine with high blood pressure, heart disease or MAOIs, unless a doctor approves.
    interactions: Phenylephrine must not be taken within 2 weeks of an MAOI, and can work against blood pressure
      medicine.
  sources: ['dailymed:0044c53c-11dd-41a9-a5d9-622dd8b1c144']

- id: oxymetazoline
  title: Oxymetazoline
  aliases: [afrin, decongestant spray]
  medicine: oxymetazoline
  sections:
    uses: Oxymetazoline nasal spray quickly opens a blocked nose.
    how_to_take: Oxymetazoline is used at most twice a day, for no more than 3 days.
    onset: Oxymetazoline works within minutes and lasts up to 12 hours.
    side_effects: Using oxymetazoline beyond 3 days causes rebound congestion.
    cautions: Ask a doctor or pharmacist before using oxymetazoline if you have heart disease or high blood pressure.
  sources: ['dailymed:020942b1-59d4-a19d-e063-6394a90a5d87']

- id: guaifenesin
  title: Guaifenesin
  aliases: [mucinex, expectorant]
  medicine: guaifenesin
  sections:
    about: Guaifenesin is an over-the-counter expectorant that thins mucus. Guaifenesin is not a decongestant or
      a cough suppressant.
    uses: Guaifenesin thins mucus so a chesty cough clears more easily.
    how_to_take: Guaifenesin is taken with a full glass of water, and the adult label allows up to 2,400 mg a day.
    onset: Guaifenesin starts working in about 30 minutes.
    side_effects: Guaifenesin can cause nausea, headache and dizziness.
    cautions: Do not give guaifenesin to children under 4, and check combination products for other ingredients.
    pregnancy: Guaifenesin is generally considered compatible with breastfeeding, though check with your doctor
      first.
  sources: ['dailymed:036162c9-f5a6-418e-bd5e-ebd72097d27d', 'lactmed:Guaifenesin']

- id: dextromethorphan
  title: Dextromethorphan
  aliases: [delsym, robitussin dm, dxm, cough suppressant, cough syrup]
  medicine: dextromethorphan
  sections:
    about: Dextromethorphan is an over-the-counter cough suppressant that quiets the cough reflex.
    uses: Dextromethorphan quiets a dry cough by acting on the brain's cough reflex.
    how_to_take: The adult label for dextromethorphan allows up to 120 mg a day.
    onset: Dextromethorphan works within 30 minutes.
    side_effects: Dextromethorphan can cause drowsiness, dizziness and nausea.
    cautions: Do not give dextromethorphan to children under 4.
    interactions: Dextromethorphan can cause serotonin syndrome with antidepressants, and must never be taken with
      MAOIs.
    alcohol: Avoid alcohol with dextromethorphan.
    pregnancy: Dextromethorphan is generally considered compatible with breastfeeding, though check with your doctor
      first.
  sources: ['dailymed:036162c9-f5a6-418e-bd5e-ebd72097d27d', 'lactmed:Dextromethorphan']

- id: nyquil
  title: NyQuil
  aliases: [nyquil cold and flu, nighttime cold medicine]
  medicine: nyquil
  sections:
    uses: NyQuil usually combines acetaminophen, dextromethorphan and doxylamine to ease cold symptoms at night.
    how_to_take: NyQuil is measured with the supplied cup, up to the limit on the label.
    onset: NyQuil works in about 30 minutes.
    side_effects: NyQuil causes drowsiness and dry mouth.
    cautions: Do not combine NyQuil with other acetaminophen products or sleep aids.
    interactions: Ask a pharmacist before taking NyQuil with an antidepressant.
    alcohol: Avoid alcohol and driving after taking NyQuil.
  sources: ['medlineplus:coldandcoughmedicines']

- id: dayquil
  title: DayQuil
  aliases: [dayquil cold and flu, daytime cold medicine]
  medicine: dayquil
  sections:
    uses: DayQuil usually combines acetaminophen, dextromethorphan and phenylephrine to ease cold symptoms.
    how_to_take: DayQuil is taken as the label directs, counting any NyQuil toward the daily acetaminophen limit.
    onset: DayQuil works in about 30 minutes.
    side_effects: DayQuil can cause nervousness or dizziness.
    cautions: Do not combine DayQuil with other acetaminophen products. Ask a doctor or pharmacist before using
      DayQuil if you have high blood pressure or liver disease, or take an antidepressant.
    alcohol: Alcohol with DayQuil raises the risk of liver damage.
  sources: ['medlineplus:coldandcoughmedicines', 'dailymed:0044c53c-11dd-41a9-a5d9-622dd8b1c144']

- id: benzonatate
  title: Benzonatate
  aliases: [tessalon, tessalon perles]
  medicine: benzonatate
  sections:
    about: Benzonatate is a prescription cough suppressant that numbs the cough reflex, easing the symptom without
      curing the cause. Benzonatate is not a narcotic, an antibiotic or a controlled substance.
    uses: Benzonatate quiets a cough by numbing stretch sensors in the airways.
    how_to_take: Benzonatate must be swallowed whole, because chewing a capsule numbs the throat and can cause choking.
    onset: Benzonatate works in about 20 minutes and lasts 3 to 8 hours.
    side_effects: Benzonatate can cause drowsiness, dizziness and nausea.
    cautions: Keep benzonatate locked away, since one or two capsules can kill a small child. Do not drive until
      you know how benzonatate affects you, as the medicine can make you sleepy or dizzy.
    alcohol: Alcohol adds to drowsiness from benzonatate.
  sources: [unsourced]

- id: albuterol
  title: Albuterol
  aliases: [ventolin, proair, salbutamol, rescue inhaler, blue inhaler]
  medicine: albuterol
  sections:
    about: Albuterol is a prescription rescue medicine that opens the airways by relaxing their muscles. Albuterol
      is not a steroid.
    uses: Albuterol is a reliever inhaler that relaxes airway muscles to ease wheezing, and is not a steroid.
    how_to_take: Shake the albuterol inhaler, press once while breathing in slowly, then hold your breath for up
      to 10 seconds.
    onset: Inhaled albuterol works within minutes and lasts 4 to 6 hours.
    side_effects: Albuterol can cause shakiness, nervousness and a fast heartbeat.
    cautions: Needing albuterol more than twice a week means asthma should be reviewed.
    interactions: Beta blockers can stop albuterol from working.
    pregnancy: Albuterol is generally considered compatible with breastfeeding, though check with your doctor first.
      Albuterol is commonly used in pregnancy, though check with your doctor first.
    see_doctor: Call emergency services now if albuterol is not relieving your breathing.
  sources: ['medlineplus:asthma', 'label-interactions:albuterol sulfate', 'lactmed:Albuterol']

- id: symbicort
  title: Symbicort
  aliases: [budesonide-formoterol, budesonide formoterol]
  medicine: symbicort
  sections:
    about: Symbicort is a prescription inhaler that combines a steroid with a long-acting airway opener.
    uses: Symbicort combines the steroid budesonide with the airway opener formoterol to control asthma or COPD.
    how_to_take: Symbicort is inhaled on the prescribed schedule, and rinsing the mouth afterward helps prevent
      thrush. If you miss a dose of Symbicort, take the next one at the usual time and do not double up.
    onset: Symbicort takes 1 to 2 weeks or more to reach full effect.
    side_effects: Symbicort can cause hoarseness and oral thrush.
    cautions: Keep your prescribed reliever inhaler with you while using Symbicort, and get emergency care if the
      reliever is not helping.
    stopping: Do not stop Symbicort without asking your doctor, even when breathing feels fine.
  sources: ['medlineplus:asthma', 'label-interactions:budesonide and formoterol fumarate']

- id: advair
  title: Advair
  aliases: [fluticasone-salmeterol, seretide, wixela]
  medicine: advair
  sections:
    about: Advair is a prescription inhaler that combines a steroid with a long-acting airway opener.
    uses: Advair combines the steroid fluticasone with salmeterol to control asthma or COPD, and does not relieve
      a sudden attack.
    how_to_take: Advair is inhaled on the prescribed schedule, and rinsing the mouth afterward helps prevent thrush.
      If you miss a dose of Advair, take the next one at the usual time and do not double up.
    onset: Advair takes 1 to 2 weeks or more to reach full effect.
    side_effects: Advair can cause hoarseness and oral thrush.
    cautions: Keep your prescribed reliever inhaler with you while using Advair, and get emergency care if the reliever
      is not helping.
    stopping: Do not stop Advair without asking your doctor, even when breathing feels fine.
  sources: ['medlineplus:asthma', 'label-interactions:fluticasone propionate and salmeterol']

- id: steroid-inhalers
  title: Steroid inhalers
  aliases: [inhaled steroid, inhaled corticosteroid, flovent, pulmicort, qvar, preventer inhaler]
  medicine: inhaled-steroid-class
  sections:
    uses: A steroid inhaler prevents asthma attacks by calming airway inflammation, and does not relieve a sudden
      attack.
    how_to_take: A steroid inhaler is inhaled on the prescribed schedule, and rinsing the mouth afterward helps
      prevent thrush.
    onset: A steroid inhaler takes 1 to 2 weeks or more to reach full effect.
    side_effects: A steroid inhaler can cause hoarseness and oral thrush.
    cautions: Keep your prescribed reliever inhaler with you while using a steroid inhaler, and get emergency care
      if the reliever is not helping.
    stopping: Do not stop a steroid inhaler without asking your doctor, even when breathing feels fine.
  sources: ['medlineplus:asthma', 'medlineplus:steroids']

- id: tiotropium
  title: Tiotropium
  aliases: [spiriva]
  medicine: tiotropium
  sections:
    uses: Tiotropium keeps the airways open for 24 hours in COPD and asthma.
    how_to_take: Tiotropium is inhaled once a day, and the capsules must never be swallowed.
    onset: Tiotropium can take several weeks to give full benefit.
    side_effects: Tiotropium can cause dry mouth and constipation.
    cautions: Tiotropium does not relieve sudden breathlessness, and can worsen glaucoma or urine retention.
  sources: ['medlineplus:copd', 'label-interactions:tiotropium bromide']

- id: montelukast
  title: Montelukast
  aliases: [singulair]
  medicine: montelukast
  sections:
    about: Montelukast is a prescription leukotriene blocker for asthma and allergies. Montelukast is not a steroid
      or an antihistamine.
    uses: Montelukast blocks leukotrienes to help prevent asthma and allergy symptoms.
    how_to_take: Montelukast is taken once a day, in the evening for asthma. Montelukast can be taken with or without
      food. If you miss a dose of montelukast, take the next one at the usual time and do not double up.
    onset: Montelukast starts working within a day, with more benefit over a few weeks.
    side_effects: Montelukast can cause headache, stomach pain, vivid dreams and mood changes.
    cautions: Stop montelukast and call your doctor right away for depression, agitation or suicidal thoughts. Montelukast
      does not treat an asthma attack.
    pregnancy: Montelukast is generally considered compatible with breastfeeding, though check with your doctor
      first.
  sources: ['dailymed:04b3faff-1ea1-4d2a-aa31-9d6e742e1759', 'lactmed:Montelukast']

- id: epinephrine
  title: Epinephrine
  aliases: [epipen, adrenaline, auto-injector]
  medicine: epinephrine
  sections:
    uses: Epinephrine reverses a severe allergic reaction by opening the airways and raising blood pressure.
    how_to_take: Epinephrine is injected into the outer thigh at the first sign of anaphylaxis, through clothing
      if needed. A second dose of epinephrine can follow after 5 minutes if symptoms continue.
    onset: Epinephrine works within minutes but can wear off.
    side_effects: Epinephrine can cause a racing heart, shaking and anxiety.
    cautions: Carry two epinephrine injectors and check their expiration dates.
    see_doctor: Call emergency services whenever epinephrine is used.
  sources: ['medlineplus:anaphylaxis', 'label-interactions:epinephrine']

- id: desloratadine
  title: Desloratadine
  aliases: [clarinex]
  medicine: desloratadine
  sections:
    uses: Desloratadine is an antihistamine for hay fever and hives, sold by prescription in the US.
    how_to_take: Desloratadine is taken once a day, with or without food.
    onset: Desloratadine starts working within a few hours and lasts 24 hours.
    side_effects: Desloratadine can cause dry mouth, headache and tiredness, but rarely drowsiness.
    cautions: Do not take desloratadine if you are allergic to loratadine.
  sources: ['dailymed:0fe374d0-c14b-4102-b568-eb79165fc7ef']

- id: antihistamines
  title: Antihistamines
  aliases: [antihistamine]
  medicine: antihistamine-class
  sections:
    uses: Antihistamines block histamine, easing the sneezing, runny nose, itching and watery eyes of an allergy.
      Antihistamines do not treat an infection.
    how_to_take: Newer antihistamines such as loratadine are taken once a day, and older ones more often, as the
      label directs.
    onset: An antihistamine usually starts to work within 1 to 3 hours.
    side_effects: Antihistamines can cause drowsiness and dry mouth. Older antihistamines such as diphenhydramine
      cause much more drowsiness than newer ones.
    cautions: Ask a doctor before using an older antihistamine if you have glaucoma, an enlarged prostate or a lung
      disease. Never use an antihistamine to make a child sleepy.
    interactions: Sedatives and tranquilizers add to the drowsiness from antihistamines.
    alcohol: Avoid alcohol with an antihistamine, because drinking adds to drowsiness.
  sources: ['dailymed:013ce40e-37c9-4b84-b530-ed895f60ce0e', 'dailymed:004e104b-d6ff-48d5-8685-cd1bff45399a']

- id: cough-and-cold-medicines
  title: Cough and cold medicines
  aliases: [cold medicine, cough medicine]
  medicine: cold-medicine-class
  sections:
    about: A cough suppressant quiets the urge to cough, while an expectorant loosens mucus so that you can cough it
      up.
    uses: Cough and cold medicines ease symptoms, but do not cure a cold or shorten the illness.
    how_to_take: Take a cough or cold medicine only for the symptoms you have, at the dose on its label.
    onset: Cough and cold medicines give relief for some hours after each dose.
    side_effects: Cold medicines with an antihistamine can cause drowsiness, and those with a decongestant can cause
      jitters.
    cautions: Many cough and cold medicines share ingredients such as acetaminophen, so taking two can cause an
      overdose. Ask a doctor before giving cough or cold medicine to a young child.
    interactions: Many cold medicines must not be combined with an MAOI antidepressant.
  sources: ['medlineplus:coldandcoughmedicines', 'dailymed:0044c53c-11dd-41a9-a5d9-622dd8b1c144']

- id: steroid-nasal-sprays
  title: Steroid nasal sprays
  aliases: [nasal steroid]
  medicine: nasal-steroid-class
  sections:
    uses: A steroid nasal spray reduces swelling in the nose, easing the congestion, sneezing and runny nose of
      allergies.
    how_to_take: A steroid nasal spray is shaken gently and used daily in each nostril, as its label directs.
    onset: A steroid nasal spray can take several days of regular use to give its full effect.
    side_effects: A steroid nasal spray can cause nosebleeds and a dry or stinging nose.
    cautions: Ask a doctor before using a steroid nasal spray after nose surgery, a nose injury or nose ulcers, or
      while using another steroid.
  sources: ['dailymed:0107ad1c-1d8e-434c-a91f-dd2caf4fa5e5', 'dailymed:04eb9e98-1323-353f-3fd7-2d317dfac526']

- id: decongestants
  title: Decongestants
  medicine: decongestant-class
  sections:
    uses: Decongestants narrow the blood vessels in the nose to relieve stuffiness.
    how_to_take: Decongestants are for a few days' use, and are best taken early in the day.
    onset: Decongestant pills work in about 30 minutes.
    side_effects: Decongestants can raise blood pressure and cause jitters, a fast pulse and insomnia.
    cautions: Avoid decongestants if you have high blood pressure or heart disease or are pregnant, unless a
      doctor approves.

- id: inhalers
  title: Inhalers
  medicine: inhaler-class
  sections:
    uses: Inhalers deliver medicine straight to the airways, with a rescue inhaler for quick relief and a daily
      controller inhaler to prevent symptoms.
    how_to_take: To use a spray inhaler, shake it, breathe out, press once while breathing in slowly, then hold
      your breath for 10 seconds. A spacer helps more of an inhaler's medicine reach the lungs.
    onset: A rescue inhaler works within minutes, while a steroid inhaler takes 1 to 2 weeks.
    side_effects: Rescue inhalers can cause shakiness and a fast heartbeat, and steroid inhalers can cause
      hoarseness and thrush.
    cautions: Get emergency care if a rescue inhaler does not ease your breathing.
  sources: ['medlineplus:asthma']

- id: chlorpheniramine
  title: Chlorpheniramine
  aliases: [chlor-trimeton]
  medicine: chlorpheniramine
  sections:
    uses: Chlorpheniramine is an older, sedating antihistamine for sneezing, a runny nose and itching.
    how_to_take: Chlorpheniramine is usually taken every 4 to 6 hours, as the label directs.
    onset: Chlorpheniramine works within about an hour.
    side_effects: Chlorpheniramine can cause drowsiness, dry mouth and constipation.
    cautions: Ask a doctor before using chlorpheniramine if you have glaucoma or an enlarged prostate or are
      over 65.

- id: ipratropium
  title: Ipratropium
  aliases: [atrovent]
  medicine: ipratropium
  sections:
    uses: Ipratropium opens the airways in COPD when inhaled, and dries a runny nose as a nasal spray.
    how_to_take: Ipratropium is used two to four times a day, as prescribed.
    onset: Ipratropium works within about 15 to 30 minutes.
    side_effects: Ipratropium can cause a dry mouth or nose and nosebleeds.
    cautions: Keep ipratropium out of the eyes, and tell your doctor about glaucoma or trouble urinating.

- id: saline-spray
  title: Saline spray
  aliases: [saline nasal spray]
  medicine: saline spray
  sections:
    uses: Saline spray is salt water that moistens the nose and loosens mucus.
    how_to_take: Saline spray can be used as often as needed.
    onset: Saline spray works right away, for a short time.
    side_effects: Saline spray can sting briefly, and does not cause rebound stuffiness.
    cautions: Do not share a bottle of saline spray.

- id: bromfed
  title: Bromfed
  medicine: bromfed
  sections:
    uses: Bromfed DM is a prescription cough syrup with an antihistamine, a decongestant and a cough
      suppressant. Bromfed is not an antibiotic or an opioid.
    how_to_take: Bromfed is measured with a dosing cup or syringe and taken as prescribed.
    onset: Bromfed works within an hour and lasts about 4 hours.
    side_effects: Bromfed can cause drowsiness, dry mouth, jitters and a fast pulse.
    cautions: Do not add other cold medicines to Bromfed, and tell the prescriber about high blood pressure or
      antidepressants.

- id: vapor-rub
  title: Vicks VapoRub
  aliases: [vicks, vapor rub]
  medicine: vicks vaporub
  sections:
    uses: Vicks VapoRub is a camphor and menthol rub that can make a cough and a stuffy nose feel better.
    how_to_take: Vicks VapoRub goes on the chest and throat, and never in the nose or mouth.
    onset: Vicks VapoRub gives a cooling feeling within minutes.
    side_effects: Vicks VapoRub can irritate the skin and eyes.
    cautions: Vicks VapoRub is poisonous if swallowed, and must not be heated or used under age 2.
