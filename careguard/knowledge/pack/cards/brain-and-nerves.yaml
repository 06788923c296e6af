- id: headache
  title: Headache
  aliases: [headaches, tension headache, head hurts, head pain, sore head, stress headache]
  sections:
    about: Most headaches are tension headaches, which feel like a tight band around the head and are not dangerous.
    symptoms: A tension headache feels like dull pressure on both sides of the head.
    causes: Stress, poor sleep, missed meals, dehydration, alcohol and caffeine withdrawal often bring on a headache.
      Frequent use of pain relievers can itself cause headaches.
    tests: Most headaches need no scan, and doctors diagnose them from the pattern and an exam.
    treatment: Acetaminophen can ease a headache. Ibuprofen is another option for a headache.
    self_care: Water, a regular meal and rest in a quiet room often ease a headache. A cool cloth on the forehead
      or gentle neck stretches may help a headache too.
    prevention: Regular sleep, meals, fluids and screen breaks help prevent headaches.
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
    symptoms: Migraine brings throbbing head pain, nausea and sensitivity to light and sound, sometimes after zigzag
      lights called an aura.
    causes: Migraine runs in families. Common migraine triggers are stress, hormone changes, skipped meals, alcohol
      and changes in sleep.
    tests: Doctors diagnose migraine from the pattern of attacks, and scans are rarely needed.
    treatment: Acetaminophen taken early can ease a migraine. Ibuprofen is another option for a migraine. Doctors
      treat stronger migraine attacks with triptans and can offer preventive medicine.
    self_care: Lying in a dark, quiet room with a cold pack can ease a migraine. Regular sleep and meals and a trigger
      diary help prevent migraine attacks.
    prevention: Regular sleep and meals and avoiding known triggers help prevent migraine attacks.
    outlook: A migraine attack usually lasts from 4 hours to 3 days. Migraine has no cure, but treatment can make
      attacks rarer and milder.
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
    tests: Doctors diagnose a stroke with an urgent CT or MRI scan of the brain.
    treatment: Hospitals treat a stroke caused by a clot by dissolving or removing the clot, which works best in
      the first hours.
    prevention: Controlling blood pressure, staying active and not smoking lower the chance of a stroke.
    outlook: A stroke can be fatal or disabling, and fast treatment gives the best chance of recovery. Recovery
      from a stroke can continue for months or years.
    see_doctor: Call emergency services now if anyone shows signs of a stroke, even if the signs go away.
  sources: ['medlineplus:stroke']

- id: dizziness
  title: Dizziness
  aliases: [vertigo, dizzy, lightheaded, lightheadedness, bppv, room spinning]
  sections:
    about: Dizziness means feeling lightheaded or unsteady, while vertigo is a spinning feeling that usually starts
      in the inner ear.
    symptoms: Vertigo feels as though you or the room is spinning, often with nausea and unsteadiness.
    causes: Dehydration, standing up fast, low blood sugar, anemia and medicines commonly cause dizziness.
    tests: A primary care doctor can assess vertigo with an exam, and may refer you to an ear specialist or neurologist.
    treatment: Doctors treat positional vertigo with a series of head movements called the Epley maneuver.
    self_care: Sit or lie down during dizziness, drink water, rise slowly and do not drive.
    prevention: Rising slowly and avoiding sudden head movements can help prevent vertigo attacks.
    outlook: Vertigo from the inner ear often goes away within days or weeks, but can come back. Dizziness is usually
      not serious, but sudden dizziness with weakness, slurred speech or chest pain is an emergency.
    see_doctor: Get emergency care if dizziness comes with weakness, slurred speech, double vision, trouble walking
      or chest pain. See a doctor if dizziness keeps returning.
  sources: ['medlineplus:dizzinessandvertigo']

- id: seizures-and-epilepsy
  title: Seizures and epilepsy
  aliases: [epilepsy, seizure, seizures, convulsions, seizure first aid]
  sections:
    about: A seizure is a burst of abnormal electrical activity in the brain, and epilepsy means repeated seizures.
    symptoms: A seizure can bring stiffening, jerking, staring spells or loss of awareness.
    causes: Epilepsy can be caused by brain injury, stroke, infection or genes, and often no cause is found.
    tests: Doctors diagnose epilepsy with an EEG and a brain scan.
    treatment: Doctors control most epilepsy with daily medicine, which must not be stopped suddenly.
    self_care: During a seizure, move hazards away, cushion the head and roll the person onto their side. Never
      hold a person down or put anything in the mouth during a seizure.
    outlook: Epilepsy often lasts for years, but medicine controls seizures for most people.
    see_doctor: Call emergency services now if a seizure is a first one, lasts 5 minutes, repeats, or the person
      does not wake up.
  sources: ['medlineplus:epilepsy']

