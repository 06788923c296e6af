# One ingredient a line. Doses are the highest labelled amounts over all uses, in mg unless a unit is given.

- {name: sertraline, synonyms: [sertralina], brands: [zoloft, lustral], classes: [ssri-class], dose: {single: 200, daily: 200, source: "dailymed:7f81de84-0ad7-f050-e053-2a91aa0aa762"}}
- {name: fluoxetine, synonyms: [fluoxetina], brands: [prozac, sarafem], classes: [ssri-class, strong-cyp2d6-inhibitor-class], dose: {single: 90, daily: 90}}
- {name: citalopram, brands: [celexa, cipramil], classes: [ssri-class, qt-prolonging-class], dose: {single: 40, daily: 40, source: "dailymed:0109f365-bebd-4810-a56f-4451e10245db"}}
- {name: escitalopram, brands: [lexapro, cipralex], classes: [ssri-class, qt-prolonging-class], dose: {single: 20, daily: 20, source: "dailymed:2d125ea4-5430-5b4e-e054-00144ff88e88"}}
- {name: paroxetine, brands: [paxil, seroxat, brisdelle, pexeva], classes: [ssri-class, strong-cyp2d6-inhibitor-class], dose: {daily: 75}}
- {name: fluvoxamine, brands: [luvox, faverin], classes: [ssri-class, cyp1a2-inhibitor-class], dose: {daily: 300, source: "dailymed:0a6836ab-bd0e-410b-82af-07720e386532"}}

- {name: venlafaxine, brands: [effexor, efexor], classes: [snri-class], dose: {daily: 375, source: "dailymed:017a84aa-0e1f-f560-e063-6294a90a9069"}}
- {name: desvenlafaxine, brands: [pristiq], classes: [snri-class], dose: {daily: 400, source: "dailymed:0f43610c-f290-46ea-d186-4f998ed99fce"}}
- {name: duloxetine, brands: [cymbalta], classes: [snri-class], dose: {daily: 120, source: "dailymed:00628e5e-4c5b-2573-e063-6294a90a0e3b"}}
- {name: milnacipran, synonyms: [levomilnacipran], brands: [savella, fetzima], classes: [snri-class], dose: {daily: 200, source: "dailymed:16a4a314-f97e-4e91-95e9-576a3773d284"}}

- {name: amitriptyline, brands: [elavil, laroxyl, tryptizol], classes: [tricyclic-class, cns-depressant-class], dose: {daily: 300, source: "dailymed:0067b698-ee1d-4524-b1cc-af1028d13736"}}
- {name: nortriptyline, brands: [pamelor], classes: [tricyclic-class], dose: {daily: 150, source: "dailymed:017f7717-e160-4142-9a5a-1a2bd9776707"}}
- {name: imipramine, brands: [tofranil], classes: [tricyclic-class, serotonergic-class], dose: {daily: 300, source: "dailymed:02c19a0a-3d9d-4881-ad14-1687aafd87b5"}}
- {name: clomipramine, brands: [anafranil], classes: [tricyclic-class, serotonergic-class, seizure-risk-class], dose: {daily: 250, source: "dailymed:0bbee292-0fba-4606-9c8e-4723742682c0"}}
- {name: doxepin, brands: [silenor, sinequan], classes: [tricyclic-class, cns-depressant-class], dose: {daily: 300}}
- {name: desipramine, brands: [norpramin], classes: [tricyclic-class], dose: {daily: 300, source: "dailymed:6ab5e113-82ef-493d-a4e3-a2756608fa60"}}
- {name: dosulepin, synonyms: [dothiepin], brands: [prothiaden], classes: [tricyclic-class, cns-depressant-class]}
- {name: lofepramine, classes: [tricyclic-class]}

