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

- {name: lisinopril, brands: [zestril, prinivil, qbrelis], classes: [ace-inhibitor-class], dose: {daily: 80}}
- {name: ramipril, brands: [altace, tritace, triatec], classes: [ace-inhibitor-class], dose: {daily: 20}}
- {name: enalapril, brands: [vasotec, innovace], classes: [ace-inhibitor-class], dose: {daily: 40}}
- {name: benazepril, brands: [lotensin], classes: [ace-inhibitor-class], dose: {daily: 80}}
- {name: captopril, brands: [capoten], classes: [ace-inhibitor-class], dose: {daily: 450}}
- {name: perindopril, brands: [coversyl, aceon], classes: [ace-inhibitor-class], dose: {daily: 16}}
- {name: quinapril, brands: [accupril], classes: [ace-inhibitor-class], dose: {daily: 80}}
- {name: fosinopril, brands: [monopril], classes: [ace-inhibitor-class], dose: {daily: 80}}
- {name: trandolapril, brands: [mavik], classes: [ace-inhibitor-class], dose: {daily: 8}}

- {name: losartan, synonyms: [losartan potassium], brands: [cozaar], classes: [arb-class], dose: {daily: 150}}
- {name: valsartan, brands: [diovan], classes: [arb-class], dose: {daily: 320}}
- {name: candesartan, brands: [atacand, amias], classes: [arb-class], dose: {daily: 32}}
- {name: irbesartan, brands: [avapro, aprovel], classes: [arb-class], dose: {daily: 300}}
- {name: olmesartan, brands: [benicar, olmetec], classes: [arb-class], dose: {daily: 40}}
- {name: telmisartan, brands: [micardis], classes: [arb-class], dose: {daily: 80}}
- {name: azilsartan, brands: [edarbi], classes: [arb-class], dose: {daily: 80}}

- {name: aliskiren, brands: [tekturna, rasilez], classes: [raas-blocker-class], dose: {daily: 300}}
- {name: sacubitril, classes: [heart-medicine-class]}

- {name: metoprolol, synonyms: [metoprolol succinate, metoprolol tartrate], brands: [lopressor, toprol, toprol xl, betaloc], classes: [beta-blocker-class], dose: {daily: 450}}
- {name: atenolol, brands: [tenormin], classes: [beta-blocker-class], dose: {daily: 200}}
- {name: bisoprolol, brands: [zebeta, cardicor, concor], classes: [beta-blocker-class], dose: {daily: 20}}
- {name: nebivolol, brands: [bystolic, nebilet], classes: [beta-blocker-class], dose: {daily: 40}}

- {name: propranolol, brands: [inderal, innopran], classes: [nonselective-beta-blocker-class], dose: {daily: 640}}
- {name: carvedilol, brands: [coreg], classes: [nonselective-beta-blocker-class], dose: {daily: 100}}
- {name: labetalol, brands: [trandate], classes: [nonselective-beta-blocker-class], dose: {daily: 2400}}
- {name: nadolol, brands: [corgard], classes: [nonselective-beta-blocker-class], dose: {daily: 320}}
- {name: sotalol, brands: [betapace], classes: [nonselective-beta-blocker-class, antiarrhythmic-class, qt-prolonging-class], dose: {daily: 640}}
- {name: timolol, brands: [timoptic, timoptol, betimol, istalol], classes: [nonselective-beta-blocker-class, glaucoma-drop-class], routes: [eye, oral]}

- {name: amlodipine, synonyms: [amlodipino], brands: [norvasc, istin], classes: [dihydropyridine-class], dose: {single: 10, daily: 10}}
- {name: nifedipine, brands: [procardia, adalat], classes: [dihydropyridine-class], dose: {daily: 180}}
- {name: felodipine, brands: [plendil], classes: [dihydropyridine-class], dose: {daily: 20}}
- {name: lercanidipine, brands: [zanidip], classes: [dihydropyridine-class], dose: {daily: 20}}

