# Classes of medicines. A rule that names a class holds for every member and every class below it.

# What medicines do to the body or to other medicines
- {id: bleeding-risk-class, name: medicine that raises the risk of bleeding}
- {id: cns-depressant-class, name: central nervous system depressant, synonyms: [cns depressant]}
- {id: serotonergic-class, name: serotonergic medicine, synonyms: [serotonergic drug]}
- {id: anticholinergic-class, name: anticholinergic, synonyms: [antimuscarinic]}
- {id: qt-prolonging-class, name: qt-prolonging medicine, synonyms: [qt-prolonging drug]}
- {id: seizure-risk-class, name: medicine that makes seizures more likely}
- {id: raises-potassium-class, name: medicine that raises potassium}
- {id: liver-toxic-class, name: medicine that can injure the liver}
- {id: sympathomimetic-class, name: sympathomimetic}
- {id: dopamine-blocker-class, name: dopamine blocker, synonyms: [dopamine antagonist]}
- {id: strong-cyp3a4-inhibitor-class, name: strong cyp3a4 inhibitor}
- {id: moderate-cyp3a4-inhibitor-class, name: moderate cyp3a4 inhibitor}
- {id: strong-cyp3a4-inducer-class, name: strong cyp3a4 inducer, synonyms: [enzyme inducer]}
- {id: sensitive-cyp3a4-substrate-class, name: sensitive cyp3a4 substrate}
- {id: strong-cyp2d6-inhibitor-class, name: strong cyp2d6 inhibitor}
- {id: cyp1a2-inhibitor-class, name: cyp1a2 inhibitor}
- {id: binding-mineral-class, name: mineral that binds other medicines}
- {id: oxidant-class, name: medicine that can break down red blood cells}

# Pain and inflammation
- {id: painkiller-class, name: painkiller, synonyms: [pain killer, pain reliever, pain medicine, pain medication, pain med, pain pill, analgesic, fever reducer]}
- {id: nsaid-class, name: nsaid, synonyms: [anti-inflammatory, antiinflammatory, anti-inflammatories, anti inflammatory, anti-inflammatory painkiller, anti-inflammatory pain reliever, anti-inflammatory drug, anti-inflammatory medicine, anti-inflammatory medication, nonsteroidal anti-inflammatory, non-steroidal anti-inflammatory, nonsteroidal anti-inflammatory drug, non-steroidal anti-inflammatory drug, cox-2 inhibitor], parents: [painkiller-class, bleeding-risk-class], cross_allergy: true}
- {id: salicylate-class, name: salicylate, cross_allergy: true}
- {id: opioid-class, name: opioid, synonyms: [opiate, narcotic, opioid painkiller, narcotic painkiller, opioid pain medicine], parents: [painkiller-class, cns-depressant-class]}
- {id: morphine-like-class, name: morphine-like opioid, parents: [opioid-class], cross_allergy: true}
- {id: opioid-blocker-class, name: opioid blocker, synonyms: [opioid antagonist]}
- {id: muscle-relaxant-class, name: muscle relaxant, synonyms: [muscle relaxer], parents: [cns-depressant-class]}
- {id: gabapentinoid-class, name: gabapentinoid, parents: [cns-depressant-class], cross_allergy: true}
- {id: triptan-class, name: triptan, cross_allergy: true}
- {id: ergot-class, name: ergot alkaloid, synonyms: [ergot], parents: [sensitive-cyp3a4-substrate-class]}
- {id: migraine-medicine-class, name: migraine medicine, synonyms: [migraine medication]}
- {id: local-anesthetic-class, name: local anesthetic, synonyms: [local anaesthetic, numbing gel, numbing cream]}
- {id: gout-medicine-class, name: gout medicine, synonyms: [gout medication]}
- {id: xanthine-oxidase-inhibitor-class, name: xanthine oxidase inhibitor, parents: [gout-medicine-class]}
- {id: corticosteroid-class, name: corticosteroid, synonyms: [steroid, glucocorticoid, steroid tablet, steroid pill, oral steroid]}
- {id: topical-steroid-class, name: topical steroid, synonyms: [steroid cream, steroid ointment, topical corticosteroid, corticosteroid cream]}
- {id: nasal-steroid-class, name: nasal steroid, synonyms: [steroid nasal spray, steroid nose spray, nasal corticosteroid, corticosteroid nasal spray, steroid spray]}

