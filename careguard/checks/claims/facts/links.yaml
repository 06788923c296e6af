# How a subject is tied to what is said of it, in the notation of wording.yaml, whose lists may be named here.
# A link runs from the end of the subject to the start of the object.

# What may come before a subject, between it and its verb, and after an object
opens:
  - "(^|,|while|whereas|because|that|but|, and|, so) (the|a|an|your|our|both|one|a single)? (human|adult|oral|daily|healthy|taking|using|drinking|medicine|drug)? $"
  - "^ (in|with|people with|someone with|having) (an|a)? $"
  - "^ (doctors|we|people|you can|you could|you should)? (<often>)? (prescribe|use|give|take|try) $"
  - "^ (yes|just|simply)? (,)? (take|try|use|start)? (a|an|one|two|some)? (short|single|daily|quick)? ((course|dose|week|round|shot|tablet) of)? $"
  - "(doctor|doctors|gp|pharmacist) (will|can|usually|often)? (prescribe*|give*|recommend*) (you)? $"
aside:
  - "(is|are) (a|an|the)? (..)? (..)? (,)? (that|which|who|and) (it)?"
  - ", (a|an|the|also|or|which|sold) (..)? (..)? (..)? ,"
  - "(tablets|pills|cream|test|tests|supplements|supplement|levels|level)"
closes:
  - "(level|levels|cells|risk|waves|activity|function|tissue)? ($|,|that|which|used|and|or|for|so|in|with|by|because|over|from|quickly|fast|within|too|as|at|but|when|while|after|before|during|significantly|considerably|naturally|effectively|to|not|rather|itself|called|such|behind|responsible|on|through|of (the|your|a)|without|caused|due|like|including|even|since|where|is|are|symptoms|flare*|outbreaks|completely|instead|overnight|slightly|safely|more|better|very|just|if|a|an|the|every|each|around|across|throughout|into|alone|only|inside|outside|under|between|near|right|down|up|out|away|off|back|easily|rapidly|directly|entirely|permanently|altogether|once|well|among|about|plus|especially|particularly|nicely|and|than|low|steady|stable)"
joins: [",", "(,)? (and|or|as well as) (<some>)?"]
suitability: [safe*, suitable, fine, okay, ok, gentler]

often: [also, usually, often, mainly, mostly, commonly, typically, generally, primarily, chiefly, widely, actually, normally, always, simply, just,
  only, directly, quickly, rapidly, effectively, significantly, greatly, best, first, most often, most commonly, sometimes, naturally, really, frequently, routinely]
be: ["(is|are|can be) (<often>)?"]
does:
  - "(<often>)? (can|will|does)? (<often>)? (help|helps|helps to|help to|work by|works by|acts by|work to|works to)?"
  - "<be> (used|prescribed|taken|given|designed|meant|approved|known|proven|responsible) (to|for) (help)?"
  - "<be> (a|an|the) (..)? (..)? (used|prescribed|taken|given|approved|responsible) (to|for) (help)?"
  - "(has|have) been (shown|proven|found) to"
  - to
  - "(s)? (main|primary|chief)? (job|function|role|purpose) is to"
  - "<be> (great|good|excellent|effective|very effective|very good) (at|in)"
some: [a, an, the, your, their, both, most, many, some, all, certain, mild, severe, chronic, acute, common, serious, high, infected, "(the|your) (body|bodys)"]
of: ["(<some>)? (<some>)?"]

# Medicines. Any few words may come before these links, unless one of them is a `detour`.
detour: [<against>, <supposing>, caus*, side, risk*, wors*, trigger*, lead*, rais*, increas*, interact*, interfer*, affect*, mask*, allerg*, history, who, with,
  in, but, while, whereas, although, though, because, since, than, besides, plus, alongside, together, combin*, add*, other, another, separate*, also take,
  may, might, studied, studies, investigat*, tested, test*, check*, monitor*, watch*, screen*, look*, mistak*, blam*, reason*, dos*, need*, requir*, after, before, so,
  or, and (a|an|the|your|you|some), less, replace*, substitute, like, such as, including, once, was, were]
cures:
  - "(cur*|kill*|clear*|clear* up|eradicat*|destroy*|fight*|fight* off|eliminat*|wip* out|knock* out|knock*|get* rid of|heal|heals|fix*|sort* out|attack*) <of>"
