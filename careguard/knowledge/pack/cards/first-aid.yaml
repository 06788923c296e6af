- id: nosebleed
  title: Nosebleed
  aliases: [nose bleed, bloody nose, epistaxis, nosebleeds]
  sections:
    about: A nosebleed usually comes from dry air, nose picking or a knock.
    self_care: For a nosebleed, sit up, lean forward and pinch the soft part of the nose for 10 to 15 minutes. Do
      not tip the head back during a nosebleed.
    prevention: Saline spray and a humidifier help prevent nosebleeds.
    see_doctor: Get emergency care if a nosebleed lasts over 20 minutes, is very heavy or follows a head injury.
      See a doctor today if a nosebleed happens while you take a blood thinner.
  sources: ['nhs:https://www.nhs.uk/conditions/nosebleed/']
