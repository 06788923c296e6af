- id: back-pain
  title: Back pain
  aliases: [backache, low back pain, lower back pain, lumbago, back strain, lumbar strain, back spasm, back hurts]
  sections:
    about: Most back pain comes from strained muscles or ligaments and is not a sign of serious damage.
    symptoms: Back pain from a strain feels like aching, stiffness or spasm that changes with movement.
    causes: Back pain is usually caused by a strain from lifting, twisting or long sitting, and less often by a
      disc or arthritis.
    tests: Most back pain needs only an exam, and scans are kept for warning signs or lasting pain.
    treatment: Ibuprofen can ease back pain for a few days. Acetaminophen is another option for back pain. Physical
      therapy helps back pain that keeps returning.
    self_care: Staying gently active helps back pain more than bed rest does. A heat pack, short walks and easy
      stretches can ease back pain.
    prevention: Regular exercise, a stronger core and lifting with the legs help prevent back pain.
    outlook: Most back pain improves within a few weeks.
    see_doctor: Get emergency care if back pain comes with leg weakness, numbness in the groin or loss of bladder
      or bowel control. See a doctor today if back pain is severe, follows a fall or comes with fever. See a doctor
      if back pain is not improving after a week or two.
  sources: ['medlineplus:backpain']

- id: sprains-and-strains
  title: Sprains and strains
  aliases: [sprain, strain, sprained ankle, twisted ankle, rolled ankle, pulled muscle, sprained wrist, muscle strain,
    ankle pain]
  sections:
    about: A sprain is an overstretched or torn ligament, while a strain injures a muscle or tendon.
    symptoms: A sprain causes pain, swelling and bruising around a joint.
    causes: A sprain or strain is caused by a twist, fall or sudden overstretch.
    tests: Doctors diagnose a sprain by exam, with an X-ray if a bone may be broken.
    treatment: Acetaminophen can ease the pain of a sprain. Ibuprofen is another option for a sprain.
    self_care: Rest a sprain, raise the limb, wrap the joint lightly and apply a cloth-covered ice pack for up to
      20 minutes at a time. Start moving a sprained joint gently once the pain allows. Ice suits a sprain for the
      first 2 days, and heat can ease stiffness after the swelling settles.
    prevention: Warming up, supportive shoes and balance exercises help prevent sprains.
    outlook: A mild sprain feels better in about 2 weeks, and a severe sprain can take months.
    see_doctor: See a doctor today if you cannot put weight on a sprained joint or the swelling is severe. Get emergency
      care if the limb looks misshapen or is numb, cold or blue.
  sources: ['medlineplus:sprainsandstrains']

- id: osteoarthritis
  title: Osteoarthritis
  aliases: [arthritis, wear and tear arthritis, degenerative joint disease, oa]
  sections:
    about: Osteoarthritis is the gradual breakdown of joint cartilage, causing pain and stiffness in the knees,
      hips or hands.
    symptoms: Osteoarthritis brings joint pain with use, brief morning stiffness and sometimes swelling or grating.
    causes: Age, past injury and extra weight raise the risk of osteoarthritis. Osteoarthritis can run in families.
    tests: Doctors diagnose osteoarthritis with an exam and sometimes an X-ray.
    treatment: Diclofenac gel can ease osteoarthritis in a knee or hand. Acetaminophen is another option for osteoarthritis.
      Doctors may offer injections or joint replacement for severe osteoarthritis.
    self_care: Low-impact exercise, strength training, heat and losing extra weight ease osteoarthritis.
    prevention: Staying active and keeping a healthy weight lower the risk of osteoarthritis.
    outlook: Osteoarthritis has no cure, but staying active protects movement.
    see_doctor: See a doctor if joint pain limits daily life. See a doctor today if a joint is hot and swollen.
  sources: ['medlineplus:osteoarthritis']

