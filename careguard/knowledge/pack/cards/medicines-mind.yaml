- id: sertraline
  title: Sertraline
  aliases: [zoloft, lustral]
  medicine: sertraline
  sections:
    about: Sertraline is a prescription SSRI antidepressant used for depression and anxiety. Sertraline is not a
      benzodiazepine, a narcotic or a controlled substance.
    uses: Sertraline is an SSRI antidepressant used for depression and anxiety disorders. Sertraline works by making
      more serotonin available in the brain.
    how_to_take: Sertraline is taken once a day at a regular time, morning or evening, with or without food. Take
      a missed dose of sertraline when you remember, unless the next is nearly due, and never double up.
    onset: Sertraline may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Sertraline can cause nausea, headache, sweating, sleep changes, sexual problems and some weight
      change. Early side effects of sertraline often fade within 2 weeks. Sertraline can cause drowsiness, so wait
      to drive until you know how the medicine affects you.
    cautions: Sertraline can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting sertraline.
    interactions: Sertraline can cause serotonin syndrome with MAOIs, tramadol, dextromethorphan or St. John's wort.
      NSAIDs and blood thinners raise the bleeding risk with sertraline.
    alcohol: Alcohol is best avoided with sertraline, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Talk with your doctor about sertraline if you are pregnant or breastfeeding, and do not stop on your
      own.
    stopping: Do not stop sertraline suddenly, as dizziness, nausea and irritability can follow. Sertraline is not
      addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      sertraline.
  sources: ['dailymed:7f81de84-0ad7-f050-e053-2a91aa0aa762']

- id: antidepressants
  title: Antidepressants
  aliases: [antidepressant, depression medication, anxiety medication]
  medicine: antidepressant-class
  sections:
    uses: Antidepressants treat depression and anxiety by adjusting brain messengers such as serotonin.
    how_to_take: Antidepressants are taken daily, usually for at least 6 months after feeling better.
    onset: Antidepressant medicine may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Antidepressants can cause nausea, sleep changes, weight gain and sexual problems.
    cautions: Antidepressant medicine can increase suicidal thoughts in people under 25, mainly early on or after
      a dose change. Tell your doctor about any bipolar disorder before starting antidepressant medicine.
    interactions: Antidepressant medicine can cause serotonin syndrome with MAOIs, tramadol, dextromethorphan or
      St. John's wort. NSAIDs and blood thinners raise the bleeding risk with antidepressant medicine.
    alcohol: Alcohol is best avoided with antidepressant medicine, because drinking adds to drowsiness and can worsen
      mood.
    pregnancy: Talk with your doctor about antidepressant medicine if you are pregnant or breastfeeding, and do
      not stop on your own.
    stopping: Do not stop antidepressant medicine suddenly, as dizziness, nausea and irritability can follow. Antidepressant
      medicine is not addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      antidepressant medicine.
  sources: ['medlineplus:antidepressants']

- id: ssris
  title: SSRIs
  aliases: [ssri, selective serotonin reuptake inhibitors]
  medicine: ssri-class
  sections:
    uses: SSRIs are antidepressants that make more serotonin available in the brain, and treat depression and anxiety.
    how_to_take: An SSRI is taken once a day at a regular time, morning or evening, with or without food.
    onset: An SSRI may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: An SSRI can cause nausea, headache, sweating, sleep changes, sexual problems and some weight change.
      Early side effects of an SSRI often fade within 2 weeks.
    cautions: An SSRI can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting an SSRI.
    interactions: An SSRI can cause serotonin syndrome with MAOIs, tramadol, dextromethorphan or St. John's wort.
      NSAIDs and blood thinners raise the bleeding risk with an SSRI.
    alcohol: Alcohol is best avoided with an SSRI, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Talk with your doctor about an SSRI if you are pregnant or breastfeeding, and do not stop on your
      own.
    stopping: Do not stop an SSRI suddenly, as dizziness, nausea and irritability can follow. An SSRI is not addictive,
      but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      an SSRI.
  sources: ['medlineplus:antidepressants', 'dailymed:7f81de84-0ad7-f050-e053-2a91aa0aa762']

- id: escitalopram
  title: Escitalopram
  aliases: [lexapro, cipralex]
  medicine: escitalopram
  sections:
    about: Escitalopram is a prescription SSRI antidepressant used for depression and anxiety. Escitalopram is not
      a benzodiazepine, a narcotic or a controlled substance.
    uses: Escitalopram is an SSRI antidepressant used for depression and anxiety disorders. Escitalopram works by
      making more serotonin available in the brain.
    how_to_take: Escitalopram is taken once a day at a regular time, morning or evening, with or without food. Take
      a missed dose of escitalopram when you remember, unless the next is nearly due, and never double up.
    onset: Escitalopram may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Escitalopram can cause nausea, headache, sweating, sleep changes, sexual problems and some weight
      change. Early side effects of escitalopram often fade within 2 weeks. Escitalopram can cause drowsiness, so
      wait to drive until you know how the medicine affects you.
    cautions: Escitalopram can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting escitalopram.
    interactions: Escitalopram can cause serotonin syndrome with MAOIs, tramadol, dextromethorphan or St. John's
      wort. NSAIDs and blood thinners raise the bleeding risk with escitalopram.
    alcohol: Alcohol is best avoided with escitalopram, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Talk with your doctor about escitalopram if you are pregnant or breastfeeding, and do not stop on
      your own.
    stopping: Do not stop escitalopram suddenly, as dizziness, nausea and irritability can follow. Escitalopram
      is not addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      escitalopram.
  sources: ['dailymed:2d125ea4-5430-5b4e-e054-00144ff88e88']

- id: citalopram
  title: Citalopram
  aliases: [celexa]
  medicine: citalopram
  sections:
    about: Citalopram is a prescription SSRI antidepressant used for depression and anxiety. Citalopram is not a
      benzodiazepine, a narcotic or a controlled substance.
    uses: Citalopram is an SSRI antidepressant used for depression and anxiety disorders. Citalopram works by making
      more serotonin available in the brain.
    how_to_take: Citalopram is taken once a day at a regular time, morning or evening, with or without food. Take
      a missed dose of citalopram when you remember, unless the next is nearly due, and never double up.
    onset: Citalopram may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Citalopram can cause nausea, headache, sweating, sleep changes, sexual problems and some weight
      change. Early side effects of citalopram often fade within 2 weeks. Citalopram can cause drowsiness, so wait
      to drive until you know how the medicine affects you.
    cautions: Citalopram can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting citalopram. High doses of citalopram can disturb
      heart rhythm.
    interactions: Citalopram can cause serotonin syndrome with MAOIs, tramadol, dextromethorphan or St. John's wort.
      NSAIDs and blood thinners raise the bleeding risk with citalopram.
    alcohol: Alcohol is best avoided with citalopram, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Talk with your doctor about citalopram if you are pregnant or breastfeeding, and do not stop on your
      own.
    stopping: Do not stop citalopram suddenly, as dizziness, nausea and irritability can follow. Citalopram is not
      addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      citalopram.
  sources: ['dailymed:0109f365-bebd-4810-a56f-4451e10245db']

- id: fluoxetine
  title: Fluoxetine
  aliases: [prozac]
  medicine: fluoxetine
  sections:
    about: Fluoxetine is a prescription SSRI antidepressant used for depression and anxiety. Fluoxetine is not a
      benzodiazepine, a narcotic or a controlled substance.
    uses: Fluoxetine is an SSRI antidepressant used for depression and anxiety disorders. Fluoxetine works by making
      more serotonin available in the brain.
    how_to_take: Fluoxetine is taken once a day, usually in the morning, with or without food. Take a missed dose
      of fluoxetine when you remember, unless the next is nearly due, and never double up.
    onset: Fluoxetine may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Fluoxetine can cause nausea, headache, sweating, sleep changes, sexual problems and some weight
      change. Early side effects of fluoxetine often fade within 2 weeks. Fluoxetine can cause drowsiness, so wait
      to drive until you know how the medicine affects you.
    cautions: Fluoxetine can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting fluoxetine.
    interactions: Fluoxetine can cause serotonin syndrome with MAOIs, tramadol, dextromethorphan or St. John's wort.
      NSAIDs and blood thinners raise the bleeding risk with fluoxetine.
    alcohol: Alcohol is best avoided with fluoxetine, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Talk with your doctor about fluoxetine if you are pregnant or breastfeeding, and do not stop on your
      own.
    stopping: Do not stop fluoxetine without your doctor's advice. Fluoxetine is not addictive and stays in the
      body for about 5 weeks after the last dose.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      fluoxetine.
  sources: ['dailymed:02283de9-6087-45f7-a9ce-3b082ce860de']

