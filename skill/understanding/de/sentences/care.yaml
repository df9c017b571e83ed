- act: add_note
  set: {private: "true"}
  sentences:
    "[(mach|mache|schreib|schreibe) eine] (private|geheime) notiz {note}": Private Notiz, Sam mag Tulpen
- act: add_note
  sentences:
    "((mach|mache|machen sie|schreib|schreibe|erstelle|hinterlasse) [bitte] eine notiz|[neue] notiz) [für (alle|die anderen)] {note}": Mach eine Notiz, die Heizung wurde im März gewartet
    "(<merk>|(sag|sage) (allen|den anderen) [bescheid]|für die nächste schicht) {note}": Notiere, dass Nora lieber Hafermilch trinkt
- act: search_notes
  sentences:
    "((such|suche) in den notizen nach|durchsuche die notizen nach|was (steht in den notizen|sagen die notizen) (über|zu)|gibt es (eine notiz|notizen) (über|zu)) {text:query}": Was steht in den Notizen über die Heizung?
    "((lies|zeig|zeige) [mir] (die|meine) [letzten|neuesten] notizen [vor]|gibt es [neue] notizen)": Lies mir die letzten Notizen vor
- act: search_notes
  echo: query
  sentences:
    "wann (wurde|wurden|war|waren|ist|kommt|hat) {matter}": Wann wurde die Heizung gewartet?
    "(wie|was) (hat|darf|mag|geht es|ging es) {member:_} {text:_}": Wie hat Nora geschlafen?
- act: add_task
  need: foreign
  sentences:
    "((erstelle|mach|mache) eine [neue] aufgabe|(füge|trag|trage|leg|lege) eine [neue] aufgabe (hinzu|ein|an)|[neue] aufgabe) [für {member:assignee}|für mich] {chore}": Neue Aufgabe für Sam, morgen den Müll rausbringen
    "{member:assignee} (muss|soll) {chore}": Sam muss jede Woche die Pflanzen gießen
- act: add_task
  is: [unsure, alone]
  need: familiar
  sentences:
    "<ich> (muss|müssen) [noch] {errand}": Ich muss das Rezept abholen
- act: add_task
  set: {assignee: alle}
  sentences:
    "jemand (muss|soll|sollte|müsste) {chore}": Jemand muss die Apotheke anrufen
- act: urgent
  set: {urgent: "true"}
  sentences:
    "[(es|das) ist] [sehr] dringend": Es ist dringend
- act: add_task
  set: {kind: problem}
  need: foreign
  sentences:
    "(es gibt|wir haben|melde) ein problem [mit] {matter:text}": Es gibt ein Problem mit dem Garagentor
- act: add_task
  set: {kind: problem}
  echo: text
  past: _
  sentences:
    "{fixture} (<ist> <a> (<kaputt>|verstopft|undicht|ausgefallen|durchgebrannt|fast (alle|leer))|tropft|leckt|klemmt|piept|(funktioniert|funktionieren|geht|heizt|schließt|lädt) nicht [mehr|richtig]|macht [komische] geräusche)": Der Wasserhahn im Bad tropft
- act: update_task
  set: {change: done}
  past: _
  sentences:
    "[<wer_hat> <a>] {deed}": Ich habe die Pflanzen gegossen
- act: update_task
  set: {change: done}
  need: saved
  past: _
  sentences:
    "({task} <ist> <a> (erledigt|gemacht|fertig)|<wer_hat> <a> {task} <a> (erledigt|gemacht))": Der Müll ist erledigt
- act: update_task
  set: {change: done}
  sentences:
    "(<mach> [die aufgabe] {task} als erledigt|(hak|hake) {task} ab)": Markiere den Müll als erledigt
- act: update_task
  set: {change: cancelled}
  sentences:
    "((streich|streiche|<lösche>) (die aufgabe {task}|{open:task})|{open:task} (fällt aus|ist abgesagt))": Streiche die Aufgabe Müll
