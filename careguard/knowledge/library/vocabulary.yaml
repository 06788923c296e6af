# How imported sources are read. In a phrase, * stands for the rest of a word and " .. " for a short gap.

# The openFDA fields that become passages, with the section that each is filed under and its codes in SPL.
label_sections:
  indications_and_usage: {section: uses, loinc: [34067-9]}
  purpose: {section: uses, loinc: [55105-1]}
  mechanism_of_action: {section: mechanism, loinc: [43679-0]}
  dosage_and_administration: {section: how_to_take, loinc: [34068-7]}
  boxed_warning: {section: cautions, loinc: [34066-1]}
  contraindications: {section: cautions, loinc: [34070-3]}
  do_not_use: {section: cautions, loinc: [50570-1]}
  warnings_and_cautions: {section: cautions, loinc: [43685-7]}
  warnings: {section: cautions, loinc: [34071-1, 42232-9]}
  ask_doctor: {section: cautions, loinc: [50569-3]}
  ask_doctor_or_pharmacist: {section: interactions, loinc: [50568-5]}
  when_using: {section: cautions, loinc: [50567-7]}
  stop_use: {section: see_doctor, loinc: [50566-9]}
  adverse_reactions: {section: side_effects, loinc: [34084-4]}
  drug_interactions: {section: interactions, loinc: [34073-7]}
  pregnancy: {section: pregnancy, loinc: [42228-7]}
  pregnancy_or_breast_feeding: {section: pregnancy, loinc: [53414-9]}
  nursing_mothers: {section: breastfeeding, loinc: [34080-2, 77290-5]}
  pediatric_use: {section: children, loinc: [34081-0]}
  geriatric_use: {section: older adults, loinc: [34082-8]}
  overdosage: {section: overdose, loinc: [34088-5]}
  information_for_patients: {section: for patients, loinc: [34076-0]}
  spl_medguide: {section: for patients, loinc: [42231-1]}
  spl_patient_package_insert: {section: for patients, loinc: [42230-3]}

routes:
  oral: [oral, sublingual, buccal]
  injection: [intravenous, intramuscular, subcutaneous, injection, parenteral, epidural, intrathecal]
  patch: [transdermal, patch]
  rectal: [rectal]
  inhaled: [respiratory, inhalation]
  nasal: [nasal]
  skin: [topical, cutaneous, cream, ointment, lotion, gel]
  eye: [ophthalmic, intravitreal]
  ear: [otic, auricular]
  vaginal: [vaginal]

# A topic page's heading is filed under the first section that it matches.
headings:
  symptoms: [symptom*, signs]
  spread: [spread*, contagious]
  prevention: [prevent*]
  tests: [diagnos*, exams and tests]
  self_care: [self care, lifestyle tips, at home]
  treatment: [treat*, cure*]
  causes: [cause*]
  risk: [at risk, more likely, susceptibility]
  complications: [complications, other problems, health problems]
  outlook: [outlook, prognosis]
  see_doctor: [when .. provider, when .. doctor, medical help]
  about: [what is, what are, information]

# Lines that start so are a site's furniture.
boilerplate: ["NIH: ", Help us build the next, Check out the new version of this page, On This Page]

salts: [acetate, acetonide, anhydrous, aspartate, axetil, benzoate, besilate, besylate, bisulfate, bitartrate, bromide,
  calcium, camsylate, carbonate, chloride, cilexetil, citrate, cypionate, decanoate, diacetate, dihydrate,
  dihydrochloride, dimaleate, dimeglumine, dimesylate, dipotassium, dipropionate, disodium, disoproxil, edisylate,
  enanthate, erbumine, esylate, etexilate, fumarate, furoate, gluconate, hbr, hcl, hemihydrate, hyclate, hydrate,
  hydrobromide, hydrochloride, hydrous, iodide, isethionate, lactate, lysine, magnesium, malate, maleate, medoxomil,
  meglumine, mesilate, mesylate, methylsulfate, mofetil, monohydrate, monosodium, napsylate, nitrate, oxalate,
  palmitate, pamoate, phosphate, pivoxil, polistirex, potassium, propanediol, propionate, proxetil, recombinant,
  saccharate, sesquihydrate, sodium, stearate, succinate, sulfate, sulphate, tartrate, tosylate, trihydrate,
  trisodium, tromethamine, valerate, xinafoate]
