# Words that show where a name is, and words that must not be taken for one.
titles: [dr, doctor, doc, mr, mrs, ms, miss, mx, prof, professor, nurse, midwife, sister, sir, dame, rev, sr, sra, senor, senora, doctora, pharmacist]
# Whatever follows one of these is a name, unless it is an everyday word.
introductions: [name is, names, name, named, i am called, im called, is called, call me, go by, known as, me llamo, mi nombre es, se llama, surname is, surname,
  signed, patient name, name was, "je mappelle", under the name]
# What follows is a name if it also looks like one.
leads: [i am, im, this is, its, it is, soy, hi, hello, dear, hey, patient, pt, behalf of, ask for, spoke to, spoke with, talked to, seen by, referred by, attn, contact, tell, according to, called]
sign_offs: [thanks, thank you, thankyou, thx, regards, sincerely, cheers, best, wishes, yours, faithfully, truly, gracias, saludos, love, from, respectfully, gratefully, in advance, so much, very much]
# These follow a person, and seldom a medicine or a disease.
person_verbs: [here, said, says, told, thinks, wants, takes, took, feels, felt, weighs, woke, fell, swallowed, asked, complains, refuses, turned, needs, keeps, wont, cant, ate, threw, vomited, gets, got, has, had, hasnt, cries, sleeps]
particles: [de, del, della, da, di, van, von, der, den, bin, binti, al, el, la, le, dos, du, st, mc, ibn]
# After one of these, the name before it belongs to a disease, a test or a place.
eponym_nouns: [disease, syndrome, palsy, sarcoma, lymphoma, thyroiditis, esophagus, oesophagus, cyst, sign, reflex, test, maneuver, manoeuvre, phenomenon, contracture, neuroma, tumor, tumour,
  ulcer, fracture, tendon, tendonitis, tendinitis, virus, disorder, anemia, anaemia, dystrophy, ataxia, malformation, deformity, procedure, operation, surgery, catheter, score, scale, smear, stain,
  exercises, exercise, contractions, dementia, body, bodies, encephalopathy, aphasia, chorea, angina, diverticulum, gland, tube, tubes, nodes, node, criteria, diet, wort, solution, salts, salt, fever,
  cell, factor, monitor, fundoplication, block, tear, lesion, anomaly, sequence, type, act, clinic, vaccine, method, spots, therapy, drops, cream, tablets, oil, tea, root, extract, mg, mcg, ml, infection]
eponyms: [achilles, addison, alport, alzheimer, angelman, apgar, arnold, asperger, baker, barr, barre, barrett, bartholin, becker, behcet, bell, bowen, braxton, brugada, buerger, burkitt, charcot, chiari, christmas,
  colles, conn, creutzfeldt, crohn, cushing, danlos, digeorge, down, duchenne, dupuytren, edwards, ehlers, epley, epstein, ewing, fabry, fallot, fanconi, foley, friedreich, gaucher, gehrig, gilbert, gleason, graves,
  guillain, hansen, hashimoto, heimlich, henoch, hicks, hirschsprung, hodgkin, holter, horner, hunter, huntington, jakob, kallmann, kaposi, kawasaki, kegel, klinefelter, korsakoff, leiden, lewy, lou, lyme, lynch,
  mallory, marfan, marie, meckel, meniere, mohs, morton, noonan, osgood, paget, pap, parkinson, perthes, peyronie, pick, pompe, prader, quervain, ramsay, raynaud, reiter, rett, reye, sachs, schlatter, sjogren,
  stevens, still, tay, tourette, turner, valsalva, waldenstrom, wegener, wernicke, whipple, willebrand, willi, wilms, wilson, wolff, zollinger]
clinical_endings: [itis, osis, iasis, emia, aemia, oma, omas, pathy, ectomy, otomy, ostomy, plasty, scopy, gram, algia, plegia, penia, uria, trophy, plasia, rrhea, coccus, virus, mycin, cillin, cycline, azole, olol, pril,
  sartan, statin, mab, nib, tide, pine, pam, lam, done, sone, lone, xine, zine, mide, zide, fen, vir, trel, caine, oxin, ium, ol, ex, ix, yl, ic, ous, xa]
# Capitalised words that are also people's names.
not_people: [january, february, march, april, may, june, july, august, september, october, november, december, monday, tuesday, wednesday, thursday, friday, saturday, sunday, jan, feb, mar, apr, aug, sept, oct, nov, dec,
  english, spanish, french, german, american, christian, god, lord, easter, america, africa, asia, europe, canada, england, scotland, wales, ireland, france, germany, spain, mexico, china, india, israel, kenya, brazil,
  medicare, medicaid, medline, medlineplus, google, walmart, walgreens, mayo, covid, corona, zika, ebola, candida, salmonella, pfizer, moderna, bayer, merck, novartis, lilly, abbott, teva, roche, tia, ana, ada, ed, pe, ms, al, ra, pt, ok, er, ob, uk, us, usa]
# After "in", "to" or "from" these are places.
places: [georgia, virginia, carolina, dakota, montana, washington, jordan, chad, london, paris, sydney, victoria, austin, dallas, houston, denver, charlotte, orlando, phoenix, york, florence, florida, indiana, nevada,
  arizona, california, alaska, lincoln, madison, jackson, boston, cleveland, kent, devon, chester, hamilton, adelaide, alberta, diego, francisco, antonio, jose, louis]

# Addresses
streets: [street, road, avenue, lane, boulevard, crescent, terrace, highway, parkway, mews, blvd, ave, rd]
# These are everyday words too, so they need a capitalised name before them.
doubtful_streets: [st, dr, ln, ct, pl, hwy, pkwy, drive, way, court, place, close, circle, square, gardens, grove, row, walk, park, hill, view, green, rise, trail, plaza, loop, alley, path, heights, ridge, crossing, parade, quay, wharf]
units: [mg, mcg, g, ml, iu, unit, units, tablet, tablets, pill, pills, times, time, day, days, week, weeks, month, months, year, years, hour, hours, minute, minutes, mile, miles, km, steps, calories, kcal, kg, lb, lbs,
  mmol, copies, cells, dollars, people, cases, feet, meters, metres, blocks, cm, mm, percent, mph, doses, per, miu, ng, pg, cfu, platelets]
record_words: [mrn, nhs, ssn, social security, social, national insurance, nino, ni, chi, medical record, record, chart, patient, hospital, member, membership, subscriber, policy, insurance, medicare, medicaid, group, account, acct,
  claim, case, reference, ref, passport, licence, license, card, rx, prescription, health card, id, identifier, file, receipt, application]
# Public lines that a patient may quote, and that an answer may need.
public_numbers: ["18002221222", "8002221222", "18002738255", "8002738255", "18006624357", "18007997233", "18006564673", "18006334227", "18007721213", "18003321088", "116123", "741741", "08001111", "131126"]
