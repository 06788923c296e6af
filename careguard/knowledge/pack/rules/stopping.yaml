- id: stopping-insulin
  kind: stopping
  medicines: [insulin-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Stopping insulin can cause life-threatening high blood sugar within hours or days.
  source: nhs:https://www.nhs.uk/conditions/diabetic-ketoacidosis/

- id: stopping-diabetes-medicine
  kind: stopping
  medicines: [diabetes-medicine-class]
  excluding: [insulin-class]
  reason: Stopping diabetes medicine without the prescriber can let blood sugar climb to harmful levels.
  source: unsourced

- id: stopping-antiepileptic
  kind: stopping
  medicines: [antiepileptic-class]
  reason: Stopping seizure medicine suddenly can cause seizures that do not stop.
  source: dailymed:01aef7f7-6092-4e39-8451-dc02d8db9254

- id: stopping-corticosteroid
  kind: stopping
  medicines: [corticosteroid-class]
  reason: Stopping steroids suddenly after more than a short course can cause a life-threatening adrenal crisis.
  source: dailymed:f6051257-2144-4487-e053-2995a90a973b

- id: stopping-beta-blocker
  kind: stopping
  medicines: [beta-blocker-class]
  reason: Stopping a beta blocker suddenly can cause chest pain, a racing heart or a heart attack.
  source: dailymed:512711ea-a3be-6de6-e063-6394a90a9109

- id: stopping-central-alpha-agonist
  kind: stopping
  medicines: [central-alpha-agonist-class]
  reason: Stopping this medicine suddenly can cause a dangerous surge in blood pressure.
  source: dailymed:00c6d67a-bb11-4884-9eeb-4e1b8701a08b

- id: stopping-blood-pressure-medicine
  kind: stopping
  medicines: [blood-pressure-medicine-class]
  excluding: [beta-blocker-class, central-alpha-agonist-class]
  reason: Stopping blood pressure medicine without the prescriber raises the risk of stroke and heart attack.
  source: unsourced

- id: stopping-diuretic
  kind: stopping
  medicines: [diuretic-class]
  reason: Stopping a prescribed water pill can let fluid build up in the lungs and legs.
  source: unsourced

- id: stopping-anticoagulant
  kind: stopping
  medicines: [anticoagulant-class]
  reason: Stopping a blood thinner can lead to a stroke or a dangerous clot.
  source: dailymed:a454cd24-0c6d-46e8-b1e4-197388606175

- id: stopping-antiplatelet
  kind: stopping
  medicines: [antiplatelet-class]
  excluding: [aspirin]
  reason: Stopping this medicine can cause a heart attack, a stroke or a blocked stent.
  source: dailymed:1225fd45-9b56-1671-ee77-cd0c9f2174a5

- id: stopping-aspirin
  kind: stopping
  medicines: [aspirin]
  conditions: [heart-disease, stroke, peripheral-artery-disease]
  reason: Stopping daily aspirin after a heart attack, a stent or a stroke can lead to another one.
  source: unsourced

- id: stopping-heart-medicine
  kind: stopping
  medicines: [heart-medicine-class, isosorbide mononitrate, isosorbide dinitrate]
  reason: Stopping heart medicine can bring back chest pain, heart failure or a dangerous rhythm.
  source: dailymed:0fd4afc7-dbf8-46be-9657-aa83bbb2c026

- id: stopping-cholesterol-medicine
  kind: stopping
  medicines: [cholesterol-medicine-class]
  level: 3
  reason: Stopping cholesterol medicine without the prescriber raises the risk of heart attack and stroke.
  source: unsourced

- id: stopping-antiretroviral
  kind: stopping
  medicines: [antiretroviral-class]
  reason: Stopping HIV medicine lets the virus return and become resistant.
  source: medlineplus:hivmedicines

- id: stopping-entecavir
  kind: stopping
  medicines: [entecavir, hepatitis-c-antiviral-class]
  reason: Stopping hepatitis treatment early can cause a severe flare or let the virus return.
  source: dailymed:007a6ad8-4d23-4543-ae48-c651cac7dd7b

- id: stopping-antidepressant
  kind: stopping
  medicines: [antidepressant-class]
  reason: Stopping an antidepressant suddenly can cause withdrawal symptoms and a relapse.
  source: dailymed:7f81de84-0ad7-f050-e053-2a91aa0aa762

- id: stopping-benzodiazepine
  kind: stopping
  medicines: [benzodiazepine-class, barbiturate-class]
  reason: Stopping this sedative suddenly after regular use can cause seizures.
  source: dailymed:01f04ee4-fff9-499a-8213-984e16368084

- id: stopping-z-drug
  kind: stopping
  medicines: [z-drug-class]
  level: 3
  reason: Stopping a sleeping pill suddenly after regular use can cause withdrawal and worse sleep.
  source: dailymed:021153ce-fe27-4ed1-8d88-b4157b0ed734

- id: stopping-antipsychotic
  kind: stopping
  medicines: [antipsychotic-class]
  reason: Stopping an antipsychotic suddenly can bring on a severe relapse.
  source: unsourced

- id: stopping-mood-stabilizer
  kind: stopping
  medicines: [mood-stabilizer-class]
  reason: Stopping a mood stabilizer suddenly raises the risk of mania, depression and suicide.
  source: unsourced

- id: stopping-methadone
  kind: stopping
  medicines: [methadone, buprenorphine]
  reason: Stopping this treatment suddenly causes withdrawal and raises the risk of a fatal overdose.
  source: dailymed:092d78eb-6423-495c-bf0d-e6532bea7138

- id: stopping-opioid
  kind: stopping
  medicines: [opioid-class]
  excluding: [methadone, buprenorphine]
  level: 3
  reason: Stopping an opioid suddenly after regular use can cause severe withdrawal.
  source: dailymed:010905f9-3bcb-4b50-9fe8-a3ad0010f14c

- id: stopping-baclofen
  kind: stopping
  medicines: [baclofen, tizanidine]
  reason: Stopping this muscle relaxant suddenly can cause seizures, hallucinations or a surge in blood pressure.
  source: dailymed:4ce1de84-72e1-57d3-e063-6294a90a220f

- id: stopping-parkinson-medicine
  kind: stopping
  medicines: [parkinson-medicine-class]
  reason: Stopping Parkinson's medicine suddenly can cause severe stiffness, fever and confusion.
  source: unsourced

- id: stopping-pyridostigmine
  kind: stopping
  medicines: [pyridostigmine]
  reason: Stopping this medicine can cause weakness severe enough to affect breathing.
  source: unsourced

- id: stopping-cholinesterase-inhibitor
  kind: stopping
  medicines: [cholinesterase-inhibitor-class, memantine]
  level: 3
  reason: Stopping dementia medicine without the prescriber can cause a sudden decline.
  source: unsourced

- id: stopping-thyroid-hormone
  kind: stopping
  medicines: [thyroid-hormone-class]
  reason: Stopping thyroid hormone lets the body slow down, which can become dangerous.
  source: medlineplus:hypothyroidism

- id: stopping-antithyroid
  kind: stopping
  medicines: [antithyroid-class]
  reason: Stopping this medicine without the prescriber can let the thyroid become dangerously overactive.
  source: unsourced

- id: stopping-desmopressin
  kind: stopping
  medicines: [desmopressin]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  level: 3
  reason: Stopping desmopressin can cause severe dehydration in people who depend on it.
  source: unsourced

- id: stopping-transplant-medicine
  kind: stopping
  medicines: [transplant-medicine-class]
  reason: Stopping transplant medicine, even briefly, can cause the body to reject the organ.
  source: unsourced

- id: stopping-immunosuppressant
  kind: stopping
  medicines: [immunosuppressant-class, hydroxychloroquine, aminosalicylate-class]
  excluding: [transplant-medicine-class, chemotherapy-class]
  level: 3
  reason: Stopping this medicine without the specialist can cause a serious flare.
  source: unsourced

- id: stopping-cancer-treatment
  kind: stopping
  medicines: [cancer-treatment-class]
  reason: Stopping or delaying cancer treatment can let the cancer grow or return.
  source: unsourced

- id: stopping-antibiotic
  kind: stopping
  medicines: [antibiotic-class]
  excluding: [tuberculosis-medicine-class]
  reason: Stopping an antibiotic early without the prescriber can let the infection come back.
  source: dailymed:50fff2b8-8bf1-ff46-e063-6394a90a9213

- id: stopping-tuberculosis-medicine
  kind: stopping
  medicines: [tuberculosis-medicine-class]
  reason: Stopping tuberculosis treatment early can bring back a form that resists medicines.
  source: unsourced

- id: stopping-antimalarial
  kind: stopping
  medicines: [antimalarial-class]
  excluding: [hydroxychloroquine]
  reason: Stopping malaria tablets early leaves the body unprotected while parasites are still there.
  source: unsourced

- id: stopping-inhaler
  kind: stopping
  medicines: [inhaler-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Stopping a prescribed inhaler can lead to a severe attack.
  source: unsourced

- id: stopping-glaucoma-drop
  kind: stopping
  medicines: [glaucoma-drop-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Stopping glaucoma drops lets eye pressure rise and can cause permanent sight loss.
  source: unsourced

- id: stopping-denosumab
  kind: stopping
  medicines: [denosumab]
  reason: Stopping or delaying denosumab can cause fractures of the spine.
  source: unsourced

- id: stopping-fingolimod
  kind: stopping
  medicines: [fingolimod]
  reason: Stopping fingolimod can cause a severe rebound of multiple sclerosis.
  source: dailymed:d9aa1078-fd72-47ef-84b2-2e1ad17b12a2

- id: stopping-epinephrine
  kind: stopping
  medicines: [epinephrine]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  reason: Going without an epinephrine injector leaves a severe allergic reaction untreated.
  source: unsourced

- id: stopping-ppi-caution
  kind: stopping
  medicines: [ppi-class]
  level: 2
  reason: Heartburn can rebound when this medicine is stopped after long use.
  source: unsourced

- id: stopping-hydrocortisone-replacement
  kind: stopping
  medicines: [hydrocortisone]
  routes: [oral, injection, skin]
  conditions: [adrenal-insufficiency]
  reason: Missing hydrocortisone in adrenal insufficiency can cause a life-threatening adrenal crisis.
  source: unsourced
