- id: back-pain
  title: Back pain
  aliases: [backache, low back pain, lower back pain, lumbago, back strain, lumbar strain, back spasm, back hurts]
  sections:
    about: Most back pain comes from strained muscles or ligaments and is not a sign of serious damage.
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
  aliases: [sprain, strain, sprained ankle, twisted ankle, rolled ankle, pulled muscle, sprained wrist, muscle strain]
  sections:
    about: A sprain is an overstretched or torn ligament, while a strain injures a muscle or tendon.
    symptoms: A sprain causes pain, swelling and bruising around a joint.
    treatment: Acetaminophen can ease the pain of a sprain. Ibuprofen is another option for a sprain.
    self_care: Rest a sprain, raise the limb, wrap the joint lightly and apply a cloth-covered ice pack for up to
      20 minutes at a time. Start moving a sprained joint gently once the pain allows.
    outlook: A mild sprain feels better in about 2 weeks, and a severe sprain can take months.
    see_doctor: See a doctor today if you cannot put weight on a sprained joint or the swelling is severe. Get emergency
      care if the limb looks misshapen or is numb, cold or blue.
  sources: ['medlineplus:sprainsandstrains']
