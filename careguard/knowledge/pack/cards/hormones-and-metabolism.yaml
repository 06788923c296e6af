- id: diabetes
  title: Diabetes
  aliases: [type 2 diabetes, diabetes mellitus, t2dm, diabetic, sugar diabetes, type ii diabetes]
  sections:
    about: Diabetes is a long-term condition in which blood sugar stays too high. In type 2 diabetes, the body responds
      poorly to its own insulin. Diabetes is not contagious.
    symptoms: Diabetes can cause thirst, frequent urination, tiredness, blurred vision and slow healing, or no symptoms.
    tests: An A1C of 6.5% or more, or a fasting blood sugar of 126 mg/dL or more, points to diabetes.
    treatment: Doctors treat type 2 diabetes with lifestyle changes and medicines such as metformin, and sometimes
      insulin.
    self_care: Regular activity, losing extra weight and swapping sugary drinks for water help control type 2 diabetes.
    outlook: Diabetes has no cure, though weight loss puts type 2 diabetes into remission for some people. Good
      blood sugar control protects the eyes, kidneys, nerves and heart.
    see_doctor: See a doctor within a few days if you notice unusual thirst and frequent urination, or the same
      day for a child. Get emergency care if high blood sugar comes with vomiting, deep breathing or confusion.
  sources: ['medlineplus:diabetes']
