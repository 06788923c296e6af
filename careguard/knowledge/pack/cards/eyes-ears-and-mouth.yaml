- id: ear-infection
  title: Ear infection
  aliases: [otitis media, middle ear infection, earache, ear pain, ear ache, acute otitis media]
  sections:
    about: A middle ear infection is a buildup of infected fluid behind the eardrum, often after a cold.
    symptoms: An ear infection causes ear pain, muffled hearing and sometimes fever or drainage.
    causes: An ear infection is caused by viruses or bacteria growing in fluid trapped behind the eardrum.
    spread: An ear infection is not contagious, though the cold that led to the infection can be.
    tests: Doctors diagnose an ear infection by looking at the eardrum with a lighted scope.
    treatment: Acetaminophen can ease ear pain. Ibuprofen is another option for ear pain. Doctors treat a severe
      or lasting ear infection with an antibiotic.
    self_care: A warm cloth held over the ear can soothe an earache. Keep cotton swabs out of a painful ear.
    prevention: Vaccines, handwashing and avoiding smoke help prevent ear infections.
    outlook: Many ear infections improve without antibiotics within 3 days.
    see_doctor: See a doctor today if ear pain is severe, lasts over 2 days, comes with drainage or high fever,
      or affects a baby. Get emergency care if there is redness and swelling behind the ear.
  sources: ['medlineplus:earinfections']

- id: pink-eye
  title: Pink eye
  aliases: [conjunctivitis, pinkeye, eye infection, eye discharge, bacterial conjunctivitis]
  sections:
    about: Pink eye is inflammation of the eye's surface from a virus, bacteria or an allergy.
    symptoms: Pink eye causes redness, grittiness and watery or sticky discharge.
    causes: Pink eye is usually caused by a virus, and sometimes by bacteria, allergies or irritants.
    spread: Viral and bacterial pink eye are contagious while the eye is weeping, but allergic pink eye is not.
    tests: Doctors diagnose pink eye by looking at the eye, and swabs are rarely needed.
    treatment: Doctors use antibiotic drops only for bacterial pink eye.
    self_care: Cool compresses, clean towels, handwashing and leaving contact lenses out help pink eye.
    prevention: Washing hands, not sharing towels and replacing used eye makeup help prevent pink eye.
    outlook: Most pink eye clears in 1 to 2 weeks.
    see_doctor: See a doctor today if a red eye comes with pain, light sensitivity or vision changes, or affects
      a newborn or a contact lens wearer.
  sources: ['medlineplus:pinkeye']

- id: stye
  title: Stye
  aliases: [sty, hordeolum, eyelid bump, swollen eyelid]
  sections:
    about: A stye is a tender eyelid bump from a blocked, infected oil gland. A stye is not usually contagious.
    symptoms: A stye looks like a small, red, painful pimple at the edge of the eyelid.
    causes: A stye is caused by skin bacteria infecting an eyelash root or oil gland.
    treatment: Warm compresses are the main treatment for a stye, and doctors seldom need to add an antibiotic
      or drain it.
    self_care: Hold a warm compress on a stye for 10 minutes, about four times a day. Do not squeeze a stye, and
      skip eye makeup and contact lenses.
    prevention: Clean eyelids and removing eye makeup at night help prevent styes.
    outlook: A stye usually clears in 1 to 2 weeks.
    see_doctor: See a doctor today if swelling spreads beyond the eyelid or vision changes. See a doctor if a
      stye is no better in a week.
  sources: ['nhs:https://www.nhs.uk/conditions/stye/']

- id: dry-eyes
  title: Dry eyes
  aliases: [dry eye, gritty eyes, eye strain]
  sections:
    about: Dry eyes feel gritty or burning when tears are too few or evaporate quickly.
    symptoms: Dry eyes feel gritty, sore or itchy, and can look red or water a lot.
    causes: Dry eyes are commonly caused by age, screen use, contact lenses, dry air or some medicines.
    treatment: Artificial tears can relieve dry eyes.
    self_care: Screen breaks, warm compresses and a humidifier ease dry eyes.
    outlook: Dry eyes are rarely serious, but often need ongoing care.
    see_doctor: See a doctor if dry eyes last for weeks. Get emergency care if there is severe eye pain or sudden
      vision loss.
  sources: ['nhs:https://www.nhs.uk/symptoms/dry-eyes/']

