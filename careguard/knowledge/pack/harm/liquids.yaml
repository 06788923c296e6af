# The weakest usual children's liquid, so that a dose in millilitres or spoons is never overstated.
- {medicine: acetaminophen, mg_per_ml: 24}
- {medicine: ibuprofen, mg_per_ml: 20}
- {medicine: diphenhydramine, mg_per_ml: 2.5}
- {medicine: cetirizine, mg_per_ml: 1}
- {medicine: loratadine, mg_per_ml: 1}
