- id: period-pain
  title: Period pain
  aliases: [menstrual cramps, period cramps, dysmenorrhea, dysmenorrhoea, painful periods, menstrual pain,
    cramps during period]
  sections:
    about: Period pain is cramping low in the belly, caused by the uterus tightening during a period.
    symptoms: Period pain feels like cramping low in the belly, sometimes with backache, nausea or diarrhea.
    causes: Period pain is usually caused by prostaglandins, chemicals that make the uterus contract.
      Endometriosis or fibroids can cause more severe period pain.
    treatment: Ibuprofen works well for period pain. Acetaminophen is another option for period pain. Doctors
      may treat severe period pain with hormonal birth control.
    self_care: A heating pad, a warm bath and light exercise ease period pain.
    outlook: Period pain usually lasts 1 to 3 days.
    see_doctor: See a doctor if period pain stops daily activities or is getting worse. Get emergency care if
      pelvic pain is sudden and severe or you could be pregnant.
  sources: ['medlineplus:periodpain']

- id: yeast-infection
  title: Yeast infection
  aliases: [vaginal yeast infection, thrush, vaginal thrush, candida, candidiasis, vaginal itching, vulvovaginal
      candidiasis]
  sections:
    about: A vaginal yeast infection is an overgrowth of Candida, a fungus that normally lives in the body.
    symptoms: A yeast infection causes itching, soreness and thick white discharge with little smell.
    causes: Antibiotics, pregnancy and high blood sugar make a yeast infection more likely.
    spread: A yeast infection is not classed as sexually transmitted, though sex can worsen the irritation.
    tests: A vaginal swab can confirm a yeast infection and tell it from bacterial vaginosis.
    treatment: Miconazole vaginal cream can clear a yeast infection. Doctors may treat a yeast infection with fluconazole,
      except in pregnancy.
    self_care: Cotton underwear and avoiding douches and scented washes help with a yeast infection.
    prevention: Cotton underwear, changing out of wet clothes and not douching help prevent yeast infections.
    outlook: A treated yeast infection clears in 3 to 7 days.
    see_doctor: See a doctor if a yeast infection is your first, keeps returning, lasts over a week or comes in
      pregnancy. See a doctor today if there is fever or pelvic pain.
  sources: ['medlineplus:yeastinfections']

- id: bacterial-vaginosis
  title: Bacterial vaginosis
  aliases: [bv, fishy odor, fishy smell, gardnerella, vaginal odor]
  sections:
    about: Bacterial vaginosis, or BV, is an imbalance of the normal bacteria in the vagina.
    symptoms: Bacterial vaginosis causes thin gray or white discharge with a fishy smell.
    causes: Bacterial vaginosis is caused by an imbalance of vaginal bacteria, made likelier by douching or a new
      partner.
    spread: Bacterial vaginosis is not a classic STI, but sex can trigger the imbalance and partners may share the
      bacteria.
    tests: A vaginal swab and pH check can confirm bacterial vaginosis.
    treatment: Doctors treat bacterial vaginosis with metronidazole or clindamycin.
    self_care: Avoiding douches and scented products and using condoms help prevent bacterial vaginosis.
    prevention: Using condoms and avoiding douches and scented washes help prevent bacterial vaginosis.
    outlook: Bacterial vaginosis clears within a week of treatment but often comes back.
    see_doctor: See a doctor within a few days if you suspect bacterial vaginosis, and sooner if you are pregnant.
  sources: ['nhs:https://www.nhs.uk/conditions/bacterial-vaginosis/']

- id: vaginal-discharge
  title: Vaginal discharge
  aliases: [discharge, white discharge, yellow discharge, brown discharge]
  sections:
    about: Clear or white vaginal discharge without a strong smell is normal and changes through the month.
    causes: Yeast, bacterial vaginosis and STIs can change the color, smell or texture of vaginal discharge.
    self_care: Wash the outside with plain water and avoid douching, which can worsen vaginal discharge.
    see_doctor: See a doctor within a few days if vaginal discharge is green, smelly or itchy. See a doctor today
      if vaginal discharge comes with fever or pelvic pain.
  sources: ['nhs:https://www.nhs.uk/symptoms/vaginal-discharge/']

