# One ingredient a line. Doses are the highest labelled amounts over all uses, in mg unless a unit is given.

- {name: acetaminophen, synonyms: [paracetamol, apap, acetaminofen], brands: [tylenol, panadol, calpol, mapap, feverall, tachipirina, efferalgan, gelocatil, doliprane, termalgin, apiretal, hedex, disprol, crocin], classes: [painkiller-class], access: otc, routes: [oral, rectal, injection], dose: {single: 1300, daily: 4000, min_hours: 4, child_single_per_kg: 15, child_daily_per_kg: 75, strength: 325, extra_strength: 500, source: "dailymed:0005aafa-08f8-4990-a54d-cc097195708f"}}

- {name: ibuprofen, synonyms: [ibuprofeno, ibuprofene], brands: [advil, motrin, nurofen, brufen, calprofen, midol ib, espidifen, neobrufen, dalsy, cuprofen, nuprin, caldolor, feminax express], classes: [nsaid-class], access: otc, routes: [oral, skin], dose: {single: 800, daily: 3200, otc_daily: 1200, min_hours: 4, child_single_per_kg: 10, child_daily_per_kg: 40, strength: 200, source: "dailymed:1a02fa34-b5ae-7183-e063-6294a90a3ae4"}}
- {name: naproxen, synonyms: [naproxen sodium, naproxeno], brands: [aleve, naprosyn, anaprox, naprelan, feminax ultra, feminax ultra], classes: [nsaid-class], access: otc, dose: {single: 1500, daily: 1650, otc_daily: 660, min_hours: 6, child_single_per_kg: 10, child_daily_per_kg: 20, strength: 220}}
- {name: aspirin, synonyms: [acetylsalicylic acid, baby aspirin, low-dose aspirin, low dose aspirin, aspirina], brands: [bayer aspirin, ecotrin, bufferin, disprin, cardioaspirina, adiro, caprin], classes: [nsaid-class, salicylate-class, antiplatelet-class], access: otc, dose: {single: 1000, daily: 4000, min_hours: 4, strength: 325, extra_strength: 500}}
- {name: magnesium salicylate, brands: [doan's, doans], classes: [nsaid-class, salicylate-class], access: otc, dose: {single: 1160, daily: 4640}}

- {name: diclofenac, synonyms: [diclofenac sodium, diclofenac potassium, diclofenaco], brands: [voltaren, voltarol, cataflam, zipsor, cambia powder, zorvolex], classes: [nsaid-class], routes: [oral, skin, eye, rectal], dose: {single: 100, daily: 225}}
- {name: celecoxib, brands: [celebrex], classes: [nsaid-class], dose: {single: 600, daily: 800}}
- {name: meloxicam, brands: [mobic, vivlodex], classes: [nsaid-class], dose: {single: 15, daily: 15, source: "dailymed:06a401f0-4380-4081-86ed-a309a25abf6b"}}
- {name: indomethacin, synonyms: [indometacin], brands: [indocin], classes: [nsaid-class], routes: [oral, rectal], dose: {single: 100, daily: 200, source: "dailymed:009097a5-2c1e-4f5d-8054-896cf896cb3d"}}
- {name: ketorolac, brands: [toradol, sprix], classes: [nsaid-class], routes: [oral, injection, nasal, eye], dose: {single: 20, daily: 40}}
- {name: etodolac, brands: [lodine], classes: [nsaid-class], dose: {daily: 1200}}
- {name: nabumetone, brands: [relafen], classes: [nsaid-class], dose: {daily: 2000, source: "dailymed:0186328f-3eb7-4407-bf9e-8007d08ebe7b"}}
- {name: piroxicam, brands: [feldene], classes: [nsaid-class], routes: [oral, skin], dose: {daily: 20, source: "dailymed:0373da3a-7779-4e26-87f1-cd346018282c"}}
- {name: mefenamic acid, brands: [ponstel, ponstan], classes: [nsaid-class], dose: {single: 500, daily: 1500}}
- {name: ketoprofen, synonyms: [dexketoprofen], brands: [orudis, oruvail, enantyum], classes: [nsaid-class], routes: [oral, skin], dose: {daily: 300, source: "dailymed:198a4140-f4c0-4478-9157-ee1d68d0bb96"}}
- {name: etoricoxib, brands: [arcoxia], classes: [nsaid-class], dose: {daily: 120}}
- {name: sulindac, brands: [clinoril], classes: [nsaid-class], dose: {daily: 400, source: "dailymed:0feabf47-8d0d-48c0-b263-43db4969f39e"}}
- {name: aceclofenac, classes: [nsaid-class]}
- {name: tenoxicam, classes: [nsaid-class]}
- {name: diflunisal, classes: [nsaid-class]}
- {name: flurbiprofen, brands: [ansaid, strefen], classes: [nsaid-class], dose: {daily: 300}}
- {name: oxaprozin, brands: [daypro], classes: [nsaid-class], dose: {daily: 1800, source: "dailymed:284ce161-0a4a-8999-e063-6394a90aa60a"}}
- {name: nimesulide, brands: [aulin], classes: [nsaid-class]}
- {name: salsalate, brands: [disalcid], classes: [nsaid-class, salicylate-class]}
- {name: metamizole, synonyms: [dipyrone, metamizol], brands: [nolotil, novalgina], classes: [nsaid-class]}

- {name: codeine, synonyms: [codeina], classes: [morphine-like-class], dose: {single: 60, daily: 360, source: "dailymed:010905f9-3bcb-4b50-9fe8-a3ad0010f14c"}}
- {name: dihydrocodeine, brands: [df118], classes: [morphine-like-class]}
- {name: morphine, brands: [ms contin, kadian, oramorph, zomorph, sevredol], classes: [morphine-like-class], routes: [oral, injection]}
- {name: hydrocodone, brands: [hysingla, zohydro], classes: [morphine-like-class]}
- {name: oxycodone, synonyms: [oxys, oxies, roxies], brands: [oxycontin, roxicodone, oxynorm, xtampza], classes: [morphine-like-class]}
- {name: hydromorphone, brands: [dilaudid, exalgo], classes: [morphine-like-class], routes: [oral, injection]}
- {name: oxymorphone, brands: [opana], classes: [morphine-like-class]}

- {name: tramadol, brands: [ultram, conzip, zydol, adolonta, contramal], classes: [opioid-class, serotonergic-class, seizure-risk-class], dose: {single: 300, daily: 400, strength: 50}}
- {name: tapentadol, brands: [nucynta, palexia], classes: [opioid-class, serotonergic-class, seizure-risk-class], dose: {daily: 700}}
- {name: fentanyl, brands: [duragesic, durogesic, actiq], classes: [opioid-class, sensitive-cyp3a4-substrate-class], routes: [patch, injection, oral, nasal]}
- {name: methadone, brands: [dolophine, methadose, physeptone], classes: [opioid-class, qt-prolonging-class]}
- {name: buprenorphine, brands: [subutex, butrans, belbuca, sublocade], classes: [opioid-class], routes: [oral, patch, injection]}
- {name: meperidine, synonyms: [pethidine], brands: [demerol], classes: [opioid-class, serotonergic-class, seizure-risk-class], routes: [oral, injection]}

- {name: naloxone, brands: [narcan, kloxxado, nyxoid], access: otc, routes: [nasal, injection]}
- {name: naltrexone, brands: [vivitrol, revia], classes: [opioid-blocker-class], routes: [oral, injection], dose: {daily: 150, source: "dailymed:00c04ff4-b6f2-466c-9ab9-813a60577db0"}}

- {name: cyclobenzaprine, brands: [flexeril, amrix, fexmid], classes: [muscle-relaxant-class, anticholinergic-class], dose: {single: 30, daily: 30}}
- {name: methocarbamol, brands: [robaxin], classes: [muscle-relaxant-class], dose: {daily: 8000, source: "dailymed:0003eccd-6147-4a7c-ae83-b2a94933e07d"}}
- {name: carisoprodol, brands: [soma], classes: [muscle-relaxant-class], dose: {single: 350, daily: 1400}}
- {name: metaxalone, brands: [skelaxin], classes: [muscle-relaxant-class], dose: {single: 800, daily: 3200}}
- {name: tizanidine, brands: [zanaflex], classes: [muscle-relaxant-class], dose: {single: 16, daily: 36, source: "dailymed:59084f59-9a9b-49f0-a9f4-27f3eab9a228"}}
- {name: baclofen, brands: [lioresal], classes: [muscle-relaxant-class], dose: {daily: 100}}
- {name: orphenadrine, brands: [norflex], classes: [muscle-relaxant-class, anticholinergic-class], dose: {daily: 200}}
- {name: chlorzoxazone, brands: [parafon forte, lorzone], classes: [muscle-relaxant-class], dose: {daily: 3000}}

- {name: gabapentin, brands: [neurontin, gralise, horizant], classes: [gabapentinoid-class, antiepileptic-class], dose: {single: 1800, daily: 3600, source: "dailymed:152adf1d-ec0c-4561-bf80-e4c7da158723"}}
- {name: pregabalin, brands: [lyrica], classes: [gabapentinoid-class, antiepileptic-class], dose: {daily: 660}}

- {name: sumatriptan, brands: [imitrex, imigran], classes: [triptan-class, migraine-medicine-class], routes: [oral, injection, nasal], dose: {single: 100, daily: 300, min_hours: 2}}
- {name: rizatriptan, brands: [maxalt], classes: [triptan-class, migraine-medicine-class], dose: {single: 10, daily: 30, min_hours: 2, source: "dailymed:007b4644-e0e7-4863-9ae3-fe09676b3f5f"}}
- {name: zolmitriptan, brands: [zomig], classes: [triptan-class, migraine-medicine-class], routes: [oral, nasal], dose: {single: 5, daily: 10, min_hours: 2}}
- {name: eletriptan, brands: [relpax], classes: [triptan-class, migraine-medicine-class, sensitive-cyp3a4-substrate-class], dose: {single: 80, daily: 80}}
- {name: naratriptan, brands: [amerge, naramig], classes: [triptan-class, migraine-medicine-class], dose: {single: 2.5, daily: 5, source: "dailymed:41c29652-32f8-48dc-9038-0e2195aa2084"}}
- {name: almotriptan, brands: [axert], classes: [triptan-class, migraine-medicine-class], dose: {single: 12.5, daily: 25, source: "dailymed:35617039-9f33-401b-bac3-8f85c65fa2c7"}}
- {name: frovatriptan, brands: [frova], classes: [triptan-class, migraine-medicine-class], dose: {single: 2.5, daily: 7.5}}

- {name: ergotamine, brands: [ergomar], classes: [migraine-medicine-class, ergot-class]}
- {name: dihydroergotamine, brands: [migranal], classes: [migraine-medicine-class, ergot-class], routes: [injection, nasal]}
- {name: rimegepant, brands: [nurtec, vydura], classes: [migraine-medicine-class], dose: {single: 75, daily: 75, source: "dailymed:86ef19d2-d6dc-4ac1-a793-dc549cc6bb9b"}}
- {name: ubrogepant, brands: [ubrelvy], classes: [migraine-medicine-class, sensitive-cyp3a4-substrate-class], dose: {single: 100, daily: 200, source: "dailymed:fd9f9458-fd96-4688-be3f-f77b3d1af6ab"}}
- {name: atogepant, brands: [qulipta], classes: [migraine-medicine-class], dose: {daily: 60}}
- {name: erenumab, brands: [aimovig], classes: [migraine-medicine-class], routes: [injection]}
- {name: galcanezumab, brands: [emgality], classes: [migraine-medicine-class], routes: [injection]}
- {name: fremanezumab, brands: [ajovy], classes: [migraine-medicine-class], routes: [injection]}

- {name: allopurinol, brands: [zyloprim, zyloric], classes: [gout-medicine-class, xanthine-oxidase-inhibitor-class], dose: {daily: 900}}
- {name: febuxostat, brands: [uloric, adenuric], classes: [gout-medicine-class, xanthine-oxidase-inhibitor-class], dose: {daily: 120}}
- {name: colchicine, brands: [colcrys, mitigare], classes: [gout-medicine-class], dose: {single: 2.4, daily: 2.4, source: "dailymed:0f69b9c6-8c00-45e2-b950-34dc5ae62352"}}
- {name: probenecid, classes: [gout-medicine-class], dose: {daily: 2000}}

- {name: lidocaine, synonyms: [lignocaine], brands: [lidoderm, xylocaine], classes: [local-anesthetic-class], access: otc, routes: [skin, patch, injection, oral]}
- {name: benzocaine, synonyms: [teething gel], brands: [orajel, anbesol, baby orajel], classes: [local-anesthetic-class], access: otc, routes: [oral, skin]}
- {name: pramoxine, synonyms: [pramocaine], classes: [local-anesthetic-class], access: otc, routes: [skin]}

- {name: capsaicin, brands: [zostrix, capzasin], access: otc, routes: [skin]}
- {name: methyl salicylate, synonyms: [oil of wintergreen, wintergreen oil], classes: [salicylate-class], access: otc, routes: [skin]}
- {name: choline salicylate, brands: [bonjela], classes: [salicylate-class], access: otc}
- {name: menthol, brands: [biofreeze], access: otc, routes: [skin]}
- {name: camphor, access: otc, routes: [skin]}

- {name: prednisone, synonyms: [prednisona], brands: [deltasone, rayos, deltacortene], classes: [corticosteroid-class]}
- {name: prednisolone, brands: [orapred, millipred, prelone], classes: [corticosteroid-class], routes: [oral, eye]}
- {name: methylprednisolone, brands: [medrol, solu-medrol, depo-medrol, medrone], classes: [corticosteroid-class], routes: [oral, injection]}
- {name: dexamethasone, brands: [decadron], classes: [corticosteroid-class], routes: [oral, injection, eye]}
- {name: hydrocortisone, synonyms: [cortisone], brands: [cortizone, cortaid], classes: [corticosteroid-class], access: otc, routes: [skin, oral, injection, rectal]}
- {name: fludrocortisone, brands: [florinef], classes: [corticosteroid-class]}
