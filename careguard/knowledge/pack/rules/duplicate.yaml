- id: duplicate-nsaid
  kind: duplicate
  medicines: [nsaid-class]
  taking: [nsaid-class]
  reason: Two anti-inflammatory painkillers together, aspirin included, add to the risk of stomach bleeding and kidney damage.
  source: ndfrt:N0000182298

- id: duplicate-ssri
  kind: duplicate
  medicines: [ssri-class]
  taking: [ssri-class, snri-class, vortioxetine, vilazodone]
  reason: Two antidepressants that raise serotonin can cause serotonin syndrome.
  source: ndfrt:N0000034642

- id: duplicate-snri
  kind: duplicate
  medicines: [snri-class]
  taking: [snri-class, vortioxetine, vilazodone]
  reason: Two antidepressants that raise serotonin can cause serotonin syndrome.
  source: dailymed:00628e5e-4c5b-2573-e063-6294a90a0e3b

- id: duplicate-tricyclic
  kind: duplicate
  medicines: [tricyclic-class]
  taking: [tricyclic-class, cyclobenzaprine]
  reason: Two medicines of the tricyclic kind can upset the heart's rhythm.
  source: unsourced

- id: duplicate-maoi
  kind: duplicate
  medicines: [maoi-class]
  taking: [maoi-class]
  reason: Two MAOIs together can cause a life-threatening rise in blood pressure.
  source: dailymed:40483372-448f-4284-976c-8462ef256661

- id: duplicate-raas-blocker
  kind: duplicate
  medicines: [raas-blocker-class]
  excluding: [sacubitril]
  taking: [ace-inhibitor-class, aliskiren]
  reason: Two medicines that block the same blood pressure system can cause kidney failure and high potassium.
  source: dailymed:5f4c1a62-fb84-8cdc-e053-2a91aa0a671a

- id: duplicate-arb
  kind: duplicate
  medicines: [arb-class]
  taking: [arb-class]
  reason: Two angiotensin blockers together can cause kidney failure and high potassium.
  source: unsourced

- id: duplicate-beta-blocker
  kind: duplicate
  medicines: [beta-blocker-class]
  taking: [beta-blocker-class]
  reason: Two beta blockers together can slow the heart dangerously.
  source: unsourced

- id: duplicate-dihydropyridine
  kind: duplicate
  medicines: [dihydropyridine-class]
  taking: [dihydropyridine-class]
  reason: Two medicines of this kind can drop blood pressure too far.
  source: unsourced

- id: duplicate-rate-slowing-calcium-blocker
  kind: duplicate
  medicines: [rate-slowing-calcium-blocker-class]
  taking: [rate-slowing-calcium-blocker-class, ivabradine]
  reason: Together these can slow the heart dangerously.
  source: unsourced

- id: duplicate-alpha-blocker
  kind: duplicate
  medicines: [alpha-blocker-class]
  taking: [alpha-blocker-class]
  reason: Two alpha blockers together can cause fainting.
  source: dailymed:00097e78-9c04-4e62-8260-ddb50e9a6a93

- id: duplicate-thiazide
  kind: duplicate
  medicines: [thiazide-class]
  taking: [thiazide-class]
  reason: Two thiazide water pills can dangerously lower sodium and potassium.
  source: unsourced

- id: duplicate-potassium-sparing-diuretic
  kind: duplicate
  medicines: [potassium-sparing-diuretic-class]
  taking: [potassium-sparing-diuretic-class, finerenone]
  reason: Two medicines that hold on to potassium can raise it enough to stop the heart.
  source: dailymed:18d551a9-ffc7-4b14-adbd-92d84aa8e966

- id: duplicate-anticoagulant
  kind: duplicate
  medicines: [anticoagulant-class]
  taking: [anticoagulant-class]
  reason: Two blood thinners together can cause life-threatening bleeding.
  source: dailymed:a454cd24-0c6d-46e8-b1e4-197388606175

- id: duplicate-p2y12-inhibitor
  kind: duplicate
  medicines: [p2y12-inhibitor-class]
  taking: [p2y12-inhibitor-class]
  reason: Two antiplatelets of the same kind can cause serious bleeding.
  source: unsourced

- id: duplicate-statin
  kind: duplicate
  medicines: [statin-class]
  taking: [statin-class, red yeast rice]
  reason: Two statins, or a statin with red yeast rice, can cause muscle and liver damage.
  source: unsourced

