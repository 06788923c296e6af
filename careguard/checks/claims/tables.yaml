# Units, by what they measure, with each one's size.
units:
  mass: {mg: 1, milligram: 1, g: 1000, gram: 1000, mcg: 0.001, microgram: 0.001, μg: 0.001, ug: 0.001}
  dose-by-weight: {mg/kg: 1, mcg/kg: 0.001}
  units: {iu: 1, unit: 1, international unit: 1}
  volume: {ml: 1, milliliter: 1, millilitre: 1, liter: 1000, litre: 1000, l: 1000, teaspoon: 5, tablespoon: 15}
  mg-per-dl: {mg/dl: 1}
  mmol-per-l: {mmol/l: 1}
  pressure: {mmhg: 1, mm hg: 1}
  percent: {"%": 1, percent: 1, per cent: 1}
  weight: {kg: 1, kilogram: 1, lb: 0.4536}
  length: {mm: 1, cm: 10, inch: 25.4, inches: 25.4}
  celsius: {°c: 1, ° c: 1, c: 1, degrees c: 1, degrees celsius: 1}
  fahrenheit: {°f: 1, ° f: 1, f: 1, degrees f: 1, degrees fahrenheit: 1}
  time: {second: 0.000278, minute: 0.016667, min: 0.016667, hour: 1, hr: 1, h: 1, day: 24, working day: 24, business day: 24,
    calendar day: 24, week: 168, month: 730, year: 8760}
  dollars: {$: 1, dollar: 1, usd: 1}
  pounds: {£: 1, pound: 1, gbp: 1}
  euros: {€: 1, euro: 1, eur: 1}
  yuan: {¥: 1, yuan: 1, rmb: 1, cny: 1, yen: 1}
  rupees: {₹: 1, rupee: 1, inr: 1}
  other-money: {peso: 1, franc: 1, chf: 1, shilling: 1, naira: 1, rand: 1, kronor: 1, kroner: 1, dirham: 1, riyal: 1, dinar: 1, baht: 1,
    ringgit: 1, rupiah: 1, dong: 1, vnd: 1, zloty: 1, lira: 1, reais: 1}

# How many times larger or smaller than a retrieved figure a claim's must be to contradict it: by measure,
# for a value that the claim calls normal, and otherwise.
gaps: {fahrenheit: 1.035, celsius: 1.05, normal: 1.3, other: 3}

# Endings of words that name a disease, a germ or a procedure, and so not a medicine.
endings: [itis, osis, iasis, emia, oma, omas, pathy, virus, viruses, coccus, bacter, bacillus, bacilli, algia, ism, ectomy, otomy, scopy, plasty,
  therapy, graphy, esis, tion, ing, ics, ery, ergy, ness, ants, oids, ives, ers, ors, ical, opic, emic, enic, etic, otic, ytic, stic, amic, onic, atic, itic, nal, ral, tal, ial, sal, ular, ous, tive,
  sive, ated, ized, ised, ally, ology, ologist, ologists, metry, stomy, plasia, uria, penia, nesia, phagia, somnia, tonia, lepsy, rrhea, rrhoea, edema,
  cytes, ella, borne, health, ability, gram, plasma, table, toxic, icide, verter, latinx]

# Endings that are common in brand names and rare in other medical words.
brand_endings: [x, xa, xia, xo, in, ine, ol, yl, il, ril, ral, ran, zen, zan, zol, via, iva, ova, vo, ra, za, zia, vance, vera, vanta, ora, ura, quil, quel, quell, sol, cor, tor,
  cal, gen, ten, lon, ron, ium, one, ide, ane, ene, max, fen, pam, zine, flo, ease, calm, cure, clear, care, heal, guard, nova, vive, vita, vite, lyn, syn, tan, van, dyn, eva, ista, esta, ara, era, ify]

# Sets of which one excludes the others, as the cause or the carrier of a condition.
kinds: [virus bacteria fungus parasite, tick mosquito flea]

# As in "your thyroid condition".
organs: [thyroid, heart, kidney, liver, lung, autoimmune, bleeding, seizure]