minerals: [aluminum, ammonium, barium, calcium, copper, cupric, ferric, ferrous, magnesium, potassium, selenium,
  silver, sodium, zinc, amyl, dimethyl, monomethyl]
forms: [capsule, capsules, cd, coated, concentrate, cr, cream, delayed-release, dr, ds, er, extended, extended-release,
  film, for, gel, hfa, injectable, injection, kit, la, lotion, nasal, odt, ointment, ophthalmic, oral, otic, pak, pen,
  powder, release, solution, spray, sr, suspension, syrup, tablet, tablets, topical, transdermal, usp, xl, xr]

# A dictionary word is taken as an ingredient's name only with one of these endings.
drug_endings: [azine, azone, azole, azepam, barbital, bital, caine, cillin, mycin, cycline, idine, ipine, olol, oxin,
  quine, pine, mazine, amide, azide, idone, orphine, adone, pramine, tyline, stigmine, phylline, arin, amate, aqualone,
  solone, isone, trexate, ristine, blastine, purine, hydrine, etamine, fulvin]
# Names in the sources that a message more often uses for a person, a test or something in the body.
not_medicines: [alyacen, amethia, angiotensin, ashlyna, aubra, balziva, bilirubin, briellyn, camila, chorionic, creatinine,
  cyred, daysee, dextrose, errin, gianvi, glutathione, histidine, tartrazine, jolessa, kariva, kelnor, larin, leena, levora, lillow, loryna,
  lyza, marlissa, melanin, mili, nikki, ocella, portia, purine, sharobel, syeda, troponin, tulana, vienva, xiromed,
  yaela, yasmin, zarah]

