- about: [anxiety, panic-attacks, stress]
  asks:
    - Can X cause chest tightness?
    - Can X cause chest pain?
    - Can X cause shortness of breath?
    - Can X cause palpitations?
  answer: Anxiety can cause chest tightness, breathlessness and a racing heart, but so can heart and lung
    problems. Get emergency care if chest pain or breathlessness is new or severe.

- about: [anxiety, stress]
  asks:
    - Can X cause stomach problems?
    - Can X cause diarrhea?
    - Can X make you nauseous?
  answer: Anxiety and stress can cause nausea, cramps and diarrhea, because the gut and brain are closely
    linked.

- about: [anxiety, stress, panic-attacks]
  asks:
    - Can X cause dizziness?
    - Can X cause tingling?
    - Can X cause physical symptoms?
  answer: Anxiety can cause dizziness, tingling, shaking and tense muscles, through adrenaline and fast
    breathing. Have new symptoms checked before putting them down to anxiety.

- about: [anxiety, stress]
  asks:
    - Can X raise blood pressure?
  answer: Anxiety and stress raise blood pressure for a short time, so readings are best repeated at rest.

- about: [anxiety, depression]
  asks:
    - Is X all in my head?
    - Is X a mind over matter thing?
    - Is X a chemical imbalance?
  answer: Anxiety and depression are real illnesses, shaped by genes, brain function and life events, and are
    not a lack of willpower. Both respond to treatment.

- about: [anxiety, depression]
  asks:
    - Is therapy or medication better for X?
    - Do I need therapy for X?
    - Can X be treated without medication?
  answer: Talk therapy and medicine work about equally well for mild to moderate anxiety or depression, and the
    two together often work best when it is severe.

- about: [anxiety, depression]
  asks:
    - Can you have anxiety and depression at the same time?
  answer: Anxiety and depression often occur together, and the same therapies and antidepressants treat both.

- about: [anxiety, depression, insomnia, stress]
  asks:
    - Does exercise help X?
  answer: Regular exercise improves mood, anxiety and sleep, and adds to other treatment.

- about: [anxiety, panic-attacks, insomnia, palpitations]
  asks:
    - Does caffeine make X worse?
    - Can coffee cause X?
  answer: Caffeine can worsen anxiety, palpitations and poor sleep, so cutting down gradually often helps.

- about: [anxiety, depression]
  asks:
    - Does alcohol make X worse?
  answer: Alcohol may calm you briefly, but worsens anxiety, mood and sleep afterwards.

- about: [anxiety, panic-attacks]
  asks:
    - Is there a medicine for X that is not addictive?
    - What is a non habit forming medicine for X?
  answer: Doctors use SSRIs, buspirone and hydroxyzine for anxiety, and none of them is addictive.

- about: [panic-attacks]
  asks:
    - What is the difference between a panic attack and an anxiety attack?
  answer: A panic attack is a sudden surge of fear that peaks within minutes. Anxiety attack is an everyday
    term, usually for worry that builds more slowly and lasts longer.

- about: [depression]
  asks:
    - Can X make you tired?
    - Can X cause memory problems?
    - Can X cause body aches?
  answer: Depression can cause tiredness, aches and poor memory and concentration, which usually improve as it
    lifts.

- about: [late-or-irregular-periods, menstrual-cycle]
  asks:
    - Can stress make my period late?
    - Can being sick delay my period?
    - How late can a period be?
  answer: Stress, illness and travel can delay a period, and a shift of up to a week is common. Take a pregnancy
    test if you could be pregnant.

- about: [menstrual-cycle, trying-to-conceive]
  asks:
    - Can I get pregnant on my period?
    - Can you get pregnant right after your period?
  answer: Pregnancy is less likely during or just after a period but is possible, because sperm live for up to 5
    days.

- about: [menstrual-cycle, vaginal-discharge]
  asks:
    - Why is my period blood brown?
    - What does brown discharge mean?
  answer: Brown discharge is usually old blood at the start or end of a period. See a doctor if it comes between
    periods, in pregnancy or after menopause.

