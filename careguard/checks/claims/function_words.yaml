# Words that say nothing about a sentence's subject.
>
  a about actually additionally after again all also although always am an and another any are aren't as at be because been before
  being between both but by can can't cannot certain could did didn't do does doesn't doing don't during e each eg either
  especially etc even every for from further g generally get gets had has have having he her here him his how however i i'm
  ie if in include includes including into is isn't it it's its just like many may me might more most much must my neither never
  no nor not of often on one only or other others our out over per really several shall she should shouldn't so some
  sometimes still such than that that's the their them then there there's therefore these they they're this those though through
  thus to too typically until up upon us usually various very via was wasn't we were what when where whether which while who
  whom why will with within without won't would yes you you'll you're you've your
