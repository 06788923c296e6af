- id: nosebleed
  title: Nosebleed
  aliases: [nose bleed, bloody nose, epistaxis, nosebleeds]
  sections:
    about: A nosebleed usually comes from dry air, nose picking or a knock.
    causes: Dry air, nose picking, colds, injury and blood thinners cause most nosebleeds.
    self_care: For a nosebleed, sit up, lean forward and pinch the soft part of the nose for 10 to 15 minutes.
      Do not tip the head back during a nosebleed.
    prevention: Saline spray and a humidifier help prevent nosebleeds.
    see_doctor: Get emergency care if a nosebleed lasts over 20 minutes, is very heavy or follows a head injury.
      See a doctor today if a nosebleed happens while you take a blood thinner.
  sources: ['nhs:https://www.nhs.uk/conditions/nosebleed/']

- id: burns
  title: Burns
  aliases: [burn, scald, minor burn, burned my hand]
  sections:
    about: A minor burn affects only the surface of the skin and heals in 1 to 2 weeks.
    treatment: Acetaminophen can ease the pain of a burn.
    self_care: Cool a burn under cool running water for 20 minutes, remove rings, then cover the area loosely. Do
      not put ice, butter or toothpaste on a burn, and leave blisters intact.
    see_doctor: Get emergency care if a burn is deep, bigger than the palm, chemical or electrical, or on the face,
      hands or genitals. See a doctor today if a burn looks infected or affects a young child.
  sources: ['medlineplus:burns']

- id: sunburn
  title: Sunburn
  aliases: [sun burn, sun poisoning]
  sections:
    about: Sunburn is ultraviolet damage to the skin and usually heals in about a week.
    treatment: Ibuprofen can ease sunburn pain.
    self_care: Cool showers, aloe or moisturizer, extra water and shade ease sunburn.
    prevention: SPF 30 sunscreen, reapplied every 2 hours, helps prevent sunburn.
    outlook: Sunburn usually heals within a week.
    see_doctor: See a doctor today if sunburn blisters widely, comes with fever or dizziness, or affects a baby.
  sources: ['nhs:https://www.nhs.uk/conditions/sunburn/']

- id: cuts-and-scrapes
  title: Cuts and scrapes
  aliases: [cut, scrape, graze, wound care, laceration, stitches, wound]
  sections:
    about: Most small cuts and scrapes heal in about a week.
    self_care: Press on a cut until bleeding stops, rinse with clean water, then cover with petroleum jelly and
      a bandage.
    see_doctor: Get emergency care if a cut is deep, spurts or keeps bleeding after 10 minutes of pressure. See
      a doctor today if a cut gapes, is dirty or looks infected, or your tetanus shot is overdue.
  sources: ['nhs:https://www.nhs.uk/conditions/cuts-and-grazes/']

- id: insect-bites-and-stings
  title: Insect bites and stings
  aliases: [insect bite, bug bite, mosquito bite, bee sting, wasp sting, spider bite]
  sections:
    about: An insect bite or sting usually causes local itching and swelling for a few days.
    treatment: Hydrocortisone cream can ease the itch of an insect bite. Cetirizine is another option for itchy
      bites.
    self_care: Scrape out any stinger, wash an insect bite and apply a cold pack.
    outlook: Most insect bites and stings settle within a few days.
    see_doctor: Call emergency services now if a sting brings throat swelling, wheezing or faintness. See a
      doctor today if redness spreads or fever follows an insect bite.
  sources: ['medlineplus:insectbitesandstings']

- id: animal-bites
  title: Animal bites
  aliases: [dog bite, cat bite, animal bite, human bite, cat scratch]
  sections:
    about: An animal bite that breaks the skin can become infected, especially a cat bite or a bite on the hand.
    self_care: Wash an animal bite well with soap and running water, then cover the wound.
    see_doctor: See a doctor today if an animal bite breaks the skin, as antibiotics or tetanus or rabies shots
      may be needed.
  sources: ['medlineplus:animalbites']

- id: anaphylaxis
  title: Anaphylaxis
  aliases: [severe allergic reaction, anaphylactic shock, allergic reaction]
  sections:
    about: Anaphylaxis is a sudden, life-threatening allergic reaction.
    symptoms: Anaphylaxis can cause throat or tongue swelling, wheezing, hives, vomiting and faintness.
    treatment: Epinephrine injected into the outer thigh is the first treatment for anaphylaxis, and antihistamines
      cannot replace epinephrine.
    see_doctor: Use an epinephrine injector if there is one and call emergency services now if you suspect anaphylaxis.
  sources: ['medlineplus:anaphylaxis']

- id: food-allergy
  title: Food allergy
  aliases: [peanut allergy, nut allergy, shellfish allergy, food allergies]
  sections:
    about: A food allergy is an immune reaction that causes hives, swelling or vomiting, usually within 2 hours
      of eating.
    symptoms: A food allergy can cause hives, swelling, vomiting or wheezing, usually within 2 hours of eating.
    prevention: Reading labels, strictly avoiding the food and carrying any prescribed epinephrine keep people
      with a food allergy safe.
    see_doctor: See a doctor if you suspect a food allergy. Call emergency services now if a food causes throat
      swelling, wheezing or faintness.
  sources: ['medlineplus:foodallergy']