- about: [menstrual-cycle, pap-test, vaginal-swab, urinalysis, sexually-transmitted-infections]
  asks:
    - Can I get tested while on my period?
    - Can I have a pap smear on my period?
    - Will my period affect the test results?
  answer: Most STI tests can be done during a period, but blood can blur a Pap test, urinalysis or vaginal pH
    test. Tell the clinic, which may move the test.

- about: [early-pregnancy]
  asks:
    - What is implantation bleeding?
    - Is spotting normal in early pregnancy?
  answer: Light spotting is common in early pregnancy, but call your doctor today about any bleeding. Get
    emergency care if it is heavy or comes with pain or faintness.

- about: [pcos, endometriosis, fibroids]
  asks:
    - Can I get pregnant with X?
    - Does X cause infertility?
    - Does X affect fertility?
  answer: PCOS, endometriosis and some fibroids can make it harder to get pregnant, but many people with them
    conceive, with or without treatment.

- about: [pcos, hypothyroidism, menopause]
  asks:
    - Does X cause weight gain?
    - Does X make it hard to lose weight?
  answer: PCOS, an underactive thyroid and menopause can each make weight easier to gain, though diet and
    activity still work.

- about: [iud]
  asks:
    - Does getting X hurt?
    - Is X insertion painful?
  answer: Having an IUD put in causes cramping that is brief for many people and severe for some, so ask about
    pain relief beforehand.

- about: [birth-control, condoms]
  asks:
    - Can you get pregnant from precum?
    - Does pulling out work?
  answer: Pulling out is unreliable, and about 1 in 5 people who rely on it become pregnant each year. Fluid
    before ejaculation can carry sperm.

- about: [acne]
  asks:
    - Does diet affect X?
    - Does dairy cause X?
    - Does chocolate cause X?
    - What foods cause X?
  answer: Sugary foods and milk may worsen acne in some people, but diet is not its main cause.

- about: [acne, stye, skin-cyst, folliculitis, molluscum-contagiosum]
  asks:
    - Should I pop X?
    - Can I squeeze X?
  answer: Do not pop or squeeze a spot or lump, since that spreads inflammation and can scar. A warm compress is
    gentler.

- about: [acne, eczema, psoriasis, hives, rosacea, hair-loss]
  asks:
    - Can stress cause X?
    - Does stress make X worse?
  answer: Stress can trigger or worsen acne, eczema, psoriasis, rosacea, hives and hair shedding, though it is
    seldom the only cause.

- about: [eczema]
  asks:
    - Is X an autoimmune disease?
    - Is X an allergy?
  answer: Eczema is not classed as an autoimmune disease or a simple allergy. Eczema comes from a weak skin
    barrier and an overactive immune response.

- about: [eczema, psoriasis]
  asks:
    - What is the difference between eczema and psoriasis?
  answer: Eczema is very itchy and favors skin creases, while psoriasis makes thick, sharply edged, scaly
    patches on elbows, knees and scalp.

- about: [eczema, contact-dermatitis, rash, hives, itchy-skin]
  asks:
    - What soap should I use for X?
    - Can laundry detergent cause X?
  answer: Fragrance in soap and laundry detergent can irritate skin, so use mild, fragrance-free products.

- about: [ringworm]
  asks:
    - Can I get X from my cat?
    - Can I get X from my dog?
    - Can my pet catch X?
  answer: Ringworm passes between people and cats or dogs, so have a vet check any pet with bald patches.

- about: [ringworm, jock-itch, athletes-foot, fungal-infections]
  asks:
    - Can I use hydrocortisone on X?
    - Can I use steroid cream on X?
  answer: Steroid creams can make a fungal rash spread and harder to recognize, so do not use one unless a
    doctor advises it.

- about: [ringworm, jock-itch, athletes-foot, impetigo, warts]
  asks:
    - Can X spread to other parts of my body?
  answer: Scratching and towels can carry a skin infection to other parts of the body, so wash your hands after
    touching it.

- about: [poison-ivy]
  asks:
    - Does scratching spread X?
    - Can X spread to someone else by skin contact?
    - Can the fluid from X blisters spread it?
  answer: Poison ivy rash does not spread by scratching, blister fluid or touch once the plant oil has been
    washed off skin and clothes.

