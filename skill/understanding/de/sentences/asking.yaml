- act: locate_item
  need: foreign
  sentences:
    "<wo> (<hab>|hatte|könnte|kann) {who} <qq> {item} <qq> [{past:_}|das letzte mal] <hingelegt> [haben]": Wo habe ich das Ibuprofen hingelegt?
    "[<sag_mir>] <wo> {who} <q> {item} <qq> <hingelegt> (<hab>|hatte)": Weißt du, wo ich meinen Hut gelassen habe?
    "(wem|an wen) <hab> {who:_} <qq> {item} <qq> (<verliehen>|gegeben)": Wem habe ich die Leiter geliehen?
    "<sag_mir> (wem|an wen) {who:_} {item} (<verliehen>|gegeben) <hab>": Weißt du, wem ich die Leiter geliehen habe?
- act: locate_item
  set: {topic: before}
  sentences:
    "<wo> <lag> {item} <q> (vorher|davor|früher)": Wo war die Bohrmaschine vorher?
    "wer hatte ({item} (zuletzt|vorher|davor)|zuletzt {item})": Wer hatte die Bohrmaschine zuletzt?
- act: locate_item
  during: topic
  set: {topic: before}
  is: [alone]
  sentences:
    "(davor|vorher)": Und davor?
- act: locate_item
  during: topic
  is: [alone]
  sentences:
    "([seit|bis] wann [war das]|(bist du|sind sie) [dir|sich] sicher|wer (sagt das|hat das gesagt))": Wann war das?
- act: locate_item
  need: saved
  is: [alone]
  sentences:
    "{item}": Das Zelt?
- act: locate_item
  set: {topic: home}
  sentences:
    "<wo> ((gehört|gehören|kommt|kommen) <q> {item} <qq> [<immer>] [hin]|(bewahre|bewahren|hebe|heben) <ich> <q> {item} <q> [<immer>] auf|(wird|werden) {item} [<immer>] aufbewahrt)": Wo gehört die Leiter hin?
    "(<sag_mir> <wo> {item} (hingehört|hingehören|gehört|gehören|hinkommt)|(was|wo) ist der (platz|stammplatz) (von|für) {item})": Sag mir, wo die Leiter hingehört
- act: locate_item
  set: {topic: usual}
  sentences:
    "<wo> ((<lege>|finde|verliere) <ich>|<liegt>) ({item} (<immer>|sonst)|(<immer>|sonst) {item}) [hin|ab|liegen]": Wo lasse ich meine Schlüssel meistens?
- act: locate_item
  set: {topic: available}
  need: bare
  sentences:
    "<ist> <q> {item} <q> (frei|verfügbar)": Ist eine Bohrmaschine frei?
- act: locate_item
  past: at
  sentences:
    "(<wo> <lag>|wer hatte) <qq> [{past:at}] {item} <qq>": Wo war meine Handtasche gestern?
- act: locate_item
  sentences:
    "<wo> (<liegt>|finde ich|finden wir|<hab> ({who}|sich)|gibt es) <qq> ({item}|<das>) <qq> [hin|rum|herum|geblieben|abgeblieben|hingekommen|hingeraten|hinverschwunden|gelandet|versteckt|zu finden|<verstaut>]": Wo sind meine Schlüssel?
    "<wo> (könnte|könnten|kann|können|mag|soll) <qq> ({item} <qq> (sein|liegen|stecken)|ich <q> {item} finden)": Wo könnte mein Handy sein?
    "<sag_mir> <wo> [sich] {item} <qq> (<liegt_end>|(sein|liegen) (könnte|könnten|kann)|(geblieben|abgeblieben|hingekommen|hin) <ist>)": Weißt du, wo mein Geldbeutel ist?
    "<sag_mir> <wo> ich {item} (finde|finden kann)": Sag mir, wo ich die Schere finde
    "{item} <wo> (<liegt> (<das>|er|sie|es) <qq>|<hab> <ich> (<das>|ihn|sie|es) <qq> <hingelegt>)": Die Fernbedienung, wo ist die?
    "was (<hab> {who:_} <qq> mit {item} gemacht|ist <q> (mit|aus) {item} (passiert|geworden))": Was habe ich mit meinem Hut gemacht?
    "(hast du|haben sie|hat jemand|habt ihr|du hast nicht) <qq> [vielleicht|irgendwo] {item} [irgendwo] gesehen": Hast du meinen Schal gesehen?
    "[bis] wann ((bringt|gibt) [mir|uns] {person:_} [mir|uns] {stock} (zurück|wieder)|(muss|soll|will) {person:_} {stock} (zurückbringen|zurückgeben|wiederbringen)|(bekomme|kriege|bekommen) <ich> {item} (zurück|wieder)|(kommt|kommen) {item} (zurück|wieder)|<ist> {item} (fällig|verliehen))": Wann bringt Uwe das Zelt zurück?
    "{person:_} <hab> [mir|uns] {stock} [immer] [noch] nicht <zurück>": Uwe hat das Zelt noch nicht zurückgebracht
    "(was ist der (standort|aufenthaltsort)|(nenn|sag) mir den standort) [von] {item}": Was ist der Standort von meinem Handy?
    "wann <hab> <ich> {item} (zuletzt|das letzte mal) (gesehen|benutzt|gehabt)": Wann habe ich den Pass zuletzt gesehen?
    "((finde|find|finden sie|orte) <q> {item}|<kannst> <q> {item} (finden|orten))": Finde mein Handy
    "((wer|bei wem) (hat|ist|sind)|hat jemand) [sich|mir|uns] <qq> {item} <qq> [<geliehen>|genommen|mitgenommen|weggenommen]": Wer hat die Bohrmaschine?
    "<sag_mir> wer [sich] {item} <q> [<geliehen>|genommen|mitgenommen] hat": Weißt du, wer die Leiter hat?
    "hat {person:_} <qq> {stock} <qq> [<zurück>|<geliehen>|mitgenommen]": Hat Sam die Leiter?
    "((<liegt>|<lag>) <q> {item} <qq> [immer noch|vielleicht] {place:_}|<hab> {who:_} <q> {item} <qq> {place:_} (<gelegt>|<gebracht>))": Liegt mein Geldbeutel im Auto?
    "<sag_mir> ob ({item} <q> {place:_} <liegt_end>|{who:_} {item} {place:_} <gelegt> <hab>)": Weißt du, ob mein Geldbeutel im Auto ist?
    "(<ist> {item} <qq> (zurück|da|verliehen|überfällig)|wem (gehört|gehören) {item})": Ist die Leiter schon zurück?
