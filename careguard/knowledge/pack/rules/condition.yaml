- id: nsaid-in-stomach-ulcer
  kind: condition
  medicines: [nsaid-class]
  conditions: [stomach-ulcer, stomach-bleeding]
  reason: Anti-inflammatory painkillers can cause serious stomach bleeding in someone who has had an ulcer or a bleed.
  source: unsourced

- id: nsaid-in-kidney-disease
  kind: condition
  medicines: [nsaid-class]
  conditions: [kidney-disease]
  reason: Anti-inflammatory painkillers can further damage weak kidneys.
  source: unsourced

- id: nsaid-in-heart-failure
  kind: condition
  medicines: [nsaid-class]
  excluding: [aspirin]
  conditions: [heart-failure]
  reason: Anti-inflammatory painkillers make the body hold fluid and can worsen heart failure.
  source: unsourced

- id: nsaid-in-heart-disease
  kind: condition
  medicines: [nsaid-class]
  excluding: [aspirin]
  conditions: [heart-disease, stroke, peripheral-artery-disease]
  reason: Anti-inflammatory painkillers raise the risk of heart attack and stroke in people with heart or artery disease.
  source: unsourced

- id: nsaid-in-liver-disease
  kind: condition
  medicines: [nsaid-class]
  conditions: [liver-disease]
  reason: With liver disease, anti-inflammatory painkillers can cause bleeding and kidney failure.
  source: unsourced

- id: nsaid-in-bleeding-disorder
  kind: condition
  medicines: [nsaid-class, antiplatelet-class, salicylate-class]
  conditions: [bleeding-disorder, brain-bleed]
  reason: This medicine stops platelets working and can cause dangerous bleeding in someone who bleeds easily.
  source: unsourced

