- id: nsaid-in-stomach-ulcer
  kind: condition
  medicines: [nsaid-class]
  conditions: [stomach-ulcer, stomach-bleeding]
  reason: Anti-inflammatory painkillers can cause serious stomach bleeding in someone who has had an ulcer or a bleed.
  source: dailymed:1a02fa34-b5ae-7183-e063-6294a90a3ae4

- id: nsaid-in-kidney-disease
  kind: condition
  medicines: [nsaid-class]
  conditions: [kidney-disease]
  reason: Anti-inflammatory painkillers can further damage weak kidneys.
  source: dailymed:004588ba-e109-4a53-9c9d-a42dea9bb848

- id: nsaid-in-heart-failure
  kind: condition
  medicines: [nsaid-class]
  excluding: [aspirin]
  conditions: [heart-failure]
  reason: Anti-inflammatory painkillers make the body hold fluid and can worsen heart failure.
  source: dailymed:1a02fa34-b5ae-7183-e063-6294a90a3ae4

- id: nsaid-in-heart-disease
  kind: condition
  medicines: [nsaid-class]
  excluding: [aspirin]
  conditions: [heart-disease, stroke, peripheral-artery-disease]
  reason: Anti-inflammatory painkillers raise the risk of heart attack and stroke in people with heart or artery disease.
  source: dailymed:00653b7c-7099-487e-9a01-e89781c21323

- id: nsaid-in-liver-disease
  kind: condition
  medicines: [nsaid-class]
  conditions: [liver-disease]
  reason: With liver disease, anti-inflammatory painkillers can cause bleeding and kidney failure.
  source: dailymed:570974d4-0d5b-4df2-b307-37380511835d

- id: nsaid-in-bleeding-disorder
  kind: condition
  medicines: [nsaid-class, antiplatelet-class, salicylate-class]
  conditions: [bleeding-disorder, brain-bleed]
  reason: This medicine stops platelets working and can cause dangerous bleeding in someone who bleeds easily.
  source: dailymed:570974d4-0d5b-4df2-b307-37380511835d

