# Speech
hesitations: äh ähm öh öhm hm hmm
stammered: der die das den dem ich in auf mein meine meinen
never_before_a_pause: dr hr fr

# What a name or a place is made of
own: mein meine meinen meinem meiner unser unsere unseren unserem unserer
theirs: sein seine seinen seinem seiner ihr ihre ihren ihrem ihrer
owning: ""
definite: >
  der die das den dem mein meine meinen meinem meiner unser unsere unseren unserem unserer sein seine
  seinen seinem seiner ihr ihre ihren ihrem ihrer dieser diese dieses diesen diesem
articles: >
  die das den dem ein eine einen einem mein meine meinen meinem unser unsere unseren unserem sein seine
  seinen seinem ihr ihre ihren ihrem dein deine deinen
determiners: >
  der die das den dem des ein eine einen einem einer eines mein meine meinen meinem meiner meines unser
  unsere unseren unserem unserer unseres sein seine seinen seinem seiner seines ihr ihre ihren ihrem
  ihrer ihres dein deine deinen dieser diese dieses diesen diesem alle beide beiden einige mehrere zwei
  drei vier fünf sechs sieben acht neun zehn zwölf
wholly: alle
it: es ihn er sie
them: beide beides sie-alle alle-beide
stand_ins: ""
near: dieser diese dieses diesen diesem
pointers: >
  hier da irgendwo woanders ordnung sicherheit seinem-platz ihrem-platz seinen-platz ihren-platz
  einem-sicheren-ort einen-sicheren-ort einer-anderen-stelle der-nähe mir uns
prepositions: >
  an auf außen bei draußen drinnen gegenüber hinter in innerhalb links rechts nach neben oben oberhalb über unten unter
  unterhalb vor zu zuhause zwischen
whole_places: bei-mir bei-uns draußen drinnen oben unten zuhause
ways: ""
lead_ins: drüben schräg droben drunten direkt genau ganz hier da hinten mitten vorn vorne weit dicht nah nahe
not_openings: unter-uns zu-dem-glück in-dem-moment auf-jeden auf-keinen in-ordnung nach-wie
to: zu nach
motion: zu nach
origin: aus
links: von für aus mit gegen
compounding: von
before_an_owner: von
owner_endings: s
genitives: der des eines einer meiner meines unserer unseres seiner seines ihrer ihres
before_the_head: ""
holding: mit
within: ""
marked: ""
labelled: ""
meant_for: für
joins: und
listing: und oder
between: zwischen
need_an_object: an auf bei hinter in nach neben über unter vor zu zwischen
particles: ab da her hier hin hoch raus rein runter weg zurück
sides: >
  ecke ende mitte rand seite links rechts hinten vorn vorne oben unten linke linken rechte rechten obere
  oberen oberste obersten untere unteren unterste untersten mittlere mittleren hintere hinteren vordere
  vorderen erste ersten zweite zweiten dritte dritten vierte vierten letzte letzten
adjectives: >
  alte alten andere anderen blaue blauen braune braunen gelbe gelben graue grauen große großen grüne grünen
  kleine kleinen neue neuen rote roten schwarze schwarzen weiße weißen lila rosa drin ganz direkt genau mitten dicht
epithets: blöde blöden blöder blödes doofe doofen verdammte verdammten verdammter verflixte verflixten olle ollen
before_a_hyphen: ""
opened: schlüssel fernbedienung ladegerät ladekabel deckel kabel anleitung papiere akku foto
never_last_in_text: dass sein der die ein eine und mein meine
never_first: >
  jetzt noch schon nur gerade eben wo wer wen wem was wie welche welcher welches warum wann heute gestern
  morgen mal denn eigentlich bloß ja nein so
never_last: >
  jetzt noch schon nur gerade eben wieder mal denn eigentlich bloß ja so da hier hin her weg zurück ab raus rein hoch runter
  heute gestern vorhin zuletzt vorher einfach kurz extra halt gut sicher liegen stehen hängen lassen gefunden wiedergefunden
not_noun_endings: lich weise halber mals
nouns_too: bitte

# Where a name or a place ends
clause: >
  schon wieder bloß herum ich du er es sie wir mir mich dir dich uns ihm ihn ihnen sich man jemand niemand niemandem keiner nichts etwas
  nicht nie niemals kein keine keinen keinem keins keineswegs keinesfalls mitnichten weder nimmer nirgends nirgendwo ist sind war waren bin bist sei seien wären
  habe hast hat haben hatte hatten wird werden werde wurde wurden kann kannst können konnte konnten muss
  müssen musste soll sollen sollte sollten will wollen wollte möchte darf dürfte liegt liegen lag lagen
  steht stehen steckt stecken hängt hängen gehört gehören kommt kommen gibt sagt sagte glaube denke weißt
breaks: >
  aber alexa als also außer bevor bis bitte damit dann danke dass denn doch falls nachdem ob obwohl oder ohne
  okay seit sondern weil wenn während fast beinahe vielleicht wahrscheinlich vermutlich angeblich wohl
  anscheinend morgen übermorgen gleich später nachher bald demnächst früher damals sonst lieber besser immer meistens
  normalerweise manchmal oft selten kaum auch leider entschuldigung nein ja statt anstatt heimlich
  womöglich eher irgendwie scheinbar offenbar sicherlich eventuell möglicherweise hoffentlich ungefähr trotzdem
  einst ehemals neuerdings künftig zukünftig nachts abends morgens tagsüber sobald solange sofern
relatives: wo welche welcher welches
only_relatives: ""
ends_a_clause: und aber weil denn oder wenn damit danke bitte
new_clause: >
  das der die sag sage sagen verrat verrate erzähl erzähle halt halte hilf mach such finde jetzt da hier
  verberge verbirg versteck

