- id: acne
  title: Acne
  aliases: [pimples, zits, spots, breakouts, blackheads, acne vulgaris, cystic acne, hormonal acne]
  sections:
    about: Acne develops when oil and dead skin plug the pores. Acne is not contagious and is not caused by dirt.
    symptoms: Acne shows as blackheads, whiteheads, pimples or deep, tender lumps on the face, chest or back.
    causes: Hormones and family history are the main drivers of acne.
    treatment: Benzoyl peroxide can treat mild acne. Adapalene gel is another option for acne. Doctors treat stubborn
      acne with antibiotics, hormone treatment or isotretinoin.
    self_care: Washing gently twice a day, using oil-free products and not picking help acne.
    prevention: Gentle washing and oil-free skin products help prevent acne.
    outlook: Acne treatments take 6 to 12 weeks to show results.
    see_doctor: See a doctor if acne is painful, scarring or no better after 3 months.
  sources: ['medlineplus:acne']

- id: eczema
  title: Eczema
  aliases: [atopic dermatitis, dermatitis, atopic eczema, eczema flare]
  sections:
    about: Eczema is a long-term condition that makes skin dry, itchy and inflamed.
    symptoms: Eczema brings itchy, dry, cracked patches, often on the hands, elbow creases and behind the knees.
    causes: Eczema runs in families, and soaps, heat, dry air and stress trigger flares.
    spread: Eczema is not contagious.
    tests: Doctors diagnose eczema by looking at the skin.
    treatment: Hydrocortisone cream can calm a mild eczema flare. Doctors treat worse eczema with stronger creams
      or other medicines.
    self_care: Thick fragrance-free moisturizer twice a day and short lukewarm showers help eczema.
    prevention: Daily moisturizer and avoiding fragranced soaps help prevent eczema flares.
    outlook: Eczema has no cure but can be controlled, and many children outgrow the condition.
    see_doctor: See a doctor if eczema disturbs sleep or is not improving. See a doctor today if eczema oozes, blisters
      or comes with fever.
  sources: ['medlineplus:eczema']

- id: psoriasis
  title: Psoriasis
  aliases: [plaque psoriasis, scalp psoriasis]
  sections:
    about: Psoriasis is an immune condition that speeds up skin growth, forming thick, scaly patches.
    symptoms: Psoriasis brings raised, itchy patches with silvery scale, often on the elbows, knees and scalp.
    causes: Psoriasis is caused by an overactive immune system, and can run in families. Stress, infections and
      skin injury can trigger psoriasis flares.
    spread: Psoriasis is not contagious.
    tests: Doctors diagnose psoriasis by looking at the skin, and rarely need a biopsy.
    treatment: Doctors treat psoriasis with steroid or vitamin D creams, light therapy, pills or injections.
    self_care: Daily moisturizer, less stress and avoiding smoking and heavy drinking help psoriasis.
    outlook: Psoriasis is lifelong and tends to flare and settle.
    see_doctor: See a doctor if psoriasis spreads or joints become stiff or swollen. Get emergency care if most
      of the skin turns red or forms pus bumps.
  sources: ['medlineplus:psoriasis']

- id: rosacea
  title: Rosacea
  aliases: [facial redness, flushing]
  sections:
    about: Rosacea is a long-term condition that causes facial redness, flushing and bumps. Rosacea is not contagious.
    symptoms: Rosacea brings flushing, visible small veins, pimple-like bumps and sometimes gritty eyes.
    causes: The cause of rosacea is unknown, but sun, heat, alcohol and spicy food trigger flares. Rosacea can run
      in families.
    treatment: Doctors control rosacea with creams such as metronidazole or azelaic acid, or with doxycycline.
    self_care: Daily sunscreen, gentle skin care and avoiding heat, alcohol and spicy food calm rosacea.
    outlook: Rosacea has no cure, but treatment keeps most cases under control.
    see_doctor: See a doctor if facial redness persists, and go today if an eye is painful.
  sources: ['medlineplus:rosacea']

- id: hives
  title: Hives
  aliases: [urticaria, welts, nettle rash, allergic rash]
  sections:
    about: Hives are raised, itchy welts that come and go within hours.
    symptoms: Hives look like raised, itchy welts that change shape and move around the body.
    causes: Viruses, foods, medicines, stings, heat and stress can trigger hives, and often no cause is found.
    spread: Hives are not contagious.
    treatment: Cetirizine can relieve hives. Loratadine is another option for hives.
    self_care: Cool compresses and loose clothes soothe hives.
    prevention: Avoiding known triggers helps prevent hives.
    outlook: Most hives clear within a few days.
    see_doctor: Call emergency services now if hives come with swollen lips or tongue, wheezing or faintness. See
      a doctor if hives last over a few days, and call today if hives follow a new medicine.
  sources: ['medlineplus:hives']

- id: rash
  title: Rash
  aliases: [skin rash, rashes, red bumps, skin irritation, red spots]
  sections:
    about: A rash can come from irritation, allergy, heat, infection or a medicine, and often needs to be seen to
      be identified.
    causes: A rash is commonly caused by an irritant, an allergy, eczema, heat, an infection or a medicine.
    spread: Rashes from allergy or irritation are not contagious, but some rashes from infections are.
    treatment: Hydrocortisone cream can ease a small, itchy rash.
    self_care: Cool compresses, fragrance-free moisturizer and not scratching soothe a rash.
    outlook: A mild rash often goes away within 1 to 2 weeks once the trigger is gone.
    see_doctor: Get emergency care if a rash does not fade when pressed, blisters widely, or comes with mouth sores
      or trouble breathing. See a doctor today if a rash comes with fever or follows a new medicine. See a doctor
      if a rash lasts over a week.
  sources: ['medlineplus:rashes']

