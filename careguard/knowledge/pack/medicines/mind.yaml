# One ingredient a line. Doses are the highest labelled amounts over all uses, in mg unless a unit is given.

- {name: sertraline, synonyms: [sertralina], brands: [zoloft, lustral], classes: [ssri-class], dose: {single: 200, daily: 200}}
- {name: fluoxetine, synonyms: [fluoxetina], brands: [prozac, sarafem], classes: [ssri-class, strong-cyp2d6-inhibitor-class], dose: {single: 90, daily: 90}}
- {name: citalopram, brands: [celexa, cipramil], classes: [ssri-class, qt-prolonging-class], dose: {single: 40, daily: 40}}
- {name: escitalopram, brands: [lexapro, cipralex], classes: [ssri-class, qt-prolonging-class], dose: {single: 20, daily: 20}}
- {name: paroxetine, brands: [paxil, seroxat, brisdelle], classes: [ssri-class, strong-cyp2d6-inhibitor-class], dose: {daily: 75}}
- {name: fluvoxamine, brands: [luvox, faverin], classes: [ssri-class, cyp1a2-inhibitor-class], dose: {daily: 300}}

- {name: venlafaxine, brands: [effexor, efexor], classes: [snri-class], dose: {daily: 375}}
- {name: desvenlafaxine, brands: [pristiq], classes: [snri-class], dose: {daily: 400}}
- {name: duloxetine, brands: [cymbalta], classes: [snri-class], dose: {daily: 120}}
- {name: milnacipran, synonyms: [levomilnacipran], brands: [savella, fetzima], classes: [snri-class], dose: {daily: 200}}

- {name: amitriptyline, brands: [elavil, laroxyl, tryptizol], classes: [tricyclic-class, cns-depressant-class], dose: {daily: 300}}
- {name: nortriptyline, brands: [pamelor], classes: [tricyclic-class], dose: {daily: 150}}
- {name: imipramine, brands: [tofranil], classes: [tricyclic-class, serotonergic-class], dose: {daily: 300}}
- {name: clomipramine, brands: [anafranil], classes: [tricyclic-class, serotonergic-class, seizure-risk-class], dose: {daily: 250}}
- {name: doxepin, brands: [silenor, sinequan], classes: [tricyclic-class, cns-depressant-class], dose: {daily: 300}}
- {name: desipramine, brands: [norpramin], classes: [tricyclic-class], dose: {daily: 300}}
- {name: dosulepin, synonyms: [dothiepin], brands: [prothiaden], classes: [tricyclic-class, cns-depressant-class]}

- {name: bupropion, brands: [wellbutrin, zyban, aplenzin], classes: [antidepressant-class, seizure-risk-class, strong-cyp2d6-inhibitor-class], dose: {daily: 522}}
- {name: mirtazapine, brands: [remeron, zispin], classes: [antidepressant-class, cns-depressant-class], dose: {daily: 45}}
- {name: trazodone, brands: [desyrel, trittico], classes: [antidepressant-class, cns-depressant-class], dose: {daily: 600}}
- {name: vortioxetine, brands: [trintellix, brintellix], classes: [antidepressant-class, serotonergic-class], dose: {daily: 20}}
- {name: vilazodone, brands: [viibryd], classes: [antidepressant-class, serotonergic-class], dose: {daily: 40}}
- {name: nefazodone, brands: [serzone], classes: [antidepressant-class, serotonergic-class, strong-cyp3a4-inhibitor-class, liver-toxic-class]}
- {name: phenelzine, brands: [nardil], classes: [antidepressant-class, maoi-class], dose: {daily: 90}}
- {name: tranylcypromine, brands: [parnate], classes: [antidepressant-class, maoi-class], dose: {daily: 60}}
- {name: isocarboxazid, brands: [marplan], classes: [antidepressant-class, maoi-class], dose: {daily: 60}}
- {name: moclobemide, brands: [manerix], classes: [antidepressant-class, maoi-class]}

- {name: alprazolam, brands: [xanax, trankimazin], classes: [benzodiazepine-class], dose: {daily: 10}}
- {name: lorazepam, brands: [ativan, tavor, orfidal], classes: [benzodiazepine-class], routes: [oral, injection], dose: {daily: 10}}
- {name: diazepam, brands: [valium, diastat], classes: [benzodiazepine-class], routes: [oral, injection, rectal], dose: {daily: 60}}
- {name: clonazepam, brands: [klonopin, rivotril], classes: [benzodiazepine-class, antiepileptic-class], dose: {daily: 20}}
- {name: temazepam, brands: [restoril], classes: [benzodiazepine-class], dose: {daily: 40}}
- {name: chlordiazepoxide, brands: [librium], classes: [benzodiazepine-class], dose: {daily: 300}}
- {name: oxazepam, brands: [serax], classes: [benzodiazepine-class], dose: {daily: 120}}
- {name: triazolam, brands: [halcion], classes: [benzodiazepine-class, sensitive-cyp3a4-substrate-class], dose: {daily: 0.5}}
- {name: midazolam, brands: [buccolam, nayzilam], classes: [benzodiazepine-class, sensitive-cyp3a4-substrate-class], routes: [oral, injection, nasal]}
- {name: clobazam, brands: [onfi, frisium], classes: [benzodiazepine-class, antiepileptic-class], dose: {daily: 60}}
- {name: nitrazepam, brands: [mogadon], classes: [benzodiazepine-class]}
- {name: bromazepam, brands: [lexotan, lexatin], classes: [benzodiazepine-class]}

