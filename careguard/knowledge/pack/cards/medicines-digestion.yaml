- id: omeprazole
  title: Omeprazole
  aliases: [prilosec, losec]
  medicine: omeprazole
  sections:
    uses: Omeprazole is a proton pump inhibitor, which cuts the amount of acid the stomach makes. Omeprazole treats
      frequent heartburn, reflux and ulcers.
    how_to_take: Omeprazole is usually swallowed whole once a day, 30 to 60 minutes before breakfast. The over-the-counter
      label for omeprazole allows 20 mg a day for 14 days.
    onset: Omeprazole takes 1 to 4 days to reach full effect.
    side_effects: Omeprazole can cause headache, gas, nausea or diarrhea. Long-term omeprazole is linked to low
      vitamin B12, low magnesium and bone fractures.
    cautions: See a doctor if heartburn lasts beyond 14 days of omeprazole, or comes with trouble swallowing, weight
      loss or black stools.
    interactions: Omeprazole can make clopidogrel less effective.
    alcohol: Alcohol does not interact with omeprazole, but can worsen reflux.
    stopping: Heartburn can rebound for a few weeks after long-term omeprazole ends, so ask your doctor about stepping
      down.
  sources: ['dailymed:b3ec4a44-5643-4438-b41b-e04946436719']

- id: famotidine
  title: Famotidine
  aliases: [pepcid, pepcid ac]
  medicine: famotidine
  sections:
    uses: Famotidine is an H2 blocker that lowers stomach acid to treat heartburn, reflux and ulcers.
    how_to_take: Famotidine is taken once or twice a day, with or without food, or shortly before a meal that triggers
      heartburn.
    onset: Famotidine works within an hour and lasts 10 to 12 hours.
    side_effects: Famotidine can cause headache, dizziness, constipation or diarrhea.
    cautions: Ask a doctor or pharmacist before using famotidine if you have kidney disease, since a buildup can
      cause confusion.
    alcohol: Alcohol does not interact with famotidine, but can worsen heartburn.
  sources: ['dailymed:002875d2-8c30-2d2e-e063-6294a90ae01e']

- id: loperamide
  title: Loperamide
  aliases: [imodium]
  medicine: loperamide
  sections:
    uses: Loperamide slows the bowel to control short-term diarrhea.
    how_to_take: The adult over-the-counter label for loperamide allows up to 8 mg a day for 2 days, with plenty
      of fluids.
    onset: Loperamide usually starts to help within an hour.
    side_effects: Loperamide can cause constipation, cramps and dizziness. Too much loperamide can cause a fatal
      heart rhythm.
    cautions: Do not use loperamide with bloody stools or a high fever. Do not give loperamide to young children.
  sources: ['dailymed:01964f8a-f05c-4f72-9530-e0cffd981ffa']
