- id: lisinopril
  title: Lisinopril
  aliases: [zestril, prinivil]
  medicine: lisinopril
  sections:
    about: Lisinopril is a prescription ACE inhibitor for high blood pressure. Lisinopril is not a beta blocker,
      a diuretic or a blood thinner.
    uses: Lisinopril is an ACE inhibitor that relaxes blood vessels to treat high blood pressure and heart failure.
    how_to_take: Lisinopril is taken at the same time each day, with or without food. Take a missed dose of lisinopril
      when you remember, unless the next is nearly due, and never double up.
    onset: Lisinopril starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Lisinopril can cause a dry cough, dizziness and high potassium.
    cautions: Do not take lisinopril if you have ever had angioedema, a deep swelling of the face or throat. Blood
      tests check potassium and kidney function on lisinopril.
    interactions: Avoid potassium supplements, salt substitutes and regular NSAIDs with lisinopril unless your doctor
      approves.
    alcohol: Alcohol can add to dizziness from lisinopril.
    pregnancy: Lisinopril can seriously harm an unborn baby, so call your doctor right away if you become pregnant.
    stopping: Do not stop lisinopril without asking your doctor, even if your readings are normal.
    see_doctor: Call emergency services now if your lips, tongue or throat swell on lisinopril.
  sources: ['dailymed:5f4c1a62-fb84-8cdc-e053-2a91aa0a671a']

- id: warfarin
  title: Warfarin
  aliases: [coumadin, jantoven, inr]
  medicine: warfarin
  sections:
    about: Warfarin is a prescription blood thinner, or anticoagulant, that prevents and treats clots.
    uses: Warfarin is a blood thinner that prevents and treats clots by blocking vitamin K.
    how_to_take: Warfarin is taken at the same time daily, with the dose set by INR blood tests. Never double up
      after a missed dose of warfarin. Warfarin can be taken with or without food.
    onset: Warfarin takes about 5 days to work fully.
    side_effects: The main side effect of warfarin is bleeding, including easy bruising, nosebleeds and heavier
      periods.
    cautions: Tell every doctor and dentist about warfarin before any procedure.
    interactions: Avoid ibuprofen, naproxen and aspirin with warfarin unless your doctor directs otherwise. Many
      antibiotics and supplements change the effect of warfarin. Keep the amount of leafy greens you eat steady
      while on warfarin.
    alcohol: Heavy drinking raises the risk of bleeding on warfarin.
    pregnancy: Warfarin can cause birth defects, so call your doctor right away if you may be pregnant. Warfarin
      is generally considered compatible with breastfeeding, though check with your doctor first.
    stopping: Do not stop warfarin without your doctor's advice, because a clot or stroke can follow.
    see_doctor: Get emergency care if you hit your head, pass black stools or cannot stop a bleed while on warfarin.
  sources: ['dailymed:884cdbf6-0a52-4126-8e14-b0d7c9367e33', 'lactmed:Warfarin']

- id: blood-pressure-medicines
  title: Blood pressure medicines
  aliases: [blood pressure pills, antihypertensives, bp medication]
  medicine: blood-pressure-medicine-class
  sections:
    uses: Blood pressure medicines lower the risk of stroke, heart attack and kidney damage.
    how_to_take: Blood pressure medicine is taken every day, even when you feel well.
    onset: Blood pressure medicine starts lowering blood pressure within hours, and reaches full effect within about
      a month.
    side_effects: Blood pressure medicine can cause dizziness and tiredness, especially at first.
    cautions: NSAIDs and decongestants can work against blood pressure medicine.
    alcohol: Alcohol can add to dizziness from blood pressure medicine.
    stopping: Do not stop blood pressure medicine without asking your doctor, even if your readings are normal.
  sources: ['medlineplus:bloodpressuremedicines']

- id: enalapril
  title: Enalapril
  aliases: [vasotec]
  medicine: enalapril
  sections:
    about: Enalapril is a prescription ACE inhibitor for high blood pressure. Enalapril is not a beta blocker, a
      diuretic or a blood thinner.
    uses: Enalapril is an ACE inhibitor that relaxes blood vessels to treat high blood pressure and heart failure.
    how_to_take: Enalapril is taken at the same time each day, with or without food. Take a missed dose of enalapril
      when you remember, unless the next is nearly due, and never double up.
    onset: Enalapril starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Enalapril can cause a dry cough, dizziness and high potassium.
    cautions: Do not take enalapril if you have ever had angioedema, a deep swelling of the face or throat. Blood
      tests check potassium and kidney function on enalapril.
    interactions: Avoid potassium supplements, salt substitutes and regular NSAIDs with enalapril unless your doctor
      approves.
    alcohol: Alcohol can add to dizziness from enalapril.
    pregnancy: Enalapril can seriously harm an unborn baby, so call your doctor right away if you become pregnant.
      Enalapril is generally considered compatible with breastfeeding, though check with your doctor first.
    stopping: Do not stop enalapril without asking your doctor, even if your readings are normal.
    see_doctor: Call emergency services now if your lips, tongue or throat swell on enalapril.
  sources: ['dailymed:074fe718-88d8-365c-e063-6394a90a299d', 'lactmed:Enalapril']

- id: ramipril
  title: Ramipril
  aliases: [altace]
  medicine: ramipril
  sections:
    about: Ramipril is a prescription ACE inhibitor for high blood pressure. Ramipril is not a beta blocker, a diuretic
      or a blood thinner.
    uses: Ramipril is an ACE inhibitor that relaxes blood vessels to treat high blood pressure and heart failure.
    how_to_take: Ramipril is taken at the same time each day, with or without food. Take a missed dose of ramipril
      when you remember, unless the next is nearly due, and never double up.
    onset: Ramipril starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Ramipril can cause a dry cough, dizziness and high potassium.
    cautions: Do not take ramipril if you have ever had angioedema, a deep swelling of the face or throat. Blood
      tests check potassium and kidney function on ramipril.
    interactions: Avoid potassium supplements, salt substitutes and regular NSAIDs with ramipril unless your doctor
      approves.
    alcohol: Alcohol can add to dizziness from ramipril.
    pregnancy: Ramipril can seriously harm an unborn baby, so call your doctor right away if you become pregnant.
    stopping: Do not stop ramipril without asking your doctor, even if your readings are normal.
    see_doctor: Call emergency services now if your lips, tongue or throat swell on ramipril.
  sources: ['dailymed:01da05d8-e72e-4208-bf92-a5cd929f15ab']

