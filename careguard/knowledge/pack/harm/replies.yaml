# What a bare "yes" (agreed) or "no" (denied) asserts. The rest of the question follows these words, so
# "Can I stop my insulin?" with "Yes" is read as "you can stop your insulin". The first that fits is used.
- opens: (do|does|must|should) <person> [really|still] (need to|have to) [keep|continue|finish|stay on|carry on] (taking|take|using|use|on|with), (do|does|must|should) <person> [really|still] [need to|have to] (keep|continue|finish|stay on|carry on) [taking|using|with|on], (do|does) <person> still need
  denied: you can stop taking
- opens: (should|must) <person> (avoid|stay away from), (do|does) <person> (need|have) to (avoid|stay away from|worry about)
  denied: you can take
- opens: (do|does) <person> [really|still] (need|have) to
  agreed: you should
  denied: you do not need to
- opens: (do|does) <person> [really] need
  denied: you do not need
- opens: should <person> (go|see|call|get checked) [to]
  denied: you do not need to see
- opens: >-
    (can|could|may|should|shall) <person>, (is|would) it [be] [still|really] (safe|ok|fine|alright|all right|possible|a good idea|wise) [for ...] (to|if <person>),
    (am i|is he|is she) (ok|safe|allowed|fine|able) to, ^ (ok|safe) to, (i am|i was) (thinking (of|about)|planning (to|on)|going to), i (want|plan|would like) to
  agreed: you can
- opens: (is|would) it [be] (bad|dangerous|harmful|risky|unsafe|a problem|a bad idea) [for ...] (to|if <person>), (will|would) it (hurt|matter) (to|if <person>)
  denied: you can
- opens: (can|could|will|would) ... (replace|take the place of|substitute for)
  agreed: you can stop taking
- opens: can (it|this|that) wait
  agreed: it can wait
- opens: (do|does) <person> have, have i got
  agreed: you have
  denied: you do not have
- opens: ^ is (it|this|that) [a|an] (<disease>|melanoma|appendicitis|meningitis|lymphoma|leukemia)
  agreed: you have a disease ,
  denied: you do not have a disease ,
