- id: nsaid-in-pregnancy
  kind: pregnancy
  medicines: [nsaid-class]
  excluding: [aspirin]
  reason: Anti-inflammatory painkillers can harm an unborn baby's kidneys and heart, above all from 20 weeks.
  source: unsourced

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
  source: unsourced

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
  source: unsourced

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
  source: unsourced

- id: ace-inhibitor-in-pregnancy
  kind: pregnancy
  medicines: [ace-inhibitor-class]
  reason: ACE inhibitors can damage an unborn baby's kidneys and can be fatal to the baby.
  source: unsourced

- id: arb-in-pregnancy
  kind: pregnancy
  medicines: [arb-class, aliskiren, sacubitril]
  reason: This kind of blood pressure medicine can damage an unborn baby's kidneys and can be fatal to the baby.
  source: unsourced

- id: vitamin-k-antagonist-in-pregnancy
  kind: pregnancy
  medicines: [vitamin-k-antagonist-class]
  reason: Warfarin and similar medicines can cause birth defects and bleeding in an unborn baby.
  source: unsourced

- id: doac-in-pregnancy
  kind: pregnancy
  medicines: [doac-class]
  reason: This blood thinner can cause dangerous bleeding in pregnancy, and a different kind is normally used.
  source: unsourced

- id: statin-in-pregnancy
  kind: pregnancy
  medicines: [statin-class, red yeast rice]
  reason: Statins are normally stopped in pregnancy because they may harm the baby.
  source: unsourced

- id: atenolol-in-pregnancy
  kind: pregnancy
  medicines: [atenolol]
  reason: Atenolol can slow an unborn baby's growth.
  source: unsourced

- id: spironolactone-in-pregnancy
  kind: pregnancy
  medicines: [spironolactone]
  reason: Spironolactone can affect the sexual development of an unborn boy.
  source: unsourced

- id: amiodarone-in-pregnancy
  kind: pregnancy
  medicines: [amiodarone, dronedarone]
  reason: This heart rhythm medicine can harm an unborn baby.
  source: unsourced

- id: endothelin-blocker-in-pregnancy
  kind: pregnancy
  medicines: [endothelin-blocker-class, riociguat, ivabradine]
  reason: This medicine is likely to cause birth defects.
  source: unsourced

- id: valproate-in-pregnancy
  kind: pregnancy
  medicines: [valproate]
  reason: Valproate can cause serious birth defects and learning problems, but it must not be stopped without a specialist.
  source: unsourced

- id: topiramate-in-pregnancy
  kind: pregnancy
  medicines: [topiramate]
  reason: Topiramate can cause cleft lip and poor growth in an unborn baby.
  source: unsourced

- id: carbamazepine-in-pregnancy
  kind: pregnancy
  medicines: [carbamazepine, phenytoin, barbiturate-class]
  reason: This medicine raises the risk of birth defects and needs a specialist's decision in pregnancy.
  source: unsourced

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
  source: unsourced

- id: benzodiazepine-in-pregnancy
  kind: pregnancy
  medicines: [benzodiazepine-class, z-drug-class]
  reason: Sedatives in pregnancy can leave a newborn drowsy, floppy or in withdrawal.
  source: unsourced

- id: opioid-in-pregnancy
  kind: pregnancy
  medicines: [opioid-class]
  excluding: [buprenorphine, methadone]
  reason: Opioids in pregnancy can cause breathing problems and withdrawal in the newborn.
  source: unsourced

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
  source: unsourced

- id: tetracycline-in-pregnancy
  kind: pregnancy
  medicines: [tetracycline-class]
  reason: Tetracycline antibiotics can stain an unborn baby's teeth and affect bone growth.
  source: unsourced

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
  source: unsourced

- id: aminoglycoside-in-pregnancy
  kind: pregnancy
  medicines: [aminoglycoside-class]
  reason: This kind of antibiotic can damage an unborn baby's hearing.
  source: unsourced

- id: clarithromycin-in-pregnancy
  kind: pregnancy
  medicines: [clarithromycin]
  reason: Clarithromycin may harm an unborn baby and is used only when nothing else will do.
  source: unsourced

