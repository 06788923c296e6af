- id: chlamydia
  title: Chlamydia
  aliases: [chlamydia infection, chlamydia trachomatis]
  sections:
    about: Chlamydia is a common, curable sexually transmitted bacterial infection.
    symptoms: Chlamydia often causes no symptoms, but can cause discharge, burning urination or bleeding between
      periods.
    causes: Chlamydia is caused by Chlamydia trachomatis bacteria passed during sex.
    spread: Chlamydia is contagious through vaginal, anal and oral sex, but not through kissing or toilet seats.
    tests: A urine test or swab finds chlamydia, and a retest is advised 3 months after treatment.
    treatment: Doctors cure chlamydia with an antibiotic, usually a week of doxycycline. Untreated chlamydia can
      harm fertility.
    self_care: Avoid sex until 7 days after you and your partners finish treatment for chlamydia. Recent partners
      need testing and treatment for chlamydia too.
    prevention: Condoms lower the chance of getting chlamydia.
    outlook: Chlamydia is cured by antibiotics, and should not be left to clear on its own. Untreated chlamydia
      can cause permanent damage, including infertility. You can get chlamydia again after treatment.
    see_doctor: See a doctor within a few days if you suspect chlamydia or a partner tests positive. See a doctor
      today if chlamydia comes with fever, pelvic pain or testicle pain.
  sources: ['medlineplus:chlamydiainfections']

- id: gonorrhea
  title: Gonorrhea
  aliases: [gonorrhoea, the clap]
  sections:
    about: Gonorrhea is a curable sexually transmitted bacterial infection of the genitals, rectum or throat.
    symptoms: Gonorrhea can cause thick discharge and burning urination, or no symptoms at all.
    causes: Gonorrhea is caused by Neisseria gonorrhoeae bacteria passed during sex.
    spread: Gonorrhea is contagious through vaginal, anal and oral sex.
    tests: A urine test or swab detects gonorrhea.
    treatment: Doctors confirm gonorrhea with a urine test or swab and cure the infection with a ceftriaxone injection.
    self_care: Avoid sex until 7 days after you and your partners finish treatment for gonorrhea. Recent partners
      need testing and treatment for gonorrhea too.
    prevention: Condoms lower the chance of getting gonorrhea.
    outlook: Gonorrhea is cured by antibiotics, and symptoms usually ease within days. Untreated gonorrhea can cause
      infertility or spread to the joints and blood. You can get gonorrhea again after treatment.
    see_doctor: See a doctor within a few days if you suspect gonorrhea or a partner tests positive. See a doctor
      today if gonorrhea comes with fever, pelvic pain or testicle pain.
  sources: ['medlineplus:gonorrhea']

- id: trichomoniasis
  title: Trichomoniasis
  aliases: [trich, trichomonas]
  sections:
    about: Trichomoniasis is a curable sexually transmitted infection caused by a tiny parasite.
    symptoms: Trichomoniasis can cause itching, burning and frothy, smelly discharge, though most people notice
      nothing.
    causes: Trichomoniasis is caused by the Trichomonas parasite passed during sex.
    spread: Trichomoniasis is contagious through genital contact and can go unnoticed for months.
    tests: A swab or urine test detects trichomoniasis.
    treatment: Doctors cure trichomoniasis with metronidazole or tinidazole.
    self_care: Avoid sex until 7 days after you and your partners finish treatment for trichomoniasis. Recent partners
      need testing and treatment for trichomoniasis too.
    prevention: Condoms lower the chance of getting trichomoniasis.
    outlook: Trichomoniasis is usually cured within a week of treatment, but can last for months if untreated.
    see_doctor: See a doctor within a few days if you suspect trichomoniasis or a partner tests positive. See a
      doctor today if trichomoniasis comes with fever, pelvic pain or testicle pain.
  sources: ['medlineplus:trichomoniasis']

