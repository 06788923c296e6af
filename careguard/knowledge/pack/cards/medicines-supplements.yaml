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

- id: zinc
  title: Zinc
  medicine: zinc
  sections:
    uses: Zinc is a mineral needed for immunity and healing. Zinc lozenges started on the first day may shorten
      a cold a little, though the evidence is mixed.
    how_to_take: Zinc is easier on the stomach with food.
    onset: Zinc takes weeks to correct a deficiency.
    side_effects: Zinc can cause nausea and a bad taste, and long-term high doses cause copper deficiency.
    cautions: Zinc blocks the absorption of some antibiotics, and zinc nose sprays can damage the sense of
      smell.

- id: fish-oil
  title: Fish oil
  aliases: [omega-3, omega 3]
  medicine: fish oil
  sections:
    uses: Fish oil provides omega-3 fats, which lower high triglycerides at prescription doses. Fish oil
      supplements are not shown to prevent heart disease or protect vision in healthy people.
    how_to_take: Fish oil is best taken with a meal.
    onset: Fish oil takes several weeks to lower triglycerides.
    side_effects: Fish oil can cause fishy burps, nausea and loose stools.
    cautions: Ask a doctor before using fish oil if you take a blood thinner or have atrial fibrillation.

- id: turmeric
  title: Turmeric
  aliases: [curcumin]
  medicine: turmeric
  sections:
    uses: Turmeric supplements may slightly ease arthritis pain, but the evidence is limited.
    how_to_take: Turmeric supplements vary widely in strength, so keep to the label.
    onset: Any benefit from turmeric takes several weeks.
    side_effects: Turmeric supplements can cause nausea and diarrhea, and have caused liver injury.
    cautions: Ask a doctor before using turmeric supplements if you take a blood thinner, are pregnant or have
      liver or gallbladder disease.

- id: cranberry
  title: Cranberry
  aliases: [cranberry juice, cranberry pills]
  medicine: cranberry
  sections:
    uses: Cranberry juice or pills may lower the chance of repeat urinary infections. Cranberry does not cure a
      UTI that has started.
    how_to_take: Cranberry is taken daily for prevention, and pills avoid the sugar in juice.
    onset: Any benefit from cranberry builds over weeks.
    side_effects: Cranberry can cause an upset stomach.
    cautions: Ask a doctor before using cranberry if you take warfarin or get kidney stones.

- id: biotin
  title: Biotin
  medicine: biotin
  sections:
    uses: Biotin is a B vitamin sold for hair and nails, with little evidence of benefit unless you lack it.
    how_to_take: Most people get enough biotin from food.
    onset: Any change in nails from biotin takes months.
    side_effects: Biotin seldom causes side effects.
    cautions: Biotin can distort thyroid and heart blood tests, so mention it before any test.

- id: ashwagandha
  title: Ashwagandha
  medicine: ashwagandha
  sections:
    uses: Ashwagandha is an herb sold for stress and sleep, with limited evidence.
    how_to_take: Ashwagandha products vary in strength, and safety beyond 3 months is unknown.
    onset: Any benefit from ashwagandha takes several weeks.
    side_effects: Ashwagandha can cause drowsiness and stomach upset, and has caused liver injury.
    cautions: Avoid ashwagandha in pregnancy, and ask first if you have thyroid, liver or autoimmune disease.

- id: elderberry
  title: Elderberry
  medicine: elderberry
  sections:
    uses: Elderberry is sold for colds and flu, but the evidence that it helps is weak.
    how_to_take: Use only prepared elderberry products, since the raw berries are poisonous.
    onset: Elderberry is not shown to work quickly or to prevent infection.
    side_effects: Elderberry can cause nausea and diarrhea.
    cautions: Ask a doctor before using elderberry if you are pregnant or take immune-suppressing medicine.

- id: glucosamine
  title: Glucosamine
  medicine: glucosamine
  sections:
    uses: Glucosamine is sold for arthritis, but shows little or no benefit over a dummy pill.
    how_to_take: Glucosamine is taken daily with food.
    onset: Glucosamine is unlikely to help if 3 months bring no change.
    side_effects: Glucosamine can cause nausea, heartburn and diarrhea.
    cautions: Glucosamine can raise the bleeding risk with warfarin.

- id: cbd
  title: Cannabidiol
  aliases: [cbd, cbd oil]
  medicine: cannabidiol
  sections:
    uses: Cannabidiol, or CBD, is a part of cannabis that causes no high. CBD is proven for some rare seizures,
      while evidence for anxiety, pain and sleep is limited.
    how_to_take: Shop CBD products often hold more or less than the label says, and some contain THC.
    onset: CBD by mouth takes a few hours to reach its peak.
    side_effects: CBD can cause drowsiness, diarrhea, poor appetite and raised liver enzymes.
    cautions: CBD changes the levels of many medicines, so check with a pharmacist first.

- id: prenatal-vitamins
  title: Prenatal vitamins
  aliases: [prenatals]
  medicine: prenatal vitamin
  sections:
    uses: Prenatal vitamins supply folic acid, iron and other nutrients needed in pregnancy.
    how_to_take: Prenatal vitamins are taken once a day, ideally from a month before conceiving.
    onset: The folic acid in prenatal vitamins matters most in the first weeks of pregnancy.
    side_effects: Prenatal vitamins can cause nausea, constipation and dark stools.
    cautions: Keep prenatal vitamins away from children, as the iron is poisonous in overdose.
  sources: ['medlineplus:pregnancyandnutrition']
