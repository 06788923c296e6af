- id: fever
  title: Fever
  aliases: [high temperature, temperature, pyrexia, feverish, chills, fever in adults]
  sections:
    about: A fever is a temperature of 100.4°F (38°C) or above, and usually means the body is fighting an infection.
      Normal body temperature is near 98.6°F (37°C).
    symptoms: A fever can bring chills, sweats, hot flushes, aches and tiredness.
    causes: A fever is usually caused by an infection, and sometimes by a vaccine, a medicine or inflammation.
    treatment: Acetaminophen can bring down a fever. Ibuprofen is another option for a fever.
    self_care: Rest, light clothing and plenty of fluids help with a fever.
    outlook: A fever from a virus usually settles in about 3 days.
    see_doctor: See a doctor today if a fever reaches 103°F (39.4°C), lasts over 3 days, or comes during pregnancy.
      Get emergency care if a fever comes with a stiff neck, confusion, a purple rash or trouble breathing, or during
      chemotherapy.
  sources: ['medlineplus:fever']

- id: fainting
  title: Fainting
  aliases: [passing out, syncope, blackout, fainted]
  sections:
    about: Fainting means passing out for a moment because the brain is short of blood.
    causes: Heat, standing, pain, dehydration, medicines and heart rhythm problems can cause fainting.
    self_care: Lie down with your legs raised if you feel close to fainting.
    outlook: Fainting is usually harmless and passes within a minute or two, but sometimes signals a serious heart
      problem.
    see_doctor: See a doctor today if you have fainted. Get emergency care if fainting happens with exercise, chest
      pain, palpitations, injury or pregnancy, or the person does not wake within a minute.
  sources: ['medlineplus:fainting']

- id: fatigue
  title: Fatigue
  aliases: [tiredness, always tired, exhaustion, low energy, tired all the time]
  sections:
    about: Fatigue most often comes from poor sleep, stress or a recent illness.
    causes: Anemia, thyroid problems, diabetes, depression, sleep apnea and medicines can cause lasting fatigue.
    self_care: Regular sleep, daily activity, balanced meals and less alcohol help fatigue.
    see_doctor: See a doctor if fatigue lasts a few weeks or comes with weight loss, fever or breathlessness.
  sources: ['medlineplus:fatigue']

- id: swollen-lymph-nodes
  title: Swollen lymph nodes
  aliases: [swollen glands, lymph nodes, lump in neck, lymphadenopathy, lymph node, swollen lymph, nodes]
  sections:
    about: Swollen lymph nodes usually mean the body is fighting a nearby infection. Lymph nodes are small
      glands that filter germs in the neck, armpits and groin.
    causes: Swollen lymph nodes are usually caused by a cold, a throat, ear or tooth infection, and rarely by
      cancer.
    self_care: Rest, fluids and a warm compress ease swollen lymph nodes.
    outlook: Swollen lymph nodes typically shrink within 2 weeks.
    see_doctor: See a doctor if swollen lymph nodes are hard, growing, last over 2 weeks or come with night
      sweats. Get emergency care if breathing or swallowing is hard.
  sources: ['nhs:https://www.nhs.uk/symptoms/swollen-glands/']

- id: leg-swelling
  title: Leg swelling
  aliases: [edema, oedema, swollen ankles, swollen feet, water retention, fluid retention]
  sections:
    about: Leg swelling is trapped fluid, often from long sitting, salt, pregnancy or medicines, and sometimes
      from heart, kidney or liver disease.
    causes: Long sitting, salt, pregnancy, vein problems, medicines and heart, kidney or liver disease cause leg
      swelling.
    self_care: Raising the legs, walking and eating less salt reduce leg swelling.
    see_doctor: See a doctor today if one leg is swollen or painful, or swelling is sudden in pregnancy. Get
      emergency care if leg swelling comes with breathlessness or chest pain.
  sources: ['medlineplus:edema']

- id: dehydration
  title: Dehydration
  aliases: [dehydrated, dark urine, how much water, hydration]
  sections:
    about: Dehydration means the body has lost more fluid than it has taken in. Pale yellow urine is a good sign
      that you drink enough.
    symptoms: Dehydration causes thirst, dark urine, dry mouth, headache and dizziness.
    causes: Vomiting, diarrhea, fever, sweating and drinking too little cause dehydration.
    self_care: Frequent sips of water or an oral rehydration drink correct mild dehydration.
    see_doctor: See a doctor today if you cannot keep fluids down or have not urinated in 8 hours. Get emergency
      care if dehydration brings confusion, fainting or a floppy child.
  sources: ['medlineplus:dehydration']

- id: motion-sickness
  title: Motion sickness
  aliases: [car sickness, seasickness, travel sickness]
  sections:
    about: Motion sickness is nausea caused by a mismatch between what the eyes and inner ears sense.
    treatment: Meclizine taken before travel can prevent motion sickness in adults, but causes drowsiness.
    self_care: Facing forward, watching the horizon, fresh air and not reading help motion sickness.
    see_doctor: See a doctor if dizziness goes on after the trip ends.
  sources: ['medlineplus:motionsickness']