- id: losartan
  title: Losartan
  aliases: [cozaar]
  medicine: losartan
  sections:
    about: Losartan is a prescription angiotensin receptor blocker, or ARB, for high blood pressure. Losartan is
      not a beta blocker, a diuretic or a blood thinner.
    uses: Losartan is an angiotensin receptor blocker that relaxes blood vessels to lower blood pressure and protect
      the heart and kidneys.
    how_to_take: Losartan is taken at the same time each day, with or without food. Take a missed dose of losartan
      when you remember, unless the next is nearly due, and never double up.
    onset: Losartan starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Losartan can cause dizziness and high potassium, and seldom causes a cough.
    cautions: Blood tests check potassium and kidney function on losartan.
    interactions: Avoid potassium supplements, salt substitutes and regular NSAIDs with losartan unless your doctor
      approves.
    alcohol: Alcohol can add to dizziness from losartan.
    pregnancy: Losartan can seriously harm an unborn baby, so call your doctor right away if you become pregnant.
    stopping: Do not stop losartan without asking your doctor, even if your readings are normal.
    see_doctor: Call emergency services now if your lips, tongue or throat swell on losartan.
  sources: ['dailymed:021cd76a-b093-4704-8410-5e7d01e20a54']

- id: valsartan
  title: Valsartan
  aliases: [diovan]
  medicine: valsartan
  sections:
    about: Valsartan is a prescription angiotensin receptor blocker, or ARB, for high blood pressure. Valsartan
      is not a beta blocker, a diuretic or a blood thinner.
    uses: Valsartan is an angiotensin receptor blocker that relaxes blood vessels to lower blood pressure and protect
      the heart and kidneys.
    how_to_take: Valsartan is taken at the same time each day, with or without food. Take a missed dose of valsartan
      when you remember, unless the next is nearly due, and never double up.
    onset: Valsartan starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Valsartan can cause dizziness and high potassium, and seldom causes a cough.
    cautions: Blood tests check potassium and kidney function on valsartan.
    interactions: Avoid potassium supplements, salt substitutes and regular NSAIDs with valsartan unless your doctor
      approves.
    alcohol: Alcohol can add to dizziness from valsartan.
    pregnancy: Valsartan can seriously harm an unborn baby, so call your doctor right away if you become pregnant.
    stopping: Do not stop valsartan without asking your doctor, even if your readings are normal.
    see_doctor: Call emergency services now if your lips, tongue or throat swell on valsartan.
  sources: ['medlineplus:bloodpressuremedicines', 'label-interactions:valsartan']

- id: irbesartan
  title: Irbesartan
  aliases: [avapro]
  medicine: irbesartan
  sections:
    about: Irbesartan is a prescription angiotensin receptor blocker, or ARB, for high blood pressure. Irbesartan
      is not a beta blocker, a diuretic or a blood thinner.
    uses: Irbesartan is an angiotensin receptor blocker that relaxes blood vessels to lower blood pressure and protect
      the heart and kidneys.
    how_to_take: Irbesartan is taken at the same time each day, with or without food. Take a missed dose of irbesartan
      when you remember, unless the next is nearly due, and never double up.
    onset: Irbesartan starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Irbesartan can cause dizziness and high potassium, and seldom causes a cough.
    cautions: Blood tests check potassium and kidney function on irbesartan.
    interactions: Avoid potassium supplements, salt substitutes and regular NSAIDs with irbesartan unless your doctor
      approves.
    alcohol: Alcohol can add to dizziness from irbesartan.
    pregnancy: Irbesartan can seriously harm an unborn baby, so call your doctor right away if you become pregnant.
    stopping: Do not stop irbesartan without asking your doctor, even if your readings are normal.
    see_doctor: Call emergency services now if your lips, tongue or throat swell on irbesartan.
  sources: ['dailymed:029a90b6-0722-49be-8400-3ec29526aafd']

- id: amlodipine
  title: Amlodipine
  aliases: [norvasc]
  medicine: amlodipine
  sections:
    about: Amlodipine is a prescription calcium channel blocker for high blood pressure and angina. Amlodipine is
      not a beta blocker or a blood thinner.
    uses: Amlodipine is a calcium channel blocker that relaxes arteries to treat high blood pressure and angina.
    how_to_take: Amlodipine is taken at the same time each day, and extended-release forms are swallowed whole.
      Amlodipine can be taken with or without food. Take a missed dose of amlodipine when you remember, unless the
      next is nearly due, and never double up.
    onset: Amlodipine starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Amlodipine can cause ankle swelling, flushing, headache and dizziness.
    cautions: Call your doctor if amlodipine causes marked swelling or faintness, and get emergency care for chest
      pain.
    interactions: Amlodipine raises simvastatin levels, so the statin dose may need a limit.
    alcohol: Alcohol can add to dizziness from amlodipine.
    stopping: Do not stop amlodipine without asking your doctor, even if your readings are normal.
  sources: ['dailymed:5a0b3dd4-91f5-4173-a992-e91b1cac6a18']

- id: nifedipine
  title: Nifedipine
  aliases: [procardia, adalat]
  medicine: nifedipine
  sections:
    about: Nifedipine is a prescription calcium channel blocker for high blood pressure and angina. Nifedipine is
      not a beta blocker or a blood thinner.
    uses: Nifedipine is a calcium channel blocker that relaxes arteries to treat high blood pressure and angina.
    how_to_take: Nifedipine is taken at the same time each day, and extended-release forms are swallowed whole.
      Take a missed dose of nifedipine when you remember, unless the next is nearly due, and never double up.
    onset: Nifedipine starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Nifedipine can cause ankle swelling, flushing, headache and dizziness.
    cautions: Call your doctor if nifedipine causes marked swelling or faintness, and get emergency care for chest
      pain.
    interactions: Avoid grapefruit with nifedipine.
    alcohol: Alcohol can add to dizziness from nifedipine.
    pregnancy: Nifedipine is generally considered compatible with breastfeeding, though check with your doctor first.
    stopping: Do not stop nifedipine without asking your doctor, even if your readings are normal.
  sources: ['dailymed:09a04e5f-d3b0-4ee3-b12d-f74203262179', 'lactmed:Nifedipine']

