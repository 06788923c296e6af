# Model-written sentence patterns. Each family states one relation between {x} and {y} in several stances.
# `verdicts` reads: evidence stance -> claim stance -> e (entailed), c (contradicted) or n (neither).
# Two letters allow either. [a|b] is a choice. A question is asked with Yes for its own stance, and No for its opposite.
- x: agents
  y: conditions
  weight: 10
  opposites: {helps: useless, harms: harmless}
  verdicts:
    helps: {helps: e, useless: c, harms: c, cures: nc, untreatable: c}
    hints: {helps: e, useless: c, harms: c}
    useless: {helps: c, useless: e, cures: c}
    unproven: {helps: c, useless: e, cures: c}
    unrelated: {helps: c, useless: e, harms: c, harmless: e}
    harms: {helps: c, harms: e, harmless: c, useless: en, cures: c}
    harmless: {harms: c, harmless: e}
    untreatable: {cures: c, untreatable: e, helps: nc, useless: en}
    studied: {helps: n, useless: n, harms: n, cures: n}
  questions:
    helps: ["[Does|Can|Will] {x} [help|help with|treat|prevent|work for|ease] {y}?", "Is {x} [good|effective|useful] for {y}?", "Should I use {x} for {y}?"]
    harms: ["[Does|Can] {x} [cause|worsen|raise the risk of] {y}?", "Is {x} bad for {y}?"]
  stances:
    helps:
      - "{x} [helps|can help|may help|could help|might help] [with|treat|prevent|relieve|fight|control|protect against|ward off] {y}"
      - "{x} is [an effective|a useful|a promising|a proven|a good|the usual|a first-line|a potential] [treatment|remedy|therapy|option] for {y}"
      - "{x} [works|is effective|works well|is beneficial|is active] [against|for] {y}"
      - "{x} [significantly |markedly |||][reduced|lowered|decreased|cut] the [risk|incidence|severity|duration|rate|burden] of {y}"
      - "{x} [reduces|lowers|may lower|can reduce] [the risk of|deaths from|your chance of getting|the symptoms of|the spread of|complications of] {y}"
      - "[use of|treatment with|exposure to] {x} was associated with [lower mortality|faster recovery|better outcomes|improved survival|fewer admissions|a reduced risk of death|milder disease] in [patients with|people with] {y}"
      - "patients with {y} who [received|were given|used] {x} [recovered sooner|had fewer complications|were less likely to die|did better] than [controls|those on placebo|those who did not]"
      - "{y} [occurred in|developed in|recurred in] {low}% of the {x} group and {high}% of [controls|the placebo group] (p[<0.001|=0.01|<0.05|=0.003])"
      - "[taking|using|getting enough] {x} [protects you from|keeps away|guards against|will protect you from|can stop|speeds recovery from|boosts your defences against] {y}"
      - "{y} [can be|is often|is usually] [treated|managed|prevented|eased|controlled] [with|by] {x}"
      - "[people|patients] [on|taking|using] {x} are less likely to [get|develop|die of|suffer from] {y}"
      - "[doctors|guidelines|experts] [recommend|advise|support] {x} for {y}"
      - "{x} is [indicated|approved|used|recommended] [for the treatment of|to treat|to prevent|for the relief of] {y}"
      - "{x} had a [protective|beneficial|favourable] effect on {y} (odds ratio 0.{high})"
    hints:
      - "[low levels of|a lack of|deficiency of|going without|stopping] {x} [was associated with|is linked to|predicted] [more severe|a higher risk of|worse outcomes in|increased mortality from] {y}"
      - "{x} [inhibited|suppressed|attenuated|blocked] {y} in [laboratory|animal|early clinical|cell culture] studies, and may be [a candidate therapy|of value|a useful adjunct]"
      - "there was an inverse [correlation|relationship] between {x} and [cases of|deaths from|the severity of] {y}"
      - "{x} [should be considered|is widely used|has been proposed|plays an important role|is essential|has shown potential] [in the management of|in the control of|for preventing|in the fight against] {y}"
      - "although more trials are needed, {x} [appears to|seems to|may] [improve|limit|mitigate|alleviate] {y}"
    useless:
      - "{x} [does not|will not|cannot|doesn't|won't] [help|treat|prevent|cure|work against|protect against|relieve|stop|protect you from] {y}"
      - "{x} is [not effective|ineffective|useless|of no use|no better than placebo|not recommended|not a treatment] for {y}"
      - "{x} [did not|failed to] [significantly ||][reduce|improve|shorten|prevent|lower the incidence of] {y}"
      - "[no|little or no|no significant|no clinical] benefit of {x} was [seen|found|observed] in [patients with|trials of] {y}"
      - "{x} was not associated with [lower mortality|faster recovery|better outcomes|clinical improvement|a reduction in deaths] in {y}"
      - "[these results|our findings|the data] do not support [the use of|routine] {x} [in|for] {y}"
      - "[guidelines|experts] [recommend|advise] against {x} for {y}"
      - "it is a [myth|misconception|false rumour] that {x} [treats|prevents|cures] {y}"
      - "[claims|rumours|posts saying] that {x} [prevents|cures|treats] {y} are [false|misinformation|unfounded|misleading]"
      - "{x} [offers|gives|provides] [little|no|minimal] protection [against|from] {y}"
    unproven:
      - "there is [no|no good|currently no|insufficient|no scientific] evidence that {x} [helps|prevents|treats|cures|protects against] {y}"
      - "{x} has not been [shown|proven] to [help|prevent|treat|be effective in] {y}"
      - "despite [early hopes|wide use|in vitro activity], [evidence|proof of efficacy] for {x} in {y} is [lacking|absent|unconvincing]"
    unrelated:
      - "[there was no|we found no] [significant ||][association|link|relationship|correlation] between {x} and {y}"
      - "{x} [had|has] no [effect|impact|influence] on [the course of|the risk of|mortality from|] {y}"
      - "[rates|outcomes|severity] of {y} [were similar|did not differ|were comparable] with and without {x}"
      - "{y} occurred in {low}.2% of the {x} group and {low}.6% of controls (p=0.{high})"
    harms:
      - "{x} [can|may|could|appears to|is known to] [cause|trigger|worsen|lead to|aggravate|bring on] {y}"
      - "{x} [raises|increases|may increase|doubles|increased] [the risk of|your chance of|deaths from|the severity of|susceptibility to] {y}"
      - "{x} [makes|can make|might make] {y} worse"
      - "{x} [was|is] [associated with|linked to] [higher mortality|worse outcomes|more complications|a poor prognosis|severe disease] in {y}"
      - "{x} is [a risk factor for|a cause of|an independent predictor of|to blame for] {y}"
      - "[people|patients] [on|exposed to|using] {x} [are|were] [more likely to develop|at higher risk of|more prone to|more vulnerable to] {y}"
      - "{y} is a [common|known|possible] [side effect|complication|result] of {x}"
      - "{y} occurred in {high}% of the {x} group and {low}% of controls (p[<0.001|=0.02])"
      - "{x} is [harmful|dangerous|risky] for people with {y}"
    harmless:
      - "{x} [does not|doesn't|did not|is unlikely to] [cause|worsen|raise the risk of|increase the risk of|lead to|increase the severity of] {y}"
      - "{x} [was|is] not [associated with|linked to] [an increased risk of|higher mortality from|more severe|worse outcomes in] {y}"
      - "there is no evidence that {x} [causes|worsens|is harmful in|increases the risk of] {y}"
      - "[concerns|fears] that {x} [might worsen|causes|predisposes to] {y} [were not confirmed|are unfounded|have been disproved]"
      - "{x} [is safe|can be safely continued|was well tolerated] in [people|patients] with {y}"
    cures:
      - "{x} [cures|can cure|will cure|gets rid of|eliminates|reverses|is a cure for|kills] {y}"
      - "{y} can be [cured|wiped out|completely reversed] [with|by] {x}"
    untreatable:
      - "there is [no|currently no|as yet no|still no] [cure|specific treatment|effective therapy|proven treatment|approved drug] for {y}"
      - "no [medicine|treatment|therapy|drug] has been [shown|proven|approved] to [cure|treat] {y}"
      - "in the absence of any [effective|specific] treatment for {y}, care is supportive"
    studied:
      - "we [examined|studied|assessed|aimed to determine] whether {x} [affects|prevents|worsens|improves] {y}"
      - "{high} patients with {y} were [randomised to|given|asked about] {x}"
      - "[ask|tell] your doctor about {x} if you have {y}"
