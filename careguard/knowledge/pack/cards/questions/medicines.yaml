- about: [any-medicine]
  asks:
    - Can I cut X in half?
    - Can I split X?
    - Can I crush X?
    - Can I chew X?
    - Can I open the X capsule?
  answer: Tablets with a score line can usually be split, but extended-release and coated ones must be swallowed
    whole. A pharmacist can tell you which kind you have before you cut, crush or open it.

- about: [any-medicine]
  asks:
    - Does X come in a liquid?
    - Is there a liquid form of X?
    - Is there a chewable X?
    - What if I cannot swallow X pills?
  answer: Many medicines also come as a liquid or a chewable, or can be made up as one. A pharmacist can tell
    you whether yours does.

- about: [any-medicine]
  asks:
    - Is there a generic for X?
    - Is there a cheaper version of X?
    - How much does X cost?
    - Is X expensive?
    - Is X covered by insurance?
  answer: Prices, insurance cover and generic versions vary from place to place. A pharmacist can tell you the
    cost and whether there is a generic, which has the same active ingredient as the brand.

- about: [any-medicine]
  asks:
    - I threw up after taking X, should I take another?
    - What if I vomit after taking X?
  answer: Do not repeat a dose after vomiting without asking a pharmacist or your prescriber, because some may
    already be absorbed. Call your doctor today if you cannot keep your medicine down.

- about: [any-medicine]
  asks:
    - Will X show up on a drug test?
    - Can X cause a false positive drug test?
    - Will X make me fail a drug screen?
  answer: Drug tests usually look for opioids, amphetamines, benzodiazepines, cannabis and cocaine, but other
    medicines sometimes cause a false positive. Tell the tester about every medicine that you take, so that a
    confirming test can be run.

- about: [any-medicine]
  asks:
    - Is generic X the same as the brand?
    - Does generic X make a difference?
  answer: A generic medicine has the same active ingredient and strength as the brand, and works in the same
    way.

- about: [any-medicine]
  asks:
    - Can I travel with X?
    - Can I bring X on a plane?
  answer: Carry medicines in your hand luggage, in their labeled containers, with a copy of the prescription.
    Check the rules of any country that you visit, since some restrict controlled medicines.

- about: [any-medicine]
  asks:
    - Do I need to stop X before surgery?
    - Can I take X before an operation?
  answer: Some medicines are paused before surgery and others must be continued, so ask your surgeon about each
    one well beforehand. Do not stop a prescribed medicine on your own.

- about: [any-medicine]
  asks:
    - What if X does not work?
    - X is not working, what should I do?
    - Why is X not helping?
    - What happens if X doesn't help?
  answer: Tell your prescriber if a medicine is not helping, since it may need more time, another dose or a
    change of treatment. Do not take extra or stop a prescribed medicine on your own.

- about: [any-medicine]
  asks:
    - Can I be allergic to X?
    - What are the signs of an allergic reaction to X?
    - I got a rash from X, what should I do?
  answer: An allergy to a medicine can cause hives, itching or a rash, so call your prescriber before the next
    dose if one appears. Get emergency care for facial swelling, trouble breathing, or a rash that blisters or
    peels.

- about: [any-medicine]
  asks:
    - Can I get a refill of X?
    - Can you refill my X?
    - What if I run out of X?
  answer: A refill has to come from your prescriber or pharmacy. Ask before you run out, since a pharmacist can
    sometimes give an emergency supply.

- about: [any-medicine]
  asks:
    - Does X contain gluten?
    - Does X have lactose in it?
    - What are the inactive ingredients of X?
    - Does X contain dye?
  answer: Inactive ingredients such as lactose, starch and dyes differ between makers of the same medicine. The
    leaflet lists them, and a pharmacist can check your particular product.

- about: [antibiotic-class]
  asks:
    - Do I have to finish X?
    - Can I stop X when I feel better?
    - Do I need to take all of the X?
  answer: Take an antibiotic for as long as it was prescribed, even if you feel better, unless your prescriber
    tells you otherwise.

- about: [antibiotic-class]
  asks:
    - How many days do I take X?
    - How long is a course of X?
    - How long do I need to take X for?
  answer: An antibiotic course commonly lasts 3 to 10 days, depending on the infection and the medicine. Keep to
    the length on your prescription label.

- about: [antibiotic-class]
  asks:
    - Should I take a probiotic with X?
    - Should I eat yogurt while on X?
  answer: Probiotics may lower the chance of diarrhea from antibiotics, and are best taken about 2 hours apart
    from them. Ask a doctor first if your immune system is weak.