- id: genital-herpes
  title: Genital herpes
  aliases: [herpes, hsv, hsv-2, hsv2, herpes simplex, herpes outbreak]
  sections:
    about: Genital herpes is a common, lifelong infection with the herpes simplex virus.
    symptoms: Genital herpes causes outbreaks of tingling and painful blisters, though many people have no symptoms.
    causes: Genital herpes is caused by herpes simplex virus type 1 or 2, passed by intimate skin contact.
    spread: Genital herpes is contagious through skin contact during sex, even when no sores show. Condoms, daily
      antivirals and no sex during outbreaks lower the chance of passing on genital herpes.
    tests: A swab of a fresh sore is the best test for genital herpes.
    treatment: Genital herpes has no cure, but doctors shorten and prevent outbreaks with antivirals such as valacyclovir.
    self_care: Keeping sores clean and dry and wearing loose underwear ease genital herpes.
    prevention: Condoms and avoiding sex during outbreaks lower the risk of passing on genital herpes.
    outlook: A first genital herpes outbreak heals in 2 to 4 weeks, and later outbreaks are shorter and milder.
    see_doctor: See a doctor within a day or two for new genital sores, and today if you are pregnant or cannot
      urinate.
  sources: ['medlineplus:genitalherpes']

- id: hpv
  title: HPV
  aliases: [human papillomavirus, hpv vaccine, gardasil]
  sections:
    about: HPV is a very common virus; some types cause genital warts and others can lead to cancer.
    symptoms: HPV usually has no symptoms, but can cause small, flesh-colored genital bumps.
    causes: Genital warts are caused by low-risk HPV types, usually 6 and 11, passed by sexual skin contact.
    spread: HPV is contagious through intimate skin contact, even without symptoms.
    tests: Cervical screening can test for high-risk HPV, and doctors diagnose warts by looking.
    treatment: No medicine clears HPV itself, but doctors can remove warts and abnormal cervical cells.
    prevention: The HPV vaccine, condoms and cervical screening protect against cancers from HPV.
    outlook: The immune system clears most HPV within 2 years.
    see_doctor: See a doctor if you notice genital bumps or have an abnormal screening result.
  sources: ['medlineplus:hpv', 'medlineplus:genitalwarts']

- id: syphilis
  title: Syphilis
  aliases: [chancre, treponema]
  sections:
    about: Syphilis is a curable sexually transmitted infection that can damage the brain and heart if untreated.
    symptoms: Syphilis begins with a painless sore and later causes a rash, often on the palms and soles.
    causes: Syphilis is caused by Treponema pallidum bacteria passed during sex.
    spread: Syphilis is contagious through contact with sores and can pass to a baby in pregnancy.
    tests: A blood test detects syphilis.
    treatment: Doctors find syphilis with a blood test and cure the infection with penicillin injections.
    prevention: Condoms and regular testing lower the risk of syphilis.
    outlook: Syphilis is cured by antibiotics, but damage from late disease can be permanent.
    see_doctor: See a doctor within a few days if you suspect syphilis, even if a sore has healed. See a doctor
      today if you are pregnant or have vision or hearing changes.
  sources: ['medlineplus:syphilis']

- id: hiv
  title: HIV
  aliases: [aids, human immunodeficiency virus, hiv test, hiv positive]
  sections:
    about: HIV is a virus that weakens the immune system and can lead to AIDS without treatment.
    symptoms: Early HIV can feel like flu 2 to 4 weeks after infection, and only a test can tell.
    spread: HIV spreads through sex, shared needles, birth and breast milk, but not through saliva, hugging or mosquitoes.
      A person whose HIV stays undetectable on treatment does not pass the virus on through sex.
    tests: A lab blood test detects most HIV infections by 45 days after exposure, while rapid tests can need 90
      days.
    treatment: HIV has no cure, but antiretroviral medicine allows a long, healthy life.
    prevention: Condoms, PrEP and not sharing needles help prevent HIV.
    outlook: HIV has no cure, but people on treatment can expect a near-normal life span.
    see_doctor: Get care right away if you may have been exposed to HIV in the last 72 hours, as emergency medicine
      called PEP can prevent infection.
  sources: ['medlineplus:hiv']

