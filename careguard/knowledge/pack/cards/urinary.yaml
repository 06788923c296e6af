- id: urinary-tract-infection
  title: Urinary tract infection
  aliases: [uti, bladder infection, cystitis, urine infection, water infection, burning urination, painful urination,
    dysuria, burning when i pee]
  sections:
    about: A urinary tract infection, or UTI, happens when bacteria, usually from the bowel, get into the bladder.
    symptoms: A UTI causes burning on urination, frequent urges, low belly pressure and cloudy or bloody urine.
    spread: A UTI is not contagious or sexually transmitted, although sex can push bacteria toward the bladder.
    tests: A urine test can confirm a UTI.
    treatment: Doctors treat a UTI with an antibiotic such as nitrofurantoin, and symptoms usually ease within 2
      days. Cranberry juice does not cure a UTI.
    self_care: Drinking water and using a heating pad can ease UTI discomfort. Waiting to have sex until a UTI clears
      avoids more irritation.
    prevention: Drinking enough, urinating after sex and wiping front to back may help prevent a UTI.
    see_doctor: See a doctor within a day or two if you notice UTI symptoms. Get care today if UTI symptoms come
      with fever, back pain or vomiting, or affect a man, a child or someone pregnant.
  sources: ['medlineplus:urinarytractinfections']
