- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: meine Brille, location: auf dem Nachttisch}
  speech: Alles klar. Deine Brille ist auf dem Nachttisch.
- who: alex
  hours_later: 1
  tool: locate_item
  with: {item_name: meine Brille}
  speech: Laut deiner Meldung war deine Brille vor einer Stunde auf dem Nachttisch.
- who: sam
  tool: locate_item
  with: {item_name: die Brille von Alex}
  speech: Laut letzter Meldung war Alex’ Brille vor einer Stunde auf dem Nachttisch.
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: meinen roten Schal, location: in meiner Tasche}
  speech: Alles klar. Dein roter Schal ist in deiner Tasche.
- who: sam
  tool: locate_item
  with: {item_name: Alex’ Schal}
  speech: Laut letzter Meldung war Alex’ roter Schal gerade eben in der Tasche von Alex.
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: das Quorbel, location: in der Garage}
  speech: Alles klar. „Quorbel“ ist in der Garage.
- who: sam
  tool: locate_item
  with: {item_name: das Quorbel}
  speech: Laut Alex war „Quorbel“ gerade eben in der Garage.
- who: alex
  tool: record_item_event
  with: {event_type: marked_missing, item_name: das Quorbel}
  speech: Ich habe „Quorbel“ als vermisst eingetragen. Wollen wir zusammen suchen?
- who: alex
  tool: locate_item
  with: {item_name: das Quorbel}
  speech: „Quorbel“ wurde gerade eben als vermisst gemeldet. Laut letzter Meldung war das in der Garage. Wollen wir zusammen suchen?
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: den Bohrer, location: in der Garage}
  speech: Alles klar. Der Bohrer ist in der Garage.
- who: alex
  tool: record_item_event
  with: {event_type: home_set, item_name: den Bohrer, location: im Regal}
  speech: Alles klar. Der Bohrer ist normalerweise im Regal.
- who: sam
  tool: locate_item
  with: {item_name: den Bohrer, topic: home}
  speech: Der Bohrer hat seinen Platz im Regal.
- who: alex
  tool: record_item_event
  with: {event_type: checked_out, item_name: den Bohrer, holder_id: meiner Schwester, due_at: '2026-03-13T13:00'}
  speech: Okay. Ich habe notiert, deine Schwester hat den Bohrer, Rückgabe morgen um 13:00 Uhr.
- who: alex
  tool: locate_item
  with: {item_name: den Bohrer}
  speech: Du hast gesagt, deine Schwester hat den Bohrer, Stand heute um 16:00 Uhr. Er soll morgen um 13:00 Uhr zurück sein.
- who: sam
  tool: locate_item
  with: {item_name: den Bohrer}
  speech: Alex hat gesagt, die Schwester von Alex hat den Bohrer, Stand heute um 16:00 Uhr. Er soll morgen um 13:00 Uhr zurück sein.
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: die Stühle, location: im Keller, quantity: 12}
  speech: Alles klar. Die Stühle sind im Keller. Insgesamt 12.
- who: sam
  tool: record_item_event
  with: {event_type: checked_out, item_name: die Stühle, quantity: 1}
  speech: Okay. Ich habe notiert, du hast einen von den Stühlen. Es bleiben 11 im Keller.
- who: alex
  tool: record_item_event
  with: {event_type: checked_out, item_name: die Stühle, quantity: 4, holder_id: meinen Eltern, due_at: '2026-03-20'}
  speech: Okay. Ich habe notiert, deine Eltern haben vier von den Stühlen, Rückgabe am 20. März. Es bleiben sieben im Keller.
- who: alex
  tool: locate_item
  with: {item_name: die Stühle}
  speech: 'Die Stühle, insgesamt 12, wie zuletzt gemeldet: sieben im Keller; vier bei deinen Eltern, fällig am 20. März; eins bei Sam.'
- who: alex
  hours_later: 30
  tool: locate_item
  with: {item_name: den Bohrer}
  speech: Du hast gesagt, deine Schwester hat den Bohrer, Stand gestern um 16:00 Uhr. Er sollte heute um 13:00 Uhr zurück sein und ist überfällig.
- who: alex
  tool: locate_item
  with: {topic: overdue}
  speech: 'Eine Sache ist überfällig: der Bohrer, bei deiner Schwester, war heute um 13:00 Uhr fällig.'
- who: sam
  tool: locate_item
  with: {holder_id: Sam}
  speech: 'Du hast eine Sache ausgeliehen: einer von den Stühlen.'
- who: alex
  tool: locate_item
  with: {topic: on_loan}
  speech: 'Drei Sachen sind verliehen. Zuerst: der Bohrer, bei deiner Schwester, war heute um 13:00 Uhr fällig.'
