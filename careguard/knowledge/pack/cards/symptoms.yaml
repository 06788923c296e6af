- id: fever
  title: Fever
  aliases: [high temperature, temperature, pyrexia, feverish, chills, fever in adults]
  sections:
    about: A fever is a temperature of 100.4°F (38°C) or above, and usually means the body is fighting an infection.
      Normal body temperature is near 98.6°F (37°C).
    treatment: Acetaminophen can bring down a fever. Ibuprofen is another option for a fever.
    self_care: Rest, light clothing and plenty of fluids help with a fever.
    outlook: A fever from a virus usually settles in about 3 days.
    see_doctor: See a doctor today if a fever reaches 103°F (39.4°C), lasts over 3 days, or comes during pregnancy.
      Get emergency care if a fever comes with a stiff neck, confusion, a purple rash or trouble breathing, or during
      chemotherapy.
  sources: ['medlineplus:fever']