- about: [antibiotic-class]
  asks:
    - Can I buy X online?
    - Can I buy X off the internet?
  answer: Antibiotics by mouth need a prescription, and those sold online without one may be fake or wrong for
    your infection. See a doctor if you think that you need one.

- about: [antibiotic-class]
  asks:
    - X is upsetting my stomach, what can I do?
    - How do I avoid nausea from X?
  answer: Most antibiotics are easier on the stomach with food and a full glass of water, unless the label says
    otherwise. Call your doctor if you vomit doses or get watery or bloody diarrhea.

- about: [antibiotic-class]
  asks:
    - Can X delay my period?
    - Does X affect your period?
  answer: Antibiotics do not usually change a period, although being ill can delay one. Take a pregnancy test if
    your period is over a week late.

- about: [antibiotic-class]
  asks:
    - How long after starting X am I contagious?
    - Am I still contagious after 24 hours on X?
  answer: Strep throat and many other bacterial infections stop spreading after about 24 hours of antibiotics,
    once any fever has gone. Antibiotics do not make a virus less contagious.

- about: [antibiotic-class]
  asks:
    - Can I become resistant to X?
    - Will I become immune to X?
    - Is it bad to take X too often?
  answer: Bacteria, and not people, become resistant to antibiotics, and each unneeded course makes that more
    likely. Frequent antibiotics also raise the risk of diarrhea and yeast infections.

- about: [antibiotic-class]
  asks:
    - Will X bring down my fever?
    - Will X help with the pain?
  answer: Antibiotics do not ease pain or fever directly, but both usually improve in 2 to 3 days as a bacterial
    infection clears. Call your doctor if they do not.

- about: [amoxicillin, augmentin, cephalexin, cefdinir, azithromycin, doxycycline, nitrofurantoin, bactrim,
    metronidazole, ciprofloxacin, clindamycin, penicillin, antibiotics]
  asks:
    - Does X affect birth control?
    - Will X make my birth control less effective?
    - Does X interfere with the pill?
    - Can I take X with birth control?
  answer: Common antibiotics do not weaken hormonal birth control, though rifampin and rifabutin do. Use condoms
    as well if an antibiotic gives you vomiting or severe diarrhea.

- about: [amoxicillin, augmentin, cephalexin, cefdinir, azithromycin, nitrofurantoin, penicillin, antibiotics]
  asks:
    - Can I take Tylenol or Advil with X?
    - Can I take a pain reliever while on X?
  answer: Most common antibiotics do not interact with everyday pain relievers. A pharmacist can check your own
    antibiotic, and which pain reliever suits you.

- about: [cephalosporin-class]
  asks:
    - Is X related to penicillin?
    - Is X a penicillin?
    - Is X in the penicillin family?
  answer: Cephalosporins are not penicillins, but the two are related, and a few people who are allergic to one
    react to the other. Tell your prescriber about any penicillin allergy.

- about: [nitrofurantoin]
  asks:
    - Is X a sulfa drug?
    - Does X contain sulfa?
  answer: Nitrofurantoin is not a sulfa drug or a penicillin.

- about: [nitrofurantoin]
  asks:
    - Why is my urine dark on X?
    - Does X change the color of urine?
  answer: Nitrofurantoin can turn urine dark yellow or brown, which is harmless. Call your doctor today if your
    skin or eyes also turn yellow.

- about: [azithromycin]
  asks:
    - Does X treat strep?
    - Will X cover strep throat?
  answer: Doctors use azithromycin for strep throat mainly when a person cannot take penicillin, because some
    strep is resistant to it.

- about: [azithromycin]
  asks:
    - Does X keep working after I finish it?
    - How long does X stay in your system?
  answer: Azithromycin stays in the body and keeps working for about 5 days or more after the last dose.

- about: [doxycycline, minocycline]
  asks:
    - Can I have dairy with X?
    - Can I drink milk with X?
    - Can I take vitamins with X?
  answer: Calcium, iron, magnesium and antacids reduce the absorption of tetracycline antibiotics, so keep
    supplements 2 to 3 hours apart. Milk has a smaller effect on doxycycline and minocycline.

- about: [doxycycline]
  asks:
    - Why can't I lie down after X?
    - Can I take X before bed?
  answer: Doxycycline can burn the food pipe if it sticks there, so stay upright for 30 minutes after a dose.

- about: [ciprofloxacin, levofloxacin]
  asks:
    - Can I exercise on X?
    - Can X cause tendon damage?
  answer: Fluoroquinolone antibiotics can inflame or tear tendons, so avoid hard exercise during the course.
    Call your doctor right away about any tendon pain.