# People
listener: du dir dich
speaker: ich mir mich wir uns
that_person: er ihm ihn sie ihr ihnen
titles: tante onkel oma opa schwester
before_a_name: der die den dem
neighbours: ""
whereabouts: von-nebenan nebenan von-oben von-unten von-gegenüber von-der-arbeit
not_names: >
  wer wen wem was wie wo wann warum wieso wohin welche heute gestern vorgestern jetzt gerade eben vorhin schon
  noch nur wieder mal so nun danach endlich neulich hallo gut weiter stopp moment alles jeder eigentlich
  hoffentlich bestimmt sicher natürlich übrigens inzwischen zuletzt erst montag dienstag mittwoch
  donnerstag freitag samstag sonntag kurz einfach gern gerne davon
introducing: ich-bin hier-ist hier-spricht ich-heiße name-ist hier

# What makes the reader unsure
wary: >
  möglicherweise eventuell hoffentlich bestimmt eigentlich nächste nächsten letztens irgendwann irgendwo
  montag dienstag mittwoch donnerstag freitag samstag sonntag wochenende
  gewöhnlich heute gestern vorhin vorher
tags_too: ""
unreal: >
  nicht nie niemals kein keine keiner niemand nichts wenn falls ob fast beinahe werde wird werden will wollte möchte
  muss müssen soll sollte könnte würde hätte wäre morgen geträumt angenommen stell bevor bis
excepting: außer
not_placing: verloren verlegt gesucht gebraucht benutzt gekauft bestellt gegessen getrunken genommen geputzt gewaschen gelesen gehabt getragen geprüft
orders: >
  leg lege stell stelle bring bringe hol hole spiel spiele schalte mach kauf kaufe ruf rufe schick sende such
  suche finde sag zeig zeige gib nimm pack tu häng setz setze füge erinnere vergiss lösche hilf öffne
failing: vergessen versucht wollte abgesagt
secret: >
  geheim geheimnis geheimen heimlich insgeheim privat vertraulich vertrauen überraschung überraschungen versteckt
  verstecken versteck verborgen verraten verrat verrate erfahren erfährt mitbekommen mitkriegen unter-uns pst
  geheimfach geheimversteck christkind osterhase osterhasen psst pssst kein-wort keinen-ton keinen-mucks weitersagen stillschweigen diskret unbemerkt rücken-von
  außer-reichweite für-weihnachten ihren-geburtstag seinen-geburtstag
avoiding: weg-von sicher-vor
noticing: rücken nase reichweite
manner: hinter unter in vor zwischen für
explaining: damit-ich weil als nachdem da zu-dem während denn bevor wo
secretive: geburtstag weihnachten hochzeitstag geschenk geschenke schenken niemand niemandem keiner keinem wort mund neugierig ahnen
knowing: wissen weiß sehen sieht finden findet hören hört merken merkt sagen sag erzählen erzähl ahnen entdecken
pleading: sag-es sag-das sag-nichts sag-bloß kein-wort niemand-darf niemand-soll keiner-darf keiner-soll das-bleibt das-darf behalt-das behalte-das nicht-sagen
warning: nicht nichts nie kein ohne außer nur bloß

seeking: wo wohin suche suchen such finde finden gesehen steckt
losing: verloren verlegt verschwunden vermisse verschusselt verbummelt geklaut gestohlen weg unauffindbar
asking: ist sind hat hast haben was wer wem wen wann wie welche welchem welchen welcher welches wessen liegt liegen steht
often_mistyped: verloren verlegt suchen
advice: kaufen bestellen reparieren erneuern beste besten billig günstig rezept warum wieso soll kostet erinnere

news: der-arzt die-ärztin der-klempner der-elektriker der-blutdruck der-pflegedienst

# Replies
outright: ja jawohl jo jep
apart: nein ja danke nein-danke ja-bitte ja-danke
willing: bitte okay
picking: der die das den dem ein eine ich meinte es ist nummer von
repeating: wiederholen wiederhole wiederhol noch-mal noch-einmal
stopping: stopp stop halt abbrechen aufhören beenden ruhe schluss
denying: nein falsch nicht
rambling: >
  bitte das es ist ich du kannst können sie mal noch einmal jetzt so doch habe hast gesagt verstanden was
  lauter langsamer sagen sag ganz alles stimmt richtig leider danke

# Times and tasks
future: morgen übermorgen nächste nächsten nächster nächstes kommende kommenden
opening_a_past: >
  gestern vorgestern heute an um gegen vor seit letzte letzten letztes vorige vorigen vergangene diesen
  montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag
may_be_present: ist sind liegt liegen steht stehen steckt stecken hängt hangt hängen befindet befinden
surely_past: seit gestern vorgestern habe hat haben gefallen aufgetaucht
extending: noch weitere länger mehr
the_last: die-letzte das-letzte
each: jeden jede jedes alle
fresh: neu neue neuen neuer neues mehr noch
kinds_of_task: aufgabe termin problem einkauf
not_chores: ""
endings: et t
past_endings: t en
ongoing: ""
errands: >
  anrufen abholen holen bringen rausbringen wegbringen putzen waschen bügeln gießen wechseln prüfen
  reparieren bezahlen verlängern leeren aufräumen mähen füttern schicken zurückbringen vereinbaren
  ausmachen saugen aufladen einlösen entkalken

# Kits and bookings
kits: set kit packliste
opens_a_period: für von ab zwischen
opens_an_hour: von ab zwischen
ends_a_period: bis und für
