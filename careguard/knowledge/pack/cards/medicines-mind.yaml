- id: sertraline
  title: Sertraline
  aliases: [zoloft, lustral]
  medicine: sertraline
  sections:
    uses: Sertraline is an SSRI antidepressant used for depression and anxiety disorders. Sertraline works by making
      more serotonin available in the brain.
    how_to_take: Sertraline is taken once a day at a regular time, morning or evening, with or without food.
    onset: Sertraline may start to help in 1 to 2 weeks, but the full benefit takes 4 to 8 weeks.
    side_effects: Sertraline can cause nausea, headache, sweating, sleep changes, sexual problems and some weight
      change. Early side effects of sertraline often fade within 2 weeks.
    cautions: Sertraline can increase suicidal thoughts in people under 25, mainly early on or after a dose change.
      Tell your doctor about any bipolar disorder before starting sertraline.
    interactions: Sertraline can cause serotonin syndrome with MAOIs, tramadol, dextromethorphan or St. John's wort.
      NSAIDs and blood thinners raise the bleeding risk with sertraline.
    alcohol: Alcohol is best avoided with sertraline, because drinking adds to drowsiness and can worsen mood.
    pregnancy: Talk with your doctor about sertraline if you are pregnant or breastfeeding, and do not stop on your
      own.
    stopping: Do not stop sertraline suddenly, as dizziness, nausea and irritability can follow. Sertraline is not
      addictive, but a doctor should lower the dose gradually.
    see_doctor: Get emergency care if you have suicidal thoughts, or fever with agitation and twitching, while on
      sertraline.
  sources: ['dailymed:7f81de84-0ad7-f050-e053-2a91aa0aa762']