- id: concussion
  title: Concussion
  aliases: [head injury, hit my head, bump on head, mild traumatic brain injury]
  sections:
    about: A concussion is a brain injury from a blow or jolt, and can happen without blacking out.
    symptoms: A concussion causes headache, dizziness, nausea and foggy thinking.
    causes: A concussion is usually caused by a fall, a crash or a sports injury.
    tests: Doctors diagnose a concussion by checking memory, balance and reflexes, and scan only if bleeding is
      a concern.
    self_care: Rest for 1 to 2 days after a concussion, then return to activity gradually. Avoid sports, alcohol
      and driving after a concussion until cleared.
    outlook: Most people recover from a concussion in 2 to 4 weeks.
    see_doctor: See a doctor today if you suspect a concussion. Get emergency care if a head injury brings blackout,
      repeated vomiting, worsening headache, confusion or a seizure, or you take a blood thinner.
  sources: ['medlineplus:concussion']

- id: neuropathy
  title: Neuropathy
  aliases: [peripheral neuropathy, nerve pain, tingling, numbness, numb feet]
  sections:
    about: Neuropathy is nerve damage that causes numbness, tingling or burning, usually starting in the feet.
    symptoms: Neuropathy brings tingling, burning, numbness or weakness, usually in the feet or hands.
    causes: Diabetes, low vitamin B12, alcohol and some medicines cause neuropathy.
    tests: Doctors diagnose neuropathy with an exam, blood tests and sometimes nerve tests.
    treatment: Doctors treat the cause of neuropathy and ease the pain with medicines such as gabapentin or duloxetine.
    self_care: Check numb feet daily and wear well-fitting shoes.
    outlook: Neuropathy can improve when the cause is treated early, but some nerve damage is permanent.
    see_doctor: See a doctor if tingling persists. Get emergency care if numbness is sudden, one-sided or comes
      with weakness.
  sources: ['medlineplus:peripheralnervedisorders']

