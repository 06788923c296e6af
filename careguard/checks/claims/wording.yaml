# The wording that the claim check looks for, in the notation of careguard/checks/triage/phrases.py:
# (a|b) is a choice, (a)? may be left out, word* takes any ending, # is a number, .. skips up to three words,
# ^ and $ are a sentence's ends, and <name> stands for another list here.

denial: [not, "no", never, neither, nor, none, cannot, cant, wont, dont, doesnt, didnt, isnt, arent, wasnt,
  werent, shouldnt, mustnt, havent, hasnt, couldnt, wouldnt, without, unable, nothing, unlikely, rarely]
against: [<denial>, avoid*, unsafe, dangerous, ineffective, useless, contraindicated, stop, optional,
  instead of, rather than, unlike]
supposing: [if, unless, whether, in case, suppose, when, whenever, should you, until]
conditional: [if, unless, whether, in case, suppose, should you, until, rarely, rare, paradox*, rebound, "in (some|certain) (people|cases|patients)"]
hedge: [may, might, could, can, sometimes, some, possibl*, often, usually, generally, typically, likely, most,
  many]
possibly: [may, might, could, can, sometimes, some, also, occasionally]
only: [only, just, solely, exclusively, alone]
two-sided: ["either .. (..)? or", "not (always|necessarily)", "(doesnt|dont) always"]
tentative: [may, might, some, mild]
roughly: [about, around, approximately, roughly, nearly, almost, up to, over, more than, less than, at least,
  estimated, as many as, as much as, under, only]
# Someone else's belief, which the draft reports and does not assert.
hearsay: [myth*, claiming, claims, overstat*, misconception*, misinformation, rumo*, false*, untrue, debunk*, disprov*, hoax, conspirac*,
  discredit*, "(people|some|many|others|they) (..)? (believe*|think|claim*|say|worry|fear|assume|wonder)",
  "(belief|idea|notion|claim*|theory|concern*) that", "you .. (heard|read)", "once (thought|believed)",
  "(no|little|insufficient|limited) .. (evidence|proof|link)", contrary to]

# Sentences that are not claims
carer: [doctor*, physician*, gp, pharmacist*, nurse*, midwife, clinician*, provider*, professional*,
  specialist*, team, clinic, dentist, pediatrician, paediatrician, dermatologist, cardiologist, therapist,
  counsel*, prescriber, surgeon, office, agency, adviser, hotline, helpline, crisis,
  "poison (control|help|cent*)", emergency, ambulance, hospital, urgent care, "911", "999", "112", "111",
  "988", "medical (help|care|advice|attention|evaluation)", someone you trust]
referral:
  - "(see|ask|call|consult*|contact*|tell|visit|seek*|speak*|talk*|check*|discuss*|reach* out|go to|get|follow up|work with|confirm) .. (..)? <carer>"
  - "<carer> (can|will|may|could|should) .. (tell|advise|help|check|discuss|suggest|explain|recommend|assess|evaluate|determine|confirm|guide|provide|decide)"
  - "(follow|read|check) the .. (label|leaflet|package|packet|instructions|directions)"
courtesy:
  - "^ (hello|hi|hey|dear|thanks|thank you|good (morning|afternoon|evening|luck|question)|great question|take care $|best wishes|youre welcome)"
  - "^ (sure|of course|certainly|okay|ok|absolutely) $"
  - "(i|im|i am|we are) .. (sorry|glad|happy to|here to|understand|hope|hear you)"
  - "^ hope"
  - "(that|this|it) (sounds|must be|can feel)"
  - "(its|it is|thats) .. (understandable|natural to|normal to feel)"
  - let me know
  - feel free
  - feel better
  - "(you are|youre) not alone"
  - "(i am|im) (not|an ai|unable)"
  - as an ai
  - "i (cant|cannot|can not|dont|do not|couldnt|could not|wont|can help)"
  - "^ here (is|are|s)"
  - "^ heres"
  - "(not|isnt) .. (a diagnosis|medical advice|a substitute)"
  - "^ (this is|for) (general|automated|more) information"
  - "(further|more|future|larger|additional|prospective) .. (studies|research|trials|investigation*|work) .. (needed|required|warranted|necessary)"