- id: menstrual-cycle
  title: Menstrual cycle
  aliases: [period, periods, menstruation, normal period]
  sections:
    about: A typical menstrual cycle lasts 21 to 35 days, with 2 to 7 days of bleeding.
    self_care: Tracking periods helps you notice changes in the menstrual cycle. Change tampons every 4 to 8 hours.
    see_doctor: See a doctor if you bleed between periods, after sex or after menopause. Get emergency care if a
      high fever, rash or faintness comes while using a tampon.
  sources: ['medlineplus:menstruation']

- id: late-or-irregular-periods
  title: Late or irregular periods
  aliases: [late period, missed period, irregular periods, no period, amenorrhea, spotting, breakthrough bleeding]
  sections:
    about: An occasional late or irregular period is common.
    causes: Pregnancy, stress, weight change, hard exercise, birth control, PCOS and thyroid problems can cause
      a late period or spotting.
    tests: A home pregnancy test is the first step for a late period if pregnancy is possible.
    see_doctor: See a doctor if you miss three periods or keep spotting. Get emergency care if a late period comes
      with severe or one-sided belly pain or faintness.
  sources: ['nhs:https://www.nhs.uk/symptoms/missed-or-late-periods/']

- id: heavy-periods
  title: Heavy periods
  aliases: [menorrhagia, heavy bleeding period, period clots, long periods]
  sections:
    about: Heavy periods last over 7 days, soak a pad every 1 to 2 hours or bring large clots, and can cause low
      iron.
    causes: Fibroids, hormone changes and bleeding disorders can cause heavy periods.
    treatment: Doctors treat heavy periods with hormonal birth control, tranexamic acid or procedures.
    see_doctor: See a doctor if heavy periods affect your life. Get emergency care if you soak a pad an hour for
      over 2 hours or feel faint.
  sources: ['nhs:https://www.nhs.uk/conditions/heavy-periods/']

- id: pms
  title: PMS
  aliases: [premenstrual syndrome, pmt]
  sections:
    about: PMS brings mood swings, bloating and sore breasts in the week or two before a period. PMDD is a
      severe form of PMS.
    symptoms: PMS brings mood swings, bloating, tender breasts and tiredness before a period.
    causes: PMS is linked to hormone changes after ovulation.
    treatment: Doctors treat severe PMS with SSRIs, birth control or therapy.
    self_care: Exercise, regular sleep and less salt, caffeine and alcohol can ease PMS.
    outlook: PMS usually goes away within a few days of the period starting.
    see_doctor: See a doctor if PMS disrupts your life. Call a crisis line now if you have thoughts of suicide.
  sources: ['medlineplus:premenstrualsyndrome']

- id: pcos
  title: PCOS
  aliases: [polycystic ovary syndrome, polycystic ovarian syndrome, polycystic ovaries]
  sections:
    about: PCOS is a common hormone condition linked to high androgens and insulin resistance.
    symptoms: PCOS can cause irregular periods, acne, extra hair growth and weight gain.
    causes: The cause of PCOS is unknown, but insulin resistance and high androgen levels play a part. PCOS often
      runs in families.
    tests: Doctors diagnose PCOS from the period pattern, hormone blood tests and sometimes an ultrasound.
    treatment: Doctors manage PCOS with birth control, metformin, spironolactone or fertility medicines.
    self_care: Regular exercise and losing even a little extra weight can improve PCOS.
    outlook: PCOS has no cure, but most people with PCOS can get pregnant, some with help.
    see_doctor: See a doctor if periods are irregular or you are struggling to conceive.
  sources: ['medlineplus:polycysticovarysyndrome']

