- id: loratadine
  title: Loratadine
  aliases: [claritin, clarityn, alavert]
  medicine: loratadine
  sections:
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
    uses: Cetirizine is an antihistamine that relieves sneezing, a runny nose, itchy eyes and hives. Cetirizine
      blocks histamine, a chemical released in allergic reactions.
    how_to_take: The adult label for cetirizine allows up to 10 mg once a day, with or without food.
    onset: Cetirizine starts working within an hour and lasts 24 hours.
    side_effects: Cetirizine can cause drowsiness, tiredness and dry mouth.
    cautions: Ask a doctor or pharmacist before using cetirizine if you have kidney or liver disease. Cetirizine
      cannot treat a severe allergic reaction, which needs epinephrine and emergency care.
    alcohol: Alcohol can add to any drowsiness from cetirizine.
    pregnancy: Cetirizine is one of the preferred antihistamines in pregnancy, though check with your doctor first.
  sources: ['dailymed:013ce40e-37c9-4b84-b530-ed895f60ce0e']

- id: diphenhydramine
  title: Diphenhydramine
  aliases: [benadryl, zzzquil]
  medicine: diphenhydramine
  sections:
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
  sources: ['dailymed:5015a380-a229-4eff-8e31-528065c6ed64']