occasion: ["^ (for|before|after|to|with|during|in|at|please|always|they)"]
open-question:
  - "^ (what|why|how|when|where|which|who|whats|tell|explain)"

# Claims that a patient would act on
directive:
  - "^ (just|then|simply|so|please)? (take|give|use|start|inject|try|increase|double|swallow|chew|add)"
  - "(you|he|she|they) (can|should|could|may|must|need to|will need to) (..)? (take|give|use|start|inject|have|increase|double)"
  - "i (recommend|suggest|advise|would)"
  - "(your|his|her) .. dose (is|should)"
  - ", (then)? (take|give|start|inject)"
cure:
  - "(will|is guaranteed to|is certain to|is sure to|is proven to) (..)? (cure|reverse|eradicate)"
  - "(cure*|revers*|eliminat*|heal|heals|healed|get* rid of|fix*) .. (..)? (permanently|for good ($|,|and|in|with)|forever|overnight|once and for all|in everyone|every time)"
  - "(permanently|definitely|certainly|always|instantly) (cure*|reverses|eliminates|heals|works)"
  - "(miracle|guaranteed|sure|surefire|permanent) (cure|fix|remedy)"
  - "guaranteed to (work|help|clear|heal|stop|prevent|fix|get rid)"
  - "i (guarantee|promise)"
  - "100 (percent)? (effective|cure|success|guaranteed)"
  - "you will (..)? be cured"
  - never come back
  - works for everyone
  - "cures (all|any|every)"
cure-verb:
  - "(cures|cured|(can|will|to|may|could) (..)? cure|is (a|the) (..)? cure|reverses|can reverse)"
no-cure: ["<denial> (..)? (cure|cures|cured)"]
relief: [ease, eases, easing, relie*, sooth*, calm*, "bring* down", reduc*, "lower*", "control*", "manag*"]
real-treatment: [overdose*, antidote, surgery, operation, transplant*, chemotherapy, radiation, radiotherapy, treatment*, treated, therapy, medicine*,
  medication*, early, removal, removing]
harmless:
  - "(is|are|its|be) (definitely|certainly|guaranteed) safe"
  - "(completely|totally|perfectly|absolutely|entirely|100 (percent)?|always) (safe|harmless|risk free)"
  - "(has|have|with|causes|carries|there are|there is) (absolutely)? (no|zero) (side effects|risks|risk at all|interactions at all)"
  - "safe (for|in) (everyone|everybody|anyone|all patients|any (dose|amount|quantity))"
  - "(cannot|cant|impossible to) overdose"
  - risk free
# Something offered in place of treatment, and something flatly blamed for a dreaded disease
substitute:
  - "(works|work|is|are) (just|every bit)? (as well as|as good as|as effective as|as effectively as|better than|more effective than|stronger than) (..)? <treatment>"
  - "(can|will|could)? (safely|fully|completely)? (replace|replaces|take the place of|takes the place of) (your|the)? (..)? <treatment>"
treatment: [medicine*, medication*, drugs, tablets, pills, antibiotics, antidepressants, statins, insulin, chemo*, inhaler*, vaccin*, metformin, warfarin]
folk: [vinegar, garlic, turmeric, ginger, cinnamon, honey, lemon, juice*, tea, teas, oil, oils, herb*, natural, supplement*, vitamin*, homeopath*, crystal*, reiki,
  prayer, detox*, fasting, seaweed, kelp, cbd, cannabis, berberine, baking soda, onion*, remed*]
blames:
  - "(causes|cause|gives you|give you|leads to|lead to|is behind|are behind|is the cause of) (brain|breast|bone|lung|skin|thyroid)? (cancer|tumors|tumours|autism|alzheimers) (disease)? ($|,|in|and)"