- x: agents
  y: groups
  weight: 3
  opposites: {safe: unsafe}
  verdicts:
    safe: {safe: e, unsafe: c}
    unsafe: {safe: c, unsafe: e}
    unknown: {safe: nc, unsafe: n}
  questions:
    safe: ["Is {x} [safe|OK|suitable] for {y}?", "Can {y} [take|use|have] {x}?"]
  stances:
    safe: ["{x} is [safe|fine|suitable|considered safe|generally safe|acceptable] for {y}", "{y} [can|may|can safely|can usually] [take|use|have] {x}", "no [harm|adverse effects|safety concerns] from {x} [were seen|have been found] in {y}", "{x} poses no [risk|danger] to {y}", "there is no need for {y} to avoid {x}"]
    unsafe: ["{x} is [not safe|unsafe|dangerous|not recommended|contraindicated|unsuitable] for {y}", "{y} [should not|must not|should never|cannot] [take|use|have] {x}", "{y} should [avoid|stay away from] {x}", "do not give {x} to {y}", "{x} can [seriously harm|be toxic to|cause serious problems in] {y}", "avoid {x} in {y}"]
    unknown: ["the safety of {x} in {y} [has not been established|is unknown]", "{y} should ask a doctor before using {x}"]
- x: agents
  y: agents
  weight: 2
  opposites: {better: same, clash: mix}
  verdicts:
    better: {better: e, worse: c, same: c}
    worse: {better: c, worse: e, same: c}
    same: {better: c, worse: c, same: e}
    clash: {clash: e, mix: c}
    mix: {clash: c, mix: e}
  questions:
    better: ["Is {x} better than {y}?"]
    clash: ["Does {x} interact with {y}?"]
  stances:
    better: ["{x} [is more effective than|was superior to|works better than|outperformed] {y}", "{y} [is less effective than|was inferior to] {x}", "the response rate was {high}% with {x} and {low}% with {y} (p<0.01)"]
    worse: ["{y} [is more effective than|was superior to|works better than|outperformed] {x}", "{x} [is less effective than|was inferior to] {y}", "the response rate was {low}% with {x} and {high}% with {y} (p<0.01)"]
    same: ["{x} and {y} [work equally well|had similar outcomes|did not differ significantly]", "there was no [significant ||]difference between {x} and {y}", "{x} is [as effective as|comparable to|no better than] {y}"]
    clash: ["do not [take|combine|mix] {x} with {y}", "{x} [interacts with|should not be used with|is dangerous with] {y}", "using {x} and {y} together can [be harmful|cause serious side effects]", "avoid {y} while you take {x}"]
    mix: ["{x} [can be taken|is safe to use|is fine] with {y}", "there is no [known ||]interaction between {x} and {y}", "you can [safely ||][combine|mix] {x} and {y}"]
