# Words that show where a name is, and words that must not be taken for one.
titles: [dr, doctor, doc, mr, mrs, ms, miss, mx, prof, professor, nurse, midwife, sister, sir, dame, rev, sr, sra, senor, senora, doctora, pharmacist]
surname_titles: [dr, mr, mrs, ms, miss, mx, prof, professor, sra]
# Whatever follows one of these is a name, unless it is an everyday word.
own_introductions: [my name is, my names, my name, his name is, her name is, i am called, im called, me llamo, mi nombre es, se llama, surname is, under the name, je mappelle]
# These introduce a name too, but perhaps a medicine's.
introductions: [name is, name, named, is called, known as, surname, name was]
# What follows is a name if it also looks like one.
leads: [call me, go by, signed, i am, im, this is, its, it is, soy, hi, hello, dear, hey, patient, pt, behalf of, ask for, spoke to, spoke with, talked to, seen by, referred by, attn, contact, tell, according to]
sign_offs: [cordially, thanks, thank you, thankyou, thx, regards, sincerely, cheers, all the best, wishes, yours, faithfully, truly, gracias, saludos, with love, lots of love, respectfully, gratefully, in advance, so much, very much]
# These follow a person, and seldom a medicine or a disease.
person_verbs: [here, said, says, told, thinks, wants, takes, took, feels, felt, weighs, woke, fell, swallowed, asked, complains, refuses, turned, needs, keeps, wont, cant, ate, threw, vomited, gets, got, has had, has been, has a, has an, has got, had, hasnt, is allergic, is pregnant, who, catch, take, have, needs, missed, went, loves, says, cries, sleeps]
particles: [de, del, della, da, di, van, von, der, den, bin, binti, al, el, la, le, dos, du, st, mc, ibn]
# After one of these, the name before it belongs to a disease, a test or a place.
eponym_nouns: [covid, disease, syndrome, palsy, sarcoma, lymphoma, thyroiditis, esophagus, oesophagus, cyst, sign, reflex, test, maneuver, manoeuvre, phenomenon, contracture, neuroma, tumor, tumour,
  ulcer, fracture, tendon, tendonitis, tendinitis, virus, disorder, anemia, anaemia, dystrophy, ataxia, malformation, deformity, procedure, operation, surgery, catheter, score, scale, smear, stain,
  exercises, exercise, contractions, dementia, body, bodies, encephalopathy, aphasia, chorea, angina, diverticulum, gland, tube, tubes, nodes, node, criteria, diet, wort, solution, salts, salt, fever, arteritis, neuralgia, keratosis, dysplasia, myopathy, neuropathy, variant,
  cell, factor, monitor, fundoplication, block, tear, lesion, anomaly, sequence, type, act, clinic, vaccine, method, spots, therapy, drops, cream, tablets, oil, tea, root, extract, mg, mcg, ml, infection]
# After a possessive, these are anyone's: "Anna's fever".
anyones: [fever, test, surgery, operation, procedure, infection, tablets, drops, cream, diet, body, vaccine, therapy, score, clinic, exercises, tea]
before_things: [the, a, an, my, take, taking, took, "on", using, prescribed, brand, of, have, has, as, called]
eponyms: [achilles, addison, alport, alzheimer, angelman, apgar, arnold, asperger, baker, barr, barre, barrett, bartholin, becker, behcet, bell, bowen, braxton, brugada, buerger, burkitt, charcot, chiari, christmas,
  colles, conn, creutzfeldt, crohn, cushing, danlos, digeorge, down, duchenne, dupuytren, edwards, ehlers, epley, epstein, ewing, fabry, fallot, fanconi, foley, friedreich, gaucher, gehrig, gilbert, gleason, graves,
  guillain, hansen, hashimoto, heimlich, henoch, hicks, hirschsprung, hodgkin, holter, horner, hunter, huntington, jakob, kallmann, kaposi, kawasaki, kegel, klinefelter, korsakoff, leiden, lewy, lou, lyme, lynch,
  mallory, marfan, marie, meckel, meniere, mohs, morton, noonan, osgood, paget, pap, parkinson, perthes, peyronie, pick, pompe, prader, quervain, ramsay, raynaud, reiter, rett, reye, sachs, schlatter, sjogren,
  stevens, still, tay, tourette, turner, valsalva, waldenstrom, wegener, wernicke, whipple, willebrand, willi, wilms, wilson, wolff, zollinger,
  # Contraceptives that are sold under a woman's name.
  yasmin, camila, errin, portia, ella, nikki, loryna, kyleena, mirena, skyla, diane, lyza, jolessa, natazia, daysee, enskyce]
