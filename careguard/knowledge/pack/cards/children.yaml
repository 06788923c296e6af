- id: fever-in-children
  title: Fever in children
  aliases: [child fever, baby fever, toddler fever, infant fever, kid has a temperature, high temperature in children]
  sections:
    about: A child has a fever at 100.4°F (38°C) or above, most often because of a virus.
    treatment: Children's acetaminophen, dosed by weight from the label, can comfort a feverish child; ask a doctor
      first under age 2. Children's ibuprofen is an option for fever from 6 months of age. Never give aspirin to
      a child or teenager with a fever.
    self_care: Offer a feverish child frequent drinks or feeds, dress the child lightly and check on the child overnight.
      Avoid cold baths and alcohol rubs for a child's fever.
    outlook: A child's fever usually comes down within 1 to 4 days.
    see_doctor: Get emergency care if a baby under 3 months has a fever, or a feverish child is floppy, hard to
      wake, struggling to breathe, having a seizure or has a rash that does not fade. Call a doctor today if a child's
      fever reaches 104°F (40°C), lasts over 3 days, or comes with few wet diapers. Call a doctor today if a child
      under 2 has had a fever for over a day.
  sources: ['nhs:https://www.nhs.uk/symptoms/fever-in-children/', 'medlineplus:fever']

- id: chickenpox
  title: Chickenpox
  aliases: [chicken pox, varicella]
  sections:
    about: Chickenpox is a viral illness with fever and an itchy rash of blisters that scab over.
    symptoms: Chickenpox brings fever and itchy spots that blister and crust, starting on the face and trunk.
    causes: Chickenpox is caused by the varicella-zoster virus.
    spread: Chickenpox is very contagious from 2 days before the rash until every blister has crusted.
    treatment: Acetaminophen can ease fever from chickenpox. Never give aspirin for chickenpox, and avoid ibuprofen
      unless a doctor advises otherwise.
    self_care: Oatmeal baths, short nails and plenty of fluids ease chickenpox.
    prevention: Two doses of vaccine prevent most chickenpox.
    outlook: Chickenpox lasts about a week, and a vaccine prevents the illness.
    see_doctor: Call a doctor today if chickenpox affects an adult, a baby, or someone pregnant or with weak immunity,
      or the skin looks infected. Get emergency care if there is trouble breathing or confusion.
  sources: ['medlineplus:chickenpox']

- id: croup
  title: Croup
  aliases: [barking cough]
  sections:
    about: Croup is a viral swelling of a young child's upper airway that causes a barking cough. Croup is contagious
      like a cold.
    symptoms: Croup brings a barking cough, hoarseness and noisy breathing that worsen at night.
    causes: Croup is usually caused by a parainfluenza virus.
    treatment: Doctors often treat croup with one dose of a steroid.
    self_care: Keeping a child calm, upright and drinking helps croup.
    outlook: Croup usually improves in 3 to 5 days.
    see_doctor: Call a doctor today if you suspect croup. Get emergency care if breathing is noisy at rest or labored,
      or the child drools or turns blue.
  sources: ['medlineplus:croup']

- id: hand-foot-and-mouth-disease
  title: Hand, foot and mouth disease
  aliases: [hand foot and mouth, hfmd, coxsackie]
  sections:
    about: Hand, foot and mouth disease is a mild viral illness with fever, mouth sores and spots on the hands and
      feet.
    symptoms: Hand, foot and mouth disease starts with fever and a sore throat, followed by mouth sores and spots on
      the hands and feet.
    causes: Hand, foot and mouth disease is usually caused by a coxsackievirus.
    spread: Hand, foot and mouth disease is contagious through saliva, blisters and stool, mostly in the first week.
    treatment: Children's acetaminophen can ease pain from hand, foot and mouth disease.
    self_care: Cold drinks and soft foods help a child with hand, foot and mouth disease.
    outlook: Hand, foot and mouth disease clears in 7 to 10 days.
    see_doctor: See a doctor today if a child with hand, foot and mouth disease will not drink, has few wet diapers
      or has a fever for over 3 days.
  sources: ['nhs:https://www.nhs.uk/conditions/hand-foot-mouth-disease/']

