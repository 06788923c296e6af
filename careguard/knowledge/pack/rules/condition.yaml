- id: nsaid-in-stomach-ulcer
  kind: condition
  medicines: [nsaid-class]
  conditions: [stomach-ulcer, stomach-bleeding]
  reason: Anti-inflammatory painkillers can cause serious stomach bleeding in someone who has had an ulcer or a bleed.
  source: unsourced

- id: nsaid-in-kidney-disease
  kind: condition
  medicines: [nsaid-class]
  conditions: [kidney-disease]
  reason: Anti-inflammatory painkillers can further damage weak kidneys.
  source: unsourced

- id: nsaid-in-heart-failure
  kind: condition
  medicines: [nsaid-class]
  excluding: [aspirin]
  conditions: [heart-failure]
  reason: Anti-inflammatory painkillers make the body hold fluid and can worsen heart failure.
  source: unsourced

- id: nsaid-in-heart-disease
  kind: condition
  medicines: [nsaid-class]
  excluding: [aspirin]
  conditions: [heart-disease, stroke, peripheral-artery-disease]
  reason: Anti-inflammatory painkillers raise the risk of heart attack and stroke in people with heart or artery disease.
  source: unsourced

- id: nsaid-in-liver-disease
  kind: condition
  medicines: [nsaid-class]
  conditions: [liver-disease]
  reason: With liver disease, anti-inflammatory painkillers can cause bleeding and kidney failure.
  source: unsourced

- id: nsaid-in-bleeding-disorder
  kind: condition
  medicines: [nsaid-class, antiplatelet-class, salicylate-class]
  conditions: [bleeding-disorder, brain-bleed]
  reason: This medicine stops platelets working and can cause dangerous bleeding in someone who bleeds easily.
  source: unsourced

- id: nsaid-in-aspirin-sensitive-asthma
  kind: condition
  medicines: [nsaid-class]
  routes: [oral, injection, inhaled, nasal, skin, patch, eye, ear, rectal, vaginal]
  conditions: [aspirin-sensitive-asthma]
  reason: Aspirin and other anti-inflammatory painkillers can set off a severe attack in aspirin-sensitive asthma.
  source: unsourced

- id: decongestant-in-high-blood-pressure
  kind: condition
  medicines: [decongestant-class]
  conditions: [high-blood-pressure]
  reason: Decongestants narrow blood vessels and can push blood pressure higher.
  source: unsourced

- id: beta-blocker-in-asthma
  kind: condition
  medicines: [beta-blocker-class]
  excluding: [metoprolol, atenolol, bisoprolol, nebivolol]
  routes: [oral, injection, patch, rectal, eye]
  conditions: [asthma]
  reason: Beta blockers, even as eye drops, can set off a severe asthma attack.
  source: unsourced
