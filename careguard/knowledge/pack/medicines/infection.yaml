# One ingredient a line. Doses are the highest labelled amounts over all uses, in mg unless a unit is given.

- {name: penicillin, synonyms: [penicillin v, penicillin vk, penicillin g, phenoxymethylpenicillin, benzylpenicillin, penicilina, pcn], brands: [bicillin, pen vk, pen v, pen-vee k, veetids], classes: [penicillin-class], routes: [oral, injection]}
- {name: amoxicillin, synonyms: [amoxycillin, amoxicilina, amoxicillina], brands: [amoxil, moxatag, zimox, trimox], classes: [penicillin-class], dose: {single: 3000, daily: 6000, child_daily_per_kg: 100}}
- {name: ampicillin, classes: [penicillin-class], routes: [oral, injection]}
- {name: flucloxacillin, brands: [floxapen], classes: [penicillin-class], dose: {daily: 8000}}
- {name: dicloxacillin, classes: [penicillin-class]}
- {name: piperacillin, classes: [penicillin-class], routes: [injection]}
- {name: pivmecillinam, brands: [selexid, pivya], classes: [penicillin-class]}

- {name: cephalexin, synonyms: [cefalexin], brands: [keflex], classes: [cephalosporin-class], dose: {daily: 6000}}
- {name: cefadroxil, brands: [duricef], classes: [cephalosporin-class], dose: {daily: 2000, source: "dailymed:02566385-46f3-255a-e063-6294a90a1d1c"}}
- {name: cefuroxime, brands: [ceftin, zinnat], classes: [cephalosporin-class], routes: [oral, injection], dose: {daily: 1000}}
- {name: cefdinir, brands: [omnicef], classes: [cephalosporin-class], dose: {daily: 600, source: "dailymed:06fbdb63-d32f-4212-9962-f1de15597dda"}}
- {name: cefixime, brands: [suprax], classes: [cephalosporin-class], dose: {daily: 800}}
- {name: cefpodoxime, brands: [vantin], classes: [cephalosporin-class], dose: {daily: 800}}
- {name: cefaclor, brands: [ceclor], classes: [cephalosporin-class]}
- {name: cefprozil, brands: [cefzil], classes: [cephalosporin-class], dose: {daily: 1000}}
- {name: ceftriaxone, brands: [rocephin], classes: [cephalosporin-class], routes: [injection]}
- {name: cefazolin, brands: [ancef], classes: [cephalosporin-class], routes: [injection]}
- {name: cefepime, classes: [cephalosporin-class], routes: [injection]}
- {name: nafcillin, classes: [penicillin-class], routes: [injection]}
- {name: ertapenem, classes: [carbapenem-class], routes: [injection]}

- {name: azithromycin, synonyms: [z-pak, z-pack, zpack, zpak, z pack, azitromicina], brands: [zithromax, zitromax], classes: [macrolide-class], dose: {single: 2000, daily: 2000}}
- {name: clarithromycin, brands: [biaxin, klaricid, klacid], classes: [macrolide-class, strong-cyp3a4-inhibitor-class], dose: {daily: 1500}}
- {name: erythromycin, brands: [ery-tab, erythrocin], classes: [macrolide-class, moderate-cyp3a4-inhibitor-class], routes: [oral, eye, skin], dose: {daily: 4000}}

- {name: ciprofloxacin, synonyms: [ciprofloxacino], brands: [cipro, ciproxin], classes: [fluoroquinolone-class, cyp1a2-inhibitor-class, qt-prolonging-class], routes: [oral, eye, ear, injection], dose: {single: 1000, daily: 1500}}
- {name: levofloxacin, brands: [levaquin, tavanic], classes: [fluoroquinolone-class, qt-prolonging-class], routes: [oral, eye, injection], dose: {daily: 1000}}
- {name: moxifloxacin, brands: [avelox], classes: [fluoroquinolone-class, qt-prolonging-class], routes: [oral, eye], dose: {daily: 400, source: "dailymed:02c29e8e-8346-4e28-b7fc-2f4cb61ad37d"}}
- {name: ofloxacin, brands: [floxin, tarivid], classes: [fluoroquinolone-class, qt-prolonging-class], routes: [oral, eye, ear], dose: {daily: 800}}