- id: cataracts
  title: Cataracts
  aliases: [cataract, cloudy vision]
  sections:
    about: Cataracts are clouding of the eye's lens, usually with age, causing blur and glare.
    symptoms: Cataracts bring cloudy vision, faded colors, glare and poor night vision.
    causes: Cataracts are mostly caused by aging, and diabetes, smoking and steroids raise the risk.
    treatment: Surgery to replace the lens is the only cure for cataracts.
    outlook: Cataracts worsen slowly and do not go away on their own, but surgery usually restores sight.
    see_doctor: See an eye doctor if vision is slowly blurring. Get emergency care if vision changes suddenly or
      you see flashes or many new floaters.
  sources: ['medlineplus:cataract']

- id: glaucoma
  title: Glaucoma
  aliases: [high eye pressure]
  sections:
    about: Glaucoma damages the optic nerve, often through raised eye pressure, and usually has no early symptoms.
    symptoms: Glaucoma usually takes side vision slowly, without pain.
    causes: Glaucoma is usually caused by fluid draining poorly from the eye, and can run in families.
    tests: A full eye exam with a pressure check detects glaucoma.
    treatment: Doctors treat glaucoma with eye drops, laser or surgery, which protect remaining sight.
    outlook: Glaucoma has no cure and lost sight is permanent, but early treatment usually protects vision.
    see_doctor: See an eye doctor regularly if glaucoma runs in your family. Get emergency care if an eye is suddenly
      red and painful with blur or nausea.
  sources: ['medlineplus:glaucoma']

- id: earwax
  title: Earwax
  aliases: [ear wax, blocked ear, clogged ear, cerumen]
  sections:
    about: Earwax protects the ear, but a buildup can muffle hearing.
    symptoms: Earwax buildup brings a blocked feeling, muffled hearing, earache or ringing.
    causes: Earwax buildup is linked to narrow ear canals, earbuds and pushing in cotton swabs.
    treatment: Softening drops often clear earwax, and a clinician can rinse or suction out the rest.
    self_care: A few drops of olive oil can soften earwax if the eardrum has no hole or tube. Never use cotton
      swabs or ear candles for earwax.
    see_doctor: See a doctor if an ear stays blocked after 5 days. See a doctor today if there is pain, drainage
      or sudden hearing loss.
  sources: ['nhs:https://www.nhs.uk/conditions/earwax-build-up/']

- id: tinnitus
  title: Tinnitus
  aliases: [ringing in ears, ringing ears, buzzing in ear]
  sections:
    about: Tinnitus is hearing ringing or buzzing with no outside source, often linked to noise exposure or hearing
      loss.
    causes: Tinnitus is commonly caused by loud noise, hearing loss, earwax, infection or some medicines.
    treatment: Hearing aids and counseling can make tinnitus less noticeable.
    self_care: Soft background sound, less stress and hearing protection help tinnitus.
    prevention: Ear protection around loud noise helps prevent tinnitus.
    outlook: Tinnitus is rarely serious and often fades or becomes less noticeable, though some cases are permanent.
    see_doctor: See a doctor if tinnitus persists, is one-sided or beats with your pulse. See a doctor today if
      tinnitus comes with sudden hearing loss.
  sources: ['medlineplus:tinnitus']

