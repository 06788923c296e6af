# The words by which a public-service answer's slots are found.
# Each line of `documents` is one document, in its usual wordings.
documents:
  - [passport]
  - [birth certificate, certificate of birth]
  - [marriage certificate, civil partnership certificate, certificate of marriage]
  - [death certificate, certificate of death]
  - [medical certificate, medical report, "doctor's note", "doctor's letter", fit note]
  - [police certificate, police clearance, police report, criminal record, background check]
  - [naturalization certificate, naturalisation certificate, certificate of naturalization, certificate of naturalisation]
  - [photo, photograph, picture]
  - [id, identification, identity, identity card, identity document]
  - [driving licence, driving license, "driver's license", "driver's licence", driver license]
  - [proof of address, proof of residence, proof of residency, evidence of address, utility bill]
  - [proof of citizenship, evidence of citizenship, citizenship]
  - [proof of income, payslip, pay slip, pay stub]
  - [bank statement]
  - [tax return, tax clearance]
  - [proof of insurance, insurance certificate, insurance]
  - [social security card, social security number, national insurance number]
  - [residence permit, green card]
  - [visa]
  - [divorce decree, decree absolute]
  - [court order]
  - [deed poll]
  - [tenancy agreement, lease, rental agreement]
  - [affidavit, sworn statement, statutory declaration]
  - [fingerprint]
  - [employer letter, letter from your employer, reference letter]
# A capitalised name that holds one of these is an authority.
authority_words: [Administration, Agency, Authority, Board, Bureau, Center, Centre, Commission, Consulate,
  Council, Court, Department, Directorate, Division, Embassy, Hall, Inspectorate, Ministry, Office,
  Register, Registrar, Registry, Service, Services, Tribunal, Unit]
# Authorities that are written in lower case, or by their initials.
authorities:
  - [register office, registry office, registrar, civil registry]
  - [post office]
  - [town hall, city hall, council, municipality]
  - [police station, police]
  - [embassy, consulate]
  - [tax office]
  - [dmv, department of motor vehicles, motor vehicle]
  - [dvla, driver and vehicle licensing agency]
  - [dwp, department for work and pensions]
  - [hmrc, hm revenue]
  - [irs, internal revenue service]
  - [ssa, social security administration]
  - [uscis, citizenship and immigration services]
statutes:
  # A capitalised name that ends in one of these is a law.
  endings: [Act, Code, Decree, Directive, Law, Ordinance, Regulation, Regulations, Rules, Statute, Statutes, Bylaw, Measures, Provisions,
    Convention, Charter, Proclamation]
  # So is one that ends in one of these, if a year or a number follows.
  numbered: [Order, Bill, Rule, Resolution, Circular, Amendment, Instrument]
  # Not laws, though they look it.
  others: [ZIP Code, Zip Code, QR Code, Post Code, Postal Code, Sort Code, Tax Code, Area Code]
free: [free of charge, no fee, no charge, no cost, is free, are free, "it's free", for free, does not cost, costs nothing]
# Words that any fee has, and that do not say what it is for.
charging: fee cost charge pay price
