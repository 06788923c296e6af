- id: prednisone
  title: Prednisone
  aliases: [deltasone, steroid pills]
  medicine: prednisone
  sections:
    about: Prednisone is a prescription steroid that calms inflammation and the immune system. Prednisone is not
      an anabolic steroid or a controlled substance.
    uses: Prednisone is a corticosteroid that calms inflammation in conditions such as asthma, severe allergies
      and arthritis. Prednisone is not an antibiotic.
    how_to_take: Prednisone is usually taken in the morning with food, following the prescribed schedule.
    onset: Prednisone starts working within hours, and most people notice relief in 1 to 2 days.
    side_effects: Prednisone can cause poor sleep, mood changes, hunger, fluid retention and high blood sugar. Long-term
      prednisone can cause weight gain, thin bones and infections.
    cautions: Tell your doctor about diabetes, ulcers or any infection before taking prednisone.
    interactions: NSAIDs such as ibuprofen raise the risk of stomach bleeding with prednisone.
    alcohol: Alcohol can add to stomach irritation from prednisone, so is best limited.
    pregnancy: Prednisone is generally considered compatible with breastfeeding, though check with your doctor first.
    stopping: Do not stop prednisone suddenly after more than a couple of weeks, because the adrenal glands need
      time to recover.
    see_doctor: Call your doctor today if you have a fever or severe mood change on prednisone.
  sources: ['dailymed:f6051257-2144-4487-e053-2995a90a973b', 'medlineplus:steroids', 'lactmed:Prednisone']

- id: methylprednisolone
  title: Methylprednisolone
  aliases: [medrol, medrol dose pack, steroid pack]
  medicine: methylprednisolone
  sections:
    about: Methylprednisolone is a prescription steroid that calms inflammation and the immune system. Methylprednisolone
      is not an anabolic steroid or a controlled substance.
    uses: Methylprednisolone is a corticosteroid that calms inflammation in conditions such as asthma, severe allergies
      and arthritis. Methylprednisolone is not an antibiotic.
    how_to_take: Methylprednisolone is usually taken in the morning with food, following the prescribed schedule.
    onset: Methylprednisolone starts working within hours, and most people notice relief in 1 to 2 days.
    side_effects: Methylprednisolone can cause poor sleep, mood changes, hunger, fluid retention and high blood
      sugar. Long-term methylprednisolone can cause weight gain, thin bones and infections.
    cautions: Tell your doctor about diabetes, ulcers or any infection before taking methylprednisolone.
    interactions: NSAIDs such as ibuprofen raise the risk of stomach bleeding with methylprednisolone.
    alcohol: Alcohol can add to stomach irritation from methylprednisolone, so is best limited.
    pregnancy: Methylprednisolone is generally considered compatible with breastfeeding, though check with your
      doctor first.
    stopping: Do not stop methylprednisolone suddenly after more than a couple of weeks, because the adrenal glands
      need time to recover.
    see_doctor: Call your doctor today if you have a fever or severe mood change on methylprednisolone.
  sources: ['dailymed:646bb826-8d5a-4b03-adfb-ed45daa86d44', 'medlineplus:steroids', 'lactmed:Methylprednisolone']

- id: dexamethasone
  title: Dexamethasone
  aliases: [decadron]
  medicine: dexamethasone
  sections:
    about: Dexamethasone is a prescription steroid that calms inflammation and the immune system. Dexamethasone
      is not an anabolic steroid or a controlled substance.
    uses: Dexamethasone is a corticosteroid that calms inflammation in conditions such as asthma, severe allergies
      and arthritis. Dexamethasone is not an antibiotic.
    how_to_take: Dexamethasone is usually taken in the morning with food, following the prescribed schedule.
    onset: Dexamethasone starts working within hours, and most people notice relief in 1 to 2 days.
    side_effects: Dexamethasone can cause poor sleep, mood changes, hunger, fluid retention and high blood sugar.
      Long-term dexamethasone can cause weight gain, thin bones and infections.
    cautions: Tell your doctor about diabetes, ulcers or any infection before taking dexamethasone.
    interactions: NSAIDs such as ibuprofen raise the risk of stomach bleeding with dexamethasone.
    alcohol: Alcohol can add to stomach irritation from dexamethasone, so is best limited.
    stopping: Do not stop dexamethasone suddenly after more than a couple of weeks, because the adrenal glands need
      time to recover.
    see_doctor: Call your doctor today if you have a fever or severe mood change on dexamethasone.
  sources: ['dailymed:01cfaa3e-5e30-18fa-e063-6394a90a084e', 'medlineplus:steroids']