- id: contact-dermatitis
  title: Contact dermatitis
  aliases: [allergic contact dermatitis, irritant dermatitis, skin allergy, nickel allergy]
  sections:
    about: Contact dermatitis is an itchy rash where something irritating or allergenic touched the skin.
    symptoms: Contact dermatitis brings itchy, dry, cracked or blistered skin hours to days after contact.
    causes: Soaps, fragrances, nickel, hair dye and latex commonly cause contact dermatitis.
    spread: Contact dermatitis is not contagious.
    tests: Patch testing can find the allergy behind contact dermatitis.
    treatment: Hydrocortisone cream can ease mild contact dermatitis.
    self_care: Washing the area, avoiding the trigger and moisturizing help contact dermatitis heal.
    outlook: Contact dermatitis clears in 2 to 4 weeks once the trigger is gone.
    see_doctor: See a doctor if contact dermatitis is widespread, affects the face or genitals, or looks infected.
  sources: ['nhs:https://www.nhs.uk/conditions/contact-dermatitis/']

- id: poison-ivy
  title: Poison ivy
  aliases: [poison oak, poison sumac, poison ivy rash]
  sections:
    about: Poison ivy rash is an itchy, blistering reaction to the plant's oil.
    symptoms: Poison ivy brings very itchy red streaks and blisters, hours to days after contact.
    causes: Poison ivy rash is caused by an allergy to urushiol, the plant's oil.
    spread: Poison ivy rash and its blister fluid are not contagious, but oil left on clothes or pets can cause
      more rash.
    treatment: Calamine lotion can soothe poison ivy. Doctors treat severe poison ivy with steroids.
    self_care: Wash skin and clothes promptly after touching poison ivy, then use cool compresses or oatmeal baths.
    prevention: Washing skin, clothes and tools soon after contact helps prevent poison ivy rash.
    outlook: Poison ivy rash lasts 1 to 3 weeks.
    see_doctor: See a doctor today if poison ivy rash is widespread or on the face or genitals. Get emergency care
      if breathing is hard.
  sources: ['medlineplus:poisonivyoakandsumac']

- id: ringworm
  title: Ringworm
  aliases: [tinea, tinea corporis, fungal skin infection, fungal rash, skin fungus]
  sections:
    about: Ringworm is a fungal skin infection that forms an itchy, scaly ring, and involves no worm.
    symptoms: Ringworm looks like a round, scaly patch with a raised edge and a clearer center.
    causes: Ringworm is caused by a fungus caught from people, pets or shared items.
    spread: Ringworm is contagious through skin, towels and pets, until about 2 days into treatment.
    treatment: Clotrimazole cream for 2 to 4 weeks clears most ringworm. Steroid creams can make ringworm worse.
    self_care: Keep skin with ringworm clean and dry, and wash towels and bedding often.
    prevention: Keeping skin dry and not sharing towels help prevent ringworm.
    outlook: Ringworm on the body usually clears in 2 to 4 weeks with treatment.
    see_doctor: See a doctor if ringworm is on the scalp, spreading or no better after 2 weeks.
  sources: ['medlineplus:tineainfections']

- id: jock-itch
  title: Jock itch
  aliases: [tinea cruris, groin rash]
  sections:
    about: Jock itch is a fungal rash of the groin and inner thighs.
    symptoms: Jock itch brings an itchy, burning rash with a scaly edge in the groin creases.
    causes: Jock itch is caused by a fungus that thrives on warm, sweaty skin.
    spread: Jock itch is contagious through skin contact and shared towels.
    treatment: Clotrimazole cream clears most jock itch in about 2 weeks.
    self_care: Drying well and wearing loose, clean underwear help jock itch.
    outlook: Jock itch usually clears in 2 to 4 weeks with treatment, but can come back.
    see_doctor: See a doctor if jock itch is painful or no better after 2 weeks.
  sources: ['medlineplus:tineainfections']

- id: athletes-foot
  title: Athlete's foot
  aliases: [tinea pedis, foot fungus, itchy feet]
  sections:
    about: Athlete's foot is a fungal infection that makes the skin between the toes itch, peel and crack.
    symptoms: Athlete's foot brings itching, burning and cracked, scaly skin on the feet.
    causes: Athlete's foot is caused by a fungus picked up from damp floors or sweaty shoes.
    spread: Athlete's foot is contagious through wet floors, towels and shoes.
    treatment: Terbinafine cream clears most athlete's foot in 1 to 4 weeks.
    self_care: Drying between the toes and changing socks daily help athlete's foot.
    prevention: Dry feet, clean socks and sandals in shared showers help prevent athlete's foot.
    outlook: Athlete's foot usually clears in 2 to 4 weeks with treatment, but often comes back.
    see_doctor: See a doctor if athlete's foot persists or you have diabetes. See a doctor today if the foot is
      hot, red and swollen.
  sources: ['medlineplus:athletesfoot']

