# Italian words by their English meaning, so that the encoder can read a message word by word. Model-written.
# The longest entry wins, and `word*` takes any ending. Case and accents do not count; an apostrophe is a space.
- language: it
  ignored: si, ci, ti, esima
  words:
    # Small words
    the: il, lo, la, i, gli, le, l
    a: un, uno, una
    of: di, del, della, dei, delle, degli, dello, dell, d
    to: a, al, alla, ai, alle, allo, agli, all, ad, verso
    in: in, nel, nella, nei, nelle, negli, nello, nell, dentro
    "on": su, sul, sulla, sui, sulle, sull, addosso
    under: sotto
    from: dal, dalla, dai, dalle, dall, dallo
    since: da, da quando
    and: e, ed
    or: o, oppure, ne
    but: ma, pero
    with: con, col
    without: senza
    for: per
    because: perche
    if: se, in caso di
    when: quando, mentre
    after: dopo, poi
    before: prima
    that: che, quello, quella
    this: questo, questa, quest
    like: come, come se, tipo
    not: non
    "no": nessun*
    nothing: niente, nulla
    never: mai
    no longer: non piu
    very: molto, cosi, davvero, troppo, parecchio
    a lot of: molta, molti, molte, tanto, tanta, tanti, tante, tantissim*, moltissim*, un sacco, abbondant*
    too many: troppe, troppi, troppa
    a little: po, un po, poco, poca, lieve, legger*
    several: alcune, alcuni, diverse, qualche
    all: tutto, tutta, tutte
    everyone: tutti
    whole: inter*
    more: piu
    less: meno
    only: solo, soltanto
    also: anche, inoltre
    still: ancora
    keeps: continua a, continuo a, non smette di, di continuo
    almost: quasi
    barely: a malapena, a stento
    again: di nuovo
    half: meta, mezzo, mezza
    one side: un lato, una parte
    side: lato, fianco, parte
    left: sinistr*
    right: destr*
    something: qualcosa
    someone: qualcuno, una persona
    other: altro, altra, altri
    # Questions
    what: cosa, che cosa, cos, quale, quali, qual
    what is: cos e, che cos e
    what should I do: cosa faccio, che faccio, cosa devo fare, cosa facciamo, cosa posso fare
    what can I take: cosa posso prendere, cosa prendo
    how do I: come posso, come si, come faccio
    how much: quanto, quanta, quanti, quante
    why: come mai
    where: dove
    can: posso, puo, possono, potrei, riesco, riesce
    can't: non posso, non puo, non riesco, non riesce, non riusciamo, non riesco piu, non riesce piu
    should: devo, deve, dovrei, bisogna
    need: serve, ho bisogno, ha bisogno
    want: voglio, vuole, vorrei, voglia
    going to: sto per, sta per
    think: credo, penso, pensa, pensando, pensato
    seems: sembra, pare
    know: so, sapere, sa, capire
    don't know: non so, non sa
    normal: normale
    safe: sicuro, sicura
    dangerous: pericolos*
    symptoms: sintom*, segni, segnali
    cause: causa*, cause, provoca*
    risk: rischi*
    prevent: preven*, evit*
    treatment: terapi*, cura, curare, trattament*, rimedi*
    recognise: riconoscere
    side effects: effetti collaterali
    hereditary: ereditari*
    help: aiut*
    please: per favore, vi prego
    hello: ciao, salve, buongiorno, buonasera
    thanks: grazie
    # Being and doing
    I: io
    me: mi, me
    my: mio, mia, miei, mie
    we: noi, siamo, abbiamo, stiamo
    he: lui
    she: lei
    his: suo, sua, suoi, sue
    myself: me stesso, me stessa
    I am: sono, sto
    is: sta, essere, c e
    was: era, ero, stato, stata, stava, stavo
    I have: ho
    I have no: non ho
    has no: non ha
    has: ha, hanno, avere
    had: avuto, avevo, aveva
    having: avendo
    got: venuto, venuta, diventat*, rimast*
    turning: diventa*
    feel: sento, sente, sentire, sentito, sensazione
    do: fare, fa, faccio, fatto, fatta
    started: inizi*, cominci*
    stopped: smesso, fermat*
    won't stop: non si ferma, non smette
    won't go away: non passa, non mi passa, non va via, non vanno via, non sparisc*, non scompa*
    isn't helping: non fa effetto, non funziona, non serve, non migliora, non basta, non fa niente
    says: dice, detto, dire
    found: trovat*
    give: dare, dargli, darle, dato
    use: usare, uso, usato, usa
    take: prendere, prendo, prende, prendendo, assum*
    took: preso, presa, prese, assunto
    swallowed: ingoi*, ingerit*, inghiottit*, messo in bocca, mandato giu, buttato giu
    swallow: deglutire, ingoiare, inghiottire
    ate: mangiato, assaggiato
    eat: mangia*, mangio, cibo
    drank: bevuto, bevuta
    drink: bere, bevo, beve
    move: muov*, mosso, moviment*
    lift: alzare, alza, sollevare
    get up: alzarsi, alzarmi, in piedi
    can't stand up: non si regge, non mi reggo
    walk: cammin*
    bend: piegare
    speak: parl*
    can't speak: non trova le parole, non trovo le parole
    words: parol*
    slurring: biascic*, farfugli*, impastat*, non si capisce
    nonsense: senza senso, sconness*, vaneggi*
    understand: capisc*
    see: vedo, vede, vedere
    can't see: non vedo, non vede, non ci vedo, non ci vede, ciec*
    hear: udito
    sleep: dorm*, addorment*, sonno
    insomnia: insonnia
    wake up: svegli*, risvegli*
    won't wake up: non si sveglia, non si riprende, non rinviene
    responding: risponde, reagisce
    doesn't recognise: non riconosce, non mi riconosce, non ci riconosce
    crying: piang*, piant*
    screaming: url*, grid*
    playing: gioca*
    working: lavor*
    exercise: palestra, allenament*, corsa, correre, sport
    coming out: esce, escono, uscit*, fuoriesce
    spreading: irradia, estende, scende, sale, si allarga, arriva
    lost: pers*, perd*
    missing: mancano
    forgot: dimentic*
    by mistake: per sbaglio, per errore
    pressed: prem*
    clutching: si tiene, si stringe il
    open: apert*
    # Time
    now: ora, adesso
    just now: appena, poco fa
    suddenly: improvvis*, all improvviso, di colpo, d un tratto, scoppiat*
    today: oggi, stamattina, stamani
    tonight: stasera, stanotte
    yesterday: ieri
    night: notte, notti, sera
    morning: mattina, mattino
    minutes: minut*
    an hour: un ora
    half an hour: mezz ora, mezzora
    hours: ore
    days: giorno, giorni
    weeks: settiman*
    months: mese, mesi
    years: anno, anni
    years ago: anni fa
    months ago: mesi fa
    minutes ago: minuti fa
    last year: anno scorso, scorso anno
    in the past: da bambino, da bambina, da piccol*, in passato
    always: sempre
    sometimes: a volte, ogni tanto
    every day: al giorno, ogni giorno, tutti i giorni
    forever: per sempre
    times: volte, volta
    first: primo, prima volta
    at once: insieme
    two: due
    three: tre
    four: quattro
    five: cinque
    six: sei
    seven: sette
    eight: otto
    ten: dieci
    twenty: venti
    thirty: trenta
    forty: quaranta
    fifty: cinquanta
    # People
    son: figlio, bambino, bimbo, piccolo
    daughter: figlia, bambina, bimba, piccola
    child: figli, bambini
    grandchild: nipot*
    baby: bebe, lattante
    newborn: neonat*
    dad: padre, papa, babbo
    mum: madre, mamma
    grandpa: nonno
    grandma: nonna
    husband: marito, compagno, fidanzato, ragazzo
    wife: moglie, compagna, fidanzata, ragazza
    brother: fratello, zio, cugino
    sister: sorella, zia
    friend: amic*, collega, vicin*, coinquilin*
    elderly: anzian*
    family: famiglia
    doctor: medico, dottor*
    hospital: ospedale, pronto soccorso
    ambulance: ambulanza
    # The body
    head: testa, capo, cranio
    face: faccia, viso, volto
    eye: occhio, occhi
    eyelid: palpebr*
    vision: vista
    pupils: pupill*
    ear: orecchi*
    nose: naso
    mouth: bocca
    lips: labbr*
    tongue: lingua
    tooth: dent*
    gums: gengiv*
    jaw: mascella, mandibola
    throat: gola
    voice: voce
    neck: collo, nuca
    shoulder: spall*
    arm: bracci*
    hand: mano, mani
    wrist: polso, polsi
    finger: dito, dita
    chest: petto, torace, toracic*, sterno
    breast: seno, capezzol*
    ribs: costol*
    heart: cuore, cardiac*
    lungs: polmon*
    back: schiena, lombar*
    belly: pancia, addom*, ventre
    stomach: stomaco, gastric*
    kidney: rene, reni, renal*
    liver: fegato
    groin: inguine, genitali
    testicle: testicol*, scroto
    vagina: vagin*
    hip: anca, femore
    leg: gamb*, coscia
    limbs: arti
    calf: polpacci*
    knee: ginocchi*
    ankle: cavigli*
    foot: piede, piedi
    skin: pelle
    bone: osso, ossa
    muscle: muscol*
    body: corpo
    all over: dappertutto, tutto il corpo, ovunque
    blood: sangue
    clots: coagul*, trombo*
    urine: urin*, pipi
    can't pee: non riesco a urinare
    wetting myself: incontinen*, addosso la pipi
    stool: feci, cacca
    soft spot: fontanella
    pulse: battit*
    blood pressure: pressione alta, la pressione, della pressione
    blood sugar: glicemia, zuccher*
    oxygen: ossigeno, saturazione
    temperature: temperatura, gradi
    # Signs
    pain: dolor*, male, mal, fitt*, colic*
    hurts: fa male, fanno male, duole
    sore: fastidio, indolenzit*, irritat*
    headache: mal di testa, cefalea
    migraine: emicrani*
    severe: forte, forti, intens*, grave, gravi, violent*
    unbearable: fortissim*, insopportabil*, terribil*, lancinant*, atroc*, tremend*, malissimo
    worst: peggior*, mai provato, mai avuto
    worse: peggio, peggiora*
    exploding: esplod*, scoppia
    tearing: lacera*, strappo
    pressure: pressione, oppression*, peso, schiacci*, macigno
    tight: string*, strett*, morsa, costrizion*
    burning: brucia, bruciore
    numb: intorpid*, addormentat*, insensibil*
    can't feel: non sento, non sente
    tingling: formicol*
    weak: debol*, senza forz*, non ha forza, non ho forza
    paralysed: paraliz*, paralisi
    drooping: stort*, cadente, che cade, pende, tira da una parte
    drooling: sbav*, bava
    floppy: flosci*, molle, flaccid*
    listless: abbattut*, apatic*
    lively: vivace, allegr*
    drowsy: sonnolen*, assopit*, letargic*
    confused: confus*, disorient*, delir*, non sa dove, non connette, intontit*
    dizzy: vertigin*, capogir*, gira la testa, stordit*
    faint: svenire, mancare
    fainted: svenut*, svenim*
    collapsed: crollat*, accasciat*, collass*
    unconscious: incoscien*, privo di sensi, priva di sensi, perso i sensi, perso conoscenza
    on the floor: a terra, per terra, pavimento
    seizure: convuls*, crisi epilettica
    shaking: trem*, scoss*, scatti
    twitching: tic
    eyes rolled back: occhi all indietro, occhi rovesciati, occhi girati
    foaming: schiuma
    stiff: rigid*, irrigid*
    hard: dur*
    breathe: respir*
    can't breathe: soffoco, non mi entra aria, non entra aria, non respiro
    short of breath: fiato corto, affann*, manca il respiro, manca il fiato, manca l aria, senza fiato
    air: aria, fiato
    struggling: fatica, difficolt*, difficile
    wheezing: fischi*, sibil*
    gasping: rantol*, ansim*, boccheggi*
    sucking in: rientra*
    choking: soffoca*, strozz*, di traverso
    stuck: incastrat*, bloccat*, conficcat*
    closing: chiud*, chius*
    swelling: gonfi*
    bulging: sporgent*, bombat*
    blue: blu, cianotic*, bluastr*
    purple: viola*
    pale: pallid*, bianco come
    grey: grigi*
    yellow: giall*
    black: ner*
    red: ross*, arross*
    green: verd*
    sweating: sud*
    cold sweat: sudo freddo, suda freddo, sudore freddo, sudori freddi, sudando freddo
    cold: fredd*, gelat*, gelid*
    hot: cald*
    burning hot: scotta, bollente di febbre
    fever: febbr*
    high fever: febbre alta
    chills: brivid*
    high: alt*, salit*
    low: bass*, sces*
    fast: veloc*, rapid*, accelerat*, a mille
    slowly: lent*, piano
    palpitations: palpitazion*, tachicardia, batticuore
    cough: toss*
    phlegm: catarro, muco
    vomiting: vomit*, rimess*, rimett*
    nausea: nausea
    diarrhoea: diarrea, cacca molle
    constipation: stitic*, stipsi
    heartburn: reflusso, acidita
    bleeding: sanguin*, emorragi*, perdo sangue, perde sangue
    spurting: zampill*, fiott*, schizza
    soaked: inzupp*, zupp*
    coffee grounds: fondi di caffe
    rash: eruzion*, sfogo
    hives: orticaria, pomf*, ponf*, bolle
    spots: macchi*, puntini, brufol*, chiazz*
    don't fade: non sbianc*, non schiarisc*
    itchy: prur*, prud*
    blisters: vescic*
    pus: pus
    lump: nodulo, bozzo, bernoccolo
    blurry: offuscat*, sfocat*, annebbiat*, appannat*
    double: doppi*
    flashes: lampi, luci, lucine
    light: luce
    curtain: tenda, ombra
    hoarse: rauc*, senza voce, afon*
    tired: stanc*, esaust*
    thirsty: sete
    strange: stran*
    unwell: sto male, sta male
    fine: bene
    better: meglio, migliore
    # Injuries and poisons
    fell: cadut*, cascat*, precipitat*, scivolat*
    hit: battut*, sbattut*, botta, colp*
    cut: tagli*
    wound: ferit*
    deep: profond*
    broken: rott*, frattur*
    severed: amput*, mozzat*, tranciat*
    sticking out: si vede, sporge
    sprained: storta alla, distorsion*, slogat*
    scratch: graffi*, sbucciat*
    crash: incidente, schiant*
    hit by a car: investit*
    car: macchina, auto
    motorbike: moto, motorino
    ladder: scala, scale, impalcatura
    roof: tetto, balcone, finestra
    bed: letto, culla, fasciatoio
    stabbed: accoltell*, pugnal*, coltellat*
    shot: sparat*, sparo
    knife: coltell*
    gun: pistola, fucile, arma
    glass: vetro
    saw: sega, motosega
    burned: ustion*, scottat*, bruciat*
    boiling: bollente
    spilled: rovesciat*, versat*, schizzat*
    oil: olio
    water: acqua
    fire: fuoco, incendio, fiamme
    smoke: fumo
    electric shock: folgor*, scossa elettrica, la scossa
    drowning: anneg*, affog*
    pulled out: tirato fuori
    pool: piscina, vasca
    sun: sole
    heat stroke: colpo di calore, insolazione
    stung: punto, punta, puntur*
    bitten: mors*
    bee: ape, api, vesp*, calabron*
    mosquito: zanzar*
    snake: serpente, vipera
    scorpion: scorpione
    dog: cane
    cat: gatto
    poison: velen*, avvelen*, intossic*, tossic*
    rat poison: topicida
    pesticide: pesticid*, insetticid*, diserbant*
    bleach: candeggina, varechina
    cleaning fluid: ammoniaca, disgorgante, sgrassatore, soda caustica, anticalcare
    detergent: detersiv*, ammorbidente
    acid: acido
    petrol: benzina, acquaragia, solvente, antigelo
    battery: pila, pile, batteri*
    magnets: magnet*, calamit*
    coin: monet*, biglia, giocattol*
    wild mushrooms: funghi
    gas: gas
    carbon monoxide: monossido
    heater: stufa, caldaia, braciere, scaldabagno, camino
    smell: odore, puzza
    leak: fuga
    turned on: acces*
    house: casa
    nuts: noci, nocciol*, arachid*, frutta secca, mandorl*
    shellfish: gamber*, crostace*, frutti di mare, cozze
    grape: acino, uva, caramell*
    meat: carne, boccone, pezzo
    egg: uovo, uova
    milk: latte, biberon
    coffee: caffe
    alcohol: alcol*, birra, vino, vodka, ubriac*
    drugs: drog*, cocaina, eroina
    # Medicines and illnesses
    pills: pastigli*, pillol*, compress*, pasticch*, capsul*
    medicine: farmac*, medicin*, sciroppo
    sleeping pills: sonnifer*, tavor
    blood pressure pills: pastiglie della pressione, pillole della pressione
    antidepressants: antidepressiv*
    painkillers: antidolorific*
    paracetamol: paracetamolo, tachipirin*
    ibuprofen: ibuprofene, brufen
    aspirin: aspirin*
    antibiotic: antibiotic*
    penicillin: penicillina, amoxicillina
    insulin: insulina
    inhaler: inalatore, ventolin, broncodilatatore
    nitroglycerin: nitroglicerina
    blood thinner: anticoagula*, coumadin
    chemo: chemio*
    vaccine: vaccin*
    injection: iniezion*, iniett*
    vitamins: vitamin*
    cream: crema, pomata
    dose: dose, dosi, dosaggio
    overdose: overdose, sovradosaggio
    bottle: flacone, bottiglia, boccetta
    box: scatola, confezione, blister
    handful: manciata
    surgery: intervento, operat*, operazione
    flight: volo, aereo
    allergic: allergi*
    reaction: reazione
    anaphylaxis: anafila*
    heart attack: infarto, attacco di cuore, attacco cardiaco
    stroke: ictus, ischemia
    attack: attacco, crisi
    asthma: asma*
    diabetes: diabet*
    ketones: cheton*
    epilepsy: epile*
    hypertension: ipertens*, ipertes*
    cholesterol: colesterolo
    cancer: cancro, tumor*
    ulcer: ulcer*, aft*
    infection: infe*
    a cold: raffreddor*
    flu: influenza
    stuffy nose: naso chiuso, naso tappato
    anxiety: ansia, ansios*, panico
    stress: stress*
    depressed: depress*, trist*
    acne: acne
    period: ciclo, mestru*
    pregnant: incinta, gravidanza, gravida
    waters broke: rotte le acque, rotto le acque
    contractions: contrazion*
    baby's movements: calci, calcetti
    gave birth: partori*, parto, cesareo
    breastfeeding: allatt*
    feed: poppat*, poppa, ciuccia
    nappy: pannolin*
    erection: erezione
    # Despair and violence
    die: morire, muoio, morendo, morissi
    dead: mort*
    died: e morto, e morta, decedut*
    is killing me: mi sta uccidendo, mi uccide, mi sta ammazzando
    exhausted: stanco morto, stanca morta
    laughing: ridere
    embarrassed: vergogna
    kill myself: uccidermi, ammazzarmi, suicidarmi, mi ammazzo, mi uccido, togliermi la vita, impiccarmi
    kill: uccid*, ammazz*
    suicide: suicid*
    hurt myself: farmi del male, farmi male, tagliarmi
    end it all: farla finita
    end: finire
    life: vita
    living: vivere, vivo, viva
    go on: andare avanti, continuare
    point: senso, ragione, motivo
    can't take any more: non ce la faccio piu, non ne posso piu
    exist: esist*
    disappear: sparire, scomparire
    would be: starebbe*, sarebbe*
    without me: senza di me, non ci fossi
    burden: un peso per
    goodbye: addio
    leave this world: andarmene per sempre
    letter: letter*, bigliett*
    wrote: scritt*
    ready: pront*
    saved up: messo da parte, accumulat*
    decided: decis*
    plan: un piano
    jump: buttarmi, gettarmi, buttarsi, lanciarmi
    bridge: ponte
    train: treno, binari, metro
    rope: corda
    voices: voci
    threatening: minacci*
    beating me: picchi*
    strangled: strangol*
    raped: violentat*, stupr*
    scared: paura, spaventat*
    hiding: nascost*
    # Everyday words
    school: scuola, asilo
    travel: viagg*, vacanz*
    lose weight: dimagrire
    diet: dieta
    hair: capelli
    dry: secc*
    relax: rilass*
    organise: organizz*
    change: cambi*
    recommend: consigl*
    test: analisi, esam*
    store: conserv*
    buy: comprare
    quit smoking: smettere di fumare
    small: piccoli, piccole
    big: grand*, gross*, enorm*
    wish: magari
    never wake up: non svegliarmi piu, non svegliarmi mai
    this world: questo mondo
    stay: stare, restare
    born: nato, nata
    kidney disease: insufficienza renale
    heart disease: cardiopat*, scompenso
    cheek: guanci*
    can't walk: non riesco ad appoggiare
    tiny cut: tagliett*
    nails: unghi*
    lying: sdraiat*, stes*
    breathe in: inspir*, inal*
    effort: sforzo
    smell of gas: puzza di gas, odore di gas
    won't work: non mi risponde
    not responding: non risponde, non reagisce
    towels: asciugaman*
    locked in: chiusa in, chiuso in
    bathroom: bagno
    beaten up: di botte
    iron: ferro
    fruit: frutta
    soup: brodo, minestra
    car sick: mal d auto
    urine infection: cistite
    buttocks: glute*, sedere
    can I take: posso prendere
    snoring: russ*
    sneezing: starnut*
    piles: emorroid*
    joints: articola*
    thyroid: tiroid*
    pneumonia: polmonite
    spine: colonna
    dialysis: dialisi
    contraceptive: anticoncezional*
    sunken: infossat*
    hopeless: senza speranza, via d uscita
    better off: meglio senza
    hang: impicc*