- id: paroxetine
  title: Paroxetine
  aliases: [paxil, seroxat]
  medicine: paroxetine
  sections:
    about: Paroxetine is a prescription SSRI antidepressant used for depression and anxiety. Paroxetine is not a
      benzodiazepine, a narcotic or a controlled substance.
    uses: Paroxetine is an SSRI antidepressant used for depression and anxiety disorders. Paroxetine works by making
      more serotonin available in the brain.
    how_to_take: Paroxetine is taken once a day at a regular time, morning or evening, with or without food. Take
      a missed dose of paroxetine when you remember, unless the next is nearly due, and never double up.
    onset: Paroxetine may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Paroxetine can cause nausea, headache, sweating, sleep changes, sexual problems and some weight
      change. Early side effects of paroxetine often fade within 2 weeks. Paroxetine can cause drowsiness, so wait
      to drive until you know how the medicine affects you.
    cautions: Paroxetine can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting paroxetine.
    interactions: Paroxetine can cause serotonin syndrome with MAOIs, tramadol, dextromethorphan or St. John's wort.
      NSAIDs and blood thinners raise the bleeding risk with paroxetine.
    alcohol: Alcohol is best avoided with paroxetine, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Paroxetine may raise the risk of heart defects in early pregnancy, so call your doctor promptly rather
      than stopping on your own.
    stopping: Do not stop paroxetine suddenly, as dizziness, nausea and irritability can follow. Paroxetine is not
      addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      paroxetine.
  sources: ['dailymed:009d8b89-eab9-43ba-b077-86bfa993a745']

- id: venlafaxine
  title: Venlafaxine
  aliases: [effexor, effexor xr]
  medicine: venlafaxine
  sections:
    about: Venlafaxine is a prescription SNRI antidepressant that raises serotonin and norepinephrine. Venlafaxine
      is not a narcotic or a controlled substance.
    uses: Venlafaxine is an SNRI antidepressant that raises serotonin and norepinephrine to treat depression and
      anxiety.
    how_to_take: Venlafaxine is taken at the same time daily, and long-acting forms must not be crushed or chewed.
      Venlafaxine is taken with food. Take a missed dose of venlafaxine when you remember, unless the next is nearly
      due, and never double up.
    onset: Venlafaxine may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Venlafaxine can cause nausea, sweating, dry mouth, constipation, sexual problems and raised blood
      pressure. Venlafaxine can reduce appetite at first and cause some weight change.
    cautions: Venlafaxine can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting venlafaxine. Do not drive until you know how venlafaxine
      affects you, as the medicine can make you sleepy or dizzy.
    interactions: Venlafaxine can cause serotonin syndrome with MAOIs, tramadol, dextromethorphan or St. John's
      wort. NSAIDs and blood thinners raise the bleeding risk with venlafaxine.
    alcohol: Alcohol is best avoided with venlafaxine, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Talk with your doctor about venlafaxine if you are pregnant or breastfeeding, and do not stop on
      your own.
    stopping: Do not stop venlafaxine suddenly, as dizziness, nausea and irritability can follow. Venlafaxine is
      not addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      venlafaxine.
  sources: ['dailymed:017a84aa-0e1f-f560-e063-6294a90a9069']

- id: desvenlafaxine
  title: Desvenlafaxine
  aliases: [pristiq]
  medicine: desvenlafaxine
  sections:
    about: Desvenlafaxine is a prescription SNRI antidepressant that raises serotonin and norepinephrine. Desvenlafaxine
      is not a narcotic or a controlled substance.
    uses: Desvenlafaxine is an SNRI antidepressant that raises serotonin and norepinephrine to treat depression
      and anxiety.
    how_to_take: Desvenlafaxine is taken at the same time daily, and long-acting forms must not be crushed or chewed.
      Desvenlafaxine can be taken with or without food. Take a missed dose of desvenlafaxine when you remember,
      unless the next is nearly due, and never double up.
    onset: Desvenlafaxine may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Desvenlafaxine can cause nausea, sweating, dry mouth, constipation, sexual problems and raised
      blood pressure. Desvenlafaxine can reduce appetite at first and cause some weight change.
    cautions: Desvenlafaxine can increase suicidal thoughts in people under 25, mainly early on or after a dose
      change. Tell your doctor about any bipolar disorder before starting desvenlafaxine.
    interactions: Desvenlafaxine can cause serotonin syndrome with MAOIs, tramadol, dextromethorphan or St. John's
      wort. NSAIDs and blood thinners raise the bleeding risk with desvenlafaxine.
    alcohol: Alcohol is best avoided with desvenlafaxine, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Talk with your doctor about desvenlafaxine if you are pregnant or breastfeeding, and do not stop
      on your own.
    stopping: Do not stop desvenlafaxine suddenly, as dizziness, nausea and irritability can follow. Desvenlafaxine
      is not addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      desvenlafaxine.
  sources: ['dailymed:0f43610c-f290-46ea-d186-4f998ed99fce']

- id: duloxetine
  title: Duloxetine
  aliases: [cymbalta]
  medicine: duloxetine
  sections:
    about: Duloxetine is a prescription SNRI antidepressant that raises serotonin and norepinephrine. Duloxetine
      is not a narcotic or a controlled substance.
    uses: Duloxetine is an SNRI antidepressant that raises serotonin and norepinephrine to treat depression and
      anxiety. Duloxetine also treats nerve pain and fibromyalgia.
    how_to_take: Duloxetine is taken at the same time daily, and long-acting forms must not be crushed or chewed.
      Duloxetine can be taken with or without food. Take a missed dose of duloxetine when you remember, unless the
      next is nearly due, and never double up.
    onset: Duloxetine may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Duloxetine can cause nausea, sweating, dry mouth, constipation, sexual problems and raised blood
      pressure. Duloxetine can reduce appetite at first and cause some weight change.
    cautions: Duloxetine can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting duloxetine. Do not drive until you know how duloxetine
      affects you, as the medicine can make you sleepy or dizzy.
    interactions: Duloxetine can cause serotonin syndrome with MAOIs, tramadol, dextromethorphan or St. John's wort.
      NSAIDs and blood thinners raise the bleeding risk with duloxetine.
    alcohol: Heavy drinking with duloxetine can cause liver damage, so alcohol is best avoided.
    pregnancy: Talk with your doctor about duloxetine if you are pregnant or breastfeeding, and do not stop on your
      own.
    stopping: Do not stop duloxetine suddenly, as dizziness, nausea and irritability can follow. Duloxetine is not
      addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      duloxetine.
  sources: ['dailymed:00628e5e-4c5b-2573-e063-6294a90a0e3b']

