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

- id: pink-eye
  title: Pink eye
  aliases: [conjunctivitis, pinkeye, red eye, eye infection, eye discharge, bacterial conjunctivitis]
  sections:
    about: Pink eye is inflammation of the eye's surface from a virus, bacteria or an allergy.
    symptoms: Pink eye causes redness, grittiness and watery or sticky discharge.
    spread: Viral and bacterial pink eye are contagious while the eye is weeping, but allergic pink eye is not.
    treatment: Doctors use antibiotic drops only for bacterial pink eye.
    self_care: Cool compresses, clean towels, handwashing and leaving contact lenses out help pink eye.
    outlook: Most pink eye clears in 1 to 2 weeks.
    see_doctor: See a doctor today if a red eye comes with pain, light sensitivity or vision changes, or affects
      a newborn or a contact lens wearer.
  sources: ['medlineplus:pinkeye']

- id: stye
  title: Stye
  aliases: [sty, hordeolum, chalazion, eyelid bump, swollen eyelid, blepharitis]
  sections:
    about: A stye is a tender eyelid bump from a blocked, infected oil gland. A stye is not usually contagious.
    self_care: Hold a warm compress on a stye for 10 minutes, about four times a day. Do not squeeze a stye, and
      skip eye makeup and contact lenses.
    outlook: A stye usually clears in 1 to 2 weeks.
    see_doctor: See a doctor today if swelling spreads beyond the eyelid or vision changes. See a doctor if a stye
      is no better in a week.
  sources: ['nhs:https://www.nhs.uk/conditions/stye/']

- id: dry-eyes
  title: Dry eyes
  aliases: [dry eye, gritty eyes, eye strain]
  sections:
    about: Dry eyes feel gritty or burning when tears are too few or evaporate quickly.
    treatment: Artificial tears can relieve dry eyes.
    self_care: Screen breaks, warm compresses and a humidifier ease dry eyes.
    see_doctor: See a doctor if dry eyes last for weeks. Get emergency care if there is severe eye pain or sudden
      vision loss.
  sources: ['nhs:https://www.nhs.uk/symptoms/dry-eyes/']

- id: cataracts
  title: Cataracts
  aliases: [cataract, cloudy vision]
  sections:
    about: Cataracts are clouding of the eye's lens, usually with age, causing blur and glare.
    treatment: Surgery to replace the lens is the only cure for cataracts.
    see_doctor: See an eye doctor if vision is slowly blurring. Get emergency care if vision changes suddenly or
      you see flashes or many new floaters.
  sources: ['medlineplus:cataract']

- id: glaucoma
  title: Glaucoma
  aliases: [high eye pressure]
  sections:
    about: Glaucoma damages the optic nerve, often through raised eye pressure, and usually has no early symptoms.
    treatment: Doctors treat glaucoma with eye drops, laser or surgery, which protect remaining sight.
    see_doctor: See an eye doctor regularly if glaucoma runs in your family. Get emergency care if an eye is suddenly
      red and painful with blur or nausea.
  sources: ['medlineplus:glaucoma']

- id: earwax
  title: Earwax
  aliases: [ear wax, blocked ear, clogged ear, cerumen]
  sections:
    about: Earwax protects the ear, but a buildup can muffle hearing.
    self_care: A few drops of olive oil can soften earwax if the eardrum has no hole or tube. Never use cotton swabs
      or ear candles for earwax.
    see_doctor: See a doctor if an ear stays blocked after 5 days. See a doctor today if there is pain, drainage
      or sudden hearing loss.
  sources: ['nhs:https://www.nhs.uk/conditions/earwax-build-up/']

- id: tinnitus
  title: Tinnitus
  aliases: [ringing in ears, ringing ears, buzzing in ear]
  sections:
    about: Tinnitus is hearing ringing or buzzing with no outside source, often linked to noise exposure or hearing
      loss.
    treatment: Hearing aids and counseling can make tinnitus less noticeable.
    self_care: Soft background sound, less stress and hearing protection help tinnitus.
    see_doctor: See a doctor if tinnitus persists, is one-sided or beats with your pulse. See a doctor today if
      tinnitus comes with sudden hearing loss.
  sources: ['medlineplus:tinnitus']

