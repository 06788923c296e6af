# One ingredient a line. Doses are the highest labelled amounts over all uses, in mg unless a unit is given.

- {name: omeprazole, synonyms: [omeprazol, omeprazolo, omeprazole magnesium], brands: [prilosec, losec], classes: [ppi-class], access: otc, dose: {single: 120, daily: 360, strength: 20}}
- {name: esomeprazole, synonyms: [esomeprazole magnesium], brands: [nexium], classes: [ppi-class], access: otc, dose: {daily: 240, strength: 20}}
- {name: lansoprazole, brands: [prevacid, zoton], classes: [ppi-class], access: otc, dose: {daily: 180, strength: 15}}
- {name: pantoprazole, brands: [protonix, pantorc], classes: [ppi-class], dose: {daily: 240}}
- {name: rabeprazole, brands: [aciphex, pariet], classes: [ppi-class], dose: {daily: 120}}
- {name: dexlansoprazole, brands: [dexilant], classes: [ppi-class], dose: {daily: 60}}

- {name: famotidine, brands: [pepcid, zantac 360], classes: [h2-blocker-class], access: otc, dose: {single: 160, daily: 640, otc_daily: 40, strength: 20}}
- {name: cimetidine, brands: [tagamet], classes: [h2-blocker-class], access: otc, dose: {daily: 2400, otc_daily: 400, strength: 200, source: "dailymed:01997826-7ca1-473e-bfc9-075b14b58a35"}}
- {name: ranitidine, brands: [zantac], classes: [h2-blocker-class], access: otc, dose: {daily: 6000, otc_daily: 300}}

- {name: calcium carbonate, brands: [tums, caltrate, os-cal], classes: [antacid-class], access: otc, dose: {daily: 8000, strength: 500}}
- {name: aluminum hydroxide, synonyms: [aluminium hydroxide], brands: [amphojel], classes: [antacid-class], access: otc, dose: {daily: 9500}}
- {name: magnesium hydroxide, synonyms: [milk of magnesia], classes: [antacid-class, magnesium-class, laxative-class], access: otc, dose: {daily: 4800}}
- {name: sodium bicarbonate, brands: [andrews liver salts], synonyms: [baking soda, bicarbonate of soda], access: otc, dose: {daily: 15600}}
- {name: alginate, synonyms: [sodium alginate, alginic acid], access: otc}
- {name: simethicone, synonyms: [simeticone], brands: [gas-x, mylicon, infacol, phazyme], access: otc, dose: {daily: 500, strength: 125}}
- {name: bismuth subsalicylate, synonyms: [bismuth], brands: [pepto-bismol, pepto bismol, pepto, kaopectate], classes: [salicylate-class, antidiarrheal-class], access: otc, dose: {single: 1050, daily: 4200, strength: 262}}
- {name: loperamide, synonyms: [loperamida], brands: [imodium, fortasec], classes: [antidiarrheal-class], access: otc, dose: {single: 4, daily: 16, otc_daily: 8, strength: 2}}
- {name: lactase, brands: [lactaid], access: otc}
- {name: oral rehydration solution, synonyms: [oral rehydration salts], brands: [pedialyte, dioralyte], access: otc}

- {name: polyethylene glycol, synonyms: [macrogol, peg 3350, polyethylene glycol 3350], brands: [miralax, movicol, laxido], classes: [laxative-class], access: otc}
- {name: senna, synonyms: [sennosides], brands: [senokot, ex-lax], classes: [laxative-class, stimulant-laxative-class], access: otc, dose: {daily: 100, strength: 8.6}}
- {name: bisacodyl, brands: [dulcolax, correctol], classes: [laxative-class, stimulant-laxative-class], access: otc, routes: [oral, rectal], dose: {single: 20, daily: 30, otc_daily: 15, strength: 5}}
- {name: castor oil, classes: [laxative-class, stimulant-laxative-class], access: otc}
- {name: docusate, synonyms: [stool softener, docusate sodium], brands: [colace, dulcoease], classes: [laxative-class], access: otc, dose: {daily: 500, strength: 100}}
- {name: psyllium, synonyms: [ispaghula, psyllium husk], brands: [metamucil, fybogel], classes: [laxative-class], access: otc, dose: {daily: 36000}}
- {name: methylcellulose, brands: [citrucel], classes: [laxative-class], access: otc, dose: {daily: 6000}}
- {name: lactulose, brands: [duphalac, enulose], classes: [laxative-class], access: otc}
- {name: magnesium citrate, synonyms: [mag citrate], brands: [citroma], classes: [laxative-class, magnesium-class], access: otc, dose: {daily: 26000}}
- {name: magnesium sulfate, synonyms: [epsom salt, magnesium sulphate], classes: [laxative-class, magnesium-class], access: otc, routes: [skin, oral, injection]}
- {name: sodium phosphate, synonyms: [phosphate enema, saline enema], brands: [fleet enema, osmoprep], classes: [laxative-class], access: otc, routes: [rectal, oral]}
- {name: mineral oil, synonyms: [liquid paraffin], classes: [laxative-class], access: otc}
- {name: glycerin suppository, synonyms: [glycerol suppository, glycerin suppositories], classes: [laxative-class], access: otc, routes: [rectal]}

