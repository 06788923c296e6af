- id: heartburn
  title: Heartburn
  aliases: [acid reflux, reflux, gerd, gord, gastroesophageal reflux disease, indigestion, dyspepsia, acidity]
  sections:
    about: Heartburn is a burning feeling behind the breastbone caused by stomach acid rising into the food pipe.
      Frequent acid reflux is called GERD.
    causes: Large or fatty meals, spicy food, coffee, alcohol, smoking, extra weight and pregnancy can trigger heartburn.
    treatment: A calcium carbonate antacid eases heartburn quickly. Famotidine gives longer relief from heartburn.
      Omeprazole for 14 days can treat frequent heartburn.
    self_care: Smaller meals, no food for 3 hours before bed and raising the head of the bed reduce heartburn.
    see_doctor: See a doctor if heartburn comes more than twice a week, or with trouble swallowing or weight loss.
      Get emergency care if chest discomfort comes with sweating, breathlessness or arm or jaw pain, or you vomit
      blood.
  sources: ['medlineplus:heartburn']

- id: diarrhea
  title: Diarrhea
  aliases: [diarrhoea, loose stools, watery stool, the runs, runny poop, travelers diarrhea]
  sections:
    about: Diarrhea means three or more loose stools a day, most often from a virus, food poisoning or a medicine.
    spread: Diarrhea from an infection is contagious, so wash hands with soap and avoid cooking for others until
      2 days after the diarrhea ends.
    treatment: Loperamide can slow diarrhea in adults who have no fever and no blood in the stool.
    self_care: Replace fluid lost to diarrhea with water, broth or an oral rehydration drink. Plain foods such as
      rice, toast and bananas are easiest during diarrhea.
    outlook: Most diarrhea settles within a few days.
    see_doctor: See a doctor today if diarrhea comes with blood, black stool, high fever, severe pain or very little
      urine. See a doctor if diarrhea lasts over 2 days in an adult or 1 day in a young child, or follows antibiotics.
  sources: ['medlineplus:diarrhea']

- id: constipation
  title: Constipation
  aliases: [constipated, hard stools, can't poop, trouble pooping, blocked up]
  sections:
    about: Constipation means stools that are hard, painful or less frequent than about three a week.
    causes: Too little fiber, fluid or movement causes most constipation. Iron, opioids and pregnancy also cause
      constipation.
    treatment: Psyllium fiber with plenty of water can help constipation. Polyethylene glycol is a gentle laxative
      for short-term constipation.
    self_care: Fruit, vegetables, whole grains, prunes, water and a daily walk relieve constipation.
    outlook: Constipation usually improves within days to a few weeks of changing habits.
    see_doctor: See a doctor if constipation lasts over 2 weeks or comes with blood or weight loss. Get emergency
      care if constipation comes with severe belly pain, vomiting or being unable to pass gas.
  sources: ['medlineplus:constipation']

- id: nausea-and-vomiting
  title: Nausea and vomiting
  aliases: [nausea, vomiting, throwing up, feeling sick, nauseous, queasy, puking, upset stomach]
  sections:
    about: Nausea and vomiting usually come from a stomach bug, food poisoning, motion, migraine, pregnancy or a
      medicine.
    treatment: Doctors treat severe nausea and vomiting with medicines such as ondansetron.
    self_care: Take small, frequent sips of water or a rehydration drink after vomiting. Bland food, fresh air and
      ginger tea may settle nausea.
    outlook: Vomiting from a stomach bug usually stops in 1 to 2 days.
    see_doctor: See a doctor today if vomiting lasts over 24 hours or you cannot keep fluids down. Get emergency
      care if vomit is bloody or green, or vomiting comes with severe pain, a stiff neck, a head injury or possible
      poisoning.
  sources: ['medlineplus:nauseaandvomiting']
