- act: add_note
  set: {private: "true"}
  sentences:
    "[(make|take|add|leave|write|keep) a] (private|secret) note [that|saying] {note}": Make a private note that Sam likes tulips
- act: add_note
  sentences:
    "((make|take|add|leave|write|put) a [quick] note|[a] [quick|new|handover] note [down]|for the (notes|record)|(put|add|write) (in|to) the notes) [(for|to) (everyone|self|the (family|others|carers))] [that|saying|to say] {note}": Make a note that the boiler was serviced in March
    "(let (the (others|family|carers)|everyone) know|tell (the (others|family|carers)|everyone)) [that] {note}": Let the others know that the nurse came
    "([just] so (everyone|you all|the others|the family) (knows|know)|(message|one) for (everyone|the others|the next (shift|carer))|for (whoever is on next|the next (shift|carer|person))|pass on) [that] {note}": Just so everyone knows, Nora didn't eat much
    "((write|jot) [this|that] down [that]|(remember|log|record) that) {note}": Write down that Nora prefers oat milk
- act: add_note
  is: [unsure]
  echo: text
  sentences:
    "(tell {member} [that]|let {member} know [that]) (the|her|his) {text:_}": Tell Sam the dentist rang
- act: search_notes
  sentences:
    "(search|check|look in) (the|my|our) notes (for|about) {text:query}": Search the notes for boiler
    "(what (do|does|did) (the|my|our) (note|notes) say|[<be> there|do we have|have we got] (any notes|a note|anything in the notes)|what did {who} (note|write)) (about|on) {text:query}": What do the notes say about the boiler?
    "((did|has) ({member}|anyone) (leave|left|write|written|make|made) (any notes|a note) [for me]|what (did|has) {member} (note|noted|write|written))": Did Carol leave any notes?
    "(((read|show|tell) [me]|what are|what is in) (the|my|our) [latest|last|recent]|[are there] any [new]|(read|show) [me] (today|yesterday) is) notes [from {member}|for me]": Read me the latest notes
- act: search_notes
  echo: query
  need: familiar
  sentences:
    "(when|what (day|time)) (was|were|is|are|did|does|do) {matter}": When was the boiler serviced?
    "((is|are) there (anything|any {name}) [that]|what) {member} (can|should|must|does) not {name}": Is there anything Nora can't eat?
    "((is|are) there anything [that]|what) {member} (can|should|must) not have": Is there anything Nora can't have?
    "((how (did|was|has|is)|did|has|what (did|does|is)) {member} {text:_})": How did Nora sleep?
- act: search_notes
  need: familiar
  sentences:
    "what do (we|you) know about {matter:query}": What do we know about the boiler?
- act: add_task
  need: foreign
  sentences:
    "((add|create|make|set up|put|put in|put down) (a|another) [new]|new) <task> [on|in|down] [for {member:assignee}|for me] [to] {chore}": Add a task for Sam to put the bins out tomorrow
    "{member:assignee} (needs|has|has got) to {chore}": Sam needs to water the plants every week
    "[i (need|have) to] {chore} (add|make|put) (that|it) ([down] [as] a <task>|(on|to) (my|the) list)": Ring the doctor, add that as a task
    "({member:assignee} to|do not [let me] forget to|remember to) {errand}": Sam to collect the prescription tomorrow
    "(ask|get|tell|remind) {member:assignee} to {chore}": Ask Sam to mow the lawn
    "(add|put) {chore} (to|on) (the|my|our) (tasks|chores|jobs|(task|job|chore) list)": Add clean the oven to my tasks
- act: add_task
  is: [unsure, alone]
  echo: text
  need: familiar
  sentences:
    "{fixture} (need|needs) ([a|her|his|their] {name}|to be {name})": The lawn needs mowing
- act: add_task
  is: [unsure, alone]
  need: familiar
  sentences:
    "<i> (need to|have to|must|have got to|ought to|must remember to|must not forget to) {errand}": I need to pick up the prescription at half three
    "(add|put) {errand} (to|on) (the|my|our) [to do|todo] list": Add ring the surgery to the list
    "((can|could) {member:assignee}|{member:assignee} (should|must|is going to)) {errand}": Could Sam mow the lawn?