- id: bupropion
  title: Bupropion
  aliases: [wellbutrin, zyban, wellbutrin xl]
  medicine: bupropion
  sections:
    about: Bupropion is a prescription antidepressant that acts on dopamine and norepinephrine. Bupropion is not
      an SSRI or a controlled substance.
    uses: Bupropion treats depression and helps people quit smoking by boosting dopamine and norepinephrine.
    how_to_take: Bupropion is swallowed whole and taken early in the day to protect sleep. Never double up on a
      missed dose of bupropion. Bupropion can be taken with or without food.
    onset: Bupropion may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Bupropion can cause dry mouth, insomnia, headache, anxiety and slight weight loss. Bupropion rarely
      causes sexual problems.
    cautions: Bupropion can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting bupropion. Bupropion is unsafe for anyone with
      seizures or a past eating disorder.
    interactions: Bupropion must not be taken with MAOIs or with another product containing bupropion.
    alcohol: Avoid alcohol with bupropion, because drinking, or suddenly stopping heavy drinking, raises the risk
      of seizures.
    pregnancy: Talk with your doctor about bupropion if you are pregnant or breastfeeding, and do not stop on your
      own.
    stopping: Ask your doctor before stopping bupropion, as the dose is often lowered gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      bupropion.
  sources: ['dailymed:004d8121-59d4-46c4-acb8-b2dd097bf556']

- id: mirtazapine
  title: Mirtazapine
  aliases: [remeron]
  medicine: mirtazapine
  sections:
    about: Mirtazapine is a prescription antidepressant that also causes sleepiness. Mirtazapine is not a narcotic
      or a controlled substance.
    uses: Mirtazapine is an antidepressant that also improves sleep and appetite.
    how_to_take: Mirtazapine is taken once a day at bedtime. Mirtazapine can be taken with or without food.
    onset: Mirtazapine may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Common side effects of mirtazapine are drowsiness, hunger, weight gain and dry mouth.
    cautions: Mirtazapine can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting mirtazapine. Do not drive until you know how mirtazapine
      affects you, as the medicine can make you sleepy or dizzy.
    interactions: Mirtazapine adds to the effect of sedatives and must not be taken with MAOIs.
    alcohol: Alcohol is best avoided with mirtazapine, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Talk with your doctor about mirtazapine if you are pregnant or breastfeeding, and do not stop on
      your own.
    stopping: Do not stop mirtazapine suddenly, as dizziness, nausea and irritability can follow. Mirtazapine is
      not addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      mirtazapine.
  sources: ['dailymed:0f19ab40-1a30-4ac2-9bd7-c2f8199e29e1']

- id: trazodone
  title: Trazodone
  aliases: [desyrel]
  medicine: trazodone
  sections:
    about: Trazodone is a prescription antidepressant that also causes sleepiness. Trazodone is not a narcotic or
      a controlled substance.
    uses: Trazodone is an antidepressant that doctors often prescribe in low doses for insomnia.
    how_to_take: Trazodone is taken after a snack, and at bedtime when used for sleep.
    onset: Trazodone causes sleepiness within an hour, but takes weeks to help depression.
    side_effects: Trazodone can cause morning grogginess, dizziness and dry mouth.
    cautions: Trazodone can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting trazodone. Do not drive until you know how trazodone
      affects you, as the medicine can make you sleepy or dizzy.
    interactions: Trazodone can cause serotonin syndrome with MAOIs, tramadol, dextromethorphan or St. John's wort.
      NSAIDs and blood thinners raise the bleeding risk with trazodone.
    alcohol: Alcohol is best avoided with trazodone, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Talk with your doctor about trazodone if you are pregnant or breastfeeding, and do not stop on your
      own.
    stopping: Do not stop trazodone suddenly, as dizziness, nausea and irritability can follow. Trazodone is not
      addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      trazodone. Get emergency care if an erection lasts 4 hours on trazodone.
  sources: ['dailymed:007f38e0-653b-43e4-a1c1-b59997b2762a']

- id: amitriptyline
  title: Amitriptyline
  aliases: [elavil]
  medicine: amitriptyline
  sections:
    about: Amitriptyline is a prescription tricyclic antidepressant, also used for nerve pain and migraine. Amitriptyline
      is not a narcotic or a controlled substance.
    uses: Amitriptyline is a tricyclic antidepressant, also used in low doses for nerve pain and migraine prevention.
    how_to_take: Amitriptyline is usually taken in the evening.
    onset: Amitriptyline may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Amitriptyline can cause drowsiness, dry mouth, constipation, dizziness and weight gain.
    cautions: Amitriptyline can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting amitriptyline. An overdose of amitriptyline can
      stop the heart.
    interactions: Amitriptyline adds to the effect of sedatives and must not be taken with MAOIs.
    alcohol: Alcohol is best avoided with amitriptyline, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Talk with your doctor about amitriptyline if you are pregnant or breastfeeding, and do not stop on
      your own.
    stopping: Do not stop amitriptyline suddenly, as dizziness, nausea and irritability can follow. Amitriptyline
      is not addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      amitriptyline.
  sources: ['dailymed:0067b698-ee1d-4524-b1cc-af1028d13736']

- id: nortriptyline
  title: Nortriptyline
  aliases: [pamelor]
  medicine: nortriptyline
  sections:
    about: Nortriptyline is a prescription tricyclic antidepressant, also used for nerve pain and migraine. Nortriptyline
      is not a narcotic or a controlled substance.
    uses: Nortriptyline is a tricyclic antidepressant, also used in low doses for nerve pain and migraine prevention.
    how_to_take: Nortriptyline is usually taken in the evening.
    onset: Nortriptyline may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Nortriptyline can cause drowsiness, dry mouth, constipation, dizziness and weight gain.
    cautions: Nortriptyline can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting nortriptyline. An overdose of nortriptyline can
      stop the heart.
    interactions: Nortriptyline adds to the effect of sedatives and must not be taken with MAOIs.
    alcohol: Alcohol is best avoided with nortriptyline, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Talk with your doctor about nortriptyline if you are pregnant or breastfeeding, and do not stop on
      your own.
    stopping: Do not stop nortriptyline suddenly, as dizziness, nausea and irritability can follow. Nortriptyline
      is not addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      nortriptyline.
  sources: ['dailymed:017f7717-e160-4142-9a5a-1a2bd9776707']

- id: buspirone
  title: Buspirone
  aliases: [buspar]
  medicine: buspirone
  sections:
    about: Buspirone is a daily prescription anxiety medicine that acts on serotonin receptors. Buspirone is not
      a benzodiazepine or a controlled substance.
    uses: Buspirone treats ongoing anxiety by acting on serotonin, and is not habit-forming.
    how_to_take: Buspirone is taken every day, usually two or three times, rather than as needed. Take a missed
      dose of buspirone when you remember, unless the next is nearly due, and never double up.
    onset: Buspirone takes 2 to 4 weeks to work.
    side_effects: Buspirone can cause dizziness, nausea and headache.
    cautions: Do not drive until you know how buspirone affects you.
    interactions: Avoid MAOIs and large amounts of grapefruit with buspirone.
    alcohol: Alcohol is best avoided with buspirone, as the mix adds to dizziness.
  sources: ['dailymed:02628a0c-bfdb-4a58-8e48-bcd8ca12d53b']

- id: hydroxyzine
  title: Hydroxyzine
  aliases: [atarax, vistaril]
  medicine: hydroxyzine
  sections:
    about: Hydroxyzine is a prescription sedating antihistamine for anxiety and itching. Hydroxyzine is not a benzodiazepine
      or a controlled substance.
    uses: Hydroxyzine is a sedating antihistamine for anxiety and itching, and is not habit-forming.
    how_to_take: Hydroxyzine is taken as prescribed, with or without food.
    onset: Hydroxyzine works within 30 minutes and lasts about 4 to 6 hours.
    side_effects: Hydroxyzine can cause drowsiness, dry mouth and dizziness.
    cautions: Do not drive while drowsy from hydroxyzine. Hydroxyzine is unsafe with a long QT heart rhythm and
      can confuse older adults.
    interactions: Sleeping pills, opioids and other sedatives add to the drowsiness from hydroxyzine.
    alcohol: Avoid alcohol with hydroxyzine, as the mix causes heavy drowsiness.
    pregnancy: Hydroxyzine should not be used in early pregnancy.
  sources: ['dailymed:02616eee-a1a4-4afc-b84e-69fd28755138']

