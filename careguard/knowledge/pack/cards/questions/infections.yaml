- about: [urinary-tract-infection]
  asks:
    - Can I have sex with X?
    - When can I have sex again after X?
  answer: Sex can worsen the pain of a UTI and push in more bacteria, so it is best to wait until symptoms have
    gone.

- about: [urinary-tract-infection]
  asks:
    - Can X go away without antibiotics?
    - Can X go away on its own?
    - Can I flush out X with water?
  answer: A mild bladder infection sometimes clears by itself, but it can spread to the kidneys, so most are
    treated with antibiotics.

- about: [urinary-tract-infection]
  asks:
    - Why do I keep getting X?
    - Why does X keep coming back?
    - What causes recurrent X?
  answer: Repeated UTIs are linked to sex, spermicides, menopause, diabetes, stones and a bladder that does not
    empty fully. See a doctor about prevention if you have two in 6 months or three in a year.

- about: [urinary-tract-infection, yeast-infection, bacterial-vaginosis]
  asks:
    - Can X delay my period?
    - Does X affect your period?
  answer: Bladder and vaginal infections do not delay a period. Take a pregnancy test if yours is late.

- about: [urinary-tract-infection]
  asks:
    - Can men get X?
  answer: Men can get a UTI, though less often than women, and should see a doctor to find the cause.

- about: [urinary-tract-infection, kidney-infection]
  asks:
    - How do I know if X has spread to my kidneys?
    - What is an ascending infection?
  answer: An ascending infection is one that climbs from the bladder to the kidneys, causing fever, chills, back
    or side pain and vomiting. Get care today for any of these.

- about: [urinary-tract-infection]
  asks:
    - How long do I take antibiotics for X?
  answer: Antibiotics for a simple bladder infection are usually taken for 3 to 7 days, as prescribed.

- about: [urinary-tract-infection]
  asks:
    - Is blood in the urine normal with X?
    - Can X cause blood in urine?
  answer: A UTI can cause a little blood in the urine, which should clear with treatment and needs a doctor's
    check.

- about: [urinary-tract-infection]
  asks:
    - What should I avoid drinking with X?
    - Can I drink coffee with X?
  answer: Coffee, alcohol and fizzy or citrus drinks can irritate the bladder during a UTI, so water is best.

- about: [urinary-tract-infection]
  asks:
    - What helps the burning from X?
    - Is there something for the urge to urinate with X?
  answer: Phenazopyridine can ease the burning and urgency of a UTI for up to 2 days, but does not cure the
    infection.

- about: [urinary-tract-infection, yeast-infection]
  asks:
    - What is the difference between a UTI and a yeast infection?
  answer: A UTI causes burning inside while urinating and a frequent urge, while a yeast infection causes
    itching and thick white discharge.

- about: [urinalysis]
  asks:
    - What do leukocytes in urine mean?
    - What do white blood cells in my urine indicate?
    - What do nitrites in urine mean?
    - What is leukocyte esterase?
  answer: White blood cells, or leukocytes, in urine show inflammation, most often from a urinary infection, and
    nitrites point to bacteria. A urine culture can confirm an infection.

- about: [urinalysis]
  asks:
    - What do ketones in urine mean?
  answer: Ketones in urine show that the body is burning fat, as with fasting or vomiting. Get emergency care if
    you have diabetes and ketones with vomiting or high blood sugar.

- about: [yeast-infection]
  asks:
    - Can men get X?
    - Can I give X to my partner?
    - Does my partner need treatment for X?
  answer: Men can get a yeast infection, as an itchy red rash on the penis, but it is seldom passed on by sex. A
    partner needs treatment only if there are symptoms.

- about: [yeast-infection, bacterial-vaginosis]
  asks:
    - Can I have sex with X?
    - When can I have sex after treating X?
  answer: Sex is best left until treatment for a vaginal infection is finished and symptoms have gone. Vaginal
    creams can weaken latex condoms.

- about: [yeast-infection]
  asks:
    - Why do I keep getting X?
    - Why does X keep coming back?
  answer: Repeated yeast infections are linked to antibiotics, diabetes, pregnancy, estrogen and weak immunity.
    See a doctor for a swab if you have three or more in a year.

- about: [yeast-infection]
  asks:
    - Can X go away on its own?
  answer: A mild yeast infection sometimes clears by itself, but treatment is quicker and more reliable.

