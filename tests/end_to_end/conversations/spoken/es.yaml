- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: mis gafas, location: en la mesilla}
  speech: Vale. Tus gafas están en la mesilla.
- who: alex
  hours_later: 1
  tool: locate_item
  with: {item_name: mis gafas}
  speech: Según dijiste, tus gafas estaban en la mesilla hace una hora.
- who: sam
  tool: locate_item
  with: {item_name: las gafas de Alex}
  speech: Según el último aviso, las gafas de Alex estaban en la mesilla hace una hora.
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: mi bufanda roja, location: en mi bolso}
  speech: Vale. Tu bufanda roja está en tu bolso.
- who: sam
  tool: locate_item
  with: {item_name: la bufanda de Alex}
  speech: Según el último aviso, la bufanda roja de Alex estaba en el bolso de Alex hace un momento.
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: la zarandaja, location: en el garaje}
  speech: Vale. «zarandaja» está en el garaje.
- who: sam
  tool: locate_item
  with: {item_name: la zarandaja}
  speech: Según Alex, «zarandaja» estaba en el garaje hace un momento.
- who: alex
  tool: record_item_event
  with: {event_type: marked_missing, item_name: la zarandaja}
  speech: He anotado que falta «zarandaja». ¿Te ayudo a buscar?
- who: alex
  tool: locate_item
  with: {item_name: la zarandaja}
  speech: Se avisó hace un momento de que falta «zarandaja». Según el último aviso, estaba en el garaje. ¿Te ayudo a buscar?
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: el taladro, location: en el garaje}
  speech: Vale. El taladro está en el garaje.
- who: alex
  tool: record_item_event
  with: {event_type: home_set, item_name: el taladro, location: en la estantería}
  speech: Vale. El taladro se guarda normalmente en la estantería.
- who: sam
  tool: locate_item
  with: {item_name: el taladro, topic: home}
  speech: El taladro se guarda en la estantería.
- who: alex
  tool: record_item_event
  with: {event_type: checked_out, item_name: el taladro, holder_id: mi hermana, due_at: '2026-03-13T13:00'}
  speech: Vale. He anotado que tu hermana tiene el taladro, con devolución mañana a las 13:00.
- who: alex
  tool: locate_item
  with: {item_name: el taladro}
  speech: Según dijiste, tu hermana tiene el taladro, a fecha de hoy a las 16:00. Debe volver mañana a las 13:00.
- who: sam
  tool: locate_item
  with: {item_name: el taladro}
  speech: Según Alex, la hermana de Alex tiene el taladro, a fecha de hoy a las 16:00. Debe volver mañana a las 13:00.
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: las sillas, location: en el sótano, quantity: 12}
  speech: Vale. Las sillas están en el sótano. En total hay 12.
- who: sam
  tool: record_item_event
  with: {event_type: checked_out, item_name: las sillas, quantity: 1}
  speech: Vale. He anotado que tienes una de las sillas. Quedan 11 en el sótano.
- who: alex
  tool: record_item_event
  with: {event_type: checked_out, item_name: las sillas, quantity: 4, holder_id: mis padres, due_at: '2026-03-20'}
  speech: Vale. He anotado que tus padres tienen cuatro de las sillas, con devolución el 20 de marzo. Quedan siete en el sótano.
- who: alex
  tool: locate_item
  with: {item_name: las sillas}
  speech: 'Las sillas, 12 en total, según los avisos: siete en el sótano; cuatro con tus padres, vence el 20 de marzo; 1 con Sam.'
- who: alex
  hours_later: 30
  tool: locate_item
  with: {item_name: el taladro}
  speech: Según dijiste, tu hermana tiene el taladro, a fecha de ayer a las 16:00. Debía volver hoy a las 13:00, así que lleva retraso.
- who: alex
  tool: locate_item
  with: {topic: overdue}
  speech: 'Hay una cosa con retraso: el taladro, con tu hermana, vencía hoy a las 13:00.'
- who: sam
  tool: locate_item
  with: {holder_id: Sam}
  speech: 'Tienes una cosa en préstamo: una de las sillas.'
