# What treats or prevents what. Model-written and unsourced. Off-label uses count, so the lists are generous.
# A name is a group below, a class of the pack without its "-class", or a medicine.
# A medicine that no list here holds is never judged, nor is a use that the medicine's own card gives.

groups:
  steroids: [corticosteroid, topical-steroid, nasal-steroid, inhaled-steroid]
  immune: [steroids, immunosuppressant, cancer-treatment, antimalarial, aminosalicylate, dupilumab, omalizumab, apremilast]
  pain: [painkiller, nsaid, opioid, salicylate, local-anesthetic, capsaicin, menthol]
  nerve: [antidepressant, antiepileptic, muscle-relaxant]
  mind: [antidepressant, maoi, antipsychotic, mood-stabilizer, antiepileptic, sedative, anxiety-medicine, ketamine]
  pressure: [blood-pressure-medicine, diuretic, alpha-blocker, nitrate, heart-medicine, sglt2-inhibitor, finerenone, minoxidil]
  thinners: [anticoagulant, antiplatelet]
  hormones: [hormonal-contraceptive, estrogen, androgen, progesterone, medroxyprogesterone]
  acid: [acid-reducer, antacid, sucralfate, alginate, bismuth subsalicylate, sodium bicarbonate, misoprostol]
  cold: [pain, antihistamine, cold-medicine, nasal-decongestant, steroids, inhaler, saline spray]
  germs: [antibiotic, antiviral, antiretroviral, antifungal, antiparasitic, antimalarial, vaccine, chlorhexidine, povidone-iodine, silver sulfadiazine,
    benzoyl peroxide]

