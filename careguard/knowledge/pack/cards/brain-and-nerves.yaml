- id: headache
  title: Headache
  aliases: [headaches, tension headache, head hurts, head pain, sore head, stress headache]
  sections:
    about: Most headaches are tension headaches, which feel like a tight band around the head and are not dangerous.
    causes: Stress, poor sleep, missed meals, dehydration, alcohol and caffeine withdrawal often bring on a headache.
      Frequent use of pain relievers can itself cause headaches.
    treatment: Acetaminophen can ease a headache. Ibuprofen is another option for a headache.
    self_care: Water, a regular meal and rest in a quiet room often ease a headache. A cool cloth on the forehead
      or gentle neck stretches may help a headache too.
    outlook: A tension headache usually passes within hours to a few days.
    see_doctor: Get emergency care if a headache is sudden and severe, follows a head injury, or comes with a stiff
      neck, fever, confusion, weakness or vision loss. See a doctor if headaches are frequent or getting worse.
      See a doctor today if a bad headache comes during pregnancy.
  sources: ['medlineplus:headache']

- id: migraine
  title: Migraine
  aliases: [migraines, migraine headache, aura, ocular migraine]
  sections:
    about: Migraine causes repeated attacks of throbbing head pain, often on one side, with nausea and sensitivity
      to light or sound.
    causes: Migraine runs in families. Common migraine triggers are stress, hormone changes, skipped meals, alcohol
      and changes in sleep.
    treatment: Acetaminophen taken early can ease a migraine. Ibuprofen is another option for a migraine. Doctors
      treat stronger migraine attacks with triptans and can offer preventive medicine.
    self_care: Lying in a dark, quiet room with a cold pack can ease a migraine. Regular sleep and meals and a trigger
      diary help prevent migraine attacks.
    outlook: A migraine attack usually lasts from 4 hours to 3 days.
    see_doctor: Get emergency care if a headache is sudden and extreme or comes with weakness, slurred speech or
      confusion. See a doctor if migraines come several times a month or change in pattern.
  sources: ['medlineplus:migraine']

- id: stroke
  title: Stroke
  aliases: [stroke signs, mini stroke, tia, transient ischemic attack, cva, brain attack]
  sections:
    about: A stroke is an emergency in which a clot or a bleed cuts off blood to part of the brain. A mini-stroke,
      or TIA, clears quickly but warns of a full stroke.
    symptoms: 'Signs of a stroke start suddenly: a drooping face, a weak or numb arm or leg, slurred speech, lost
      vision or lost balance.'
    causes: High blood pressure, smoking, diabetes and atrial fibrillation raise the risk of a stroke.
    treatment: Hospitals treat a stroke caused by a clot by dissolving or removing the clot, which works best in
      the first hours.
    prevention: Controlling blood pressure, staying active and not smoking lower the chance of a stroke.
    see_doctor: Call emergency services now if anyone shows signs of a stroke, even if the signs go away.
  sources: ['medlineplus:stroke']
