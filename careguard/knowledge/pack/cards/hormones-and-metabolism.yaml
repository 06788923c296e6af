- id: diabetes
  title: Diabetes
  aliases: [type 2 diabetes, diabetes mellitus, t2dm, diabetic, sugar diabetes, type ii diabetes]
  sections:
    about: Diabetes is a long-term condition in which blood sugar stays too high. In type 2 diabetes, the body responds
      poorly to its own insulin. Diabetes is not contagious.
    symptoms: Diabetes can cause thirst, frequent urination, tiredness, blurred vision and slow healing, or no symptoms.
    causes: Type 2 diabetes is caused by the body resisting insulin, which extra weight, inactivity and age make
      likelier. Type 2 diabetes often runs in families.
    spread: Diabetes is not contagious.
    tests: An A1C of 6.5% or more, or a fasting blood sugar of 126 mg/dL or more, points to diabetes.
    treatment: Doctors treat type 2 diabetes with lifestyle changes and medicines such as metformin, and sometimes
      insulin.
    self_care: Regular activity, losing extra weight and swapping sugary drinks for water help control type 2 diabetes.
      People with diabetes can eat sweets in small amounts as part of a meal plan.
    prevention: Staying active and losing extra weight can prevent or delay type 2 diabetes.
    outlook: Diabetes has no cure, though weight loss puts type 2 diabetes into remission for some people. Good
      blood sugar control protects the eyes, kidneys, nerves and heart.
    see_doctor: See a doctor within a few days if you notice unusual thirst and frequent urination, or the same
      day for a child. Get emergency care if high blood sugar comes with vomiting, deep breathing or confusion.
  sources: ['medlineplus:diabetes']

- id: type-1-diabetes
  title: Type 1 diabetes
  aliases: [t1d, juvenile diabetes]
  sections:
    about: In type 1 diabetes, the immune system destroys the cells that make insulin. Eating sugar does not cause
      type 1 diabetes.
    symptoms: Type 1 diabetes causes thirst, frequent urination, tiredness and weight loss over days to weeks.
    causes: Type 1 diabetes is caused by an immune attack on the pancreas, and genes play a part.
    tests: Doctors diagnose type 1 diabetes with blood sugar and antibody tests.
    treatment: People with type 1 diabetes need insulin every day to live, even when sick.
    outlook: Type 1 diabetes is lifelong and is fatal without insulin, but people live full lives with treatment.
    see_doctor: See a doctor today if you suspect type 1 diabetes. Get emergency care if there is vomiting, fruity
      breath, deep breathing or drowsiness.
  sources: ['medlineplus:diabetestype1']

- id: prediabetes
  title: Prediabetes
  aliases: [borderline diabetes, pre-diabetes]
  sections:
    about: Prediabetes is blood sugar above normal but below the diabetes range, with an A1C of 5.7 to 6.4%.
    symptoms: Prediabetes usually has no symptoms.
    causes: Extra weight, inactivity and family history raise the risk of prediabetes.
    tests: An A1C or fasting blood sugar test shows prediabetes.
    self_care: Losing 5 to 7% of body weight and walking 30 minutes most days can reverse prediabetes.
    outlook: Prediabetes can often be reversed with weight loss and regular activity.
    see_doctor: See a doctor yearly for a blood sugar check if you have prediabetes.
  sources: ['medlineplus:prediabetes']

- id: low-blood-sugar
  title: Low blood sugar
  aliases: [hypoglycemia, hypoglycaemia, hypo, sugar crash]
  sections:
    about: Low blood sugar is a reading under 70 mg/dL, most often from insulin or other diabetes medicine.
    symptoms: Low blood sugar causes shaking, sweating, hunger, a fast pulse and confusion.
    causes: Low blood sugar is usually caused by diabetes medicine combined with a missed meal, exercise or alcohol.
    self_care: For low blood sugar, take 15 grams of fast sugar, such as half a cup of juice, and recheck in 15
      minutes.
    outlook: Mild low blood sugar improves within 15 minutes of eating sugar, but severe lows can be life-threatening.
    see_doctor: Call emergency services now if someone with low blood sugar is unconscious, seizing or unable to
      swallow, and give nothing by mouth. Call your doctor if low blood sugar keeps happening.
  sources: ['medlineplus:hypoglycemia']