- id: prednisolone
  title: Prednisolone
  aliases: [orapred]
  medicine: prednisolone
  sections:
    about: Prednisolone is a prescription steroid that calms inflammation and the immune system. Prednisolone is
      not an anabolic steroid or a controlled substance.
    uses: Prednisolone is a corticosteroid that calms inflammation in conditions such as asthma, severe allergies
      and arthritis. Prednisolone is not an antibiotic.
    how_to_take: Prednisolone is usually taken in the morning with food, following the prescribed schedule.
    onset: Prednisolone starts working within hours, and most people notice relief in 1 to 2 days.
    side_effects: Prednisolone can cause poor sleep, mood changes, hunger, fluid retention and high blood sugar.
      Long-term prednisolone can cause weight gain, thin bones and infections.
    cautions: Tell your doctor about diabetes, ulcers or any infection before taking prednisolone.
    interactions: NSAIDs such as ibuprofen raise the risk of stomach bleeding with prednisolone.
    alcohol: Alcohol can add to stomach irritation from prednisolone, so is best limited.
    pregnancy: Prednisolone is generally considered compatible with breastfeeding, though check with your doctor
      first.
    stopping: Do not stop prednisolone suddenly after more than a couple of weeks, because the adrenal glands need
      time to recover.
    see_doctor: Call your doctor today if you have a fever or severe mood change on prednisolone.
  sources: ['medlineplus:steroids', 'lactmed:Prednisolone']

- id: methotrexate
  title: Methotrexate
  aliases: [trexall]
  medicine: methotrexate
  sections:
    uses: Methotrexate dampens the immune system to treat rheumatoid arthritis and psoriasis.
    how_to_take: For arthritis or psoriasis, methotrexate is taken once a week and never daily, as daily use can
      kill.
    onset: Methotrexate takes 6 to 12 weeks to work.
    side_effects: Methotrexate can cause nausea, mouth sores, tiredness, liver damage and low blood counts.
    cautions: Methotrexate needs regular blood tests.
    interactions: Trimethoprim and Bactrim are dangerous with methotrexate, and NSAIDs need your doctor's approval.
    alcohol: Alcohol raises the risk of liver damage from methotrexate.
    pregnancy: Methotrexate causes miscarriage and birth defects and must not be used in pregnancy. Do not breastfeed
      while taking methotrexate.
    see_doctor: Get care right away if you have fever, mouth sores, unusual bruising or breathlessness on methotrexate.
  sources: ['dailymed:04a95db9-a124-4b97-bd71-1c37a6b3b0c8']

- id: hydroxychloroquine
  title: Hydroxychloroquine
  aliases: [plaquenil]
  medicine: hydroxychloroquine
  sections:
    uses: Hydroxychloroquine treats lupus, rheumatoid arthritis and malaria. Hydroxychloroquine does not treat COVID-19.
    how_to_take: Hydroxychloroquine is taken with food or milk.
    onset: Hydroxychloroquine takes 1 to 3 months to help arthritis or lupus.
    side_effects: Hydroxychloroquine can cause nausea and rash, and rarely heart rhythm problems.
    cautions: Long-term hydroxychloroquine can harm the retina, so regular eye exams are needed.
    pregnancy: Hydroxychloroquine is generally considered compatible with breastfeeding, though check with your
      doctor first.
  sources: ['dailymed:04139607-f7c0-4fe1-a210-ffa5af347d56', 'lactmed:Hydroxychloroquine']

- id: adalimumab
  title: Adalimumab
  aliases: [humira]
  medicine: adalimumab
  sections:
    uses: Adalimumab blocks an inflammation signal called TNF to treat arthritis, psoriasis and inflammatory bowel
      disease.
    how_to_take: Adalimumab is injected under the skin, commonly every other week, and stored in the refrigerator.
    onset: Adalimumab takes 2 to 12 weeks to work.
    side_effects: Adalimumab can cause injection-site reactions and raises the risk of serious infections.
    cautions: Tuberculosis testing is needed before adalimumab, and live vaccines must be avoided.
    see_doctor: Call your doctor today if you have a fever on adalimumab.
  sources: ['dailymed:608d4f0d-b19f-46d3-749a-7159aa5f933d']

