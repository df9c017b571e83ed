# The only words that may be passed over, and those that add to the request beside them.
- act: opener
  sentences:
    "(hey|hi|hello|yo|oh|ah|ooh|ee|oops|whoops|well|now [then]|right [then]|anyway|actually|sorry|just|quick|quickly|listen|look|ugh|gosh|phew|blimey|oh (no|dear)|good (morning|afternoon|evening|news))": Hello
    "(alexa|custody|siri|google|cortana|olly|ai|computer|assistant|dear|love|darling|pet|mate|sir|(ask|tell) custody [to|that])": Alexa
    "((can|could|would|will) you [possibly]|kindly|(i (need|want|would like) [for] you|you need|are you able|is it possible [for you]) to|go ahead and|let us)": Could you
    "(fyi|btw|by the way|heads up|for the record|[just] so [that] you know|[i am] [just] letting you know [that]|[just] to let you know [that]|for your information|for [future] reference|(before|in case) i forget|from now on|[it] turns out|[i] tell a lie|my (mistake|bad)|panic over|guess what)": By the way
- act: asking
  sentences:
    "([i have] (a|[a] quick) question|is it (true|right) that)": Quick question
- act: tag
  is: [continuing]
  sentences:
    "((is|are|was|were|did|have|has|does) not (it|they|i|we|he|she)|(is|was) it|(is|are|was|were|did|have|has|does|do) (they|i|we|he|she)|or (not|{spot:_}|[to] {person})|is that (right|correct)|am i right)": My keys are in the car, aren't they?
- act: noting
  sentences:
    "[(can|could|would|will) you [please]] (remember|note|record|log|make a note|(write|jot|note) down|do not [let me] forget) [that]": Remember that
- act: joiner
  sentences:
    "(and|but|so|then|also|plus)": And
- act: closer
  sentences:
    "([right|just|for] now|at the (moment|minute)|at present|these days|overnight|for the night|nowadays|for the (moment|time being)|again|already|too|as well|though|at last|after all|all along|the whole time|of all places|as (usual|always)|anywhere|today|earlier [today|on]|recently|a (moment|second|minute|while) ago|the other day|by (mistake|accident)|by any chance)": For now
    "(thank (goodness|god|heavens)|silly me|(would|can) you believe [it]|believe it or not|(funnily|oddly) enough|you know|you see|for (me|us|you)|for (safekeeping|safe keeping|later)|where (it|they) (should be|belongs|belong)|do not let me forget|remember (that|this)|by the way|fyi|dear|dude|love|darling|pet|mate|pal|(can|could|will|would) you)": Thank goodness
- act: polite
  sentences:
    "please": Please
- act: earlier
  sentences:
    "{past}": Yesterday
- act: later
  sentences:
    "({future}|later [on|today]|soon|in a (minute|bit|moment))": Next Friday
- act: due
  sentences:
    "((until|[(it|they) <be>] due [back] [by|on|at]|back (by|on)|(he|she|they) [<has>] promised (<it>|to (bring|have) <it>) back [by|on|for]) {when}|(for|due [back] in) {span})": Until Friday
- act: hedge
  is: [unsure]
  sentences:
    "({hedge}|according to {person}|or so {person} (says|said)|i (hope|think|believe|reckon|guess|suppose|am (fairly|pretty|almost) sure) [that]|{person} (says|said|thinks|reckons|told me|tells me|claims|swears) [that]|[it] (looks|seems) like)": Sam says