- {name: ondansetron, brands: [zofran], classes: [antiemetic-class, qt-prolonging-class], dose: {single: 24, daily: 32}}
- {name: metoclopramide, brands: [reglan, maxolon, primperan, plasil], classes: [antiemetic-class, dopamine-blocker-class], dose: {single: 20, daily: 60}}
- {name: prochlorperazine, brands: [compazine, stemetil, buccastem], classes: [antiemetic-class, phenothiazine-class], routes: [oral, rectal], dose: {daily: 150, source: "dailymed:02069e43-5245-20dc-e063-6294a90a9dcd"}}
- {name: domperidone, brands: [motilium], classes: [antiemetic-class, qt-prolonging-class, sensitive-cyp3a4-substrate-class], dose: {daily: 30}}
- {name: scopolamine, synonyms: [hyoscine hydrobromide, hyoscine], brands: [transderm scop, kwells, joy-rides], classes: [antiemetic-class, anticholinergic-class], routes: [patch, oral]}
- {name: hyoscine butylbromide, brands: [buscopan, buscapina], classes: [antispasmodic-class, anticholinergic-class], access: otc, dose: {daily: 80}}
- {name: dicyclomine, synonyms: [dicycloverine], brands: [bentyl], classes: [antispasmodic-class, anticholinergic-class], dose: {daily: 160}}
- {name: hyoscyamine, brands: [levsin], classes: [antispasmodic-class, anticholinergic-class], dose: {daily: 1.5}}
- {name: mebeverine, brands: [colofac], classes: [antispasmodic-class]}
- {name: atropine, classes: [anticholinergic-class], routes: [oral, eye, injection]}
- {name: glycopyrrolate, synonyms: [glycopyrronium], brands: [robinul], classes: [anticholinergic-class], routes: [oral, inhaled]}
- {name: diphenoxylate, classes: [antidiarrheal-class], dose: {daily: 20}}
- {name: sucralfate, brands: [carafate], classes: [binding-mineral-class], dose: {daily: 8000}}
- {name: misoprostol, brands: [cytotec], routes: [oral, vaginal]}
- {name: mesalamine, synonyms: [mesalazine], brands: [lialda, asacol, pentasa, apriso, octasa], classes: [aminosalicylate-class], routes: [oral, rectal], dose: {daily: 4800}}
- {name: sulfasalazine, synonyms: [sulphasalazine], brands: [azulfidine, salazopyrin], classes: [aminosalicylate-class, sulfonamide-class, oxidant-class]}
- {name: linaclotide, brands: [linzess, constella], dose: {daily: 0.29}}
- {name: lubiprostone, brands: [amitiza]}
- {name: ursodiol, synonyms: [ursodeoxycholic acid], brands: [actigall]}
- {name: pancrelipase, synonyms: [pancreatin], brands: [creon, zenpep]}
- {name: orlistat, brands: [xenical, alli], classes: [weight-loss-medicine-class], access: otc, dose: {single: 120, daily: 360}}
- {name: phentermine, brands: [adipex, adipex-p, lomaira], classes: [weight-loss-medicine-class, sympathomimetic-class], dose: {daily: 37.5, source: "dailymed:02b8f684-b1ca-4ab7-9567-bcacc6a92779"}}