- about: [yeast-infection, bacterial-vaginosis]
  asks:
    - How do I tell BV from a yeast infection?
    - What is the difference between BV and a yeast infection?
  answer: Bacterial vaginosis causes thin gray discharge with a fishy smell, while a yeast infection causes
    itching and thick white discharge with little smell. A swab can tell them apart, and they need different
    treatments.

- about: [yeast-infection, bacterial-vaginosis]
  asks:
    - Does yogurt help X?
    - Do probiotics help X?
  answer: The evidence that yogurt or probiotics treat or prevent vaginal infections is weak, and they do not
    replace treatment.

- about: [yeast-infection, bacterial-vaginosis]
  asks:
    - Can my period cause X?
    - Can hormones change my pH?
    - Can sex throw off my pH?
  answer: Period blood, semen, douching and hormone changes can all shift vaginal pH, which makes bacterial
    vaginosis and irritation more likely.

- about: [bacterial-vaginosis]
  asks:
    - Does my partner need to be treated for X?
    - Can men get X?
  answer: Men do not get bacterial vaginosis, but partners can carry the bacteria. Ask your doctor about
    treating a partner if it keeps coming back.

- about: [bacterial-vaginosis]
  asks:
    - Why does X keep coming back?
    - Why didn't the treatment work for X?
  answer: Bacterial vaginosis returns within a year in about half of people, and one course does not always
    clear it. See a doctor for a swab if symptoms continue, since yeast or an STI can feel similar.

- about: [chlamydia, gonorrhea, trichomoniasis]
  asks:
    - When can I have sex after treatment for X?
    - How long should I wait to have sex after X?
  answer: Wait to have sex until 7 days after you and your partners have been treated for an STI and symptoms
    have gone.

- about: [chlamydia, gonorrhea, trichomoniasis, syphilis, sexually-transmitted-infections]
  asks:
    - Does my partner need treatment for X?
    - Should I tell my partner about X?
  answer: Recent partners need testing and treatment for an STI even without symptoms, or the infection can pass
    back to you.

- about: [chlamydia, gonorrhea, trichomoniasis]
  asks:
    - Do I need to be retested after X?
    - How do I know X is gone?
  answer: Doctors advise another test about 3 months after treatment for chlamydia, gonorrhea or trichomoniasis,
    because reinfection is common. A test in the first few weeks can be falsely positive.

- about: [chlamydia, trichomoniasis, hpv, genital-herpes, genital-warts, sexually-transmitted-infections]
  asks:
    - Does X mean my partner cheated?
    - Can X lie dormant?
    - How long can you have X without knowing?
  answer: Many STIs cause no symptoms for months or years, so a positive test does not show when or from whom
    one was caught.

- about: [chlamydia, gonorrhea, syphilis, genital-herpes, sexually-transmitted-infections]
  asks:
    - Can you get X from oral sex?
    - Can you get X in your throat?
  answer: Chlamydia, gonorrhea, syphilis, herpes and HPV can all pass through oral sex, and may infect the mouth
    or throat.

- about: [gonorrhea, syphilis, genital-herpes, hiv, trichomoniasis, sexually-transmitted-infections]
  asks:
    - Can you get X from a toilet seat?
  answer: STIs are not caught from toilet seats, because the germs survive poorly outside the body.

- about: [sexually-transmitted-infections, chlamydia, gonorrhea]
  asks:
    - How long after exposure should I get tested for X?
    - How soon after sex can I test for X?
  answer: Chlamydia and gonorrhea show on tests about 2 weeks after exposure, while HIV and syphilis can take up
    to 3 months.

- about: [genital-herpes, cold-sores]
  asks:
    - Can I get X from kissing?
    - Can X spread by sharing drinks?
  answer: Oral herpes spreads by kissing and sometimes by shared cups, most easily when a sore is present. Oral
    sex can pass it to the genitals.

- about: [genital-herpes, cold-sores]
  asks:
    - What is the difference between HSV 1 and HSV 2?
    - Is HSV 1 the same as genital herpes?
    - Are cold sores herpes?
  answer: HSV-1 usually causes cold sores and HSV-2 usually causes genital herpes, but either virus can infect
    either place.

- about: [genital-herpes]
  asks:
    - Does X cause pain when urinating?
    - Can X make it burn to pee?
  answer: Genital herpes can make urinating painful, especially when urine touches the sores. Get care today if
    you cannot urinate.

