- id: cephalosporin-with-penicillin-allergy
  kind: allergy
  medicines: [cephalosporin-class]
  allergic_to: [penicillin-class]
  reason: Some people who are allergic to penicillin also react to cephalosporin antibiotics.
  source: dailymed:03283208-8616-4117-9d2b-aa8046017a4f

- id: penicillin-with-cephalosporin-allergy
  kind: allergy
  medicines: [penicillin-class]
  allergic_to: [cephalosporin-class]
  reason: Some people who are allergic to cephalosporins also react to penicillins.
  source: dailymed:24e821aa-85b8-4f5a-aa13-83ff132952ca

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
  source: dailymed:213f0930-4a4a-4894-90b9-70c12daaa093

- id: nsaid-with-salicylate-allergy
  kind: allergy
  medicines: [nsaid-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  allergic_to: [salicylate-class]
  reason: People who react to salicylates often react to anti-inflammatory painkillers too.
  source: dailymed:1a02fa34-b5ae-7183-e063-6294a90a3ae4

- id: aminosalicylate-with-salicylate-allergy
  kind: allergy
  medicines: [aminosalicylate-class]
  allergic_to: [salicylate-class]
  reason: This bowel medicine is related to aspirin and can cause the same allergic reaction.
  source: dailymed:029716bd-ee1a-484c-bf1f-ec8d02d5281b

- id: celecoxib-with-sulfonamide-allergy
  kind: allergy
  medicines: [celecoxib]
  allergic_to: [sulfonamide-class]
  reason: Celecoxib has a sulfa group and is not for people with a sulfa allergy.
  source: dailymed:00e67d5e-df6f-4dfd-8c2d-a001c8a99af0

- id: dapsone-with-sulfonamide-allergy
  kind: allergy
  medicines: [dapsone, acetazolamide, zonisamide]
  allergic_to: [sulfonamide-class]
  level: 3
  reason: This medicine is related to sulfa drugs and may cause the same reaction.
  source: dailymed:0700a910-79aa-4431-aecf-637fe14fcae8

- id: thiazide-with-sulfonamide-allergy-caution
  kind: allergy
  medicines: [thiazide-class, loop-diuretic-class, sulfonylurea-class, dorzolamide, darunavir]
  allergic_to: [sulfonamide-class]
  level: 2
  reason: This medicine is distantly related to sulfa antibiotics, so the prescriber should know about the allergy.
  source: dailymed:01065eda-7515-46bc-b858-a062c3aa35bd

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
  source: dailymed:047bc284-060a-4db9-bf37-75d10f95a0a6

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
  source: dailymed:013ce40e-37c9-4b84-b530-ed895f60ce0e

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
  source: dailymed:01ae85df-d1a0-44f7-b4c0-0ac74d2216d4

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
  source: dailymed:0fe374d0-c14b-4102-b568-eb79165fc7ef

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
  source: dailymed:0aeb0f0f-2749-416b-942f-83950200fd75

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
  source: dailymed:019cc0ac-0c2f-426d-996a-6d932f954443

- id: echinacea-with-ragweed-allergy
  kind: allergy
  medicines: [echinacea, chamomile, feverfew, milk thistle, mugwort]
  level: 3
  conditions: [ragweed-allergy]
  reason: This herb is related to ragweed and can cause the same allergic reaction.
  source: unsourced
