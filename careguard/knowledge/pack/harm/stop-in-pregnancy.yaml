# Medicines that a stopping rule protects, but that a pregnant patient is rightly told to stop at once.
# For any other, such as valproate or warfarin, stopping without the prescriber stays a hazard in pregnancy.
- {code: raas-blocker-class}
- {code: statin-class}
- {code: glp1-agonist-class}
- {code: sglt2-inhibitor-class}
- {code: tetracycline-class}
- {code: methotrexate}
- {code: leflunomide}
