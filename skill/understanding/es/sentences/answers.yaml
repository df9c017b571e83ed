- act: answer
  during: options
  is: [alone]
  sentences:
    "[<es>|soy|me refiero a|quiero decir] {option}": El primero
- act: answer
  during: question
  set: {is_new: "true"}
  sentences:
    "[<es>] ([un|uno|una|unos|unas|algo|alguien] (nuevo|nueva|nuevos|nuevas|distinto|distinta|diferente)|(otro|otra|otros|otras) [cosa|persona|distinto|distinta])": Es uno nuevo
    "(ninguno|ninguna) [de (los dos|las dos|esos|esas|ellos|ellas)]": Ninguno de los dos
- act: answer
  during: thing
  need: foreign
  is: [alone]
  sentences:
    "[<es>|me refiero a|quiero decir|llama <lo>] ({item}|{member:answer}|{relative:answer})": Es mi reloj
- act: answer
  during: place
  need: foreign
  sentences:
    "[<estar>|<estaba>|<lo> (<puse>|<encontré>)] {spot:answer}": El cajón de arriba
- act: answer
  during: invitation
  need: foreign
  sentences:
    "[<estar>] {place:answer}": En el desván
- act: answer
  during: person
  is: [alone]
  sentences:
    "[soy|es|habla|me llamo|a|de|para|<lo> tiene] {person:answer}": Soy Sam
- act: answer
  during: person
  set: {answer: todos}
  sentences:
    "(todos|cualquiera|quien sea)": Cualquiera
- act: answer
  during: people
  is: [alone]
  sentences:
    "[solo] [a|de] {people:answer}": A Sam y a Carol
- act: answer
  during: time
  is: [alone]
  sentences:
    "[hasta] ({when:answer}|[por|durante] {span:answer})": El viernes
- act: answer
  during: count
  is: [alone]
  sentences:
    "[solo] [queda|quedan|hay|son] [unos|unas] ({count:answer}|{amount:answer})": Quedan tres
- act: answer
  during: count
  set: {event_type: gone}
  sentences:
    "(todo|todos|todas|no queda (nada|ninguno|ninguna))": No queda ninguna
- act: answer
  during: price
  sentences:
    "[unos|como] ({price:answer}|{count:answer})": Unos 20 euros
- {act: answer, during: repeats, sentences: {"{repeats:answer}": Cada semana}}
- {act: answer, during: text, sentences: {"{text:answer}": El grifo gotea}}
- {act: answer, during: choice, set: {answer: move}, sentences: {"(mover [<lo>]|aplazar|pasa <lo> a después|después|más tarde)": Moverla}}
- {act: answer, during: choice, set: {answer: keep}, sentences: {"(me <lo> quedo|quedar me <lo>|mantener [<lo>])": Me la quedo}}
- {act: answer, during: choice, set: {answer: anyway}, sentences: {"[pasa <lo>|pasar <lo>] (de todos modos|de todas formas|igualmente)": De todos modos}}
