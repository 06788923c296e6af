- id: insomnia
  title: Insomnia
  aliases: [can't sleep, trouble sleeping, sleeplessness, sleep problems, poor sleep, sleep better, sleep hygiene,
    falling asleep]
  sections:
    about: Insomnia is regular trouble falling or staying asleep. Most adults need 7 to 9 hours of sleep a night.
    causes: Stress, anxiety, pain, caffeine, alcohol, shift work and some medicines can cause insomnia.
    treatment: Cognitive behavioral therapy is the first-choice treatment for lasting insomnia. Melatonin may help
      some people fall asleep in the short term.
    self_care: A fixed wake time, a dark and cool bedroom, and no screens for an hour before bed help insomnia.
      Skipping late caffeine, alcohol and long naps also improves sleep.
    see_doctor: See a doctor if insomnia lasts over a month, affects your days, or comes with loud snoring or low
      mood.
  sources: ['medlineplus:insomnia']

- id: anxiety
  title: Anxiety
  aliases: [anxious, generalized anxiety disorder, generalised anxiety, gad, worry, nervousness, anxiety disorder,
    social anxiety]
  sections:
    about: Anxiety is a normal response to stress that becomes a disorder when worry is constant and gets in the
      way of life.
    symptoms: Anxiety can cause restlessness, a racing heart, tense muscles, nausea, poor sleep and trouble concentrating.
    causes: Genes, stressful events and brain chemistry all play a part in anxiety. Caffeine and an overactive thyroid
      can worsen anxiety.
    treatment: Doctors treat anxiety with cognitive behavioral therapy, antidepressants such as SSRIs, or both.
    self_care: Slow breathing, regular exercise, steady sleep and less caffeine and alcohol can reduce anxiety.
    outlook: Most people with anxiety improve within weeks to months of starting treatment.
    see_doctor: See a doctor if anxiety affects work, sleep or relationships. Call a crisis line or emergency services
      now if you have thoughts of harming yourself.
  sources: ['medlineplus:anxiety']

- id: depression
  title: Depression
  aliases: [depressed, low mood, major depressive disorder, mdd, clinical depression, feeling down]
  sections:
    about: Depression is a common, treatable illness in which low mood or loss of interest lasts 2 weeks or more.
    symptoms: Depression can bring sadness, tiredness, guilt, poor concentration and changes in sleep and appetite.
    causes: Genes, hard life events, illness and hormone changes can all contribute to depression.
    treatment: Doctors treat depression with talking therapy, antidepressants or both.
    self_care: Daily activity, regular sleep, less alcohol and talking with someone you trust can help depression.
    outlook: Most people with depression get better with treatment, often within 1 to 2 months.
    see_doctor: See a doctor if low mood lasts over 2 weeks. Call a crisis line or emergency services now if you
      have thoughts of suicide.
  sources: ['medlineplus:depression']