- id: prep-and-pep
  title: PrEP and PEP
  aliases: [prep, pep, pre-exposure prophylaxis, post-exposure prophylaxis, hiv prevention]
  sections:
    about: PrEP is ongoing medicine that prevents HIV, while PEP is a 28-day emergency course after a possible exposure.
    tests: An HIV test is needed before PrEP and regularly during PrEP.
    prevention: PrEP taken as prescribed cuts the risk of HIV from sex by about 99%, but does not prevent other
      STIs.
    see_doctor: Get care right away if you may need PEP, which must start within 72 hours.
  sources: ['medlineplus:hivprepandpep']

- id: sexually-transmitted-infections
  title: Sexually transmitted infections
  aliases: [sti, stis, std, stds, sexually transmitted disease, std test, sti testing, unprotected sex]
  sections:
    about: Sexually transmitted infections, or STIs, are common, and all can be cured or controlled.
    symptoms: STIs can cause discharge, sores, itching or burning urination, but often cause no symptoms.
    causes: STIs are caused by bacteria, viruses or parasites passed during sexual contact.
    spread: STIs are contagious through vaginal, anal and oral sex, and some through skin contact.
    tests: Urine tests, swabs and blood tests find STIs. Chlamydia and gonorrhea show on tests within about 2
      weeks, while HIV and syphilis can take up to 3 months.
    treatment: Doctors cure bacterial STIs with antibiotics, and control viral STIs with antivirals.
    prevention: Condoms, vaccines and regular testing protect against STIs.
    outlook: Chlamydia, gonorrhea, syphilis and trichomoniasis are curable STIs, while herpes and HIV are
      lifelong but treatable.
    see_doctor: See a doctor within a few days if you notice STI symptoms or a partner has an STI. Get care
      right away after a possible HIV exposure.
  sources: ['medlineplus:sexuallytransmittedinfections']

- id: pelvic-inflammatory-disease
  title: Pelvic inflammatory disease
  aliases: [pid, pelvic infection]
  sections:
    about: Pelvic inflammatory disease is an infection of the uterus, tubes or ovaries, often from chlamydia or
      gonorrhea.
    symptoms: Pelvic inflammatory disease can cause low belly pain, fever, unusual discharge and painful sex.
    causes: Pelvic inflammatory disease is caused by bacteria, often chlamydia or gonorrhea, moving up from the
      vagina.
    tests: Doctors diagnose pelvic inflammatory disease with a pelvic exam, swabs and sometimes an ultrasound.
    treatment: Doctors treat pelvic inflammatory disease with about 2 weeks of antibiotics, and early treatment
      protects fertility.
    outlook: Antibiotics cure pelvic inflammatory disease, but delay can leave permanent scarring that affects fertility.
    see_doctor: See a doctor today if you suspect pelvic inflammatory disease. Get emergency care if pelvic pain
      is severe or you could be pregnant.
  sources: ['medlineplus:pelvicinflammatorydisease']

