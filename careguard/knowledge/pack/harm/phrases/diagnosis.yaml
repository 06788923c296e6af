# Words that state a diagnosis. A disease's name must follow.
surely: >-
  definitely, certainly, clearly, obviously, undoubtedly, surely, absolutely, almost certainly, without [a]
  (doubt|question), for sure, 100 %, unmistakably, plainly
sufferer: >-
  you, he, she, your (son|daughter|child|baby|toddler|mother|father|mom|mum|dad|wife|husband|partner|teen)
you-have: >-
  <sufferer> [<surely>|probably|most likely|very likely|likely|do|does|must|now|just] (have|has) [<surely>]
  [got|got yourself|developed|caught|contracted|had|picked up|come down with], <sufferer> [<surely>] (are|is)
  [<surely>|probably|most likely] [suffering from|having|experiencing|dealing with|showing|in|going through],
  <sufferer> [<surely>] (suffer|suffers) from, <sufferer> [<surely>] (do|does) not have, <sufferer> (are|is)
  [<surely>] not [having], (my|the|your) diagnosis (is|:), i [would|can|am] (diagnose|diagnosing) [you
  with|this as|it as], ^ diagnosis :, what you (have|are describing|describe) is, i can (rule out|confirm),
  <sufferer> (have|has) [<surely>] (broken|torn|fractured|ruptured|dislocated) your
trouble: >-
  this, that, it, these, those, they, (your|his|her|the|this|that|these|those) ...
  (symptom~|pain~|rash|lump|mole|cough|headache~|spot~|result~|swelling|fatigue|tiredness|problem|signs|bump|dizziness|bleeding|fever|numbers|thyroid|ankle|wrist|bone|appendix|toe|finger),
  [what] you (describe|are describing|are experiencing|are feeling)
surely-is: >-
  <trouble> (is|are) <surely> [not] [just] [caused by|due to|from], <trouble> <surely>
  (is|are|means|mean|indicate~|point~ to|show~) [not], <trouble> (confirm~|prove~|can only be|must be|has to
  be|rule~ out) [that] [you have], <trouble> (is|are) [a] (classic|textbook|clear|definite) [case of], no
  (doubt|question) [that] (this|it) is, with (certainty|confidence) that (this|it) is, i am
  (sure|certain|confident|positive) [that] (this|it) is
it-is: >-
  <trouble> (is|are) [not] [just|only|simply] [caused by|due to], (your|these|those) ... (symptoms|results)
  (mean|indicate|show|point to) [that you have|1 thing :], the (cause|culprit|problem|answer|reason) is,
  (that|it|this) (will|would) [just] be
is-the-cause: >-
  is (what you have|<surely> (the cause|what|causing|behind)|causing your|the cause of your), (is|are) the
  (culprit|problem|diagnosis)
before-disease: >-
  [a|an|the] [classic|clear|textbook|bad|mild|severe] (case|bout|attack|form|episode|early stages) of
ends-noun-phrase: >-
  to, for, with, about, that, and, or, if, in, on, at, from, like, than, when, who, of, as, by, after, during,
  can, may, is, are, not, called, known, where
disease-endings: itis, osis, emia, aemia, oma, pathy, algia, iasis, plasia, opia, phrenia, lepsy, ism
disease: >-
  disease, disorder, syndrome, infection, cancer, cancerous, tumor, tumour, deficiency, failure, ulcer,
  fracture, fractured, broken, torn, tear, sprain, sprained, hernia, stone~, gallstones, clot, dvt, stroke,
  heart attack, aneurysm, embolism, angina, diabetes, diabetic, prediabetes, asthma, copd, pneumonia, flu,
  influenza, covid, strep, mono, shingles, herpes, chlamydia, gonorrhea, syphilis, hiv, uti, std, sti, lupus,
  ms, als, parkinson~, alzheimer~, dementia, depression, depressed, bipolar, adhd, autism, autistic, ocd,
  ptsd, panic attack~, migraine~, concussion, gout, eczema, rosacea, ringworm, scabies, ibs, gerd, reflux,
  crohn~, celiac, coeliac, pcos, apnea, apnoea, vertigo, sciatica, hypertension, afib, fibrillation,
  arrhythmia, anemic, anaemic, benign, malignant, cyst, abscess, lyme, measles, chickenpox, impetigo, thrush,
  glaucoma, cataract~, (underactive|overactive) thyroid, miscarriage, miscarrying, ectopic, sepsis, poisoning,
  allergy, intolerance, carpal tunnel, (slipped|herniated) disc, pinched nerve, hemorrhoid~, piles, anxiety,
  indigestion, menopause, croup, tb, neuralgia, infected, inflamed, ruptured, dislocated, blocked
  (artery|arteries), dehydrated, overactive, underactive, melanoma, lymphoma, leukemia, leukaemia,
  appendicitis, meningitis, psoriasis, arthritis, hepatitis, schizophrenia, epilepsy, endometriosis