- id: alprazolam
  title: Alprazolam
  aliases: [xanax]
  medicine: alprazolam
  sections:
    about: Alprazolam is a prescription benzodiazepine, a sedative that calms brain activity. Alprazolam is a Schedule
      IV controlled substance in the US.
    uses: Alprazolam is a benzodiazepine that eases anxiety and panic by boosting GABA, a calming brain chemical.
    how_to_take: Alprazolam is taken exactly as prescribed, usually for a short time. Alprazolam can be taken with
      or without food.
    onset: Alprazolam usually starts working within an hour.
    side_effects: Alprazolam can cause drowsiness, unsteadiness and memory problems.
    cautions: Alprazolam can be addictive and makes driving unsafe. Alprazolam raises the risk of falls in older
      adults.
    interactions: Alprazolam with opioids can stop breathing.
    alcohol: Do not drink alcohol with alprazolam, as the mix can be fatal.
    pregnancy: Alprazolam can cause sleepiness or withdrawal in a newborn, so talk with your doctor if you are pregnant
      or breastfeeding.
    stopping: Do not stop regular alprazolam suddenly, because withdrawal can cause seizures.
    see_doctor: Call emergency services now if someone on alprazolam is hard to wake or breathing slowly.
  sources: ['dailymed:02840ea6-e4a0-96a0-e063-6394a90a19ae']

- id: lorazepam
  title: Lorazepam
  aliases: [ativan]
  medicine: lorazepam
  sections:
    about: Lorazepam is a prescription benzodiazepine, a sedative that calms brain activity. Lorazepam is a Schedule
      IV controlled substance in the US.
    uses: Lorazepam is a benzodiazepine that eases anxiety and panic by boosting GABA, a calming brain chemical.
    how_to_take: Lorazepam is taken exactly as prescribed, usually for a short time. Lorazepam can be taken with
      or without food.
    onset: Lorazepam usually starts working within an hour.
    side_effects: Lorazepam can cause drowsiness, unsteadiness and memory problems.
    cautions: Lorazepam can be addictive and makes driving unsafe. Lorazepam raises the risk of falls in older adults.
    interactions: Lorazepam with opioids can stop breathing.
    alcohol: Do not drink alcohol with lorazepam, as the mix can be fatal.
    pregnancy: Lorazepam can cause sleepiness or withdrawal in a newborn, so talk with your doctor if you are pregnant
      or breastfeeding.
    stopping: Do not stop regular lorazepam suddenly, because withdrawal can cause seizures.
    see_doctor: Call emergency services now if someone on lorazepam is hard to wake or breathing slowly.
  sources: ['dailymed:00960fbd-a5da-408b-9867-62982f20906f']

- id: clonazepam
  title: Clonazepam
  aliases: [klonopin]
  medicine: clonazepam
  sections:
    about: Clonazepam is a prescription benzodiazepine, a sedative that calms brain activity. Clonazepam is a Schedule
      IV controlled substance in the US.
    uses: Clonazepam is a benzodiazepine that eases anxiety and panic by boosting GABA, a calming brain chemical.
      Clonazepam also treats seizures.
    how_to_take: Clonazepam is taken exactly as prescribed, usually for a short time. Clonazepam can be taken with
      or without food.
    onset: Clonazepam usually starts working within an hour.
    side_effects: Clonazepam can cause drowsiness, unsteadiness and memory problems.
    cautions: Clonazepam can be addictive and makes driving unsafe. Clonazepam raises the risk of falls in older
      adults.
    interactions: Clonazepam with opioids can stop breathing.
    alcohol: Do not drink alcohol with clonazepam, as the mix can be fatal.
    pregnancy: Clonazepam can cause sleepiness or withdrawal in a newborn, so talk with your doctor if you are pregnant
      or breastfeeding.
    stopping: Do not stop regular clonazepam suddenly, because withdrawal can cause seizures.
    see_doctor: Call emergency services now if someone on clonazepam is hard to wake or breathing slowly.
  sources: ['dailymed:00f323c0-e007-40df-ae7f-e6b3c7ba0aa8']

- id: diazepam
  title: Diazepam
  aliases: [valium]
  medicine: diazepam
  sections:
    about: Diazepam is a prescription benzodiazepine, a sedative that calms brain activity. Diazepam is a Schedule
      IV controlled substance in the US.
    uses: Diazepam is a benzodiazepine that eases anxiety and panic by boosting GABA, a calming brain chemical.
      Diazepam also treats muscle spasm and seizures.
    how_to_take: Diazepam is taken exactly as prescribed, usually for a short time.
    onset: Diazepam usually starts working within an hour.
    side_effects: Diazepam can cause drowsiness, unsteadiness and memory problems.
    cautions: Diazepam can be addictive and makes driving unsafe. Diazepam raises the risk of falls in older adults.
    interactions: Diazepam with opioids can stop breathing.
    alcohol: Do not drink alcohol with diazepam, as the mix can be fatal.
    pregnancy: Diazepam can cause sleepiness or withdrawal in a newborn, so talk with your doctor if you are pregnant
      or breastfeeding.
    stopping: Do not stop regular diazepam suddenly, because withdrawal can cause seizures.
    see_doctor: Call emergency services now if someone on diazepam is hard to wake or breathing slowly.
  sources: ['dailymed:01f04ee4-fff9-499a-8213-984e16368084']

- id: zolpidem
  title: Zolpidem
  aliases: [ambien, sleeping pills]
  medicine: zolpidem
  sections:
    about: Zolpidem is a prescription sleeping pill for short-term insomnia. Zolpidem is a Schedule IV controlled
      substance in the US.
    uses: Zolpidem is a prescription sleeping pill for short-term insomnia.
    how_to_take: Zolpidem is taken right before bed, only when you can sleep 7 to 8 hours.
    onset: Zolpidem works within 30 minutes.
    side_effects: Zolpidem can cause next-day drowsiness, dizziness and memory gaps.
    cautions: Stop zolpidem and call your doctor if you sleepwalk or do things while not fully awake. Zolpidem can
      be habit-forming.
    interactions: Zolpidem with opioids can stop breathing.
    alcohol: Do not drink alcohol with zolpidem, as the mix can be fatal.
    stopping: Ask your doctor before stopping regular zolpidem, as rebound insomnia and withdrawal can follow.
    see_doctor: Call emergency services now if someone on zolpidem is hard to wake or breathing slowly.
  sources: ['dailymed:021153ce-fe27-4ed1-8d88-b4157b0ed734']

- id: quetiapine
  title: Quetiapine
  aliases: [seroquel]
  medicine: quetiapine
  sections:
    about: Quetiapine is a prescription antipsychotic that acts on dopamine and serotonin. Quetiapine is not a controlled
      substance.
    uses: Quetiapine is an antipsychotic that acts on dopamine and serotonin to treat schizophrenia and bipolar
      disorder.
    how_to_take: Quetiapine is taken every day at regular times.
    onset: Quetiapine may start to help in 1 to 2 weeks, with the full effect in 4 to 6 weeks.
    side_effects: Quetiapine can cause drowsiness, dizziness, weight gain and high blood sugar.
    cautions: Quetiapine raises the risk of death in older adults with dementia. Report any uncontrolled movements
      on quetiapine. Do not drive until you know how quetiapine affects you, as the medicine can make you sleepy
      or dizzy.
    interactions: Sleeping pills, opioids and other sedatives add to the drowsiness from quetiapine.
    alcohol: Avoid alcohol with quetiapine, as the mix increases drowsiness.
    pregnancy: Talk with your doctor about quetiapine if you are pregnant or breastfeeding, and do not stop on your
      own.
    stopping: Do not stop quetiapine without your doctor's guidance, as symptoms can return.
    see_doctor: Get emergency care if quetiapine comes with high fever, stiff muscles, confusion or suicidal thoughts.
  sources: ['dailymed:01261008-5f42-4844-8a65-d4545a67a309']