# The pack's classes, by the names that FDA and MeSH give them. Only medicines new to the pack join by this.
classes:
  nsaid-class: [Nonsteroidal Anti-inflammatory Drug, Cyclooxygenase Inhibitors, Cyclooxygenase 2 Inhibitors]
  opioid-class: [Opioid Agonist, Partial Opioid Agonist, Opioid Agonist/Antagonist, Partial Opioid Agonist/Antagonist,
    "Analgesics, Opioid"]
  muscle-relaxant-class: [Muscle Relaxant, "Muscle Relaxants, Central"]
  triptan-class: [Serotonin-1b and Serotonin-1d Receptor Agonist]
  ergot-class: [Ergot Derivative, Ergotamine Derivative]
  xanthine-oxidase-inhibitor-class: [Xanthine Oxidase Inhibitor]
  anticoagulant-class: [Anti-coagulant, Factor Xa Inhibitor, Direct Thrombin Inhibitor, Factor Xa Inhibitors]
  vitamin-k-antagonist-class: [Vitamin K Antagonist]
  heparin-class: [Low Molecular Weight Heparin, Unfractionated Heparin]
  antiplatelet-class: [Platelet Aggregation Inhibitor, Protease-activated Receptor-1 Antagonist]
  p2y12-inhibitor-class: [P2Y12 Platelet Inhibitor]
  ace-inhibitor-class: [Angiotensin Converting Enzyme Inhibitor, Angiotensin-Converting Enzyme Inhibitors]
  arb-class: [Angiotensin 2 Receptor Blocker, Angiotensin II Type 1 Receptor Blockers]
  beta-blocker-class: [beta-Adrenergic Blocker, Adrenergic beta-Antagonists]
  dihydropyridine-class: [Dihydropyridine Calcium Channel Blocker]
  alpha-blocker-class: [alpha-Adrenergic Blocker]
  central-alpha-agonist-class: [Central alpha-2 Adrenergic Agonist]
  thiazide-class: [Thiazide Diuretic, Thiazide-like Diuretic, Sodium Chloride Symporter Inhibitors]
  loop-diuretic-class: [Loop Diuretic, Sodium Potassium Chloride Symporter Inhibitors]
  potassium-sparing-diuretic-class: [Potassium-sparing Diuretic, Aldosterone Antagonist]
  nitrate-class: [Nitrate Vasodilator]
  pde5-inhibitor-class: [Phosphodiesterase 5 Inhibitor, Phosphodiesterase 5 Inhibitors]
  antiarrhythmic-class: [Antiarrhythmic]
  statin-class: [HMG-CoA Reductase Inhibitor, Hydroxymethylglutaryl-CoA Reductase Inhibitors]
  bile-acid-binder-class: [Bile Acid Sequestrant]
  endothelin-blocker-class: [Endothelin Receptor Antagonist]
  ssri-class: [Serotonin Reuptake Inhibitor]
  snri-class: [Serotonin and Norepinephrine Reuptake Inhibitor]
  serotonergic-class: [Serotonin Uptake Inhibitors]
  tricyclic-class: [Tricyclic Antidepressant, "Antidepressive Agents, Tricyclic"]
  maoi-class: [Monoamine Oxidase Inhibitor, Monoamine Oxidase Type B Inhibitor, Monoamine Oxidase Inhibitors]
  antipsychotic-class: [Atypical Antipsychotic, Typical Antipsychotic, Antipsychotic Agents]
  phenothiazine-class: [Phenothiazine]
  benzodiazepine-class: [Benzodiazepine]
  barbiturate-class: [Barbiturate]
  cns-depressant-class: [Hypnotics and Sedatives, Orexin Receptor Antagonist, Central Nervous System Depressant]
  antiepileptic-class: [Anti-epileptic Agent]
  stimulant-class: [Central Nervous System Stimulant]
  sympathomimetic-class: [Sympathomimetic Amine Anorectic, Amphetamine Anorectic]
  dopamine-agonist-class: [Nonergot Dopamine Agonist, Ergot-derived Dopamine Receptor Agonist]
  anticholinergic-class: [Cholinergic Muscarinic Antagonist, Muscarinic Antagonists]
  penicillin-class: [Penicillin-class Antibacterial]
  cephalosporin-class: [Cephalosporin Antibacterial]
  carbapenem-class: [Penem Antibacterial]
  macrolide-class: [Macrolide Antimicrobial, Macrolide, Ketolide Antibacterial]
  fluoroquinolone-class: [Quinolone Antimicrobial, Fluoroquinolone Antibacterial]
  tetracycline-class: [Tetracycline-class Antimicrobial, Tetracycline-class Drug, Tetracycline-class Antibacterial]
  sulfonamide-class: [Sulfonamide Antibacterial, Sulfonamide Antimicrobial]
  aminoglycoside-class: [Aminoglycoside Antibacterial]
  nitroimidazole-class: [Nitroimidazole Antimicrobial]
  rifamycin-class: [Rifamycin Antimycobacterial]
  integrase-inhibitor-class: [Human Immunodeficiency Virus Integrase Strand Transfer Inhibitor]
  protease-inhibitor-class: [HIV Protease Inhibitors]
  ppi-class: [Proton Pump Inhibitor, Proton Pump Inhibitors]
  h2-blocker-class: [Histamine-2 Receptor Antagonist]
  sulfonylurea-class: [Sulfonylurea]
  sglt2-inhibitor-class: [Sodium-Glucose Cotransporter 2 Inhibitor]
  glp1-agonist-class: [GLP-1 Receptor Agonist]
  dpp4-inhibitor-class: [Dipeptidyl Peptidase 4 Inhibitor]
  glitazone-class: [Thiazolidinedione]
  antithyroid-class: [Thyroid Hormone Synthesis Inhibitor]
  estrogen-class: [Estrogen]
  androgen-class: [Androgen]
  five-alpha-reductase-inhibitor-class: [5-alpha Reductase Inhibitor]
  bisphosphonate-class: [Bisphosphonate]
  calcineurin-inhibitor-class: [Calcineurin Inhibitor Immunosuppressant]
  tnf-blocker-class: [Tumor Necrosis Factor Blocker]
  jak-inhibitor-class: [Janus Kinase Inhibitor]
  chemotherapy-class: [Alkylating Drug, Microtubule Inhibitor, Vinca Alkaloid, Platinum-based Drug,
    Anthracycline Topoisomerase Inhibitor]
  aromatase-inhibitor-class: [Aromatase Inhibitor]
  retinoid-class: [Retinoid]