- about: [genital-herpes, cold-sores]
  asks:
    - What triggers X outbreaks?
    - How often will I get X outbreaks?
  answer: Stress, illness, sun, friction and periods can trigger herpes outbreaks, which usually become rarer
    and milder over the years.

- about: [cold-sores]
  asks:
    - Can X appear on the chin?
    - Can you get X on your nose?
    - Can X be somewhere other than the lips?
  answer: Cold sores are most common on the lips, but can appear on the chin, cheeks or nose, or inside the
    mouth.

- about: [cold-sores, canker-sores]
  asks:
    - What is the difference between a canker sore and a cold sore?
  answer: Canker sores are ulcers inside the mouth and are not contagious, while cold sores are contagious
    herpes blisters on or around the lips.

- about: [hpv]
  asks:
    - Does X mean I will get cancer?
    - Does X cause cancer?
  answer: Most HPV infections clear within 2 years and never cause cancer. Lasting infection with a high-risk
    type can, which is why screening matters.

- about: [pap-test]
  asks:
    - What does ASCUS mean on X?
    - What is ASCUS?
    - What does LSIL mean?
    - What does an abnormal X mean?
  answer: ASCUS and LSIL are mild changes in cervical cells, often from HPV, and are not cancer. An abnormal Pap
    test is usually followed by an HPV test, a repeat test or a colposcopy.

- about: [common-cold, flu, covid-19, sinusitis, bronchitis, sore-throat, strep-throat, viral-infection, cough]
  asks:
    - Can I exercise with X?
  answer: Light exercise is usually fine with a mild head cold, but rest if you have fever, body aches, a chest
    cough or breathlessness.

- about: [common-cold, sinusitis, ear-infection, ear-pressure, fluid-in-the-ear, stuffy-nose-and-postnasal-drip]
  asks:
    - Can I fly with X?
    - Is it safe to go on a plane with X?
  answer: Flying with a blocked nose or ear can be painful and, rarely, can injure the eardrum. Swallowing or
    chewing during descent helps, and it is best to delay if you have fever or severe ear pain.

- about: [common-cold, flu, bronchitis, sinusitis, sore-throat, viral-infection, fever, tonsillitis, pneumonia]
  asks:
    - Can I go to work with X?
    - When can I go back to work after X?
    - When can I go back to school after X?
    - Am I still contagious after the fever is gone?
  answer: Stay home with a respiratory infection until you are improving and have had no fever for 24 hours
    without medicine. You may still be a little contagious for about 5 more days.

- about: [common-cold, bronchitis, cough, viral-infection]
  asks:
    - How do I know if X has become bacterial?
    - How can I tell if X is viral or bacterial?
    - What symptoms indicate it has become bacterial?
  answer: A bacterial infection is more likely when symptoms last over 10 days, worsen after improving, or bring
    high fever, ear or face pain or breathlessness.

- about: [common-cold, bronchitis, flu]
  asks:
    - Can X turn into pneumonia?
    - Can X turn into a sinus infection?
  answer: A cold, flu or bronchitis sometimes leads to a sinus infection or pneumonia. See a doctor today if
    fever returns, or you have chest pain or breathlessness.

- about: [common-cold, flu, covid-19, allergies]
  asks:
    - What is the difference between a cold and allergies?
    - How do I know if it is allergies or a cold?
  answer: Allergies cause itchy eyes and sneezing for as long as you are exposed, without fever, while a cold
    brings aches or a sore throat and clears in about 10 days.

- about: [cough, bronchitis]
  asks:
    - Is it better to cough or to suppress X?
    - Should I cough up the phlegm?
    - Will a cough suppressant stop me coughing up mucus?
  answer: Coughing clears mucus from the lungs, so a wet cough is best not suppressed by day. Cough suppressants
    are mainly for a dry cough that disturbs sleep.

- about: [cough, stuffy-nose-and-postnasal-drip, sore-throat, asthma]
  asks:
    - Why is X worse at night?
    - Why is X worse in the morning?
  answer: Lying down lets mucus and stomach acid reach the throat, and bedroom air may be dry or dusty, so
    symptoms often worsen overnight. An extra pillow can help.