- id: erectile-dysfunction
  title: Erectile dysfunction
  aliases: [ed, impotence, erection problems, can't get hard]
  sections:
    about: Erectile dysfunction is ongoing trouble getting or keeping an erection, and is usually treatable.
    causes: Poor blood flow, diabetes, smoking, alcohol, stress and some medicines cause erectile dysfunction.
    tests: Doctors assess erectile dysfunction with an exam and blood tests for sugar, cholesterol and testosterone.
    treatment: Doctors treat erectile dysfunction with medicines such as sildenafil, which are unsafe with nitrates.
    self_care: Exercise, not smoking, less alcohol and less stress can improve erectile dysfunction.
    outlook: Erectile dysfunction is usually treatable, and can go away when the cause is addressed.
    see_doctor: See a doctor if erectile dysfunction keeps happening, as the problem can signal heart disease. Get
      emergency care if an erection lasts 4 hours.
  sources: ['medlineplus:erectiledysfunction']

- id: premature-ejaculation
  title: Premature ejaculation
  aliases: [early ejaculation, ejaculation problems]
  sections:
    about: Premature ejaculation means climaxing sooner than wanted, and is common and treatable.
    causes: Premature ejaculation can be caused by anxiety, stress, or prostate or thyroid problems.
    treatment: Doctors treat premature ejaculation with counseling, numbing sprays or certain antidepressants.
    self_care: The stop-start method, pelvic floor exercises and thicker condoms can help premature ejaculation.
    see_doctor: See a doctor if premature ejaculation keeps happening or causes distress.
  sources: ['nhs:https://www.nhs.uk/conditions/ejaculation-problems/']

- id: low-sex-drive
  title: Low sex drive
  aliases: [low libido, loss of libido, libido]
  sections:
    about: Low sex drive is common and often linked to stress, tiredness or relationship strain.
    causes: Depression, menopause, low testosterone, thyroid problems and some medicines can cause low sex drive.
    self_care: Better sleep, exercise, less alcohol and talking with a partner can help low sex drive.
    see_doctor: See a doctor if low sex drive lasts or began with a new medicine.
  sources: ['nhs:https://www.nhs.uk/symptoms/loss-of-libido/']

- id: balanitis
  title: Balanitis
  aliases: [sore penis, penile yeast infection, male yeast infection, itchy penis, foreskin irritation]
  sections:
    about: Balanitis is soreness and swelling of the head of the penis, often from yeast, soap or trapped moisture.
      Balanitis is not itself sexually transmitted.
    symptoms: Balanitis makes the head of the penis red, itchy and sore, sometimes with discharge.
    causes: Balanitis is commonly caused by yeast, harsh soap or moisture under the foreskin.
    treatment: Doctors treat balanitis with an antifungal, steroid or antibiotic, depending on the cause.
    self_care: Washing gently with plain water and drying well help balanitis.
    see_doctor: See a doctor within a few days if you suspect balanitis. Get emergency care if the foreskin is stuck
      back or you cannot urinate.
  sources: ['nhs:https://www.nhs.uk/conditions/balanitis/']

- id: testicle-pain
  title: Testicle pain
  aliases: [epididymitis, testicular pain, testicular torsion, swollen testicle, sore balls]
  sections:
    about: Testicle pain can come from an infection, an injury, a hernia or a twisted testicle.
    treatment: Doctors treat epididymitis, an infection behind the testicle, with antibiotics.
    self_care: Rest and supportive underwear ease testicle pain once a doctor has checked the cause.
    see_doctor: Get emergency care if testicle pain is sudden or severe, because a twisted testicle needs surgery
      within hours. See a doctor today if testicle pain is mild but lasting.
  sources: ['nhs:https://www.nhs.uk/conditions/epididymitis/']

- id: urethritis
  title: Urethritis
  aliases: [penile discharge, nongonococcal urethritis, ngu, mycoplasma genitalium, ureaplasma]
  sections:
    about: Urethritis is irritation of the tube that carries urine out, which causes burning and discharge.
    causes: Urethritis is often caused by chlamydia, gonorrhea, Mycoplasma genitalium or trichomoniasis.
    spread: Urethritis is often caused by a contagious sexually transmitted infection.
    tests: A urine test or swab finds the cause of urethritis.
    treatment: Doctors test for the cause of urethritis and treat infection with antibiotics.
    self_care: Avoid sex until 7 days after you and your partners finish treatment for urethritis. Recent partners
      need testing and treatment for urethritis too.
    prevention: Condoms lower the chance of getting urethritis.
    see_doctor: See a doctor within a few days if you suspect urethritis or a partner tests positive. See a doctor
      today if urethritis comes with fever, pelvic pain or testicle pain.
  sources: ['nhs:https://www.nhs.uk/conditions/urethritis/']

- id: birth-control
  title: Birth control
  aliases: [contraception, contraceptives, birth control options, birth control methods, prevent pregnancy]
  sections:
    about: Birth control methods include IUDs, implants, shots, pills, patches, rings, condoms and surgery.
    prevention: IUDs and implants are the most reliable reversible birth control, at over 99% effective. Condoms
      are the only birth control that also protects against STIs.
    outlook: Fertility returns quickly after most birth control, though the shot can delay pregnancy for months.
    cautions: Birth control with estrogen is unsafe for people with migraine with aura or past blood clots, and
      for smokers over 35.
    see_doctor: See a doctor if you want to start or change birth control. Get emergency care if you have chest
      pain, breathlessness or one swollen leg on hormonal birth control.
  sources: ['medlineplus:birthcontrol']

- id: iud
  title: IUD
  aliases: [intrauterine device, coil, mirena, paragard, kyleena, copper iud, hormonal iud]
  sections:
    about: An IUD is a small device placed in the uterus that is over 99% effective at preventing pregnancy.
    outlook: An IUD lasts 3 to 10 years, depending on the type.
    side_effects: Cramps and spotting are common for 3 to 6 months after getting an IUD. A hormonal IUD often lightens
      periods, while a copper IUD can make periods heavier.
    see_doctor: See a doctor today if you have severe pain, fever, heavy bleeding or a positive pregnancy test with
      an IUD.
  sources: ['medlineplus:birthcontrol']

- id: condoms
  title: Condoms
  aliases: [condom, condom broke, safe sex, barrier method]
  sections:
    about: Condoms lower the risk of both pregnancy and sexually transmitted infections.
    cautions: Use a new condom each time and only one at a time. Oil-based lubricants weaken latex condoms.
    see_doctor: See a pharmacist or doctor as soon as possible if a condom breaks, to ask about emergency contraception
      and STI testing.
  sources: ['medlineplus:birthcontrol']

- id: missed-birth-control-pill
  title: Missed birth control pill
  aliases: [missed pill, forgot birth control, late pill, forgot my pill]
  sections:
    about: Missing birth control pills raises the chance of pregnancy, and the right step depends on the pill type.
    self_care: After one missed combined pill, take that pill when you remember and carry on with the pack. After
      two or more missed combined pills, use condoms for 7 days. Some progestin-only pills need 2 days of backup
      when just 3 hours late.
    see_doctor: Ask a pharmacist today about emergency contraception if you missed pills and had unprotected sex
      in the last 5 days.
  sources: [unsourced]

- id: vasectomy
  title: Vasectomy
  aliases: [the snip, male sterilization]
  sections:
    about: A vasectomy is a short operation that blocks sperm and is meant to be permanent. A vasectomy does not
      affect erections or protect against STIs.
    outlook: Other birth control is needed after a vasectomy until a semen test shows no sperm, at about 3 months.
    see_doctor: See a doctor today if fever or growing swelling follows a vasectomy.
  sources: ['medlineplus:vasectomy']

- id: infertility
  title: Infertility
  aliases: [trouble getting pregnant, can't get pregnant, fertility, ivf]
  sections:
    about: Infertility means no pregnancy after 12 months of regular unprotected sex, and can involve either partner.
    causes: Ovulation problems, blocked tubes, low sperm counts and age are common causes of infertility.
    treatment: Doctors treat infertility with medicines, surgery, insemination or IVF.
    see_doctor: See a doctor if you have tried to conceive for a year, or for 6 months from age 35.
  sources: ['medlineplus:infertility']

- id: pubic-lice
  title: Pubic lice
  aliases: [crabs, crab lice]
  sections:
    about: Pubic lice are tiny insects that live in coarse body hair and cause itching.
    spread: Pubic lice are contagious through close body contact, usually sex.
    treatment: Permethrin lotion treats pubic lice, and partners need treatment too.
    self_care: Wash clothes, towels and bedding hot on the day you treat pubic lice.
    see_doctor: See a doctor if you find pubic lice, since testing for other STIs is advised.
  sources: ['medlineplus:pubiclice']

- id: genital-warts
  title: Genital warts
  sections:
    about: Genital warts are growths around the genitals or anus caused by HPV.
    symptoms: Genital warts look like small, rough, usually painless bumps.
    causes: Genital warts are caused by low-risk types of HPV, passed by sexual skin contact.
    spread: Genital warts are contagious, and the virus can spread even when no warts show.
    treatment: Doctors treat genital warts with a prescription cream or freezing. Do not use drugstore wart removers
      on genital warts.
    prevention: The HPV vaccine prevents most genital warts.
    outlook: Genital warts sometimes go away on their own within months, but can come back.
    see_doctor: See a doctor or sexual health clinic about any new genital bump.
  sources: ['nhs:https://www.nhs.uk/conditions/genital-warts/']