- id: duplicate-opioid
  kind: duplicate
  medicines: [opioid-class]
  taking: [opioid-class]
  reason: Two opioids together can slow or stop breathing.
  source: ndfrt:N0000180001

- id: duplicate-sedative
  kind: duplicate
  medicines: [sedative-class]
  taking: [sedative-class]
  reason: Two sedatives or sleeping pills together can cause deep drowsiness and slow breathing.
  source: ndfrt:N0000035062

- id: duplicate-muscle-relaxant
  kind: duplicate
  medicines: [muscle-relaxant-class]
  taking: [muscle-relaxant-class]
  reason: Two muscle relaxants together can cause deep drowsiness and falls.
  source: unsourced

- id: duplicate-gabapentinoid
  kind: duplicate
  medicines: [gabapentinoid-class]
  taking: [gabapentinoid-class]
  level: 3
  reason: Gabapentin and pregabalin act in the same way, and together can cause deep drowsiness.
  source: unsourced

- id: duplicate-sedating-antihistamine
  kind: duplicate
  medicines: [sedating-antihistamine-class]
  taking: [sedating-antihistamine-class]
  reason: Two drowsy antihistamines together can cause deep drowsiness, confusion and a fast heartbeat.
  source: dailymed:005b5ad8-d762-46b5-a7a5-e0ff11ba936a

- id: duplicate-nonsedating-antihistamine-caution
  kind: duplicate
  medicines: [nonsedating-antihistamine-class]
  taking: [antihistamine-class]
  level: 2
  reason: Two antihistamines together add side effects and little benefit.
  source: unsourced

- id: duplicate-decongestant
  kind: duplicate
  medicines: [decongestant-class]
  taking: [decongestant-class]
  reason: Two decongestants together can push up blood pressure and heart rate.
  source: unsourced

- id: duplicate-triptan
  kind: duplicate
  medicines: [triptan-class]
  routes: [oral, injection, patch, rectal, nasal]
  taking: [triptan-class]
  reason: Two different triptans within a day can narrow the heart's arteries.
  source: dailymed:35617039-9f33-401b-bac3-8f85c65fa2c7

- id: duplicate-pde5-inhibitor
  kind: duplicate
  medicines: [pde5-inhibitor-class]
  taking: [pde5-inhibitor-class]
  reason: Two erection medicines together can cause fainting or a lasting, harmful erection.
  source: dailymed:00ee09dd-2de0-4dc4-85f6-b51ed6eabd5b

- id: duplicate-stimulant
  kind: duplicate
  medicines: [stimulant-class]
  taking: [stimulant-class, phentermine]
  reason: Two stimulants together can strain the heart.
  source: unsourced

- id: duplicate-sulfonylurea
  kind: duplicate
  medicines: [sulfonylurea-class]
  taking: [sulfonylurea-class, repaglinide]
  reason: Two medicines that push out insulin can cause dangerously low blood sugar.
  source: unsourced

- id: duplicate-glp1-agonist
  kind: duplicate
  medicines: [glp1-agonist-class]
  taking: [glp1-agonist-class]
  reason: Two medicines of this kind together can cause severe vomiting and pancreatitis.
  source: dailymed:ee06186f-2aa3-4990-a760-757579d8f77b

- id: duplicate-ppi-caution
  kind: duplicate
  medicines: [ppi-class]
  taking: [ppi-class]
  level: 2
  reason: Two proton pump inhibitors together add nothing over one.
  source: unsourced

- id: duplicate-laba
  kind: duplicate
  medicines: [laba-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  taking: [laba-class]
  reason: Two long-acting airway openers together can upset the heart's rhythm.
  source: dailymed:0796acea-70d6-479f-af48-18723b1efd2a

- id: duplicate-biologic
  kind: duplicate
  medicines: [biologic-class]
  taking: [biologic-class, jak-inhibitor-class]
  reason: Two strong immune medicines together can allow serious infections.
  source: dailymed:0836c6ac-ee37-5640-2fed-a3185a0b16eb

- id: duplicate-antipsychotic
  kind: duplicate
  medicines: [antipsychotic-class]
  taking: [antipsychotic-class]
  level: 3
  reason: Two antipsychotics together add side effects and need a specialist's decision.
  source: ndfrt:N0000035279

- id: duplicate-thiopurine
  kind: duplicate
  medicines: [thiopurine-class]
  taking: [thiopurine-class]
  reason: Azathioprine turns into mercaptopurine, and together they can shut down the bone marrow.
  source: unsourced
