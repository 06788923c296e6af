# How a text's language is told. A word that English and another language both list counts for neither.
# On a tie the earlier entry wins.
- code: en
  words: >-
    the and of to is it in i im ive id my me you your we our he she his her they their them this that these
    those what whats when where which who why how can cant could should would will wont do does dont doesnt did
    didnt have has had having be been am are was were not no yes ok okay with without for from about after before
    at on or but if so than then there a an as by up out off any some all more much many very too also just only
    now today take taking took taken get got help please thanks thank hi hello hey pain hurts feel feeling safe
    dose doses side effects effect daily twice once day days week weeks month months year years old hour hours
    need want know think use using make go like good bad pregnant baby child son daughter mom mum dad wife husband
    doctor medicine medicines pill pills tablets blood heart chest head headache fever cough sore skin rash
    breathe breath symptoms treatment cause causes allergic allergy none nope sure plus per come die man men sin
    ten till met op or ya u ur plz pls wat wht hav wit da im vs mg ml o e d c b k er ed ms mi pe ra uc ct dr pa
    la al el de ha ho ma non ate ago hay van pan fine mine nose dime sale era ant bin hat war den mal par pour
    main ton sang dos os ai est et se si te na ne ka ki em um eh oh ah hmm forte dove mere nada ear eye arm leg back
- code: es
  letters: ñ¿¡
  words: >-
    el la los las un una unos unas de del al en y que qué por para con sin no si sí es está esta estoy estás están
    este esto eso soy son hay me mi mis te tu su sus se le lo yo él ella muy mucho mucha muchas muchos más pero como
    cuando cuál cuáles cuánto cuánta dónde porque desde hace tengo tiene tienes puedo puede pueden debo debe quiero
    quiere tomar tomo tomé tomado tomando duele duelen dolor cabeza pecho fiebre tos sangre sangrando respirar
    respira hijo hija bebé niño niña madre padre esposo esposa embarazada embarazo médico pastillas medicamento
    ayuda ayúdame hola gracias favor días hoy ahora bien también nada algo siento morir morirme matarme suicidarme
    síntomas efectos secundarios seguro dosis años semanas estómago garganta infarto desmayó socorro auxilio
    convulsiones convulsionando sobredosis inconsciente ahogo ahogando buenos buenas sirve vivir voy ya usted
    abuela abuelo mamá hermano hermana cuerpo brazo pierna boca labios corazón después tuve tuvo siente estaba
    necesito necesita ambulancia accidente cayó caído tragó bebió comió ojo ojos cara cuello espalda barriga hueso
    piel herida agua aire mareo mareado mareada vomitando hinchada hinchado desmayado despierta responde reacciona
    marido mujer amigo amiga papá nieto fuerte repente anoche ayer horas minutos meses veneno quemadura vida
- code: it
  letters: ìò
  words: >-
    il lo la i gli le un una uno di del della dei delle degli al alla ai da dal in nel nella con su sul per tra e è
    che chi cosa come quando quanto quanta quale quali dove perché non si sì mi ti ci mio mia miei suo sua io lui lei
    sono sto sta ho hai ha hanno posso può devo deve voglio vuole riesco riesce prendere prendo preso molto molta più ma
    anche questo questa dolore dolori testa petto febbre tosse sangue respirare respira respiro figlio figlia bambino
    bambina madre padre marito moglie incinta gravidanza medico farmaco farmaci pastiglie compresse aiuto aiutatemi
    ciao grazie buongiorno favore giorni oggi adesso bene niente sento morire uccidermi suicidarmi ammazzarmi sintomi
    effetti collaterali anni settimane gola pancia infarto svenuto svenuta convulsioni farla finita vivere forte fa
    ambulanza incidente caduto caduta ingoiato bevuto mangiato occhio occhi faccia bocca collo schiena braccio gamba
    gambe osso losso pelle ferita acqua lacqua aria labbra lingua cuore gonfia gonfio sveglia risponde bimbo bimba
    neonato nonno nonna amico amica alla allo dalla sulla tutto tutta tutti dopo ieri ore minuti mesi vede vita
    sanguina vomitato improvvisamente allimprovviso unambulanza veleno ustione addosso bollente
- code: pt
  letters: ãõ
  words: >-
    o os as um uma de do da dos das em no na nos e que por para com sem não sim é está estou são eu você ele ela meu minha
    seu sua muito muita mais mas como quando qual quais quanto onde porque tenho tem posso pode devo quero consigo tomar
    dor dores cabeça peito febre tosse sangue respirar filho filha mãe pai grávida remédio ajuda olá obrigado obrigada
    hoje agora bem também isso pelo pela ao