- about: [cough, bronchitis, common-cold, sinusitis]
  asks:
    - What does yellow or green mucus mean?
    - Does colored mucus mean an infection?
    - Does green mucus mean I need antibiotics?
  answer: Yellow or green mucus comes from immune cells and occurs with viruses too, so color alone does not
    show that antibiotics are needed.

- about: [cough, bronchitis]
  asks:
    - Why does my chest hurt from X?
    - Can X make your ribs hurt?
  answer: Hard coughing can strain the chest muscles and make the ribs sore. Get emergency care if chest pain is
    severe or comes with breathlessness.

- about: [common-cold, cough, sore-throat, sinusitis, stuffy-nose-and-postnasal-drip]
  asks:
    - Does a humidifier help X?
    - Does steam help X?
  answer: Moist air from a clean cool-mist humidifier or a warm shower can soothe the nose and throat. Bowls of
    hot water risk scalds.

- about: [sore-throat, strep-throat, tonsillitis]
  asks:
    - What should I eat with X?
    - What can I drink for X?
  answer: Soft, cool or warm foods such as soup, yogurt and ice pops are easiest on a sore throat. Avoid sharp,
    spicy and acidic foods.

- about: [sore-throat, strep-throat, tonsillitis]
  asks:
    - What are the white spots in my throat?
    - Do white patches mean strep?
  answer: White spots on the throat or tonsils can come from strep, mono, other viruses, thrush or tonsil
    stones, so a swab is needed to confirm strep.

- about: [sore-throat, strep-throat, tonsillitis]
  asks:
    - Can X cause ear pain?
    - Is ear pain a symptom of X?
  answer: A throat infection can cause ear pain, because the throat and ear share nerves.

- about: [strep-throat]
  asks:
    - Should I throw out my toothbrush after X?
    - Do I need a new toothbrush after X?
  answer: Many doctors suggest a new toothbrush after a day or two of antibiotics for strep, though reinfection
    from one is unlikely.

- about: [strep-throat]
  asks:
    - Can X go away by itself?
    - Can X go away without antibiotics?
    - What happens if X is not treated?
  answer: Strep throat often improves by itself within a week, but antibiotics shorten it, stop the spread and
    prevent an abscess or rheumatic fever.

- about: [strep-throat]
  asks:
    - Can you have X without a fever?
    - Can you have X without tonsils?
  answer: Strep throat can occur without fever or tonsils, so only a swab can rule it out.

- about: [strep-throat, sore-throat]
  asks:
    - What is the difference between strep and a viral sore throat?
    - How do I know if it is strep or a virus?
  answer: A cough, runny nose or hoarseness points to a virus, while sudden throat pain with fever and no cough
    points to strep. Only a swab can tell for sure.

- about: [sinusitis]
  asks:
    - Can X make your teeth hurt?
    - Can X cause a headache?
    - Can X cause dizziness?
  answer: Sinusitis can cause headache and aching upper teeth, and blocked ears that bring some dizziness.

- about: [sinusitis]
  asks:
    - Will X go away without antibiotics?
    - Can X go away without medication?
  answer: Most sinusitis is viral and clears without antibiotics in 7 to 10 days.

- about: [covid-19]
  asks:
    - How long will I test positive for X?
    - When should I retest for X?
  answer: A rapid COVID-19 test can stay positive for about 10 days, and a PCR test for weeks. Repeat a negative
    rapid test after 48 hours if you have symptoms.

- about: [covid-19]
  asks:
    - When will my taste and smell come back after X?
  answer: Taste and smell usually return within a few weeks of COVID-19, though they can take months.

- about: [ear-infection, swimmers-ear]
  asks:
    - Can I swim with X?
    - Can I get my ear wet with X?
  answer: Keep water out of an ear that is infected, draining or has a hole in the eardrum, and wait to swim
    until it has healed.

- about: [ear-infection, swimmers-ear]
  asks:
    - Can X cause hearing loss?
    - Is muffled hearing normal with X?
  answer: Outer and middle ear infections can both muffle hearing for a time, through swelling or fluid. Get
    care today if hearing drops suddenly or you have vertigo.

- about: [ear-infection, swimmers-ear]
  asks:
    - What is the difference between an outer and a middle ear infection?
  answer: An outer ear infection is in the canal, hurts when the ear is tugged and is treated with drops. A
    middle ear infection is behind the eardrum and often follows a cold.