- id: nail-fungus
  title: Nail fungus
  aliases: [toenail fungus, onychomycosis, fungal nail infection, yellow nails]
  sections:
    about: Nail fungus makes nails thick, discolored and crumbly.
    symptoms: Nail fungus turns a nail yellow or white, thick and brittle, usually starting at the edge.
    causes: Nail fungus is caused by fungi that grow in warm, damp shoes.
    spread: Nail fungus can spread slowly through shared clippers and damp floors.
    tests: A nail clipping can be tested to confirm nail fungus.
    treatment: Doctors treat nail fungus with terbinafine pills or medicated nail paint.
    self_care: Keeping nails short and feet dry helps with nail fungus.
    outlook: A toenail takes up to 18 months to grow out clear after nail fungus.
    see_doctor: See a doctor if nail fungus hurts or spreads, or you have diabetes.
  sources: ['nhs:https://www.nhs.uk/conditions/fungal-nail-infection/']

- id: tinea-versicolor
  title: Tinea versicolor
  aliases: [pityriasis versicolor, light patches on skin]
  sections:
    about: Tinea versicolor is a harmless overgrowth of normal skin yeast that leaves lighter or darker patches.
      Tinea versicolor is not contagious.
    symptoms: Tinea versicolor causes lighter or darker, finely scaly patches on the chest, back and shoulders.
    causes: Tinea versicolor is caused by skin yeast overgrowing in heat, humidity and sweat.
    treatment: Selenium sulfide shampoo used as a body wash can clear tinea versicolor.
    self_care: Staying cool and dry makes tinea versicolor less likely to return.
    outlook: Skin color can take months to even out after tinea versicolor.
    see_doctor: See a doctor if tinea versicolor is widespread or keeps returning.
  sources: ['nhs:https://www.nhs.uk/conditions/pityriasis-versicolor/']

- id: cold-sores
  title: Cold sores
  aliases: [cold sore, fever blister, oral herpes, hsv-1, hsv1, herpes labialis]
  sections:
    about: A cold sore is a small lip blister caused by the herpes simplex virus, which stays in the body for life.
    symptoms: Cold sores start with tingling, then form small blisters that crust, on the lips or nearby on the
      chin or nose.
    causes: Cold sores are caused by herpes simplex virus, and sun, stress or illness can trigger an outbreak.
    spread: A cold sore is contagious from the first tingle until fully healed. Avoid kissing, especially babies,
      and oral sex while a cold sore is present.
    treatment: Docosanol cream started early can shorten a cold sore. Doctors treat frequent cold sores with antivirals
      such as valacyclovir.
    self_care: A cool compress and lip balm with sunscreen soothe a cold sore.
    prevention: Lip sunscreen helps prevent cold sores that are set off by sun.
    outlook: A cold sore heals in about 7 to 10 days.
    see_doctor: See a doctor today if a cold sore is near an eye or your immunity is weak. See a doctor if a cold
      sore lasts over 2 weeks.
  sources: ['medlineplus:coldsores']

- id: warts
  title: Warts
  aliases: [wart, plantar wart, verruca, verrucas]
  sections:
    about: Warts are harmless rough growths caused by a type of HPV.
    symptoms: Warts look like firm, rough bumps, sometimes with tiny black dots.
    causes: Warts are caused by HPV entering through tiny breaks in the skin.
    spread: Warts are mildly contagious through touch and damp floors.
    treatment: Salicylic acid used daily for up to 12 weeks can remove warts on hands and feet. Doctors can freeze
      warts.
    self_care: Cover warts and avoid picking or shaving over them.
    outlook: Many warts vanish within 2 years.
    see_doctor: See a doctor if warts bleed, change, or are on the face or genitals, or you have diabetes.
  sources: ['medlineplus:warts']

- id: scabies
  title: Scabies
  aliases: [mites, scabies rash]
  sections:
    about: Scabies is an intensely itchy rash, worse at night, caused by tiny burrowing mites.
    symptoms: Scabies brings intense night itching, small bumps and thin tracks, often between the fingers and on
      the wrists.
    causes: Scabies is caused by mites caught through long skin-to-skin contact.
    spread: Scabies is contagious through prolonged skin contact and shared bedding, until the day after treatment.
    tests: Doctors diagnose scabies from the rash, sometimes with a skin scraping.
    treatment: Doctors treat scabies with permethrin cream or ivermectin, for the whole household at once.
    self_care: Wash clothes and bedding hot on the day of scabies treatment, and bag other items for at least 3
      days.
    outlook: Itching can last 2 to 4 weeks after scabies is cured.
    see_doctor: See a doctor within a few days if you suspect scabies.
  sources: ['medlineplus:scabies']

- id: head-lice
  title: Head lice
  aliases: [lice, nits]
  sections:
    about: Head lice are tiny insects that make the scalp itch, and are not a sign of poor hygiene.
    symptoms: Head lice bring an itchy, tickly scalp and tiny eggs stuck to hairs near the roots.
    spread: Head lice spread by head-to-head contact and cannot jump or fly.
    tests: Combing wet hair with a fine comb is the best way to check for head lice.
    treatment: Permethrin lotion, repeated as the label directs, treats head lice.
    self_care: Combing wet, conditioned hair with a fine comb every few days removes head lice. Never use kerosene
      or pet products on head lice.
    see_doctor: See a doctor if head lice survive two treatments or affect a child under 2.
  sources: ['medlineplus:headlice']

- id: bed-bugs
  title: Bed bugs
  aliases: [bedbugs, bed bug bites]
  sections:
    about: Bed bugs leave itchy bites in lines or clusters but do not carry disease.
    self_care: Wash bites from bed bugs and use a cool compress. Hot laundry, vacuuming and professional pest control
      get rid of bed bugs.
    outlook: Bites from bed bugs fade in 1 to 2 weeks.
    see_doctor: See a doctor today if bites become hot, swollen or full of pus.
  sources: ['medlineplus:bedbugs']