- id: swimmers-ear
  title: Swimmer's ear
  aliases: [otitis externa, outer ear infection]
  sections:
    about: Swimmer's ear is an infection of the ear canal that itches and hurts when the ear is tugged. Swimmer's
      ear is not contagious.
    symptoms: Swimmer's ear brings ear pain, itching, discharge and sometimes muffled hearing.
    causes: Swimmer's ear is caused by bacteria growing in an ear canal that stays wet or gets scratched.
    treatment: Doctors treat swimmer's ear with antibiotic ear drops, which usually work within a week.
    self_care: Keep the ear dry and free of swabs and earbuds while swimmer's ear heals.
    prevention: Drying the ears after swimming and avoiding cotton swabs help prevent swimmer's ear.
    outlook: Swimmer's ear usually clears within 7 to 10 days of starting ear drops.
    see_doctor: See a doctor within a day or two if you suspect swimmer's ear, and today if you have fever or diabetes.
  sources: ['nhs:https://www.nhs.uk/conditions/ear-infections/']

- id: toothache
  title: Toothache
  aliases: [tooth pain, dental pain, wisdom tooth]
  sections:
    about: A toothache usually comes from decay, a crack or an infection, and needs a dentist to fix the cause.
    causes: A toothache is usually caused by decay, a cracked tooth, a loose filling or an abscess.
    treatment: Ibuprofen can ease a toothache. Acetaminophen is another option for a toothache. Antibiotics alone
      do not cure a tooth abscess.
    self_care: Warm salt-water rinses, soft food and a cold pack on the cheek ease a toothache.
    prevention: Brushing with fluoride toothpaste, flossing and dental checkups help prevent toothache.
    outlook: A toothache from decay or infection does not heal on its own.
    see_doctor: See a dentist if a toothache lasts 2 days, and today if there is fever or swelling. Get emergency
      care if swelling reaches the eye or neck or makes swallowing or breathing hard.
  sources: ['nhs:https://www.nhs.uk/symptoms/toothache/']

- id: canker-sores
  title: Canker sores
  aliases: [canker sore, mouth ulcer, mouth ulcers, aphthous ulcer, mouth sores]
  sections:
    about: Canker sores are small, painful ulcers inside the mouth. Canker sores are not contagious and are not
      herpes.
    symptoms: Canker sores look like round white or yellow spots with a red edge.
    causes: Canker sores can be triggered by biting the cheek, stress or low vitamin levels.
    treatment: Doctors treat severe canker sores with a steroid paste or rinse.
    self_care: Salt-water rinses and avoiding spicy or acidic food soothe canker sores.
    outlook: Canker sores heal in 1 to 2 weeks.
    see_doctor: See a doctor or dentist if a mouth sore lasts 3 weeks or comes with fever.
  sources: ['medlineplus:cankersores']

- id: gum-disease
  title: Gum disease
  aliases: [gingivitis, bleeding gums, periodontitis, swollen gums]
  sections:
    about: Gum disease is swelling and bleeding of the gums caused by plaque.
    symptoms: Gum disease brings red, puffy gums that bleed, bad breath and later loose teeth.
    causes: Gum disease is caused by bacteria in plaque, and smoking and diabetes raise the risk.
    treatment: A dentist treats gum disease with a professional cleaning, including below the gumline when needed.
    self_care: Brushing twice a day, daily flossing and not smoking can reverse early gum disease.
    outlook: Early gum disease can be reversed, but untreated gum disease can lead to tooth loss.
    see_doctor: See a dentist if gums keep bleeding or teeth feel loose.
  sources: ['medlineplus:gumdisease']

- id: bad-breath
  title: Bad breath
  aliases: [halitosis]
  sections:
    about: Bad breath mostly comes from bacteria on the tongue and gums.
    causes: Bad breath is usually caused by mouth bacteria, gum disease, dry mouth, smoking or strong foods.
    self_care: Brushing the teeth and tongue, flossing and drinking water reduce bad breath.
    see_doctor: See a dentist if bad breath lasts for weeks despite good cleaning.
  sources: ['medlineplus:badbreath']