- act: urgent
  set: {urgent: "true"}
  sentences:
    "([(it|this|that) is] [really|very|quite] urgent|urgently|asap)": It's urgent
- act: add_task
  set: {urgent: "true"}
  need: foreign
  sentences:
    "[add|create] [an] urgent <task> [for {member:assignee}] [to] {chore}": Add an urgent task to ring the doctor
- act: add_task
  set: {assignee: everyone}
  sentences:
    "(someone (needs to|has to|should|must|ought to) {chore}|(can|could) someone {errand})": Someone needs to ring the chemist
- act: add_task
  set: {kind: problem}
  need: foreign
  sentences:
    "(report|add|log|there is|we have [got]) a problem [that|with] {matter:text}": Report a problem, the gate won't shut
- act: add_task
  set: {kind: problem}
  echo: text
  need: foreign
  sentences:
    "we (are [nearly|almost|all|running|getting] (out of|low on|short of)|[have] [nearly|almost|just] (run|ran) out of|have [got] no [more]) {fixture}": We're nearly out of batteries
- act: add_task
  set: {kind: problem}
  echo: text
  past: _
  sentences:
    "[i think] {fixture} (<is> (broken|leaking|blocked|clogged|dripping|jammed|stuck|faulty|bust|busted|not (working|heating [up]|draining|flushing|charging|closing|(coming|turning) on) [properly]|(playing|acting) up|on the (blink|fritz)|running (low|out)|making [a] [funny|strange|weird|horrible] (noise|noises))|[<has>] (stopped working|broken [down]|broke [down]|packed (up|in)|blown|fused|gone out|conked out|quit working|run out)|keeps (beeping|dripping|leaking|tripping|sticking|cutting out|going off)|(does|do|will) not (work|start|open|close|shut|lock|flush|drain|heat up|charge|(turn|switch|come) (on|off)) [properly]|needs (fixing|mending|repairing|replacing)) [again] [(can|could) you] [(log|report|add|record) (that|it) as a (problem|fault)]": The kitchen tap is leaking
    "(something is wrong|there is something (wrong|the matter)) with {fixture}": Something is wrong with the boiler
    "[the] [{source}] (light|bulb|light bulb|fuse) <has> gone": The hall light has gone
    "(there (is|are)|we have [got]) (no|hardly any|not much) {fixture} left": There's no milk left
    "there (is|are) [a] (leak|crack|damp|mould|mold|no (hot water|heating|power)) [{place:_}]": There is a leak under the sink
- act: update_task
  set: {change: done}
  past: _
  sentences:
    "[{who} <just>|that is] {deed}": I watered the plants
- act: update_task
  set: {change: done}
  need: owned
  past: _
  sentences:
    "{task} (<is> [all]|<has> been) (done|finished|fixed|sorted|mended|repaired)": The bins are done
    "[{who}] <just> (done|finished|fixed|completed|mended|repaired) {task}": I've done the bins
- act: update_task
  set: {change: done}
  sentences:
    "(mark {task} [as] (done|finished|fixed|complete|completed)|(tick|check|cross) (off {task}|{task} off [the list]))": Mark the bins as done
- act: update_task
  set: {change: done}
  need: saved
  past: _
  sentences:
    "({who} (did|<just> (sorted [out]|seen to|took care of|taken care of|dealt with)) {task}|{task} (done|<is> (out|working again)|(went|<has> gone) out))": I did the bins
- act: update_task
  set: {change: cancelled}
  need: owned
  sentences:
    "((cancel|delete|remove|drop) {task}|(take|remove) {task} (off|from) (the|my) list)": Cancel the bins task
    "({open:task} (<is>|<has> been) (cancelled|canceled|called off|off)|<i> (do not|no longer) need to {open:task} [any more|anymore])": The bins are cancelled
- act: update_task
  set: {change: cancelled}
  sentences:
    "(cancel|delete|remove) the (<task>|purchase) [to|about|for|of] {task}": Cancel the task to ring Jo
- act: update_task
  set: {change: cancelled, this_time_only: "true"}
  need: saved
  sentences:
    "(skip|cancel) {task} (this (week|time|once)|just this once)": Skip the bins this week
