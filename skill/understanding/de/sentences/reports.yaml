- act: placed
  need: foreign
  is: [tangible]
  sentences:
    "(<hat_es>|{who} <hab> (mir|uns|dir) <m> {item} <m>) [<von>] [zurück] {place} <gelegt>": Ich habe meinen Geldbeutel auf das Klavier gelegt
    "(<wer_hat> <m> {place} <a>|{place} <hab> {who} <m>) {stock} <gelegt>": In die Schublade habe ich die Schere gelegt
    "<hat_es> (<gelegt>|(rauf|runter|hoch|rüber) (getragen|gebracht)|raufgetragen|runtergetragen|hochgetragen|raufgebracht|runtergebracht|hochgebracht) [und zwar] {place}": Ich habe die Schere abgelegt, im Flur
    "<hat_es> [<von>] (genommen|geholt|rausgenommen|gefunden|gekauft|{verb}) und [sie|ihn|es] <a> {place} <gelegt>": Ich habe die Uhr aus dem Schrank genommen und auf den Tisch gelegt
    "<hat_es> (gekauft|bekommen|besorgt|geholt|gesehen|geputzt|gewaschen|aufgeladen|gebraucht|benutzt|weggelegt|aufgeräumt) (er|sie|es|<das>) <liegt> <a> {place}": Ich habe eine Lupe gekauft, die liegt im Bad
    "{who} <legte> <m> {item} <m> {place}": Ich legte die Uhr auf den Tisch
    "{item} <ist> [mir] <m> {place} (gefallen|gerutscht|gerollt)": Der Ring ist hinter die Heizung gefallen
    "{item} (wurde|wurden) <m> {place} (<gelegt>|<gebracht>)": Die Uhr wurde in den Tresor gelegt
- act: placed
  need: bare
  is: [noting]
  sentences:
    "<merk> wo (<ich> {item} (hinlege|hinstelle|hintue|<hingelegt> <hab>)|{item} <liegt_end>) {place}": Merk dir, wo ich den Pass hinlege, in den Tresor
    "<merk> dass [sich] {item} <a> {place} <liegt_end>": Kannst du dir merken, dass der Reisepass im Tresor liegt?
    "<merk> dass {who} <m> {item} <m> {place} (<gelegt>|<gebracht>) <hab>": Merk dir, dass ich die Uhr in den Tresor gelegt habe
- act: placed
  need: foreign
  is: [tangible]
  past: never
  sentences:
    "((<ich> <lege>|jetzt <lege> <ich>) <nun> {item}|{item} [<das>] <lege> <ich>) <nun> {place} [ab|hin|rein|zurück|liegen|stehen]": Ich lege die Schlüssel auf den Tisch
- act: placed
  need: foreign
  is: [secretive]
  sentences:
    "<hat_es> ([vor {people:hidden_from}] {place}|{place} vor {people:hidden_from}) versteckt": Ich habe die Pralinen in der Garage versteckt
    "<hat_es> (heimlich|klammheimlich|insgeheim|unbemerkt|unauffällig) {place} <gelegt>": Ich habe die Uhr heimlich in den Schrank gelegt
    "{item} <liegt> <a> ({place} versteckt|versteckt {place})": Der Kuchen ist in der Kammer versteckt
- act: placed
  need: bare
  sentences:
    "(<sag> <bloß> {people:hidden_from} <bloß> nicht|{people:hidden_from} <darf> nicht <wissen>) dass ({item} {place} <liegt_end>|<ich> {item} {place} <gelegt> <hab>)": Sag Sam nicht, dass der Ring in der Schublade liegt
    "{item} [<das>] <liegt> <a> [seit {past:occurred_at}|gleich] {place} <verstaut>": Mein Reisepass liegt im Tresor
- act: placed
  sentences:
    "(<vorn> <liegt> {item}|(es|da) (<liegt>|gibt) <a> {stock}|<das> <liegt>) <a> {place} <verstaut>": Jetzt liegt der Schlüssel unter der Matte
    "(<ich> <hab> <a> {stock}|{item} (<hab> <ich>|findest du|finden sie)|du findest {item}) <a> {place} [liegen|stehen|hängen]": Ich habe mein Handy in der Tasche
    "{place} (<liegt>|<hab> <ich>) <a> ({stock}|{known})": In der Schublade liegt die Schere
    "((der neue|neuer) (ort|standort)|der standort) (für|von) {item} [ist] {place}": Neuer Ort für die Schere, im Bad
    "{item} <liegt> <a> {place} (statt|anstatt|[und] nicht [mehr]) {place:_}": Die Schere liegt im Bad statt im Flur
    "{item} (bleibt|bleiben) <a> {place}": Der Schirm bleibt im Auto
    "{item} {place} <gelegt>": Schlüssel auf den Tisch gelegt
