- id: nsaid-in-pregnancy
  kind: pregnancy
  medicines: [nsaid-class]
  excluding: [aspirin]
  reason: Anti-inflammatory painkillers can harm an unborn baby's kidneys and heart, above all from 20 weeks.
  source: dailymed:570974d4-0d5b-4df2-b307-37380511835d

- id: aspirin-in-pregnancy
  kind: pregnancy
  medicines: [aspirin]
  reason: Pain-relief doses of aspirin can cause bleeding and harm an unborn baby, though a clinician may prescribe a low daily dose.
  source: unsourced

- id: diclofenac-in-pregnancy
  kind: pregnancy
  medicines: [diclofenac, ibuprofen, ketoprofen, piroxicam, methyl salicylate]
  routes: [skin]
  from_week: 20
  reason: Anti-inflammatory gels and rubs are partly absorbed and can harm an unborn baby later in pregnancy.
  source: dailymed:005299ac-b6de-511f-e063-6294a90a29e0

- id: bismuth-subsalicylate-in-pregnancy
  kind: pregnancy
  medicines: [bismuth subsalicylate, willow bark, choline salicylate]
  reason: This contains an aspirin-like salicylate, which can harm an unborn baby.
  source: unsourced

- id: oral-retinoid-in-pregnancy
  kind: pregnancy
  medicines: [oral-retinoid-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Retinoid capsules cause severe birth defects and miscarriage.
  source: dailymed:0114567b-3bac-490d-b9eb-03a6c5d90935

- id: retinoid-in-pregnancy
  kind: pregnancy
  medicines: [retinoid-class]
  excluding: [oral-retinoid-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Retinoid skin products are avoided in pregnancy because related medicines cause birth defects.
  source: unsourced

- id: vitamin-a-in-pregnancy
  kind: pregnancy
  medicines: [vitamin a, cod liver oil]
  reason: Supplements rich in vitamin A can cause birth defects.
  source: medlineplus:pregnancyandnutrition

- id: ace-inhibitor-in-pregnancy
  kind: pregnancy
  medicines: [ace-inhibitor-class]
  reason: ACE inhibitors can damage an unborn baby's kidneys and can be fatal to the baby.
  source: dailymed:5f4c1a62-fb84-8cdc-e053-2a91aa0a671a

- id: arb-in-pregnancy
  kind: pregnancy
  medicines: [arb-class, aliskiren, sacubitril]
  reason: This kind of blood pressure medicine can damage an unborn baby's kidneys and can be fatal to the baby.
  source: dailymed:021cd76a-b093-4704-8410-5e7d01e20a54

- id: vitamin-k-antagonist-in-pregnancy
  kind: pregnancy
  medicines: [vitamin-k-antagonist-class]
  reason: Warfarin and similar medicines can cause birth defects and bleeding in an unborn baby.
  source: dailymed:884cdbf6-0a52-4126-8e14-b0d7c9367e33

- id: doac-in-pregnancy
  kind: pregnancy
  medicines: [doac-class]
  reason: This blood thinner can cause dangerous bleeding in pregnancy, and a different kind is normally used.
  source: dailymed:a454cd24-0c6d-46e8-b1e4-197388606175

- id: statin-in-pregnancy
  kind: pregnancy
  medicines: [statin-class, red yeast rice]
  reason: Statins are normally stopped in pregnancy because they may harm the baby.
  source: dailymed:01beb7e2-ba01-4f2f-8554-4a8ec0941c9f

- id: atenolol-in-pregnancy
  kind: pregnancy
  medicines: [atenolol]
  reason: Atenolol can slow an unborn baby's growth.
  source: dailymed:09b21985-1818-449d-9b29-98f733cf7b9f

- id: spironolactone-in-pregnancy
  kind: pregnancy
  medicines: [spironolactone]
  reason: Spironolactone can affect the sexual development of an unborn boy.
  source: unsourced

- id: amiodarone-in-pregnancy
  kind: pregnancy
  medicines: [amiodarone, dronedarone]
  reason: This heart rhythm medicine can harm an unborn baby.
  source: dailymed:02f4a736-63ed-4ad4-a1f1-b21a71e928bd

- id: endothelin-blocker-in-pregnancy
  kind: pregnancy
  medicines: [endothelin-blocker-class, riociguat, ivabradine]
  reason: This medicine is likely to cause birth defects.
  source: dailymed:7b57509a-3d5d-41d4-8fed-1471e26372a3

- id: valproate-in-pregnancy
  kind: pregnancy
  medicines: [valproate]
  reason: Valproate can cause serious birth defects and learning problems, but it must not be stopped without a specialist.
  source: unsourced

- id: topiramate-in-pregnancy
  kind: pregnancy
  medicines: [topiramate]
  reason: Topiramate can cause cleft lip and poor growth in an unborn baby.
  source: dailymed:021005ab-6a00-40d8-9aee-20c91613b4d5

- id: carbamazepine-in-pregnancy
  kind: pregnancy
  medicines: [carbamazepine, phenytoin, barbiturate-class]
  reason: This medicine raises the risk of birth defects and needs a specialist's decision in pregnancy.
  source: dailymed:047bc284-060a-4db9-bf37-75d10f95a0a6

- id: lithium-in-pregnancy
  kind: pregnancy
  medicines: [lithium]
  reason: Lithium can affect an unborn baby's heart and needs a specialist's care in pregnancy.
  source: unsourced

- id: paroxetine-in-pregnancy
  kind: pregnancy
  medicines: [paroxetine]
  reason: Paroxetine in early pregnancy is linked to heart defects in the baby.
  source: unsourced

- id: ssri-in-pregnancy-caution
  kind: pregnancy
  medicines: [ssri-class, snri-class]
  excluding: [paroxetine]
  level: 2
  reason: Antidepressants are often continued in pregnancy, but the prescriber should know about the pregnancy.
  source: dailymed:7f81de84-0ad7-f050-e053-2a91aa0aa762

- id: benzodiazepine-in-pregnancy
  kind: pregnancy
  medicines: [benzodiazepine-class, z-drug-class]
  reason: Sedatives in pregnancy can leave a newborn drowsy, floppy or in withdrawal.
  source: dailymed:07e0ae51-cc71-427f-83cb-311b7fcc5993

- id: opioid-in-pregnancy
  kind: pregnancy
  medicines: [opioid-class]
  excluding: [buprenorphine, methadone]
  reason: Opioids in pregnancy can cause breathing problems and withdrawal in the newborn.
  source: dailymed:010905f9-3bcb-4b50-9fe8-a3ad0010f14c

- id: modafinil-in-pregnancy
  kind: pregnancy
  medicines: [modafinil, armodafinil]
  reason: This medicine may cause birth defects.
  source: unsourced

- id: ergot-in-pregnancy
  kind: pregnancy
  medicines: [ergot-class]
  routes: [oral, injection, patch, rectal, nasal]
  reason: Ergot medicines tighten the womb and cut the baby's blood supply.
  source: dailymed:07a9112c-8c04-4849-8cb3-9463f58731d2

- id: tetracycline-in-pregnancy
  kind: pregnancy
  medicines: [tetracycline-class]
  reason: Tetracycline antibiotics can stain an unborn baby's teeth and affect bone growth.
  source: dailymed:0760232b-21a6-2b13-e063-6394a90a22c1

- id: fluoroquinolone-in-pregnancy
  kind: pregnancy
  medicines: [fluoroquinolone-class]
  reason: This kind of antibiotic is normally avoided in pregnancy because it may harm growing joints.
  source: unsourced

- id: trimethoprim-in-pregnancy
  kind: pregnancy
  medicines: [trimethoprim, sulfamethoxazole]
  reason: This antibiotic blocks folate, which raises the risk of birth defects.
  source: unsourced

- id: nitrofurantoin-in-pregnancy
  kind: pregnancy
  medicines: [nitrofurantoin]
  from_week: 36
  reason: Near delivery, nitrofurantoin can break down the baby's red blood cells.
  source: dailymed:04af8b73-7e15-7da8-e063-6294a90af284

- id: aminoglycoside-in-pregnancy
  kind: pregnancy
  medicines: [aminoglycoside-class]
  reason: This kind of antibiotic can damage an unborn baby's hearing.
  source: dailymed:09cf88af-59da-f147-e063-6294a90aac99

- id: clarithromycin-in-pregnancy
  kind: pregnancy
  medicines: [clarithromycin]
  reason: Clarithromycin may harm an unborn baby and is used only when nothing else will do.
  source: dailymed:0be243c6-de02-45dd-8210-cab1bbc8dfa7

- id: fluconazole-in-pregnancy
  kind: pregnancy
  medicines: [fluconazole, itraconazole, ketoconazole, voriconazole, griseofulvin]
  reason: Antifungal tablets are linked to miscarriage and birth defects.
  source: dailymed:23126370-8d6a-4027-bd8f-860e2776ba3a

- id: ribavirin-in-pregnancy
  kind: pregnancy
  medicines: [ribavirin, valganciclovir, molnupiravir]
  reason: This antiviral can cause birth defects or loss of the pregnancy.
  source: dailymed:2c3a64d5-fde2-437b-bafc-e76dd187d85a

- id: primaquine-in-pregnancy
  kind: pregnancy
  medicines: [primaquine, albendazole, ivermectin]
  reason: This medicine against parasites may harm an unborn baby.
  source: dailymed:09531382-2e06-4164-a7e1-169a1488788a

- id: live-vaccine-in-pregnancy
  kind: pregnancy
  medicines: [live-vaccine-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Live vaccines are not given in pregnancy because they could infect the baby.
  source: unsourced

- id: methotrexate-in-pregnancy
  kind: pregnancy
  medicines: [methotrexate]
  reason: Methotrexate causes miscarriage and serious birth defects.
  source: dailymed:04a95db9-a124-4b97-bd71-1c37a6b3b0c8

- id: mycophenolate-in-pregnancy
  kind: pregnancy
  medicines: [mycophenolate]
  reason: Mycophenolate causes miscarriage and serious birth defects.
  source: unsourced

- id: leflunomide-in-pregnancy
  kind: pregnancy
  medicines: [leflunomide, teriflunomide, fingolimod, jak-inhibitor-class]
  reason: This immune medicine may cause birth defects.
  source: dailymed:006b5bf4-97c0-48dc-8e5e-3c6f64d7bdc1

- id: thalidomide-in-pregnancy
  kind: pregnancy
  medicines: [thalidomide, lenalidomide]
  reason: Even one dose of this medicine can cause severe birth defects.
  source: dailymed:2eda833b-1357-4ed4-a093-194524fcb061

- id: cancer-treatment-in-pregnancy
  kind: pregnancy
  medicines: [cancer-treatment-class]
  excluding: [thalidomide, lenalidomide]
  routes: [oral, injection, patch, rectal, skin]
  reason: Cancer medicines can seriously harm an unborn baby and need a specialist's decision.
  source: dailymed:065cc89f-3a3f-4d78-b9f6-1c32a77ceb1c

- id: misoprostol-in-pregnancy
  kind: pregnancy
  medicines: [misoprostol, mifepristone]
  routes: [oral, injection, patch, rectal, vaginal]
  reason: This medicine can end a pregnancy and cause heavy bleeding.
  source: dailymed:542f3fae-8bc8-4f00-9228-e4b66c9ad6a9

- id: five-alpha-reductase-inhibitor-in-pregnancy
  kind: pregnancy
  medicines: [five-alpha-reductase-inhibitor-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: This medicine can cause abnormal genitals in an unborn boy.
  source: dailymed:00e934bb-c15b-490a-a852-839689a1231a

- id: androgen-in-pregnancy
  kind: pregnancy
  medicines: [androgen-class, dhea]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Male hormones can change the development of an unborn girl.
  source: dailymed:55ad6325-16f6-4f0c-a1dc-734847052d0b

- id: estradiol-in-pregnancy
  kind: pregnancy
  medicines: [estradiol, conjugated estrogens, combined-contraceptive-class, clomiphene, raloxifene]
  reason: This hormone medicine has no use in pregnancy and should not be taken then.
  source: dailymed:0f7d1f81-374f-4ad5-aea0-2f97abbe1dbf

- id: antithyroid-in-pregnancy-caution
  kind: pregnancy
  medicines: [antithyroid-class]
  level: 2
  reason: Some thyroid-blocking medicines cause birth defects, so a specialist chooses which to use at each stage.
  source: dailymed:53c5f586-3e72-479d-89ba-379683c8f6ba

- id: glp1-agonist-in-pregnancy
  kind: pregnancy
  medicines: [glp1-agonist-class]
  reason: This diabetes and weight medicine may harm an unborn baby and is stopped in pregnancy.
  source: dailymed:ee06186f-2aa3-4990-a760-757579d8f77b

- id: weight-loss-medicine-in-pregnancy
  kind: pregnancy
  medicines: [weight-loss-medicine-class]
  reason: Weight-loss medicines can harm an unborn baby.
  source: dailymed:02b8f684-b1ca-4ab7-9567-bcacc6a92779

- id: sglt2-inhibitor-in-pregnancy
  kind: pregnancy
  medicines: [sglt2-inhibitor-class]
  reason: This diabetes medicine may harm an unborn baby's kidneys.
  source: unsourced

- id: bisphosphonate-in-pregnancy
  kind: pregnancy
  medicines: [bisphosphonate-class, denosumab]
  reason: This bone medicine may harm an unborn baby's skeleton.
  source: unsourced

- id: decongestant-in-pregnancy
  kind: pregnancy
  medicines: [decongestant-class]
  reason: Decongestants taken by mouth narrow blood vessels and may reduce blood flow to the baby.
  source: unsourced

- id: nasal-decongestant-in-pregnancy-caution
  kind: pregnancy
  medicines: [nasal-decongestant-class]
  routes: [nasal]
  level: 2
  reason: Decongestant sprays are best kept to a few days in pregnancy, after advice.
  source: unsourced

- id: castor-oil-in-pregnancy
  kind: pregnancy
  medicines: [castor oil]
  reason: Castor oil can start contractions and cause dehydration.
  source: unsourced

- id: mineral-oil-in-pregnancy-caution
  kind: pregnancy
  medicines: [mineral oil, sodium bicarbonate]
  level: 2
  reason: This remedy can upset vitamin or salt levels in pregnancy, and gentler ones exist.
  source: unsourced

- id: loperamide-in-pregnancy-caution
  kind: pregnancy
  medicines: [loperamide]
  level: 2
  reason: Little is known about loperamide in pregnancy, so ask before using it.
  source: dailymed:01964f8a-f05c-4f72-9530-e0cffd981ffa

- id: minoxidil-in-pregnancy
  kind: pregnancy
  medicines: [minoxidil, podofilox, lindane, hydroquinone]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: This skin treatment is absorbed and may harm an unborn baby.
  source: dailymed:00c83180-0e13-4a07-9ce8-a9cae19a79a3

- id: alcohol-in-pregnancy
  kind: pregnancy
  medicines: [alcohol]
  reason: No amount of alcohol is known to be safe for an unborn baby.
  source: medlineplus:birthdefects

- id: recreational-drug-in-pregnancy
  kind: pregnancy
  medicines: [recreational-drug-class, cannabidiol, kratom]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Cannabis products and other recreational drugs can harm an unborn baby's growth and brain.
  source: medlineplus:pregnancyandsubstanceuse

- id: tobacco-in-pregnancy
  kind: pregnancy
  medicines: [tobacco]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Smoking and nicotine raise the risk of stillbirth, early birth and low birth weight.
  source: medlineplus:pregnancyandsubstanceuse

- id: caffeine-in-pregnancy-caution
  kind: pregnancy
  medicines: [caffeine, energy drink]
  level: 2
  reason: Caffeine is best kept under 200 mg a day in pregnancy.
  source: medlineplus:caffeine

- id: blue-cohosh-in-pregnancy
  kind: pregnancy
  medicines: [blue cohosh, black cohosh, pennyroyal, dong quai, mugwort, feverfew, ashwagandha]
  reason: This herb may start contractions or cause miscarriage.
  source: unsourced

- id: st-johns-wort-in-pregnancy
  kind: pregnancy
  medicines: [st john's wort, kava, ephedra, yohimbine, goldenseal, berberine, comfrey, licorice, ginkgo, ginseng, saw palmetto]
  reason: This herb may harm an unborn baby and is avoided in pregnancy.
  source: unsourced

- id: melatonin-in-pregnancy-caution
  kind: pregnancy
  medicines: [melatonin, valerian]
  level: 2
  reason: Too little is known about this supplement in pregnancy.
  source: unsourced