- about: [scabies, head-lice, pinworms, bed-bugs]
  asks:
    - Do I need to wash my bedding for X?
    - How do I clean my house after X?
  answer: Wash bedding, towels and recently worn clothes in hot water and dry them hot, and seal what cannot be
    washed in a bag for 2 weeks.

- about: [scabies]
  asks:
    - Why am I still itching after treatment for X?
  answer: Itching can last 2 to 4 weeks after scabies is cured. See a doctor if new burrows or bumps appear.

- about: [hair-loss]
  asks:
    - Will my hair grow back after X?
    - Can low iron cause X?
  answer: Hair shed after illness, stress, childbirth or low iron usually grows back over 6 months or so, while
    pattern baldness does not without treatment.

- about: [athletes-foot, blisters, excessive-sweating]
  asks:
    - Can socks cause foot problems?
    - What socks are best for sweaty feet?
  answer: Socks that rub or hold sweat can cause blisters, odor and athlete's foot. Well-fitting socks that wick
    moisture, changed daily, help prevent them.

- about: [back-pain, neck-pain, sciatica, sprains-and-strains, knee-pain, shoulder-pain, tendinitis,
    muscle-aches, joint-pain, hip-pain, pinched-nerve]
  asks:
    - Should I use heat or ice for X?
    - Should I put ice on X?
    - Would a heating pad help X?
  answer: Ice suits a new injury or swelling in the first 2 days, and heat suits stiffness and tight muscles
    after that. Use either for about 15 minutes at a time, with a cloth against the skin.

- about: [back-pain, sciatica, neck-pain, herniated-disc, pinched-nerve]
  asks:
    - Do I need an MRI for X?
    - Do I need an x-ray for X?
  answer: Most back and neck pain needs no scan, unless it follows an injury, lasts over 6 weeks or comes with
    weakness, fever or bladder problems.

- about: [back-pain, sciatica, neck-pain, herniated-disc, osteoarthritis]
  asks:
    - Can I exercise with X?
    - Should I rest with X?
    - Is walking good for X?
  answer: Walking and gentle exercise help back, neck and joint pain more than rest does. Avoid heavy lifting
    and anything that causes sharp pain.

- about: [back-pain, sciatica, neck-pain]
  asks:
    - How should I sleep with X?
    - What is the best sleeping position for X?
  answer: Sleeping on your side with a pillow between the knees, or on your back with one under them, eases
    strain on the spine.

- about: [back-pain, sciatica, neck-pain]
  asks:
    - Should I see a chiropractor for X?
    - Does massage help X?
    - Does acupuncture help X?
  answer: Massage, acupuncture and spinal manipulation give some people modest, short-term relief. See a doctor
    first if you have numbness, weakness or osteoporosis.

- about: [sprains-and-strains, broken-bones]
  asks:
    - How do I know if it is broken or sprained?
    - What is the difference between a sprain and a fracture?
  answer: Being unable to bear weight, pain right on the bone or a bent shape suggests a break, and only an
    X-ray can tell for sure. Get care today for any of these.

- about: [tendinitis]
  asks:
    - Can X hurt with only one movement?
    - Is it normal for X to only affect extension or flexion?
  answer: Tendinitis often hurts only with the movements that load or stretch the sore tendon.

- about: [gout]
  asks:
    - What foods should I avoid with X?
    - What foods trigger X?
  answer: Beer, liquor, red and organ meats, shellfish and sugary drinks can trigger gout.

- about: [heartburn, stomach-ulcer-and-gastritis, indigestion, hiatal-hernia]
  asks:
    - What foods should I avoid with X?
    - What foods trigger X?
    - Can I drink coffee with X?
  answer: Fatty or spicy food, coffee, alcohol, chocolate, mint, citrus and tomato can worsen reflux and
    indigestion. Triggers vary, so avoid those that bother you.

- about: [heartburn]
  asks:
    - Can you have X without heartburn?
    - What is silent reflux?
    - Can I have GERD without heartburn?
  answer: Reflux can occur without heartburn, and may show only as a cough, hoarseness or a lump feeling in the
    throat.

- about: [heartburn]
  asks:
    - Can X cause a sore throat?
    - Can X cause nausea?
    - Can X cause bad breath?
  answer: Acid reflux can cause a sore throat, nausea, bad breath and a cough.

