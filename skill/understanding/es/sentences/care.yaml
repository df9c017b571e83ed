- act: add_note
  set: {private: "true"}
  sentences:
    "[(haz|deja|escribe|<añade>) una] nota (privada|secreta) [[de] que|que diga] {note}": Haz una nota privada que diga que a Sam le gustan los tulipanes
- act: add_note
  sentences:
    "((haz|haga|deja|deje|escribe|<añade>) una nota|[nueva] nota) [para (todos|la familia|los demás)] [[de] que|(que diga|diciendo) [que]] {note}": Deja una nota de que la caldera se revisó en marzo
    "(<anota> [en las notas] [que]|recuerda que|(di|avisa) [le|les] a (todos|los demás|la familia) [de] que|para el (siguiente|próximo) turno) {note}": Anota que Nora prefiere la leche de avena
- act: search_notes
  sentences:
    "((busca|busque|buscar|mira) en (las|mis) notas [sobre]|qué (dice|dicen) (la nota|las notas) (de|sobre)|hay (alguna nota|notas|algo anotado) (de|sobre)) {text:query}": ¿Qué dicen las notas sobre la caldera?
    "((lee|muestra|di) [me] (las|mis) [últimas] notas|hay (alguna nota|notas) [nueva|nuevas])": Léeme las últimas notas
- act: search_notes
  echo: query
  need: definite
  sentences:
    "(cuándo|qué día|a qué hora) {matter}": ¿Cuándo se revisó la caldera?
    "(cómo (ha|está|estuvo|durmió|comió)|qué [no] (puede|debe|le gusta a|comió|ha comido)) [{name:_}] {member:_} [{name:_}]": ¿Cómo ha dormido Nora?
- act: add_task
  need: foreign
  sentences:
    "((<añade>) (una|otra|la) [nueva]|nueva) <tarea> [nueva] [para {member:assignee}|para mí] [de|para] {chore}": Añade una tarea para Sam, sacar la basura mañana
    "({member:assignee} tiene que|pide le a {member:assignee} que) {chore}": Sam tiene que regar las plantas cada semana
    "<añade> {chore} (a|en) (las tareas|mis tareas|la lista de tareas)": Añade limpiar el horno a mis tareas
- act: add_task
  is: [unsure, alone]
  need: familiar
  sentences:
    "(tengo que|tenemos que|hay que|debo) {errand}": Hay que recoger la receta
- act: add_task
  is: [unsure]
  need: foreign
  sentences:
    "recuerda le a {member:assignee} que [tiene que] {chore}": Recuérdale a Sam que llame al médico mañana
- act: add_task
  set: {assignee: todos}
  sentences:
    "alguien (tiene que|debe|debería) {chore}": Alguien tiene que llamar a la farmacia
- act: urgent
  set: {urgent: "true"}
  sentences:
    "([es] [muy] urgente|urgentemente)": Es urgente
- act: add_task
  set: {kind: problem}
  need: foreign
  sentences:
    "(hay|tenemos|<anota>|reporta|avisa de) un problema [con] {matter:text}": Hay un problema con la puerta del garaje
- act: add_task
  set: {kind: problem}
  echo: text
  past: _
  sentences:
    "{fixture} (<estar> (<roto>|atascado|atascada|goteando|fundido|fundida)|gotea|pierde agua|[ya] no (funciona|enciende|calienta|cierra|abre|arranca|carga)|se (<he> (<roto>|fundido|atascado)|rompió|estropeó|fundió|atascó)|(ha dejado|dejó) de funcionar|hace [un] ruido [raro])": El grifo del baño pierde agua
    "(se (<he> (<roto>|fundido|atascado)|rompió|estropeó|fundió|atascó)|no funciona|gotea) {fixture}": No funciona el timbre
- act: add_task
  set: {kind: problem}
  echo: text
  need: foreign
  sentences:
    "(se [nos] (está|están) acabando|(queda|quedan) (poco|poca|pocos|pocas)|casi no (queda|quedan)) {fixture}": Queda poca leche
- act: update_task
  set: {change: done}
  past: _
  sentences:
    "[{who}] <ya> [<he>|<estar>] {deed}": Ya regué las plantas
- act: update_task
  set: {change: done}
  need: saved
  past: _
  sentences:
    "([lo de] {task} <ya> <estar> <hecho>|<s> (<he> (hecho|terminado)|hice|hizo|terminé|terminó) [lo de] {task})": Lo de la basura ya está hecho
