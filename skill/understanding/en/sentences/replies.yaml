- act: yes
  sentences:
    "(yes|yeah|yep|yup|yea|yah|yeh|ya|yeap|aye|okay|okey|sure|mhm|mmhmm|roger|absolutely|certainly|definitely|exactly|indeed|agreed|positive|of course|all right|by all means|why not|you bet|you got it|sure thing|for sure|no problem)": Yes
    "[i (believe|think)] [(that [statement]|it|this|what you [just] said|(the|my) (answer|response) to that|you) (<be>|sounds|seems|appears|would be|will be)] <true> [from me]": That's right
    "(go (ahead|on [then]|for it)|(do|save) (it|that|so)|please do|proceed|[i [can]] confirm [that|it]|i (agree|am sure|[would] [have to] say (yes|affirmative)|would [really] like that|vote yes|(think|believe|guess) so)|that is (it|the one|what i (want|mean|meant))|(that|the same|same) one|those ones)": Go ahead
- act: yes
  is: [alone]
  sentences:
    "(i (do|did|am|would|have)|it is|they are|you are|(he|she) (can|may))": I did
- act: yes
  during: "yes"
  sentences:
    "(the|my) answer is yes": The answer is yes
- act: no
  sentences:
    "(no|nope|nah|naw|nay|nada|never|not really|[(that|it) <be>] (wrong|false|incorrect|not (right|true|it))|[i] disagree|do not [do (it|that)]|i will pass|not that one|no (thanks|thank you|way))": No
- act: no
  during: question
  sentences:
    "[no] (it|they|he|she|i) (<be>|am|do|did|may|can) not": No, it isn't
- act: unsure
  sentences:
    "([i am] not (sure|certain)|i (do|can) not (know|remember|decide)|no idea|maybe|perhaps)": I'm not sure
- act: cancel
  sentences:
    "((cancel|stop) [that|it]|abort|[that is] enough|exit|quit|shh|shhh|shhhh|shut up|never mind|no more|forget [about] it|leave it|[i [have]] changed my mind|(do|does) not (bother|matter|worry|continue))": Never mind
- act: repeat
  sentences:
    "(repeat [that|it]|pardon [me]|huh|excuse me|come again|once more|(one more|another) time|[say|ask|said|run|tell me] (that|it|the question) [by me] (again|one more time|once more)|say again|what (was (that|the question)|did you [just] say)|where did you say|[i] (missed|(did|could) not [quite] (catch|hear|get|understand)) (that|you|what you [just] said))": Say that again
    "((speak|talk|say (it|that)) [a bit|a little] (slower|[more] (slowly|clearly)|louder|up)|[a bit|a little] (slower|louder|more slowly)|slow down [a bit]|not so fast|(you are|that (is|was)) [talking|speaking|going] too (fast|quick|quickly|quiet)|i can not hear [you])": Speak slower
- act: repeat
  is: [alone]
  sentences:
    "(what|sorry|again|[sorry] where|which (room|one|place)|where was that)": What?
- act: repeat
  during: report
  sentences:
    "(what (did|have) you [just] (save|saved|record|recorded|(put|write|written|got) down)|(read|say) (that|it) back [to me]|(have you got|did you (get|catch|save)) that)": Read that back to me
- act: wait
  sentences:
    "((i will|let me|i am (going|off) to) [just] [go [and]] (look|check|see|feel [around|about]|have a [quick|good|little|proper] (look|check|feel|rummage|hunt|search) [around|round|about]|go|try) [<there>|that]|i will|will do|on my way)": I'll go and look
    "([i am] [still|just] (looking|checking|going [through|there|upstairs|downstairs]|getting up|on my way)|not yet|((hang|hold) on|wait) [while i (get (up|there)|look|check|go [and (look|see)]|have a (look|feel))]|[just|give me|wait|hang on] (a|one|two) (minute|moment|second|sec|mo|tick|ticks)|bear with me)": Just a minute
- act: thanks
  sentences:
    "(thanks [a lot|(very|so) much]|thank you [(very|so) much]|cheers|ta|goodbye|bye|good night|that is all)": Thank you very much
