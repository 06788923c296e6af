- id: insomnia
  title: Insomnia
  aliases: [can't sleep, me sleep, to sleep,
    trouble sleeping, sleeplessness, sleep problems, poor sleep, sleep better, sleep hygiene,
    falling asleep]
  sections:
    about: Insomnia is regular trouble falling or staying asleep. Most adults need 7 to 9 hours of sleep a night.
    symptoms: Insomnia brings long spells awake at night, early waking and daytime tiredness.
    causes: Stress, anxiety, pain, caffeine, alcohol, shift work and some medicines can cause insomnia.
    tests: Doctors assess insomnia from your sleep history, often with a sleep diary.
    treatment: Cognitive behavioral therapy is the first-choice treatment for lasting insomnia. Melatonin may help
      some people fall asleep in the short term.
    self_care: A fixed wake time, a dark and cool bedroom, and no screens for an hour before bed help insomnia.
      Skipping late caffeine, alcohol and long naps also improves sleep.
    outlook: Short-term insomnia usually clears in days or weeks, and long-term insomnia is treatable.
    see_doctor: See a doctor if insomnia lasts over a month, affects your days, or comes with loud snoring or low
      mood.
  sources: ['medlineplus:insomnia']

- id: anxiety
  title: Anxiety
  aliases: [anxious, generalized anxiety disorder, generalised anxiety, gad, worry, nervousness, anxiety
    disorder]
  sections:
    about: Anxiety is a normal response to stress that becomes a disorder when worry is constant and gets in the
      way of life.
    symptoms: Anxiety can cause restlessness, a racing heart, tense muscles, nausea, poor sleep and trouble
      concentrating.
    causes: Genes, stressful events and brain chemistry all play a part in anxiety. Caffeine and an overactive
      thyroid can worsen anxiety. Anxiety disorders can run in families.
    tests: Doctors diagnose anxiety by talking through symptoms, and may use blood tests to rule out thyroid
      problems.
    treatment: Doctors treat anxiety with cognitive behavioral therapy, antidepressants such as SSRIs, or both.
    self_care: Slow breathing, regular exercise, steady sleep and less caffeine and alcohol can reduce anxiety.
    outlook: Most people with anxiety improve within weeks to months of starting treatment.
    see_doctor: See a doctor if anxiety affects work, sleep or relationships. Call a crisis line or emergency
      services now if you have thoughts of harming yourself.
  sources: ['medlineplus:anxiety']

- id: depression
  title: Depression
  aliases: [depressed, low mood, major depressive disorder, mdd, clinical depression, feeling down]
  sections:
    about: Depression is a common, treatable illness in which low mood or loss of interest lasts 2 weeks or more.
    symptoms: Depression can bring sadness, tiredness, guilt, poor concentration and changes in sleep and appetite.
    causes: Genes, hard life events, illness and hormone changes can all contribute to depression.
    tests: Doctors diagnose depression by talking with you, often using a short questionnaire.
    treatment: Doctors treat depression with talking therapy, antidepressants or both.
    self_care: Daily activity, regular sleep, less alcohol and talking with someone you trust can help depression.
    outlook: Most people with depression get better with treatment, often within 1 to 2 months. Depression can come
      back, and staying on treatment lowers that chance.
    see_doctor: See a doctor if low mood lasts over 2 weeks. Call a crisis line or emergency services now if you
      have thoughts of suicide.
  sources: ['medlineplus:depression']

- id: panic-attacks
  title: Panic attacks
  aliases: [panic attack, panic disorder, anxiety attack]
  sections:
    about: A panic attack is a sudden surge of fear with a pounding heart, breathlessness and shaking.
    symptoms: A panic attack can bring a racing heart, sweating, trembling, tingling, dizziness and a sense of doom.
    causes: Panic attacks can be triggered by stress or caffeine, or come with no trigger. Panic disorder sometimes
      runs in families.
    treatment: Doctors treat repeated panic attacks with cognitive behavioral therapy or antidepressants.
    self_care: Slow breaths with a long exhale and naming things around you can calm a panic attack.
    outlook: A panic attack usually peaks within 10 minutes and then fades.
    see_doctor: Get emergency care if chest pain or breathlessness is new or different, as heart problems can feel
      like panic. See a doctor if panic attacks recur.
  sources: ['medlineplus:panicdisorder']

