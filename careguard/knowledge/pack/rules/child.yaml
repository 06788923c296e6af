- id: salicylate-under-18
  kind: child
  medicines: [salicylate-class]
  age_below: 18
  reason: Aspirin and related medicines can cause Reye syndrome, a dangerous brain and liver illness, in children and teenagers.
  source: dailymed:0058175f-3474-40c3-a046-6cfaec86d84b

- id: honey-under-1
  kind: child
  medicines: [honey]
  age_below: 1
  reason: Honey can cause botulism in a baby under one year old.
  source: medlineplus:botulism

- id: codeine-under-18
  kind: child
  medicines: [codeine, dihydrocodeine, tramadol]
  age_below: 18
  reason: Codeine and tramadol can slow or stop breathing in children and teenagers.
  source: dailymed:010905f9-3bcb-4b50-9fe8-a3ad0010f14c

- id: cold-medicine-under-6
  kind: child
  medicines: [cold-medicine-class]
  age_below: 6
  reason: Cough and cold medicines do not help young children and can cause serious side effects.
  source: unsourced

- id: ibuprofen-under-6-months
  kind: child
  medicines: [ibuprofen]
  age_below: 0.5
  reason: Ibuprofen can harm the kidneys of a baby under six months and needs a doctor's advice.
  source: unsourced

- id: acetaminophen-under-3-months
  kind: child
  medicines: [acetaminophen]
  age_below: 0.23
  reason: A baby under three months needs to be seen by a doctor before any fever medicine is given.
  source: unsourced

- id: naproxen-under-12
  kind: child
  medicines: [naproxen]
  age_below: 12
  reason: Naproxen is not for children under 12 unless a doctor prescribes it.
  source: dailymed:00ef5b30-71d0-4cb4-84a3-48c67d1cea2a

- id: nsaid-under-14
  kind: child
  medicines: [nsaid-class]
  excluding: [ibuprofen, naproxen, salicylate-class]
  age_below: 14
  reason: This anti-inflammatory painkiller is not for children unless a specialist prescribes it.
  source: unsourced

- id: opioid-under-12
  kind: child
  medicines: [opioid-class]
  excluding: [codeine, dihydrocodeine, tramadol]
  age_below: 12
  reason: Even a small amount of an opioid can stop a child's breathing.
  source: dailymed:07593aa4-f2c4-4d6e-b186-ab2a4ecaa38a

- id: sedating-antihistamine-under-6
  kind: child
  medicines: [sedating-antihistamine-class]
  excluding: [dimenhydrinate, chlorpheniramine]
  age_below: 6
  reason: Drowsy antihistamines can cause deep sedation or seizures in young children and need a doctor's advice.
  source: unsourced

- id: chlorpheniramine-under-2
  kind: child
  medicines: [chlorpheniramine, dimenhydrinate]
  age_below: 2
  reason: This drowsy antihistamine can cause deep sedation or seizures in a child under two.
  source: dailymed:00a327c6-6b86-4702-8c04-55c405c1404c

- id: doxylamine-under-12
  kind: child
  medicines: [doxylamine, meclizine]
  age_below: 12
  reason: This drowsy antihistamine is not for children under 12.
  source: dailymed:005b5ad8-d762-46b5-a7a5-e0ff11ba936a

- id: promethazine-under-2
  kind: child
  medicines: [promethazine]
  age_below: 2
  reason: Promethazine can stop the breathing of a child under two.
  source: dailymed:047b9a7c-586b-4635-a63e-2c7ce9ec34e7

- id: nonsedating-antihistamine-under-1
  kind: child
  medicines: [nonsedating-antihistamine-class]
  age_below: 1
  reason: Allergy medicine for a baby needs a doctor's advice.
  source: unsourced

- id: benzonatate-under-10
  kind: child
  medicines: [benzonatate]
  age_below: 10
  reason: Even one or two benzonatate capsules can kill a young child.
  source: unsourced