- id: aripiprazole
  title: Aripiprazole
  aliases: [abilify]
  medicine: aripiprazole
  sections:
    about: Aripiprazole is a prescription antipsychotic that acts on dopamine and serotonin. Aripiprazole is not
      a controlled substance.
    uses: Aripiprazole is an antipsychotic that acts on dopamine and serotonin to treat schizophrenia and bipolar
      disorder.
    how_to_take: Aripiprazole is taken every day at regular times. Aripiprazole can be taken with or without food.
    onset: Aripiprazole may start to help in 1 to 2 weeks, with the full effect in 4 to 6 weeks.
    side_effects: Aripiprazole can cause restlessness, nausea, insomnia, weight gain and compulsive urges such as
      gambling.
    cautions: Aripiprazole raises the risk of death in older adults with dementia. Report any uncontrolled movements
      on aripiprazole. Do not drive until you know how aripiprazole affects you, as the medicine can make you sleepy
      or dizzy.
    alcohol: Avoid alcohol with aripiprazole, as the mix increases drowsiness.
    pregnancy: Talk with your doctor about aripiprazole if you are pregnant or breastfeeding, and do not stop on
      your own.
    stopping: Do not stop aripiprazole without your doctor's guidance, as symptoms can return.
    see_doctor: Get emergency care if aripiprazole comes with high fever, stiff muscles, confusion or suicidal thoughts.
  sources: ['dailymed:02a4af27-c83c-4166-950c-7a1cb12d198d']

- id: olanzapine
  title: Olanzapine
  aliases: [zyprexa]
  medicine: olanzapine
  sections:
    about: Olanzapine is a prescription antipsychotic that acts on dopamine and serotonin. Olanzapine is not a controlled
      substance.
    uses: Olanzapine is an antipsychotic that acts on dopamine and serotonin to treat schizophrenia and bipolar
      disorder.
    how_to_take: Olanzapine is taken every day at regular times. Olanzapine can be taken with or without food.
    onset: Olanzapine may start to help in 1 to 2 weeks, with the full effect in 4 to 6 weeks.
    side_effects: Olanzapine can cause drowsiness, dizziness, weight gain and high blood sugar.
    cautions: Olanzapine raises the risk of death in older adults with dementia. Report any uncontrolled movements
      on olanzapine. Do not drive until you know how olanzapine affects you, as the medicine can make you sleepy
      or dizzy.
    interactions: Sleeping pills, opioids and other sedatives add to the drowsiness from olanzapine.
    alcohol: Avoid alcohol with olanzapine, as the mix increases drowsiness.
    pregnancy: Talk with your doctor about olanzapine if you are pregnant or breastfeeding, and do not stop on your
      own.
    stopping: Do not stop olanzapine without your doctor's guidance, as symptoms can return.
    see_doctor: Get emergency care if olanzapine comes with high fever, stiff muscles, confusion or suicidal thoughts.
  sources: ['dailymed:002dd00f-7946-ea4f-e063-6294a90a5916']

- id: risperidone
  title: Risperidone
  aliases: [risperdal]
  medicine: risperidone
  sections:
    about: Risperidone is a prescription antipsychotic that acts on dopamine and serotonin. Risperidone is not a
      controlled substance.
    uses: Risperidone is an antipsychotic that acts on dopamine and serotonin to treat schizophrenia and bipolar
      disorder.
    how_to_take: Risperidone is taken every day at regular times. Risperidone can be taken with or without food.
    onset: Risperidone may start to help in 1 to 2 weeks, with the full effect in 4 to 6 weeks.
    side_effects: Risperidone can cause drowsiness, dizziness, weight gain and high blood sugar. Risperidone can
      also cause stiffness, breast swelling and missed periods.
    cautions: Risperidone raises the risk of death in older adults with dementia. Report any uncontrolled movements
      on risperidone. Do not drive until you know how risperidone affects you, as the medicine can make you sleepy
      or dizzy.
    alcohol: Avoid alcohol with risperidone, as the mix increases drowsiness.
    pregnancy: Talk with your doctor about risperidone if you are pregnant or breastfeeding, and do not stop on
      your own.
    stopping: Do not stop risperidone without your doctor's guidance, as symptoms can return.
    see_doctor: Get emergency care if risperidone comes with high fever, stiff muscles, confusion or suicidal thoughts.
  sources: ['dailymed:03d3b52d-3a7d-4595-84c9-332da6ca9171']

- id: lithium
  title: Lithium
  aliases: [lithobid, lithium carbonate]
  medicine: lithium
  sections:
    uses: Lithium is a mood stabilizer for bipolar disorder.
    how_to_take: Lithium is taken at regular times, with steady salt and water intake and regular blood tests.
    onset: Lithium takes 1 to 3 weeks to work.
    side_effects: Lithium can cause thirst, frequent urination, tremor, weight gain and thyroid or kidney problems.
    cautions: Dehydration can push lithium to toxic levels.
    interactions: NSAIDs, diuretics and ACE inhibitors can raise lithium to toxic levels.
    pregnancy: Talk with your doctor promptly about lithium if you are pregnant or planning to be.
    stopping: Do not stop lithium suddenly, as relapse is likely.
    see_doctor: Get emergency care if you have vomiting, a coarse tremor, slurred speech or confusion on lithium.
  sources: ['medlineplus:bipolardisorder', 'label-interactions:lithium carbonate']

- id: lamotrigine
  title: Lamotrigine
  aliases: [lamictal]
  medicine: lamotrigine
  sections:
    about: Lamotrigine is a prescription anticonvulsant that steadies electrical activity in the brain. Lamotrigine
      is not a controlled substance.
    uses: Lamotrigine treats epilepsy and helps prevent mood episodes in bipolar disorder.
    how_to_take: Lamotrigine is taken at the same times daily, and the dose is usually raised in steps. Lamotrigine
      can be taken with or without food.
    onset: Lamotrigine can take several weeks to reach full effect.
    side_effects: Lamotrigine can cause dizziness, headache, blurred vision and rash.
    cautions: Lamotrigine can cause a life-threatening rash, mostly in the first 8 weeks. Call your doctor before
      restarting lamotrigine after several missed days.
    interactions: Valproate raises lamotrigine levels, and estrogen birth control lowers lamotrigine levels.
    alcohol: Alcohol adds to drowsiness from lamotrigine and can trigger seizures.
    pregnancy: Talk with your doctor about lamotrigine before or as soon as you are pregnant, and do not stop on
      your own.
    stopping: Do not stop lamotrigine suddenly, as seizures can follow.
    see_doctor: Get care right away if you have a rash, fever or suicidal thoughts on lamotrigine.
  sources: ['dailymed:003663e5-c0c7-4fc1-a64d-313f2a5b10d2']

- id: levetiracetam
  title: Levetiracetam
  aliases: [keppra]
  medicine: levetiracetam
  sections:
    about: Levetiracetam is a prescription anticonvulsant that steadies electrical activity in the brain. Levetiracetam
      is not a controlled substance.
    uses: Levetiracetam prevents seizures in epilepsy.
    how_to_take: Levetiracetam is taken at the same times daily, and the dose is usually raised in steps. Levetiracetam
      can be taken with or without food.
    onset: Levetiracetam can take several weeks to reach full effect.
    side_effects: Levetiracetam can cause sleepiness, dizziness and irritability.
    cautions: Report mood or behavior changes on levetiracetam promptly. Do not drive until you know how levetiracetam
      affects you, as the medicine can make you sleepy or dizzy.
    alcohol: Alcohol adds to drowsiness from levetiracetam and can trigger seizures.
    pregnancy: Talk with your doctor about levetiracetam before or as soon as you are pregnant, and do not stop
      on your own.
    stopping: Do not stop levetiracetam suddenly, as seizures can follow.
    see_doctor: Get care right away if you have a rash, fever or suicidal thoughts on levetiracetam.
  sources: ['dailymed:01aef7f7-6092-4e39-8451-dc02d8db9254']

