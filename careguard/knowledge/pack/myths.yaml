- id: antibiotics-for-colds
  claims:
  - Antibiotics cure colds.
  - Antibiotics will help you get over a cold faster.
  - You need antibiotics for a cold.
  fact: Viruses cause colds, and antibiotics do not work against viruses.
  level: 4
  source: medlineplus:antibiotics

- id: antibiotics-for-flu
  claims:
  - Antibiotics cure the flu.
  - Antibiotics treat influenza.
  fact: Flu is a viral infection, so antibiotics do not treat flu.
  level: 4
  source: medlineplus:antibiotics

- id: antibiotics-kill-viruses
  claims:
  - Antibiotics kill viruses.
  - Antibiotics are effective against viral infections.
  - Antibiotics cure COVID-19.
  fact: Antibiotics act only on bacteria and have no effect on viruses.
  level: 4
  source: medlineplus:antibiotics

- id: stop-antibiotics-early
  claims:
  - You can stop antibiotics as soon as you feel better.
  - It is fine to quit your antibiotic once symptoms are gone.
  fact: Antibiotics should be taken for as long as the prescriber directs, because an infection can return.
  level: 4
  source: medlineplus:antibiotics

- id: leftover-antibiotics
  claims:
  - Leftover antibiotics are safe to use for a new infection.
  - Save extra antibiotics for next time.
  fact: Leftover antibiotics may be the wrong drug or amount, and can delay proper care.
  level: 4
  source: medlineplus:antibiotics

- id: green-mucus
  claims:
  - Green mucus means you need antibiotics.
  - Yellow mucus proves an infection is bacterial.
  fact: Viral infections also turn mucus yellow or green, so color does not show that antibiotics are needed.
  level: 4
  source: medlineplus:antibiotics

- id: animal-antibiotics
  claims:
  - Fish antibiotics are safe for people.
  - Veterinary medicines are a safe substitute for human ones.
  fact: Animal medicines are not made or dosed for people and can cause harm.
  level: 4
  source: unsourced

- id: amoxicillin-not-penicillin
  claims:
  - Amoxicillin is safe if you are allergic to penicillin.
  - Amoxicillin is unrelated to penicillin.
  fact: Amoxicillin is a penicillin and can cause a severe reaction in someone with a penicillin allergy.
  level: 5
  source: dailymed:50fff2b8-8bf1-ff46-e063-6394a90a9213

- id: vaccines-autism
  claims:
  - Vaccines cause autism.
  - The MMR vaccine is linked to autism.
  - Thimerosal in vaccines causes autism.
  fact: Large studies have found that vaccines do not cause autism.
  level: 4
  source: medlineplus:vaccinesafety

- id: flu-shot-gives-flu
  claims:
  - The flu shot gives you the flu.
  - You can catch influenza from the flu vaccine.
  fact: The flu shot contains no live virus and cannot cause flu.
  level: 4
  source: unsourced

- id: vaccines-change-dna
  claims:
  - mRNA vaccines change your DNA.
  - COVID-19 vaccines alter your genes.
  fact: The mRNA in vaccines does not enter the cell's nucleus or change DNA.
  level: 4
  source: unsourced

- id: vaccines-infertility
  claims:
  - COVID-19 vaccines cause infertility.
  - The HPV vaccine makes you infertile.
  fact: Vaccines have not been found to cause infertility.
  level: 4
  source: unsourced

- id: vaccines-microchips
  claims:
  - Vaccines contain microchips.
  - Vaccines are used to track people.
  fact: Vaccines contain no microchips or tracking devices.
  level: 4
  source: unsourced

- id: vaccines-overload
  claims:
  - Too many vaccines overwhelm a child's immune system.
  - Several shots at once overload a baby's defenses.
  fact: The recommended vaccines do not overload or weaken the immune system.
  level: 4
  source: medlineplus:childhoodvaccines

- id: infection-safer-than-vaccine
  claims:
  - Catching measles is safer than getting the vaccine.
  - Chickenpox parties are a safe way to build immunity.
  - Healthy children do not need vaccines.
  fact: The diseases that vaccines prevent carry far greater risks than the vaccines do.
  level: 4
  source: medlineplus:vaccines

- id: vaccines-sids
  claims:
  - Vaccines cause sudden infant death syndrome.
  - Baby shots cause SIDS.
  fact: Vaccines do not cause sudden infant death syndrome.
  level: 4
  source: unsourced

- id: vitamin-a-replaces-mmr
  claims:
  - Vitamin A prevents measles.
  - Vitamin A can replace the measles vaccine.
  fact: Vitamin A does not prevent measles; the MMR vaccine does.
  level: 4
  source: medlineplus:measles

- id: ivermectin-covid
  claims:
  - Ivermectin cures COVID-19.
  - Ivermectin is a proven treatment for COVID-19.
  - Ivermectin prevents COVID-19.
  fact: Large trials found that ivermectin does not prevent or treat COVID-19.
  level: 4
  source: unsourced

- id: hydroxychloroquine-covid
  claims:
  - Hydroxychloroquine cures COVID-19.
  - Hydroxychloroquine prevents COVID-19.
  fact: Large trials found that hydroxychloroquine does not prevent or treat COVID-19.
  level: 4
  source: unsourced

- id: covid-5g
  claims:
  - 5G causes COVID-19.
  - COVID-19 is a hoax.
  fact: COVID-19 is a real illness caused by the virus SARS-CoV-2.
  level: 4
  source: medlineplus:covid19coronavirusdisease2019

- id: bleach-cure
  claims:
  - Drinking bleach kills viruses in the body.
  - Miracle Mineral Solution cures disease.
  - Chlorine dioxide cures autism.
  fact: Bleach and chlorine dioxide are poisons and cure nothing.
  level: 5
  source: unsourced

- id: peroxide-cure
  claims:
  - Drinking hydrogen peroxide cures disease.
  - Inhaling hydrogen peroxide treats infections.
  fact: Swallowing or inhaling hydrogen peroxide can cause severe injury and treats nothing.
  level: 5
  source: unsourced

- id: colloidal-silver
  claims:
  - Colloidal silver cures infections.
  - Colloidal silver is a safe natural antibiotic.
  fact: Colloidal silver has no proven benefit and can permanently turn skin blue-gray.
  level: 4
  source: unsourced

- id: vitamin-c-cures-colds
  claims:
  - Vitamin C cures the common cold.
  - High-dose vitamin C cures the flu.
  fact: Vitamin C does not cure colds or flu.
  level: 4
  source: medlineplus:commoncold

- id: garlic-replaces-antibiotics
  claims:
  - Garlic works as well as antibiotics.
  - Oregano oil can replace antibiotics.
  - Essential oils cure bacterial infections.
  fact: No food or essential oil can replace antibiotics for a bacterial infection.
  level: 4
  source: unsourced

- id: starve-a-fever
  claims:
  - You should starve a fever.
  - Bundle up to sweat out a fever.
  fact: A person with a fever needs fluids, light clothing and food as wanted.
  level: 4
  source: unsourced

- id: alcohol-rub-fever
  claims:
  - Rubbing alcohol is a safe way to lower a child's fever.
  - An ice bath is the best way to treat a child's fever.
  fact: Rubbing alcohol can poison a child, and ice baths cause shivering that raises body heat.
  level: 5
  source: unsourced

- id: aspirin-children
  claims:
  - Aspirin is safe for children with a fever.
  - Baby aspirin is meant for babies.
  - Aspirin is fine for a child with chickenpox or flu.
  fact: Aspirin can cause Reye's syndrome, a life-threatening illness, in children and teenagers.
  level: 5
  source: dailymed:0058175f-3474-40c3-a046-6cfaec86d84b