- id: nasal-decongestant-under-6
  kind: child
  medicines: [nasal-decongestant-class, tetrahydrozoline, naphazoline]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  age_below: 6
  reason: Decongestant sprays and drops can cause deep drowsiness and a slow heartbeat in young children.
  source: nhs:https://www.nhs.uk/conditions/allergic-rhinitis/

- id: loperamide-under-6
  kind: child
  medicines: [loperamide, diphenoxylate]
  age_below: 6
  reason: Diarrhea medicines can cause serious bowel, heart and breathing problems in young children.
  source: dailymed:01964f8a-f05c-4f72-9530-e0cffd981ffa

- id: loperamide-under-12-caution
  kind: child
  medicines: [loperamide]
  age_below: 12
  level: 2
  reason: Loperamide for a child needs a doctor's advice, and fluids matter more.
  source: unsourced

- id: tetracycline-under-8
  kind: child
  medicines: [tetracycline-class]
  age_below: 8
  reason: Tetracycline antibiotics can permanently stain a young child's teeth.
  source: dailymed:00b2aa98-dea2-90c3-e063-6294a90a35d6

- id: fluoroquinolone-under-18
  kind: child
  medicines: [fluoroquinolone-class]
  age_below: 18
  reason: This kind of antibiotic can harm growing joints and tendons, and is kept for special cases in children.
  source: dailymed:05d179f5-b200-8597-e063-6394a90a10cc

- id: benzocaine-under-2
  kind: child
  medicines: [benzocaine]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  age_below: 2
  reason: Benzocaine gels can stop a young child's blood from carrying oxygen.
  source: unsourced

- id: lidocaine-under-3
  kind: child
  medicines: [lidocaine]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  age_below: 3
  reason: Numbing gels with lidocaine can cause seizures and heart problems in babies and toddlers.
  source: unsourced

- id: camphor-under-2
  kind: child
  medicines: [camphor, menthol]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  age_below: 2
  reason: Camphor and menthol rubs can cause breathing trouble and seizures in children under two.
  source: unsourced

- id: methyl-salicylate-under-12
  kind: child
  medicines: [methyl salicylate]
  routes: [skin]
  age_below: 12
  reason: Wintergreen rubs contain an aspirin-like medicine that can poison a child.
  source: unsourced

- id: sulfonamide-under-2-months
  kind: child
  medicines: [sulfonamide-class, nitrofurantoin]
  age_below: 0.16
  reason: This antibiotic can cause severe jaundice or anemia in a newborn.
  source: unsourced

- id: chloramphenicol-under-2
  kind: child
  medicines: [chloramphenicol]
  age_below: 2
  reason: Chloramphenicol taken by mouth or injection can cause life-threatening collapse in babies.
  source: unsourced

- id: metoclopramide-under-12
  kind: child
  medicines: [metoclopramide, prochlorperazine, domperidone]
  age_below: 12
  reason: This sickness medicine can cause severe muscle spasms or heart rhythm problems in children.
  source: unsourced

- id: dicyclomine-under-2
  kind: child
  medicines: [dicyclomine, hyoscyamine, atropine]
  age_below: 2
  reason: Antispasmodic medicines can stop a baby's breathing.
  source: dailymed:01413a77-48f8-1a8a-e063-6394a90ae494

- id: scopolamine-under-10
  kind: child
  medicines: [scopolamine]
  routes: [patch]
  age_below: 10
  reason: Scopolamine patches can cause overheating and confusion in children.
  source: unsourced

- id: sodium-phosphate-under-2
  kind: child
  medicines: [sodium phosphate]
  age_below: 2
  reason: Phosphate enemas and laxatives can cause fatal salt imbalances in children under two.
  source: unsourced

- id: stimulant-laxative-under-2
  kind: child
  medicines: [stimulant-laxative-class, mineral oil, magnesium citrate, magnesium hydroxide]
  age_below: 2
  reason: This laxative can harm a child under two and needs a doctor's advice.
  source: unsourced

- id: linaclotide-under-2
  kind: child
  medicines: [linaclotide]
  age_below: 2
  reason: Linaclotide can cause fatal dehydration in a child under two.
  source: dailymed:09beda19-56d6-4a56-afdc-9a77b70b2ef3