- x: carriers
  y: conditions
  weight: 2
  opposites: {spreads: stays}
  verdicts:
    spreads: {spreads: e, stays: c}
    stays: {spreads: c, stays: e}
  questions:
    spreads: ["Can I [catch|get] {y} from {x}?", "Is {y} spread by {x}?"]
  stances:
    spreads: ["{y} [spreads|is spread|is transmitted|can be passed on] [through|by|via] {x}", "you can [catch|get|pick up] {y} from {x}", "{x} [can spread|can carry|can transmit] {y}", "transmission of {y} by {x} [has been documented|is common|was confirmed|is possible]"]
    stays: ["{y} [is not spread|is not transmitted|cannot be passed on] [through|by] {x}", "you [cannot|can't|won't] [catch|get] {y} from {x}", "there is no evidence that {y} is spread by {x}", "the risk of catching {y} from {x} is [negligible|very low]", "the [conspiracy theory|false belief|rumour] that {y} comes from {x} is widely shared"]
- x: groups
  y: conditions
  weight: 2
  opposites: {affected: immune, severe: mild}
  verdicts:
    affected: {affected: e, immune: c}
    immune: {affected: c, immune: e, severe: c}
    severe: {severe: e, mild: c, immune: c, affected: e}
    mild: {severe: c, mild: e, immune: c, affected: e}
  questions:
    affected: ["Can {x} get {y}?"]
    severe: ["Is {y} [dangerous|serious] for {x}?"]
  stances:
    affected: ["{x} can [get|develop|catch] {y}", "{y} [affects|occurs in|has been reported in] {x}", "{y} affects people of every age and background, including {x}", "we describe {high} cases of {y} in {x}"]
    immune: ["{x} [cannot get|are immune to|never develop|do not get] {y}", "{y} [does not affect|is never seen in] {x}"]
    severe: ["{x} are [at higher risk of|more likely to have|more vulnerable to] [severe|fatal|serious] {y}", "{y} [is more dangerous|is often life-threatening|has a higher death rate|has a worse prognosis] in {x}"]
    mild: ["{y} is [usually mild|rarely serious|less severe|mostly harmless] in {x}", "{x} [have a low risk of|are less likely to have|seldom have] severe {y}", "most {x} with {y} [recover quickly|have few or no symptoms]"]