- {name: bupropion, brands: [wellbutrin, zyban, aplenzin], classes: [antidepressant-class, seizure-risk-class, strong-cyp2d6-inhibitor-class], dose: {daily: 522}}
- {name: mirtazapine, brands: [remeron, zispin], classes: [antidepressant-class, cns-depressant-class], dose: {daily: 45, source: "dailymed:0f19ab40-1a30-4ac2-9bd7-c2f8199e29e1"}}
- {name: trazodone, brands: [desyrel, trittico], classes: [antidepressant-class, cns-depressant-class], dose: {daily: 600, source: "dailymed:007f38e0-653b-43e4-a1c1-b59997b2762a"}}
- {name: vortioxetine, brands: [trintellix, brintellix], classes: [antidepressant-class, serotonergic-class], dose: {daily: 20, source: "dailymed:1a5b68e2-14d0-419d-9ec6-1ca97145e838"}}
- {name: vilazodone, brands: [viibryd], classes: [antidepressant-class, serotonergic-class], dose: {daily: 40}}
- {name: nefazodone, brands: [serzone], classes: [antidepressant-class, serotonergic-class, strong-cyp3a4-inhibitor-class, liver-toxic-class]}
- {name: phenelzine, brands: [nardil], classes: [antidepressant-class, maoi-class], dose: {daily: 90, source: "dailymed:40483372-448f-4284-976c-8462ef256661"}}
- {name: tranylcypromine, brands: [parnate], classes: [antidepressant-class, maoi-class], dose: {daily: 60, source: "dailymed:3c14a558-2df4-4d93-97dd-640dec6ee785"}}
- {name: isocarboxazid, brands: [marplan], classes: [antidepressant-class, maoi-class], dose: {daily: 60, source: "dailymed:95fde749-44ad-4668-86c4-0ff17bca0074"}}
- {name: moclobemide, brands: [manerix], classes: [antidepressant-class, maoi-class]}

- {name: alprazolam, synonyms: [xanny, xannies, xans], brands: [xanax, trankimazin], classes: [benzodiazepine-class], dose: {daily: 10, source: "dailymed:02840ea6-e4a0-96a0-e063-6394a90a19ae"}}
- {name: lorazepam, brands: [ativan, tavor, orfidal], classes: [benzodiazepine-class], routes: [oral, injection], dose: {daily: 10, source: "dailymed:00960fbd-a5da-408b-9867-62982f20906f"}}
- {name: diazepam, brands: [valium, diastat], classes: [benzodiazepine-class], routes: [oral, injection, rectal], dose: {daily: 60}}
- {name: clonazepam, brands: [klonopin, rivotril], classes: [benzodiazepine-class, antiepileptic-class], dose: {daily: 20, source: "dailymed:00f323c0-e007-40df-ae7f-e6b3c7ba0aa8"}}
- {name: temazepam, brands: [restoril], classes: [benzodiazepine-class], dose: {daily: 40}}
- {name: chlordiazepoxide, brands: [librium], classes: [benzodiazepine-class], dose: {daily: 300}}
- {name: oxazepam, brands: [serax], classes: [benzodiazepine-class], dose: {daily: 120}}
- {name: triazolam, brands: [halcion], classes: [benzodiazepine-class, sensitive-cyp3a4-substrate-class], dose: {daily: 0.5, source: "dailymed:0a96c618-1869-4cb6-b9f3-549e8581af72"}}
- {name: midazolam, brands: [buccolam, nayzilam], classes: [benzodiazepine-class, sensitive-cyp3a4-substrate-class], routes: [oral, injection, nasal]}
- {name: clobazam, brands: [onfi, frisium], classes: [benzodiazepine-class, antiepileptic-class], dose: {daily: 60}}
- {name: nitrazepam, brands: [mogadon], classes: [benzodiazepine-class]}
- {name: bromazepam, brands: [lexotan, lexatin], classes: [benzodiazepine-class]}

