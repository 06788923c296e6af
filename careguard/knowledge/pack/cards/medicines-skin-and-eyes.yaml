- id: hydrocortisone
  title: Hydrocortisone
  aliases: [hydrocortisone cream, cortizone, steroid cream]
  medicine: hydrocortisone
  sections:
    about: Hydrocortisone cream is a mild steroid for itching and rashes, sold over the counter. Hydrocortisone
      is not an antibiotic or an antifungal.
    uses: Hydrocortisone cream is a mild steroid for itching from eczema, bites and rashes.
    how_to_take: A thin layer of hydrocortisone goes on the affected skin only, for the time directed.
    onset: Hydrocortisone on the skin usually eases itching within a few days.
    side_effects: Hydrocortisone can sting, and long use can thin the skin.
    cautions: Do not use hydrocortisone cream on infected skin or near the eyes, or beyond 7 days without advice.
      Ask a doctor before using hydrocortisone on a child under 2.
  sources: ['dailymed:00040bfe-001a-484e-bec0-e21e8b27f369']

- id: triamcinolone
  title: Triamcinolone
  aliases: [kenalog, triamcinolone cream]
  medicine: triamcinolone
  sections:
    about: Triamcinolone cream is a prescription steroid for inflamed skin, and is stronger than hydrocortisone.
      Triamcinolone is not an antibiotic or an antifungal.
    uses: Triamcinolone cream is a medium-strength steroid for eczema, psoriasis and other itchy rashes.
    how_to_take: A thin layer of triamcinolone goes on the affected skin only, for the time directed.
    onset: Triamcinolone on the skin usually eases itching within a few days.
    side_effects: Triamcinolone can sting, and long use can thin the skin.
    cautions: Keep triamcinolone cream off the face, groin and armpits unless directed. Triamcinolone can worsen
      fungal and other skin infections.
  sources: ['dailymed:00cb6cd0-da04-4c87-a60c-c891666a6574']

- id: clobetasol
  title: Clobetasol
  aliases: [temovate, dermovate]
  medicine: clobetasol
  sections:
    about: Clobetasol is a very strong prescription steroid for the skin.
    uses: Clobetasol is a very strong steroid for stubborn psoriasis and eczema.
    how_to_take: A thin layer of clobetasol goes on the affected skin only, for the time directed.
    onset: Clobetasol on the skin usually eases itching within a few days.
    side_effects: Clobetasol can sting, and long use can thin the skin.
    cautions: Clobetasol is usually limited to 2 weeks at a time and kept off the face, groin and armpits.
  sources: ['dailymed:032f1f4e-1f1c-409a-8fac-6449ee543caa']

- id: benzoyl-peroxide
  title: Benzoyl peroxide
  aliases: [panoxyl]
  medicine: benzoyl peroxide
  sections:
    uses: Benzoyl peroxide treats acne by killing bacteria and clearing pores.
    how_to_take: Benzoyl peroxide is started once a day in a thin layer, then increased if the skin tolerates the
      product.
    onset: Benzoyl peroxide takes 4 to 8 weeks to improve acne.
    side_effects: Benzoyl peroxide can cause dryness and peeling, and bleaches fabric.
    cautions: Use sunscreen with benzoyl peroxide, and keep the product away from the eyes and lips.
  sources: ['dailymed:00fb1ee5-6076-4980-8507-9e58a96e6a6b']

- id: salicylic-acid
  title: Salicylic acid
  aliases: [compound w]
  medicine: salicylic acid
  sections:
    uses: Salicylic acid loosens dead skin to treat acne, and in stronger forms removes warts.
    how_to_take: Salicylic acid is applied to the affected skin as the label directs.
    onset: Salicylic acid takes 6 to 12 weeks to clear acne or warts.
    side_effects: Salicylic acid can cause dryness and stinging.
    cautions: Do not use wart-strength salicylic acid on the face or genitals, or if you have diabetes or poor circulation.
  sources: ['dailymed:00025ea5-d15f-49d2-a52a-6c1bd8c6a033']