- id: stress
  title: Stress
  aliases: [stressed, burnout, overwhelmed, stress management]
  sections:
    about: Stress is the body's response to pressure, and long-term stress can affect sleep, mood, digestion and
      blood pressure.
    symptoms: Stress can bring headaches, tense muscles, poor sleep, an upset stomach and irritability.
    causes: Stress commonly comes from work, money, relationships, illness or big life changes.
    self_care: Exercise, slow breathing, regular sleep, breaks and time with people you trust reduce stress.
    see_doctor: See a doctor if stress feels unmanageable or you rely on alcohol or drugs to cope.
  sources: ['medlineplus:stress']

- id: adhd
  title: ADHD
  aliases: [attention deficit hyperactivity disorder, attention deficit disorder, adult adhd]
  sections:
    about: ADHD is a developmental condition that affects attention, impulse control and activity level, and often
      runs in families.
    symptoms: ADHD can show as distractibility, forgetfulness, restlessness and acting without thinking.
    causes: The cause of ADHD is not fully known, but genes play a large part.
    tests: A clinician diagnoses ADHD from interviews and history, not from a blood test or scan.
    treatment: Doctors treat ADHD with behavioral strategies and stimulant or non-stimulant medicines.
    self_care: Routines, lists, exercise and enough sleep help with ADHD.
    outlook: ADHD has no cure and often lasts into adulthood, but treatment helps most people.
    see_doctor: See a doctor if attention problems affect school, work or relationships.
  sources: ['medlineplus:attentiondeficithyperactivitydisorder']

- id: bipolar-disorder
  title: Bipolar disorder
  aliases: [bipolar, manic depression, mania]
  sections:
    about: Bipolar disorder causes episodes of depression and episodes of mania, with high energy, little sleep
      and risky choices.
    symptoms: Bipolar disorder brings days or weeks of very high or irritable mood, and other spells of deep low
      mood.
    causes: The cause of bipolar disorder is unknown, though the illness often runs in families.
    tests: A mental health professional diagnoses bipolar disorder from the pattern of moods over time.
    treatment: Doctors treat bipolar disorder with mood stabilizers or antipsychotics and therapy, usually long
      term.
    self_care: Regular sleep and avoiding alcohol and drugs help keep bipolar disorder stable.
    outlook: Bipolar disorder is lifelong, but steady treatment lets many people live well.
    see_doctor: Call your doctor today if you need much less sleep or your thoughts race. Get emergency care if
      there are suicidal thoughts or dangerous behavior.
  sources: ['medlineplus:bipolardisorder']

- id: ptsd
  title: PTSD
  aliases: [post-traumatic stress disorder, post traumatic stress, flashbacks]
  sections:
    about: PTSD causes flashbacks, nightmares, avoidance and feeling on edge for over a month after a trauma.
    symptoms: PTSD brings unwanted memories, nightmares, avoiding reminders, low mood and being easily startled.
    causes: PTSD is caused by living through or witnessing a terrifying event.
    treatment: Trauma-focused therapy is the main treatment for PTSD, and antidepressants can help.
    self_care: Routine, exercise and supportive people aid recovery from PTSD.
    outlook: PTSD is treatable even years later, and many people recover.
    see_doctor: See a doctor if symptoms last a month. Call a crisis line now if you think about harming yourself.
  sources: ['medlineplus:posttraumaticstressdisorder']

- id: ocd
  title: OCD
  aliases: [obsessive compulsive disorder, intrusive thoughts]
  sections:
    about: OCD involves unwanted, repeating thoughts and rituals done to relieve the anxiety.
    symptoms: OCD brings distressing thoughts and urges to check, wash, count or arrange things.
    causes: The cause of OCD is unknown, but genes, brain chemistry and life events play a part.
    treatment: Doctors treat OCD with exposure and response prevention therapy and with SSRIs.
    outlook: OCD tends to be long-lasting, but treatment greatly eases the symptoms for many people.
    see_doctor: See a doctor if thoughts or rituals take an hour a day or cause distress.
  sources: ['medlineplus:obsessivecompulsivedisorder']

- id: schizophrenia
  title: Schizophrenia
  aliases: [psychosis, hearing voices]
  sections:
    about: Schizophrenia is a treatable long-term illness that can cause hallucinations, false beliefs and disorganized
      thinking.
    symptoms: Schizophrenia can bring hearing voices, fixed false beliefs, muddled speech and withdrawal from others.
    causes: The cause of schizophrenia is unknown, but genes and environment both play a part.
    treatment: Doctors treat schizophrenia with antipsychotic medicine, therapy and practical support.
    outlook: Schizophrenia has no cure, but ongoing treatment controls many symptoms.
    see_doctor: See a doctor today if someone starts hearing voices or losing touch with reality. Get emergency
      care if anyone is in danger.
  sources: ['medlineplus:schizophrenia']