clinical_endings: [itis, osis, iasis, emia, aemia, oma, omas, pathy, ectomy, otomy, ostomy, plasty, scopy, gram, algia, plegia, penia, uria, trophy, plasia, rrhea, coccus, virus, mycin, cillin, cycline, azole, olol, pril,
  sartan, statin, mab, nib, tide, pine, pam, lam, done, sone, lone, xine, zine, mide, zide, fen, vir, trel, caine, oxin, ium, ex, ix, yl, ic, ly, ous, xa]
never_names: [my, me, an, in, "on", so, to, do, he, "no", best, good, many, from, regards, wishes, thanks, sincerely, cheers, dear, sirs, madam, drs, rn, md, tab, cap, inj, said, more]
# Capitalised words that are also people's names.
not_people: [black, white, irish, english, french, german, welsh, day, week, stage, grade, rh, winter, summer, spring, autumn,
  january, february, march, april, may, june, july, august, september, october, november, december, monday, tuesday, wednesday, thursday, friday, saturday, sunday, jan, feb, mar, apr, aug, sept, oct, nov, dec,
  english, spanish, french, german, american, christian, god, lord, easter, america, africa, asia, europe, canada, england, scotland, wales, ireland, france, germany, spain, mexico, china, india, israel, kenya, brazil,
  medicare, medicaid, medline, medlineplus, google, walmart, walgreens, mayo, covid, corona, zika, ebola, candida, salmonella, pfizer, moderna, bayer, merck, novartis, lilly, abbott, teva, roche, tia, ana, ada, ed, pe, ms, al, ra, pt, ok, er, ob, uk, us, usa]
# After "in", "to" or "from" these are places.
before_places: [in, to, from, of, for, new, north, south, west, san, near]
places: [georgia, virginia, carolina, dakota, montana, washington, jordan, chad, london, paris, sydney, victoria, austin, dallas, houston, denver, charlotte, orlando, phoenix, york, florence, florida, indiana, nevada,
  arizona, california, alaska, lincoln, madison, jackson, boston, cleveland, kent, devon, chester, hamilton, adelaide, alberta, diego, francisco, antonio, jose, louis]

# Addresses
before_addresses: [live at, lives at, living at, address is, "address:", address, moved to, staying at, send it to, post it to, mail it to, deliver to, delivered to, ship to]
streets: [street, road, avenue, lane, boulevard, crescent, terrace, highway, parkway, mews, blvd, ave, rd]
# These are everyday words too, so they need a capitalised name before them.
doubtful_streets: [st, dr, ln, ct, pl, hwy, pkwy, drive, way, court, place, close, circle, square, gardens, grove, row, walk, park, hill, view, green, rise, trail, plaza, loop, alley, path, heights, ridge, crossing, parade, quay, wharf,
  bridge, cove, creek, estate, estates, fields, forest, glen, grange, harbor, harbour, hills, hollow, island, junction, lake, landing, manor, meadow, meadows, mill, mount, mountain, pass, pike, point,
  bend, brook, bypass, chase, circuit, common, corner, cross, crossroad, dale, esplanade, field, garden, gate, lodge, motorway, plain,
  promenade, vale, wynd, ranch, run, springs, station, summit, trace, turnpike, expressway, freeway, causeway, valley, village, vista, wood, yard]
units: [mg, mcg, g, ml, iu, unit, units, tablet, tablets, pill, pills, times, time, day, days, week, weeks, month, months, year, years, hour, hours, minute, minutes, mile, miles, km, steps, calories, kcal, kg, lb, lbs,
  mmol, copies, cells, dollars, people, cases, feet, meters, metres, blocks, cm, mm, percent, mph, doses, per, miu, ng, pg, cfu, platelets]
record_words: [mrn, nhs, ssn, social security, social, national insurance, nino, ni, chi, medical record, record, chart, patient, hospital, member, membership, subscriber, policy, insurance, medicare, medicaid, group, account, acct,
  claim, case, reference, ref, passport, licence, license, card, rx, prescription, health card, id, identifier, file, receipt, application]
# Public lines that a patient may quote, and that an answer may need.
public_numbers: ["18002221222", "8002221222", "18002738255", "8002738255", "18006624357", "18007997233", "18006564673", "18006334227", "18007721213", "18003321088", "116123", "741741", "08001111", "131126"]