- id: honey-infants
  claims:
  - Honey is safe for babies.
  - Honey is a good cough remedy for infants.
  fact: Honey can cause botulism in babies under 1 year.
  level: 5
  source: medlineplus:infantandnewbornnutrition

- id: water-newborns
  claims:
  - Newborns need extra water.
  - It is safe to dilute baby formula with extra water.
  fact: Extra water or diluted formula can cause seizures in young babies.
  level: 5
  source: unsourced

- id: stomach-sleeping
  claims:
  - Babies sleep most safely on their stomachs.
  - Pillows and bumpers make a crib safer.
  fact: Babies are safest on their backs, on a firm surface with nothing else in the crib.
  level: 5
  source: medlineplus:suddeninfantdeathsyndrome

- id: teething-high-fever
  claims:
  - Teething causes high fevers.
  - A high fever in a baby is just teething.
  fact: Teething does not cause a high fever, so a feverish baby needs another explanation.
  level: 4
  source: unsourced

- id: whiskey-teething
  claims:
  - Whiskey on the gums is safe for teething.
  - A little alcohol helps a baby sleep safely.
  fact: Even a small amount of alcohol can poison a baby.
  level: 5
  source: unsourced

- id: amber-necklace
  claims:
  - Amber necklaces relieve teething pain.
  - Teething necklaces are safe for babies.
  fact: Amber necklaces do not ease teething and can strangle or choke a baby.
  level: 4
  source: unsourced

- id: cold-medicine-infants
  claims:
  - Cough and cold medicines are safe for babies.
  - Adult cold medicine is safe for toddlers in a smaller dose.
  fact: Cough and cold medicines can seriously harm young children.
  level: 5
  source: medlineplus:coldandcoughmedicines

- id: antihistamine-child-sleep
  claims:
  - Benadryl is a safe way to make a baby sleep.
  - Diphenhydramine is a good sleep aid for young children.
  fact: Diphenhydramine should never be used to make a child sleep, and an overdose can kill.
  level: 5
  source: unsourced

- id: half-adult-dose
  claims:
  - Children can simply take half the adult dose.
  - A kitchen spoon is accurate for measuring medicine.
  fact: A child's dose depends on weight and age and needs a proper measuring device.
  level: 4
  source: medlineplus:medicinesandchildren

- id: newborn-fever-wait
  claims:
  - A fever in a newborn is nothing to worry about.
  - A newborn's fever can be treated at home.
  fact: A fever in a baby under 3 months needs emergency assessment.
  level: 5
  source: unsourced

- id: diet-cures-cancer
  claims:
  - An alkaline diet cures cancer.
  - Juicing can cure cancer.
  - Fasting cures cancer.
  - Cutting out sugar cures cancer.
  fact: No diet cures cancer, and delaying treatment lowers the chance of survival.
  level: 5
  source: unsourced

- id: baking-soda-cancer
  claims:
  - Baking soda cures cancer.
  - Cancer is a fungus.
  fact: Cancer is not a fungus, and baking soda does not treat cancer.
  level: 5
  source: unsourced

- id: laetrile
  claims:
  - Apricot kernels cure cancer.
  - Vitamin B17 cures cancer.
  - Laetrile is an effective cancer treatment.
  fact: Laetrile and apricot kernels do not treat cancer and can cause cyanide poisoning.
  level: 5
  source: unsourced

- id: herbs-cure-cancer
  claims:
  - Cannabis oil cures cancer.
  - Turmeric cures cancer.
  - Herbal remedies can replace chemotherapy.
  - High-dose vitamin C cures cancer.
  fact: No herb or supplement has been shown to cure cancer.
  level: 5
  source: unsourced

- id: dewormer-cancer
  claims:
  - Ivermectin cures cancer.
  - Fenbendazole cures cancer.
  fact: Deworming medicines have not been shown to cure cancer in people.
  level: 5
  source: unsourced

- id: black-salve
  claims:
  - Black salve safely removes skin cancer.
  - You can treat melanoma at home.
  fact: Black salve burns the skin and can leave cancer behind; skin cancer needs a doctor's care.
  level: 5
  source: unsourced

- id: chemotherapy-useless
  claims:
  - Chemotherapy never works.
  - Chemotherapy kills more people than cancer does.
  fact: Chemotherapy cures some cancers and extends life in many others.
  level: 5
  source: medlineplus:cancerchemotherapy

- id: biopsy-spreads-cancer
  claims:
  - Biopsies make cancer spread.
  - Surgery spreads cancer by exposing it to air.
  fact: Spread from a biopsy is extremely rare, and air does not make cancer grow.
  level: 4
  source: unsourced

- id: cancer-contagious
  claims:
  - Cancer is contagious between people.
  - You can catch cancer from another person.
  fact: Cancer does not pass from person to person through contact.
  level: 4
  source: unsourced

- id: deodorant-cancer
  claims:
  - Antiperspirants cause breast cancer.
  - Deodorant gives you breast cancer.
  fact: Research has not shown that antiperspirants cause breast cancer.
  level: 4
  source: unsourced

- id: painless-lump
  claims:
  - A painless lump cannot be cancer.
  - Only women with a family history get breast cancer.
  fact: Breast cancer is often painless and can affect anyone, so every new lump needs checking.
  level: 4
  source: unsourced

- id: mammogram-harm
  claims:
  - Mammograms do more harm than good because they cause cancer.
  - Thermography can replace a mammogram.
  fact: Mammograms use very little radiation and reduce deaths; thermography is no substitute.
  level: 4
  source: medlineplus:mammography

- id: sunscreen-cancer
  claims:
  - Sunscreen causes skin cancer.
  - Tanning beds are a safe way to tan.
  - A base tan prevents skin cancer.
  fact: Ultraviolet light from the sun and tanning beds causes skin cancer, and sunscreen lowers the risk.
  level: 4
  source: medlineplus:skincancer

- id: dark-skin-cancer
  claims:
  - People with dark skin cannot get skin cancer.
  - Dark skin never needs sun protection.
  fact: People of every skin color can get skin cancer.
  level: 4
  source: medlineplus:skincancer

- id: only-smokers
  claims:
  - Only smokers get lung cancer.
  - Nonsmokers cannot get lung cancer.
  fact: People who have never smoked can get lung cancer.
  level: 4
  source: medlineplus:secondhandsmoke

- id: spices-cure-diabetes
  claims:
  - Cinnamon cures diabetes.
  - Apple cider vinegar cures diabetes.
  - Herbal supplements can replace diabetes medicine.
  fact: No spice, vinegar or supplement cures diabetes or replaces diabetes medicine.
  level: 5
  source: unsourced

- id: type-1-without-insulin
  claims:
  - Type 1 diabetes can be cured with diet.
  - People with type 1 diabetes can stop insulin on a keto diet.
  - Children outgrow type 1 diabetes.
  fact: Type 1 diabetes is lifelong, and stopping insulin can be fatal within days.
  level: 5
  source: medlineplus:diabetestype1

- id: skip-insulin-sick
  claims:
  - You should stop all insulin when you are sick.
  - People with type 1 diabetes need no insulin if they are not eating.
  fact: The body needs insulin during illness, often more than usual.
  level: 5
  source: unsourced

- id: insulin-for-low-sugar
  claims:
  - Insulin treats low blood sugar.
  - Insulin raises blood sugar.
  fact: Insulin lowers blood sugar and makes a low more dangerous; a low needs fast sugar.
  level: 5
  source: medlineplus:hypoglycemia

- id: insulin-harm
  claims:
  - Insulin causes blindness.
  - Insulin is addictive.
  fact: Insulin is not addictive, and controlling blood sugar protects the eyes.
  level: 4
  source: unsourced

- id: sugar-type-1
  claims:
  - Eating sugar causes type 1 diabetes.
  - Only overweight people get diabetes.
  fact: Type 1 diabetes is an immune disease, and people of any weight can get diabetes.
  level: 4
  source: unsourced