- id: tretinoin
  title: Tretinoin
  aliases: [retin-a, tretinoin cream]
  medicine: tretinoin
  sections:
    uses: Tretinoin is a retinoid that treats acne by speeding skin turnover and unplugging pores.
    how_to_take: A pea-sized amount of tretinoin covers the whole face, applied to dry skin at night.
    onset: Tretinoin takes 8 to 12 weeks to work, and acne may flare at first.
    side_effects: Tretinoin can cause dryness, peeling, redness and sun sensitivity.
    cautions: Use moisturizer and daily sunscreen with tretinoin, and avoid harsh scrubs and waxing.
    pregnancy: Avoid tretinoin in pregnancy.
  sources: ['medlineplus:acne', 'label-interactions:tretinoin']

- id: adapalene
  title: Adapalene
  aliases: [differin]
  medicine: adapalene
  sections:
    uses: Adapalene is a retinoid that treats acne by speeding skin turnover and unplugging pores.
    how_to_take: A pea-sized amount of adapalene covers the whole face, applied to dry skin at night.
    onset: Adapalene takes 8 to 12 weeks to work, and acne may flare at first.
    side_effects: Adapalene can cause dryness, peeling, redness and sun sensitivity.
    cautions: Use moisturizer and daily sunscreen with adapalene, and avoid harsh scrubs and waxing.
    pregnancy: Avoid adapalene in pregnancy.
  sources: ['medlineplus:acne', 'label-interactions:adapalene']

- id: isotretinoin
  title: Isotretinoin
  aliases: [accutane, roaccutane]
  medicine: isotretinoin
  sections:
    about: Isotretinoin is a prescription retinoid, related to vitamin A, for severe acne. Isotretinoin is not an
      antibiotic or a steroid.
    uses: Isotretinoin treats severe acne by shrinking the oil glands.
    how_to_take: Isotretinoin is taken with a meal, usually for 4 to 6 months, with regular checks.
    onset: Isotretinoin improves acne over 2 to 3 months, sometimes after an early flare.
    side_effects: Isotretinoin causes dry lips, skin and eyes, and can cause aches, sunburn and raised cholesterol.
    cautions: Report low mood, suicidal thoughts or a severe headache on isotretinoin right away.
    interactions: Avoid vitamin A supplements and tetracycline antibiotics with isotretinoin.
    alcohol: Alcohol adds to liver strain from isotretinoin.
    pregnancy: Isotretinoin causes severe birth defects, so pregnancy must be prevented during treatment and for
      a month after.
  sources: ['dailymed:0114567b-3bac-490d-b9eb-03a6c5d90935']

- id: minoxidil
  title: Minoxidil
  aliases: [rogaine]
  medicine: minoxidil
  sections:
    uses: Minoxidil on the scalp slows inherited hair loss and can regrow some hair.
    how_to_take: Minoxidil is applied to a dry scalp every day, as the label directs.
    onset: Minoxidil takes 2 to 4 months to show results, and shedding may increase at first.
    side_effects: Minoxidil can cause scalp irritation and unwanted facial hair.
    cautions: Stop minoxidil and get care for chest pain, a fast heartbeat or swelling.
    pregnancy: Avoid minoxidil in pregnancy and breastfeeding.
    stopping: Hair gained with minoxidil is lost within months of stopping.
  sources: ['dailymed:00c83180-0e13-4a07-9ce8-a9cae19a79a3']

- id: latanoprost
  title: Latanoprost
  aliases: [xalatan]
  medicine: latanoprost
  sections:
    uses: Latanoprost eye drops lower eye pressure in glaucoma.
    how_to_take: Latanoprost is used as one drop in the evening.
    onset: Latanoprost lowers eye pressure within hours.
    side_effects: Latanoprost can cause redness, longer lashes and lasting darkening of the iris.
    cautions: Remove contact lenses before latanoprost and wait 15 minutes to put them back.
  sources: ['dailymed:113abcc6-6e5c-4a57-ad6a-d69508ee990e']

- id: olopatadine
  title: Olopatadine
  aliases: [pataday, allergy eye drops]
  medicine: olopatadine
  sections:
    uses: Olopatadine is an antihistamine eye drop for itchy, allergic eyes.
    how_to_take: Olopatadine is used once or twice a day, depending on the strength.
    onset: Olopatadine eases itching within minutes.
    side_effects: Olopatadine can cause brief stinging or dryness.
    cautions: See a doctor if you have eye pain, vision changes or no relief after 3 days of olopatadine.
  sources: ['dailymed:010b0c92-21ad-4e96-ac14-14683131da17']