- act: placed
  is: [alone]
  sentences:
    "[<merk>] {known} {place}": Schlüssel am Haken
- act: placed
  need: bare
  set: {new_item: "true"}
  sentences:
    "<ich> <hab> [auch] noch (einen|eine|ein) (zweiten|zweite|zweites|weiteren|weitere|weiteres) {item} {place}": Wir haben noch eine zweite Leiter im Schuppen
- act: placed
  is: [unsure]
  sentences:
    "{item} (müsste|müssten|muss|müssen|könnte|könnten|sollte|sollten|dürfte|dürften) <a> {place} (sein|liegen|stehen|hängen|stecken)": Der Hut müsste im Auto sein
    "<meint> dass ({item} <a> {place} <liegt_end>|{who} {item} <m> {place} <gelegt> <hab>)": Ich glaube, dass der Hut im Auto liegt
    "<hat_es> {place} abgegeben": Ich habe den Schlüssel an der Rezeption abgegeben
    "{item} (kommt|kommen) <a> {place}": Die Schere kommt in die Schublade
    "<ich> (hatte|hatten) <m> {item} <m> {place} <gelegt>": Ich hatte den Hut ins Auto gelegt
    "(nach|vor|bei) dem {name:_} <hab> <ich> <m> {item} <m> {place} <gelegt>": Nach dem Spaziergang habe ich den Hut ins Auto gelegt
- act: placed
  need: familiar
  is: [alone, unsure]
  sentences:
    "<ich> <hab> <m> {simple} <m> {place} {verb}": Ich habe die Leine über die Tür geschlungen
- act: placed
  during: topic
  is: [alone, unsure]
  sentences:
    "[<liegt> <a>] {place}": Unter dem Bett
- act: placed
  need: familiar
  is: [alone]
  wants: [location]
  sentences:
    "<hat_es> (weggelegt|weggeräumt|umgeräumt|verstaut|(hierhin|dahin|woanders [hin]) <gelegt>|(da|dahin|dorthin) <gelegt> wo {text:_})": Ich habe meine Schlüssel weggelegt
- act: moved
  need: foreign
  is: [tangible]
  sentences:
    "<hat_es> [<von>] ({destination}|{place}) <gebracht>": Ich habe die Leiter vom Schuppen in die Garage gebracht
    "<hat_es> mit ({destination}|{place}) genommen": Ich habe die Leiter mit in den Garten genommen
    "<hat_es> [<von>] {destination} <gelegt>": Ich habe die Leiter zum Schuppen gestellt
    "<hat_es> (umgeräumt|umgestellt|woanders [hin] <gelegt>|weggeräumt) (er|sie|es|<das>) <liegt> <a> {place}": Ich habe die Uhr umgeräumt, sie liegt jetzt im Tresor
    "<wer_hat> <m> {everything} ({destination}|{place}) (<gebracht>|geräumt)": Ich habe alles aus dem Keller in die Garage gebracht
- act: found
  need: foreign
  is: [tangible]
  sentences:
    "<hat_es> {place} (gefunden|wiedergefunden|wieder gefunden|entdeckt)": Ich habe den Geldbeutel im Mantel gefunden
- act: found
  sentences:
    "{item} <lag> {place} [ich] habe (sie|ihn|es) <a> gefunden": Der Ring lag unter dem Kissen, ich habe ihn gefunden
    "<hat_es> {place} gesehen": Ich habe die Fernbedienung unter dem Sofa gesehen
    "(<wer_hat> <m> {simple}|{simple} [<hab> {who}]) <m> (gefunden|wiedergefunden) [{place}]": Ich habe meine Brille gefunden
    "{item} <ist> <m> [{place}] [wieder] aufgetaucht": Mein Ring ist in der Wäsche aufgetaucht
    "({it}|<das>) <lag> <a> {place}": Er war in meinen Stiefeln
    "<da> <ist> [ja] [endlich] {stock} [ja] ([(er|sie|es|<das>)] <lag>|(er|sie|es|<das>) <liegt>) <a> {place}": Da ist ja meine Brille, sie lag auf dem Sofa
- act: found
  need: familiar
  is: [unsure]
  sentences:
    "{item} <lag> {place}": Mein Ring lag in der Waschmaschine
