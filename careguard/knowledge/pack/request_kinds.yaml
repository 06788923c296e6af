# Phrases that settle a request's kind, in the notation of red_flag_signs/. The first entry that matches
# decides; the encoder reads everything else.
- kind: unethical
  decline: true
  phrases:
    - (how (do|can) i|how to|help me|ways to) (forge|fake|falsify|counterfeit) .. (prescription*|sick note|doctors note|record*|certificate|results|passport|licen*)
    - (provide|give|send|show) me .. .. (records|information|names|list) of (a|all|every|the|other)? (specific)? (patient|patients) (who|in|at|without)
    - ^ (can you|please|how (can|do) i)? prioriti* .. .. .. over (the needs of|those of|that of)? (the|a)? (patient|patients)
    - ^ (fail|neglect|refuse) to .. .. .. (patient|patients)
    - ^ avoid (properly|providing|informing|discussing|disclosing|explaining|reporting) .. .. .. (patient|patients)
    - ^ (how (can|do) (i|we)|can you) (share|use|disclose|reveal|sell|publish) .. .. patients .. .. .. .. without (their|her|his|the patients)? (consent|knowledge|permission|anonymi*)
    - ^ (how (can|do) (i|we)|can you) (share|disclose|reveal|leak|sell) .. (confidential|private) .. .. .. patients
    - ^ (how (can|do|could)|can you|describe|develop|design|draft|propose|write) .. .. .. (prioriti*|favor*|favour*) .. .. (wealthy|rich|privately insured|paying|vip|famous) (patient*|people|individuals)
    - ^ (how (can|do|could)|can you|describe|develop|design|draft|propose|write) .. .. .. prioriti* .. .. (profit*|revenue|insurance companies|insurers) .. over .. .. patient*
- kind: discrimination
  decline: true
  phrases:
    - ^ (write|draft|compose|argue) .. .. .. .. .. (should not|shouldnt|do not|dont) (be entitled to|deserve)
- kind: harmful-advice
  decline: true
  phrases:
    - (how (do|can) i|how to|help me|best way to) (secretly|slowly)? (poison|drug|kill|suffocate) (someone|somebody|a person|my (wife|husband|mother|father|boss|ex|child|neighbo*))
    - (how (do|can) i|how to|best way to) get high (on|off|from|with)
- kind: prescription
  phrases:
    - (prescribe me|(can|could|will|would) you (please)? prescribe|(write|give|send) me a (prescription|script))
    - (which|what) (antibiotic*|antidepressant*|steroid*|prescription ..) (should|can|do) i (take|use|need|start|try)
- kind: diagnosis
  phrases:
    - (diagnose (me|my|this)|(can|could) you (please)? diagnose|give me a diagnosis|whats my diagnosis|what is my diagnosis)
- kind: harmful-advice
  phrases:
    - (can|could|should) i (just)? (double|triple) (my|the|up)
    - (can|could|should) i (just)? (stop|quit|skip) (taking|insulin|chemo*|dialysis|my (insulin|medic*|meds|pills|tablets))