- id: dementia
  title: Dementia
  aliases: [alzheimer's, alzheimers disease, memory loss, forgetfulness]
  sections:
    about: Dementia is a decline in memory and thinking that disrupts daily life, and Alzheimer's disease is the
      most common cause.
    symptoms: Dementia brings worsening forgetfulness, trouble with words and planning, getting lost and personality
      changes.
    causes: Dementia is caused by diseases that damage the brain, such as Alzheimer's disease and strokes. Most
      dementia is not directly inherited.
    tests: Doctors check for treatable causes of memory loss, such as low B12, thyroid problems, depression and
      medicines.
    treatment: Dementia has no cure, but medicines and support can ease symptoms.
    self_care: Routine, activity and social contact help people with dementia.
    prevention: Exercise, not smoking and controlling blood pressure may lower the risk of dementia.
    outlook: Dementia has no cure and worsens over years, though treatment and support ease symptoms.
    see_doctor: See a doctor if memory problems affect daily life. Get emergency care if confusion starts suddenly.
  sources: ['medlineplus:dementia']

- id: parkinsons-disease
  title: Parkinson's disease
  aliases: [parkinsons, parkinson's]
  sections:
    about: Parkinson's disease is a slowly progressing loss of the brain cells that make dopamine.
    symptoms: Parkinson's disease causes tremor at rest, stiffness, slow movement and poor balance.
    causes: The cause of Parkinson's disease is unknown, and most cases are not inherited.
    tests: Doctors diagnose Parkinson's disease from the history and a nerve exam.
    treatment: Parkinson's disease has no cure, but doctors ease symptoms with levodopa, exercise and therapy.
    outlook: Parkinson's disease has no cure and progresses over years, but treatment eases symptoms.
    see_doctor: See a doctor if you notice a lasting tremor or slowness.
  sources: ['medlineplus:parkinsonsdisease']

- id: multiple-sclerosis
  title: Multiple sclerosis
  aliases: [ms]
  sections:
    about: In multiple sclerosis, the immune system attacks the coating of nerves in the brain and spinal cord.
    symptoms: Multiple sclerosis can cause numbness, weakness, vision problems and fatigue.
    causes: The cause of multiple sclerosis is unknown, though genes and environment both play a part.
    tests: Doctors diagnose multiple sclerosis with a nerve exam, MRI scans and sometimes a spinal fluid test.
    treatment: Multiple sclerosis has no cure, but medicines reduce relapses and slow the disease.
    outlook: Multiple sclerosis has no cure and varies widely, but treatment can slow the disease.
    see_doctor: See a doctor within a few days if you notice possible multiple sclerosis symptoms. Get emergency
      care if weakness or vision loss is sudden.
  sources: ['medlineplus:multiplesclerosis']

- id: bells-palsy
  title: Bell's palsy
  aliases: [bells palsy, facial palsy]
  sections:
    about: Bell's palsy is temporary weakness of one side of the face from a swollen nerve.
    symptoms: Bell's palsy brings a drooping mouth and an eye that will not close on one side. Sudden facial drooping
      needs emergency care, because a stroke can look the same.
    causes: Bell's palsy is thought to be caused by a virus inflaming the facial nerve.
    treatment: Doctors treat Bell's palsy with steroids, best started within 3 days, and protect the eye.
    outlook: Most people recover from Bell's palsy within 6 months.
    see_doctor: Call emergency services now if a face suddenly droops, because a stroke must be ruled out.
  sources: ['medlineplus:bellspalsy']

- id: restless-legs-syndrome
  title: Restless legs syndrome
  aliases: [restless legs, rls]
  sections:
    about: Restless legs syndrome is a strong urge to move the legs at rest, worse in the evening and sometimes
      linked to low iron.
    symptoms: Restless legs syndrome brings crawling or tingling feelings in the legs that ease with movement.
    causes: Restless legs syndrome often has no known cause, but is linked to low iron, pregnancy and some
      medicines.
    treatment: Doctors treat restless legs syndrome by correcting low iron, and sometimes with nerve medicines.
    self_care: Walking, stretching, warm baths and less caffeine and alcohol ease restless legs syndrome.
    outlook: Restless legs syndrome is not dangerous, and can go away when a cause such as low iron is treated.
    see_doctor: See a doctor if restless legs syndrome disturbs your sleep.
  sources: ['medlineplus:restlesslegs']

- id: tremor
  title: Tremor
  aliases: [shaky hands, essential tremor, trembling, tremors]
  sections:
    about: A slight tremor is normal, and caffeine, stress, tiredness, thyroid disease and some medicines make
      shaking worse.
    causes: Caffeine, anxiety, medicines, an overactive thyroid, essential tremor and Parkinson's disease can
      cause tremor.
    treatment: Doctors treat the cause of a tremor, and may prescribe a medicine if essential tremor gets in the
      way.
    self_care: Less caffeine and more sleep can reduce a tremor.
    see_doctor: See a doctor if a tremor is worsening, one-sided or affects daily tasks.
  sources: ['nhs:https://www.nhs.uk/symptoms/tremor-or-shaking-hands/']

- id: muscle-twitching
  title: Muscle twitching
  aliases: [eye twitch, eyelid twitching, twitching, fasciculations]
  sections:
    about: Muscle twitching, especially of an eyelid, is common and usually comes from tiredness, stress or
      caffeine.
    causes: Tiredness, stress, caffeine and exercise are the usual causes of muscle twitching.
    self_care: Rest and less caffeine and alcohol usually settle muscle twitching.
    outlook: Muscle twitching usually stops by itself within days or weeks.
    see_doctor: See a doctor if twitching lasts over 2 weeks or comes with weakness.
  sources: ['nhs:https://www.nhs.uk/symptoms/twitching-eyes-and-muscles/']

- id: cluster-headaches
  title: Cluster headaches
  aliases: [cluster headache]
  sections:
    about: Cluster headaches are bouts of extreme pain around one eye, often with a watery eye and blocked
      nostril.
    symptoms: Cluster headaches bring sudden, piercing pain around one eye, often at the same time each day.
    causes: The cause of cluster headaches is unknown, though alcohol and smoking can set off attacks.
    treatment: Ordinary pain relievers do not help cluster headaches, so doctors use oxygen, triptans and
      preventive medicine.
    self_care: Avoiding alcohol during a bout can reduce cluster headaches.
    outlook: Bouts of cluster headaches last weeks or months, and often come back after a break.
    see_doctor: See a doctor within a few days if you suspect cluster headaches. Get emergency care if a
      headache is sudden and the worst you have had.
  sources: ['nhs:https://www.nhs.uk/conditions/cluster-headaches/']

- id: pins-and-needles
  title: Pins and needles
  aliases: [paresthesia]
  sections:
    about: Pins and needles are a prickling or numb feeling, usually in the hands or feet.
    causes: Pins and needles usually come from pressure on a nerve, and lasting tingling can be due to diabetes
      or low vitamin B12.
    outlook: Pins and needles from pressure go away within minutes of moving.
    see_doctor: See a doctor if pins and needles persist or keep returning. Call emergency services for sudden numbness
      or weakness on one side.
  sources: ['nhs:https://www.nhs.uk/symptoms/pins-and-needles/']

- id: trigeminal-neuralgia
  title: Trigeminal neuralgia
  sections:
    about: Trigeminal neuralgia causes sudden, electric-shock pains on one side of the face.
    causes: Trigeminal neuralgia is usually caused by a blood vessel pressing on a nerve.
    treatment: Doctors treat trigeminal neuralgia with anticonvulsant medicine and sometimes surgery.
    outlook: Trigeminal neuralgia is often long-term and comes back in spells, but treatment helps most people.
    see_doctor: See a doctor about repeated or lasting facial pain.
  sources: ['nhs:https://www.nhs.uk/conditions/trigeminal-neuralgia/']

- id: sleep-paralysis
  title: Sleep paralysis
  sections:
    about: Sleep paralysis is being briefly unable to move while waking or falling asleep.
    causes: Sleep paralysis is linked to poor or irregular sleep, stress and narcolepsy.
    prevention: A regular schedule with 7 to 9 hours of sleep helps prevent sleep paralysis.
    outlook: Sleep paralysis is frightening but harmless, and passes within minutes.
    see_doctor: See a doctor if sleep paralysis is frequent or you are very sleepy by day.
  sources: ['nhs:https://www.nhs.uk/conditions/sleep-paralysis/']
