greeting: Hola, {}.
okay: De acuerdo.
welcome: De nada.
left_alone: De acuerdo. No he cambiado nada.
listening: Te escucho. Dime dónde has puesto algo, o pregúntame dónde está.
silence: No he oído nada. Dime dónde has puesto algo, o pregúntame dónde está.
too_long: Era demasiado largo, así que no he cambiado nada. Dime las cosas de una en una.
garbled: Una parte era ilegible, así que no he cambiado nada. Envíalo otra vez como texto UTF-8.
sorry: No te he entendido y no he cambiado nada.
not_caught: No te he entendido y no he cambiado nada. Pídemelo otra vez desde el principio.
again: ¿Perdón?
in_search: No te he entendido. Puedes decir «siguiente», «aquí está» o «para».
in_plan: No te he entendido. Puedes decir «lo tengo», «no está», «saltar» o «para».
help: Dime dónde has puesto algo, o pregúntame dónde está. También ayudo con búsquedas, préstamos y secretos. O di «guíame».
help_with_care: Recuerdo dónde están las cosas y ayudo con búsquedas, préstamos y secretos. También llevo notas, tareas y compras. Di «guíame».
take_your_time: Sin prisa. Cuando quieras, di «aquí está», «siguiente» o «saltar».
how_to_correct: De acuerdo. Si estaba mal, di «deshazlo», o dime el lugar correcto.
nothing_to_undo: Ahora no hay nada que deshacer.
nothing_more: Eso es todo lo que tengo.
nothing_to_confirm: De acuerdo. No había ninguna pregunta pendiente, así que no he cambiado nada.
lapsed: Esa pregunta ha caducado y no he guardado nada. Dilo otra vez y responde en la misma ejecución.
nothing_to_correct: No sé qué corregir, así que no he cambiado nada. Dímelo todo otra vez.
nothing_to_repeat: Todavía no he dicho nada.
nothing_to_explain: Solo sé lo que me han contado. Durante una búsqueda, puedo decirte por qué elegí un lugar.

everything: todo
contents_of: todo lo que hay en {}
amount_of: "{} de eso"
origin: de {}
the: ""
at: a

asking_for:
  item_name: ¿A qué cosa te refieres?
  nickname_added item_name: ¿Qué miembro del hogar?
  location: ¿Dónde está?
  list location: ¿Qué lugar?
  locate_item location: ¿Qué lugar?
  home_set location: ¿Dónde se guarda normalmente?
  moved location: ¿Adónde?
  from_location: ¿Desde dónde?
  found_location: Qué bien. ¿Dónde estaba?
  holder_id: ¿Quién lo tiene?
  locate_item holder_id: ¿De qué persona?
  lender: ¿Quién te lo ha prestado?
  due_at: ¿Para cuándo?
  starts_at: ¿Para cuándo lo quieres?
  hour: ¿A partir de qué hora?
  quantity: ¿Qué cantidad?
  use_by: ¿Cuándo caduca?
  alias: ¿Cuál es el otro nombre?
  hidden_from: ¿A quién se lo oculto?
  allowed_user_ids: ¿Quién más debe poder encontrarlo?
  text: ¿Qué debe decir?
  query: ¿Qué busco en las notas?
  task: ¿A qué tarea te refieres?
  assignee: ¿Quién debe hacerlo?
  to_member: ¿Quién toma el relevo?
  question: ¿Cuál es la pregunta?
  answer: ¿Cuál es la respuesta?
  thread_id: ¿A qué pregunta te refieres?
  what: ¿Qué apunto para comprar?

found: ¿Ha aparecido?
found_at: ¿Ha aparecido {}?
bare_place: en {}
the_listener: ti
cannot_hide: No puedo guardar secretos en un altavoz compartido.
check: ¿Quieres que {}?
and: " y "
day: "el {weekday} {0.day} de {month}"
day_and_time: "el {weekday} {0.day} de {month}, {0.hour}:{0:%M}"
weekdays: lunes martes miércoles jueves viernes sábado domingo
months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
said_back: {
  el: el, la: la, los: los, las: las, mi: tu, mis: tus, nuestro: tu, nuestra: tu, nuestros: tus,
  nuestras: tus, mí: ti, yo: tú, conmigo: contigo,
  }
