- act: used
  need: saved
  sentences:
    "<wer_hat> <m> ({count} [[von] {item}|davon]|{amount} [von] {item}) [aus {source:from_location}|für {stock:_}] (verbraucht|benutzt|verwendet|gebraucht|aufgebraucht|gegessen|getrunken)": Ich habe zwei Batterien verbraucht
    "({count}|{amount}) [von] {item} (<ist>|wurde|wurden) <a> (verbraucht|aufgebraucht)": Zwei Batterien sind verbraucht
- act: used
  need: saved
  is: [lasting]
  sentences:
    "<wer_hat> <m> {count} [von] {item} [aus {source:from_location}] (genommen|rausgenommen|herausgenommen|entnommen|rausgeholt)": Ich habe zwei Batterien genommen
- act: used
  need: saved
  wants: [quantity]
  sentences:
    "<wer_hat> <m> (ein paar|einige|etwas) [von] {item} (verbraucht|benutzt|verwendet)": Ich habe ein paar Batterien verbraucht
- act: placed
  need: saved
  sentences:
    "(es (<ist>|gibt)|<ich> <hab>|jetzt (<ist> [es]|<hab> <ich>)) [jetzt] [nur [mehr]] [noch] ({count} [{item}]|{amount} {item}) [da|übrig]": Es sind noch drei Batterien übrig
    "([nur] noch {count} {item} [da|übrig]|<wer_hat> {count} {item} gezählt|von {item} (<ist>|<hab> <ich>) [nur] [noch] ({count}|{amount}) [da|übrig])": Nur noch drei Batterien
- act: added
  need: saved
  sentences:
    "<wer_hat> <m> ({count} [neue|weitere|mehr]|{amount}) {item} (gekauft|dazugekauft|nachgekauft|besorgt|dazugelegt|dazugetan|nachgefüllt|hinzugefügt|dazu (gekauft|gelegt))": Ich habe vier Batterien gekauft
    "<wer_hat> <m> (noch ({count}|{amount})|{count} weitere) {item} {place} <gelegt>": Ich habe vier weitere Batterien in die Kammer gelegt
- act: moved
  need: saved
  sentences:
    "<wer_hat> <m> {count} [[von] {item}] (aus|von) {source:from_location} ({destination}|{place}) (<gelegt>|<gebracht>)": Ich habe zwei Batterien aus der Schublade ins Auto gelegt
- act: placed
  sentences:
    "{item} [<liegt> {place}] <haltbar>": Der Joghurt ist haltbar bis Freitag
    "<hat_es> {place} <gelegt> <haltbar>": Ich habe den Joghurt in den Kühlschrank gestellt, haltbar bis Freitag
- act: placed
  need: saved
  sentences:
    "notiz zu {item} {name:note}": Notiz zum Zelt, grüner Reißverschluss
    "{item} (erkennt man|erkenne ich|erkennst du) an {marking}": Das Zelt erkennt man an zwei Gummibändern
- act: out_of_service
  sentences:
    "({item} <ist> <a>|<mach> {item} als) außer betrieb": Die Säge ist außer Betrieb
    "{item} <ist> <a> <kaputt> [bitte] nicht [mehr] (benutzen|verwenden)": Die Säge ist kaputt, nicht benutzen
- act: out_of_service
  need: saved
  sentences:
    "{item} (<ist> <a> (<kaputt> [gegangen]|kaputtgegangen)|(funktioniert|funktionieren|geht) nicht [mehr])": Das Zelt ist kaputt
- act: back_in_service
  need: saved
  sentences:
    "({item} ((funktioniert|funktionieren|geht) wieder|<ist> <a> (repariert|wieder (in (ordnung|betrieb)|heil|ganz)))|<hat_es> repariert)": Das Zelt ist repariert
- act: locate_item
  set: {topic: note}
  need: saved
  sentences:
    "((woran|wie) erkenne ich {item}|wie (sieht|sehen) {item} aus|beschreibe {item})": Woran erkenne ich das Zelt?
- act: locate_item
  need: saved
  sentences:
    "(wann (läuft|laufen) {item} ab|(wie lange|bis wann) <ist> {item} <q> haltbar)": Wann laufen die Batterien ab?
    "(<sag_mir> wie (viele|viel) {item} (<ich> <qq> <hab>|<qq> (da|übrig) <ist>)|(<hab> <ich>|gibt es|<ist>) noch {item} [da|übrig])": Haben wir noch Batterien?
- act: locate_item
  need: bare
  sentences:
    "wie (viele|viel) [{item}] (<hab> <ich>|<ist> [es]|gibt es) <qq> [da|übrig|in dem haus|vorrätig|auf vorrat|daheim|zuhause]": Wie viele Kerzen sind noch da?
- act: list
  set: {topic: expiring}
  sentences:
    "(<was> (läuft|laufen) [bald|demnächst|als nächstes] ab|läuft [bald] etwas [bald] ab|<was> (muss|müssen) [bald] (weg|verbraucht werden)|<was> <ist> abgelaufen)": Was läuft bald ab?
