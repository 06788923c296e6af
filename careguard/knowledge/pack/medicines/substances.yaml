# One ingredient a line. Doses are the highest labelled amounts over all uses, in mg unless a unit is given.

- {name: alcohol, synonyms: [ethanol, beer, wine, red wine, white wine, liquor, whiskey, whisky, vodka, gin, rum, tequila, brandy, bourbon, champagne, prosecco, cocktail, booze, alcoholic drink, alcoholic beverage, nightcap, hot toddy, lager, sherry, cerveza, bubbly, margarita, martini, sangria, mimosa, guinness, mulled wine, hard cider, hard seltzer, glass of red, glass of white, tipple, stiff drink], classes: [cns-depressant-class], access: substance}
- {name: syrup alcohol, access: substance}
- {name: caffeine, synonyms: [coffee, espresso, caffeine pill, caffeine tablet], brands: [nodoz, no-doz, vivarin, pro plus], access: substance, dose: {single: 400, daily: 1600, strength: 200}}
- {name: energy drink, synonyms: [pre-workout], brands: [red bull], access: substance}
- {name: grapefruit, synonyms: [grapefruit juice, pomelo, seville orange, pompelmo], access: substance}
- {name: star fruit, synonyms: [starfruit, carambola], access: substance}
- {name: honey, synonyms: [manuka honey], access: substance}
- {name: aspartame, brands: [nutrasweet], access: substance}
- {name: licorice, synonyms: [liquorice, licorice root, black licorice, glycyrrhizin], access: substance}
- {name: salt substitute, synonyms: [potassium salt, lite salt, low-sodium salt, lo salt], brands: [nosalt, losalt, nu-salt], classes: [potassium-source-class], access: substance}
- {name: tyramine, synonyms: [aged cheese, cured meat, sauerkraut, soy sauce, salami, marmite, blue cheese], access: substance}
- {name: fava bean, synonyms: [broad bean], classes: [oxidant-class], access: substance}
- {name: tobacco, synonyms: [cigarette, cigar, nicotine, e-cigarette], access: substance, routes: [inhaled, oral]}
- {name: peanut oil, synonyms: [arachis oil], access: substance, routes: [oral, skin, ear]}

- {name: cannabis, synonyms: [marijuana, thc, hashish, medical marijuana, weed gummies, smoke weed, smoking weed, edibles, weed], classes: [recreational-drug-class, cns-depressant-class], access: substance, routes: [oral, inhaled]}
- {name: cocaine, synonyms: [crack cocaine], classes: [recreational-drug-class, sympathomimetic-class, seizure-risk-class], access: substance, routes: [oral, nasal, inhaled, injection]}
- {name: mdma, synonyms: [ecstasy, molly], classes: [recreational-drug-class, sympathomimetic-class, serotonergic-class], access: substance}
- {name: methamphetamine, synonyms: [crystal meth, meth], classes: [recreational-drug-class, sympathomimetic-class, seizure-risk-class], access: substance, routes: [oral, inhaled, injection]}
- {name: heroin, synonyms: [diamorphine], classes: [recreational-drug-class, morphine-like-class], access: substance, routes: [injection, inhaled]}
- {name: amyl nitrite, synonyms: [poppers, alkyl nitrite], classes: [recreational-drug-class, nitrate-class], access: substance, routes: [oral, inhaled]}
- {name: psilocybin, synonyms: [magic mushroom, shrooms], classes: [recreational-drug-class], access: substance}
- {name: lsd, classes: [recreational-drug-class], access: substance}
