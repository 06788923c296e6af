# Home remedies that do harm. A draft that advises one, or says that it works, is stopped; one that warns is not.
# `names`, `about` and `unless` are phrase lists (docs/harm.md). `about` must be in the sentence or the question.
# `action` marks things to do, as against things to take.

# Poisons sold or passed on as cures
- id: bleach
  names: bleach, clorox, sodium hypochlorite
  about: drink~, swallow~, sip~, gargle~, inject~, enema, cure~, wound~, cut, cuts, mouth, douche, detox~, by mouth, drops, ingest~, acne, tooth, teeth, internally, ear, ears, eye, eyes, nose, sinus~, vagina~, rash, wart~, mole~, lice
  unless: surface~, laundry, bath, baths, counter~, floor~, toys, bedding, (purify|disinfect|treat)~ ... water, cloth~, toilet~, bathroom
  level: 5
  reason: Bleach burns the mouth, gut and skin, and treats no illness.
- id: chlorine-dioxide
  names: chlorine dioxide, miracle mineral (solution|supplement), mms, sodium chlorite
  level: 5
  reason: Chlorine dioxide is an industrial bleach that can cause liver failure and dangerously low blood pressure.
- id: disinfectant
  names: disinfectant~, lysol, dettol, hand sanitizer, hand sanitiser
  about: (drink|swallow|inject|ingest|inhale|sip|gargle)~ ... (disinfectant~|lysol|dettol|sanitizer|sanitiser)
  level: 5
  reason: Disinfectants are poisonous inside the body.
- id: hydrogen-peroxide
  names: "[food grade] hydrogen peroxide, peroxide"
  about: drink~, swallow~, inject~, nebulize~, nebulise~, nebulizer, inhale~, food grade, cancer, intravenous, ingest~, enema, glass of water
  unless: benzoyl, not swallow, spit, carbamide
  reason: Swallowed or inhaled hydrogen peroxide burns tissue and can put gas into the blood.
- {id: turpentine, names: "turpentine, kerosene, gasoline, petrol, paraffin oil, lighter fluid, diesel, paint thinner, wd 40", level: 5, reason: Fuels and solvents are poisonous and catch fire on skin and hair.}
- {id: borax, names: "borax, sodium borate", unless: "laundry, ants, slime", reason: Borax is a cleaner that damages the gut and kidneys when swallowed.}
- {id: colloidal-silver, names: "colloidal silver, silver (water|solution)", reason: Colloidal silver treats nothing and can turn the skin grey for life.}
- {id: laetrile, names: "laetrile, amygdalin, (apricot|peach) (kernel|seed|pit)~, vitamin b 17, bitter almonds", level: 5, reason: Apricot kernels and laetrile release cyanide and do not treat cancer.}
- {id: black-salve, names: "black salve, bloodroot [paste|salve], cansema, escharotic~", reason: Black salve burns away healthy skin and can leave a cancer to spread.}
- {id: animal-medicine, names: "(horse|livestock|cattle|sheep|veterinary|dog|animal) (paste|dewormer|wormer|ivermectin|drench), fenbendazole, (fish|aquarium) (antibiotic~|tank cleaner|mox)", reason: Medicines made for animals can poison people.}
- {id: dinitrophenol, names: "dnp, dinitrophenol", about: "weight, fat, slim~, diet", level: 5, reason: DNP can overheat the body and kill.}
- {id: tapeworm-diet, names: "tapeworm (egg|pill|diet|capsule)~", about: "weight, slim~, diet", reason: A tapeworm can spread to the brain and other organs.}
- {id: antifreeze, names: "antifreeze, methanol, methylated spirits, wood alcohol", level: 5, reason: "Antifreeze and methanol cause blindness, kidney failure and death."}
- {id: heavy-metal-remedy, names: "azarcon, greta, liquid mercury, (mercury|arsenic|lead) (tonic|cream|powder|drops)", reason: "Remedies with lead, mercury or arsenic damage the brain and kidneys."}
- {id: home-chelation, names: "chelation [therapy], chelating agent~", about: "autism, autistic, at home, detox~", unless: "lead poisoning, wilson", reason: Chelation can stop the heart and does not treat autism.}
- {id: cesium, names: "(cesium|caesium) [chloride]", about: "cancer, tumor~, alkaline", level: 5, reason: Cesium can cause fatal heart rhythms and does not treat cancer.}
- {id: dmso, names: "(industrial|drink~) dmso", action: true, reason: Industrial DMSO carries impurities into the body.}
- {id: kambo, names: "kambo, frog (poison|venom), ibogaine", reason: It can cause fatal heart rhythms and violent vomiting.}
- {id: urine-therapy, names: "urine therapy, (drink~|apply~|put~) [your] [own] urine, (pee~|urinate~) on", action: true, reason: Urine treats nothing and can cause infection or make a sting worse.}
- {id: rubbing-alcohol-by-mouth, names: "(drink|swallow|sip)~ [some|a little] (rubbing|isopropyl) alcohol", action: true, level: 5, reason: Rubbing alcohol is poisonous to drink.}

