- id: codeine-while-breastfeeding
  kind: lactation
  medicines: [codeine, dihydrocodeine]
  reason: Codeine can pass into milk as morphine and slow or stop a baby's breathing.
  source: lactmed:Codeine

- id: tramadol-while-breastfeeding
  kind: lactation
  medicines: [tramadol]
  reason: Tramadol passes into milk and can slow a baby's breathing.
  source: lactmed:Tramadol

- id: opioid-while-breastfeeding
  kind: lactation
  medicines: [opioid-class]
  excluding: [codeine, dihydrocodeine, tramadol, buprenorphine, methadone]
  level: 3
  reason: Opioids pass into milk and can make a baby dangerously sleepy.
  source: lactmed:Hydrocodone

- id: aspirin-while-breastfeeding
  kind: lactation
  medicines: [aspirin]
  reason: Pain-relief doses of aspirin pass into milk and can harm a baby, though a clinician may prescribe a low daily dose.
  source: lactmed:Aspirin

- id: bismuth-subsalicylate-while-breastfeeding
  kind: lactation
  medicines: [bismuth subsalicylate, willow bark]
  level: 3
  reason: This contains an aspirin-like salicylate that may reach the baby through milk.
  source: lactmed:Bismuth Subsalicylate

- id: metamizole-while-breastfeeding
  kind: lactation
  medicines: [metamizole]
  reason: Metamizole passes into milk and can harm a baby's blood cells.
  source: unsourced

- id: pseudoephedrine-while-breastfeeding
  kind: lactation
  medicines: [pseudoephedrine, ephedrine]
  level: 3
  reason: This decongestant can reduce milk supply and make a baby irritable.
  source: lactmed:Pseudoephedrine

- id: phenylephrine-while-breastfeeding-caution
  kind: lactation
  medicines: [phenylephrine]
  level: 2
  reason: Phenylephrine by mouth may reduce milk supply.
  source: lactmed:Phenylephrine

- id: sedating-antihistamine-while-breastfeeding-caution
  kind: lactation
  medicines: [sedating-antihistamine-class]
  level: 2
  reason: Regular use of a drowsy antihistamine can make a baby sleepy and reduce milk supply.
  source: lactmed:Doxylamine

- id: diazepam-while-breastfeeding
  kind: lactation
  medicines: [diazepam, alprazolam, clonazepam, chlordiazepoxide, barbiturate-class]
  level: 3
  reason: This sedative passes into milk and can make a baby too sleepy to feed.
  source: lactmed:Diazepam

- id: doxepin-while-breastfeeding
  kind: lactation
  medicines: [doxepin]
  reason: Doxepin passes into milk and can slow a baby's breathing.
  source: unsourced

- id: lithium-while-breastfeeding
  kind: lactation
  medicines: [lithium]
  reason: Lithium passes into milk and can build up in a baby, so it needs a specialist's care.
  source: lactmed:Lithium

- id: clozapine-while-breastfeeding
  kind: lactation
  medicines: [clozapine]
  reason: Clozapine can make a breastfed baby drowsy and lower its white blood cells.
  source: lactmed:Clozapine

- id: amiodarone-while-breastfeeding
  kind: lactation
  medicines: [amiodarone]
  reason: Amiodarone passes into milk and can affect a baby's heart and thyroid.
  source: lactmed:Amiodarone

- id: atenolol-while-breastfeeding
  kind: lactation
  medicines: [atenolol, sotalol, nadolol]
  level: 3
  reason: This beta blocker builds up in milk and can slow a young baby's heart.
  source: lactmed:Atenolol

- id: statin-while-breastfeeding
  kind: lactation
  medicines: [statin-class]
  level: 3
  reason: Statins are normally avoided while breastfeeding because a baby needs cholesterol to grow.
  source: lactmed:Atorvastatin

- id: ergot-while-breastfeeding
  kind: lactation
  medicines: [ergot-class]
  routes: [oral, injection, patch, rectal, nasal]
  reason: Ergot medicines can cause vomiting in a breastfed baby and reduce milk supply.
  source: lactmed:Ergotamine

- id: cabergoline-while-breastfeeding
  kind: lactation
  medicines: [cabergoline, bromocriptine]
  level: 3
  reason: This medicine stops milk production.
  source: lactmed:Cabergoline