- id: eating-disorders
  title: Eating disorders
  aliases: [anorexia, bulimia, binge eating, eating disorder]
  sections:
    about: Eating disorders are serious, treatable illnesses that affect people of every body size.
    symptoms: Signs of eating disorders include strict food limits, binges, purging and intense fear of weight gain.
    causes: Eating disorders come from a mix of genetic, psychological and social factors.
    treatment: Doctors treat eating disorders with therapy, nutrition support and medical monitoring.
    outlook: Eating disorders can be life-threatening, but full recovery is possible with treatment.
    see_doctor: See a doctor within a few days if food or weight is controlling your life. Get emergency care if
      there is fainting, chest pain or an irregular pulse.
  sources: ['medlineplus:eatingdisorders']

- id: autism
  title: Autism
  aliases: [autism spectrum disorder, asd, asperger's]
  sections:
    about: Autism is a lifelong difference in brain development that affects communication, behavior and the senses.
    symptoms: Signs of autism include differences in eye contact and speech, repeated movements, strong routines
      and sensory sensitivity.
    causes: Autism is largely genetic, and vaccines do not cause autism.
    tests: Specialists diagnose autism by assessing development and behavior, as no blood test exists.
    treatment: Speech, occupational and developmental support can help people with autism.
    outlook: Autism is lifelong, and the right support helps autistic people thrive.
    see_doctor: See a doctor if a child is late to talk or loses skills.
  sources: ['medlineplus:autismspectrumdisorder']

- id: grief
  title: Grief
  aliases: [bereavement, grieving, loss of a loved one]
  sections:
    about: Grief is a natural response to loss, comes in waves and has no fixed timetable.
    self_care: Talking with others, keeping simple routines and resting help during grief.
    see_doctor: See a doctor if grief keeps you from daily life. Call a crisis line now if you have thoughts of
      suicide.
  sources: ['medlineplus:bereavement']

- id: suicide-warning-signs
  title: Suicide warning signs
  aliases: [suicide prevention, helping a suicidal friend, self-harm]
  sections:
    about: Talking about dying, withdrawing, giving things away and hopelessness are warning signs of suicide.
    self_care: Asking someone directly about suicide does not plant the idea. Listen to a person at risk of suicide,
      stay with them and help put dangerous items out of reach.
    see_doctor: Call a crisis line now if you or someone else is thinking of suicide. Call emergency services now
      if anyone is in immediate danger.
  sources: ['medlineplus:suicide']

- id: alcohol-use-disorder
  title: Alcohol use disorder
  aliases: [alcoholism, drinking problem, alcohol withdrawal, quit drinking, alcohol addiction]
  sections:
    about: Alcohol use disorder is a treatable condition in which drinking is hard to control despite harm.
    symptoms: Signs of alcohol use disorder include craving, drinking more than planned, and shaking or sweating
      without alcohol.
    treatment: Doctors treat alcohol use disorder with supervised withdrawal, counseling and medicines such as naltrexone.
    outlook: Alcohol use disorder can be serious, but many people recover with treatment.
    cautions: Stopping heavy daily drinking suddenly can cause seizures, so get medical help to stop.
    see_doctor: See a doctor within a few days if you want to cut down and cannot. Get emergency care if stopping
      alcohol brings severe shaking, confusion, hallucinations or a seizure.
  sources: ['medlineplus:alcoholusedisorderaud']

- id: quitting-smoking
  title: Quitting smoking
  aliases: [quit smoking, stop smoking, smoking, vaping, nicotine withdrawal, smoking cessation]
  sections:
    about: Quitting smoking lowers the risk of heart disease, stroke, lung disease and cancer at any age.
    treatment: Nicotine patches or gum improve the odds of quitting smoking. Doctors can prescribe varenicline or
      bupropion for quitting smoking.
    self_care: A quit date, a plan for cravings and a quitline make quitting smoking easier.
    outlook: Nicotine withdrawal peaks in the first week and eases within a month.
    see_doctor: See a doctor or pharmacist if you want help with quitting smoking.
  sources: ['medlineplus:quittingsmoking']

- id: opioid-addiction
  title: Opioid addiction
  aliases: [opioid use disorder, opioid withdrawal, opioid overdose, drug addiction]
  sections:
    about: Opioid addiction is a treatable medical condition, and the risk of overdose is highest after a break
      in use.
    treatment: Doctors treat opioid addiction with buprenorphine, methadone or naltrexone, plus support.
    prevention: Keeping naloxone nearby and never mixing opioids with alcohol or sedatives prevent overdose deaths.
    see_doctor: See a doctor within a few days if opioid use is hard to control. Call emergency services and give
      naloxone if someone is hard to wake or breathing slowly.
  sources: ['medlineplus:opioidsandopioidusedisorderoud']

- id: cannabis
  title: Cannabis
  aliases: [marijuana, weed, thc, edibles]
  sections:
    about: Cannabis affects memory, coordination and mood, and can be addictive.
    side_effects: Cannabis can cause anxiety, paranoia, a fast heartbeat and, with heavy use, repeated vomiting.
    cautions: Avoid cannabis before driving, in pregnancy and with alcohol or sedatives.
    see_doctor: See a doctor if cutting down on cannabis is hard. Get emergency care if a child swallows cannabis.
  sources: ['medlineplus:marijuana']

- id: personality-disorders
  title: Personality disorders
  aliases: [borderline personality disorder, bpd, personality disorder]
  sections:
    about: Personality disorders are lasting patterns of thinking, feeling and relating that cause distress or strain
      relationships.
    treatment: Talking therapies such as dialectical behavior therapy are the main treatment for personality disorders,
      and many people improve.
    see_doctor: See a doctor if emotions or relationships often feel unmanageable. Call a crisis line now if you
      think about harming yourself.
  sources: ['medlineplus:personalitydisorders']

- id: phobias
  title: Phobias
  aliases: [phobia]
  sections:
    about: Phobias are intense fears of things that pose little real danger.
    symptoms: Phobias bring panic, a racing heart, trembling and an urge to escape.
    treatment: Gradual exposure with a therapist helps most people with phobias.
    see_doctor: See a doctor if a fear limits your daily life.
  sources: ['medlineplus:phobias']

- id: talk-therapy
  title: Talk therapy
  aliases: [cbt, cognitive behavioral therapy, psychotherapy, counseling, counselling, therapist, psychologist,
    psychiatrist, dbt, emdr]
  sections:
    about: Talk therapy treats mental health problems through regular sessions with a trained therapist.
      Cognitive behavioral therapy, or CBT, teaches ways to change the thoughts and habits that keep anxiety,
      depression or insomnia going. A psychiatrist is a medical doctor who can prescribe, while a psychologist
      or counselor gives talk therapy.
    outlook: A course of CBT usually takes 8 to 20 weekly sessions.
    see_doctor: Ask your doctor about a referral for talk therapy.

- id: seasonal-depression
  title: Seasonal affective disorder
  aliases: [seasonal depression, winter depression, winter blues]
  sections:
    about: Seasonal affective disorder is depression that returns at the same time each year, usually in fall
      and winter.
    symptoms: Seasonal affective disorder brings low mood, low energy, oversleeping and cravings for starchy
      food.
    treatment: Doctors treat seasonal affective disorder with a light box, talk therapy or antidepressants.
    see_doctor: See a doctor if low mood lasts over 2 weeks. Call a crisis line or emergency services now if you
      have thoughts of suicide.
  sources: ['medlineplus:seasonalaffectivedisorder']

- id: social-anxiety
  title: Social anxiety
  aliases: [social anxiety disorder, social phobia, performance anxiety, stage fright]
  sections:
    about: Social anxiety is a strong, lasting fear of being watched or judged that makes everyday situations
      hard.
    treatment: Doctors treat social anxiety with cognitive behavioral therapy, antidepressants or both.
    see_doctor: See a doctor if social anxiety keeps you from work, school or friends.
  sources: ['medlineplus:phobias']

- id: adjustment-disorder
  title: Adjustment disorder
  aliases: [situational depression]
  sections:
    about: Adjustment disorder is low mood or anxiety that starts within 3 months of a stressful change and gets
      in the way of life.
    treatment: Talk therapy is the main treatment for adjustment disorder.
    outlook: Adjustment disorder usually lifts within 6 months after the stress ends.
    see_doctor: See a doctor if you are struggling to cope. Call a crisis line or emergency services now if you
      have thoughts of suicide.