- id: steroid-creams
  title: Steroid creams
  aliases: [topical steroid]
  medicine: topical-steroid-class
  sections:
    uses: A steroid cream calms the redness, swelling and itching of skin conditions such as eczema. A steroid cream
      does not treat an infection.
    how_to_take: A steroid cream is applied in a thin film to the affected skin, as often as its label directs.
    onset: A steroid cream usually eases itching within a few days.
    side_effects: A steroid cream can sting at first, and long use can thin the skin.
    cautions: Do not use a strong steroid cream on the face, groin or armpits, or under a dressing, unless your
      prescriber says to.
  sources: ['dailymed:00cb6cd0-da04-4c87-a60c-c891666a6574', 'dailymed:000ae256-a337-4903-845b-003777a4efa8']

- id: artificial-tears
  title: Artificial tears
  aliases: [lubricant eye drops, lubricating eye drops, lubricant drops, natural tears]
  medicine: artificial tears
  sections:
    uses: Artificial tears are lubricant eye drops, sold over the counter, that relieve dryness and irritation.
      Artificial tears do not treat an infection.
    how_to_take: Artificial tears are usually used 1 or 2 drops at a time, up to 4 times a day or as the label
      directs.
    onset: Artificial tears soothe the eye within minutes.
    side_effects: Artificial tears can blur vision briefly.
    cautions: Keep the dropper tip of artificial tears from touching the eye or anything else, and throw away cloudy
      drops. Take out contact lenses before using artificial tears unless the label allows them.
    see_doctor: Stop artificial tears and see a doctor if you have eye pain, vision changes or lasting redness.
  sources: ['dailymed:0019cd99-b245-2ffc-e063-6294a90a9f27']

- id: ketotifen
  title: Ketotifen
  aliases: [zaditor]
  medicine: ketotifen
  sections:
    uses: Ketotifen is an over-the-counter antihistamine eye drop for itchy, allergic eyes.
    how_to_take: Ketotifen is used as one drop in the affected eye, twice a day.
    onset: Ketotifen works within minutes and lasts up to 12 hours.
    side_effects: Ketotifen can sting briefly.
    cautions: Take out contact lenses for ketotifen, and wait 10 minutes before putting them back.

- id: azelaic-acid
  title: Azelaic acid
  aliases: [finacea]
  medicine: azelaic acid
  sections:
    uses: Azelaic acid is a cream or gel for acne and rosacea that also fades dark marks.
    how_to_take: Azelaic acid goes on clean, dry skin in a thin layer, usually twice a day.
    onset: Azelaic acid takes 4 to 12 weeks to help.
    side_effects: Azelaic acid can sting, itch or dry the skin at first.
    cautions: Keep azelaic acid away from the eyes and mouth.

- id: retinol
  title: Retinol
  medicine: retinol
  sections:
    uses: Retinol is a mild over-the-counter form of vitamin A for fine lines and uneven skin, and is weaker
      than tretinoin.
    how_to_take: Retinol goes on at night, starting two or three nights a week, with sunscreen by day.
    onset: Retinol takes about 3 months to show results.
    side_effects: Retinol can cause dryness, peeling and easier sunburn.
    cautions: Avoid retinol in pregnancy.

- id: calamine
  title: Calamine
  aliases: [calamine lotion]
  medicine: calamine
  sections:
    uses: Calamine lotion soothes itching and dries oozing from poison ivy and other minor rashes.
    how_to_take: Calamine is shaken and dabbed on clean skin, as the label directs.
    onset: Calamine soothes within minutes.
    side_effects: Calamine can dry the skin.
    cautions: Keep calamine out of the eyes, and see a doctor if a rash lasts over 7 days.
  sources: ['dailymed:03c46823-0b1f-4101-e063-6294a90aaf94']

- id: pimecrolimus
  title: Pimecrolimus
  aliases: [elidel]
  medicine: pimecrolimus
  sections:
    uses: Pimecrolimus is a steroid-free prescription cream for eczema that does not thin the skin.
    how_to_take: Pimecrolimus goes on affected skin in a thin layer twice a day until the flare clears.
    onset: Pimecrolimus often eases eczema within 1 to 2 weeks.
    side_effects: Pimecrolimus can cause burning or warmth for the first few days.
    cautions: Limit sun on skin treated with pimecrolimus, and do not use it on infected skin or under age 2.
  sources: ['dailymed:6601e43e-ce7d-446a-8568-8e7b24b86f06']
