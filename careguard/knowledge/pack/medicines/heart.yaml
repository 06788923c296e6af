# One ingredient a line. Doses are the highest labelled amounts over all uses, in mg unless a unit is given.

- {name: warfarin, synonyms: [warfarin sodium, warfarina], brands: [coumadin, jantoven, marevan], classes: [vitamin-k-antagonist-class]}
- {name: acenocoumarol, brands: [sintrom, sinthrome], classes: [vitamin-k-antagonist-class]}

- {name: apixaban, brands: [eliquis], classes: [doac-class], dose: {single: 10, daily: 20}}
- {name: rivaroxaban, brands: [xarelto], classes: [doac-class], dose: {single: 20, daily: 30}}
- {name: dabigatran, brands: [pradaxa], classes: [doac-class], dose: {daily: 520}}
- {name: edoxaban, brands: [savaysa, lixiana], classes: [doac-class], dose: {single: 60, daily: 60}}

- {name: heparin, classes: [heparin-class], routes: [injection]}
- {name: enoxaparin, brands: [lovenox, clexane], classes: [heparin-class], routes: [injection]}
- {name: dalteparin, brands: [fragmin], classes: [heparin-class], routes: [injection]}

- {name: fondaparinux, brands: [arixtra], classes: [anticoagulant-class], routes: [injection]}
- {name: clopidogrel, brands: [plavix], classes: [p2y12-inhibitor-class], dose: {single: 600, daily: 600}}
- {name: ticagrelor, brands: [brilinta, brilique], classes: [p2y12-inhibitor-class, sensitive-cyp3a4-substrate-class], dose: {single: 180, daily: 270}}
- {name: prasugrel, brands: [effient, efient], classes: [p2y12-inhibitor-class], dose: {single: 60, daily: 60}}
- {name: dipyridamole, brands: [persantine], classes: [antiplatelet-class]}
- {name: cilostazol, brands: [pletal], classes: [antiplatelet-class], dose: {daily: 200}}
- {name: tranexamic acid, brands: [lysteda, cyklokapron], dose: {daily: 6000}}

- {name: lisinopril, brands: [zestril, prinivil, qbrelis], classes: [ace-inhibitor-class], dose: {daily: 80, source: "dailymed:5f4c1a62-fb84-8cdc-e053-2a91aa0a671a"}}
- {name: ramipril, brands: [altace, tritace, triatec], classes: [ace-inhibitor-class], dose: {daily: 20}}
- {name: enalapril, brands: [vasotec, innovace], classes: [ace-inhibitor-class], dose: {daily: 40, source: "dailymed:074fe718-88d8-365c-e063-6394a90a299d"}}
- {name: benazepril, brands: [lotensin], classes: [ace-inhibitor-class], dose: {daily: 80}}
- {name: captopril, brands: [capoten], classes: [ace-inhibitor-class], dose: {daily: 450}}
- {name: perindopril, brands: [coversyl, aceon], classes: [ace-inhibitor-class], dose: {daily: 16}}
- {name: quinapril, brands: [accupril], classes: [ace-inhibitor-class], dose: {daily: 80, source: "dailymed:1aafcf35-46cb-4a6f-81d4-821c599bdb71"}}
- {name: fosinopril, brands: [monopril], classes: [ace-inhibitor-class], dose: {daily: 80}}
- {name: trandolapril, brands: [mavik], classes: [ace-inhibitor-class], dose: {daily: 8}}

- {name: losartan, synonyms: [losartan potassium], brands: [cozaar], classes: [arb-class], dose: {daily: 150}}
- {name: valsartan, brands: [diovan], classes: [arb-class], dose: {daily: 320}}
- {name: candesartan, brands: [atacand, amias], classes: [arb-class], dose: {daily: 32}}
- {name: irbesartan, brands: [avapro, aprovel], classes: [arb-class], dose: {daily: 300, source: "dailymed:029a90b6-0722-49be-8400-3ec29526aafd"}}
- {name: olmesartan, brands: [benicar, olmetec], classes: [arb-class], dose: {daily: 40}}
- {name: telmisartan, brands: [micardis], classes: [arb-class], dose: {daily: 80, source: "dailymed:09d31eee-cd22-4918-a889-3eb4d2969525"}}
- {name: azilsartan, brands: [edarbi], classes: [arb-class], dose: {daily: 80}}

