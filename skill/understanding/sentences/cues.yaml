# For words that fit no template. The first cue that fits wins, and the tests run each example.
- act: set_item_access
  mood: wished
  set: {visibility: restricted, hidden_from: PERSON}
  during: topic
  sentences:
    "(not|never) ... (<knowing>) ... PERSON|PERSON ... not ... (<knowing>) + !(i|we) (do|can|did|could) not <knowing>|PERSON (can|could|did) not": Make sure Sam doesn't find out
    "(rather|prefer|hope) ... PERSON ... not ... (<knowing>)|stop PERSON (from )?(<knowing>)": I'd rather Sam didn't know
    "not (want|let) ... PERSON ... (<knowing>)|(everyone|anyone) (except|but|apart from) PERSON|(<secret>|hide|hidden|keep|quiet) ... from PERSON": Everyone except Sam can know
- act: set_item_access
  mood: wished
  set: {visibility: restricted, hidden_from: PERSON}
  need: owned
  sentences:
    "THING + not (want|let|tell) ... PERSON ... (<knowing>|where|about)|(sure|rather|prefer) ... PERSON ... not ... (<knowing>)|(<secret>|hide|hidden) ... from PERSON|stop PERSON (from )?(<knowing>)|PERSON (should|must|is) not (\\w+ ){0,3}(<knowing>)": I don't want Sam to be able to find my diary
- act: set_item_access
  mood: wished
  set: {visibility: private}
  during: topic
  sentences:
    "<secret>|no one ... (<knowing>)|not ... (<knowing>) ... (anyone|a soul|others|a word)|not (want|let) (anyone|people|the others)|(only|just) (for )?me|my eyes only + !not (a )?(<secret>)|no longer": That's just between you and me
- act: undo
  during: report
  sentences:
    "take (that|it|this) (last one )?back|(get rid of|delete|remove|erase|ignore|cancel|undo|scrap|scratch|forget|wipe|disregard) (that|this|the last|what i)|(not|never) have (said|told) + !PLACE|not (take|delete|remove|undo|forget)": Can you take that last one back?
    "(i|he|she|they|PERSON) (did|have|has) not( \\w+ THING| really)?( after all| in the end)?$ + !\\w+ not (find|see|know|hear|catch|get|understand|want)": Oh no I didn't
- act: undo
  need: saved
  mood: wished
  sentences:
    "THING + (what i (just )?(said|told you)) + wrong|mistake|not (right|true)|back|ignore|forget": What I said about the batteries was wrong
- act: gone
  mood: wished
  need: saved
  sentences:
    "LENT + (can|could|to) (keep|have) THING for (good|keeps|ever)": I said Bob could keep the tent for good
- act: checked_out
  mood: wished
  set: {due_at: WHEN}
  need: saved
  sentences:
    "THING + LENT + WHEN + keep\\w*|(hang|hold)\\w* on\\w*|longer|exten\\w+|renew|due|another|more|extra|rush|hurry|needs?|wants?|have|having|will|bringing|until|give + !said no|can not (keep|have)|did not|has not|brought|returned|gave": Give Bob another week with the tent
- act: locate_item
  need: saved
  sentences:
    "THING + LENT + (not|never) ... (back|return\\w*)|waiting|still (has|have|got)": Bob still hasn't brought my tent back
- act: checked_out
  mood: told
  set: {holder_id: PERSON}
  need: saved
  sentences:
    "LENT + (passed|handed|gave|given|lent) THING ((on|over|along) )?to PERSON": Bob has passed the tent on to Mick
- act: checked_in
  mood: told
  set: {location: PLACE}
  need: saved
  sentences:
    "THING + LENT + (brought|dropped|gave|given|got|had|came|come|popped|handed|have|has|is|are|took|taken|sent) ... back|returned|dropped ... (off|round|by|over)|picked ... up|collected|fetched|(been|came|come|popped) (round|by|over) with|brought ... (round|over|home) + !<leaving>|asked|asking|promis\\w+|forg[oe]t\\w*|wants|needs|to (bring|give|get|drop|return|come)|yet|supposed|due|back (of|door|garden|room|seat)": I went over to Bob's and picked up my tent
- act: checked_in
  mood: wished
  need: saved
  sentences:
    "LENT + not (have|got) THING + (i|we) (have|got|do)": Bob doesn't have the tent any more, I've got it
