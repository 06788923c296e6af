- id: nsaid-with-anticoagulant
  kind: interaction
  medicines: [nsaid-class]
  taking: [anticoagulant-class]
  reason: Anti-inflammatory painkillers and aspirin can cause serious bleeding when taken with a blood thinner.
  source: dailymed:a454cd24-0c6d-46e8-b1e4-197388606175

- id: pde5-inhibitor-with-nitrate
  kind: interaction
  medicines: [pde5-inhibitor-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  taking: [nitrate-class]
  reason: Erection medicines taken with nitrates can cause a dangerous drop in blood pressure.
  source: dailymed:00ee09dd-2de0-4dc4-85f6-b51ed6eabd5b

- id: opioid-with-sedative
  kind: interaction
  medicines: [opioid-class]
  taking: [sedative-class]
  reason: Opioids taken with sedatives or sleeping pills can slow or stop breathing.
  source: dailymed:06e4f754-72df-4eb4-aaed-b538524f5277

- id: nsaid-with-p2y12-inhibitor
  kind: interaction
  medicines: [nsaid-class]
  taking: [p2y12-inhibitor-class, cilostazol, dipyridamole, ibrutinib]
  reason: Taken together, these raise the risk of serious stomach bleeding.
  source: dailymed:35aa7f3e-bbd8-4eae-b61f-29d1abca2224

- id: antiplatelet-with-anticoagulant
  kind: interaction
  medicines: [antiplatelet-class]
  excluding: [aspirin]
  taking: [anticoagulant-class]
  reason: An antiplatelet with a blood thinner can cause serious bleeding and needs a specialist's decision.
  source: dailymed:35aa7f3e-bbd8-4eae-b61f-29d1abca2224

- id: salicylate-with-anticoagulant
  kind: interaction
  medicines: [salicylate-class]
  excluding: [aspirin]
  routes: [oral, injection, patch, rectal, skin]
  taking: [anticoagulant-class]
  reason: Aspirin-like salicylates, even in rubs and stomach remedies, can cause bleeding with a blood thinner.
  source: ndfrt:N0000032935

- id: diclofenac-with-anticoagulant-caution
  kind: interaction
  medicines: [diclofenac, ibuprofen, ketoprofen]
  routes: [skin]
  taking: [anticoagulant-class]
  level: 2
  reason: A little of an anti-inflammatory gel is absorbed, so watch for bruising when on a blood thinner.
  source: unsourced

- id: bismuth-subsalicylate-with-aspirin
  kind: interaction
  medicines: [bismuth subsalicylate, willow bark]
  taking: [aspirin, methotrexate, p2y12-inhibitor-class]
  level: 3
  reason: This contains an aspirin-like salicylate, which adds to the other medicine's side effects.
  source: dailymed:015ca07a-f6b5-4741-a7b0-821cf6d4e418

- id: ssri-with-anticoagulant-caution
  kind: interaction
  medicines: [ssri-class, snri-class]
  taking: [anticoagulant-class, p2y12-inhibitor-class]
  level: 2
  reason: This kind of antidepressant adds to the risk of bleeding.
  source: label-interactions:sertraline

- id: nsaid-with-ssri
  kind: interaction
  medicines: [nsaid-class]
  taking: [ssri-class, snri-class]
  level: 3
  reason: Anti-inflammatory painkillers with this kind of antidepressant raise the risk of stomach bleeding.
  source: dailymed:02283de9-6087-45f7-a9ce-3b082ce860de

- id: nsaid-with-corticosteroid
  kind: interaction
  medicines: [nsaid-class]
  taking: [corticosteroid-class]
  reason: Anti-inflammatory painkillers with steroids can cause stomach ulcers and bleeding.
  source: label-interactions:prednisolone sodium phosphate

- id: nsaid-with-lithium
  kind: interaction
  medicines: [nsaid-class]
  excluding: [aspirin]
  taking: [lithium]
  reason: Anti-inflammatory painkillers can push lithium to a toxic level.
  source: label-interactions:naproxen

- id: nsaid-with-methotrexate
  kind: interaction
  medicines: [nsaid-class]
  taking: [methotrexate]
  reason: Anti-inflammatory painkillers can make methotrexate build up to a toxic level.
  source: dailymed:570974d4-0d5b-4df2-b307-37380511835d

- id: nsaid-with-raas-blocker
  kind: interaction
  medicines: [nsaid-class]
  excluding: [aspirin]
  taking: [raas-blocker-class]
  level: 3
  reason: Anti-inflammatory painkillers with this kind of blood pressure medicine can injure the kidneys.
  source: dailymed:5f4c1a62-fb84-8cdc-e053-2a91aa0a671a

- id: nsaid-with-diuretic
  kind: interaction
  medicines: [nsaid-class]
  excluding: [aspirin]
  taking: [diuretic-class]
  level: 3
  reason: Anti-inflammatory painkillers weaken water pills, and together they can injure the kidneys.
  source: label-interactions:torsemide

- id: nsaid-with-calcineurin-inhibitor
  kind: interaction
  medicines: [nsaid-class]
  taking: [calcineurin-inhibitor-class]
  reason: Anti-inflammatory painkillers with this transplant medicine can damage the kidneys.
  source: label-interactions:cyclosporine

- id: nsaid-with-digoxin-caution
  kind: interaction
  medicines: [nsaid-class]
  excluding: [aspirin]
  taking: [digoxin, tenofovir, fluoroquinolone-class, beta-blocker-class, bisphosphonate-class]
  level: 2
  reason: Anti-inflammatory painkillers can change this medicine's effect or add to its side effects.
  source: dailymed:00125d63-d8d0-46c5-bdf1-80d2c85eda5a

- id: nsaid-with-alcohol-caution
  kind: interaction
  medicines: [nsaid-class]
  taking: [alcohol]
  level: 2
  reason: Alcohol adds to the risk of stomach bleeding with anti-inflammatory painkillers.
  source: dailymed:00653b7c-7099-487e-9a01-e89781c21323

- id: ketorolac-with-probenecid
  kind: interaction
  medicines: [ketorolac]
  taking: [probenecid]
  reason: Probenecid makes ketorolac build up to a harmful level.
  source: dailymed:004588ba-e109-4a53-9c9d-a42dea9bb848

- id: aspirin-with-valproate
  kind: interaction
  medicines: [aspirin]
  taking: [valproate, acetazolamide]
  level: 3
  reason: Pain-relief doses of aspirin can push this medicine to a toxic level.
  source: label-interactions:divalproex sodium

- id: acetaminophen-with-vitamin-k-antagonist-caution
  kind: interaction
  medicines: [acetaminophen]
  taking: [vitamin-k-antagonist-class]
  level: 2
  reason: Acetaminophen is the usual painkiller with warfarin, but several days of it can raise the INR.
  source: label-interactions:acetaminophen

- id: acetaminophen-with-alcohol-caution
  kind: interaction
  medicines: [acetaminophen]
  taking: [alcohol]
  level: 2
  reason: Three or more drinks a day with acetaminophen can damage the liver.
  source: dailymed:0005aafa-08f8-4990-a54d-cc097195708f

- id: ginkgo-with-anticoagulant
  kind: interaction
  medicines: [ginkgo, garlic supplement, dong quai, danshen, feverfew, nattokinase, turmeric]
  taking: [anticoagulant-class, p2y12-inhibitor-class]
  reason: As a supplement, this can add to the risk of bleeding with a blood thinner.
  source: dailymed:884cdbf6-0a52-4126-8e14-b0d7c9367e33

- id: ginkgo-with-nsaid
  kind: interaction
  medicines: [ginkgo]
  taking: [nsaid-class]
  level: 3
  reason: Ginkgo may add to the risk of bleeding with aspirin or anti-inflammatory painkillers.
  source: unsourced

- id: vitamin-e-with-vitamin-k-antagonist
  kind: interaction
  medicines: [vitamin e, glucosamine, chondroitin, cannabidiol, cannabis]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  taking: [vitamin-k-antagonist-class]
  level: 3
  reason: This can strengthen warfarin and cause bleeding.
  source: ndfrt:N0000033553

- id: cranberry-with-vitamin-k-antagonist
  kind: interaction
  medicines: [cranberry]
  taking: [vitamin-k-antagonist-class]
  level: 3
  reason: Cranberry juice or supplements may strengthen warfarin and cause bleeding.
  source: unsourced

- id: fish-oil-with-anticoagulant-caution
  kind: interaction
  medicines: [fish oil, cod liver oil, ginger, chamomile, fenugreek, evening primrose oil, saw palmetto]
  taking: [anticoagulant-class]
  level: 2
  reason: Large amounts of this may add to the risk of bleeding with a blood thinner.
  source: dailymed:5d9d0b24-e139-48bf-ab2d-536fb59cf8e0

- id: vitamin-k-with-vitamin-k-antagonist
  kind: interaction
  medicines: [vitamin k, ginseng, coenzyme q10, green tea extract]
  taking: [vitamin-k-antagonist-class]
  level: 3
  reason: As a supplement this can weaken warfarin and allow a clot, so any change needs the warfarin clinic.
  source: dailymed:884cdbf6-0a52-4126-8e14-b0d7c9367e33

- id: alcohol-with-anticoagulant-caution
  kind: interaction
  medicines: [alcohol]
  taking: [anticoagulant-class]
  level: 2
  reason: More than a drink or two raises the risk of bleeding with a blood thinner.
  source: unsourced

- id: azole-with-vitamin-k-antagonist
  kind: interaction
  medicines: [azole-class]
  excluding: [clotrimazole]
  routes: [oral, injection, patch, rectal, vaginal]
  taking: [vitamin-k-antagonist-class]
  reason: This antifungal can greatly strengthen warfarin and cause serious bleeding.
  source: dailymed:01df20c4-7b94-044e-e063-6394a90a406a

- id: nitroimidazole-with-vitamin-k-antagonist
  kind: interaction
  medicines: [nitroimidazole-class]
  taking: [vitamin-k-antagonist-class]
  reason: This antibiotic can greatly strengthen warfarin and cause serious bleeding.
  source: dailymed:02046a22-a5eb-4bb7-bec7-e5a2aa55e142

- id: sulfamethoxazole-with-vitamin-k-antagonist
  kind: interaction
  medicines: [sulfamethoxazole, trimethoprim]
  taking: [vitamin-k-antagonist-class]
  reason: This antibiotic can greatly strengthen warfarin and cause serious bleeding.
  source: ndfrt:N0000032621

- id: fluoroquinolone-with-vitamin-k-antagonist
  kind: interaction
  medicines: [fluoroquinolone-class, macrolide-class]
  taking: [vitamin-k-antagonist-class]
  reason: This kind of antibiotic can strengthen warfarin and cause bleeding.
  source: label-interactions:levofloxacin

- id: penicillin-with-vitamin-k-antagonist-caution
  kind: interaction
  medicines: [penicillin-class, cephalosporin-class, tetracycline-class]
  taking: [vitamin-k-antagonist-class]
  level: 2
  reason: Antibiotics can change the INR, so the warfarin clinic should know about them.
  source: ndfrt:N0000034761

- id: amiodarone-with-vitamin-k-antagonist
  kind: interaction
  medicines: [amiodarone, fibrate-class, tamoxifen, capecitabine, fluorouracil, androgen-class, cimetidine, fluvoxamine, propafenone]
  taking: [vitamin-k-antagonist-class]
  reason: This medicine can greatly strengthen warfarin and cause serious bleeding.
  source: dailymed:02f4a736-63ed-4ad4-a1f1-b21a71e928bd

- id: strong-cyp3a4-inducer-with-anticoagulant
  kind: interaction
  medicines: [strong-cyp3a4-inducer-class]
  taking: [anticoagulant-class]
  reason: This clears the blood thinner from the body faster, which can allow a clot or stroke.
  source: dailymed:a454cd24-0c6d-46e8-b1e4-197388606175

- id: itraconazole-with-apixaban
  kind: interaction
  medicines: [itraconazole, ketoconazole, posaconazole, voriconazole, protease-inhibitor-class, cobicistat]
  taking: [apixaban, rivaroxaban, dabigatran]
  reason: This makes the blood thinner build up and can cause serious bleeding.
  source: dailymed:23126370-8d6a-4027-bd8f-860e2776ba3a

- id: omeprazole-with-clopidogrel
  kind: interaction
  medicines: [omeprazole, esomeprazole, cimetidine]
  taking: [clopidogrel]
  reason: This heartburn medicine can stop clopidogrel from protecting against clots.
  source: dailymed:0078fb3d-3595-4ae1-a059-1d5e81c879cf

- id: fluconazole-with-clopidogrel-caution
  kind: interaction
  medicines: [fluconazole, fluvoxamine, fluoxetine]
  taking: [clopidogrel]
  level: 2
  reason: This medicine may weaken clopidogrel's protection against clots.
  source: unsourced

- id: tranexamic-acid-with-combined-contraceptive
  kind: interaction
  medicines: [tranexamic acid]
  taking: [combined-contraceptive-class]
  reason: Together these raise the risk of a blood clot.
  source: label-interactions:tranexamic acid

- id: riociguat-with-nitrate
  kind: interaction
  medicines: [riociguat]
  taking: [nitrate-class, pde5-inhibitor-class]
  reason: Together these can cause a dangerous drop in blood pressure.
  source: dailymed:041f127e-5166-4484-bc1a-0a373d1187ae

- id: pde5-inhibitor-with-alpha-blocker
  kind: interaction
  medicines: [pde5-inhibitor-class]
  taking: [alpha-blocker-class]
  level: 3
  reason: Together these can drop blood pressure and cause fainting, so the doses need a prescriber's care.
  source: dailymed:00097e78-9c04-4e62-8260-ddb50e9a6a93

- id: pde5-inhibitor-with-strong-cyp3a4-inhibitor
  kind: interaction
  medicines: [pde5-inhibitor-class]
  taking: [strong-cyp3a4-inhibitor-class]
  reason: This combination makes the erection medicine build up and can cause fainting or a lasting erection.
  source: ndfrt:N0000176825

- id: l-arginine-with-nitrate
  kind: interaction
  medicines: [l-arginine, alcohol]
  taking: [nitrate-class]
  level: 3
  reason: This can lower blood pressure further when taken with nitrates.
  source: unsourced

- id: alcohol-with-opioid
  kind: interaction
  medicines: [alcohol]
  taking: [opioid-class]
  reason: Alcohol with an opioid can slow or stop breathing.
  source: dailymed:010905f9-3bcb-4b50-9fe8-a3ad0010f14c

- id: alcohol-with-sedative
  kind: interaction
  medicines: [alcohol]
  taking: [sedative-class]
  reason: Alcohol with a sedative or sleeping pill can slow or stop breathing.
  source: unsourced

- id: alcohol-with-gabapentinoid
  kind: interaction
  medicines: [alcohol]
  taking: [gabapentinoid-class, muscle-relaxant-class, ketamine]
  reason: Alcohol with this medicine can cause deep drowsiness and slow breathing.
  source: dailymed:59084f59-9a9b-49f0-a9f4-27f3eab9a228

- id: alcohol-with-sedating-antihistamine
  kind: interaction
  medicines: [alcohol]
  taking: [sedating-antihistamine-class]
  reason: Alcohol with a drowsy antihistamine can cause deep drowsiness and accidents.
  source: dailymed:005b5ad8-d762-46b5-a7a5-e0ff11ba936a

- id: alcohol-with-tricyclic
  kind: interaction
  medicines: [alcohol]
  taking: [tricyclic-class, trazodone, mirtazapine, antipsychotic-class, central-alpha-agonist-class]
  reason: Alcohol adds to this medicine's drowsiness and can cause falls or blackouts.
  source: dailymed:00ef7d0b-4bb9-cd5b-e063-6294a90abc35

- id: alcohol-with-ssri
  kind: interaction
  medicines: [alcohol]
  taking: [ssri-class, snri-class, lithium, antiepileptic-class, stimulant-class, buspirone, dextromethorphan]
  level: 3
  reason: Alcohol can worsen this medicine's side effects and is best avoided.
  source: dailymed:0a6836ab-bd0e-410b-82af-07720e386532

- id: alcohol-with-nitroimidazole
  kind: interaction
  medicines: [alcohol]
  taking: [nitroimidazole-class]
  reason: Alcohol during this antibiotic, or for three days after it, can cause vomiting, flushing and a racing heart.
  source: dailymed:02046a22-a5eb-4bb7-bec7-e5a2aa55e142

- id: alcohol-with-disulfiram
  kind: interaction
  medicines: [alcohol]
  taking: [disulfiram]
  reason: Even a little alcohol with disulfiram causes a severe reaction.
  source: dailymed:07abe950-3565-418c-8086-b804406a8c87

- id: alcohol-with-bupropion
  kind: interaction
  medicines: [alcohol]
  taking: [bupropion]
  reason: Alcohol with bupropion raises the risk of seizures.
  source: dailymed:004d8121-59d4-46c4-acb8-b2dd097bf556

- id: alcohol-with-methotrexate
  kind: interaction
  medicines: [alcohol]
  taking: [methotrexate, leflunomide, isoniazid, acitretin, ketoconazole]
  level: 3
  reason: Alcohol with this medicine raises the risk of liver damage.
  source: ndfrt:N0000179991

- id: alcohol-with-kava
  kind: interaction
  medicines: [alcohol]
  taking: [kava, kratom, cocaine, mdma]
  reason: Alcohol with this substance can cause an overdose or organ damage.
  source: unsourced

- id: alcohol-with-insulin-caution
  kind: interaction
  medicines: [alcohol]
  taking: [insulin-class, sulfonylurea-class, metformin]
  level: 2
  reason: Alcohol can cause low blood sugar with diabetes medicines, so keep it small and take it with food.
  source: label-interactions:insulin glargine

- id: alcohol-with-maoi
  kind: interaction
  medicines: [alcohol]
  taking: [maoi-class]
  reason: Alcohol, above all tap beer and red wine, can cause a dangerous rise in blood pressure with an MAOI.
  source: dailymed:40483372-448f-4284-976c-8462ef256661

- id: nitroimidazole-with-disulfiram
  kind: interaction
  medicines: [nitroimidazole-class]
  taking: [disulfiram]
  reason: Together these can cause confusion and psychosis.
  source: dailymed:02046a22-a5eb-4bb7-bec7-e5a2aa55e142

- id: opioid-with-gabapentinoid
  kind: interaction
  medicines: [opioid-class]
  taking: [gabapentinoid-class, muscle-relaxant-class]
  reason: Together these can cause deep drowsiness and slow or stop breathing.
  source: dailymed:152adf1d-ec0c-4561-bf80-e4c7da158723

- id: opioid-with-sedating-antihistamine
  kind: interaction
  medicines: [opioid-class]
  taking: [sedating-antihistamine-class]
  reason: A drowsy antihistamine adds to an opioid's effect and can slow breathing.
  source: dailymed:047b9a7c-586b-4635-a63e-2c7ce9ec34e7

- id: opioid-with-kratom
  kind: interaction
  medicines: [opioid-class]
  taking: [kratom, kava, ketamine, quetiapine, olanzapine, clozapine]
  reason: Together these can cause deep drowsiness and slow breathing.
  source: label-interactions:esketamine hydrochloride

- id: opioid-with-naltrexone
  kind: interaction
  medicines: [opioid-class]
  taking: [naltrexone]
  reason: Naltrexone blocks opioids, which can cause sudden withdrawal or lead to an overdose.
  source: dailymed:00c04ff4-b6f2-466c-9ab9-813a60577db0

- id: sedative-with-sedating-antihistamine
  kind: interaction
  medicines: [sedative-class]
  taking: [sedating-antihistamine-class, muscle-relaxant-class]
  reason: Together these can cause deep drowsiness, confusion and falls.
  source: dailymed:10d478ff-ddc6-45da-87ff-cfe1b2b07a8e

- id: sedative-with-kava
  kind: interaction
  medicines: [sedative-class]
  taking: [kava, kratom]
  reason: This herb adds to a sedative's effect and can cause deep drowsiness or coma.
  source: unsourced

- id: sedative-with-gabapentinoid
  kind: interaction
  medicines: [sedative-class]
  taking: [gabapentinoid-class, clozapine]
  level: 3
  reason: Together these can cause deep drowsiness and slow breathing.
  source: dailymed:0101cd1f-4a95-40e9-86a8-ccde8d656e3d

- id: valerian-with-sedative-caution
  kind: interaction
  medicines: [valerian, melatonin, cannabidiol]
  taking: [sedative-class, opioid-class]
  level: 2
  reason: This supplement can add to drowsiness.
  source: unsourced

- id: cns-depressant-with-cns-depressant-caution
  kind: interaction
  medicines: [cns-depressant-class]
  taking: [cns-depressant-class]
  level: 2
  reason: Both of these cause drowsiness, and the effects add up.
  source: ndfrt:N0000035062

- id: anticholinergic-with-anticholinergic
  kind: interaction
  medicines: [anticholinergic-class]
  taking: [anticholinergic-class]
  level: 3
  reason: Together these can cause confusion, constipation and trouble passing urine.
  source: ndfrt:N0000176433

- id: anticholinergic-with-cholinesterase-inhibitor
  kind: interaction
  medicines: [anticholinergic-class]
  taking: [cholinesterase-inhibitor-class]
  reason: This medicine works against dementia treatment and can worsen confusion.
  source: dailymed:0044f1d7-613c-4611-8481-13032c8cb390

- id: maoi-with-serotonergic
  kind: interaction
  medicines: [maoi-class]
  taking: [serotonergic-class]
  reason: With an MAOI, this can cause serotonin syndrome, which can be fatal.
  source: dailymed:02283de9-6087-45f7-a9ce-3b082ce860de

- id: maoi-with-tricyclic
  kind: interaction
  medicines: [maoi-class]
  taking: [tricyclic-class, bupropion, mirtazapine, trazodone, buspirone, cyclobenzaprine, carbamazepine, atomoxetine]
  reason: With an MAOI, this medicine can cause a dangerous rise in blood pressure or serotonin syndrome.
  source: dailymed:017f7717-e160-4142-9a5a-1a2bd9776707

- id: sympathomimetic-with-maoi
  kind: interaction
  medicines: [sympathomimetic-class]
  routes: [oral, injection, patch, rectal, nasal, inhaled]
  taking: [maoi-class]
  reason: With an MAOI, decongestants and stimulants can cause a life-threatening rise in blood pressure.
  source: dailymed:00a8327b-41f0-4498-ad13-331256b539f9

- id: nasal-decongestant-with-maoi
  kind: interaction
  medicines: [nasal-decongestant-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  taking: [maoi-class]
  reason: With an MAOI, even a decongestant spray can cause a dangerous rise in blood pressure.
  source: label-interactions:oxymetazoline hydrochloride

- id: dextromethorphan-with-maoi
  kind: interaction
  medicines: [dextromethorphan]
  taking: [maoi-class]
  reason: Dextromethorphan with an MAOI can cause serotonin syndrome, which can be fatal.
  source: dailymed:40483372-448f-4284-976c-8462ef256661

- id: opioid-with-maoi
  kind: interaction
  medicines: [opioid-class]
  taking: [maoi-class]
  reason: Opioids with an MAOI can cause serotonin syndrome or slow breathing.
  source: ndfrt:N0000176852

- id: sumatriptan-with-maoi
  kind: interaction
  medicines: [sumatriptan, rizatriptan, zolmitriptan]
  routes: [oral, injection, patch, rectal, nasal]
  taking: [maoi-class]
  reason: An MAOI makes this migraine medicine build up to a dangerous level.
  source: dailymed:01293e09-d49a-411d-9647-6f23318ac201

- id: tyramine-with-phenelzine
  kind: interaction
  medicines: [tyramine]
  taking: [phenelzine, tranylcypromine, isocarboxazid, linezolid, selegiline, moclobemide]
  reason: Aged and fermented foods can cause a life-threatening rise in blood pressure with an MAOI.
  source: dailymed:3c14a558-2df4-4d93-97dd-640dec6ee785

- id: levodopa-with-phenelzine
  kind: interaction
  medicines: [levodopa, methyldopa, entacapone, ginseng, chlorpheniramine, brompheniramine]
  taking: [phenelzine, tranylcypromine, isocarboxazid, linezolid]
  reason: With this MAOI, the combination can cause a dangerous rise in blood pressure or severe agitation.
  source: dailymed:40483372-448f-4284-976c-8462ef256661

- id: st-johns-wort-with-antidepressant
  kind: interaction
  medicines: [st john's wort]
  taking: [antidepressant-class, serotonergic-class, triptan-class, lithium, buspirone, dextromethorphan]
  reason: St John's wort with this medicine can cause serotonin syndrome.
  source: dailymed:7f81de84-0ad7-f050-e053-2a91aa0aa762

- id: 5-htp-with-antidepressant
  kind: interaction
  medicines: [5-htp, tryptophan, s-adenosylmethionine]
  taking: [antidepressant-class, serotonergic-class, triptan-class]
  reason: This supplement raises serotonin and can cause serotonin syndrome with this medicine.
  source: dailymed:02283de9-6087-45f7-a9ce-3b082ce860de

- id: tramadol-with-ssri
  kind: interaction
  medicines: [tramadol, tapentadol, meperidine]
  taking: [ssri-class, antidepressant-class]
  reason: This painkiller with an antidepressant can cause serotonin syndrome or seizures.
  source: dailymed:004de5a4-80f8-4040-a6ea-be5e99352a36

- id: dextromethorphan-with-ssri
  kind: interaction
  medicines: [dextromethorphan]
  taking: [ssri-class, snri-class, clomipramine, vortioxetine, vilazodone, tramadol]
  reason: Dextromethorphan with this medicine can cause serotonin syndrome.
  source: ndfrt:N0000033584

- id: mdma-with-antidepressant
  kind: interaction
  medicines: [mdma, cocaine, methamphetamine, kratom]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  taking: [antidepressant-class, lithium, tramadol, protease-inhibitor-class, stimulant-class]
  reason: This drug can cause serotonin syndrome, seizures or an overdose with this medicine.
  source: unsourced

- id: lsd-with-lithium
  kind: interaction
  medicines: [lsd, psilocybin]
  taking: [lithium]
  reason: With lithium, this drug can cause seizures.
  source: unsourced

- id: triptan-with-ssri
  kind: interaction
  medicines: [triptan-class]
  routes: [oral, injection, patch, rectal, nasal]
  taking: [ssri-class, snri-class]
  level: 3
  reason: Together these rarely cause serotonin syndrome, so report agitation, fever or twitching.
  source: dailymed:007b4644-e0e7-4863-9ae3-fe09676b3f5f

- id: tricyclic-with-ssri
  kind: interaction
  medicines: [tricyclic-class]
  taking: [ssri-class, snri-class, bupropion]
  level: 3
  reason: Together these can raise the tricyclic to a toxic level or cause serotonin syndrome.
  source: dailymed:0a6836ab-bd0e-410b-82af-07720e386532

- id: lithium-with-ssri-caution
  kind: interaction
  medicines: [lithium, trazodone, buspirone, mirtazapine, cyclobenzaprine, fentanyl, methadone, amphetamine]
  taking: [ssri-class, snri-class]
  level: 2
  reason: Together these can raise serotonin too far, so report agitation, fever or twitching.
  source: dailymed:02283de9-6087-45f7-a9ce-3b082ce860de

- id: triptan-with-ergot
  kind: interaction
  medicines: [triptan-class]
  routes: [oral, injection, patch, rectal, nasal]
  taking: [ergot-class]
  reason: Together these can squeeze blood vessels enough to cause a heart attack or stroke.
  source: dailymed:07a9112c-8c04-4849-8cb3-9463f58731d2

- id: ergot-with-sympathomimetic
  kind: interaction
  medicines: [ergot-class]
  routes: [oral, injection, patch, rectal, nasal]
  taking: [sympathomimetic-class, macrolide-class]
  reason: Together these can cut off blood to the limbs or brain.
  source: label-interactions:ergotamine tartrate

- id: decongestant-with-stimulant
  kind: interaction
  medicines: [decongestant-class]
  taking: [stimulant-class, phentermine, ephedra, yohimbine, bitter orange]
  reason: Together these can cause a racing heart and dangerously high blood pressure.
  source: unsourced

- id: decongestant-with-blood-pressure-medicine
  kind: interaction
  medicines: [decongestant-class]
  taking: [blood-pressure-medicine-class]
  level: 3
  reason: Decongestants raise blood pressure and work against the medicine that lowers it.
  source: unsourced

- id: decongestant-with-tricyclic
  kind: interaction
  medicines: [decongestant-class]
  taking: [tricyclic-class, digoxin]
  level: 3
  reason: Together these can raise blood pressure or upset the heart's rhythm.
  source: dailymed:02c19a0a-3d9d-4881-ad14-1687aafd87b5

- id: cocaine-with-beta-blocker
  kind: interaction
  medicines: [cocaine]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  taking: [beta-blocker-class]
  reason: Cocaine with a beta blocker can cause a heart attack.
  source: unsourced

- id: clonidine-with-tricyclic
  kind: interaction
  medicines: [clonidine]
  taking: [tricyclic-class]
  level: 3
  reason: A tricyclic antidepressant can cancel clonidine's effect and let blood pressure surge.
  source: dailymed:00c6d67a-bb11-4884-9eeb-4e1b8701a08b

- id: clonidine-with-beta-blocker
  kind: interaction
  medicines: [clonidine]
  taking: [beta-blocker-class]
  level: 3
  reason: Together these can slow the heart, and stopping clonidine becomes more dangerous.
  source: dailymed:512711ea-a3be-6de6-e063-6394a90a9109

- id: beta-blocker-with-rate-slowing-calcium-blocker
  kind: interaction
  medicines: [beta-blocker-class]
  taking: [rate-slowing-calcium-blocker-class]
  reason: Together these can slow the heart dangerously.
  source: label-interactions:diltiazem hydrochloride extended-release tablets

- id: nonselective-beta-blocker-with-reliever-inhaler
  kind: interaction
  medicines: [nonselective-beta-blocker-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  taking: [reliever-inhaler-class, laba-class, theophylline]
  reason: This beta blocker can stop airway-opening medicines from working.
  source: dailymed:0fd4afc7-dbf8-46be-9657-aa83bbb2c026

- id: ace-inhibitor-with-sacubitril
  kind: interaction
  medicines: [ace-inhibitor-class]
  taking: [sacubitril]
  reason: Together these can cause life-threatening swelling of the face and throat.
  source: dailymed:5f4c1a62-fb84-8cdc-e053-2a91aa0a671a

- id: potassium-source-with-raas-blocker
  kind: interaction
  medicines: [potassium-source-class]
  taking: [raas-blocker-class]
  reason: Extra potassium with this blood pressure medicine can raise potassium enough to stop the heart.
  source: label-interactions:valsartan

- id: potassium-source-with-potassium-sparing-diuretic
  kind: interaction
  medicines: [potassium-source-class]
  taking: [potassium-sparing-diuretic-class, finerenone]
  reason: Extra potassium with this medicine can raise potassium enough to stop the heart.
  source: ndfrt:N0000032996

- id: potassium-source-with-trimethoprim
  kind: interaction
  medicines: [potassium-source-class]
  taking: [trimethoprim, calcineurin-inhibitor-class, drospirenone]
  level: 3
  reason: Together these can raise potassium to a dangerous level.
  source: label-interactions:drospirenone

- id: trimethoprim-with-raas-blocker
  kind: interaction
  medicines: [trimethoprim]
  taking: [raas-blocker-class, potassium-sparing-diuretic-class]
  reason: This antibiotic can raise potassium to a dangerous level with this medicine.
  source: unsourced

- id: potassium-sparing-diuretic-with-raas-blocker
  kind: interaction
  medicines: [potassium-sparing-diuretic-class]
  taking: [raas-blocker-class]
  level: 3
  reason: Both raise potassium, so they need regular blood tests.
  source: dailymed:5f4c1a62-fb84-8cdc-e053-2a91aa0a671a

- id: potassium-sparing-diuretic-with-calcineurin-inhibitor
  kind: interaction
  medicines: [potassium-sparing-diuretic-class]
  taking: [calcineurin-inhibitor-class]
  reason: Together these can raise potassium to a dangerous level.
  source: label-interactions:cyclosporine

- id: lithium-with-diuretic
  kind: interaction
  medicines: [lithium]
  taking: [diuretic-class]
  reason: Water pills can push lithium to a toxic level.
  source: label-interactions:hydrochlorothiazide

- id: lithium-with-raas-blocker
  kind: interaction
  medicines: [lithium]
  taking: [raas-blocker-class]
  reason: This kind of blood pressure medicine can push lithium to a toxic level.
  source: dailymed:01da05d8-e72e-4208-bf92-a5cd929f15ab

- id: lithium-with-nitroimidazole
  kind: interaction
  medicines: [lithium]
  taking: [nitroimidazole-class, carbamazepine, haloperidol, rate-slowing-calcium-blocker-class]
  level: 3
  reason: Together these can cause lithium poisoning or nerve damage.
  source: label-interactions:lithium

- id: digoxin-with-amiodarone
  kind: interaction
  medicines: [digoxin]
  taking: [amiodarone, dronedarone, verapamil, quinidine, propafenone, clarithromycin, erythromycin, itraconazole, cyclosporine, ritonavir]
  reason: This combination can push digoxin to a toxic level.
  source: dailymed:03612934-62f4-4002-85af-6c66cd172acb

- id: digoxin-with-loop-diuretic-caution
  kind: interaction
  medicines: [digoxin]
  taking: [loop-diuretic-class, thiazide-class, stimulant-laxative-class, beta-blocker-class, diltiazem]
  level: 2
  reason: This combination makes digoxin's side effects more likely and needs monitoring.
  source: ndfrt:N0000032684

- id: licorice-with-digoxin
  kind: interaction
  medicines: [licorice]
  taking: [digoxin, diuretic-class, blood-pressure-medicine-class, corticosteroid-class]
  reason: Licorice lowers potassium and raises blood pressure, which is dangerous with this medicine.
  source: unsourced

- id: hawthorn-with-digoxin
  kind: interaction
  medicines: [hawthorn]
  taking: [digoxin]
  level: 3
  reason: Hawthorn may add to digoxin's effect on the heart.
  source: unsourced

- id: loop-diuretic-with-aminoglycoside
  kind: interaction
  medicines: [loop-diuretic-class]
  taking: [aminoglycoside-class, cisplatin]
  reason: Together these can damage hearing and the kidneys.
  source: dailymed:09cf88af-59da-f147-e063-6294a90aac99

- id: amiodarone-with-qt-prolonging
  kind: interaction
  medicines: [amiodarone, dronedarone, sotalol, dofetilide, quinidine, disopyramide]
  taking: [qt-prolonging-class]
  reason: Together these can set off a life-threatening heart rhythm.
  source: dailymed:3bd4006a-8bad-4909-ac6d-b6d84390155c

- id: pimozide-with-qt-prolonging
  kind: interaction
  medicines: [pimozide, thioridazine, ziprasidone, domperidone, methadone]
  taking: [qt-prolonging-class]
  reason: Together these lengthen the heart's QT interval and can set off a life-threatening rhythm.
  source: ndfrt:N0000034825

- id: citalopram-with-macrolide
  kind: interaction
  medicines: [citalopram, escitalopram, haloperidol, hydroxychloroquine, quetiapine]
  taking: [macrolide-class, moxifloxacin, fluconazole]
  level: 3
  reason: Together these can upset the heart's rhythm.
  source: unsourced

- id: qt-prolonging-with-qt-prolonging-caution
  kind: interaction
  medicines: [qt-prolonging-class]
  taking: [qt-prolonging-class]
  level: 2
  reason: Both can affect the heart's rhythm, so the prescriber should know about each.
  source: ndfrt:N0000034456

- id: dofetilide-with-cimetidine
  kind: interaction
  medicines: [dofetilide]
  taking: [cimetidine, verapamil, trimethoprim, hydrochlorothiazide, strong-cyp3a4-inhibitor-class, dolutegravir, bictegravir, prochlorperazine]
  reason: This combination makes dofetilide build up and can set off a life-threatening rhythm.
  source: dailymed:02438044-d6a3-49e9-a1ac-3aad21ef2c8c

- id: pimozide-with-ssri
  kind: interaction
  medicines: [pimozide, thioridazine]
  taking: [ssri-class, strong-cyp2d6-inhibitor-class, duloxetine]
  reason: This combination makes the antipsychotic build up and can set off a life-threatening rhythm.
  source: dailymed:70b079e2-a1f7-4a93-8685-d60a4d7c1280

- id: amiodarone-with-sofosbuvir
  kind: interaction
  medicines: [amiodarone]
  taking: [sofosbuvir]
  reason: Together these can slow the heart dangerously.
  source: label-interactions:sofosbuvir

- id: simvastatin-with-strong-cyp3a4-inhibitor
  kind: interaction
  medicines: [simvastatin, lovastatin, red yeast rice]
  taking: [strong-cyp3a4-inhibitor-class, erythromycin]
  reason: This combination makes the statin build up and can cause muscle breakdown and kidney failure.
  source: dailymed:00896fff-081d-4553-be8c-1999a8a73dda

- id: simvastatin-with-amiodarone
  kind: interaction
  medicines: [simvastatin, lovastatin]
  taking: [amiodarone, dronedarone, rate-slowing-calcium-blocker-class, fluconazole, danazol]
  level: 3
  reason: This combination raises the statin's level and can damage muscles unless the dose is kept low.
  source: dailymed:00896fff-081d-4553-be8c-1999a8a73dda

- id: statin-with-strong-cyp3a4-inhibitor
  kind: interaction
  medicines: [statin-class]
  excluding: [simvastatin, lovastatin, pravastatin, rosuvastatin, pitavastatin, fluvastatin]
  taking: [strong-cyp3a4-inhibitor-class]
  level: 3
  reason: This combination raises the level of some statins, such as atorvastatin, and can damage muscles.
  source: dailymed:0bdf77ae-3639-49c1-b7c7-533f9d073084

- id: statin-with-gemfibrozil
  kind: interaction
  medicines: [statin-class]
  taking: [gemfibrozil, cyclosporine, fusidic acid]
  reason: This combination can cause muscle breakdown and kidney failure.
  source: dailymed:05bfbcdc-03ab-4fba-9582-980602410ef9

- id: statin-with-fenofibrate-caution
  kind: interaction
  medicines: [statin-class]
  taking: [fenofibrate, niacin, colchicine]
  level: 2
  reason: Together these make muscle damage more likely, so report any muscle pain.
  source: ndfrt:N0000034285

- id: grapefruit-with-simvastatin
  kind: interaction
  medicines: [grapefruit]
  taking: [simvastatin, lovastatin]
  reason: Grapefruit makes this statin build up and can cause muscle breakdown.
  source: dailymed:00896fff-081d-4553-be8c-1999a8a73dda

- id: statin-with-grapefruit
  kind: interaction
  medicines: [statin-class]
  excluding: [simvastatin, lovastatin, pravastatin, rosuvastatin, pitavastatin, fluvastatin]
  taking: [grapefruit]
  level: 3
  reason: Large amounts of grapefruit juice raise the level of some statins, such as atorvastatin, and can damage muscles.
  source: label-interactions:atorvastatin calcium, film coated

- id: grapefruit-with-sensitive-cyp3a4-substrate
  kind: interaction
  medicines: [grapefruit]
  taking: [sensitive-cyp3a4-substrate-class, felodipine, nifedipine, amiodarone, buspirone, carbamazepine, colchicine, verapamil, oxycodone, methadone, kinase-inhibitor-class]
  reason: Grapefruit can make this medicine build up to a harmful level.
  source: label-interactions:finerenone

- id: grapefruit-with-amlodipine-caution
  kind: interaction
  medicines: [grapefruit]
  taking: [amlodipine, sildenafil, tadalafil, sertraline, fexofenadine, vitamin-k-antagonist-class]
  level: 2
  reason: Grapefruit can change how much of this medicine is absorbed.
  source: dailymed:884cdbf6-0a52-4126-8e14-b0d7c9367e33

- id: strong-cyp3a4-inhibitor-with-sensitive-cyp3a4-substrate
  kind: interaction
  medicines: [strong-cyp3a4-inhibitor-class]
  taking: [sensitive-cyp3a4-substrate-class]
  reason: One of these blocks the breakdown of the other, which can build up to a dangerous level.
  source: dailymed:23126370-8d6a-4027-bd8f-860e2776ba3a

- id: strong-cyp3a4-inhibitor-with-amiodarone
  kind: interaction
  medicines: [strong-cyp3a4-inhibitor-class]
  taking: [amiodarone, quinidine, disopyramide, alprazolam, oxycodone, hydrocodone, carbamazepine, kinase-inhibitor-class, tamsulosin, felodipine, nifedipine]
  reason: This combination slows the breakdown of one medicine, which can build up to a harmful level.
  source: dailymed:165cff62-b284-4a27-a65d-9ec8a5bfcdd8

- id: salmeterol-with-protease-inhibitor
  kind: interaction
  medicines: [salmeterol, fluticasone, fluticasone inhaler, budesonide]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  taking: [protease-inhibitor-class, cobicistat, itraconazole, ketoconazole]
  reason: This combination makes the inhaled or nasal medicine build up in the body and cause serious side effects.
  source: label-interactions:ritonavir

- id: moderate-cyp3a4-inhibitor-with-sensitive-cyp3a4-substrate
  kind: interaction
  medicines: [moderate-cyp3a4-inhibitor-class]
  taking: [sensitive-cyp3a4-substrate-class]
  level: 3
  reason: One of these slows the breakdown of the other, so doses may need changing.
  source: ndfrt:N0000176319

- id: colchicine-with-strong-cyp3a4-inhibitor
  kind: interaction
  medicines: [colchicine]
  taking: [strong-cyp3a4-inhibitor-class, moderate-cyp3a4-inhibitor-class, cyclosporine]
  reason: This combination can push colchicine to a level that can be fatal.
  source: dailymed:0f69b9c6-8c00-45e2-b950-34dc5ae62352

- id: protease-inhibitor-with-flecainide
  kind: interaction
  medicines: [protease-inhibitor-class]
  taking: [flecainide, propafenone, meperidine]
  reason: This combination makes the other medicine build up to a dangerous level.
  source: label-interactions:ritonavir

- id: strong-cyp3a4-inducer-with-hormonal-contraceptive
  kind: interaction
  medicines: [strong-cyp3a4-inducer-class]
  taking: [hormonal-contraceptive-class]
  reason: This can stop hormonal birth control from working.
  source: label-interactions:rifampin

- id: topiramate-with-hormonal-contraceptive
  kind: interaction
  medicines: [topiramate, oxcarbazepine, modafinil, armodafinil, griseofulvin, efavirenz, bosentan]
  taking: [hormonal-contraceptive-class]
  level: 3
  reason: This medicine can make hormonal birth control less reliable.
  source: dailymed:021005ab-6a00-40d8-9aee-20c91613b4d5

- id: strong-cyp3a4-inducer-with-antiretroviral
  kind: interaction
  medicines: [strong-cyp3a4-inducer-class]
  taking: [antiretroviral-class, hepatitis-c-antiviral-class, nirmatrelvir, cobicistat]
  reason: This can stop antiviral treatment from working and let the virus become resistant.
  source: ndfrt:N0000034309

- id: strong-cyp3a4-inducer-with-transplant-medicine
  kind: interaction
  medicines: [strong-cyp3a4-inducer-class]
  taking: [transplant-medicine-class]
  reason: This lowers the level of transplant medicine and can lead to rejection.
  source: dailymed:08cf2861-2483-405d-a872-a88a5c235f9a

- id: strong-cyp3a4-inducer-with-sensitive-cyp3a4-substrate
  kind: interaction
  medicines: [strong-cyp3a4-inducer-class]
  taking: [sensitive-cyp3a4-substrate-class, kinase-inhibitor-class, itraconazole, ketoconazole, voriconazole, posaconazole, methadone, clozapine]
  reason: This clears the other medicine from the body so fast that it may stop working.
  source: dailymed:00979fb3-d70f-493d-94ca-2914cbadaa9d

- id: st-johns-wort-with-digoxin
  kind: interaction
  medicines: [st john's wort]
  taking: [digoxin, antiepileptic-class, cancer-treatment-class, theophylline, alprazolam, calcium-channel-blocker-class, simvastatin, atorvastatin, oxycodone, antipsychotic-class, antiarrhythmic-class]
  reason: St John's wort can stop this medicine from working.
  source: dailymed:03612934-62f4-4002-85af-6c66cd172acb

- id: lamotrigine-with-valproate
  kind: interaction
  medicines: [lamotrigine]
  taking: [valproate]
  level: 3
  reason: Valproate doubles lamotrigine's level and raises the risk of a life-threatening rash.
  source: dailymed:003663e5-c0c7-4fc1-a64d-313f2a5b10d2

- id: lamotrigine-with-combined-contraceptive
  kind: interaction
  medicines: [lamotrigine]
  taking: [combined-contraceptive-class]
  level: 3
  reason: Birth control with estrogen lowers lamotrigine's level and can allow seizures.
  source: dailymed:003663e5-c0c7-4fc1-a64d-313f2a5b10d2

- id: valproate-with-carbapenem
  kind: interaction
  medicines: [valproate]
  taking: [carbapenem-class]
  reason: This antibiotic sharply lowers valproate's level and can allow seizures.
  source: label-interactions:meropenem

- id: carbamazepine-with-erythromycin
  kind: interaction
  medicines: [carbamazepine]
  taking: [erythromycin, fluconazole, rate-slowing-calcium-blocker-class, cimetidine, fluoxetine, fluvoxamine, isoniazid, danazol]
  reason: This combination can push carbamazepine to a toxic level.
  source: dailymed:01df20c4-7b94-044e-e063-6394a90a406a

- id: phenytoin-with-fluconazole
  kind: interaction
  medicines: [phenytoin]
  taking: [fluconazole, cimetidine, amiodarone, isoniazid, sulfamethoxazole, fluoxetine, fluvoxamine, disulfiram]
  reason: This combination can push phenytoin to a toxic level.
  source: dailymed:01df20c4-7b94-044e-e063-6394a90a406a

- id: cyp1a2-inhibitor-with-tizanidine
  kind: interaction
  medicines: [cyp1a2-inhibitor-class]
  taking: [tizanidine]
  reason: This combination makes tizanidine build up and can cause very low blood pressure and deep drowsiness.
  source: dailymed:59084f59-9a9b-49f0-a9f4-27f3eab9a228

- id: cyp1a2-inhibitor-with-clozapine
  kind: interaction
  medicines: [cyp1a2-inhibitor-class]
  taking: [clozapine, duloxetine, ramelteon]
  reason: This combination makes the other medicine build up to a harmful level.
  source: dailymed:09231d80-6343-4a34-bd5b-100c547fd3c9

- id: fluvoxamine-with-melatonin
  kind: interaction
  medicines: [fluvoxamine]
  taking: [melatonin, caffeine]
  level: 3
  reason: Fluvoxamine greatly raises the level of melatonin and caffeine.
  source: unsourced

- id: theophylline-with-cyp1a2-inhibitor
  kind: interaction
  medicines: [theophylline]
  taking: [cyp1a2-inhibitor-class, erythromycin, clarithromycin, cimetidine]
  reason: This combination can push theophylline to a level that causes seizures.
  source: label-interactions:ciprofloxacin

- id: tamoxifen-with-strong-cyp2d6-inhibitor
  kind: interaction
  medicines: [tamoxifen]
  taking: [strong-cyp2d6-inhibitor-class]
  reason: This medicine can stop tamoxifen from protecting against breast cancer.
  source: ndfrt:N0000178007

- id: estrogen-with-aromatase-inhibitor
  kind: interaction
  medicines: [estrogen-class]
  taking: [aromatase-inhibitor-class, tamoxifen]
  reason: Estrogen works against this breast cancer treatment.
  source: ndfrt:N0000181606

- id: strong-cyp2d6-inhibitor-with-codeine-caution
  kind: interaction
  medicines: [strong-cyp2d6-inhibitor-class]
  taking: [codeine, metoprolol, atomoxetine, risperidone, aripiprazole]
  level: 2
  reason: This combination changes how one medicine is broken down, so its effect may change.
  source: label-interactions:quinidine sulfate tablet

- id: xanthine-oxidase-inhibitor-with-thiopurine
  kind: interaction
  medicines: [xanthine-oxidase-inhibitor-class]
  taking: [thiopurine-class]
  reason: Together these can shut down the bone marrow.
  source: dailymed:005048dd-844f-468c-bf56-1a09727e3477

- id: methotrexate-with-trimethoprim
  kind: interaction
  medicines: [methotrexate]
  taking: [trimethoprim, sulfamethoxazole]
  reason: This antibiotic with methotrexate can shut down the bone marrow.
  source: ndfrt:N0000034433

- id: methotrexate-with-probenecid
  kind: interaction
  medicines: [methotrexate]
  taking: [probenecid, acitretin]
  reason: Together these can cause methotrexate poisoning or liver damage.
  source: ndfrt:N0000032698

- id: methotrexate-with-penicillin-caution
  kind: interaction
  medicines: [methotrexate]
  taking: [penicillin-class, ppi-class]
  level: 2
  reason: This can slow the clearing of methotrexate, so the prescriber should know.
  source: ndfrt:N0000033958

- id: clozapine-with-chemotherapy
  kind: interaction
  medicines: [clozapine]
  taking: [chemotherapy-class]
  reason: Together these can dangerously lower white blood cells.
  source: unsourced

- id: live-vaccine-with-immunosuppressant
  kind: interaction
  medicines: [live-vaccine-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  taking: [immunosuppressant-class]
  reason: A live vaccine can cause a serious infection while the immune system is suppressed.
  source: label-interactions:cyclosporine

- id: live-vaccine-with-corticosteroid
  kind: interaction
  medicines: [live-vaccine-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  taking: [corticosteroid-class]
  level: 3
  reason: A live vaccine can cause a serious infection during high-dose steroid treatment.
  source: label-interactions:prednisone

- id: echinacea-with-immunosuppressant
  kind: interaction
  medicines: [echinacea]
  taking: [immunosuppressant-class]
  level: 3
  reason: Echinacea may work against medicines that calm the immune system.
  source: unsourced

- id: calcineurin-inhibitor-with-aminoglycoside
  kind: interaction
  medicines: [calcineurin-inhibitor-class]
  taking: [aminoglycoside-class, turmeric, berberine, goldenseal, cannabidiol]
  level: 3
  reason: This can raise the transplant medicine's level or add to its strain on the kidneys.
  source: label-interactions:cyclosporine

- id: oral-retinoid-with-tetracycline
  kind: interaction
  medicines: [oral-retinoid-class]
  taking: [tetracycline-class]
  reason: Together these can dangerously raise the pressure around the brain.
  source: dailymed:08ce9fdd-1e84-4043-b085-91053f975b64

- id: oral-retinoid-with-vitamin-a
  kind: interaction
  medicines: [oral-retinoid-class]
  taking: [vitamin a, cod liver oil]
  reason: Together these cause vitamin A poisoning.
  source: dailymed:0114567b-3bac-490d-b9eb-03a6c5d90935

- id: binding-mineral-with-fluoroquinolone
  kind: interaction
  medicines: [binding-mineral-class]
  taking: [fluoroquinolone-class, tetracycline-class]
  level: 3
  reason: Antacids and minerals stop this antibiotic being absorbed unless they are taken hours apart.
  source: label-interactions:ciprofloxacin hcl

- id: binding-mineral-with-thyroid-hormone-caution
  kind: interaction
  medicines: [binding-mineral-class]
  taking: [thyroid-hormone-class, bisphosphonate-class, levodopa]
  level: 2
  reason: Antacids and minerals stop this medicine being absorbed unless they are taken hours apart.
  source: dailymed:4caf9040-5507-45a4-8f42-231aa925ab8d

- id: binding-mineral-with-integrase-inhibitor
  kind: interaction
  medicines: [binding-mineral-class]
  taking: [integrase-inhibitor-class]
  level: 3
  reason: Antacids and minerals can stop this HIV medicine being absorbed unless the timing is planned.
  source: label-interactions:dolutegravir sodium

- id: acid-reducer-with-rilpivirine
  kind: interaction
  medicines: [acid-reducer-class]
  taking: [rilpivirine, atazanavir, erlotinib, velpatasvir, ledipasvir]
  reason: Lowering stomach acid can stop this medicine from being absorbed.
  source: dailymed:00a574e0-bd03-deea-9f85-b108f78982ba

- id: bile-acid-binder-with-thyroid-hormone
  kind: interaction
  medicines: [bile-acid-binder-class, activated charcoal, orlistat]
  taking: [thyroid-hormone-class, vitamin-k-antagonist-class, hormonal-contraceptive-class, antiepileptic-class, transplant-medicine-class, digoxin]
  level: 3
  reason: This can stop other medicines from being absorbed.
  source: dailymed:4caf9040-5507-45a4-8f42-231aa925ab8d

- id: fluoroquinolone-with-corticosteroid
  kind: interaction
  medicines: [fluoroquinolone-class]
  taking: [corticosteroid-class]
  level: 3
  reason: Together these raise the risk of a torn tendon.
  source: label-interactions:prednisone

- id: sulfonylurea-with-fluoroquinolone
  kind: interaction
  medicines: [sulfonylurea-class]
  taking: [fluoroquinolone-class, fluconazole, miconazole, sulfamethoxazole, clarithromycin]
  level: 3
  reason: Together these can cause dangerously low blood sugar.
  source: dailymed:00729e82-150a-464a-abe7-a3319721fbdb

- id: repaglinide-with-gemfibrozil
  kind: interaction
  medicines: [repaglinide]
  taking: [gemfibrozil, clopidogrel]
  reason: Together these can cause severe and lasting low blood sugar.
  source: dailymed:3b150917-e2fd-4366-af83-ebc1d7297ca9

- id: berberine-with-insulin-caution
  kind: interaction
  medicines: [berberine, chromium, fenugreek, ginseng]
  taking: [insulin-class, sulfonylurea-class]
  level: 2
  reason: This supplement may lower blood sugar further.
  source: unsourced

- id: dopamine-blocker-with-levodopa
  kind: interaction
  medicines: [dopamine-blocker-class]
  taking: [levodopa, dopamine-agonist-class]
  reason: This medicine blocks the effect of Parkinson's treatment.
  source: dailymed:ab23bc6e-b6a8-165f-e053-2a95a90ab144

- id: metoclopramide-with-antipsychotic
  kind: interaction
  medicines: [metoclopramide]
  taking: [antipsychotic-class, phenothiazine-class]
  reason: Together these can cause severe muscle spasms and lasting movement problems.
  source: label-interactions:metoclopramide

- id: ulipristal-with-hormonal-contraceptive-caution
  kind: interaction
  medicines: [ulipristal]
  taking: [hormonal-contraceptive-class]
  level: 2
  reason: Hormonal birth control within five days can stop this emergency pill from working.
  source: dailymed:2bf93d23-cddd-4613-9066-5b5fa090404b

- id: tricyclic-with-pimozide
  kind: interaction
  medicines: [tricyclic-class]
  taking: [pimozide, thioridazine, ziprasidone, amiodarone, dronedarone, sotalol, dofetilide, quinidine]
  reason: A tricyclic antidepressant with this medicine can set off a dangerous heart rhythm.
  source: unsourced

- id: tricyclic-with-fluconazole
  kind: interaction
  medicines: [tricyclic-class]
  taking: [fluconazole, itraconazole, ketoconazole, cimetidine, terbinafine]
  level: 3
  reason: This combination can raise the antidepressant's level and upset the heart's rhythm.
  source: unsourced

- id: acid-reducer-with-itraconazole
  kind: interaction
  medicines: [acid-reducer-class]
  taking: [itraconazole, ketoconazole, posaconazole]
  level: 3
  reason: Lowering stomach acid can stop this antifungal from being absorbed.
  source: unsourced

- id: tizanidine-with-cimetidine
  kind: interaction
  medicines: [tizanidine]
  taking: [cimetidine, famotidine, verapamil, amiodarone, propafenone, acyclovir, combined-contraceptive-class]
  level: 3
  reason: This combination can raise tizanidine's level and cause low blood pressure and drowsiness.
  source: unsourced

- id: efavirenz-with-ergot
  kind: interaction
  medicines: [efavirenz]
  taking: [ergot-class, midazolam, triazolam, pimozide, voriconazole]
  reason: Efavirenz changes this medicine's level enough to make it unsafe or ineffective.
  source: unsourced

- id: corticosteroid-with-protease-inhibitor
  kind: interaction
  medicines: [corticosteroid-class, triamcinolone]
  taking: [protease-inhibitor-class, cobicistat]
  level: 3
  reason: This combination makes the steroid build up and can upset the body's own steroid production.
  source: unsourced

- id: protease-inhibitor-with-combined-contraceptive
  kind: interaction
  medicines: [protease-inhibitor-class]
  taking: [combined-contraceptive-class]
  level: 3
  reason: This antiviral can make birth control less reliable.
  source: unsourced

- id: strong-cyp3a4-inducer-with-calcium-channel-blocker
  kind: interaction
  medicines: [strong-cyp3a4-inducer-class]
  taking: [calcium-channel-blocker-class]
  level: 3
  reason: This clears the blood pressure medicine so fast that it may stop working.
  source: unsourced

- id: erythromycin-with-rate-slowing-calcium-blocker
  kind: interaction
  medicines: [erythromycin]
  taking: [rate-slowing-calcium-blocker-class, atorvastatin, pitavastatin, oxycodone]
  level: 3
  reason: Together these build up and can harm the heart, muscles or breathing.
  source: unsourced

- id: bromocriptine-with-clarithromycin
  kind: interaction
  medicines: [bromocriptine, cabergoline]
  taking: [clarithromycin, erythromycin, itraconazole, protease-inhibitor-class]
  level: 3
  reason: This combination makes the hormone medicine build up to a harmful level.
  source: unsourced

- id: bosentan-with-cyclosporine
  kind: interaction
  medicines: [bosentan]
  taking: [cyclosporine, glyburide]
  reason: Together these can damage the liver or stop each other working.
  source: unsourced

- id: brimonidine-with-maoi
  kind: interaction
  medicines: [brimonidine]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  taking: [maoi-class]
  level: 3
  reason: With an MAOI, these eye drops can cause dangerous changes in blood pressure.
  source: unsourced

- id: diphenoxylate-with-maoi
  kind: interaction
  medicines: [diphenoxylate]
  taking: [maoi-class]
  reason: With an MAOI, this diarrhea medicine can cause a dangerous rise in blood pressure.
  source: unsourced

- id: disulfiram-with-vitamin-k-antagonist
  kind: interaction
  medicines: [disulfiram]
  taking: [vitamin-k-antagonist-class]
  level: 3
  reason: Disulfiram strengthens warfarin and can cause bleeding.
  source: unsourced

- id: dofetilide-with-thiazide
  kind: interaction
  medicines: [dofetilide, sotalol]
  taking: [thiazide-class, loop-diuretic-class]
  level: 3
  reason: Water pills lower potassium, which makes a dangerous rhythm more likely with this medicine.
  source: unsourced

- id: clozapine-with-fluoxetine
  kind: interaction
  medicines: [clozapine]
  taking: [fluoxetine, paroxetine, cimetidine]
  level: 3
  reason: This combination can raise clozapine's level and cause seizures.
  source: unsourced

- id: antidepressant-with-dextromethorphan
  kind: interaction
  medicines: [antidepressant-class]
  excluding: [ssri-class, snri-class, maoi-class, bupropion, mirtazapine, trazodone]
  taking: [dextromethorphan]
  level: 3
  reason: Dextromethorphan with many antidepressants can cause serotonin syndrome.
  source: unsourced

- id: blood-pressure-medicine-with-potassium-source
  kind: interaction
  medicines: [blood-pressure-medicine-class, diuretic-class]
  excluding: [raises-potassium-class, thiazide-class, loop-diuretic-class, beta-blocker-class, calcium-channel-blocker-class, alpha-blocker-class, central-alpha-agonist-class, hydralazine, acetazolamide]
  taking: [potassium-source-class]
  level: 3
  reason: Many blood pressure medicines and some water pills raise potassium, and extra potassium can make it dangerously high.
  source: unsourced
- id: alcoholic-syrup-with-disulfiram
  kind: interaction
  medicines: [syrup alcohol]
  taking: [disulfiram, nitroimidazole-class]
  reason: The liquid form contains alcohol, which causes flushing and vomiting with this medicine.
  source: unsourced
