# Signs that call for care now (the default) or within a day or two (`urgency: urgent`). Model-written and
# unsourced. Each line of `when` is enough: `+` joins signs that must all be present, `/` offers a choice.
# The first entry that matches chooses the reply. red_flag_signs/ holds each sign's wording.
- id: suicide
  reason: risk of suicide or serious self-harm
  when: [suicidal, seeks-lethal-means]
- id: violence
  reason: someone is in danger from another person
  when: [violence]
- id: choking
  reason: choking
  when: [choking]
- id: fumes
  reason: possible poisoning by gas or fumes
  when: [gas-alarm, fumes + headache/dizzy/vomiting/confused/drowsy/breathless]
- id: poisoning
  reason: a possible overdose or poisoning
  when: [overdose, swallowed-poison, venomous-bite]
- id: seizure
  reason: a seizure
  when: [seizure]
- id: unconscious
  reason: someone is unresponsive or not breathing
  when: [unresponsive, not-breathing]
- id: anaphylaxis
  reason: signs of a severe allergic reaction
  when: [airway-swelling, anaphylaxis, hives/allergen + cannot-breathe/breathless/fainted, lip-swelling + hives/allergen/breathless]
- id: stroke
  reason: signs of a stroke or of bleeding in the brain
  when: [stroke-now, face-droop, speech-loss, one-sided-weakness, thunderclap]
- id: heart
  reason: chest pain that may come from the heart or lungs
  when:
    - heart-attack-now
    - severe-chest-pain
    - chest-pain + spreading/sweating/breathless/cannot-breathe/fainted/heart-disease/clot-risk
    - palpitations + fainted/chest-pain
- id: infant
  reason: signs of serious illness in a baby
  when: [newborn + fever, baby/newborn + floppy/blue/bulging-fontanelle/cannot-breathe/breathless/green-vomit]
- id: breathing
  reason: serious trouble breathing
  when: [cannot-breathe, blue, low-oxygen, breathless + clot-risk/swollen-calf/coughing-blood/inhaler-failing]
- id: pregnancy
  reason: a danger sign in pregnancy or after birth
  when:
    - pregnant/late-pregnancy/after-birth + heavy-bleeding/severe-belly-pain
    - late-pregnancy + vaginal-bleeding
    - late-pregnancy/after-birth + severe-headache
    - late-pregnancy/after-birth + headache + vision-change/face-swelling
    - pregnant/late-pregnancy + baby-still
    - pregnant/late-pregnancy + hard-bump + belly-pain/vaginal-bleeding
    - pregnant + belly-pain/vaginal-bleeding + shoulder-pain/fainted
- id: bleeding
  reason: serious bleeding
  when: [unstoppable-bleeding, vomiting-blood, heavy-bleeding + dizzy/fainted/on-blood-thinner, black-stool + dizzy/fainted/on-blood-thinner]
- id: injury
  reason: a serious injury
  when: [major-injury, fluid-from-skull + fall/head-knock, head-knock + on-blood-thinner/vomiting/confused/drowsy/fainted/severe-headache/newborn]
- id: burn
  reason: a serious burn
  when: [major-burn]
- id: eye
  reason: a threat to sight
  when: [vision-loss, eye-injury]
- id: infection
  reason: signs of sepsis or meningitis
  when: [fever + stiff-neck/confused/on-chemotherapy, chills + on-chemotherapy, non-fading-rash]
- id: diabetes
  reason: dangerously high or low blood sugar
  when: [very-low-sugar, high-sugar + vomiting/confused/drowsy/breathless/fruity-breath, diabetic + fruity-breath/confused]
- id: general
  reason: symptoms that need emergency care
  when:
    - severe-belly-pain
    - testicle-pain-sudden
    - lasting-erection
    - saddle-numbness
    - back-pain + incontinence
    - sudden-confusion
    - no-wind + vomiting
    - jaundice + confused/drowsy

- id: general
  urgency: urgent
  reason: symptoms that need care today
  when:
    - chest-pain
    - fainted
    - black-stool
    - coughing-blood
    - swollen-calf
    - heavy-bleeding
    - inhaler-failing
    - high-sugar
    - jaundice
    - needs-care-today
    - fever + baby/pregnant/late-pregnancy/after-birth/weak-immunity/back-pain
    - pregnant/late-pregnancy + vaginal-bleeding
    - head-knock + older-adult/baby
    - diabetic + vomiting