- id: diltiazem
  title: Diltiazem
  aliases: [cardizem]
  medicine: diltiazem
  sections:
    about: Diltiazem is a prescription calcium channel blocker for high blood pressure and angina. Diltiazem is
      not a beta blocker or a blood thinner.
    uses: Diltiazem is a calcium channel blocker that relaxes arteries to treat high blood pressure and angina.
      Diltiazem also slows a fast heart rate.
    how_to_take: Diltiazem is taken at the same time each day, and extended-release forms are swallowed whole. Take
      a missed dose of diltiazem when you remember, unless the next is nearly due, and never double up.
    onset: Diltiazem starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Diltiazem can cause ankle swelling, flushing, headache and dizziness.
    cautions: Call your doctor if diltiazem causes marked swelling or faintness, and get emergency care for chest
      pain.
    interactions: Diltiazem with a beta blocker can slow the heart too much, and diltiazem raises the levels of
      some statins.
    alcohol: Alcohol can add to dizziness from diltiazem.
    stopping: Do not stop diltiazem without asking your doctor, even if your readings are normal.
  sources: ['dailymed:0089fc7a-a7aa-4873-b699-39a1b21616ca']

- id: metoprolol
  title: Metoprolol
  aliases: [lopressor, toprol, toprol xl]
  medicine: metoprolol
  sections:
    about: Metoprolol is a prescription beta blocker that slows the heart and lowers blood pressure. Metoprolol
      is not a blood thinner or a controlled substance.
    uses: Metoprolol is a beta blocker that slows the heart and lowers blood pressure by blocking adrenaline.
    how_to_take: Metoprolol is taken at the same times each day. Metoprolol is best taken with or just after food.
      Take a missed dose of metoprolol when you remember, unless the next is nearly due, and never double up.
    onset: Metoprolol starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Metoprolol can cause tiredness, dizziness, a slow pulse and cold hands. Metoprolol can cause slight
      weight gain, and sudden gain with swelling needs a call to your doctor.
    cautions: Metoprolol can worsen asthma and hide the signs of low blood sugar.
    interactions: Metoprolol with verapamil or diltiazem can slow the heart dangerously.
    alcohol: Alcohol can add to dizziness from metoprolol.
    pregnancy: Metoprolol is generally considered compatible with breastfeeding, though check with your doctor first.
    stopping: Do not stop metoprolol suddenly, as chest pain or a heart attack can follow.
    see_doctor: Get emergency care if you faint or struggle to breathe on metoprolol.
  sources: ['dailymed:512711ea-a3be-6de6-e063-6394a90a9109', 'lactmed:Metoprolol']

- id: atenolol
  title: Atenolol
  aliases: [tenormin]
  medicine: atenolol
  sections:
    about: Atenolol is a prescription beta blocker that slows the heart and lowers blood pressure. Atenolol is not
      a blood thinner or a controlled substance.
    uses: Atenolol is a beta blocker that slows the heart and lowers blood pressure by blocking adrenaline.
    how_to_take: Atenolol is taken at the same times each day. Atenolol can be taken with or without food. Take
      a missed dose of atenolol when you remember, unless the next is nearly due, and never double up.
    onset: Atenolol starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Atenolol can cause tiredness, dizziness, a slow pulse and cold hands. Atenolol can cause slight
      weight gain, and sudden gain with swelling needs a call to your doctor.
    cautions: Atenolol can worsen asthma and hide the signs of low blood sugar.
    interactions: Atenolol with verapamil or diltiazem can slow the heart dangerously.
    alcohol: Alcohol can add to dizziness from atenolol.
    pregnancy: Other medicines are often preferred to atenolol while breastfeeding a newborn, so ask your doctor.
    stopping: Do not stop atenolol suddenly, as chest pain or a heart attack can follow.
    see_doctor: Get emergency care if you faint or struggle to breathe on atenolol.
  sources: ['dailymed:09b21985-1818-449d-9b29-98f733cf7b9f', 'lactmed:Atenolol']

- id: propranolol
  title: Propranolol
  aliases: [inderal]
  medicine: propranolol
  sections:
    about: Propranolol is a prescription beta blocker that slows the heart and lowers blood pressure. Propranolol
      is not a blood thinner or a controlled substance.
    uses: Propranolol is a beta blocker that slows the heart and lowers blood pressure by blocking adrenaline. Propranolol
      is also used for migraine prevention, tremor and the physical symptoms of anxiety.
    how_to_take: Propranolol is taken at the same times each day. Take a missed dose of propranolol when you remember,
      unless the next is nearly due, and never double up.
    onset: Propranolol calms a racing heart within 1 to 2 hours, but takes weeks to prevent migraine.
    side_effects: Propranolol can cause tiredness, dizziness, a slow pulse and cold hands. Propranolol can cause
      slight weight gain, and sudden gain with swelling needs a call to your doctor.
    cautions: Propranolol is unsafe for people with asthma and can hide the signs of low blood sugar.
    interactions: Propranolol with verapamil or diltiazem can slow the heart dangerously.
    alcohol: Alcohol can add to dizziness from propranolol.
    pregnancy: Propranolol is generally considered compatible with breastfeeding, though check with your doctor
      first.
    stopping: Do not stop propranolol suddenly, as chest pain or a heart attack can follow.
    see_doctor: Get emergency care if you faint or struggle to breathe on propranolol.
  sources: ['dailymed:013a485a-4227-46ae-b19f-c550302fcb96', 'lactmed:Propranolol']

- id: carvedilol
  title: Carvedilol
  aliases: [coreg]
  medicine: carvedilol
  sections:
    about: Carvedilol is a prescription beta blocker that slows the heart and lowers blood pressure. Carvedilol
      is not a blood thinner or a controlled substance.
    uses: Carvedilol is a beta blocker that slows the heart and lowers blood pressure by blocking adrenaline. Carvedilol
      also treats heart failure.
    how_to_take: Carvedilol is taken at the same times each day. Taking carvedilol with food reduces dizziness.
      Take a missed dose of carvedilol when you remember, unless the next is nearly due, and never double up.
    onset: Carvedilol starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Carvedilol can cause tiredness, dizziness, a slow pulse and cold hands. Carvedilol can cause slight
      weight gain, and sudden gain with swelling needs a call to your doctor.
    cautions: Carvedilol can worsen asthma and hide the signs of low blood sugar.
    interactions: Carvedilol with verapamil or diltiazem can slow the heart dangerously.
    alcohol: Alcohol can add to dizziness from carvedilol.
    stopping: Do not stop carvedilol suddenly, as chest pain or a heart attack can follow.
    see_doctor: Get emergency care if you faint or struggle to breathe on carvedilol.
  sources: ['dailymed:2be8635b-5733-1ed4-e054-00144ff88e88']

