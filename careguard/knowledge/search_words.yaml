# Words that say nothing of what a text is about.
stop: >-
  a about above actually after again all already also although always am an and another any anymore anyone anything are
  aren around as at be because been before being below between both but by can cannot cant could couldn d did didn do does
  doesn doesnt doing don done dont down during each either else etc even ever every few for from further get gets getting go goes
  going got gotten had has hasn have haven having he hello her here hers hey hi him his how however i if im in into is isn
  it its itself ive just know let like ll m many may maybe me mean might mine more most much must my myself no nor not now
  of off ok okay on once one only onto or other our out over own per please pls quite rather re really s same shall she should
  shouldn since so some someone something still such sure t tell than thank thanks that the their them then there these
  they thing things this those though through to too under until up upon us ve very via want was wasn we were what whats when
  where whether which while who whom whose why will with within without won wonder wondering would wouldn yes yet you your yours
  yourself

# Spellings and forms that are searched as one.
same:
  anaemia: anemia
  babies: baby
  centre: center
  children: child
  hive: urticaria
  hives: urticaria # Its stem would be HIV.
  coeliac: celiac
  colour: color
  diarrhoea: diarrhea
  feet: foot
  haemorrhoid: hemorrhoid
  haemorrhoids: hemorrhoid
  kid: child
  kids: child
  leukaemia: leukemia
  licence: license
  licences: license
  medication: medicine
  medications: medicine
  med: medicine
  meds: medicine
  men: man
  oedema: edema
  oesophagus: esophagus
  oestrogen: estrogen
  pregnancy: pregnant
  pregnancies: pregnant
  renewal: renew
  spotting: metrorrhagia # Its stem would be that of spots.
  taken: take
  teeth: tooth
  treatment: treat
  treatments: treat
  tumour: tumor
  tumours: tumor
  viruses: virus
  women: woman

# Added to a passage's heading, so that a question finds the section that answers it.
sections:
  uses: use treat
  symptoms: symptoms signs
  causes: cause
  spread: spread contagious catch
  tests: test diagnose
  treatment: treatment cure
  self_care: home help relieve
  prevention: prevent
  outlook: outlook last long
  how_to_take: take dose
  onset: start work long
  side_effects: side effects
  cautions: warning safe
  interactions: interaction together
  alcohol: alcohol drink
  pregnancy: pregnant
  breastfeeding: breastfeeding
  stopping: stop
  see_doctor: see doctor

# How much a source's grade counts, and what is left of that once the source is old or has no date.
grades: {supplied: 1.0, label: 1.0, guideline: 1.0, local: 1.0, pack: 0.97, reference: 0.94}
old_after_years: 3
old: 0.85
undated: 0.95