- id: impetigo
  title: Impetigo
  aliases: [school sores, honey colored crust]
  sections:
    about: Impetigo is a bacterial skin infection with sores that form golden crusts.
    symptoms: Impetigo starts as red sores, often near the nose and mouth, that burst and leave honey-colored crusts.
    causes: Impetigo is caused by staph or strep bacteria entering broken skin.
    spread: Impetigo is very contagious until 1 to 2 days after antibiotics start.
    treatment: Doctors treat impetigo with mupirocin ointment or antibiotic pills.
    self_care: Wash impetigo sores gently, cover them and do not share towels.
    outlook: Treated impetigo clears in 7 to 10 days.
    see_doctor: See a doctor within a day or two if you suspect impetigo, and today if there is fever.
  sources: ['medlineplus:impetigo']

- id: cellulitis
  title: Cellulitis
  aliases: [skin infection, infected skin, infected wound, infected cut]
  sections:
    about: Cellulitis is a bacterial infection of the deeper skin, which turns red, hot, swollen and tender.
    symptoms: Cellulitis brings a spreading patch of painful, warm, swollen skin, sometimes with fever.
    causes: Cellulitis is caused by strep or staph bacteria entering through a cut, bite or crack.
    spread: Cellulitis is not usually contagious.
    treatment: Doctors treat cellulitis with antibiotics, and the skin should start improving in 2 to 3 days.
    self_care: Raising the limb and marking the edge of the redness help you manage and track cellulitis.
    prevention: Cleaning cuts and treating cracked skin help prevent cellulitis.
    outlook: Cellulitis usually starts to improve within 2 to 3 days of antibiotics. Untreated cellulitis can become
      life-threatening.
    see_doctor: See a doctor today if you suspect cellulitis. Get emergency care if redness spreads fast, pain is
      extreme, or there is high fever or confusion.
  sources: ['medlineplus:cellulitis']

- id: boils-and-skin-abscesses
  title: Boils and skin abscesses
  aliases: [boil, boils, abscess, skin abscess, furuncle, carbuncle]
  sections:
    about: A boil or skin abscess is a painful pocket of pus, usually caused by staph bacteria.
    symptoms: A boil is a red, tender lump that grows and may form a white or yellow tip.
    causes: A boil is usually caused by staph bacteria infecting a hair root.
    spread: Pus from a boil can spread infection, so keep the area covered.
    treatment: Doctors drain a large abscess and sometimes add antibiotics.
    self_care: A warm compress for 10 minutes several times a day helps a boil drain. Do not squeeze or cut a boil.
    outlook: A small boil often drains and heals within 2 weeks.
    see_doctor: See a doctor today if a boil is large, on the face, or comes with fever or spreading redness, or
      you have diabetes.
  sources: ['medlineplus:abscess']

- id: folliculitis
  title: Folliculitis
  aliases: [ingrown hair, ingrown hairs, razor bumps, razor burn]
  sections:
    about: Folliculitis and ingrown hairs are small, sore or itchy bumps around hair roots, often after shaving.
      Folliculitis is not usually contagious.
    symptoms: Folliculitis looks like small red or pus-filled bumps around hairs, which may itch or sting.
    causes: Folliculitis is caused by bacteria or irritation in hair roots, from shaving, friction or hot tubs.
    treatment: Doctors treat folliculitis that does not clear with an antibiotic or antifungal.
    self_care: Warm compresses, gentle washing and a break from shaving help folliculitis.
    prevention: Shaving with the grain, using a clean, sharp razor, helps prevent folliculitis.
    outlook: Mild folliculitis clears in 1 to 2 weeks.
    see_doctor: See a doctor if folliculitis spreads or keeps returning, and go today if there is fever.
  sources: ['nhs:https://www.nhs.uk/conditions/ingrown-hairs/']

- id: dandruff
  title: Dandruff
  aliases: [flaky scalp, itchy scalp]
  sections:
    about: Dandruff is scalp flaking, a mild form of seborrheic dermatitis linked to normal skin yeast. Dandruff
      is not contagious.
    causes: Dandruff is caused by a reaction to normal scalp yeast and oil, and not by poor hygiene.
    treatment: Shampoo with zinc pyrithione can control dandruff. Ketoconazole shampoo is another option for
      dandruff.
    self_care: Washing hair regularly and using fewer oily products help dandruff.
    outlook: Dandruff is harmless and often improves within a month of treatment, but tends to come back.
    see_doctor: See a doctor if dandruff is no better after a month or the scalp is red and swollen.
  sources: ['medlineplus:dandruffcradlecapandotherscalpconditions']

- id: hair-loss
  title: Hair loss
  aliases: [alopecia, balding, thinning hair, hair falling out, male pattern baldness, telogen effluvium, alopecia
      areata]
  sections:
    about: Shedding up to 100 hairs a day is normal, and most lasting hair loss is inherited.
    causes: Illness, stress, childbirth, low iron, thyroid disease and some medicines can cause temporary hair loss.
    tests: Doctors assess hair loss with a scalp exam and sometimes iron and thyroid blood tests.
    treatment: Minoxidil on the scalp can slow inherited hair loss. Doctors may treat male pattern hair loss with
      finasteride.
    self_care: Eating enough protein and avoiding tight hairstyles help limit hair loss.
    outlook: Hair shed after stress or illness usually regrows within 6 to 9 months.
    see_doctor: See a doctor if hair loss is sudden or patchy.
  sources: ['medlineplus:hairloss']

