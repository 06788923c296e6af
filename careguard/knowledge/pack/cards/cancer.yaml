- id: cancer
  title: Cancer
  aliases: [malignancy, cancer signs, metastasis]
  sections:
    about: Cancer is the uncontrolled growth of abnormal cells, which can spread through the body. Cancer is not
      contagious.
    symptoms: Possible signs of cancer include a new lump, unexplained weight loss, unusual bleeding or a sore that
      will not heal.
    causes: Cancer is caused by gene changes in cells, linked to age, smoking, alcohol, sun and some infections.
      Only a small share of cancers are inherited.
    tests: Doctors confirm cancer with a biopsy, usually after scans or blood tests.
    treatment: Doctors treat cancer with surgery, radiation, chemotherapy and targeted or immune medicines. No diet
      or supplement cures cancer.
    prevention: Not smoking, less alcohol, sun protection, vaccines and screening lower the risk of cancer.
    outlook: Many cancers can be cured when found early, and the outlook depends on the type and stage.
    see_doctor: See a doctor within 2 weeks if you notice a possible sign of cancer.
  sources: ['medlineplus:cancer']

- id: breast-cancer
  title: Breast cancer
  aliases: [brca]
  sections:
    about: Breast cancer starts in breast tissue and is very treatable when found early.
    symptoms: Breast cancer can show as a lump, skin dimpling, a newly inverted nipple or bloody discharge.
    causes: Age, hormones, alcohol and inherited genes such as BRCA raise the risk of breast cancer.
    tests: Mammograms screen for breast cancer, usually from age 40.
    treatment: Doctors treat breast cancer with surgery, radiation, hormone therapy or chemotherapy.
    outlook: Breast cancer is often curable when found before spreading.
    see_doctor: See a doctor within 2 weeks if you notice a breast change.
  sources: ['medlineplus:breastcancer']

- id: colorectal-cancer
  title: Colorectal cancer
  aliases: [colon cancer, bowel cancer, rectal cancer]
  sections:
    about: Colorectal cancer usually grows slowly from polyps in the large bowel.
    symptoms: Colorectal cancer can cause blood in the stool, changed bowel habits, anemia or weight loss.
    causes: Age, family history, smoking, alcohol and processed meat raise the risk of colorectal cancer.
    tests: Screening for colorectal cancer by stool test or colonoscopy starts at age 45 for most people.
    prevention: Screening helps prevent colorectal cancer by finding polyps that can be removed.
    outlook: Colorectal cancer is often curable when found early.
    see_doctor: See a doctor within a few days if you notice rectal bleeding or a lasting bowel change.
  sources: ['medlineplus:colorectalcancer']

- id: lung-cancer
  title: Lung cancer
  aliases: [lung tumor]
  sections:
    about: Lung cancer is most often caused by smoking, though nonsmokers get the disease too.
    symptoms: Lung cancer can cause a lasting cough, coughing blood, breathlessness and weight loss.
    causes: Lung cancer is mostly caused by smoking, and also by radon, secondhand smoke and asbestos.
    tests: A yearly low-dose CT scan screens for lung cancer in long-term smokers aged 50 to 80.
    prevention: Not smoking is the best way to prevent lung cancer.
    outlook: Lung cancer is serious, but can sometimes be cured when found early.
    see_doctor: See a doctor if a cough lasts 3 weeks, and go today if you cough blood.
  sources: ['medlineplus:lungcancer']

- id: prostate-cancer
  title: Prostate cancer
  aliases: [psa, psa test]
  sections:
    about: Prostate cancer is common in older men, often grows slowly and rarely causes early symptoms.
    symptoms: Later prostate cancer can bring a weak stream, blood in the urine or bone pain.
    causes: The cause of prostate cancer is unknown, but age and family history raise the risk.
    tests: A PSA blood test can point to prostate cancer, but an enlarged or infected prostate also raises PSA.
    treatment: Doctors monitor slow prostate cancer and treat other cases with surgery, radiation or hormone therapy.
    outlook: Most men with early prostate cancer survive for many years.
    see_doctor: Talk with a doctor about screening for prostate cancer from age 50, or earlier if you are Black
      or have a family history.
  sources: ['medlineplus:prostatecancer']

- id: skin-cancer
  title: Skin cancer
  aliases: [basal cell carcinoma, squamous cell carcinoma]
  sections:
    about: Skin cancer is mostly caused by ultraviolet light and is usually curable when found early.
    symptoms: Skin cancer can look like a changing mole, a pearly bump or a sore that does not heal.
    causes: Skin cancer is mostly caused by sun and tanning beds, and fair skin or a family history adds risk.
    tests: Doctors diagnose skin cancer with a skin exam and a biopsy.
    prevention: Shade, clothing, SPF 30 sunscreen and avoiding tanning beds help prevent skin cancer.
    outlook: Most skin cancer is curable when found early, but melanoma can spread and be fatal.
    see_doctor: See a doctor within 2 weeks if a spot grows, changes or bleeds.
  sources: ['medlineplus:skincancer']

