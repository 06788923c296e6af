- id: cephalosporin-with-penicillin-allergy
  kind: allergy
  medicines: [cephalosporin-class]
  allergic_to: [penicillin-class]
  reason: Some people who are allergic to penicillin also react to cephalosporin antibiotics.
  source: unsourced

- id: penicillin-with-cephalosporin-allergy
  kind: allergy
  medicines: [penicillin-class]
  allergic_to: [cephalosporin-class]
  reason: Some people who are allergic to cephalosporins also react to penicillins.
  source: unsourced

- id: carbapenem-with-penicillin-allergy
  kind: allergy
  medicines: [carbapenem-class]
  allergic_to: [penicillin-class, cephalosporin-class]
  level: 3
  reason: A few people who are allergic to related antibiotics also react to this one.
  source: unsourced

- id: salicylate-with-nsaid-allergy
  kind: allergy
  medicines: [salicylate-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  allergic_to: [nsaid-class]
  reason: This contains an aspirin-like salicylate, which can cause the same reaction as aspirin or ibuprofen.
  source: unsourced

- id: nsaid-with-salicylate-allergy
  kind: allergy
  medicines: [nsaid-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  allergic_to: [salicylate-class]
  reason: People who react to salicylates often react to anti-inflammatory painkillers too.
  source: unsourced

- id: aminosalicylate-with-salicylate-allergy
  kind: allergy
  medicines: [aminosalicylate-class]
  allergic_to: [salicylate-class]
  reason: This bowel medicine is related to aspirin and can cause the same allergic reaction.
  source: unsourced

- id: celecoxib-with-sulfonamide-allergy
  kind: allergy
  medicines: [celecoxib]
  allergic_to: [sulfonamide-class]
  reason: Celecoxib has a sulfa group and is not for people with a sulfa allergy.
  source: unsourced

- id: dapsone-with-sulfonamide-allergy
  kind: allergy
  medicines: [dapsone, acetazolamide, zonisamide]
  allergic_to: [sulfonamide-class]
  level: 3
  reason: This medicine is related to sulfa drugs and may cause the same reaction.
  source: unsourced

- id: thiazide-with-sulfonamide-allergy-caution
  kind: allergy
  medicines: [thiazide-class, loop-diuretic-class, sulfonylurea-class, dorzolamide, darunavir]
  allergic_to: [sulfonamide-class]
  level: 2
  reason: This medicine is distantly related to sulfa antibiotics, so the prescriber should know about the allergy.
  source: unsourced

- id: trimethoprim-with-sulfamethoxazole-allergy
  kind: allergy
  medicines: [trimethoprim]
  allergic_to: [sulfamethoxazole]
  level: 3
  reason: A reaction to the combined antibiotic may have been caused by its trimethoprim.
  source: unsourced

- id: opioid-with-opioid-allergy
  kind: allergy
  medicines: [opioid-class]
  excluding: [morphine-like-class]
  allergic_to: [opioid-class]
  level: 3
  reason: A reaction to one opioid can recur with another.
  source: unsourced

- id: morphine-like-with-tramadol-allergy
  kind: allergy
  medicines: [morphine-like-class]
  allergic_to: [tramadol, tapentadol, meperidine, fentanyl, methadone]
  level: 3
  reason: A reaction to one opioid can recur with another.
  source: unsourced

- id: arb-with-ace-inhibitor-allergy-caution
  kind: allergy
  medicines: [arb-class]
  allergic_to: [ace-inhibitor-class]
  level: 2
  reason: Swelling from an ACE inhibitor occasionally recurs with this kind of medicine.
  source: unsourced

- id: sacubitril-with-ace-inhibitor-allergy
  kind: allergy
  medicines: [sacubitril]
  allergic_to: [ace-inhibitor-class, arb-class]
  reason: This medicine can cause dangerous swelling in someone who has had it from a related one.
  source: unsourced

- id: carbamazepine-with-tricyclic-allergy
  kind: allergy
  medicines: [carbamazepine]
  allergic_to: [tricyclic-class]
  level: 3
  reason: Carbamazepine is related to tricyclic antidepressants and can cause the same reaction.
  source: unsourced

- id: lamotrigine-with-aromatic-antiepileptic-allergy
  kind: allergy
  medicines: [lamotrigine]
  allergic_to: [aromatic-antiepileptic-class]
  level: 3
  reason: A rash from another seizure medicine makes a serious rash from lamotrigine more likely.
  source: unsourced

- id: hydroxyzine-with-hydroxyzine-allergy
  kind: allergy
  medicines: [hydroxyzine, cetirizine, levocetirizine]
  allergic_to: [hydroxyzine, cetirizine, levocetirizine]
  reason: Hydroxyzine, cetirizine and levocetirizine are close relatives and can cause the same reaction.
  source: unsourced

- id: dimenhydrinate-with-dimenhydrinate-allergy
  kind: allergy
  medicines: [dimenhydrinate, diphenhydramine]
  allergic_to: [dimenhydrinate, diphenhydramine]
  reason: Dimenhydrinate contains diphenhydramine, so they cause the same reaction.
  source: unsourced

- id: acyclovir-with-acyclovir-allergy
  kind: allergy
  medicines: [acyclovir, valacyclovir]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  allergic_to: [acyclovir, valacyclovir]
  reason: The body turns valacyclovir into acyclovir, so they cause the same reaction.
  source: unsourced

- id: citalopram-with-citalopram-allergy
  kind: allergy
  medicines: [citalopram, escitalopram]
  allergic_to: [citalopram, escitalopram]
  reason: Citalopram and escitalopram share an active form and can cause the same reaction.
  source: unsourced

- id: loratadine-with-loratadine-allergy
  kind: allergy
  medicines: [loratadine, desloratadine]
  allergic_to: [loratadine, desloratadine]
  reason: The body turns loratadine into desloratadine, so they cause the same reaction.
  source: unsourced

- id: prednisone-with-prednisone-allergy
  kind: allergy
  medicines: [prednisone, prednisolone, methylprednisolone]
  allergic_to: [prednisone, prednisolone, methylprednisolone]
  reason: These steroids are close relatives and can cause the same reaction.
  source: unsourced

- id: p2y12-inhibitor-with-clopidogrel-allergy
  kind: allergy
  medicines: [p2y12-inhibitor-class]
  excluding: [ticagrelor]
  allergic_to: [clopidogrel, prasugrel]
  level: 3
  reason: Clopidogrel and prasugrel are close relatives and can cause the same reaction.
  source: unsourced

- id: yellow-fever-vaccine-with-egg-allergy
  kind: allergy
  medicines: [yellow fever vaccine]
  conditions: [egg-allergy]
  reason: The yellow fever vaccine contains egg protein and can cause a severe reaction.
  source: unsourced

- id: peanut-oil-with-peanut-allergy
  kind: allergy
  medicines: [peanut oil]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [peanut-allergy]
  reason: Peanut oil can cause a severe reaction in someone with a peanut allergy.
  source: unsourced

- id: progesterone-with-peanut-allergy
  kind: allergy
  medicines: [progesterone, fenugreek]
  level: 3
  conditions: [peanut-allergy]
  reason: This can contain peanut oil or a related plant protein and cause a reaction.
  source: unsourced

- id: glucosamine-with-shellfish-allergy
  kind: allergy
  medicines: [glucosamine]
  level: 3
  conditions: [shellfish-allergy]
  reason: Glucosamine is often made from shellfish and may cause a reaction.
  source: unsourced

- id: fish-oil-with-fish-allergy-caution
  kind: allergy
  medicines: [fish oil, cod liver oil, icosapent ethyl]
  level: 2
  conditions: [fish-allergy, shellfish-allergy]
  reason: Fish and krill oils may cause a reaction in people who are allergic to fish or shellfish.
  source: unsourced

- id: echinacea-with-ragweed-allergy
  kind: allergy
  medicines: [echinacea, chamomile, feverfew, milk thistle, mugwort]
  level: 3
  conditions: [ragweed-allergy]
  reason: This herb is related to ragweed and can cause the same allergic reaction.
  source: unsourced