- id: nsaid-in-aspirin-sensitive-asthma
  kind: condition
  medicines: [nsaid-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [aspirin-sensitive-asthma]
  reason: Aspirin and other anti-inflammatory painkillers can set off a severe attack in aspirin-sensitive asthma.
  source: dailymed:00e67d5e-df6f-4dfd-8c2d-a001c8a99af0

- id: decongestant-in-high-blood-pressure
  kind: condition
  medicines: [decongestant-class]
  conditions: [high-blood-pressure]
  reason: Decongestants narrow blood vessels and can push blood pressure higher.
  source: dailymed:00a8327b-41f0-4498-ad13-331256b539f9

- id: beta-blocker-in-asthma
  kind: condition
  medicines: [beta-blocker-class]
  excluding: [metoprolol, atenolol, bisoprolol, nebivolol]
  routes: [oral, injection, patch, rectal, eye]
  conditions: [asthma]
  reason: Beta blockers, even as eye drops, can set off a severe asthma attack.
  source: dailymed:04f9dcdf-4023-48ee-9e7d-ca9366d9db72

- id: aspirin-in-asthma
  kind: condition
  medicines: [aspirin]
  conditions: [asthma]
  reason: Aspirin can set off a severe attack in some people with asthma.
  source: dailymed:0058175f-3474-40c3-a046-6cfaec86d84b

- id: nsaid-in-asthma
  kind: condition
  medicines: [nsaid-class]
  excluding: [aspirin]
  conditions: [asthma, nasal-polyps]
  level: 3
  reason: Anti-inflammatory painkillers can set off wheezing in some people with asthma or nasal polyps.
  source: dailymed:1a02fa34-b5ae-7183-e063-6294a90a3ae4

- id: nsaid-in-high-blood-pressure
  kind: condition
  medicines: [nsaid-class]
  excluding: [aspirin]
  conditions: [high-blood-pressure]
  level: 3
  reason: Anti-inflammatory painkillers can raise blood pressure and weaken the medicines that treat it.
  source: dailymed:570974d4-0d5b-4df2-b307-37380511835d

- id: nsaid-in-inflammatory-bowel-disease
  kind: condition
  medicines: [nsaid-class]
  conditions: [inflammatory-bowel-disease, diverticulitis]
  reason: Anti-inflammatory painkillers can cause a flare or bleeding in an inflamed bowel.
  source: nhs:https://www.nhs.uk/conditions/erythema-nodosum/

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
  source: nhs:https://www.nhs.uk/conditions/gastritis/

- id: nsaid-in-acid-reflux-caution
  kind: condition
  medicines: [nsaid-class]
  conditions: [acid-reflux]
  level: 2
  reason: Anti-inflammatory painkillers can make heartburn worse.
  source: dailymed:0058175f-3474-40c3-a046-6cfaec86d84b

- id: nsaid-in-dengue
  kind: condition
  medicines: [nsaid-class, salicylate-class]
  conditions: [dengue]
  reason: In dengue, aspirin and anti-inflammatory painkillers can cause dangerous bleeding.
  source: nhs:https://www.nhs.uk/conditions/dengue/

- id: nsaid-in-chickenpox
  kind: condition
  medicines: [nsaid-class]
  conditions: [chickenpox]
  reason: In chickenpox, anti-inflammatory painkillers are linked to serious skin infections.
  source: nhs:https://www.nhs.uk/symptoms/rashes-babies-and-children/

- id: nsaid-in-dehydration
  kind: condition
  medicines: [nsaid-class]
  conditions: [dehydration]
  reason: Anti-inflammatory painkillers can injure the kidneys of someone who is dehydrated.
  source: dailymed:570974d4-0d5b-4df2-b307-37380511835d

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
  source: dailymed:00653b7c-7099-487e-9a01-e89781c21323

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
  source: dailymed:015ca07a-f6b5-4741-a7b0-821cf6d4e418

- id: acetaminophen-in-liver-disease-caution
  kind: condition
  medicines: [acetaminophen]
  conditions: [liver-disease]
  level: 2
  reason: With liver disease, acetaminophen is usually kept to 2,000 mg a day or less, as a clinician advises.
  source: dailymed:0005aafa-08f8-4990-a54d-cc097195708f

- id: acetaminophen-in-heavy-drinking
  kind: condition
  medicines: [acetaminophen]
  conditions: [heavy-drinking]
  level: 3
  reason: With heavy drinking, usual doses of acetaminophen can damage the liver.
  source: dailymed:0005aafa-08f8-4990-a54d-cc097195708f

- id: opioid-in-drug-addiction
  kind: condition
  medicines: [opioid-class]
  excluding: [buprenorphine, methadone]
  conditions: [drug-addiction]
  reason: Opioids can bring on a relapse or an overdose in someone who has had an addiction.
  source: dailymed:010905f9-3bcb-4b50-9fe8-a3ad0010f14c

- id: opioid-in-sleep-apnea
  kind: condition
  medicines: [opioid-class]
  conditions: [sleep-apnea, copd, respiratory-failure]
  reason: Opioids can dangerously slow breathing in someone with sleep apnea or lung disease.
  source: dailymed:010905f9-3bcb-4b50-9fe8-a3ad0010f14c

- id: opioid-in-asthma-caution
  kind: condition
  medicines: [opioid-class]
  conditions: [asthma]
  level: 2
  reason: Opioids can slow breathing and are unsafe when asthma is severe or flaring.
  source: dailymed:18f6f54e-1537-4181-9d07-54ddf881a9ee

- id: opioid-in-head-injury
  kind: condition
  medicines: [opioid-class, sedative-class, alcohol]
  conditions: [head-injury]
  reason: After a head injury, anything that causes drowsiness can hide signs of bleeding in the brain.
  source: dailymed:010905f9-3bcb-4b50-9fe8-a3ad0010f14c

- id: opioid-in-bowel-obstruction
  kind: condition
  medicines: [opioid-class, antidiarrheal-class, anticholinergic-class]
  conditions: [bowel-obstruction]
  reason: This medicine slows the gut and is dangerous when the bowel may be blocked.
  source: dailymed:010905f9-3bcb-4b50-9fe8-a3ad0010f14c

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
  source: dailymed:06af7dff-c261-4c03-9cd9-0605c42507fa

- id: sedative-in-sleep-apnea
  kind: condition
  medicines: [sedative-class]
  conditions: [sleep-apnea, copd, respiratory-failure]
  reason: Sedatives and sleeping pills can dangerously weaken breathing in sleep apnea or lung disease.
  source: dailymed:01f04ee4-fff9-499a-8213-984e16368084

- id: benzodiazepine-in-drug-addiction
  kind: condition
  medicines: [benzodiazepine-class, z-drug-class, barbiturate-class, carisoprodol]
  conditions: [drug-addiction, alcohol-use-disorder]
  reason: This sedative is addictive and can cause an overdose in someone who has had a drink or drug problem.
  source: dailymed:02840ea6-e4a0-96a0-e063-6394a90a19ae

- id: sedative-in-myasthenia-gravis
  kind: condition
  medicines: [sedative-class, muscle-relaxant-class]
  conditions: [myasthenia-gravis]
  reason: Sedatives and muscle relaxants can worsen muscle weakness and breathing in myasthenia gravis.
  source: dailymed:01f04ee4-fff9-499a-8213-984e16368084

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
  source: dailymed:0035e6a4-b3ef-4e0b-aa7f-7453dd065f4d

- id: anticholinergic-in-enlarged-prostate
  kind: condition
  medicines: [anticholinergic-class]
  conditions: [enlarged-prostate, urinary-retention]
  reason: This medicine can make it hard or impossible to pass urine.
  source: dailymed:004e104b-d6ff-48d5-8685-cd1bff45399a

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
  source: dailymed:0035e6a4-b3ef-4e0b-aa7f-7453dd065f4d

- id: sedating-antihistamine-in-epilepsy-caution
  kind: condition
  medicines: [sedating-antihistamine-class]
  conditions: [epilepsy, restless-legs-syndrome]
  level: 2
  reason: Drowsy antihistamines can make seizures or restless legs worse.
  source: dailymed:047b9a7c-586b-4635-a63e-2c7ce9ec34e7

- id: decongestant-in-heart-disease
  kind: condition
  medicines: [decongestant-class]
  conditions: [heart-disease, stroke, aneurysm]
  reason: Decongestants strain the heart and blood vessels and can set off chest pain, a fast rhythm or a stroke.
  source: dailymed:00a8327b-41f0-4498-ad13-331256b539f9

- id: decongestant-in-hyperthyroidism
  kind: condition
  medicines: [decongestant-class]
  conditions: [hyperthyroidism]
  reason: With an overactive thyroid, decongestants can cause a racing heart and high blood pressure.
  source: dailymed:00a8327b-41f0-4498-ad13-331256b539f9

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
  source: dailymed:00a8327b-41f0-4498-ad13-331256b539f9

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
  source: dailymed:00a8327b-41f0-4498-ad13-331256b539f9

- id: nasal-decongestant-in-high-blood-pressure-caution
  kind: condition
  medicines: [nasal-decongestant-class]
  routes: [nasal]
  conditions: [high-blood-pressure, heart-disease]
  level: 2
  reason: Decongestant sprays can raise blood pressure a little and are best kept to three days.
  source: dailymed:020942b1-59d4-a19d-e063-6394a90a5d87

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
  source: dailymed:02b8f684-b1ca-4ab7-9567-bcacc6a92779

- id: sympathomimetic-in-pheochromocytoma
  kind: condition
  medicines: [sympathomimetic-class, maoi-class, metoclopramide]
  conditions: [pheochromocytoma]
  reason: With this adrenal tumor, the medicine can cause a dangerous surge in blood pressure.
  source: dailymed:95fde749-44ad-4668-86c4-0ff17bca0074

- id: stimulant-in-drug-addiction
  kind: condition
  medicines: [stimulant-class, phentermine]
  conditions: [drug-addiction, schizophrenia, bipolar-disorder, glaucoma]
  level: 3
  reason: Stimulants can bring on mania, psychosis, misuse or raised eye pressure in people who are prone to them.
  source: dailymed:00242264-40d8-4267-a91a-727a1f088616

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
  source: nhs:https://www.nhs.uk/conditions/supraventricular-tachycardia-svt/

- id: metoprolol-in-asthma
  kind: condition
  medicines: [metoprolol, atenolol, bisoprolol, nebivolol]
  conditions: [asthma]
  level: 3
  reason: Even heart-selective beta blockers can tighten the airways in asthma.
  source: dailymed:512711ea-a3be-6de6-e063-6394a90a9109

- id: nonselective-beta-blocker-in-copd
  kind: condition
  medicines: [nonselective-beta-blocker-class]
  routes: [oral, injection, patch, rectal, eye]
  conditions: [copd]
  reason: This kind of beta blocker can tighten the airways in COPD.
  source: dailymed:013a485a-4227-46ae-b19f-c550302fcb96

- id: beta-blocker-in-heart-block
  kind: condition
  medicines: [beta-blocker-class, rate-slowing-calcium-blocker-class, digoxin, ivabradine, amiodarone]
  routes: [oral, injection, patch, rectal, eye]
  conditions: [heart-block]
  reason: This medicine slows the heart further and can cause fainting or a cardiac arrest.
  source: dailymed:512711ea-a3be-6de6-e063-6394a90a9109

- id: beta-blocker-in-diabetes-caution
  kind: condition
  medicines: [beta-blocker-class]
  conditions: [diabetes]
  level: 2
  reason: Beta blockers can hide the warning signs of low blood sugar.
  source: dailymed:0a2acdc0-aab6-462e-a377-67a0f3d55ec6

- id: beta-blocker-in-raynauds-caution
  kind: condition
  medicines: [beta-blocker-class]
  conditions: [raynauds, peripheral-artery-disease, psoriasis]
  level: 2
  reason: Beta blockers can worsen poor circulation and psoriasis.
  source: dailymed:512711ea-a3be-6de6-e063-6394a90a9109

- id: beta-blocker-in-low-blood-pressure
  kind: condition
  medicines: [beta-blocker-class, nitrate-class, alpha-blocker-class, pde5-inhibitor-class]
  conditions: [low-blood-pressure]
  reason: This medicine can drop an already low blood pressure and cause fainting.
  source: dailymed:512711ea-a3be-6de6-e063-6394a90a9109

- id: rate-slowing-calcium-blocker-in-heart-failure
  kind: condition
  medicines: [rate-slowing-calcium-blocker-class]
  conditions: [heart-failure]
  reason: Diltiazem and verapamil weaken the heart's pumping and can worsen heart failure.
  source: dailymed:006cf920-04ae-0b53-cb91-85481972abc2

- id: glitazone-in-heart-failure
  kind: condition
  medicines: [glitazone-class]
  conditions: [heart-failure]
  reason: This diabetes medicine makes the body hold fluid and can worsen heart failure.
  source: dailymed:0331400c-b163-4856-bfb0-965470247cb3

- id: cilostazol-in-heart-failure
  kind: condition
  medicines: [cilostazol, dronedarone, itraconazole, disopyramide]
  conditions: [heart-failure]
  reason: This medicine can worsen heart failure and raise the risk of death.
  source: dailymed:15478d90-312f-014e-e063-6294a90ae838

- id: flecainide-in-coronary-artery-disease
  kind: condition
  medicines: [flecainide, propafenone]
  conditions: [coronary-artery-disease, heart-failure]
  reason: This rhythm medicine can cause fatal rhythms in a damaged heart.
  source: dailymed:14e89448-3a18-42e3-8537-2589be1ef94e

- id: saxagliptin-in-heart-failure-caution
  kind: condition
  medicines: [saxagliptin, alogliptin, tnf-blocker-class, pregabalin]
  conditions: [heart-failure]
  level: 2
  reason: This medicine can make heart failure worse.
  source: dailymed:608d4f0d-b19f-46d3-749a-7159aa5f933d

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
  source: dailymed:02438044-d6a3-49e9-a1ac-3aad21ef2c8c

- id: diphenhydramine-in-long-qt-syndrome
  kind: condition
  medicines: [diphenhydramine, loperamide, tricyclic-class, promethazine, decongestant-class, trazodone]
  conditions: [long-qt-syndrome]
  reason: This medicine can set off a dangerous heart rhythm in long QT syndrome.
  source: dailymed:007f38e0-653b-43e4-a1c1-b59997b2762a

- id: qt-prolonging-in-low-potassium
  kind: condition
  medicines: [qt-prolonging-class]
  conditions: [low-potassium]
  level: 3
  reason: With low potassium, this medicine is more likely to cause a dangerous heart rhythm.
  source: dailymed:0fd4afc7-dbf8-46be-9657-aa83bbb2c026

- id: triptan-in-coronary-artery-disease
  kind: condition
  medicines: [triptan-class]
  routes: [oral, injection, patch, rectal, nasal]
  conditions: [coronary-artery-disease, stroke, peripheral-artery-disease, heart-disease, hemiplegic-migraine]
  reason: Triptans narrow blood vessels and can cause a heart attack or stroke in people at risk.
  source: dailymed:007b4644-e0e7-4863-9ae3-fe09676b3f5f

- id: triptan-in-high-blood-pressure
  kind: condition
  medicines: [triptan-class]
  routes: [oral, injection, patch, rectal, nasal]
  conditions: [high-blood-pressure]
  level: 3
  reason: Triptans are unsafe unless high blood pressure is well controlled.
  source: dailymed:35617039-9f33-401b-bac3-8f85c65fa2c7

- id: ergot-in-heart-disease
  kind: condition
  medicines: [ergot-class]
  routes: [oral, injection, patch, rectal, nasal]
  conditions: [heart-disease, high-blood-pressure, peripheral-artery-disease, stroke, raynauds]
  reason: Ergot medicines narrow arteries and can cut off blood to the heart, brain or limbs.
  source: dailymed:07a9112c-8c04-4849-8cb3-9463f58731d2

- id: tricyclic-in-heart-attack
  kind: condition
  medicines: [tricyclic-class, cyclobenzaprine]
  conditions: [heart-attack, arrhythmia, heart-failure]
  reason: This medicine can cause dangerous rhythms in a damaged heart.
  source: dailymed:0067b698-ee1d-4524-b1cc-af1028d13736

- id: pde5-inhibitor-in-angina
  kind: condition
  medicines: [pde5-inhibitor-class]
  conditions: [angina, heart-attack, stroke, heart-valve-disease]
  level: 3
  reason: Erection medicines can be unsafe with this heart or artery condition until a clinician has assessed it.
  source: dailymed:083a3282-254f-4042-b0eb-70f76a279f10

- id: ace-inhibitor-in-angioedema
  kind: condition
  medicines: [ace-inhibitor-class, sacubitril]
  conditions: [angioedema]
  reason: This medicine can cause life-threatening swelling of the face and throat in someone who has had angioedema.
  source: dailymed:5f4c1a62-fb84-8cdc-e053-2a91aa0a671a

- id: raises-potassium-in-high-potassium
  kind: condition
  medicines: [raises-potassium-class]
  conditions: [high-potassium]
  reason: This raises potassium further, which can stop the heart.
  source: dailymed:5f4c1a62-fb84-8cdc-e053-2a91aa0a671a

- id: potassium-source-in-kidney-disease
  kind: condition
  medicines: [potassium-source-class]
  conditions: [kidney-disease, adrenal-insufficiency]
  reason: Potassium can build up to a level that stops the heart when the body cannot clear it.
  source: nih:http://www.niddk.nih.gov/health-information/health-topics/kidney-disease/nutrition-for-advanced-chronic-kidney-disease-in-adults/Pages/facts.aspx

- id: potassium-sparing-diuretic-in-kidney-failure
  kind: condition
  medicines: [potassium-sparing-diuretic-class]
  conditions: [kidney-failure, adrenal-insufficiency]
  reason: This water pill can raise potassium to a dangerous level with this condition.
  source: dailymed:18d551a9-ffc7-4b14-adbd-92d84aa8e966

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
  source: dailymed:0d447b48-3f4b-430e-9e68-d8b9401c002e

- id: anticoagulant-in-stomach-bleeding
  kind: condition
  medicines: [anticoagulant-class]
  conditions: [stomach-bleeding, brain-bleed, bleeding-disorder, stomach-ulcer]
  reason: A blood thinner can cause dangerous bleeding in someone who has bled before or bleeds easily.
  source: dailymed:884cdbf6-0a52-4126-8e14-b0d7c9367e33

- id: p2y12-inhibitor-in-stomach-bleeding
  kind: condition
  medicines: [p2y12-inhibitor-class]
  conditions: [stomach-bleeding, stomach-ulcer]
  level: 3
  reason: This antiplatelet medicine can make an ulcer bleed.
  source: dailymed:0078fb3d-3595-4ae1-a059-1d5e81c879cf

- id: prasugrel-in-stroke
  kind: condition
  medicines: [prasugrel]
  conditions: [stroke]
  reason: Prasugrel can cause bleeding in the brain in someone who has had a stroke.
  source: dailymed:35aa7f3e-bbd8-4eae-b61f-29d1abca2224

- id: doac-in-mechanical-heart-valve
  kind: condition
  medicines: [doac-class]
  conditions: [mechanical-heart-valve, antiphospholipid-syndrome]
  reason: This blood thinner does not protect well enough against clots with this condition.
  source: dailymed:a454cd24-0c6d-46e8-b1e4-197388606175

- id: heparin-in-heparin-induced-thrombocytopenia
  kind: condition
  medicines: [heparin-class]
  conditions: [heparin-induced-thrombocytopenia]
  reason: Heparin can cause dangerous clots in someone who has reacted to it before.
  source: dailymed:23527b8b-9b28-4e6d-9751-33b143975ac7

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
  source: dailymed:303264da-c919-e0ce-e063-6394a90a4cc7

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
  source: nih:http://www.nhlbi.nih.gov/health/health-topics/topics/smo

- id: raloxifene-in-blood-clot
  kind: condition
  medicines: [raloxifene, tamoxifen]
  conditions: [blood-clot, thrombophilia]
  level: 3
  reason: This medicine raises the risk of another blood clot.
  source: dailymed:0f7d1f81-374f-4ad5-aea0-2f97abbe1dbf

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
  source: dailymed:014f2a32-8440-4d0c-8f5d-c4b3a49e0dec

- id: metformin-in-kidney-disease
  kind: condition
  medicines: [metformin]
  conditions: [kidney-disease]
  level: 3
  reason: Metformin needs a lower dose, or stopping, as kidney function falls.
  source: dailymed:014f2a32-8440-4d0c-8f5d-c4b3a49e0dec

- id: metformin-in-cirrhosis
  kind: condition
  medicines: [metformin]
  conditions: [cirrhosis, heavy-drinking]
  level: 3
  reason: With severe liver disease or heavy drinking, metformin can cause a dangerous build-up of acid.
  source: dailymed:014f2a32-8440-4d0c-8f5d-c4b3a49e0dec

- id: glyburide-in-kidney-disease
  kind: condition
  medicines: [glyburide]
  conditions: [kidney-disease]
  reason: Glyburide builds up when the kidneys are weak and causes long spells of low blood sugar.
  source: dailymed:05341afe-5b7a-462a-a196-689cb09f83fc

- id: sglt2-inhibitor-in-type-1-diabetes
  kind: condition
  medicines: [sglt2-inhibitor-class]
  conditions: [type-1-diabetes, ketoacidosis]
  reason: This medicine can cause life-threatening ketoacidosis in people who are prone to it.
  source: dailymed:01f90c94-71cb-4a1f-81ff-8004b850529b

- id: glp1-agonist-in-medullary-thyroid-cancer
  kind: condition
  medicines: [glp1-agonist-class]
  conditions: [medullary-thyroid-cancer]
  reason: This medicine must not be used by someone with medullary thyroid cancer or MEN 2.
  source: dailymed:0a4716d0-9c9c-4bc3-a8f1-6784599aae89

- id: glp1-agonist-in-pancreatitis
  kind: condition
  medicines: [glp1-agonist-class]
  conditions: [pancreatitis, gastroparesis]
  reason: This medicine can inflame the pancreas and slows the stomach further.
  source: dailymed:ee06186f-2aa3-4990-a760-757579d8f77b

- id: pioglitazone-in-bladder-cancer
  kind: condition
  medicines: [pioglitazone]
  conditions: [bladder-cancer]
  reason: Pioglitazone is linked to bladder cancer.
  source: dailymed:0331400c-b163-4856-bfb0-965470247cb3

- id: corticosteroid-in-diabetes
  kind: condition
  medicines: [corticosteroid-class]
  conditions: [diabetes]
  level: 3
  reason: Steroids can raise blood sugar sharply, so diabetes treatment may need adjusting.
  source: dailymed:f6051257-2144-4487-e053-2995a90a973b

- id: corticosteroid-in-stomach-ulcer-caution
  kind: condition
  medicines: [corticosteroid-class]
  conditions: [stomach-ulcer, glaucoma, osteoporosis, heart-failure, high-blood-pressure, bipolar-disorder]
  level: 2
  reason: Steroids can make this condition worse, so the prescriber should know about it.
  source: dailymed:f6051257-2144-4487-e053-2995a90a973b

- id: prednisolone-in-glaucoma
  kind: condition
  medicines: [prednisolone, dexamethasone]
  routes: [eye]
  conditions: [glaucoma, herpes]
  reason: Steroid eye drops can raise eye pressure and worsen a herpes eye infection.
  source: dailymed:00a5aa88-e361-4ea7-8922-530c738b726e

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
  source: dailymed:003a3c0d-7a48-e44d-e063-6394a90a3f4a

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
  source: dailymed:04af8b73-7e15-7da8-e063-6294a90af284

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
  source: dailymed:09cf88af-59da-f147-e063-6294a90aac99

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
  source: dailymed:04a95db9-a124-4b97-bd71-1c37a6b3b0c8

- id: bisphosphonate-in-kidney-failure
  kind: condition
  medicines: [bisphosphonate-class]
  conditions: [kidney-failure]
  reason: This bone medicine is unsafe when the kidneys are failing.
  source: dailymed:618e1aff-ccbb-4cee-93f1-fe04e33dacb7

- id: baclofen-in-kidney-failure
  kind: condition
  medicines: [baclofen, colchicine, dabigatran, fibrate-class, duloxetine]
  conditions: [kidney-failure]
  reason: This medicine builds up to harmful levels when the kidneys are failing.
  source: dailymed:00c2f942-e839-46fc-948a-f8e2fa79ccd1

- id: gabapentinoid-in-kidney-disease-caution
  kind: condition
  medicines: [gabapentinoid-class, digoxin, acyclovir, valacyclovir, allopurinol, famotidine, trimethoprim, cetirizine]
  conditions: [kidney-disease]
  level: 2
  reason: This medicine often needs a lower dose when the kidneys are weak.
  source: dailymed:152adf1d-ec0c-4561-bf80-e4c7da158723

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
  source: dailymed:021005ab-6a00-40d8-9aee-20c91613b4d5

- id: calcium-in-high-calcium
  kind: condition
  medicines: [calcium, calcium carbonate, vitamin d, calcitriol]
  conditions: [high-calcium]
  reason: Calcium and vitamin D can push a high calcium level higher.
  source: dailymed:1bd717a4-5fdf-4697-a6b2-9df55c6517bb

- id: iron-in-hemochromatosis
  kind: condition
  medicines: [iron]
  conditions: [hemochromatosis, thalassemia]
  reason: Extra iron can damage the liver and heart in someone who stores too much.
  source: nih:http://www.nhlbi.nih.gov/health/health-topics/topics/hemo

- id: iodine-supplement-in-hyperthyroidism
  kind: condition
  medicines: [iodine supplement]
  conditions: [hyperthyroidism, hypothyroidism]
  level: 3
  reason: Iodine and kelp supplements can make thyroid disease worse.
  source: nih:http://www.niddk.nih.gov/health-information/health-topics/endocrine/graves-disease/Pages/fact-sheet.aspx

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
  source: dailymed:006b5bf4-97c0-48dc-8e5e-3c6f64d7bdc1

- id: methotrexate-in-heavy-drinking
  kind: condition
  medicines: [methotrexate, kava, isoniazid, duloxetine]
  conditions: [heavy-drinking]
  reason: With heavy drinking, this is more likely to damage the liver.
  source: dailymed:00628e5e-4c5b-2573-e063-6294a90a0e3b

- id: terbinafine-in-liver-disease
  kind: condition
  medicines: [terbinafine, duloxetine, vitamin a, disulfiram]
  conditions: [liver-disease]
  reason: This can cause liver failure in someone who already has liver disease.
  source: dailymed:085e0809-6b7f-447e-976e-8276c29daad6

- id: statin-in-cirrhosis
  kind: condition
  medicines: [statin-class]
  conditions: [cirrhosis]
  level: 3
  reason: Statins are unsafe in liver failure or advanced cirrhosis.
  source: dailymed:02797697-300a-43db-92cf-9b78f08626be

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
  source: nhs:https://www.nhs.uk/conditions/acute-pancreatitis/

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
  source: medlineplus:pepticulcer

- id: alcohol-in-diabetes-caution
  kind: condition
  medicines: [alcohol]
  conditions: [diabetes, atrial-fibrillation, heart-failure, depression, sleep-apnea]
  level: 2
  reason: Alcohol can make this condition harder to control.
  source: nih:http://www.niddk.nih.gov/health-information/health-topics/Diabetes/hypoglycemia/Pages/index.aspx

- id: tobacco-in-asthma
  kind: condition
  medicines: [tobacco]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [asthma, copd, heart-disease, stroke]
  reason: Smoking makes lung, heart and artery disease worse.
  source: medlineplus:asthma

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
  source: dailymed:004d8121-59d4-46c4-acb8-b2dd097bf556

- id: ginkgo-in-epilepsy
  kind: condition
  medicines: [ginkgo, evening primrose oil, metoclopramide, fluoroquinolone-class]
  conditions: [epilepsy]
  level: 3
  reason: This may make seizures more likely.
  source: dailymed:0034a97a-fb05-418a-a234-de278907cd2a

- id: bupropion-in-eating-disorder
  kind: condition
  medicines: [bupropion]
  conditions: [eating-disorder]
  reason: Bupropion can cause seizures in someone who has had an eating disorder.
  source: dailymed:004d8121-59d4-46c4-acb8-b2dd097bf556

- id: bupropion-in-heavy-drinking
  kind: condition
  medicines: [bupropion]
  conditions: [heavy-drinking]
  reason: Bupropion can cause seizures in someone who drinks heavily or stops suddenly.
  source: dailymed:004d8121-59d4-46c4-acb8-b2dd097bf556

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
  source: dailymed:7f81de84-0ad7-f050-e053-2a91aa0aa762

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
  source: dailymed:09716a24-d7da-42b2-af29-c03a1b6670bd

- id: montelukast-in-depression-caution
  kind: condition
  medicines: [montelukast, isotretinoin, varenicline]
  conditions: [depression]
  level: 2
  reason: This medicine can affect mood, so report any change at once.
  source: dailymed:04b3faff-1ea1-4d2a-aa31-9d6e742e1759

- id: dopamine-blocker-in-parkinsons-disease
  kind: condition
  medicines: [dopamine-blocker-class]
  conditions: [parkinsons-disease, lewy-body-dementia, tardive-dyskinesia]
  reason: This medicine blocks dopamine and can sharply worsen stiffness, tremor and other movement problems.
  source: dailymed:00bb61c8-db35-4c04-9ef7-47d447d2496b

- id: antipsychotic-in-dementia
  kind: condition
  medicines: [antipsychotic-class]
  conditions: [dementia]
  reason: Antipsychotics raise the risk of stroke and death in older people with dementia.
  source: dailymed:002dd00f-7946-ea4f-e063-6294a90a5916

- id: fluoroquinolone-in-myasthenia-gravis
  kind: condition
  medicines: [fluoroquinolone-class, macrolide-class, aminoglycoside-class, quinine, botulinum toxin]
  conditions: [myasthenia-gravis]
  reason: This medicine can cause life-threatening muscle weakness in myasthenia gravis.
  source: dailymed:05d179f5-b200-8597-e063-6394a90a10cc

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
  source: dailymed:05d179f5-b200-8597-e063-6394a90a10cc

- id: amoxicillin-in-mononucleosis
  kind: condition
  medicines: [amoxicillin, ampicillin]
  conditions: [mononucleosis]
  reason: This antibiotic often causes a widespread rash in mono, and does not treat it.
  source: dailymed:50fff2b8-8bf1-ff46-e063-6394a90a9213

- id: oxidant-in-g6pd-deficiency
  kind: condition
  medicines: [oxidant-class]
  conditions: [g6pd-deficiency]
  reason: This can destroy red blood cells in someone with G6PD deficiency.
  source: dailymed:04af8b73-7e15-7da8-e063-6294a90af284

- id: barbiturate-in-porphyria
  kind: condition
  medicines: [barbiturate-class, carbamazepine, phenytoin, sulfonamide-class, griseofulvin]
  conditions: [porphyria]
  reason: This medicine can bring on an attack of porphyria.
  source: dailymed:0193c0a4-f593-609c-e063-6294a90aaa68

- id: loperamide-in-bloody-diarrhea
  kind: condition
  medicines: [loperamide, diphenoxylate]
  conditions: [bloody-diarrhea, c-difficile-infection, ulcerative-colitis]
  reason: Stopping this kind of diarrhea with medicine can cause the colon to swell dangerously.
  source: dailymed:01964f8a-f05c-4f72-9530-e0cffd981ffa

- id: laxative-in-bowel-obstruction
  kind: condition
  medicines: [laxative-class, metoclopramide, sodium phosphate, magnesium citrate]
  conditions: [bowel-obstruction, appendicitis]
  reason: Pushing the bowel to move when it is blocked or inflamed can make it tear.
  source: dailymed:09beda19-56d6-4a56-afdc-9a77b70b2ef3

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
  source: dailymed:618e1aff-ccbb-4cee-93f1-fe04e33dacb7

- id: fibrate-in-gallstones
  kind: condition
  medicines: [fibrate-class, orlistat]
  conditions: [gallstones]
  level: 3
  reason: This medicine can make gallbladder problems worse.
  source: dailymed:00c2f942-e839-46fc-948a-f8e2fa79ccd1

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
  source: dailymed:608d4f0d-b19f-46d3-749a-7159aa5f933d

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
  source: nih:http://nihseniorhealth.gov/lungcancer/toc.html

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
  source: dailymed:04139607-f7c0-4fe1-a210-ffa5af347d56

- id: oral-retinoid-in-trying-to-conceive
  kind: condition
  medicines: [oral-retinoid-class, methotrexate, valproate, mycophenolate, leflunomide, thalidomide, lenalidomide, ribavirin]
  conditions: [trying-to-conceive]
  reason: This medicine can cause serious birth defects in the first weeks, before a pregnancy is known.
  source: dailymed:0114567b-3bac-490d-b9eb-03a6c5d90935

- id: naltrexone-in-opioid-use-disorder
  kind: condition
  medicines: [naltrexone]
  conditions: [opioid-use-disorder]
  level: 3
  reason: Naltrexone causes sudden withdrawal unless opioids have been stopped for a week or more.
  source: dailymed:00c04ff4-b6f2-466c-9ab9-813a60577db0

- id: trimethoprim-in-kidney-failure
  kind: condition
  medicines: [trimethoprim, sulfamethoxazole]
  conditions: [kidney-failure]
  level: 3
  reason: With failing kidneys, this antibiotic builds up and can raise potassium dangerously.
  source: unsourced

- id: raas-blocker-in-trying-to-conceive
  kind: condition
  medicines: [raas-blocker-class]
  conditions: [trying-to-conceive]
  level: 3
  reason: This blood pressure medicine harms an unborn baby and is normally changed before pregnancy.
  source: unsourced

- id: antacid-in-kidney-disease
  kind: condition
  medicines: [antacid-class]
  excluding: [calcium carbonate, magnesium hydroxide, aluminum hydroxide]
  conditions: [kidney-disease]
  level: 3
  reason: Many antacids contain magnesium or aluminum, which build up when the kidneys are weak.
  source: unsourced

- id: aspartame-in-phenylketonuria
  kind: condition
  medicines: [aspartame]
  conditions: [phenylketonuria]
  reason: Aspartame releases phenylalanine, which harms the brain in PKU.
  source: unsourced

- id: kratom-in-addiction
  kind: condition
  medicines: [kratom]
  conditions: [opioid-use-disorder, drug-addiction]
  reason: Kratom acts like an opioid and can cause dependence and relapse.
  source: unsourced

- id: laxative-in-eating-disorder
  kind: condition
  medicines: [stimulant-laxative-class]
  conditions: [eating-disorder]
  level: 3
  reason: Laxatives can upset the body's salts and are easily misused with an eating disorder.
  source: unsourced

- id: bismuth-in-kidney-disease
  kind: condition
  medicines: [bismuth subsalicylate]
  conditions: [kidney-disease]
  level: 3
  reason: Bismuth and salicylate build up when the kidneys are weak.
  source: unsourced
- id: alcoholic-syrup-in-alcohol-use-disorder
  kind: condition
  medicines: [syrup alcohol]
  conditions: [alcohol-use-disorder]
  level: 3
  reason: The liquid form contains alcohol.
  source: unsourced