- id: tamoxifen
  title: Tamoxifen
  aliases: [nolvadex, soltamox]
  medicine: tamoxifen
  sections:
    uses: Tamoxifen blocks estrogen in breast tissue to treat breast cancer and keep the cancer from returning.
    how_to_take: Tamoxifen is taken daily, usually for 5 to 10 years. Tamoxifen can be taken with or without food.
    onset: Tamoxifen builds to a steady level over about a month.
    side_effects: Tamoxifen can cause hot flashes and, less often, blood clots or cancer of the uterus.
    cautions: Report any unusual vaginal bleeding on tamoxifen promptly.
    interactions: Paroxetine and fluoxetine can weaken tamoxifen.
    pregnancy: Tamoxifen can harm an unborn baby.
  sources: ['dailymed:1e6ff055-590c-41e6-9530-1fdf04cdbd02']

- id: anastrozole
  title: Anastrozole
  aliases: [arimidex]
  medicine: anastrozole
  sections:
    uses: Anastrozole is an aromatase inhibitor that lowers estrogen to treat breast cancer after menopause.
    how_to_take: Anastrozole is taken once a day, with or without food, often for years.
    onset: Anastrozole lowers estrogen within days, though you will not feel the benefit.
    side_effects: Anastrozole can cause hot flashes, joint aches and tiredness.
    cautions: Anastrozole can thin the bones and raise cholesterol, so doctors monitor both.
    pregnancy: Anastrozole can harm an unborn baby and must not be taken in pregnancy.
  sources: ['dailymed:03586c40-eb32-45c5-beb7-6762a6b78790']

- id: letrozole
  title: Letrozole
  aliases: [femara]
  medicine: letrozole
  sections:
    uses: Letrozole is an aromatase inhibitor that lowers estrogen to treat breast cancer after menopause.
    how_to_take: Letrozole is taken once a day, with or without food, often for years.
    onset: Letrozole lowers estrogen within days, though you will not feel the benefit.
    side_effects: Letrozole can cause hot flashes, joint aches and tiredness.
    cautions: Letrozole can thin the bones and raise cholesterol, so doctors monitor both.
    pregnancy: Letrozole can harm an unborn baby and must not be taken in pregnancy.
  sources: ['dailymed:065cc89f-3a3f-4d78-b9f6-1c32a77ceb1c']

- id: corticosteroids
  title: Corticosteroids
  aliases: [corticosteroid, oral steroids]
  medicine: corticosteroid-class
  sections:
    about: Corticosteroids, often just called steroids, copy a hormone of the adrenal glands and are not the
      anabolic steroids that build muscle. Steroids are not antibiotics.
    uses: Steroids reduce inflammation and calm the immune system, and doctors prescribe them for asthma, severe
      rashes, arthritis and autoimmune disease.
    how_to_take: Steroids are taken exactly as prescribed, for the shortest time that works.
    onset: Steroids usually begin to reduce inflammation within a day or two.
    side_effects: Steroids can cause poor sleep, mood changes, hunger and raised blood sugar or blood pressure.
      Long-term steroids can weaken bones and cause cataracts.
    cautions: Steroids lower resistance to infection and can hide its signs.
    stopping: Do not stop steroids suddenly after more than a short course, because a doctor may need to lower the
      dose gradually.
  sources: ['medlineplus:steroids', 'dailymed:f6051257-2144-4487-e053-2995a90a973b']

- id: dupilumab
  title: Dupilumab
  aliases: [dupixent]
  medicine: dupilumab
  sections:
    uses: Dupilumab is an injected antibody that calms allergic inflammation in eczema, asthma and nasal polyps.
      Dupilumab is not a steroid.
    how_to_take: Dupilumab is injected under the skin, usually every 2 weeks.
    onset: Dupilumab often starts to help in 2 to 4 weeks, with more benefit by 16 weeks.
    side_effects: Dupilumab can cause soreness where injected, red or dry eyes and cold sores.
    cautions: Avoid live vaccines on dupilumab, and report any eye problem.
  sources: ['dailymed:595f437d-2729-40bb-9c62-c8ece1f82780']