- who: alex
  tool: record_item_event
  with: {event_type: checked_in, item_name: den Bohrer}
  speech: Okay. Der Bohrer ist zurück. Vermutlich ist er im Regal.
- who: alex
  tool: record_item_event
  with: {event_type: undone}
  speech: Für den Bohrer zurückgenommen. Du hast gesagt, deine Schwester hat ihn, Stand gestern. Er ist überfällig.
- who: alex
  tool: record_item_event
  with: {event_type: checked_in, item_name: den Bohrer, location: im Auto}
  speech: Alles klar. Der Bohrer ist zurück im Auto. Damit endet die Ausleihe an deine Schwester.
- who: sam
  tool: record_item_event
  with: {event_type: checked_out, item_name: den Bohrer}
  speech: Okay. Ich habe notiert, du hast den Bohrer.
- who: alex
  tool: locate_item
  with: {item_name: den Bohrer}
  speech: Sam hat den Bohrer heute um 22:00 Uhr ausgeliehen.
- who: sam
  tool: locate_item
  with: {item_name: den Bohrer}
  speech: Du hast den Bohrer heute um 22:00 Uhr ausgeliehen.
- who: alex
  tool: record_item_event
  with: {event_type: checked_out, item_name: den Bohrer, holder_id: Carol}
  speech: Okay. Der Bohrer ist von Sam an Carol gegangen.
- who: alex
  tool: record_item_event
  with: {event_type: checked_in, item_name: den Bohrer, location: in der Garage}
  speech: Alles klar. Der Bohrer ist zurück in der Garage. Damit endet die Ausleihe an Carol.
- who: alex
  tool: record_item_event
  with: {event_type: moved, item_name: meine Brille, location: in der Küche}
  speech: Alles klar. Deine Brille ist jetzt in der Küche.
- who: alex
  tool: locate_item
  with: {item_name: meine Brille, topic: before}
  speech: Davor war deine Brille laut Meldung gestern Nachmittag auf dem Nachttisch.
- who: alex
  tool: locate_item
  with: {item_name: meine Brille, at: '2026-03-13T09:00'}
  speech: Stand heute um 9:00 Uhr, deine Brille war auf dem Nachttisch gemeldet.
- who: alex
  tool: locate_item
  with: {item_name: meine Brille, topic: usual}
  speech: Kein Ort kam mehr als einmal vor. Laut letzter Meldung war deine Brille in der Küche.
- who: alex
  tool: locate_item
  with: {location: in der Garage}
  speech: 'Laut Meldung ist eine Sache in der Garage: der Bohrer.'
- who: alex
  tool: locate_item
  with: {topic: changes}
  speech: 'Vier Änderungen: „Quorbel“, als vermisst gemeldet; vier von den Stühlen, an deine Eltern verliehen; der Bohrer, zurückgegeben; deine Brille, jetzt in der Küche.'
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: das Mehl, location: in der Speisekammer, quantity: 1.5, unit: kg, use_by: '2026-05-01'}
  speech: Alles klar. Das Mehl ist in der Speisekammer. Insgesamt 1,5 kg. Haltbar bis 1. Mai.
- who: alex
  tool: record_item_event
  with: {event_type: used, item_name: das Mehl, quantity: 0.5, unit: kg}
  speech: Okay. Es bleibt 1 kg vom Mehl.
- who: alex
  tool: locate_item
  with: {topic: expiring}
  speech: 'Eine Sache hat ein Ablaufdatum: das Mehl, haltbar bis 1. Mai.'
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: die Milch, location: im Kühlschrank}
  speech: Alles klar. Die Milch ist im Kühlschrank.
- who: alex
  tool: record_item_event
  with: {event_type: gone, item_name: die Milch}
  speech: Okay. Ich habe eingetragen, dass die Milch weg ist.
- who: alex
  tool: locate_item
  with: {item_name: die Milch}
  speech: Die Milch ist weg, wie gerade eben gemeldet.
- who: alex
  tool: record_item_event
  with: {event_type: checked_out, item_name: die Leiter, lender: meinem Nachbarn}
  speech: Okay. Ich habe notiert, du hast die Leiter von deinem Nachbarn geliehen.
- who: sam
  tool: locate_item
  with: {item_name: die Leiter}
  speech: Alex hat die Leiter heute um 22:00 Uhr vom Nachbarn von Alex geliehen.
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: meinen Schlüssel und meinen Geldbeutel, location: im Flur}
  speech: Alles klar. Dein Schlüssel und dein Geldbeutel sind im Flur.