- act: locate_item
  is: [alone]
  sentences:
    # After a place, these words say which one: "in der Lade, wo das Besteck ist".
    "<wo> [sich] {item} <qq> <liegt_end>": Wo nur mein Geldbeutel ist?
- act: locate_item
  need: familiar
  sentences:
    "(was (ist mit|weißt du über)|ich (brauche|bräuchte) <q>) {item}": Was ist mit meinem Geldbeutel?
    "((ruf|rufe) {phone} an|(lass|lasse) {phone} klingeln)": Lass mein Handy klingeln
- act: list
  need: owned
  sentences:
    "<was> (<liegt>|gibt es|(<hab>|bewahre|bewahren) <ich>) <qq> [so] [alles] {place} [so] [alles] [<gelegt>|drin|drinnen|drauf|rum|herum|aufbewahrt|auf]": Was ist in der obersten Schublade?
    "(<sag_mir> <was> [sich|<ich>] <q> [alles] {place} (<liegt_end>|[<gelegt>] <hab>)|(<liegt>|gibt es|<hab> <ich>) <q> (etwas|was) {place}|(zeig|nenn|nenne|sag) mir alles {place}|(liste|zähl|zähle) [mir] alles {place} auf)": Sag mir, was im Schuppen ist
    "<was> hat [sich] {person:holder_id} <qq> [alles] [von (mir|uns)] [<geliehen>|mitgenommen]": Was hat Sam?
    "<was> <hab> <ich> [alles] (<wem>|an {person:holder_id}) [alles] <verliehen>": Was habe ich Sam geliehen?
- act: list
  during: list
  is: [alone]
  sentences:
    "{place}": Und im Schuppen?
- act: list
  set: {topic: on_loan}
  sentences:
    "((<was> (<ist>|haben wir)|ist <q> etwas) <qq> [alles] (verliehen|ausgeliehen|ausgeborgt|verborgt|hergeborgt)|wem <hab> <ich> <q> (was|etwas) <verliehen>|wer hat [sich] [noch] (was|etwas) [von (mir|uns)] [<geliehen>]|<was> (muss|müssen) noch (zurück|<zurück> werden)|(zeig|nenn|nenne) [mir] (die|alle) (ausleihen|verliehenen sachen))": Was ist verliehen?
- act: list
  set: {topic: on_loan, owner_id: me}
  sentences:
    "(<was> habe ich <qq> [alles] [an andere] verliehen|habe ich <q> (etwas|was) verliehen|<sag_mir> <was> ich [alles] verliehen habe)": Was habe ich verliehen?
- act: list
  set: {topic: overdue}
  sentences:
    "((<was>|welche (ausleihen|leihgaben)) <ist> <qq> überfällig|ist <q> etwas überfällig|gibt es (etwas überfälliges|überfällige (ausleihen|sachen)))": Was ist überfällig?
- act: list
  set: {topic: packed}
  sentences:
    "(<was>|welche (kisten|kartons)) (<ist> noch (eingepackt|verpackt|gepackt|nicht ausgepackt)|(muss|müssen) [<ich>] noch (auspacken|ausgepackt werden))": Was ist noch eingepackt?
- act: list
  set: {topic: missing}
  sentences:
    "(<was> ((fehlt|fehlen) <qq>|(wird|werden) <qq> vermisst|<ist> <qq> (verschwunden|verloren))|fehlt etwas)": Was fehlt?
- act: list
  set: {topic: changes}
  past: since
  sentences:
    "<was> (hat sich [{past:since}] (geändert|verändert|bewegt)|(wurde|wurden) [{past:since}] (umgeräumt|bewegt|verschoben))": Was wurde seit Montag umgeräumt?
- act: more
  sentences:
    "(was (noch|sonst)|sonst noch (was|etwas)|noch (mehr|etwas|was)|mehr|ist das alles|der rest)": Was noch?
