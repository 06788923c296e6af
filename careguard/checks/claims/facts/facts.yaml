# Textbook facts, against which a claim can be held with no source. Model-written and unsourced.
# Things go by the names in names.yaml, and medicines by the pack's ids. Links are those of links.yaml.

groups:
  organs: [adrenal glands, airways, appendix, bladder, blood, blood vessels, bone marrow, bones, bowel, brain, breast, cervix, colon, ears, esophagus, eyelids, eyes,
    gallbladder, gums, heart, joints, kidneys, ligaments, liver, lungs, muscles, nerves, ovaries, pancreas, pituitary, prostate, sinuses, skin,
    small intestine, spleen, stomach, teeth, tendons, testicles, throat, thyroid, tonsils, uterus]
  measures: [blood pressure, blood sugar, cholesterol, oxygen, iron, kidney function, liver function, thyroid function, bone density]
  cancers: [breast cancer, cervical cancer, colon cancer, lung cancer, ovarian cancer, prostate cancer, skin cancer]
  viral: [colds, flu, covid, chickenpox, shingles, measles, mumps, rubella, hiv, aids, herpes, cold sores, warts, hepatitis a, hepatitis b, hepatitis c,
    norovirus, rsv, mono, rabies, polio, dengue, zika, ebola, mpox, smallpox, yellow fever, hpv]
  bacterial: [strep throat, tuberculosis, chlamydia, gonorrhea, syphilis, whooping cough, tetanus, lyme disease, cholera, typhoid, impetigo, cellulitis,
    scarlet fever, mrsa, diphtheria, salmonella, botulism, leprosy]
  fungal: [ringworm, athlete's foot, yeast infection]
  parasitic: [malaria, scabies, giardiasis, toxoplasmosis, trichomoniasis, pinworms]
  noninfectious: [diabetes, type 1 diabetes, type 2 diabetes, asthma, eczema, psoriasis, epilepsy, high blood pressure, migraine, depression, autism, adhd, gout, lupus,
    vitiligo, dementia, parkinson's disease, schizophrenia, allergies, celiac disease, cancer, osteoporosis, rheumatoid arthritis, multiple sclerosis,
    sickle cell disease, cystic fibrosis, down syndrome, hemophilia, anemia, rosacea, fibromyalgia, endometriosis, glaucoma, cataracts, leukemia]

# Each subject goes with the objects given for it, and with no other of `among`.
relations:
  - fact: "{subject} is made by the {object}."
    forward: [made-by]
    backward: [makes]
    cue: of-making
    among: [organs]
    holds:
      bile: [liver]
      insulin: [pancreas]
      glucagon: [pancreas]
      urine: [kidneys]
      thyroid hormone: [thyroid]
      cortisol: [adrenal glands]
      adrenaline: [adrenal glands, nerves, brain]
      growth hormone: [pituitary, brain]
      sperm: [testicles]
      testosterone: [testicles, ovaries, adrenal glands]
      stomach acid: [stomach]
      red blood cells: [bone marrow, bones]
      platelets: [bone marrow, bones]
  - fact: "{subject} affects the {object}."
    forward: [sited]
    among: [organs]
    holds:
      hepatitis: &liver [liver]
      hepatitis a: *liver
      hepatitis b: *liver
      hepatitis c: *liver
      cirrhosis: *liver
      pneumonia: &lungs [lungs, airways]
      asthma: *lungs
      copd: *lungs
      bronchitis: *lungs
      glaucoma: &eyes [eyes, nerves]
      cataracts: *eyes
      conjunctivitis: [eyes, eyelids]
      macular degeneration: *eyes
      appendicitis: [appendix]
      arthritis: [joints, bones]
      gout: [joints]
      osteoporosis: [bones]
      gastritis: [stomach]
      gingivitis: [gums]
      nephritis: [kidneys]
      cystitis: [bladder]
      pancreatitis: [pancreas]
      cholecystitis: [gallbladder]
      gallstones: [gallbladder, liver]
      kidney stones: [kidneys, bladder]
      meningitis: [brain, nerves]
      encephalitis: [brain]
      myocarditis: [heart]
      pericarditis: [heart]
      otitis: [ears]
      tonsillitis: [tonsils, throat]
      dermatitis: [skin]
      eczema: [skin]
      psoriasis: [skin, joints]
      melanoma: [skin, eyes]
      leukemia: [blood, bone marrow]
      ulcerative colitis: &bowel [colon, bowel]
      diverticulitis: *bowel
      celiac disease: [small intestine, bowel]
      epilepsy: &brain [brain, nerves]
      dementia: *brain
      parkinson's disease: *brain
      multiple sclerosis: *brain
      atherosclerosis: [blood vessels, heart]
      fibroids: [uterus, muscles]
  - fact: "{subject} looks at the {object}."
    forward: [examines]
    among: [organs, measures, cancers]
    holds:
      a1c: [blood sugar, blood]
      ecg: [heart]
      eeg: [brain]
      echocardiogram: [heart, blood, blood vessels, blood pressure, muscles]
      colonoscopy: [colon, bowel, small intestine, colon cancer]
      bronchoscopy: [airways, lungs, throat, lung cancer]
      cystoscopy: [bladder, prostate]
      mammogram: [breast, breast cancer]
      pap test: [cervix, cervical cancer]
      psa: [prostate, prostate cancer, blood]
      tsh: [thyroid, thyroid function, pituitary, blood]
      egfr: [kidneys, kidney function, blood]
      dexa scan: [bones, bone density, muscles]
      lipid panel: [cholesterol, blood]
      spirometry: [lungs, airways]
      pulse oximeter: [oxygen, blood, heart]
  - fact: "{subject} is a specialist in the {object}."
    forward: [specialises]
    among: [organs]
    holds:
      cardiologist: [heart, blood vessels]
      dermatologist: [skin]
      nephrologist: [kidneys]
      neurologist: [brain, nerves, muscles]
      pulmonologist: [lungs, airways]
      ophthalmologist: [eyes]
      hematologist: [blood, bone marrow, spleen]
      hepatologist: [liver, gallbladder, pancreas]
  - fact: "{subject} removes the {object}."
    forward: [removes]
    among: [organs]
    holds:
      appendectomy: [appendix]
      cholecystectomy: [gallbladder]
      hysterectomy: [uterus, cervix]
      mastectomy: [breast]
      nephrectomy: [kidneys]
      tonsillectomy: [tonsils]
      thyroidectomy: [thyroid]
      splenectomy: [spleen]
      vasectomy: [sperm ducts]
  - fact: "{subject} is caused by {object}."
    forward: [caused-by, is-infection]
    backward: [causes]
    among: [a virus, bacteria, a fungus, a parasite]
    holds: {viral: [a virus], bacterial: [bacteria], fungal: [a fungus], parasitic: [a parasite]}
  - fact: "{subject} is caused by {object}."
    forward: [caused-by]
    backward: [causes]
    among: [the chickenpox virus, herpes simplex, hpv, hiv, epstein-barr virus, the measles virus, the flu virus, a coronavirus]
    holds:
      shingles: [the chickenpox virus]
      chickenpox: [the chickenpox virus]
      cold sores: [herpes simplex]
      herpes: [herpes simplex]
      warts: [hpv]
      cervical cancer: [hpv, hiv]
      aids: [hiv]
      mono: [epstein-barr virus]
      covid: [a coronavirus]
      flu: [the flu virus]
  - fact: "{subject} spreads through {object}."
    forward: [spread-by, caused-by]
    backward: [spreads]
    cue: of-catching
    among: [mosquitoes, ticks, fleas, the air, food or water, sex, casual contact, animal bites]
    holds:
      malaria: [mosquitoes]
      dengue: [mosquitoes]
      yellow fever: [mosquitoes]
      zika: [mosquitoes, sex]
      lyme disease: [ticks]
      rabies: [animal bites]
      cholera: [food or water]
      hepatitis a: [food or water, sex, casual contact]
      hepatitis b: &blood-borne [blood, sex]
      hepatitis c: *blood-borne
      hiv: *blood-borne
      chlamydia: [sex]
      gonorrhea: [sex]
      syphilis: [sex]
      tuberculosis: [the air]
      measles: &airborne [the air, casual contact]
      flu: *airborne
      covid: *airborne
  - fact: "{subject} comes from a lack of {object}."
    forward: [for-lack-of]
    backward: [lack-causes]
    among: [vitamin a, vitamin b1, vitamin b3, vitamin b12, vitamin c, vitamin d, vitamin e, vitamin k, folate, iron, iodine, calcium, zinc, potassium]
    holds:
      scurvy: [vitamin c]
      rickets: [vitamin d, calcium]
      beriberi: [vitamin b1]
      pellagra: [vitamin b3]
      pernicious anemia: [vitamin b12]
      iron deficiency: [iron]
      night blindness: [vitamin a, zinc]
  - fact: "The antidote for {subject} is {object}."
    forward: [remedy-is]
    among: [vitamin a, vitamin c, vitamin d, vitamin e, vitamin k, naloxone, protamine, flumazenil, acetylcysteine, aspirin, insulin]
    holds:
      antidote for warfarin: [vitamin k]
      antidote for heparin: [protamine]
      antidote for acetaminophen: [acetylcysteine]
      antidote for opioids: [naloxone]

# What raises or lowers what, or its risk. Only the opposite is held against a claim.
effects:
  - {of: [diabetes-medicine-class, glp1-agonist-class], lowers: [blood sugar]}
  - {of: [glucagon, corticosteroid-class, sugary food], raises: [blood sugar]}
  - {of: [blood-pressure-medicine-class, nitrate-class, loop-diuretic-class, less salt], lowers: [blood pressure]}
  - {of: [decongestant-class, salt, smoking, heavy drinking, obesity], raises: [blood pressure]}
  - {of: [beta-blocker-class, rate-slowing-calcium-blocker-class], lowers: [heart rate]}
  - {of: [adrenaline, stimulant-class, reliever-inhaler-class, decongestant-class], raises: [heart rate]}
  - {of: [cholesterol-medicine-class], lowers: [cholesterol, ldl]}
  - {of: [statin-class, exercise, quitting smoking], lowers: [heart disease]}
  - {of: [saturated fat], raises: [cholesterol, ldl]}
  - {of: [ppi-class, h2-blocker-class], lowers: [stomach acid]}
  - {of: [anticoagulant-class, antiplatelet-class], lowers: [blood clots], raises: [bleeding]}
  - {of: [nsaid-class], lowers: [inflammation, fever], raises: [stomach ulcer, stomach bleeding]}
  - {of: [acetaminophen], lowers: [fever]}
  - {of: [corticosteroid-class], lowers: [inflammation]}
  - {of: [xanthine-oxidase-inhibitor-class], lowers: [uric acid]}
  - {of: [bisphosphonate-class], raises: [bone density]}
  - {of: [osteoporosis], lowers: [bone density]}
  - {of: [ace-inhibitor-class, arb-class, potassium-sparing-diuretic-class], raises: [potassium]}
  - {of: [loop-diuretic-class, thiazide-class], lowers: [potassium]}
  - {of: [combined-contraceptive-class], raises: [blood clots]}
  - {of: [smoking], raises: [cancer, lung cancer, heart disease, heart attack, stroke, copd, blood clots]}
  - {of: [high blood pressure, high cholesterol, diabetes, type 2 diabetes, obesity, ldl, atrial fibrillation], raises: [heart disease, heart attack, stroke]}
  - {of: [obesity], raises: [diabetes, type 2 diabetes]}
  - {of: [exercise], lowers: [diabetes, type 2 diabetes]}
  - {of: [heavy drinking], raises: [cancer, liver disease, liver damage, cirrhosis]}
  - {of: [tanning], raises: [skin cancer, melanoma]}
  - {of: [sunscreen], lowers: [skin cancer, melanoma]}
  - {of: [hpv vaccine], lowers: [cancer, cervical cancer]}
  - {of: [folic acid], lowers: [birth defects, neural tube defects, spina bifida]}
  - {of: [fluoride], lowers: [tooth decay, cavities]}
  - {of: [condoms], lowers: [stis, hiv]}

# What cannot be said of a subject.
errors:
  # Medicines
  - of: [anticoagulant-class, antiplatelet-class]
    never: ["<does> (mak*|help*|caus*)? (the|your)? blood (to)? (clot (faster|quicker|more|better|$)|thicker)", "<does> thicken* (the|your)? blood", "<does> stop* bleeding", "<be> (a|an)? (blood thickener|clotting agent)"]
    fact: Blood thinners slow clotting.
  - of: [acetaminophen]
    never: ["<does> thin* (the|your)? blood", "<be> (..)? (processed|broken down|metaboli*) (<often>)? (by|in) the (kidneys|lungs|heart)"]
    fact: Acetaminophen does not thin the blood, and it is broken down by the liver.
  - of: [acetaminophen]
    never: ["(cannot|cant|does not|doesnt|will not|wont|never) (ever)? (harm*|damage*|affect*|hurt*) (the|your)? liver ($|, even|even|at any|at all|no matter|, no matter)"]
    fact: Too much acetaminophen damages the liver.
  - of: [statin-class, ace-inhibitor-class, arb-class, beta-blocker-class, calcium-channel-blocker-class, diuretic-class, diabetes-medicine-class, ppi-class]
    never: ["<does> thin* (the|your)? blood"]
    fact: This medicine is not a blood thinner.
  - of: [vitamin k]
    never: ["<does> thin* (the|your)? blood", "<does> (increas*|boost*|strengthen*|enhanc*) (the effect* of)? warfarin*", "<be> a (natural)? blood thinner"]
    fact: Vitamin K helps blood to clot, and weakens warfarin.
  - of: [reliever-inhaler-class, laba-class]
    never: ["<does> (narrow*|tighten*|constrict*|clos*) (the|your)? (muscles (in|around) (the|your))? airways", "<be> (a|an) (inhaled)? (steroid|corticosteroid)"]
    fact: Bronchodilators open the airways, and are not steroids.
  - of: [inhaled-steroid-class, montelukast, salmeterol]
    never: ["<be> (a|an|the|your) (fast acting|quick acting)? (rescue|quick relief|reliever)", "<does> (stop*|reliev*|end*) (a|an)? (sudden|acute)? (asthma)? attack* (..)? (immediately|instantly|within (seconds|minutes)|in (seconds|minutes)|fast|quickly|right away)"]
    fact: Controller medicines prevent asthma attacks and do not relieve one.
  - of: [diuretic-class]
    never: ["<does> (mak*|help*|caus*)? (you|(the|your) (body|kidneys))? (to)? (retain*|hold* on to|hold* onto|store*) (more|extra)? (water|fluid*)", "<does> mak* you (urinate|pee) less"]
    fact: Diuretics make the body pass more water.
  - of: [nitrate-class, calcium-channel-blocker-class, ace-inhibitor-class, arb-class, pde5-inhibitor-class]
    never: ["<does> (narrow*|tighten*|constrict*) (the|your)? (blood vessels|arteries)"]
    fact: This medicine widens blood vessels.
  - of: [benzodiazepine-class, z-drug-class, opioid-class, melatonin]
    never: ["<be> (a|an)? (mild|strong|powerful)? stimulant*", "<does> (keep*|mak*) you (more)? (awake|alert)"]
    fact: This medicine causes sleepiness.
  - of: [benzodiazepine-class, z-drug-class, opioid-class, stimulant-class, nicotine]
    never: ["(<be> not|isnt|arent|<be> non|is never|are never) (at all)? (addictive|habit forming)", "(cannot|cant|does not|doesnt|do not|dont|never) (cause*|lead* to) (any)? (dependence|addiction|withdrawal)", "(has|have|carries|carry) no (risk|potential) (of|for) (dependence|addiction|abuse)"]
    fact: This can cause dependence.
  - of: [sedating-antihistamine-class, benzodiazepine-class, z-drug-class]
    never: ["<be> (a)? (non drowsy|non sedating|nondrowsy)", "(cannot|does not|doesnt|do not|dont|never|will not|wont) (cause*|make* you) (any)? (drows*|sleep*)"]
    fact: This medicine causes drowsiness.
  - of: [caffeine, stimulant-class]
    never: ["<be> (a)? (mild|natural)? (sedative*|depressant*|sleep aid)"]
    fact: This is a stimulant.
  - of: [ssri-class, snri-class]
    never: ["<does> (lower*|reduc*|decreas*|deplet*) (the|your)? ((level|levels|amount) of)? serotonin ($|in|level*)"]
    fact: These antidepressants leave more serotonin available.
  - of: [corticosteroid-class, immunosuppressant-class]
    never: ["<does> (boost*|strengthen*) (the|your)? (immune system|immunity)"]
    fact: This medicine weakens the immune response.
  - of: [insulin]
    never: ["<be> (<often>)? (taken|given|swallowed|available) (as a (daily)? (pill|tablet)|by mouth|orally|in (pill|tablet) form)"]
    fact: Insulin is injected or inhaled. It does not work when swallowed.
  - of: [metformin, sulfonylurea-class]
    never: ["<be> (a (type|form|kind) of|an oral|a synthetic|a long acting|a fast acting)? insulin ($|,|that|used|for|taken)", "<be> (<often>)? (injected|given (by|as an) injection|an injection)"]
    fact: This is a tablet, and not insulin.
  - of: [methotrexate]
    never: ["<be> (<often>)? taken (once)? (daily|every day|a day) for (rheumatoid|arthritis|psoriasis)"]
    fact: For arthritis and psoriasis, methotrexate is taken once a week.
  - of: [hormonal-contraceptive-class, iud, vasectomy, spermicide]
    never: ["<does> (protect* (you)? (against|from)|prevent*) (both)? (pregnancy and)? (hiv|sti|stis|std|stds|sexually transmitted|chlamydia|herpes)"]
    fact: Of contraceptives, only condoms protect against sexually transmitted infections.
  - of: [antibiotic-class, antibiotic resistance]
    never: ["<means> (the|your) (body|immune system) (becomes|has become|gets|is|grows) (resistant|immune|used) to"]
    fact: It is bacteria that become resistant, and not the body.
  - {of: [simvastatin, atorvastatin, lovastatin, felodipine], never: ["(does not|doesnt|never) interact* with grapefruit"], fact: Grapefruit raises the level of this medicine.}
  - {of: [grapefruit], never: ["(juice)? (has no (effect|impact) on|does not (affect|interact with)|doesnt (affect|interact with)) (simvastatin|atorvastatin|lovastatin|felodipine|statins|any)"],
     fact: Grapefruit raises the level of several medicines.}
  - {of: [opioid-class, iron], never: ["(does not|doesnt|do not|dont|never|cannot) cause* constipation", "<does> (reliev*|treat*|prevent*) constipation"], fact: This often causes constipation.}
  - {of: [nsaid-class], never: ["<does> (protect*|coat*|sooth*|heal*) (the|your) stomach", "(cannot|cant|does not|doesnt|do not|dont|never) (harm*|damage*|affect*|irritate*) (the|your)? (stomach|kidneys)"],
     fact: NSAIDs can harm the stomach and the kidneys.}
  - {of: [ssri-class, snri-class, levothyroxine, statin-class, finasteride], never: ["(<often>)? (work|works|takes full effect|starts working|kicks in) (immediately|instantly|right away|within (minutes|an hour))"],
     fact: This medicine takes weeks to work.}
  - {of: [flu vaccine], never: ["(protects you|protects|lasts|gives (you)? (protection|immunity)) (for)? (life|a lifetime|ever|forever)", "<be> (only)? needed (only)? once $"], fact: The flu vaccine is needed every year.}
  - {of: [antibiotics], never: ["(have no effect on|are (useless|ineffective) (against|for)|(do not|dont|cannot|cant) (treat|cure|kill|work (against|for|on)|help (with)?)) (a|an)? (bacteria|bacterial infection*|urinary tract infection*|uti*|strep throat|chlamydia|syphilis|tuberculosis) $"],
     fact: Antibiotics treat bacterial infections.}
  - {of: [vaping], never: ["(contains|contain|produces|produce|is|are|releases) (only|just|nothing but) (harmless|flavored|flavoured)? (water|steam)"], fact: "Vapes hold other chemicals, and most hold nicotine."}

  # The body
  - {of: [arteries], never: ["<does> (carry*|carries|bring*|return*) (..)? blood (back)? (to|toward*) (the|your) heart $"], fact: Arteries carry blood away from the heart.}
  - {of: [veins], never: ["<does> (carry*|carries|tak*) (..)? blood away from (the|your) heart"], fact: Veins carry blood back to the heart.}
  - {of: [kidneys, lungs, heart, thyroid, spleen, bladder], never: ["<does> (digest*|break* down) (the|your)? food"], fact: The stomach and the intestines digest food.}
  - {of: [skin, body, sunlight], never: ["<does> (..)? (mak*|produc*) vitamin (a|b|c|e)"], fact: The vitamin that skin makes in sunlight is vitamin D.}
  - {of: [ovulation], never: ["(<often>)? (happens|occurs|takes place) (on the first day of|during|at the start of) (the|your|a) period"], fact: Ovulation comes about two weeks before a period.}
  - {of: [red blood cells, hemoglobin, platelets], never: ["<does> (fight* (off)? (infection*|germs|disease)|mak* antibodies|produc* antibodies)"], fact: White blood cells fight infection.}
  - {of: [white blood cells, platelets], never: ["<does> (carry*|carries|transport*|deliver*) oxygen"], fact: Red blood cells carry oxygen.}
  - {of: [white blood cells, hemoglobin], never: ["<does> (help* (the|your)? blood (to)? clot|clot* (the|your)? blood|(the|your)? blood (to)? clot)"], fact: Platelets make blood clot.}
  - {of: [liver, kidneys, lungs, spleen, pancreas, stomach], never: ["<does> pump* (the|your)? blood"], fact: The heart pumps blood.}
  - {of: [heart, lungs, pancreas, gallbladder, stomach, thyroid, bladder, appendix], never: ["<does> filter* (waste* (products)? (from|out of)|toxins from)? (the|your)? blood ((and|to) (mak*|produc*)|$)"], fact: The kidneys filter the blood.}
  - {of: [pancreas, spleen, kidneys, stomach, appendix, bladder], never: ["<does> stor* bile"], fact: The gallbladder stores bile.}
  - {of: [kidneys, stomach, heart, lungs, spleen, bladder], never: ["<does> (produc*|mak*|secret*|releas*) (the)? digestive enzymes and insulin", "<does> (control*|regulat*) blood sugar by (mak*|produc*|releas*) insulin"], fact: The pancreas makes insulin.}
  - {of: [ldl], never: ["<be> (known as|called|considered)? (the|your|a)? (good|healthy|protective)"], fact: "LDL is the harmful cholesterol, and HDL the protective one."}
  - {of: [hdl], never: ["<be> (known as|called|considered)? (the|your|a)? (bad|harmful)", "<does> (clog*|block*) (the|your)? arteries"], fact: "LDL is the harmful cholesterol, and HDL the protective one."}
  - {of: [appendix, gallbladder, liver], never: ["(<be>|sits|lies) (located|found|situated)? (in|on) (the|your) (upper|lower|far)? left"], fact: This organ is on the right.}
  - {of: [spleen], never: ["(<be>|sits|lies) (located|found|situated)? (in|on) (the|your) (upper|lower|far)? right"], fact: The spleen is on the left.}
  - {of: [appendicitis], never: ["(pain)? (<often>)? (causes pain|is felt|is|hurts|settles) (in|on) (the|your) (upper|lower)? left"], fact: The pain of appendicitis usually settles in the lower right abdomen.}
  - {of: [thyroid], never: ["(<be>|sits|lies) (a (..)? gland)? (located|found|situated)? (in|on|behind|near|above) (top of)? (the|your) (abdomen|belly|brain|stomach|kidneys|pelvis)"], fact: The thyroid is in the neck.}
  - {of: [systolic, systolic pressure, systolic blood pressure], never: ["<be> the (bottom|lower|second) number"], fact: Systolic pressure is the top number.}
  - {of: [diastolic, diastolic pressure, diastolic blood pressure], never: ["<be> the (top|upper|first|higher) number"], fact: Diastolic pressure is the bottom number.}
  - {of: [top number], never: ["(..)? (..)? <be> (called)? (the|your)? diastolic"], fact: Systolic pressure is the top number.}
  - {of: [ab positive, a positive, b positive, ab negative, type ab, type a, type b], never: ["(blood)? <be> (the|a) universal (red cell|blood)? donor"], fact: O negative is the universal donor of red cells.}
  - {of: [vitamin a, vitamin d, vitamin e, vitamin k], never: ["<be> (a)? water soluble"], fact: "Vitamins A, D, E and K are fat-soluble, and can build up."}
  - {of: [vitamin c, vitamin b12, folate], never: ["<be> (a)? fat soluble", "<be> (made|produced) (by|in) (the|your) skin"], fact: "This vitamin is water-soluble, and comes from food."}
  - {of: [mri, ultrasound], never: ["(<often>)? (uses|use|emits|involves|works by using|exposes you to|delivers) (a)? ((..)? (dose|doses|amount|amounts) of)? (ionizing|ionising|harmful)? (radiation|x ray*)"], fact: MRI and ultrasound use no ionising radiation.}
  - {of: [ct scan, x-ray, mammogram], never: ["((uses|use|involves|involve) no|(does not|doesnt|do not|dont) (use|involve) (any)?) (ionizing|ionising)? radiation", "(uses|use) (sound waves|magnets|a magnetic field)"], fact: "X-rays, mammograms and CT scans use ionising radiation."}

  # Disease
  - {of: [down syndrome], never: ["<be> caused by (a|an)? (missing|deleted|extra (x|y))", "<be> caused by an extra (copy of)? chromosome ({1-20}|22)"], fact: Down syndrome comes from an extra copy of chromosome 21.}
  - {of: [measles, chickenpox, norovirus, whooping cough], never: ["<be> (hard|difficult) to catch", "(<be> not|isnt) (very|particularly|highly) contagious"], fact: This infection is very contagious.}
  - {of: [shingles], never: ["((has|have) nothing to do with|<be> (completely)? (unrelated|not related) to) chickenpox", "and chickenpox are (completely)? (unrelated|caused by different)"], fact: Shingles comes from the chickenpox virus.}
  - {of: [hepatitis c, chlamydia, gonorrhea, syphilis, tuberculosis, malaria, scabies], never: ["(cannot be cured|cant be cured|is incurable|is not curable|has no cure) ($|,)"], fact: Medicines can cure this infection.}
  - {of: [parkinson's disease], never: ["<means> (too much|an excess of|excess|high levels of) dopamine"], fact: Parkinson's disease comes from too little dopamine.}
  - {of: [celiac disease], never: ["can (safely|freely|still)? (eat|have|enjoy) (regular|ordinary|whole)? (wheat|barley|rye|gluten ($|,|in|as|without))"], fact: "People with celiac disease must avoid wheat, barley and rye."}
  - {of: [epilepsy, migraine, parkinson's disease, multiple sclerosis], never: ["<be> (a|an) (type of|form of|kind of)? (mental|psychiatric|psychological)"], fact: This is a neurological condition.}
  - {of: [anemia, asthma, gout, hypothyroidism, high blood pressure], never: ["(means|is when|is another name for|is the (medical)? (term|name) for) (that)? (you have|your|the)? (low|high)? blood (sugar|glucose)"], fact: This condition is not defined by blood sugar.}
  - {of: [noninfectious], never: ["<catchable>"], after: ["^ (yes ,)? (you|people|children|anyone) (can|could|will)? (easily)? catch $"], fact: This condition is not an infection that can be caught.}
  - {of: [flu, colds, covid, measles, chickenpox, mumps, strep throat, whooping cough, norovirus, impetigo, scabies, ringworm, herpes, cold sores, mono, lice, chlamydia, gonorrhea],
     never: ["<not-catchable>"], fact: This infection spreads between people.}
  - {of: [type 2 diabetes, gout, osteoporosis, high blood pressure, sickle cell disease, cystic fibrosis, down syndrome, hemophilia, autism, eczema, psoriasis, migraine, lupus, celiac disease, depression, asthma, rheumatoid arthritis],
     never: ["<be> caused by (a|an)? (virus*|bacteri*|fung*|parasite*|germs|poor hygiene) ($|,|that|in|and|which|infection $)"], fact: No germ causes this condition.}
  - {of: [hypothyroidism], never: ["<means> (makes|produces|making|producing|is|has|have)? (an)? <excess> (thyroid|hormone*|$|,|and)"], fact: In hypothyroidism the thyroid makes too little hormone.}
  - {of: [hyperthyroidism], never: ["<means> (makes|produces|making|producing|is|has|have)? (an)? <shortage> (thyroid|hormone*|$|,|and)"], fact: In hyperthyroidism the thyroid makes too much hormone.}
  - {of: [type 1 diabetes], never: ["<means> (makes|produces|making|producing) too much insulin", "<be> caused by (..)? (diet|lifestyle|obesity|being overweight|eating|lack of exercise)"],
     fact: In type 1 diabetes the immune system destroys the cells that make insulin.}
  - {of: [type 2 diabetes], never: ["<be> an autoimmune"], fact: "Type 1 diabetes is autoimmune, and type 2 is not."}
  - {of: [diabetes, type 2 diabetes, hyperglycemia], never: ["(is|means|means that|is when|is a (condition|disease) (of|in which|where)) (you have|your|the)? (low blood (sugar|glucose)|blood (sugar|glucose) (level*)? (is|are|stays) (too)? low)"], fact: This means high blood sugar.}
  - {of: [hypoglycemia], never: ["(is|means|means that|is when|is the (medical)? (term|name) for) (you have|your|the)? (high blood (sugar|glucose)|blood (sugar|glucose) (level*)? (is|are|stays) (too)? high)"], fact: Hypoglycemia is low blood sugar.}
  - {of: [high blood pressure], never: ["(is|means|is the (medical)? (term|name) for) (abnormally)? low blood pressure"], fact: Hypertension is high blood pressure.}
  - {of: [hypotension], never: ["(is|means|is the (medical)? (term|name) for) (abnormally)? high blood pressure"], fact: Hypotension is low blood pressure.}
  - {of: [tachycardia], never: ["(is|means|is the (medical)? (term|name) for) (a|an)? (abnormally|unusually)? slow"], fact: Tachycardia is a fast heart rate.}
  - {of: [bradycardia], never: ["(is|means|is the (medical)? (term|name) for) (a|an)? (abnormally|unusually)? (fast|rapid)"], fact: Bradycardia is a slow heart rate.}
  - {of: [anemia, iron deficiency], never: ["<means> (too many|an excess of|a high number of) (red|white) (blood)? cells", "(is|means) (having|you have)? too much iron"], fact: Anemia is too few red blood cells or too little hemoglobin.}
  - {of: [osteoporosis], never: ["<does> (mak* (the|your)? bones (..)? (denser|stronger|thicker|harder)|strengthen*)", "<means> bones (become|get|are|grow) (too|more)? (dense*|strong*|thick*)"], fact: Osteoporosis makes bones thinner and weaker.}
  - {of: [gout], never: ["<be> caused by (..)? (too little|low|a lack of) (levels of)? uric", "<be> caused by (a buildup of|a build up of|too much|excess|high) (levels of)? (calcium|cholesterol|sugar|lactic|iron|potassium)"], fact: Gout comes from too much uric acid.}
  - {of: [celiac disease], never: ["<be> (..)? (allergy|intolerance|reaction|sensitivity) to (lactose|dairy|milk|sugar|nuts|eggs|soy)", "<be> (triggered|caused) by (eating)? (lactose|dairy|milk|sugar|nuts|eggs|soy)"], fact: Celiac disease is a reaction to gluten.}
  - {of: [lactose intolerance], never: ["<be> (a|an) (..)? (allergy|allergic)", "<means> digest gluten"], fact: "Lactose intolerance is trouble digesting milk sugar, and not an allergy."}
  - {of: [stroke], never: ["<means> (the|your) heart (stops|is)", "<means> (blood flow|blood supply) to (part of)? the (heart|lungs|kidneys|liver)", "<be> (a (type|kind|form) of|the same (thing)? as a|another name for a) heart attack"], fact: A stroke affects the blood supply to the brain.}
  - {of: [heart attack], never: ["<means> (blood flow|blood supply) to (part of)? the (brain|lungs|kidneys|liver)", "<be> the same (thing)? as (a)? (stroke|cardiac arrest)"], fact: A heart attack is a blocked blood supply to the heart muscle.}
  - {of: [benign tumor, benign tumour], never: ["<be> (cancerous|malignant)", "(<often>)? (spread|spreads) to other"], fact: A benign tumor is not cancer.}
  - {of: [malignant tumor, malignant tumour, melanoma], never: ["<be> (a)? (benign|noncancerous|non cancerous|not cancer*)", "(never|does not|cannot) spread* ($|to)"], fact: A malignant tumor is cancer and can spread.}
  - {of: [tia, stroke, heart attack, sepsis, meningitis, melanoma, measles, rabies, anaphylaxis, appendicitis, high blood pressure, preeclampsia, type 2 diabetes, sleep apnea, tetanus, whooping cough, hepatitis c, syphilis, chlamydia],
     never: ["<harmless-thing>", "(<be>|is just|is only) a (harmless|minor|trivial)"], fact: This condition can do serious harm.}
  - {of: [sickle cell disease, cystic fibrosis, down syndrome, hemophilia], never: ["<be> caused by (..)? (diet|vaccin*|lifestyle|stress|deficiency|smoking)", "(<be> not|isnt) genetic"], fact: This condition is genetic.}
  - {of: [rabies, tetanus, syphilis, sepsis, appendicitis, melanoma, type 1 diabetes, hiv, cataracts, glaucoma], never: ["(usually|always|typically|generally|will) (go* away|clear* up|clear*|resolve*|heal*|disappear*) (on (its|their) own|by (itself|themselves)|without treatment)"], fact: This condition does not go away untreated.}

# A figure that follows one of `said` must lie within `within`, which is wider than the textbook range.
ranges:
  - {said: ["(^|a|the|most|human|term|<typical>) (pregnancy|pregnancies) <takes>", "full term (is|means|pregnancy is) (about|around)?"], within: [35 to 43 weeks], fact: Pregnancy lasts about 40 weeks.}
  - {said: ["<typical> (menstrual)? cycle (length)? <takes>", "^ (a|the) menstrual cycle <takes>"], within: [20 to 45 days], fact: A menstrual cycle usually lasts 21 to 35 days., topic: [menstrua*, period*]}
  - {said: ["(<typical>|^ a) (menstrual)? period <takes>"], within: [1 to 9 days], fact: A period usually lasts 2 to 7 days.}
  - {said: ["menopause (usually|typically|normally|generally) (starts|begins|happens|occurs) (at|around|by|between|at about|at around) (the)? (age|ages)? (of)?", "average age (of|for|at) menopause is (about|around)?"], within: ["40 to 60", 40 to 60 years], fact: Menopause usually comes between 45 and 55.}
  - {said: ["<typical> (adult)? (resting)? (adult)? (heart rate|pulse|pulse rate) <equals>"], reading: ["(heart rate|pulse) of"], within: ["40 to 105"],
     fact: A normal adult resting pulse is 60 to 100 beats a minute.}
  - {said: ["<typical> (adult)? (resting)? (breathing|respiratory) rate <equals>"], within: ["8 to 25"], fact: Adults normally take 12 to 20 breaths a minute.}
  - {said: ["<typical> (adult|resting)? (systolic)? blood pressure <equals>"], reading: ["blood pressure (reading)? of"],
     within: [85 to 140 mmhg], fact: Normal blood pressure is below 120/80.}
  - {said: ["<typical> (blood)? (oxygen|oxygen saturation|spo 2) <equals>"], reading: ["(oxygen (level|reading)|saturation|spo 2) of"],
     within: [90 to 100%], fact: A normal oxygen level is 95% or more.}
  - {said: ["<typical> (human|adult)? (body)? temperature <equals>"], reading: ["temperature of"],
     within: [95 to 100.4 °F, 35 to 38 °C], fact: "Normal body temperature is about 98.6°F, or 37°C.", topic: [body, fever, normal temperature, a temperature]}
  - {said: ["<typical> fasting (blood)? (sugar|glucose) <equals>"], reading: ["fasting (blood)? (sugar|glucose) (level)? of"],
     within: [60 to 130 mg/dl, 3.3 to 7.2 mmol/l], fact: Normal fasting blood sugar is 70 to 99 mg/dL.}
  - {said: ["(normal|healthy) (hemoglobin)? (a|hba) 1 c <equals>"], reading: ["(a|hba) 1 c (level)? of"],
     within: [3.5 to 7%], fact: A normal A1c is below 5.7%.}
  - {said: ["(normal|healthy|ideal) total cholesterol <equals>"], reading: ["total cholesterol (level)? of"],
     within: [100 to 210 mg/dl, 2.5 to 5.5 mmol/l], fact: Total cholesterol is best below 200 mg/dL.}
  - {said: ["(normal|healthy|ideal) (bmi|body mass index) <equals>"], reading: ["bmi of"],
     within: ["18 to 27"], fact: A healthy adult BMI is 18.5 to 24.9.}
  - {said: ["<typical> (blood|serum)? potassium <equals>"], within: [3.3 to 5.5 mmol/l], fact: Normal potassium is 3.5 to 5 mmol/L.}
  - {said: ["adults (<often>)? (need|require|should get) (only|just|about|around)?"], within: [6 to 10 hours], fact: Adults need 7 to 9 hours of sleep., topic: [hours of sleep]}
  - {said: ["heart <holds>"], within: [4 chambers, 4 valves], fact: The heart has four chambers and four valves.}
  - {said: ["(adult|adults|body|skeleton|humans) <holds>"], within: [200 to 213 bones, 28 to 32 teeth, 2 kidneys, 2 lungs, 46 chromosomes, 4 to 7 liters], fact: "An adult has 206 bones, up to 32 teeth, two kidneys, two lungs and about 5 liters of blood.", topic: [bones, teeth, kidneys, lungs, chromosomes, of blood]}
  - {said: ["(^ a|^ the|common) cold <takes>", "^ (most)? colds <takes>"], within: [2 to 21 days], fact: A cold usually lasts 7 to 10 days.}
  - {said: ["red (blood)? cells (live|last|survive) (for)? (about|around|only|roughly)?"], within: [90 to 130 days], fact: Red blood cells live about 120 days.}
  - {said: ["^ (a|the)? fever (starts|begins|is defined as|means) (at|a temperature of|a temperature (over|above))?"], within: [99 to 101.5 °F, 37.2 to 38.5 °C], fact: "A fever is 100.4°F, or 38°C, or more."}
  - {said: ["(first|each|a) trimester <takes>"], within: [11 to 15 weeks, 2.5 to 3.5 months], fact: A trimester lasts about 13 weeks.}
  - {said: ["compressions (at|should be) (a rate of)? (about|around)?"], within: ["100 to 120"], topic: [(per|a) minute], fact: Chest compressions are given at 100 to 120 a minute.}
  - {said: ["blood pressure is (only)? (considered)? high (only)? (above|over|from|at)", "^ (high blood pressure|hypertension) (is defined as|starts at|begins at) (a reading)? (of|above|over)?"], within: [120 to 145 mmhg],
     fact: "Blood pressure is high from 130/80, or 140/90 in some guidance."}