# Heart and blood
- {id: anticoagulant-class, name: anticoagulant, synonyms: [blood thinner, blood-thinner, blood thinning medicine, blood-thinning medicine, blood thinning medication, blood-thinning medication, blood thinning tablet, blood-thinning tablet, blood thinning drug, anticoagulation, to thin my blood, to thin his blood, to thin her blood, thins my blood], parents: [bleeding-risk-class]}
- {id: doac-class, name: direct oral anticoagulant, synonyms: [doac, noac], parents: [anticoagulant-class]}
- {id: vitamin-k-antagonist-class, name: vitamin k antagonist, parents: [anticoagulant-class]}
- {id: heparin-class, name: heparin-type medicine, synonyms: [low molecular weight heparin], parents: [anticoagulant-class], cross_allergy: true}
- {id: antiplatelet-class, name: antiplatelet, synonyms: [anti-platelet], parents: [bleeding-risk-class]}
- {id: p2y12-inhibitor-class, name: p2y12 inhibitor, parents: [antiplatelet-class]}
- {id: blood-pressure-medicine-class, name: blood pressure medicine, synonyms: [blood pressure medication, blood pressure med, blood pressure pill, blood pressure tablet, blood pressure drug, bp med, bp medicine, bp medication, bp pill, bp tablet, antihypertensive]}
- {id: raas-blocker-class, name: renin-angiotensin blocker, parents: [blood-pressure-medicine-class, raises-potassium-class]}
- {id: ace-inhibitor-class, name: ace inhibitor, synonyms: [ace-inhibitor, angiotensin-converting enzyme inhibitor], parents: [raas-blocker-class], cross_allergy: true}
- {id: arb-class, name: angiotensin receptor blocker, synonyms: [arb, angiotensin ii receptor blocker, sartan], parents: [raas-blocker-class], cross_allergy: true}
- {id: beta-blocker-class, name: beta blocker, synonyms: [beta-blocker, betablocker], parents: [blood-pressure-medicine-class], cross_allergy: true}
- {id: nonselective-beta-blocker-class, name: nonselective beta blocker, synonyms: [non-selective beta blocker], parents: [beta-blocker-class]}
- {id: calcium-channel-blocker-class, name: calcium channel blocker, synonyms: [calcium-channel blocker], parents: [blood-pressure-medicine-class]}
- {id: dihydropyridine-class, name: dihydropyridine, parents: [calcium-channel-blocker-class], cross_allergy: true}
- {id: rate-slowing-calcium-blocker-class, name: rate-slowing calcium channel blocker, parents: [calcium-channel-blocker-class, moderate-cyp3a4-inhibitor-class]}
- {id: alpha-blocker-class, name: alpha blocker, synonyms: [alpha-blocker]}
- {id: central-alpha-agonist-class, name: central alpha agonist, parents: [blood-pressure-medicine-class]}
- {id: diuretic-class, name: diuretic, synonyms: [water pill, water tablet, fluid pill, fluid tablet]}
- {id: thiazide-class, name: thiazide, synonyms: [thiazide diuretic], parents: [diuretic-class, blood-pressure-medicine-class], cross_allergy: true}
- {id: loop-diuretic-class, name: loop diuretic, parents: [diuretic-class]}
- {id: potassium-sparing-diuretic-class, name: potassium-sparing diuretic, synonyms: [potassium sparing diuretic], parents: [diuretic-class, raises-potassium-class]}
- {id: potassium-source-class, name: source of potassium, parents: [raises-potassium-class]}
- {id: nitrate-class, name: nitrate, synonyms: [nitrate medicine]}
- {id: pde5-inhibitor-class, name: pde5 inhibitor, synonyms: [pde-5 inhibitor, ed pill, ed medication, ed drug, erection pill, erectile dysfunction pill, erectile dysfunction medication, erectile dysfunction drug]}
- {id: heart-medicine-class, name: heart medicine, synonyms: [heart medication, heart med, heart pill, heart tablet]}
- {id: antiarrhythmic-class, name: antiarrhythmic, synonyms: [anti-arrhythmic, heart rhythm medicine], parents: [heart-medicine-class]}
- {id: cholesterol-medicine-class, name: cholesterol medicine, synonyms: [cholesterol medication, cholesterol pill, cholesterol tablet, cholesterol med]}
- {id: statin-class, name: statin, parents: [cholesterol-medicine-class], cross_allergy: true}
- {id: fibrate-class, name: fibrate, parents: [cholesterol-medicine-class]}
- {id: bile-acid-binder-class, name: bile acid sequestrant, parents: [cholesterol-medicine-class]}
- {id: endothelin-blocker-class, name: endothelin receptor antagonist}