- about: [metronidazole]
  asks:
    - Is X gel as effective as the pills?
    - Is the X gel or tablet better?
  answer: Metronidazole gel and pills cure bacterial vaginosis about equally well, and the gel causes less
    nausea. Only the pills treat trichomoniasis.

- about: [fluconazole]
  asks:
    - Do I need a second dose of X?
    - Can I take another X if symptoms remain?
  answer: One dose of fluconazole clears most yeast infections over several days. Doctors sometimes prescribe
    another after 3 days, so ask yours before taking more.

- about: [miconazole, clotrimazole]
  asks:
    - Can I use X on my period?
    - Can I use a tampon with X?
  answer: Vaginal yeast creams can be used during a period, with pads and not tampons, which soak up the
    medicine.

- about: [miconazole, clotrimazole]
  asks:
    - Is it normal for X to burn?
    - Why does X itch more?
  answer: Vaginal yeast creams can cause mild burning or itching at first. Wash the cream off and call a doctor
    if there is severe burning, swelling or hives.

- about: [valacyclovir, acyclovir, famciclovir]
  asks:
    - Can I take X every day to prevent outbreaks?
    - What is suppressive therapy with X?
    - What is suppression therapy for herpes?
  answer: Suppressive therapy is a daily antiviral that doctors prescribe to make herpes outbreaks rarer and
    lower the chance of passing the virus on.

- about: [valacyclovir, acyclovir, famciclovir]
  asks:
    - Does X cure herpes?
    - Will X get rid of the virus?
  answer: Antivirals shorten and prevent herpes outbreaks, but do not remove the virus from the body.

- about: [valacyclovir, acyclovir]
  asks:
    - What is the difference between Valtrex and acyclovir?
    - Is valacyclovir better than acyclovir?
  answer: Valacyclovir turns into acyclovir in the body, so the two work equally well. Valacyclovir is absorbed
    better and needs fewer doses a day.

- about: [paxlovid]
  asks:
    - Who qualifies for X?
    - Am I eligible for X?
    - Who should take X?
  answer: Doctors prescribe Paxlovid within 5 days of symptoms for people at higher risk from COVID-19, such as
    those over 50 or with diabetes, obesity or lung disease.

- about: [paxlovid]
  asks:
    - What is X rebound?
    - Can symptoms come back after X?
  answer: Symptoms sometimes return a few days after Paxlovid, usually mildly, and you can be contagious again.
    Call your doctor if they worsen.

- about: [oseltamivir]
  asks:
    - Is it too late to take X?
    - Does X work after 48 hours?
  answer: Oseltamivir works best within 48 hours of the first symptoms, but doctors may still use it later for
    severe or high-risk flu.

- about: [antidepressant-class]
  asks:
    - Can X make anxiety worse at first?
    - Is it normal to feel more anxious after starting X?
    - Is it normal to feel worse when starting X?
  answer: Antidepressants can increase anxiety or restlessness in the first week or two, and that usually fades.
    Call your prescriber if it is severe, and get emergency help for any thoughts of suicide.

- about: [antidepressant-class]
  asks:
    - How long do I have to stay on X?
    - Will I need X forever?
    - Do I have to take X for life?
    - Is X a long term medication?
  answer: Doctors usually continue an antidepressant for 6 to 12 months after you feel well, and longer if the
    illness has come back before. Plan any stop with your prescriber.

- about: [antidepressant-class]
  asks:
    - Will X change my personality?
    - Will X make me feel like a zombie?
    - Can X make me feel numb or emotionless?
  answer: Antidepressants do not change who you are, but some people feel emotionally flat on them. Tell your
    prescriber if you do, since a change of dose or medicine often helps.

- about: [antidepressant-class]
  asks:
    - Can I smoke weed on X?
    - Can I use marijuana with X?
    - Does cannabis interact with X?
  answer: Cannabis can add to the dizziness and drowsiness from antidepressants, and can worsen anxiety and
    depression. Tell your prescriber if you use it.

- about: [antidepressant-class]
  asks:
    - How long do the side effects of X last?
    - Do the side effects of X go away?
  answer: Early side effects of antidepressants, such as nausea and headache, often fade within 2 weeks. Sexual
    problems and weight change can last, so tell your prescriber about them.

- about: [antidepressant-class]
  asks:
    - How do I know if X is working?
    - How will I know X is helping?
  answer: Sleep, appetite and energy often improve first on an antidepressant, and mood follows over 4 to 8
    weeks. Tell your prescriber if nothing has changed by then.

- about: [antidepressant-class]
  asks:
    - Can I switch from X to another antidepressant?
    - How do I switch from X?
  answer: Doctors often switch antidepressants, either directly or by lowering one while raising the other.
    Follow your prescriber's plan, since overlaps and sudden stops both cause problems.

