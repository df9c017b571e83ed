greeting: Hallo, {}.
okay: In Ordnung.
welcome: Gern geschehen.
left_alone: In Ordnung. Ich habe nichts geändert.
listening: Ich höre. Sag mir, wo du etwas hingelegt hast, oder frag, wo es ist.
silence: Ich habe nichts gehört. Sag mir, wo du etwas hingelegt hast, oder frag, wo es ist.
too_long: Das war mir zu lang, deshalb habe ich nichts geändert. Bitte sag eins nach dem anderen.
garbled: Ein Teil war nicht lesbar, deshalb habe ich nichts geändert. Bitte schick es noch einmal als UTF-8-Text.
sorry: Das habe ich nicht verstanden und nichts geändert.
not_caught: Das habe ich nicht verstanden und nichts geändert. Bitte fang noch einmal von vorn an.
again: Wie bitte?
in_search: Das habe ich nicht verstanden. Du kannst „weiter“, „gefunden“ oder „stopp“ sagen.
in_plan: Das habe ich nicht verstanden. Du kannst „hab ich“, „nicht da“, „überspringen“ oder „stopp“ sagen.
help: Sag mir, wo etwas liegt, oder frag danach. Ich helfe auch beim Suchen, Verleihen und Verbergen. Oder sag „führ mich“.
help_with_care: Ich merke mir, wo Sachen sind, und helfe beim Suchen, Verleihen und Verbergen. Dazu kommen Notizen, Aufgaben und Einkäufe. Sag „führ mich“.
take_your_time: Lass dir Zeit. Sag dann „gefunden“, „weiter“ oder „überspringen“.
how_to_correct: In Ordnung. Wenn das falsch war, sag „rückgängig“, oder nenn mir den richtigen Ort.
nothing_to_undo: Gerade gibt es nichts rückgängig zu machen.
nothing_more: Mehr habe ich nicht.
nothing_to_confirm: In Ordnung. Es war keine Frage offen, deshalb habe ich nichts geändert.
lapsed: Diese Frage ist abgelaufen, und nichts wurde gespeichert. Bitte sag es noch einmal und antworte im selben Aufruf.
nothing_to_correct: Ich weiß nicht, was ich korrigieren soll, und habe nichts geändert. Bitte sag alles noch einmal.
nothing_to_repeat: Ich habe noch nichts gesagt.
nothing_to_explain: Ich weiß nur, was man mir gesagt hat. Bei einer Suche kann ich sagen, warum ich einen Ort vorschlage.

everything: alles
contents_of: alles in {}
amount_of: "{} Zeug"
origin: aus {}
the: ""
at: um

asking_for:
  item_name: Welche Sache meinst du?
  nickname_added item_name: Welches Mitglied des Haushalts?
  location: Wo ist es?
  list location: Welcher Ort?
  locate_item location: Welcher Ort?
  home_set location: Wo ist der Stammplatz?
  moved location: Wohin?
  from_location: Von wo?
  found_location: Wie schön. Wo war es?
  holder_id: Wer hat es?
  locate_item holder_id: Bei wem?
  lender: Wer hat es dir geliehen?
  due_at: Bis wann?
  starts_at: Für wann möchtest du es?
  hour: Ab wie viel Uhr?
  quantity: Wie viele?
  use_by: Bis wann ist es haltbar?
  alias: Wie lautet der andere Name?
  hidden_from: Vor wem soll ich es verbergen?
  allowed_user_ids: Wer soll es noch finden können?
  text: Was soll ich aufschreiben?
  query: Wonach soll ich in den Notizen suchen?
  task: Welche Aufgabe meinst du?
  assignee: Wer soll das machen?
  to_member: Wer übernimmt?
  question: Wie lautet die Frage?
  answer: Wie lautet die Antwort?
  thread_id: Welche Frage meinst du?
  what: Was soll ich zum Einkaufen aufschreiben?

found: Hast du es gefunden?
found_at: Hast du es {} gefunden?
bare_place: "Ort: {}"
the_listener: dir
# The words come back in whatever case they were said, so no deed makes a sentence of them.
cannot_hide: Auf einem gemeinsamen Lautsprecher kann ich nichts geheim halten.
check: "Ich würde {}. Ist das richtig?"
and: " und "
day: "{weekday}, {0.day}. {month}"
day_and_time: "{weekday}, {0.day}. {month}, {0.hour}:{0:%M} Uhr"
weekdays: Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag
months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
said_back: {
  der: der, die: die, das: das, den: den, mein: dein, meine: deine, meinen: deinen, meinem: deinem, meiner: deiner,
  meines: deines, unser: euer, unsere: eure, unseren: euren, unserem: eurem, unserer: eurer, mir: dir,
  mich: dich, ich: du, uns: euch,
  }