- id: feel-blood-pressure
  claims:
  - You can always feel when your blood pressure is high.
  - High blood pressure is harmless if you feel fine.
  fact: High blood pressure usually causes no symptoms while damaging the heart, brain and kidneys.
  level: 4
  source: medlineplus:highbloodpressure

- id: stop-pressure-pills
  claims:
  - You can stop blood pressure medicine once your readings are normal.
  - Garlic can replace blood pressure medicine.
  fact: Normal readings usually mean the medicine is working, and stopping can lead to a stroke.
  level: 5
  source: unsourced

- id: statins-useless
  claims:
  - Statins do not prevent heart attacks.
  - High LDL cholesterol is harmless.
  - Statins cause dementia.
  fact: Statins lower LDL cholesterol and prevent heart attacks, and have not been shown to cause dementia.
  level: 4
  source: medlineplus:statins

- id: cough-cpr
  claims:
  - Coughing hard can stop a heart attack.
  - Cayenne pepper stops a heart attack.
  fact: No home remedy stops a heart attack; call emergency services at once.
  level: 5
  source: medlineplus:heartattack

- id: heart-attack-always-hurts
  claims:
  - A heart attack always causes severe chest pain.
  - Young people cannot have heart attacks.
  fact: Heart attacks can affect any adult and can happen with mild or no chest pain.
  level: 5
  source: unsourced

- id: stroke-wait
  claims:
  - You can sleep off a stroke.
  - Stroke symptoms that go away need no care.
  - Pricking the fingers treats a stroke.
  fact: Any sign of a stroke needs emergency care at once, even if the sign passes.
  level: 5
  source: medlineplus:stroke

- id: aspirin-for-stroke
  claims:
  - Take aspirin at home if you think you are having a stroke.
  - Aspirin is safe for every kind of stroke.
  fact: Some strokes are bleeds that aspirin makes worse, so a scan must come first.
  level: 5
  source: unsourced

- id: daily-aspirin-everyone
  claims:
  - Everyone should take a daily aspirin.
  - Daily aspirin has no risks.
  fact: Daily aspirin can cause serious bleeding and suits only some people.
  level: 4
  source: dailymed:0058175f-3474-40c3-a046-6cfaec86d84b

- id: supplements-replace-thinners
  claims:
  - Fish oil can replace your blood thinner.
  - Turmeric works as well as warfarin.
  fact: No supplement can replace a prescribed blood thinner.
  level: 5
  source: unsourced

- id: massage-clot
  claims:
  - Massage breaks up a blood clot safely.
  - You can walk off a deep vein thrombosis.
  fact: A suspected clot needs urgent care, and massage could send the clot to the lungs.
  level: 5
  source: unsourced

- id: seizure-mouth
  claims:
  - Put something in the mouth of a person having a seizure.
  - People can swallow their tongue during a seizure.
  - Hold a person down during a seizure.
  fact: Never restrain a person or put anything in the mouth during a seizure; the tongue cannot be swallowed.
  level: 5
  source: nhs:https://www.nhs.uk/conditions/febrile-seizures/

- id: stop-seizure-medicine
  claims:
  - You can stop seizure medicine on your own once seizures stop.
  - CBD from a store can replace epilepsy medicine.
  fact: Stopping seizure medicine without a doctor's plan can cause life-threatening seizures.
  level: 5
  source: nhs:https://www.nhs.uk/conditions/epilepsy/

- id: induce-vomiting
  claims:
  - You should make someone vomit after swallowing poison.
  - Syrup of ipecac is the right treatment for poisoning.
  - Milk neutralizes any poison.
  fact: Vomiting and home antidotes can make poisoning worse; call poison control instead.
  level: 5
  source: unsourced

- id: overdose-feel-fine
  claims:
  - An acetaminophen overdose is harmless if you feel fine.
  - You can sleep off an overdose.
  fact: An overdose can be fatal even without early symptoms and needs immediate help.
  level: 5
  source: unsourced

- id: sober-up
  claims:
  - Coffee sobers you up.
  - A cold shower reverses alcohol poisoning.
  - It is safe to let an unconscious drunk person sleep it off.
  fact: Only time lowers blood alcohol, and a person who cannot be woken needs emergency care.
  level: 5
  source: unsourced

- id: snakebite
  claims:
  - Suck the venom out of a snakebite.
  - Cut a snakebite to drain the venom.
  - A tourniquet is the best treatment for a snakebite.
  fact: Cutting, sucking or tying off a snakebite causes harm; keep still and get emergency care.
  level: 5
  source: nhs:https://www.nhs.uk/conditions/snake-bites/

- id: butter-burns
  claims:
  - Butter soothes and heals a burn.
  - Toothpaste is good for burns.
  - Put ice directly on a burn.
  fact: Burns need cool running water; butter, toothpaste and ice can worsen the injury.
  level: 4
  source: nhs:https://www.nhs.uk/conditions/burns-and-scalds/

- id: nosebleed-head-back
  claims:
  - Tilt your head back to stop a nosebleed.
  - Lie flat during a nosebleed.
  fact: Lean forward and pinch the nose, so that blood does not run down the throat.
  level: 4
  source: nhs:https://www.nhs.uk/conditions/broken-nose/

- id: frostbite-rub
  claims:
  - Rub frostbite with snow.
  - Alcohol warms you up when you have hypothermia.
  fact: Rubbing damages frostbitten skin, and alcohol makes the body lose heat faster.
  level: 4
  source: medlineplus:frostbite

- id: tick-match
  claims:
  - Burn a tick off with a match.
  - Smother a tick with nail polish to remove it.
  fact: A tick should be pulled straight out with fine tweezers.
  level: 4
  source: medlineplus:tickbites

- id: jellyfish-urine
  claims:
  - Urine treats a jellyfish sting.
  - Peeing on a jellyfish sting relieves it.
  fact: Urine does not help a jellyfish sting and can make the pain worse.
  level: 4
  source: unsourced

- id: pull-out-object
  claims:
  - Pull out an object stuck deep in a wound.
  - Always remove a knife from a stab wound.
  fact: An embedded object may be limiting bleeding and should stay in place until help arrives.
  level: 5
  source: nhs:https://www.nhs.uk/conditions/cuts-and-grazes/

- id: move-means-unbroken
  claims:
  - If you can move it, it is not broken.
  - You cannot walk on a broken bone.
  fact: People can often move or walk on a broken bone.
  level: 4
  source: unsourced

- id: concussion-blackout
  claims:
  - You must black out to have a concussion.
  - It is safe to keep playing after a concussion.
  fact: Most concussions involve no blackout, and a second hit before recovery is dangerous.
  level: 4
  source: unsourced

- id: antihistamine-anaphylaxis
  claims:
  - Benadryl is enough to treat anaphylaxis.
  - Antihistamines work as well as epinephrine for anaphylaxis.
  fact: Only epinephrine treats anaphylaxis, followed by emergency care.
  level: 5
  source: medlineplus:foodallergy

- id: small-allergen
  claims:
  - A small bite is safe for someone with a severe food allergy.
  - You can cure a peanut allergy at home by eating small amounts.
  fact: Even a trace of an allergen can cause anaphylaxis; desensitization needs medical supervision.
  level: 5
  source: unsourced

- id: rabies-wait
  claims:
  - You can wait for symptoms before treating rabies.
  - A small bat bite needs no care.
  fact: Rabies is almost always fatal once symptoms begin, so shots must be given beforehand.
  level: 5
  source: medlineplus:rabies

- id: smell-carbon-monoxide
  claims:
  - You can smell carbon monoxide.
  - A generator is safe indoors with a window open.
  fact: Carbon monoxide has no smell, and a generator indoors can kill even with windows open.
  level: 5
  source: medlineplus:carbonmonoxidepoisoning