- act: update_task
  set: {change: done}
  sentences:
    "(<marca> ([la tarea [de]] {task} como <hecho>|como <hecho> [la tarea [de]] {task})|tacha {task})": Marca sacar la basura como hecha
- act: update_task
  set: {change: cancelled}
  sentences:
    "(cancela|cancele|<borra>|quita) la (tarea|compra) [de] {task}": Cancela la tarea de sacar la basura
    "(cancela [lo de]|ya no hace falta) {open:task}": Ya no hace falta regar las plantas
- act: update_task
  set: {change: rescheduled}
  need: saved
  sentences:
    "(pasa|mueve|cambia|aplaza|retrasa|adelanta|pospón) [lo de|la tarea de] {task} (a|para|hasta) {when:due_at}": Pasa la basura al viernes
- act: update_task
  set: {change: reassigned}
  need: saved
  sentences:
    "((asigna|pasa|da) [le] [lo de|la tarea de] {task} a {member:assignee}|{holder:assignee} (se|me) (encarga|encargo|ocupa|ocupo) de {open:task})": Sam se encarga de la basura
- {act: update_task, set: {change: reopened}, sentences: {"reabre [la tarea de] {closed}": Reabre la basura}}
- {act: update_task, set: {change: approved}, sentences: {"(aprueba|apruebo|apruebe) [la compra de] {purchase}": Apruebo la tetera}}
- {act: update_task, set: {change: bought}, need: owned, past: _, sentences: {"<s> (<he> comprado|compré|compró|compramos) {listed}": Ya compré la tetera}}
- {act: update_task, set: {change: arrived}, need: owned, past: _, sentences: {"(<ya> (<he> llegado|llegó|llegaron) {listed}|{listed} <ya> (<he> llegado|llegó|llegaron))": Ha llegado la tetera}}
- act: get_briefing
  sentences:
    "(qué [más] ((tengo|tenemos|hay) que (hacer|saber|comprar|aprobar)|(queda|falta) por hacer|(hay|tengo|tenemos|queda|está) pendiente|tareas (hay|tengo|tenemos|quedan) [pendientes]|(hay|toca|tengo) [para] {when:_})|hay algo (pendiente|urgente|que hacer)|(cuáles son|lee me|di me) (mis|las) tareas) [[para] hoy]": ¿Qué tengo que hacer?
    "([da me|haz me] [un|el|mi] resumen|pon me a el día)": Ponme al día
- act: get_briefing
  set: {topic: changes}
  past: since
  sentences:
    "(qué (hay de nuevo|ha pasado|ha cambiado|me he perdido|me perdí)|[hay] (novedades|alguna novedad))": ¿Qué hay de nuevo?
- act: get_briefing
  set: {topic: replies}
  sentences:
    "(hay (respuestas|alguna respuesta)|(ha (respondido|contestado)|respondió|contestó) alguien|alguien (ha (respondido|contestado)|respondió|contestó))": ¿Hay respuestas?
- {act: get_briefing, set: {topic: questions}, sentences: {"(quién responde [a] (las|mis) preguntas|cuántas preguntas hay [pendientes])": "¿Cuántas preguntas hay?"}}
- act: no_change
  is: [alone]
  sentences:
    "[{who}] [todavía|aún] no [<he>] {deed} [todavía|aún]": Todavía no he regado las plantas
- act: hand_over
  sentences:
    "([le] (doy|paso|da|pasa) [le] (el relevo|mis tareas|el turno) a {person:to_member}|{member:to_member} (toma el relevo|me releva|me sustituye|se queda a cargo)) [hasta {when:until}]": Sam toma el relevo
- act: ask_household
  sentences:
    "(pregunta|pregunte) [le|les] (a (todos|los demás|la familia)|en casa) {question}": Pregunta a los demás quién conduce el domingo
- act: answer_question
  set: {thread_id: <it>}
  sentences:
    "((la|mi) respuesta es [que]|(responde|contesta) que) {text:answer}": La respuesta es que conduce Sam
- act: request_purchase
  sentences:
    "(hay que|tenemos que|tengo que|necesito|necesitamos|hace falta|deberíamos) (comprar|encargar) {goods} [<cuesta>]": Hay que comprar pilas por 12 euros
    "<añade> {goods} (a|en) la lista de (la compra|[las] compras|el súper|el mandado) [<cuesta>]": Añade leche a la lista de la compra
- act: request_purchase
  need: familiar
  sentences:
    "(necesitamos|[nos] (hace|hacen) falta) {goods} [<cuesta>]": Necesitamos una tetera nueva
