# Umlauts are ignored, so "hatte" may be "hätte", and is never sure. "Im" and "zum" are two words.
# (a; b) is both, in either order.
ich: (ich|wir)
hab: (habe|hat|haben)
ist: (ist|sind)
war: (war|waren)
adv: >-
  (gerade|eben|soeben|vorhin|jetzt|nun|schon|bereits|wieder|auch|noch|mal|doch|ja|übrigens|einfach|kurz|erst [mal]|erstmal|endlich
  |inzwischen|mittlerweile|zuletzt|extra|nur|halt|gut|sicher|ordentlich|vorsichtig|schnell|versehentlich|aus versehen|leider|neulich|sicherheitshalber
  |vorerst|vorübergehend|ab (jetzt|sofort|heute)|in dem moment|momentan|zurzeit|derzeit|aktuell|immer noch|noch immer|tatsächlich|natürlich|nämlich|jedenfalls|außerdem|letztens|kürzlich|vor (kurzem|einer weile)|zu dem schluss|gleich wieder|so|hier|da|griffbereit|bereit|brav|sauber|ganz|eh|zusammengefaltet|zusammengeklappt|zu der (reparatur|sicherheit|aufbewahrung)|nunter|nauf|hinein|herein|hinaus|innen|außen|runter|hoch|rauf|rüber|raus|rein|hinauf|hinunter|zu dem (laden|aufladen|trocknen)|alle|beide|{hedge})
# With a verb in the present, "dann" or "erst" makes a plan.
nun: "[jetzt|nun|gerade|eben|hier] [mal|wieder|einfach|kurz|zurück|immer noch] [mal|wieder]"
# What may stand between the parts of a sentence.
a: "[<adv> [<adv> [<adv>]]]"
m: "[dann] <a> [{past:occurred_at} [<adv>]]"
q: "[denn|eigentlich|nur|bloß|jetzt|gerade|noch|mal|wohl|schon|bitte|wieder|zuletzt|zufällig|nun|gleich|überhaupt|genau|aktuell|zu dem (teufel|kuckuck)]"
qq: <q> <q> <q>
vorn: ({past:occurred_at}|gerade [eben]|eben|soeben|vorhin|jetzt|nun|dann|danach|endlich|inzwischen|zuletzt|leider|neulich|kürzlich|vor (kurzem|einer weile)|zuletzt|zu dem schluss|übrigens|deshalb|in dem moment|derzeit|hier|zurzeit|aktuell|außerdem|ab (jetzt|sofort)|momentan|{hedge})
# With its verb first, a sentence is a question.
wer_hat: ({who} <hab>|<vorn> <hab> {who}|habe)
das: (der|die|das|den)
# A thing, up to the middle of a sentence in the perfect.
hat_es: "(<wer_hat> <m> {item}|({item} [<das>]|<das>) <hab> {who}|<vorn> <hab> {it} {who}) <m>"
gelegt: >-
  [ab|hin|weg|rein|zurück] (gelegt|gestellt|getan|gepackt|gesteckt|gehängt|gehangen|geräumt|gesetzt|geworfen|geschmissen|gestopft|geschoben|gelehnt|geklemmt
  |abgelegt|abgestellt|hingelegt|hingestellt|reingelegt|reingetan|reingesteckt|reingestellt|hineingelegt|aufgehängt|weggelegt|weggeräumt|weggepackt|weggestellt
  |eingeräumt|eingepackt|eingesteckt|einsortiert|eingeschlossen|eingelagert|verstaut|deponiert|platziert|geparkt|abgeheftet|untergebracht|aufgehoben|angeschlossen
  |zurückgelegt|zurückgestellt|zurückgehängt|zurückgetan|hinterlegt|gelagert|befestigt|geheftet|verräumt|versorgt|verwahrt|aufbewahrt|gebunden|sortiert|angelehnt|hingehängt|hingetan|hingepackt|reingepackt|reingehängt|draufgelegt|dazugelegt|geklebt|gegeben|gelassen|vergessen|(liegen|stehen|hängen|stecken) [lassen|gelassen]
  |liegengelassen|liegenlassen|stehengelassen|hängengelassen|hingegeben|reingegeben|hineingegeben|hineingetan|hineingestellt|hineingesteckt|draufgestellt
  |dazugetan|dazugestellt|zurückgeräumt|zurückgesteckt|reingeräumt|weggetan|weggesperrt|eingesperrt|eingeordnet|eingeheftet|bereitgelegt|rausgelegt|hergerichtet|angesteckt|geschlichtet|gestapelt|aufgestellt)
