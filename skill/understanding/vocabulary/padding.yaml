# Templates for words that open or close a clause and add nothing to it.
before:
  - (hey|hi|hello|okay|yo|oh|ah|oops|whoops|well|so|and|also|then|now|anyway|actually|sorry|wait)
  - (alexa|custody|siri|google|cortana|bixby|olly|ai|computer|assistant|echo)
  - (please|kindly|just|quick|quickly|fyi|btw|ugh|argh|darn|damn|dang|great|cool|right|hooray|yay)
  - (by the way|all right|excuse me|oh no|oh dear|hang on|hold on|good (morning|evening|news))
  - (ask|tell) custody [to|that]
  - (can|could|would|will) you [possibly|maybe]
  - (i (need|want|would like) [for] you|you (need|have)|are you able|is it possible [for you]) to
  - (i (need|want|have|have got|would like|am trying)|try|trying) to
  - (let us|go ahead and|would you mind|for the record|[just] so you know|for your information)
  - (remember|note|record|log|make a note|(write|jot|note|put) down|do not [let me] forget|keep in mind) [that]
  - ([it] looks like|[it] turns out [that]|i am [pretty|quite] (sure|certain) [that])
  - (heads up|note to self|for [future] reference|[i am] [just] letting you know [that]|from now on)
  - (before|in case) i forget
  - (after|before) (breakfast|lunch|dinner|supper|work|school|bed)
  - when (i|we) (got|came) (home|in|back)
  - (thanks|thank you|ooh|aha|gosh|goodness [me]|blimey|crikey|phew|listen|look here|dear|love|darling|pet|mate|man|dude|like|basically|honestly|apparently|lovely|update|silly me|you know|guess what|i say|right then|now then|thank (goodness|god|heavens)|good afternoon|morning)
  - ([i] tell a lie|my (mistake|bad)|come to think of it|on second (thought|thoughts)|panic over)
  - (i (am afraid|know)|i (just|only) wanted to (say|tell you)|[i want to|just to] let you know [that])
after:
  - (thank (goodness|god|heavens)|silly me|you know|you see|of course|all along|the whole time|as (usual|always)|like always|for (safekeeping|safe keeping|later|the night|a (bit|while))|i am afraid|honestly|apparently|darling|pet|mate|man|hon|sweetie|then|innit|ta|at all|for the time being|thank you very much)
  - (please|thanks|thank you|alexa|custody|siri|ai|for me|for us|okay|by the way|fyi|dear|love)
  - (dude|bro|buddy|pal|lol|cheers|thx|google|olly)
  - ([right|just|for] now|at the moment|currently|asap|right away|again|already|though|too|as well)
  - (anywhere|this time|by any chance|real quick|if you can|(can|could|will|would) you)
  - (by (mistake|accident)|after all|all (day|morning|afternoon|evening)|at last|a (moment|second|sec) ago)
  - (do not let me forget|remember (that|this)|for [future] reference|in case i forget|from now on)
# At either end of a report, these ask for it to be kept secret.
secret:
  - (privately|secretly|in private|in secret|confidentially|between us|between you and me)
# All that comes off the end of a note or a task.
polite:
  - (please|thanks|thank you|for me please|will you)