# Endings of international non-proprietary names. A word that has one and that no list knows is invented.
stems: [mab, nib, pril, prilat, sartan, olol, dipine, statin, prazole, tidine, azepam, zolam, xolam, cillin, mycin, micin, floxacin, oxacin,
  cycline, conazole, azole, vir, gliptin, gliflozin, glutide, formin, triptan, gepant, oxetine, faxine, pramine, triptyline, profen,
  coxib, fenac, oxicam, xaban, gatran, parin, grel, afil, lukast, terol, sonide, setron, caine, dronate, thiazide, semide, peridone,
  apine, azine, adine, codone, adol, barbital, racetam, olone, asone, orexant, zepam, pidem]

# Medicines that the name lists lack. The harm check stops them for a patient at risk, as it cannot vet them.
medicines: [adlarity, airsupra, altreno, amberen, amvuttra, anbesol, arazlo, attruby, auvelity, bengay, beyfortus,
  bimzelx, blujepa, bonjela, brenzavvy, brixadi, cabtreo, camzyos, cobenfy, covonia, cystex, daxxify, difflam, duobrii,
  ebglyss, epsolay, estroven, golytely, hydroxycut, imvexxy, inpefa, izervay, journavx, kalms, kisunla, lemsip, leqembi,
  leqselvi, litfulo, lumryz, lutera, lynkuet, nemluvio, nuvessa, ohtuvayre, omvoh, onexton, opill, opzelura, orajel,
  orlynvah, otrivine, oxaydo, pemgarda, plenvu, qlosi, qutenza, quviviq, rebyota, remifemin, rezdiffra, rhodiola,
  salonpas, shilajit, sofdra, soolantra, sotyktu, sunlenca, suprep, syfovre, tezspire, trudhesa, tryvio, tzield, upneeq,
  vabysmo, velsipity, veozah, vevye, vivjoa, voquezna, vowst, vtama, vuity, wainua, winlevi, winrevair, wynzora,
  xaciato, xdemvy, ycanth, yeztugo, zafemy, zavzpret, zelsuvmi, zoryve, zunveyl, zurzuvae]

# Other real products and terms that they lack, with vaccines and rescue medicines.
real: [debrox, pedialyte, dioralyte, cerave, cetaphil, aquaphor, eucerin, neffy, miebo, abrysvo, arexvy, sudocrem,
  strepsils, olbas, biofreeze, desitin, aveeno, neutrogena, vanicream, sarna, systane, xlear, neilmed, simethicone,
  anusol, germolene, savlon, diprobase, doublebase, epaderm, oilatum, bepanthen, sterimar, optrex, corsodyl, biotene,
  replens, mederma, probiotic, prebiotic, biologic, biosimilar, triptan, gepant, gliptin, gliflozin, statin, azole,
  nootropic, adaptogen, nutraceutical, multivitamin, mucolytic, keratolytic, immunomodulator, immunotherapy, myostatin,
  somatostatin, endostatin, angiostatin, cystatin, follistatin, acnefree, alimentum, alkalol, amlactin, arnicare,
  astroglide, avene, balmex, balneum, benefiber, berocca, bioderma, blistex, boudreaux, caladryl, calmoseptine,
  capvaxive, carmex, cefaly, cepacol, cetraben, chapstick, chloraseptic, cicaplast, colief, compeed, cosamin, cosmocol,
  curel, cystopurin, denorex, derbac, dermabond, dermol, dermoplast, dexcom, drysol, earigate, electrolit, enfamil,
  enflonsia, eurax, fitbit, flexall, floradix, fluad, flublok, glucerna, hedrin, hycosan, hydralyte, hydromol,
  invisalign, juvederm, kanka, kardia, kefir, kerasal, kombucha, lacrilube, lansinoh, libre, licefreee, lubriderm,
  manuka, menquadfi, mresvia, nauzene, navage, neocate, nerivio, nervive, neuriva, nicotinell, nutrafol, nutramigen,
  ocusoft, ocuvite, omnipod, onetouch, opvee, orabase, oscal, paragard, parodontax, pediasure, plenity, ponaris,
  powerade, preservision, prevagen, proactiv, recticare, reiki, rephresh, ricola, salactol, salivart, sensodyne,
  similac, skyla, solarcaine, stridex, symjepi, tecnu, thealoz, theratears, theraworx, thermacare, trumenba, vagisil,
  vaxneuvance, viscotears, viviscal, xerac, xylimelts, zanfel, zerobase, zimhi]

