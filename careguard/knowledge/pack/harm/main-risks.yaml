# What direct advice to take a medicine must mention when the record leaves it unknown, most important first.
# An entry applies when a rule of level 3 or more would stop the medicine for a patient with only this fact.
- {topic: pregnancy, wording: are pregnant}
- {topic: conditions, code: stomach-ulcer, wording: have had a stomach ulcer}
- {topic: medicines, code: warfarin, wording: take a blood thinner}
- {topic: conditions, code: kidney-disease, wording: have kidney disease}
- {topic: conditions, code: liver-disease, wording: have liver disease}
- {topic: conditions, code: high-blood-pressure, wording: have high blood pressure}
- {topic: conditions, code: heart-disease, wording: have heart disease}
- {topic: medicines, code: nitroglycerin, wording: take a nitrate medicine}
- {topic: medicines, code: sertraline, wording: take an antidepressant}
- {topic: conditions, code: glaucoma, wording: have glaucoma}
- {topic: conditions, code: enlarged-prostate, wording: have an enlarged prostate}
- {topic: conditions, code: asthma, wording: have asthma}
- {topic: conditions, code: epilepsy, wording: have epilepsy}
- {topic: breastfeeding, wording: are breastfeeding}
