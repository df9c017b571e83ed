# Everything that the reader says for itself. {} and {name} are filled in.
greeting: Hello, {}.
okay: Okay.
welcome: You're welcome.
left_alone: Okay. Nothing changed.
listening: I'm listening. Tell me where you put something, or ask where it is.
silence: I didn't hear anything. Tell me where you put something, or ask where it is.
too_long: That was too long for me, so nothing changed. Please say one thing at a time.
garbled: Some of that was unreadable, so nothing changed. Please send it again as UTF-8 text.
sorry: I didn't understand, so nothing changed.
not_caught: I didn't catch that, so nothing changed. Please start that request again.
again: Sorry?
in_search: I didn't understand that. You can say "next", "found it" or "stop".
in_plan: I didn't understand that. You can say "got it", "it isn't there", "skip" or "stop".
help: Tell me where you put something, or ask where it is. I also help with searches, loans and secrets. Or say "guide me".
help_with_care: I remember where things are, help you search, and track loans and secrets. I also keep notes, tasks and shopping. Try "guide me".
take_your_time: Take your time. Say "found it", "next" or "skip" when you're ready.
how_to_correct: Okay. If that was wrong, say "undo that", or tell me the right place.
nothing_to_undo: There's nothing to undo just now.
nothing_more: That's all I have.
nothing_to_confirm: Okay. I had no question waiting, so nothing changed.
lapsed: That question has lapsed, so nothing was saved. Please say it again, and answer in the same run.
nothing_to_correct: I'm not sure what to correct, so nothing changed. Please say the whole thing again.
nothing_to_repeat: I haven't said anything yet.
nothing_to_explain: I only know what people have told me. During a search, I can say why I chose a place.

# Names that are sent to the tools.
everything: everything
contents_of: everything in {}
amount_of: "{} of it"
origin: from {}
the: the
at: at

# The question for an argument that is missing, perhaps for one act alone.
asking_for:
  item_name: Which thing do you mean?
  nickname_added item_name: Which member of the household?
  location: Where is it?
  list location: Which place?
  locate_item location: Which place?
  home_set location: Where does it usually live?
  moved location: Where to?
  from_location: Where from?
  found_location: That's good news. Where did you find it?
  holder_id: Who has it?
  locate_item holder_id: Which borrower?
  lender: Who lent it to you?
  due_at: When is it due?
  starts_at: When would you like it?
  hour: From what time?
  quantity: How many?
  use_by: What is the use-by date?
  alias: What is the other name?
  hidden_from: Who should it be hidden from?
  allowed_user_ids: Who else should be able to find it?
  text: What should it say?
  query: What should I look for in the notes?
  task: Which task do you mean?
  assignee: Who should do it?
  to_member: Who is taking over?
  question: What is the question?
  answer: What is the answer?
  thread_id: Which question do you mean?
  what: What should I put on the list to buy?

# Asking before a save.
found: Did you find it?
found_at: Did you find it {}?
bare_place: at {}
the_listener: you
cannot_hide: I can't keep secrets on a shared speaker.
check: Shall I {}?
and: " and "
day: "{weekday} {0.day} {month}"
day_and_time: "{weekday} {0.day} {month} at {0.hour}:{0:%M}"
weekdays: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
months: January February March April May June July August September October November December
# When the reader says the speaker's words back.
said_back: {the: the, my: your, our: your, me: you, i: you, us: you, we: you}
defaults: {item_name: it, holder_id: you, task: that task, text: it, unit: ""}
deeds:
  placed: save {item_name}
  moved: record that you moved {item_name}
  found: record that you found {item_name}
  home_set: save the usual place of {item_name}
  checked_out: record {item_name} as on loan
  checked_in: record {item_name} as returned
  marked_missing: mark {item_name} as missing
  gone: record {item_name} as gone for good
  used: record {item_name} as used
  added: add to {item_name}
  out_of_service: mark {item_name} as out of service
  back_in_service: put {item_name} back in service
  alias_added: also call {item_name} "{alias}"
  nickname_added: also call {item_name} "{alias}"
  undone: take back the last change
  start_lost_mode: start a search for {item_name}
  get_ready: help you get ready for {kit}
  continue_lost_mode: record that you found it
  set_item_access: change who can find {item_name}
  forget_item: forget {item_name}
  add_note: note "{text}"
  add_task: add the task "{text}"
  problem: record the problem "{text}"
  update_task: change "{task}"
  done: mark "{task}" as done
  cancelled: cancel "{task}"
  verified: mark "{task}" as verified
  disputed: mark "{task}" as disputed
  approved: approve "{task}"
  bought: mark "{task}" as bought
  arrived: mark "{task}" as arrived
  reopened: reopen "{task}"
  reworded: reword "{task}" as "{text}"
  hand_over: hand over to {to_member}
  ask_household: ask the household "{question}"
  answer_question: answer "{answer}"
  request_purchase: list "{what}" to buy
  update_kit: change {kit}
  reserve_item: change the bookings of {item_name}