- who: sam
  tool: record_item_event
  with: {event_type: placed, item_name: meine Brille, location: auf dem Sofa}
  speech: Alles klar. Deine Brille ist auf dem Sofa.
- who: kitchen
  tool: locate_item
  with: {item_name: die Brille}
  speech: Meinst du Alex’ Brille oder Sams Brille?
- who: alex
  tool: start_lost_mode
  with: {item_name: meinen Schlüssel}
  speech: 'Suchen wir deinen Schlüssel zusammen. Als Erstes: schau im Flur nach. Sag „weiter“, wenn dort nichts ist.'
- who: alex
  tool: continue_lost_mode
  with: {result: not_found}
  speech: 'Okay. Das ist nur eine Vermutung: Schau in deinen Manteltaschen nach.'
- who: alex
  tool: continue_lost_mode
  with: {result: skip}
  speech: 'Okay. Das ist nur eine Vermutung: Schau neben der Haustür nach.'
- who: alex
  tool: continue_lost_mode
  with: {result: found, found_location: im Bad}
  speech: Das freut mich. Ich merke mir, dass dein Schlüssel jetzt im Bad ist.
- who: alex
  tool: record_item_event
  with: {event_type: placed, item_name: meinen Ring, location: im Tresor, private: true}
  speech: Alles klar. Dein Ring ist im Tresor. Das bleibt privat.
- who: sam
  tool: locate_item
  with: {item_name: den Ring von Alex}
  speech: Dazu habe ich keinen Eintrag. Du kannst mir sagen, wo es ist.
- who: alex
  tool: set_item_access
  with:
    item_name: meinen roten Schal
    visibility: restricted
    allowed_user_ids: &id001 [Carol]
  speech: Nur du und Carol könnt deinen roten Schal dann finden. Soll ich das machen?
- who: alex
  tool: set_item_access
  with:
    item_name: meinen roten Schal
    visibility: restricted
    allowed_user_ids: *id001
    confirmed: true
  speech: Erledigt. Nur du und Carol könnt deinen roten Schal jetzt finden.
- who: alex
  tool: record_item_event
  with: {event_type: undone}
  speech: 'Zurückgenommen: das Verbergen von deinem roten Schal. Er ist wieder geteilt.'
- who: alex
  tool: forget_item
  with: {item_name: meinen roten Schal}
  speech: Ich vergesse deinen roten Schal samt Verlauf für immer. Bist du sicher?
- who: alex
  tool: forget_item
  with: {item_name: meinen roten Schal, confirmed: true}
  speech: Erledigt. Ich habe deinen roten Schal vergessen.
- who: sam
  tool: forget_item
  with: {item_name: den Bohrer}
  speech: Das gehört dem Haushalt, also frag bitte eine Betreuungsperson.
- who: alex
  tool: record_item_event
  with: {event_type: alias_added, item_name: den Bohrer, alias: die Maschine}
  speech: Alles klar. Ich kenne den Bohrer jetzt auch als „Maschine“.
- who: alex
  tool: record_item_event
  with: {event_type: out_of_service, item_name: den Bohrer}
  speech: Okay. Der Bohrer ist außer Betrieb.
- who: alex
  tool: locate_item
  with: {item_name: den Bohrer}
  speech: Laut deiner Meldung war der Bohrer gerade eben in der Garage. Außer Betrieb gemeldet.
- who: alex
  tool: record_item_event
  with: {event_type: back_in_service, item_name: den Bohrer}
  speech: Okay. Der Bohrer ist wieder in Betrieb.
- who: carol
  tool: add_note
  with: {text: der Arzt kommt dienstags}
  speech: Ich habe „der Arzt kommt dienstags“ notiert. Nur Betreuungspersonen können das hören.
- who: carol
  tool: search_notes
  with: {query: Arzt}
  speech: 'Du hast gerade eben notiert: der Arzt kommt dienstags.'
- who: carol
  tool: add_task
  with: {text: Blumen gießen, assignee: Carol, due_at: '2026-03-14T18:00', repeats: weekly, for_everyone: true}
  speech: 'Neue wöchentliche Aufgabe: „Blumen gießen“ für dich, fällig morgen um 18:00 Uhr. Sie kommt im Überblick vor. Alle können das hören.'
- who: alex
  tool: add_task
  with: {text: der Hahn tropft, kind: problem, urgent: true}
  speech: Ich habe das dringende Problem „der Hahn tropft“ eingetragen. Niemand wird alarmiert. Nur Betreuungspersonen können das hören.