- act: update_task
  set: {change: rescheduled, this_time_only: "true"}
  need: owned
  sentences:
    "(reschedule|postpone|move) {task} (to|until|for) {when:due_at} [just|only] [for] this (week|time|once) [only]": Move the bins to Tuesday just this week
- act: update_task
  set: {change: rescheduled}
  need: owned
  sentences:
    "((reschedule|postpone|move|shift|switch|put|push|bring|change|put off) {task} [back|forward]|{task} <been> (moved|changed|postponed|(put|pushed|moved|brought) (back|forward))) (to|until|for) {when:due_at}": Move the bins to Friday
    "{open:task} (is|are) now {when}": The bins are now on Friday
- act: update_task
  set: {change: reassigned}
  need: owned
  sentences:
    "((give|assign|reassign|pass|hand) {task} [over] to {member:assignee}|{holder:assignee} (will (do|take|see to)|(is|am) doing|can do) {open:task} [instead|this week])": Give the bins to Sam
- act: update_task
  set: {change: reworded}
  need: owned
  sentences:
    "((reword|rename) {task} (to|as)|change {task} to say|{task} should say) {text:text}": Rename the bins to put the recycling out
- act: update_task
  set: {change: reopened}
  sentences:
    "(reopen {closed}|put {closed} back on (the|my) list|mark {closed} [as] not done|{closed} (is|are|was|were) not [really|actually] (done|finished|fixed) after all)": Reopen the bins
- act: update_task
  set: {change: verified}
  sentences:
    "(mark {task} [as] verified|(verify|i [have] verified) [that] {problem})": Verify the batteries
- act: update_task
  set: {change: verified}
  need: saved
  sentences:
    "(i [can] confirm|it is true|i [have] checked [and]) [that] {problem}": I can confirm the tap is leaking
- act: update_task
  set: {change: disputed}
  sentences:
    "(mark {task} [as] disputed|[i] dispute [that] {problem})": Dispute the batteries problem
- act: update_task
  set: {change: approved}
  sentences:
    "(mark {task} [as] approved|[i] approve [buying|the purchase of] {purchase})": Approve the kettle
- act: update_task
  set: {change: approved}
  need: saved
  sentences:
    "({purchase} (is|are) (approved|(fine|okay|all right) (by|with) me)|(go ahead (with|and (buy|get|order))|i am happy (with|to pay for)) {purchase})": The new kettle is fine by me
- act: update_task
  set: {change: bought}
  need: owned
  past: _
  sentences:
    "(mark {task} [as] bought|{who} <just> (bought|ordered|paid for|picked up) {listed})": I bought the kettle
- act: update_task
  set: {change: arrived}
  need: owned
  past: _
  sentences:
    "(mark {task} [as] arrived|{listed} (<just> (arrived|been delivered|(was|were) delivered|came|come|turned up|showed up)|<is> here))": The kettle has arrived
- act: get_briefing
  sentences:
    "(what is|is [there] anything|anything) [still] (open|on [for] today|outstanding|left [for me] to do|to (do|be done)|urgent|on (my|the) list|i (should|need to) (know [about]|do)) [today|for (me|today)]": What's open?
    "(what [else] (do <i> [still] (need|have)|have <i> [still] got) [left] (to (know|do)|on)|(what|is there anything [that]|does anything) [still] (needs|need) (doing|to be done)|what (<task>|tasks|jobs|chores) (are (there|left|open)|do i have|have i got)|(what are|read [me]|list) (my|the) (tasks|jobs|chores)) [today]": What do I need to know?
    "(what (is|have <i> got|do <i> have) (on|due|happening|planned|coming up) [for] [{when:_}]|(is there|have <i> got) anything (on|due) [{when:_}])": What's due tomorrow?
    "(what (needs|is waiting for|is there to) (approving|approval|my approval|approve)|(does|is there) anything [that] (need|needs|to) (approving|approval|approve)|what is (still|left) to do|what is next on the list|what is on the shopping list)": What needs approving?
    "((did|have|has) ({who}|anyone) [already] {open}|(is|are|has|have) {open} [been] (done|due)|(who is doing|(when|what time) (is|are)) {open}) [yet]": Did I put the bins out?
    "((do <i> have|have <i> got) anything (to do|on) [today]|what should i (do|be doing) [next|first]|brief me|catch me up|fill me in|[give me|read] [a|my|the] briefing|what (do we need|is there|is on the list) to buy)": Give me my briefing