- about: [ssri-class, snri-class]
  asks:
    - Can I take X as needed?
    - Do I have to take X every day?
  answer: SSRI and SNRI antidepressants work only when taken regularly, and do not give quick relief when taken
    as needed.

- about: [ssri-class, snri-class]
  asks:
    - Does X lower sex drive?
    - Does X cause sexual side effects?
    - Can X cause erectile dysfunction?
  answer: SSRI and SNRI antidepressants often lower sex drive or delay orgasm, and can weaken erections. Tell
    your prescriber, since a change of dose or medicine can help.

- about: [ssri-class]
  asks:
    - Does X cause weight gain?
    - Will X make me gain weight?
  answer: SSRIs can cause a small weight gain over months, though many people's weight does not change.

- about: [ssri-class, snri-class]
  asks:
    - Can I drink coffee on X?
    - Can I have caffeine with X?
  answer: Caffeine can add to the jitters and poor sleep that antidepressants cause early on, so keep it low at
    first.

- about: [ssris, snris]
  asks:
    - What is the difference between an SSRI and an SNRI?
  answer: SSRIs raise serotonin, while SNRIs raise both serotonin and norepinephrine. Both treat depression and
    anxiety, and SNRIs can also ease nerve pain but may raise blood pressure.

- about: [ssri-class]
  asks:
    - What is the difference between Lexapro and Zoloft?
    - Which SSRI is best?
    - Is Prozac better than Zoloft?
    - Which antidepressant has the fewest side effects?
  answer: SSRIs work about equally well, and differ mainly in side effects, interactions and how long they stay
    in the body. People respond differently, so a prescriber may need to try more than one.

- about: [bupropion]
  asks:
    - Can I take X with Lexapro?
    - Can X be combined with an SSRI?
    - Can I take X and Zoloft together?
    - Can I take X with Prozac?
  answer: Doctors sometimes prescribe bupropion with an SSRI, but the pair can raise the SSRI's level and the
    risk of seizures. Combine them only if one prescriber knows about both.

- about: [bupropion]
  asks:
    - Does X cause weight gain?
    - Does X help with weight loss?
  answer: Bupropion does not usually cause weight gain, and some people lose a little weight on it.

- about: [bupropion]
  asks:
    - Does X cause sexual side effects?
    - Does X affect sex drive?
  answer: Bupropion is much less likely than SSRIs to cause sexual side effects.

- about: [bupropion]
  asks:
    - Does X help with anxiety?
    - Can X make anxiety worse?
  answer: Bupropion is not a main treatment for anxiety, and can increase jitteriness, especially at first.

- about: [bupropion]
  asks:
    - Does X help with ADHD?
    - Is X a stimulant?
  answer: Bupropion is an antidepressant and not a stimulant, though doctors sometimes use it for ADHD.

- about: [buspirone]
  asks:
    - Can I take X as needed?
    - Does X work right away for panic attacks?
  answer: Buspirone works only when taken every day, and does not stop a panic attack.

- about: [buspirone]
  asks:
    - Will X make me feel like a zombie?
    - Does X make you sleepy?
    - Is X sedating?
  answer: Buspirone is much less sedating than benzodiazepines, though it can cause dizziness or some
    drowsiness.

- about: [buspirone, hydroxyzine]
  asks:
    - What is the difference between Buspar and hydroxyzine?
    - Is Buspar or hydroxyzine better for me?
  answer: Buspirone is taken daily and eases anxiety over weeks, while hydroxyzine works within an hour and
    causes drowsiness. Neither is habit-forming, and your prescriber can say which fits.

- about: [hydroxyzine]
  asks:
    - Can I take X as needed?
    - Can I take X for panic attacks?
  answer: Doctors often prescribe hydroxyzine to be taken as needed for anxiety, within the limit on the label.

- about: [hydroxyzine, trazodone]
  asks:
    - Does X help with sleep?
    - Is X a sleeping pill?
  answer: Doctors sometimes prescribe hydroxyzine or trazodone for sleep, because both cause drowsiness and
    neither is a controlled substance.

- about: [hydroxyzine, buspirone]
  asks:
    - Does X cause weight gain?
    - Does X affect weight?
  answer: Weight gain is not a usual side effect of buspirone or hydroxyzine. Tell your doctor if your weight
    changes.

- about: [propranolol]
  asks:
    - Can I take X as needed for anxiety?
    - When do I take X before a presentation?
  answer: For performance anxiety, doctors may prescribe propranolol to be taken about an hour before the event.
    Propranolol calms a racing heart and shaking, and not the worry itself.