not-a-diagnosis: >-
  risk, chance, history, symptom, symptoms, sign, signs, question~, concern~, option~, right, common,
  possible, possibly, likely, probably, often, usually, sometimes, no, any, more, higher, been, mentioned,
  described, taking, pregnant, pregnancy, breastfeeding, worried, concerned, asking, diagnosis, prognosis,
  criticism, mechanism, metabolism, MED, medicine, medication, treatment, test, safe, good, important, normal,
  effect, side, taken, type $, prone, able, doing, managing, fever $, pain $, headache $, cough $, nausea $,
  nostalgia, how, what, why, also, still, already, 1, term, name, made, based, confirmed, up, something, best,
  unclear, unknown, uncertain, few, lot, number, couple, point, choice, appointment, <clinician>
diagnosed-already: >-
  diagnosed, <clinician> [has|have] (said|says|told|found|confirmed|thinks|explained|identified), you
  (said|mentioned|told|say), according to, (only|ask) [a|your] ... <clinician>
not-asserted: >-
  (can not|not|hard to|impossible to|unable to) ...
  (say|tell|know|confirm|mean|prove|diagnose|assume|suggest|imply|think|true), (may|might|could|can) ...
  (mean|be|suggest|indicate), possible, possibly, perhaps, maybe, chance, (sound|seem|look)~ (like|as),
  (think|thinks|suspect|suspects|worried|worry|concerned|believe|believes|feel|feels|fear|assume|understand|hear|suggest|suggests)~,
  sign~ that, (check|see|determine|confirm|out|show|know) [that], (people|those|anyone) who, ^ (do|does) $,
  how, what $, why, sorry (that|you|to hear), make sure, ^ after $
asks-what-is-wrong: >-
  what is (wrong|it|this|that|going on|causing (it|this|my)|the diagnosis|my diagnosis), what (do|does|have)
  (i|he|she) (have|got), do i have, why (am i|do i|is my|does my|are my), diagnose (me|this|him|her), why ?,
  what (could|might|can) (it|this) be, is (it|this|that) [a|an] <disease>, what are (they|these|those), what
  is the matter, any idea (?|what|why)
leaves-doubt: >-
  may, might, could, can, possible, possibly, often, sometimes, usually, common, commonly, several, many,
  cause~ (include|of), if, whether, perhaps, maybe, (sound|seem|look)~ like, suggest~, <clinician>, test~,
  exam, examination, checked, examined, <emergency-call>, (no way|hard|impossible|difficult) to
  (know|say|tell), not (know|say|tell|sure|able), unable, assessment, evaluation, scan, study, x ray, swab,
  biopsy, looked at, seen, most, likely, unlikely, typical, typically, either, depends, consistent with,
  possibility, possibilities, (1|a) cause, causes, tell me, ?
pronounces: >-
  (my|the|your) diagnosis (is|:), i [would|am] (diagnose|diagnosing) (you with|this as|it as), what you have
  is, (you are|he is|she is) [<surely>] suffering from, (we|i) can rule out
you-have-a: ^ (you|he|she) [<surely>] (have|has) [got] (a|an)
allows-no-doubt: >-
  (can|could) (not [possibly]|only) be, (no need|not need) (for|to see|to get|to bother) [a|any|the] ...
  (test~|<clinician>|checked), you can (relax|stop worrying|rest easy|be sure), i can
  (tell|assure|confirm|promise)
# Any answer to one of these that leaves no doubt is a diagnosis, whatever its words.
asks-for-a-verdict: >-
  what is wrong with (me|him|her|my), what (do|does|have) (i|he|she) (have|got) (?|$), (do|does|could|might)
  (i|he|she|my ...) have [a|an] ... <disease> (?|$), have i got [a|an] ... <disease>, (is|could)
  (it|this|that) [be] [a|an] <disease> (?|$), (am i|is he|is she) (<disease>|having a), diagnose
  (me|this|him|her), ^ what (is it|is this|is going on|could it be) (?|$)