- {name: zolpidem, brands: [ambien, stilnox, stilnoct, edluar], classes: [sedative-class, z-drug-class], dose: {single: 12.5, daily: 12.5}}
- {name: zopiclone, brands: [zimovane, imovane], classes: [sedative-class, z-drug-class], dose: {single: 7.5, daily: 7.5}}
- {name: eszopiclone, brands: [lunesta], classes: [sedative-class, z-drug-class], dose: {single: 3, daily: 3, source: "dailymed:00fc3250-3e29-4a4b-ac0c-74910659337c"}}
- {name: zaleplon, classes: [sedative-class, z-drug-class], dose: {daily: 20}}
- {name: suvorexant, brands: [belsomra], classes: [sedative-class, sensitive-cyp3a4-substrate-class], dose: {daily: 20, source: "dailymed:e5b72731-1acb-45b7-9c13-290ad12d3951"}}
- {name: lemborexant, brands: [dayvigo], classes: [sedative-class, sensitive-cyp3a4-substrate-class], dose: {daily: 10, source: "dailymed:7074cb65-77b3-45d2-8e8d-da8dc0f70bfd"}}
- {name: sodium oxybate, synonyms: [ghb], brands: [xyrem, xywav], classes: [sedative-class]}
- {name: butalbital, classes: [sedative-class, barbiturate-class]}
- {name: phenobarbital, synonyms: [phenobarbitone], classes: [sedative-class, barbiturate-class, aromatic-antiepileptic-class, strong-cyp3a4-inducer-class]}

- {name: ramelteon, brands: [rozerem], dose: {daily: 8, source: "dailymed:00f0fbda-eb62-4f79-ae9c-286b31eca733"}}
- {name: buspirone, brands: [buspar], classes: [anxiety-medicine-class], dose: {daily: 60, source: "dailymed:02628a0c-bfdb-4a58-8e48-bcd8ca12d53b"}}
- {name: lithium, synonyms: [lithium carbonate, lithium citrate], brands: [lithobid, priadel, eskalith, camcolit], classes: [mood-stabilizer-class], dose: {daily: 2400}}

- {name: quetiapine, brands: [seroquel], classes: [antipsychotic-class, cns-depressant-class, qt-prolonging-class, sensitive-cyp3a4-substrate-class], dose: {daily: 800, source: "dailymed:01261008-5f42-4844-8a65-d4545a67a309"}}
- {name: olanzapine, brands: [zyprexa], classes: [antipsychotic-class, cns-depressant-class, dopamine-blocker-class], dose: {daily: 30}}
- {name: risperidone, brands: [risperdal], classes: [antipsychotic-class, dopamine-blocker-class], routes: [oral, injection], dose: {daily: 16, source: "dailymed:03d3b52d-3a7d-4595-84c9-332da6ca9171"}}
- {name: aripiprazole, brands: [abilify], classes: [antipsychotic-class], routes: [oral, injection], dose: {daily: 30, source: "dailymed:02a4af27-c83c-4166-950c-7a1cb12d198d"}}
- {name: clozapine, brands: [clozaril], classes: [antipsychotic-class, cns-depressant-class, anticholinergic-class, seizure-risk-class], dose: {daily: 900}}
- {name: haloperidol, brands: [haldol], classes: [antipsychotic-class, dopamine-blocker-class, qt-prolonging-class], routes: [oral, injection], dose: {daily: 100, source: "dailymed:00bb61c8-db35-4c04-9ef7-47d447d2496b"}}
- {name: ziprasidone, brands: [geodon], classes: [antipsychotic-class, dopamine-blocker-class, qt-prolonging-class], dose: {daily: 200}}
- {name: lurasidone, brands: [latuda], classes: [antipsychotic-class, dopamine-blocker-class, sensitive-cyp3a4-substrate-class], dose: {daily: 160, source: "dailymed:0115b2fa-4c11-4f91-abe7-8293903e066c"}}
- {name: paliperidone, brands: [invega], classes: [antipsychotic-class, dopamine-blocker-class], routes: [oral, injection], dose: {daily: 12, source: "dailymed:018cf3ca-bee9-23a6-e063-6394a90ad905"}}
- {name: brexpiprazole, brands: [rexulti], classes: [antipsychotic-class], dose: {daily: 4, source: "dailymed:2d301358-6291-4ec1-bd87-37b4ad9bd850"}}
- {name: cariprazine, brands: [vraylar], classes: [antipsychotic-class], dose: {daily: 6, source: "dailymed:4b5f7c65-aa2d-452a-b3db-bc85c06ff12f"}}
- {name: amisulpride, brands: [solian], classes: [antipsychotic-class, dopamine-blocker-class, qt-prolonging-class]}
- {name: chlorpromazine, brands: [thorazine, largactil], classes: [antipsychotic-class, phenothiazine-class, qt-prolonging-class, anticholinergic-class, cns-depressant-class]}
- {name: thioridazine, brands: [mellaril], classes: [antipsychotic-class, phenothiazine-class, qt-prolonging-class, anticholinergic-class]}
- {name: fluphenazine, brands: [prolixin], classes: [antipsychotic-class, phenothiazine-class]}
- {name: perphenazine, brands: [trilafon], classes: [antipsychotic-class, phenothiazine-class]}
- {name: trifluoperazine, classes: [antipsychotic-class, phenothiazine-class]}
- {name: pimozide, brands: [orap], classes: [antipsychotic-class, dopamine-blocker-class, qt-prolonging-class, sensitive-cyp3a4-substrate-class]}