- about: [benzodiazepine-class]
  asks:
    - Can I take X every day?
    - Why won't doctors prescribe X long term?
  answer: Daily benzodiazepines can cause dependence within weeks, so doctors usually prescribe them only
    briefly. Never stop suddenly after regular use, since that can cause seizures.

- about: [stimulant-class, atomoxetine, adhd]
  asks:
    - Is there a non stimulant medicine for ADHD?
    - What are the nonstimulant options for ADHD?
  answer: Doctors use atomoxetine and guanfacine as non-stimulant medicines for ADHD. Non-stimulants take weeks
    to work and are not controlled substances.

- about: [melatonin]
  asks:
    - Is it safe to take X every night?
    - Can I take X long term?
    - Can you get dependent on X?
  answer: Melatonin does not seem to be habit-forming, but nightly use for more than a few months is not well
    studied. See a doctor if poor sleep lasts over a month.

- about: [nsaid-class]
  asks:
    - X bothers my stomach, what can I take with it?
    - How do I protect my stomach from X?
    - Can I prevent stomach irritation from X?
  answer: Food and the lowest dose for the shortest time make NSAIDs easier on the stomach, and doctors
    sometimes add an acid reducer to protect it. Get emergency care for black stools or vomiting blood.

- about: [nsaid-class]
  asks:
    - Is there something stronger than X?
    - Is there anything stronger than X for pain?
  answer: NSAIDs relieve pain about equally well, and taking two together adds risk without more relief. See a
    doctor if pain is not controlled, since the next step depends on its cause.

- about: [nsaid-class]
  asks:
    - Is X bad for your kidneys?
    - Is X hard on the kidneys?
  answer: NSAIDs can harm the kidneys, especially with long use, dehydration, kidney disease or blood pressure
    medicines.

- about: [nsaid-class]
  asks:
    - Is X a blood thinner?
    - Does X thin your blood?
  answer: NSAIDs are not anticoagulants, but most make bleeding more likely, especially from the stomach.

- about: [nsaid-class]
  asks:
    - What can I take instead of X?
    - Is there an alternative to X?
  answer: Acetaminophen is the usual pain reliever for people who need to avoid NSAIDs. A pharmacist can tell
    you whether it suits you.

- about: [acetaminophen]
  asks:
    - Is X bad for your liver?
    - Can X damage the liver?
  answer: Acetaminophen rarely harms the liver at label doses, but too much can destroy it. Heavy drinking and
    liver disease raise the risk.

- about: [acetaminophen, ibuprofen]
  asks:
    - Is Tylenol or Advil better?
    - Should I take Tylenol or ibuprofen?
    - What is the difference between Tylenol and Advil?
    - Is Aleve or Tylenol best for pain?
    - Which is better for inflammation, Tylenol or ibuprofen?
  answer: Acetaminophen eases pain and fever, while NSAIDs such as ibuprofen and naproxen also reduce
    inflammation. NSAIDs are harder on the stomach, kidneys and heart, and too much acetaminophen harms the
    liver.

- about: [naproxen, ibuprofen]
  asks:
    - What is the difference between Aleve and Advil?
    - Is naproxen stronger than ibuprofen?
  answer: Naproxen and ibuprofen are NSAIDs that work about equally well, but naproxen lasts 8 to 12 hours and
    ibuprofen 4 to 6. Do not take the two together.

- about: [gabapentin, pregabalin]
  asks:
    - Is X hard on the kidneys?
    - Is X bad for your kidneys?
  answer: Gabapentin and pregabalin do not usually damage the kidneys, but they build up when the kidneys are
    weak, so doctors lower the dose.

- about: [corticosteroid-class]
  asks:
    - Do I need to taper X?
    - Why do I have to taper X?
  answer: A steroid course of about a week often needs no taper, but after longer use the dose must come down
    slowly so that the adrenal glands recover. Follow your prescriber's schedule.

- about: [prednisone, methylprednisolone, prednisolone, dexamethasone, corticosteroids]
  asks:
    - Does X weaken your immune system?
    - Does X lower immunity?
  answer: Steroids weaken the immune system, mainly at high doses or with weeks of use. Call your doctor about
    any fever while you take one.

- about: [prednisone, methylprednisolone, prednisolone, dexamethasone, corticosteroids]
  asks:
    - Will X make me gain weight?
    - Does X cause weight gain?
  answer: Steroids increase appetite and hold water, but a course of a week or so seldom causes lasting weight
    gain. Longer use often does.

