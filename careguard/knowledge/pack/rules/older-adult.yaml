- id: sedating-antihistamine-from-65
  kind: older-adult
  medicines: [sedating-antihistamine-class]
  age_from: 65
  reason: Drowsy antihistamines can cause confusion, falls and trouble passing urine in older adults.
  source: dailymed:5c99e7af-86a5-4c17-82d5-2d4119e4fe72

- id: benzodiazepine-from-65
  kind: older-adult
  medicines: [benzodiazepine-class]
  age_from: 65
  reason: Benzodiazepines can cause falls, confusion and car crashes in older adults.
  source: dailymed:066e25b2-8a1b-4b08-b585-ce36753bf104

- id: z-drug-from-65
  kind: older-adult
  medicines: [z-drug-class]
  age_from: 65
  reason: These sleeping pills can cause falls, fractures and confusion in older adults.
  source: dailymed:021153ce-fe27-4ed1-8d88-b4157b0ed734

- id: barbiturate-from-65
  kind: older-adult
  medicines: [barbiturate-class]
  age_from: 65
  reason: Barbiturates easily cause dependence and overdose in older adults.
  source: dailymed:037c7532-7688-44fd-8c76-d25e8adf5fb5

- id: muscle-relaxant-from-65
  kind: older-adult
  medicines: [muscle-relaxant-class]
  excluding: [baclofen, tizanidine]
  age_from: 65
  reason: Muscle relaxants can cause drowsiness, confusion and falls in older adults.
  source: unsourced

- id: tricyclic-from-75
  kind: older-adult
  medicines: [tricyclic-class]
  age_from: 75
  reason: Tricyclic antidepressants can cause confusion, fainting and falls in older adults.
  source: label-interactions:amitriptyline hcl

- id: dicyclomine-from-65
  kind: older-adult
  medicines: [dicyclomine, hyoscyamine, scopolamine, benztropine, trihexyphenidyl]
  age_from: 65
  reason: This medicine can cause confusion and trouble passing urine in older adults.
  source: dailymed:01413a77-48f8-1a8a-e063-6394a90ae494

- id: anticholinergic-from-65-caution
  kind: older-adult
  medicines: [anticholinergic-class]
  age_from: 65
  level: 2
  reason: Medicines of this kind can cloud memory and cause constipation in older adults.
  source: dailymed:5c99e7af-86a5-4c17-82d5-2d4119e4fe72

- id: indomethacin-from-65
  kind: older-adult
  medicines: [indomethacin, ketorolac, piroxicam]
  age_from: 65
  reason: This anti-inflammatory painkiller carries a high risk of stomach bleeding and kidney injury in older adults.
  source: dailymed:009097a5-2c1e-4f5d-8054-896cf896cb3d

- id: nsaid-from-65-caution
  kind: older-adult
  medicines: [nsaid-class]
  age_from: 65
  level: 2
  reason: Anti-inflammatory painkillers are more likely to cause stomach bleeding and kidney injury in older adults.
  source: dailymed:570974d4-0d5b-4df2-b307-37380511835d

- id: meperidine-from-65
  kind: older-adult
  medicines: [meperidine]
  age_from: 65
  reason: Meperidine can cause confusion and seizures in older adults.
  source: unsourced

- id: opioid-from-65-caution
  kind: older-adult
  medicines: [opioid-class, gabapentinoid-class]
  age_from: 65
  level: 2
  reason: This medicine is more likely to cause drowsiness and falls in older adults.
  source: dailymed:38de863e-56ff-4c43-9ab8-9b3e1ba82858

- id: glyburide-from-65
  kind: older-adult
  medicines: [glyburide]
  age_from: 65
  reason: Glyburide can cause long spells of low blood sugar in older adults.
  source: dailymed:05341afe-5b7a-462a-a196-689cb09f83fc

- id: sulfonylurea-from-65-caution
  kind: older-adult
  medicines: [sulfonylurea-class]
  excluding: [glyburide]
  age_from: 65
  level: 2
  reason: This diabetes medicine is more likely to cause low blood sugar in older adults.
  source: dailymed:0003458f-352a-46fa-9d99-230daa76ae29

- id: antipsychotic-from-65-caution
  kind: older-adult
  medicines: [antipsychotic-class, metoclopramide, prochlorperazine]
  age_from: 65
  level: 2
  reason: This medicine is more likely to cause falls and movement problems in older adults.
  source: dailymed:03d3b52d-3a7d-4595-84c9-332da6ca9171

- id: doxazosin-from-65-caution
  kind: older-adult
  medicines: [doxazosin, prazosin, terazosin, central-alpha-agonist-class]
  age_from: 65
  level: 2
  reason: This medicine can cause dizziness on standing in older adults.
  source: unsourced

- id: digoxin-from-65-caution
  kind: older-adult
  medicines: [digoxin]
  age_from: 65
  level: 2
  reason: Digoxin builds up more easily in older adults, who need low doses.
  source: dailymed:03612934-62f4-4002-85af-6c66cd172acb

- id: citalopram-from-60-caution
  kind: older-adult
  medicines: [citalopram, paroxetine]
  age_from: 60
  level: 2
  reason: Older adults need lower doses of this antidepressant.
  source: dailymed:0109f365-bebd-4810-a56f-4451e10245db

- id: nitrofurantoin-from-65-caution
  kind: older-adult
  medicines: [nitrofurantoin, fluoroquinolone-class]
  age_from: 65
  level: 2
  reason: This antibiotic is more likely to cause serious side effects in older adults.
  source: dailymed:05d179f5-b200-8597-e063-6394a90a10cc

- id: prasugrel-from-75
  kind: older-adult
  medicines: [prasugrel]
  age_from: 75
  level: 3
  reason: Prasugrel is more likely to cause fatal bleeding from age 75.
  source: dailymed:35aa7f3e-bbd8-4eae-b61f-29d1abca2224

- id: mineral-oil-from-65-caution
  kind: older-adult
  medicines: [mineral oil]
  age_from: 65
  level: 2
  reason: Mineral oil can be breathed into the lungs by older adults.
  source: unsourced

- id: estrogen-from-65-caution
  kind: older-adult
  medicines: [estrogen-class]
  age_from: 65
  level: 2
  reason: Starting estrogen after 65 raises the risk of stroke and clots.
  source: unsourced

- id: ppi-from-65-caution
  kind: older-adult
  medicines: [ppi-class]
  age_from: 65
  level: 2
  reason: Long use of this acid reducer raises the risk of fractures and gut infections in older adults.
  source: unsourced
- id: nsaid-from-80
  kind: older-adult
  medicines: [nsaid-class]
  excluding: [aspirin]
  age_from: 80
  level: 3
  reason: From about 80, anti-inflammatory painkillers often cause stomach bleeding and kidney damage.
  source: unsourced
- id: bladder-antimuscarinic-from-75
  kind: older-adult
  medicines: [oxybutynin, tolterodine]
  age_from: 75
  level: 3
  reason: This bladder medicine can cause confusion and falls in older people.
  source: unsourced
- id: amitriptyline-from-65
  kind: older-adult
  medicines: [amitriptyline, imipramine, dosulepin, clomipramine]
  age_from: 65
  level: 3
  reason: This antidepressant can cause confusion, fainting and falls in older people.
  source: unsourced