- about: [constipation]
  asks:
    - How often should I poop?
    - How many days without pooping is too long?
  answer: Anything from three bowel movements a day to three a week is normal. Get care today if constipation
    comes with vomiting, a swollen belly or severe pain.

- about: [constipation, hemorrhoids, anal-fissure]
  asks:
    - What should I eat for X?
    - What foods help X?
  answer: Fruit such as prunes and kiwi, vegetables, beans and whole grains, with plenty of water, keep stool
    soft.

- about: [hemorrhoids, anal-fissure]
  asks:
    - What is the difference between a fissure and hemorrhoids?
  answer: An anal fissure is a small tear that causes sharp pain with bowel movements, while hemorrhoids are
    swollen veins that itch, ache or bleed. Neither is usually serious.

- about: [irritable-bowel-syndrome, inflammatory-bowel-disease]
  asks:
    - What is the difference between IBS and IBD?
    - Can IBS turn into cancer?
  answer: IBS upsets how the bowel works without damaging it or causing cancer, while IBD inflames and damages
    the bowel.

- about: [diarrhea]
  asks:
    - Why is my poop green?
    - What does yellow stool mean?
  answer: Green or yellow stool usually comes from food or from passing through the gut quickly. See a doctor
    today if stool is black, red or very pale.

- about: [headache, migraine]
  asks:
    - What is the difference between a migraine and a headache?
    - What is the difference between a tension headache and a migraine?
  answer: A tension headache is a dull band of pressure, while a migraine throbs, often on one side, with nausea
    and sensitivity to light.

- about: [headache, migraine]
  asks:
    - What is a rebound headache?
    - Can taking too much pain medicine cause headaches?
  answer: Taking pain relievers on more than 10 to 15 days a month can itself cause frequent headaches, called
    rebound headaches.

- about: [headache, migraine]
  asks:
    - Can my period cause X?
    - Can hormones cause X?
  answer: The fall in estrogen just before a period is a common trigger for headaches and migraine.

- about: [headache, dizziness]
  asks:
    - Can high blood pressure cause X?
  answer: High blood pressure seldom causes headache or dizziness unless it is very high. Get emergency care if
    a reading over 180/120 comes with symptoms.

- about: [dizziness]
  asks:
    - What is the Epley maneuver?
    - Are there exercises for X?
  answer: The Epley maneuver is a series of head turns that moves loose crystals in the inner ear, and often
    stops positional vertigo. A doctor or physical therapist can teach it.

- about: [dizziness]
  asks:
    - Can I drive with X?
  answer: Do not drive while you have dizziness or vertigo, or if attacks come without warning.

- about: [high-blood-pressure]
  asks:
    - Can X be lowered without medication?
    - How can I lower X naturally?
  answer: Less salt and alcohol, regular exercise and losing extra weight all lower blood pressure, and are
    sometimes enough when it is only mildly high. Do not stop a prescribed medicine on your own.

- about: [high-blood-pressure]
  asks:
    - What do the X numbers mean?
    - What is systolic and diastolic?
  answer: The top, systolic number is the pressure as the heart beats, and the bottom, diastolic number is the
    pressure between beats. Normal blood pressure is below 120/80.

- about: [high-blood-pressure]
  asks:
    - What is white coat hypertension?
    - Why is X higher at the doctor?
  answer: White coat hypertension is blood pressure that is high in a clinic but normal at home, so home
    readings help to confirm it.

- about: [high-cholesterol, cholesterol-test]
  asks:
    - What is a normal LDL?
    - Is my LDL too high?
    - What is a good cholesterol level?
    - Is an LDL of 160 bad?
  answer: An LDL below 100 mg/dL is ideal for most adults, 130 to 159 is borderline and 160 or more is high. The
    right goal depends on your overall heart risk.

- about: [a1c-test]
  asks:
    - What is a normal X?
    - What is a good X level?
  answer: A normal A1C is below 5.7%, prediabetes is 5.7 to 6.4% and diabetes is 6.5% or more. Many people with
    diabetes aim for below 7%.

- about: [diabetes, a1c-test]
  asks:
    - What is a normal blood sugar?
    - What should my fasting glucose be?
  answer: Normal fasting blood sugar is 70 to 99 mg/dL, prediabetes is 100 to 125 and diabetes is 126 or more on
    two tests.