- id: chest-pain
  title: Chest pain
  aliases: [chest tightness, chest pressure, chest hurts]
  sections:
    about: Chest pain can come from the heart, lungs, stomach, muscles or anxiety, and the cause cannot be told
      without an exam.
    tests: Doctors check chest pain with an ECG, blood tests and often a chest X-ray.
    see_doctor: Call emergency services now if chest pain is severe, lasts more than a few minutes, spreads, or
      comes with breathlessness, sweating or faintness. See a doctor today if you have any other new chest pain.
  sources: ['medlineplus:chestpain']

- id: trouble-swallowing
  title: Trouble swallowing
  aliases: [dysphagia, difficulty swallowing, lump in throat]
  sections:
    about: Trouble swallowing can come from reflux, a narrowed food pipe or a nerve or muscle problem.
    causes: Reflux, throat infection, a narrowed food pipe and nerve problems can cause trouble swallowing.
    self_care: Small bites, soft foods and sitting upright make eating safer with trouble swallowing.
    see_doctor: See a doctor within a few days if trouble swallowing keeps happening or comes with weight loss.
      Get emergency care if you cannot swallow saliva or breathing is hard.
  sources: ['nhs:https://www.nhs.uk/symptoms/swallowing-problems-dysphagia/']

- id: unexplained-weight-loss
  title: Unexplained weight loss
  aliases: [unintentional weight loss, loss of appetite, no appetite]
  sections:
    about: Unexplained weight loss can come from stress, depression, thyroid disease, diabetes, gut disease or,
      less often, cancer.
    see_doctor: See a doctor if you lose more than 5% of your weight without trying, or appetite stays poor for
      weeks.
  sources: ['nhs:https://www.nhs.uk/symptoms/unintentional-weight-loss/']

- id: pelvic-pain
  title: Pelvic pain
  aliases: [lower abdominal pain, painful sex, pain during sex, dyspareunia]
  sections:
    about: Pelvic pain can come from the reproductive organs, bladder, bowel or pelvic muscles.
    causes: Periods, ovarian cysts, endometriosis, infection and bladder or bowel problems can cause pelvic
      pain.
    tests: Doctors look into pelvic pain with an exam, urine and pregnancy tests, swabs and sometimes an
      ultrasound.
    see_doctor: Get emergency care if pelvic pain is sudden or severe, or you could be pregnant. See a doctor
      today if pelvic pain comes with fever. See a doctor if pelvic pain keeps returning.
  sources: ['medlineplus:pelvicpain']

- id: jet-lag
  title: Jet lag
  aliases: [jetlag]
  sections:
    about: Jet lag is poor sleep and tiredness while the body clock adjusts to a new time zone.
    self_care: Daylight, local mealtimes and avoiding alcohol and long naps ease jet lag.
    outlook: Jet lag usually fades within several days.
    see_doctor: See a doctor if poor sleep lasts over 2 weeks after travel.
  sources: ['nhs:https://www.nhs.uk/conditions/jet-lag/']

- id: night-sweats
  title: Night sweats
  aliases: [sweating at night]
  sections:
    about: Night sweats are sweating heavy enough to soak nightclothes in a cool room.
    causes: Night sweats are commonly caused by menopause, anxiety, infection, alcohol or medicines such as antidepressants.
    outlook: Night sweats are usually harmless, but occasionally signal a serious illness.
    see_doctor: See a doctor if night sweats are regular or come with fever, cough or weight loss.
  sources: ['nhs:https://www.nhs.uk/symptoms/night-sweats/']

- id: chronic-fatigue-syndrome
  title: Chronic fatigue syndrome
  aliases: [me/cfs, cfs, myalgic encephalomyelitis]
  sections:
    about: Chronic fatigue syndrome is severe tiredness for 6 months or more that rest does not fix and that
      worsens after effort.
    treatment: Chronic fatigue syndrome has no cure, but pacing activity and treating pain and poor sleep help.
    see_doctor: See a doctor if tiredness lasts for weeks, so that other causes can be ruled out.
  sources: ['medlineplus:myalgicencephalomyelitischronicfatiguesyndrome']

- id: brain-fog
  title: Brain fog
  aliases: [trouble concentrating, poor concentration]
  sections:
    about: Brain fog is slow thinking and poor focus, and is a symptom and not a diagnosis.
    causes: Poor sleep, stress, depression, medicines, menopause, anemia, thyroid problems and recent infection
      can cause brain fog.
    see_doctor: See a doctor if brain fog lasts several weeks. Get emergency care if confusion is sudden.

- id: urine-changes
  title: Changes in urine
  aliases: [cloudy urine, smelly urine, foamy urine, urine smell, urine color]
  sections:
    about: Cloudy or strong-smelling urine often comes from too little fluid, certain foods or vitamins, and
      sometimes from an infection or a stone.
    see_doctor: See a doctor if changes in urine persist or come with burning. See a doctor today if there is
      blood, fever or back pain.
  sources: ['nhs:https://www.nhs.uk/symptoms/smelly-urine/']