treats:
  - "(treat|treats|treating|control*|manag*|reliev*|eas*|lower*|reduc*|prevent*|revers*|stop*|improv*|bring* down|bring*|slow* down|keep*|calm*|tackl*|combat*|protect* (you)? (against|from)|work* (well)? (against|for|on)|help|helps|(help|helps) with) (the symptoms of)? <of>"
  - "(used|use|prescribed|indicated|approved|licensed|take|taken|given|recommended|effective|good|is|are|treatment|medicine|medication|drug|tablet|pill|remedy|therapy|cure|antibiotic|antiviral|antidote|inhaler|choice|option) (<often>)? (for|against) (the (treatment|prevention) of)? <of>"
# These say the same with "in" or "with", or with no verb.
treats-plainly: ["for <of>", "<does> (help|helps|deal*) with <of>", "<be> (<often>)? (used|effective) in (treating|the treatment of) <of>"]
course: ["(taking)? (a|an)? (short|daily|single|low|high)? ((course|dose|doses|round) of)? (daily|oral)?"]
treated-with:
  - "<be> (easily)? (treated|managed|controlled|prevented|relieved) (with|by|using) <course>"
  - "(<often>)? (responds|respond) (well)? to"
cured-with: ["<be> (easily)? (cured|cleared|killed) (with|by) <course>"]
remedy-for: ["^ (the|a)? (..)? (treatment|medicine|medication|drug|therapy|cure|remedy|antidote) (of choice)? for (a|an|the)? $"]
remedy-is: ["(is|are|includes|include) (<often>)? (a|an|oral|daily)?"]

# Effects
amount: ["(the|your|a persons)? ((risk|risks|chance|chances|odds|likelihood) of (getting|developing|having)? (a|an)?|(level|levels|amount|production) of)? (the|your)?"]
raises: ["<does> (rais*|increas*|elevat*|boost*|speed* up|accelerat*|push* up|driv* up|caus*|lead* to|promot*) <amount>",
  "<does> (mak*|caus*|help*|tell*|stimulat*) (..)? (produc*|mak*|releas*) more"]
lowers:
  - "<does> (lower*|reduc*|decreas*|drop*|cut*|slow*|slow* down|bring* down|prevent*|protect* (you)? (against|from)) <amount>"
  - "<does> (mak*|caus*|help*|tell*) (..)? (produc*|mak*|releas*) less"
  - "(does not|doesnt|do not|dont|cannot|will not|wont) (raise|increase|cause) <amount>"
no-effect: ["((has|have) no (effect|impact|influence) on|(has|have) nothing to do with|<be> (unrelated|not related|not linked) to|(does not|doesnt|do not|dont) affect) <amount>"]

# Words that show a short claim to be about a relation, in whatever order it comes
of-making: [make, makes, made, produce*, secrete*]
of-catching: [get, catch, caught, spread*, transmit*, picked up, pick up, contract*, carried]
contrast: [<against>, <supposing>, but, while, whereas, although, other, also, too, like, than, may, might, risk]

# The body
made-by: ["<be> (a|an|the)? (..)? (made|produced|secreted|manufactured|created) (by|in) (..)? (the|your)?", "(comes|come) from (the|your)?"]
makes: ["<does> (mak*|produc*|secret*|manufactur*|creat*) (the hormone|the|your)?", "<be> where (your body makes)?"]
sited:
  - "<be> (a|an)? (..)? (inflammation|infection|disease|disorder|condition|swelling|cancer|scarring|problem|hardening|clouding|growth|buildup) (of|in|on|that affects|affecting) (the lining of|the lens of)? (the|your)?"
  - "(mainly|primarily|only|mostly|chiefly) (affects|affect|attacks|damages) (the|your)?"
  - "(form|forms|develop|develops|start|starts|begins) in (the|your)?"
  - "(means|refers to) (an)? (inflammation|infection) of (the|your)?"
examines:
  - "<does> (measur*|check*|examin*|test*|record*|show*|look* (at|inside)|screen*|detect*|assess*|monitor*|track*|reflect*) (for)? (the|your)? (average|(level|levels|amount|health|inside|electrical activity|activity) (of|in) (the|your)?)?"
  - "<be> (a|an) (..)? (test|scan|x ray|picture|measure|exam*) (of|for) (the|your)? (average)?"
