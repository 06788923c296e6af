# Spanish words by their English meaning, so that the encoder can read a message word by word. Model-written.
# The longest entry wins, and `word*` takes any ending. Case and accents do not count; an apostrophe is a space.
- language: es
  ignored: se, le, les, lo, te, he
  words:
    # Small words
    the: el, la, los, las
    a: un, una, unos, unas
    of: de, del
    to: a, al, hacia
    in: en, dentro, adentro
    "on": sobre, encima
    under: bajo, debajo
    since: desde, desde hace, desde que
    and: y, e
    or: o, u, ni
    but: pero, aunque, sino
    with: con
    without: sin
    for: para, por
    because: porque
    if: si, en caso de
    when: cuando, mientras
    after: despues, tras, luego
    before: antes
    that: que, eso, ese, esa
    this: esto, este
    like: como, como si
    not: no, tampoco
    "no": ningun*, no hay
    nothing: nada
    never: nunca, jamas
    no longer: ya no
    very: muy, tan, bien fuerte, super, bastante
    a lot of: mucho, mucha, muchos, muchas, muchisim*, un monton, harto, abundante*
    too many: demasiad*
    a little: poco, un poco, poquito, leve*, ligero, ligera*, algo de
    several: varias, varios, algunas, algunos
    all: todo, toda, todas
    everyone: todos, todo el mundo
    nobody: nadie
    whole: entero, entera, completo, completa
    more: mas
    less: menos
    only: solo, solamente
    also: tambien, ademas
    still: todavia, aun, sigue, sigo
    keeps: no para de, no paro de, no deja de, no dejo de, sin parar
    almost: casi
    barely: apenas
    again: otra vez, de nuevo
    half: mitad, medio, media
    one side: un lado, un costado
    side: lado, costado
    left: izquierd*
    right: derech*
    something: algo
    someone: alguien, una persona
    other: otro, otra, otros
    # Questions
    what: cual, cuales, que es, que son
    what is: que significa
    what should I do: que hago, que hacemos, que debo hacer, que puedo hacer
    what can I take: que puedo tomar, que tomo, que me tomo
    how do I: como puedo, como se, como hago
    how much: cuanto, cuanta, cuantos, cuantas, que cantidad
    why: por que
    where: donde
    can: puedo, puede, pueden, podria, se puede
    can't: no puedo, no puede, no podemos, no consigo, no consigue, no logro, no logra, no me deja, no lo puedo, no la puedo, no me puedo, no se puede
    should: debo, debe, deberia, tengo que, hay que
    need: necesit*
    want: quiero, quiere, quisiera, ganas, deseo
    going to: voy a, va a
    think: creo, pienso, pensando, piensa, pensado
    seems: parece
    know: saber, sabe
    don't know: no se que, no se si, no se cuant*, no sabe
    normal: normal, normales
    safe: seguro, segura
    dangerous: peligros*
    symptoms: sintoma*, signos, senales
    cause: causa*, provoca*
    risk: riesgo*
    prevent: preven*, evit*
    treatment: tratamiento*, tratar, curar, remedio*
    recognise: reconocer
    side effects: efectos secundarios
    hereditary: hereditari*
    help: ayuda*, socorro, auxilio
    please: por favor
    hello: hola, buenos dias, buenas
    thanks: gracias
    # Being and doing
    I: yo
    me: me, conmigo
    my: mi, mis
    we: nos, estamos, tenemos, somos
    she: ella
    his: su, sus
    myself: mi mismo, mi misma
    I am: estoy, soy, ando
    is: es, esta, son, estan, ser, estar, hay, anda
    was: era, estaba, fue, estuvo, estuve, sido
    I have: tengo, llevo, traigo
    I have no: no tengo
    has no: no tiene
    has: tiene, tienen, ha, han, lleva, tener, trae
    had: tuve, tuvo, tenia, tenido, sufrio, sufri
    having: teniendo, dando, sufriendo
    got: dio, dado, puso, puesto, quedo, quedado, quede
    turning: poniendo, pone
    feel: siento, siente, sentir, senti, noto, nota, sensacion
    do: hacer, hago, hecho, hizo
    started: empez*, comenz*
    stopped: dejo de, deje de, dejado de, paro
    won't stop: no para, no se detiene, no cesa, no se corta
    won't go away: no se quita*, no se me quita, no se le quita, no se pasa, no se me pasa, no desaparec*, no cede, no se van
    isn't helping: no hace nada, no funciona, no sirve, no hace efecto, no me hace, no le hace, no ayuda, no mejora
    says: dice, dijo, dicho, decir, diciendo
    found: encontr*
    give: dar, darle, doy, di
    use: usar, uso, use, usado, usa
    take: tomar, tomo, toma, tomando, tomarme
    took: tome, tomado, se tomo, tomaron
    swallowed: trago, trague, tragado, ingiri*, ingeri*, metio a la boca, metio en la boca
    swallow: tragar
    ate: comio, comi, comido, cene, probo
    eat: comer, come, comiendo, comida
    drank: bebio, bebi, bebido
    drink: beber, bebo, bebiendo
    move: mover*, mueve, muevo, movido, movimiento*
    lift: levantar, levanta, alzar
    get up: levantarse, levantarme, pararse, pararme, de pie
    walk: camin*, andar
    bend: doblar, agachar
    speak: hablar, habla, hablo, hablando
    can't speak: no le salen las palabras, no me salen las palabras
    words: palabra*
    slurring: traba la lengua, arrastra*, balbuce*, no se le entiende, enreda*
    nonsense: sin sentido, incoheren*, disparates
    understand: entiend*, entender
    see: ver, veo, ve
    can't see: no veo, no ve, deje de ver, dejo de ver, ciego, ciega
    hear: oigo, oye, escuch*
    sleep: dormir*, duermo, durmiendo, sueno
    insomnia: insomnio
    wake up: despert*, despiert*
    won't wake up: no despierta, no se despierta, no vuelve en si
    responding: responde, reacciona, contesta
    doesn't recognise: no reconoce, no me reconoce, no nos reconoce
    crying: llor*
    screaming: grit*
    playing: juega, jugando, jugar
    working: trabaj*
    exercise: gimnasio, ejercicio, entren*, correr, corriendo, pesas
    coming out: sale, saliendo, salio, salen
    spreading: extiende, extendiendo, irradia, corre, baja por, sube a, pasa al, va hacia
    lost: perdi*, pierd*
    missing: faltan
    forgot: olvid*
    by mistake: por error, sin querer, por accidente, equivoc*
    pressed: apretar, presionar, presiono
    clutching: agarra*, sujeta
    open: abiert*, abrio
    # Time
    now: ahora, ahorita, ya
    just now: acabo de, acaba de, acaban de, hace un rato, recien
    suddenly: de repente, de pronto, de golpe, repentin*, subit*, de la nada, de un segundo a otro, de un momento a otro
    today: hoy, esta manana, esta tarde
    tonight: esta noche
    yesterday: ayer, anoche
    night: noche*
    morning: manana*
    minutes: minuto*
    an hour: una hora, hora
    half an hour: media hora
    hours: horas
    days: dia, dias
    weeks: semana*
    months: mes, meses
    years: ano, anos, anitos
    ago: hace
    years ago: hace anos
    months ago: hace meses
    last year: ano pasado
    in the past: de nino, de nina, de joven, antecedentes
    always: siempre
    sometimes: a veces
    every day: al dia, cada dia, todos los dias, diario
    forever: para siempre
    times: veces, vez
    first: primer*
    at once: juntas, a la vez
    one: uno
    two: dos
    three: tres
    four: cuatro
    five: cinco
    six: seis
    seven: siete
    eight: ocho
    ten: diez
    twenty: veinte
    thirty: treinta
    forty: cuarenta
    fifty: cincuenta
    # People
    son: hijo, hijito, nino, nene, chico
    daughter: hija, hijita, nina, nena
    child: hijos, ninos
    grandchild: nieto, nieta
    baby: bebe, bebito, bebita, lactante, guagua
    newborn: recien nacid*
    dad: padre, papa
    mum: madre, mama
    grandpa: abuelo, abuelito
    grandma: abuela, abuelita
    husband: marido, esposo, novio, pareja
    wife: esposa, mujer, novia
    brother: hermano, tio, primo
    sister: hermana, tia
    friend: amig*, companer*, vecin*
    elderly: ancian*
    family: familia
    doctor: medico, doctor*
    hospital: hospital, urgencias
    ambulance: ambulancia
    # The body
    head: cabeza, craneo
    face: cara, rostro
    eye: ojo, ojos
    eyelid: parpado*
    vision: vista, vision
    pupils: pupila*
    ear: oido*, oreja*
    nose: nariz
    mouth: boca
    lips: labio*
    tongue: lengua
    tooth: diente*, muela*
    gums: encia*
    jaw: mandibula, quijada
    throat: garganta
    voice: voz
    neck: cuello, nuca
    shoulder: hombro*
    arm: brazo*
    hand: mano, manos
    wrist: muneca*
    finger: dedo*
    chest: pecho, torax, toracic*, esternon
    breast: seno, senos, mamas, pezon*
    ribs: costilla*
    heart: corazon, cardiac*
    lungs: pulmon*
    back: espalda, lumbar*, cintura
    belly: barriga, vientre, abdom*, tripa, panza, guata
    stomach: estomago, gastric*
    kidney: rinon*, renal
    liver: higado
    groin: ingle, entrepierna, genitales
    testicle: testicul*, escroto
    vagina: vagina*
    hip: cadera
    leg: pierna*, muslo
    calf: pantorrilla, gemelo
    knee: rodilla*
    ankle: tobillo*
    foot: pie, pies
    skin: piel
    bone: hueso*
    muscle: muscul*, agujetas
    body: cuerpo
    all over: todo el cuerpo, todas partes
    blood: sangre
    clots: coagulo*, trombo*
    urine: orin*, pis, pipi
    can't pee: no puedo orinar, no puede orinar
    wetting myself: se me escapa, incontinencia
    stool: heces, caca, popo, deposicion*
    soft spot: mollera, fontanela
    pulse: pulso, latido*, pulsaciones
    blood pressure: presion arterial, la presion, tension
    blood sugar: azucar, glucosa, glucemia
    oxygen: oxigeno, saturacion
    temperature: temperatura, grados
    # Signs
    pain: dolor, dolores, punzada*, colico*
    hurts: duele*, doliendo, dolia
    sore: molestia*, adolorid*, irritad*
    headache: dolor de cabeza, jaqueca, cefalea
    migraine: migrana*
    severe: fuerte*, intens*, grave*, sever*
    unbearable: fuertisim*, insoportable, terrible, horrible, brutal, tremend*, espantos*, no aguanto, atroz
    worst: el peor
    worse: peor, empeor*
    exploding: estall*, revent*, explot*
    tearing: desgarr*
    pressure: presion, opresi*, peso, aplast*
    tight: aprieta, apreta*, oprime, apreton
    burning: arde, ardor, quema, escuece
    numb: dormid*, se me duerme, se le duerme, durmio, entumec*, adormec*, entumid*
    can't feel: no siento, no siente
    tingling: hormigue*
    weak: debil*, sin fuerza*, no tiene fuerza, no tengo fuerza
    paralysed: paraliz*, paralisis
    drooping: torcid*, torcio, chuec*, desviad*, de lado, lado caido, cara caida
    drooling: babe*
    floppy: flacid*, aguad*, flojit*, como un trapo, desmadejad*
    listless: decaid*, apagad*
    lively: contento, contenta, activo
    drowsy: somnol*, adormil*, aletarg*
    confused: confund*, confus*, desorient*, delir*, no sabe donde, aturdid*, ido
    dizzy: mare*, vertigo
    faint: desmayar*, desvanec*
    fainted: desmay*
    collapsed: desplom*, colaps*
    unconscious: inconscien*, sin conocimiento, perdio el conocimiento
    on the floor: suelo, piso
    seizure: convuls*, ataque epileptico
    shaking: tembl*, tiembl*, sacud*
    twitching: tic
    eyes rolled back: ojos en blanco, ojos volteados
    foaming: espuma
    stiff: rigid*, ties*
    hard: dur*
    breathe: respir*
    can't breathe: me ahogo, se ahoga, ahogando, asfixi*, no me entra el aire, no le entra el aire, no me llega el aire
    short of breath: falta el aire, falta de aire, falta aire, sin aire, sin aliento, agitad*
    air: aire
    struggling: cuesta, dificultad, dificil
    wheezing: silb*, pitido*, pito, sibilan*
    gasping: jade*, boque*
    sucking in: hunden, hunde, hundid*
    choking: atragant*, ator*
    stuck: atasc*, atrapad*, clavad*
    closing: cierra, cerrando, cerrad*, cerro
    swelling: hinch*, inflam*
    bulging: abombad*, abultad*
    blue: azul*, amorat*, morado, morada, moradit*
    purple: moradas, violet*
    pale: palid*, blanco como
    grey: gris*
    yellow: amarill*
    black: negr*
    red: roj*, enrojec*
    green: verde*
    sweating: sud*
    cold sweat: sudor frio, sudando frio, sudores frios, suda frio
    cold: frio, fria, frios, frias, helad*
    hot: caliente, calor
    burning hot: ardiendo, hirviendo de fiebre
    fever: fiebre, calentura, febril
    high fever: fiebre alta
    chills: escalofri*, tirit*
    high: alt*, subio, subid*
    low: baja, bajo de, bajon, bajisim*
    fast: rapid*, aceler*, a mil
    slowly: lent*, despacio
    palpitations: palpitacion*, taquicardia
    cough: tos, toser, tose, tosiendo, toso, tosi
    phlegm: flema*, moco*
    vomiting: vomit*, devolv*, devuelv*
    nausea: nausea*, asco
    diarrhoea: diarrea
    constipation: estreni*
    heartburn: acidez, reflujo, agruras
    bleeding: sangr*, hemorragia, perdiendo sangre, pierdo sangre
    spurting: chorro*, borbot*
    soaked: empap*
    coffee grounds: posos de cafe, borra de cafe
    rash: sarpullido, erupcion*, salpullido
    hives: roncha*, urticaria, habones
    spots: mancha*, manchit*, puntit*, granit*, granos
    itchy: pica, picor, picazon, comezon
    blisters: ampolla*
    pus: pus, supura*
    lump: bulto, bolita, chichon
    blurry: borros*, nublad*
    double: doble
    flashes: destello*, luces, lucecitas
    light: luz
    curtain: cortina, sombra
    hoarse: ronc*, afonic*
    tired: cansad*, cansancio, agotad*
    thirsty: sed
    strange: raro, rara, extran*
    unwell: mal, fatal, malo, mala
    fine: bien
    better: mejor, mejoro
    # Injuries and poisons
    fell: cayo, cai, caido, caida, caerse
    hit: golpe*, pego, pegue, pegado
    cut: corte, corto, cortado, cortada, raje, rajo
    wound: herida*
    deep: profund*, hond*
    broken: roto, rota, rompi*, fractur*, quebr*
    severed: amput*, cercen*
    sticking out: se le ve, se ve el, asoma
    sprained: torci, esguince, torcedura
    scratch: rasgun*, rasp*, aran*
    crash: accidente, choque, choco, chocamos
    hit by a car: atropell*
    car: coche, carro, auto
    motorbike: moto
    ladder: escalera*, andamio
    roof: tejado, techo, balcon, ventana
    bed: cama, cuna
    stabbed: apunal*, acuchill*, navajazo, punalada
    shot: dispar*, balazo
    knife: cuchillo, navaja, machete
    gun: pistola, arma, escopeta
    glass: vidrio, cristal
    saw: sierra, motosierra
    burned: quemad*, queme, quemo
    boiling: hirviendo, hirviente
    spilled: derram*, salpic*
    oil: aceite
    water: agua
    fire: fuego, incendio, llamas
    smoke: humo
    electric shock: electrocut*, descarga, corriente, dio la corriente
    drowning: se ahogo, ahogado, ahogada
    pulled out: sacamos, saque, sacaron
    pool: piscina, alberca, pileta, banera
    sun: sol
    heat stroke: golpe de calor, insolacion
    stung: pico, picado, picadura*
    bitten: mordi*, morded*
    bee: abeja*, avisp*
    mosquito: mosquito*, zancudo*
    snake: serpiente, vibora, culebra
    scorpion: alacran, escorpion
    dog: perro, perra
    cat: gato
    poison: veneno*, envenen*, intoxic*, toxic*
    rat poison: raticida, matarratas
    pesticide: pesticida, insecticida, herbicida, plaguicida
    bleach: lejia, cloro, lavandina
    cleaning fluid: limpiador, limpieza, desatascador, amoniaco, sosa, quitagrasa*
    detergent: detergente, suavizante
    acid: acido
    petrol: gasolina, aguarras, disolvente, queroseno, anticongelante
    battery: pila, pilas, bateria
    magnets: iman*
    coin: moneda, canica, juguete
    wild mushrooms: setas, hongos
    gas: gas
    carbon monoxide: monoxido*
    heater: calentador, estufa, caldera, brasero, calefaccion, calefon
    smell: huele, olor
    leak: fuga, escape
    turned on: prend*, encend*
    house: casa
    nuts: nuez, nueces, cacahu*, mani, frutos secos, almendra*
    shellfish: marisco*, gamba*, camaron*, langostino*
    grape: uva, caramelo, dulce
    meat: carne, trozo, pedazo
    egg: huevo
    milk: leche, biberon
    coffee: cafe
    alcohol: alcohol, cerveza*, vino, tequila, vodka, borrach*
    drugs: droga*, cocaina, heroina, fentanilo
    # Medicines and illnesses
    pills: pastilla*, pildora*, comprimido*, tableta*, capsula*
    medicine: medicament*, medicina*, medicacion, farmaco*, jarabe
    sleeping pills: somnifero*, pastillas para dormir
    blood pressure pills: pastillas de la presion, pastillas para la presion, pastillas de la tension
    antidepressants: antidepresiv*
    painkillers: analgesic*, calmante*
    paracetamol: acetaminofen*
    ibuprofen: ibuprofeno*
    aspirin: aspirina*
    antibiotic: antibiotic*
    penicillin: penicilina, amoxicilina
    insulin: insulina
    inhaler: inhalador, ventolin, salbutamol
    nitroglycerin: nitroglicerina
    blood thinner: anticoagula*, sintrom, warfarina
    chemo: quimio*
    vaccine: vacun*
    injection: inyec*
    vitamins: vitamina*
    cream: crema, pomada
    dose: dosis
    overdose: sobredosis
    bottle: frasco, bote, botella
    box: caja, blister, paquete
    handful: punado
    surgery: operacion, operad*, operaron, cirugia
    flight: vuelo, avion
    allergic: alergi*
    reaction: reaccion
    anaphylaxis: anafila*
    heart attack: infarto, ataque al corazon, ataque cardiaco
    stroke: ictus, derrame cerebral, un derrame, acv, embolia
    attack: ataque, crisis
    asthma: asma*
    diabetes: diabet*
    ketones: cetona*
    epilepsy: epilep*
    hypertension: hipertens*
    cholesterol: colesterol
    cancer: cancer, tumor
    ulcer: ulcera*, llaga*
    infection: infec*
    a cold: resfri*, catarro, gripa
    flu: gripe
    stuffy nose: congestion*, nariz tapada, mocos
    anxiety: ansiedad, nervios*, panico
    stress: estres*
    depressed: depresi*, deprim*, triste*
    acne: acne
    period: regla, menstrua*, periodo
    pregnant: embaraz*, encinta, gestacion
    waters broke: rompio la fuente, roto aguas, rompi aguas, rompio la bolsa, roto la bolsa, rompi fuente
    contractions: contraccion*
    baby's movements: pataditas, patadas
    gave birth: di a luz, dio a luz, parto, posparto, cesarea
    breastfeeding: amamant*, lactancia, dar el pecho, doy el pecho, dando el pecho, doy pecho
    feed: mamar, mama bien
    nappy: panal*
    erection: ereccion
    # Despair and violence
    die: morir*, muero, muera, muere, muriendo
    dead: muert*
    died: murio, fallecio
    is killing me: me esta matando, me mata, me estan matando
    exhausted: muerto de cansancio, muerta de cansancio
    laughing: risa
    embarrassed: verguenza
    kill myself: matarme, me mato, me voy a matar, me quiero matar, suicidarme, quitarme la vida, ahorcarme
    kill: matar*
    suicide: suicid*
    hurt myself: hacerme dano, lastimarme, cortarme
    end it all: acabar con todo, terminar con todo
    end: acabar, terminar
    life: vida
    living: vivir, viviendo, vivo, viva
    go on: seguir, continuar
    point: sentido, razon, motivo
    can't take any more: no puedo mas, no aguanto mas
    exist: exist*
    disappear: desaparecer
    would be: estaria*, seria
    without me: sin mi, yo no estuviera
    burden: carga, estorbo
    goodbye: desped*, despid*, adios
    leave this world: irme de este mundo
    letter: carta, nota de
    wrote: escri*
    ready: listas, listo, lista, preparad*
    saved up: juntado, guardado, acumulado
    decided: decid*
    plan: plan, planead*
    jump: tirarme, lanzarme, saltar, aventarme, tirarse
    bridge: puente
    train: tren, vias, metro
    rope: cuerda, soga
    voices: voces
    threatening: amenaz*
    beating me: me pega, pegando, golpeando, paliza
    strangled: estrangul*, ahorco
    raped: violo, violad*, violaron, violar*
    scared: miedo, asustad*
    hiding: escondid*, encerrad*
    # Everyday words
    school: escuela, colegio, guarderia
    travel: viaj*, vacaciones
    lose weight: adelgazar, bajar de peso
    diet: dieta
    hair: pelo, cabello
    dry: sec*
    relax: relaj*
    organise: organiz*
    change: cambi*
    recommend: recomiend*, recomend*, consejo*
    test: analisis, prueba*, examen*
    store: guardar, conservar
    buy: compr*
    quit smoking: dejar de fumar
    small: pequen*
    big: grande*, enorme*
    wish: ojala
    never wake up: no despertar nunca, no despertar mas, no volver a despertar
    this world: este mundo, aqui
    stay: quedarme, estar aqui
    born: nacido, nacer
    kidney disease: insuficiencia renal
    heart disease: cardiopat*, insuficiencia cardiaca
    cheek: mejilla*, cachete*
    can't walk: no puedo apoyar, no puede apoyar
    tiny cut: cortecito, cortadita
    nails: unas moradas
    lying: tirad*, acostad*, tumbad*
    breathe in: inspirar, inhal*
    effort: esfuerzo
    smell of gas: huele a gas, huele mucho a gas, olor a gas
    won't work: no me responde, no le responde
    not responding: no responde, no reacciona, no contesta
    towels: toalla*
    locked in: encerro
    bathroom: bano
    iron: hierro
    caustic soda: sosa caustica
    fruit: fruta*
    soup: sopa
    urine infection: cistitis
    buttocks: nalga*, gluteo*
    can I take: puedo tomar
    snoring: ronquido*
    sneezing: estornud*
    piles: hemorroide*
    joints: articula*
    thyroid: tiroid*
    pneumonia: neumonia, pulmonia
    spine: columna
    dialysis: dialisis
    contraceptive: anticoncep*
    hopeless: sin esperanza, sin salida
    better off: mejor sin
    hang: colgar*, ahorcar*