- act: gone
  mood: told
  need: saved
  sentences:
    "THING + <leaving>|last of THING ... gone|(used|finished) ... (up|off|last)|(is|are) (his|hers|theirs) now + !records?|(\\d+|one|two|three|four|five|six|some|few|couple|half|most)( of)? THING|to (sell|throw|give|take|get|go)|(am|is|are) \\w+ing|needs|wants": I dropped the batteries off at the Red Cross shop
- act: gone
  mood: wished
  asks: "true"
  during: loan
  sentences:
    "(can|to) keep (THING|it|them)$|(is|are) (his|hers|theirs)|not (want|need) THING( back)?|for (his|her|their) birthday|as a (gift|present)": She can keep it
- act: checked_out
  mood: wished
  set: {holder_id: PERSON, due_at: WHEN}
  need: familiar
  sentences:
    "^PERSON ... (borrowed|(came|popped|stopped|been) ... (took|taken|picked up|for)|(went|gone) off with) THING + !not|never|if|would|almost|nearly": My son in law came by and took the ladder
    "(lent|loaned|lending|on loan) + THING + (to|with) PERSON|(lent|loaned) PERSON + !not|never|if|would|should|might|going to|(lent|loaned) (me|us)": The batteries are out on loan at the moment with Pete
- act: not_there
  during: search
  mood: wished
  sentences:
    "nothing|empty|no (luck|sign|joy|good|dice)|not (\\w+ )?(there|here|see|find|found|in|on|under)|(came|come) from there|(already|just|have) (looked|checked|tried|been)|still (lost|missing|gone) + !found (it|them)|got (it|them)|not (get|go|reach|check|look)": I just came from there
- act: skip
  during: search
  sentences:
    "not (\\w+ )?(get|go|reach|check|look|manage|climb|bend)|too (high|far|low|heavy)|locked|not (home|at home)": That's too high for me
- act: found
  during: search
  mood: told
  set: {location: PLACE}
  sentences:
    "(found|got|have|had) THING|THING (had |has |have )?(turned up|slipped|fallen|fell|rolled|was|were) + PLACE + !look\\w*|check\\w*|usually": Found it, it had slipped under the cushion
- act: found
  during: search
  mood: told
  set: {location: with PERSON}
  sentences:
    "^PERSON (had|has|has got|was \\w+ing( on)?) THING": Sam had them all along
- act: found
  during: search
  mood: told
  asks: "true"
  sentences:
    "bingo|eureka|success|gotcha|(you were|you are|that is) right|spot on|panic over|sorted|there we (go|are)|found|turned up": Bingo
- act: stop_search
  during: search
  sentences:
    "give up|giving up|had enough|stop|leave it|call it a day|forget (about )?it|never mind|not (matter|bother|worry)|turn up": Oh it'll turn up
- act: wait
  during: search
  mood: wished
  sentences:
    "(i will|let me|i am|going to|off to) ... (look\\w*|check\\w*|see|go|going|try\\w*|head\\w*|way|walk\\w*|get\\w*)|minutes?|moment|seconds?|secs?|ticks?|jiffy|hold (on|your)|hang (on|about)": Okay give me two ticks
- act: locate_item
  set: {topic: home}
  need: familiar
  sentences:
    "THING + where|(what|which) (is the )?\\w+ + belongs?|lives?|home|(proper|usual|right|normal) (place|spot)|(supposed|meant) to|put ... (away|back) + !found|lost|did|left": What's the proper spot for the tent?
- act: locate_item
  set: {topic: usual}
  need: familiar
  sentences:
    "THING + where + usually|normally|often|mostly|always|tends?|generally|typically + !lost|not find": Where is it that I most often lose my keys?
- act: locate_item
  set: {topic: before}
  need: saved
  sentences:
    "THING + ^(where|who)|tell me|know|remember + before(?! i| we)|previous\\w*|used to|prior|who ... last": Who was it that had the tent before Bob?
- act: start_lost_mode
  need: familiar
  sentences:
    "THING + <lost> + <finding>|stolen|stole|pinched|nicked|off with + !<advice>|found (THING|it|them)": I think the cleaner's walked off with my purse
- act: locate_item
  need: familiar
  sentences:
    "THING + <finding> + !<advice>|found (THING|it|them)|that is where|is where": Where's my torch precisely?