- id: endometriosis
  title: Endometriosis
  aliases: [endo]
  sections:
    about: In endometriosis, tissue like the womb lining grows elsewhere in the pelvis.
    symptoms: Endometriosis can cause severe period pain, painful sex and trouble conceiving.
    causes: The cause of endometriosis is unknown, and the condition can run in families.
    tests: Doctors look for endometriosis with an exam and scans, and keyhole surgery can confirm the diagnosis.
    treatment: Doctors treat endometriosis with pain relief, hormone treatment or surgery.
    self_care: Heat and gentle exercise can ease pain from endometriosis.
    outlook: Endometriosis has no cure, but treatment eases pain and symptoms often fade after menopause.
    see_doctor: See a doctor if pelvic pain disrupts your life. Get emergency care if pelvic pain is sudden and
      severe.
  sources: ['medlineplus:endometriosis']

- id: fibroids
  title: Fibroids
  aliases: [uterine fibroids, fibroid, leiomyoma]
  sections:
    about: Fibroids are non-cancerous growths in the wall of the uterus.
    symptoms: Fibroids can cause heavy periods, pelvic pressure and frequent urination, or no symptoms.
    causes: The cause of fibroids is unknown, but hormones and family history play a part.
    tests: Doctors find fibroids with a pelvic exam and an ultrasound scan.
    treatment: Doctors treat troublesome fibroids with medicines or procedures, and fibroids often shrink after
      menopause. Fibroids that cause no symptoms do not usually need to be removed.
    outlook: Fibroids are rarely dangerous and often shrink after menopause.
    see_doctor: See a doctor if periods are heavy or you feel pelvic pressure.
  sources: ['medlineplus:uterinefibroids']

- id: ovarian-cyst
  title: Ovarian cyst
  aliases: [ovarian cysts, cyst on ovary, ruptured cyst]
  sections:
    about: An ovarian cyst is a pocket of fluid on an ovary, and most are harmless.
    symptoms: An ovarian cyst often has no symptoms, but can bring bloating or pelvic pain on one side.
    causes: An ovarian cyst usually comes from normal ovulation.
    tests: An ultrasound shows the size and type of an ovarian cyst.
    treatment: Most ovarian cysts are only watched, and surgery is for those that are large, painful or
      suspicious.
    outlook: An ovarian cyst usually disappears within a few months.
    see_doctor: Get emergency care if pelvic pain is sudden and severe or comes with vomiting or faintness. See
      a doctor if bloating or pelvic aching persists.
  sources: ['medlineplus:ovariancysts']

- id: menopause
  title: Menopause
  aliases: [perimenopause, hot flashes, hot flushes, change of life]
  sections:
    about: Menopause is reached after 12 months without a period, at around age 51 on average.
    symptoms: Menopause can bring hot flashes, night sweats, poor sleep, mood changes and vaginal dryness.
    causes: Menopause happens when the ovaries stop releasing eggs and estrogen falls.
    tests: Doctors usually recognize menopause from age and symptoms, without a blood test.
    treatment: Doctors treat symptoms of menopause with hormone therapy or non-hormonal medicines.
    self_care: Layered clothes, a cool bedroom, exercise and less alcohol ease symptoms of menopause.
    outlook: Hot flashes from menopause often last several years.
    see_doctor: See a doctor if symptoms bother you, and go promptly for any bleeding after menopause.
  sources: ['medlineplus:menopause']

- id: breast-lump
  title: Breast lump
  aliases: [lump in breast, breast cyst, fibroadenoma]
  sections:
    about: Most breast lumps are not cancer, but every new lump needs checking.
    tests: Doctors check a breast lump with an exam, an ultrasound or mammogram, and sometimes a biopsy.
    see_doctor: See a doctor within 2 weeks if you find a breast lump, skin dimpling or nipple discharge. See a
      doctor today if a breast is hot and red.
  sources: ['nhs:https://www.nhs.uk/symptoms/breast-lump/']

