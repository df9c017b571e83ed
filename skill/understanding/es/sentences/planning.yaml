- act: update_kit
  need: bare
  sentences:
    "(<añade>|incluye) {item} (a|en) {kit} [{weather:when}]": Añade mis gafas al kit de natación
    "(haz|crea|prepara) {kit} con {item} [{weather:when}]": Crea un kit de médico con mis gafas y mis llaves
    "para [ir a] {outing} [siempre] (necesito|necesitamos|llevo) {item} [{weather:when}]": Para el médico necesito mis gafas
- act: update_kit
  need: bare
  set: {is_removal: true}
  sentences:
    "(quita|quite|saca|<borra>) {item} de {kit}": Quita la toalla del kit de natación
- {act: update_kit, sentences: {"qué (hay en|lleva|tiene) {kit}": "¿Qué hay en el kit de natación?"}}
- act: get_ready
  sentences:
    "((me voy|voy|nos vamos|salgo) (a|para)|qué (necesito|llevo|tengo que llevar) (para [ir a]|a)) {trip} [{when:at}]": Me voy a natación
    "(prepara me|<ayuda> preparar me|(quiero|tengo que) preparar me) para [ir a] {outing} [{when:at}]": Prepárame para el médico
- {act: get_ready, set: {result: repeat}, sentences: {"(sigue|sigamos|seguir|continúa) con el plan": Sigue con el plan}}
- {act: get_ready, set: {result: cancel}, sentences: {"(cancela|para|deja) el plan": Cancela el plan}}
- {act: get_ready, during: plan, set: {result: found}, sentences: {"(listo|hecho|ya está)": Listo}}
- act: reserve_item
  need: familiar
  wants: [starts_at]
  sentences:
    "<quiero> (reserva|reserve|reservar) [me|nos] {bookable} [{period}] [para {member:holder_id}]": Reserva la lijadora para el sábado
- act: reserve_item
  set: {cancel: true}
  sentences:
    "(cancela|cancele|anula) (mi|la|nuestra) reserva de {bookable} [{period}]": Cancela mi reserva de la lijadora
- act: locate_item
  set: {topic: available}
  sentences:
    "(<estar> (libre|disponible) {bookable}|[<estar>] {bookable} [<estar>] (libre|disponible)) {when:at}": ¿Está libre la lijadora el sábado?
    "(cuándo (está|estará|queda) (libre|disponible)|está (reservado|reservada)) {bookable} [{when:at}]": ¿Cuándo está libre la lijadora?
- {act: get_ready, during: outing, set: {result: repeat}, sentences: {"(estoy (listo|lista)|lo tengo todo|qué me (falta|queda)|por dónde (iba|íbamos))": "¿Qué me queda?"}}
- {act: answer, during: period, is: [alone], sentences: {"[a [partir]] {new_period}": Del lunes al miércoles}}
- act: get_ready
  during: weather
  sentences:
    "[ya|además] [está|va a|hace [mucho]|es] {sky:weather} [fuera]": Está lloviendo
- act: reserve_item
  set: {move: true}
  wants: [starts_at]
  sentences:
    "(cambia|cambie|mueve|pasa) (mi|la|nuestra) reserva de {bookable} [[de {when:_}] (a|para) {period}]": Cambia mi reserva de la lijadora al domingo
- {act: correct, during: booking, is: [alone, paused], sentences: {"(no|perdón|[no] [perdón] ((quise|quería) decir|mejor)) {new_period}": "Quise decir el miércoles"}}
- act: correct
  during: booking
  set: {move: true}
  sentences:
    "(cambia|cambie|mueve|pasa) (<lo>|(mi|la) reserva) [de {when:_}] (a|para) {new_period}": Cámbiala al sábado
- {act: locate_item, set: {topic: booked}, sentences: {"(quién (ha reservado|reservó)|(alguien ha|hemos) reservado) {bookable} [{when:at}]": "¿Quién ha reservado la lijadora?"}}
- {act: locate_item, set: {topic: booked, holder_id: me}, sentences: {"((tengo|para cuándo tengo) (reservado|reservada)|[para cuándo] he reservado) {bookable} [{when:at}]": "¿He reservado la lijadora?"}}
- {act: list, set: {topic: booked, holder_id: me}, sentences: {"(qué (he|tengo) reservado|qué reservas tengo|cuáles son mis reservas) [{when:at}]": "¿Qué he reservado?"}}
- {act: list, set: {topic: booked}, sentences: {"(qué (hay|está|hemos|tenemos) reservado|qué reservas hay) [{when:at}]": "¿Qué hay reservado el sábado?"}}
