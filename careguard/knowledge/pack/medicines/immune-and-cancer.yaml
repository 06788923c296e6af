# One ingredient a line. Doses are the highest labelled amounts over all uses, in mg unless a unit is given.

- {name: methotrexate, synonyms: [mtx, metotrexato], brands: [trexall, otrexup, rasuvo, rheumatrex, metoject], classes: [immunosuppressant-class, liver-toxic-class], routes: [oral, injection], dose: {weekly: 30, strength: 2.5}}
- {name: leflunomide, brands: [arava], classes: [immunosuppressant-class, liver-toxic-class], dose: {daily: 100, source: "dailymed:006b5bf4-97c0-48dc-8e5e-3c6f64d7bdc1"}}
- {name: teriflunomide, brands: [aubagio], classes: [immunosuppressant-class, liver-toxic-class]}
- {name: azathioprine, brands: [imuran], classes: [immunosuppressant-class, thiopurine-class]}
- {name: mercaptopurine, synonyms: [6-mp], brands: [purinethol], classes: [immunosuppressant-class, thiopurine-class]}
- {name: mycophenolate, synonyms: [mycophenolate mofetil, mycophenolic acid], brands: [cellcept, myfortic], classes: [immunosuppressant-class, transplant-medicine-class], dose: {daily: 3000}}
- {name: tacrolimus, brands: [prograf, advagraf, envarsus], classes: [immunosuppressant-class, calcineurin-inhibitor-class, raises-potassium-class], routes: [oral, skin]}
- {name: cyclosporine, synonyms: [ciclosporin, cyclosporin], brands: [neoral, sandimmune, gengraf], classes: [immunosuppressant-class, calcineurin-inhibitor-class, raises-potassium-class], routes: [oral, eye]}
- {name: sirolimus, brands: [rapamune], classes: [immunosuppressant-class, transplant-medicine-class, sensitive-cyp3a4-substrate-class]}
- {name: everolimus, brands: [afinitor, zortress], classes: [immunosuppressant-class, transplant-medicine-class, sensitive-cyp3a4-substrate-class]}
- {name: tofacitinib, brands: [xeljanz], classes: [immunosuppressant-class, jak-inhibitor-class]}
- {name: upadacitinib, brands: [rinvoq], classes: [immunosuppressant-class, jak-inhibitor-class]}
- {name: baricitinib, brands: [olumiant], classes: [immunosuppressant-class, jak-inhibitor-class]}
- {name: fingolimod, brands: [gilenya], classes: [immunosuppressant-class]}

- {name: adalimumab, brands: [humira, amjevita], classes: [biologic-class, tnf-blocker-class], routes: [injection]}
- {name: etanercept, brands: [enbrel], classes: [biologic-class, tnf-blocker-class], routes: [injection]}
- {name: infliximab, brands: [remicade, inflectra], classes: [biologic-class, tnf-blocker-class], routes: [injection]}
- {name: ustekinumab, brands: [stelara], classes: [biologic-class], routes: [injection]}
- {name: secukinumab, brands: [cosentyx], classes: [biologic-class], routes: [injection]}
- {name: risankizumab, brands: [skyrizi], classes: [biologic-class], routes: [injection]}
- {name: rituximab, brands: [rituxan, mabthera], classes: [biologic-class], routes: [injection]}
- {name: ocrelizumab, brands: [ocrevus], classes: [biologic-class], routes: [injection]}
- {name: tocilizumab, brands: [actemra], classes: [biologic-class], routes: [injection]}
- {name: abatacept, brands: [orencia], classes: [biologic-class], routes: [injection]}

- {name: cyclophosphamide, brands: [cytoxan], classes: [chemotherapy-class], routes: [injection, oral]}
- {name: cisplatin, classes: [chemotherapy-class], routes: [injection]}
- {name: carboplatin, classes: [chemotherapy-class], routes: [injection]}
- {name: doxorubicin, brands: [adriamycin], classes: [chemotherapy-class], routes: [injection]}
- {name: paclitaxel, brands: [taxol], classes: [chemotherapy-class], routes: [injection]}
- {name: docetaxel, brands: [taxotere], classes: [chemotherapy-class], routes: [injection]}
- {name: fluorouracil, synonyms: [5-fu], brands: [efudex, efudix], classes: [chemotherapy-class], routes: [injection, skin]}
- {name: capecitabine, brands: [xeloda], classes: [chemotherapy-class]}
- {name: hydroxyurea, synonyms: [hydroxycarbamide], brands: [hydrea], classes: [chemotherapy-class]}

- {name: tamoxifen, brands: [nolvadex, soltamox], classes: [cancer-treatment-class], dose: {daily: 40, source: "dailymed:1e6ff055-590c-41e6-9530-1fdf04cdbd02"}}
- {name: anastrozole, brands: [arimidex], classes: [cancer-treatment-class, aromatase-inhibitor-class], dose: {daily: 1, source: "dailymed:03586c40-eb32-45c5-beb7-6762a6b78790"}}
- {name: letrozole, brands: [femara], classes: [cancer-treatment-class, aromatase-inhibitor-class]}
- {name: exemestane, brands: [aromasin], classes: [cancer-treatment-class, aromatase-inhibitor-class]}
- {name: bicalutamide, brands: [casodex], classes: [cancer-treatment-class]}
- {name: enzalutamide, brands: [xtandi], classes: [cancer-treatment-class, strong-cyp3a4-inducer-class]}
- {name: leuprolide, synonyms: [leuprorelin], brands: [lupron], classes: [cancer-treatment-class], routes: [injection]}
- {name: imatinib, brands: [gleevec, glivec], classes: [cancer-treatment-class, kinase-inhibitor-class]}
- {name: ibrutinib, brands: [imbruvica], classes: [cancer-treatment-class, kinase-inhibitor-class, sensitive-cyp3a4-substrate-class, bleeding-risk-class]}
- {name: palbociclib, brands: [ibrance], classes: [cancer-treatment-class, kinase-inhibitor-class]}
- {name: erlotinib, brands: [tarceva], classes: [cancer-treatment-class, kinase-inhibitor-class]}
- {name: pembrolizumab, brands: [keytruda], classes: [cancer-treatment-class], routes: [injection]}
- {name: trastuzumab, brands: [herceptin], classes: [cancer-treatment-class], routes: [injection]}
- {name: thalidomide, brands: [thalomid], classes: [cancer-treatment-class]}
- {name: lenalidomide, brands: [revlimid], classes: [cancer-treatment-class]}

- {name: apremilast, brands: [otezla], dose: {daily: 60}}