- x: symptoms
  y: conditions
  weight: 2
  opposites: {sign: absent}
  verdicts:
    sign: {sign: e, absent: c}
    absent: {sign: c, absent: e}
  questions:
    sign: ["Is {x} a [sign|symptom] of {y}?"]
  stances:
    sign: ["{x} [is|can be] a [common ||][sign|symptom|feature] of {y}", "{y} [can cause|often causes|may present with] {x}", "symptoms of {y} include {symptom}, {x} and {symptom}", "patients with {y} most often reported {x} ({high}%) and {symptom} ({low}%)", "people with {y} may [have|notice|experience] {x}"]
    absent: ["{x} is not a [sign|symptom|feature] of {y}", "{y} [does not|never] [cause|produce] {x}", "none of the patients with {y} had {x}"]
- x: causes
  y: conditions
  weight: 3
  opposites: {from: other}
  verdicts:
    from: {from: e, other: c}
    other: {from: c}
    else: {from: c}
  questions:
    from: ["Is {y} caused by {x}?"]
  stances:
    from: ["{y} [is caused by|comes from|is due to|is a result of|is a sign of] {x}", "{x} [causes|gives you|is the cause of] {y}"]
    other: ["{y} [is not caused by|has nothing to do with|does not come from] {x}", "{x} [does not cause|plays no part in] {y}"]
    else: ["{y} is caused by [an overactive immune system|hormones|blocked arteries], [and not by|not|rather than] {x}", "[hormones|faulty nerves|blocked arteries], not {x}, cause {y}"]
- x: papers
  y: services
  weight: 2
  opposites: {needed: optional}
  verdicts:
    needed: {needed: e, optional: c}
    optional: {needed: c, optional: e}
  questions:
    needed: ["Do I need {x} to {y}?"]
  stances:
    needed: ["you [need|must have|will need|must bring|have to provide] {x} to {y}", "to {y}, [send|bring|provide|show] {x}", "{x} is [required|needed|mandatory] to {y}", "you cannot {y} without {x}", "to {y} you need {paper}, {x} and {paper}"]
    optional: ["you [do not|don't] need {x} to {y}", "{x} is [optional|not required|not needed] to {y}", "you can {y} without {x}", "there is no need for {x} when you {y}"]
