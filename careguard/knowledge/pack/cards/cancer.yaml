- id: cancer
  title: Cancer
  aliases: [tumor, tumour, malignancy, cancer signs, metastasis]
  sections:
    about: Cancer is the uncontrolled growth of abnormal cells, which can spread through the body. Cancer is not
      contagious.
    symptoms: Possible signs of cancer include a new lump, unexplained weight loss, unusual bleeding or a sore that
      will not heal.
    treatment: Doctors treat cancer with surgery, radiation, chemotherapy and targeted or immune medicines. No diet
      or supplement cures cancer.
    prevention: Not smoking, less alcohol, sun protection, vaccines and screening lower the risk of cancer.
    see_doctor: See a doctor within 2 weeks if you notice a possible sign of cancer.
  sources: ['medlineplus:cancer']

- id: breast-cancer
  title: Breast cancer
  aliases: [brca]
  sections:
    about: Breast cancer starts in breast tissue and is very treatable when found early.
    symptoms: Breast cancer can show as a lump, skin dimpling, a newly inverted nipple or bloody discharge.
    tests: Mammograms screen for breast cancer, usually from age 40.
    treatment: Doctors treat breast cancer with surgery, radiation, hormone therapy or chemotherapy.
    see_doctor: See a doctor within 2 weeks if you notice a breast change.
  sources: ['medlineplus:breastcancer']

- id: colorectal-cancer
  title: Colorectal cancer
  aliases: [colon cancer, bowel cancer, rectal cancer, colon polyps]
  sections:
    about: Colorectal cancer usually grows slowly from polyps in the large bowel.
    symptoms: Colorectal cancer can cause blood in the stool, changed bowel habits, anemia or weight loss.
    tests: Screening for colorectal cancer by stool test or colonoscopy starts at age 45 for most people.
    see_doctor: See a doctor within a few days if you notice rectal bleeding or a lasting bowel change.
  sources: ['medlineplus:colorectalcancer']

- id: lung-cancer
  title: Lung cancer
  aliases: [lung tumor]
  sections:
    about: Lung cancer is most often caused by smoking, though nonsmokers get the disease too.
    symptoms: Lung cancer can cause a lasting cough, coughing blood, breathlessness and weight loss.
    tests: A yearly low-dose CT scan screens for lung cancer in long-term smokers aged 50 to 80.
    see_doctor: See a doctor if a cough lasts 3 weeks, and go today if you cough blood.
  sources: ['medlineplus:lungcancer']

- id: prostate-cancer
  title: Prostate cancer
  aliases: [psa, psa test]
  sections:
    about: Prostate cancer is common in older men, often grows slowly and rarely causes early symptoms.
    tests: A PSA blood test can point to prostate cancer, but an enlarged or infected prostate also raises PSA.
    treatment: Doctors monitor slow prostate cancer and treat other cases with surgery, radiation or hormone therapy.
    see_doctor: Talk with a doctor about screening for prostate cancer from age 50, or earlier if you are Black
      or have a family history.
  sources: ['medlineplus:prostatecancer']

- id: skin-cancer
  title: Skin cancer
  aliases: [melanoma, basal cell carcinoma, squamous cell carcinoma]
  sections:
    about: Skin cancer is mostly caused by ultraviolet light and is usually curable when found early.
    symptoms: Skin cancer can look like a changing mole, a pearly bump or a sore that does not heal.
    prevention: Shade, clothing, SPF 30 sunscreen and avoiding tanning beds help prevent skin cancer.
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
