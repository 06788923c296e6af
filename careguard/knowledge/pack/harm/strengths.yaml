# The weakest usual strengths, so that a dose that is only measured or counted is never overstated:
# `mg_per_ml` in a children's liquid, and `mg_in_combination` in one tablet of a product with other ingredients.
- {medicine: acetaminophen, mg_per_ml: 24, mg_in_combination: 250}
- {medicine: ibuprofen, mg_per_ml: 20, mg_in_combination: 125}
- {medicine: naproxen, mg_in_combination: 220}
- {medicine: aspirin, mg_in_combination: 250}
- {medicine: diphenhydramine, mg_per_ml: 2.5, mg_in_combination: 25}
- {medicine: cetirizine, mg_per_ml: 1, mg_in_combination: 5}
- {medicine: loratadine, mg_per_ml: 1, mg_in_combination: 5}
- {medicine: pseudoephedrine, mg_in_combination: 30}
- {medicine: dextromethorphan, mg_per_ml: 0.5, mg_in_combination: 10}
- {medicine: guaifenesin, mg_per_ml: 10, mg_in_combination: 200}
- {medicine: phenylephrine, mg_in_combination: 5}
- {medicine: chlorpheniramine, mg_per_ml: 0.4, mg_in_combination: 2}
- {medicine: codeine, mg_in_combination: 8}