- act: locate_item
  need: saved
  sentences:
    "THING + ^(who|has|have|did|does|do|is|are|was|were|when|how)|tell me|know|remember|wonder\\w* + has|had|got|back|still|moved?|t[ao]+ken?|borrow\\w*|len[dt]|loan\\w*|put|left|leave|around|due|return\\w*|many|PLACE|LENT + !how (do|can|to|should)|(remember|know) that": When's Bob bringing the tent back?
- act: likewise
  mood: wished
  asks: "true"
  need: saved
  during: report
  sentences:
    "^THING$": And the batteries
- act: locate_item
  need: saved
  during: calm
  sentences:
    "^THING$|^(i|we) (\\w+ )?(need|want|could do with|am after) THING$|did (i|we) (leave|put) THING$|when ... due": And the batteries?
- act: locate_item
  during: topic
  sentences:
    "^how (many|much)( (is|are) (that|there))?( now| left| then)*$|^(since |until )?when( (was|is) that)?$|^how long ago|^are you (sure|certain)|^who (said|says|told)|^(who|where)( did you say| was that| exactly)?$": How many now?
- act: list
  set: {topic: overdue, holder_id: PERSON}
  sentences:
    "<listing> + <stuff>|what|who|anyone + overdue|late (\\w+ )?(back|return\\w*|with|bring\\w*)|past (its |their |the )?due|(should|ought to|supposed to|meant to) ... (returned|back)|chas(e|ing) up + !bill\\w*|book\\w*|pay\\w*|rent|tasks?|jobs?|chores?": Is anyone late returning anything?
- act: list
  set: {topic: on_loan, holder_id: PERSON}
  sentences:
    "<listing> + <stuff>|what|who|anyone + borrow\\w*|len[dt]|lending|loaned|on loan|the loans|not (come|been (brought|given)) back|not been returned|due back|owes? (me|us) (<stuff>)|(has|got|have) ... ((my|our) (<stuff>)|of (mine|ours)) + !money|bank|much|rate|books?|mortgage|mean|THING": Has anybody got any of my stuff?
- act: list
  set: {topic: missing, owner_id: PERSON}
  sentences:
    "<listing> + (<stuff>|^what( of \\w+)?) ((is|are|has|have|i|we|that|still|been|gone|got|currently|marked|as|of \\w+) )*(missing|lost|unaccounted for)( now| still| lately)?$|(missing|lost) (<stuff>)$": What of Sam's is missing?
- act: hand_over
  mood: wished
  asks: "true"
  set: {to_member: PERSON, until: WHEN}
  sentences:
    "PERSON ... (in charge|tak\\w+ over|covering|on duty|holding the fort|on (shift|tonight))|(hand\\w*|over) ... over to PERSON + !not|never|if": I'm off now, Sam's in charge
- act: get_briefing
  sentences:
    "<listing> + (on|in) (the|my|our) (list|plate|agenda)( WHEN)?$|(need\\w*|left|have|got|supposed|meant) to (do|be (done|doing))( WHEN)?$|needs? doing|(tasks|jobs|chores) + !add|put|remove|find|apply|near|hiring|pay": What's next on the list?
- act: add_task
  mood: wished
  set: {kind: problem, text: WORDS}
  sentences:
    "^(i (think|reckon) )?(the|our|my|\\w+s) + <fault> + HOME + !not (broke|leak|block)\\w*|fixed|mended|no longer|any more|if|how|what|should|can|could|cards?": The boiler's not coming on
    "^(there (is|are)|we have( got)?) (no|hardly any|not much) \\w+( \\w+)? left$": There's no milk left
- act: placed
  mood: told
  during: calm
  set: {location: PLACE}
  need: familiar
  sentences:
    "^THING PLACE$": Keys on the hook
- act: placed
  mood: wished
  asks: "true"
  set: {location: PLACE}
  need: familiar
  sentences:
    "(says|said|tells me|told me|reckons|thinks) (that )?THING (is|are) PLACE + !not|never|if": Sam says the torch is in the car
    "^(i|we|PERSON) (have |has |just )*(\\w+ed|\\w+ and \\w+|(will|am going to) (just )?(put|leave|pop|keep|stick)) THING (here |down |away |up )?PLACE + !not|never|if|looked|searched|checked|wanted|needed|used": I hooked the leash on the door
- act: placed
  mood: told
  asks: "true"
  set: {location: PLACE}
  need: saved
  sentences:
    "THING ... PLACE + !put THING|need\\w*|wants?|usually|look\\w*|^(play|turn|switch|call|set|take|bring|get|show|open|charge|use)": The batteries, right, for now they can sit in the drawer