legte: (legte|stellte|packte|steckte|hängte|tat|räumte|ließ|legten|stellten)
lege: (lege|leg|stelle|stell|packe|pack|stecke|steck|hänge|häng|tue|tu|räume|gebe|geb|lasse|lass|legen|stellen|packen)
gebracht: >-
  [hoch|runter|rüber] (gebracht|getragen|geholt|umgeräumt|umgestellt|umgelagert|umgepackt|umgehängt|umgelegt|verschoben|verlagert|geschafft|geschleppt|verfrachtet|gefahren|hochgebracht|runtergebracht
  |rübergebracht|hochgetragen|runtergetragen|rausgebracht|reingebracht|rausgestellt|mitgenommen|raufgebracht|raufgetragen|hinaufgetragen|hinuntergetragen|hinaufgebracht|hinuntergebracht|hochgeholt|runtergeholt|raufgeholt|reingeholt|rübergetragen|rübergestellt|gerollt)
von: "((aus|von) {source} [raus|weg])"
liegt: >-
  (ist|sind|liegt|liegen|steht|stehen|steckt|stecken|hängt|hängen|lehnt|lehnen|klebt|kleben|lädt|laden|parkt|parken|trocknet|trocknen|wartet|warten|lagert|lagern|(befindet|befinden) sich)
liegt_end: (ist|sind|liegt|liegen|steht|stehen|steckt|stecken|hängt|hängen|lehnt|befindet|befinden)
lag: (war|waren|lag|lagen|stand|standen|steckte|steckten|hing|hingen)
verstaut: "[drin|drinnen|drauf|verstaut|untergebracht|abgestellt|abgeheftet|eingelagert|gelagert|abgelegt|aufgehängt|aufgehoben|aufbewahrt|hinterlegt|deponiert|eingeschlossen|angeschlossen|angesteckt|bereit|geparkt|gelandet|geblieben|zu finden]"
immer: (immer|normalerweise|meistens|meist|gewöhnlich|üblicherweise|in der regel|grundsätzlich)
merk: >-
  ((merk|merke) dir|merken sie sich|(notier|notiere) [dir]|notieren sie [sich]|speicher|speichere|speichern sie|(schreib|schreibe) [dir] auf|schreiben sie auf
  |(denk|denke) (dran|daran)|vergiss nicht|(halt|halte) fest|(kannst|könntest) du [dir] [bitte] (merken|notieren|speichern|aufschreiben)
  |(können|könnten) sie [sich] [bitte] (merken|notieren|speichern)|merken|notieren|speichern|ich (wollte|möchte) [dir] [nur] sagen) [bitte|mal]
meint: >-
  (ich (glaube|glaub|denke|vermute|meine|schätze|hoffe|nehme an)|kann sein|es kann sein|{person} (sagt|sagte|meint|meinte|glaubt|behauptet|hat [mir] (gesagt|erzählt)))