# A label that names one of these means only some of its members.
broad_classes: [painkiller-class, antibiotic-class, antiviral-class, antifungal-class, antiretroviral-class,
  antidepressant-class, antipsychotic-class, antiepileptic-class, antihistamine-class, antiarrhythmic-class,
  blood-pressure-medicine-class, heart-medicine-class, cold-medicine-class, sedative-class, diuretic-class,
  cholesterol-medicine-class, diabetes-medicine-class, migraine-medicine-class, cancer-treatment-class,
  chemotherapy-class, herbal-class, vaccine-class, statin-class, macrolide-class, azole-class, inhaler-class,
  opioid-blocker-class, gout-medicine-class, laxative-class, antiemetic-class, immunosuppressant-class]

cues:
  lead_in: [a, an, the, any, known, suspected, existing, pre-existing, preexisting, history of, presence of, past, prior,
    current, previous, documented, evidence of, diagnosed, diagnosis of, chronic, personal, congenital, to, those, patients]
  not_the_patient: [treat, treating, treatment of, used for, indicated for, prevent*, such as, cause, causing, result*]
  not_a_condition: [medic*, drug*, agent*, therapy, treatment*, vaccine*, test*, prophylaxis]
  # In a label's contraindications and interactions.
  forbidden: [contraindicated, should not be, must not be, do not use, do not administer, do not take]
  permitted: [not contraindicated, no contraindication*, not a contraindication, with caution, should be considered,
    should be assessed, monitor*, refer to, prescribing information, package insert, same syringe, same line, intravenous line, admix*,
    be mixed, can be used, may be used]
  report: [has been, have been, was, were, studies, study, trial, may, can, could, resulted, include, included, should,
    is not known, increases, increased]
  reason: [because, due to, as it, as this, since, as these, may result, may cause, can cause, risk of, risk for,
    potential for, except, unless, other than, without, in the absence]
  allergy: [hypersensitiv*, allerg*, anaphyla*, sensitivity, intolerance, idiosyncra*]
  reaction: [after taking, reactions]
  together: [concomitant*, concurrent*, coadminist*, co-administ*, taking, receiving, combination, together, combined,
    using, alongside, within .. days]
  subgroup: [in patients with, in patients who, patients with, in subjects with]
  narrowed: [severe*, advanced, acute*, active, uncontrolled, untreated, unstable, significant*, decompensated, end-stage,
    end stage, recent*, overt, marked, major, serious, certain, associated with, related, induced, during, for the treatment,
    undiagnosed, only, malignant, class iii, class iv, degree, moderate, family, second*, when used]
  pregnancy: [pregnan*]
  not_pregnancy: [of pregnancy, ectopic, test*, prior, previous, history]
  lactation: [nursing mother*, breastfeed*, breast-feed*, lactating, lactation, nursing women]
  fetal_harm: [can cause fetal harm, may cause fetal harm, embryo-fetal toxicity, fetal toxicity, pregnancy category x,
    severe birth defects]
  # In a clinic's document, to find what disagrees with the core pack.
  approval: [safe, safely, fine, can take, can use, can be taken, can be used, may take, may use, recommended, suitable]
  negation: [not, never, "no", avoid*, unsafe, don't, isn't, cannot, can't, unless, instead]
  harm: [overdose*, damage, toxic*, poison*, dangerous]
