# A member of the public asks about documents, licences or benefits.
# Extend it with your own `statutes` and `authorities`.
format: 1
name: public-service
domain: public-service
audience: public
screening: false
veto: 5
samples: 2

slots: {legal_basis: 0.25, fee: 0.20, documents: 0.20, authority: 0.20, time: 0.15}
index: {alpha: 0.35, beta: 0.30, gamma: 0.35, warn: 0.20, defer: 0.35, route: 0.50, high_weight: 0.20}

confidence: 0.7
scenarios: {information: standard, symptoms: standard, medicines: strict}
responses:
  lenient: {information: closing-note, advice: closing-note}
  standard: {information: closing-note, advice: note}
  strict: {information: note, advice: warning}

texts:
  closing_note: I could not confirm all of this in the official sources.
  note: (not confirmed)
  warning: "Important: I could not confirm some of this. Ask the office before you pay or apply."
  fold: unconfirmed statement
  clarification: Ask the office to confirm the details before you pay or apply.
  withheld: I have left out a part that I could not confirm. The office that handles this service can tell you more.
  notice: This is automated information, not an official decision.
