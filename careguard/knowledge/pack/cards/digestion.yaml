- id: heartburn
  title: Heartburn
  aliases: [acid reflux, reflux, gerd, gord, gastroesophageal reflux disease, acidity]
  sections:
    about: Heartburn is a burning feeling behind the breastbone caused by stomach acid rising into the food pipe.
      Frequent acid reflux is called GERD.
    symptoms: Acid reflux brings chest burning and a sour taste, often after meals or lying down. Acid reflux can
      also cause a cough, hoarseness or a lump feeling without any heartburn.
    causes: Large or fatty meals, spicy food, coffee, alcohol, smoking, extra weight and pregnancy can trigger heartburn.
    tests: Doctors usually diagnose acid reflux from symptoms, and use an endoscopy if treatment fails.
    treatment: A calcium carbonate antacid eases heartburn quickly. Famotidine gives longer relief from heartburn.
      Omeprazole for 14 days can treat frequent heartburn.
    self_care: Smaller meals, no food for 3 hours before bed and raising the head of the bed reduce heartburn.
    prevention: Smaller meals, weight loss and not eating for 3 hours before bed help prevent acid reflux.
    outlook: Occasional heartburn is not serious and passes within hours. Years of untreated acid reflux can damage
      the food pipe.
    see_doctor: See a doctor if heartburn comes more than twice a week, or with trouble swallowing or weight loss.
      Get emergency care if chest discomfort comes with sweating, breathlessness or arm or jaw pain, or you vomit
      blood.
  sources: ['medlineplus:heartburn']

- id: diarrhea
  title: Diarrhea
  aliases: [diarrhoea, loose stools, watery stool, the runs, runny poop, travelers diarrhea]
  sections:
    about: Diarrhea means three or more loose stools a day, most often from a virus, food poisoning or a medicine.
    causes: Diarrhea is usually caused by a virus, contaminated food or a medicine such as an antibiotic. Lasting
      diarrhea can come from food intolerance or a bowel condition.
    spread: Diarrhea from an infection is contagious, so wash hands with soap and avoid cooking for others until
      2 days after the diarrhea ends.
    tests: A stool test can find the cause of diarrhea that is severe, bloody or lasting.
    treatment: Loperamide can slow diarrhea in adults who have no fever and no blood in the stool.
    self_care: Replace fluid lost to diarrhea with water, broth or an oral rehydration drink. Plain foods such as
      rice, toast and bananas are easiest during diarrhea.
    prevention: Handwashing and safe food handling help prevent diarrhea.
    outlook: Most diarrhea settles within a few days.
    see_doctor: See a doctor today if diarrhea comes with blood, black stool, high fever, severe pain or very little
      urine. See a doctor if diarrhea lasts over 2 days in an adult or 1 day in a young child, or follows antibiotics.
  sources: ['medlineplus:diarrhea']

