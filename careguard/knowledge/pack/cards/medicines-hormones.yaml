- id: metformin
  title: Metformin
  aliases: [glucophage, metformin er]
  medicine: metformin
  sections:
    uses: Metformin lowers blood sugar in type 2 diabetes and is also used for PCOS. Metformin reduces the sugar
      made by the liver and helps the body respond to insulin.
    how_to_take: Metformin is taken with meals to limit stomach upset, and extended-release tablets are swallowed
      whole.
    onset: Metformin begins lowering blood sugar within a week, with the full effect in 2 to 3 months.
    side_effects: Metformin often causes diarrhea, nausea and gas at first, which tend to fade. Long-term metformin
      can lower vitamin B12.
    cautions: Metformin is unsafe with severe kidney disease. Tell your care team about metformin before surgery
      or a scan with contrast dye.
    alcohol: Heavy drinking with metformin raises the risk of lactic acidosis, a rare but dangerous acid buildup.
    stopping: Do not stop metformin without asking your doctor, as blood sugar will rise.
    see_doctor: Get emergency care if you become very weak, sleepy or short of breath on metformin.
  sources: ['dailymed:014f2a32-8440-4d0c-8f5d-c4b3a49e0dec']