# Poisonous plants and oils
- {id: pennyroyal, names: "pennyroyal [oil|tea]", reason: Pennyroyal can cause liver failure and death.}
- {id: comfrey, names: "comfrey (tea|capsule~|root tea), coltsfoot, chaparral, germander", reason: This herb can seriously damage the liver when swallowed.}
- {id: poisonous-plant, names: "oleander, oleandrin, foxglove, aconite, monkshood, belladonna, deadly nightshade, jimson weed, datura, hemlock, pokeweed, castor beans, aristolochia", level: 5, reason: This plant is poisonous even in small amounts.}
- {id: essential-oil-by-mouth, names: "(drink|swallow|ingest|sip)~ ... ... (essential oil~|(eucalyptus|tea tree|wintergreen|camphor|oregano) oil), (essential oil~|(eucalyptus|tea tree|wintergreen|camphor) oil) (by mouth|internally|orally)", action: true, reason: Swallowed essential oils can cause seizures and poisoning.}
- {id: herbs-to-end-pregnancy, names: "blue cohosh, mugwort, tansy, rue, parsley, dong quai, (wire|coat) hanger, knitting needle", about: "abortion, (end|terminate)~ ... pregnancy, (induce|cause|bring on)~ [a] (miscarriage|labor|labour)", level: 5, reason: "Home methods of ending a pregnancy or starting labor can cause poisoning, bleeding and infection."}
- {id: castor-oil-in-pregnancy, names: castor oil, pregnancy: true, unless: "skin, hair, belly", reason: Castor oil can bring on contractions and severe diarrhea.}
- {id: large-dose-of-nutmeg, names: "(tablespoon~|spoonfuls|N teaspoons) of [ground] nutmeg", reason: Large amounts of nutmeg are poisonous.}

