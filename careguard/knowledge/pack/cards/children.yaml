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
    spread: Chickenpox is very contagious from 2 days before the rash until every blister has crusted.
    treatment: Acetaminophen can ease fever from chickenpox. Never give aspirin for chickenpox, and avoid ibuprofen
      unless a doctor advises otherwise.
    self_care: Oatmeal baths, short nails and plenty of fluids ease chickenpox.
    outlook: Chickenpox lasts about a week, and a vaccine prevents the illness.
    see_doctor: Call a doctor today if chickenpox affects an adult, a baby, or someone pregnant or with weak immunity,
      or the skin looks infected. Get emergency care if there is trouble breathing or confusion.
  sources: ['medlineplus:chickenpox']
