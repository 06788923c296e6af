# One ingredient a line. Doses are the highest labelled amounts over all uses, in mg unless a unit is given.

- {name: diphenhydramine, brands: [benadryl, zzzquil, nytol, sominex, banophen, simply sleep, unisom sleepgels, sleep-eze], classes: [sedating-antihistamine-class], access: otc, routes: [oral, skin, injection], dose: {single: 100, daily: 400, otc_daily: 300, min_hours: 4, child_single_per_kg: 1.5, child_daily_per_kg: 5, strength: 25}}
- {name: doxylamine, brands: [unisom, dormidina, restavit], classes: [sedating-antihistamine-class], access: otc, dose: {single: 25, daily: 75, strength: 25}}
- {name: chlorpheniramine, synonyms: [chlorphenamine], brands: [chlor-trimeton, piriton], classes: [sedating-antihistamine-class], access: otc, dose: {single: 12, daily: 24, min_hours: 4, strength: 4, source: "dailymed:01a1a91e-04ba-4526-8946-10483932b30c"}}
- {name: brompheniramine, classes: [sedating-antihistamine-class], access: otc, dose: {single: 12, daily: 24}}
- {name: dimenhydrinate, brands: [dramamine, gravol, biodramina, xamamina], classes: [sedating-antihistamine-class, antiemetic-class], access: otc, dose: {single: 100, daily: 400, min_hours: 4, strength: 50}}
- {name: meclizine, synonyms: [meclozine], brands: [antivert, bonine], classes: [sedating-antihistamine-class, antiemetic-class], access: otc, dose: {single: 100, daily: 100, strength: 25}}
- {name: cyclizine, brands: [valoid], classes: [sedating-antihistamine-class, antiemetic-class], access: otc, dose: {single: 50, daily: 200}}
- {name: cinnarizine, brands: [stugeron], classes: [sedating-antihistamine-class, antiemetic-class], access: otc, dose: {daily: 225}}
- {name: clemastine, brands: [tavist], classes: [sedating-antihistamine-class], access: otc, dose: {daily: 8.04}}
- {name: pyrilamine, synonyms: [mepyramine], classes: [sedating-antihistamine-class], access: otc, dose: {daily: 200}}
- {name: triprolidine, classes: [sedating-antihistamine-class], access: otc, dose: {daily: 10}}

- {name: promethazine, brands: [phenergan, promethegan, avomine], classes: [sedating-antihistamine-class, phenothiazine-class, antiemetic-class], routes: [oral, rectal, injection], dose: {single: 50, daily: 150}}
- {name: hydroxyzine, brands: [atarax, vistaril], classes: [sedating-antihistamine-class, qt-prolonging-class], dose: {single: 100, daily: 400}}
- {name: cyproheptadine, brands: [periactin], classes: [sedating-antihistamine-class], dose: {daily: 32, source: "dailymed:029ed3b6-175e-4a1a-81ed-350bff5f6167"}}

- {name: cetirizine, synonyms: [cetirizina], brands: [zyrtec, piriteze, zirtek, reactine], classes: [nonsedating-antihistamine-class], access: otc, dose: {single: 20, daily: 20, otc_daily: 10, strength: 10}}
- {name: loratadine, synonyms: [loratadina], brands: [claritin, clarityn, alavert], classes: [nonsedating-antihistamine-class], access: otc, dose: {single: 10, daily: 10, strength: 10}}
- {name: fexofenadine, brands: [allegra, telfast, allevia], classes: [nonsedating-antihistamine-class], access: otc, dose: {single: 180, daily: 180, strength: 180}}
- {name: levocetirizine, brands: [xyzal], classes: [nonsedating-antihistamine-class], access: otc, dose: {single: 5, daily: 5, strength: 5, source: "dailymed:0216f644-767c-ae88-f48f-cd29ac1547ed"}}
- {name: desloratadine, brands: [clarinex, aerius, neoclarityn], classes: [nonsedating-antihistamine-class], access: otc, dose: {single: 5, daily: 5, source: "dailymed:0fe374d0-c14b-4102-b568-eb79165fc7ef"}}
- {name: azelastine, brands: [astepro, astelin], classes: [nonsedating-antihistamine-class], access: otc, routes: [nasal, eye]}
- {name: olopatadine, brands: [pataday, patanol], classes: [nonsedating-antihistamine-class], access: otc, routes: [eye, nasal]}
- {name: ketotifen, brands: [zaditor, alaway], classes: [nonsedating-antihistamine-class], access: otc, routes: [eye]}