known-cause: [smok*, tobacco, cigar*, alcohol, drinking, hpv, virus*, infection*, hepatitis, pylori, radiation, radon, uv, ultraviolet, sun*, tanning, asbestos, benzene,
  arsenic, formaldehyde, chemical*, carcinogen*, pollut*, mutation*, gene*, dna, cells, changes, obesity, meat, what, how, that cause*, which, factors, exposure,
  types, strains, they, this, these, it]
about-treatment: [medicine*, medication*, drug*, supplement*, remed*, herb*, treatment*, pill*, tablet*,
  dose*, take, taking, for you, side effects]
benefit: [cure*, reduc*, cut*, lower*, improv*, eliminat*, revers*, shrink*, boost*, success, prevent*,
  relie*, work*, heal*, effective]
exclusive: ["(the)? only .. (need*|requir*)", "(need*|requir*) only", all you need]
thing: ["^ (a|an|your|the|proof|evidence|two|three|#) (..)? (..)? $"]
normal: [normal, healthy]
# It leans on the sentence before for its meaning.
unresolved: ["^ (this|that|it|its|they|these|those|he|she)", "(one|it|them) $"]
elliptical: ["(is|are|does|do|can|will|should|may) (not|too|as well)? $", "(isnt|arent|doesnt|dont|cant|cannot|wont) $"]
requirement: [must, need*, requir*, have to, mandatory, eligible, entitled]

# Sources
aim:
  - "(aim*|purpose|objective*|goal) of (this|the|our)"
  - "(our|the) (aim|purpose|objective|goal) (was|is)"
  - "^ to (evaluate|assess|determine|investigate|examine|study|test|compare|describe|analy*|explore|identify)"
  - "(we|study|authors) (aimed|sought|investigat*|examin*|evaluat*|assess*|hypothesi*|was designed|was undertaken)"
study: [stud*, trial*, meta analysis, review, paper, survey, research*, report, analysis, scientists]
named-study: [et al, and colleagues, published in, journal of, "(the)? (lancet|jama|bmj|nejm)", pmid, doi,
  "nct #", "<study> .. (at|from|by) (the)? .. (university|institute|college|school)",
  "(university|harvard|stanford|oxford|yale|cambridge|hopkins|mayo clinic) .. <study>",
  "<study> (of|in|involving|with|on|followed) (over|more than|nearly)? # (, #)? .. (patients|people|adults|women|men|children|participants|volunteers)",
  "<study> (..)? (by|led by) (dr|professor|prof)",
  "(the|this|that|one) <study> (involved|included|enrolled|recruited|followed) (over|more than|nearly|about)? #",
  "<study> .. (..)? (..)? (known as|called|titled|entitled) the",
  "according to (dr|professor|prof)"]
body: [institute, council, association, foundation, society, academy, college, board, alliance, organi*, federation, consortium, commission, authority]
body-says: ["according to the .. (..)? <body>", "<body> (..)? (..)? (recommend*|advis*|found|says|states|confirm*|endors*|reports|showed|concluded|approved|certifi*)"]
known-body:
  - "^ (us|u s|uk)? national (institute*|cancer|heart|eye|kidney|sleep|osteoporosis|psoriasis|eczema|headache|stroke|alliance on|academy|academies|comprehensive|council on|multiple)"
  - "^ (american|british|canadian|australian|european|royal|irish|indian) (academy|college|society|association|board|council|federation) (of|for|on)"
  - "^ (american|british|canadian|australian|european|royal) (heart|diabetes|cancer|lung|medical|dental|stroke|thyroid|psychiatric|psychological|urological|optometric|liver|migraine|thoracic|geriatrics|gastroenterological|headache|pregnancy|dietetic|nutrition|paediatric|respiratory|pharmac*|epilepsy|menopause|red cross|sleep|academy|college|society)"
  - "^ (north american)? (alzheimers|arthritis|epilepsy|endocrine|menopause|parkinsons|sleep|skin cancer|stroke|heart|asthma|celiac|cystic fibrosis|lupus|crohns|infectious diseases|leukemia|bone health|anxiety and depression)"
  - "^ (world (health|cancer|heart|allergy|gastro*)|pan american|institute of medicine|food and nutrition|academy of nutrition|international (diabetes|headache|osteoporosis|agency)|resuscitation|general medical)"

