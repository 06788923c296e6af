- id: amoxicillin
  title: Amoxicillin
  aliases: [amoxil, amox, amoxycillin]
  medicine: amoxicillin
  sections:
    uses: Amoxicillin is a penicillin antibiotic for bacterial ear, throat, sinus, dental and chest infections.
      Amoxicillin kills bacteria by breaking their cell walls and does nothing against viruses.
    how_to_take: Amoxicillin is usually taken two or three times a day, evenly spaced, with or without food.
    onset: Amoxicillin usually starts to ease symptoms within 2 to 3 days.
    side_effects: Common side effects of amoxicillin are diarrhea, nausea, rash and yeast infections.
    cautions: Do not take amoxicillin if you are allergic to penicillin.
    interactions: Amoxicillin can raise the bleeding risk with warfarin. Amoxicillin does not weaken birth control
      pills unless vomiting or severe diarrhea occurs.
    alcohol: Moderate drinking does not stop amoxicillin from working, but alcohol can worsen nausea.
    pregnancy: Doctors commonly prescribe amoxicillin in pregnancy and breastfeeding.
    stopping: Finish amoxicillin as prescribed even if you feel better, unless your prescriber tells you to stop.
    see_doctor: Get emergency care if amoxicillin causes hives, facial swelling or trouble breathing. Call your
      doctor today if amoxicillin brings a rash or severe diarrhea, or the infection is no better after 3 days.
  sources: ['dailymed:50fff2b8-8bf1-ff46-e063-6394a90a9213']