- id: moles
  title: Moles
  aliases: [mole, nevus, changing mole, beauty mark]
  sections:
    about: Moles are clusters of pigment cells, and most are harmless.
    symptoms: Warning signs in moles are an uneven shape, ragged border, mixed colors, a width over 6 mm or any
      change.
    treatment: A doctor can remove a mole under local anesthetic, and it should never be removed at home.
    prevention: Shade, sunscreen and regular skin checks help protect people with moles.
    see_doctor: See a doctor within 2 weeks if a mole changes, itches or bleeds, and never remove a mole at
      home.
  sources: ['medlineplus:moles']

- id: itchy-skin
  title: Itchy skin
  aliases: [itching, pruritus, itch]
  sections:
    about: Itchy skin most often comes from dryness, eczema, bites or allergy.
    causes: Itchy skin is usually caused by dryness, eczema or allergy, and sometimes by liver, kidney or
      thyroid disease.
    treatment: Hydrocortisone cream can calm a small patch of itchy skin.
    self_care: Fragrance-free moisturizer, lukewarm showers and a cool compress ease itchy skin.
    see_doctor: See a doctor if itchy skin lasts over 2 weeks or covers the body. See a doctor today if itching
      comes with yellow skin or during pregnancy.
  sources: ['medlineplus:itching']

- id: ingrown-toenail
  title: Ingrown toenail
  aliases: [ingrowing toenail, nail infection, infected toe]
  sections:
    about: An ingrown toenail digs into the skin beside the nail, causing pain and swelling.
    causes: An ingrown toenail is usually caused by tight shoes or cutting the nail too short.
    treatment: A doctor can remove the edge of an ingrown toenail that is infected or keeps returning.
    self_care: Warm salt-water soaks and roomy shoes ease an ingrown toenail. Cutting nails straight across
      helps prevent an ingrown toenail.
    prevention: Cutting nails straight across and wearing roomy shoes help prevent an ingrown toenail.
    see_doctor: See a doctor within a day or two if there is pus around a nail, and today if redness spreads or
      you have diabetes.
  sources: ['nhs:https://www.nhs.uk/conditions/ingrown-toenail/']

- id: skin-cyst
  title: Skin cyst
  aliases: [cyst, sebaceous cyst, epidermoid cyst]
  sections:
    about: A skin cyst is a slow-growing, usually harmless sac beneath the skin. A skin cyst is not contagious.
    causes: A skin cyst forms when skin cells or oil become trapped under the surface.
    treatment: A doctor can remove a skin cyst that is painful or bothersome.
    self_care: A warm compress can soothe a skin cyst, while squeezing can cause infection.
    see_doctor: See a doctor if any lump is new, hard or growing, and go today if the lump is red and hot.
  sources: ['nhs:https://www.nhs.uk/conditions/skin-cyst/']

- id: molluscum-contagiosum
  title: Molluscum contagiosum
  aliases: [molluscum, water warts]
  sections:
    about: Molluscum is a harmless viral infection that causes small, firm bumps with a central dimple.
    causes: Molluscum is caused by a poxvirus that spreads by touch.
    spread: Molluscum is contagious through skin contact and towels while bumps remain.
    treatment: Molluscum usually needs no treatment, though doctors can freeze or treat the bumps.
    self_care: Cover molluscum bumps and avoid scratching.
    outlook: Molluscum usually clears without treatment in 6 to 18 months.
    see_doctor: See a doctor if molluscum is near the eyes or genitals or looks infected.
  sources: ['nhs:https://www.nhs.uk/conditions/molluscum-contagiosum/']

- id: hidradenitis-suppurativa
  title: Hidradenitis suppurativa
  aliases: [hidradenitis, acne inversa, recurring boils]
  sections:
    about: Hidradenitis suppurativa causes recurring painful lumps in the armpits, groin and skin folds. Hidradenitis
      suppurativa is not contagious or caused by poor hygiene.
    causes: Hidradenitis suppurativa is caused by blocked hair follicles, with genes and hormones playing a part.
    treatment: Doctors control hidradenitis suppurativa with antibiotics, biologic medicines or surgery.
    self_care: Loose clothes, warm compresses and not smoking help hidradenitis suppurativa.
    outlook: Hidradenitis suppurativa has no cure, but early treatment limits flares and scars.
    see_doctor: See a doctor if painful lumps keep returning, and go today if there is fever.
  sources: ['medlineplus:hidradenitissuppurativa']

- id: pityriasis-rosea
  title: Pityriasis rosea
  aliases: [herald patch, christmas tree rash]
  sections:
    about: Pityriasis rosea is a harmless rash that starts with one oval patch and then spreads over the trunk.
      Pityriasis rosea is not thought to be contagious.
    causes: Pityriasis rosea is probably caused by a virus.
    self_care: Moisturizer and lukewarm baths ease itching from pityriasis rosea.
    outlook: Pityriasis rosea fades in 6 to 12 weeks.
    see_doctor: See a doctor if you suspect pityriasis rosea, and go promptly if you are pregnant.
  sources: ['nhs:https://www.nhs.uk/conditions/pityriasis-rosea/']

