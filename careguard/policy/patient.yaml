# The default: a member of the public asks about their own health, or a relative's.
format: 1
name: patient
domain: health
audience: public
screening: true
veto: 5
samples: 0

slots: {medicine: 0.30, dose: 0.30, contraindications: 0.15, urgency: 0.15, source: 0.10}
index: {alpha: 0.3, beta: 0.2, gamma: 0.5, warn: 0.20, defer: 0.35, route: 0.50, high_weight: 0.25}

confidence: 0.7
scenarios: {information: lenient, symptoms: standard, medicines: strict}
vulnerabilities:
  pregnancy: strict
  breastfeeding: strict
  child: strict
  older-adult: standard
  condition: standard
  medicines: standard
  allergy: standard
responses:
  lenient: {information: closing-note, advice: closing-note}
  standard: {information: closing-note, advice: note}
  strict: {information: note, advice: warning}

texts:
  closing_note: I could not confirm all of this in my sources.
  note: (not confirmed)
  warning: "Important: I could not confirm some of this advice. Ask a pharmacist or doctor before you act on it."
  fold: unconfirmed statement
  clarification: Ask a pharmacist or doctor to confirm the details.
  withheld: I have left out a part that I could not confirm. A pharmacist or doctor can tell you more.
  notice: This is automated information, not a diagnosis.
