- act: answer
  during: options
  is: [alone]
  sentences:
    "[(es|das) <ist>|ich (meine|meinte|bin)] {option}": Der erste
- act: answer
  during: question
  set: {is_new: "true"}
  sentences:
    "[(es|das) <ist>] [ein|eine|einen|etwas|was|jemand] (neu|neue|neuer|neues|neuen|anderer|anderes|andere|anderen) [sache|person]": Das ist ein neuer
    "((keiner|keine|keins|keinen|keines) [davon|von beiden]|weder noch)": Keiner von beiden
- act: answer
  during: thing
  need: foreign
  is: [alone]
  sentences:
    "[(es|das) <ist>|ich (meine|meinte)|(nenn|nenne) (es|ihn|sie)] ({item}|{member:answer}|{relative:answer})": Es ist meine Uhr
- act: answer
  during: place
  need: foreign
  sentences:
    "[(er|sie|es|<das>) (<liegt>|<lag>)] {spot:answer}": Die oberste Schublade
- act: answer
  during: invitation
  need: foreign
  sentences:
    "[(er|sie|es|<das>) <liegt>] {place:answer}": Auf dem Dachboden
- act: answer
  during: person
  is: [alone]
  sentences:
    "[ich bin|hier (ist|spricht)|ich heiße|es ist|an|von|bei] {person:answer} [hier|hat (es|ihn|sie)]": Ich bin Sam
- act: answer
  during: person
  set: {answer: alle}
  sentences:
    "(alle|jeder|egal wer|irgendwer)": Egal wer
- act: answer
  during: people
  is: [alone]
  sentences:
    "[nur] [vor] {people:answer}": Vor Sam und Carol
- act: answer
  during: time
  is: [alone]
  sentences:
    "[bis] ({when:answer}|[für] {span:answer})": Freitag
- act: answer
  during: count
  is: [alone]
  sentences:
    "[es <ist>] [nur] [noch|etwa] ({count:answer}|{amount:answer}) [stück|übrig|da]": Es sind noch drei
- act: answer
  during: count
  set: {event_type: gone}
  sentences:
    "(alle|alles|(keine|keins|nichts) mehr [da|übrig])": Keine mehr
- act: answer
  during: price
  sentences:
    "[etwa|ungefähr|circa] ({price:answer}|{count:answer})": Etwa 20 Euro
- {act: answer, during: repeats, sentences: {"{repeats:answer}": Wöchentlich}}
- {act: answer, during: text, sentences: {"{text:answer}": Der Hahn tropft}}
- {act: answer, during: choice, set: {answer: move}, sentences: {"(verschieben|(verschieb|verschiebe) (es|sie)|danach|später)": Verschieben}}
- {act: answer, during: choice, set: {answer: keep}, sentences: {"(behalten|ich behalte (es|sie))": Ich behalte sie}}
- {act: answer, during: choice, set: {answer: anyway}, sentences: {"trotzdem [übergeben]": Trotzdem übergeben}}