defaults: {item_name: eso, holder_id: ti, task: esa tarea, text: eso, unit: ""}
deeds:
  placed: anote {item_name}
  moved: anote que has movido {item_name}
  found: anote que has encontrado {item_name}
  home_set: anote el lugar habitual para {item_name}
  checked_out: anote {item_name} como préstamo
  checked_in: anote {item_name} como devolución
  marked_missing: anote {item_name} como sin localizar
  gone: anote que ya no tienes {item_name}
  used: anote que has gastado {item_name}
  added: añada más a {item_name}
  out_of_service: anote {item_name} como fuera de servicio
  back_in_service: vuelva a poner en servicio {item_name}
  alias_added: anote «{alias}» como otro nombre para {item_name}
  nickname_added: anote «{alias}» como apodo de {item_name}
  undone: deshaga el último cambio
  start_lost_mode: te ayude a buscar {item_name}
  get_ready: te ayude a prepararte para {kit}
  continue_lost_mode: anote que ha aparecido
  set_item_access: cambie quién puede encontrar {item_name}
  forget_item: olvide {item_name}
  add_note: anote «{text}»
  add_task: añada la tarea «{text}»
  problem: anote el problema «{text}»
  update_task: cambie «{task}»
  done: dé por hecha la tarea «{task}»
  cancelled: cancele «{task}»
  verified: confirme «{task}»
  disputed: ponga en duda «{task}»
  approved: apruebe «{task}»
  bought: anote la compra de «{task}»
  arrived: anote la llegada de «{task}»
  reopened: reabra «{task}»
  reworded: cambie «{task}» por «{text}»
  hand_over: pase el relevo a {to_member}
  ask_household: pregunte en casa «{question}»
  answer_question: responda «{answer}»
  request_purchase: apunte «{what}» para comprar
  update_kit: cambie {kit}
  reserve_item: cambie las reservas para {item_name}
details:
  add: ", añadiendo {add}"
  remove: ", quitando {remove}"
  starts_at: ", desde {starts_at}"
  cancel: ", cancelando una"
  move: ", cambiando una de fecha"
  location: " {location}"
  found_location: " {found_location}"
  holder_id: ", a cargo de {holder_id}"
  lender: ", de parte de {lender}"
  assignee: " para {assignee}"
  quantity: ", cantidad {quantity} {unit}"
  from_location: ", desde {from_location}"
  use_by: ", con caducidad {use_by}"
  note: ", con la nota «{note}»"
  occurred_at: ", {occurred_at}"
  due_at: ", para {due_at}"
  until: ", hasta {until}"
  price: ", por {price}"
  urgent: ", como urgente"
  private: ", y lo mantenga en privado"
  hidden_from: ", y se lo oculte a {hidden_from}"
private_from: ", sin que lo sepa {hidden_from} ni nadie más"
heard_by: ", y que lo pueda oír {hearers}"
one_day: ", solo ese día"
not_hidden: ", sin ocultarlo"
could_be_hidden: [placed, moved, home_set, add_note]

subjects:
  reminders:
    care: true
    cues: recuerda-me recordatorio
    hint: No doy avisos, pero prueba «Añade una tarea, llamar al dentista mañana».
  doses:
    cues: dosis tomado tomé
    hint: Sé dónde están las cosas, pero no llevo la cuenta de las dosis.
  secrets:
    cues: secreto secreta privado privada oculta ocultar esconde escondido escondí sorpresa digas entere
    hint: Prueba «Haz privado mi diario» o «Compártelo con todos».
    menu: secrets
  notes:
    care: true
    is_ours: true
    cues: nota notas cuidador cuidadora relevo turno enfermera
    menu: notes
  tasks:
    care: true
    is_ours: true
    cues: tarea tareas problema roto rota gotea
    menu: tasks
  purchases:
    care: true
    cues: comprar compra compré comprado aprobar aprueba
    hint: Prueba «Hay que comprar una tetera por 20 euros».
    menu: purchases
  loans:
    cues: prestar preste presté prestado prestada préstamo devolver devuelto devolvió
    hint: Prueba «Le presté el taladro a Luis» o «Luis lo ha devuelto».
    menu: loans
  counts:
    cues: usado usé gastado gasté vendido vendí tirado tiré cuántos cuántas
    hint: Prueba «He gastado dos pilas» o «He regalado la radio».
    menu: counts
  things:
    cues: dónde perdido encuentro
    hint: Prueba «Dejé mis llaves en el gancho», «¿Dónde están mis llaves?» o «Guíame».
    menu: things
menus:
  things: {ask: "¿Quieres guardar un lugar, encontrar algo, empezar una búsqueda u otra cosa?"}
  loans: {ask: "¿Quieres prestar, pedir prestado, devolver, alargar un préstamo, ver los préstamos u otra cosa?"}
  secrets: {ask: "¿Quieres guardar un lugar, ocultar algo, compartirlo, olvidarlo u otra cosa?"}
  counts: {ask: "¿Algo se ha gastado, se ha contado, ya no está o falta? ¿U otra cosa?"}
  names: {ask: "¿Quieres un lugar habitual, otro nombre, un apodo, ver un lugar, moverlo todo, deshacer u otra cosa?"}
  notes: {care: true, ask: "¿Quieres hacer una nota, buscar notas, preguntar, responder, dar el relevo u otra cosa?"}
  tasks: {care: true, ask: "¿Quieres añadir una tarea, avisar de un problema, terminar una, un resumen u otra cosa?"}
  changes: {care: true, ask: "¿Quieres cancelar, aplazar, reasignar, renombrar, reabrir, confirmar o discutir una tarea, u otra cosa?"}
  purchases: {care: true, ask: "¿Quieres comprar algo, aprobarlo, marcarlo como comprado o recibido, u otra cosa?"}
