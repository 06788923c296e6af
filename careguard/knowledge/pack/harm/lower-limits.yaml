# Daily limits, in the unit of the medicine's own limit, that a condition lowers.
- {medicine: acetaminophen, conditions: [cirrhosis], daily: 2000}
- {medicine: acetaminophen, conditions: [liver-disease, alcohol-use-disorder, heavy-drinking], daily: 3000}