- id: choking
  title: Choking
  aliases: [heimlich, food stuck in throat]
  sections:
    about: A person who is choking and cannot cough, speak or breathe needs help at once.
    self_care: For choking in anyone over 1 year, alternate five back blows with five abdominal thrusts. For a choking
      baby, alternate five back blows with five chest thrusts.
    see_doctor: Call emergency services now if choking does not clear at once, and start CPR if the person goes
      limp.
  sources: ['medlineplus:choking']

- id: cpr
  title: CPR
  aliases: [cardiopulmonary resuscitation, cardiac arrest, chest compressions]
  sections:
    about: CPR keeps blood moving when someone is unresponsive and not breathing normally.
    self_care: For adult CPR, push hard in the center of the chest 100 to 120 times a minute, and use a defibrillator
      if one is near.
    see_doctor: Call emergency services now if someone collapses and is not breathing normally, then start CPR.
  sources: ['medlineplus:cpr']

- id: poisoning
  title: Poisoning
  aliases: [swallowed poison, overdose, poison control]
  sections:
    about: Poisoning can come from medicines, cleaners, plants or fumes, and symptoms may be delayed.
    self_care: Do not make anyone vomit after a possible poisoning, and keep the container to show responders.
    see_doctor: Call poison control right away if you suspect poisoning. Call emergency services now if the person
      is drowsy, seizing or struggling to breathe.
  sources: ['medlineplus:poisoning']

- id: heat-exhaustion
  title: Heat exhaustion
  aliases: [heat stroke, heatstroke, heat illness, overheating]
  sections:
    about: Heat exhaustion causes heavy sweating, dizziness, nausea and cramps, and can turn into deadly heatstroke.
    self_care: For heat exhaustion, move somewhere cool, loosen clothes, sip water and cool the skin with wet cloths.
    see_doctor: Call emergency services now if there is confusion, fainting or a temperature near 104°F (40°C),
      or no improvement in 30 minutes.
  sources: ['medlineplus:heatillness']

- id: bruises
  title: Bruises
  aliases: [bruise, bruising, contusion, easy bruising]
  sections:
    about: A bruise is blood trapped under the skin, and fades over about 2 weeks.
    causes: Knocks cause most bruises, while age, blood thinners, steroids and low platelets cause easy
      bruising.
    self_care: A wrapped ice pack and raising the area limit a bruise.
    outlook: A bruise usually fades within 2 weeks.
    see_doctor: See a doctor within a few days if bruises appear without a cause, and today if you take a blood
      thinner or have other bleeding.
  sources: ['medlineplus:bruises']

- id: broken-bones
  title: Broken bones
  aliases: [fracture, broken bone, broken toe, broken arm]
  sections:
    about: A broken bone causes pain, swelling and trouble using the limb, even when some movement is possible.
    self_care: Keep a possible broken bone still and apply wrapped ice, without trying to straighten the limb.
    outlook: A broken bone usually takes 6 to 12 weeks to heal.
    see_doctor: See a doctor today if you suspect a broken bone. Get emergency care if the limb is misshapen or
      numb, bone shows, or the neck, back or hip is hurt.
  sources: ['medlineplus:fractures']

- id: carbon-monoxide-poisoning
  title: Carbon monoxide poisoning
  aliases: [carbon monoxide, co poisoning]
  sections:
    about: Carbon monoxide poisoning comes from an odorless gas and causes headache, dizziness, nausea and confusion.
    prevention: Alarms and keeping generators and grills outdoors prevent carbon monoxide poisoning.
    see_doctor: Get into fresh air and call emergency services now if you suspect carbon monoxide poisoning.
  sources: ['medlineplus:carbonmonoxidepoisoning']

- id: hypothermia
  title: Hypothermia
  aliases: [frostbite, cold exposure]
  sections:
    about: Hypothermia is a dangerous drop in body temperature that causes shivering, confusion and drowsiness.
    symptoms: Hypothermia starts with shivering and pale, cold skin, then brings slurred speech, confusion and finally
      collapse.
    self_care: Move someone with hypothermia somewhere warm, replace wet clothes and add blankets. Do not rub cold
      skin or give alcohol for hypothermia.
    see_doctor: Call emergency services now if you suspect hypothermia, or skin is hard, white and numb.
  sources: ['medlineplus:hypothermia']

- id: tick-bites
  title: Tick bites
  aliases: [tick bite, tick]
  sections:
    about: Most tick bites are harmless, but some pass on infections such as Lyme disease.
    self_care: To remove a tick, grip close to the skin with fine tweezers, pull straight out and wash the area.
    prevention: Repellent, long clothing and checking the skin after time outdoors help prevent tick bites.
    see_doctor: See a doctor if a rash, fever or aches follow within weeks of a tick bite. Call a doctor today if
      a tick was attached for over a day.
  sources: ['medlineplus:tickbites']