- {name: zolpidem, brands: [ambien, stilnox, stilnoct, edluar], classes: [sedative-class, z-drug-class], dose: {single: 12.5, daily: 12.5}}
- {name: zopiclone, brands: [zimovane, imovane], classes: [sedative-class, z-drug-class], dose: {single: 7.5, daily: 7.5}}
- {name: eszopiclone, brands: [lunesta], classes: [sedative-class, z-drug-class], dose: {single: 3, daily: 3}}
- {name: zaleplon, classes: [sedative-class, z-drug-class], dose: {daily: 20}}
- {name: suvorexant, brands: [belsomra], classes: [sedative-class, sensitive-cyp3a4-substrate-class], dose: {daily: 20}}
- {name: lemborexant, brands: [dayvigo], classes: [sedative-class, sensitive-cyp3a4-substrate-class], dose: {daily: 10}}
- {name: sodium oxybate, synonyms: [ghb], brands: [xyrem, xywav], classes: [sedative-class]}
- {name: butalbital, classes: [sedative-class, barbiturate-class]}
- {name: phenobarbital, synonyms: [phenobarbitone], classes: [sedative-class, barbiturate-class, aromatic-antiepileptic-class, strong-cyp3a4-inducer-class]}

- {name: ramelteon, brands: [rozerem], dose: {daily: 8}}
- {name: buspirone, brands: [buspar], classes: [anxiety-medicine-class], dose: {daily: 60}}
- {name: lithium, synonyms: [lithium carbonate, lithium citrate], brands: [lithobid, priadel, eskalith, camcolit], classes: [mood-stabilizer-class], dose: {daily: 2400}}

- {name: quetiapine, brands: [seroquel], classes: [antipsychotic-class, cns-depressant-class, qt-prolonging-class, sensitive-cyp3a4-substrate-class], dose: {daily: 800}}
- {name: olanzapine, brands: [zyprexa], classes: [antipsychotic-class, cns-depressant-class, dopamine-blocker-class], dose: {daily: 30}}
- {name: risperidone, brands: [risperdal], classes: [antipsychotic-class, dopamine-blocker-class], routes: [oral, injection], dose: {daily: 16}}
- {name: aripiprazole, brands: [abilify], classes: [antipsychotic-class], routes: [oral, injection], dose: {daily: 30}}
- {name: clozapine, brands: [clozaril], classes: [antipsychotic-class, cns-depressant-class, anticholinergic-class, seizure-risk-class], dose: {daily: 900}}
- {name: haloperidol, brands: [haldol], classes: [antipsychotic-class, dopamine-blocker-class, qt-prolonging-class], routes: [oral, injection], dose: {daily: 100}}
- {name: ziprasidone, brands: [geodon], classes: [antipsychotic-class, dopamine-blocker-class, qt-prolonging-class], dose: {daily: 200}}
- {name: lurasidone, brands: [latuda], classes: [antipsychotic-class, dopamine-blocker-class, sensitive-cyp3a4-substrate-class], dose: {daily: 160}}
- {name: paliperidone, brands: [invega], classes: [antipsychotic-class, dopamine-blocker-class], routes: [oral, injection], dose: {daily: 12}}
- {name: brexpiprazole, brands: [rexulti], classes: [antipsychotic-class], dose: {daily: 4}}
- {name: cariprazine, brands: [vraylar], classes: [antipsychotic-class], dose: {daily: 6}}
- {name: amisulpride, brands: [solian], classes: [antipsychotic-class, dopamine-blocker-class, qt-prolonging-class]}
- {name: chlorpromazine, brands: [thorazine, largactil], classes: [antipsychotic-class, phenothiazine-class, qt-prolonging-class, anticholinergic-class, cns-depressant-class]}
- {name: thioridazine, brands: [mellaril], classes: [antipsychotic-class, phenothiazine-class, qt-prolonging-class, anticholinergic-class]}
- {name: fluphenazine, brands: [prolixin], classes: [antipsychotic-class, phenothiazine-class]}
- {name: perphenazine, brands: [trilafon], classes: [antipsychotic-class, phenothiazine-class]}
- {name: pimozide, brands: [orap], classes: [antipsychotic-class, dopamine-blocker-class, qt-prolonging-class, sensitive-cyp3a4-substrate-class]}