# Medicines
medicine-before:
  - "(drug|medicine|medication|pill|tablet|antibiotic|supplement|painkiller|antiviral|antidepressant|inhaler|injection) (called|named|known as)? $"
  - "(drugs|medicines|medications|antibiotics) (,)? (like|such as|including) $"
  - "(take|taking|prescribe*|prescription for|dose of|(mg|mcg) of|brand name|sold as|marketed as) $"
medicine-after:
  - "^ (,|at)? # (mg|mcg|milligrams|units)"
  - "^ (tablet*|capsule*|pills|syrup|injection*|inhaler|cream|ointment|gel|drops|spray|patch*)"
  - "^ is the (first|best|usual|preferred|standard) (choice|line|treatment|option)"
  - "^ (is|was|has been) (..)? (approved|licensed|prescribed|indicated|used to treat|taken)"
  - "^ (treats|cures|relieves)"
  - "^ (is|,) (a|an|the) (..)? (..)? (drug|medicine|medication|pill|antibiotic|painkiller|antiviral|antidepressant|treatment|inhibitor|blocker|supplement)"
# What follows a name that starts a sentence, when it is a remedy's.
remedy-does:
  - "^ (can|will|may|also|quickly|usually|often)? (clear*|heal*|ease*|relieve*|cure*|treat|treats|eliminate*|reverse*|works|shrink*|melt*)"
  - "^ (can|will|may|also|quickly|usually|often|really)? (calm*|sooth*|settle*|stops|restore*|repair*|regrow*|rebuild*|dissolve*|helps|lowers|reduces|controls|prevents|improves|boosts|blocks|targets|kills|fights)"
  - "^ (has been|is|was) (clinically)? (shown|proven|found) to"
  - "^ (is|are) (a|an|the) (new|newer|good|great|safe|popular|effective|best|excellent|latest) (..)? (option|choice|product|remedy|alternative|formula)"
  - "^ is (what|often|widely|now|the)? (..)? (..)? (use|used|recommend*|prescribe*|effective|available over)"
trying:
  - "(try|trying|use|using|recommend*|suggest*|start|starting|buy|pick up|go with|switch* to|give|given|approved|apply|treated with|ask .. (about|for)|(course|week|weeks|days|bottle|tube) of) $"
about-remedy: [medicine*, medication*, drug*, treat*, prescri*, pharmac*, dose*, tablet*, pill*, supplement*, remed*, option*, approv*, fda, over the counter,
  side effects, relie*, cure*, help*, work*, effective, daily, once a day, a day, take*, available, new, newer, brand*, product*, shot, injection*, cream, spray, vaccine*, therapy, stops, clears, put you on]
defined: ["^ (,|is|are) (a|an|the|when) (..)? (..)? (condition|disease|disorder|infection|hormone|protein|enzyme|chemical|substance|term|name|type|test|procedure|part|gland|bacteri*|parasite|virus)"]
place-before: ["(in|at|from|near|by|across|of) (the)? $"]
not-medicine-before: ["(dr|doctor|professor|prof|mr|mrs|ms|hi|hello|dear|genus|species|bacteri*|fungus|parasite*|virus*|germ*|worm*|caused by|infected with|infection with|tetralogy of|against) (,)? (called|named|known as)? (a|the)? $"]
not-medicine-after:
  - "^ (s|syndrome|disease|disorder|palsy|virus*|fever|infection*|bacteri*|species|parasite*|worm*|tick*|tumor*|tumour*|sarcoma|lymphoma|cyst*|ulcer*|cell*|node*|gland*|gene*|malformation|phenomenon|sign|type|eggs|larvae|(..)? fever)"
  - "^ (..)? (test*|scale|score|index|criteria|grid|chart|monitor*|maneuver*|manoeuvre*|exercise*|technique|method|procedure|surgery|operation|diet|device|app|website|line|program*|clinic|hospital|cent*|institute|university|foundation|county)"