# Brain and mind
- {id: antidepressant-class, name: antidepressant, synonyms: [anti-depressant, depression medicine, depression medication, depression med]}
- {id: ssri-class, name: ssri, synonyms: [selective serotonin reuptake inhibitor], parents: [antidepressant-class, serotonergic-class]}
- {id: snri-class, name: snri, synonyms: [serotonin-norepinephrine reuptake inhibitor], parents: [antidepressant-class, serotonergic-class]}
- {id: tricyclic-class, name: tricyclic antidepressant, synonyms: [tricyclic], parents: [antidepressant-class, anticholinergic-class], cross_allergy: true}
- {id: maoi-class, name: maoi, synonyms: [mao inhibitor, mao-inhibitor, monoamine oxidase inhibitor]}
- {id: antipsychotic-class, name: antipsychotic, synonyms: [anti-psychotic, neuroleptic, schizophrenia medication]}
- {id: phenothiazine-class, name: phenothiazine, parents: [dopamine-blocker-class], cross_allergy: true}
- {id: mood-stabilizer-class, name: mood stabilizer, synonyms: [mood stabiliser, bipolar medication, bipolar med]}
- {id: sedative-class, name: sedative, synonyms: [sleeping pill, sleeping tablet, sleep aid, sleep medicine, sleep medication, sleeping aid, sleep pill, tranquilizer, tranquilliser, hypnotic], parents: [cns-depressant-class]}
- {id: benzodiazepine-class, name: benzodiazepine, synonyms: [benzo], parents: [sedative-class], cross_allergy: true}
- {id: z-drug-class, name: z-drug, synonyms: [z drug], parents: [sedative-class]}
- {id: barbiturate-class, name: barbiturate, parents: [sedative-class], cross_allergy: true}
- {id: anxiety-medicine-class, name: anxiety medicine, synonyms: [anxiety medication, anxiety med, anti-anxiety medication]}
- {id: antiepileptic-class, name: antiepileptic, synonyms: [anti-epileptic, anticonvulsant, seizure medicine, seizure medication, seizure med, seizure pill, seizure drug, anti-seizure medicine, anti-seizure medication, antiseizure medication, epilepsy medicine, epilepsy medication, epilepsy med, epilepsy tablet, epilepsy drug]}
- {id: aromatic-antiepileptic-class, name: aromatic antiepileptic, parents: [antiepileptic-class], cross_allergy: true}
- {id: stimulant-class, name: prescription stimulant, synonyms: [stimulant medication, adhd medication, adhd medicine, adhd med], parents: [sympathomimetic-class]}
- {id: parkinson-medicine-class, name: parkinson's medicine, synonyms: [parkinson's medication, parkinson medication, parkinson's med]}
- {id: dopamine-agonist-class, name: dopamine agonist, parents: [parkinson-medicine-class]}
- {id: cholinesterase-inhibitor-class, name: cholinesterase inhibitor, synonyms: [dementia medication]}

# Allergy, colds and lungs
- {id: antihistamine-class, name: antihistamine, synonyms: [anti-histamine, allergy medicine, allergy medication, allergy pill, allergy tablet, hay fever tablet]}
- {id: sedating-antihistamine-class, name: sedating antihistamine, synonyms: [first-generation antihistamine, first generation antihistamine, drowsy antihistamine, older antihistamine, sedative antihistamine], parents: [antihistamine-class, anticholinergic-class, cns-depressant-class]}
- {id: nonsedating-antihistamine-class, name: non-drowsy antihistamine, synonyms: [nondrowsy antihistamine, non-sedating antihistamine, nonsedating antihistamine, second-generation antihistamine], parents: [antihistamine-class]}
- {id: cold-medicine-class, name: cold medicine, synonyms: [cough medicine, cough syrup, cold and flu medicine, cough and cold medicine, cold medication, cough medication, cough mixture, cough suppressant, expectorant, flu medicine]}
- {id: decongestant-class, name: decongestant, synonyms: [oral decongestant], parents: [sympathomimetic-class, cold-medicine-class]}
- {id: nasal-decongestant-class, name: decongestant spray, synonyms: [decongestant nasal spray, nasal decongestant spray, decongestant nose spray]}
- {id: inhaler-class, name: inhaler, synonyms: [puffer, asthma medicine, asthma medication, asthma pump, bronchodilator]}
- {id: reliever-inhaler-class, name: rescue inhaler, synonyms: [reliever inhaler, blue inhaler, quick-relief inhaler], parents: [inhaler-class]}
- {id: controller-inhaler-class, name: controller inhaler, synonyms: [preventer inhaler, preventer, maintenance inhaler, brown inhaler, controller medication, daily inhaler], parents: [inhaler-class]}
- {id: inhaled-steroid-class, name: inhaled steroid, synonyms: [inhaled corticosteroid, steroid inhaler, corticosteroid inhaler], parents: [controller-inhaler-class]}
- {id: laba-class, name: long-acting beta agonist, synonyms: [laba], parents: [controller-inhaler-class]}
- {id: lama-class, name: long-acting muscarinic antagonist, parents: [controller-inhaler-class]}

# Infection
- {id: antibiotic-class, name: antibiotic, synonyms: [antibacterial medicine]}
- {id: beta-lactam-class, name: beta-lactam, synonyms: [beta lactam], parents: [antibiotic-class]}
- {id: penicillin-class, name: penicillin antibiotic, synonyms: [penicillin-type antibiotic, penicillin-based antibiotic], parents: [beta-lactam-class], cross_allergy: true}
- {id: cephalosporin-class, name: cephalosporin, parents: [beta-lactam-class], cross_allergy: true}
- {id: carbapenem-class, name: carbapenem, parents: [beta-lactam-class], cross_allergy: true}
- {id: macrolide-class, name: macrolide, synonyms: [macrolide antibiotic], parents: [antibiotic-class, qt-prolonging-class], cross_allergy: true}
- {id: fluoroquinolone-class, name: fluoroquinolone, synonyms: [quinolone, fluoroquinolone antibiotic], parents: [antibiotic-class], cross_allergy: true}
- {id: tetracycline-class, name: tetracycline antibiotic, parents: [antibiotic-class], cross_allergy: true}
- {id: sulfonamide-class, name: sulfa drug, synonyms: [sulfa, sulpha, sulpha drug, sulfonamide, sulphonamide, sulfa antibiotic, sulfa medicine, sulfa medication], cross_allergy: true}
- {id: aminoglycoside-class, name: aminoglycoside, parents: [antibiotic-class], cross_allergy: true}
- {id: nitroimidazole-class, name: nitroimidazole, parents: [antibiotic-class], cross_allergy: true}
- {id: tuberculosis-medicine-class, name: tuberculosis medicine, synonyms: [tb medicine, tb medication, tb treatment, tb drug, tb med, tb tablet, tuberculosis treatment, tuberculosis medication], parents: [antibiotic-class]}
- {id: rifamycin-class, name: rifamycin, parents: [tuberculosis-medicine-class, strong-cyp3a4-inducer-class], cross_allergy: true}
- {id: antifungal-class, name: antifungal, synonyms: [anti-fungal]}
- {id: azole-class, name: azole antifungal, parents: [antifungal-class], cross_allergy: true}
- {id: antiviral-class, name: antiviral, synonyms: [anti-viral]}
- {id: antiretroviral-class, name: antiretroviral, synonyms: [anti-retroviral, hiv medication, hiv medicine, hiv med, hiv drug, hiv treatment, hiv pill, hiv tablet, antiretroviral therapy, arv], parents: [antiviral-class]}
- {id: integrase-inhibitor-class, name: integrase inhibitor, parents: [antiretroviral-class]}
- {id: protease-inhibitor-class, name: protease inhibitor, parents: [antiretroviral-class, strong-cyp3a4-inhibitor-class]}
- {id: hepatitis-c-antiviral-class, name: hepatitis c medicine, synonyms: [hepatitis c treatment], parents: [antiviral-class]}
- {id: antimalarial-class, name: antimalarial, synonyms: [anti-malarial, malaria pill, malaria tablet]}
- {id: antiparasitic-class, name: antiparasitic, synonyms: [dewormer]}
- {id: vaccine-class, name: vaccine, synonyms: [vaccination, immunization, immunisation]}
- {id: live-vaccine-class, name: live vaccine, synonyms: [live attenuated vaccine, live virus vaccine], parents: [vaccine-class]}

# Stomach and bowel
- {id: acid-reducer-class, name: acid reducer, synonyms: [heartburn medicine, heartburn medication, acid blocker]}
- {id: ppi-class, name: proton pump inhibitor, synonyms: [ppi, proton-pump inhibitor], parents: [acid-reducer-class], cross_allergy: true}
- {id: h2-blocker-class, name: h2 blocker, synonyms: [h2 antagonist, h2-blocker], parents: [acid-reducer-class], cross_allergy: true}
- {id: antacid-class, name: antacid, parents: [binding-mineral-class]}
- {id: laxative-class, name: laxative}
- {id: stimulant-laxative-class, name: stimulant laxative, parents: [laxative-class]}
- {id: magnesium-class, name: magnesium-containing medicine, synonyms: [magnesium laxative, saline laxative], parents: [binding-mineral-class]}
- {id: antidiarrheal-class, name: antidiarrheal, synonyms: [anti-diarrheal, antidiarrhoeal, anti-diarrhoeal, diarrhea medicine, anti-diarrhea medicine, anti-diarrheal medication]}
- {id: antiemetic-class, name: antiemetic, synonyms: [anti-nausea medicine, anti-nausea medication, anti-sickness medicine, anti-sickness tablet, nausea medicine]}
- {id: antispasmodic-class, name: antispasmodic}
- {id: aminosalicylate-class, name: aminosalicylate, cross_allergy: true}

# Hormones and metabolism
- {id: diabetes-medicine-class, name: diabetes medicine, synonyms: [diabetes medication, diabetes med, diabetes pill, diabetes tablet, diabetes drug, diabetic medication, blood sugar medicine, blood sugar medication]}
- {id: insulin-class, name: insulin product, parents: [diabetes-medicine-class]}
- {id: sulfonylurea-class, name: sulfonylurea, synonyms: [sulphonylurea], parents: [diabetes-medicine-class], cross_allergy: true}
- {id: sglt2-inhibitor-class, name: sglt2 inhibitor, synonyms: [sglt-2 inhibitor], parents: [diabetes-medicine-class]}
- {id: glp1-agonist-class, name: glp-1 agonist, synonyms: [glp-1, glp1, glp-1 receptor agonist, weight loss injection, weight-loss injection], parents: [diabetes-medicine-class]}
- {id: dpp4-inhibitor-class, name: dpp-4 inhibitor, synonyms: [gliptin], parents: [diabetes-medicine-class]}
- {id: glitazone-class, name: glitazone, synonyms: [thiazolidinedione], parents: [diabetes-medicine-class]}
- {id: weight-loss-medicine-class, name: weight loss pill, synonyms: [diet pill, weight-loss pill, appetite suppressant, slimming pill]}
- {id: thyroid-hormone-class, name: thyroid medicine, synonyms: [thyroid medication, thyroid med, thyroid pill, thyroid tablet, thyroid hormone replacement, thyroid replacement]}
- {id: antithyroid-class, name: antithyroid medicine, synonyms: [antithyroid drug], cross_allergy: true}
- {id: hormonal-contraceptive-class, name: hormonal contraceptive, synonyms: [hormonal birth control, hormonal contraception, birth control, contraceptive]}
- {id: estrogen-class, name: estrogen therapy, synonyms: [estrogen, oestrogen, hrt, hormone replacement therapy, hormone replacement, menopausal hormone therapy, estrogen pill, estrogen patch, oestrogen therapy, estrogen tablet]}
- {id: combined-contraceptive-class, name: combined contraceptive, synonyms: [the pill, birth control pill, contraceptive pill, oral contraceptive, combined pill, the combined pill, combination pill, combined oral contraceptive, combined hormonal contraceptive, birth control patch, contraceptive patch], parents: [hormonal-contraceptive-class, estrogen-class]}
- {id: progestin-contraceptive-class, name: progestin-only pill, synonyms: [progestogen-only pill, progesterone-only pill, mini pill, minipill, mini-pill, progestin-only birth control, progestin-only birth control pill, progestin-only contraceptive], parents: [hormonal-contraceptive-class]}
- {id: androgen-class, name: anabolic steroid, synonyms: [androgen therapy]}
- {id: five-alpha-reductase-inhibitor-class, name: 5-alpha reductase inhibitor}
- {id: bisphosphonate-class, name: bisphosphonate, cross_allergy: true}
- {id: bladder-antimuscarinic-class, name: bladder antimuscarinic, synonyms: [overactive bladder medicine], parents: [anticholinergic-class]}

# Immune system and cancer
- {id: immunosuppressant-class, name: immunosuppressant, synonyms: [immunosuppressive, immune suppressant, immune-suppressing medicine, immunosuppressive drug]}
- {id: transplant-medicine-class, name: anti-rejection medicine, synonyms: [anti-rejection drug, anti-rejection medication, anti-rejection med, antirejection medication, transplant medicine, transplant medication, transplant med, transplant drug], parents: [immunosuppressant-class]}
- {id: calcineurin-inhibitor-class, name: calcineurin inhibitor, parents: [transplant-medicine-class, sensitive-cyp3a4-substrate-class]}
- {id: thiopurine-class, name: thiopurine, parents: [immunosuppressant-class], cross_allergy: true}
- {id: biologic-class, name: biologic, parents: [immunosuppressant-class]}
- {id: tnf-blocker-class, name: tnf blocker, synonyms: [tnf inhibitor, anti-tnf], parents: [biologic-class]}
- {id: jak-inhibitor-class, name: jak inhibitor, parents: [immunosuppressant-class]}
- {id: cancer-treatment-class, name: cancer treatment, synonyms: [cancer medicine, cancer medication, cancer drug, cancer therapy]}
- {id: chemotherapy-class, name: chemotherapy, synonyms: [chemo], parents: [cancer-treatment-class, immunosuppressant-class]}
- {id: kinase-inhibitor-class, name: kinase inhibitor, parents: [cancer-treatment-class]}
- {id: aromatase-inhibitor-class, name: aromatase inhibitor, parents: [cancer-treatment-class]}

# Skin, eyes, supplements and substances
- {id: retinoid-class, name: retinoid}
- {id: oral-retinoid-class, name: oral retinoid, parents: [retinoid-class]}
- {id: glaucoma-drop-class, name: glaucoma drop, synonyms: [glaucoma eye drop, glaucoma medicine, glaucoma medication]}
- {id: herbal-class, name: herbal remedy, synonyms: [herbal supplement, herbal medicine, herbal remedies]}
- {id: recreational-drug-class, name: recreational drug, synonyms: [street drug, illegal drug, illicit drug]}