- act: update_task
  set: {change: rescheduled}
  need: saved
  sentences:
    "(verschieb|verschiebe|verschieben sie|verlege) [die aufgabe] {task} auf {when:due_at}": Verschiebe den Müll auf Freitag
- act: update_task
  set: {change: reassigned}
  need: saved
  sentences:
    "((gib|übertrage) [die aufgabe] {task} an {member:assignee}|{whom:assignee} (übernimmt|übernehme|kümmert sich um|kümmere mich um) {open:task})": Sam übernimmt den Müll
- {act: update_task, set: {change: reopened}, sentences: {"öffne [die aufgabe] {closed} wieder": Öffne den Müll wieder}}
- {act: update_task, set: {change: approved}, sentences: {"[ich] genehmige {purchase}": Ich genehmige den Wasserkocher}}
- {act: update_task, set: {change: bought}, need: owned, past: _, sentences: {"<wer_hat> <a> {listed} (gekauft|bestellt|besorgt)": Ich habe den Wasserkocher gekauft}}
- {act: update_task, set: {change: arrived}, need: owned, past: _, sentences: {"{listed} <ist> <a> (angekommen|gekommen|geliefert worden)": Der Wasserkocher ist angekommen}}
- act: get_briefing
  sentences:
    "(was ((ist|gibt es) [heute] <qq> (offen|zu tun|zu erledigen)|steht [{when:_}] <q> an|(muss|müssen) <ich> [heute] <qq> (tun|machen|erledigen|wissen|kaufen|einkaufen))|welche aufgaben (habe ich|haben wir|gibt es|sind) [heute] <q> [offen]|was (steht|ist) <qq> auf (der einkaufsliste|dem einkaufszettel)|was sind meine aufgaben|gibt es [noch] (etwas|was) zu tun)": Was steht heute an?
    "[gib mir] [einen|den] überblick": Gib mir einen Überblick
- act: get_briefing
  set: {topic: changes}
  past: since
  sentences:
    "(was (gibt es neues|ist neu|ist [{past:since}] passiert|habe ich verpasst)|gibt es ((etwas|was) neues|neuigkeiten))": Was gibt es Neues?
- act: get_briefing
  set: {topic: replies}
  sentences:
    "(gibt es [neue] antworten|hat [schon] jemand geantwortet)": Gibt es Antworten?
- {act: get_briefing, set: {topic: questions}, sentences: {"(wer beantwortet (die|meine) fragen|wie viele fragen (sind [noch] offen|gibt es))": "Wie viele Fragen sind offen?"}}
- act: no_change
  is: [alone]
  sentences:
    "<wer_hat> {open} [noch] nicht {name:_}": Ich habe die Pflanzen noch nicht gegossen
- act: hand_over
  sentences:
    "((ich übergebe|übergib|übergabe) [meine aufgaben|alles] an {person:to_member}|{member:to_member} (übernimmt [jetzt|ab jetzt] [für mich]|löst mich [jetzt] ab)) [bis {when:until}]": Sam übernimmt jetzt
- act: ask_household
  sentences:
    "(frag|frage|fragen sie) [bitte|mal] (alle|die (anderen|familie)|den haushalt) {question}": Frag die anderen, wer am Sonntag fährt
- act: answer_question
  set: {thread_id: <it>}
  sentences:
    "((die|meine) antwort (ist|lautet)|antworte) {text:answer}": Die Antwort ist, Sam fährt
- act: request_purchase
  sentences:
    "<ich> (muss|müssen|sollten) [noch] {goods} [<kostet>] (kaufen|besorgen|bestellen) [<kostet>]": Wir müssen Batterien für 12 Euro kaufen
    "(setz|setze|schreib|schreibe|pack) {goods} auf (die einkaufsliste|den einkaufszettel) [<kostet>]": Setz Milch auf die Einkaufsliste
- act: request_purchase
  need: familiar
  sentences:
    "wir brauchen [noch] {goods} [<kostet>]": Wir brauchen einen neuen Wasserkocher