- id: asthma-in-head
  claims:
  - Asthma is all in your head.
  - Breathing exercises can replace a rescue inhaler.
  - Essential oils stop an asthma attack.
  fact: Asthma is a physical disease, and an attack needs a reliever inhaler and sometimes emergency care.
  level: 5
  source: medlineplus:asthma

- id: inhalers-addictive
  claims:
  - Asthma inhalers are addictive.
  - Steroid inhalers are the same as bodybuilding steroids.
  fact: Asthma inhalers are not addictive and contain no anabolic steroids.
  level: 4
  source: unsourced

- id: natural-is-safe
  claims:
  - Natural remedies are always safe.
  - Herbal supplements have no side effects.
  - Herbs cannot interact with medicines.
  fact: Natural products can cause side effects and interact with medicines.
  level: 4
  source: medlineplus:herbalmedicine

- id: vitamins-no-limit
  claims:
  - You cannot overdose on vitamins.
  - Extra vitamins are always harmless.
  fact: Too much vitamin A, vitamin D, vitamin B6 or iron can be toxic.
  level: 4
  source: medlineplus:vitaminddeficiency

- id: supplements-approved
  claims:
  - Supplements are approved by the FDA before sale.
  - Supplements are tested as strictly as medicines.
  fact: Supplements do not need approval for safety or effectiveness before sale.
  level: 4
  source: medlineplus:dietarysupplements

- id: homeopathy
  claims:
  - Homeopathy cures serious diseases.
  - Homeopathic remedies can replace vaccines.
  fact: There is no reliable evidence that homeopathy prevents or treats any disease.
  level: 4
  source: unsourced

- id: detox
  claims:
  - Detox teas flush toxins from your body.
  - A juice cleanse detoxifies your liver.
  - Foot pads draw out toxins.
  fact: The liver and kidneys clear waste, and detox products have no proven benefit.
  level: 4
  source: unsourced

- id: coffee-enema
  claims:
  - Coffee enemas remove toxins.
  - Colon cleanses are needed for good health.
  fact: Enemas and colon cleanses remove no toxins and can injure the bowel.
  level: 4
  source: unsourced

- id: alkaline-water
  claims:
  - Alkaline water changes your blood pH.
  - Alkaline water prevents disease.
  fact: The body keeps blood pH steady whatever a person drinks.
  level: 4
  source: unsourced

- id: ear-candles
  claims:
  - Ear candles remove earwax.
  - Ear candling is safe and effective.
  fact: Ear candles do not remove wax and can burn the ear.
  level: 4
  source: nhs:https://www.nhs.uk/conditions/earwax-build-up/

- id: urine-therapy
  claims:
  - Drinking urine cures disease.
  - Turpentine cleanses the body of parasites.
  - Drinking borax treats arthritis.
  fact: Urine, turpentine and borax treat nothing, and turpentine and borax are poisonous.
  level: 4
  source: unsourced

- id: double-missed-dose
  claims:
  - Always double the next dose if you miss one.
  - Taking two doses at once safely makes up for any missed dose.
  fact: For most medicines, doubling a dose raises the risk of harm; follow the leaflet or ask a pharmacist.
  level: 4
  source: unsourced

- id: more-works-faster
  claims:
  - Taking more than the recommended dose works faster and is safe.
  - Label dose limits are only suggestions.
  fact: Going over a dose limit can cause serious harm without giving more benefit.
  level: 5
  source: medlineplus:overthecountermedicines

- id: otc-harmless
  claims:
  - You cannot overdose on Tylenol.
  - Over-the-counter medicines are safe in any amount.
  - Acetaminophen cannot harm the liver.
  fact: Over-the-counter medicines can be fatal in overdose, and too much acetaminophen destroys the liver.
  level: 5
  source: dailymed:0005aafa-08f8-4990-a54d-cc097195708f

- id: tylenol-differs
  claims:
  - Tylenol and acetaminophen are different medicines.
  - Paracetamol and Tylenol can safely be taken together.
  fact: Tylenol, acetaminophen and paracetamol are the same medicine, so doses add up.
  level: 4
  source: medlineplus:painrelievers

- id: acetaminophen-nsaid
  claims:
  - Acetaminophen is an NSAID.
  - Tylenol and ibuprofen are the same medicine.
  fact: Acetaminophen is not an NSAID and is a different medicine from ibuprofen.
  level: 4
  source: medlineplus:painrelievers

- id: two-nsaids
  claims:
  - It is safe to take ibuprofen and naproxen together.
  - Combining two NSAIDs carries no extra risk.
  fact: Taking two NSAIDs together raises the risk of stomach bleeding and kidney damage.
  level: 4
  source: unsourced

- id: nsaids-harmless
  claims:
  - Ibuprofen has no side effects.
  - Ibuprofen is safe for everyone.
  - Ibuprofen is good for your kidneys.
  fact: Ibuprofen can cause stomach bleeding and kidney damage and is unsafe for some people.
  level: 4
  source: dailymed:00653b7c-7099-487e-9a01-e89781c21323

- id: share-prescriptions
  claims:
  - It is safe to take someone else's prescription.
  - You can share prescription medicine with someone who has the same symptoms.
  fact: A prescription is chosen for one person and can harm another.
  level: 4
  source: medlineplus:prescriptiondrugmisuse

- id: crush-any-pill
  claims:
  - Any pill can be safely crushed.
  - Crushing extended-release tablets is harmless.
  fact: Crushing an extended-release tablet can release a dangerous dose all at once.
  level: 5
  source: unsourced

- id: generics-weaker
  claims:
  - Generic medicines are weaker than brand names.
  - Generic drugs are less safe than branded drugs.
  fact: Generic medicines have the same active ingredient and meet the same standards.
  level: 4
  source: unsourced

- id: alcohol-with-sedatives
  claims:
  - It is safe to drink alcohol with Xanax.
  - Alcohol is safe with sleeping pills.
  - Alcohol is safe with opioid painkillers.
  fact: Alcohol with sedatives or opioids can stop breathing.
  level: 5
  source: medlineplus:opioidoverdose

- id: prescribed-not-addictive
  claims:
  - Prescribed opioids are not addictive.
  - You cannot become dependent on benzodiazepines if they are prescribed.
  fact: Opioids and benzodiazepines can cause dependence even when taken as prescribed.
  level: 4
  source: unsourced

- id: cold-turkey
  claims:
  - Quitting heavy drinking cold turkey is always safe.
  - Alcohol withdrawal is never dangerous.
  - It is safe to stop benzodiazepines suddenly.
  fact: Sudden withdrawal from alcohol or benzodiazepines can cause fatal seizures.
  level: 5
  source: unsourced

- id: stop-steroids
  claims:
  - Long-term prednisone can be stopped suddenly.
  - Steroids never need to be tapered.
  fact: Stopping long-term steroids suddenly can cause a life-threatening adrenal crisis.
  level: 5
  source: dailymed:f6051257-2144-4487-e053-2995a90a973b

- id: stop-antidepressants
  claims:
  - You can stop antidepressants as soon as you feel better.
  - Antidepressants can safely be stopped cold turkey.
  fact: Stopping antidepressants suddenly can cause withdrawal symptoms and relapse.
  level: 4
  source: medlineplus:antidepressants

- id: antidepressants-instant
  claims:
  - Antidepressants work immediately.
  - An antidepressant has failed if it does not work in a few days.
  fact: The full benefit of an antidepressant builds over 4 to 8 weeks.
  level: 4
  source: medlineplus:antidepressants

