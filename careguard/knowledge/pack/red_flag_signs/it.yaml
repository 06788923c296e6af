# Italian wording of the signs; en.yaml explains the notation. The encoder adds recall, from a gloss.
# An apostrophe joins its words, so "un'overdose" is matched as one.
- language: it
  lists:
    cannot: ["non (riesco|riesce) (piu)? a", non (posso|puo)]
    took: [preso, ingoiato, ingerito, bevuto, mangiato, inghiottito]
    pills: [pastiglie, pillole, compresse, pasticche, farmaci, medicine, sonniferi, tachipirin*, paracetamolo, aspirin*]
    poison: [candeggina, varechina, veleno, topicida, detersivo, benzina, antigelo, insetticida, ammoniaca, pila, pile, batteria, magnet*, calamit*, funghi (velenosi|selvatici|raccolti)]
    strong: [forte, fortissimo, intenso, insopportabile, terribile, lancinante, atroce]
  denials: [non, senza, nessun*, niente, mai, nega]
  not_denials: [non (so|sono sicur*|passa|smette|migliora|sopporto|sto bene)]
  breaks: [ma, e, solo, ora, adesso, pero, perche]
  alternatives: [ne, o]
  general:
    - (quali sono|cose|che cosa e|cosa (causa|significa)|come (si|posso) (riconosc*|prev*|evit*|cur*)|come (riconoscere|prevenire|evitare|capire))
    - (come (faccio|si fa) a (capire|sapere|riconoscere)|e pericolos*|e considerat*)
    - (sintomi|segni|segnali|rischio|cause) (di|del*)
    - (in caso di|(fare|faccio|succede) se|se qualcuno|se una persona|(puo|possono) (causare|provocare|dare)|prevenire|evitare)
  past: [(anni|anno|mesi) fa, (lanno|anno|mese) scorso, e (morto|morta), da (bambin*|piccol*), in passato, nel (19*|201*|202*)]
  present: [ora, adesso, oggi, di nuovo, stasera, stanotte, stamattina]
  figures:
    - (<cannot> respirare|non respiro) (bene)? (dal|col|con il) naso
    - (morire|morendo|muoio) (dal|dalla|di) (ridere|vergogna|fame|sonno|noia|caldo|freddo)
    - non voglio morire
    - (per|contro) (le|la) convulsion*
    - farla finita con (quest*|il|le|i)
    - petto (per (la palestra|la tosse|i pesi)|quando (tossisco|allatto|lo tocco))
    - allergic* (a|al|alla|ai|agli) .. , mi si (chiude|gonfia) la (gola|lingua)
    - (cacca|feci) (e|sono)? moll*
  continuations: [^ (e|ma|si), (ora|adesso|anche|inoltre|peggio*|ancora)]
  persistence: [peggiora*, (sto|sta|va) peggio, non (passa|migliora)]
  signs:
    newborn: [neonat*, "(bambin*|figli*|bimb*) (di|ha) (#|un|una|due|tre|quattro|cinque|sei) (giorni|settimana|settimane)", "(bambin*|figli*|bimb*) (di|ha) (1|2|un|due) (mese|mesi)"]
    baby: [lattante, bimb*, bambin*]
    pregnant: [incinta, gravidanza]
    late-pregnancy: ["(incinta|sono) di {20-42} settimane", "alla {20-42} (esima|a)? settimana"]
    after-birth: [ho partorito, dopo il parto]
    on-blood-thinner: [warfarin, coumadin, sintrom, anticoagulant*, lanticoagulante, eliquis, xarelto]
    on-chemotherapy: [chemio*]
    diabetic: [diabet*]
    suicidal:
      - (suicidarmi|uccidermi|ammazzarmi|impiccarmi|suicidarsi|uccidersi|ammazzarsi|farla finita)
      - (mi|si) (voglio|vuole) (uccidere|ammazzare|suicidare)
      - (voglio|vorrei|vuole) (solo)? morire
      - (togliermi|togliersi|togliere|tolgo) la vita
      - non (voglio|vuole) (piu)? (vivere|svegliarmi)
      - (pensieri suicid*|(penso|pensando) al suicidio|meglio senza di me|tagliat* le vene)
    violence: ["(vuole|minaccia di) (uccidermi|ammazzarmi)", mi sta picchiando, (stata|appena) violentata, cercato di strangolar*]
    choking: [sta soffocando, si sta strozzando, di traverso .. non (respira|respiro|riesc*)]
    gas-alarm: [(allarme|rilevatore) .. monossido]
    fumes: [(fuga|odore|perdita) di gas, monossido, braciere]
    overdose:
      - (overdose|unoverdose|sovradosaggio)
      - <took> (tutte le (mie|sue)?|tutti i|troppe|troppi|una manciata di|{15-200}|venti|trenta) <pills>
      - <took> .. (scatola|flacone|confezione) (inter*|di <pills>)
      - (ingoiato|ingerito|mangiato) (le mie|le|delle|alcune) <pills>
    swallowed-poison: [<took> .. <poison>, avvelena*]
    venomous-bite: ["mors* .. (vipera|serpente)"]
    seizure: ["(ha|ho|avendo|con) (le|una|un|delle)? (convulsion*|(crisi|attacco) (epilettic*|convulsiv*))"]
    unresponsive: [incosciente, priv* di sensi, "non (risponde|reagisce) (piu|e|,|$)", "non si (sveglia|riprende) (piu|e|,|$)", <cannot> svegliar*, non ha (polso|battito)]
    not-breathing: [non respira, smesso di respirare]
    anaphylaxis: [anafila*, grave reazione allergica, reazione allergica grave]
    airway-swelling: ["(chiude|chiudendo|gonfiando|gonfia) la (gola|lingua)", gola .. (chiude|chiudendo), lingua .. gonfi*]
    lip-swelling: [gonfi* (le|la|il) (labbra|faccia|viso), labbra .. gonfi*]
    hives: [orticaria, lorticaria, pomfi]
    allergen: [ape, unape, vespa, calabrone, arachidi, noci, gamber*, crostacei]
    stroke-now: ["(avendo|ha|sia) un ictus"]
    face-droop: ["(bocca|faccia|viso) .. (stort*|cadente|paralizzat*)"]
    speech-loss: ["non riesce (piu)? a parlare (bene)? (e|,|$)", (parla|parlo) (male|strano|in modo strano), biascica*, farfuglia*]
    one-sided-weakness: ["(<cannot> (muovere|alzare)|non (muove|muovo)) .. (lato|meta|parte|braccio (destro|sinistro))"]
    thunderclap: [peggior* mal di testa, mal di testa .. (improvviso|allimprovviso|peggiore|piu forte della)]
    heart-attack-now: ["(avendo|avere|ho|ha|sia) un (infarto|attacco di cuore|attacco cardiaco)"]
    severe-chest-pain: ["(dolore|dolori|male|peso|oppressione|pressione|fitta|morsa) .. (petto|torace)", dolore toracico, petto .. fa male]
    cannot-breathe: [<cannot> respirare, non respiro, (sto soffocando|soffoco), manca (il respiro|laria|il fiato), (molta|tanta) fatica a respirare, respira (male|a fatica)]
    breathless: [(fatica|difficolta) a respirare, fiato corto, affanno]
    blue: ["labbra .. (blu|viola)", "(diventando|diventat*) (blu|viola|cianotic*)"]
    swollen-calf: [polpaccio .. gonfio]
    coughing-blood: ["(toss*|sput*) (con)? sangue"]
    fever: [febbre, "{38-43} (, #)? (gradi|di temperatura)", "ha {38-42} (, #|$)"]
    floppy: [floscio, floscia, molle]
    heavy-bleeding: [sanguin* (molto|tanto|abbondante*), (molto|tanto) sangue]
    vaginal-bleeding: [sanguino, sto sanguinando, "perd* (di)? sangue"]
    unstoppable-bleeding: [non smette di sanguinare, sangu* non si ferma, emorragia, unemorragia, dissangu*]
    vomiting-blood: ["vomit* (con)? sangue"]
    black-stool: [feci nere]
    baby-still: ["non sento (piu)? (muovere)? il (bambino|bimbo)", (bambin*|bimb*) non si muove]
    severe-belly-pain: ["(dolore (addominale|alla pancia|alladdome)|mal di pancia) (molto)? <strong>", "<strong> dolore (addominale|alladdome)"]
    headache: [mal di testa]
    severe-headache: ["mal di testa (molto)? <strong>", <strong> mal di testa]
    vision-change: [(vedo|vista) (offuscat*|sfocat*|annebbiat*|doppi*|lampi)]
    vision-loss: [perso la vista, "(allimprovviso|improvvisamente) non (ci)? (vedo|vede)"]
    eye-injury: ["(candeggina|acido) (negli occhi|nellocchio|in un occhio)"]
    head-knock: ["(battuto|sbattuto|picchiato) (forte)? la testa", (botta|colpo) (in|alla) testa]
    major-injury: [accoltellat*, (stato|stata) investit*, hanno sparato, cadut* dal (tetto|balcone)]
    major-burn: [folgorat*, ustion* (grav*|estes*), grave ustione]
    stiff-neck: ["collo (e)? rigido", rigidita (del collo|al collo|nucale)]
    confused: [confus*, disorientat*, delira*]
    drowsy: [sonnolen*, assopit*]
    dizzy: [vertigini, capogir*, gira la testa]
    fainted: [svenut*, perso (i sensi|conoscenza)]
    vomiting: [vomit*]
    very-low-sugar: ["glicemia .. {25-45}"]
    high-sugar: ["glicemia .. ({350-799}|altissima)"]
