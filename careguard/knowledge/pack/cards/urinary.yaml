- id: urinary-tract-infection
  title: Urinary tract infection
  aliases: [uti, bladder infection, cystitis, urine infection, water infection, burning urination, painful urination,
    dysuria, burning when i pee]
  sections:
    about: A urinary tract infection, or UTI, happens when bacteria, usually from the bowel, get into the bladder.
    symptoms: A UTI causes burning on urination, frequent urges, low belly pressure and cloudy or bloody urine.
    causes: A UTI is usually caused by gut bacteria such as E. coli entering the urethra. Sex, menopause, diabetes
      and incomplete bladder emptying raise the risk of a UTI.
    spread: A UTI is not contagious or sexually transmitted, although sex can push bacteria toward the bladder.
    tests: A urine test can confirm a UTI. White blood cells in the urine point to inflammation, often from a UTI.
    treatment: Doctors treat a UTI with an antibiotic such as nitrofurantoin, and symptoms usually ease within 2
      days. Cranberry juice does not cure a UTI.
    self_care: Drinking water and using a heating pad can ease UTI discomfort. Waiting to have sex until a UTI clears
      avoids more irritation.
    prevention: Drinking enough, urinating after sex and wiping front to back may help prevent a UTI.
    outlook: A UTI usually starts to improve within 1 to 2 days of antibiotics. An untreated UTI can spread to the
      kidneys and become serious. UTIs often come back, especially in women.
    see_doctor: See a doctor within a day or two if you notice UTI symptoms. Get care today if UTI symptoms come
      with fever, back pain or vomiting, or affect a man, a child or someone pregnant.
  sources: ['medlineplus:urinarytractinfections']

- id: kidney-stones
  title: Kidney stones
  aliases: [kidney stone, renal colic, nephrolithiasis]
  sections:
    about: Kidney stones are hard crystals that form in concentrated urine.
    symptoms: Kidney stones cause waves of severe side or back pain, nausea and blood in the urine.
    causes: Kidney stones form when urine is too concentrated with minerals, often from drinking too little. Kidney
      stones can run in families.
    tests: Doctors diagnose kidney stones with a urine test and a CT or ultrasound scan.
    treatment: Doctors treat kidney stones with pain relief, and break up or remove large stones.
    prevention: Drinking plenty of water and eating less salt help prevent kidney stones.
    outlook: Small kidney stones usually pass within days to a few weeks.
    see_doctor: See a doctor today if you suspect kidney stones. Get emergency care if the pain is severe or comes
      with fever, vomiting or no urine.
  sources: ['medlineplus:kidneystones']

- id: kidney-infection
  title: Kidney infection
  aliases: [pyelonephritis, flank pain]
  sections:
    about: A kidney infection is a urinary infection that has climbed from the bladder and needs prompt antibiotics.
      A kidney infection is not contagious.
    symptoms: A kidney infection causes fever, chills, side or back pain and nausea.
    causes: A kidney infection is usually caused by bacteria traveling up from the bladder.
    tests: Doctors diagnose a kidney infection with an exam and a urine culture.
    treatment: Doctors treat a kidney infection with antibiotics, in the hospital if the illness is severe.
    outlook: Most people improve within 2 to 3 days of starting antibiotics for a kidney infection.
    see_doctor: See a doctor today if you suspect a kidney infection. Get emergency care if you are pregnant, confused
      or unable to keep fluids down with a kidney infection.
  sources: ['nhs:https://www.nhs.uk/conditions/kidney-infection/']

- id: chronic-kidney-disease
  title: Chronic kidney disease
  aliases: [ckd, kidney disease, kidney failure, renal disease]
  sections:
    about: Chronic kidney disease is a gradual loss of the kidneys' ability to filter blood, most often from diabetes
      or high blood pressure.
    symptoms: Early chronic kidney disease has no symptoms, while later chronic kidney disease causes swelling,
      tiredness and nausea.
    causes: Chronic kidney disease is mostly caused by diabetes and high blood pressure.
    tests: Blood and urine tests show chronic kidney disease.
    treatment: Doctors slow chronic kidney disease with medicines, and treat kidney failure with dialysis or a transplant.
    self_care: Controlling blood pressure and sugar and eating less salt slow chronic kidney disease. Avoid NSAIDs
      such as ibuprofen with chronic kidney disease.
    outlook: Chronic kidney disease has no cure and can become serious, but treatment slows the damage.
    see_doctor: See a doctor today if you pass much less urine or swell quickly. Get emergency care if chronic kidney
      disease comes with breathlessness or confusion.
  sources: ['medlineplus:chronickidneydisease']