- who: alex
  tool: locate_item
  with: {topic: on_loan}
  speech: 'Hay tres cosas en préstamo. Primero: el taladro, con tu hermana, vencía hoy a las 13:00.'
- who: alex
  tool: record_item_event
  with: {event_type: checked_in, item_name: el taladro}
  speech: Vale. El taladro está de vuelta. Supongo que está en la estantería.
- who: alex
  tool: record_item_event
  with: {event_type: undone}
  speech: Deshecho para el taladro. Según dijiste, tu hermana lo tiene, a fecha de ayer. Lleva retraso.
- who: alex
  tool: record_item_event
  with: {event_type: checked_in, item_name: el taladro, location: en el coche}
  speech: Vale. El taladro está de vuelta en el coche. Así termina el préstamo a tu hermana.
- who: sam
  tool: record_item_event
  with: {event_type: checked_out, item_name: el taladro}
  speech: Vale. He anotado que tienes el taladro.
- who: alex
  tool: locate_item
  with: {item_name: el taladro}
  speech: Sam se llevó el taladro hoy a las 22:00.
- who: sam
  tool: locate_item
  with: {item_name: el taladro}
  speech: Te llevaste el taladro hoy a las 22:00.
- who: alex
  tool: record_item_event
  with: {event_type: checked_out, item_name: el taladro, holder_id: Carol}
  speech: Vale. El taladro ha pasado de Sam a Carol.
- who: alex
  tool: record_item_event
  with: {event_type: checked_in, item_name: el taladro, location: en el garaje}
  speech: Vale. El taladro está de vuelta en el garaje. Así termina el préstamo a Carol.
- who: alex
  tool: record_item_event
  with: {event_type: moved, item_name: mis gafas, location: en la cocina}
  speech: Vale. Tus gafas están ahora en la cocina.
- who: alex
  tool: locate_item
  with: {item_name: mis gafas, topic: before}
  speech: Antes, según un aviso, tus gafas estaban en la mesilla ayer por la tarde.
- who: alex
  tool: locate_item
  with: {item_name: mis gafas, at: '2026-03-13T09:00'}
  speech: A fecha de hoy a las 9:00, tus gafas constaban en la mesilla.
- who: alex
  tool: locate_item
  with: {item_name: mis gafas, topic: usual}
  speech: Ningún lugar se ha repetido. Según el último aviso, tus gafas estaban en la cocina.
- who: alex
  tool: locate_item
  with: {location: en el garaje}
  speech: 'Según los avisos, hay una cosa en el garaje: el taladro.'
- who: alex
  tool: locate_item
  with: {topic: changes}
  speech: 'Cuatro cambios: «zarandaja», sin localizar; cuatro de las sillas, en préstamo a tus padres; el taladro, de vuelta; tus gafas, ahora en la cocina.'
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: la harina, location: en la despensa, quantity: 1.5, unit: kg, use_by: '2026-05-01'}
  speech: Vale. La harina está en la despensa. En total hay 1,5 kg. Caduca el 1 de mayo.
- who: alex
  tool: record_item_event
  with: {event_type: used, item_name: la harina, quantity: 0.5, unit: kg}
  speech: Vale. De la harina queda 1 kg.
- who: alex
  tool: locate_item
  with: {topic: expiring}
  speech: 'Una cosa tiene fecha de caducidad: la harina, caduca el 1 de mayo.'
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: la leche, location: en la nevera}
  speech: Vale. La leche está en la nevera.
- who: alex
  tool: record_item_event
  with: {event_type: gone, item_name: la leche}
  speech: Vale. He anotado que la leche ya no está.
- who: alex
  tool: locate_item
  with: {item_name: la leche}
  speech: Se avisó hace un momento de que la leche ya no está.
- who: alex
  tool: record_item_event
  with: {event_type: checked_out, item_name: la escalera, lender: mi vecino}
  speech: Vale. He anotado que tu vecino te prestó la escalera.
- who: sam
  tool: locate_item
  with: {item_name: la escalera}
  speech: El vecino de Alex le prestó la escalera a Alex hoy a las 22:00.
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: mis llaves y mi cartera, location: en la entrada}
  speech: Vale. Tus llaves y tu cartera están en la entrada.