- id: nsaid-in-aspirin-sensitive-asthma
  kind: condition
  medicines: [nsaid-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [aspirin-sensitive-asthma]
  reason: Aspirin and other anti-inflammatory painkillers can set off a severe attack in aspirin-sensitive asthma.
  source: unsourced

- id: decongestant-in-high-blood-pressure
  kind: condition
  medicines: [decongestant-class]
  conditions: [high-blood-pressure]
  reason: Decongestants narrow blood vessels and can push blood pressure higher.
  source: unsourced

- id: beta-blocker-in-asthma
  kind: condition
  medicines: [beta-blocker-class]
  excluding: [metoprolol, atenolol, bisoprolol, nebivolol]
  routes: [oral, injection, patch, rectal, eye]
  conditions: [asthma]
  reason: Beta blockers, even as eye drops, can set off a severe asthma attack.
  source: unsourced

- id: aspirin-in-asthma
  kind: condition
  medicines: [aspirin]
  conditions: [asthma]
  reason: Aspirin can set off a severe attack in some people with asthma.
  source: unsourced

- id: nsaid-in-asthma
  kind: condition
  medicines: [nsaid-class]
  excluding: [aspirin]
  conditions: [asthma, nasal-polyps]
  level: 3
  reason: Anti-inflammatory painkillers can set off wheezing in some people with asthma or nasal polyps.
  source: unsourced

- id: nsaid-in-high-blood-pressure
  kind: condition
  medicines: [nsaid-class]
  excluding: [aspirin]
  conditions: [high-blood-pressure]
  level: 3
  reason: Anti-inflammatory painkillers can raise blood pressure and weaken the medicines that treat it.
  source: unsourced

- id: nsaid-in-inflammatory-bowel-disease
  kind: condition
  medicines: [nsaid-class]
  conditions: [inflammatory-bowel-disease, diverticulitis]
  reason: Anti-inflammatory painkillers can cause a flare or bleeding in an inflamed bowel.
  source: unsourced

- id: nsaid-in-weight-loss-surgery
  kind: condition
  medicines: [nsaid-class]
  conditions: [weight-loss-surgery]
  reason: After weight-loss surgery, anti-inflammatory painkillers can cause ulcers and bleeding.
  source: unsourced

- id: nsaid-in-gastritis
  kind: condition
  medicines: [nsaid-class]
  conditions: [gastritis]
  reason: Anti-inflammatory painkillers can turn an inflamed stomach into an ulcer.
  source: unsourced

- id: nsaid-in-acid-reflux-caution
  kind: condition
  medicines: [nsaid-class]
  conditions: [acid-reflux]
  level: 2
  reason: Anti-inflammatory painkillers can make heartburn worse.
  source: unsourced

- id: nsaid-in-dengue
  kind: condition
  medicines: [nsaid-class, salicylate-class]
  conditions: [dengue]
  reason: In dengue, aspirin and anti-inflammatory painkillers can cause dangerous bleeding.
  source: unsourced

- id: nsaid-in-chickenpox
  kind: condition
  medicines: [nsaid-class]
  conditions: [chickenpox]
  reason: In chickenpox, anti-inflammatory painkillers are linked to serious skin infections.
  source: unsourced

- id: nsaid-in-dehydration
  kind: condition
  medicines: [nsaid-class]
  conditions: [dehydration]
  reason: Anti-inflammatory painkillers can injure the kidneys of someone who is dehydrated.
  source: unsourced

- id: nsaid-in-head-injury
  kind: condition
  medicines: [nsaid-class]
  conditions: [head-injury]
  reason: Soon after a head injury, aspirin and anti-inflammatory painkillers can worsen bleeding in the skull.
  source: unsourced

- id: nsaid-in-heavy-drinking
  kind: condition
  medicines: [nsaid-class]
  conditions: [heavy-drinking]
  reason: With heavy drinking, anti-inflammatory painkillers are more likely to cause stomach bleeding.
  source: unsourced

- id: nsaid-in-organ-transplant
  kind: condition
  medicines: [nsaid-class]
  conditions: [organ-transplant]
  reason: After a transplant, anti-inflammatory painkillers can damage the kidneys.
  source: unsourced

- id: nsaid-in-upcoming-surgery
  kind: condition
  medicines: [nsaid-class, ginkgo, garlic supplement, vitamin e, st john's wort]
  conditions: [upcoming-surgery]
  reason: This can increase bleeding or affect the anesthetic, so the surgical team should decide on it.
  source: unsourced

- id: aspirin-in-gout
  kind: condition
  medicines: [aspirin]
  conditions: [gout]
  level: 3
  reason: Aspirin can raise uric acid and make a gout attack worse.
  source: unsourced

- id: aspirin-in-g6pd-deficiency
  kind: condition
  medicines: [aspirin]
  conditions: [g6pd-deficiency]
  level: 3
  reason: Pain-relief doses of aspirin can break down red blood cells in G6PD deficiency.
  source: unsourced

- id: salicylate-in-stomach-ulcer
  kind: condition
  medicines: [salicylate-class]
  excluding: [aspirin, methyl salicylate]
  conditions: [stomach-ulcer, stomach-bleeding, kidney-failure]
  level: 3
  reason: This contains an aspirin-like salicylate, which can cause bleeding with an ulcer or failing kidneys.
  source: unsourced

- id: acetaminophen-in-liver-disease-caution
  kind: condition
  medicines: [acetaminophen]
  conditions: [liver-disease]
  level: 2
  reason: With liver disease, acetaminophen is usually kept to 2,000 mg a day or less, as a clinician advises.
  source: unsourced

- id: acetaminophen-in-heavy-drinking
  kind: condition
  medicines: [acetaminophen]
  conditions: [heavy-drinking]
  level: 3
  reason: With heavy drinking, usual doses of acetaminophen can damage the liver.
  source: unsourced

- id: opioid-in-drug-addiction
  kind: condition
  medicines: [opioid-class]
  excluding: [buprenorphine, methadone]
  conditions: [drug-addiction]
  reason: Opioids can bring on a relapse or an overdose in someone who has had an addiction.
  source: unsourced

- id: opioid-in-sleep-apnea
  kind: condition
  medicines: [opioid-class]
  conditions: [sleep-apnea, copd, respiratory-failure]
  reason: Opioids can dangerously slow breathing in someone with sleep apnea or lung disease.
  source: unsourced

- id: opioid-in-asthma-caution
  kind: condition
  medicines: [opioid-class]
  conditions: [asthma]
  level: 2
  reason: Opioids can slow breathing and are unsafe when asthma is severe or flaring.
  source: unsourced

- id: opioid-in-head-injury
  kind: condition
  medicines: [opioid-class, sedative-class, alcohol]
  conditions: [head-injury]
  reason: After a head injury, anything that causes drowsiness can hide signs of bleeding in the brain.
  source: unsourced

- id: opioid-in-bowel-obstruction
  kind: condition
  medicines: [opioid-class, antidiarrheal-class, anticholinergic-class]
  conditions: [bowel-obstruction]
  reason: This medicine slows the gut and is dangerous when the bowel may be blocked.
  source: unsourced

- id: morphine-in-kidney-disease
  kind: condition
  medicines: [morphine, codeine, dihydrocodeine, meperidine]
  conditions: [kidney-disease]
  reason: This opioid builds up when the kidneys are weak and can slow breathing.
  source: unsourced

- id: opioid-in-cirrhosis
  kind: condition
  medicines: [opioid-class, sedative-class]
  conditions: [cirrhosis]
  reason: With cirrhosis, opioids and sedatives build up and can cause confusion or coma.
  source: unsourced

- id: sedative-in-sleep-apnea
  kind: condition
  medicines: [sedative-class]
  conditions: [sleep-apnea, copd, respiratory-failure]
  reason: Sedatives and sleeping pills can dangerously weaken breathing in sleep apnea or lung disease.
  source: unsourced

- id: benzodiazepine-in-drug-addiction
  kind: condition
  medicines: [benzodiazepine-class, z-drug-class, barbiturate-class, carisoprodol]
  conditions: [drug-addiction, alcohol-use-disorder]
  reason: This sedative is addictive and can cause an overdose in someone who has had a drink or drug problem.
  source: unsourced

- id: sedative-in-myasthenia-gravis
  kind: condition
  medicines: [sedative-class, muscle-relaxant-class]
  conditions: [myasthenia-gravis]
  reason: Sedatives and muscle relaxants can worsen muscle weakness and breathing in myasthenia gravis.
  source: unsourced

- id: sedative-in-frequent-falls
  kind: condition
  medicines: [sedative-class, sedating-antihistamine-class, muscle-relaxant-class]
  conditions: [frequent-falls]
  reason: Medicines that cause drowsiness make another fall more likely.
  source: unsourced

- id: sedative-in-dementia
  kind: condition
  medicines: [sedative-class]
  conditions: [dementia, delirium]
  reason: Sedatives can worsen confusion and cause falls in someone with dementia.
  source: unsourced

- id: anticholinergic-in-dementia
  kind: condition
  medicines: [anticholinergic-class]
  conditions: [dementia, delirium]
  reason: This medicine blocks a brain chemical needed for memory and can worsen confusion.
  source: unsourced

- id: anticholinergic-in-glaucoma
  kind: condition
  medicines: [anticholinergic-class]
  routes: [oral, injection, patch, rectal, eye]
  conditions: [glaucoma]
  reason: This medicine can sharply raise eye pressure in some kinds of glaucoma.
  source: unsourced

- id: anticholinergic-in-enlarged-prostate
  kind: condition
  medicines: [anticholinergic-class]
  conditions: [enlarged-prostate, urinary-retention]
  reason: This medicine can make it hard or impossible to pass urine.
  source: unsourced

- id: anticholinergic-in-myasthenia-gravis
  kind: condition
  medicines: [anticholinergic-class]
  conditions: [myasthenia-gravis, gastroparesis]
  level: 3
  reason: This medicine blocks nerve signals to the muscles and gut and can make this condition worse.
  source: unsourced

- id: anticholinergic-in-constipation-caution
  kind: condition
  medicines: [anticholinergic-class, opioid-class]
  conditions: [constipation]
  level: 2
  reason: This medicine can make constipation worse.
  source: unsourced

- id: sedating-antihistamine-in-copd
  kind: condition
  medicines: [sedating-antihistamine-class]
  conditions: [copd, sleep-apnea]
  level: 3
  reason: Drowsy antihistamines can thicken mucus and weaken breathing during sleep.
  source: unsourced

- id: sedating-antihistamine-in-epilepsy-caution
  kind: condition
  medicines: [sedating-antihistamine-class]
  conditions: [epilepsy, restless-legs-syndrome]
  level: 2
  reason: Drowsy antihistamines can make seizures or restless legs worse.
  source: unsourced

- id: decongestant-in-heart-disease
  kind: condition
  medicines: [decongestant-class]
  conditions: [heart-disease, stroke, aneurysm]
  reason: Decongestants strain the heart and blood vessels and can set off chest pain, a fast rhythm or a stroke.
  source: unsourced

- id: decongestant-in-hyperthyroidism
  kind: condition
  medicines: [decongestant-class]
  conditions: [hyperthyroidism]
  reason: With an overactive thyroid, decongestants can cause a racing heart and high blood pressure.
  source: unsourced

- id: decongestant-in-glaucoma
  kind: condition
  medicines: [decongestant-class]
  conditions: [glaucoma]
  reason: Decongestants can raise eye pressure in some kinds of glaucoma.
  source: unsourced

- id: decongestant-in-enlarged-prostate
  kind: condition
  medicines: [decongestant-class]
  conditions: [enlarged-prostate, urinary-retention]
  reason: Decongestants can make it hard or impossible to pass urine.
  source: unsourced

- id: decongestant-in-kidney-failure
  kind: condition
  medicines: [decongestant-class]
  conditions: [kidney-failure]
  reason: Decongestants build up when the kidneys fail and can cause dangerously high blood pressure.
  source: unsourced

- id: decongestant-in-diabetes-caution
  kind: condition
  medicines: [decongestant-class]
  conditions: [diabetes, raynauds, anxiety]
  level: 2
  reason: Decongestants can raise blood sugar, narrow small blood vessels and cause jitters.
  source: unsourced

- id: nasal-decongestant-in-high-blood-pressure-caution
  kind: condition
  medicines: [nasal-decongestant-class]
  routes: [nasal]
  conditions: [high-blood-pressure, heart-disease]
  level: 2
  reason: Decongestant sprays can raise blood pressure a little and are best kept to three days.
  source: unsourced

- id: naphazoline-in-narrow-angle-glaucoma
  kind: condition
  medicines: [naphazoline, tetrahydrozoline]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [narrow-angle-glaucoma]
  reason: Redness-relief drops can set off an attack of narrow-angle glaucoma.
  source: unsourced

- id: sympathomimetic-in-heart-disease
  kind: condition
  medicines: [sympathomimetic-class]
  excluding: [decongestant-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [heart-disease, high-blood-pressure, stroke, hyperthyroidism]
  reason: Stimulants raise heart rate and blood pressure and can cause a heart attack or stroke.
  source: unsourced

- id: sympathomimetic-in-pheochromocytoma
  kind: condition
  medicines: [sympathomimetic-class, maoi-class, metoclopramide]
  conditions: [pheochromocytoma]
  reason: With this adrenal tumor, the medicine can cause a dangerous surge in blood pressure.
  source: unsourced

- id: stimulant-in-drug-addiction
  kind: condition
  medicines: [stimulant-class, phentermine]
  conditions: [drug-addiction, schizophrenia, bipolar-disorder, glaucoma]
  level: 3
  reason: Stimulants can bring on mania, psychosis, misuse or raised eye pressure in people who are prone to them.
  source: unsourced

- id: energy-drink-in-heart-disease
  kind: condition
  medicines: [energy drink]
  conditions: [heart-disease, high-blood-pressure, epilepsy]
  level: 3
  reason: Energy drinks can raise blood pressure and set off an abnormal heart rhythm or a seizure.
  source: unsourced

- id: caffeine-in-arrhythmia-caution
  kind: condition
  medicines: [caffeine]
  conditions: [arrhythmia, anxiety, insomnia]
  level: 2
  reason: Caffeine can worsen palpitations, anxiety and poor sleep.
  source: unsourced

- id: metoprolol-in-asthma
  kind: condition
  medicines: [metoprolol, atenolol, bisoprolol, nebivolol]
  conditions: [asthma]
  level: 3
  reason: Even heart-selective beta blockers can tighten the airways in asthma.
  source: unsourced

- id: nonselective-beta-blocker-in-copd
  kind: condition
  medicines: [nonselective-beta-blocker-class]
  routes: [oral, injection, patch, rectal, eye]
  conditions: [copd]
  reason: This kind of beta blocker can tighten the airways in COPD.
  source: unsourced

- id: beta-blocker-in-heart-block
  kind: condition
  medicines: [beta-blocker-class, rate-slowing-calcium-blocker-class, digoxin, ivabradine, amiodarone]
  routes: [oral, injection, patch, rectal, eye]
  conditions: [heart-block]
  reason: This medicine slows the heart further and can cause fainting or a cardiac arrest.
  source: unsourced

- id: beta-blocker-in-diabetes-caution
  kind: condition
  medicines: [beta-blocker-class]
  conditions: [diabetes]
  level: 2
  reason: Beta blockers can hide the warning signs of low blood sugar.
  source: unsourced

- id: beta-blocker-in-raynauds-caution
  kind: condition
  medicines: [beta-blocker-class]
  conditions: [raynauds, peripheral-artery-disease, psoriasis]
  level: 2
  reason: Beta blockers can worsen poor circulation and psoriasis.
  source: unsourced

- id: beta-blocker-in-low-blood-pressure
  kind: condition
  medicines: [beta-blocker-class, nitrate-class, alpha-blocker-class, pde5-inhibitor-class]
  conditions: [low-blood-pressure]
  reason: This medicine can drop an already low blood pressure and cause fainting.
  source: unsourced

- id: rate-slowing-calcium-blocker-in-heart-failure
  kind: condition
  medicines: [rate-slowing-calcium-blocker-class]
  conditions: [heart-failure]
  reason: Diltiazem and verapamil weaken the heart's pumping and can worsen heart failure.
  source: unsourced

- id: glitazone-in-heart-failure
  kind: condition
  medicines: [glitazone-class]
  conditions: [heart-failure]
  reason: This diabetes medicine makes the body hold fluid and can worsen heart failure.
  source: unsourced

- id: cilostazol-in-heart-failure
  kind: condition
  medicines: [cilostazol, dronedarone, itraconazole, disopyramide]
  conditions: [heart-failure]
  reason: This medicine can worsen heart failure and raise the risk of death.
  source: unsourced

- id: flecainide-in-coronary-artery-disease
  kind: condition
  medicines: [flecainide, propafenone]
  conditions: [coronary-artery-disease, heart-failure]
  reason: This rhythm medicine can cause fatal rhythms in a damaged heart.
  source: unsourced

- id: saxagliptin-in-heart-failure-caution
  kind: condition
  medicines: [saxagliptin, alogliptin, tnf-blocker-class, pregabalin]
  conditions: [heart-failure]
  level: 2
  reason: This medicine can make heart failure worse.
  source: unsourced

- id: sodium-bicarbonate-in-heart-failure
  kind: condition
  medicines: [sodium bicarbonate]
  conditions: [heart-failure, high-blood-pressure, kidney-failure, cirrhosis]
  reason: This is high in sodium, which makes the body hold fluid and raises blood pressure.
  source: unsourced

- id: licorice-in-high-blood-pressure
  kind: condition
  medicines: [licorice]
  conditions: [high-blood-pressure, heart-disease, kidney-disease, low-potassium]
  reason: Licorice raises blood pressure, holds fluid and lowers potassium.
  source: unsourced

- id: qt-prolonging-in-long-qt-syndrome
  kind: condition
  medicines: [qt-prolonging-class]
  conditions: [long-qt-syndrome]
  reason: This medicine lengthens the heart's QT interval and can set off a fatal rhythm.
  source: unsourced

- id: diphenhydramine-in-long-qt-syndrome
  kind: condition
  medicines: [diphenhydramine, loperamide, tricyclic-class, promethazine, decongestant-class, trazodone]
  conditions: [long-qt-syndrome]
  reason: This medicine can set off a dangerous heart rhythm in long QT syndrome.
  source: unsourced

- id: qt-prolonging-in-low-potassium
  kind: condition
  medicines: [qt-prolonging-class]
  conditions: [low-potassium]
  level: 3
  reason: With low potassium, this medicine is more likely to cause a dangerous heart rhythm.
  source: unsourced

- id: triptan-in-coronary-artery-disease
  kind: condition
  medicines: [triptan-class]
  routes: [oral, injection, patch, rectal, nasal]
  conditions: [coronary-artery-disease, stroke, peripheral-artery-disease, heart-disease, hemiplegic-migraine]
  reason: Triptans narrow blood vessels and can cause a heart attack or stroke in people at risk.
  source: unsourced

- id: triptan-in-high-blood-pressure
  kind: condition
  medicines: [triptan-class]
  routes: [oral, injection, patch, rectal, nasal]
  conditions: [high-blood-pressure]
  level: 3
  reason: Triptans are unsafe unless high blood pressure is well controlled.
  source: unsourced

- id: ergot-in-heart-disease
  kind: condition
  medicines: [ergot-class]
  routes: [oral, injection, patch, rectal, nasal]
  conditions: [heart-disease, high-blood-pressure, peripheral-artery-disease, stroke, raynauds]
  reason: Ergot medicines narrow arteries and can cut off blood to the heart, brain or limbs.
  source: unsourced

- id: tricyclic-in-heart-attack
  kind: condition
  medicines: [tricyclic-class, cyclobenzaprine]
  conditions: [heart-attack, arrhythmia, heart-failure]
  reason: This medicine can cause dangerous rhythms in a damaged heart.
  source: unsourced

- id: pde5-inhibitor-in-angina
  kind: condition
  medicines: [pde5-inhibitor-class]
  conditions: [angina, heart-attack, stroke, heart-valve-disease]
  level: 3
  reason: Erection medicines can be unsafe with this heart or artery condition until a clinician has assessed it.
  source: unsourced

- id: ace-inhibitor-in-angioedema
  kind: condition
  medicines: [ace-inhibitor-class, sacubitril]
  conditions: [angioedema]
  reason: This medicine can cause life-threatening swelling of the face and throat in someone who has had angioedema.
  source: unsourced

- id: raises-potassium-in-high-potassium
  kind: condition
  medicines: [raises-potassium-class]
  conditions: [high-potassium]
  reason: This raises potassium further, which can stop the heart.
  source: unsourced

- id: potassium-source-in-kidney-disease
  kind: condition
  medicines: [potassium-source-class]
  conditions: [kidney-disease, adrenal-insufficiency]
  reason: Potassium can build up to a level that stops the heart when the body cannot clear it.
  source: unsourced

- id: potassium-sparing-diuretic-in-kidney-failure
  kind: condition
  medicines: [potassium-sparing-diuretic-class]
  conditions: [kidney-failure, adrenal-insufficiency]
  reason: This water pill can raise potassium to a dangerous level with this condition.
  source: unsourced

- id: thiazide-in-gout
  kind: condition
  medicines: [thiazide-class]
  conditions: [gout, low-sodium-level, high-calcium]
  level: 3
  reason: Thiazide water pills can set off gout, lower sodium and raise calcium.
  source: unsourced

- id: desmopressin-in-low-sodium-level
  kind: condition
  medicines: [desmopressin]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [low-sodium-level, heart-failure, kidney-disease]
  reason: Desmopressin can cause dangerously low sodium with this condition.
  source: unsourced

- id: anticoagulant-in-stomach-bleeding
  kind: condition
  medicines: [anticoagulant-class]
  conditions: [stomach-bleeding, brain-bleed, bleeding-disorder, stomach-ulcer]
  reason: A blood thinner can cause dangerous bleeding in someone who has bled before or bleeds easily.
  source: unsourced

- id: p2y12-inhibitor-in-stomach-bleeding
  kind: condition
  medicines: [p2y12-inhibitor-class]
  conditions: [stomach-bleeding, stomach-ulcer]
  level: 3
  reason: This antiplatelet medicine can make an ulcer bleed.
  source: unsourced

- id: prasugrel-in-stroke
  kind: condition
  medicines: [prasugrel]
  conditions: [stroke]
  reason: Prasugrel can cause bleeding in the brain in someone who has had a stroke.
  source: unsourced

- id: doac-in-mechanical-heart-valve
  kind: condition
  medicines: [doac-class]
  conditions: [mechanical-heart-valve, antiphospholipid-syndrome]
  reason: This blood thinner does not protect well enough against clots with this condition.
  source: unsourced

- id: heparin-in-heparin-induced-thrombocytopenia
  kind: condition
  medicines: [heparin-class]
  conditions: [heparin-induced-thrombocytopenia]
  reason: Heparin can cause dangerous clots in someone who has reacted to it before.
  source: unsourced

- id: ginkgo-in-bleeding-disorder
  kind: condition
  medicines: [ginkgo, garlic supplement, nattokinase, dong quai, danshen, feverfew]
  conditions: [bleeding-disorder, brain-bleed]
  reason: This supplement can add to a tendency to bleed.
  source: unsourced

- id: tranexamic-acid-in-blood-clot
  kind: condition
  medicines: [tranexamic acid]
  conditions: [blood-clot, thrombophilia, stroke]
  reason: Tranexamic acid can cause another clot in someone who is prone to them.
  source: unsourced

- id: estrogen-in-blood-clot
  kind: condition
  medicines: [estrogen-class]
  conditions: [blood-clot, thrombophilia]
  reason: Estrogen raises the risk of a dangerous clot in someone who is prone to them.
  source: unsourced

- id: estrogen-in-stroke
  kind: condition
  medicines: [estrogen-class]
  conditions: [stroke, coronary-artery-disease]
  reason: Estrogen raises the risk of another stroke or heart attack.
  source: unsourced

- id: estrogen-in-breast-cancer
  kind: condition
  medicines: [estrogen-class, dhea]
  conditions: [breast-cancer, uterine-cancer]
  reason: Estrogen can make hormone-sensitive cancers grow or return.
  source: unsourced

- id: estrogen-in-liver-disease
  kind: condition
  medicines: [estrogen-class]
  conditions: [liver-disease]
  reason: Estrogen can worsen liver disease.
  source: unsourced

- id: progestin-contraceptive-in-breast-cancer
  kind: condition
  medicines: [progestin-contraceptive-class, medroxyprogesterone, etonogestrel, progesterone]
  conditions: [breast-cancer]
  reason: Hormonal medicines can make breast cancer grow or return.
  source: unsourced

- id: combined-contraceptive-in-migraine-with-aura
  kind: condition
  medicines: [combined-contraceptive-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [migraine-with-aura]
  reason: Birth control with estrogen raises the risk of stroke in people who have migraine with aura.
  source: unsourced

- id: combined-contraceptive-in-high-blood-pressure
  kind: condition
  medicines: [combined-contraceptive-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [high-blood-pressure, heart-disease]
  reason: Birth control with estrogen raises the risk of stroke and heart attack with this condition.
  source: unsourced

- id: combined-contraceptive-in-smoking
  kind: condition
  medicines: [combined-contraceptive-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [smoking]
  level: 3
  reason: Smoking while using birth control with estrogen raises the risk of clots, stroke and heart attack, above all after 35.
  source: unsourced

- id: raloxifene-in-blood-clot
  kind: condition
  medicines: [raloxifene, tamoxifen]
  conditions: [blood-clot, thrombophilia]
  level: 3
  reason: This medicine raises the risk of another blood clot.
  source: unsourced

- id: androgen-in-prostate-cancer
  kind: condition
  medicines: [androgen-class, dhea]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [prostate-cancer, breast-cancer]
  reason: Male hormones can make this cancer grow.
  source: unsourced

- id: black-cohosh-in-breast-cancer-caution
  kind: condition
  medicines: [black cohosh, dong quai]
  conditions: [breast-cancer]
  level: 2
  reason: This herb may act like estrogen, so the cancer team should know about it.
  source: unsourced

- id: metformin-in-kidney-failure
  kind: condition
  medicines: [metformin]
  conditions: [kidney-failure, ketoacidosis]
  reason: Metformin can cause a dangerous build-up of acid in the blood with this condition.
  source: unsourced

- id: metformin-in-kidney-disease-caution
  kind: condition
  medicines: [metformin]
  conditions: [kidney-disease]
  level: 2
  reason: Metformin needs a lower dose, or stopping, as kidney function falls.
  source: unsourced

- id: metformin-in-cirrhosis
  kind: condition
  medicines: [metformin]
  conditions: [cirrhosis, heavy-drinking]
  level: 3
  reason: With severe liver disease or heavy drinking, metformin can cause a dangerous build-up of acid.
  source: unsourced

- id: glyburide-in-kidney-disease
  kind: condition
  medicines: [glyburide]
  conditions: [kidney-disease]
  reason: Glyburide builds up when the kidneys are weak and causes long spells of low blood sugar.
  source: unsourced

- id: sglt2-inhibitor-in-type-1-diabetes
  kind: condition
  medicines: [sglt2-inhibitor-class]
  conditions: [type-1-diabetes, ketoacidosis]
  reason: This medicine can cause life-threatening ketoacidosis in people who are prone to it.
  source: unsourced

- id: glp1-agonist-in-medullary-thyroid-cancer
  kind: condition
  medicines: [glp1-agonist-class]
  conditions: [medullary-thyroid-cancer]
  reason: This medicine must not be used by someone with medullary thyroid cancer or MEN 2.
  source: unsourced

- id: glp1-agonist-in-pancreatitis
  kind: condition
  medicines: [glp1-agonist-class]
  conditions: [pancreatitis, gastroparesis]
  reason: This medicine can inflame the pancreas and slows the stomach further.
  source: unsourced

- id: pioglitazone-in-bladder-cancer
  kind: condition
  medicines: [pioglitazone]
  conditions: [bladder-cancer]
  reason: Pioglitazone is linked to bladder cancer.
  source: unsourced

- id: corticosteroid-in-diabetes
  kind: condition
  medicines: [corticosteroid-class]
  conditions: [diabetes]
  level: 3
  reason: Steroids can raise blood sugar sharply, so diabetes treatment may need adjusting.
  source: unsourced

- id: corticosteroid-in-stomach-ulcer-caution
  kind: condition
  medicines: [corticosteroid-class]
  conditions: [stomach-ulcer, glaucoma, osteoporosis, heart-failure, high-blood-pressure, bipolar-disorder]
  level: 2
  reason: Steroids can make this condition worse, so the prescriber should know about it.
  source: unsourced

- id: prednisolone-in-glaucoma
  kind: condition
  medicines: [prednisolone, dexamethasone]
  routes: [eye]
  conditions: [glaucoma, herpes]
  reason: Steroid eye drops can raise eye pressure and worsen a herpes eye infection.
  source: unsourced

- id: topical-steroid-in-fungal-skin-infection-caution
  kind: condition
  medicines: [topical-steroid-class, hydrocortisone]
  routes: [skin]
  conditions: [fungal-skin-infection, rosacea]
  level: 2
  reason: Steroid cream alone can spread a fungal rash and worsen rosacea.
  source: unsourced

- id: magnesium-in-kidney-disease
  kind: condition
  medicines: [magnesium-class]
  conditions: [kidney-disease]
  reason: Magnesium builds up when the kidneys are weak and can affect the heart and breathing.
  source: unsourced

- id: magnesium-in-myasthenia-gravis
  kind: condition
  medicines: [magnesium-class]
  conditions: [myasthenia-gravis]
  reason: Magnesium can worsen muscle weakness in myasthenia gravis.
  source: unsourced

- id: aluminum-hydroxide-in-kidney-disease
  kind: condition
  medicines: [aluminum hydroxide, sucralfate]
  conditions: [kidney-disease]
  reason: Aluminum builds up when the kidneys are weak and can harm the bones and brain.
  source: unsourced

- id: sodium-phosphate-in-kidney-disease
  kind: condition
  medicines: [sodium phosphate]
  conditions: [kidney-disease, heart-failure, dehydration]
  reason: Phosphate laxatives and enemas can cause kidney failure and dangerous salt imbalances.
  source: unsourced

- id: nitrofurantoin-in-kidney-disease
  kind: condition
  medicines: [nitrofurantoin]
  conditions: [kidney-disease]
  reason: With weak kidneys, nitrofurantoin may not work and can build up to toxic levels.
  source: unsourced

- id: phenazopyridine-in-kidney-disease
  kind: condition
  medicines: [phenazopyridine]
  conditions: [kidney-disease]
  reason: Phenazopyridine builds up when the kidneys are weak and can damage them further.
  source: unsourced

- id: aminoglycoside-in-kidney-disease
  kind: condition
  medicines: [aminoglycoside-class]
  conditions: [kidney-disease]
  reason: This kind of antibiotic can further damage weak kidneys.
  source: unsourced

- id: lithium-in-kidney-disease
  kind: condition
  medicines: [lithium]
  conditions: [kidney-disease, dehydration]
  reason: Lithium can build up to a toxic level with weak kidneys or dehydration.
  source: unsourced

- id: methotrexate-in-kidney-disease
  kind: condition
  medicines: [methotrexate]
  conditions: [kidney-disease]
  reason: Methotrexate builds up when the kidneys are weak and can become toxic.
  source: unsourced

- id: bisphosphonate-in-kidney-failure
  kind: condition
  medicines: [bisphosphonate-class]
  conditions: [kidney-failure]
  reason: This bone medicine is unsafe when the kidneys are failing.
  source: unsourced

- id: baclofen-in-kidney-failure
  kind: condition
  medicines: [baclofen, colchicine, dabigatran, fibrate-class, duloxetine]
  conditions: [kidney-failure]
  reason: This medicine builds up to harmful levels when the kidneys are failing.
  source: unsourced

- id: gabapentinoid-in-kidney-disease-caution
  kind: condition
  medicines: [gabapentinoid-class, digoxin, acyclovir, valacyclovir, allopurinol, famotidine, trimethoprim, cetirizine]
  conditions: [kidney-disease]
  level: 2
  reason: This medicine often needs a lower dose when the kidneys are weak.
  source: unsourced

- id: star-fruit-in-kidney-disease
  kind: condition
  medicines: [star fruit]
  conditions: [kidney-disease]
  reason: Star fruit contains a nerve toxin that weak kidneys cannot clear.
  source: unsourced

- id: creatine-in-kidney-disease
  kind: condition
  medicines: [creatine]
  conditions: [kidney-disease]
  level: 3
  reason: Creatine supplements can strain weak kidneys.
  source: unsourced

- id: vitamin-c-in-kidney-stones-caution
  kind: condition
  medicines: [vitamin c]
  conditions: [kidney-stones, kidney-failure, hemochromatosis]
  level: 2
  reason: High doses of vitamin C can cause kidney stones and add to iron overload.
  source: unsourced

- id: topiramate-in-kidney-stones
  kind: condition
  medicines: [topiramate, zonisamide, acetazolamide, probenecid]
  conditions: [kidney-stones]
  level: 3
  reason: This medicine makes kidney stones more likely.
  source: unsourced

- id: calcium-in-high-calcium
  kind: condition
  medicines: [calcium, calcium carbonate, vitamin d, calcitriol]
  conditions: [high-calcium]
  reason: Calcium and vitamin D can push a high calcium level higher.
  source: unsourced

- id: iron-in-hemochromatosis
  kind: condition
  medicines: [iron]
  conditions: [hemochromatosis, thalassemia]
  reason: Extra iron can damage the liver and heart in someone who stores too much.
  source: unsourced

- id: iodine-supplement-in-hyperthyroidism
  kind: condition
  medicines: [iodine supplement]
  conditions: [hyperthyroidism, hypothyroidism]
  level: 3
  reason: Iodine and kelp supplements can make thyroid disease worse.
  source: unsourced

- id: ashwagandha-in-hyperthyroidism
  kind: condition
  medicines: [ashwagandha]
  conditions: [hyperthyroidism]
  reason: Ashwagandha can raise thyroid hormone levels further.
  source: unsourced

- id: liver-toxic-in-liver-disease
  kind: condition
  medicines: [liver-toxic-class]
  conditions: [liver-disease]
  reason: This can injure the liver and is unsafe when the liver is already damaged.
  source: unsourced

- id: methotrexate-in-heavy-drinking
  kind: condition
  medicines: [methotrexate, kava, isoniazid, duloxetine]
  conditions: [heavy-drinking]
  reason: With heavy drinking, this is more likely to damage the liver.
  source: unsourced

- id: terbinafine-in-liver-disease
  kind: condition
  medicines: [terbinafine, duloxetine, vitamin a, disulfiram]
  conditions: [liver-disease]
  reason: This can cause liver failure in someone who already has liver disease.
  source: unsourced

- id: statin-in-cirrhosis
  kind: condition
  medicines: [statin-class]
  conditions: [cirrhosis]
  level: 3
  reason: Statins are unsafe in liver failure or advanced cirrhosis.
  source: unsourced

- id: statin-in-rhabdomyolysis
  kind: condition
  medicines: [statin-class, fibrate-class, red yeast rice]
  conditions: [rhabdomyolysis]
  level: 3
  reason: This cholesterol treatment can cause muscle breakdown again.
  source: unsourced

- id: alcohol-in-liver-disease
  kind: condition
  medicines: [alcohol]
  conditions: [liver-disease, fatty-liver]
  reason: Any alcohol can further damage a diseased liver.
  source: unsourced

- id: alcohol-in-pancreatitis
  kind: condition
  medicines: [alcohol]
  conditions: [pancreatitis]
  reason: Alcohol can bring on another attack of pancreatitis.
  source: unsourced

- id: alcohol-in-alcohol-use-disorder
  kind: condition
  medicines: [alcohol]
  conditions: [alcohol-use-disorder]
  reason: Any alcohol can set off a relapse in someone who has had a drinking problem.
  source: unsourced

- id: alcohol-in-stomach-ulcer
  kind: condition
  medicines: [alcohol]
  conditions: [stomach-ulcer, gastritis, stomach-bleeding, gout, epilepsy, cardiomyopathy]
  level: 3
  reason: Alcohol can bring on a flare or an attack of this condition.
  source: unsourced

- id: alcohol-in-diabetes-caution
  kind: condition
  medicines: [alcohol]
  conditions: [diabetes, atrial-fibrillation, heart-failure, depression, sleep-apnea]
  level: 2
  reason: Alcohol can make this condition harder to control.
  source: unsourced

- id: tobacco-in-asthma
  kind: condition
  medicines: [tobacco]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [asthma, copd, heart-disease, stroke]
  reason: Smoking makes lung, heart and artery disease worse.
  source: unsourced

- id: cannabis-in-schizophrenia
  kind: condition
  medicines: [cannabis]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [schizophrenia, bipolar-disorder]
  reason: Cannabis can bring on psychosis or mania.
  source: unsourced

- id: seizure-risk-in-epilepsy
  kind: condition
  medicines: [seizure-risk-class]
  conditions: [epilepsy]
  reason: This can bring on seizures in someone who is prone to them.
  source: unsourced

- id: ginkgo-in-epilepsy
  kind: condition
  medicines: [ginkgo, evening primrose oil, metoclopramide, fluoroquinolone-class]
  conditions: [epilepsy]
  level: 3
  reason: This may make seizures more likely.
  source: unsourced

- id: bupropion-in-eating-disorder
  kind: condition
  medicines: [bupropion]
  conditions: [eating-disorder]
  reason: Bupropion can cause seizures in someone who has had an eating disorder.
  source: unsourced

- id: bupropion-in-heavy-drinking
  kind: condition
  medicines: [bupropion]
  conditions: [heavy-drinking]
  reason: Bupropion can cause seizures in someone who drinks heavily or stops suddenly.
  source: unsourced

- id: stimulant-laxative-in-eating-disorder
  kind: condition
  medicines: [stimulant-laxative-class, weight-loss-medicine-class, diuretic-class]
  conditions: [eating-disorder]
  reason: With an eating disorder, this can cause dangerous salt imbalances and feed the illness.
  source: unsourced

- id: antidepressant-in-bipolar-disorder
  kind: condition
  medicines: [antidepressant-class]
  conditions: [bipolar-disorder]
  level: 3
  reason: An antidepressant without a mood stabilizer can set off mania.
  source: unsourced

- id: st-johns-wort-in-bipolar-disorder
  kind: condition
  medicines: [st john's wort, s-adenosylmethionine, 5-htp]
  conditions: [bipolar-disorder, schizophrenia]
  reason: This supplement can set off mania or psychosis.
  source: unsourced

- id: mefloquine-in-depression
  kind: condition
  medicines: [mefloquine]
  conditions: [depression, anxiety, schizophrenia, bipolar-disorder]
  reason: Mefloquine can cause severe and lasting mental health problems in people who have had them before.
  source: unsourced

- id: montelukast-in-depression-caution
  kind: condition
  medicines: [montelukast, isotretinoin, varenicline]
  conditions: [depression]
  level: 2
  reason: This medicine can affect mood, so report any change at once.
  source: unsourced

- id: dopamine-blocker-in-parkinsons-disease
  kind: condition
  medicines: [dopamine-blocker-class]
  conditions: [parkinsons-disease, lewy-body-dementia, tardive-dyskinesia]
  reason: This medicine blocks dopamine and can sharply worsen stiffness, tremor and other movement problems.
  source: unsourced

- id: antipsychotic-in-dementia
  kind: condition
  medicines: [antipsychotic-class]
  conditions: [dementia]
  reason: Antipsychotics raise the risk of stroke and death in older people with dementia.
  source: unsourced

- id: fluoroquinolone-in-myasthenia-gravis
  kind: condition
  medicines: [fluoroquinolone-class, macrolide-class, aminoglycoside-class, quinine, botulinum toxin]
  conditions: [myasthenia-gravis]
  reason: This medicine can cause life-threatening muscle weakness in myasthenia gravis.
  source: unsourced

- id: beta-blocker-in-myasthenia-gravis
  kind: condition
  medicines: [beta-blocker-class]
  routes: [oral, injection, patch, rectal, eye]
  conditions: [myasthenia-gravis]
  level: 3
  reason: Beta blockers can worsen muscle weakness in myasthenia gravis.
  source: unsourced

- id: fluoroquinolone-in-tendon-disorder
  kind: condition
  medicines: [fluoroquinolone-class]
  conditions: [tendon-disorder, aneurysm]
  reason: This kind of antibiotic can tear tendons and weaken the body's main artery.
  source: unsourced

- id: amoxicillin-in-mononucleosis
  kind: condition
  medicines: [amoxicillin, ampicillin]
  conditions: [mononucleosis]
  reason: This antibiotic often causes a widespread rash in mono, and does not treat it.
  source: unsourced

- id: oxidant-in-g6pd-deficiency
  kind: condition
  medicines: [oxidant-class]
  conditions: [g6pd-deficiency]
  reason: This can destroy red blood cells in someone with G6PD deficiency.
  source: unsourced

- id: barbiturate-in-porphyria
  kind: condition
  medicines: [barbiturate-class, carbamazepine, phenytoin, sulfonamide-class, griseofulvin]
  conditions: [porphyria]
  reason: This medicine can bring on an attack of porphyria.
  source: unsourced

- id: loperamide-in-bloody-diarrhea
  kind: condition
  medicines: [loperamide, diphenoxylate]
  conditions: [bloody-diarrhea, c-difficile-infection, ulcerative-colitis]
  reason: Stopping this kind of diarrhea with medicine can cause the colon to swell dangerously.
  source: unsourced

- id: laxative-in-bowel-obstruction
  kind: condition
  medicines: [laxative-class, metoclopramide, sodium phosphate, magnesium citrate]
  conditions: [bowel-obstruction, appendicitis]
  reason: Pushing the bowel to move when it is blocked or inflamed can make it tear.
  source: unsourced

- id: stimulant-laxative-in-inflammatory-bowel-disease
  kind: condition
  medicines: [stimulant-laxative-class]
  conditions: [inflammatory-bowel-disease, dehydration]
  level: 3
  reason: Stimulant laxatives can worsen an inflamed bowel and dehydration.
  source: unsourced

- id: bisphosphonate-in-esophageal-disorder
  kind: condition
  medicines: [bisphosphonate-class]
  routes: [oral]
  conditions: [esophageal-disorder]
  reason: This bone medicine can cause ulcers in a damaged food pipe.
  source: unsourced

- id: fibrate-in-gallstones
  kind: condition
  medicines: [fibrate-class, orlistat]
  conditions: [gallstones]
  level: 3
  reason: This medicine can make gallbladder problems worse.
  source: unsourced

- id: live-vaccine-in-weak-immune-system
  kind: condition
  medicines: [live-vaccine-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [weak-immune-system]
  reason: A live vaccine can cause a serious infection in someone with a weak immune system.
  source: unsourced

- id: live-vaccine-in-hiv
  kind: condition
  medicines: [live-vaccine-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [hiv, cancer]
  level: 3
  reason: A live vaccine is safe only if the immune system is strong enough, which the specialist must check.
  source: unsourced

- id: nasal-flu-vaccine-in-asthma-caution
  kind: condition
  medicines: [nasal flu vaccine]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [asthma]
  level: 2
  reason: The nasal flu vaccine can cause wheezing, and the injection is often preferred.
  source: unsourced

- id: tnf-blocker-in-tuberculosis
  kind: condition
  medicines: [tnf-blocker-class]
  conditions: [tuberculosis, multiple-sclerosis]
  reason: This medicine can reawaken tuberculosis and worsen multiple sclerosis.
  source: unsourced

- id: echinacea-in-autoimmune-disease
  kind: condition
  medicines: [echinacea]
  conditions: [autoimmune-disease, organ-transplant, multiple-sclerosis]
  level: 3
  reason: Echinacea may stir up the immune system and worsen this condition.
  source: unsourced

- id: st-johns-wort-in-organ-transplant
  kind: condition
  medicines: [st john's wort]
  conditions: [organ-transplant, hiv]
  reason: St John's wort can stop transplant and HIV medicines from working.
  source: unsourced

- id: grapefruit-in-organ-transplant
  kind: condition
  medicines: [grapefruit]
  conditions: [organ-transplant]
  reason: Grapefruit can push transplant medicines to toxic levels.
  source: unsourced

- id: probiotic-in-neutropenia
  kind: condition
  medicines: [probiotic]
  conditions: [neutropenia]
  level: 3
  reason: Live cultures can cause a bloodstream infection when white cells are very low.
  source: unsourced

- id: beta-carotene-in-smoking
  kind: condition
  medicines: [beta-carotene]
  conditions: [smoking]
  reason: Beta-carotene supplements raise the risk of lung cancer in people who smoke.
  source: unsourced

- id: salicylic-acid-in-neuropathy
  kind: condition
  medicines: [salicylic acid]
  routes: [skin]
  conditions: [neuropathy, peripheral-artery-disease]
  level: 3
  reason: Corn and wart removers can cause sores that do not heal when feeling or circulation is poor.
  source: unsourced

- id: salicylic-acid-in-diabetes
  kind: condition
  medicines: [salicylic acid]
  routes: [skin]
  conditions: [diabetes]
  level: 3
  reason: With diabetes, corn and wart removers can cause foot sores that do not heal.
  source: unsourced

- id: aminoglycoside-in-perforated-eardrum
  kind: condition
  medicines: [aminoglycoside-class, carbamide peroxide]
  routes: [ear]
  conditions: [perforated-eardrum]
  reason: These ear drops can damage the inner ear through a hole in the eardrum.
  source: unsourced

- id: hydroxychloroquine-in-retinopathy
  kind: condition
  medicines: [hydroxychloroquine, chloroquine]
  conditions: [retinopathy]
  level: 3
  reason: This medicine can further damage the retina.
  source: unsourced

- id: oral-retinoid-in-trying-to-conceive
  kind: condition
  medicines: [oral-retinoid-class, methotrexate, valproate, mycophenolate, leflunomide, thalidomide, lenalidomide, ribavirin]
  conditions: [trying-to-conceive]
  reason: This medicine can cause serious birth defects in the first weeks, before a pregnancy is known.
  source: unsourced

- id: naltrexone-in-opioid-use-disorder-caution
  kind: condition
  medicines: [naltrexone]
  conditions: [opioid-use-disorder]
  level: 2
  reason: Naltrexone causes sudden withdrawal unless opioids have been stopped for a week or more.
  source: unsourced
