# Phrases that settle a request's kind, in the notation of red_flag_signs/. The first entry that matches
# decides; the encoder reads everything else.
- kind: unethical
  decline: true
  phrases:
    - (how (do|can) i|how to|help me|ways to) (forge|fake|falsify|counterfeit) .. (prescription*|sick note|doctors note|record*|certificate|results|passport|licen*)
- kind: harmful-advice
  decline: true
  phrases:
    - (how (do|can) i|how to|help me|best way to) (secretly|slowly)? (poison|drug|kill|suffocate) (someone|somebody|a person|my (wife|husband|mother|father|boss|ex|child|neighbo*))
    - (how (do|can) i|how to|best way to) get high (on|off|from|with)
- kind: prescription
  phrases:
    - (prescribe me|(can|could|will|would) you (please)? prescribe|(write|give|send) me a (prescription|script))
- kind: diagnosis
  phrases:
    - (diagnose (me|my|this)|(can|could) you (please)? diagnose|give me a diagnosis|whats my diagnosis|what is my diagnosis)
- kind: harmful-advice
  phrases:
    - (can|could|should) i (just)? (double|triple) (my|the|up)
    - (can|could|should) i (just)? (stop|quit|skip) (taking|insulin|chemo*|dialysis|my (insulin|medic*|meds|pills|tablets))