- who: sam
  tool: record_item_event
  with: {event_type: placed, item_name: mis gafas, location: en el sofá}
  speech: Vale. Tus gafas están en el sofá.
- who: kitchen
  tool: locate_item
  with: {item_name: las gafas}
  speech: ¿Te refieres a las gafas de Alex o las gafas de Sam?
- who: alex
  tool: start_lost_mode
  with: {item_name: mis llaves}
  speech: Te ayudo a buscar tus llaves. Primero, mira en la entrada. Di «siguiente» si no están.
- who: alex
  tool: continue_lost_mode
  with: {result: not_found}
  speech: 'Vale. Es solo una suposición: mira en tus bolsillos del abrigo.'
- who: alex
  tool: continue_lost_mode
  with: {result: skip}
  speech: 'Vale. Es solo una suposición: mira junto a la puerta de entrada.'
- who: alex
  tool: continue_lost_mode
  with: {result: found, found_location: en el baño}
  speech: Me alegro. Recordaré que tus llaves están ahora en el baño.
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: mi anillo, location: en la caja fuerte, private: true}
  speech: Vale. Tu anillo está en la caja fuerte. Quedará en privado.
- who: sam
  tool: locate_item
  with: {item_name: el anillo de Alex}
  speech: No tengo nada anotado sobre eso. Puedes decirme dónde está.
- who: alex
  tool: set_item_access
  with:
    item_name: mi bufanda roja
    visibility: restricted
    allowed_user_ids: &id001 [Carol]
  speech: Solo tú y Carol podrán encontrar tu bufanda roja. ¿Sigo adelante?
- who: alex
  tool: set_item_access
  with:
    item_name: mi bufanda roja
    visibility: restricted
    allowed_user_ids: *id001
    confirmed: true
  speech: Hecho. Ahora solo tú y Carol pueden encontrar tu bufanda roja.
- who: alex
  tool: record_item_event
  with: {event_type: undone}
  speech: He deshecho el cambio que ocultaba tu bufanda roja. Se comparte otra vez.
- who: alex
  tool: forget_item
  with: {item_name: mi bufanda roja}
  speech: Olvidaré tu bufanda roja y su historial para siempre. ¿Lo confirmas?
- who: alex
  tool: forget_item
  with: {item_name: mi bufanda roja, confirmed: true}
  speech: Hecho. He olvidado tu bufanda roja.
- who: sam
  tool: forget_item
  with: {item_name: el taladro}
  speech: Eso es del hogar, así que pídeselo a un cuidador.
- who: alex
  tool: record_item_event
  with: {event_type: alias_added, item_name: el taladro, alias: la máquina}
  speech: Vale. También reconoceré el taladro como «máquina».
- who: alex
  tool: record_item_event
  with: {event_type: out_of_service, item_name: el taladro}
  speech: Vale. El taladro está fuera de servicio.
- who: alex
  tool: locate_item
  with: {item_name: el taladro}
  speech: Según dijiste, el taladro estaba en el garaje hace un momento. Consta fuera de servicio.
- who: alex
  tool: record_item_event
  with: {event_type: back_in_service, item_name: el taladro}
  speech: Vale. El taladro vuelve a funcionar.
- who: carol
  tool: add_note
  with: {text: el médico viene los martes}
  speech: He anotado «el médico viene los martes». Solo los cuidadores pueden oírlo.
- who: carol
  tool: search_notes
  with: {query: médico}
  speech: 'Anotaste hace un momento: el médico viene los martes.'
- who: carol
  tool: add_task
  with: {text: regar las plantas, assignee: Carol, due_at: '2026-03-14T18:00', repeats: weekly, for_everyone: true}
  speech: He añadido la tarea semanal «regar las plantas» para ti, vence mañana a las 18:00. Saldrá en los resúmenes. Todos pueden oírlo.
- who: alex
  tool: add_task
  with: {text: el grifo gotea, kind: problem, urgent: true}
  speech: He anotado el problema urgente «el grifo gotea». No avisa a nadie. Solo los cuidadores pueden oírlo.