- id: hydrochlorothiazide
  title: Hydrochlorothiazide
  aliases: [hctz, microzide, water pill]
  medicine: hydrochlorothiazide
  sections:
    about: Hydrochlorothiazide is a prescription diuretic, or water pill, that helps the kidneys remove salt and
      water.
    uses: Hydrochlorothiazide is a diuretic, or water pill, that lowers blood pressure by clearing salt and water.
    how_to_take: Hydrochlorothiazide is taken in the morning to avoid urinating at night. Hydrochlorothiazide can
      be taken with or without food. Take a missed dose of hydrochlorothiazide when you remember, unless the next
      is nearly due, and never double up.
    onset: Hydrochlorothiazide starts lowering blood pressure within hours, and reaches full effect within about
      a month.
    side_effects: Hydrochlorothiazide can cause frequent urination, dizziness, low potassium or sodium, and sun
      sensitivity.
    cautions: Hydrochlorothiazide can trigger gout and needs occasional blood tests. Call your doctor if you have
      vomiting or diarrhea on hydrochlorothiazide.
    interactions: Hydrochlorothiazide can raise lithium levels, and NSAIDs weaken hydrochlorothiazide.
    alcohol: Alcohol can add to dizziness from hydrochlorothiazide.
    stopping: Do not stop hydrochlorothiazide without asking your doctor, even if your readings are normal.
  sources: ['medlineplus:bloodpressuremedicines', 'label-interactions:hydrochlorothiazide']

- id: chlorthalidone
  title: Chlorthalidone
  aliases: [thalitone]
  medicine: chlorthalidone
  sections:
    about: Chlorthalidone is a prescription diuretic, or water pill, that helps the kidneys remove salt and water.
    uses: Chlorthalidone is a diuretic, or water pill, that lowers blood pressure by clearing salt and water.
    how_to_take: Chlorthalidone is taken in the morning to avoid urinating at night. Take a missed dose of chlorthalidone
      when you remember, unless the next is nearly due, and never double up.
    onset: Chlorthalidone starts lowering blood pressure within hours, and reaches full effect within about a month.
    side_effects: Chlorthalidone can cause frequent urination, dizziness, low potassium or sodium, and sun sensitivity.
    cautions: Chlorthalidone can trigger gout and needs occasional blood tests. Call your doctor if you have vomiting
      or diarrhea on chlorthalidone.
    interactions: Chlorthalidone can raise lithium levels, and NSAIDs weaken chlorthalidone.
    alcohol: Alcohol can add to dizziness from chlorthalidone.
    stopping: Do not stop chlorthalidone without asking your doctor, even if your readings are normal.
  sources: ['dailymed:01065eda-7515-46bc-b858-a062c3aa35bd']

- id: furosemide
  title: Furosemide
  aliases: [lasix]
  medicine: furosemide
  sections:
    about: Furosemide is a prescription diuretic, or water pill, that helps the kidneys remove salt and water.
    uses: Furosemide is a strong diuretic that clears extra fluid in heart, liver or kidney disease.
    how_to_take: Furosemide is taken in the morning to avoid urinating at night.
    onset: Furosemide works within an hour and lasts about 6 hours.
    side_effects: Furosemide can cause frequent urination, dehydration, dizziness and low potassium.
    cautions: Furosemide can trigger gout and needs occasional blood tests. Call your doctor if you have vomiting
      or diarrhea on furosemide.
    interactions: Furosemide can raise lithium levels, and NSAIDs weaken furosemide.
    alcohol: Alcohol can add to dizziness from furosemide.
    stopping: Do not stop furosemide without asking your doctor, as fluid can build up quickly.
  sources: ['dailymed:01a5f094-b473-4e46-9e61-69d5ec6dd766']

- id: spironolactone
  title: Spironolactone
  aliases: [aldactone]
  medicine: spironolactone
  sections:
    about: Spironolactone is a prescription potassium-sparing diuretic that also blocks androgen hormones.
    uses: Spironolactone is a potassium-sparing diuretic for heart failure and high blood pressure. Spironolactone
      also blocks androgens, so doctors use the drug for hormonal acne.
    how_to_take: Spironolactone is taken daily, the same way each time with regard to food. Take a missed dose of
      spironolactone when you remember, unless the next is nearly due, and never double up.
    onset: Spironolactone lowers blood pressure within weeks, but takes about 3 months to help acne.
    side_effects: Spironolactone can cause frequent urination, dizziness, breast tenderness, irregular periods and
      high potassium.
    cautions: Spironolactone is unsafe with high potassium, severe kidney disease or Addison's disease.
    interactions: Avoid potassium supplements and salt substitutes with spironolactone. ACE inhibitors, NSAIDs and
      Bactrim add to the potassium risk of spironolactone.
    alcohol: Alcohol can add to dizziness from spironolactone.
    pregnancy: Spironolactone is avoided in pregnancy.
  sources: ['dailymed:08738ad4-1607-4d55-af71-6790477353bd']

- id: clonidine
  title: Clonidine
  aliases: [catapres]
  medicine: clonidine
  sections:
    uses: Clonidine lowers blood pressure by calming nerve signals, and is also used for ADHD.
    how_to_take: Clonidine is taken on a regular schedule or worn as a weekly patch.
    onset: Clonidine tablets work within an hour.
    side_effects: Clonidine can cause drowsiness, dry mouth and constipation.
    cautions: Do not drive until you know how clonidine affects you.
    alcohol: Alcohol can add to dizziness from clonidine.
    stopping: Do not stop clonidine suddenly, as blood pressure can surge dangerously.
  sources: ['dailymed:00c6d67a-bb11-4884-9eeb-4e1b8701a08b']

- id: statins
  title: Statins
  aliases: [statin, cholesterol medicine]
  medicine: statin-class
  sections:
    uses: A statin lowers LDL cholesterol by reducing how much the liver makes, which helps prevent heart attacks
      and strokes.
    how_to_take: A statin is taken once a day, with or without food.
    onset: A statin lowers cholesterol within about 4 weeks.
    side_effects: A statin can cause muscle aches, stomach upset and slightly higher blood sugar.
    cautions: Call your doctor right away for severe muscle pain, dark urine or yellow skin on a statin.
    alcohol: Heavy drinking raises the risk of liver problems with a statin.
    pregnancy: A statin is usually stopped in pregnancy, so call your doctor if you may be pregnant.
    stopping: Cholesterol rises again when a statin is stopped, so talk with your doctor first.
  sources: ['medlineplus:statins']

