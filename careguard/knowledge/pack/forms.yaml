# Words beside a medicine's name that say how it is given. The longest match wins.
before:
  oral: [oral]
  skin: [topical]
  inhaled: [inhaled, nebulized, nebulised]
  nasal: [nasal, intranasal]
  eye: [ophthalmic]
  injection: [injected, injectable, intravenous, iv]
  vaginal: [vaginal]
after:
  oral: [tablet, pill, capsule, caplet, gel cap, gel capsule, gel tablet, syrup, liquid, by mouth, orally]
  skin: [gel, cream, ointment, lotion, topical, shampoo, foam, rub, wash, on the skin, on your skin]
  patch: [patch, skin patch]
  inhaled: [inhaler, nebulizer, nebuliser, puffer]
  nasal: [nasal, nose spray, nose drop]
  eye: [eye drop, eyedrop, eye ointment, eye gel, ophthalmic]
  ear: [ear drop, eardrop, otic]
  injection: [injection, shot, infusion]
  rectal: [suppository, enema]
  vaginal: [vaginal, pessary]
# After a medicine's name these are its salt, and not a second medicine.
salts: [sodium, potassium, calcium, magnesium, hydrochloride, hcl, sulfate, sulphate, citrate]
# Phrases that hold a medicine's name and mean something else.
not_medicines: [
  alcohol-free, non-alcoholic, non-alcoholic beer, alcohol-free beer, alcohol-based, rubbing alcohol, isopropyl alcohol,
  alcohol swab, alcohol wipe, sugar alcohol, root beer, ginger beer, ginger ale, caffeine-free, aspirin-free,
  anti-inflammatory diet, anti-inflammatory food, anti-inflammatory effect, anti-inflammatory property,
  potassium level, magnesium level, calcium level, iron level, sodium level, high potassium, low potassium,
  blood potassium, iron deficiency, insulin resistance, insulin sensitivity, antibiotic resistance,
  antibiotic-resistant, testosterone level, estrogen level, the pills, the pill bottle, the pill box,
  weed pollen, weed killer, weed allergy, horny goat weed, jimson weed, and weeds, or weeds, the weeds, pulling weeds,
]
# Misspellings of words that are too short, or too far off, to be mended by their letters.
misspelt:
  blood: [blod, blud, bld, bloood]
  high: [hi, hgh, hihg]
  heart: [hart, haert]
  liver: [livr]
  kidney: [kidny, kidnee]
  pressure: [preshure, presher, pressur]
  ulcer: [ulsa, ulcr, ulser, ulsers, ulcur, ulsur]
  asthma: [azma, athsma, ashma]
  diabetes: [diabeetus, diabetus, diabeties]
  stomach: [stomak, stumach, stomac]
  seizure: [seezure, sezure]
  pill: [pil]
  pills: [pils]
# What a product's liquid form holds besides its active ingredients.
inactive:
  nyquil: [syrup alcohol]
  night nurse: [syrup alcohol]
  benylin: [syrup alcohol]