- id: chemotherapy
  title: Chemotherapy
  aliases: [chemo]
  sections:
    about: Chemotherapy uses medicines that kill fast-growing cancer cells.
    side_effects: Chemotherapy can cause tiredness, nausea, hair loss, mouth sores and a higher risk of infection.
    cautions: Ask your cancer team before taking any supplement or fever reducer during chemotherapy.
    see_doctor: Get emergency care if your temperature reaches 100.4°F (38°C) during chemotherapy.
  sources: ['medlineplus:cancerchemotherapy']

- id: melanoma
  title: Melanoma
  sections:
    about: Melanoma is a skin cancer of pigment cells that can spread quickly.
    symptoms: Melanoma can look like a new or changing mole with an uneven shape, ragged edge or mixed colors.
    causes: Melanoma is mostly caused by ultraviolet light from the sun or tanning beds.
    treatment: Doctors remove melanoma with surgery, adding other treatment if the cancer has spread.
    outlook: Melanoma is usually curable when caught early, but can be fatal after spreading.
    see_doctor: See a doctor within days about a mole that changes, bleeds or looks unlike the others.
  sources: ['medlineplus:melanoma']

- id: cervical-cancer
  title: Cervical cancer
  aliases: [cancer of the cervix]
  sections:
    about: Cervical cancer starts in the cervix, at the base of the uterus.
    symptoms: Cervical cancer often has no early symptoms, but can bring bleeding after sex or between periods.
    causes: Cervical cancer is nearly always caused by a lasting HPV infection.
    tests: Pap and HPV tests screen for cervical cancer, and a biopsy confirms the diagnosis.
    prevention: HPV vaccination and regular screening prevent most cervical cancer.
    outlook: Cervical cancer is often curable when found early.
    see_doctor: See a doctor about bleeding after sex, between periods or after menopause.
  sources: ['medlineplus:cervicalcancer']

- id: leukemia
  title: Leukemia
  aliases: [leukaemia]
  sections:
    about: Leukemia is a cancer in which the bone marrow makes abnormal blood cells.
    symptoms: Leukemia can bring tiredness, fevers, repeated infections and easy bruising.
    tests: Doctors diagnose leukemia with a blood count and a bone marrow test.
    outlook: Leukemia is serious, but some types can be cured and others controlled for years.
    see_doctor: See a doctor promptly about unexplained bruising, fevers or lasting tiredness.
  sources: ['medlineplus:leukemia']

- id: lymphoma
  title: Lymphoma
  sections:
    about: Lymphoma is a cancer of the white blood cells in the lymph system.
    symptoms: Lymphoma can bring painless swollen glands, night sweats, fever and weight loss.
    tests: Doctors diagnose lymphoma with a lymph node biopsy.
    outlook: Many lymphomas can be cured or controlled, depending on the type and stage.
    see_doctor: See a doctor about swollen glands that last over 2 weeks or keep growing.
  sources: ['medlineplus:lymphoma']

- id: pancreatic-cancer
  title: Pancreatic cancer
  aliases: [cancer of the pancreas]
  sections:
    about: Pancreatic cancer is a serious cancer that is often found late, because early signs are vague.
    symptoms: Pancreatic cancer can cause yellow skin, belly or back pain, weight loss and tiredness.
    causes: Smoking, long-term diabetes, chronic pancreatitis and some inherited disorders raise the risk of
      pancreatic cancer.
    see_doctor: See a doctor today if your skin or eyes turn yellow, and soon for unexplained weight loss.
  sources: ['medlineplus:pancreaticcancer']

- id: ovarian-cancer
  title: Ovarian cancer
  aliases: [cancer of the ovary]
  sections:
    about: Ovarian cancer is uncommon, mostly affects women over 50 and is not found by a Pap test.
    symptoms: Ovarian cancer can cause lasting bloating, pelvic pain, feeling full quickly and frequent
      urination.
    treatment: Doctors treat ovarian cancer with surgery and chemotherapy.
    see_doctor: See a doctor if bloating or pelvic pain occurs on most days for 2 weeks.
  sources: ['medlineplus:ovariancancer']

- id: testicular-cancer
  title: Testicular cancer
  aliases: [testicle cancer, testicle lump, lump on testicle]
  sections:
    about: Testicular cancer mostly affects young men, though most lumps in the scrotum are not cancer.
    symptoms: Testicular cancer usually shows as a lump, swelling or ache in one testicle.
    outlook: Testicular cancer can usually be cured, especially when found early.
    see_doctor: See a doctor within a few days about any testicle lump. Get emergency care if testicle pain is
      sudden and severe.
  sources: ['medlineplus:testicularcancer']

- id: brain-tumors
  title: Brain tumors
  aliases: [brain tumor, brain cancer]
  sections:
    about: A brain tumor is a growth in the brain that may be benign or cancerous, and either kind can be
      serious. Headaches are very rarely caused by a brain tumor.
    symptoms: A brain tumor can cause worsening headaches, seizures, vomiting, weakness or changes in sight,
      speech or personality.
    treatment: Doctors treat a brain tumor with surgery, radiation or chemotherapy, or watch a small benign one.
    see_doctor: See a doctor if headaches are new or steadily worsening. Get emergency care if there is a
      seizure or sudden weakness.
  sources: ['medlineplus:braintumors']
