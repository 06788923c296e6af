# Conditions, with the words that patients use for them. A rule on a parent holds for its children.

# Heart and circulation
- {id: heart-disease, synonyms: [heart condition, heart problem, heart trouble, heart issue, bad heart, cardiac disease, cardiovascular disease, cardiac condition, heart patient, heart surgery], course: history}
- {id: coronary-artery-disease, synonyms: [coronary heart disease, coronary disease, ischemic heart disease, ischaemic heart disease, blocked arteries, clogged arteries, stent, coronary stent, heart bypass, cabg, triple bypass, double bypass, quadruple bypass, coronary bypass, angioplasty], parents: [heart-disease], course: history}
- {id: angina, synonyms: [angina pectoris], parents: [coronary-artery-disease]}
- {id: heart-attack, synonyms: [myocardial infarction, stemi, nstemi], parents: [coronary-artery-disease], course: history}
- {id: heart-failure, synonyms: [congestive heart failure, chf, weak heart, heart is failing, failing heart, cardiac failure, heart is weak, hfref, hfpef, low ejection fraction, reduced ejection fraction, heart doesn't pump, heart does not pump], parents: [heart-disease], implied_by: [sacubitril]}
- {id: cardiomyopathy, synonyms: [enlarged heart], parents: [heart-disease]}
- {id: arrhythmia, synonyms: [irregular heartbeat, irregular heart beat, irregular heart rhythm, heart rhythm problem, abnormal heart rhythm, svt, supraventricular tachycardia, ventricular tachycardia, wolff-parkinson-white], parents: [heart-disease], implied_by: [flecainide, dofetilide, dronedarone, amiodarone]}
- {id: atrial-fibrillation, synonyms: [afib, have af, has af, for af, a-fib, a fib, atrial flutter, atrial fib], parents: [arrhythmia]}
- {id: long-qt-syndrome, synonyms: [long qt, prolonged qt, qt prolongation, lqts, torsades], parents: [arrhythmia]}
- {id: heart-block, synonyms: [bradycardia, slow heart rate, slow heartbeat, slow pulse, sick sinus syndrome, av block], parents: [arrhythmia]}
- {id: pacemaker, synonyms: [implanted defibrillator], parents: [heart-disease]}
- {id: heart-valve-disease, synonyms: [aortic stenosis, leaky heart valve, mitral stenosis, mitral regurgitation, valve replacement], parents: [heart-disease]}
- {id: mechanical-heart-valve, synonyms: [mechanical valve, artificial heart valve, metal heart valve, prosthetic heart valve, mechanical aortic valve, mechanical mitral valve], parents: [heart-valve-disease]}
- {id: high-blood-pressure, synonyms: [hypertension, hypertensive, high bp, htn, hbp, raised blood pressure, elevated blood pressure, blood pressure is high, blood pressure runs high, bp is high, bp runs high, blood pressure problem, blood pressure issue, blood pressure has been high, uncontrolled blood pressure, presion alta, hipertension]}
- {id: low-blood-pressure, synonyms: [hypotension, low bp, blood pressure is low, blood pressure runs low, orthostatic hypotension, postural hypotension]}
- {id: pulmonary-hypertension, synonyms: [pulmonary arterial hypertension]}
- {id: high-cholesterol, synonyms: [hyperlipidemia, hypercholesterolemia, hypercholesterolaemia, raised cholesterol, cholesterol is high, high triglycerides, dyslipidemia]}
- {id: stroke, synonyms: [mini-stroke, ministroke, tia, transient ischemic attack, transient ischaemic attack, cva, cerebrovascular disease, tias], course: history}
- {id: brain-bleed, synonyms: [brain hemorrhage, brain haemorrhage, hemorrhagic stroke, haemorrhagic stroke, bleed on the brain, bleeding in the brain, intracranial hemorrhage, subarachnoid hemorrhage, subdural hematoma], parents: [stroke], course: history}
- {id: aneurysm, synonyms: [aortic aneurysm, brain aneurysm, aortic dissection, marfan syndrome], course: history}
- {id: peripheral-artery-disease, synonyms: [peripheral arterial disease, peripheral vascular disease, claudication]}
- {id: raynauds, synonyms: [raynaud's, raynaud, raynaud's disease, raynaud's phenomenon]}
- {id: blood-clot, synonyms: [dvt, deep vein thrombosis, pulmonary embolism, thrombosis, clot in my leg, clot in my lung, clot in the leg, clot in the lung, venous thromboembolism, dvts, pulmonary embolus, blood clots in my legs], course: history}
- {id: thrombophilia, synonyms: [factor v leiden, factor 5 leiden, protein c deficiency, protein s deficiency, clotting disorder]}
- {id: antiphospholipid-syndrome, synonyms: [hughes syndrome, lupus anticoagulant], parents: [thrombophilia]}

# Blood
- {id: bleeding-disorder, synonyms: [bleeding problem, bleed easily, bleeds easily, blood doesn't clot, blood does not clot, von willebrand, von willebrand disease, coagulopathy, bleeding condition]}
- {id: hemophilia, synonyms: [haemophilia, hemophiliac, haemophiliac], parents: [bleeding-disorder]}
- {id: low-platelets, synonyms: [thrombocytopenia, itp, low platelet count, platelets are low, platelet count is low], parents: [bleeding-disorder]}
- {id: heparin-induced-thrombocytopenia, course: history}
- {id: anemia, synonyms: [anaemia, anemic, anaemic, low iron, iron deficiency, low hemoglobin]}
- {id: sickle-cell-disease, synonyms: [sickle cell, sickle cell anemia, sickle cell anaemia]}
- {id: thalassemia, synonyms: [thalassaemia]}
- {id: hemochromatosis, synonyms: [haemochromatosis, iron overload, too much iron in my blood]}
- {id: g6pd-deficiency, synonyms: [g6pd, favism, glucose-6-phosphate dehydrogenase deficiency]}
- {id: porphyria}
- {id: neutropenia, synonyms: [neutropenic, low white blood cell count, low white cell count, low white blood cells, low white count], parents: [weak-immune-system]}

# Kidneys, bladder and salts
- {id: kidney-disease, synonyms: [ckd, chronic kidney disease, renal disease, renal impairment, renal insufficiency, bad kidneys, weak kidneys, kidney problem, kidney trouble, kidney issue, kidney damage, damaged kidneys, poor kidney function, reduced kidney function, low kidney function, decreased kidney function, impaired kidney function, kidney function is low, kidney function is poor, kidney function is reduced, kidneys don't work, kidneys do not work, kidneys aren't working, kidneys are not working, kidneys are bad, kidneys are weak, kidneys are damaged, kidneys aren't great, low egfr, low gfr, egfr is low, high creatinine, nephropathy, nephrotic syndrome, nephritis, glomerulonephritis, polycystic kidney, one kidney, single kidney, kidney condition, acute kidney injury, enfermedad renal]}
- {id: kidney-failure, synonyms: [renal failure, kidneys are failing, kidneys failing, failing kidneys, kidneys have failed, kidneys failed, kidneys are shutting down, kidneys are shot, dialysis, on dialysis, hemodialysis, haemodialysis, esrd, end-stage renal disease, end-stage kidney disease, stage 4 kidney disease, stage 5 kidney disease, stage 4 ckd, stage 5 ckd, ckd stage 4, ckd stage 5, stage 4 chronic kidney disease, stage 5 chronic kidney disease, severe kidney disease, advanced kidney disease, insuficiencia renal], parents: [kidney-disease], implied_by: [sevelamer]}
- {id: kidney-transplant, synonyms: [renal transplant, transplanted kidney, donor kidney], parents: [kidney-disease, organ-transplant], course: history}
- {id: kidney-stones, synonyms: [kidney stone, renal stone, nephrolithiasis], course: history}
- {id: high-potassium, synonyms: [hyperkalemia, hyperkalaemia, potassium is high, potassium runs high, potassium is too high, potassium was high, elevated potassium, raised potassium]}
- {id: low-potassium, synonyms: [hypokalemia, hypokalaemia, potassium is low]}
- {id: low-sodium-level, synonyms: [hyponatremia, hyponatraemia, siadh, sodium is low, low blood sodium]}
- {id: high-calcium, synonyms: [hypercalcemia, hypercalcaemia, hyperparathyroidism, calcium is high, high blood calcium]}
- {id: dehydration, synonyms: [dehydrated], course: passing}
- {id: enlarged-prostate, synonyms: [bph, benign prostatic hyperplasia, benign prostatic hypertrophy, prostate enlargement, prostate is enlarged, big prostate, swollen prostate, prostate problem, prostate trouble, prostate issue], implied_by: [dutasteride]}
- {id: urinary-retention, synonyms: [can't empty my bladder, trouble emptying my bladder, trouble urinating, difficulty urinating, trouble passing urine]}
- {id: overactive-bladder, synonyms: [urge incontinence, urinary incontinence]}
- {id: urinary-tract-infection, synonyms: [uti, bladder infection, cystitis, urine infection, water infection, kidney infection, utis], course: passing}

# Liver, stomach and bowel
- {id: liver-disease, synonyms: [liver problem, liver trouble, liver issue, liver damage, damaged liver, bad liver, liver condition, hepatic impairment, liver is damaged, liver is bad, liver doesn't work, poor liver function, high liver enzymes, elevated liver enzymes, enfermedad hepatica]}
- {id: cirrhosis, synonyms: [liver failure, liver is failing, failing liver, liver scarring, scarred liver, scarring of the liver, end-stage liver disease, severe liver disease, advanced liver disease, ascites, varices, portal hypertension, hepatic encephalopathy, cirrosis], parents: [liver-disease]}
- {id: hepatitis, synonyms: [hepatitis b, hepatitis c, hep b, hep c, autoimmune hepatitis, alcoholic hepatitis], parents: [liver-disease]}
- {id: fatty-liver, synonyms: [nafld, masld, fatty liver disease, steatohepatitis]}
- {id: stomach-ulcer, synonyms: [peptic ulcer, gastric ulcer, duodenal ulcer, ulcer, bleeding ulcer, ulcer in my stomach, peptic ulcer disease, perforated ulcer, ulcera], course: history}
- {id: stomach-bleeding, synonyms: [gi bleed, gi bleeding, gastrointestinal bleed, gastrointestinal bleeding, stomach bleed, bleeding in my stomach, bleed in my stomach, intestinal bleeding, bleeding from my stomach, stomach bled], course: history}
- {id: gastritis, synonyms: [inflamed stomach lining, h pylori, h. pylori, helicobacter pylori]}
- {id: acid-reflux, synonyms: [gerd, gord, reflux, heartburn, hiatal hernia, hiatus hernia, gastroesophageal reflux]}
- {id: esophageal-disorder, synonyms: [barrett's esophagus, barrett's oesophagus, esophageal stricture, achalasia, esophagitis, oesophagitis, barrett's]}
- {id: gastroparesis, synonyms: [delayed gastric emptying, slow stomach emptying]}
- {id: weight-loss-surgery, synonyms: [gastric bypass, bariatric surgery, gastric sleeve, sleeve gastrectomy, roux-en-y, stomach stapled, stomach stapling], course: history}
- {id: inflammatory-bowel-disease, synonyms: [ibd, colitis]}
- {id: crohns-disease, synonyms: [crohn's, crohns, crohn's disease, crohn disease], parents: [inflammatory-bowel-disease]}
- {id: ulcerative-colitis, parents: [inflammatory-bowel-disease]}
- {id: irritable-bowel-syndrome, synonyms: [ibs, irritable bowel]}
- {id: celiac-disease, synonyms: [coeliac disease, celiac, coeliac]}
- {id: diverticulitis, synonyms: [diverticular disease, diverticulosis]}
- {id: bowel-obstruction, synonyms: [blocked bowel, intestinal obstruction, bowel blockage, ileus, intestinal blockage], course: passing}
- {id: c-difficile-infection, synonyms: [c diff, c. diff, cdiff, c. difficile, c difficile, clostridium difficile, clostridioides difficile], course: passing}
- {id: bloody-diarrhea, synonyms: [bloody diarrhoea, dysentery, diarrhea with blood, diarrhoea with blood, blood in my diarrhea, bloody stool], course: passing}
- {id: gastroenteritis, synonyms: [stomach flu, stomach bug, norovirus, food poisoning, tummy bug, stomach virus], course: passing}
- {id: constipation, synonyms: [constipated], course: passing}
- {id: appendicitis, course: passing}
- {id: pancreatitis, synonyms: [inflamed pancreas], course: history}
- {id: gallstones, synonyms: [gallstone, gallbladder disease]}
- {id: hemorrhoids, synonyms: [haemorrhoids, hemorrhoid]}
- {id: mouth-ulcer, synonyms: [canker sore, ulcer in my mouth, ulcer on my tongue, ulcer on my lip], course: passing}
- {id: skin-ulcer, synonyms: [leg ulcer, foot ulcer, pressure ulcer, bedsore, venous ulcer, diabetic ulcer, ulcer on my leg, ulcer on my foot, ulcer on my ankle, corneal ulcer]}

# Lungs and allergy
- {id: asthma, synonyms: [asthmatic, reactive airway disease, asma]}
- {id: aspirin-sensitive-asthma, synonyms: [aspirin-induced asthma, samter's triad, aerd, aspirin-exacerbated respiratory disease, nsaid-sensitive asthma, asthma and nasal polyps, asthma with nasal polyps], parents: [asthma]}
- {id: nasal-polyps, synonyms: [nasal polyp]}
- {id: copd, synonyms: [emphysema, chronic bronchitis, chronic obstructive pulmonary disease, chronic obstructive lung disease, smoker's lung, epoc], implied_by: [roflumilast]}
- {id: respiratory-failure, synonyms: [home oxygen, hypoventilation]}
- {id: sleep-apnea, synonyms: [sleep apnoea, obstructive sleep apnea, cpap, osa]}
- {id: pulmonary-fibrosis, synonyms: [interstitial lung disease, lung scarring]}
- {id: cystic-fibrosis}
- {id: hay-fever, synonyms: [hayfever, allergic rhinitis, seasonal allergies]}
- {id: angioedema, synonyms: [angio-oedema, hereditary angioedema], course: history}
- {id: egg-allergy, synonyms: [allergic to egg, allergy to egg]}
- {id: peanut-allergy, synonyms: [allergic to peanut, allergy to peanut, nut allergy, allergic to nuts]}
- {id: shellfish-allergy, synonyms: [allergic to shellfish, allergy to shellfish, allergic to shrimp, shrimp allergy, seafood allergy, allergic to seafood]}
- {id: fish-allergy, synonyms: [allergic to fish, allergy to fish]}
- {id: ragweed-allergy, synonyms: [allergic to ragweed, allergy to ragweed]}

# Hormones and metabolism
- {id: diabetes, synonyms: [diabetic, sugar diabetes, diabetes mellitus, high blood sugar, diabetico, diabetica], implied_by: [insulin-class, sulfonylurea-class, dpp4-inhibitor-class]}
- {id: type-1-diabetes, synonyms: [type 1 diabetic, type one diabetes, type one diabetic, type i diabetes, t1d, t1dm, juvenile diabetes, insulin-dependent diabetes, diabetes type 1], parents: [diabetes]}
- {id: type-2-diabetes, synonyms: [type 2 diabetic, type two diabetes, type two diabetic, type ii diabetes, t2d, t2dm, adult-onset diabetes, diabetes type 2], parents: [diabetes]}
- {id: gestational-diabetes, synonyms: [pregnancy diabetes], parents: [diabetes], course: passing}
- {id: prediabetes, synonyms: [pre-diabetes, prediabetic, pre-diabetic, borderline diabetes, insulin resistance]}
- {id: ketoacidosis, synonyms: [dka, diabetic ketoacidosis, lactic acidosis], course: passing}
- {id: hypothyroidism, synonyms: [underactive thyroid, under-active thyroid, low thyroid, hypothyroid, hashimoto's, hashimotos, hashimoto's disease, thyroid is underactive, thyroid removed, thyroidectomy], implied_by: [thyroid-hormone-class]}
- {id: hyperthyroidism, synonyms: [overactive thyroid, over-active thyroid, hyperthyroid, graves disease, graves' disease, grave's disease, thyrotoxicosis, thyroid is overactive], implied_by: [antithyroid-class]}
- {id: adrenal-insufficiency, synonyms: [addison's disease, addisons disease, addison's, addisons, addison disease]}
- {id: cushings-syndrome, synonyms: [cushing's, cushing's syndrome, cushing's disease]}
- {id: pheochromocytoma, synonyms: [phaeochromocytoma]}
- {id: polycystic-ovary-syndrome, synonyms: [pcos, polycystic ovaries, polycystic ovarian syndrome]}
- {id: obesity, synonyms: [obese]}
- {id: phenylketonuria, synonyms: [pku]}
- {id: gout, synonyms: [gouty arthritis, high uric acid], course: history}

# Brain and nerves
- {id: epilepsy, synonyms: [epileptic, seizure disorder, seizure, convulsions, epilepsia], course: history, implied_by: [levetiracetam, lacosamide, ethosuximide, brivaracetam]}
- {id: migraine, synonyms: [migraine headache], implied_by: [rimegepant, ubrogepant, atogepant, erenumab, rizatriptan]}
- {id: migraine-with-aura, synonyms: [migraines with aura, aura migraine, migraine aura, ocular migraine, migraines with visual aura, migraine with visual aura, migraines with an aura, migraine with an aura], parents: [migraine]}
- {id: hemiplegic-migraine, synonyms: [basilar migraine], parents: [migraine-with-aura]}
- {id: parkinsons-disease, synonyms: [parkinson's, parkinsons, parkinson's disease, parkinson disease, parkinson, parkinsonism], implied_by: [rasagiline, entacapone, levodopa]}
- {id: dementia, synonyms: [alzheimer's, alzheimers, alzheimer's disease, alzheimer disease, alzheimer, cognitive impairment, vascular dementia, demencia], implied_by: [cholinesterase-inhibitor-class, memantine]}
- {id: lewy-body-dementia, synonyms: [dementia with lewy bodies, lewy body], parents: [dementia]}
- {id: delirium, course: passing}
- {id: febrile-seizure, synonyms: [febrile convulsion, fever seizure], course: passing}
- {id: heatstroke, synonyms: [heat stroke, sunstroke, sun stroke, heat exhaustion], parents: [dehydration], course: passing}
- {id: multiple-sclerosis, implied_by: [ocrelizumab, fingolimod, teriflunomide]}
- {id: myasthenia-gravis, synonyms: [myasthenia]}
- {id: neuropathy, synonyms: [peripheral neuropathy, nerve damage, nerve pain]}
- {id: head-injury, synonyms: [concussion, concussed, hit my head, hit his head, hit her head, banged my head, bumped my head, bumped his head, bumped her head, head trauma], course: passing}
- {id: restless-legs-syndrome, synonyms: [restless legs, restless leg syndrome]}
- {id: tardive-dyskinesia}
- {id: frequent-falls, synonyms: [history of falls, keep falling over, keeps falling over, fall risk, prone to falls, repeated falls, unsteady on my feet, unsteady on her feet, unsteady on his feet]}

# Mind and substance use
- {id: depression, synonyms: [major depression, major depressive disorder, clinical depression, postpartum depression, postnatal depression]}
- {id: anxiety, synonyms: [anxiety disorder, panic disorder, generalized anxiety disorder, panic attack]}
- {id: bipolar-disorder, synonyms: [bipolar, manic depression, manic depressive, mania, manic episode]}
- {id: schizophrenia, synonyms: [psychosis, schizoaffective disorder, schizophrenic, psychotic disorder], implied_by: [clozapine]}
- {id: adhd, synonyms: [attention deficit disorder, attention deficit hyperactivity disorder]}
- {id: ptsd, synonyms: [post-traumatic stress disorder]}
- {id: ocd, synonyms: [obsessive-compulsive disorder]}
- {id: autism, synonyms: [autistic]}
- {id: insomnia}
- {id: eating-disorder, synonyms: [anorexia, bulimia, anorexic, bulimic, anorexia nervosa, bulimia nervosa], course: history}
- {id: alcohol-use-disorder, synonyms: [alcoholism, i'm an alcoholic, im an alcoholic, am an alcoholic, is an alcoholic, he's an alcoholic, she's an alcoholic, was an alcoholic, as an alcoholic, former alcoholic, functioning alcoholic, recovering alcoholic, alcohol dependence, alcohol dependent, alcohol addiction, alcohol abuse, alcohol problem, drinking problem, addicted to alcohol, problem drinker, alcoholics anonymous], course: history, implied_by: [disulfiram, acamprosate]}
- {id: heavy-drinking, synonyms: [heavy drinker, drink heavily, drinks heavily, drinking heavily, drink a lot of alcohol, binge drinker, binge drinking, binge drink, heavy alcohol use, big drinker, bottle of wine a day, bottle of wine a night, bottle of wine every night, bottle of wine every day, bottle of wine most nights, bottle of vodka a day, six-pack a day, six-pack a night, six-pack every night, six beers a day, six beers a night, 6 beers a day, 6 beers a night], parents: [alcohol-use-disorder]}
- {id: opioid-use-disorder, synonyms: [opioid addiction, opiate addiction, heroin addiction, addicted to opioids, addicted to painkillers, addicted to heroin, opioid dependence, heroin addict, painkiller addiction, hooked on pain pills, hooked on painkillers, hooked on opioids, hooked on heroin, hooked on oxy, addicted to pain pills, addicted to opiates, addicted to oxycodone], parents: [drug-addiction], course: history}
- {id: drug-addiction, synonyms: [substance use disorder, substance abuse, drug abuse, recovering addict, drug problem, drug addict], course: history}
- {id: smoking, synonyms: [smoker, smoke cigarettes, smokes cigarettes, pack a day, smoke a pack, cigarettes a day]}

# Bones, joints, skin, eyes and ears
- {id: osteoarthritis, synonyms: [degenerative joint disease], parents: [arthritis]}
- {id: arthritis, synonyms: [arthritic]}
- {id: rheumatoid-arthritis, parents: [arthritis, autoimmune-disease]}
- {id: autoimmune-disease, synonyms: [autoimmune condition, autoimmune disorder]}
- {id: lupus, synonyms: [sle, systemic lupus erythematosus], parents: [autoimmune-disease]}
- {id: osteoporosis, synonyms: [osteopenia, brittle bones, thinning bones]}
- {id: fibromyalgia, synonyms: [fibro]}
- {id: tendon-disorder, synonyms: [tendinitis, tendonitis, tendon rupture, ruptured tendon, ruptured achilles, torn achilles, tendinopathy], course: history}
- {id: rhabdomyolysis, synonyms: [rhabdo, myopathy], course: history}
- {id: psoriasis, synonyms: [psoriatic arthritis]}
- {id: eczema, synonyms: [atopic dermatitis]}
- {id: acne}
- {id: rosacea}
- {id: glaucoma, synonyms: [high eye pressure, raised eye pressure, high pressure in my eyes, ocular hypertension], implied_by: [latanoprost, travoprost, dorzolamide]}
- {id: narrow-angle-glaucoma, synonyms: [angle-closure glaucoma, closed-angle glaucoma, narrow angles], parents: [glaucoma]}
- {id: retinopathy, synonyms: [diabetic retinopathy, macular degeneration, retinal disease]}
- {id: perforated-eardrum, synonyms: [ruptured eardrum, burst eardrum, hole in my eardrum, ear tubes, grommets, perforated ear drum]}

# Cancer and the immune system
- {id: cancer, synonyms: [tumor, tumour, malignancy, lung cancer, colon cancer, bowel cancer, melanoma, ovarian cancer, pancreatic cancer], implied_by: [cisplatin, carboplatin, paclitaxel, docetaxel, doxorubicin, capecitabine, pembrolizumab]}
- {id: breast-cancer, synonyms: [estrogen-sensitive cancer, hormone-sensitive cancer, dcis], parents: [cancer], course: history, implied_by: [anastrozole, exemestane]}
- {id: uterine-cancer, synonyms: [endometrial cancer, womb cancer], parents: [cancer], course: history}
- {id: prostate-cancer, parents: [cancer], course: history, implied_by: [enzalutamide]}
- {id: bladder-cancer, parents: [cancer], course: history}
- {id: medullary-thyroid-cancer, synonyms: [medullary thyroid carcinoma, men2, multiple endocrine neoplasia], parents: [cancer], course: history}
- {id: blood-cancer, synonyms: [leukemia, leukaemia, lymphoma, myeloma, multiple myeloma], parents: [cancer, weak-immune-system]}
- {id: weak-immune-system, synonyms: [immunocompromised, immunosuppressed, immune-compromised, weakened immune system, immunodeficiency, compromised immune system, suppressed immune system, immune system is weak, low immunity]}
- {id: organ-transplant, synonyms: [transplant, transplant recipient, liver transplant, heart transplant, lung transplant, bone marrow transplant, stem cell transplant], parents: [weak-immune-system], course: history}
- {id: no-spleen, synonyms: [splenectomy, spleen removed, asplenia], course: history}

# Infections
- {id: hiv, synonyms: [hiv positive, hiv infection, hiv/aids]}
- {id: tuberculosis, synonyms: [tb, latent tb]}
- {id: flu, synonyms: [influenza], course: passing}
- {id: common-cold, synonyms: [head cold], course: passing}
- {id: covid, synonyms: [covid-19, coronavirus], course: passing}
- {id: chickenpox, synonyms: [chicken pox, varicella], course: passing}
- {id: shingles, synonyms: [herpes zoster], course: passing}
- {id: dengue, synonyms: [dengue fever], course: passing}
- {id: mononucleosis, synonyms: [glandular fever, epstein-barr], course: passing}
- {id: pneumonia, synonyms: [chest infection], course: passing}
- {id: strep-throat, synonyms: [strep, tonsillitis], course: passing}
- {id: sinusitis, synonyms: [sinus infection], course: passing}
- {id: ear-infection, synonyms: [otitis media], course: passing}
- {id: fungal-skin-infection, synonyms: [ringworm, athlete's foot, jock itch], course: passing}
- {id: herpes, synonyms: [cold sore, genital herpes]}

# Pregnancy, and surgery
- {id: preeclampsia, synonyms: [pre-eclampsia, eclampsia, gestational hypertension], parents: [high-blood-pressure], course: passing}
- {id: trying-to-conceive, synonyms: [trying to get pregnant, trying for a baby, planning a pregnancy, planning to get pregnant, trying to become pregnant, trying to have a baby, ttc], course: passing}
- {id: endometriosis}
- {id: menopause, synonyms: [menopausal, postmenopausal, perimenopause]}
- {id: erectile-dysfunction, synonyms: [impotence]}
- {id: upcoming-surgery, synonyms: [surgery tomorrow, surgery next week, surgery this week, surgery on monday, surgery on friday, operation tomorrow, operation next week, scheduled for surgery, surgery scheduled, surgery coming up, having surgery, having an operation, surgery in a few days, surgery in two days, surgery in three days], course: passing}