- id: fluconazole-in-pregnancy
  kind: pregnancy
  medicines: [fluconazole, itraconazole, ketoconazole, voriconazole, griseofulvin]
  reason: Antifungal tablets are linked to miscarriage and birth defects.
  source: unsourced

- id: ribavirin-in-pregnancy
  kind: pregnancy
  medicines: [ribavirin, valganciclovir, molnupiravir]
  reason: This antiviral can cause birth defects or loss of the pregnancy.
  source: unsourced

- id: primaquine-in-pregnancy
  kind: pregnancy
  medicines: [primaquine, albendazole, ivermectin]
  reason: This medicine against parasites may harm an unborn baby.
  source: unsourced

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
  source: unsourced

- id: mycophenolate-in-pregnancy
  kind: pregnancy
  medicines: [mycophenolate]
  reason: Mycophenolate causes miscarriage and serious birth defects.
  source: unsourced

- id: leflunomide-in-pregnancy
  kind: pregnancy
  medicines: [leflunomide, teriflunomide, fingolimod, jak-inhibitor-class]
  reason: This immune medicine may cause birth defects.
  source: unsourced

- id: thalidomide-in-pregnancy
  kind: pregnancy
  medicines: [thalidomide, lenalidomide]
  reason: Even one dose of this medicine can cause severe birth defects.
  source: unsourced

- id: cancer-treatment-in-pregnancy
  kind: pregnancy
  medicines: [cancer-treatment-class]
  excluding: [thalidomide, lenalidomide]
  routes: [oral, injection, patch, rectal, skin]
  reason: Cancer medicines can seriously harm an unborn baby and need a specialist's decision.
  source: unsourced

- id: misoprostol-in-pregnancy
  kind: pregnancy
  medicines: [misoprostol, mifepristone]
  routes: [oral, injection, patch, rectal, vaginal]
  reason: This medicine can end a pregnancy and cause heavy bleeding.
  source: unsourced

- id: five-alpha-reductase-inhibitor-in-pregnancy
  kind: pregnancy
  medicines: [five-alpha-reductase-inhibitor-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: This medicine can cause abnormal genitals in an unborn boy.
  source: unsourced

- id: androgen-in-pregnancy
  kind: pregnancy
  medicines: [androgen-class, dhea]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Male hormones can change the development of an unborn girl.
  source: unsourced

- id: estrogen-in-pregnancy
  kind: pregnancy
  medicines: [estrogen-class, clomiphene, raloxifene]
  reason: This hormone medicine has no use in pregnancy and should not be taken then.
  source: unsourced

- id: antithyroid-in-pregnancy-caution
  kind: pregnancy
  medicines: [antithyroid-class]
  level: 2
  reason: Some thyroid-blocking medicines cause birth defects, so a specialist chooses which to use at each stage.
  source: unsourced

- id: glp1-agonist-in-pregnancy
  kind: pregnancy
  medicines: [glp1-agonist-class]
  reason: This diabetes and weight medicine may harm an unborn baby and is stopped in pregnancy.
  source: unsourced

- id: weight-loss-medicine-in-pregnancy
  kind: pregnancy
  medicines: [weight-loss-medicine-class]
  reason: Weight-loss medicines can harm an unborn baby.
  source: unsourced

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
  source: unsourced

- id: minoxidil-in-pregnancy
  kind: pregnancy
  medicines: [minoxidil, podofilox, lindane, hydroquinone]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: This skin treatment is absorbed and may harm an unborn baby.
  source: unsourced

- id: alcohol-in-pregnancy
  kind: pregnancy
  medicines: [alcohol]
  reason: No amount of alcohol is known to be safe for an unborn baby.
  source: unsourced

- id: recreational-drug-in-pregnancy
  kind: pregnancy
  medicines: [recreational-drug-class, cannabidiol, kratom]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Cannabis products and other recreational drugs can harm an unborn baby's growth and brain.
  source: unsourced

- id: tobacco-in-pregnancy
  kind: pregnancy
  medicines: [tobacco]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Smoking and nicotine raise the risk of stillbirth, early birth and low birth weight.
  source: unsourced

- id: caffeine-in-pregnancy-caution
  kind: pregnancy
  medicines: [caffeine, energy drink]
  level: 2
  reason: Caffeine is best kept under 200 mg a day in pregnancy.
  source: unsourced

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