- id: urinary-incontinence
  title: Urinary incontinence
  aliases: [bladder leaks, leaking urine, frequent urination, incontinence, peeing a lot]
  sections:
    about: Urinary incontinence is leaking urine with coughing or with sudden urges, and is very treatable.
    causes: Weak pelvic muscles, an overactive bladder, infection, diabetes and prostate problems can cause
      leaks or frequent urination.
    treatment: Doctors treat urinary incontinence with pelvic floor therapy, bladder training, medicines and
      sometimes surgery.
    self_care: Pelvic floor exercises, bladder training and less caffeine improve urinary incontinence.
    outlook: Urinary incontinence is treatable, and often improves within months of pelvic floor training.
    see_doctor: See a doctor if leaks or frequent urination persist. Get emergency care if new urinary
      incontinence comes with back pain or leg weakness.
  sources: ['medlineplus:urinaryincontinence']

- id: enlarged-prostate
  title: Enlarged prostate
  aliases: [bph, benign prostatic hyperplasia, weak urine stream]
  sections:
    about: An enlarged prostate is common with age and is not cancer.
    symptoms: An enlarged prostate causes a weak stream, dribbling and getting up at night to urinate.
    causes: An enlarged prostate comes from hormone-driven growth with age.
    tests: Doctors assess an enlarged prostate with a rectal exam, a urine test and sometimes a PSA blood test.
    treatment: Doctors treat an enlarged prostate with medicines such as tamsulosin, or with a procedure.
    self_care: Less evening fluid, caffeine and alcohol eases symptoms of an enlarged prostate.
    outlook: An enlarged prostate is rarely dangerous and does not turn into cancer.
    see_doctor: See a doctor if urinating is difficult. Get emergency care if you cannot urinate at all.
  sources: ['medlineplus:enlargedprostatebph']

- id: blood-in-the-urine
  title: Blood in the urine
  aliases: [hematuria, bloody urine, peeing blood, pink urine]
  sections:
    about: Blood in the urine can come from an infection, a stone, the prostate or, less often, cancer.
    causes: Infection, stones, an enlarged prostate, hard exercise, kidney disease and sometimes cancer cause
      blood in the urine.
    tests: Doctors look into blood in the urine with urine tests and sometimes a scan or bladder camera.
    see_doctor: See a doctor within a day or two if you see blood in the urine, even once. Get emergency care if
      there are clots, fever or severe pain, or you cannot urinate.
  sources: ['nhs:https://www.nhs.uk/symptoms/blood-in-urine/']

- id: prostatitis
  title: Prostatitis
  aliases: [prostate infection, inflamed prostate]
  sections:
    about: Prostatitis is inflammation of the prostate that causes pelvic pain and painful urination.
    symptoms: Prostatitis causes pain in the groin or pelvis, painful or frequent urination and sometimes fever.
    treatment: Doctors treat bacterial prostatitis with several weeks of antibiotics.
    self_care: Warm baths and less caffeine and alcohol can ease prostatitis.
    see_doctor: See a doctor today if you suspect prostatitis. Get emergency care if there is high fever or you
      cannot urinate.
  sources: ['nhs:https://www.nhs.uk/conditions/prostatitis/']

- id: interstitial-cystitis
  title: Interstitial cystitis
  aliases: [bladder pain syndrome, painful bladder syndrome]
  sections:
    about: Interstitial cystitis is long-term bladder pain without an infection.
    symptoms: Interstitial cystitis brings pelvic pain and a frequent, urgent need to urinate.
    causes: The cause of interstitial cystitis is unknown.
    outlook: Interstitial cystitis has no cure, but treatment can ease the symptoms.
    see_doctor: See a doctor about lasting bladder pain, and the same day for fever or blood in the urine.
  sources: ['nhs:https://www.nhs.uk/conditions/bladder-pain-syndrome/']

- id: overactive-bladder
  title: Overactive bladder
  sections:
    about: Overactive bladder is a bladder that squeezes before you are ready to urinate.
    symptoms: Overactive bladder brings sudden urges, frequent urination, night waking and sometimes leaks.
    causes: Overactive bladder often has no clear cause, though caffeine and nerve problems can play a part.
    treatment: Doctors treat overactive bladder with bladder training, pelvic floor exercises and sometimes medicine.
    see_doctor: See a doctor if urgency disrupts your life, and the same day for burning, fever or blood.
  sources: ['medlineplus:overactivebladder']

- id: d-mannose
  title: D-mannose
  aliases: [mannose]
  sections:
    about: D-mannose is a sugar sold to prevent urinary infections, but the evidence that it works is weak.
      D-mannose does not cure a urinary infection.
    see_doctor: See a doctor within a day or two if you have burning or urgent urination.