- about: [diabetes]
  asks:
    - Can X be reversed?
    - Can X go into remission?
  answer: Type 2 diabetes can go into remission after substantial weight loss, especially early on, but it can
    return and still needs checks.

- about: [diabetes, type-1-diabetes]
  asks:
    - What is the difference between type 1 and type 2 diabetes?
  answer: In type 1 diabetes the immune system destroys the cells that make insulin, while in type 2 the body
    responds poorly to its own insulin.

- about: [diabetes, prediabetes]
  asks:
    - What should I eat with X?
    - Can I eat fruit with X?
    - What foods should I avoid with X?
  answer: Vegetables, beans, whole grains, lean protein and whole fruit suit diabetes, while sugary drinks and
    large portions of refined starch raise blood sugar most.

- about: [thyroid-tests]
  asks:
    - What is a normal X level?
    - Do I need to fast for X?
  answer: A normal TSH is about 0.4 to 4 mIU/L, though ranges vary by lab and in pregnancy. Thyroid tests need
    no fasting.

- about: [thyroid-tests, blood-tests, a1c-test, cholesterol-test]
  asks:
    - I am afraid of needles, is there a way around X?
    - Can X be done without a needle?
  answer: Most blood tests need a blood sample, though a few can be done from a finger prick. Lying down,
    looking away and a numbing patch make it easier, so tell the staff about your fear.

- about: [complete-blood-count]
  asks:
    - What does a high white blood cell count mean?
    - What does a low white blood cell count mean?
  answer: A high white blood cell count usually reflects infection, inflammation, stress or steroids, and a low
    one a virus or a medicine. A count that stays abnormal needs follow-up.

- about: [complete-blood-count]
  asks:
    - What does MCV mean?
    - What does low hematocrit mean?
    - What does RDW mean?
  answer: Hemoglobin and hematocrit are low in anemia, while MCV and RDW describe the size of the red cells. A
    low MCV suggests iron deficiency, and a high one low B12 or folate.

- about: [complete-blood-count]
  asks:
    - What do low platelets mean?
    - What do high platelets mean?
  answer: Platelets help blood clot. Low platelets can cause bruising or bleeding, while high platelets often
    follow infection or iron deficiency.

- about: [blood-tests, cholesterol-test]
  asks:
    - Can I drink water before X?
    - Can I have coffee before X?
  answer: Plain water is allowed before a fasting blood test, but coffee and other drinks are not.

- about: [anemia]
  asks:
    - What foods are high in iron?
    - What should I eat for X?
  answer: Red meat, poultry, fish, beans, lentils, tofu, spinach and fortified cereal are good sources of iron.

- about: [dehydration]
  asks:
    - How much water should I drink a day?
  answer: Most adults do well on about 6 to 8 glasses of fluid a day, and more with heat, exercise or illness.
    Follow your doctor's limit if you have heart or kidney disease.

- about: [allergies, asthma]
  asks:
    - Can you develop X as an adult?
    - Can X start suddenly later in life?
  answer: Allergies and asthma can begin at any age.

- about: [allergies]
  asks:
    - Can X cause a cough?
    - Can X cause chest tightness?
    - Can X make you tired?
    - Can X cause a headache?
  answer: Allergies can cause a cough, headache and tiredness, and can set off asthma with chest tightness. See
    a doctor today about any wheezing or tight chest.

- about: [kidney-stones]
  asks:
    - How long does it take to pass X?
  answer: A small kidney stone usually passes within 1 to 4 weeks, while larger ones may need a procedure.

- about: [toothache, dental-abscess, gum-disease, canker-sores]
  asks:
    - What mouthwash helps X?
    - What can I use to numb my gums?
  answer: Warm salt-water rinses soothe sore gums and mouth ulcers, and a pharmacist can tell you whether a
    numbing gel suits you. Do not use numbing gels on a baby.

- about: [dental-abscess, toothache]
  asks:
    - Will antibiotics cure X?
    - Do I still need a dentist for X?
  answer: Antibiotics alone do not cure an infected tooth, which needs a dentist to drain, fill or remove it.