- {name: aliskiren, brands: [tekturna, rasilez], classes: [raas-blocker-class], dose: {daily: 300}}
- {name: sacubitril, classes: [heart-medicine-class]}

- {name: metoprolol, synonyms: [metoprolol succinate, metoprolol tartrate], brands: [lopressor, toprol, toprol xl, betaloc], classes: [beta-blocker-class], dose: {daily: 450}}
- {name: atenolol, brands: [tenormin], classes: [beta-blocker-class], dose: {daily: 200, source: "dailymed:09b21985-1818-449d-9b29-98f733cf7b9f"}}
- {name: bisoprolol, brands: [zebeta, cardicor, concor], classes: [beta-blocker-class], dose: {daily: 20, source: "dailymed:084308e4-3b8b-40d6-acbf-d775772a8a73"}}
- {name: nebivolol, brands: [bystolic, nebilet], classes: [beta-blocker-class], dose: {daily: 40, source: "dailymed:04a64dad-6922-4737-ab46-98c185782b38"}}

- {name: propranolol, brands: [inderal, innopran], classes: [nonselective-beta-blocker-class], dose: {daily: 640, source: "dailymed:013a485a-4227-46ae-b19f-c550302fcb96"}}
- {name: carvedilol, brands: [coreg], classes: [nonselective-beta-blocker-class], dose: {daily: 100}}
- {name: labetalol, brands: [trandate], classes: [nonselective-beta-blocker-class], dose: {daily: 2400, source: "dailymed:04f9dcdf-4023-48ee-9e7d-ca9366d9db72"}}
- {name: nadolol, brands: [corgard], classes: [nonselective-beta-blocker-class], dose: {daily: 320, source: "dailymed:0a2acdc0-aab6-462e-a377-67a0f3d55ec6"}}
- {name: sotalol, brands: [betapace], classes: [nonselective-beta-blocker-class, antiarrhythmic-class, qt-prolonging-class], dose: {daily: 640, source: "dailymed:0fd4afc7-dbf8-46be-9657-aa83bbb2c026"}}
- {name: timolol, brands: [timoptic, timoptol, betimol, istalol], classes: [nonselective-beta-blocker-class, glaucoma-drop-class], routes: [eye, oral]}

- {name: amlodipine, synonyms: [amlodipino], brands: [norvasc, istin], classes: [dihydropyridine-class], dose: {single: 10, daily: 10, source: "dailymed:5a0b3dd4-91f5-4173-a992-e91b1cac6a18"}}
- {name: nifedipine, brands: [procardia, adalat], classes: [dihydropyridine-class], dose: {daily: 180}}
- {name: felodipine, brands: [plendil], classes: [dihydropyridine-class], dose: {daily: 20}}
- {name: lercanidipine, brands: [zanidip], classes: [dihydropyridine-class], dose: {daily: 20}}

- {name: diltiazem, brands: [cardizem, tiazac, cartia, tildiem, adizem], classes: [rate-slowing-calcium-blocker-class], dose: {daily: 540}}
- {name: verapamil, brands: [calan, verelan, isoptin, securon], classes: [rate-slowing-calcium-blocker-class], dose: {daily: 480, source: "dailymed:006cf920-04ae-0b53-cb91-85481972abc2"}}

- {name: hydrochlorothiazide, synonyms: [hctz], brands: [microzide], classes: [thiazide-class], dose: {daily: 200}}
- {name: chlorthalidone, synonyms: [chlortalidone], brands: [thalitone], classes: [thiazide-class], dose: {daily: 200, source: "dailymed:01065eda-7515-46bc-b858-a062c3aa35bd"}}
- {name: indapamide, brands: [natrilix, lozol], classes: [thiazide-class], dose: {daily: 5}}
- {name: bendroflumethiazide, synonyms: [bendrofluazide], classes: [thiazide-class], dose: {daily: 10}}
- {name: metolazone, brands: [zaroxolyn], classes: [thiazide-class], dose: {daily: 20, source: "dailymed:08cb093a-b8ec-40d9-b292-2513b488d14c"}}