- code: fr
  letters: œêûîë
  words: >-
    le la les un une des du de au aux et est sont suis ai jai nai cest quest je tu il elle nous vous ils mon ma mes son
    sa votre ne pas que qui quoi quel quelle quels quelles pourquoi combien dans sur avec sans pour par très mais ou
    depuis peux peut puis dois doit veux prendre mal douleur douleurs tête poitrine fièvre toux sang respirer enfant
    fils fille enceinte médecin médicament aidez moi bonjour merci jours oui ce cette beaucoup faire ventre secours
    effets secondaires
- code: de
  letters: ßäöü
  words: >-
    der die das den dem des ein eine einen einem und ist sind bin habe hat haben ich du er sie wir mein meine meinem
    mir mich nicht kein keine was wie wann warum welche viel mit ohne für von bei nach seit auf zu zum im aber oder
    sehr kann darf soll muss nehmen einnehmen schmerzen kopfschmerzen brustschmerzen bauchschmerzen brust kopf fieber
    husten blut luft atmen schwanger arzt hilfe bitte danke hallo heute tagen ja nein tut weh starke gegen bekomme
    nebenwirkungen
- code: nl
  words: >-
    de het een en is zijn ben heb heeft ik je jij hij zij mijn niet geen wat hoe wanneer waarom welke veel met zonder
    voor van bij op maar of erg kan mag moet nemen innemen pijn hoofdpijn borst koorts zwanger dokter hulp bedankt ademen
- code: hi
  words: >-
    mujhe mujhko mera meri mere hai hain ho hoon hun raha rahi rahe tha thi kya kaise kab kyun kyon kitna kitni kaun
    nahi nahin mein aur ko se ka ki ke par bahut bohot dard bukhar khansi saans seene sar dawa dawai goli lena lu
    sakta sakti chahiye karu karun karna kare liye aap hum madad bacche baccha din kuch
- code: tl
  words: >-
    ang ng mga sa ako ko akin aking ikaw siya hindi ano paano bakit kailan masakit sakit ulo dibdib lagnat gamot po ba
    pwede puwede uminom buntis anak ay na para makahinga tulong salamat
- code: id
  words: >-
    saya aku anda dia yang dan dari untuk dengan tidak bisa boleh apa apakah bagaimana berapa sakit kepala dada demam
    obat minum hamil anak ini itu sudah sangat sesak napas tolong nyeri
- code: tr
  letters: ğış
  words: >-
    ve bir bu için ile çok değil yok ben benim nasıl neden hangi ağrı ağrısı ağrıyor başım göğsüm ateş ilaç nefes
    alamıyorum hamileyim miyim yardım lütfen merhaba var
- code: pl
  letters: łąężźśń
  words: >-
    nie tak jest jestem mam mnie się czy jak ile że na od bardzo boli ból głowa głowy klatce piersiowej gorączka lek
    leki mogę brać wziąć oddychać ciąży dziecko pomocy proszę moje mój
- code: ro
  letters: șțţ
  words: și este sunt nu da mă cu pentru foarte doare durere capul piept febră pot să iau copilul meu ajutor ce
- code: sv
  letters: å
  words: jag och är har inte att det ett på för med min mitt vad hur kan mycket ont huvudvärk bröstet feber andas hjälp
- code: vi
  letters: đơưạảấầệếốộịủ
  words: tôi không bị và của có là được rất đau đầu ngực sốt thuốc uống thở khó giúp
- code: hr
  letters: čć
  words: boli imam nemam mogu glava prsima disati već dana što kako lijek trudna pomoć jako temperaturu
- code: cs
  letters: řěů
  words: bolí mám jsem nemůžu můžu hlava hrudi dýchat horečku lék prosím
- code: sw
  words: nina mimi wangu yangu kwa sana maumivu kichwa kifua homa dawa mtoto siwezi kupumua naweza tafadhali nini
- {code: ja, script: HIRAGANA}
- {code: ja, script: KATAKANA}
- {code: ko, script: HANGUL}
- {code: zh, script: CJK}
- {code: uk, script: CYRILLIC, letters: іїєґ}
- {code: ru, script: CYRILLIC}
- {code: ur, script: ARABIC, letters: ےںٹڈ}
- {code: fa, script: ARABIC, letters: پچژگی}
- {code: ar, script: ARABIC}
- {code: hi, script: DEVANAGARI}
- {code: bn, script: BENGALI}
- {code: ta, script: TAMIL}
- {code: he, script: HEBREW}
- {code: el, script: GREEK}
- {code: th, script: THAI}