defaults: {item_name: das, holder_id: dir, task: diese Aufgabe, text: das, unit: ""}
deeds:
  placed: "speichern: {item_name}"
  moved: "als umgeräumt speichern: {item_name}"
  found: "als gefunden speichern: {item_name}"
  home_set: "als Stammplatz speichern: {item_name}"
  checked_out: "als ausgeliehen speichern: {item_name}"
  checked_in: "als zurückgegeben speichern: {item_name}"
  marked_missing: "als vermisst speichern: {item_name}"
  gone: "als endgültig weg speichern: {item_name}"
  used: "als verbraucht speichern: {item_name}"
  added: "als aufgefüllt speichern: {item_name}"
  out_of_service: "als außer Betrieb speichern: {item_name}"
  back_in_service: "als wieder benutzbar speichern: {item_name}"
  alias_added: "„{alias}“ als anderen Namen speichern: {item_name}"
  nickname_added: „{alias}“ als Spitznamen für {item_name} speichern
  undone: die letzte Änderung rückgängig machen
  continue_lost_mode: es als gefunden speichern
  start_lost_mode: "eine Suche beginnen: {item_name}"
  get_ready: "beim Vorbereiten helfen: {kit}"
  set_item_access: "ändern, wer das finden kann: {item_name}"
  forget_item: "vergessen: {item_name}"
  add_note: "notieren: „{text}“"
  add_task: "als Aufgabe eintragen: „{text}“"
  problem: "als Problem eintragen: „{text}“"
  update_task: „{task}“ ändern
  done: „{task}“ als erledigt eintragen
  cancelled: „{task}“ streichen
  verified: „{task}“ als bestätigt eintragen
  disputed: „{task}“ als bestritten eintragen
  approved: „{task}“ genehmigen
  bought: „{task}“ als gekauft eintragen
  arrived: „{task}“ als angekommen eintragen
  reopened: „{task}“ wieder öffnen
  reworded: „{task}“ in „{text}“ ändern
  hand_over: an {to_member:acc} übergeben
  ask_household: "den Haushalt fragen: „{question}“"
  answer_question: "antworten: „{answer}“"
  request_purchase: „{what}“ zum Einkaufen aufschreiben
  update_kit: "ändern: {kit}"
  reserve_item: "die Reservierungen ändern: {item_name}"
details:
  add: ", dazu {add}"
  remove: ", ohne {remove}"
  starts_at: ", ab {starts_at}"
  cancel: ", eine davon stornieren"
  move: ", eine davon verschieben"
  location: " {location}"
  found_location: " {found_location}"
  holder_id: ", bei {holder_id:dat}"
  lender: ", von {lender:dat}"
  assignee: ", für {assignee:acc}"
  quantity: ", Anzahl {quantity} {unit}"
  from_location: ", vorher {from_location}"
  use_by: ", haltbar bis {use_by}"
  note: ", mit der Notiz „{note}“"
  occurred_at: ", am {occurred_at}"
  due_at: ", fällig am {due_at}"
  until: ", bis {until}"
  price: ", für {price}"
  urgent: ", dringend"
  private: ", und zwar privat"
  hidden_from: ", verborgen vor {hidden_from}"
private_from: ", verborgen vor {hidden_from} und den anderen"
heard_by: ", auch für {hearers} zu hören"
one_day: ", nur für diesen Tag"
not_hidden: ", nicht verborgen"
could_be_hidden: [placed, moved, home_set, add_note]

subjects:
  reminders:
    care: true
    cues: erinnere erinnern erinnerung
    hint: Erinnern kann ich dich nicht, aber versuch „Neue Aufgabe, morgen den Zahnarzt anrufen“.
  doses:
    cues: dosis eingenommen einnehmen
    hint: Ich weiß, wo Sachen sind, aber nicht, was eingenommen wurde.
  secrets:
    cues: geheim geheimnis heimlich privat verbergen verstecken versteckt überraschung verraten
    hint: Versuch „Mach mein Tagebuch privat“ oder „Teile es mit allen“.
    menu: secrets
  notes:
    care: true
    is_ours: true
    cues: notiz notizen pfleger pflegerin übergabe schicht
    menu: notes
  tasks:
    care: true
    is_ours: true
    cues: aufgabe aufgaben problem kaputt tropft
    menu: tasks
  purchases:
    care: true
    cues: kaufen gekauft einkauf einkaufen genehmigen
    hint: Versuch „Wir müssen einen Wasserkocher für 20 Euro kaufen“.
    menu: purchases
  loans:
    cues: leihen geliehen verliehen verleihen ausgeliehen ausleihen geborgt zurückgeben zurückgegeben zurückgebracht fällig
    hint: Versuch „Ich habe Uwe die Säge geliehen“ oder „Uwe hat sie zurückgebracht“.
    menu: loans
  counts:
    cues: verbraucht verkauft weggeworfen wie-viele
    hint: Versuch „Ich habe zwei Batterien verbraucht“ oder „Ich habe das Radio verschenkt“.
    menu: counts
  things:
    cues: wo verloren finde
    hint: Versuch „Meine Schlüssel hängen am Haken“, „Wo sind meine Schlüssel?“ oder „Führ mich“.
    menu: things
menus:
  things: {ask: "Willst du einen Ort speichern, etwas finden, eine Suche beginnen oder etwas anderes?"}
  loans: {ask: "Willst du verleihen, ausleihen, zurückgeben, verlängern, die Ausleihen hören oder etwas anderes?"}
  secrets: {ask: "Willst du einen Ort speichern, etwas verbergen, teilen, vergessen oder etwas anderes?"}
  counts: {ask: "Ist etwas verbraucht, gezählt, weg oder vermisst, oder etwas anderes?"}
  names: {ask: "Willst du einen Stammplatz, einen anderen Namen, einen Spitznamen, einen Ort auflisten, alles umräumen, rückgängig machen oder etwas anderes?"}
  notes: {care: true, ask: "Willst du eine Notiz machen, Notizen durchsuchen, fragen, antworten, übergeben oder etwas anderes?"}
  tasks: {care: true, ask: "Willst du eine Aufgabe eintragen, ein Problem melden, etwas abhaken, einen Überblick oder etwas anderes?"}
  changes: {care: true, ask: "Willst du eine Aufgabe streichen, verschieben, weitergeben, umbenennen, wieder öffnen, bestätigen, bestreiten oder etwas anderes?"}
  purchases: {care: true, ask: "Willst du etwas kaufen, genehmigen, als gekauft oder angekommen eintragen oder etwas anderes?"}
