- id: healthy-eating
  title: Healthy eating
  aliases: [healthy diet, nutrition, balanced diet, what should i eat]
  sections:
    about: Healthy eating centers on vegetables, fruit, whole grains, beans, nuts and lean protein.
    self_care: Filling half the plate with vegetables and fruit and cutting sugary drinks are simple steps toward
      healthy eating.
    see_doctor: Ask a doctor or dietitian before big diet changes if you have diabetes or kidney disease or are
      pregnant.
  sources: ['medlineplus:nutrition']

- id: losing-weight
  title: Losing weight
  aliases: [weight loss, lose weight, overweight, bmi, weight gain]
  sections:
    about: Losing weight slowly, about 1 to 2 pounds a week, is safest and most likely to last.
    treatment: Doctors may treat obesity with medicines or surgery alongside lifestyle changes.
    self_care: Smaller portions, more vegetables and protein, fewer sugary drinks, daily activity and enough sleep
      help with losing weight.
    see_doctor: See a doctor if weight changes without a reason, or before any very low-calorie diet.
  sources: ['medlineplus:weightcontrol']

- id: exercise
  title: Exercise
  aliases: [physical activity, working out, how much exercise, fitness]
  sections:
    about: Adults benefit from 150 minutes of moderate exercise a week, plus strength training on 2 days.
    self_care: Short walks are a good way to start exercise, building up gradually.
    see_doctor: Ask a doctor before hard exercise if you have heart disease. Get emergency care if exercise brings
      chest pain or fainting.
  sources: ['medlineplus:exerciseandphysicalfitness']

- id: fiber
  title: Fiber
  aliases: [fibre, high fiber foods, dietary fiber]
  sections:
    about: Adults need about 25 to 35 grams of fiber a day, from beans, whole grains, fruit and vegetables.
    self_care: Add fiber slowly and drink enough water to limit gas.
    see_doctor: Ask a doctor before adding fiber if you have a narrowed bowel.
  sources: ['medlineplus:dietaryfiber']

- id: salt
  title: Salt
  aliases: [sodium, low sodium diet, salt intake]
  sections:
    about: Too much salt raises blood pressure, and adults should stay under 2,300 mg of sodium a day.
    self_care: Cooking at home and checking labels cut salt, since most comes from packaged and restaurant food.
    see_doctor: Ask a doctor before using a salt substitute if you have kidney disease or take heart medicines.
  sources: ['medlineplus:sodium']

- id: supplements
  title: Supplements
  aliases: [vitamins, herbal remedies, multivitamin, natural remedies, dietary supplements]
  sections:
    about: Supplements are not tested like medicines before sale, and most people with a varied diet need few or
      none.
    cautions: Natural supplements can still cause side effects and interact with medicines.
    see_doctor: Ask a pharmacist before starting supplements if you take medicines, are pregnant or have surgery
      planned.
  sources: ['medlineplus:dietarysupplements']

- id: caffeine
  title: Caffeine
  aliases: [coffee, energy drinks, caffeine withdrawal]
  sections:
    about: Up to 400 mg of caffeine a day, about four small cups of coffee, suits most healthy adults. The usual
      caffeine limit in pregnancy is 200 mg a day.
    side_effects: Too much caffeine causes jitters, palpitations and poor sleep, and quitting suddenly causes headaches.
    see_doctor: Get emergency care if chest pain or an irregular heartbeat follows a lot of caffeine.
  sources: ['medlineplus:caffeine']

- id: drinking-alcohol
  title: Drinking alcohol
  aliases: [how much alcohol, moderate drinking, hangover, binge drinking]
  sections:
    about: Less alcohol is better for health, and US guidance has set limits of one drink a day for women and two
      for men.
    self_care: Water, food, rest and time ease a hangover.
    cautions: Avoid alcohol in pregnancy, before driving and with sedating medicines.
    see_doctor: Call emergency services now if someone who has been drinking cannot be woken or breathes slowly.
  sources: ['medlineplus:alcohol']

- id: electrolytes
  title: Electrolytes
  aliases: [electrolyte imbalance, electrolyte panel]
  sections:
    about: Electrolytes are minerals, such as sodium, potassium and calcium, that balance the body's water and keep
      nerves, muscles and the heartbeat working.
    see_doctor: See a doctor today if vomiting or diarrhea comes with weakness, and get emergency care for confusion
      or an irregular heartbeat.
  sources: ['medlineplus:fluidandelectrolytebalance']

- id: intermittent-fasting
  title: Intermittent fasting
  aliases: [time restricted eating]
  sections:
    about: Intermittent fasting limits eating to set hours or days, and brings about as much weight loss as
      other ways of eating less.
    see_doctor: Ask a doctor before intermittent fasting if you have diabetes, are pregnant or have had an
      eating disorder.

- id: keto-diet
  title: Keto diet
  aliases: [keto, ketogenic diet, low carb diet]
  sections:
    about: A keto diet is very low in carbohydrate and high in fat, and can bring short-term weight loss. A keto
      diet can cause constipation, headache and higher LDL cholesterol.
    see_doctor: Ask a doctor before a keto diet if you have diabetes or kidney disease or are pregnant.

- id: heart-healthy-diets
  title: Heart-healthy diets
  aliases: [dash diet, mediterranean diet]
  sections:
    about: The DASH and Mediterranean diets are built on vegetables, fruit, whole grains, beans, nuts and fish,
      with little salt, sugar or red meat. Heart-healthy diets lower blood pressure and cholesterol.
    see_doctor: Ask a doctor or dietitian before changing your diet if you have kidney disease.
  sources: ['medlineplus:dasheatingplan']

- id: apple-cider-vinegar
  title: Apple cider vinegar
  aliases: [acv]
  sections:
    about: There is no good evidence that apple cider vinegar treats reflux, infections or skin problems. Apple
      cider vinegar can burn the skin and throat and wear down teeth.
    see_doctor: See a doctor about symptoms that persist, and do not rely on apple cider vinegar.

- id: eye-vitamins
  title: Eye vitamins
  aliases: [lutein, zeaxanthin, areds, areds2]
  sections:
    about: Eye vitamins with lutein and zeaxanthin can slow macular degeneration that is already moderate, but
      are not shown to improve normal vision. Leafy greens and eggs provide lutein.
    see_doctor: Ask an eye doctor whether eye vitamins would help you.