- id: hypothyroidism
  title: Hypothyroidism
  aliases: [underactive thyroid, low thyroid, thyroid]
  sections:
    about: Hypothyroidism means the thyroid makes too little hormone, most often because of Hashimoto's disease.
    symptoms: Hypothyroidism causes tiredness, weight gain, feeling cold, constipation and dry skin.
    causes: Hypothyroidism is usually caused by Hashimoto's disease, which can run in families, or by thyroid
      surgery or radiation.
    tests: A TSH blood test finds hypothyroidism.
    treatment: Doctors treat hypothyroidism with daily levothyroxine, usually for life.
    outlook: Hypothyroidism is usually lifelong, but daily treatment controls the symptoms well.
    see_doctor: See a doctor if you suspect hypothyroidism, and call promptly if you become pregnant with
      hypothyroidism.
  sources: ['medlineplus:hypothyroidism']

- id: hyperthyroidism
  title: Hyperthyroidism
  aliases: [overactive thyroid, graves disease, graves' disease]
  sections:
    about: Hyperthyroidism means the thyroid makes too much hormone, most often because of Graves' disease.
    symptoms: Hyperthyroidism causes weight loss, a fast heartbeat, anxiety, tremor and feeling hot.
    causes: Hyperthyroidism is usually caused by Graves' disease, thyroid nodules or an inflamed thyroid.
    tests: Doctors diagnose hyperthyroidism with thyroid blood tests.
    treatment: Doctors treat hyperthyroidism with medicine, radioactive iodine or surgery.
    outlook: Hyperthyroidism is treatable, but can cause serious heart and bone problems if untreated.
    see_doctor: See a doctor within a few days if you suspect hyperthyroidism. Get emergency care if there is fever,
      a racing heart and confusion.
  sources: ['medlineplus:hyperthyroidism']

- id: vitamin-d-deficiency
  title: Vitamin D deficiency
  aliases: [low vitamin d]
  sections:
    about: Vitamin D deficiency can weaken bones and cause aches and tiredness, though many people notice nothing.
    symptoms: Vitamin D deficiency can bring bone aches, muscle weakness and tiredness.
    causes: Vitamin D deficiency is caused by too little sunlight, too little in the diet or poor absorption.
    tests: A blood test shows vitamin D deficiency.
    treatment: Doctors confirm vitamin D deficiency with a blood test and treat the shortage with supplements.
    self_care: Oily fish, eggs, fortified milk and some time outdoors help prevent vitamin D deficiency.
    see_doctor: See a doctor if you have lasting bone pain or muscle weakness.
  sources: ['medlineplus:vitaminddeficiency']

- id: vitamin-b12-deficiency
  title: Vitamin B12 deficiency
  aliases: [low b12, b12 deficiency, pernicious anemia]
  sections:
    about: Vitamin B12 deficiency can cause tiredness, tingling, a sore tongue and memory problems.
    causes: A vegan diet, poor absorption and long-term metformin or acid reducers can cause vitamin B12 deficiency.
    tests: A blood test shows vitamin B12 deficiency.
    treatment: Doctors treat vitamin B12 deficiency with pills or injections.
    outlook: Vitamin B12 deficiency usually improves within weeks of treatment, but untreated nerve damage can be
      permanent.
    see_doctor: See a doctor within a few days if you suspect vitamin B12 deficiency, since nerve damage can become
      permanent.
  sources: ['nhs:https://www.nhs.uk/conditions/vitamin-b12-or-folate-deficiency-anaemia/']

- id: diabetic-ketoacidosis
  title: Diabetic ketoacidosis
  aliases: [dka, ketoacidosis]
  sections:
    about: Diabetic ketoacidosis is a life-threatening buildup of acid in the blood from a lack of insulin.
    symptoms: Diabetic ketoacidosis brings thirst, vomiting, belly pain, deep breathing, fruity breath and confusion.
    causes: Diabetic ketoacidosis is commonly triggered by missed insulin, an infection or undiagnosed diabetes.
    outlook: Diabetic ketoacidosis can be fatal without fast hospital treatment.
    see_doctor: Get emergency care now if you suspect diabetic ketoacidosis.
  sources: ['nhs:https://www.nhs.uk/conditions/diabetic-ketoacidosis/']

- id: obesity
  title: Obesity
  aliases: [obese]
  sections:
    about: Obesity is excess body fat, usually defined in adults as a body mass index of 30 or more.
    causes: Obesity comes from a mix of eating patterns, activity, genes, sleep and some medicines.
    treatment: Doctors treat obesity with diet and activity changes, and sometimes medicine or surgery.
    outlook: Obesity raises the risk of serious illness, but losing even 5 to 10% of body weight helps.
    see_doctor: See a doctor if your weight affects your health or daily life.
  sources: ['medlineplus:obesity']

- id: high-blood-sugar
  title: High blood sugar
  aliases: [hyperglycemia, hyperglycaemia, high glucose]
  sections:
    about: High blood sugar, or hyperglycemia, means too much glucose in the blood, usually because of diabetes.
    symptoms: High blood sugar causes thirst, frequent urination, tiredness and blurred vision.
    causes: Illness, stress, steroids, extra carbohydrate and missed diabetes medicine can cause high blood
      sugar.
    see_doctor: Call your doctor today if blood sugar stays high. Get emergency care if high blood sugar comes
      with vomiting, fast breathing, fruity breath or confusion.
  sources: ['medlineplus:hyperglycemia']

- id: insulin-resistance
  title: Insulin resistance
  aliases: [metabolic syndrome]
  sections:
    about: Insulin resistance means that the body's cells respond poorly to insulin, which can lead to
      prediabetes and type 2 diabetes. Metabolic syndrome is a cluster of a large waist, high blood pressure,
      high blood sugar and unhealthy blood fats.
    self_care: Regular activity and losing extra weight improve insulin resistance.
    see_doctor: Ask a doctor for a blood sugar test if you may have insulin resistance.
  sources: ['medlineplus:metabolicsyndrome']

- id: hashimotos-disease
  title: Hashimoto's disease
  aliases: [hashimoto's, hashimotos, hashimoto's thyroiditis, thyroid antibodies, tpo antibodies]
  sections:
    about: Hashimoto's disease is an autoimmune attack on the thyroid, and the most common cause of an
      underactive thyroid.
    symptoms: Hashimoto's disease can cause tiredness, weight gain, feeling cold, constipation and a swollen
      neck.
    tests: Blood tests for TSH and thyroid antibodies show Hashimoto's disease.
    treatment: Doctors treat Hashimoto's disease with daily thyroid hormone once levels fall.
    outlook: Hashimoto's disease is lifelong, but treatment controls it well.
    see_doctor: See a doctor if you have signs of Hashimoto's disease, or have it and plan a pregnancy.
  sources: ['medlineplus:hypothyroidism']

- id: goiter
  title: Goiter
  aliases: [goitre, thyroid nodule, enlarged thyroid, thyroid lump]
  sections:
    about: A goiter is a swollen thyroid at the front of the neck, and a thyroid nodule is a lump within it.
      Most goiters and thyroid nodules are not cancer.
    tests: Doctors check a goiter or thyroid nodule with blood tests and an ultrasound.
    treatment: A small goiter may only be watched, while others need medicine, radioactive iodine or surgery.
    see_doctor: See a doctor about any neck swelling. Get emergency care if breathing is hard.
  sources: ['nhs:https://www.nhs.uk/conditions/goitre/']

- id: low-testosterone
  title: Low testosterone
  aliases: [hypogonadism, low t]
  sections:
    about: Low testosterone can reduce sex drive, erections, energy and muscle.
    causes: Aging, extra weight, diabetes, opioids and problems of the testicles or pituitary gland can cause
      low testosterone.
    tests: Doctors confirm low testosterone with two early-morning blood tests.
    see_doctor: See a doctor for tests if you suspect low testosterone.