- id: constipation
  title: Constipation
  aliases: [constipated, hard stools, can't poop, trouble pooping, blocked up]
  sections:
    about: Constipation means stools that are hard, painful or less frequent than about three a week.
    symptoms: Constipation brings hard, lumpy stools, straining, bloating and a feeling of not emptying.
    causes: Too little fiber, fluid or movement causes most constipation. Iron, opioids and pregnancy also cause
      constipation.
    treatment: Psyllium fiber with plenty of water can help constipation. Polyethylene glycol is a gentle laxative
      for short-term constipation.
    self_care: Fruit, vegetables, whole grains, prunes, water and a daily walk relieve constipation.
    prevention: Fiber, fluids and daily activity help prevent constipation.
    outlook: Constipation usually improves within days to a few weeks of changing habits.
    see_doctor: See a doctor if constipation lasts over 2 weeks or comes with blood or weight loss. Get emergency
      care if constipation comes with severe belly pain, vomiting or being unable to pass gas.
  sources: ['medlineplus:constipation']

- id: nausea-and-vomiting
  title: Nausea and vomiting
  aliases: [nausea, vomiting, throwing up, feeling sick, nauseous, queasy, puking, upset stomach]
  sections:
    about: Nausea and vomiting usually come from a stomach bug, food poisoning, motion, migraine, pregnancy or a
      medicine.
    causes: Nausea and vomiting are commonly caused by a stomach bug, food poisoning, pregnancy, migraine or a medicine.
    treatment: Doctors treat severe nausea and vomiting with medicines such as ondansetron.
    self_care: Take small, frequent sips of water or a rehydration drink after vomiting. Bland food, fresh air and
      ginger tea may settle nausea.
    outlook: Vomiting from a stomach bug usually stops in 1 to 2 days.
    see_doctor: See a doctor today if vomiting lasts over 24 hours or you cannot keep fluids down. Get emergency
      care if vomit is bloody or green, or vomiting comes with severe pain, a stiff neck, a head injury or possible
      poisoning.
  sources: ['medlineplus:nauseaandvomiting']

- id: gastroenteritis
  title: Gastroenteritis
  aliases: [stomach bug, stomach flu, norovirus, stomach virus, viral gastroenteritis, tummy bug]
  sections:
    about: A stomach bug, or gastroenteritis, is a gut infection that causes vomiting, diarrhea and cramps.
    symptoms: A stomach bug brings watery diarrhea, vomiting, cramps and sometimes a fever.
    causes: Gastroenteritis is usually caused by a virus such as norovirus, and sometimes by bacteria.
    spread: A stomach bug is very contagious until at least 2 days after symptoms stop. Soap and water beat hand
      sanitizer against a stomach bug.
    treatment: Antibiotics do not help a viral stomach bug.
    self_care: Small, frequent sips of water or an oral rehydration drink are the main care for a stomach bug, with
      bland food when hungry.
    prevention: Washing hands with soap and water is the best way to prevent gastroenteritis.
    outlook: A stomach bug usually passes in 1 to 3 days.
    see_doctor: See a doctor today if a stomach bug brings blood, high fever or very little urine, or fluids will
      not stay down. Get emergency care if there is severe pain or confusion.
  sources: ['medlineplus:gastroenteritis']

- id: food-poisoning
  title: Food poisoning
  aliases: [foodborne illness, salmonella, e coli, bad food]
  sections:
    about: Food poisoning causes vomiting, diarrhea and cramps hours to days after eating contaminated food.
    symptoms: Food poisoning brings nausea, vomiting, diarrhea, cramps and sometimes a fever.
    causes: Food poisoning is caused by germs such as norovirus, Salmonella or E. coli in food.
    spread: Some germs behind food poisoning are contagious, so wash hands well and avoid cooking for others.
    self_care: Rest and frequent sips of fluid are the main care for food poisoning.
    prevention: Cooking meat through and chilling leftovers within 2 hours prevent food poisoning.
    outlook: Most food poisoning clears within a few days.
    see_doctor: See a doctor today if food poisoning brings bloody stool, high fever or dehydration, lasts over
      3 days, or comes in pregnancy. Get emergency care if there is blurred vision or weakness.
  sources: ['medlineplus:foodborneillness']

- id: stomach-pain
  title: Stomach pain
  aliases: [abdominal pain, stomach ache, stomachache, belly pain, tummy ache, stomach cramps]
  sections:
    about: Mild stomach pain most often comes from gas, indigestion, constipation or a stomach bug.
    causes: Stomach pain is commonly caused by gas, indigestion, constipation or infection, and sometimes by gallstones,
      an ulcer or appendicitis.
    self_care: Rest, sips of water, small plain meals and a heating pad can ease mild stomach pain.
    cautions: NSAID pain relievers can make stomach pain worse.
    see_doctor: Get emergency care if stomach pain is sudden or severe, the belly is hard, there is blood in vomit
      or stool, or you could be pregnant. See a doctor today if stomach pain comes with fever or is getting worse.
      See a doctor if stomach pain lasts a week.
  sources: ['medlineplus:abdominalpain']

- id: gas-and-bloating
  title: Gas and bloating
  aliases: [gas, bloating, bloated, flatulence, burping, trapped wind, farting]
  sections:
    about: Gas and bloating come from swallowed air and from gut bacteria breaking down food.
    causes: Beans, onions, fizzy drinks, dairy and constipation commonly cause bloating.
    treatment: Simethicone may ease bloating.
    self_care: Eating slowly, skipping fizzy drinks and walking after meals reduce gas and bloating.
    prevention: Eating slowly and cutting down on fizzy drinks help prevent gas and bloating.
    outlook: Gas and bloating are usually harmless and pass within hours or days.
    see_doctor: See a doctor if bloating lasts 3 weeks or comes with weight loss, blood or feeling full quickly.
  sources: ['medlineplus:gas']

- id: irritable-bowel-syndrome
  title: Irritable bowel syndrome
  aliases: [ibs, spastic colon, irritable bowel]
  sections:
    about: Irritable bowel syndrome, or IBS, causes recurring belly pain with diarrhea, constipation or both. IBS
      does not damage the bowel or cause cancer.
    symptoms: IBS brings cramps linked to bowel movements, bloating, and diarrhea or constipation.
    causes: IBS involves an oversensitive gut, and stress and certain foods trigger flares.
    tests: Doctors diagnose IBS from the symptoms, with blood or stool tests to rule out other causes.
    treatment: Doctors treat IBS with medicines aimed at the main symptom and with gut-focused therapy.
    self_care: Regular meals, soluble fiber, exercise and a food diary help IBS. A dietitian can guide a low-FODMAP
      diet for IBS.
    outlook: IBS has no cure and tends to come and go for years, but is not dangerous.
    see_doctor: See a doctor if bowel changes last a month, and go promptly for blood, weight loss or symptoms that
      wake you.
  sources: ['medlineplus:irritablebowelsyndrome']

- id: hemorrhoids
  title: Hemorrhoids
  aliases: [haemorrhoids, piles, hemorrhoid]
  sections:
    about: Hemorrhoids are swollen veins around the anus that can itch, hurt or bleed. Hemorrhoids are not contagious.
    symptoms: Hemorrhoids bring anal itching, a tender lump or bright red blood on wiping.
    causes: Straining, constipation, long sitting on the toilet and pregnancy cause hemorrhoids.
    tests: Doctors diagnose hemorrhoids with a brief rectal exam.
    treatment: Hydrocortisone cream for up to a week can soothe hemorrhoids.
    self_care: More fiber and water, warm baths and not straining help hemorrhoids.
    prevention: Eating fiber and not straining or lingering on the toilet help prevent hemorrhoids.
    outlook: Hemorrhoids often settle within 1 to 2 weeks.
    see_doctor: See a doctor if you notice any rectal bleeding or hemorrhoids last over a week. Get emergency care
      if bleeding is heavy or you feel faint.
  sources: ['medlineplus:hemorrhoids']

- id: anal-fissure
  title: Anal fissure
  aliases: [fissure, anal tear, pain when pooping]
  sections:
    about: An anal fissure is a small tear that causes sharp pain and a little bright blood with bowel movements.
    symptoms: An anal fissure brings sharp pain with a bowel movement, then burning that can last for hours.
    causes: An anal fissure is usually caused by passing a hard stool.
    treatment: Doctors treat an anal fissure that does not heal with a prescription ointment that relaxes the anal
      muscle.
    self_care: Fiber, water and warm baths keep stool soft and help an anal fissure heal.
    prevention: Keeping stools soft with fiber and fluids helps prevent an anal fissure.
    outlook: An anal fissure usually heals within 6 weeks.
    see_doctor: See a doctor if pain or bleeding from an anal fissure persists, and go today for fever or swelling.
  sources: ['nhs:https://www.nhs.uk/conditions/anal-fissure/']

- id: stomach-ulcer-and-gastritis
  title: Stomach ulcer and gastritis
  aliases: [peptic ulcer, stomach ulcer, gastritis, duodenal ulcer, ulcer]
  sections:
    about: A stomach ulcer is a sore in the stomach lining, while gastritis is inflammation of that lining. Both
      ulcers and gastritis can cause burning upper belly pain and nausea.
    symptoms: A stomach ulcer brings burning upper belly pain, often between meals or at night.
    causes: Helicobacter pylori bacteria and NSAID pain relievers cause most ulcers.
    tests: Doctors check for a stomach ulcer with an endoscopy and a breath or stool test for Helicobacter pylori.
    treatment: Doctors treat a stomach ulcer with acid-reducing medicine, plus antibiotics when bacteria are present.
    self_care: Avoiding alcohol, smoking and NSAIDs helps a stomach ulcer or gastritis heal.
    outlook: A treated ulcer heals in 4 to 8 weeks.
    see_doctor: See a doctor within a few days if burning stomach pain persists. Get emergency care if there are
      black stools, bloody vomit or sudden severe pain.
  sources: ['medlineplus:pepticulcer']

- id: helicobacter-pylori
  title: Helicobacter pylori
  aliases: [h pylori, h. pylori, helicobacter]
  sections:
    about: Helicobacter pylori is a common stomach germ that can cause ulcers and, rarely, stomach cancer.
    symptoms: Helicobacter pylori often has no symptoms, but can bring burning stomach pain, bloating and
      nausea.
    causes: Helicobacter pylori is usually picked up in childhood, from close contact or unclean food or water.
    spread: Helicobacter pylori can spread through saliva, food and water, mostly within families in childhood.
    tests: A breath or stool test finds Helicobacter pylori and confirms a cure at least 4 weeks after
      treatment.
    treatment: Doctors treat Helicobacter pylori with about 2 weeks of antibiotics and an acid reducer.
    outlook: Helicobacter pylori rarely clears on its own, but treatment usually cures the infection.
    see_doctor: See a doctor if stomach pain keeps returning. Get emergency care if stools are black or you
      vomit blood.
  sources: ['medlineplus:helicobacterpyloriinfections']

- id: gallstones
  title: Gallstones
  aliases: [gallbladder, gallbladder attack, biliary colic]
  sections:
    about: Gallstones are hardened bits of bile that often cause no trouble.
    symptoms: Gallstones can cause strong pain under the right ribs, often after a fatty meal.
    causes: Gallstones usually form when bile holds too much cholesterol. Extra weight, rapid weight loss, pregnancy
      and family history raise the risk of gallstones.
    tests: Doctors find gallstones with an ultrasound scan.
    treatment: Doctors treat painful gallstones by removing the gallbladder.
    self_care: Smaller, lower-fat meals may reduce attacks from gallstones.
    outlook: Gallstones rarely go away on their own, and can be serious if one blocks a duct.
    see_doctor: See a doctor within a few days if you suspect gallstones. Get emergency care if the pain lasts hours
      or comes with fever or yellow skin.
  sources: ['medlineplus:gallstones']

- id: appendicitis
  title: Appendicitis
  aliases: [appendix, appendix pain]
  sections:
    about: Appendicitis is an inflamed appendix, which can burst without prompt treatment.
    symptoms: Appendicitis typically starts as pain near the navel that moves to the lower right belly, with nausea
      and fever.
    causes: Appendicitis is usually caused by a blockage inside the appendix.
    tests: Doctors diagnose appendicitis with an exam, blood tests and a CT or ultrasound scan.
    treatment: Hospitals usually treat appendicitis with surgery.
    outlook: Untreated appendicitis can be life-threatening, but most people recover within weeks of surgery.
    see_doctor: Get emergency care if you suspect appendicitis, and do not take laxatives.
  sources: ['medlineplus:appendicitis']

- id: diverticulitis
  title: Diverticulitis
  aliases: [diverticulosis, diverticular disease]
  sections:
    about: Diverticulitis is inflammation of small pouches in the colon wall, causing lower left belly pain and
      fever.
    symptoms: Diverticulitis brings steady lower left belly pain, fever, nausea and a change in bowel habits.
    causes: The cause of diverticulitis is unclear, but age, genes and a low-fiber diet play a part.
    tests: Doctors usually confirm diverticulitis with a CT scan.
    treatment: Doctors treat diverticulitis with a short liquid diet and sometimes antibiotics.
    prevention: A high-fiber diet after recovery helps prevent diverticulitis, and nuts and seeds need not be avoided.
    outlook: Mild diverticulitis usually improves within a week, but can come back.
    see_doctor: See a doctor today if you suspect diverticulitis. Get emergency care if pain is severe or there
      is heavy bleeding.
  sources: ['medlineplus:diverticulosisanddiverticulitis']

- id: inflammatory-bowel-disease
  title: Inflammatory bowel disease
  aliases: [ibd, crohn's disease, crohns, ulcerative colitis, colitis]
  sections:
    about: Crohn's disease and ulcerative colitis are lifelong conditions in which the immune system inflames the
      gut. Inflammatory bowel disease is not contagious.
    symptoms: Inflammatory bowel disease causes diarrhea, belly pain, blood in the stool, tiredness and weight loss.
    causes: Inflammatory bowel disease comes from an overactive immune response and can run in families.
    tests: Doctors diagnose inflammatory bowel disease with blood and stool tests and a colonoscopy.
    treatment: Doctors control inflammatory bowel disease with anti-inflammatory and immune medicines, and sometimes
      surgery.
    self_care: Not smoking and avoiding NSAIDs reduce flares of inflammatory bowel disease.
    outlook: Inflammatory bowel disease has no cure, but treatment can bring long spells without symptoms.
    see_doctor: See a doctor within a few days if diarrhea is lasting or a flare begins. Get emergency care if there
      is severe pain, high fever or heavy bleeding.
  sources: ['medlineplus:crohnsdisease', 'medlineplus:ulcerativecolitis']

- id: celiac-disease
  title: Celiac disease
  aliases: [coeliac disease, celiac, gluten intolerance, gluten]
  sections:
    about: In celiac disease, eating gluten makes the immune system damage the small intestine.
    symptoms: Celiac disease can cause diarrhea, bloating, tiredness and anemia.
    causes: Celiac disease is triggered by gluten in people with certain genes, and runs in families.
    tests: Tests for celiac disease are only accurate while a person is still eating gluten.
    treatment: The treatment for celiac disease is a lifelong diet without wheat, barley or rye.
    outlook: Celiac disease is lifelong, but the gut usually heals on a strict gluten-free diet.
    see_doctor: See a doctor before cutting out gluten if you suspect celiac disease.
  sources: ['medlineplus:celiacdisease']

- id: lactose-intolerance
  title: Lactose intolerance
  aliases: [dairy intolerance, lactose]
  sections:
    about: Lactose intolerance is trouble digesting milk sugar, which causes gas, cramps and diarrhea. Lactose intolerance
      is not a milk allergy.
    symptoms: Lactose intolerance brings bloating, gas and diarrhea within a few hours of eating dairy.
    causes: Lactose intolerance is caused by too little lactase, the enzyme that digests milk sugar, and is often
      inherited.
    tests: A trial without dairy or a breath test can confirm lactose intolerance.
    self_care: Lactose-free milk, hard cheese, yogurt and smaller portions are easier with lactose intolerance.
    outlook: Lactose intolerance is not dangerous, but is usually lifelong.
    see_doctor: See a doctor if symptoms continue without dairy or you lose weight.
  sources: ['medlineplus:lactoseintolerance']

- id: fatty-liver-disease
  title: Fatty liver disease
  aliases: [fatty liver, nafld, masld, nash]
  sections:
    about: Fatty liver disease is fat buildup in the liver, linked to extra weight, diabetes or alcohol, and
      usually causes no symptoms.
    symptoms: Fatty liver disease usually has no symptoms, but can bring tiredness or upper right belly
      discomfort.
    causes: Fatty liver disease is linked to extra weight, type 2 diabetes, high blood fats and alcohol.
    tests: Doctors follow fatty liver disease with blood tests and scans.
    treatment: Losing weight gradually and avoiding alcohol are the main treatment for fatty liver disease.
    self_care: Losing 7 to 10% of body weight, exercising and avoiding alcohol can reverse early fatty liver
      disease.
    outlook: Early fatty liver disease can often be reversed by losing weight and avoiding alcohol. Untreated
      fatty liver disease sometimes leads to serious scarring.
    see_doctor: See a doctor if liver tests are abnormal, and go today for yellow skin or a swollen belly.
  sources: ['medlineplus:fattyliverdisease']

- id: cirrhosis
  title: Cirrhosis
  aliases: [liver scarring]
  sections:
    about: Cirrhosis is lasting liver scarring, most often from alcohol, viral hepatitis or fatty liver.
    symptoms: Cirrhosis can cause tiredness, yellow skin, easy bruising and a swollen belly.
    causes: Cirrhosis is mostly caused by heavy drinking, hepatitis B or C, or fatty liver disease.
    tests: Doctors diagnose cirrhosis with blood tests, scans and sometimes a biopsy.
    self_care: Avoiding all alcohol and NSAIDs protects a liver with cirrhosis.
    outlook: Cirrhosis is serious and usually permanent, but treating the cause can stop further damage.
    see_doctor: See a doctor today if your skin or eyes turn yellow. Get emergency care if there is confusion, bloody
      vomit or black stool.
  sources: ['medlineplus:cirrhosis']

- id: pancreatitis
  title: Pancreatitis
  aliases: [inflamed pancreas]
  sections:
    about: Pancreatitis is inflammation of the pancreas, most often from gallstones or alcohol.
    symptoms: Pancreatitis causes severe upper belly pain that can spread to the back, with vomiting.
    causes: Pancreatitis is mostly caused by gallstones or heavy drinking.
    tests: Doctors diagnose pancreatitis with a lipase blood test and a scan.
    treatment: Hospitals treat pancreatitis with fluids, pain relief and care for the cause.
    outlook: Mild acute pancreatitis improves in about a week, but severe attacks can be life-threatening.
    see_doctor: Get emergency care if you suspect pancreatitis.
  sources: ['medlineplus:pancreatitis']

- id: hernia
  title: Hernia
  aliases: [inguinal hernia, umbilical hernia, groin lump]
  sections:
    about: A hernia is tissue pushing through a weak spot in muscle, often seen as a groin or navel bulge.
    symptoms: A hernia shows as a bulge that grows with coughing or standing, sometimes with an ache.
    causes: A hernia is caused by weak muscle combined with pressure from lifting, straining or pregnancy.
    tests: Doctors diagnose a hernia by exam, sometimes with an ultrasound scan.
    treatment: A hernia in an adult does not heal by itself, and surgery is the only repair.
    self_care: Avoiding heavy lifting and straining reduces discomfort from a hernia.
    outlook: A hernia in an adult does not heal on its own, and is dangerous if the bulge becomes trapped.
    see_doctor: See a doctor if you notice a bulge. Get emergency care if a hernia turns hard, very painful or discolored,
      or comes with vomiting.
  sources: ['medlineplus:hernia']

- id: blood-in-the-stool
  title: Blood in the stool
  aliases: [rectal bleeding, bloody stool, blood in poop, black stool, blood when wiping]
  sections:
    about: A little bright blood in the stool often comes from hemorrhoids or a small tear, but always deserves
      a check. Black, tarry stool can mean bleeding in the stomach.
    causes: Infections, colitis, polyps and cancer can also cause blood in the stool.
    see_doctor: See a doctor within a few days if you see any blood in the stool. Get emergency care if stool is
      black and tarry, bleeding is heavy, or you feel faint.
  sources: ['medlineplus:gastrointestinalbleeding']

- id: hiccups
  title: Hiccups
  aliases: [hiccup, hiccoughs]
  sections:
    about: Hiccups are harmless spasms of the diaphragm that usually stop within minutes.
    causes: Hiccups can be triggered by eating fast, fizzy drinks, alcohol or excitement.
    self_care: Sipping cold water or briefly holding your breath may stop hiccups.
    see_doctor: See a doctor if hiccups last over 48 hours.
  sources: ['medlineplus:hiccups']

- id: indigestion
  title: Indigestion
  aliases: [dyspepsia]
  sections:
    about: Indigestion is upper belly discomfort during or after eating.
    symptoms: Indigestion brings fullness, burning, burping and nausea.
    causes: Indigestion is commonly triggered by rich food, coffee, alcohol, smoking, stress or NSAIDs.
    treatment: An antacid can ease occasional indigestion.
    self_care: Smaller meals and not lying down after eating ease indigestion.
    outlook: Indigestion is usually not serious and passes within hours.
    see_doctor: See a doctor if indigestion keeps returning or comes with weight loss or trouble swallowing. Call
      emergency services if indigestion comes with chest pressure, sweating, breathlessness or bloody vomit.
  sources: ['nhs:https://www.nhs.uk/conditions/indigestion/']

- id: hiatal-hernia
  title: Hiatal hernia
  aliases: [hiatus hernia]
  sections:
    about: A hiatal hernia is part of the stomach pushing up into the chest.
    symptoms: A hiatal hernia often has no symptoms, but can bring heartburn and a sour taste.
    causes: Age, pregnancy and extra weight raise the risk of a hiatal hernia.
    treatment: Doctors treat a hiatal hernia with acid-reducing medicine, and seldom with surgery.
    self_care: Small meals and raising the head of the bed ease reflux from a hiatal hernia.
    outlook: A hiatal hernia is rarely serious, and few people need surgery.
    see_doctor: See a doctor about heartburn that lasts 3 weeks or trouble swallowing. Get emergency care for
      chest pain or bloody vomit.
  sources: ['nhs:https://www.nhs.uk/conditions/hiatus-hernia/']

- id: gastroparesis
  title: Gastroparesis
  aliases: [delayed gastric emptying]
  sections:
    about: Gastroparesis means that the stomach empties too slowly.
    symptoms: Gastroparesis brings early fullness, nausea, vomiting and bloating after meals.
    causes: Gastroparesis can be caused by diabetes, surgery or some medicines.
    self_care: Small, frequent, low-fat meals can ease gastroparesis.
    see_doctor: See a doctor about ongoing nausea after meals, and the same day if fluids will not stay down.
  sources: ['nhs:https://www.nhs.uk/conditions/gastroparesis/']

- id: jaundice
  title: Jaundice
  aliases: [yellow skin, yellow eyes]
  sections:
    about: Jaundice is yellowing of the skin and eyes from a buildup of bilirubin.
    causes: Jaundice can be caused by gallstones, hepatitis, alcohol-related liver disease or pancreas problems.
    tests: Blood tests and an ultrasound scan help find the cause of jaundice.
    outlook: Jaundice can signal a serious illness.
    see_doctor: See a doctor today about new jaundice. Get emergency care if jaundice comes with fever, confusion
      or severe belly pain.
  sources: ['nhs:https://www.nhs.uk/conditions/jaundice/']

- id: anal-itching
  title: Anal itching
  aliases: [itchy anus, itchy bottom, pruritus ani]
  sections:
    about: Anal itching is irritation of the skin around the anus.
    causes: Anal itching is commonly caused by moisture, harsh wiping, hemorrhoids, pinworms or a skin condition.
    self_care: Washing with plain water, patting dry and wearing loose cotton ease anal itching.
    see_doctor: See a doctor if anal itching lasts, hurts or comes with bleeding.
  sources: ['nhs:https://www.nhs.uk/symptoms/itchy-anus/']

- id: sitz-bath
  title: Sitz bath
  aliases: [sitz baths]
  sections:
    about: A sitz bath is sitting in a few inches of plain warm water for 10 to 15 minutes, two or three times a
      day. A sitz bath soothes hemorrhoids, fissures and soreness after childbirth.
    see_doctor: See a doctor if pain worsens despite sitz baths, and today if there is fever or pus.

- id: bland-diet
  title: Bland diet
  aliases: [brat diet, brat, bland foods, clear liquid diet]
  sections:
    about: A bland diet, such as the BRAT diet of bananas, rice, applesauce and toast, is easy on an upset
      stomach. A bland diet lacks nutrients, so go back to normal food within a day or two.
    see_doctor: See a doctor today if you cannot keep fluids down.

- id: low-fodmap-diet
  title: Low-FODMAP diet
  aliases: [fodmap, fodmaps]
  sections:
    about: A low-FODMAP diet cuts out poorly absorbed sugars, found in onion, garlic, wheat, beans, milk and
      some fruit, to ease IBS. A low-FODMAP diet is followed for 2 to 6 weeks, and foods are then added back one
      at a time.
    see_doctor: Ask a doctor or dietitian before starting a low-FODMAP diet.

- id: sibo
  title: Small intestinal bacterial overgrowth
  aliases: [sibo]
  sections:
    about: Small intestinal bacterial overgrowth, or SIBO, means too many bacteria in the small bowel, causing
      bloating, gas and diarrhea.
    tests: A breath test can suggest SIBO.
    treatment: Doctors treat SIBO with an antibiotic and look for the cause.
    see_doctor: See a doctor if bloating or diarrhea lasts for weeks or comes with weight loss.

- id: giardia
  title: Giardia
  aliases: [giardiasis, intestinal parasite]
  sections:
    about: Giardia is a gut parasite that causes smelly diarrhea, gas, bloating and cramps.
    spread: Giardia is contagious and spreads through untreated water, food and unwashed hands.
    treatment: Doctors confirm giardia with a stool test and cure it with a prescription medicine.
    see_doctor: See a doctor if diarrhea lasts over a week, and today if it is bloody.
  sources: ['nhs:https://www.nhs.uk/conditions/giardiasis/']

- id: barretts-esophagus
  title: Barrett's esophagus
  aliases: [barretts, esophagitis]
  sections:
    about: Esophagitis is inflammation of the food pipe, usually from acid reflux, and Barrett's esophagus is a
      lasting change in its lining. Barrett's esophagus slightly raises the risk of cancer, so doctors check it
      by endoscopy.
    see_doctor: See a doctor soon if food sticks or you lose weight. Get emergency care if you vomit blood.