- {name: diltiazem, brands: [cardizem, tiazac, cartia, tildiem, adizem], classes: [rate-slowing-calcium-blocker-class], dose: {daily: 540}}
- {name: verapamil, brands: [calan, verelan, isoptin, securon], classes: [rate-slowing-calcium-blocker-class], dose: {daily: 480}}

- {name: hydrochlorothiazide, synonyms: [hctz], brands: [microzide], classes: [thiazide-class], dose: {daily: 200}}
- {name: chlorthalidone, synonyms: [chlortalidone], brands: [thalitone], classes: [thiazide-class], dose: {daily: 200}}
- {name: indapamide, brands: [natrilix, lozol], classes: [thiazide-class], dose: {daily: 5}}
- {name: bendroflumethiazide, synonyms: [bendrofluazide], classes: [thiazide-class], dose: {daily: 10}}
- {name: metolazone, brands: [zaroxolyn], classes: [thiazide-class], dose: {daily: 20}}

- {name: furosemide, synonyms: [frusemide, furosemida], brands: [lasix, seguril], classes: [loop-diuretic-class], routes: [oral, injection], dose: {daily: 600}}
- {name: bumetanide, brands: [bumex], classes: [loop-diuretic-class], dose: {daily: 10}}
- {name: torsemide, synonyms: [torasemide], brands: [demadex], classes: [loop-diuretic-class], dose: {daily: 200}}

- {name: spironolactone, brands: [aldactone, carospir], classes: [potassium-sparing-diuretic-class], dose: {daily: 400}}
- {name: eplerenone, brands: [inspra], classes: [potassium-sparing-diuretic-class, sensitive-cyp3a4-substrate-class], dose: {daily: 100}}
- {name: amiloride, brands: [midamor], classes: [potassium-sparing-diuretic-class], dose: {daily: 20}}
- {name: triamterene, brands: [dyrenium], classes: [potassium-sparing-diuretic-class], dose: {daily: 300}}

- {name: finerenone, brands: [kerendia], classes: [raises-potassium-class, sensitive-cyp3a4-substrate-class]}
- {name: acetazolamide, brands: [diamox], classes: [diuretic-class]}
- {name: doxazosin, brands: [cardura], classes: [alpha-blocker-class, blood-pressure-medicine-class], dose: {daily: 16}}
- {name: prazosin, brands: [minipress], classes: [alpha-blocker-class, blood-pressure-medicine-class], dose: {daily: 40}}
- {name: terazosin, brands: [hytrin], classes: [alpha-blocker-class, blood-pressure-medicine-class], dose: {daily: 20}}
- {name: clonidine, brands: [catapres, kapvay], classes: [central-alpha-agonist-class], routes: [oral, patch], dose: {daily: 2.4}}
- {name: guanfacine, brands: [intuniv, tenex], classes: [central-alpha-agonist-class], dose: {daily: 7}}
- {name: methyldopa, brands: [aldomet], classes: [central-alpha-agonist-class], dose: {daily: 3000}}
- {name: hydralazine, brands: [apresoline], classes: [blood-pressure-medicine-class], dose: {daily: 300}}
- {name: nitroglycerin, synonyms: [glyceryl trinitrate, gtn, nitroglycerine, nitro, nitro spray, nitroglycerin spray, gtn spray, nitroglicerina], brands: [nitrostat, nitrolingual, nitro-dur, nitro-bid], classes: [nitrate-class], routes: [oral, patch, skin]}
- {name: isosorbide mononitrate, synonyms: [isosorbide], brands: [imdur, monoket, monomil], classes: [nitrate-class], dose: {daily: 240}}
- {name: isosorbide dinitrate, brands: [isordil], classes: [nitrate-class]}
- {name: nicorandil, brands: [ikorel], classes: [nitrate-class]}
- {name: ranolazine, brands: [ranexa], classes: [heart-medicine-class, sensitive-cyp3a4-substrate-class], dose: {daily: 2000}}
- {name: ivabradine, brands: [corlanor, procoralan], classes: [heart-medicine-class, sensitive-cyp3a4-substrate-class], dose: {daily: 15}}
- {name: digoxin, synonyms: [digitalis], brands: [lanoxin, digitek], classes: [heart-medicine-class], dose: {daily: 1.5}}
- {name: midodrine, brands: [proamatine], classes: [sympathomimetic-class]}
- {name: riociguat, brands: [adempas]}
- {name: bosentan, brands: [tracleer], classes: [endothelin-blocker-class]}
- {name: ambrisentan, brands: [letairis], classes: [endothelin-blocker-class]}