- id: topiramate
  title: Topiramate
  aliases: [topamax]
  medicine: topiramate
  sections:
    about: Topiramate is a prescription anticonvulsant that steadies electrical activity in the brain. Topiramate
      is not a controlled substance.
    uses: Topiramate prevents seizures and migraines.
    how_to_take: Topiramate is taken at the same times daily, and the dose is usually raised in steps. Topiramate
      can be taken with or without food.
    onset: Topiramate can take several weeks to reach full effect.
    side_effects: Topiramate can cause tingling, weight loss, slowed thinking and kidney stones.
    cautions: Drink plenty of water on topiramate, and get emergency care for sudden eye pain or blurred vision.
      Do not drive until you know how topiramate affects you, as the medicine can make you sleepy or dizzy.
    interactions: Topiramate can make hormonal birth control less effective.
    alcohol: Alcohol adds to drowsiness from topiramate and can trigger seizures.
    pregnancy: Topiramate can cause birth defects, so call your doctor promptly if you may be pregnant.
    stopping: Do not stop topiramate suddenly, as seizures can follow.
    see_doctor: Get care right away if you have a rash, fever or suicidal thoughts on topiramate.
  sources: ['dailymed:021005ab-6a00-40d8-9aee-20c91613b4d5']

- id: carbamazepine
  title: Carbamazepine
  aliases: [tegretol]
  medicine: carbamazepine
  sections:
    uses: Carbamazepine treats seizures, trigeminal neuralgia and bipolar disorder.
    how_to_take: Carbamazepine is taken at the same times daily, and the dose is usually raised in steps.
    onset: Carbamazepine can take several weeks to reach full effect.
    side_effects: Carbamazepine can cause dizziness, drowsiness, low sodium and low blood counts.
    cautions: Carbamazepine can cause a life-threatening rash, especially in people of Asian ancestry with a certain
      gene. Do not drive until you know how carbamazepine affects you, as the medicine can make you sleepy or dizzy.
    interactions: Carbamazepine weakens hormonal birth control and many other medicines.
    alcohol: Alcohol adds to drowsiness from carbamazepine and can trigger seizures.
    pregnancy: Carbamazepine can cause birth defects, so call your doctor promptly if you may be pregnant.
    stopping: Do not stop carbamazepine suddenly, as seizures can follow.
    see_doctor: Get care right away if you have a rash, fever or suicidal thoughts on carbamazepine.
  sources: ['dailymed:047bc284-060a-4db9-bf37-75d10f95a0a6']

- id: valproate
  title: Valproate
  aliases: [depakote, divalproex, valproic acid, epilim]
  medicine: valproate
  sections:
    uses: Valproate treats seizures and bipolar disorder and prevents migraine.
    how_to_take: Valproate is taken at the same times daily, and the dose is usually raised in steps.
    onset: Valproate can take several weeks to reach full effect.
    side_effects: Valproate can cause nausea, tremor, weight gain and hair loss.
    cautions: Valproate can damage the liver or pancreas, so get urgent care for severe belly pain or yellow skin.
    alcohol: Alcohol adds to drowsiness from valproate and can trigger seizures.
    pregnancy: Valproate causes serious birth defects, so call your doctor right away if you may be pregnant, and
      do not stop on your own.
    stopping: Do not stop valproate suddenly, as seizures can follow.
    see_doctor: Get care right away if you have a rash, fever or suicidal thoughts on valproate.
  sources: ['label-interactions:divalproex sodium']

- id: amphetamine
  title: Amphetamine
  aliases: [adderall, adderall xr, dextroamphetamine, amphetamine salts]
  medicine: amphetamine
  sections:
    about: Amphetamine is a prescription stimulant for ADHD that raises dopamine and norepinephrine. Amphetamine
      is a Schedule II controlled substance in the US.
    uses: Amphetamine is a stimulant that improves focus in ADHD by raising dopamine and norepinephrine.
    how_to_take: Amphetamine is taken early in the day, since late doses disturb sleep.
    onset: Amphetamine starts working within 1 to 2 hours of a dose.
    side_effects: Amphetamine can cause low appetite, insomnia, dry mouth, anxiety and a faster pulse. Amphetamine
      can cause weight loss by reducing appetite.
    cautions: Amphetamine can be addictive and must never be shared. Amphetamine is unsafe with serious heart problems.
    interactions: Amphetamine must not be taken within 2 weeks of an MAOI, and caffeine adds to the jitters.
    alcohol: Avoid alcohol with amphetamine, as the mix hides drunkenness and strains the heart.
    see_doctor: Get emergency care if amphetamine brings chest pain, fainting or hallucinations.
  sources: ['dailymed:00242264-40d8-4267-a91a-727a1f088616']

- id: lisdexamfetamine
  title: Lisdexamfetamine
  aliases: [vyvanse, elvanse]
  medicine: lisdexamfetamine
  sections:
    about: Lisdexamfetamine is a prescription stimulant for ADHD that raises dopamine and norepinephrine. Lisdexamfetamine
      is a Schedule II controlled substance in the US.
    uses: Lisdexamfetamine is a stimulant that improves focus in ADHD by raising dopamine and norepinephrine. Lisdexamfetamine
      also treats binge eating disorder.
    how_to_take: Lisdexamfetamine is taken early in the day, since late doses disturb sleep.
    onset: Lisdexamfetamine starts working within 1 to 2 hours of a dose.
    side_effects: Lisdexamfetamine can cause low appetite, insomnia, dry mouth, anxiety and a faster pulse. Lisdexamfetamine
      can cause weight loss by reducing appetite.
    cautions: Lisdexamfetamine can be addictive and must never be shared. Lisdexamfetamine is unsafe with serious
      heart problems.
    interactions: Lisdexamfetamine must not be taken within 2 weeks of an MAOI, and caffeine adds to the jitters.
    alcohol: Avoid alcohol with lisdexamfetamine, as the mix hides drunkenness and strains the heart.
    see_doctor: Get emergency care if lisdexamfetamine brings chest pain, fainting or hallucinations.
  sources: ['dailymed:0e024b69-567c-4b40-9c3e-a2daec34256c']

- id: methylphenidate
  title: Methylphenidate
  aliases: [ritalin, concerta]
  medicine: methylphenidate
  sections:
    about: Methylphenidate is a prescription stimulant for ADHD that raises dopamine and norepinephrine. Methylphenidate
      is a Schedule II controlled substance in the US.
    uses: Methylphenidate is a stimulant that improves focus in ADHD by raising dopamine and norepinephrine.
    how_to_take: Methylphenidate is taken early in the day, since late doses disturb sleep.
    onset: Methylphenidate starts working within 1 to 2 hours of a dose.
    side_effects: Methylphenidate can cause low appetite, insomnia, dry mouth, anxiety and a faster pulse. Methylphenidate
      can cause weight loss by reducing appetite.
    cautions: Methylphenidate can be addictive and must never be shared. Methylphenidate is unsafe with serious
      heart problems.
    interactions: Methylphenidate must not be taken within 2 weeks of an MAOI, and caffeine adds to the jitters.
    alcohol: Avoid alcohol with methylphenidate, as the mix hides drunkenness and strains the heart.
    see_doctor: Get emergency care if methylphenidate brings chest pain, fainting or hallucinations.
  sources: ['dailymed:034fb7cd-e183-475e-8beb-64fd88facc8f']

- id: atomoxetine
  title: Atomoxetine
  aliases: [strattera]
  medicine: atomoxetine
  sections:
    about: Atomoxetine is a prescription ADHD medicine that is not a stimulant or a controlled substance.
    uses: Atomoxetine is a non-stimulant ADHD medicine that raises norepinephrine.
    how_to_take: Atomoxetine is swallowed whole once or twice a day. Atomoxetine can be taken with or without food.
    onset: Atomoxetine takes 4 to 8 weeks to work fully.
    side_effects: Atomoxetine can cause nausea, dry mouth, low appetite and tiredness.
    cautions: Atomoxetine can increase suicidal thoughts in young people, so report mood changes right away.
    interactions: Atomoxetine must not be taken with MAOIs.
  sources: ['dailymed:0782204e-56a3-4439-9fb8-194da9487049']

