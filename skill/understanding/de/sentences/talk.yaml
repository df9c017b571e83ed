- act: introduce
  during: introduction
  sentences:
    "((ich bin [es]|hier [ist|spricht]|ich heiße|mein name ist) [der|die] {member:speaker_name}|{member:speaker_name} hier)": Hier ist Sam
    "(hier spricht|ich heiße) {guest:speaker_name}": Hier spricht Uwe
- act: undo
  sentences:
    "([(mach|mache|machen sie) [bitte] [das|es|das letzte|die letzte (änderung|meldung)] [bitte] [wieder]] rückgängig|[<kannst>] [das|es] [bitte] rückgängig machen|(nimm|ich nehme) das zurück)": Mach das rückgängig
    "((mach|mache) das mit {item} rückgängig|das mit {item} (war falsch|stimmt nicht)|ich habe mich (bei|mit) {item} (geirrt|vertan))": Das mit dem Geldbeutel war falsch
- act: undo
  during: report
  sentences:
    "(das war (falsch|ein (fehler|irrtum|versehen))|ich habe mich (geirrt|vertan|versprochen)|(<lösche>|streich|streiche|<vergiss>) (das [wieder|letzte]|was ich [gerade|eben] gesagt habe)|(speicher|speichere) das nicht)": Ich habe mich geirrt
- act: undo
  during: note
  sentences:
    "(<lösche>|streich|streiche) die [letzte] notiz": Lösche die Notiz
- act: correct
  sentences:
    "[quatsch|halt|falsch|unsinn|blödsinn] (ich (meinte|meine)|ich wollte sagen|besser gesagt|korrektur) {other} [nicht {wrong}]": Ich meinte die Schublade
    "nein (nein|entschuldigung|sorry|warte|moment|quatsch|doch|falsch) {other} [nicht {wrong}]": Nein, Entschuldigung, in der Schale
- act: correct
  is: [alone]
  sentences:
    "(nein|nee|entschuldigung|sorry|quatsch|halt|falsch|ach (nein|nee)) [doch] {other} [nicht {wrong}]": Nein, in der Schale
- act: correct
  during: report
  is: [alone]
  sentences:
    "(nicht {wrong} sondern {other}|{other} (nicht {wrong}|meine ich|meinte ich))": Nicht meinen Hut, sondern meinen Schal
- act: correct
  is: [unsure, continuing]
  sentences:
    "(nein|quatsch|entschuldigung) {other}": Mein Hut hängt am Haken, nein, an der Tür
- act: likewise
  need: familiar
  sentences:
    "{item} (auch|ebenfalls|ebenso)": Und meinen Ring auch
- act: likewise
  need: foreign
  is: [continuing]
  sentences:
    "und {stock} {place} [<gelegt>]": Der Hut hängt am Haken und die Karte im Auto
- act: likewise
  during: answer
  need: familiar
  sentences:
    "und {item}": Und mein Geldbeutel?
- act: help
  is: [alone]
  sentences:
    "(hilfe|hilf mir|was (kannst du|können sie) [alles] [tun|machen]|was kann ich [dich] (sagen|fragen)|wie (funktioniert das|funktionierst du|geht das)|(öffne|starte) custody)": Was kannst du?