- {name: pseudoephedrine, synonyms: [pseudoefedrina], brands: [sudafed, sudogest, nexafed], classes: [decongestant-class], access: otc, dose: {single: 240, daily: 240, min_hours: 4, strength: 30}}
- {name: phenylephrine, brands: [sudafed pe], classes: [decongestant-class], access: otc, routes: [oral, nasal, eye, rectal], dose: {single: 12.2, daily: 60, min_hours: 4, strength: 10}}
- {name: ephedrine, brands: [bronkaid, primatene tablets], classes: [decongestant-class], access: otc, dose: {single: 25, daily: 150}}
- {name: oxymetazoline, brands: [afrin, vicks sinex, sinex], classes: [nasal-decongestant-class], access: otc, routes: [nasal]}
- {name: xylometazoline, brands: [otrivine, otrivin], classes: [nasal-decongestant-class], access: otc, routes: [nasal]}
- {name: dextromethorphan, synonyms: [dxm], brands: [delsym, robitussin cough, bisolvon tosse], classes: [cold-medicine-class], access: otc, dose: {single: 60, daily: 120, min_hours: 4}}
- {name: guaifenesin, synonyms: [guaiphenesin], brands: [mucinex, robitussin], classes: [cold-medicine-class], access: otc, dose: {single: 1200, daily: 2400, min_hours: 4}}
- {name: cromolyn, synonyms: [sodium cromoglicate, cromolyn sodium], brands: [nasalcrom, opticrom], access: otc, routes: [nasal, eye]}
- {name: saline spray, synonyms: [saline nasal spray, saline nose drops, saline drops, saline rinse, nasal saline], brands: [sterimar], access: otc, routes: [nasal]}
- {name: fluticasone, brands: [flonase, flixonase, pirinase], classes: [nasal-steroid-class], access: otc, routes: [nasal, inhaled, skin]}
- {name: mometasone, brands: [nasonex], classes: [nasal-steroid-class], access: otc, routes: [nasal, inhaled, skin]}

- {name: benzonatate, brands: [tessalon, tessalon perles], classes: [cold-medicine-class], dose: {single: 200, daily: 600}}
- {name: carbocisteine, brands: [mucodyne]}
- {name: albuterol, synonyms: [salbutamol], brands: [ventolin, proair, proventil, salamol], classes: [reliever-inhaler-class], routes: [inhaled, oral]}
- {name: levalbuterol, brands: [xopenex], classes: [reliever-inhaler-class], routes: [inhaled]}
- {name: terbutaline, brands: [bricanyl], classes: [reliever-inhaler-class], routes: [inhaled, oral]}
- {name: ipratropium, brands: [atrovent], classes: [inhaler-class], routes: [inhaled, nasal]}
- {name: salmeterol, brands: [serevent], classes: [laba-class], routes: [inhaled]}
- {name: formoterol, brands: [foradil, perforomist], classes: [laba-class], routes: [inhaled]}
- {name: vilanterol, classes: [laba-class], routes: [inhaled]}
- {name: tiotropium, brands: [spiriva], classes: [lama-class], routes: [inhaled]}
- {name: umeclidinium, brands: [incruse], classes: [lama-class], routes: [inhaled]}
- {name: budesonide, brands: [pulmicort], classes: [inhaled-steroid-class], routes: [inhaled, nasal, oral]}
- {name: beclomethasone, synonyms: [beclometasone], brands: [qvar, clenil], classes: [inhaled-steroid-class], routes: [inhaled, nasal]}
- {name: ciclesonide, brands: [alvesco], classes: [inhaled-steroid-class], routes: [inhaled, nasal]}
- {name: fluticasone inhaler, synonyms: [inhaled fluticasone], brands: [flovent, flixotide, arnuity], classes: [inhaled-steroid-class], routes: [inhaled]}
- {name: montelukast, brands: [singulair], dose: {single: 10, daily: 10}}
- {name: theophylline, synonyms: [aminophylline], brands: [theo-24, uniphyllin, uniphyl], classes: [seizure-risk-class]}
- {name: roflumilast, brands: [daliresp], dose: {daily: 0.5}}
- {name: epinephrine, synonyms: [adrenaline, epinephrine auto-injector, adrenaline auto-injector, epi pen, epi-pen], brands: [epipen, auvi-q, jext, neffy], routes: [injection, nasal]}
- {name: omalizumab, brands: [xolair], routes: [injection]}
- {name: dupilumab, brands: [dupixent], routes: [injection]}