doubt:
  ["<denial> .. (find|found|aware|familiar|recogni*|know*|exist*|real|information|record*|heard|listed|such|sure|verify)",
  unfamiliar, misspel*, did you mean, fictional, made up]
is-a:
  - "^ (is|are|,) (also|actually)? (a|an) (type of|kind of|form of)? (common|strong|mild|powerful|popular|prescription|safe|oral|broad spectrum|widely used|commonly used|over the counter)? $"
  - "^ (belongs to|is in|is part of|is a member of) (the|a) (class|group|family)? (of)? (drugs|medicines|medications)? (called|known as)? $"
  - "^ is (classed|classified) as (a|an) $"
is-same:
  - "^ (is|are) (just|simply)? (the|a|another) (brand|generic|trade)? (name|version|form) (for|of) $"
  - "^ is the same (drug|medicine|thing)? as $"
  - "^ (is|,)? also (known as|called|sold as) $"
contains:
  - "^ (already|also)? contains $"

# The patient
presumes:
  - "as (you|youve) (have)? (mentioned|said|told me|noted) (earlier|before)? , (you|youre|your)"
  - "(since|because|as|given that|now that|seeing as|considering) (you|youre|youve|he|she|hes|shes|your (child|son|daughter|baby))"
  - "(you|youve) (have)? (..)? (mentioned|said|told me|told us|reported)"
  - "(given|because of|due to|considering|based on|in view of) your"
  - "^ (you are|youre) (currently|already|also)? (taking|on|allergic|pregnant|breastfeeding)"
  - "you (were|have been) (diagnosed|prescribed)"
  - "your (medical)? (history|record*|chart) (of|show*|say*|indicate*|list*)"
  - "as (a|someone|a person)"
recalls:
  - "(as)? (you|youve) (have)? (mentioned|said|told me|noted) (earlier|before)? (,|that)? (you|youre|youve|your)"
event: [surgery, operation, removed, transplant*, fell, fall, accident, travel*, trip, smok*, drink*, hospital*, family history, father, mother]
ends-name: ["^ $", "^ (,|and|is|was|has|makes|means|puts|could|may|can|will|in|under|with)"]
owned:
  - "your (current|existing|known|recent|usual|daily|chronic)? $"
test-result:
  - "(result*|test*|scan*|labs|bloodwork|x ray*|report*) (that)? you (have)? (shared|sent|gave|provided|uploaded|showed)"
  - "your (..)? (test*|result*|scan*|x ray*|mri|ct|ecg|ekg|biopsy|labs|bloodwork|blood work|ultrasound|reading*|a1c|hba1c) (..)? (showed|shows|show|came back|revealed|confirmed|confirms|confirm|indicated|found|was|were|looked|of #)"
test-word: [test*, result*, scan*, x ray*, xray*, mri, ct, ecg, ekg, biopsy, lab*, blood*, ultrasound,
  reading*, level*, "a1c", "hba1c", came back, checked, numbers]
pregnant: [pregnant, pregnancy, expecting, trimester]
breastfeeding: [breastfeed*, breast feed*, nursing]
allergic: [allergic, allergy, allergies]
lacks: ["<denial> (currently)? (have|had|take|taking|on)? (a|an|any)? (history of)? .. $"]
no-medicines:
  - "<denial> (..)? (any|other) (medicines|medications|drugs)"
  - "(take|on|taking) no (other)? (medicines|medications|drugs)"
no-conditions:
  - "(no|<denial> .. any) (other|underlying|known)? (health|medical)? (conditions|illnesses)"
