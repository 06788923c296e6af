- id: missed-dose
  title: Missed dose
  aliases: [forgot my medicine, missed a dose, forgot to take, skipped dose, late dose]
  sections:
    about: The right step after a missed dose depends on the medicine, and the leaflet usually says what to do.
    self_care: For most medicines, take a missed dose when you remember, unless the next dose is nearly due. Do
      not double up to make up for a missed dose.
    see_doctor: Call a pharmacist today if a missed dose was insulin, a blood thinner, birth control, or a seizure,
      HIV or transplant medicine.
  sources: [unsourced]

- id: extra-dose-by-mistake
  title: Extra dose by mistake
  aliases: [double dose, took two pills, accidentally took extra, took it twice]
  sections:
    about: The risk from an extra dose depends on the medicine, the amount and the person.
    prevention: A weekly pill box or phone reminder helps prevent an extra dose.
    see_doctor: Call poison control or a pharmacist right away if you took an extra dose. Call emergency services
      now if there is drowsiness, fainting or trouble breathing.
  sources: [unsourced]

- id: storing-medicines
  title: Storing medicines
  aliases: [medicine storage, expired medicine, expiration date, dispose of medicine, expired pills]
  sections:
    about: Medicines keep best somewhere cool, dry and locked away from children, and some need a refrigerator.
    self_care: A pharmacy take-back box is the safest way to dispose of old medicines.
    cautions: Expired medicines may be weaker, so never rely on expired insulin, nitroglycerin or liquid antibiotics.
    see_doctor: Ask a pharmacist if a medicine was frozen, overheated or looks different.
  sources: [unsourced]

- id: sharing-medicines
  title: Sharing medicines
  aliases: [someone else's prescription, borrowing medicine, friend's medication]
  sections:
    about: Sharing medicines is unsafe, because a prescription is matched to one person's health, allergies and
      other medicines.
    see_doctor: See a doctor or pharmacist if you think you need a prescription medicine.
  sources: ['medlineplus:prescriptiondrugmisuse']

- id: leftover-antibiotics
  title: Leftover antibiotics
  aliases: [old antibiotics, do i need antibiotics, superbugs]
  sections:
    about: Leftover antibiotics may be the wrong drug or too short a course, and should not be taken for a new illness.
    cautions: Unneeded antibiotics cause side effects and breed resistant bacteria.
    see_doctor: See a doctor if you think an infection needs antibiotics, and return leftover antibiotics to a pharmacy.
  sources: ['medlineplus:antibioticresistance']

- id: side-effects-and-interactions
  title: Side effects and interactions
  aliases: [drug interactions, medication side effects, mixing medicines, adverse reaction]
  sections:
    about: Any medicine can cause side effects, and other medicines, supplements, alcohol and some foods can change
      how a medicine works.
    self_care: Keep a list of everything you take and use one pharmacy, so interactions get checked.
    see_doctor: Call your prescriber before stopping a medicine over side effects. Get emergency care if a medicine
      causes swelling, trouble breathing or a blistering rash.
  sources: ['medlineplus:drugreactions']

- id: drug-allergy
  title: Drug allergy
  aliases: [penicillin allergy, medication allergy, sulfa allergy, allergic to antibiotics]
  sections:
    about: A drug allergy is an immune reaction such as hives, swelling or wheezing, unlike a side effect such as
      nausea.
    cautions: Avoid a medicine that caused a drug allergy, and its close relatives, unless a specialist clears you.
      Amoxicillin and Augmentin are penicillins.
    see_doctor: Call a doctor today if a rash follows a new medicine. Call emergency services now if there is swelling
      of the face or throat or trouble breathing.
  sources: ['medlineplus:drugreactions']

- id: generic-medicines
  title: Generic medicines
  aliases: [generic vs brand, generic drugs, brand name]
  sections:
    about: Generic medicines have the same active ingredient and strength as the brand and must meet the same standards.
    see_doctor: Ask a pharmacist if a refill looks different or you feel different after a switch.
  sources: [unsourced]

- id: giving-medicine-to-children
  title: Giving medicine to children
  aliases: [child dose, children's medicine, dosing for kids, medicine syringe]
  sections:
    about: A child's dose depends on weight and age, and is not simply part of an adult dose.
    self_care: Measure a child's liquid medicine with the supplied syringe or cup, never a kitchen spoon.
    see_doctor: Ask a doctor or pharmacist before giving medicine to a child under 2. Call poison control right
      away if a child gets too much.
  sources: ['medlineplus:medicinesandchildren']

- id: splitting-or-crushing-pills
  title: Splitting or crushing pills
  aliases: [crush tablets, cut pills in half, trouble swallowing pills, split tablet]
  sections:
    about: Extended-release and coated pills must not be crushed or chewed, because the whole dose can be released
      at once.
    see_doctor: Ask a pharmacist before splitting or crushing pills, since a liquid form may be available.
  sources: [unsourced]

- id: serotonin-syndrome
  title: Serotonin syndrome
  aliases: [serotonin toxicity]
  sections:
    about: Serotonin syndrome is an uncommon but dangerous reaction to too much serotonin, usually within a day
      of adding or raising a medicine.
    symptoms: Serotonin syndrome causes agitation, sweating, fever, a fast heartbeat, diarrhea and twitching or
      stiff muscles.
    causes: Serotonin syndrome is usually caused by combining medicines that raise serotonin, such as two
      antidepressants.
    see_doctor: Get emergency care if you have signs of serotonin syndrome.

- id: antidepressant-withdrawal
  title: Antidepressant withdrawal
  aliases: [discontinuation syndrome, brain zaps, ssri withdrawal]
  sections:
    about: Antidepressant withdrawal can follow missed doses or a sudden stop, and is not a sign of addiction.
    symptoms: Antidepressant withdrawal causes dizziness, nausea, irritability, vivid dreams and brief electric
      feelings called brain zaps.
    outlook: Antidepressant withdrawal often passes in 1 to 2 weeks, but can last longer.
    see_doctor: Call your prescriber if you have antidepressant withdrawal, since a slower taper helps.

- id: steroid-injections
  title: Steroid injections
  aliases: [steroid shot, cortisone shot, steroid injection, cortisone injection]
  sections:
    about: A steroid injection calms inflammation in a joint or tendon, or throughout the body for a severe rash
      or asthma flare.
    outlook: A steroid injection usually starts to help within a few days, and relief in a joint can last for
      weeks or months.
    side_effects: A steroid injection can cause soreness, flushing, poor sleep and higher blood sugar for a few
      days.
    see_doctor: See a doctor today if the site of a steroid injection turns hot and swollen or you get a fever.