- act: placed
  sentences:
    "{item} (<lag>|<liegt> <a> nicht [mehr]) {place:_} (sondern <a>|[aber] (jetzt <liegt> (er|sie|es)|(er|sie|es) <liegt> <a>)) {place}": Die Schlüssel waren im Auto, aber jetzt liegen sie auf dem Tisch
- act: home_set
  need: foreign
  is: [tangible]
  sentences:
    "({who} (bewahre|bewahrt|bewahren|hebe|hebt|heben) {item}|{item} (bewahre|bewahrt|bewahren|hebe|hebt|heben) {who}) <a> [<immer>] {place} auf": Wir bewahren die Leiter in der Garage auf
    "({who} (<lege>|<hab>|legt|stellt|lagere|lagern) {item}|{item} (<lege>|<hab>|lagere|lagern) {who}) <a> <immer> {place}": Ich lege die Schlüssel immer in die Schale
    "(<ich> (lagere|lagern|verwahre|verwahren) {item}|{item} (lagere|lagern|verwahre|verwahren) <ich>) <a> {place}": Wir lagern den Baum im Keller
    "<immer> (<lege>|<hab>) <ich> {item} {place}": Normalerweise habe ich den Stock neben dem Bett
    "{item} ((gehört|gehören) <a> [<immer>] {place}|(wird|werden) <a> [<immer>] {place} (aufbewahrt|gelagert)|(hat|haben) (seinen|ihren) [festen] platz {place})": Die Bohrmaschine gehört in den Schuppen
- act: home_set
  sentences:
    "({item} (<liegt>|kommt|kommen) <a> <immer>|<immer> <liegt> {item}) {place}": Meine Schlüssel hängen normalerweise am Haken
    "der [feste|übliche|neue] (platz|stammplatz) ((für|von) {item}|{stock}) ist {spot}": Der Platz für das Klebeband ist die Schublade
- act: gone
  sentences:
    "<hat_es> [an {whom}|(an die|der) (kirche|caritas|diakonie)|(an das rote|dem roten) kreuz|für {price:_}|(auf|bei|über) (ebay|kleinanzeigen|dem flohmarkt)] (weggeworfen|weggeschmissen|entsorgt|verkauft|verschenkt|gespendet|weggegeben|ausgemustert|verschrottet|hergegeben|hergeschenkt|weggehaut|aussortiert|fortgeworfen|weg (geworfen|geschmissen|gegeben))": Wir haben das Fahrrad verkauft
    "<hat_es> (in|zu|auf) (den|dem|die|das) (müll|mülleimer|mülltonne|sperrmüll|wertstoffhof|recyclinghof|altpapier) (<gelegt>|<gebracht>)": Ich habe den Schwamm in den Müll geworfen
    "({item} (<ist>|wurde|wurden) <a> (verkauft|verschenkt|entsorgt|weggeworfen) [worden]|(<wer_hat> <m> {whom} {stock}|<hat_es> {dative:_}) geschenkt)": Das Fahrrad ist verkauft
- act: gone
  need: saved
  sentences:
    "({item} <ist> <a> (alle|aufgebraucht|ausgegangen)|<hat_es> aufgebraucht|<wer_hat> <m> <das> (letzte|letzten) {item} (verbraucht|aufgebraucht)|(<ich> <hab>|es (gibt|<ist>)) (keine|kein|keinen) {item} mehr [da|übrig]|<hat_es> nicht mehr|{item} (gibt es|<hab> <ich>) (nicht|keine|keins|keinen) mehr)": Die Batterien sind aufgebraucht
- act: marked_missing
  sentences:
    "(<mach>|melde) {item} als (vermisst|verloren)": Markiere die Bohrmaschine als vermisst
- act: marked_missing
  need: familiar
  is: [lasting]
  sentences:
    "{item} (fehlt|fehlen|(wird|werden) vermisst)": Die Leiter fehlt
- act: nickname_added
  sentences:
    "({member:item_name} ist (mein|meine|unser|unsere) {relative:alias}|[mein|meine] {relative:alias} (ist|heißt) {member:item_name})": Nora ist meine Mutter
    "<ich> (nenne|nennen) {member:item_name} [auch] {guest:alias}": Wir nennen Sam Sammy
- act: alias_added
  need: familiar
  sentences:
    "(<ich> (nenne|nennen) {item}|{item} ((nenne|nennen) <ich>|heißt|heißen)|zu {item} (sage|sagen) <ich>) auch {name:alias}": Wir nennen die Fernbedienung auch Drücker
    "(ein anderer name für {item} ist {name:alias}|mit {name:alias} meine ich {item})": Ein anderer Name für die Fernbedienung ist Drücker