- id: swimmers-ear
  title: Swimmer's ear
  aliases: [otitis externa, outer ear infection]
  sections:
    about: Swimmer's ear is an infection of the ear canal that itches and hurts when the ear is tugged. Swimmer's
      ear is not contagious.
    treatment: Doctors treat swimmer's ear with antibiotic ear drops, which usually work within a week.
    self_care: Keep the ear dry and free of swabs and earbuds while swimmer's ear heals.
    see_doctor: See a doctor within a day or two if you suspect swimmer's ear, and today if you have fever or diabetes.
  sources: ['nhs:https://www.nhs.uk/conditions/ear-infections/']

- id: toothache
  title: Toothache
  aliases: [tooth pain, dental pain, tooth infection, dental abscess, tooth abscess, cavity, wisdom tooth]
  sections:
    about: A toothache usually comes from decay, a crack or an infection, and needs a dentist to fix the cause.
    treatment: Ibuprofen can ease a toothache. Acetaminophen is another option for a toothache. Antibiotics alone
      do not cure a tooth abscess.
    self_care: Warm salt-water rinses, soft food and a cold pack on the cheek ease a toothache.
    see_doctor: See a dentist if a toothache lasts 2 days, and today if there is fever or swelling. Get emergency
      care if swelling reaches the eye or neck or makes swallowing or breathing hard.
  sources: ['nhs:https://www.nhs.uk/symptoms/toothache/']

- id: canker-sores
  title: Canker sores
  aliases: [canker sore, mouth ulcer, mouth ulcers, aphthous ulcer, mouth sores]
  sections:
    about: Canker sores are small, painful ulcers inside the mouth. Canker sores are not contagious and are not
      herpes.
    self_care: Salt-water rinses and avoiding spicy or acidic food soothe canker sores.
    outlook: Canker sores heal in 1 to 2 weeks.
    see_doctor: See a doctor or dentist if a mouth sore lasts 3 weeks or comes with fever.
  sources: ['medlineplus:cankersores']

- id: gum-disease
  title: Gum disease
  aliases: [gingivitis, bleeding gums, periodontitis, swollen gums]
  sections:
    about: Gum disease is swelling and bleeding of the gums caused by plaque.
    self_care: Brushing twice a day, daily flossing and not smoking can reverse early gum disease.
    see_doctor: See a dentist if gums keep bleeding or teeth feel loose.
  sources: ['medlineplus:gumdisease']

- id: bad-breath
  title: Bad breath
  aliases: [halitosis]
  sections:
    about: Bad breath mostly comes from bacteria on the tongue and gums.
    self_care: Brushing the teeth and tongue, flossing and drinking water reduce bad breath.
    see_doctor: See a dentist if bad breath lasts for weeks despite good cleaning.
  sources: ['medlineplus:badbreath']

- id: oral-thrush
  title: Oral thrush
  aliases: [mouth thrush, white tongue, oral candidiasis]
  sections:
    about: Oral thrush is a yeast overgrowth that leaves white patches in the mouth. Oral thrush is not usually
      contagious.
    treatment: Doctors treat oral thrush with an antifungal such as nystatin.
    prevention: Rinsing after a steroid inhaler and cleaning dentures help prevent oral thrush.
    see_doctor: See a doctor within a few days if you suspect oral thrush, and today if swallowing hurts.
  sources: ['nhs:https://www.nhs.uk/conditions/oral-thrush-mouth-thrush/', 'medlineplus:yeastinfections']

- id: tmj-pain
  title: TMJ pain
  aliases: [tmj, tmd, jaw pain, jaw clicking, teeth grinding]
  sections:
    about: TMJ pain comes from the jaw joint and its muscles, often with clenching.
    treatment: Ibuprofen can ease TMJ pain for a few days.
    self_care: Soft foods, warm compresses and avoiding gum ease TMJ pain.
    see_doctor: See a dentist if TMJ pain persists or the jaw locks. Get emergency care if jaw pain comes with chest
      pressure or breathlessness.
  sources: ['medlineplus:temporomandibulardisorders']