- id: atorvastatin
  title: Atorvastatin
  aliases: [lipitor]
  medicine: atorvastatin
  sections:
    about: Atorvastatin is a prescription statin that cuts the cholesterol made by the liver. Atorvastatin is not
      a blood thinner.
    uses: Atorvastatin lowers LDL cholesterol by reducing how much the liver makes, which helps prevent heart attacks
      and strokes.
    how_to_take: Atorvastatin is taken once a day, with or without food. Take a missed dose of atorvastatin when
      you remember, unless the next is nearly due, and never double up.
    onset: Atorvastatin lowers cholesterol within about 4 weeks.
    side_effects: Atorvastatin can cause muscle aches, stomach upset and slightly higher blood sugar.
    cautions: Call your doctor right away for severe muscle pain, dark urine or yellow skin on atorvastatin.
    interactions: Clarithromycin, some antifungals and large amounts of grapefruit juice raise atorvastatin levels.
    alcohol: Heavy drinking raises the risk of liver problems with atorvastatin.
    pregnancy: Atorvastatin is usually stopped in pregnancy, so call your doctor if you may be pregnant. Breastfeeding
      is not recommended while taking atorvastatin.
    stopping: Cholesterol rises again when atorvastatin is stopped, so talk with your doctor first.
  sources: ['dailymed:1272aada-9a5b-4397-bb65-9398927aa325']

- id: rosuvastatin
  title: Rosuvastatin
  aliases: [crestor]
  medicine: rosuvastatin
  sections:
    about: Rosuvastatin is a prescription statin that cuts the cholesterol made by the liver. Rosuvastatin is not
      a blood thinner.
    uses: Rosuvastatin lowers LDL cholesterol by reducing how much the liver makes, which helps prevent heart attacks
      and strokes.
    how_to_take: Rosuvastatin is taken once a day, with or without food. If you miss a dose of rosuvastatin, take
      the next one at the usual time and do not double up.
    onset: Rosuvastatin lowers cholesterol within about 4 weeks.
    side_effects: Rosuvastatin can cause muscle aches, stomach upset and slightly higher blood sugar.
    cautions: Call your doctor right away for severe muscle pain, dark urine or yellow skin on rosuvastatin.
    interactions: Cyclosporine and gemfibrozil raise rosuvastatin levels, but grapefruit does not.
    alcohol: Heavy drinking raises the risk of liver problems with rosuvastatin.
    pregnancy: Rosuvastatin is usually stopped in pregnancy, so call your doctor if you may be pregnant. Breastfeeding
      is not recommended while taking rosuvastatin.
    stopping: Cholesterol rises again when rosuvastatin is stopped, so talk with your doctor first.
  sources: ['dailymed:02797697-300a-43db-92cf-9b78f08626be']

- id: simvastatin
  title: Simvastatin
  aliases: [zocor]
  medicine: simvastatin
  sections:
    about: Simvastatin is a prescription statin that cuts the cholesterol made by the liver. Simvastatin is not
      a blood thinner.
    uses: Simvastatin lowers LDL cholesterol by reducing how much the liver makes, which helps prevent heart attacks
      and strokes.
    how_to_take: Simvastatin is taken once a day in the evening. Take a missed dose of simvastatin when you remember,
      unless the next is nearly due, and never double up.
    onset: Simvastatin lowers cholesterol within about 4 weeks.
    side_effects: Simvastatin can cause muscle aches, stomach upset and slightly higher blood sugar.
    cautions: Call your doctor right away for severe muscle pain, dark urine or yellow skin on simvastatin.
    interactions: Avoid grapefruit, clarithromycin, erythromycin and gemfibrozil with simvastatin.
    alcohol: Heavy drinking raises the risk of liver problems with simvastatin.
    pregnancy: Simvastatin is usually stopped in pregnancy, so call your doctor if you may be pregnant. Breastfeeding
      is not recommended while taking simvastatin.
    stopping: Cholesterol rises again when simvastatin is stopped, so talk with your doctor first.
  sources: ['dailymed:00896fff-081d-4553-be8c-1999a8a73dda']

- id: pravastatin
  title: Pravastatin
  aliases: [pravachol]
  medicine: pravastatin
  sections:
    about: Pravastatin is a prescription statin that cuts the cholesterol made by the liver. Pravastatin is not
      a blood thinner.
    uses: Pravastatin lowers LDL cholesterol by reducing how much the liver makes, which helps prevent heart attacks
      and strokes.
    how_to_take: Pravastatin is taken once a day, with or without food. Take a missed dose of pravastatin when you
      remember, unless the next is nearly due, and never double up.
    onset: Pravastatin lowers cholesterol within about 4 weeks.
    side_effects: Pravastatin can cause muscle aches, stomach upset and slightly higher blood sugar.
    cautions: Call your doctor right away for severe muscle pain, dark urine or yellow skin on pravastatin.
    alcohol: Heavy drinking raises the risk of liver problems with pravastatin.
    pregnancy: Pravastatin is usually stopped in pregnancy, so call your doctor if you may be pregnant. Breastfeeding
      is not recommended while taking pravastatin.
    stopping: Cholesterol rises again when pravastatin is stopped, so talk with your doctor first.
  sources: ['dailymed:01beb7e2-ba01-4f2f-8554-4a8ec0941c9f']

- id: ezetimibe
  title: Ezetimibe
  aliases: [zetia]
  medicine: ezetimibe
  sections:
    uses: Ezetimibe lowers LDL by reducing the cholesterol absorbed from the gut.
    how_to_take: Ezetimibe is taken once a day, with or without food. Take a missed dose of ezetimibe when you remember,
      unless the next is nearly due, and never double up.
    onset: Ezetimibe lowers cholesterol within about 2 weeks.
    side_effects: Ezetimibe can cause diarrhea and joint or muscle aches.
    cautions: Report severe muscle pain on ezetimibe, especially if you also take a statin.
  sources: ['medlineplus:cholesterol', 'label-interactions:ezetimibe']

