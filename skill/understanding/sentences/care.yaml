# Each group names a tool, and the arguments that its wording gives.
#   echo: the argument that takes the whole sentence
#   yields: the sentence is about a thing, if the main grammar can read it that way
#   needs_thread: it is about the question that was last heard or asked
#   answers: it is only an answer, to the question that wants this argument
- tool: add_note
  set: {private: "true"}
  sentences:
    "(make|take|add|leave|write|keep) a (private|secret) note [that|saying] {note}": Make a private note that Sam likes tulips
    "(note|(make|take|add|leave|write) a note) [that|saying] {note} ([and|but] keep (it|that|this) (private|secret|to yourself)|privately|in private)": Note that Sam likes tulips, and keep it private
- tool: add_note
  yields: "true"
  sentences:
    "(make|take|add|leave|write) a note [that|saying|to say] {note}": Make a note that the boiler was serviced in March
    "(note [down]|write down|jot down|remember) that {note}": Note that Nora prefers oat milk
- tool: search_notes
  sentences:
    "(search|check|look in) (the|my|our) notes (for|about) {query}": Search the notes for boiler
    "(what (do|does) (the|my|our) (note|notes) say|[(is|are) there|do we have] (any notes|a note)|what did <i> note) (about|on) {query}": What do the notes say about the boiler?
    "((read|show|tell) [me]|what are) (the|my|our) [latest|last|recent] notes": Read me the latest notes
- tool: search_notes
  yields: "true"
  echo: query
  sentences:
    "when (was|were|is|are|did|does|do) {occasion}": When was the boiler serviced?
- tool: add_task
  sentences:
    "(add|create|make) a [new] (task|chore|job) [for {assignee}] [to] {chore}": Add a task for Sam to put the bins out tomorrow
    "{assignee} (needs|has) to {chore}": Sam needs to water the plants every week
- tool: add_task
  set: {kind: problem}
  sentences:
    "(report|add|log|there is) a problem [that|with] {problem}": Report a problem, the gate won't shut
- tool: add_task
  set: {kind: problem}
  echo: text
  yields: "true"
  sentences:
    "we (are [nearly|almost|running] (out of|low on)|have [nearly|almost] run out of) {matter}": We're nearly out of batteries
    "(the|our) {subject} (is|are) (broken|leaking|blocked|not working|running (low|out))": The kitchen tap is leaking
- tool: update_task
  set: {change: done}
  sentences:
    "mark {title} [as] (done|finished|fixed|complete)": Mark the bins as done
    "{task} (is|are|(has|have) been) (done|finished|fixed)": The bins are done
    "<i> [have] [just] (done|finished|fixed) {task}": I've done the bins
- tool: update_task
  set: {change: cancelled}
  sentences:
    "(cancel the (task|chore|purchase) [to|about|for|of] {named}|cancel {named} (task|chore|purchase))": Cancel the bins task
- tool: update_task
  set: {change: rescheduled}
  yields: "true"
  sentences:
    "(reschedule|postpone|move) {postponed}": Move the bins to Friday
- tool: update_task
  set: {change: verified}
  sentences:
    "(mark {title} [as] verified|(verify|i [have] verified|i can confirm) [that] {title})": I can confirm we're nearly out of batteries
- tool: update_task
  set: {change: disputed}
  sentences:
    "(mark {title} [as] disputed|[i] dispute [that] {title})": Dispute the batteries problem
- tool: update_task
  set: {change: approved}
  sentences:
    "(mark {title} [as] approved|[i] approve [buying|the purchase of] {task})": Approve the kettle
- tool: update_task
  set: {change: bought}
  yields: "true"
  sentences:
    "(mark {title} [as] bought|<i> [have] [just] (bought|ordered|paid for) {task})": I bought the kettle
- tool: update_task
  set: {change: arrived}
  sentences:
    "(mark {title} [as] arrived|{task} [has|have] [just] (arrived|been delivered))": The kettle has arrived
- tool: get_briefing
  sentences:
    "(what is|is anything) [still] (open|outstanding|left to do) [today|for me]": What's open?
    "(what do i need to (know|do)|what needs doing|what are my tasks) [today]": What do I need to know?
    "(brief me|catch me up|[give me|read] (a|my|the) briefing)": Give me my briefing
- tool: get_briefing
  set: {topic: changes}
  sentences:
    "what [has|is] changed [{since}] [and why]": What changed and why?
- tool: get_briefing
  set: {topic: replies}
  sentences:
    "([are there|do i have] any [new|more] (replies|answers) [for me]|(has|did) anyone (replied|reply|answered|answer) [my question]|next reply)": Any replies?
- tool: hand_over
  sentences:
    "(hand over [my tasks|everything]|handover|i am handing over|(hand|pass) (my tasks|everything) [over]) to {receiver}": Hand over to Sam
    "{receiver} is taking over": Sam is taking over
- tool: hand_over
  answers: choice
  set: {choice: move}
  sentences:
    "[yes] (move [it|them|that] [[to] (after|afterwards|later)]|afterwards|later)": Move it to afterwards
- tool: hand_over
  answers: choice
  set: {choice: keep}
  sentences:
    "[no] [i will|let me] keep [it|them|that]": I'll keep it
- tool: hand_over
  answers: choice
  set: {choice: anyway}
  sentences:
    "[(hand|pass) [it|them] over|do it|go ahead] anyway": Hand it over anyway
- tool: ask_household
  sentences:
    "(ask (the (household|family|others)|everyone)|leave a question [for the (household|family)]) {question}": Ask the household who is driving on Sunday
- tool: ask_household
  needs_thread: "true"
  sentences:
    "(follow up [with]|ask a follow up|ask back) {question}": Follow up, what time?
- tool: answer_question
  needs_thread: "true"
  sentences:
    "((the|my) answer is [that]|(answer|reply) (that|with)|answer the question [with]) {answer}": The answer is Sam is driving
- tool: request_purchase
  sentences:
    "(<i> need to (buy|order)|(can|could) we buy|request a purchase of) {goods}": We need to buy batteries for 12 pounds
    "(add|put) {goods} (to|on) the list to buy": Put a kettle on the list to buy