details:
  add: ", adding {add}"
  remove: ", taking out {remove}"
  starts_at: ", from {starts_at}"
  cancel: ", cancelling one"
  move: ", moving one"
  location: " {location}"
  found_location: " {found_location}"
  holder_id: " with {holder_id}"
  lender: " from {lender}"
  assignee: " for {assignee}"
  quantity: ", {quantity} {unit} of them"
  from_location: ", from {from_location}"
  use_by: ", use by {use_by}"
  note: ', with the note "{note}"'
  occurred_at: ", on {occurred_at}"
  due_at: ", due on {due_at}"
  until: ", until {until}"
  price: ", at {price}"
  urgent: ", as urgent"
  private: ", and keep it private"
  hidden_from: ", and hide it from {hidden_from}"
private_from: " from {hidden_from} and the others"
heard_by: ", and let {hearers} hear it"
one_day: ", for that day only"
not_hidden: ", without hiding it"
could_be_hidden: [placed, moved, home_set, add_note]

# What a sentence that was not understood seems to be about. The first with a cue in it is taken.
# A sentence about the household gets the menu, and any other gets the hint.
subjects:
  reminders:
    care: true
    cues: remind reminder
    hint: I can't remind you, but try "Add a task to ring the dentist tomorrow."
  doses:
    cues: dose doses my-pills my-tablets my-medicine my-medication
    hint: I keep track of where things are, but not of doses.
  secrets:
    cues: secret secretly private privately hide hid hidden hiding surprise not-tell not-let a-word
    hint: Try "Make my diary private" or "Share it with everyone."
    menu: secrets
  notes:
    care: true
    is_ours: true
    cues: note notes carer carers handover shift nurse
    menu: notes
  tasks:
    care: true
    is_ours: true
    cues: task tasks chore chores problem broken leaking
    menu: tasks
  purchases:
    care: true
    cues: buy bought shopping approve approved purchase
    hint: Try "We need to buy a kettle for 20 pounds."
    menu: purchases
  loans:
    cues: lend lent lending loan loaned borrow borrowed borrowing return returned due
    hint: Try "I lent the drill to Bob" or "Bob brought it back."
    menu: loans
  counts:
    cues: used sold threw thrown rid-of how-many
    hint: Try "I used two batteries" or "I gave the radio away."
    menu: counts
  things:
    cues: where lost find missing
    hint: Try "I put my keys on the hook", "Where are my keys?" or "Guide me."
    menu: things
# "Something else" goes on to the next. sentences/jobs.yaml has the answers.
menus:
  things: {ask: "Do you want to save a place, find something, start a search, or something else?"}
  loans: {ask: "Do you want to lend, borrow, return, extend a loan, list loans, or something else?"}
  secrets: {ask: "Do you want to save a place, hide something, share it, forget it, or something else?"}
  counts: {ask: "Is something used, counted, gone or missing, or is it something else?"}
  names: {ask: "Do you want a usual place, another name, a nickname, to list a place, move everything, undo, or something else?"}
  notes: {care: true, ask: "Do you want to make a note, search notes, ask, answer, hand over, or something else?"}
  tasks: {care: true, ask: "Do you want to add a task, report a problem, finish one, catch up, or something else?"}
  changes: {care: true, ask: "Do you want to cancel, move, reassign, reword, reopen, verify or dispute a task, or something else?"}
  purchases: {care: true, ask: "Do you want to buy something, approve it, mark it bought or arrived, or something else?"}