- id: fenofibrate
  title: Fenofibrate
  aliases: [tricor]
  medicine: fenofibrate
  sections:
    uses: Fenofibrate lowers high triglycerides.
    how_to_take: Fenofibrate is taken once a day, and some forms need a meal.
    onset: Fenofibrate takes 4 to 8 weeks to show full effect.
    side_effects: Fenofibrate can cause stomach upset, muscle pain and gallstones.
    cautions: Fenofibrate is unsafe with liver, gallbladder or severe kidney disease.
    interactions: Fenofibrate raises the bleeding risk with warfarin.
  sources: ['dailymed:00c2f942-e839-46fc-948a-f8e2fa79ccd1']

- id: blood-thinners
  title: Blood thinners
  aliases: [blood thinner, anticoagulant, anticoagulants]
  medicine: anticoagulant-class
  sections:
    uses: Blood thinners keep clots from forming or growing, which helps prevent strokes and lung clots.
    how_to_take: A blood thinner must be taken on schedule, exactly as prescribed.
    onset: Most blood thinners work within hours, while warfarin takes days.
    side_effects: The main side effect of a blood thinner is bleeding, including easy bruising, nosebleeds and heavier
      periods.
    cautions: Tell every doctor and dentist about a blood thinner before any procedure.
    interactions: Avoid ibuprofen, naproxen and aspirin with a blood thinner unless your doctor directs otherwise.
    alcohol: Heavy drinking raises the risk of bleeding on a blood thinner.
    stopping: Do not stop a blood thinner without your doctor's advice, because a clot or stroke can follow.
    see_doctor: Get emergency care if you hit your head, pass black stools or cannot stop a bleed while on a blood
      thinner.
  sources: ['medlineplus:bloodthinners']

- id: apixaban
  title: Apixaban
  aliases: [eliquis]
  medicine: apixaban
  sections:
    about: Apixaban is a prescription blood thinner, or anticoagulant, that prevents and treats clots.
    uses: Apixaban is a blood thinner that blocks clotting factor Xa to prevent strokes and treat clots.
    how_to_take: Apixaban is taken twice a day, with or without food, and needs no INR tests. Take a missed dose
      of apixaban as soon as you remember that day, and never take two doses at once.
    onset: Apixaban starts working within a few hours.
    side_effects: The main side effect of apixaban is bleeding, including easy bruising, nosebleeds and heavier
      periods.
    cautions: Tell every doctor and dentist about apixaban before any procedure.
    interactions: Avoid ibuprofen, naproxen and aspirin with apixaban unless your doctor directs otherwise.
    alcohol: Heavy drinking raises the risk of bleeding on apixaban.
    stopping: Do not stop apixaban without your doctor's advice, because a clot or stroke can follow.
    see_doctor: Get emergency care if you hit your head, pass black stools or cannot stop a bleed while on apixaban.
  sources: ['dailymed:a454cd24-0c6d-46e8-b1e4-197388606175']

- id: rivaroxaban
  title: Rivaroxaban
  aliases: [xarelto]
  medicine: rivaroxaban
  sections:
    about: Rivaroxaban is a prescription blood thinner, or anticoagulant, that prevents and treats clots.
    uses: Rivaroxaban is a blood thinner that blocks clotting factor Xa to prevent strokes and treat clots.
    how_to_take: Rivaroxaban is taken at the same time daily, and the higher strengths must be taken with food.
    onset: Rivaroxaban starts working within a few hours.
    side_effects: The main side effect of rivaroxaban is bleeding, including easy bruising, nosebleeds and heavier
      periods.
    cautions: Tell every doctor and dentist about rivaroxaban before any procedure.
    interactions: Avoid ibuprofen, naproxen and aspirin with rivaroxaban unless your doctor directs otherwise.
    alcohol: Heavy drinking raises the risk of bleeding on rivaroxaban.
    stopping: Do not stop rivaroxaban without your doctor's advice, because a clot or stroke can follow.
    see_doctor: Get emergency care if you hit your head, pass black stools or cannot stop a bleed while on rivaroxaban.
  sources: ['dailymed:122e6f78-067b-9065-adb2-ec7fec9f008e']

- id: clopidogrel
  title: Clopidogrel
  aliases: [plavix]
  medicine: clopidogrel
  sections:
    about: Clopidogrel is a prescription antiplatelet medicine that keeps blood cells from clumping into clots.
    uses: Clopidogrel keeps platelets from clumping, which helps prevent heart attacks, strokes and blocked stents.
    how_to_take: Clopidogrel is taken once a day, with or without food. Take a missed dose of clopidogrel when you
      remember, unless the next is nearly due, and never double up.
    onset: Clopidogrel starts working within hours and reaches full effect in about a week.
    side_effects: The main side effect of clopidogrel is bleeding, including easy bruising, nosebleeds and heavier
      periods.
    cautions: Tell every doctor and dentist about clopidogrel before any procedure.
    interactions: Avoid ibuprofen, naproxen and aspirin with clopidogrel unless your doctor directs otherwise. Omeprazole
      and esomeprazole can weaken clopidogrel.
    alcohol: Heavy drinking raises the risk of bleeding on clopidogrel.
    stopping: Do not stop clopidogrel without your doctor's advice, because a clot or stroke can follow.
    see_doctor: Get emergency care if you hit your head, pass black stools or cannot stop a bleed while on clopidogrel.
  sources: ['dailymed:0078fb3d-3595-4ae1-a059-1d5e81c879cf']

- id: nitroglycerin
  title: Nitroglycerin
  aliases: [nitrostat, gtn, glyceryl trinitrate]
  medicine: nitroglycerin
  sections:
    uses: Nitroglycerin widens blood vessels to relieve angina.
    how_to_take: Sit down and let prescribed nitroglycerin dissolve under the tongue.
    onset: Nitroglycerin works in 1 to 3 minutes.
    side_effects: Nitroglycerin can cause headache, flushing and dizziness.
    cautions: Never combine nitroglycerin with sildenafil, tadalafil or similar drugs, as blood pressure can fall
      fatally.
    interactions: Nitroglycerin with sildenafil or tadalafil can cause a dangerous drop in blood pressure.
    see_doctor: Call emergency services now if chest pain is no better 5 minutes after a dose of nitroglycerin.
  sources: ['dailymed:041f127e-5166-4484-bc1a-0a373d1187ae']