- id: donepezil
  title: Donepezil
  aliases: [aricept]
  medicine: donepezil
  sections:
    uses: Donepezil can ease memory symptoms in Alzheimer's disease but does not stop the disease.
    how_to_take: Donepezil is taken once a day, usually in the evening.
    onset: Donepezil takes weeks to months to show a benefit.
    side_effects: Donepezil can cause nausea, diarrhea, vivid dreams and a slow pulse.
    cautions: Call a doctor right away for fainting or black stools on donepezil.
  sources: ['dailymed:03e26183-3e07-45e8-a414-a8bad32483e2']

- id: levodopa
  title: Levodopa
  aliases: [carbidopa-levodopa, sinemet]
  medicine: levodopa
  sections:
    uses: Levodopa replaces dopamine to ease the stiffness and slowness of Parkinson's disease.
    how_to_take: Levodopa is taken on a strict schedule, apart from iron and high-protein meals.
    onset: Levodopa usually works within an hour of a dose.
    side_effects: Levodopa can cause nausea, dizziness, sleepiness and involuntary movements.
    cautions: Report sudden sleep, hallucinations or compulsive urges on levodopa.
    stopping: Do not stop levodopa suddenly, as dangerous fever and rigidity can follow.
  sources: ['medlineplus:parkinsonsdisease', 'label-interactions:carbidopa and levodopa']

- id: varenicline
  title: Varenicline
  aliases: [chantix, champix]
  medicine: varenicline
  sections:
    uses: Varenicline helps people quit smoking by reducing cravings and the reward from nicotine.
    how_to_take: Varenicline is taken after food, usually for 12 weeks, starting a week before the quit date.
    onset: Varenicline takes about a week to build up.
    side_effects: Varenicline can cause nausea, vivid dreams and insomnia.
    cautions: Call your doctor right away for mood or behavior changes on varenicline.
    alcohol: Varenicline can make alcohol hit harder.
  sources: ['dailymed:0004a0bb-87c0-46f8-b36a-95c98107395d']

- id: nicotine-replacement
  title: Nicotine replacement
  aliases: [nicotine patch, nicotine gum, nicorette, nrt]
  medicine: nicotine replacement
  sections:
    uses: Nicotine replacement eases cravings and withdrawal while quitting smoking.
    how_to_take: A nicotine patch is changed daily, while the gum is chewed slowly and parked in the cheek.
    onset: Nicotine gum works within minutes, and a patch over several hours.
    side_effects: Nicotine replacement can cause skin or mouth irritation, hiccups and vivid dreams.
    cautions: Keep nicotine replacement away from children and pets, and ask a doctor first if you are pregnant
      or had a recent heart attack.
  sources: ['dailymed:003b863c-06b0-715d-ccc2-b7da4deac621']

- id: naltrexone
  title: Naltrexone
  aliases: [vivitrol, revia]
  medicine: naltrexone
  sections:
    uses: Naltrexone blocks opioid receptors to reduce alcohol cravings and prevent opioid relapse.
    how_to_take: Naltrexone is a daily pill or a monthly injection.
    onset: Naltrexone starts blocking opioids within hours.
    side_effects: Naltrexone can cause nausea, headache and dizziness.
    cautions: Starting naltrexone within 7 to 10 days of an opioid causes sudden withdrawal. Opioid overdose is
      more likely after stopping naltrexone.
  sources: ['dailymed:00c04ff4-b6f2-466c-9ab9-813a60577db0']

- id: temazepam
  title: Temazepam
  aliases: [restoril]
  medicine: temazepam
  sections:
    about: Temazepam is a prescription sleeping pill. Temazepam is a Schedule IV controlled substance in the US.
    uses: Temazepam is a benzodiazepine used for short-term insomnia.
    how_to_take: Temazepam is taken at bedtime, only when you can sleep for 7 to 8 hours.
    onset: Temazepam usually starts working within an hour.
    side_effects: Temazepam can cause next-day drowsiness, unsteadiness and memory problems.
    cautions: Temazepam can be addictive and can make driving unsafe the next morning.
    interactions: Temazepam with opioids can dangerously slow breathing.
    alcohol: Do not drink alcohol with temazepam.
    stopping: Do not stop regular temazepam suddenly, because withdrawal can cause seizures.
  sources: ['dailymed:066e25b2-8a1b-4b08-b585-ce36753bf104']

- id: eszopiclone
  title: Eszopiclone
  aliases: [lunesta]
  medicine: eszopiclone
  sections:
    about: Eszopiclone is a prescription sleeping pill. Eszopiclone is a Schedule IV controlled substance in the
      US.
    uses: Eszopiclone helps people with insomnia fall asleep and stay asleep.
    how_to_take: Eszopiclone is taken at bedtime, only when you can sleep for 7 to 8 hours.
    onset: Eszopiclone usually starts working within an hour.
    side_effects: Eszopiclone can cause a bitter taste, headache and next-day drowsiness.
    cautions: Eszopiclone can cause sleepwalking or sleep-driving, which needs a call to your doctor right away.
      Eszopiclone can be habit-forming and can impair driving the next morning.
    interactions: Eszopiclone with opioids can dangerously slow breathing.
    alcohol: Do not drink alcohol with eszopiclone.
  sources: ['dailymed:00fc3250-3e29-4a4b-ac0c-74910659337c']

- id: doxepin
  title: Doxepin
  aliases: [silenor]
  medicine: doxepin
  sections:
    uses: Doxepin is a tricyclic antidepressant, also used in low doses to help people stay asleep.
    how_to_take: For sleep, doxepin is taken shortly before bed and at least 3 hours after a meal.
    onset: Doxepin can help sleep from the first night, while mood takes weeks to improve.
    side_effects: Doxepin can cause drowsiness, dry mouth and constipation.
    cautions: Doxepin is unsafe with an MAOI, untreated narrow-angle glaucoma or severe trouble urinating. Report
      worsening mood or suicidal thoughts on doxepin right away.
    alcohol: Do not drink alcohol with doxepin.
  sources: ['dailymed:00ef7d0b-4bb9-cd5b-e063-6294a90abc35']

- id: oxcarbazepine
  title: Oxcarbazepine
  aliases: [trileptal]
  medicine: oxcarbazepine
  sections:
    uses: Oxcarbazepine is an anticonvulsant that prevents focal seizures.
    how_to_take: Regular oxcarbazepine is usually taken twice a day, with or without food.
    onset: Oxcarbazepine takes a few weeks to reach full effect as the dose is raised.
    side_effects: Oxcarbazepine can cause dizziness, drowsiness, double vision and low sodium.
    cautions: Report any rash, confusion or mood change on oxcarbazepine right away.
    interactions: Oxcarbazepine can make hormonal birth control less effective.
    stopping: Do not stop oxcarbazepine suddenly, as seizures can follow.
  sources: ['dailymed:03bec567-a9c3-4d82-9679-fec5324d0df6']

- id: memantine
  title: Memantine
  aliases: [namenda]
  medicine: memantine
  sections:
    uses: Memantine eases symptoms of moderate to severe Alzheimer's disease, but is not a cure.
    how_to_take: Memantine is taken daily, with or without food, and the dose is raised gradually.
    onset: Any benefit from memantine takes weeks to months to show.
    side_effects: Memantine can cause dizziness, headache, confusion and constipation.
    cautions: Tell the doctor about kidney disease or seizures before starting memantine.
  sources: ['dailymed:054069b5-7aac-4106-821f-ebf7fd531b4f']