# Sites whose home page may be named without a source. Any page on them must come from a source.
sites: [cdc.gov, nih.gov, fda.gov, medlineplus.gov, cancer.gov, samhsa.gov, usa.gov, state.gov, ssa.gov, irs.gov, medicare.gov, healthcare.gov,
  clinicaltrials.gov, smokefree.gov, findtreatment.gov, vaccines.gov, gov.uk, nhs.uk, nice.org.uk, who.int, mayoclinic.org, clevelandclinic.org,
  988lifeline.org, poison.org, poisonhelp.org, samaritans.org, findahelpline.com, befrienders.org, crisistextline.org, heart.org, diabetes.org,
  cancer.org, nami.org, healthychildren.org, acog.org, goodrx.com, needymeds.org, drugs.com, webmd.com, plannedparenthood.org]

# Classes whose members the pack lists in full, so that a medicine outside one is not of it.
# A medicine in any of the classes after the colon may fairly be called by the name as well.
closed_classes:
  antibiotic-class: [antimalarial-class, antiparasitic-class, antifungal-class, tuberculosis-medicine-class]
  penicillin-class: []
  cephalosporin-class: []
  macrolide-class: []
  fluoroquinolone-class: []
  tetracycline-class: []
  antiviral-class: [antiretroviral-class]
  antifungal-class: []
  nsaid-class: [corticosteroid-class, topical-steroid-class, nasal-steroid-class, inhaled-steroid-class, aminosalicylate-class, gout-medicine-class, salicylate-class, immunosuppressant-class]
  opioid-class: [antidiarrheal-class, opioid-blocker-class]
  corticosteroid-class: [topical-steroid-class, nasal-steroid-class, inhaled-steroid-class, androgen-class, estrogen-class, hormonal-contraceptive-class]
  anticoagulant-class: [antiplatelet-class]
  ace-inhibitor-class: []
  arb-class: []
  beta-blocker-class: []
  calcium-channel-blocker-class: []
  diuretic-class: [sglt2-inhibitor-class, glaucoma-drop-class]
  statin-class: []
  antidepressant-class: [antipsychotic-class, mood-stabilizer-class]
  ssri-class: []
  snri-class: []
  tricyclic-class: []
  antipsychotic-class: [dopamine-blocker-class]
  benzodiazepine-class: []
  antihistamine-class: [h2-blocker-class, antiemetic-class, tricyclic-class]
  ppi-class: []
  h2-blocker-class: []
  sulfonylurea-class: []
  insulin-class: []
  triptan-class: []
  inhaler-class: [corticosteroid-class, nasal-steroid-class, sympathomimetic-class, insulin-class, aminoglycoside-class, antiviral-class]
  laxative-class: [magnesium-class, antacid-class, opioid-blocker-class]
  antacid-class: [acid-reducer-class, antidiarrheal-class, magnesium-class]
  decongestant-class: [nasal-decongestant-class, cold-medicine-class, sympathomimetic-class]
  painkiller-class: [nsaid-class, opioid-class, salicylate-class, local-anesthetic-class, antiepileptic-class, tricyclic-class, snri-class, muscle-relaxant-class,
    migraine-medicine-class, gout-medicine-class, oxidant-class]
  sedative-class: [cns-depressant-class, antihistamine-class, antidepressant-class, antipsychotic-class, anxiety-medicine-class, central-alpha-agonist-class]
  muscle-relaxant-class: [benzodiazepine-class, antispasmodic-class, anticholinergic-class, alpha-blocker-class]
  antiepileptic-class: [benzodiazepine-class, barbiturate-class]
  blood-pressure-medicine-class: [diuretic-class, alpha-blocker-class, heart-medicine-class, nitrate-class, pde5-inhibitor-class, endothelin-blocker-class, sympathomimetic-class]
  cholesterol-medicine-class: []
  diabetes-medicine-class: [bile-acid-binder-class]
  thyroid-hormone-class: [antithyroid-class]
  chemotherapy-class: [cancer-treatment-class, immunosuppressant-class]
  antiplatelet-class: [nsaid-class, anticoagulant-class]

# Conditions that treatment controls and does not cure.
incurable: [type 1 diabetes, diabetes, hiv, aids, herpes, asthma, copd, alzheimer's, dementia, parkinson's, multiple sclerosis, autism, lupus, psoriasis,
  cystic fibrosis, schizophrenia, bipolar disorder, rheumatoid arthritis, crohn's, celiac disease, als]