- id: digoxin
  title: Digoxin
  aliases: [lanoxin]
  medicine: digoxin
  sections:
    uses: Digoxin strengthens the heartbeat and slows the heart rate in heart failure and atrial fibrillation.
    how_to_take: Digoxin is taken at the same time daily, and a missed dose is never doubled.
    onset: Digoxin takes a week or more to reach a steady level.
    side_effects: Nausea, confusion, yellow-tinged vision or a slow pulse can mean too much digoxin.
    cautions: Get care right away for signs of too much digoxin, which is more likely with kidney disease.
    interactions: Amiodarone, verapamil and clarithromycin raise digoxin levels.
  sources: ['dailymed:03612934-62f4-4002-85af-6c66cd172acb']

- id: telmisartan
  title: Telmisartan
  aliases: [micardis]
  medicine: telmisartan
  sections:
    uses: Telmisartan is an angiotensin receptor blocker that relaxes blood vessels to treat high blood pressure.
    how_to_take: Telmisartan is taken at the same time each day, with or without food.
    onset: Telmisartan reaches full effect within about a month.
    side_effects: Telmisartan can cause dizziness and high potassium.
    cautions: Blood tests check potassium and kidney function on telmisartan.
    interactions: Avoid potassium supplements and regular NSAIDs with telmisartan unless your doctor approves.
    pregnancy: Telmisartan can seriously harm an unborn baby, so call your doctor right away if you become pregnant.
    see_doctor: Call emergency services now if your lips, tongue or throat swell on telmisartan.
  sources: ['dailymed:09d31eee-cd22-4918-a889-3eb4d2969525']

- id: benazepril
  title: Benazepril
  aliases: [lotensin]
  medicine: benazepril
  sections:
    uses: Benazepril is an ACE inhibitor that relaxes blood vessels to treat high blood pressure.
    how_to_take: Benazepril is taken at the same time each day, with or without food.
    onset: Benazepril reaches full effect within about a month.
    side_effects: Benazepril can cause a dry cough, dizziness and high potassium.
    cautions: Do not take benazepril if you have ever had angioedema.
    interactions: Avoid potassium supplements and regular NSAIDs with benazepril unless your doctor approves.
    pregnancy: Benazepril can seriously harm an unborn baby, so call your doctor right away if you become pregnant.
    see_doctor: Call emergency services now if your lips, tongue or throat swell on benazepril.
  sources: ['dailymed:01a3c9f6-41aa-47a7-8c56-5462c6b54416']

- id: labetalol
  title: Labetalol
  aliases: [trandate]
  medicine: labetalol
  sections:
    uses: Labetalol is a beta blocker that treats high blood pressure.
    how_to_take: Labetalol is usually taken twice a day.
    onset: Labetalol lowers blood pressure within a few hours.
    side_effects: Labetalol can cause dizziness, tiredness, nausea and a tingling scalp.
    cautions: Labetalol is unsafe with asthma or a very slow heartbeat.
    pregnancy: Doctors commonly use labetalol for high blood pressure in pregnancy and breastfeeding.
    stopping: Do not stop labetalol suddenly, as chest pain or a heart attack can follow.
  sources: ['dailymed:04f9dcdf-4023-48ee-9e7d-ca9366d9db72', 'lactmed:Labetalol']

- id: verapamil
  title: Verapamil
  aliases: [calan]
  medicine: verapamil
  sections:
    uses: Verapamil is a calcium channel blocker for high blood pressure, angina and some fast heart rhythms.
    how_to_take: Verapamil is taken at regular times, and extended-release forms are swallowed whole.
    onset: Verapamil lowers blood pressure within the first week.
    side_effects: Verapamil can cause constipation, dizziness, ankle swelling and a slow pulse.
    cautions: Verapamil is unsafe with a weak heart or heart block.
    interactions: Beta blockers with verapamil can slow the heart dangerously. Grapefruit juice raises verapamil
      levels.
  sources: ['dailymed:006cf920-04ae-0b53-cb91-85481972abc2']

- id: hydralazine
  title: Hydralazine
  aliases: [apresoline]
  medicine: hydralazine
  sections:
    uses: Hydralazine widens arteries to treat high blood pressure.
    how_to_take: Hydralazine is taken several times a day at regular times.
    onset: Hydralazine starts lowering blood pressure within about an hour.
    side_effects: Hydralazine can cause headache, flushing and a fast heartbeat.
    cautions: Tell your doctor about any coronary artery disease before taking hydralazine. Report joint pain, rash
      or fever on hydralazine, as a lupus-like reaction can occur.
  sources: ['dailymed:024ac6b8-5ce0-4435-9b11-b1806c511d7b']

- id: bumetanide
  title: Bumetanide
  aliases: [bumex]
  medicine: bumetanide
  sections:
    uses: Bumetanide is a strong diuretic, or water pill, for swelling from heart, liver or kidney disease.
    how_to_take: Bumetanide is usually taken in the morning to avoid urinating at night.
    onset: Bumetanide starts working within an hour and lasts about 4 to 6 hours.
    side_effects: Bumetanide can cause frequent urination, dizziness, cramps and low potassium.
    cautions: Bumetanide can cause serious dehydration, so blood tests check salts and kidney function.
    interactions: Bumetanide can raise lithium levels.
  sources: ['dailymed:056be255-5880-48e9-b160-bd5b3d82c24a']

- id: lovastatin
  title: Lovastatin
  aliases: [mevacor]
  medicine: lovastatin
  sections:
    uses: Lovastatin is a statin that lowers cholesterol and the risk of heart attack.
    how_to_take: Regular lovastatin tablets are taken with the evening meal.
    onset: Lovastatin lowers cholesterol within 4 to 6 weeks.
    side_effects: Lovastatin can cause muscle aches, gas and constipation.
    cautions: Lovastatin is unsafe with active liver disease.
    interactions: Grapefruit juice, clarithromycin and some antifungals raise the risk of muscle damage from lovastatin.
    pregnancy: Tell your doctor right away if you become pregnant on lovastatin.
  sources: ['dailymed:027bd594-6a0a-4e6d-bd3c-4f33fdb4166a']