specialises: ["(<often>)? (speciali* in|treat*|look* after|deal* with|focus* on) ((diseases|conditions|disorders|problems) of)? (the|your)?"]
removes:
  - "<does> (remov*|tak* out) (the|your)?"
  - "(is|means|involves) (the|an operation|a procedure|surgery|a surgery)? (surgical)? (removal of|to remove|removing) (the|your)?"

# Disease
caused-by:
  - "<be> (a|an)? (..)? (caused by|due to) (a|an|the)? (type of|common|same|infection with|reactivation of)? (the)?"
  - "(results|result|comes|come) from (a|an|the)?"
is-infection: ["<be> (a|an)? (common|mild|serious|contagious|highly contagious|type of)?"]
causes: ["(<often>)? (cause|causes) (the|a|most)?", "<be> (the (..)? cause of|responsible for) (the|a|most)?"]
spread-by:
  - "<be> (easily)? (spread|transmitted|passed|passed on|caught|carried|contracted) (<often>)? (easily)? (to (people|humans)|from person to person)? (by|through|via|from) (the bite of|bites from)? <of>"
  - "(<often>)? (can)? (spread|spreads) (<often>)? (easily)? (to (people|humans)|from person to person)? (by|through|via) (the bite of|bites from)? <of>"
spreads: ["<does> (spread*|transmit*|carry|carries|pass on) (the)?"]
for-lack-of:
  - "(<be> (a|an)? (..)? (caused by|due to)|results from|comes from|is) ((a)? (severe)? (lack|deficiency|shortage) (of|in)|too little|not (getting)? enough|low|low levels of)"
lack-causes: ["deficiency (<often>)? (causes|leads to|results in|is called)"]

# Words for facts.yaml
excess: [too much, too many, excess*, an excess of, more than, high, overactive, elevated]
shortage: [too little, too few, not enough, a lack of, low, underactive, insufficient]
means:
  - "(,)? (is|means|is when|means that|(happens|occurs|develops) (when|because)|is (a|the) (..)? (in which|where|for)|is caused by|refers to)? (that)? (..)? (..)?"
harmless-thing: ["<be> (completely|totally|entirely|perfectly)? (harmless|not serious|not dangerous|nothing to worry about|never serious|never dangerous)"]
catchable:
  - "<be> (a|an)? (highly|very)? (contagious|infectious|catching|communicable|infection)"
  - "(<be>|can)? (spread|spreads|passed|caught|transmitted) (on)? (easily)? (to (others|other people)|from person to person|from other people|between people|by touch*|through (touch*|contact|coughing|skin contact))"
not-catchable: ["(<be> not|isnt|arent|is never) (at all)? (contagious|infectious|catching) (at all)? ($|, so|so|and)", "(cannot|cant|does not|doesnt) (be)? (spread|passed|transmitted) (from person to person|between people|to other*) (people)? ($|,)"]
fine: ["(mmhg|mm hg|percent|mg dl|bpm|beats (per|a) minute|f|c|degrees (f|c|fahrenheit|celsius)?)? (is|are|counts as) (considered)? (perfectly|completely|totally|quite|well)? (normal|healthy|ideal|optimal|(in|within) (the|a)? (normal|healthy))"]
typical: [normal, healthy, typical, average, ideal, usual, optimal]
equals:
  - "(level|levels|reading|range|result|value)? ((for|in) (..)? (adult|adults|people|person|humans))? (at rest)? (is|are|should be|ranges|range|falls) (<often>)? (considered)? (about|around|roughly|approximately|between|from|anything|anywhere from)? (below|under|less than|up to)?"
takes: ["(<often>)? (lasts|last|takes|is|runs|should last) (<often>)? (for)? (about|around|roughly|approximately|between|only|just)?"]
holds: ["(<often>)? (has|have|contains|is made up of|is made of|consists of|is divided into) (a total of|about|around|roughly|only|just)?"]
special-case: [baby*, babies, newborn*, infant*, child*, kid*, toddler*, fetal, fetus, foetal, athlete*, exercis*, workout, dog*, cat, cats, animal*,
  copd, altitude, twin*, triplet*, premature*, preterm, syndrome, defect, after (a meal|meals|eating), warfarin]