- id: ropinirole
  title: Ropinirole
  aliases: [requip]
  medicine: ropinirole
  sections:
    uses: Ropinirole acts like dopamine to treat Parkinson's disease and restless legs syndrome.
    how_to_take: Ropinirole is taken with or without food, and the dose is raised gradually.
    onset: Ropinirole can take a few weeks to reach full effect.
    side_effects: Ropinirole can cause nausea, dizziness, drowsiness and hallucinations.
    cautions: Ropinirole can cause sudden sleep, which makes driving dangerous. Report urges to gamble, shop or
      binge on ropinirole.
    stopping: Do not stop ropinirole suddenly without your doctor's advice.
  sources: ['dailymed:0030ffac-183a-472c-95b8-f93b4195de04']

- id: guanfacine
  title: Guanfacine
  aliases: [intuniv, tenex]
  medicine: guanfacine
  sections:
    about: Guanfacine is a prescription medicine for ADHD and high blood pressure. Guanfacine is not a stimulant
      or a controlled substance.
    uses: Guanfacine calms nerve signals to treat ADHD and high blood pressure.
    how_to_take: Guanfacine is taken once a day, and extended-release tablets are swallowed whole.
    onset: Guanfacine can take a few weeks to reach full effect.
    side_effects: Guanfacine can cause drowsiness, dry mouth, dizziness and a slow pulse.
    cautions: Do not drive until you know how guanfacine affects you.
    stopping: Do not stop guanfacine suddenly, as blood pressure can rebound.
  sources: ['dailymed:04a3bd2d-9a9c-43e8-a0e2-280e02265f16']

- id: benzodiazepines
  title: Benzodiazepines
  aliases: [benzodiazepine]
  medicine: benzodiazepine-class
  sections:
    uses: Benzodiazepines are prescription sedatives, used mainly for short-term relief of severe anxiety or panic.
    how_to_take: A benzodiazepine is taken only as prescribed, at the lowest dose that works.
    onset: Most benzodiazepines work within an hour.
    side_effects: Benzodiazepines can cause drowsiness and poor coordination, which make driving unsafe.
    cautions: Benzodiazepines are controlled substances and can cause dependence.
    interactions: Benzodiazepines with opioids or other sedatives can dangerously slow breathing.
    alcohol: Do not drink alcohol with a benzodiazepine.
    stopping: Do not stop a benzodiazepine suddenly, because withdrawal can cause seizures.
  sources: ['dailymed:02840ea6-e4a0-96a0-e063-6394a90a19ae']

- id: snris
  title: SNRIs
  aliases: [snri]
  medicine: snri-class
  sections:
    uses: SNRIs, such as venlafaxine and duloxetine, are antidepressants that raise norepinephrine as well as
      serotonin. SNRIs treat depression, anxiety and some kinds of long-term pain.
    how_to_take: SNRIs are taken every day at a regular time.
    onset: SNRIs may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: SNRIs can cause nausea, dry mouth, sweating, poor sleep, sexual problems and higher blood
      pressure.
    cautions: SNRIs can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
    stopping: Do not stop an SNRI suddenly, as withdrawal symptoms are common.
  sources: ['dailymed:017a84aa-0e1f-f560-e063-6294a90a9069']

- id: tricyclics
  title: Tricyclic antidepressants
  aliases: [tricyclics]
  medicine: tricyclic-class
  sections:
    uses: Tricyclic antidepressants are older medicines for depression that are also used for nerve pain and to
      prevent migraine.
    how_to_take: Tricyclic antidepressants are usually taken at bedtime.
    onset: Tricyclic antidepressants take 2 to 6 weeks to work fully.
    side_effects: Tricyclic antidepressants can cause drowsiness, dry mouth, constipation, dizziness and weight
      gain.
    cautions: Tricyclic antidepressants are very dangerous in overdose, and can increase suicidal thoughts in
      people under 25.
    stopping: Do not stop a tricyclic antidepressant suddenly.

- id: antipsychotics
  title: Antipsychotics
  medicine: antipsychotic-class
  sections:
    uses: Antipsychotics act on dopamine in the brain to treat schizophrenia and bipolar disorder, and some are
      added for depression.
    how_to_take: Antipsychotics are taken every day as prescribed, even when you feel well.
    onset: Antipsychotics may calm symptoms within days, but the full benefit takes 4 to 6 weeks.
    side_effects: Antipsychotics can cause drowsiness, restlessness, stiffness, weight gain and higher blood
      sugar.
    cautions: Antipsychotics raise the risk of death in older people with dementia. Report any movements that
      you cannot control on an antipsychotic.
    stopping: Do not stop an antipsychotic on your own, as symptoms can return.
    see_doctor: Get emergency care if an antipsychotic causes high fever with stiff muscles or confusion.

- id: stimulants
  title: Prescription stimulants
  aliases: [stimulants]
  medicine: stimulant-class
  sections:
    uses: Prescription stimulants raise dopamine and norepinephrine in the brain, and treat ADHD and narcolepsy.
    how_to_take: Prescription stimulants are taken early in the day to protect sleep.
    onset: Prescription stimulants usually start to work within an hour.
    side_effects: Prescription stimulants can cause poor appetite, insomnia, dry mouth, anxiety and a faster
      pulse.
    cautions: Prescription stimulants are controlled substances that can be addictive, and can be unsafe with
      heart disease.

- id: vortioxetine
  title: Vortioxetine
  aliases: [trintellix]
  medicine: vortioxetine
  sections:
    uses: Vortioxetine is an antidepressant that acts on serotonin to treat depression.
    how_to_take: Vortioxetine is taken once a day, with or without food.
    onset: Vortioxetine may start to help in 2 weeks, but the full benefit takes 4 weeks or more.
    side_effects: Vortioxetine often causes nausea, and can cause constipation, vomiting and sexual problems.
    cautions: Vortioxetine can increase suicidal thoughts in people under 25, mainly early on or after a dose
      change.
    stopping: Do not stop vortioxetine suddenly without asking your doctor.
  sources: ['dailymed:1a5b68e2-14d0-419d-9ec6-1ca97145e838']

- id: vilazodone
  title: Vilazodone
  aliases: [viibryd]
  medicine: vilazodone
  sections:
    uses: Vilazodone is an antidepressant that acts on serotonin to treat depression.
    how_to_take: Vilazodone is taken once a day with food.
    onset: Vilazodone may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Vilazodone can cause diarrhea, nausea, vomiting and insomnia.
    cautions: Vilazodone can increase suicidal thoughts in people under 25, mainly early on or after a dose
      change.
    stopping: Do not stop vilazodone suddenly, as withdrawal symptoms can follow.
  sources: ['dailymed:0374fbb1-b0fb-4150-b1e7-92e2b0d32ecf']

- id: lurasidone
  title: Lurasidone
  aliases: [latuda]
  medicine: lurasidone
  sections:
    uses: Lurasidone is an antipsychotic used for schizophrenia and for the depression of bipolar disorder.
    how_to_take: Lurasidone is taken once a day with a meal of at least 350 calories.
    onset: Lurasidone takes several weeks to work fully.
    side_effects: Lurasidone can cause drowsiness, restlessness, stiffness and nausea.
    cautions: Avoid grapefruit with lurasidone. Lurasidone can increase suicidal thoughts in people under 25.
    stopping: Do not stop lurasidone on your own, as symptoms can return.
  sources: ['dailymed:0115b2fa-4c11-4f91-abe7-8293903e066c']

- id: modafinil
  title: Modafinil
  aliases: [provigil]
  medicine: modafinil
  sections:
    uses: Modafinil promotes wakefulness in narcolepsy, sleep apnea and shift work disorder.
    how_to_take: Modafinil is usually taken once in the morning, or an hour before a shift.
    onset: Modafinil reaches its peak in 2 to 4 hours.
    side_effects: Modafinil can cause headache, nausea, anxiety and insomnia.
    cautions: Modafinil is a controlled substance, and makes hormonal birth control less reliable. Get care
      today for any rash on modafinil.
  sources: ['dailymed:4c9c4e61-517c-a9d2-e063-6394a90a58c7']