sag_mir: >-
  ((sagst|verrätst) du mir <q>|kannst du dich <q> erinnern|(zähl|zähle|lies) [mir|uns] <q> (auf|vor)|(sag|sage|zeig|verrat|verrate|sagen sie) [mir|uns] <qq>|(kannst|könntest|würdest|können|könnten|würden) (du|sie) (mir|uns) <qq> (sagen|verraten|zeigen)
  |(weißt du|wissen sie|weiß jemand|erinnerst du dich|hast du eine (ahnung|idee)) <qq> [vielleicht]|ich (möchte|will|würde|wüsste|muss) [gern|gerne] [wissen]|ich frage mich
  |[ich] (weiß [gar|einfach] nicht [mehr]|habe (vergessen|keine ahnung)|erinnere mich nicht [mehr]|kann mich nicht [mehr] erinnern)|keine ahnung|erinnere mich [daran]|(schau|guck) [mal] nach
  |(kannst|könntest) du <q> (nachschauen|nachsehen|schauen|gucken)|weiß (irgendwer|einer|wer)|ich hätte (gern|gerne) gewusst|ich (komme|komm) nicht (drauf|darauf))
wo: >-
  (wo|wohin|(in|an|auf) (welchem|welcher|welchen|welche|welches) (raum|zimmer|ort|stelle|platz|schublade|schrank|kiste|karton|tasche|regal|fach|box)) [in (dem haus|der wohnung)] <q>
hingelegt: >-
  (<gelegt>|<gebracht>|hingetan|hingepackt|hingesteckt|hingehängt|hingeräumt|hingebracht|versteckt|aufbewahrt|gesehen|gehabt|benutzt|verlegt|verloren|verschusselt|verkramt|hin)
hilf: ((hilf|helfen sie|hilfst du) (mir|uns)|(kannst|könntest|können|könnten) (du|sie) (mir|uns) <q> helfen) <qq>
geliehen: (geliehen|ausgeliehen|geborgt|ausgeborgt)
verliehen: (<geliehen>|verliehen|verborgt|hergeborgt|hergeliehen)
wem: "{person:holder_id}"
ihm: "{dative}"
frist: "[bis {when}|(für|über) {span}]"
zurück: (zurückgegeben|zurückgebracht|wiedergebracht|wiedergegeben|retourniert|retourgebracht|retourgegeben|(zurück|wieder|retour) (gegeben|gebracht|vorbeigebracht))
was: (was [alles]|welche (sachen|dinge|gegenstände|werkzeuge)|was für (sachen|dinge))
da: "(da|hier) [drin|oben|unten]"
sag: (sag|sage|verrat|verrate|erzähl|erzähle|zeig|(sagen|verraten|erzählen) sie)
bloß: "[aber|bitte|bloß|ja|noch|auf keinen fall] [bitte|bloß]"
es: (es|das|davon|ihn|sie)
davon: "[davon|darüber|von {item}|wo {item} <liegt_end>]"
wissen: (wissen|erfahren|sehen|finden|merken|mitbekommen|mitkriegen|hören|entdecken|ahnen)
weiß: (weiß|erfährt|sieht|findet|merkt|mitbekommt|mitkriegt|hört|entdeckt)
darf: (darf|dürfen|soll|sollen|sollte|muss|braucht)
niemand: (niemand|niemandem|keiner|keinem) [sonst|anderes]
geheim: (geheim|privat|vertraulich|verborgen)
mach: (mach|mache|machen sie|halt|halte|halten sie|markier|markiere|markieren sie|setz|setze|stell|stelle) [bitte]
buchung: (meine|die|unsere) (reservierung|buchung)
verschiebe: (verschiebe|verschieb|verschieben sie|verlege|verleg|ändere)
verbirg: (verbirg|verberge|verbergen sie|versteck|verstecke|verstecken sie|verheimliche) [bitte]
teile: (teil|teile|teilen sie) [bitte]
lösche: (lösch|lösche|löschen sie|entferne) [bitte]
vergiss: (vergiss|vergessen sie) [bitte]
kannst: (kannst|könntest|würdest|können|könnten|würden) (du|sie) [bitte]
will: "[ich (will|möchte)]"
kaputt: (kaputt|defekt|beschädigt|hin|hinüber|zerbrochen)
haltbar: "([und] [<ist>] haltbar bis {when:use_by}|[und] [<ist>] bis {when:use_by} haltbar|(läuft|laufen) {when:use_by} ab)"
kostet: "[für|zu] [etwa|ungefähr|circa] {price}"