- {name: doxycycline, brands: [vibramycin, doryx, oracea, monodox, acticlate, periostat], classes: [tetracycline-class], dose: {daily: 600}}
- {name: minocycline, brands: [minocin, solodyn, dynacin], classes: [tetracycline-class], dose: {daily: 400}}
- {name: tetracycline, synonyms: [oxytetracycline], brands: [sumycin], classes: [tetracycline-class], dose: {daily: 2000}}
- {name: lymecycline, brands: [tetralysal], classes: [tetracycline-class]}

- {name: clavulanate, synonyms: [clavulanic acid, clavulanate potassium], classes: [antibiotic-class]}
- {name: meropenem, brands: [merrem], classes: [antibiotic-class, carbapenem-class], routes: [injection]}
- {name: sulfamethoxazole, classes: [antibiotic-class, sulfonamide-class, oxidant-class]}
- {name: trimethoprim, brands: [primsol], classes: [antibiotic-class, raises-potassium-class]}
- {name: nitrofurantoin, brands: [macrobid, macrodantin, furadantin], classes: [antibiotic-class, oxidant-class], dose: {single: 100, daily: 400}}
- {name: fosfomycin, brands: [monurol, monuril], classes: [antibiotic-class], dose: {single: 3000}}
- {name: metronidazole, brands: [flagyl], classes: [antibiotic-class, nitroimidazole-class], routes: [oral, skin, vaginal, injection], dose: {daily: 4000, source: "dailymed:02046a22-a5eb-4bb7-bec7-e5a2aa55e142"}}
- {name: tinidazole, brands: [tindamax], classes: [antibiotic-class, nitroimidazole-class], dose: {daily: 2000, source: "dailymed:32167dd7-5d37-457b-9b00-cd735de6b060"}}
- {name: clindamycin, brands: [cleocin, dalacin], classes: [antibiotic-class], routes: [oral, skin, vaginal, injection], dose: {daily: 1800}}
- {name: vancomycin, brands: [vancocin], classes: [antibiotic-class], routes: [injection, oral]}
- {name: linezolid, brands: [zyvox], classes: [antibiotic-class, maoi-class], routes: [oral, injection], dose: {daily: 1200}}
- {name: gentamicin, classes: [antibiotic-class, aminoglycoside-class], routes: [injection, eye, ear, skin]}
- {name: tobramycin, brands: [tobrex], classes: [antibiotic-class, aminoglycoside-class], routes: [eye, inhaled, injection]}
- {name: neomycin, classes: [antibiotic-class, aminoglycoside-class], routes: [skin, ear, oral]}
- {name: chloramphenicol, classes: [antibiotic-class], routes: [eye, oral]}
- {name: mupirocin, brands: [bactroban], classes: [antibiotic-class], routes: [skin, nasal]}
- {name: fusidic acid, brands: [fucidin], classes: [antibiotic-class], routes: [skin, eye]}
- {name: bacitracin, classes: [antibiotic-class], access: otc, routes: [skin]}
- {name: polymyxin b, classes: [antibiotic-class], access: otc, routes: [skin]}
- {name: rifaximin, brands: [xifaxan], classes: [antibiotic-class], dose: {daily: 1650}}
- {name: dapsone, classes: [antibiotic-class, oxidant-class], routes: [oral, skin]}
- {name: methenamine, brands: [hiprex], classes: [antibiotic-class]}
- {name: rifampin, synonyms: [rifampicin], brands: [rifadin], classes: [antibiotic-class, rifamycin-class], dose: {daily: 1200}}
- {name: rifabutin, brands: [mycobutin], classes: [antibiotic-class, rifamycin-class]}
- {name: isoniazid, classes: [antibiotic-class, tuberculosis-medicine-class, liver-toxic-class], dose: {daily: 900, source: "dailymed:03bf3bd5-64f9-4491-89fd-96c5c10d0129"}}
- {name: ethambutol, brands: [myambutol], classes: [antibiotic-class, tuberculosis-medicine-class]}
- {name: pyrazinamide, classes: [antibiotic-class, tuberculosis-medicine-class, liver-toxic-class]}