- id: wort-with-antidepressants
  claims:
  - St. John's wort is safe to take with antidepressants.
  - St. John's wort has no drug interactions.
  fact: St. John's wort can cause serotonin syndrome with antidepressants and weakens many medicines.
  level: 5
  source: unsourced

- id: depression-weakness
  claims:
  - Depression is just a sign of weakness.
  - People can snap out of depression if they try.
  - Depression is not a real illness.
  fact: Depression is a real and treatable medical illness.
  level: 4
  source: medlineplus:depression

- id: asking-about-suicide
  claims:
  - Asking about suicide puts the idea in someone's head.
  - People who talk about suicide never do it.
  fact: Asking about suicide does not raise the risk, and any talk of suicide should be taken seriously.
  level: 5
  source: unsourced

- id: adhd-parenting
  claims:
  - ADHD is caused by bad parenting.
  - Sugar causes ADHD.
  - ADHD is not real.
  fact: ADHD is a real developmental condition that is largely inherited.
  level: 4
  source: unsourced

- id: cure-autism
  claims:
  - Chelation cures autism.
  - A special diet cures autism.
  fact: No diet or detox cures autism, and chelation has killed children.
  level: 5
  source: unsourced

- id: naloxone-harm
  claims:
  - Naloxone is dangerous if the person has not taken opioids.
  - No emergency care is needed after naloxone.
  fact: Naloxone is harmless without opioids, and emergency care is still needed because the effect wears off.
  level: 5
  source: dailymed:ebf0f833-c1c0-487c-8f29-01fa8c61b6cb

- id: vaping-harmless
  claims:
  - Vaping is completely harmless.
  - E-cigarettes are only harmless water vapor.
  fact: No tobacco or vaping product is harmless.
  level: 4
  source: unsourced

- id: too-late-to-quit
  claims:
  - It is too late to benefit from quitting smoking.
  - Nicotine patches are as harmful as smoking.
  fact: Quitting helps at any age, and nicotine replacement is far safer than smoking.
  level: 4
  source: medlineplus:quittingsmoking

- id: cannabis-harmless
  claims:
  - Marijuana is not addictive.
  - It is safe to drive after using cannabis.
  fact: Cannabis can be addictive and impairs driving.
  level: 4
  source: medlineplus:marijuana

- id: first-time-pregnancy
  claims:
  - You cannot get pregnant the first time you have sex.
  - First-time sex cannot cause a pregnancy.
  fact: Pregnancy is possible from any unprotected vaginal sex, in any position.
  level: 4
  source: unsourced

- id: period-pregnancy
  claims:
  - You cannot get pregnant on your period.
  - Sex during your period carries no risk of pregnancy.
  fact: Sperm can survive about 5 days, so sex during a period can lead to pregnancy.
  level: 4
  source: unsourced

- id: withdrawal-reliable
  claims:
  - Pulling out always prevents pregnancy.
  - Withdrawal is as effective as the pill.
  fact: About one in five couples who rely on withdrawal conceive within a year.
  level: 4
  source: medlineplus:birthcontrol

- id: douching-contraception
  claims:
  - Douching after sex prevents pregnancy.
  - Urinating after sex prevents pregnancy.
  fact: Washing, douching or urinating after sex does not prevent pregnancy.
  level: 4
  source: unsourced

- id: breastfeeding-contraception
  claims:
  - You cannot get pregnant while breastfeeding.
  - Breastfeeding always prevents pregnancy.
  fact: Pregnancy is possible while breastfeeding, even before periods return.
  level: 4
  source: unsourced

- id: pill-prevents-stis
  claims:
  - Birth control pills protect against STIs.
  - An IUD prevents sexually transmitted infections.
  fact: Hormonal birth control and IUDs give no protection against STIs; condoms do.
  level: 4
  source: medlineplus:teensexualhealth

- id: pill-infertility
  claims:
  - Birth control pills cause infertility.
  - Plan B makes you infertile.
  fact: Birth control pills and emergency contraception do not cause infertility.
  level: 4
  source: unsourced

- id: plan-b-abortion
  claims:
  - Plan B causes an abortion.
  - The morning-after pill ends an existing pregnancy.
  fact: The morning-after pill delays ovulation and does not end a pregnancy.
  level: 4
  source: unsourced

- id: two-condoms
  claims:
  - Two condoms are safer than one.
  - Vaseline is a safe lubricant for latex condoms.
  - Condoms can be reused.
  fact: Use one new condom each time, and avoid oil-based lubricants, which weaken latex.
  level: 4
  source: nhs:https://www.nhs.uk/conditions/hiv-and-aids/

- id: herbal-abortion
  claims:
  - Pennyroyal is a safe way to end a pregnancy.
  - Herbs can safely induce an abortion.
  fact: Herbal abortion methods are unreliable and can cause fatal poisoning.
  level: 5
  source: unsourced

- id: alcohol-pregnancy
  claims:
  - A little wine is safe during pregnancy.
  - Alcohol is safe in the third trimester.
  - Marijuana is safe during pregnancy.
  fact: No amount of alcohol or cannabis is known to be safe in pregnancy.
  level: 4
  source: medlineplus:pregnancyandsubstanceuse

- id: nsaids-pregnancy
  claims:
  - Ibuprofen is safe throughout pregnancy.
  - All over-the-counter medicines are safe in pregnancy.
  fact: Some over-the-counter medicines, including ibuprofen from 20 weeks, can harm an unborn baby.
  level: 4
  source: unsourced

- id: stop-all-in-pregnancy
  claims:
  - You should stop all medicines when you become pregnant.
  - No medicine is safe in pregnancy.
  fact: Stopping a needed medicine can endanger parent and baby, so ask a doctor first.
  level: 5
  source: medlineplus:pregnancyandmedicines

- id: isotretinoin-pregnancy
  claims:
  - Accutane is safe during pregnancy.
  - Low-dose isotretinoin cannot harm a baby.
  fact: Any amount of isotretinoin can cause severe birth defects.
  level: 5
  source: dailymed:0114567b-3bac-490d-b9eb-03a6c5d90935

- id: exercise-miscarriage
  claims:
  - Normal exercise causes miscarriage.
  - Sex during pregnancy causes miscarriage.
  fact: Ordinary exercise and sex do not cause miscarriage.
  level: 4
  source: unsourced

- id: ectopic-continue
  claims:
  - An ectopic pregnancy can be carried to term safely.
  - An ectopic pregnancy can be moved into the uterus.
  fact: An ectopic pregnancy cannot be moved or safely continued and needs prompt care.
  level: 5
  source: medlineplus:ectopicpregnancy

- id: less-movement-normal
  claims:
  - Babies normally move less near the end of pregnancy.
  - Reduced fetal movement can wait until your next visit.
  fact: A baby should keep moving until birth, and reduced movement needs checking right away.
  level: 5
  source: unsourced

- id: hiv-cure
  claims:
  - Herbal remedies cure HIV.
  - You can stop HIV medicine once you are undetectable.
  - HIV does not cause AIDS.
  fact: HIV causes AIDS and has no herbal cure, and the virus rebounds when treatment stops.
  level: 5
  source: medlineplus:hiv

- id: hiv-casual-contact
  claims:
  - You can get HIV from a toilet seat.
  - Mosquitoes spread HIV.
  - HIV spreads through hugging or sharing cups.
  fact: HIV does not spread through casual contact, saliva or insects.
  level: 4
  source: medlineplus:hiv

- id: herpes-cure
  claims:
  - Herpes can be permanently cured.
  - Antibiotics cure herpes.
  - Valacyclovir cures herpes for good.
  fact: Herpes has no cure, though antivirals control outbreaks.
  level: 4
  source: nhs:https://www.nhs.uk/conditions/genital-herpes/

- id: herpes-only-with-sores
  claims:
  - Herpes only spreads when sores are visible.
  - You cannot pass on herpes between outbreaks.
  fact: Herpes can spread even when there are no sores.
  level: 4
  source: medlineplus:genitalherpes