- about: [topical-steroid-class, hydrocortisone]
  asks:
    - How long can I use X?
    - How long should I use X for?
    - Can I use X every day?
  answer: Steroid creams are usually used for 1 to 2 weeks at a time, and over-the-counter ones for up to 7
    days, because long use thins the skin.

- about: [topical-steroid-class, hydrocortisone]
  asks:
    - Can I put X on my face?
    - Can I use X on my eyelids?
    - Can I use X on my genitals?
  answer: Skin on the face, eyelids and genitals thins easily, so ask a doctor before using a steroid cream
    there.

- about: [topical-steroid-class, hydrocortisone]
  asks:
    - Can I use moisturizer with X?
    - Do I put lotion on before or after X?
  answer: Moisturizer can be used alongside a steroid cream, with about 30 minutes between the two.

- about: [tretinoin, adapalene, retinol]
  asks:
    - What is purging with X?
    - Will X make my acne worse at first?
    - Is it normal to break out on X?
  answer: Retinoid creams can make acne flare for the first 4 to 6 weeks, which is called purging, before the
    skin improves by about 12 weeks.

- about: [tretinoin, adapalene, retinol, benzoyl-peroxide]
  asks:
    - How do I stop the peeling from X?
    - Can I use moisturizer with X?
    - X is drying out my skin, what can I do?
  answer: A pea-sized amount, use every other night and a plain moisturizer reduce dryness and peeling from acne
    creams.

- about: [tretinoin, benzoyl-peroxide]
  asks:
    - Can I use benzoyl peroxide with tretinoin?
  answer: Benzoyl peroxide can break down tretinoin and add to irritation, so doctors usually have one used in
    the morning and the other at night.

- about: [isotretinoin]
  asks:
    - Is X an antibiotic?
    - Is X like an antibiotic?
  answer: Isotretinoin is not an antibiotic, but a form of vitamin A that shrinks the oil glands. Isotretinoin
    causes severe birth defects, so pregnancy must be prevented while taking it and for a month after.

- about: [spironolactone]
  asks:
    - How long does X take to work for acne?
  answer: Spironolactone takes about 3 months to improve acne.

- about: [loratadine, fexofenadine, desloratadine, cetirizine, levocetirizine]
  asks:
    - Is X non drowsy?
    - Does X make you sleepy?
    - Which antihistamine is least drowsy?
    - Can I take X during the day?
  answer: Loratadine and fexofenadine rarely cause drowsiness, while cetirizine and levocetirizine make some
    people sleepy. All four are much less sedating than diphenhydramine.

- about: [loratadine, fexofenadine, cetirizine]
  asks:
    - What is the difference between Allegra and Zyrtec?
    - Is Zyrtec better than Claritin?
    - Which antihistamine is best?
    - What is the difference between Claritin and Allegra?
  answer: Cetirizine, loratadine and fexofenadine are all-day antihistamines that work similarly. Cetirizine
    acts a little faster, but is the likeliest of the three to cause drowsiness.

- about: [nonsedating-antihistamine-class]
  asks:
    - Can I take X every day?
    - Is it safe to take X long term?
  answer: Newer antihistamines are often taken daily through an allergy season. See a doctor if you need one all
    year.

- about: [antihistamine-class]
  asks:
    - Does X help with a cold?
    - Will X help with congestion?
  answer: Antihistamines ease sneezing and itching from allergies, but do little for a cold or a blocked nose.

- about: [nasal-steroid-class]
  asks:
    - How do I use X?
    - What is the right way to spray X?
  answer: For a steroid nose spray, blow your nose, lean forward, aim away from the middle of the nose and sniff
    gently. Steroid nose sprays work best when used every day.

- about: [nasal-steroid-class]
  asks:
    - Will X help with ear pressure?
    - Does X help with fluid in the ear?
  answer: A steroid nose spray may ease ear pressure that comes from allergies, though it takes 1 to 2 weeks and
    the evidence is limited.

- about: [nasal-steroid-class]
  asks:
    - Can I use X long term?
    - Is X addictive like Afrin?
    - Does X cause rebound congestion?
  answer: Steroid nose sprays do not cause rebound congestion, and are often used for months. Ask a doctor about
    use beyond 6 months, or 2 months for a child.

- about: [azelastine]
  asks:
    - What is a nasal antihistamine?
    - Is there an antihistamine nasal spray?
  answer: Azelastine is an antihistamine nasal spray for sneezing and a runny or stuffy nose.

- about: [guaifenesin]
  asks:
    - What is the difference between Mucinex and Mucinex DM?
    - What is Mucinex D?
  answer: Plain Mucinex is guaifenesin, which thins mucus. Mucinex DM adds a cough suppressant, and Mucinex D
    adds a decongestant.