- about: [earwax]
  asks:
    - Can I use Q-tips for X?
    - Should I irrigate my ear with a syringe?
    - Can I put hydrogen peroxide in my ear?
  answer: Cotton swabs push earwax deeper. Softening drops and gentle rinsing can clear wax, but not if the ear
    hurts, drains or has a tube or a hole in the eardrum.

- about: [pink-eye, stye, blepharitis, chalazion]
  asks:
    - Can I wear makeup with X?
    - Should I throw away my mascara?
  answer: Leave off eye makeup until an eye infection has cleared, and replace any that you used just before or
    during it.

- about: [pink-eye, stye, red-eye]
  asks:
    - Can I wear contacts with X?
  answer: Leave contact lenses out until the eye has cleared, then use a new pair and case. See a doctor today
    about any red eye if you wear contacts.

- about: [pink-eye]
  asks:
    - Can X spread to my other eye?
  answer: Pink eye often spreads to the other eye, so wash your hands and use a separate clean cloth for each
    eye.

- about: [pink-eye]
  asks:
    - How do I know if X is viral or bacterial?
  answer: Viral pink eye is watery and often comes with a cold, while bacterial pink eye makes thick pus that
    glues the lids all day.

- about: [shingles]
  asks:
    - Can stress cause X?
  answer: Stress, age and weak immunity may all help the chickenpox virus wake up as shingles.

- about: [shingles]
  asks:
    - Can I be around babies with X?
    - Can I go to work with X?
  answer: Keep a shingles rash covered, and stay away from babies, pregnant people and anyone with weak immunity
    until the blisters crust.

- about: [gastroenteritis, food-poisoning]
  asks:
    - What is the difference between food poisoning and a stomach bug?
  answer: Food poisoning often starts within hours of a meal and may affect others who shared it, while a
    stomach virus starts a day or two after contact. Both are treated mainly with fluids.

- about: [gastroenteritis, diarrhea, nausea-and-vomiting, dehydration, food-poisoning]
  asks:
    - Is Gatorade good for X?
    - Should I drink Pedialyte for X?
  answer: An oral rehydration drink such as Pedialyte replaces lost salts better than a sports drink, which is
    sugary. Small, frequent sips stay down best.

- about: [fever]
  asks:
    - Is sweating normal with X?
    - Are hot flashes and chills normal with X?
  answer: Chills as a fever rises and flushing or sweating as it falls are both usual.

- about: [fever]
  asks:
    - Can you have an infection without X?
    - Does an infection always cause X?
  answer: Many infections cause no fever, especially local ones and those in older adults, so a normal
    temperature does not rule one out.

- about: [swollen-lymph-nodes]
  asks:
    - Are X a cause for concern?
    - Is a slightly larger node under the jaw a concern?
  answer: Small, tender lymph nodes are a usual response to infection and shrink within a few weeks. A node that
    is hard, growing or still there after 2 to 4 weeks needs a check.

- about: [tetanus, cuts-and-scrapes, animal-bites]
  asks:
    - Do I need a tetanus shot?
    - Do I need a tetanus shot for a cut?
    - How long does a tetanus shot last?
  answer: A tetanus booster is due every 10 years, or after 5 years for a deep or dirty wound. See a doctor
    today if you have such a wound and are not up to date.

- about: [flu-shot, vaccines, covid-19-vaccines, shingles-vaccine]
  asks:
    - Can I get X while I am sick?
    - Can I get X with a cold?
    - Can I get X while on antibiotics?
  answer: A mild illness or a course of antibiotics is usually no reason to delay a vaccine, but wait if you
    have a fever or feel very unwell.

- about: [cuts-and-scrapes, insect-bites-and-stings, burns, blisters, ingrown-toenail]
  asks:
    - How do I know if X is infected?
    - What are the signs of infection in X?
  answer: Spreading redness, warmth, swelling, pus, growing pain or fever suggest that a wound is infected. See
    a doctor today for any of these.

- about: [cuts-and-scrapes]
  asks:
    - Does X need stitches?
  answer: A cut that gapes, is deep, is on the face or bleeds after 10 minutes of pressure may need stitches, so
    get care within hours.

- about: [cuts-and-scrapes, burns]
  asks:
    - Should I put hydrogen peroxide on X?
    - Should I keep X covered?
  answer: Wounds heal best when washed with plain water, kept moist with petroleum jelly and covered. Peroxide
    and rubbing alcohol slow healing.