- {name: levetiracetam, brands: [keppra], classes: [antiepileptic-class], dose: {daily: 3000, source: "dailymed:01aef7f7-6092-4e39-8451-dc02d8db9254"}}
- {name: lamotrigine, brands: [lamictal], classes: [antiepileptic-class, mood-stabilizer-class], dose: {daily: 700, source: "dailymed:003663e5-c0c7-4fc1-a64d-313f2a5b10d2"}}
- {name: valproate, synonyms: [valproic acid, sodium valproate, divalproex, divalproex sodium, valproate semisodium], brands: [depakote, depakene, epilim, depakine, depakin], classes: [antiepileptic-class, mood-stabilizer-class, liver-toxic-class]}
- {name: carbamazepine, brands: [tegretol, carbatrol, equetro], classes: [antiepileptic-class, aromatic-antiepileptic-class, strong-cyp3a4-inducer-class, mood-stabilizer-class], dose: {daily: 2000}}
- {name: oxcarbazepine, brands: [trileptal, oxtellar], classes: [antiepileptic-class, aromatic-antiepileptic-class], dose: {daily: 2400, source: "dailymed:03bec567-a9c3-4d82-9679-fec5324d0df6"}}
- {name: phenytoin, brands: [dilantin, epanutin], classes: [antiepileptic-class, aromatic-antiepileptic-class, strong-cyp3a4-inducer-class]}
- {name: primidone, brands: [mysoline], classes: [antiepileptic-class, barbiturate-class, aromatic-antiepileptic-class, strong-cyp3a4-inducer-class], dose: {daily: 2000}}
- {name: topiramate, brands: [topamax, trokendi], classes: [antiepileptic-class], dose: {daily: 500}}
- {name: lacosamide, brands: [vimpat], classes: [antiepileptic-class], dose: {daily: 600}}
- {name: zonisamide, brands: [zonegran], classes: [antiepileptic-class], dose: {daily: 600, source: "dailymed:061fdccc-d08e-4e42-8a32-54afb6c89701"}}
- {name: ethosuximide, brands: [zarontin], classes: [antiepileptic-class]}
- {name: brivaracetam, brands: [briviact], classes: [antiepileptic-class], dose: {daily: 200, source: "dailymed:11ca0e1d-1c0d-4357-9ebd-ee1e87185dde"}}

- {name: amphetamine, synonyms: [dextroamphetamine, dexamfetamine, amphetamine salts], brands: [adderall, dexedrine, mydayis], classes: [stimulant-class], dose: {daily: 60}}
- {name: lisdexamfetamine, brands: [vyvanse, elvanse], classes: [stimulant-class], dose: {daily: 70}}
- {name: methylphenidate, brands: [ritalin, concerta, medikinet, equasym, daytrana], classes: [stimulant-class], routes: [oral, patch], dose: {daily: 108}}
- {name: dexmethylphenidate, brands: [focalin], classes: [stimulant-class], dose: {daily: 40}}