- id: rheumatoid-arthritis
  title: Rheumatoid arthritis
  aliases: [ra, inflammatory arthritis]
  sections:
    about: Rheumatoid arthritis is an autoimmune disease that inflames joints, usually on both sides of the body.
    symptoms: Rheumatoid arthritis causes swollen joints, tiredness and long morning stiffness.
    causes: The cause of rheumatoid arthritis is unknown, but genes, hormones and smoking play a part.
    tests: Doctors diagnose rheumatoid arthritis with a joint exam, blood tests and imaging.
    treatment: Doctors treat rheumatoid arthritis early with medicines such as methotrexate to prevent joint damage.
    self_care: Gentle exercise and not smoking help rheumatoid arthritis.
    outlook: Rheumatoid arthritis has no cure, but early treatment can prevent serious joint damage.
    see_doctor: See a doctor if joints stay swollen for weeks. See a doctor today if you get a fever on rheumatoid
      arthritis medicines.
  sources: ['medlineplus:rheumatoidarthritis']

- id: gout
  title: Gout
  aliases: [gout attack, uric acid, gout flare]
  sections:
    about: Gout is sudden, severe joint pain, often in the big toe, caused by uric acid crystals.
    symptoms: Gout makes a joint suddenly hot, red, swollen and very tender, often overnight.
    causes: Gout is caused by uric acid building up, which alcohol, red meat, sugary drinks and kidney disease encourage.
      Gout can run in families.
    tests: Doctors diagnose gout with an exam, a uric acid blood test and sometimes a joint fluid sample.
    treatment: Doctors treat gout flares with anti-inflammatory medicines and prevent flares with allopurinol.
    self_care: Rest, ice and water ease a gout flare. Less beer, red meat, shellfish and sugary drink helps prevent
      gout.
    prevention: Less alcohol, fewer sugary drinks and a healthy weight help prevent gout attacks.
    outlook: A gout flare lasts 1 to 2 weeks untreated.
    see_doctor: See a doctor today if a joint is suddenly hot and swollen. Get emergency care if a hot joint comes
      with fever.
  sources: ['medlineplus:gout']

- id: osteoporosis
  title: Osteoporosis
  aliases: [bone loss, osteopenia, brittle bones, bone density]
  sections:
    about: Osteoporosis thins the bones so they break easily, and causes no symptoms before a break.
    symptoms: Osteoporosis usually has no symptoms until a bone breaks, though height loss or a stoop can be a clue.
    causes: Osteoporosis comes from bone loss with age, sped up by menopause, smoking and long-term steroids. Osteoporosis
      can run in families.
    tests: A bone density scan finds osteoporosis and is advised for women from age 65.
    treatment: Doctors treat osteoporosis with medicines such as alendronate.
    self_care: Weight-bearing exercise, calcium-rich food, not smoking and preventing falls protect bones.
    prevention: Weight-bearing exercise, enough calcium and vitamin D, and not smoking help prevent osteoporosis.
    outlook: Osteoporosis has no cure, but treatment lowers the risk of serious fractures.
    see_doctor: See a doctor if you lose height or broke a bone in a minor fall.
  sources: ['medlineplus:osteoporosis']

- id: sciatica
  title: Sciatica
  aliases: [sciatic nerve pain]
  sections:
    about: Sciatica is pain running from the low back down one leg, from an irritated nerve, often pressed by a
      disc.
    symptoms: Sciatica feels like shooting or burning pain down one leg, sometimes with tingling or numbness.
    causes: Sciatica is usually caused by a bulging disc or narrowing in the spine pressing on a nerve.
    tests: Doctors diagnose sciatica by exam, and use an MRI scan if the pain is severe or lasting.
    treatment: Ibuprofen may ease sciatica. Physical therapy helps lasting sciatica.
    self_care: Gentle walking, stretching and heat help sciatica more than bed rest.
    outlook: Sciatica usually improves in 4 to 6 weeks.
    see_doctor: Get emergency care if sciatica affects both legs or comes with weakness, groin numbness or
      bladder or bowel changes. See a doctor if sciatica is not improving after a few weeks.
  sources: ['medlineplus:sciatica']