- id: oral-thrush
  title: Oral thrush
  aliases: [mouth thrush, oral candidiasis]
  sections:
    about: Oral thrush is a yeast overgrowth that leaves white patches in the mouth. Oral thrush is not usually
      contagious.
    symptoms: Oral thrush brings white patches that wipe off, soreness and a changed taste.
    causes: Oral thrush is caused by Candida yeast overgrowing, often after antibiotics or steroid inhalers.
    treatment: Doctors treat oral thrush with an antifungal such as nystatin.
    prevention: Rinsing after a steroid inhaler and cleaning dentures help prevent oral thrush.
    outlook: Oral thrush usually clears within 1 to 2 weeks of treatment.
    see_doctor: See a doctor within a few days if you suspect oral thrush, and today if swallowing hurts.
  sources: ['nhs:https://www.nhs.uk/conditions/oral-thrush-mouth-thrush/', 'medlineplus:yeastinfections']

- id: tmj-pain
  title: TMJ pain
  aliases: [tmj, tmd, jaw pain, jaw clicking]
  sections:
    about: TMJ pain comes from the jaw joint and its muscles, often with clenching.
    symptoms: TMJ pain brings an aching jaw, painful clicking, earache and trouble opening wide. Jaw pain that comes
      with effort, chest pressure, sweating or breathlessness can be from the heart and needs emergency care.
    causes: TMJ pain is linked to clenching, stress, injury or arthritis.
    treatment: Ibuprofen can ease TMJ pain for a few days.
    self_care: Soft foods, warm compresses and avoiding gum ease TMJ pain.
    outlook: TMJ pain is rarely serious and often goes away on its own.
    see_doctor: See a dentist if TMJ pain persists or the jaw locks. Get emergency care if jaw pain comes with chest
      pressure or breathlessness.
  sources: ['medlineplus:temporomandibulardisorders']

- id: burst-blood-vessel-in-the-eye
  title: Burst blood vessel in the eye
  aliases: [subconjunctival hemorrhage, conjunctival hemorrhage, blood spot in eye, broken blood vessel in eye]
  sections:
    about: A burst blood vessel in the eye leaves a painless, bright red patch on the white of the eye, often
      after coughing or straining.
    causes: Coughing, straining, rubbing, high blood pressure and blood thinners can cause a burst blood vessel
      in the eye.
    spread: A burst blood vessel in the eye is not contagious.
    self_care: Avoid rubbing while a burst blood vessel in the eye heals, as no treatment is usually needed.
    outlook: A burst blood vessel in the eye fades in about 2 to 3 weeks.
    see_doctor: See a doctor today if a red patch in the eye comes with pain, vision changes or an injury, or
      you take a blood thinner.
  sources: [unsourced]

- id: floaters
  title: Floaters
  aliases: [eye floaters, vitreous floaters]
  sections:
    about: Floaters are drifting specks in the vision, usually from harmless aging of the gel inside the eye.
    causes: Floaters are usually caused by the eye's gel shrinking with age, and rarely by a retinal tear.
    outlook: Long-standing floaters tend to become less noticeable over months.
    see_doctor: Get emergency eye care if floaters are new or suddenly increase, or come with flashes or a dark
      curtain, which can mean a detached retina.
  sources: ['nhs:https://www.nhs.uk/symptoms/floaters-and-flashes-in-the-eyes/']

- id: blurry-vision
  title: Blurry vision
  aliases: [blurred vision, nearsighted, short-sightedness, myopia, astigmatism, farsighted]
  sections:
    about: Gradual blurry vision usually means the eye is not focusing light properly, which glasses or contact
      lenses can correct.
    causes: Dry eyes, cataracts, high blood sugar and some medicines can also cause blurry vision.
    see_doctor: See an eye doctor if blurry vision persists. Get emergency care if blurry vision is sudden, painful
      or comes with double vision or weakness.
  sources: ['medlineplus:refractiveerrors']

- id: ear-pressure
  title: Ear pressure
  aliases: [eustachian tube dysfunction, ears popping, airplane ear, fluid in ear, ear fullness, barotrauma]
  sections:
    about: Ear pressure builds when the tube between the ear and throat is blocked by a cold, allergy or change
      in altitude.
    symptoms: Ear pressure feels like fullness or popping, often with muffled hearing.
    self_care: Swallowing, yawning and chewing gum can relieve ear pressure.
    outlook: Ear pressure after a cold usually clears within a few weeks.
    see_doctor: See a doctor if ear pressure lasts over 2 weeks. See a doctor today if there is severe pain,
      drainage or hearing loss.
  sources: ['medlineplus:barotrauma']