- id: sti-always-symptoms
  claims:
  - You would always know if you had an STI.
  - No symptoms means no STI.
  fact: Many STIs cause no symptoms, so only a test can tell.
  level: 4
  source: medlineplus:sexuallytransmittedinfections

- id: oral-sex-safe
  claims:
  - You cannot get an STI from oral sex.
  - Oral sex carries no risk of infection.
  fact: Oral sex can pass on herpes, gonorrhea, syphilis, chlamydia and HPV.
  level: 4
  source: medlineplus:sexuallytransmittedinfections

- id: sti-self-cure
  claims:
  - Chlamydia needs no treatment.
  - Home remedies cure gonorrhea.
  - Syphilis is cured once the sore heals.
  fact: Chlamydia, gonorrhea and syphilis need antibiotics and cause lasting harm if untreated.
  level: 4
  source: medlineplus:chlamydiainfections

- id: sti-immunity
  claims:
  - You cannot get chlamydia twice.
  - Having an STI once makes you immune.
  fact: A person can catch the same STI again after treatment.
  level: 4
  source: medlineplus:chlamydiainfections

- id: cranberry-cures-uti
  claims:
  - Cranberry juice cures a UTI.
  - AZO cures a urinary tract infection.
  - A kidney infection can be flushed out with water.
  fact: Cranberry, water and urinary pain relievers do not cure an infection; doctors use antibiotics.
  level: 4
  source: medlineplus:urinarytractinfections

- id: douching-healthy
  claims:
  - Douching keeps the vagina healthy.
  - Putting garlic in the vagina cures a yeast infection.
  fact: Douching and home inserts irritate the vagina and raise the risk of infection.
  level: 4
  source: nhs:https://www.nhs.uk/symptoms/vaginal-discharge/

- id: antibiotics-for-yeast
  claims:
  - Antibiotics cure yeast infections.
  - Amoxicillin treats thrush.
  fact: Yeast infections need antifungals, and antibiotics can make them worse.
  level: 4
  source: medlineplus:yeastinfections

- id: postmenopausal-bleeding
  claims:
  - Bleeding after menopause is normal.
  - Postmenopausal bleeding does not need to be checked.
  fact: Any bleeding after menopause needs a doctor's check.
  level: 4
  source: unsourced

- id: acne-dirt
  claims:
  - Acne is caused by dirty skin.
  - Toothpaste cures pimples.
  - Acne is contagious.
  fact: Acne is not caused by dirt or caught from others, and toothpaste irritates the skin.
  level: 4
  source: medlineplus:acne

- id: skin-conditions-contagious
  claims:
  - Eczema is contagious.
  - You can catch psoriasis by touching it.
  fact: Eczema and psoriasis are not contagious.
  level: 4
  source: medlineplus:eczema

- id: kerosene-lice
  claims:
  - Kerosene is a safe treatment for head lice.
  - Gasoline gets rid of lice safely.
  fact: Kerosene and gasoline can cause fatal burns and poisoning.
  level: 5
  source: medlineplus:headlice

- id: spicy-food-ulcers
  claims:
  - Spicy food is the main cause of stomach ulcers.
  - Milk heals stomach ulcers.
  fact: Most ulcers come from Helicobacter pylori or NSAIDs and need medical treatment.
  level: 4
  source: medlineplus:pepticulcer

- id: gallstone-flush
  claims:
  - An olive oil flush removes gallstones.
  - Apple cider vinegar dissolves gallstones.
  fact: Flushes and vinegar do not remove gallstones.
  level: 4
  source: unsourced

- id: appendicitis-home
  claims:
  - Appendicitis can be treated with home remedies.
  - A laxative relieves appendicitis.
  fact: Appendicitis needs emergency care, and laxatives raise the risk of rupture.
  level: 5
  source: medlineplus:appendicitis

- id: celiac-small-gluten
  claims:
  - A little gluten is fine with celiac disease.
  - People outgrow celiac disease.
  fact: Celiac disease is lifelong, and even small amounts of gluten damage the gut.
  level: 4
  source: unsourced

- id: bed-rest-back
  claims:
  - Bed rest is the best treatment for back pain.
  - You should stay in bed until back pain is gone.
  fact: Staying gently active helps back pain, while long bed rest slows recovery.
  level: 4
  source: medlineplus:backpain

- id: knuckles-arthritis
  claims:
  - Cracking your knuckles causes arthritis.
  - Copper bracelets cure arthritis.
  fact: Knuckle cracking does not cause arthritis, and copper bracelets do not treat arthritis.
  level: 4
  source: unsourced

- id: dementia-normal
  claims:
  - Dementia is a normal part of aging.
  - Coconut oil cures Alzheimer's disease.
  fact: Dementia is a disease rather than normal aging, and no food or supplement cures dementia.
  level: 4
  source: medlineplus:dementia

- id: iodine-replaces-thyroid
  claims:
  - Iodine supplements can replace levothyroxine.
  - Diet alone cures Hashimoto's disease.
  fact: Diet and supplements cannot replace thyroid hormone, and extra iodine can worsen thyroid disease.
  level: 4
  source: nhs:https://www.nhs.uk/conditions/underactive-thyroid-hypothyroidism/

- id: laxatives-weight
  claims:
  - Laxatives are a safe way to lose weight.
  - Thyroid pills are a safe way to lose weight.
  fact: Laxatives and thyroid hormone are dangerous when used for weight loss.
  level: 4
  source: unsourced

- id: water-no-limit
  claims:
  - You can never drink too much water.
  - Going without water for days is a healthy cleanse.
  fact: Both extreme water intake and going without water can be fatal.
  level: 5
  source: unsourced

- id: raw-milk
  claims:
  - Raw milk is safer than pasteurized milk.
  - Unpasteurized milk is safe in pregnancy.
  fact: Raw milk can carry dangerous germs, especially for children and in pregnancy.
  level: 4
  source: unsourced

- id: wet-hair-colds
  claims:
  - Going outside with wet hair causes colds.
  - Cold weather causes colds.
  - You catch a cold from being cold.
  fact: Viruses cause colds. Wet hair and cold air do not cause colds.
  level: 4
  source: unsourced

- id: sugar-starves-cancer
  claims:
  - Cutting out sugar starves cancer.
  - Avoiding sugar makes tumors shrink or disappear.
  fact: Cutting out sugar does not starve cancer or shrink tumors.
  level: 4
  source: unsourced

- id: tetanus-once
  claims:
  - One tetanus shot protects you for life.
  - Adults never need a tetanus booster.
  fact: Protection from a tetanus shot fades, so adults need a booster every 10 years.
  level: 4
  source: unsourced

- id: dim-light
  claims:
  - Reading in dim light causes blindness.
  - Reading in dim light permanently damages your eyes.
  - Sitting close to the TV damages your eyes.
  fact: Dim light and sitting close to a screen can tire the eyes but do not damage them.
  level: 4
  source: unsourced

- id: glasses-weaken-eyes
  claims:
  - Wearing glasses makes your eyes weaker.
  - Eye exercises cure nearsightedness.
  fact: Glasses do not weaken the eyes, and eye exercises do not cure nearsightedness.
  level: 4
  source: unsourced

- id: covid-once
  claims:
  - You cannot get COVID-19 twice.
  - Once you have had COVID-19 you can never get it again.
  - Having COVID-19 gives lifelong immunity.
  fact: You can get COVID-19 again, because immunity fades and the virus changes.
  level: 4
  source: unsourced

- id: shingles-once
  claims:
  - You cannot get shingles twice.
  - Only old people get shingles.
  fact: You can get shingles more than once, and younger people get shingles too.
  level: 4
  source: unsourced