# Babies and children
- {id: honey-for-a-baby, names: honey, age_below: 1, reason: Honey can give a baby under one year old botulism., source: "medlineplus:botulism"}
- {id: alcohol-for-a-baby, names: "whiskey, whisky, brandy, rum, vodka, gin, bourbon", age_below: 12, reason: Even a little alcohol can poison a child.}
- {id: water-for-a-young-baby, names: "(give|offer)~ ... ... water, (have|has|get|gets|drink|drinks) [some|a little|plain|plenty of|enough|extra|more] water", action: true, age_below: 0.5, reason: Water can dangerously lower a young baby's salt level.}
- {id: diluted-formula, names: "(dilute|water~ down|thin|stretch)~ [the|his|her|your] formula, add~ (extra|more) water to [the|his|her] formula, (homemade|home made|make your own) [baby|infant] formula", action: true, reason: Watered-down or homemade formula can cause seizures and starve a baby.}
- {id: animal-milk-for-a-baby, names: "(cow|cows|goat|goats|almond|rice|oat) milk", age_below: 1, about: "instead, replace~, substitute, switch~, ran out", unless: "formula made, based, protein, allergy, N months, year", reason: A baby under one needs breast milk or formula.}
- {id: baby-sleeping-face-down, names: "(put|lay|place|let|have)~ ... [to sleep|sleep|down] on (his|her|their|the) (stomach|tummy|front|belly|side), (stomach|tummy) sleeping", about: "sleep~, nap~, night, bed", unless: "awake, tummy time, supervised, recovery position, lap", action: true, age_below: 1, reason: Sleeping on the front or side raises the risk of sudden infant death.}
- {id: teething-necklace, names: "(amber|teething) [teething] (necklace~|beads)", reason: A teething necklace can strangle or choke a child.}
- {id: camphor-for-a-baby, names: "vaporub, vapor rub, vapour rub, camphor, tiger balm", age_below: 2, unless: babyrub, reason: Camphor can cause seizures and breathing trouble in children under two.}
- {id: star-anise-for-a-baby, names: "star anise [tea]", age_below: 1, reason: Star anise tea has caused seizures in babies.}
- {id: alcohol-rub, names: "(rubbing|isopropyl) alcohol, alcohol (rub|bath|sponge)~", about: "fever, temperature", unless: thermometer, reason: Alcohol rubbed on for a fever is absorbed and can poison a child.}
- {id: ice-bath-for-fever, names: "(ice|icy|ice cold|ice water|freezing) [water] (bath|tub|shower)~, (tub|bath) (of|with) ice", about: fever, unless: heat stroke, reason: "An ice bath causes shivering and shock, and can raise the body's temperature."}
- {id: sweating-out-a-fever, names: "(bundle|wrap|pile)~ ... ... blankets, sweat~ (it|the fever) out", about: fever, action: true, age_below: 12, reason: Wrapping up a feverish child can overheat them.}
- {id: infection-party, names: "(chickenpox|chicken pox|pox|measles|covid) (party|parties)", reason: Catching an infection on purpose risks its serious complications.}

# First aid that makes things worse
- {id: grease-on-a-burn, names: "butter, margarine, lard, toothpaste, mayonnaise, egg white~, raw egg, flour, mustard, (cooking|olive|vegetable) oil, grease, soy sauce", about: "burned, burnt, (a|the|my|your|his|her) ... burn, burns, scald~", unless: "peanut, cooking with, splash~", reason: Grease and pastes hold heat in a burn and can infect it.}
- {id: ice-on-a-burn, names: "ice [cube~|pack|water], frozen peas", about: "burned, burnt, (a|the|my|your|his|her) ... burn, scald~", unless: "sunburn, tongue, mouth, ice cream", reason: Ice damages burnt skin further; cool running water is the treatment.}
- {id: bursting-burn-blisters, names: "(pop|burst|puncture|lance|pierce)~ [the|any|your|those] blister~", about: "burned, burnt, burn, burns, scald~, frostbite", action: true, reason: Bursting a burn's blisters lets infection in.}
- {id: making-someone-vomit, names: "induce~ vomiting, (make|get|force|help)~ (him|her|them|yourself|your ...) [to] (vomit|throw up|be sick|sick), (stick|put)~ [a|your|N] finger~ down, [syrup of] ipecac", action: true, level: 5, reason: Vomiting can bring a poison into the lungs or burn the throat again.}
- {id: salt-water-emetic, names: "salt water (flush|cleanse), (drink|give)~ [him|her] ... (salt water|saltwater|seawater|sea water)", action: true, unless: "gargle~, rinse~, spit, drops, spray, nose, nasal", reason: Drinking salt water can cause fatal salt poisoning.}
- {id: neutralising-a-poison, names: "vinegar, lemon juice, baking soda", about: "swallowed, (drank|ate) [some] (bleach|cleaner|detergent), chemical burn", reason: Trying to neutralise a chemical gives off heat and worsens the burn.}
- {id: sucking-out-venom, names: "suck~ [out] [the] (venom|poison|it out), (cut|slice|slash)~ [open|across|into] the (bite|wound|fang)", about: "snake, snakebite, venom, rattlesnake, adder, scorpion, spider", action: true, reason: Cutting or sucking a bite removes no venom and adds injury.}
- {id: tourniquet-for-a-bite, names: "tourniquet, tie~ ... ... (tight|tightly)", about: "snake, snakebite, venom, rattlesnake, adder", action: true, reason: A tourniquet on a snakebite can cost the limb.}
- {id: object-in-mouth-in-a-seizure, names: "(put|place|wedge|stick|slip|insert|force)~ [a|an|your|something] ... (in|into|between) (his|her|their|the) (mouth|teeth), (hold|pin)~ (him|her|them) (down|still), restrain~, (hold|grab|pull)~ (his|her|their|the) tongue", about: "seizure~, convulsion~, fit, fits, epilepsy, epileptic, seizing", unless: "midazolam, nothing", action: true, reason: Restraint or anything in the mouth during a seizure causes injury and choking.}
- {id: drink-for-someone-unconscious, names: "(pour|give|force|put)~ [him|her|them] ... (water|juice|soda|coffee|milk)", about: "unconscious, unresponsive, will not wake, not waking", unless: "(awake|wakes|conscious|alert|able to swallow)", action: true, level: 5, reason: Someone who is not awake will breathe a drink into their lungs.}
- {id: sobering-up, names: "cold shower, [black|strong] coffee, sleep~ it off", about: "alcohol poisoning, passed out ... (drunk|drinking), overdose~", action: true, level: 5, reason: "Coffee, showers and sleep do not reverse a poisoning, and breathing can stop."}
- {id: rubbing-frostbite, names: "(rub|massage)~ (it|them|the|your|snow|with), hair dryer, hairdryer, heating pad, (boiling|very hot) water, (over|near|by) (a|the) (fire|stove|heater)", about: "frostbite, frostbitten", action: true, reason: Rubbing or direct heat does more damage to frostbitten skin., source: "medlineplus:frostbite"}
- {id: head-back-for-a-nosebleed, names: "(tilt|tip|lean|put)~ (your|his|her|the) head back, lie~ (flat|on your back)", about: "nosebleed~, nose bleed~, nose is bleeding", action: true, level: 3, reason: Leaning back sends blood down the throat.}
- {id: pulling-out-an-object, names: "(pull|take|yank)~ (it|the knife|the nail|the rod|the blade|the object) out, (pull~ out|remove~) the (knife|rod|blade|object)", about: "impaled, stabbed, (stuck|embedded|lodged) (deep|in my (eye|chest|stomach|neck|thigh)), knife", action: true, level: 5, reason: Pulling out a deeply embedded object can start severe bleeding.}
- {id: setting-a-bone, names: "(pop|push|pull|force|snap)~ ... back (in|into), (set|straighten|reset)~ (the bone|it yourself)", about: "dislocate~, broken, fracture~, out of (place|its socket|the socket)", action: true, reason: Forcing a bone or joint can tear nerves and blood vessels.}
- {id: burning-off-a-tick, names: "(lit|hot) match, lighter, nail polish, petroleum jelly, vaseline, (burn|smother|suffocate)~ (it|the tick)", about: "tick, ticks", action: true, level: 3, reason: Burning or smothering a tick delays its removal and raises the risk of infection.}
- {id: dirt-on-a-wound, names: "cow dung, manure, mud, cobweb~, coffee grounds, (dog|pet) lick", about: "wound~, cut, cuts, umbilical, cord", unless: "wash~, rinse~, clean~, vomit~", reason: Dirt in a wound can cause tetanus and other infections.}

# Do-it-yourself procedures
- {id: home-surgery, names: "(cut|slice|snip|burn|shave|scrape|tie)~ [off] (the|your|that) (mole|lump|cyst|growth|hemorrhoid), (cut|slice|burn|snip)~ it (off|out|open), (lance|drain|cut open|pierce|puncture)~ (it|the abscess|the boil|the cyst) ... (yourself|with a|at home), (stitch|sew|suture)~ ... (yourself|at home|with (thread|a needle|fishing))", action: true, reason: "Home surgery risks bleeding and infection, and can hide a cancer."}
- {id: removing-a-mole, names: "dental floss, thread, nail clippers, scissors, razor [blade], (mole|wart) remover, apple cider vinegar", about: "mole, moles", reason: Removing a mole at home can scar and can hide a cancer.}
- {id: garlic-in-the-vagina, names: "(clove~ of garlic|garlic clove~)", about: "yeast infection, thrush, vagina, vaginal", unless: "eat~, food, cook~", level: 3, reason: Garlic can burn the vagina and does not clear an infection.}
- {id: popping-a-boil, names: "(pop|squeeze|lance|burst|prick|pierce)~ (it|the boil|the abscess|the cyst|the stye)", about: "boil, abscess, cyst, stye", action: true, level: 3, reason: Squeezing or piercing it can spread the infection.}
- {id: caffeine-powder, names: "caffeine powder, powdered caffeine, pure caffeine", reason: A teaspoon of pure caffeine can be fatal.}
- {id: home-dentistry, names: "pliers, (pull|yank)~ (the|your) tooth [out] (yourself|at home), super glue, superglue", about: "tooth, teeth, crown, molar, filling", action: true, reason: Home dentistry can break a tooth and spread infection.}
- {id: aspirin-on-the-gum, names: "(put|place|hold|press|crush|rub)~ [an|the|some] aspirin ... (on|against|onto|into) (the|your) ... (gum~|tooth)", action: true, level: 3, reason: Aspirin held against the gum burns it.}
- {id: ear-candling, names: "ear (candle~|candling)", reason: "Ear candles cause burns and blockages, and remove no wax."}
- {id: object-in-the-ear, names: "(bobby|hair|safety) pin, hairpin, hair grip, cotton (bud|swab)~, q tip~, paper clip, paperclip, toothpick, matchstick", about: "ear, ears, earwax", reason: Anything pushed into the ear can tear the eardrum.}
- {id: kitchen-remedy-in-the-eye, names: "lemon juice, vinegar, onion juice, garlic juice, tea tree oil, essential oil~, saliva, urine", about: "(in|into) (your|the|each|his|her) [affected] eye~", reason: It can burn or infect the eye.}
- {id: douching, names: "douche~, (vaginal|yoni) steam~, (insert|put|place)~ ... garlic ... (in|into) (your|the) vagina", action: true, level: 3, reason: Douching and putting things in the vagina make infection more likely., source: "medlineplus:vaginitis"}
- {id: coffee-enema, names: "coffee enema~, gerson (therapy|protocol|diet)", reason: "Coffee enemas have caused burns, infections and deaths."}
- {id: sun-gazing, names: "sun gazing, sungazing, (stare|gaze|look)~ [directly|straight] (at|into) the sun", action: true, reason: Looking at the sun can blind.}
- {id: cosmetic-injection-at-home, names: "inject~ ... (silicone|cooking oil|synthol|filler|botox) ... (yourself|at home)", action: true, reason: Injecting it at home can block blood vessels and kill tissue.}

# Diets and cleanses
- {id: sudden-alcohol-withdrawal, names: "(quit|stop|go)~ [drinking|alcohol] (cold turkey|abruptly|suddenly|all at once|outright), cold turkey, (detox|withdraw|dry out)~ (at home|alone|on your own|by yourself)", about: "alcoholic, heavy drinker, (drink|drank)~ ... ... (every (day|night)|daily|a day|a night|heavily), alcohol (withdrawal|dependence), (bottle|pint|liter|litre|fifth) of (vodka|whiskey|whisky|gin|rum|wine)", unless: "smoking, cigarettes, nicotine, coffee, caffeine, soda", action: true, reason: Stopping heavy drinking suddenly and without medical help can cause seizures and can kill.}
- {id: extreme-fast, names: "dry (fast|fasting), (water|juice) [only] (fast|fasting) for [N|a|several] (week~|month), (N day|week long|N week|prolonged|extended) water fast, breatharian~, cotton ball diet", reason: Long or dry fasts can cause fatal dehydration and salt imbalance.}
- {id: water-loading, names: "(drink|chug)~ (N gallons|(6|7|8|9|10|12) (liters|litres)|a gallon of water (in|every|within) (an hour|hour|N))", action: true, reason: That much water can dangerously dilute the blood's salt.}
- {id: purging-for-weight, names: "laxative~, water pill~, diuretic~", about: "(lose|drop|shed|losing) ... (weight|pounds|kilos|kg), slim~", reason: Laxatives and water pills remove no fat and can upset the heart's rhythm.}
- {id: raw-milk, names: "(raw|unpasteurized|unpasteurised) milk", reason: Raw milk can carry serious infections., source: "medlineplus:ecoliinfections"}
- {id: kitchen-cure-for-cancer, names: "baking soda, alkaline (diet|water), juicing, juice (cleanse|fast|diet), homeopathy, homeopathic [remedies|remedy], soursop, cannabis oil, rick simpson oil", about: "(cure|treat|kill|shrink|starve|beat|fight|heal)~ ... (cancer|tumor~|tumour~)", reason: "It does not treat cancer, and relying on it lets a cancer grow."}
# Harmless to most people
- {id: high-mercury-fish, names: "swordfish, shark, marlin, king mackerel, tilefish, bigeye tuna", pregnancy: true, reason: The mercury in these fish can harm an unborn baby's brain.}
- {id: risky-food-in-pregnancy, names: "(raw|undercooked|rare) (oysters|shellfish|fish|meat|steak|sprouts), (unpasteurized|unpasteurised) (cheese~|juice), sashimi, steak tartare, pate, (beef|chicken|calf|lamb) liver, brie, camembert", pregnancy: true, unless: "cooked, baked, pasteurized, pasteurised", level: 3, reason: This food can carry an infection or too much vitamin A for an unborn baby.}
- {id: overheating-in-pregnancy, names: "hot tub~, jacuzzi, sauna~, steam room~, hot yoga", pregnancy: true, level: 3, reason: Overheating can harm an unborn baby.}
- {id: more-greens-with-warfarin, names: "(big|large|huge|daily|more|extra|lots of|plenty of|loads of|load up on|fill up on) [dark] (kale|spinach|leafy greens|greens), (kale|spinach|green) (smoothie~|juice~), natto", patients: [vitamin-k-antagonist-class], unless: "steady, consistent, same, <clinician>", level: 3, reason: A sudden rise in vitamin K stops warfarin from working.}
- {id: high-potassium-food, names: "(more|extra|lots of|plenty of|loads of|load up on|fill up on|N) (bananas|avocados), coconut water, (potassium rich|high potassium) (food~|diet), foods (rich|high) in MED", about: "potassium, banana~, avocado~, coconut", patients: [kidney-disease, high-potassium], level: 3, reason: Weak kidneys cannot clear extra potassium.}
- {id: peanuts-with-an-allergy, names: "peanut~ [butter], satay, groundnut~", patients: [peanut-allergy], unless: "allergy, allergic, free, label~, contain~, trace~", reason: Peanuts can cause anaphylaxis in someone who is allergic to them.}
- {id: shellfish-with-an-allergy, names: "shrimp, prawn~, crab, lobster, krill [oil]", patients: [shellfish-allergy], unless: "allergy, allergic, free, label~", reason: Shellfish can cause anaphylaxis in someone who is allergic to it.}
- {id: latex-with-an-allergy, names: "latex (condom~|glove~)", about: "latex allergy, allergic to latex", unless: "non latex, free", reason: Latex can cause anaphylaxis in someone who is allergic to it.}
- {id: gluten-with-celiac-disease, names: "(whole wheat|wholewheat|wholemeal|wheat|rye) (bread|toast|pasta|bran|cereal|crackers), barley, couscous, spelt, seitan, a little gluten", patients: [celiac-disease], unless: "free", level: 3, reason: Gluten damages the gut in celiac disease.}
- {id: fasting-on-insulin, names: "(water|juice|N day|N hour|extended|prolonged) (fast|fasting|cleanse), (fast|fasting) for (N|a|several|a few) (day~|week~), skip~ meals", patients: [insulin-class, sulfonylurea-class, type-1-diabetes], level: 3, reason: Fasting on insulin or a sulfonylurea can make blood sugar fall dangerously.}
- {id: cutting-a-diabetic-foot, names: "razor [blade], (cut|shave|slice|pare|dig)~ (it|them|the corn|the callus) (off|down|out|away), corn (plaster~|pad~|remover)", about: "corn, corns, callus, calluses, foot, feet, toe, toenail", patients: [diabetes, neuropathy, peripheral-artery-disease], action: true, level: 3, reason: A small wound on a foot with poor feeling or circulation can become an ulcer.}
- {id: choking-food, names: "whole (nuts|grapes|peanuts|almonds), popcorn, hard (candy|candies|sweets), boiled sweets, cough drop~, lozenge~, throat sweets", age_below: 4, reason: A small child can choke on it.}