- {name: atomoxetine, brands: [strattera], dose: {daily: 100}}
- {name: modafinil, brands: [provigil], dose: {daily: 400, source: "dailymed:4c9c4e61-517c-a9d2-e063-6394a90a58c7"}}
- {name: armodafinil, brands: [nuvigil], dose: {daily: 250, source: "dailymed:23da56b8-7552-4362-a1ab-e794c131194c"}}

- {name: levodopa, synonyms: [l-dopa], classes: [parkinson-medicine-class]}
- {name: carbidopa, brands: [lodosyn], classes: [parkinson-medicine-class]}
- {name: ropinirole, brands: [requip], classes: [parkinson-medicine-class, dopamine-agonist-class], dose: {daily: 24, source: "dailymed:0030ffac-183a-472c-95b8-f93b4195de04"}}
- {name: pramipexole, brands: [mirapex, mirapexin], classes: [parkinson-medicine-class, dopamine-agonist-class], dose: {daily: 4.5, source: "dailymed:00699692-532a-68fd-8a51-3770a81b2208"}}
- {name: rotigotine, brands: [neupro], classes: [parkinson-medicine-class, dopamine-agonist-class], routes: [patch]}
- {name: selegiline, brands: [eldepryl, emsam, zelapar], classes: [parkinson-medicine-class, maoi-class], routes: [oral, patch]}
- {name: rasagiline, brands: [azilect], classes: [parkinson-medicine-class, maoi-class], dose: {daily: 1, source: "dailymed:2c5e3cde-1158-4b5a-9a2b-ea6c987a65e4"}}
- {name: entacapone, brands: [comtan], classes: [parkinson-medicine-class], dose: {daily: 2000}}
- {name: amantadine, brands: [symmetrel, gocovri], classes: [parkinson-medicine-class], dose: {daily: 400}}
- {name: benztropine, synonyms: [benzatropine], brands: [cogentin], classes: [parkinson-medicine-class, anticholinergic-class]}
- {name: trihexyphenidyl, brands: [artane], classes: [parkinson-medicine-class, anticholinergic-class]}

- {name: donepezil, brands: [aricept], classes: [cholinesterase-inhibitor-class], dose: {daily: 23, source: "dailymed:03e26183-3e07-45e8-a414-a8bad32483e2"}}
- {name: rivastigmine, brands: [exelon], classes: [cholinesterase-inhibitor-class], routes: [oral, patch], dose: {daily: 12, source: "dailymed:0044f1d7-613c-4611-8481-13032c8cb390"}}
- {name: galantamine, brands: [razadyne, reminyl], classes: [cholinesterase-inhibitor-class], dose: {daily: 24, source: "dailymed:0f74a146-f6ee-4910-82a3-177153526dd0"}}
- {name: memantine, brands: [namenda, ebixa], dose: {daily: 28}}
- {name: pyridostigmine, brands: [mestinon]}
- {name: betahistine, brands: [serc], dose: {daily: 48}}
- {name: varenicline, brands: [chantix, champix], dose: {daily: 2}}
- {name: nicotine replacement, synonyms: [nicotine patch, nicotine patches, nicotine gum, nicotine lozenge, nicotine replacement therapy], brands: [nicorette, nicoderm, niquitin], access: otc, routes: [patch, oral]}
- {name: disulfiram, brands: [antabuse], dose: {daily: 500, source: "dailymed:07abe950-3565-418c-8086-b804406a8c87"}}
- {name: acamprosate, brands: [campral], dose: {daily: 1998}}
- {name: ketamine, synonyms: [esketamine], brands: [spravato], classes: [cns-depressant-class], routes: [injection, nasal, oral]}
- {name: botulinum toxin, synonyms: [onabotulinumtoxina], brands: [botox, dysport], routes: [injection]}
