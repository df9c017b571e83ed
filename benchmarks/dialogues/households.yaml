# The household in which every dialogue of a language starts.
en:
  members: [Sam, Margaret]
  places:
    my keys: on the hook
    my wallet: on the desk
    my purse: in my handbag
    my phone: on the sofa
    my reading glasses: on the kitchen table
    my hearing aid: on the bedside table
    my walking stick: in the porch
    my passport: in the safe
    my pendant alarm: in the bathroom
    my tax file: in the study
    my bank card: on the dresser
    Margaret's shawl: in the wardrobe
    the parcel for Ruth: in the hall
    the remote: on the coffee table
    the torch: in the hall
    the scissors: in the kitchen drawer
    eight batteries: in the kitchen drawer
    the suitcase: in the loft
    the old radio: in the loft
    the ladder: in the garage
    the hedge trimmer: in the shed
  reports:
    - {item_name: the ladder, event_type: home_set, location: in the garage}
    - {item_name: the remote, event_type: alias_added, alias: el mando}
    - {item_name: the drill, event_type: checked_out, holder_id: Dave}
    - {item_name: the saw, event_type: checked_out, holder_id: Dave, due_at: "2026-03-11"}
    - {item_name: the tent, event_type: checked_out, holder_id: Bob, due_at: "2026-03-14"}
  tasks:
    - {text: water the plants}
    - {text: put the bins out}
    - {text: take Margaret to the dentist, due_at: "2026-03-13T10:00"}
  note: the boiler was serviced in January
es:
  members: [Tomás, Carmen]
  places:
    mis llaves: en el gancho
    mi cartera: en el escritorio
    mi monedero: en mi bolso
    mi móvil: en el sofá
    mis gafas de leer: en la mesa de la cocina
    mi audífono: en la mesilla
    mi bastón: en el porche
    mi pasaporte: en la caja fuerte
    el chal de Carmen: en el armario
    el mando: en la mesita
    la linterna: en el pasillo
    las tijeras: en el cajón de la cocina
    ocho pilas: en el cajón de la cocina
    la maleta: en el desván
    la radio vieja: en el desván
    la escalera: en el garaje
    el cortasetos: en el cobertizo
  reports:
    - {item_name: la escalera, event_type: home_set, location: en el garaje}
    - {item_name: el taladro, event_type: checked_out, holder_id: Paco}
    - {item_name: la sierra, event_type: checked_out, holder_id: Paco, due_at: "2026-03-11"}
    - {item_name: la tienda de campaña, event_type: checked_out, holder_id: Luis, due_at: "2026-03-14"}
  tasks:
    - {text: regar las plantas}
    - {text: sacar la basura}
    - {text: llevar a Carmen al dentista, due_at: "2026-03-13T10:00"}
  note: la caldera se revisó en enero
de:
  members: [Tom, Helga]
  places:
    meine Schlüssel: am Haken
    mein Geldbeutel: auf dem Schreibtisch
    mein Handy: auf dem Sofa
    meine Lesebrille: auf dem Küchentisch
    mein Hörgerät: auf dem Nachttisch
    mein Gehstock: im Windfang
    mein Reisepass: im Tresor
    meine Bankkarte: auf der Kommode
    Helgas Schal: im Kleiderschrank
    die Fernbedienung: auf dem Couchtisch
    die Taschenlampe: im Flur
    die Schere: in der Küchenschublade
    acht Batterien: in der Küchenschublade
    der Koffer: auf dem Dachboden
    das Radio: auf dem Dachboden
    die Leiter: in der Garage
    die Heckenschere: im Schuppen
  reports:
    - {item_name: die Leiter, event_type: home_set, location: in der Garage}
    - {item_name: die Bohrmaschine, event_type: checked_out, holder_id: Peter}
    - {item_name: die Säge, event_type: checked_out, holder_id: Peter, due_at: "2026-03-11"}
    - {item_name: das Zelt, event_type: checked_out, holder_id: Uwe, due_at: "2026-03-14"}
  tasks:
    - {text: die Pflanzen gießen}
    - {text: den Müll rausbringen}
    - {text: Helga zum Zahnarzt bringen, due_at: "2026-03-13T10:00"}
  note: die Heizung wurde im Januar gewartet