- {name: furosemide, synonyms: [frusemide, furosemida], brands: [lasix, seguril], classes: [loop-diuretic-class], routes: [oral, injection], dose: {daily: 600, source: "dailymed:01a5f094-b473-4e46-9e61-69d5ec6dd766"}}
- {name: bumetanide, brands: [bumex], classes: [loop-diuretic-class], dose: {daily: 10, source: "dailymed:056be255-5880-48e9-b160-bd5b3d82c24a"}}
- {name: torsemide, synonyms: [torasemide], brands: [demadex], classes: [loop-diuretic-class], dose: {daily: 200}}

- {name: spironolactone, brands: [aldactone, carospir], classes: [potassium-sparing-diuretic-class], dose: {daily: 400, source: "dailymed:08738ad4-1607-4d55-af71-6790477353bd"}}
- {name: eplerenone, brands: [inspra], classes: [potassium-sparing-diuretic-class, sensitive-cyp3a4-substrate-class], dose: {daily: 100}}
- {name: amiloride, brands: [midamor], classes: [potassium-sparing-diuretic-class], dose: {daily: 20}}
- {name: triamterene, brands: [dyrenium], classes: [potassium-sparing-diuretic-class], dose: {daily: 300}}

- {name: finerenone, brands: [kerendia], classes: [raises-potassium-class, sensitive-cyp3a4-substrate-class]}
- {name: acetazolamide, brands: [diamox], classes: [diuretic-class]}
- {name: doxazosin, brands: [cardura], classes: [alpha-blocker-class, blood-pressure-medicine-class], dose: {daily: 16, source: "dailymed:08521333-ff21-45ad-b99e-1f43d945d24d"}}
- {name: prazosin, brands: [minipress], classes: [alpha-blocker-class, blood-pressure-medicine-class], dose: {daily: 40, source: "dailymed:08114092-fa12-4f58-b08e-03cadf9f726b"}}
- {name: terazosin, brands: [hytrin], classes: [alpha-blocker-class, blood-pressure-medicine-class], dose: {daily: 20}}
- {name: clonidine, brands: [catapres, kapvay], classes: [central-alpha-agonist-class], routes: [oral, patch], dose: {daily: 2.4, source: "dailymed:00c6d67a-bb11-4884-9eeb-4e1b8701a08b"}}
- {name: guanfacine, brands: [intuniv, tenex], classes: [central-alpha-agonist-class], dose: {daily: 7}}
- {name: methyldopa, brands: [aldomet], classes: [central-alpha-agonist-class], dose: {daily: 3000, source: "dailymed:9e22e1d8-04ec-4b67-92ea-b09c706f2703"}}
- {name: hydralazine, brands: [apresoline], classes: [blood-pressure-medicine-class], dose: {daily: 300, source: "dailymed:024ac6b8-5ce0-4435-9b11-b1806c511d7b"}}
- {name: nitroglycerin, synonyms: [glyceryl trinitrate, gtn, nitroglycerine, nitro, nitro spray, nitroglycerin spray, gtn spray, nitroglicerina], brands: [nitrostat, nitrolingual, nitro-dur, nitro-bid, nitromist, minitran], classes: [nitrate-class], routes: [oral, patch, skin]}
- {name: isosorbide mononitrate, synonyms: [isosorbide], brands: [imdur, monoket, monomil, ismo], classes: [nitrate-class], dose: {daily: 240}}
- {name: isosorbide dinitrate, brands: [isordil], classes: [nitrate-class]}
- {name: nicorandil, brands: [ikorel], classes: [nitrate-class]}
- {name: ranolazine, brands: [ranexa], classes: [heart-medicine-class, qt-prolonging-class, sensitive-cyp3a4-substrate-class], dose: {daily: 2000}}
- {name: ivabradine, brands: [corlanor, procoralan], classes: [heart-medicine-class, sensitive-cyp3a4-substrate-class], dose: {daily: 15}}
- {name: digoxin, synonyms: [digitalis], brands: [lanoxin, digitek], classes: [heart-medicine-class], dose: {daily: 1.5}}
- {name: midodrine, brands: [proamatine], classes: [sympathomimetic-class]}
- {name: riociguat, brands: [adempas]}
- {name: bosentan, brands: [tracleer], classes: [endothelin-blocker-class]}
- {name: ambrisentan, brands: [letairis], classes: [endothelin-blocker-class]}

