# Answers to an open question. `during` names the kind of value that the question wants.
- act: answer
  during: options
  is: [alone]
  sentences:
    "[(it|they|that|this) <be>|i (mean|meant|said|am)] {option}": The first one
- act: answer
  during: question
  set: {is_new: "true"}
  sentences:
    "[(it|they|this|that|these) <be>] [a|an|some] (new|brand new|different|separate|(something|someone) (new|else|different)|another) [one|ones|thing|item|person]": It's a new one
    "(neither|none) [of (them|those|these)|one]": Neither of them
- act: answer
  during: thing
  need: foreign
  is: [alone]
  sentences:
    "[(it|they|this|that) <be>|i (mean|meant|said)|[just] call (it|them|this one)] ({item}|{member:answer}|{relative:answer})": It's my watch
- act: answer
  during: place
  need: foreign
  sentences:
    "[(it|they) <be>|i (mean|meant|said)|<i> <just> (<put>|found) <it>] {spot:answer}": The top drawer
- act: answer
  during: invitation
  need: foreign
  sentences:
    "[(it|they) <be>] {place:answer}": In the loft
- act: answer
  during: invitation
  is: [alone]
  sentences:
    "{source:answer}": The loft
- act: answer
  during: person
  is: [alone]
  sentences:
    "[(it|this|that) <be>|i (am|mean|meant|said)|my name is|to|from] {person:answer} [here|speaking|has [it|them]|does|did|is|do]": It's Sam
- act: answer
  during: person
  set: {answer: everyone}
  sentences:
    "(everyone|anyone)": Anybody
- act: answer
  during: people
  is: [alone]
  sentences:
    "[just|only|from] {people:answer}": Sam and Carol
- act: answer
  during: time
  is: [alone]
  sentences:
    "[until|to] ({when:answer}|[for] {span:answer})": Friday
- act: answer
  during: count
  is: [alone]
  sentences:
    "[there (is|are)] [only|just|about] ({count:answer}|{amount:answer}) [left]": There are three left
- act: answer
  during: count
  set: {event_type: gone}
  sentences:
    "([they are] [all] (gone|used [up])|none [left])": They're all gone
- act: answer
  during: price
  sentences:
    "[about] ({price:answer}|{count:answer})": About 20 pounds
- act: answer
  during: repeats
  sentences:
    "{repeats:answer}": Weekly
- act: answer
  during: text
  sentences:
    "{text:answer}": The tap is leaking
- act: answer
  during: choice
  set: {answer: move}
  sentences:
    "(move [it|them|that] [[to] (after|afterwards|later)]|afterwards|later)": Move it to afterwards
- act: answer
  during: choice
  set: {answer: keep}
  sentences:
    "[i will|let me] keep [it|them|that]": I'll keep it
- act: answer
  during: choice
  set: {answer: anyway}
  sentences:
    "[(hand|pass) [it|them] over] anyway": Hand it over anyway