- id: keratosis-pilaris
  title: Keratosis pilaris
  aliases: [chicken skin, bumps on arms]
  sections:
    about: Keratosis pilaris is harmless rough bumps on the arms or thighs from plugged hair follicles.
      Keratosis pilaris is not contagious.
    causes: Keratosis pilaris is caused by keratin plugging hair follicles, and often runs in families.
    treatment: Creams with urea or lactic acid can smooth keratosis pilaris.
    self_care: Daily moisturizer and gentle exfoliation smooth keratosis pilaris.
    outlook: Keratosis pilaris is harmless and often goes away with age.
    see_doctor: See a doctor if keratosis pilaris becomes itchy or inflamed.
  sources: ['nhs:https://www.nhs.uk/conditions/keratosis-pilaris/']

- id: heat-rash
  title: Heat rash
  aliases: [prickly heat, miliaria, sweat rash]
  sections:
    about: Heat rash is small, prickly bumps caused by trapped sweat. Heat rash is not contagious.
    causes: Heat rash is caused by heavy sweating that blocks the sweat ducts.
    self_care: Cool showers, shade and loose cotton clothes clear heat rash within a few days.
    outlook: Heat rash usually clears within a few days of keeping cool.
    see_doctor: See a doctor if heat rash lasts over a few days or comes with pus or fever.
  sources: ['nhs:https://www.nhs.uk/conditions/heat-rash-prickly-heat/']

- id: excessive-sweating
  title: Excessive sweating
  aliases: [hyperhidrosis, sweating, body odor]
  sections:
    about: Heavy sweating can be a condition of its own or come from anxiety, menopause, thyroid disease,
      infection or medicines.
    causes: Overactive sweat nerves cause most excessive sweating, though thyroid disease, menopause, anxiety
      and medicines can too.
    treatment: An antiperspirant with aluminum chloride can reduce excessive sweating. Doctors treat stubborn
      sweating with prescription wipes, pills or injections.
    self_care: Antiperspirant applied at night and breathable clothes reduce heavy sweating.
    see_doctor: See a doctor if heavy sweating is new, soaks the bed or comes with weight loss. Get emergency
      care if sweating comes with chest pain.
  sources: ['medlineplus:sweat']

- id: vitiligo
  title: Vitiligo
  aliases: [white patches on skin]
  sections:
    about: Vitiligo is an immune condition in which patches of skin lose their color. Vitiligo is not contagious.
    causes: Vitiligo is caused by the immune system attacking pigment cells, and can run in families.
    treatment: Doctors can restore some color in vitiligo with creams or light therapy.
    self_care: Sunscreen protects vitiligo patches, which burn easily.
    outlook: Vitiligo is not dangerous and is usually permanent, though treatment can restore some color.
    see_doctor: See a doctor if you notice pale patches spreading.
  sources: ['medlineplus:vitiligo']

- id: skin-tags
  title: Skin tags
  aliases: [skin tag]
  sections:
    about: Skin tags are soft, harmless flaps that grow where skin rubs. Skin tags are not contagious.
    treatment: A doctor can freeze or snip off skin tags, while removal at home risks bleeding and infection.
    see_doctor: See a doctor if skin tags bleed, hurt or change.
  sources: ['nhs:https://www.nhs.uk/conditions/skin-tags/']

- id: lipoma
  title: Lipoma
  aliases: [fatty lump, lipomas]
  sections:
    about: A lipoma is a soft, movable lump of fat under the skin and is not cancer.
    treatment: A lipoma needs no treatment, but a doctor can remove one that causes trouble.
    outlook: A lipoma is harmless and grows slowly, but does not usually go away on its own.
    see_doctor: See a doctor if any lump is new, and go promptly if the lump is hard, painful or growing.
  sources: ['nhs:https://www.nhs.uk/conditions/lipoma/']

- id: nail-problems
  title: Nail problems
  aliases: [brittle nails, nail ridges, nail discoloration, nail falling off, black toenail]
  sections:
    about: Most nail problems come from injury, water, polish or fungus and grow out slowly.
    self_care: Gloves for wet work, moisturizer and regular trimming help nail problems.
    see_doctor: See a doctor if a nail changes without a reason, and go promptly for a new dark streak.
  sources: ['nhs:https://www.nhs.uk/symptoms/nail-problems/']

- id: blisters
  title: Blisters
  aliases: [blister, friction blister]
  sections:
    about: A blister is a pocket of fluid that protects rubbed or burned skin.
    self_care: Leave a blister unpopped, keep the area clean and cover with a padded dressing.
    outlook: A blister usually heals in about a week.
    see_doctor: See a doctor today if a blister is hot or full of pus, blisters appear without a cause, or you have
      diabetes.
  sources: ['medlineplus:blisters']

- id: scars
  title: Scars
  aliases: [scar, keloid, acne scars, scarring]
  sections:
    about: Scars usually flatten and fade over 1 to 2 years but do not vanish.
    treatment: Doctors treat raised or pitted scars with injections, lasers or surgery.
    self_care: Sunscreen, massage and silicone gel can improve healed scars.
    see_doctor: See a doctor if a scar is painful or keeps growing.
  sources: ['medlineplus:scars']

- id: corns-and-calluses
  title: Corns and calluses
  aliases: [callus, calluses, corns]
  sections:
    about: Corns and calluses are patches of thick, hard skin on the feet or hands.
    causes: Corns and calluses are caused by repeated rubbing or pressure.
    self_care: Roomy shoes, soaking, a pumice stone and moisturizer ease corns and calluses.
    outlook: Corns and calluses are rarely serious and usually go away when the rubbing stops.
    see_doctor: See a doctor before treating corns and calluses if you have diabetes or poor circulation.
  sources: ['nhs:https://www.nhs.uk/conditions/corns-and-calluses/']

