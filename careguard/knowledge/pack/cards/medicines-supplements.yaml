- id: melatonin
  title: Melatonin
  aliases: [sleep supplement]
  medicine: melatonin
  sections:
    about: Melatonin is a sleep hormone sold over the counter as a supplement in the US. Melatonin is not a controlled
      substance.
    uses: Melatonin is a hormone that signals bedtime, and may help with jet lag and trouble falling asleep.
    how_to_take: Melatonin is usually taken in a low dose 1 to 2 hours before bed.
    onset: Melatonin takes 30 minutes to 2 hours to work.
    side_effects: Melatonin can cause headache, vivid dreams and morning drowsiness.
    cautions: Ask a doctor or pharmacist before using melatonin for a child, in pregnancy, or with blood thinners
      or seizure medicines.
    interactions: Sleeping pills, opioids and other sedatives add to the drowsiness from melatonin.
    alcohol: Alcohol adds to drowsiness from melatonin and worsens sleep.
  sources: ['medlineplus:insomnia', 'lactmed:Melatonin']

- id: vitamin-d
  title: Vitamin D
  aliases: [vitamin d3, cholecalciferol, ergocalciferol]
  medicine: vitamin d
  sections:
    uses: Vitamin D helps the body absorb calcium and keep bones strong.
    how_to_take: Most adults need 600 to 800 IU of vitamin D a day, and should stay under 4,000 IU a day unless
      a doctor directs otherwise.
    onset: Vitamin D takes 2 to 3 months to correct a low level.
    side_effects: Too much vitamin D raises calcium, causing nausea, thirst and kidney damage.
    cautions: High-strength prescription vitamin D is usually taken weekly, not daily.
  sources: ['medlineplus:vitamind']

- id: iron
  title: Iron
  aliases: [ferrous sulfate, iron pills, iron supplement, iron tablets]
  medicine: iron
  sections:
    uses: Iron supplements treat and prevent anemia caused by low iron.
    how_to_take: Iron is absorbed best on an empty stomach, away from tea, coffee and dairy.
    onset: Iron improves energy within a few weeks, but refilling stores takes about 3 months.
    side_effects: Iron can cause constipation, nausea and dark stools.
    cautions: Keep iron locked away, because an overdose can kill a child.
    interactions: Take iron several hours apart from levothyroxine, antacids and some antibiotics.
  sources: ['medlineplus:iron']

- id: folic-acid
  title: Folic acid
  aliases: [folate]
  medicine: folic acid
  sections:
    uses: Folic acid helps make new cells and lowers the risk of brain and spine birth defects.
    how_to_take: Anyone who could become pregnant is advised to get 400 micrograms of folic acid a day.
    onset: Folic acid should be started at least a month before pregnancy.
    side_effects: Folic acid rarely causes side effects.
    cautions: High doses of folic acid can hide a vitamin B12 deficiency.
  sources: ['medlineplus:folicacid']

- id: vitamin-b12
  title: Vitamin B12
  aliases: [b12, cyanocobalamin]
  medicine: vitamin b12
  sections:
    uses: Vitamin B12 keeps nerves and red blood cells healthy.
    how_to_take: Vitamin B12 comes as pills, or as injections for people who absorb the vitamin poorly.
    onset: Vitamin B12 improves a deficiency over weeks to months.
    side_effects: Vitamin B12 rarely causes side effects.
    cautions: See a doctor if tingling or tiredness continues despite vitamin B12.
  sources: ['medlineplus:bvitamins']

- id: vitamin-c
  title: Vitamin C
  aliases: [ascorbic acid]
  medicine: vitamin c
  sections:
    uses: Vitamin C supports skin, healing and iron absorption, but does not prevent or cure colds.
    how_to_take: Fruit and vegetables give most people enough vitamin C, and adults should stay under 2,000 mg a
      day.
    onset: Vitamin C corrects a deficiency within a few weeks.
    side_effects: High doses of vitamin C can cause diarrhea and kidney stones.
    cautions: Ask a doctor or pharmacist before using vitamin C if you have kidney disease or iron overload.
  sources: ['medlineplus:vitaminc']

- id: calcium
  title: Calcium
  aliases: [calcium supplement, calcium citrate]
  medicine: calcium
  sections:
    uses: Calcium builds and maintains bone.
    how_to_take: Most adults need 1,000 to 1,200 mg of calcium a day, preferably from food.
    onset: Calcium protects bone gradually over years.
    side_effects: Calcium supplements can cause constipation and kidney stones.
    cautions: Take calcium several hours apart from levothyroxine, iron and some antibiotics.
  sources: ['medlineplus:calcium']

- id: magnesium
  title: Magnesium
  aliases: [magnesium supplement, magnesium glycinate, magnesium oxide]
  medicine: magnesium
  sections:
    uses: Magnesium supports muscles and nerves, and supplements correct a low level.
    how_to_take: Adults should keep magnesium from supplements to 350 mg a day unless a doctor advises more.
    onset: Magnesium supplements can take weeks to raise a low level.
    side_effects: Magnesium can cause diarrhea and cramps.
    cautions: Avoid magnesium supplements with kidney disease, and separate magnesium from antibiotics and levothyroxine.
  sources: ['medlineplus:minerals']

- id: st-johns-wort
  title: St John's wort
  aliases: [st. john's wort, st johns wort, hypericum]
  medicine: st john's wort
  sections:
    uses: St John's wort is an herb sold for low mood, with mixed evidence of benefit.
    how_to_take: Check with a doctor or pharmacist before taking St John's wort, since products vary in strength.
    onset: Any effect of St John's wort takes several weeks.
    side_effects: St John's wort can cause stomach upset, dizziness and sun sensitivity.
    cautions: Do not combine St John's wort with antidepressants, as serotonin syndrome can follow.
    interactions: St John's wort weakens birth control, warfarin, HIV drugs, transplant drugs and many other medicines.
  sources: ['medlineplus:herbalmedicine', 'lactmed:St. John''s Wort']

- id: probiotics
  title: Probiotics
  aliases: [probiotic, acidophilus]
  medicine: probiotic
  sections:
    uses: Probiotics are live microbes that may lower the chance of diarrhea from antibiotics.
    how_to_take: Probiotics are usually taken a couple of hours apart from an antibiotic.
    onset: Any benefit from probiotics takes days to weeks.
    side_effects: Probiotics can cause gas and bloating at first.
    cautions: Ask a doctor or pharmacist before using probiotics if you have a weak immune system or are seriously
      ill.
  sources: [unsourced]
