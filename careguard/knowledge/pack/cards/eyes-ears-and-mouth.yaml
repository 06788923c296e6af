- id: ear-infection
  title: Ear infection
  aliases: [otitis media, middle ear infection, earache, ear pain, ear ache, acute otitis media]
  sections:
    about: A middle ear infection is a buildup of infected fluid behind the eardrum, often after a cold.
    symptoms: An ear infection causes ear pain, muffled hearing and sometimes fever or drainage.
    spread: An ear infection is not contagious, though the cold that led to the infection can be.
    treatment: Acetaminophen can ease ear pain. Ibuprofen is another option for ear pain. Doctors treat a severe
      or lasting ear infection with an antibiotic.
    self_care: A warm cloth held over the ear can soothe an earache. Keep cotton swabs out of a painful ear.
    outlook: Many ear infections improve without antibiotics within 3 days.
    see_doctor: See a doctor today if ear pain is severe, lasts over 2 days, comes with drainage or high fever,
      or affects a baby. Get emergency care if there is redness and swelling behind the ear.
  sources: ['medlineplus:earinfections']