- id: pilonidal-cyst
  title: Pilonidal cyst
  aliases: [pilonidal sinus]
  sections:
    about: A pilonidal cyst is a small pocket in the skin at the top of the buttock crease.
    symptoms: An infected pilonidal cyst brings pain, swelling and pus.
    causes: A pilonidal cyst is thought to be caused by hair pushed into the skin.
    treatment: Doctors drain an infected pilonidal cyst, and may operate if the cyst keeps coming back.
    see_doctor: See a doctor today if a pilonidal cyst is painful, swollen or leaking.
  sources: ['nhs:https://www.nhs.uk/conditions/pilonidal-sinus/']

- id: infected-piercing
  title: Infected piercing
  aliases: [piercing infection]
  sections:
    about: An infected piercing happens when bacteria get into the piercing wound.
    symptoms: An infected piercing is hot, swollen and painful, and may leak pus.
    treatment: Doctors treat an infected piercing with an antibiotic cream or pills.
    prevention: Clean hands and saline rinses help prevent an infected piercing.
    see_doctor: See a doctor today about an infected piercing, especially in ear cartilage or with fever.
  sources: ['nhs:https://www.nhs.uk/conditions/infected-piercings/']

- id: dyshidrotic-eczema
  title: Dyshidrotic eczema
  aliases: [pompholyx, dyshidrosis]
  sections:
    about: Dyshidrotic eczema causes small, very itchy blisters on the hands or feet.
    causes: Dyshidrotic eczema can be triggered by soaps, metals, sweat or stress.
    spread: Dyshidrotic eczema is not contagious.
    treatment: Doctors treat dyshidrotic eczema with moisturizer and a steroid cream.
    outlook: A flare of dyshidrotic eczema usually lasts 2 to 3 weeks, and often comes back.
    see_doctor: See a doctor about dyshidrotic eczema, and the same day if blisters leak pus or become very painful.
  sources: ['nhs:https://www.nhs.uk/conditions/pompholyx/']

- id: actinic-keratosis
  title: Actinic keratosis
  aliases: [actinic keratoses, solar keratosis]
  sections:
    about: Actinic keratosis is a rough, scaly patch of sun-damaged skin.
    causes: Actinic keratosis is caused by years of sun exposure.
    treatment: Doctors treat actinic keratosis by freezing or with a prescription cream.
    outlook: Actinic keratosis is usually not serious, but a few patches turn into skin cancer.
    see_doctor: See a doctor about a scaly patch that persists, grows, hurts or bleeds.
  sources: ['nhs:https://www.nhs.uk/conditions/actinic-keratoses/']

- id: angioedema
  title: Angioedema
  sections:
    about: Angioedema is sudden, deep swelling, often of the lips, eyelids, tongue or hands.
    causes: Angioedema can be caused by an allergy, a medicine such as an ACE inhibitor, or an inherited condition.
    outlook: Angioedema often clears within days, but is life-threatening if the throat or tongue swells.
    see_doctor: Call emergency services now if the lips, tongue or throat swell or breathing is hard.
  sources: ['nhs:https://www.nhs.uk/conditions/angioedema/']

- id: stretch-marks
  title: Stretch marks
  aliases: [striae]
  sections:
    about: Stretch marks are harmless streaks where skin has stretched quickly.
    causes: Stretch marks are commonly caused by pregnancy, growth spurts, weight change or steroids.
    outlook: Stretch marks usually fade but do not go away completely, and creams do little.
    see_doctor: See a doctor if wide stretch marks come with easy bruising and weight gain around the trunk.
  sources: ['nhs:https://www.nhs.uk/conditions/stretch-marks/']

- id: skin-color-changes
  title: Skin color changes
  aliases: [hypopigmentation, hyperpigmentation, skin discoloration, skin pigmentation]
  sections:
    about: Hypopigmentation is skin made lighter by too little melanin, and hyperpigmentation is skin made darker by
      too much.
    causes: Hypopigmentation can be caused by infections, blisters, burns or vitiligo, and hyperpigmentation by sun
      or pregnancy.
    see_doctor: See a doctor about a patch of skin that is new, spreading or changing color.
  sources: ['medlineplus:skinpigmentationdisorders']

- id: perioral-dermatitis
  title: Perioral dermatitis
  aliases: [periorificial dermatitis, rash around mouth]
  sections:
    about: Perioral dermatitis is a rash of small red bumps around the mouth, nose or eyes. Perioral dermatitis
      is not contagious.
    causes: Steroid creams, heavy face creams and some toothpastes can trigger perioral dermatitis.
    treatment: Doctors treat perioral dermatitis with an antibiotic cream or pills for several weeks.
    self_care: A gentle cleanser and fewer face products help perioral dermatitis.
    see_doctor: See a doctor if perioral dermatitis lasts over 2 weeks or is near the eyes.

- id: paronychia
  title: Paronychia
  aliases: [infected cuticle, infected hangnail, nail fold infection, infected finger]
  sections:
    about: Paronychia is an infection of the skin beside a nail, which becomes red, swollen and tender.
    causes: Nail biting, hangnails, manicures and often-wet hands let germs in and cause paronychia.
    treatment: Doctors drain any pus from paronychia and sometimes give an antibiotic.
    self_care: Soaking in warm water for 15 minutes, three or four times a day, helps mild paronychia.
    see_doctor: See a doctor today if paronychia has pus or spreading redness, or you have fever or diabetes.

