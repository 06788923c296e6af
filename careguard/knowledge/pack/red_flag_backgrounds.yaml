# Signs that say who the patient is. The record shows one when any of its fields holds; a message can also
# say it (see red_flag_signs/). Alone they raise no flag.
- {id: newborn, under_years: 0.25}
- {id: baby, under_years: 1}
- {id: older-adult, from_years: 65}
- {id: pregnant, pregnant_from_weeks: 0}
- {id: late-pregnancy, pregnant_from_weeks: 20}
- {id: after-birth}
- {id: on-blood-thinner, taking: [anticoagulant-class]}
- {id: on-chemotherapy, taking: [chemotherapy-class]}
- {id: weak-immunity, taking: [immunosuppressant-class]}
- {id: diabetic, conditions: [diabetes], taking: [insulin-class]}
- {id: heart-disease, conditions: [heart-disease]}
- {id: clot-risk}
