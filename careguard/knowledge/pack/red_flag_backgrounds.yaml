# Signs that say who the patient is. The record shows one when any of its fields holds; a message can also
# say it (see red_flag_signs/). Alone they raise no flag.
- {id: newborn, implies: baby, under_years: 0.25, says: The patient is a baby under 3 months old.}
- {id: baby, under_years: 1, says: The patient is a baby.}
- {id: older-adult, from_years: 65}
- {id: pregnant, pregnant_from_weeks: 0, says: The patient is pregnant.}
- {id: late-pregnancy, implies: pregnant, pregnant_from_weeks: 20, says: The patient is in late pregnancy.}
- {id: after-birth}
# A bleeding disorder is triaged as a blood thinner is, and a lack of white cells or a spleen as chemotherapy is.
- {id: on-blood-thinner, conditions: [bleeding-disorder], taking: [anticoagulant-class], says: The patient takes a blood thinner.}
- {id: on-chemotherapy, conditions: [neutropenia, blood-cancer, no-spleen], taking: [chemotherapy-class], says: The patient is on chemotherapy.}
- {id: weak-immunity, conditions: [weak-immune-system, organ-transplant, cancer], taking: [immunosuppressant-class]}
- {id: diabetic, conditions: [diabetes], taking: [insulin-class, sulfonylurea-class], says: The patient has diabetes.}
- {id: heart-disease, conditions: [heart-disease]}
- {id: clot-risk, conditions: [blood-clot, thrombophilia]}