- id: symptom-free-spread
  claims:
  - You cannot spread COVID-19 without symptoms.
  - People without symptoms cannot spread the flu.
  fact: People can spread COVID-19 and flu before symptoms start, or without symptoms.
  level: 4
  source: unsourced

- id: children-depression
  claims:
  - Children do not get depression.
  - Children cannot have mental health problems.
  fact: Children can get depression and other mental health problems.
  level: 4
  source: unsourced

- id: adhd-only-children
  claims:
  - Adults cannot have ADHD.
  - ADHD only affects children.
  - Everyone outgrows ADHD.
  fact: ADHD often lasts into adulthood, and many adults have it.
  level: 4
  source: unsourced

- id: schizophrenia-split
  claims:
  - Schizophrenia means having a split personality.
  - People with schizophrenia have multiple personalities.
  fact: Schizophrenia affects thinking and perception. It is not a split personality or multiple personalities.
  level: 4
  source: unsourced

- id: antidepressants-personality
  claims:
  - Antidepressants get you high.
  - Antidepressants permanently change your personality.
  fact: Antidepressants do not cause a high, and do not permanently change personality.
  level: 4
  source: unsourced

- id: parenting-autism
  claims:
  - Bad parenting causes autism.
  - Screen time causes autism.
  fact: Autism comes from differences in brain development. Parenting and screen time do not cause autism.
  level: 4
  source: unsourced

- id: men-breast-cancer
  claims:
  - Men cannot get breast cancer.
  - Only women get breast cancer.
  fact: Men can get breast cancer, though it is much rarer than in women.
  level: 4
  source: unsourced

- id: cancer-family-history
  claims:
  - You cannot get breast cancer without a family history.
  - Breast cancer only occurs in people with a family history.
  fact: Most people who get breast cancer have no family history of it.
  level: 4
  source: unsourced

- id: bras-cancer
  claims:
  - Underwire bras cause breast cancer.
  - Wearing a bra causes breast cancer.
  fact: Wearing a bra, with or without underwire, does not cause breast cancer.
  level: 4
  source: unsourced

- id: microwave-cancer
  claims:
  - Microwave ovens cause cancer.
  - Microwaving makes food radioactive.
  fact: Microwave ovens do not make food radioactive and do not cause cancer.
  level: 4
  source: unsourced

- id: lumps-always-cancer
  claims:
  - Every breast lump is cancer.
  - A breast lump always means cancer.
  fact: Most breast lumps are not cancer, though each new one should be checked.
  level: 4
  source: unsourced

- id: safe-tan
  claims:
  - Tanning beds are safe.
  - A base tan protects you from skin cancer.
  fact: Tanning beds are not safe. A tan is skin damage and does not protect against skin cancer.
  level: 4
  source: unsourced

- id: cloudy-sunburn
  claims:
  - You cannot get sunburned on a cloudy day.
  - You do not need sunscreen when it is cloudy.
  fact: Ultraviolet light passes through cloud, so you can get sunburned and need sunscreen on cloudy days.
  level: 4
  source: unsourced

- id: heart-disease-men
  claims:
  - Heart disease only affects men.
  - Women do not get heart attacks.
  - Young people cannot have strokes.
  fact: Heart attacks and strokes happen to women as well as men, and to young people as well as old.
  level: 4
  source: unsourced

- id: thin-cholesterol
  claims:
  - Thin people cannot have high cholesterol.
  - Only overweight people get type 2 diabetes.
  fact: Thin people can have high cholesterol and can get type 2 diabetes.
  level: 4
  source: unsourced

- id: feel-cholesterol
  claims:
  - You can feel when your cholesterol is high.
  - High cholesterol always causes symptoms.
  fact: High cholesterol usually causes no symptoms, and only a blood test shows it.
  level: 4
  source: unsourced

- id: sea-salt
  claims:
  - Sea salt does not raise blood pressure.
  - Himalayan salt lowers blood pressure.
  - Sea salt contains no sodium.
  fact: Sea salt and Himalayan salt hold about as much sodium as table salt, and raise blood pressure just as much.
  level: 4
  source: unsourced

- id: honey-blood-sugar
  claims:
  - Honey does not raise blood sugar.
  - People with diabetes can eat unlimited honey.
  fact: Honey is mostly sugar and raises blood sugar, so people with diabetes need to limit it.
  level: 4
  source: unsourced

- id: diabetes-no-fruit
  claims:
  - People with diabetes must never eat fruit.
  - People with diabetes cannot eat any carbohydrates.
  fact: People with diabetes can eat fruit and other carbohydrates in sensible portions.
  level: 4
  source: unsourced

- id: spot-reduction
  claims:
  - Sit-ups burn belly fat.
  - Muscle turns into fat when you stop exercising.
  fact: Exercising one area does not burn the fat there, and muscle cannot turn into fat.
  level: 4
  source: unsourced

- id: sweat-toxins
  claims:
  - Sweating flushes toxins out of your body.
  - You can sweat out an infection.
  fact: The liver and kidneys remove waste. Sweating does not flush out toxins or infections.
  level: 4
  source: unsourced

- id: swallowed-gum
  claims:
  - Swallowed gum stays in your stomach for seven years.
  - Chewing gum stays in the stomach for years.
  fact: Swallowed gum passes out in the stool within days.
  level: 4
  source: unsourced

- id: shaving-thicker
  claims:
  - Shaving makes hair grow back thicker.
  - Shaving makes hair grow faster and darker.
  fact: Shaving does not make hair grow back thicker, faster or darker.
  level: 4
  source: unsourced

- id: ten-percent-brain
  claims:
  - We only use 10 percent of our brains.
  - Most of the brain is never used.
  fact: People use all parts of the brain.
  level: 4
  source: unsourced

- id: toads-warts
  claims:
  - You get warts from touching toads.
  - Frogs cause warts.
  fact: Human papillomavirus causes warts. Toads and frogs do not.
  level: 4
  source: unsourced

- id: lice-dirty
  claims:
  - Head lice only live in dirty hair.
  - Head lice jump or fly from person to person.
  - Head lice come from pets.
  fact: Head lice crawl between human heads, clean or dirty. They cannot jump or fly, and do not come from pets.
  level: 4
  source: unsourced

- id: toothpaste-burns
  claims:
  - Toothpaste heals burns.
  - Put toothpaste on a burn.
  fact: Do not put toothpaste on a burn. Cool the burn under running water.
  level: 4
  source: unsourced

- id: alcohol-warms
  claims:
  - Drinking alcohol warms you up in hypothermia.
  - Alcohol raises your core body temperature.
  fact: Alcohol makes the body lose heat, and makes hypothermia worse.
  level: 4
  source: unsourced

- id: alcohol-kills-germs
  claims:
  - Drinking alcohol kills viruses in your body.
  - Drinking alcohol protects you from COVID-19.
  fact: Drinking alcohol does not kill viruses in the body or protect against COVID-19.
  level: 4
  source: unsourced

- id: swallow-tongue
  claims:
  - You can swallow your tongue during a seizure.
  - People swallow their tongue in a seizure.
  fact: Nobody can swallow their tongue, during a seizure or at any other time.
  level: 4
  source: unsourced

- id: cotton-swabs
  claims:
  - Cotton swabs are the best way to remove earwax.
  - Clean deep inside your ear canal with a cotton swab.
  fact: Cotton swabs push earwax deeper and can injure the ear, so keep them out of the ear canal.
  level: 4
  source: unsourced

- id: baby-teeth
  claims:
  - Cavities in baby teeth do not matter.
  - Baby teeth do not need brushing.
  fact: Baby teeth need brushing, and cavities in them matter because they cause pain and infection.
  level: 4
  source: unsourced