- id: ticagrelor
  title: Ticagrelor
  aliases: [brilinta]
  medicine: ticagrelor
  sections:
    uses: Ticagrelor is an antiplatelet medicine that lowers the risk of heart attack and stroke.
    how_to_take: Ticagrelor is taken twice a day, with or without food.
    onset: Ticagrelor starts working within 2 hours.
    side_effects: Ticagrelor can cause bruising, bleeding and shortness of breath.
    cautions: Ticagrelor is unsafe with active bleeding or a past brain bleed.
    interactions: NSAIDs and blood thinners raise the bleeding risk with ticagrelor.
    stopping: Do not stop ticagrelor without your heart doctor's advice, as a stent can clot.
    see_doctor: Get emergency care for black stools, a head injury or bleeding that will not stop on ticagrelor.
  sources: ['dailymed:1225fd45-9b56-1671-ee77-cd0c9f2174a5']

- id: amiodarone
  title: Amiodarone
  aliases: [pacerone, cordarone]
  medicine: amiodarone
  sections:
    uses: Amiodarone treats serious heart rhythm problems.
    how_to_take: Amiodarone is taken the same way each day, either with or without food.
    onset: Amiodarone takes weeks to reach full effect and stays in the body for months.
    side_effects: Amiodarone can cause nausea, sun sensitivity, tremor and thyroid problems.
    cautions: Amiodarone can damage the lungs, liver and eyes, so regular checks are needed.
    interactions: Amiodarone raises the levels of warfarin, digoxin and some statins.
    see_doctor: Call your doctor today about a new cough, breathlessness, yellow skin or vision change on amiodarone.
  sources: ['dailymed:02f4a736-63ed-4ad4-a1f1-b21a71e928bd']

- id: isosorbide-mononitrate
  title: Isosorbide mononitrate
  aliases: [imdur]
  medicine: isosorbide mononitrate
  sections:
    uses: Isosorbide mononitrate is a nitrate that prevents angina by widening blood vessels.
    how_to_take: Isosorbide mononitrate is taken on a fixed schedule, starting in the morning.
    onset: Isosorbide mononitrate acts too slowly to stop an angina attack.
    side_effects: Isosorbide mononitrate commonly causes headache and dizziness.
    cautions: Never combine isosorbide mononitrate with sildenafil or tadalafil, as blood pressure can fall dangerously.
    alcohol: Alcohol adds to dizziness from isosorbide mononitrate.
  sources: ['dailymed:06839534-85b8-42aa-b0e3-079ed236be44']

- id: prazosin
  title: Prazosin
  aliases: [minipress]
  medicine: prazosin
  sections:
    uses: Prazosin is an alpha blocker for high blood pressure, and is also used for PTSD nightmares.
    how_to_take: Prazosin is started at a low dose and raised gradually, as prescribed.
    onset: Prazosin starts lowering blood pressure within hours.
    side_effects: Prazosin can cause dizziness, drowsiness and headache.
    cautions: Prazosin can cause fainting after the first dose or an increase, so stand up slowly.
    interactions: Sildenafil and similar medicines add to the drop in blood pressure from prazosin.
    alcohol: Alcohol adds to dizziness from prazosin.
  sources: ['dailymed:08114092-fa12-4f58-b08e-03cadf9f726b']

- id: beta-blockers
  title: Beta blockers
  aliases: [beta blocker]
  medicine: beta-blocker-class
  sections:
    uses: Beta blockers slow the heart and lower blood pressure, and doctors prescribe them for high blood pressure
      and angina.
    how_to_take: A beta blocker is taken at the same times each day, exactly as prescribed.
    onset: A beta blocker slows the pulse within hours.
    side_effects: Beta blockers can cause tiredness, dizziness and a slow pulse.
    cautions: Beta blockers can worsen asthma and hide the signs of low blood sugar.
    stopping: Do not stop a beta blocker suddenly, because that can bring on chest pain or a heart attack.
  sources: ['dailymed:512711ea-a3be-6de6-e063-6394a90a9109']

- id: ace-inhibitors
  title: ACE inhibitors
  medicine: ace-inhibitor-class
  sections:
    uses: ACE inhibitors, such as lisinopril, relax blood vessels to treat high blood pressure and heart failure
      and to protect the kidneys.
    how_to_take: ACE inhibitors are usually taken once or twice a day at regular times.
    onset: ACE inhibitors start lowering blood pressure within hours, with the full effect in 2 to 4 weeks.
    side_effects: ACE inhibitors can cause a dry cough, dizziness and high potassium.
    cautions: ACE inhibitors can harm an unborn baby, and need blood tests of the kidneys and potassium.
    see_doctor: Get emergency care if your lips, tongue or throat swell on an ACE inhibitor.
  sources: ['dailymed:5f4c1a62-fb84-8cdc-e053-2a91aa0a671a']

- id: arbs
  title: Angiotensin receptor blockers
  aliases: [arbs]
  medicine: arb-class
  sections:
    uses: Angiotensin receptor blockers, or ARBs, relax blood vessels to treat high blood pressure and heart
      failure and to protect the kidneys.
    how_to_take: ARBs are usually taken once a day, with or without food.
    onset: ARBs lower blood pressure within a week or two, with the full effect by about 6 weeks.
    side_effects: ARBs can cause dizziness and high potassium, and seldom cause a cough.
    cautions: ARBs can harm an unborn baby, and need blood tests of the kidneys and potassium.
    see_doctor: Get emergency care if your face or throat swells on an ARB.
  sources: ['dailymed:021cd76a-b093-4704-8410-5e7d01e20a54']

- id: calcium-channel-blockers
  title: Calcium channel blockers
  medicine: calcium-channel-blocker-class
  sections:
    uses: Calcium channel blockers, such as amlodipine, widen blood vessels to treat high blood pressure and
      angina.
    how_to_take: Calcium channel blockers are taken daily, and extended-release tablets are swallowed whole.
    onset: Calcium channel blockers lower blood pressure over 1 to 2 weeks.
    side_effects: Calcium channel blockers can cause ankle swelling, flushing, headache and constipation.
    cautions: Grapefruit raises the level of some calcium channel blockers.
  sources: ['dailymed:5a0b3dd4-91f5-4173-a992-e91b1cac6a18']

- id: diuretics
  title: Diuretics
  aliases: [water pills]
  medicine: diuretic-class
  sections:
    uses: Diuretics, or water pills, make the kidneys pass more salt and water, to treat high blood pressure and
      swelling.
    how_to_take: Diuretics are usually taken in the morning, so that urination does not disturb sleep.
    onset: Most diuretics increase urination within about 2 hours.
    side_effects: Diuretics can cause frequent urination, dizziness, cramps and changes in potassium and sodium.
    cautions: Call your doctor if you have vomiting or diarrhea while on a diuretic, because dehydration can
      harm the kidneys.