- {name: amiodarone, brands: [cordarone, pacerone], classes: [antiarrhythmic-class, qt-prolonging-class], dose: {daily: 1600}}
- {name: dronedarone, brands: [multaq], classes: [antiarrhythmic-class, qt-prolonging-class, moderate-cyp3a4-inhibitor-class, sensitive-cyp3a4-substrate-class], dose: {daily: 800}}
- {name: flecainide, brands: [tambocor], classes: [antiarrhythmic-class, qt-prolonging-class], dose: {daily: 400}}
- {name: propafenone, brands: [rythmol], classes: [antiarrhythmic-class], dose: {daily: 900}}
- {name: dofetilide, brands: [tikosyn], classes: [antiarrhythmic-class, qt-prolonging-class], dose: {daily: 1}}
- {name: quinidine, classes: [antiarrhythmic-class, qt-prolonging-class, strong-cyp2d6-inhibitor-class]}
- {name: disopyramide, brands: [norpace], classes: [antiarrhythmic-class, qt-prolonging-class, anticholinergic-class]}

- {name: atorvastatin, synonyms: [atorvastatin calcium, atorvastatina], brands: [lipitor, torvast], classes: [statin-class], dose: {single: 80, daily: 80}}
- {name: simvastatin, synonyms: [simvastatina], brands: [zocor], classes: [statin-class], dose: {single: 80, daily: 80}}
- {name: rosuvastatin, synonyms: [rosuvastatin calcium], brands: [crestor], classes: [statin-class], dose: {single: 40, daily: 40}}
- {name: pravastatin, brands: [pravachol], classes: [statin-class], dose: {daily: 80}}
- {name: lovastatin, brands: [mevacor, altoprev], classes: [statin-class], dose: {daily: 80}}
- {name: pitavastatin, brands: [livalo], classes: [statin-class], dose: {daily: 4}}
- {name: fluvastatin, brands: [lescol], classes: [statin-class], dose: {daily: 80}}

- {name: ezetimibe, brands: [zetia, ezetrol], classes: [cholesterol-medicine-class], dose: {daily: 10}}
- {name: fenofibrate, synonyms: [fenofibric acid], brands: [tricor, trilipix], classes: [cholesterol-medicine-class, fibrate-class], dose: {daily: 267}}
- {name: gemfibrozil, brands: [lopid], classes: [cholesterol-medicine-class, fibrate-class], dose: {daily: 1200}}
- {name: cholestyramine, synonyms: [colestyramine], brands: [questran], classes: [cholesterol-medicine-class, bile-acid-binder-class]}
- {name: colesevelam, brands: [welchol], classes: [cholesterol-medicine-class, bile-acid-binder-class]}
- {name: evolocumab, brands: [repatha], classes: [cholesterol-medicine-class], routes: [injection]}
- {name: alirocumab, brands: [praluent], classes: [cholesterol-medicine-class], routes: [injection]}
- {name: bempedoic acid, brands: [nexletol], classes: [cholesterol-medicine-class], dose: {daily: 180}}
- {name: icosapent ethyl, brands: [vascepa], classes: [cholesterol-medicine-class]}