- who: alex
  tool: ask_household
  with: {question: 'Wann kommt Anna?'}
  speech: Ich habe deine Frage hinterlassen, „Wann kommt Anna?“. Frag mich später nach Antworten. Nur Betreuungspersonen können das hören.
- who: carol
  tool: get_briefing
  with: {}
  speech: 'Vier Sachen sind offen. Zuerst: dringend, „der Hahn tropft“, gemeldet; „Quorbel“, verschwunden; Frage von Alex, „Wann kommt Anna?“.'
- who: carol
  tool: answer_question
  with: {answer: am Montag}
  speech: Ich habe deine Antwort gespeichert, „am Montag“. Alex hört sie beim Abfragen der Antworten. Nur Betreuungspersonen können das hören.
- who: alex
  tool: get_briefing
  with: {topic: replies}
  speech: 'Carol hat auf „Wann kommt Anna?“ geantwortet: am Montag.'
- who: carol
  tool: hand_over
  with: {to_member: Sam, until: '2026-03-15'}
  speech: Sam hat keine Zeit, wenn „Blumen gießen“ fällig ist. Willst du sie auf danach verschieben, sie behalten oder trotzdem übergeben?
- who: carol
  tool: hand_over
  with: {to_member: Sam, until: '2026-03-15', choice: move}
  speech: 'Sam übernimmt „Blumen gießen“, dazu eine weitere Aufgabe, eine Notiz und Neues zu einer Sache. Neuer Termin: morgen um 19:00 Uhr. Soll ich das machen?'
- who: carol
  tool: hand_over
  with: {to_member: Sam, until: '2026-03-15', choice: move, confirmed: true}
  speech: 'Erledigt. Sam hat jetzt „Blumen gießen“, dazu eine weitere Aufgabe, eine Notiz und Neues zu einer Sache. Neuer Termin: morgen um 19:00 Uhr.'
- who: sam
  tool: get_briefing
  with: {topic: changes}
  speech: 17 Änderungen. Alex hat „der Hahn tropft“ gemeldet. Carol hat „Blumen gießen“ an dich übergeben.
- who: sam
  tool: update_task
  with: {task: Blumen gießen, change: done}
  speech: Ich habe „Blumen gießen“ als erledigt markiert. Das nächste Mal ist am 21. März um 18:00 Uhr, wieder für Carol.
- who: sam
  tool: record_item_event
  with: {event_type: undone}
  speech: „Blumen gießen“ gilt nicht mehr als erledigt.
- who: alex
  tool: request_purchase
  with: {what: Batterien, price: 12.5}
  speech: Ich setze „Batterien“ auf die Einkaufsliste, zum Preis von 12,50. Soll ich das machen?
- who: alex
  tool: request_purchase
  with: {what: Batterien, price: 12.5, confirmed: true}
  speech: Ich habe „Batterien“ auf die Einkaufsliste gesetzt. Ich habe nichts bestellt. Nur Betreuungspersonen können das hören.
- who: alex
  tool: update_kit
  with: {kit: Schwimmen, add: meinen Schlüssel}
  speech: Ich habe deinen Schlüssel in das Set „Schwimmen“ aufgenommen. Das Set ist neu.
- who: alex
  tool: update_kit
  with: {kit: Schwimmen, add: meine Brille}
  speech: Ich habe deine Brille in das Set „Schwimmen“ aufgenommen.
- who: alex
  tool: get_ready
  with: {kit: Schwimmen}
  speech: Zuerst dein Schlüssel. Laut letzter Meldung war er gerade eben im Bad.
- who: alex
  tool: get_ready
  with: {result: found}
  speech: Als Nächstes deine Brille. Laut letzter Meldung war sie gerade eben in der Küche.
- who: alex
  tool: get_ready
  with: {result: skip}
  speech: Das ist alles, ohne deine Brille.
- who: alex
  tool: reserve_item
  with: {item_name: den Bohrer, starts_at: '2026-03-16T09:00', due_at: '2026-03-17T21:00'}
  speech: Ich habe den Bohrer von Montag um 9:00 Uhr bis Dienstag um 21:00 Uhr für dich reserviert.
- who: sam
  tool: reserve_item
  with: {item_name: den Bohrer, starts_at: '2026-03-16T12:00'}
  speech: Nicht reserviert. Der Bohrer ist für Alex reserviert. Wieder frei ab Dienstag um 21:00 Uhr.
- who: alex
  hours_later: 1080
  tool: locate_item
  with: {item_name: meine Brille}
  speech: Laut deiner Meldung war deine Brille vor sechs Wochen in der Küche. Die Meldung ist alt, vielleicht ist sie inzwischen woanders.