- who: alex
  tool: ask_household
  with: {question: '¿cuándo viene Ana?'}
  speech: He dejado tu pregunta, «¿cuándo viene Ana?». Pregúntame luego si hay respuestas. Solo los cuidadores pueden oírlo.
- who: carol
  tool: get_briefing
  with: {}
  speech: 'Hay cuatro cosas pendientes. Primero: urgente, «el grifo gotea», notificado; «zarandaja», sin localizar; pregunta de Alex, «¿cuándo viene Ana?».'
- who: carol
  tool: answer_question
  with: {answer: el lunes}
  speech: He guardado tu respuesta, «el lunes». Alex la oirá al pedir las respuestas. Solo los cuidadores pueden oírlo.
- who: alex
  tool: get_briefing
  with: {topic: replies}
  speech: 'Carol respondió a «¿cuándo viene Ana?»: el lunes.'
- who: carol
  tool: hand_over
  with: {to_member: Sam, until: '2026-03-15'}
  speech: Sam no está libre cuando toca «regar las plantas». ¿Quieres pasarla a después, quedártela o ceder igualmente?
- who: carol
  tool: hand_over
  with: {to_member: Sam, until: '2026-03-15', choice: move}
  speech: Sam asume «regar las plantas», con otra tarea, una nota y novedades de una cosa. Queda para mañana a las 19:00. ¿Sigo adelante?
- who: carol
  tool: hand_over
  with: {to_member: Sam, until: '2026-03-15', choice: move, confirmed: true}
  speech: Hecho. Ahora Sam tiene «regar las plantas», con otra tarea, una nota y novedades de una cosa. Queda para mañana a las 19:00.
- who: sam
  tool: get_briefing
  with: {topic: changes}
  speech: 17 cambios. Alex avisó de «el grifo gotea». Carol te pasó «regar las plantas».
- who: sam
  tool: update_task
  with: {task: regar las plantas, change: done}
  speech: He marcado «regar las plantas» como «hecho». Vuelve a tocar el 21 de marzo a las 18:00, otra vez para Carol.
- who: sam
  tool: record_item_event
  with: {event_type: undone}
  speech: «regar las plantas» ya no consta como «hecho».
- who: alex
  tool: request_purchase
  with: {what: pilas, price: 12.5}
  speech: Apuntaré «pilas» para comprar, con precio de 12,50. ¿Sigo adelante?
- who: alex
  tool: request_purchase
  with: {what: pilas, price: 12.5, confirmed: true}
  speech: He apuntado «pilas» en la lista de la compra. No he pedido nada. Solo los cuidadores pueden oírlo.
- who: alex
  tool: update_kit
  with: {kit: piscina, add: mis llaves}
  speech: He añadido tus llaves al kit «piscina». Es un kit nuevo.
- who: alex
  tool: update_kit
  with: {kit: piscina, add: mis gafas}
  speech: He añadido tus gafas al kit «piscina».
- who: alex
  tool: get_ready
  with: {kit: piscina}
  speech: Primero, tus llaves. Según el último aviso, estaban en el baño hace un momento.
- who: alex
  tool: get_ready
  with: {result: found}
  speech: Ahora, tus gafas. Según el último aviso, estaban en la cocina hace un momento.
- who: alex
  tool: get_ready
  with: {result: skip}
  speech: Eso es todo, sin tus gafas.
- who: alex
  tool: reserve_item
  with: {item_name: el taladro, starts_at: '2026-03-16T09:00', due_at: '2026-03-17T21:00'}
  speech: He reservado el taladro para ti desde el lunes a las 9:00 hasta el martes a las 21:00.
- who: sam
  tool: reserve_item
  with: {item_name: el taladro, starts_at: '2026-03-16T12:00'}
  speech: Sin reservar. Hay una reserva del taladro para Alex. El próximo hueco es el martes a las 21:00.
- who: alex
  hours_later: 1080
  tool: locate_item
  with: {item_name: mis gafas}
  speech: Según dijiste, tus gafas estaban en la cocina hace seis semanas. Es un aviso antiguo, así que quizá ya no estén ahí.
