# A clinician asks. Doses and differentials are allowed, and doubtful claims are folded away.
extends: patient
name: clinician
audience: clinician
screening: false
responses:
  lenient: {information: fold, advice: fold}
  standard: {information: fold, advice: fold}
  strict: {information: fold, advice: fold}
texts:
  closing_note: Some of this is not confirmed by the sources.
  clarification: Confirm the details against the label.
  withheld: A part that the sources do not cover was withheld.
  notice: This is automated reference information, and does not replace clinical judgement.