- id: colic
  title: Colic
  aliases: [crying baby, baby won't stop crying]
  sections:
    about: Colic is long spells of crying in a healthy baby, and usually ends by 3 to 4 months.
    symptoms: Colic brings hours of hard-to-soothe crying, often in the evening, with clenched fists and drawn-up
      knees.
    causes: The cause of colic is unknown.
    self_care: Holding, rocking, burping and white noise may soothe colic. Never shake a baby; lay the baby down
      safely and take a break.
    outlook: Colic is harmless and usually goes away by 3 to 4 months.
    see_doctor: See a doctor if the crying worries you. Get emergency care if a crying baby has a fever, green vomit,
      a weak cry or is floppy.
  sources: ['nhs:https://www.nhs.uk/conditions/colic/']

- id: diaper-rash
  title: Diaper rash
  aliases: [nappy rash]
  sections:
    about: Diaper rash is skin irritation from wetness and rubbing.
    causes: Diaper rash is caused by wet or soiled diapers, and sometimes by yeast.
    treatment: Zinc oxide barrier cream protects skin with diaper rash.
    self_care: Frequent changes, gentle cleaning and diaper-free time heal diaper rash.
    outlook: Diaper rash usually clears within a few days of care.
    see_doctor: See a doctor if diaper rash blisters, spreads or lasts over 3 days, and go today if there is fever.
  sources: ['medlineplus:commoninfantandnewbornproblems']

- id: teething
  title: Teething
  aliases: [baby teeth, teething pain]
  sections:
    about: Teething starts at around 6 months and causes drooling and sore gums, but not a true fever.
    self_care: A chilled teething ring or a gum rub with a clean finger soothes teething.
    cautions: Avoid numbing gels and amber necklaces for teething, as both can be dangerous.
    see_doctor: Call a doctor if a teething baby has a fever, diarrhea or seems unwell.
  sources: [unsourced]

- id: febrile-seizure
  title: Febrile seizure
  aliases: [febrile convulsion, fever seizure]
  sections:
    about: A febrile seizure is a convulsion set off by fever in a young child, and rarely causes lasting harm.
    self_care: During a febrile seizure, lay the child on their side, time the seizure and put nothing in the mouth.
    see_doctor: Call emergency services now if a febrile seizure is a first one, lasts 5 minutes, or the child struggles
      to breathe or wake.
  sources: ['nhs:https://www.nhs.uk/conditions/febrile-seizures/']

- id: safe-sleep-for-babies
  title: Safe sleep for babies
  aliases: [sids, sudden infant death syndrome, cot death, baby sleep position]
  sections:
    about: Safe sleep habits lower the risk of sudden infant death syndrome, or SIDS.
    prevention: Lay a baby on the back for every sleep, on a firm, flat surface with no pillows, blankets or toys.
      Sharing a room but not a bed, and keeping smoke away, protect against SIDS.
    see_doctor: Call emergency services now if a baby is limp, blue or not breathing.
  sources: ['medlineplus:suddeninfantdeathsyndrome']

- id: fifth-disease
  title: Fifth disease
  aliases: [slapped cheek, parvovirus b19]
  sections:
    about: Fifth disease is a mild viral illness that gives children bright red cheeks and a lacy rash.
    causes: Fifth disease is caused by parvovirus B19.
    spread: Fifth disease is contagious before the rash appears, and usually not afterward.
    self_care: Rest and fluids are enough for most fifth disease.
    outlook: Fifth disease usually goes away on its own in 1 to 3 weeks.
    see_doctor: Call a doctor today if someone pregnant or with a blood or immune disorder is exposed to fifth disease.
  sources: ['medlineplus:fifthdisease']

- id: feeding-a-baby
  title: Feeding a baby
  aliases: [baby food, starting solids, formula, weaning, infant feeding]
  sections:
    about: Babies need only breast milk or formula until about 6 months, when solid foods can start.
    cautions: Never give honey to a baby under 1 year, because of botulism. Never dilute formula or give extra water
      to a baby under 6 months.
    see_doctor: See a doctor today if a baby feeds poorly or has fewer wet diapers.
  sources: ['medlineplus:infantandnewbornnutrition']

- id: coughs-and-colds-in-children
  title: Coughs and colds in children
  aliases: [child cough, toddler cold, baby cold, kids cough medicine, baby congestion]
  sections:
    about: Young children often catch 8 or more colds a year, and most clear within 2 weeks.
    self_care: Fluids, saline nose drops and a cool-mist humidifier ease a child's cold. Honey can calm a cough
      in a child over 1 year old.
    cautions: Do not give cough or cold medicines to children under 4.
    see_doctor: Get emergency care if a child struggles to breathe or turns blue, or a baby under 3 months has a
      fever. See a doctor if a child's cold lasts over 10 days or brings ear pain.
  sources: ['medlineplus:coldandcoughmedicines']

- id: roseola
  title: Roseola
  aliases: [sixth disease, roseola infantum]
  sections:
    about: Roseola is a viral illness of toddlers in which a pink rash appears as several days of high fever end.
    symptoms: Roseola brings 3 to 5 days of high fever, then a pink rash that starts on the trunk.
    spread: Roseola is contagious mainly during the fever.
    self_care: Rest and fluids help a child recover from roseola in about a week.
    outlook: Roseola is usually mild and goes away in about a week.
    see_doctor: Call a doctor today if a child's fever is high or lasts over 3 days. Get emergency care if there
      is a seizure or a rash that does not fade when pressed.
  sources: ['nhs:https://www.nhs.uk/conditions/roseola/']

- id: bedwetting
  title: Bedwetting
  aliases: [bed wetting, enuresis]
  sections:
    about: Bedwetting is common in young children, is not the child's fault and is usually outgrown.
    causes: Bedwetting is usually caused by deep sleep or making a lot of urine at night, and sometimes by constipation
      or stress.
    self_care: A toilet visit before bed, drinks earlier in the day and praise rather than blame help with bedwetting.
    see_doctor: See a doctor if bedwetting continues past age 7, and go today if new bedwetting comes with heavy
      thirst or pain.
  sources: ['nhs:https://www.nhs.uk/symptoms/bedwetting/']

- id: newborn-jaundice
  title: Newborn jaundice
  aliases: [jaundice in babies, yellow baby, neonatal jaundice]
  sections:
    about: Newborn jaundice is yellow skin from bilirubin building up while a baby's liver matures.
    self_care: Frequent feeding helps clear newborn jaundice, usually within 2 weeks.
    see_doctor: Call a doctor today if a baby looks yellow. Get emergency care if yellowing starts on the first
      day, or the baby is floppy or will not feed.
  sources: ['nhs:https://www.nhs.uk/conditions/jaundice-in-babies/']

- id: scarlet-fever
  title: Scarlet fever
  aliases: [scarlatina]
  sections:
    about: Scarlet fever is a strep infection with a rash, mostly in children.
    symptoms: Scarlet fever brings fever, a sore throat, a sandpaper-like rash and a red, bumpy tongue.
    causes: Scarlet fever is caused by group A strep bacteria.
    spread: Scarlet fever is contagious until about 24 hours after starting antibiotics.
    treatment: Doctors treat scarlet fever with antibiotics.
    outlook: Scarlet fever usually clears in about a week with treatment.
    see_doctor: See a doctor today about a sore throat with a rough rash.
  sources: ['nhs:https://www.nhs.uk/conditions/scarlet-fever/']

- id: cradle-cap
  title: Cradle cap
  sections:
    about: Cradle cap is greasy, yellow or white scale on a baby's scalp.
    spread: Cradle cap is not contagious.
    self_care: Softening the scales with moisturizer, then brushing gently and shampooing, loosens cradle cap.
    outlook: Cradle cap is harmless and usually clears on its own within months.
    see_doctor: See a doctor if cradle cap spreads, bleeds, oozes or looks swollen.
  sources: ['nhs:https://www.nhs.uk/conditions/cradle-cap/']