- act: get_briefing
  set: {topic: changes}
  past: since
  sentences:
    "(did|has) ({who}|anyone) {errand}": Did I ring the chemist?
    "(why (was|were|is|are|has|have|did) {task:_} [been|get] (moved|changed|cancelled|postponed|rescheduled|move|change)|who (moved|changed|cancelled) {open})": Why was the dentist moved?
    "(what is new|[is there] anything new|any news|what [has|is] (changed|happened|been (happening|going on))|what (did i miss|have i missed)|has anything (changed|happened)) [and why|lately|this week|while i was (out|away)]": What changed and why?
- act: get_briefing
  set: {topic: replies}
  sentences:
    "([are there|do i have] any [new|more] (replies|answers) [for me]|(has|did) anyone (replied|reply|answered|answer) [my question] [yet]|next reply)": Any replies?
- act: get_briefing
  set: {topic: questions}
  sentences:
    "(who (is answering|answers) [the|my] questions|how many questions (are [there] [still] (waiting|open)|are there))": How many questions are waiting?
- act: no_change
  is: [alone]
  sentences:
    "({who} [still] (have|has|did|could) not [managed to|get round to|got round to] ({open}|{deed})|{open} (is|are|has|have) not [been] (done|finished|fixed|arrived|come)) [yet]": I haven't watered the plants yet
- act: hand_over
  sentences:
    "(hand over [my tasks|everything]|handover|[i am] handing [everything] over|(hand|pass) (my tasks|everything) [over]|over) to {person:to_member} [until {when:until}]": Hand over to Sam
    "{member:to_member} is on [duty] (now|next|tonight|from {when:_})": Sam's on from six
    "{person:to_member} ((is taking|is (here|going) to take|will take|takes|has taken) over|(is|will be) (in charge|covering|on duty)) [(from|for) me] [now|from now on|from here] [until {when:until}]": Sam is taking over
- act: ask_household
  sentences:
    "(ask (the (household|family|others)|everyone)|leave a question [for the (household|family)]) {question}": Ask the household who is driving on Sunday
- act: ask_household
  echo: question
  sentences:
    "ask {member:_} (if|whether|who|what|when|where|why|how) {text:_}": Ask Sam if the cat has been fed
- act: ask_household
  is: [unsure]
  echo: question
  sentences:
    "(does|can) anyone (know|tell me) (if|whether) {matter}": Does anyone know if the cat has been fed?
- act: ask_household
  set: {thread_id: <it>}
  sentences:
    "(follow up [with]|ask a follow up|ask back) {question}": Follow up, what time?
- act: answer_question
  set: {thread_id: <it>}
  sentences:
    "((the|my) answer is [that]|(answer|reply) (that|with)|answer the question [with]) {text:answer}": The answer is Sam is driving
- act: request_purchase
  sentences:
    "(<i> (need to|should|must|ought to|had better|have [got] to) (buy|order)|(can|could) (we|someone) (buy|order)|request a purchase of) <buying>": We need to buy batteries for 12 pounds
    "(add|put) {goods} (to|on) the list to buy [<costing>]": Put a kettle on the list to buy
    "(buy|order|get) {goods} <costing>": Buy stamps for 85p
- act: request_purchase
  is: [alone]
  need: familiar
  sentences:
    "need <buying>": Need more bin bags
- act: request_purchase
  is: [unsure]
  sentences:
    "(add|put|stick|pop) {goods} (to|on) (the|our) (shopping [list]|grocery list) [<costing>]": Put grapefruit on the shopping list
- act: request_purchase
  need: familiar
  sentences:
    "((we|{member:_}|[my] {relative}) ([will|(are|is) going to] need|needs|could (do with|use)|(should|must|ought to|had better|(have|has) [got] to) get) [to get]|(can|could) (we|someone) (get|pick up)|[it is] time (for|to get|we got)) <buying>": We need a new kettle