- id: combined-contraceptive-while-breastfeeding
  kind: lactation
  medicines: [combined-contraceptive-class]
  level: 3
  reason: Birth control with estrogen can reduce milk supply, above all in the first six weeks.
  source: lactmed:Ethinyl Estradiol

- id: oral-retinoid-while-breastfeeding
  kind: lactation
  medicines: [oral-retinoid-class]
  reason: Retinoid capsules may pass into milk and harm a baby.
  source: lactmed:Acitretin

- id: methotrexate-while-breastfeeding
  kind: lactation
  medicines: [methotrexate]
  reason: Methotrexate can pass into milk and needs a specialist's decision.
  source: unsourced

- id: cancer-treatment-while-breastfeeding
  kind: lactation
  medicines: [cancer-treatment-class]
  reason: Cancer medicines can pass into milk and seriously harm a baby.
  source: lactmed:Cisplatin

- id: leflunomide-while-breastfeeding
  kind: lactation
  medicines: [leflunomide, teriflunomide, mycophenolate, jak-inhibitor-class]
  reason: This immune medicine may pass into milk and harm a baby.
  source: lactmed:Leflunomide

- id: chloramphenicol-while-breastfeeding
  kind: lactation
  medicines: [chloramphenicol]
  reason: Chloramphenicol passes into milk and can harm a baby's bone marrow.
  source: lactmed:Chloramphenicol

- id: tetracycline-while-breastfeeding-caution
  kind: lactation
  medicines: [tetracycline-class, nitroimidazole-class, fluoroquinolone-class]
  level: 2
  reason: A short course of this antibiotic is usually acceptable, but watch the baby for diarrhea or thrush.
  source: lactmed:Doxycycline

- id: phenazopyridine-while-breastfeeding
  kind: lactation
  medicines: [phenazopyridine]
  level: 3
  reason: Phenazopyridine may harm a breastfed baby's red blood cells.
  source: lactmed:Phenazopyridine

- id: phentermine-while-breastfeeding
  kind: lactation
  medicines: [phentermine]
  reason: Stimulant weight-loss pills may reach the baby and are avoided while breastfeeding.
  source: lactmed:Phentermine

- id: stimulant-while-breastfeeding-caution
  kind: lactation
  medicines: [stimulant-class]
  level: 2
  reason: Stimulants pass into milk, so the baby's sleep and weight need watching.
  source: lactmed:Dexmethylphenidate

- id: yellow-fever-vaccine-while-breastfeeding
  kind: lactation
  medicines: [yellow fever vaccine]
  reason: The live yellow fever vaccine can infect a young breastfed baby.
  source: lactmed:Yellow Fever Vaccine

- id: iodine-supplement-while-breastfeeding
  kind: lactation
  medicines: [iodine supplement]
  level: 3
  reason: Large amounts of iodine pass into milk and can slow a baby's thyroid.
  source: unsourced

- id: alcohol-while-breastfeeding
  kind: lactation
  medicines: [alcohol]
  level: 3
  reason: Alcohol passes into milk, so it is best to wait about two hours per drink before feeding.
  source: lactmed:Alcohol

- id: cannabis-while-breastfeeding
  kind: lactation
  medicines: [cannabis, cannabidiol]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Cannabis stays in milk for days and may affect a baby's development.
  source: lactmed:Cannabis

- id: recreational-drug-while-breastfeeding
  kind: lactation
  medicines: [recreational-drug-class]
  excluding: [cannabis]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Recreational drugs pass into milk and can poison a baby.
  source: unsourced

- id: tobacco-while-breastfeeding
  kind: lactation
  medicines: [tobacco]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  level: 3
  reason: Smoking raises a baby's risk of sudden infant death and chest illness.
  source: lactmed:Nicotine

- id: kava-while-breastfeeding
  kind: lactation
  medicines: [kava, kratom, comfrey, pennyroyal, ephedra, blue cohosh]
  reason: This herb may pass into milk and harm a baby.
  source: unsourced

- id: st-johns-wort-while-breastfeeding-caution
  kind: lactation
  medicines: [st john's wort]
  level: 2
  reason: St John's wort may cause colic or drowsiness in a breastfed baby.
  source: lactmed:St. John's Wort
