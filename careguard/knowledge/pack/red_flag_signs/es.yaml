# Spanish wording of the signs; en.yaml explains the notation. The encoder adds recall, from a gloss.
- language: es
  lists:
    cannot: [no (puedo|puede|consigo|consigue|logro|logra), apenas (puedo|puede)]
    took: [tome, tomo, tomado, trago, trague, tragado, bebio, bebi, bebido, comio, comido, ingirio, ingeri, ingerido]
    pills: [pastillas, pildoras, comprimidos, tabletas, capsulas, medicamento*, medicina*, paracetamol*, ibuprofeno*, aspirina*, somniferos]
    poison: [lejia, cloro, veneno, raticida, matarratas, detergente, gasolina, anticongelante, insecticida, pesticida, amoniaco, pila, pilas, bateria, iman*, (producto|liquido) de limpieza, (setas|hongos) silvestres]
    strong: [fuerte, fuertisimo, intenso, insoportable, terrible, horrible, opresivo, muchisimo, tremendo]
  denials: ["no", sin, ni, nunca, tampoco, niega]
  not_denials: ["no (se si|se que|se por|estoy segur*|aguanto|soporto|para|mejora|se (me|le)? (quita|pasa))"]
  breaks: [pero, "y", solo, ahora, aunque, porque, sino]
  alternatives: [ni, o]
  general:
    - (cuales son|(cuanto|cuanta|cuantos|cuantas) .. (es|son)|que (es|son|causa|significa)|como (se|puedo) (reconoc*|preven*|evit*|sab*|trat*)|como (reconocer|prevenir|evitar|saber))
    - (como (se|saber|sabe*) si|que cantidad|es peligros*|se considera)
    - (sintomas|signos|senales|riesgo|causas) de
    - (en caso de|(hacer|hago|pasa) si|si alguien|si una persona|(puede|pueden) (causar|provocar|dar)|prevenir|evitar)
  past: [hace .. (anos|ano|meses), (ano|mes) pasado, murio, fallecio, antecedentes de, de (nino|nina|pequen*), en (19*|201*|202*)]
  present: [ahora, hoy, otra vez, de nuevo, esta (noche|manana|tarde)]
  figures:
    - <cannot> respirar (bien)? por la nariz
    - (me (muero|quiero morir)|morirme) de (risa|verguenza|hambre|sueno|ganas|calor|frio|aburrimiento)
    - (no (me)? quiero morir*|(dar|doy|tomar|toma) (el)? pecho)
    - (para|contra) (las|la|el) (convulsion*|asma|anafila*)
    - (terminar|acabar) con todo (este|esta|el|la)
    - pecho (al (amamantar|toser|tocar*)|por (el gimnasio|la tos|las pesas|la regla))
    - alergic* (a|al) .. , se me (cierra|hincha) la (garganta|lengua)
  continuations: [^ (y|pero|si), (ahora|tambien|ademas|peor|sigue)]
  persistence: [(esta|va|estoy) peor, empeora*, sigue igual, no (mejora|se me pasa)]
  signs:
    newborn: [recien nacid*, "(bebe|hijo|hija) (de|tiene) (# dias|({1-12}|una|dos|tres|cuatro|cinco|seis) (dias|semana|semanas))", "(bebe|hijo|hija) (de|tiene) (1|2|un|dos) (mes|meses)"]
    baby: [bebe, lactante]
    pregnant: [embarazada, embarazo]
    late-pregnancy: ["(embarazada|estoy) de {20-42} semanas", "{20-42} semanas de (embarazo|gestacion)"]
    after-birth: [di a luz, despues del parto, posparto]
    on-blood-thinner: [warfarina, sintrom, acenocumarol, anticoagula*, apixaban, rivaroxaban]
    on-chemotherapy: [quimio*]
    diabetic: [diabet*]
    suicidal:
      - (suicidarme|matarme|ahorcarme|suicidarse|matarse)
      - (me|se) (quiero|quiere|voy a|va a) (morir|matar|suicidar|ahorcar)
      - (quiero|quisiera|deseo|ganas de) (morir*|estar muert*)
      - (quitarme|quitarse|quitar) la vida
      - (acabar|terminar) con (mi vida|su vida|todo)
      - no (quiero|quiere) (seguir)? (vivir|viviendo|despertar*)
      - (pensamientos|ideas) suicidas
      - (pensando en el suicidio|mejor sin mi|(corte|cortado|cortarme) las venas)
    violence: ["(me|nos) (va a|quiere) matar", me esta (pegando|golpeando), "(me violaron|acaban de violar*|(intento|trato de) estrangular*)"]
    choking: [(esta|estoy) (atragant*), se esta (ahogando|asfixiando) con]
    gas-alarm: [alarma de monoxido]
    fumes: [(fuga|olor|escape|huele) (de|a) gas, monoxido, brasero, inhal* .. humo]
    overdose:
      - (una|de|con) sobredosis
      - <took> (demasiad*|un punado de|{15-200}|veinte|treinta) <pills>
      - (me|se) (he|ha)? <took> (todas (las|mis|sus)|muchas|un monton de) <pills>
      - <took> (todo|toda|un|una|el|la) .. (frasco|bote|caja) (enter*|de <pills>)
      - (trago|tragado|comio|comido) (mis|las|unas|varias) <pills>
    swallowed-poison: [<took> .. <poison>, envenen*]
    venomous-bite: ["(mordio|mordido|mordedura de) .. (serpiente|vibora)", "(pico|picado) un (alacran|escorpion)"]
    seizure: [convulsionando, convulsiona, "(tiene|tengo|teniendo|dando|dio|con) (una|un)? (convulsion*|ataque (epileptico|de epilepsia))"]
    unresponsive: [inconsciente, "no (responde|reacciona) (y|ni|,|$)", "no (se)? despierta (y|ni|,|$)", <cannot> despertar*, (no tiene|sin) pulso]
    not-breathing: [no (respira|esta respirando), (dejo|dejado) de respirar]
    anaphylaxis: [anafila*, reaccion alergica (grave|fuerte)]
    airway-swelling: ["(cierra|cerrando|hinchando|hincha) la (garganta|lengua)", garganta .. (cierra|cerrando|cerrada), lengua .. hinch*]
    lip-swelling: [hinch* (los|la) (labios|cara|lengua), labios .. hinch*]
    hives: [ronchas, urticaria]
    allergen: [abeja, avispa, cacahuete*, mani, marisco*, camarones, nueces]
    stroke-now: ["(teniendo|dando|sufriendo|tiene) un (ictus|derrame cerebral|derrame|acv)"]
    face-droop: ["(cara|boca) .. (torcida|caida|chueca|desviada|paralizada)", "(torcio|torcido|cayo|caido) .. (cara|boca)"]
    speech-loss: ["(no puede|de repente <cannot>) hablar (bien)? (y|ni|,|$)", habla (raro|arrastrad*), arrastra las palabras, no se le entiende]
    one-sided-weakness: ["<cannot> (mover|levantar) .. (lado|mitad|brazo (derecho|izquierdo))", "(dormid*|paraliz*|durmio) .. (medio cuerpo|lado del cuerpo|mitad del cuerpo|media cara)", "<cannot> (mover|levantar) .. brazo .. (habla|hablo)", "(lado|mitad) del cuerpo .. (dormid*|paraliz*|debil)"]
    thunderclap: [peor dolor de cabeza, dolor de cabeza .. (repentino|de repente|de golpe)]
    heart-attack-now: ["(teniendo|dando|sufriendo|tengo|tiene|creo que es) un (infarto|ataque al corazon|ataque cardiaco)"]
    severe-chest-pain: ["dolor .. (en el|de|del) pecho", "(duele|aprieta|oprime) .. pecho", "(presion|opresion) .. pecho", dolor toracico, pecho me duele]
    cannot-breathe: [<cannot> respirar, me (ahogo|asfixio), (me estoy|se esta) (ahogando|asfixiando), (cuesta mucho|mucha dificultad para) respirar, "falta (mucho)? el aire"]
    breathless: [(cuesta|dificultad para) respirar, falta de aire]
    blue: ["labios .. (morados|azules)", "(poniendo|puso|bebe esta|hijo esta|hija esta) (morad*|azul)"]
    swollen-calf: [pantorrilla .. hinchada]
    coughing-blood: ["(tos*|escup*) (con)? sangre"]
    fever: [fiebre, calentura, "{38-43} (, #)? (grados|de temperatura)", "(tiene|temperatura de) {38-42} (, #|$)"]
    floppy: [flacid*, no tiene fuerza, muy decaid*]
    heavy-bleeding: [sangr* (mucho|muchisimo|abundante*), mucha sangre]
    vaginal-bleeding: [(estoy|esta|y) sangrando, (tengo|con|y) (un)? sangrado, (pierdo|perdiendo) sangre]
    unstoppable-bleeding: [no (para|deja|paro|dejo) de sangrar, sangr* no (para|se detiene), sangre a chorro*, hemorragia, desangr*]
    vomiting-blood: ["vomit* (con)? sangre"]
    black-stool: [heces negras]
    baby-still: [no (siento|noto) .. bebe, bebe no se (mueve|ha movido)]
    severe-belly-pain: ["dolor (abdominal|de barriga|de vientre|en el abdomen|en el vientre) (muy)? <strong>", "<strong> dolor (abdominal|de vientre|en el abdomen)"]
    headache: [dolor de cabeza, duele .. cabeza]
    severe-headache: ["dolor de cabeza (muy)? <strong>", <strong> dolor de cabeza]
    vision-change: [(veo|vision|vista) (borros*|luces|doble)]
    vision-loss: ["(perdi|perdio|perdido) la (vista|vision)", "(de repente|de golpe) no (veo|ve)"]
    eye-injury: ["(lejia|cloro|acido) en (el|los) ojo*"]
    head-knock: ["(golpe*|pego|pegue) (en)? la cabeza"]
    major-injury: [apunal*, atropell*, (le|me) (dispararon|han disparado), balazo, cayo (del tejado|del techo|de un balcon)]
    major-burn: [electrocut*, quemadura* (grave*|grande*)]
    stiff-neck: [(cuello|nuca) (rigid*|ties*), rigidez (de|en el) (cuello|nuca)]
    confused: [confundid*, confus*, desorientad*, delira*]
    drowsy: [somnolient*, adormilad*]
    dizzy: [maread*, mareo*]
    fainted: [desmay*, (perdio|perdi) el conocimiento]
    vomiting: [vomit*]
    very-low-sugar: ["(azucar|glucosa) .. {25-45}"]
    high-sugar: ["(azucar|glucosa) .. ({350-799}|muy alt*)"]