- about: [albuterol]
  asks:
    - Can X make your heart race?
    - Is it normal to feel shaky after X?
  answer: Albuterol often causes shakiness and a fast heartbeat that pass within an hour or so. Get emergency
    care for chest pain or an irregular heartbeat.

- about: [ppi-class]
  asks:
    - Can I take Tums with X?
    - Can I take an antacid while on X?
  answer: Antacids can be used for quick relief while a proton pump inhibitor takes effect.

- about: [ppi-class, h2-blocker-class]
  asks:
    - What is the difference between Pepcid and omeprazole?
    - Is famotidine better than omeprazole?
  answer: Famotidine works within an hour and suits occasional heartburn, while omeprazole takes days but cuts
    acid more strongly.

- about: [bismuth-subsalicylate]
  asks:
    - Why is my stool black after X?
    - Does X turn your tongue black?
  answer: Bismuth subsalicylate can harmlessly darken the tongue and stool for a few days. Get emergency care if
    stool is tarry or you feel faint.

- about: [bismuth-subsalicylate]
  asks:
    - Is Pepto the same as Pepto Bismol?
  answer: Pepto is short for Pepto-Bismol, a brand of bismuth subsalicylate.

- about: [polyethylene-glycol]
  asks:
    - Can I take X every day?
    - Is X habit forming?
  answer: Polyethylene glycol is not habit-forming, but ask a doctor before using it for more than 7 days.

- about: [metformin]
  asks:
    - X upsets my stomach, what can I do?
    - How do I stop diarrhea from X?
    - X gives me diarrhea, what can I do?
    - Is there an alternative to X that does not upset my stomach?
  answer: Metformin upsets the stomach less with meals or in the extended-release form, and the effect often
    fades within weeks. Ask your prescriber about those or another medicine, and do not stop on your own.

- about: [metformin]
  asks:
    - Does X help with weight loss?
    - Will X make me lose weight?
  answer: Metformin causes a small weight loss in some people, but is not a weight-loss medicine.

- about: [metformin]
  asks:
    - Is X bad for your kidneys?
  answer: Metformin does not damage the kidneys, but can build up when they are weak, so doctors check kidney
    function.

- about: [glp1-agonist-class]
  asks:
    - Will I gain the weight back after stopping X?
    - Do I have to take X forever?
  answer: Most people regain much of the weight after stopping a GLP-1 medicine, so doctors treat it as a
    long-term treatment.

- about: [glp1-agonist-class]
  asks:
    - How do I reduce nausea on X?
    - What should I eat on X?
  answer: Small, slow meals that are low in fat, with plenty of fluid, ease nausea from GLP-1 medicines. Get
    emergency care for severe belly pain or constant vomiting.

- about: [glp1-agonist-class]
  asks:
    - Can X cause hair loss?
  answer: Some people shed hair on GLP-1 medicines, probably from fast weight loss, and it usually grows back.

- about: [glp1-agonist-class]
  asks:
    - Where do I inject X?
  answer: Injected GLP-1 medicines go under the skin of the belly, thigh or upper arm, in a different spot each
    time.

- about: [semaglutide]
  asks:
    - What is the difference between Ozempic and Wegovy?
  answer: Ozempic and Wegovy both contain semaglutide. Ozempic is approved for type 2 diabetes, and Wegovy for
    weight loss.

- about: [levothyroxine]
  asks:
    - Can I have coffee with X?
    - How long after X can I drink coffee?
    - How long after X can I eat?
  answer: Coffee and food reduce the absorption of levothyroxine, so wait 30 to 60 minutes after the tablet.

- about: [levothyroxine]
  asks:
    - Will I need X forever?
    - Do I have to take X for life?
  answer: Most people with an underactive thyroid need levothyroxine for life, with blood tests to adjust the
    dose.

- about: [levothyroxine]
  asks:
    - Will X help me lose weight?
  answer: Levothyroxine may reverse a few pounds gained from an underactive thyroid, but is dangerous as a
    weight-loss medicine.

- about: [blood-pressure-medicine-class, statin-class]
  asks:
    - Will I need X forever?
    - Do I have to take X for life?
    - Can I stop X once my numbers are normal?
  answer: Blood pressure and cholesterol medicines work only while they are taken, so most people need them long
    term. Lifestyle changes sometimes let a doctor lower the dose, but do not stop on your own.

- about: [ace-inhibitor-class]
  asks:
    - Will the cough from X go away?
    - Why does X make me cough?
  answer: An ACE inhibitor causes a dry cough in about 1 in 10 people, which usually lasts as long as it is
    taken. Ask your prescriber about a different medicine.