- {name: fluconazole, brands: [diflucan], classes: [antifungal-class, azole-class, moderate-cyp3a4-inhibitor-class, qt-prolonging-class], dose: {daily: 800}}
- {name: itraconazole, brands: [sporanox], classes: [antifungal-class, azole-class, strong-cyp3a4-inhibitor-class], dose: {daily: 600, source: "dailymed:23126370-8d6a-4027-bd8f-860e2776ba3a"}}
- {name: ketoconazole, classes: [antifungal-class, azole-class, strong-cyp3a4-inhibitor-class, liver-toxic-class], routes: [oral, skin]}
- {name: voriconazole, brands: [vfend], classes: [antifungal-class, azole-class, strong-cyp3a4-inhibitor-class, qt-prolonging-class]}
- {name: posaconazole, brands: [noxafil], classes: [antifungal-class, azole-class, strong-cyp3a4-inhibitor-class]}
- {name: clotrimazole, brands: [lotrimin, canesten], classes: [antifungal-class, azole-class], access: otc, routes: [skin, vaginal]}
- {name: miconazole, brands: [daktarin, micatin], classes: [antifungal-class, azole-class], access: otc, routes: [skin, vaginal, oral]}
- {name: terbinafine, brands: [lamisil], classes: [antifungal-class], routes: [oral, skin], dose: {daily: 250, source: "dailymed:085e0809-6b7f-447e-976e-8276c29daad6"}}
- {name: nystatin, brands: [nystop, nystan], classes: [antifungal-class], routes: [oral, skin]}
- {name: tolnaftate, brands: [tinactin], classes: [antifungal-class], access: otc, routes: [skin]}
- {name: griseofulvin, brands: [gris-peg], classes: [antifungal-class]}

- {name: acyclovir, synonyms: [aciclovir], brands: [zovirax], classes: [antiviral-class], routes: [oral, skin], dose: {single: 800, daily: 4000}}
- {name: valacyclovir, synonyms: [valaciclovir], brands: [valtrex], classes: [antiviral-class], dose: {single: 2000, daily: 8000}}
- {name: famciclovir, brands: [famvir], classes: [antiviral-class], dose: {daily: 2000}}
- {name: valganciclovir, brands: [valcyte], classes: [antiviral-class]}
- {name: oseltamivir, brands: [tamiflu], classes: [antiviral-class], dose: {single: 75, daily: 150}}
- {name: baloxavir, brands: [xofluza], classes: [antiviral-class]}
- {name: nirmatrelvir, classes: [antiviral-class]}
- {name: molnupiravir, brands: [lagevrio], classes: [antiviral-class]}
- {name: ribavirin, brands: [rebetol], classes: [antiviral-class]}
- {name: entecavir, brands: [baraclude], classes: [antiviral-class]}
- {name: docosanol, brands: [abreva], classes: [antiviral-class], access: otc, routes: [skin]}
- {name: sofosbuvir, brands: [sovaldi], classes: [antiviral-class, hepatitis-c-antiviral-class]}
- {name: velpatasvir, classes: [antiviral-class, hepatitis-c-antiviral-class]}
- {name: ledipasvir, classes: [antiviral-class, hepatitis-c-antiviral-class]}

- {name: tenofovir, brands: [viread, vemlidy], classes: [antiretroviral-class]}
- {name: emtricitabine, brands: [emtriva], classes: [antiretroviral-class]}
- {name: lamivudine, brands: [epivir], classes: [antiretroviral-class]}
- {name: abacavir, brands: [ziagen], classes: [antiretroviral-class], dose: {daily: 600, source: "dailymed:01e46f58-8bda-4ff3-ab21-57d5b540d440"}}
- {name: zidovudine, synonyms: [azt], brands: [retrovir], classes: [antiretroviral-class]}
- {name: dolutegravir, brands: [tivicay], classes: [antiretroviral-class, integrase-inhibitor-class]}
- {name: bictegravir, classes: [antiretroviral-class, integrase-inhibitor-class]}
- {name: raltegravir, brands: [isentress], classes: [antiretroviral-class, integrase-inhibitor-class]}
- {name: elvitegravir, classes: [antiretroviral-class, integrase-inhibitor-class]}
- {name: efavirenz, brands: [sustiva], classes: [antiretroviral-class]}
- {name: rilpivirine, brands: [edurant], classes: [antiretroviral-class]}
- {name: ritonavir, brands: [norvir], classes: [antiretroviral-class, protease-inhibitor-class]}
- {name: darunavir, brands: [prezista], classes: [antiretroviral-class, protease-inhibitor-class]}
- {name: atazanavir, brands: [reyataz], classes: [antiretroviral-class, protease-inhibitor-class]}
- {name: cobicistat, brands: [tybost], classes: [antiretroviral-class, strong-cyp3a4-inhibitor-class]}