# `by` treats the cause or the condition. `eased_by` only relieves it, so cannot be said to cure it.
treated:
  - {conditions: [infection], by: [germs], eased_by: [steroids, phenazopyridine]}
  - {conditions: [bacteria], by: [antibiotic, antimalarial, vaccine, chlorhexidine, povidone-iodine, silver sulfadiazine, benzoyl peroxide, azelaic acid, bismuth subsalicylate]}
  - {conditions: [chlamydia, gonorrhea, syphilis, lyme disease, tuberculosis, whooping cough, cellulitis, impetigo, mrsa], by: [antibiotic, vaccine, chlorhexidine]}
  - {conditions: [strep throat], by: [antibiotic], eased_by: [cold]}
  - {conditions: [ear infection, sinus infection, skin infection], by: [germs], eased_by: [cold]}
  - {conditions: [pneumonia], by: [germs, steroids], eased_by: [cold]}
  - {conditions: [uti], by: [antibiotic, antifungal, estrogen], eased_by: [pain, phenazopyridine]}
  - {conditions: [a virus], by: [antiviral, antiretroviral, vaccine, immunosuppressant, amantadine]}
  - {conditions: [hiv], by: [antiviral, antiretroviral]}
  - {conditions: [hepatitis b, hepatitis c], by: [antiviral, antiretroviral, vaccine]}
  - {conditions: [herpes, cold sores, shingles, chickenpox], by: [antiviral, vaccine], eased_by: [pain, nerve, steroids, antihistamine, calamine]}
  - {conditions: [flu, colds], by: [antiviral, vaccine, amantadine], eased_by: [cold]}
  - {conditions: [covid], by: [antiviral, antiretroviral, vaccine, steroids, immunosuppressant, anticoagulant, metformin], eased_by: [cold]}
  - {conditions: [a fungus, yeast infection, ringworm, athlete's foot], by: [antifungal]}
  - {conditions: [a parasite, lice, scabies, pinworms], by: [antiparasitic, antimalarial, nitroimidazole, sulfonamide], eased_by: [antihistamine, steroids]}
  - {conditions: [malaria], by: [antimalarial, tetracycline, clindamycin, quinidine, vaccine, deet]}

  - {conditions: [diabetes, type 2 diabetes, blood sugar], by: [diabetes-medicine, glp1-agonist, bile-acid-binder, bromocriptine, weight-loss-medicine]}
  - {conditions: [type 1 diabetes], by: [insulin], eased_by: [metformin, glp1-agonist, sglt2-inhibitor]}
  - {conditions: [hypoglycemia, low blood sugar], by: [glucagon, acarbose]}
  - {conditions: [obesity, weight loss], by: [weight-loss-medicine, glp1-agonist, metformin, sglt2-inhibitor, bupropion, naltrexone, topiramate, zonisamide, stimulant]}
  - {conditions: [hypothyroidism], by: [thyroid-hormone]}
  - {conditions: [hyperthyroidism], by: [antithyroid, beta-blocker, corticosteroid, rate-slowing-calcium-blocker]}
  - {conditions: [osteoporosis], by: [bisphosphonate, denosumab, raloxifene, calcitriol, hormones, calcium carbonate, thiazide]}

  - {conditions: [high blood pressure, blood pressure], by: [pressure, pde5-inhibitor, endothelin-blocker, glp1-agonist]}
  - {conditions: [low blood pressure], by: [midodrine, corticosteroid, sympathomimetic, epinephrine, pyridostigmine]}
  - {conditions: [high cholesterol, cholesterol], by: [cholesterol-medicine, diabetes-medicine, thyroid-hormone, weight-loss-medicine, psyllium, estrogen]}
  - {conditions: [blood clots], by: [thinners]}
  - {conditions: [stroke, heart attack, heart disease, angina], by: [thinners, pressure, cholesterol-medicine, diabetes-medicine, glp1-agonist, colchicine, vaccine], eased_by: [opioid]}
  - {conditions: [heart failure], by: [pressure, thinners, glp1-agonist, statin]}
  - {conditions: [atrial fibrillation], by: [heart-medicine, beta-blocker, calcium-channel-blocker, thinners, lidocaine, atropine, magnesium, phenytoin]}

  - {conditions: [asthma, copd], by: [inhaler, immune, montelukast, theophylline, roflumilast, cromolyn, epinephrine, antihistamine, sympathomimetic, antibiotic, magnesium, carbocisteine]}
  - {conditions: [allergies, hives], by: [antihistamine, immune, decongestant, nasal-decongestant, montelukast, cromolyn, epinephrine, h2-blocker, doxepin, ipratropium, saline spray, calamine, naphazoline]}
  - {conditions: [anaphylaxis], by: [epinephrine, omalizumab], eased_by: [antihistamine, steroids, inhaler, h2-blocker, glucagon]}
  - {conditions: [congestion], by: [cold, montelukast, cromolyn, dupilumab]}
  - {conditions: [cough], by: [cold, acid, antibiotic, gabapentinoid, montelukast, carbocisteine, tricyclic]}

  - {conditions: [depression], by: [mind, stimulant, thyroid-hormone, dopamine-agonist, modafinil, dextromethorphan, hormones]}
  - {conditions: [anxiety], by: [mind, beta-blocker, sedating-antihistamine, central-alpha-agonist, prazosin]}
  - {conditions: [schizophrenia, bipolar disorder], by: [mind, dopamine-blocker]}
  - {conditions: [adhd], by: [stimulant, atomoxetine, central-alpha-agonist, modafinil, armodafinil, bupropion, tricyclic, snri]}
  - {conditions: [insomnia], by: [mind, sedating-antihistamine, ramelteon, central-alpha-agonist, prazosin, muscle-relaxant, hormones]}
  - {conditions: [epilepsy], by: [antiepileptic, benzodiazepine, barbiturate, corticosteroid, acetazolamide, magnesium, everolimus]}
  - {conditions: [dementia], by: [cholinesterase-inhibitor, memantine], eased_by: [mind]}
  - {conditions: [parkinson's disease], by: [parkinson-medicine, anticholinergic, cholinesterase-inhibitor]}
  - {conditions: [opioid overdose], by: [naloxone, opioid-blocker, buprenorphine, methadone]}
  - {conditions: [alcohol poisoning], by: [benzodiazepine]}

  - {conditions: [migraine, headache], by: [pain, nerve, migraine-medicine, triptan, ergot, blood-pressure-medicine, antiemetic, antihistamine, decongestant, dopamine-blocker, steroids, hormones,
      barbiturate, botulinum toxin, magnesium, lithium, memantine, acetazolamide, ketamine]}
  - {conditions: [back pain, toothache], by: [pain, nerve, immune, benzodiazepine, antibiotic, ketamine]}
  - {conditions: [fever], by: [painkiller, nsaid, salicylate, immune, germs, colchicine]}
  - {conditions: [arthritis, rheumatoid arthritis, lupus], by: [pain, nerve, immune, gout-medicine, tetracycline]}
  - {conditions: [gout], by: [gout-medicine, immune, nsaid, losartan, fenofibrate, sglt2-inhibitor], eased_by: [pain]}

  - {conditions: [heartburn], by: [acid, antiemetic, baclofen, simethicone, tricyclic]}
  - {conditions: [stomach ulcer], by: [acid, antibiotic]}
  - {conditions: [constipation], by: [laxative, linaclotide, lubiprostone, opioid-blocker, naloxone, misoprostol]}
  - {conditions: [diarrhea], by: [antidiarrheal, germs, immune, bile-acid-binder, psyllium, methylcellulose, antispasmodic, oral rehydration solution, ondansetron, opioid, tricyclic, pancrelipase, lactase, atropine]}
  - {conditions: [nausea], by: [antiemetic, sedating-antihistamine, dopamine-blocker, acid, steroids, mind]}
  - {conditions: [ibs], by: [antispasmodic, laxative, antidiarrheal, nerve, linaclotide, lubiprostone, rifaximin, bile-acid-binder, ondansetron, simethicone]}
  - {conditions: [crohn's disease, ulcerative colitis], by: [immune, antibiotic], eased_by: [antidiarrheal, acetaminophen, bile-acid-binder]}

  - {conditions: [acne], by: [retinoid, antibiotic, benzoyl peroxide, salicylic acid, azelaic acid, hormones, spironolactone, steroids, metformin, antifungal]}
  - {conditions: [eczema, psoriasis], by: [immune, pimecrolimus, calcipotriene, calcitriol, retinoid, roflumilast, salicylic acid, petrolatum], eased_by: [antihistamine, antibiotic, calamine, pramoxine, doxepin]}
  - {conditions: [hair loss], by: [minoxidil, five-alpha-reductase-inhibitor, spironolactone, immune, hormones, antifungal, glaucoma-drop]}
  - {conditions: [glaucoma], by: [glaucoma-drop, beta-blocker, acetazolamide]}
  - {conditions: [erectile dysfunction], by: [pde5-inhibitor, androgen, bupropion, cabergoline]}
  - {conditions: [enlarged prostate], by: [alpha-blocker, five-alpha-reductase-inhibitor, pde5-inhibitor, bladder-antimuscarinic, mirabegron]}
  - {conditions: [kidney stones], by: [alpha-blocker, diuretic, gout-medicine, nifedipine, potassium-source, sodium bicarbonate, antibiotic], eased_by: [pain]}
  - {conditions: [cancer, breast cancer, lung cancer, prostate cancer, leukemia], by: [immune, hormones, vaccine, raloxifene, aspirin, retinoid, imiquimod, five-alpha-reductase-inhibitor, bisphosphonate, denosumab]}
  - {conditions: [stis], by: [germs]}