- about: [hormonal-contraceptive-class, birth-control]
  asks:
    - Does X cause weight gain?
    - Will X make me gain weight?
  answer: Most birth control causes little or no weight gain, though the shot can.

- about: [hormonal-contraceptive-class, birth-control, iud]
  asks:
    - Does X cause infertility?
    - Does X affect future fertility?
  answer: Birth control does not cause infertility. Fertility returns quickly after most methods, but can take
    up to a year after the shot.

- about: [hormonal-contraceptive-class, birth-control]
  asks:
    - Does X help with acne?
    - Can X help with cramps?
    - Does X regulate periods?
  answer: The combined pill often improves acne and makes periods lighter, more regular and less painful.

- about: [hormonal-contraceptive-class, birth-control]
  asks:
    - Can X cause depression?
    - Does X affect mood?
  answer: Hormonal birth control changes mood in some people. Tell your prescriber if you feel low, since
    another method may suit you better.

- about: [combined-birth-control-pill]
  asks:
    - Can I skip my period on X?
    - Can I skip the placebo week of X?
  answer: Many people skip the inactive week of the combined pill to skip a period, which can cause spotting.
    Ask your prescriber how to do so with your brand.

- about: [emergency-contraception]
  asks:
    - Does X work after ovulation?
    - Does X work if I already ovulated?
  answer: The morning-after pill works by delaying ovulation, so it is unlikely to work once ovulation has
    happened. A copper IUD fitted within 5 days still works, so call a clinic today.

- about: [emergency-contraception]
  asks:
    - Can X delay my period?
    - Is bleeding normal after X?
  answer: The morning-after pill can cause spotting and move the next period by about a week. Take a pregnancy
    test if it is later than that.

- about: [emergency-contraception]
  asks:
    - Does weight affect X?
    - Is there a weight limit for X?
  answer: The levonorgestrel morning-after pill may work less well above about 165 pounds. A pharmacist or
    clinic can tell you about other options.

- about: [phenazopyridine]
  asks:
    - Does X cure a UTI?
    - Will X get rid of the infection?
  answer: Phenazopyridine only numbs the burning, and does not cure a urinary infection. See a doctor within a
    day or two.

- about: [phenazopyridine]
  asks:
    - Will X affect a urine test?
  answer: The dye in phenazopyridine can distort a urine dipstick test, so tell the clinic if you have taken it.

- about: [iron]
  asks:
    - How do I absorb X better?
    - Should I take X with vitamin C?
  answer: Iron is absorbed best on an empty stomach, and away from tea, coffee, dairy and antacids. Vitamin C
    may help a little.

- about: [vitamin-c, vitamin-d]
  asks:
    - Does X help with a cold?
    - Will X boost my immune system?
  answer: Vitamin supplements do little for a cold that has started, and do not boost immunity unless you lack
    the vitamin.

- about: [artificial-tears, olopatadine, ofloxacin, moxifloxacin, tobramycin, ketotifen]
  asks:
    - How do I put in eye drops?
    - Can I use the same dropper for both eyes?
  answer: Wash your hands, tilt your head back, pull down the lower lid and let one drop fall in without the tip
    touching the eye. One bottle can serve both eyes if the tip stays clean.

- about: [artificial-tears, olopatadine, ofloxacin, moxifloxacin, tobramycin, erythromycin]
  asks:
    - Can I wear contacts while using X?
  answer: Take contact lenses out before using eye medicine, and leave them out until any redness or infection
    has cleared.

- about: [ofloxacin, swimmers-ear]
  asks:
    - How do I put in ear drops?
  answer: Warm the bottle in your hand, lie with the sore ear up, put in the drops and stay still for 5 minutes.

- about: [any-medicine]
  asks:
    - Will I need X forever?
    - Do I have to take X for the rest of my life?
  answer: How long a medicine is needed depends on what it treats and how you respond, so ask your prescriber.
    Do not stop a prescribed medicine on your own.

- about: [any-medicine]
  asks:
    - What happens if I miss a dose of X?
    - What should I do if I forget to take X?
    - What if I missed my X?
  answer: For most medicines, take a missed dose when you remember, unless the next dose is nearly due, and do not
    double up. Call a pharmacist today if it was insulin, a blood thinner, birth control, or a seizure, HIV or
    transplant medicine.

- about: [oxymetazoline]
  asks:
    - Can I use X for a week?
    - How many days can I use X?
    - Can I use X every day?
  answer: Oxymetazoline should not be used for more than 3 days in a row, because longer use brings the congestion
    back worse.