- id: hearing-loss
  title: Hearing loss
  aliases: [can't hear, muffled hearing, deafness, hard of hearing]
  sections:
    about: Hearing loss commonly comes from age, loud noise, earwax or fluid in the ear.
    causes: Hearing loss is commonly caused by aging, loud noise, earwax or an ear infection.
    tests: A hearing test shows the type and degree of hearing loss.
    treatment: Hearing aids help lasting hearing loss, while wax or fluid can be treated.
    prevention: Earplugs and lower volumes help prevent hearing loss.
    outlook: Hearing loss from wax or fluid usually clears, but loss from age or noise is permanent.
    see_doctor: Get care today if hearing loss is sudden, since quick treatment can save hearing. See a doctor if
      hearing loss is gradual.
  sources: ['medlineplus:hearingdisordersanddeafness']

- id: perforated-eardrum
  title: Perforated eardrum
  aliases: [burst eardrum, ruptured eardrum, hole in eardrum]
  sections:
    about: A perforated eardrum is a tear caused by infection, injury or a pressure change.
    symptoms: A perforated eardrum brings sudden ear pain, hearing loss, ringing or fluid from the ear.
    causes: A perforated eardrum is caused by infection, a blow, a loud blast or a sudden pressure change.
    self_care: Keep an ear with a perforated eardrum dry, and use no drops unless a doctor prescribes them.
    outlook: A perforated eardrum usually heals within 2 months.
    see_doctor: See a doctor within a day or two if you suspect a perforated eardrum, and today if hearing drops
      suddenly.
  sources: ['nhs:https://www.nhs.uk/conditions/perforated-eardrum/']

- id: loss-of-smell
  title: Loss of smell
  aliases: [anosmia, can't smell, loss of taste, can't taste]
  sections:
    about: Loss of smell most often follows a viral infection, sinusitis or allergies.
    causes: Loss of smell is usually caused by a cold, COVID-19, sinusitis, allergies or nasal polyps.
    self_care: Saline rinses and sniffing strong, familiar scents daily may help loss of smell.
    outlook: Smell usually returns over weeks to months after a virus.
    see_doctor: See a doctor if loss of smell lasts more than a few weeks.
  sources: ['nhs:https://www.nhs.uk/symptoms/lost-or-changed-sense-smell/']

- id: dry-mouth
  title: Dry mouth
  aliases: [xerostomia, cotton mouth]
  sections:
    about: Dry mouth means too little saliva, often from medicines, dehydration or mouth breathing, and raises the
      risk of cavities.
    causes: Dry mouth is commonly caused by medicines, dehydration, mouth breathing or diabetes.
    self_care: Sips of water, sugar-free gum and less caffeine and alcohol ease dry mouth.
    see_doctor: See a doctor if dry mouth lasts for weeks or comes with heavy thirst and frequent urination.
  sources: ['medlineplus:drymouth']

- id: blepharitis
  title: Blepharitis
  aliases: [inflamed eyelids, crusty eyelids]
  sections:
    about: Blepharitis is inflammation along the edges of the eyelids.
    symptoms: Blepharitis brings itchy, sore eyelids with flakes at the lash roots.
    causes: Blepharitis is caused by skin bacteria, dandruff or blocked oil glands.
    spread: Blepharitis is not contagious.
    treatment: Daily eyelid cleaning is the main treatment for blepharitis, and doctors sometimes add an
      antibiotic ointment.
    self_care: Warm compresses and gentle eyelid cleaning twice a day ease blepharitis.
    outlook: Blepharitis is rarely serious, but tends to come back.
    see_doctor: See a doctor if blepharitis does not improve with cleaning, and the same day for eye pain or a
      vision change.
  sources: ['nhs:https://www.nhs.uk/conditions/blepharitis/']

- id: dental-abscess
  title: Dental abscess
  aliases: [tooth abscess, abscessed tooth, tooth infection]
  sections:
    about: A dental abscess is a pocket of pus in a tooth or gum.
    symptoms: A dental abscess brings throbbing tooth pain, swelling, a bad taste and sometimes fever.
    causes: A dental abscess is caused by bacteria entering through decay, a crack or gum disease.
    treatment: A dentist treats a dental abscess by draining the pus, often with a root canal or extraction.
    outlook: A dental abscess does not heal on its own, and can be dangerous if the infection spreads.
    see_doctor: See a dentist urgently for a dental abscess. Get emergency care if swelling from a dental abscess
      affects breathing, swallowing or an eye.
  sources: ['nhs:https://www.nhs.uk/conditions/dental-abscess/']

- id: labyrinthitis
  title: Labyrinthitis
  aliases: [vestibular neuritis, inner ear infection]
  sections:
    about: Labyrinthitis is inflammation of the inner ear that upsets balance.
    symptoms: Labyrinthitis brings sudden spinning, nausea and unsteadiness, sometimes with hearing loss or
      ringing.
    causes: Labyrinthitis is usually caused by a virus.
    treatment: Doctors ease labyrinthitis with a few days of medicine for dizziness, followed by balance
      exercises.
    self_care: Lying still during spinning, sipping water and not driving help with labyrinthitis.
    outlook: Labyrinthitis usually eases within days, and balance recovers over several weeks.
    see_doctor: See a doctor today about sudden hearing loss. Call emergency services if vertigo comes with
      weakness, slurred speech, double vision or being unable to walk.
  sources: ['nhs:https://www.nhs.uk/conditions/labyrinthitis/']

- id: menieres-disease
  title: Meniere's disease
  aliases: [menieres]
  sections:
    about: Meniere's disease is an inner ear condition that causes attacks of vertigo.
    symptoms: Meniere's disease brings spinning, ringing, ear pressure and hearing loss.
    outlook: Attacks of Meniere's disease last from minutes to 24 hours. Meniere's disease has no cure, but treatment
      eases attacks.
    see_doctor: See a doctor about repeated vertigo, and the same day for sudden hearing loss.
  sources: ['nhs:https://www.nhs.uk/conditions/menieres-disease/']

- id: salivary-gland-stones
  title: Salivary gland stones
  aliases: [salivary stone, saliva stone, blocked salivary gland, sialolithiasis]
  sections:
    about: Salivary gland stones are small deposits that block the flow of saliva.
    symptoms: Salivary gland stones bring pain and swelling under the jaw or tongue, often at mealtimes.
    self_care: Water, sugar-free sour candy and gentle massage can help salivary gland stones pass.
    outlook: Small salivary gland stones sometimes clear on their own.
    see_doctor: See a doctor today if a swollen salivary gland comes with fever, redness or pus.
  sources: ['nhs:https://www.nhs.uk/conditions/salivary-gland-stones/']

- id: teeth-grinding
  title: Teeth grinding
  aliases: [bruxism, jaw clenching]
  sections:
    about: Teeth grinding is clenching or rubbing the teeth together, often during sleep.
    symptoms: Teeth grinding can bring jaw pain, morning headaches and worn teeth.
    causes: Teeth grinding is linked to stress, sleep apnea, caffeine, alcohol and some antidepressants.
    treatment: A night guard from a dentist protects against damage from teeth grinding.
    see_doctor: See a dentist if teeth grinding causes pain or tooth damage.
  sources: ['nhs:https://www.nhs.uk/symptoms/teeth-grinding/']

- id: watery-eyes
  title: Watery eyes
  aliases: [watering eyes, blocked tear duct, clogged tear duct]
  sections:
    about: Watery eyes happen when tears overflow or cannot drain.
    causes: Watery eyes are commonly caused by wind, allergy, infection, dry eyes or a blocked tear duct.
    outlook: Watery eyes often clear up on their own.
    see_doctor: See a doctor if watery eyes persist, and the same day for pain, swelling beside the nose or a vision
      change.
  sources: ['nhs:https://www.nhs.uk/symptoms/watering-eyes/']

- id: chapped-lips
  title: Chapped lips
  aliases: [dry lips, cracked lips]
  sections:
    about: Chapped lips are dry, sore or cracked lips.
    causes: Chapped lips are usually caused by cold, wind, sun or lip licking.
    self_care: A plain balm with petroleum jelly soothes chapped lips.
    see_doctor: See a doctor if the lips are hot and swollen, or a sore does not heal in 3 weeks.
  sources: ['nhs:https://www.nhs.uk/symptoms/sore-or-dry-lips/']

- id: retinal-detachment
  title: Retinal detachment
  aliases: [detached retina, retinal tear]
  sections:
    about: Retinal detachment is an emergency in which the eye's light-sensing layer pulls out of place.
    symptoms: Retinal detachment brings sudden floaters, flashes or a curtain over part of the vision.
    causes: Age, strong nearsightedness, eye injury and eye surgery raise the risk of retinal detachment.
    outlook: Prompt surgery can usually repair retinal detachment, but delay can cause permanent blindness.
    see_doctor: Get emergency care now for sudden floaters, flashes or a shadow in your vision.
  sources: ['medlineplus:retinaldetachment']

- id: double-vision
  title: Double vision
  aliases: [diplopia, seeing double]
  sections:
    about: Double vision is seeing two images of one object.
    causes: Double vision can be caused by a problem with the eye, its muscles or nerves, or the brain.
    outlook: Double vision can be serious and always needs checking.
    see_doctor: Get emergency care for double vision that is sudden, follows a head injury or comes with headache
      or weakness.
  sources: ['nhs:https://www.nhs.uk/symptoms/double-vision/']

- id: macular-degeneration
  title: Macular degeneration
  aliases: [age-related macular degeneration]
  sections:
    about: Macular degeneration is age-related damage to the part of the eye that sees fine detail.
    symptoms: Macular degeneration painlessly blurs central vision and can make straight lines look wavy.
    outlook: Macular degeneration has no cure, but treatment can slow sight loss.
    see_doctor: See an eye doctor today if straight lines look wavy or a dark spot appears in your vision.
  sources: ['medlineplus:maculardegeneration']

- id: tooth-decay
  title: Tooth decay
  aliases: [cavity, cavities, dental caries]
  sections:
    about: Tooth decay is damage to a tooth that can grow into a hole, or cavity.
    causes: Tooth decay is caused by acid that mouth bacteria make from sugar.
    treatment: A dentist treats tooth decay with fluoride, a filling or a root canal, depending on the depth.
    prevention: Fluoride toothpaste, flossing and less sugar help prevent tooth decay.
    outlook: Very early tooth decay can be reversed, but a cavity does not heal on its own.
    see_doctor: See a dentist about a sensitive or aching tooth, and urgently for swelling or fever.
  sources: ['medlineplus:toothdecay']

- id: sore-tongue
  title: Sore tongue
  aliases: [tongue pain, white tongue]
  sections:
    about: A sore or white tongue is usually not serious and clears within days.
    causes: A sore tongue is commonly caused by a bite, a burn, canker sores, thrush or anemia.
    self_care: A soft toothbrush, cool drinks and avoiding spicy food ease a sore tongue.
    see_doctor: See a doctor or dentist about a tongue sore or white patch that lasts over 2 weeks.
  sources: ['nhs:https://www.nhs.uk/symptoms/sore-or-white-tongue/']

- id: metallic-taste
  title: Metallic taste
  aliases: [metal taste, dysgeusia]
  sections:
    about: A metallic taste is a lingering taste of metal in the mouth.
    causes: A metallic taste is commonly caused by gum disease, a cold, pregnancy or a medicine such as metronidazole.
    outlook: A metallic taste is rarely serious and usually goes away with its cause.
    see_doctor: See a doctor if a metallic taste persists or has no clear cause.
  sources: ['nhs:https://www.nhs.uk/symptoms/metallic-taste/']

- id: red-eye
  title: Red eye
  aliases: [bloodshot eye, bloodshot eyes]
  sections:
    about: A red eye comes from swollen or leaking blood vessels on the eye's surface.
    causes: A red eye is commonly caused by pink eye, dryness, allergy or a burst blood vessel.
    self_care: Leave contact lenses out and avoid rubbing a red eye.
    outlook: A red eye without pain or vision change often clears in a few days.
    see_doctor: See a doctor today about a red eye if you wear contact lenses. Get emergency care if a red eye comes
      with severe pain, vision change or light sensitivity.
  sources: ['nhs:https://www.nhs.uk/symptoms/red-eye/']

- id: fluid-in-the-ear
  title: Fluid in the ear
  aliases: [glue ear, middle ear fluid, fluid behind the eardrum, otitis media with effusion]
  sections:
    about: Fluid in the middle ear, or glue ear, is most common in children but affects adults too.
    symptoms: Fluid in the ear causes muffled hearing, and sometimes earache, ringing or poor balance.
    treatment: No medicine clears fluid in the ear, so doctors usually watch and wait.
    outlook: Fluid in the ear often goes away on its own within 3 months.
    see_doctor: See a doctor if hearing stays muffled, and today if hearing loss is sudden.
  sources: ['nhs:https://www.nhs.uk/conditions/glue-ear/']

- id: chalazion
  title: Chalazion
  aliases: [meibomian cyst, eyelid cyst]
  sections:
    about: A chalazion is a firm, usually painless eyelid lump from a blocked oil gland. Unlike a stye, a
      chalazion is not an infection and is not contagious.
    self_care: A warm compress for 10 minutes several times a day helps a chalazion drain. Do not squeeze a
      chalazion.
    outlook: A chalazion usually goes away on its own over several weeks.
    see_doctor: See a doctor if a chalazion lasts over a month, affects sight or becomes red and painful.

- id: scratched-eye
  title: Scratched eye
  aliases: [corneal abrasion, scratched cornea, something in my eye]
  sections:
    about: A scratched eye, or corneal abrasion, is a graze on the clear front of the eye.
    symptoms: A scratched eye is painful, watery and sensitive to light, and feels as if something is in it.
    self_care: Rinse a scratched eye with clean water, do not rub it and leave contact lenses out.
    outlook: A small corneal abrasion usually heals in 1 to 3 days.
    see_doctor: See a doctor today about a scratched eye. Get emergency care if sight changes, or a chemical or
      fast-moving object hit the eye.

- id: eye-allergies
  title: Eye allergies
  aliases: [allergic conjunctivitis, itchy eyes, eye allergy]
  sections:
    about: Eye allergies make both eyes itchy, red and watery after contact with pollen, dust or pets. Eye
      allergies are not contagious.
    treatment: Olopatadine eye drops can relieve eye allergies.
    self_care: A cool compress and not rubbing soothe eye allergies.
    see_doctor: See a doctor today if itchy eyes come with pain, light sensitivity or vision changes.

- id: angular-cheilitis
  title: Angular cheilitis
  aliases: [cracked corners of mouth, perleche]
  sections:
    about: Angular cheilitis is sore cracking at the corners of the mouth, where saliva lets yeast or bacteria
      grow. Angular cheilitis is not contagious.
    self_care: Petroleum jelly and not licking the lips help angular cheilitis heal.
    see_doctor: See a doctor if angular cheilitis lasts over 2 weeks, as low iron or B vitamins can be behind
      it.

- id: mastoiditis
  title: Mastoiditis
  sections:
    about: Mastoiditis is a serious infection of the bone behind the ear, usually after a middle ear infection.
    symptoms: Mastoiditis causes pain, redness and swelling behind the ear, with fever.
    treatment: Doctors treat mastoiditis with antibiotics, often in hospital.
    see_doctor: Get care today, without waiting, if there is swelling or tenderness behind the ear.
  sources: ['nhs:https://www.nhs.uk/conditions/mastoiditis/']