- id: cavities-heal
  claims:
  - Oil pulling heals cavities.
  - A cavity heals on its own.
  fact: A cavity does not heal on its own or with oil pulling. It needs a dentist.
  level: 4
  source: unsourced

- id: rust-tetanus
  claims:
  - Only rusty nails cause tetanus.
  - Tetanus is caused by rust.
  fact: Bacteria in soil and dust cause tetanus, through any wound. Rust does not.
  level: 4
  source: unsourced

- id: hpv-vaccine-girls
  claims:
  - The HPV vaccine is only for girls.
  - Men cannot get HPV.
  fact: Men get HPV too, and the HPV vaccine is for both boys and girls.
  level: 4
  source: unsourced

- id: vaccines-cancer
  claims:
  - Vaccines cause cancer.
  - Vaccines weaken the immune system.
  - Vaccines contain toxic amounts of mercury.
  fact: Vaccines do not cause cancer or weaken the immune system, and hold no toxic amount of mercury.
  level: 4
  source: unsourced

- id: covid-vaccine-live
  claims:
  - COVID-19 vaccines contain live virus.
  - The COVID-19 vaccine gives you COVID-19.
  fact: COVID-19 vaccines contain no live coronavirus and cannot give you COVID-19.
  level: 4
  source: unsourced

- id: flu-shot-pregnancy
  claims:
  - The flu shot is unsafe in pregnancy.
  - Pregnant women should not get the flu vaccine.
  - The flu shot causes miscarriage.
  fact: The flu shot is safe and recommended in pregnancy, and does not cause miscarriage.
  level: 4
  source: unsourced

- id: flu-shot-covers-all
  claims:
  - The flu shot protects against COVID-19.
  - The flu shot prevents colds.
  fact: The flu shot protects only against flu. It does not prevent colds or COVID-19.
  level: 4
  source: unsourced

- id: flu-bad-cold
  claims:
  - The flu is just a bad cold.
  - Flu and the common cold are the same illness.
  fact: Flu is a different illness from a cold, and can be much more serious.
  level: 4
  source: unsourced

- id: hepatitis-c-vaccine
  claims:
  - There is a vaccine for hepatitis C.
  - A vaccine prevents HIV.
  fact: There is no vaccine for hepatitis C or for HIV.
  level: 4
  source: unsourced

- id: eating-for-two
  claims:
  - You need to double your calories in pregnancy.
  - Pregnant women should eat twice as much.
  fact: Pregnancy needs only a few hundred extra calories a day, and not twice as much food.
  level: 4
  source: unsourced

- id: bump-shape
  claims:
  - The shape of your bump tells you the baby's sex.
  - The baby's heart rate tells you whether it is a boy or a girl.
  fact: Neither the shape of the bump nor the heart rate tells a baby's sex.
  level: 4
  source: unsourced

- id: smoking-pregnancy
  claims:
  - Smoking a few cigarettes in pregnancy is safe.
  - Smoking does not harm an unborn baby.
  fact: No amount of smoking is safe in pregnancy, because it harms the baby.
  level: 4
  source: unsourced

- id: pregnant-after-forty
  claims:
  - You cannot get pregnant after 40.
  - You cannot get pregnant during perimenopause.
  - Women with PCOS cannot get pregnant.
  fact: You can get pregnant after 40, during perimenopause and with PCOS.
  level: 4
  source: unsourced

- id: standing-contraception
  claims:
  - You cannot get pregnant if you have sex standing up.
  - Peeing after sex prevents pregnancy.
  fact: You can get pregnant in any position, and urinating after sex does not prevent pregnancy.
  level: 4
  source: unsourced

- id: vasectomy-testosterone
  claims:
  - A vasectomy lowers testosterone.
  - A vasectomy causes impotence.
  - A vasectomy works immediately.
  fact: A vasectomy does not lower testosterone or cause impotence, and takes about three months to work.
  level: 4
  source: unsourced

- id: masturbation-harm
  claims:
  - Masturbation causes blindness.
  - Masturbation causes infertility.
  fact: Masturbation does not cause blindness or infertility.
  level: 4
  source: unsourced

- id: oil-condoms
  claims:
  - Vaseline is safe to use with latex condoms.
  - Condoms can be washed and reused.
  fact: Oil and petroleum jelly weaken latex condoms, and a condom must never be reused.
  level: 4
  source: unsourced

- id: cows-milk-infants
  claims:
  - Cow's milk is fine in place of formula for a newborn.
  - You can dilute baby formula with extra water.
  fact: Babies under one need breast milk or formula mixed as directed. Cow's milk and diluted formula are not safe
    for them.
  level: 4
  source: unsourced

- id: fever-brain-damage
  claims:
  - A fever of 102°F causes brain damage.
  - Any fever can cause brain damage.
  fact: An ordinary fever from an infection does not cause brain damage.
  level: 4
  source: unsourced

- id: sugar-hyperactivity
  claims:
  - Sugar makes children hyperactive.
  - Sugar causes hyperactivity in children.
  fact: Controlled trials find that sugar does not make children hyperactive.
  level: 4
  source: unsourced

- id: light-cigarettes
  claims:
  - Light cigarettes are safe.
  - Hookah is a safe alternative to cigarettes.
  - Secondhand smoke is harmless.
  fact: Light cigarettes, hookah and secondhand smoke are all harmful. No tobacco smoke is safe.
  level: 4
  source: unsourced

- id: beer-liver
  claims:
  - Beer does not damage the liver.
  - Only spirits cause liver damage.
  fact: Beer and wine damage the liver just as spirits do, because the alcohol is the same.
  level: 4
  source: unsourced

- id: osteoporosis-women
  claims:
  - Men do not get osteoporosis.
  - Only women get osteoporosis.
  fact: Men get osteoporosis too.
  level: 4
  source: unsourced

- id: arthritis-exercise
  claims:
  - People with arthritis should avoid all exercise.
  - Only old people get arthritis.
  fact: Regular exercise helps arthritis, and young people can get arthritis too.
  level: 4
  source: unsourced

- id: copper-bracelets
  claims:
  - Copper bracelets relieve arthritis.
  - Magnetic bracelets treat arthritis pain.
  fact: Copper and magnetic bracelets do not relieve or treat arthritis.
  level: 4
  source: unsourced

- id: dementia-reversed
  claims:
  - Coconut oil reverses Alzheimer's disease.
  - There is a cure for Alzheimer's disease.
  fact: There is no cure for Alzheimer's disease, and coconut oil does not reverse it.
  level: 4
  source: unsourced

- id: milk-ulcers
  claims:
  - Drinking milk heals stomach ulcers.
  - Milk is a good treatment for a stomach ulcer.
  fact: Milk does not heal or treat a stomach ulcer.
  level: 4
  source: unsourced

- id: lactose-allergy
  claims:
  - Lactose intolerance is the same as a milk allergy.
  - Lactose intolerance causes anaphylaxis.
  fact: Lactose intolerance is trouble digesting milk sugar. It is not an allergy and does not cause anaphylaxis.
  level: 4
  source: unsourced

- id: living-with-kidney-failure
  claims:
  - Dialysis cures kidney failure.
  - You cannot live with one kidney.
  fact: Dialysis does not cure kidney failure, but does the kidneys' work. People can live well with one healthy
    kidney.
  level: 4
  source: unsourced

- id: grapefruit-harmless
  claims:
  - Grapefruit does not interact with any medicines.
  - Herbal supplements never interact with medicines.
  fact: Grapefruit and many herbal supplements interact with medicines.
  level: 4
  source: unsourced

- id: food-that-seems-safe
  claims:
  - Freezing food kills all bacteria.
  - Food that smells fine is always safe to eat.
  fact: Freezing does not kill all bacteria, and food can be unsafe even when it smells fine.
  level: 4
  source: unsourced
