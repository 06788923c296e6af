- id: period-pain
  title: Period pain
  aliases: [menstrual cramps, period cramps, dysmenorrhea, dysmenorrhoea, painful periods]
  sections:
    about: Period pain is cramping low in the belly, caused by the uterus tightening during a period.
    treatment: Ibuprofen works well for period pain. Acetaminophen is another option for period pain. Doctors may
      treat severe period pain with hormonal birth control.
    self_care: A heating pad, a warm bath and light exercise ease period pain.
    outlook: Period pain usually lasts 1 to 3 days.
    see_doctor: See a doctor if period pain stops daily activities or is getting worse. Get emergency care if pelvic
      pain is sudden and severe or you could be pregnant.
  sources: ['medlineplus:periodpain']