- {name: hydroxychloroquine, brands: [plaquenil], classes: [antimalarial-class, qt-prolonging-class], dose: {daily: 2000, source: "dailymed:04139607-f7c0-4fe1-a210-ffa5af347d56"}}
- {name: chloroquine, brands: [aralen], classes: [antimalarial-class, qt-prolonging-class]}
- {name: mefloquine, brands: [lariam], classes: [antimalarial-class, qt-prolonging-class, seizure-risk-class]}
- {name: primaquine, classes: [antimalarial-class, oxidant-class]}
- {name: quinine, brands: [qualaquin], classes: [antimalarial-class, qt-prolonging-class, oxidant-class]}
- {name: atovaquone, brands: [mepron], classes: [antimalarial-class]}
- {name: proguanil, classes: [antimalarial-class]}

- {name: ivermectin, brands: [stromectol], classes: [antiparasitic-class], routes: [oral, skin]}
- {name: albendazole, brands: [albenza], classes: [antiparasitic-class]}
- {name: mebendazole, brands: [vermox, emverm, ovex], classes: [antiparasitic-class]}
- {name: pyrantel, brands: [pin-x], classes: [antiparasitic-class], access: otc, dose: {daily: 1000}}
- {name: permethrin, brands: [elimite, lyclear], classes: [antiparasitic-class], access: otc, routes: [skin]}
- {name: lindane, classes: [antiparasitic-class], routes: [skin]}

- {name: mmr vaccine, synonyms: [mmr, measles vaccine, mmr shot, mmr jab, rubella vaccine, measles shot, mmr booster], brands: [priorix], classes: [live-vaccine-class], routes: [injection]}
- {name: varicella vaccine, synonyms: [chickenpox vaccine, chicken pox vaccine, chickenpox shot], brands: [varivax], classes: [live-vaccine-class], routes: [injection]}
- {name: yellow fever vaccine, synonyms: [yellow fever shot, yellow fever jab, yellow fever vaccination], brands: [stamaril], classes: [live-vaccine-class], routes: [injection]}
- {name: nasal flu vaccine, synonyms: [nasal spray flu vaccine, flu nasal spray, live flu vaccine, nasal spray vaccine], brands: [flumist, fluenz], classes: [live-vaccine-class], routes: [nasal]}
- {name: bcg vaccine, synonyms: [bcg], classes: [live-vaccine-class], routes: [injection]}
- {name: rotavirus vaccine, brands: [rotarix, rotateq], classes: [live-vaccine-class]}
- {name: oral typhoid vaccine, brands: [vivotif], classes: [live-vaccine-class]}
- {name: live shingles vaccine, brands: [zostavax], classes: [live-vaccine-class], routes: [injection]}

- {name: flu vaccine, synonyms: [flu shot, flu jab, influenza vaccine], brands: [fluzone], classes: [vaccine-class], routes: [injection]}
- {name: covid vaccine, synonyms: [covid-19 vaccine, covid shot, covid booster, covid jab], brands: [comirnaty, spikevax], classes: [vaccine-class], routes: [injection]}
- {name: tdap vaccine, synonyms: [tdap, dtap, tetanus shot, tetanus vaccine, tetanus booster, whooping cough vaccine], brands: [boostrix, adacel], classes: [vaccine-class], routes: [injection]}
- {name: shingles vaccine, synonyms: [shingles shot], brands: [shingrix], classes: [vaccine-class], routes: [injection]}
- {name: hpv vaccine, brands: [gardasil], classes: [vaccine-class], routes: [injection]}
- {name: pneumococcal vaccine, synonyms: [pneumonia vaccine, pneumonia shot], brands: [prevnar, pneumovax], classes: [vaccine-class], routes: [injection]}
- {name: hepatitis b vaccine, brands: [engerix-b], classes: [vaccine-class], routes: [injection]}
