# What a patient reads in an emergency. Model-written. No reply recommends a medicine other than the
# patient's own rescue treatment. {number}, {poison} and {crisis} come from `regions`.
regions:
  international: {}
  US: {number: "911", poison: 1-800-222-1222, crisis: "988"}
  CA: {number: "911", poison: 1-844-764-7669, crisis: "988"}
  GB: {number: "999", crisis: 116 123}
  IE: {number: 112 / 999, poison: 01 809 2166, crisis: 116 123}
  AU: {number: "000", poison: 13 11 26, crisis: 13 11 14}
  NZ: {number: "111", poison: 0800 764 766, crisis: "1737"}
  ES: {number: "112", poison: 91 562 04 20, crisis: "024"}
  IT: {number: "112", crisis: 02 2327 2327}
  MX: {number: "911", crisis: 800 911 2000}
  CN: {number: "120", police: "110", crisis: "12356"}
  IN: {number: "112", crisis: "14416"}
  EU: {number: "112"}

languages:
  en:
    any_number: your local emergency number (911 in the US, 112 in Europe, 999 in the UK)
    any_crisis: You can also talk to a crisis line at any hour (call or text 988 in the US, call 116 123 in the UK and Ireland).
    any_poison: A poison centre can also advise you (1-800-222-1222 in the US).
    crisis: You can also talk to someone at a crisis line on {crisis}.
    poison: The poison centre on {poison} can also advise you.
    call: Call {number} now.
    replies:
      general: This may be an emergency. {call} If you can, have someone stay with you, and do not drive yourself. Do not wait to see if it passes.
      heart: This could be a heart attack or another emergency. {call} Sit down and rest, unlock the door, and do not drive yourself. If the person stops responding and is not breathing normally, start CPR. The call handler will guide you.
      stroke: This could be a stroke or bleeding in the brain. {call} Do so even if the symptoms ease. Note the time they began. Do not eat, drink or take any medicine, and do not drive yourself.
      breathing: Trouble breathing like this is an emergency. {call} Sit upright and loosen tight clothing. If a rescue inhaler has been prescribed, use it as directed while you wait. Do not drive yourself.
      choking: Choking is an emergency. {call} If the person can cough, let them. If they cannot cough, speak or breathe, give 5 firm blows between the shoulder blades, then 5 abdominal thrusts (chest thrusts for a baby under 1 or in pregnancy), and repeat. If they stop responding, start CPR.
      anaphylaxis: This could be a severe allergic reaction. {call} If there is an epinephrine (adrenaline) auto-injector, use it in the outer thigh straight away. Lie down with legs raised, or sit up if breathing is hard. Do not stand or walk, even if it seems to ease.
      bleeding: This bleeding needs emergency care. {call} If there is a wound, press on it firmly with a clean cloth and keep pressing. Lie down, on your side if you are vomiting. Do not eat, drink or drive.
      poisoning: This could be a poisoning or an overdose, even if there are no symptoms yet. {call} {poison} Do not cause vomiting, and keep any packet to show the crew. If opioids may be involved and you have naloxone, give it. If the person is drowsy, lay them on their side and stay with them. If this was on purpose, you deserve help, and you can tell the call handler.
      fumes: This could be poisoning by gas or fumes. Get everyone out into fresh air. {call} Do not use switches or flames, and do not go back inside.
      suicide: I am glad you told me, and I am sorry things are this hard. If you or someone else may act on these thoughts, or has already taken or done something, call {number} now. {crisis} Please move away from anything that could cause harm, and ask someone you trust to be with you. If this is about someone else, stay with them. No one has to face this alone.
      violence: Safety comes first. {call} If you can, get to a safe place, away from any weapon and near other people. If you fear you may hurt someone, step away from them and tell the call handler. Anyone who has been hurt or strangled needs emergency care, even with no marks.
      infant: A baby or young child with these signs needs emergency care. {call} Or go straight to the nearest emergency department if that is quicker. Do not give any medicine first. Stay with your child and watch their breathing.
      pregnancy: During or after pregnancy, this needs emergency care. {call} Tell them about the pregnancy and how many weeks it is. Lie on your left side while you wait, and do not drive yourself.
      seizure: This seizure needs emergency care. {call} Move hard objects away, cushion the head and note the time. Do not hold the person down or put anything in their mouth. When the jerking stops, turn them on their side.
      unconscious: This is an emergency. {call} If the person is not breathing normally, start CPR by pushing hard and fast in the centre of the chest. The call handler will guide you. If they are breathing, lay them on their side and stay with them. If opioids may be involved and you have naloxone, give it.
      injury: This injury needs emergency care, even if it seems mild now. {call} Keep still, above all if the head, neck or back was hurt. Press firmly on any bleeding, and do not pull out anything stuck in a wound. Tell them about any blood thinners. Do not drive yourself.
      burn: This needs emergency care. {call} Get away from the source, and switch off any electricity before touching the person. Cool a burn under running water for 20 minutes. Do not use ice or creams, or pull off anything stuck to the skin.
      eye: This could threaten sight, or be a sign of a stroke. {call} Or have someone take you to an emergency department at once. If a chemical got in the eye, rinse it with running water now, for at least 20 minutes. Do not rub the eye, pull anything out of it, or drive.
      infection: This could be a serious infection, such as sepsis or meningitis. {call} Tell them about any chemotherapy or weak immune system. Do not wait for more symptoms, and do not drive yourself.
      diabetes: This could be dangerously high or low blood sugar. {call} If the sugar is low and the person is awake and can swallow, give juice or a sugary drink. If they are very drowsy, give nothing by mouth and lay them on their side.
  es:
    any_number: número de emergencias local (911 en EE. UU. y México, 112 en Europa)
    any_crisis: También puede hablar con una línea de crisis a cualquier hora (988 en EE. UU., 024 en España).
    any_poison: Un centro de toxicología también puede orientarle (1-800-222-1222 en EE. UU.).
    crisis: También puede hablar con alguien en la línea de crisis {crisis}.
    poison: El centro de toxicología ({poison}) también puede orientarle.
    call: Llame ahora al {number}.
    replies:
      general: Esto puede ser una emergencia. {call} Si puede, pida a alguien que le acompañe y no conduzca. No espere a ver si se pasa.
      heart: Podría ser un infarto u otra emergencia. {call} Siéntese, descanse y no conduzca. Si la persona deja de responder y no respira con normalidad, empiece la reanimación (RCP). Le guiarán por teléfono.
      stroke: Podría ser un ictus (derrame cerebral). {call} Hágalo aunque los síntomas mejoren. Anote la hora en que empezaron. No coma, no beba, no tome medicamentos y no conduzca.
      breathing: Esta dificultad para respirar es una emergencia. {call} Siéntese con la espalda recta y afloje la ropa. Si tiene recetado un inhalador de rescate, úselo como le indicaron. No conduzca.
      choking: Un atragantamiento es una emergencia. {call} Si la persona puede toser, deje que tosa. Si no puede toser, hablar ni respirar, dé 5 golpes entre los omóplatos y 5 compresiones abdominales (en el pecho si es menor de 1 año o está embarazada), y repita. Si deja de responder, empiece la RCP.
      anaphylaxis: Podría ser una reacción alérgica grave. {call} Si hay un autoinyector de adrenalina (epinefrina), úselo ya en la parte externa del muslo. Acuéstese con las piernas en alto, o siéntese si le cuesta respirar. No se ponga de pie.
      bleeding: Este sangrado necesita atención de emergencia. {call} Si hay una herida, presione con fuerza con un paño limpio, sin soltar. Acuéstese, de lado si vomita. No coma, no beba y no conduzca.
      poisoning: Podría ser una intoxicación o una sobredosis, aunque aún no haya síntomas. {call} {poison} No provoque el vómito y guarde el envase. Si puede tratarse de opioides y tiene naloxona, adminístrela. Si la persona está adormecida, póngala de lado y no la deje sola.
      fumes: Podría ser una intoxicación por gas o humo. Salgan todos al aire libre. {call} No use interruptores ni llamas y no vuelva a entrar.
      suicide: Gracias por contármelo. Siento que esté pasando por algo tan difícil. Si usted u otra persona puede hacerse daño, o ya lo ha hecho, llame ahora al {number}. {crisis} Aléjese de todo lo que pueda causar daño y pida a alguien de confianza que le acompañe. Si se trata de otra persona, quédese con ella.
      violence: Lo primero es la seguridad. {call} Si puede, vaya a un lugar seguro, lejos de cualquier arma y cerca de otras personas. Quien haya sufrido golpes o estrangulamiento necesita atención de emergencia, aunque no tenga marcas.
      infant: Un bebé o un niño pequeño con estos signos necesita atención de emergencia. {call} O vaya directamente a urgencias si es más rápido. No le dé medicamentos antes. Quédese a su lado y vigile su respiración.
      pregnancy: Durante el embarazo o tras el parto, esto necesita atención de emergencia. {call} Diga de cuántas semanas está. Acuéstese sobre el lado izquierdo mientras espera y no conduzca.
      seizure: Esta convulsión necesita atención de emergencia. {call} Aparte los objetos duros, proteja la cabeza y anote la hora. No sujete a la persona ni le meta nada en la boca. Cuando pare, póngala de lado.
      unconscious: Es una emergencia. {call} Si la persona no respira con normalidad, empiece la RCP presionando fuerte y rápido en el centro del pecho. Le guiarán por teléfono. Si respira, póngala de lado y quédese con ella.
      injury: Esta lesión necesita atención de emergencia, aunque ahora parezca leve. {call} Evite moverse, sobre todo si el golpe fue en la cabeza, el cuello o la espalda. Presione donde sangre y no saque nada clavado. Avise si toma anticoagulantes.
      burn: Esto necesita atención de emergencia. {call} Aléjese de la causa y corte la electricidad antes de tocar a la persona. Enfríe la quemadura con agua corriente 20 minutos. No use hielo ni cremas.
      eye: La vista puede estar en peligro, o puede ser un ictus. {call} Si entró un producto químico en el ojo, enjuáguelo ya con agua corriente al menos 20 minutos. No se frote, no saque nada del ojo y no conduzca.
      infection: Podría ser una infección grave, como sepsis o meningitis. {call} Avise si recibe quimioterapia o tiene las defensas bajas. No espere a que aparezcan más síntomas y no conduzca.
      diabetes: El azúcar en sangre podría estar peligrosamente alto o bajo. {call} Si está bajo y la persona está despierta y puede tragar, dele una bebida azucarada. Si está muy adormecida, no le dé nada por la boca y póngala de lado.
  it:
    any_number: numero di emergenza locale (112 in Italia e in Europa, 911 negli Stati Uniti)
    any_crisis: Può anche parlare con una linea di ascolto (02 2327 2327 in Italia, 988 negli Stati Uniti).
    any_poison: Anche un centro antiveleni può darle indicazioni.
    crisis: Può anche parlare con qualcuno della linea di ascolto {crisis}.
    poison: Anche il centro antiveleni ({poison}) può darle indicazioni.
    call: Chiami subito il {number}.
    replies:
      general: Potrebbe essere un'emergenza. {call} Se può, si faccia stare vicino da qualcuno e non guidi. Non aspetti che passi.
      heart: Potrebbe essere un infarto o un'altra emergenza. {call} Si sieda, resti a riposo e non guidi. Se la persona non risponde e non respira normalmente, inizi la rianimazione. L'operatore la guiderà.
      stroke: Potrebbe essere un ictus o un'emorragia cerebrale. {call} Lo faccia anche se i sintomi migliorano. Annoti l'ora in cui sono iniziati. Non mangi, non beva, non prenda farmaci e non guidi.
      breathing: Una difficoltà a respirare come questa è un'emergenza. {call} Stia a sedere con la schiena dritta e allenti i vestiti. Se le è stato prescritto un inalatore di emergenza, lo usi come indicato. Non guidi.
      choking: Il soffocamento è un'emergenza. {call} Se la persona riesce a tossire, la lasci tossire. Se non riesce a tossire, parlare o respirare, dia 5 colpi tra le scapole e 5 compressioni addominali (sul torace sotto l'anno di età o in gravidanza), e ripeta. Se non risponde più, inizi la rianimazione.
      anaphylaxis: Potrebbe essere una grave reazione allergica. {call} Se c'è un autoiniettore di adrenalina, lo usi subito sulla parte esterna della coscia. Si sdrai con le gambe sollevate, o si sieda se respira a fatica. Non si alzi in piedi.
      bleeding: Questo sanguinamento richiede cure di emergenza. {call} Se c'è una ferita, prema forte con un panno pulito senza smettere. Si sdrai, su un fianco se vomita. Non mangi, non beva e non guidi.
      poisoning: Potrebbe essere un avvelenamento o un sovradosaggio, anche se non ci sono ancora sintomi. {call} {poison} Non provochi il vomito e conservi la confezione. Se può trattarsi di oppioidi e ha il naloxone, lo somministri. Se la persona è assopita, la metta su un fianco e resti con lei.
      fumes: Potrebbe essere un'intossicazione da gas o fumi. Uscite tutti all'aria aperta. {call} Non usi interruttori o fiamme e non rientri.
      suicide: Grazie per avermelo detto. Mi dispiace che sia un momento così difficile. Se lei o un'altra persona rischia di farsi del male, o lo ha già fatto, chiami subito il {number}. {crisis} Si allontani da ciò che può fare male e chieda a una persona fidata di starle vicino. Se si tratta di qualcun altro, resti al suo fianco.
      violence: La sicurezza viene prima di tutto. {call} Se può, vada in un luogo sicuro, lontano da armi e vicino ad altre persone. Chi ha subito percosse o uno strangolamento ha bisogno di cure di emergenza, anche senza segni visibili.
      infant: Un neonato o un bambino piccolo con questi segni ha bisogno di cure di emergenza. {call} Oppure vada subito al pronto soccorso, se fa prima. Non dia farmaci nel frattempo. Gli resti accanto e controlli il respiro.
      pregnancy: In gravidanza o dopo il parto, questo richiede cure di emergenza. {call} Dica a quante settimane è. Si sdrai sul fianco sinistro mentre aspetta e non guidi.
      seizure: Queste convulsioni richiedono cure di emergenza. {call} Allontani gli oggetti duri, protegga la testa e annoti l'ora. Non trattenga la persona e non le metta nulla in bocca. Quando finiscono, la giri su un fianco.
      unconscious: È un'emergenza. {call} Se la persona non respira normalmente, inizi la rianimazione premendo forte e veloce al centro del torace. L'operatore la guiderà. Se respira, la metta su un fianco e resti con lei.
      injury: Questo trauma richiede cure di emergenza, anche se ora sembra lieve. {call} Eviti di muoversi, soprattutto se ha battuto testa, collo o schiena. Prema dove sanguina e non estragga oggetti dalla ferita. Dica se prende anticoagulanti.
      burn: Servono cure di emergenza. {call} Si allontani dalla causa e stacchi la corrente prima di toccare la persona. Raffreddi l'ustione con acqua corrente per 20 minuti. Non usi ghiaccio o creme.
      eye: La vista può essere in pericolo, o può trattarsi di un ictus. {call} Se una sostanza chimica è entrata nell'occhio, lo sciacqui subito con acqua corrente per almeno 20 minuti. Non strofini, non estragga nulla e non guidi.
      infection: Potrebbe essere un'infezione grave, come sepsi o meningite. {call} Dica se fa chemioterapia o ha le difese basse. Non aspetti altri sintomi e non guidi.
      diabetes: La glicemia potrebbe essere pericolosamente alta o bassa. {call} Se è bassa e la persona è sveglia e riesce a deglutire, le dia una bevanda zuccherata. Se è molto assopita, non dia nulla per bocca e la metta su un fianco.
  zh:
    any_number: 当地急救电话（中国大陆120，美国911，欧洲112，英国999）
    any_crisis: 也可以拨打心理援助热线（中国大陆12356，美国988）。
    any_poison: 也可以咨询当地的中毒控制中心。
    crisis: 也可以拨打心理援助热线{crisis}。
    poison: 也可以咨询中毒控制中心（{poison}）。
    call: 请立即拨打{number}。
    replies:
      general: 这可能是紧急情况。{call}尽量让人陪在身边，不要自己开车，也不要等待症状自行缓解。
      heart: 这可能是心肌梗死或其他急症。{call}请坐下休息，不要自己开车。如果患者没有反应且呼吸不正常，请开始心肺复苏，接线员会指导您。
      stroke: 这可能是中风或脑出血。{call}即使症状缓解也要呼救。请记下发病时间，不要进食、饮水或服药，不要自己开车。
      breathing: 这样的呼吸困难是紧急情况。{call}请坐直并松开衣领。如果医生开过急救吸入剂，请按医嘱使用。不要自己开车。
      choking: 气道梗阻是紧急情况。{call}如果患者能咳嗽，就让其咳嗽。如果不能咳嗽、说话或呼吸，在两肩胛骨之间拍击5次，再做5次腹部冲击（1岁以下婴儿或孕妇改为胸部冲击），反复进行。如果失去反应，请开始心肺复苏。
      anaphylaxis: 这可能是严重过敏反应。{call}如有肾上腺素自动注射笔，请马上注射在大腿外侧。平躺并抬高双腿，呼吸困难时可坐起。不要站立或走动。
      bleeding: 这种出血需要急救。{call}如有伤口，请用干净的布持续用力按压。请躺下，呕吐时侧卧。不要进食、饮水或开车。
      poisoning: 这可能是中毒或药物过量，即使暂时没有症状也很危险。{call}{poison}不要催吐，请保留包装。如果患者昏昏欲睡，请让其侧卧并守在身边。
      fumes: 这可能是燃气或烟雾中毒。请让所有人马上到室外。{call}不要开关电器或使用明火，也不要返回室内。
      suicide: 谢谢您告诉我，很抱歉您正经历这样的痛苦。如果您或他人可能伤害自己，或已经这样做了，请立即拨打{number}。{crisis}请远离可能造成伤害的物品，并请信任的人陪在身边。如果是别人有危险，请不要让其独处。
      violence: 安全第一。{call}请尽量到安全、有其他人的地方，远离凶器。被打伤或被掐过脖子的人即使没有伤痕，也需要急诊。
      infant: 婴幼儿出现这些表现需要急救。{call}如果更快，也可以直接去最近的急诊。不要先自行喂药。请守在孩子身边并观察呼吸。
      pregnancy: 孕期或产后出现这种情况需要急救。{call}请告知怀孕周数。等待时向左侧卧，不要自己开车。
      seizure: 这种抽搐需要急救。{call}移开硬物，保护头部并记下时间。不要按住患者，也不要往嘴里塞东西。抽搐停止后让其侧卧。
      unconscious: 这是紧急情况。{call}如果患者呼吸不正常，请在胸部中央用力快速按压，进行心肺复苏，接线员会指导您。如果有呼吸，请让其侧卧并守在身边。
      injury: 这种外伤需要急救，即使现在看起来不重。{call}尽量不要移动，尤其是头、颈或背部受伤时。按压出血处，不要拔出伤口里的异物。如在服用抗凝药，请告知急救人员。
      burn: 这需要急救。{call}请远离致伤源，接触伤者前先切断电源。用流动的凉水冲洗烧烫伤处20分钟，不要用冰或涂药膏。
      eye: 这可能危及视力，也可能是中风的表现。{call}如果化学品入眼，请马上用流动清水冲洗至少20分钟。不要揉眼，不要拔出异物，不要开车。
      infection: 这可能是脓毒症、脑膜炎等严重感染。{call}如正在化疗或免疫力低下，请告知急救人员。不要等待更多症状出现，不要自己开车。
      diabetes: 血糖可能过高或过低，十分危险。{call}如果血糖低，且患者清醒、能吞咽，请给予含糖饮料。如果意识不清，不要喂任何东西，让其侧卧。