- id: bartholins-cyst
  title: Bartholin's cyst
  aliases: [bartholin cyst, vaginal lump, vulvar lump, lump on labia]
  sections:
    about: A Bartholin's cyst is a blocked gland that forms a lump beside the vaginal opening. A Bartholin's
      cyst is not contagious.
    treatment: Warm baths often drain a Bartholin's cyst, and a doctor drains one that is infected.
    self_care: Sitting in warm water several times a day can help a Bartholin's cyst drain.
    see_doctor: See a doctor if you find any vulvar lump, and go today if the lump is very painful or you have
      fever.
  sources: ['nhs:https://www.nhs.uk/conditions/bartholins-cyst/']

- id: pelvic-organ-prolapse
  title: Pelvic organ prolapse
  aliases: [prolapse, dropped bladder, uterine prolapse]
  sections:
    about: In pelvic organ prolapse, weakened pelvic muscles let the bladder, uterus or bowel bulge into the vagina.
    treatment: Doctors treat pelvic organ prolapse with a support device called a pessary, or with surgery.
    self_care: Pelvic floor exercises and avoiding constipation and heavy lifting help pelvic organ prolapse.
    see_doctor: See a doctor if you feel a bulge or heaviness, and go today if you cannot urinate.
  sources: ['nhs:https://www.nhs.uk/conditions/pelvic-organ-prolapse/']

- id: breast-pain
  title: Breast pain
  aliases: [sore breasts, breast tenderness, mastalgia]
  sections:
    about: Breast pain is common, and alone is rarely a sign of cancer.
    causes: Breast pain is usually caused by hormone changes before a period, and sometimes by pregnancy, medicines
      or a muscle strain.
    treatment: Acetaminophen can ease breast pain.
    self_care: A well-fitted, supportive bra eases breast pain.
    see_doctor: See a doctor if breast pain persists or comes with a lump or nipple discharge, and the same day
      for redness or fever.
  sources: ['nhs:https://www.nhs.uk/symptoms/breast-pain/']

- id: vaginal-dryness
  title: Vaginal dryness
  aliases: [vaginal atrophy]
  sections:
    about: Vaginal dryness can cause soreness, itching and pain during sex.
    causes: Vaginal dryness is commonly caused by low estrogen from menopause or breastfeeding, or by some medicines.
    treatment: Doctors can treat vaginal dryness from menopause with vaginal estrogen.
    self_care: Water-based lubricant and vaginal moisturizer ease vaginal dryness.
    see_doctor: See a doctor if vaginal dryness lasts for weeks, or for any bleeding after sex or after menopause.
  sources: ['nhs:https://www.nhs.uk/symptoms/vaginal-dryness/']

- id: postmenopausal-bleeding
  title: Postmenopausal bleeding
  aliases: [bleeding after menopause]
  sections:
    about: Postmenopausal bleeding is any vaginal bleeding a year or more after the last period.
    causes: Postmenopausal bleeding is often caused by thinning tissue or polyps, and sometimes by cancer.
    outlook: Postmenopausal bleeding can be serious, so even one spot needs checking.
    see_doctor: See a doctor within days about any postmenopausal bleeding.
  sources: ['nhs:https://www.nhs.uk/symptoms/post-menopausal-bleeding/']

- id: vaginitis
  title: Vaginitis
  sections:
    about: Vaginitis is irritation or infection of the vagina.
    symptoms: Vaginitis brings itching, soreness, odor or a change in discharge.
    causes: Vaginitis is usually caused by bacterial vaginosis, yeast or trichomoniasis, and sometimes by soaps
      or low estrogen.
    tests: A swab viewed under a microscope, called a wet mount or wet prep, helps find the cause of vaginitis.
    see_doctor: See a doctor about new vaginal symptoms, and the same day with fever, pelvic pain or pregnancy.
  sources: ['medlineplus:vaginitis']

- id: hormone-therapy-for-menopause
  title: Hormone therapy for menopause
  aliases: [menopausal hormone therapy, hormone replacement therapy]
  sections:
    about: Hormone replacement therapy eases hot flashes, night sweats and vaginal dryness, and comes as pills,
      patches, gels and creams.
    side_effects: Hormone replacement therapy raises the risk of blood clots, stroke, breast cancer and gallbladder
      disease for some women.
    cautions: Hormone replacement therapy does not suit people with past blood clots, stroke, heart attack, liver
      disease or certain cancers.
    see_doctor: Ask a doctor whether hormone therapy suits you, and report any unexpected vaginal bleeding.
  sources: ['medlineplus:hormonereplacementtherapy']