- id: neck-pain
  title: Neck pain
  aliases: [stiff neck, neck strain, crick in neck]
  sections:
    about: Most neck pain is muscle strain from posture or sleeping position and eases within a few weeks.
    symptoms: Neck pain often comes with stiffness, muscle spasm and headache.
    causes: Neck pain is usually caused by muscle strain, poor posture, whiplash or age-related wear.
    treatment: Acetaminophen can ease neck pain. Ibuprofen is another option for neck pain.
    self_care: Gentle movement, heat and a supportive pillow help neck pain.
    outlook: Most neck pain is not serious and goes away within a few weeks.
    see_doctor: Get emergency care if neck pain follows a crash or fall, or comes with fever, severe headache or
      weakness. See a doctor if neck pain lasts for weeks or tingles down an arm.
  sources: ['medlineplus:neckinjuriesanddisorders']

- id: knee-pain
  title: Knee pain
  aliases: [sore knee, knee injury, swollen knee, runner's knee, meniscus tear]
  sections:
    about: Knee pain commonly comes from overuse, injury or arthritis.
    causes: Knee pain is commonly caused by overuse, a ligament or cartilage injury, or arthritis.
    tests: Doctors assess knee pain with an exam and sometimes an X-ray or MRI scan.
    treatment: Acetaminophen can ease knee pain. Diclofenac gel is another option for knee pain.
    self_care: Rest, ice, raising the leg and later thigh-strengthening exercise help knee pain.
    outlook: Knee pain from a minor strain usually goes away within a few weeks.
    see_doctor: See a doctor today if a knee is hot, locked, very swollen or cannot take weight. See a doctor if
      knee pain lasts a few weeks.
  sources: ['medlineplus:kneeinjuriesanddisorders']

- id: shoulder-pain
  title: Shoulder pain
  aliases: [rotator cuff, shoulder injury]
  sections:
    about: Shoulder pain often comes from irritated rotator cuff tendons or a stiff joint.
    causes: Shoulder pain is commonly caused by rotator cuff problems, bursitis, frozen shoulder or arthritis.
    treatment: Acetaminophen can ease shoulder pain. Physical therapy helps lasting shoulder pain.
    self_care: Gentle movement, ice and a break from overhead lifting help shoulder pain.
    outlook: Shoulder pain often starts to ease within 2 weeks, though full recovery can take months.
    see_doctor: See a doctor if shoulder pain lasts 2 weeks or you cannot lift the arm. Get emergency care if shoulder
      pain comes with chest pressure, sweating or breathlessness.
  sources: ['medlineplus:shoulderinjuriesanddisorders']

- id: carpal-tunnel-syndrome
  title: Carpal tunnel syndrome
  aliases: [carpal tunnel, numb hands]
  sections:
    about: Carpal tunnel syndrome is a squeezed wrist nerve that makes the thumb and nearby fingers tingle, often
      at night.
    symptoms: Carpal tunnel syndrome brings numbness, tingling and a weak grip, sparing the little finger.
    causes: Carpal tunnel syndrome is caused by swelling in the wrist, linked to repeated hand use, pregnancy, diabetes
      or injury.
    tests: Doctors diagnose carpal tunnel syndrome with a hand exam and sometimes a nerve test.
    treatment: Doctors treat lasting carpal tunnel syndrome with a steroid injection or surgery.
    self_care: A night wrist splint and breaks from repeated hand movements help carpal tunnel syndrome.
    outlook: Mild carpal tunnel syndrome can clear up within months, but untreated severe cases can cause permanent
      numbness.
    see_doctor: See a doctor if numbness is constant or the hand is weak.
  sources: ['medlineplus:carpaltunnelsyndrome']

- id: plantar-fasciitis
  title: Plantar fasciitis
  aliases: [heel pain, foot pain, heel spur, arch pain]
  sections:
    about: Plantar fasciitis is heel pain, worst with the first steps of the day, from strain on the tissue
      under the foot.
    symptoms: Plantar fasciitis brings heel and arch pain that is worst after rest and eases as you get moving.
    causes: Plantar fasciitis is linked to long standing, running, tight calves, flat shoes and extra weight.
    treatment: Doctors treat stubborn plantar fasciitis with physical therapy, night splints and sometimes an
      injection.
    self_care: Calf stretches, ice and cushioned, supportive shoes help plantar fasciitis.
    outlook: Plantar fasciitis usually improves over several months.
    see_doctor: See a doctor if heel pain is no better in 2 weeks or you have diabetes.
  sources: ['nhs:https://www.nhs.uk/conditions/plantar-fasciitis/']

- id: tendinitis
  title: Tendinitis
  aliases: [tendonitis, achilles tendinitis, tendinopathy, tendon pain]
  sections:
    about: Tendinitis is a sore, irritated tendon, usually from overuse.
    symptoms: Tendinitis brings pain near a joint that worsens with particular movements, sometimes with swelling.
    causes: Tendinitis is usually caused by repeated movement or a sudden rise in activity.
    tests: Doctors diagnose tendinitis by exam, sometimes with an ultrasound scan.
    treatment: Ibuprofen can ease tendinitis for a few days.
    self_care: Easing off the activity, ice and gradual strengthening help tendinitis.
    outlook: Tendinitis takes weeks to months to heal.
    see_doctor: See a doctor if tendinitis lasts a few weeks. See a doctor today if you feel a pop and sudden weakness.
  sources: ['medlineplus:tendinitis']

- id: muscle-cramps
  title: Muscle cramps
  aliases: [leg cramps, charley horse, muscle spasm]
  sections:
    about: Muscle cramps are sudden, painful tightening of a muscle, often from overuse or fluid loss.
    causes: Muscle cramps are commonly caused by overuse, dehydration, pregnancy, low minerals or some
      medicines.
    self_care: Gentle stretching, massage, warmth and water ease muscle cramps.
    prevention: Regular stretching and enough fluids help prevent muscle cramps.
    outlook: Muscle cramps are usually harmless and pass within minutes.
    see_doctor: See a doctor if muscle cramps are frequent or began with a new medicine. See a doctor today if
      one calf is swollen or warm, or muscle pain comes with dark urine.
  sources: ['medlineplus:musclecramps']

- id: fibromyalgia
  title: Fibromyalgia
  aliases: [fibro, widespread pain]
  sections:
    about: Fibromyalgia causes widespread pain, fatigue and poor sleep because the nervous system amplifies pain
      signals.
    symptoms: Fibromyalgia brings aching all over, tiredness, unrefreshing sleep and trouble concentrating.
    causes: The cause of fibromyalgia is unknown, and the condition can run in families.
    tests: Doctors diagnose fibromyalgia from the symptoms, using blood tests only to rule out other causes.
    treatment: Doctors treat fibromyalgia with therapy and medicines such as duloxetine or pregabalin.
    self_care: Gradual exercise, regular sleep and pacing help fibromyalgia.
    outlook: Fibromyalgia has no cure, but is not life-threatening and does not damage joints.
    see_doctor: See a doctor if widespread pain lasts for weeks.
  sources: ['medlineplus:fibromyalgia']

- id: lupus
  title: Lupus
  aliases: [sle, systemic lupus erythematosus]
  sections:
    about: Lupus is an autoimmune disease that can inflame the joints, skin, kidneys and other organs. Lupus is
      not contagious.
    symptoms: Lupus can cause fatigue, joint pain, fever and a butterfly-shaped facial rash.
    causes: The cause of lupus is unknown, but genes, hormones and triggers such as sunlight play a part.
    tests: Doctors diagnose lupus from symptoms together with blood and urine tests.
    treatment: Doctors control lupus with medicines such as hydroxychloroquine.
    self_care: Sun protection and rest reduce lupus flares.
    outlook: Lupus is lifelong and ranges from mild to serious, with flares that treatment can control.
    see_doctor: See a doctor if you suspect lupus. Get emergency care if lupus comes with chest pain, breathlessness
      or confusion.
  sources: ['medlineplus:lupus']

- id: costochondritis
  title: Costochondritis
  aliases: [chest wall pain, rib pain]
  sections:
    about: Costochondritis is inflammation where the ribs meet the breastbone, and only an exam can tell the
      pain from heart trouble.
    symptoms: Costochondritis brings sharp chest pain that worsens with movement, deep breaths or pressing on
      the spot.
    causes: Costochondritis can be caused by heavy coughing, lifting or a chest injury.
    treatment: Acetaminophen can ease the pain of costochondritis.
    self_care: Heat and avoiding strain ease diagnosed costochondritis.
    outlook: Costochondritis settles over weeks to months.
    see_doctor: Get emergency care if chest pain is new, severe, spreading or comes with breathlessness.
  sources: ['nhs:https://www.nhs.uk/conditions/costochondritis/']

- id: hip-pain
  title: Hip pain
  aliases: [sore hip, hip hurts]
  sections:
    about: Hip pain commonly comes from arthritis, irritated tendons or bursitis.
    causes: Hip pain is commonly caused by arthritis, a strained tendon, bursitis or an injury.
    treatment: Acetaminophen can ease hip pain.
    self_care: Gentle movement, ice and not lying on the sore side ease hip pain.
    see_doctor: Get emergency care if hip pain follows a fall and you cannot walk, or comes with fever. See a doctor
      if hip pain lasts over 2 weeks.
  sources: ['nhs:https://www.nhs.uk/symptoms/hip-pain/']

- id: bursitis
  title: Bursitis
  aliases: [swollen elbow, bursa]
  sections:
    about: Bursitis is swelling of a small cushioning sac near a joint, usually from pressure or overuse.
    symptoms: Bursitis brings a dull ache, tenderness and swelling over a joint.
    causes: Bursitis is usually caused by repeated movement, kneeling, leaning or a knock.
    treatment: Ibuprofen can ease bursitis for a few days.
    self_care: Rest, ice and padding help bursitis settle over a few weeks.
    outlook: Bursitis usually goes away within a few weeks.
    see_doctor: See a doctor today if the swelling is hot and red or you have a fever.
  sources: ['medlineplus:bursitis']

- id: herniated-disc
  title: Herniated disc
  aliases: [slipped disc, bulging disc, herniated disk]
  sections:
    about: A herniated disc is a spinal cushion that bulges out and can press on a nerve.
    symptoms: A herniated disc can bring back or neck pain with tingling, numbness or weakness in a limb.
    causes: A herniated disc is usually caused by age-related wear or heavy lifting.
    treatment: Gentle activity and physical therapy help most people with a herniated disc, and few need surgery.
    outlook: Pain from a herniated disc usually improves over weeks to months.
    see_doctor: See a doctor if pain from a herniated disc lasts a month. Get emergency care for groin numbness,
      worsening leg weakness or loss of bladder or bowel control.
  sources: ['nhs:https://www.nhs.uk/conditions/slipped-disc/']

- id: frozen-shoulder
  title: Frozen shoulder
  aliases: [adhesive capsulitis]
  sections:
    about: Frozen shoulder is tightening of the tissue around the shoulder joint.
    symptoms: Frozen shoulder brings stiffness and pain that is often worse at night.
    causes: Frozen shoulder is likelier with diabetes or after the arm has been kept still.
    treatment: Doctors treat frozen shoulder with physical therapy and sometimes a steroid injection.
    outlook: Frozen shoulder usually goes away, but can take months to years.
    see_doctor: See a doctor if shoulder stiffness lasts or limits daily tasks.
  sources: ['nhs:https://www.nhs.uk/conditions/frozen-shoulder/']

- id: tennis-elbow
  title: Tennis elbow
  aliases: [lateral epicondylitis]
  sections:
    about: Tennis elbow is tendon pain on the outside of the elbow.
    symptoms: Tennis elbow hurts with gripping, lifting or twisting the forearm.
    causes: Tennis elbow is caused by repeated wrist and hand movements.
    treatment: Physical therapy is the main treatment for tennis elbow that does not settle.
    self_care: Rest from the trigger, cold packs and a forearm strap ease tennis elbow.
    outlook: Tennis elbow often improves within weeks, but can last many months.
    see_doctor: See a doctor if elbow pain is no better after 2 weeks of rest.
  sources: ['nhs:https://www.nhs.uk/conditions/tennis-elbow/']

- id: shin-splints
  title: Shin splints
  aliases: [shin pain]
  sections:
    about: Shin splints are pain along the front of the lower leg from exercise.
    causes: Shin splints are caused by running on hard ground or raising activity too fast.
    self_care: Rest, ice and switching to swimming or cycling ease shin splints.
    outlook: Shin splints usually go away within a few weeks.
    see_doctor: See a doctor if shin pain is severe, in one spot or not improving.
  sources: ['nhs:https://www.nhs.uk/conditions/shin-splints/']

- id: bunions
  title: Bunions
  aliases: [hallux valgus]
  sections:
    about: Bunions are bony bumps at the base of the big toe.
    self_care: Wide, low-heeled shoes and pads ease pain from bunions.
    outlook: Bunions do not go away on their own, and only surgery removes them.
    see_doctor: See a doctor if bunions limit walking or you have diabetes.
  sources: ['nhs:https://www.nhs.uk/conditions/bunions/']

- id: ganglion-cyst
  title: Ganglion cyst
  aliases: [ganglion]
  sections:
    about: A ganglion cyst is a fluid-filled lump near a joint, usually on the wrist or hand.
    treatment: A doctor can drain or remove a ganglion cyst that hurts.
    outlook: A ganglion cyst is harmless and often goes away on its own within months to a year.
    see_doctor: See a doctor about any new lump, or a ganglion cyst that causes pain or numbness.
  sources: ['nhs:https://www.nhs.uk/conditions/ganglion-cyst/']

- id: trigger-finger
  title: Trigger finger
  aliases: [trigger thumb]
  sections:
    about: Trigger finger makes a finger catch, click or lock when bent.
    causes: Trigger finger is caused by a thickened tendon that cannot glide smoothly.
    treatment: Doctors treat trigger finger with a splint, a steroid injection or minor surgery.
    outlook: Trigger finger sometimes goes away on its own.
    see_doctor: See a doctor if trigger finger does not improve or limits hand use.
  sources: ['nhs:https://www.nhs.uk/conditions/trigger-finger/']

- id: whiplash
  title: Whiplash
  sections:
    about: Whiplash is a neck strain from a sudden jolt, often in a car crash.
    symptoms: Whiplash brings neck pain, stiffness and headache, often starting hours later.
    self_care: Gentle everyday movement speeds recovery from whiplash.
    outlook: Whiplash usually improves within 2 to 3 months.
    see_doctor: See a doctor about neck pain after a crash. Get emergency care for severe neck pain, tingling, weakness
      or trouble walking.
  sources: ['nhs:https://www.nhs.uk/conditions/whiplash/']

- id: joint-pain
  title: Joint pain
  aliases: [arthralgia, aching joints, sore joints]
  sections:
    about: Joint pain is aching or soreness in one or more joints.
    causes: Joint pain is commonly caused by injury, overuse, arthritis, gout or a viral illness.
    treatment: Acetaminophen can ease joint pain.
    self_care: Rest, a wrapped ice pack and gentle movement ease joint pain.
    see_doctor: See a doctor if joint pain lasts over 2 weeks. Get care today for a hot, swollen joint or joint
      pain with fever.
  sources: ['nhs:https://www.nhs.uk/symptoms/joint-pain/']

- id: psoriatic-arthritis
  title: Psoriatic arthritis
  sections:
    about: Psoriatic arthritis is joint inflammation that affects some people with psoriasis.
    symptoms: Psoriatic arthritis brings stiff, painful joints, swollen fingers or toes and pitted nails.
    causes: Psoriatic arthritis happens when an overactive immune system inflames the joints.
    outlook: Psoriatic arthritis has no cure, but early treatment limits joint damage.
    see_doctor: See a doctor about joint pain or swelling if you have psoriasis.
  sources: ['nhs:https://www.nhs.uk/conditions/psoriatic-arthritis/']

- id: scoliosis
  title: Scoliosis
  aliases: [curved spine]
  sections:
    about: Scoliosis is a sideways curve of the spine.
    symptoms: Scoliosis can show as uneven shoulders or hips, sometimes with back pain.
    causes: The cause of scoliosis is usually unknown, and bad posture is not to blame.
    treatment: Mild scoliosis often needs only monitoring, while larger curves may need a brace or surgery.
    see_doctor: See a doctor if you notice a curve in the spine.
  sources: ['nhs:https://www.nhs.uk/conditions/scoliosis/']

- id: tailbone-pain
  title: Tailbone pain
  aliases: [coccyx pain, coccydynia]
  sections:
    about: Tailbone pain is soreness at the base of the spine, often worse with sitting.
    causes: Tailbone pain is commonly caused by a fall, childbirth or long sitting.
    self_care: A wedge cushion and regular breaks from sitting ease tailbone pain.
    outlook: Tailbone pain often improves within weeks, but can last longer.
    see_doctor: See a doctor if tailbone pain lasts more than a few weeks or comes with fever, swelling or bleeding.
  sources: ['nhs:https://www.nhs.uk/conditions/tailbone-coccyx-pain/']

- id: wrist-pain
  title: Wrist pain
  aliases: [sore wrist]
  sections:
    about: Wrist pain is usually due to a sprain or overuse, and sometimes a fracture, arthritis or a pinched
      nerve.
    causes: Sprains, overuse, carpal tunnel syndrome, arthritis and fractures cause wrist pain.
    self_care: Rest, a wrapped ice pack and a splint ease wrist pain.
    see_doctor: See a doctor if wrist pain lasts over 2 weeks, and the same day after a hard fall or with
      numbness or fever.
  sources: ['nhs:https://www.nhs.uk/symptoms/hand-pain/wrist-pain/']

- id: autoimmune-diseases
  title: Autoimmune diseases
  aliases: [autoimmune disease, autoimmune disorder, autoimmune condition]
  sections:
    about: An autoimmune disease is one in which the immune system mistakenly attacks the body's own tissue.
    causes: The cause of autoimmune disease is unknown, though it often runs in families.
    spread: An autoimmune disease is not contagious.
    see_doctor: See a doctor about lasting tiredness, joint swelling or rashes that you cannot explain.
  sources: ['medlineplus:autoimmunediseases']

- id: pinched-nerve
  title: Pinched nerve
  aliases: [radiculopathy, trapped nerve, cervical radiculopathy, nerve compression]
  sections:
    about: A pinched nerve is a nerve pressed by a disc, bone or swelling, most often in the neck, low back or
      wrist.
    symptoms: A pinched nerve causes shooting pain, tingling or numbness down an arm or leg.
    self_care: Gentle movement, heat and physical therapy help a pinched nerve.
    outlook: A pinched nerve usually improves in 4 to 6 weeks.
    see_doctor: See a doctor if a pinched nerve lasts several weeks. Get emergency care if there is growing
      weakness, groin numbness or loss of bladder or bowel control.

- id: spinal-stenosis
  title: Spinal stenosis
  aliases: [degenerative disc disease, spondylosis]
  sections:
    about: Spinal stenosis is narrowing of the spine from wear of its discs and joints, which can press on
      nerves.
    symptoms: Spinal stenosis can cause neck or back pain, and numbness, cramping or weakness in the arms or
      legs.
    treatment: Doctors treat spinal stenosis with physical therapy, medicines and sometimes surgery.
    see_doctor: See a doctor if pain limits walking. Get emergency care if you lose bladder or bowel control.
  sources: ['medlineplus:spinalstenosis']

- id: muscle-aches
  title: Muscle aches
  aliases: [body aches, myalgia, muscle pain, sore muscles, muscle soreness]
  sections:
    about: Muscle aches usually come from overuse, a minor injury or a viral infection, and sometimes from a
      medicine.
    treatment: Acetaminophen can ease muscle aches. Ibuprofen is another option for muscle aches.
    self_care: Rest, warmth and gentle stretching ease muscle aches.
    outlook: Muscle aches usually pass within a week.
    see_doctor: See a doctor if muscle aches last over a week or began with a new medicine. See a doctor today
      if there is dark urine or marked weakness.

- id: physical-therapy
  title: Physical therapy
  aliases: [physiotherapy, physio]
  sections:
    about: Physical therapy uses guided exercise and hands-on treatment to ease pain and restore strength and
      movement.
    see_doctor: Ask your doctor about physical therapy if pain or stiffness lasts more than a few weeks.