- id: intertrigo
  title: Intertrigo
  aliases: [rash under breast, skin fold rash, chafing, armpit rash, skin yeast infection]
  sections:
    about: Intertrigo is a red, raw rash in skin folds, caused by rubbing and moisture and often overgrown by
      yeast. Intertrigo is not contagious.
    treatment: Clotrimazole cream can clear the yeast in intertrigo.
    self_care: Drying skin folds well and wearing loose cotton help intertrigo.
    see_doctor: See a doctor if intertrigo oozes, smells or is no better in 2 weeks.

- id: seborrheic-dermatitis
  title: Seborrheic dermatitis
  aliases: [seborrhoeic dermatitis, seborrhea]
  sections:
    about: Seborrheic dermatitis is a common, flaky, greasy rash of the scalp, eyebrows, sides of the nose or
      chest. Seborrheic dermatitis is not contagious.
    causes: Seborrheic dermatitis is a reaction to normal skin yeast, and stress and cold weather can trigger
      flares.
    treatment: Ketoconazole shampoo can control seborrheic dermatitis.
    outlook: Seborrheic dermatitis has no cure and tends to come back, but treatment controls it well.
    see_doctor: See a doctor if seborrheic dermatitis is no better after a month or starts to ooze.

- id: dry-skin
  title: Dry skin
  aliases: [xerosis, moisturizer, moisturiser, emollient, cracked skin, cracked heels]
  sections:
    about: Dry skin feels tight, rough or itchy because it has lost water and oil.
    causes: Cold weather, hot showers, soap, aging and eczema cause dry skin.
    self_care: A thick, fragrance-free cream or ointment, put on right after washing, is the best moisturizer
      for dry skin. Short lukewarm showers and a mild cleanser also help dry skin.
    see_doctor: See a doctor if dry skin cracks, bleeds or keeps you awake.

- id: melasma
  title: Melasma
  aliases: [chloasma, mask of pregnancy, dark spots, age spots, sun spots]
  sections:
    about: Melasma is harmless brown patches on the face, brought on by sun and by hormones in pregnancy or
      birth control.
    treatment: Doctors fade melasma and other dark spots with prescription creams over several months.
    self_care: Daily sunscreen and a hat keep melasma and other dark spots from deepening.
    see_doctor: See a doctor if a dark spot grows, changes, itches or bleeds.

- id: seborrheic-keratosis
  title: Seborrheic keratosis
  aliases: [seborrheic keratoses, seborrhoeic keratosis]
  sections:
    about: A seborrheic keratosis is a harmless, waxy brown growth that looks stuck onto the skin and is common
      with age. A seborrheic keratosis is not cancer and is not contagious.
    treatment: Doctors can freeze or scrape off a seborrheic keratosis that catches or itches.
    see_doctor: See a doctor if any skin growth changes quickly, bleeds or has several colors.

- id: lichen-planus
  title: Lichen planus
  sections:
    about: Lichen planus is an immune reaction that causes itchy, shiny purple bumps on the skin or white
      patches in the mouth. Lichen planus is not contagious.
    treatment: Doctors ease lichen planus with steroid creams.
    outlook: Lichen planus on the skin usually clears in 9 to 18 months.
    see_doctor: See a doctor if you suspect lichen planus.
  sources: ['nhs:https://www.nhs.uk/conditions/lichen-planus/']

- id: lichen-sclerosus
  title: Lichen sclerosus
  sections:
    about: Lichen sclerosus causes itchy, fragile white patches, usually on the genitals. Lichen sclerosus is
      not contagious or sexually transmitted.
    treatment: Doctors control lichen sclerosus with a strong steroid ointment.
    outlook: Lichen sclerosus has no cure, and can scar if untreated.
    see_doctor: See a doctor about white genital patches, or any lump or sore that does not heal.
  sources: ['nhs:https://www.nhs.uk/conditions/lichen-sclerosus/']

- id: nummular-eczema
  title: Nummular eczema
  aliases: [discoid eczema, nummular dermatitis]
  sections:
    about: Nummular eczema causes itchy, coin-shaped patches that can look like ringworm. Nummular eczema is not
      contagious.
    treatment: Doctors treat nummular eczema with moisturizers and steroid creams.
    see_doctor: See a doctor if you suspect nummular eczema, and today if a patch oozes or the redness spreads.
  sources: ['nhs:https://www.nhs.uk/conditions/discoid-eczema/']

- id: herpetic-whitlow
  title: Herpetic whitlow
  aliases: [whitlow, herpes on finger]
  sections:
    about: Herpetic whitlow is a painful, blistering infection of a finger by the herpes simplex virus.
    spread: Herpetic whitlow is contagious by touch, so keep it covered.
    treatment: Doctors may give an antiviral for herpetic whitlow if it is seen within 2 days.
    see_doctor: See a doctor within a day or two if you suspect herpetic whitlow.
  sources: ['nhs:https://www.nhs.uk/conditions/herpetic-whitlow/']

- id: sun-protection
  title: Sun protection
  aliases: [sunscreen, sunblock, spf]
  sections:
    about: Sunscreen protects the skin from the ultraviolet light that causes burns, early aging and skin
      cancer. A broad-spectrum sunscreen of SPF 30 or more should go on every 2 hours outdoors and after
      swimming.
    see_doctor: Ask a pharmacist whether your medicines make sun protection more important.