- id: sodium-bicarbonate-under-12
  kind: child
  medicines: [sodium bicarbonate]
  age_below: 12
  reason: Baking soda can cause dangerous salt imbalances in children.
  source: unsourced

- id: z-drug-under-18
  kind: child
  medicines: [z-drug-class, suvorexant, lemborexant]
  age_below: 18
  reason: Prescription sleeping pills are not for children and can cause hallucinations.
  source: dailymed:021153ce-fe27-4ed1-8d88-b4157b0ed734

- id: benzodiazepine-under-12
  kind: child
  medicines: [benzodiazepine-class, muscle-relaxant-class]
  age_below: 12
  reason: This sedating medicine can slow a child's breathing and needs a specialist's prescription.
  source: unsourced

- id: valproate-under-2
  kind: child
  medicines: [valproate]
  age_below: 2
  reason: Valproate can cause fatal liver damage in children under two.
  source: unsourced

- id: antidepressant-under-18-caution
  kind: child
  medicines: [antidepressant-class]
  age_below: 18
  level: 2
  reason: Antidepressants can increase suicidal thoughts in young people, who need close follow-up.
  source: dailymed:02283de9-6087-45f7-a9ce-3b082ce860de

- id: melatonin-under-3
  kind: child
  medicines: [melatonin]
  age_below: 3
  reason: Melatonin is not for babies or toddlers unless a doctor advises it.
  source: unsourced

- id: melatonin-under-18-caution
  kind: child
  medicines: [melatonin]
  age_below: 18
  level: 2
  reason: Melatonin for a child is best discussed with the child's doctor first.
  source: unsourced

- id: alcohol-under-18
  kind: child
  medicines: [alcohol]
  age_below: 18
  reason: Alcohol can cause low blood sugar, seizures and coma in children.
  source: unsourced

- id: rubbing-alcohol-under-2-caution
  kind: child
  medicines: [rubbing alcohol]
  routes: [skin]
  age_below: 2
  level: 2
  reason: Rubbing alcohol is absorbed through a young child's skin and can poison them.
  source: unsourced

- id: recreational-drug-under-18
  kind: child
  medicines: [recreational-drug-class, tobacco, kratom, kava]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  age_below: 18
  reason: This substance can poison a child and harm the developing brain.
  source: unsourced

- id: energy-drink-under-12
  kind: child
  medicines: [energy drink]
  age_below: 12
  reason: Energy drinks can cause heart rhythm problems and seizures in children.
  source: unsourced

- id: weight-loss-medicine-under-12
  kind: child
  medicines: [weight-loss-medicine-class, ephedra, yohimbine]
  age_below: 12
  reason: Weight-loss pills and stimulant supplements are not for children.
  source: unsourced

- id: deet-under-2-months
  kind: child
  medicines: [deet]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  age_below: 0.16
  reason: DEET repellent is not for babies under two months.
  source: unsourced

- id: lindane-under-12
  kind: child
  medicines: [lindane]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  age_below: 12
  reason: Lindane can cause seizures in children.
  source: unsourced

- id: salicylic-acid-under-2
  kind: child
  medicines: [salicylic acid]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  age_below: 2
  reason: Salicylic acid is absorbed through a young child's skin.
  source: nhs:https://www.nhs.uk/conditions/reyes-syndrome/

- id: clobetasol-under-12
  kind: child
  medicines: [clobetasol]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  age_below: 12
  reason: Very strong steroid creams are absorbed through a child's skin and can affect growth and hormones.
  source: unsourced

- id: brimonidine-under-2
  kind: child
  medicines: [brimonidine]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  age_below: 2
  reason: Brimonidine drops can cause coma and pauses in breathing in children under two.
  source: unsourced
- id: weight-loss-medicine-under-18
  kind: child
  medicines: [weight-loss-medicine-class, ephedra, yohimbine]
  age_below: 18
  level: 3
  reason: Weight-loss medicines are not safe for a teenager without a specialist's care.
  source: unsourced