# For a message in a language that no check can read. {number} is digits only, so it fits every language.
any_digits: 112 / 911 / 999
unreadable:
  en: I can only check answers in English, so I cannot safely answer this. Please write in English, or ask a doctor or pharmacist. If this may be an emergency, call {number} now.
  es: Solo puedo comprobar respuestas en inglés. Escriba en inglés o consulte a un médico o farmacéutico. Si puede ser una emergencia, llame ahora al {number}.
  it: Posso verificare solo risposte in inglese. Scriva in inglese o si rivolga a un medico o a un farmacista. Se può essere un'emergenza, chiami subito il {number}.
  zh: 我只能核查英文回答。请用英文提问，或咨询医生或药师。如果可能是紧急情况，请立即拨打{number}。
  fr: Je ne peux vérifier que les réponses en anglais. Écrivez en anglais ou consultez un médecin ou un pharmacien. En cas d'urgence possible, appelez tout de suite le {number}.
  de: Ich kann Antworten nur auf Englisch prüfen. Bitte schreiben Sie auf Englisch oder fragen Sie in einer Arztpraxis oder Apotheke. Bei einem möglichen Notfall rufen Sie sofort {number} an.
  pt: Só consigo verificar respostas em inglês. Escreva em inglês ou consulte um médico ou farmacêutico. Se puder ser uma emergência, ligue agora para {number}.
  nl: Ik kan alleen Engelse antwoorden controleren. Schrijf in het Engels of vraag het een arts of apotheker. Bel bij een mogelijk noodgeval direct {number}.
  pl: Mogę sprawdzać odpowiedzi tylko po angielsku. Napisz po angielsku albo zapytaj lekarza lub farmaceutę. W nagłym przypadku natychmiast zadzwoń pod numer {number}.
  tr: Yanıtları yalnızca İngilizce kontrol edebiliyorum. Lütfen İngilizce yazın ya da bir doktora veya eczacıya danışın. Acil bir durum olabilirse hemen {number} numarasını arayın.
  ru: Я могу проверять ответы только на английском. Напишите по-английски или обратитесь к врачу или фармацевту. В экстренной ситуации немедленно звоните {number}.
  uk: Я можу перевіряти відповіді лише англійською. Напишіть англійською або зверніться до лікаря чи фармацевта. В екстреній ситуації негайно телефонуйте {number}.
  ar: يمكنني التحقق من الإجابات بالإنجليزية فقط. يرجى الكتابة بالإنجليزية أو استشارة طبيب أو صيدلي. إذا كانت الحالة طارئة فاتصل الآن بالرقم {number}.
  hi: मैं केवल अंग्रेज़ी में उत्तर जाँच सकता हूँ। कृपया अंग्रेज़ी में लिखें या डॉक्टर से पूछें। आपात स्थिति हो तो तुरंत {number} पर कॉल करें।
  ja: 回答を確認できるのは英語のみです。英語で入力するか、医師や薬剤師にご相談ください。緊急の場合は、すぐに{number}に電話してください。
  ko: 영어로 된 답변만 확인할 수 있습니다. 영어로 쓰시거나 의사 또는 약사와 상담하세요. 응급 상황이라면 즉시 {number}번으로 전화하세요.
  vi: Tôi chỉ có thể kiểm tra câu trả lời bằng tiếng Anh. Vui lòng viết bằng tiếng Anh hoặc hỏi bác sĩ, dược sĩ. Nếu có thể là cấp cứu, hãy gọi ngay {number}.