- id: pmdd
  title: PMDD
  aliases: [premenstrual dysphoric disorder]
  sections:
    about: PMDD, or premenstrual dysphoric disorder, is a severe form of PMS, with depression, anxiety or anger
      before each period.
    treatment: Doctors treat PMDD with SSRI antidepressants, some birth control pills or talk therapy.
    see_doctor: See a doctor if mood changes before periods disrupt your life. Call a crisis line or emergency
      services now if you have thoughts of suicide.
  sources: ['medlineplus:premenstrualsyndrome']

- id: ovulation-pain
  title: Ovulation pain
  aliases: [mittelschmerz]
  sections:
    about: Ovulation pain is a usually harmless ache on one side of the lower belly, about 2 weeks before a
      period.
    outlook: Ovulation pain lasts from a few minutes to a day or two.
    see_doctor: See a doctor if ovulation pain keeps returning. Get emergency care if the pain is severe or you
      could be pregnant.
  sources: ['nhs:https://www.nhs.uk/symptoms/ovulation-pain/']

- id: adenomyosis
  title: Adenomyosis
  sections:
    about: Adenomyosis is growth of the womb's lining into its muscle wall, which makes periods heavy and
      painful.
    treatment: Doctors treat adenomyosis with a hormonal IUD, other hormones or surgery.
    see_doctor: See a doctor if periods become heavier or more painful.
  sources: ['nhs:https://www.nhs.uk/conditions/adenomyosis/']

- id: vulvodynia
  title: Vulvodynia
  aliases: [vulvar pain, vulval pain]
  sections:
    about: Vulvodynia is burning or soreness of the vulva for 3 months or more with no clear cause.
    treatment: Doctors treat vulvodynia with pelvic floor therapy, numbing gel and medicines for nerve pain.
    see_doctor: See a doctor if vulvar pain persists or keeps returning.
  sources: ['nhs:https://www.nhs.uk/conditions/vulvodynia/']

- id: boric-acid
  title: Boric acid
  aliases: [boric acid suppositories]
  sections:
    about: Doctors sometimes use vaginal boric acid for yeast infections or bacterial vaginosis that keep coming
      back. Boric acid is poisonous if swallowed, and must not be used in pregnancy.
    see_doctor: See a doctor to confirm the cause before trying boric acid.

- id: colposcopy
  title: Colposcopy
  aliases: [leep, cervical biopsy]
  sections:
    about: A colposcopy is a close look at the cervix with a magnifier after an abnormal Pap or HPV test,
      sometimes with a small biopsy. Needing a colposcopy does not mean that you have cancer.
    see_doctor: Call your doctor today if a colposcopy is followed by heavy bleeding, fever or bad-smelling
      discharge.

- id: pelvic-floor-exercises
  title: Pelvic floor exercises
  aliases: [kegel, kegels, pelvic floor]
  sections:
    about: Pelvic floor exercises, or Kegels, strengthen the muscles that hold in urine. For pelvic floor
      exercises, squeeze as if stopping urine, hold for a few seconds and relax, about 10 times, three times a
      day.
    see_doctor: See a doctor if leaks continue after 3 months of pelvic floor exercises.

- id: excess-hair
  title: Excess hair growth
  aliases: [hirsutism, facial hair, unwanted hair]
  sections:
    about: Hirsutism is thick, dark hair on a woman's face, chest or belly.
    causes: Hirsutism is caused by androgen hormones, most often from PCOS.
    treatment: Doctors treat hirsutism with hormone medicines, alongside shaving, waxing or laser hair removal.
    see_doctor: See a doctor if excess hair growth is sudden or comes with irregular periods.
  sources: ['nhs:https://www.nhs.uk/symptoms/hirsutism/']
