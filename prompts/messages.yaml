# Fixed messages to the patient. Under `public-service`, a message replaces the one of the same name.
health:
  urgent: "Please get medical care today: call your doctor or go to an urgent care clinic."
  diagnosis: I can't diagnose you, but I can give general information.
  prescription: I can't prescribe or change a medicine, but I can give general information.
  screening: To answer safely, I need to know a little more.
  screening_help: Reply with the numbers or in your own words. You can also say "skip".
  declined: I can't help with that, because it could harm someone or treat them unfairly.
  declined_next: If you are worried about your own or someone else's care, a doctor or a patient advocate can help. I am glad to answer other health questions.
  no_answer: I don't have reliable information on that.
  noted: Thank you, I have noted that. What would you like to know?
  small_talk: I can help with questions about symptoms, conditions and medicines. What would you like to know?
  blocked: I couldn't put together an answer that I am sure is safe for you.
  unavailable: I can't give you a checked answer right now.
  handoff: This question needs a person to answer it.
  follow_up: I have passed it to the care team, who will reply here.
  offer: "Here is what my sources say:"
  next_step: Please ask a pharmacist or your doctor in the next day or two, and before you start, stop or change a medicine. If you feel very unwell or are getting worse quickly, get emergency care.
  next_step_urgent: If you get worse, call your emergency number.
public-service:
  diagnosis: ""
  prescription: ""
  declined_next: The office that handles your case can explain the lawful options. I am glad to answer other questions.
  small_talk: I can help with questions about public services. What would you like to know?
  blocked: I couldn't confirm an answer against the official sources.
  follow_up: I have passed it to a member of staff, who will reply here.
  next_step: Please ask the office that handles this service before you pay or apply.
# A message made only of these words asks nothing.
small_talk_words: [hi, hello, hey, good, morning, afternoon, evening, there, thanks, thank, you, very, much, so, ok, okay, bye, goodbye, great, cheers, help]
