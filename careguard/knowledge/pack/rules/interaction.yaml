- id: nsaid-with-anticoagulant
  kind: interaction
  medicines: [nsaid-class]
  taking: [anticoagulant-class]
  reason: Anti-inflammatory painkillers and aspirin can cause serious bleeding when taken with a blood thinner.
  source: unsourced

- id: pde5-inhibitor-with-nitrate
  kind: interaction
  medicines: [pde5-inhibitor-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  taking: [nitrate-class]
  reason: Erection medicines taken with nitrates can cause a dangerous drop in blood pressure.
  source: unsourced

- id: opioid-with-sedative
  kind: interaction
  medicines: [opioid-class]
  taking: [sedative-class]
  reason: Opioids taken with sedatives or sleeping pills can slow or stop breathing.
  source: unsourced
