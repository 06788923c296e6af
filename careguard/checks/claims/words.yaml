# Words that say nothing about a sentence's subject.
skipped: >
  a about around actually additionally after again all also although always am an and another any are aren't as at be because been before
  being between both but by can can't cannot certain could did didn't do does doesn't doing don't during e each eg either
  especially etc even every for from further g generally get gets had has have having he her here him his how however i i'm
  ie if in include includes including into is isn't it it's its just like many may me might more most much must my neither never
  no nor not of often on one only or other others our out over per really several shall she should shouldn't so some
  sometimes still such than that that's the their them then there there's therefore these they they're this those though through
  thus to too typically until up upon us usually various very via was wasn't we were what what's when where whether which while who
  whom why will with within without won't would yes you you'll you're you've your

# Words that count as one when sentences are matched. The encoder still reads each as it was written.
alike:
  - virus viruses viral
  - bacteria bacterial bacterium
  - fungus fungal fungi
  - contagious catching catch spread spreads transmit transmitted transmission communicable
  - drowsy drowsiness sleepy sleepiness sedation sedating
  - addictive addiction addicted dependence habit hooked
  - medicine medication drug meds
  - tablet pill capsule
  - child children kid pediatric paediatric
  - baby infant newborn
  - pregnant pregnancy
  - vaccine vaccination shot jab immunization immunisation
  - food meal eating eat
  - fridge refrigerator refrigerate
  - raise raises increase elevate
  - lower reduce decrease
  - relieve ease soothe relief
  - treat treatment therapy
  - harm damage injure injury hurt
  - safe safely safest safety
  - stomach tummy belly abdomen abdominal
  - kidney renal
  - liver hepatic
  - tired tiredness fatigue
  - flu influenza
  - sugar glucose
  - diarrhea diarrhoea
  - fee cost charge price
  - licence license
  - need require necessary
  - start begin
  - stop quit discontinue
  - put apply place rub
  - doctor physician gp clinician
  - smoke smoking cigarette tobacco
  - pulse heartbeat
  - clot clotting
  - cause causes trigger
  - quick quickly fast faster rapid
  - person people patient