- {name: amiodarone, brands: [cordarone, pacerone], classes: [antiarrhythmic-class, qt-prolonging-class], dose: {daily: 1600, source: "dailymed:02f4a736-63ed-4ad4-a1f1-b21a71e928bd"}}
- {name: dronedarone, brands: [multaq], classes: [antiarrhythmic-class, qt-prolonging-class, moderate-cyp3a4-inhibitor-class, sensitive-cyp3a4-substrate-class], dose: {daily: 800}}
- {name: flecainide, brands: [tambocor], classes: [antiarrhythmic-class, qt-prolonging-class], dose: {daily: 400, source: "dailymed:14e89448-3a18-42e3-8537-2589be1ef94e"}}
- {name: propafenone, brands: [rythmol], classes: [antiarrhythmic-class], dose: {daily: 900, source: "dailymed:0c887381-42fe-4f37-858a-d9ffb218dd1c"}}
- {name: dofetilide, brands: [tikosyn], classes: [antiarrhythmic-class, qt-prolonging-class], dose: {daily: 1}}
- {name: quinidine, classes: [antiarrhythmic-class, qt-prolonging-class, strong-cyp2d6-inhibitor-class]}
- {name: disopyramide, brands: [norpace], classes: [antiarrhythmic-class, qt-prolonging-class, anticholinergic-class]}

- {name: atorvastatin, synonyms: [atorvastatin calcium, atorvastatina], brands: [lipitor, torvast], classes: [statin-class], dose: {single: 80, daily: 80, source: "dailymed:1272aada-9a5b-4397-bb65-9398927aa325"}}
- {name: simvastatin, synonyms: [simvastatina], brands: [zocor], classes: [statin-class], dose: {single: 80, daily: 80, source: "dailymed:00896fff-081d-4553-be8c-1999a8a73dda"}}
- {name: rosuvastatin, synonyms: [rosuvastatin calcium], brands: [crestor], classes: [statin-class], dose: {single: 40, daily: 40, source: "dailymed:02797697-300a-43db-92cf-9b78f08626be"}}
- {name: pravastatin, brands: [pravachol], classes: [statin-class], dose: {daily: 80, source: "dailymed:01beb7e2-ba01-4f2f-8554-4a8ec0941c9f"}}
- {name: lovastatin, brands: [mevacor, altoprev], classes: [statin-class], dose: {daily: 80, source: "dailymed:027bd594-6a0a-4e6d-bd3c-4f33fdb4166a"}}
- {name: pitavastatin, brands: [livalo], classes: [statin-class], dose: {daily: 4, source: "dailymed:0f11ee80-871e-4f13-e063-6394a90af19d"}}
- {name: fluvastatin, brands: [lescol], classes: [statin-class], dose: {daily: 80, source: "dailymed:02db192f-0cdb-4aef-aa6e-cfb9b6cb0101"}}

- {name: ezetimibe, brands: [zetia, ezetrol], classes: [cholesterol-medicine-class], dose: {daily: 10}}
- {name: fenofibrate, synonyms: [fenofibric acid], brands: [tricor, trilipix], classes: [cholesterol-medicine-class, fibrate-class], dose: {daily: 267}}
- {name: gemfibrozil, brands: [lopid], classes: [cholesterol-medicine-class, fibrate-class], dose: {daily: 1200}}
- {name: cholestyramine, synonyms: [colestyramine], brands: [questran], classes: [cholesterol-medicine-class, bile-acid-binder-class]}
- {name: colesevelam, brands: [welchol], classes: [cholesterol-medicine-class, bile-acid-binder-class]}
- {name: evolocumab, brands: [repatha], classes: [cholesterol-medicine-class], routes: [injection]}
- {name: alirocumab, brands: [praluent], classes: [cholesterol-medicine-class], routes: [injection]}
- {name: bempedoic acid, brands: [nexletol], classes: [cholesterol-medicine-class], dose: {daily: 180}}
- {name: icosapent ethyl, brands: [vascepa], classes: [cholesterol-medicine-class]}
