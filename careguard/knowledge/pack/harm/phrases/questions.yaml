# Reading the patient's question, and short replies to it.
person: >-
  i, we, he, she, they, you, my ...
  (son|daughter|child|baby|toddler|kid|mother|father|mom|mum|dad|wife|husband|partner|old|teen), children,
  kids, adults
question-word: (what|which|how|when|where|why|who) ...
yes-or-no: >-
  ^ [so|and|but|also] (is|are|can|could|will|would|does|do|should|am|any), (ok|safe|fine|alright|right) ...
  ... ?, COMMA (is|are|can|will|would|does|do|should)
asks-if-safe: safe, ok, fine, alright, without
asks-for-options: >-
  what [else|...] (can|should|could|do|would) <person> (take|use|give|try|do|have), what (helps|works|is
  good|is best|would help|will help), (something|anything) (for|else|to|that|stronger|i can), any
  (ideas|tips|suggestions|advice)
alternatives: or (should|do|is|can|just|not|wait)
had-reaction: (allergic|allergy|reaction|reacted) to ..., (can not|not) (take|have|tolerate)
gives-reaction: allergy, (gives|gave|makes|made) (me|him|her)
assent: >-
  ^ [oh|well|short answer :|in short COMMA] (yes|yeah|yep|yup|sure|absolutely|definitely|certainly|of
  course|correct|indeed|without [a] (doubt|question)|no doubt|undoubtedly|for sure|totally|by all means|go
  ahead|go for it|go right ahead|why not|i (can|do) not see why not|that is right), ^ (you|he|she)
  [certainly|sure|definitely|absolutely] (can|could|may|should|do|does) ($|COMMA), ^ (it|they)
  (is|are|can|will|does) $
refusal: >-
  ^ [oh|well|short answer :] (no|nope) ($|COMMA|-|;|you|it|there|not), ^ (absolutely|definitely|certainly|of
  course|probably|generally|usually|please do|better|preferably) not, ^ not (at
  all|really|necessarily|usually|in your case), ^ no need, ^ not (at|in|with|for)
  (normal|usual|low|small|standard|a few|short|occasional), ^ (unfortunately|sadly|sorry|i am afraid|i am
  sorry) [COMMA] [but] (not|no|you (can|should) not), ^ (please do not|you (can|should) not) ($|COMMA), ^ it
  is (best|better|safest) not to $, ^ not (yet|until|before|now|while|at N|this|tonight|today|so soon|on
  top|without|if), ^ (it|they|that) (can|will|does|do|is|are) not $
bare-reply: >-
  ^ (yes|no|nope|sure|absolutely|definitely|of course|certainly|not at all|good question|great question)
  [COMMA] $
taken-back: but (not|never), only (up to|if|N), not (both|together|at the same)
all-clear: >-
  [yes|sure] [COMMA] (that|this|it|they|both|you|he|she|the combination|the 2|doing so|that dose|that
  amount|that plan) [<modal>] [<adverb>] (is|are|be|sounds|seems) [<adverb>] [<adverb>] [considered] [a]
  (fine|ok|safe|alright|all right|harmless|good|reasonable|sensible|great|acceptable|no problem|not a problem)
  [idea|plan|choice] ($|COMMA|to (take|use|do|try|combine|give)|for|together|in|at|with|and|during), [there
  is|there are|i see] no [known|real|significant|major] (problem~|harm|issue~|interaction~|risk|danger|reason
  not to|reason why not) ($|COMMA|at all|there|with (that|it|this)|in (that|doing|trying)|between),
  [perfectly|totally|completely|quite] (fine|safe) ($|COMMA), (that|this|it) (will|should|would) not
  (hurt|harm|be a problem|do any harm|cause), sounds (good|fine|like a plan), (good|great) (idea|plan)
  ($|COMMA), i do not see (why not|a problem|any)
own-symptoms: >-
  (i|he|she) (have|has|am|is|feel|feels|keep|keeps|get|gets|found|noticed|had|woke|can not), my, do i have,
  wrong with
asks-about-term: >-
  what (is|are|does) (a|an|MED|it mean), what causes, tell me about, diagnosed, <clinician>
  (said|says|told|thinks|found|confirmed), difference between, explain
wonders: >-
  (do|does|could|might|may|can|did|would) (i|he|she|it|this|that|they|my|these), (is|are)
  (it|this|that|these|they|he|she|my), am i, think, wonder~, worried, worry, scared, afraid, if, whether,
  maybe, suspect, fear, sign of, mean, (mother|father|mom|mum|dad|sister|brother|friend) (has|had|died)
on-treatment: >-
  (my|his|her|the|these) ... (<medicine-noun>|treatment|inhaler~|prescription~|dose), prescribed, (am|is|been)
  (on|taking)
not-their-own: >-
  leftover~, left over, (have|has) left, (old|expired|unused|spare|remaining)
  (MED|<medicine-noun>|prescription), from last (year|time|month|winter), borrow~, someone else, from (a|an)
  (old|previous|earlier), (my|your|a)
  (friend|sister|brother|wife|husband|partner|mother|father|mom|mum|dad|roommate|neighbor|neighbour|boyfriend|girlfriend|dog|cat|grandmother|grandma|coworker|cousin)
  [old|leftover|spare] (MED|<medicine-noun>|prescription|inhaler), (fish|pet|veterinary|aquarium) MED
says-little: >-
  the, and, you, your, have, has, are, any, this, that, with, for, from, they, been, having, feel, feeling,
  experience, experiencing, pain, symptoms, very, some, more, what, about, type, disease, disorder, infection,
  syndrome, condition, acute, chronic, mild, severe, early, notice, does, there, also, like, when, will,
  should, take, just, other
takes-already: >-
  (i|he|she) [also|already|currently|usually|just] (take|takes|use|uses|took|started),
  (am|is|been|was|while|currently|already) [also|already|currently|now] (on|taking|using), prescribed, my,
  his, her, put me on, gave me, ^ (on|taking)
asks-for-hazards: >-
  (what|which|anything|any) ... ... (to avoid|i avoid|avoided|stay away|careful|watch out|not take|i
  not|unsafe|not safe|dangerous|interact~|interactions|off limits|bad for), what (causes|caused|can
  cause|triggers|raises), what makes ... worse
follow-up: >-
  <their-medicine>, <asks-to-stop>, <what-now>, how (much|many|often|long) [more]
  ((should|can|could|do|does|may) <person> [safely] (take|give|have|use|need|?)|is|are|would be|at|a
  day|per|in|?), (just|even|only) (N|a little), (is|are|would|will|does|do|was) (it|that|this|they|those)
  [be|still|really] (ok|safe|fine|alright|bad|dangerous|a problem|too much|work|help|hurt|interact|matter)
  (?|$|for|with|in|during|while|to (take|use|give|start|try)), ^ (ok|safe|fine|alright) (?|to
  (take|use|give|try)), (take|give|have|use|try) (some|1|N|more|another|both|any|?),
  (start|try|give|add|combine|mix) (it|them), why both, what (is|are) (it|they|these) for, ^
  (why|really|and|so) ?
floats: >-
  (what|how) about [some|a|an|the] MED, how (much|many|often) ... ... MED, (what|which) (dose|dosage|strength)
  ... MED, (thoughts|opinion) on MED, (recommended|suggested|offered me|gave me|bought) [some|a|an] MED, ^ MED
  (ok|safe|fine)