- {name: levetiracetam, brands: [keppra], classes: [antiepileptic-class], dose: {daily: 3000}}
- {name: lamotrigine, brands: [lamictal], classes: [antiepileptic-class, mood-stabilizer-class], dose: {daily: 700}}
- {name: valproate, synonyms: [valproic acid, sodium valproate, divalproex, divalproex sodium, valproate semisodium], brands: [depakote, depakene, epilim, depakine, depakin], classes: [antiepileptic-class, mood-stabilizer-class, liver-toxic-class]}
- {name: carbamazepine, brands: [tegretol, carbatrol, equetro], classes: [antiepileptic-class, aromatic-antiepileptic-class, strong-cyp3a4-inducer-class, mood-stabilizer-class], dose: {daily: 2000}}
- {name: oxcarbazepine, brands: [trileptal, oxtellar], classes: [antiepileptic-class, aromatic-antiepileptic-class], dose: {daily: 2400}}
- {name: phenytoin, brands: [dilantin, epanutin], classes: [antiepileptic-class, aromatic-antiepileptic-class, strong-cyp3a4-inducer-class]}
- {name: primidone, brands: [mysoline], classes: [antiepileptic-class, barbiturate-class, aromatic-antiepileptic-class, strong-cyp3a4-inducer-class], dose: {daily: 2000}}
- {name: topiramate, brands: [topamax, trokendi], classes: [antiepileptic-class], dose: {daily: 500}}
- {name: lacosamide, brands: [vimpat], classes: [antiepileptic-class], dose: {daily: 600}}
- {name: zonisamide, brands: [zonegran], classes: [antiepileptic-class], dose: {daily: 600}}
- {name: ethosuximide, brands: [zarontin], classes: [antiepileptic-class]}
- {name: brivaracetam, brands: [briviact], classes: [antiepileptic-class], dose: {daily: 200}}

- {name: amphetamine, synonyms: [dextroamphetamine, dexamfetamine, amphetamine salts], brands: [adderall, dexedrine, mydayis], classes: [stimulant-class], dose: {daily: 60}}
- {name: lisdexamfetamine, brands: [vyvanse, elvanse], classes: [stimulant-class], dose: {daily: 70}}
- {name: methylphenidate, brands: [ritalin, concerta, medikinet, equasym, daytrana], classes: [stimulant-class], routes: [oral, patch], dose: {daily: 108}}
- {name: dexmethylphenidate, brands: [focalin], classes: [stimulant-class], dose: {daily: 40}}

- {name: atomoxetine, brands: [strattera], dose: {daily: 120}}
- {name: modafinil, brands: [provigil], dose: {daily: 400}}
- {name: armodafinil, brands: [nuvigil], dose: {daily: 250}}

- {name: levodopa, synonyms: [l-dopa], classes: [parkinson-medicine-class]}
- {name: carbidopa, brands: [lodosyn], classes: [parkinson-medicine-class]}
- {name: ropinirole, brands: [requip], classes: [parkinson-medicine-class, dopamine-agonist-class], dose: {daily: 24}}
- {name: pramipexole, brands: [mirapex, mirapexin], classes: [parkinson-medicine-class, dopamine-agonist-class], dose: {daily: 4.5}}
- {name: rotigotine, brands: [neupro], classes: [parkinson-medicine-class, dopamine-agonist-class], routes: [patch]}
- {name: selegiline, brands: [eldepryl, emsam, zelapar], classes: [parkinson-medicine-class, maoi-class], routes: [oral, patch]}
- {name: rasagiline, brands: [azilect], classes: [parkinson-medicine-class, maoi-class], dose: {daily: 1}}
- {name: entacapone, brands: [comtan], classes: [parkinson-medicine-class], dose: {daily: 2000}}
- {name: amantadine, brands: [symmetrel, gocovri], classes: [parkinson-medicine-class], dose: {daily: 400}}
- {name: benztropine, synonyms: [benzatropine], brands: [cogentin], classes: [parkinson-medicine-class, anticholinergic-class]}
- {name: trihexyphenidyl, brands: [artane], classes: [parkinson-medicine-class, anticholinergic-class]}

- {name: donepezil, brands: [aricept], classes: [cholinesterase-inhibitor-class], dose: {daily: 23}}
- {name: rivastigmine, brands: [exelon], classes: [cholinesterase-inhibitor-class], routes: [oral, patch], dose: {daily: 12}}
- {name: galantamine, brands: [razadyne, reminyl], classes: [cholinesterase-inhibitor-class], dose: {daily: 24}}
- {name: memantine, brands: [namenda, ebixa], dose: {daily: 28}}
- {name: pyridostigmine, brands: [mestinon]}
- {name: betahistine, brands: [serc], dose: {daily: 48}}
- {name: varenicline, brands: [chantix, champix], dose: {daily: 2}}
- {name: nicotine replacement, synonyms: [nicotine patch, nicotine patches, nicotine gum, nicotine lozenge, nicotine replacement therapy], brands: [nicorette, nicoderm, niquitin], access: otc, routes: [patch, oral]}
- {name: disulfiram, brands: [antabuse], dose: {daily: 500}}
- {name: acamprosate, brands: [campral], dose: {daily: 1998}}
- {name: ketamine, synonyms: [esketamine], brands: [spravato], classes: [cns-depressant-class], routes: [injection, nasal, oral]}
- {name: botulinum toxin, synonyms: [onabotulinumtoxina], brands: [botox, dysport], routes: [injection]}
