- act: start_lost_mode
  sentences:
    "([{who}] (finde|findet|finden|sehe) {item}|{item} (finde|findet|finden) {who}) <a> (nicht|nimmer|nirgends|nirgendwo) [mehr|wieder]": Ich finde meine Schlüssel nicht
    "([{who}] (kann|können|konnte) {item}|{item} (kann|können) {who}) <a> (nicht|nimmer|nirgends|nirgendwo) [mehr] (finden|wiederfinden|entdecken)": Ich kann meine Brille nicht finden
    "(<hilf> ({item} [zu] (suchen|finden)|bei der suche (nach|von) {item}|bei dem suchen (von|nach) {item})|<kannst> [mir] [helfen] {item} [zu] suchen [helfen])": Hilf mir, den Geldbeutel zu finden
    "({who} (suche|such|sucht|suchen|vermisse|vermisst|vermissen)|such|suche|suchen sie|ich bin auf der suche) <a> [überall|schon die ganze zeit|[bitte] [mal] mit mir|bitte] [nach] {item} [überall]": Ich suche meinen Stock
    "((starte|beginne) (die|eine) suche nach {item}|lass uns {item} suchen)": Starte eine Suche nach dem Geldbeutel
    "{item} <ist> <a> ([spurlos] verschwunden|weg|fort|futsch|wie von dem erdboden verschluckt|abhandengekommen|verloren [gegangen]|verlorengegangen|unauffindbar|(nicht|nirgends) (zu finden|auffindbar|aufzufinden)|nirgends|nirgendwo|abhanden gekommen)": Mein Handy ist verschwunden
    "<hat_es> [irgendwo|überall|{place:_}] (verloren|verlegt|verschusselt|verbummelt|gesucht)": Ich habe meine Brille verloren
    "(mir (fehlt|fehlen|geht|gehen) {item} [ab]|mir <ist> {item} <a> (abhandengekommen|abhanden gekommen|verloren gegangen|weggekommen)|(jemand hat [mir]|mir wurde|man hat mir) {item} (gestohlen|geklaut|weggenommen)|{item} (wurde|wurden) [mir] (gestohlen|geklaut))": Jemand hat meine Tasche geklaut
    "((such|suche|suchen wir) weiter|weitersuchen|<hilf> [zu|bei dem] suchen|(starte|beginne) die suche)": Such weiter
- act: not_there
  during: search
  sentences:
    "([<da>] [auch|leider] (nichts|nicht)|fehlanzeige|leer|immer noch (nichts|nicht)|nicht gefunden)": Nichts
- act: not_there
  sentences:
    "([auch|leider] nicht <da>|(<da>|{place:_}) (<liegt>|<lag>) ({item}|<das>) [aber] <a> nicht [mehr]|<da> <ist> [auch] nichts)": Da sind sie nicht
    "({item}|<das>) (<liegt>|<lag>) [aber] <a> (nicht [mehr] (<da>|{place:_}|an (seinem|ihrem) platz)|(<da>|{place:_}) nicht [mehr])": Meine Schlüssel sind nicht da
    "(<da> habe ich|ich habe <da>|habe ich) [schon|bereits] (geschaut|geguckt|gesucht|nachgesehen|nachgeschaut)": Da habe ich schon geschaut
- act: next
  sentences:
    "(weiter|[der] (nächster|nächste) [ort|platz|stelle]|wo (noch|sonst|jetzt) [noch]|wo (soll|kann) ich [sonst] noch (suchen|schauen)|was (jetzt|nun)|woanders|(noch eine|andere) idee)": Weiter
- act: skip
  sentences:
    "((überspringen|überspring|überspringe|auslassen) [das|den ort]|(<da> (komme|kann) ich|ich (komme|kann) <da>) [gerade|jetzt] nicht [hin|ran|dran|hoch|runter|nachsehen|schauen]|<da> schaue ich später)": Da komme ich nicht hin
- act: skip
  during: search
  sentences:
    "(jetzt nicht|ich bin nicht zuhause)": Jetzt nicht
- act: stop_search
  sentences:
    "((hör|höre|hören wir|hören sie) auf zu suchen|[die] suche (beenden|abbrechen|stoppen)|(beende|stopp|stoppe) die suche|ich (gebe|geb) auf|nicht (mehr|weiter) suchen)": Suche beenden
- act: found
  sentences:
    "(gefunden|[ich] habe {it} [<da> gefunden]|<da> (<liegt>|<lag>) {it} [ja]|{it} (<liegt>|<lag>) <da>) [{place}]": Da sind sie
- act: found
  need: familiar
  sentences:
    "<da> <ist> ja [endlich] {stock} [wieder]": Da ist ja meine Brille
    "{item} <ist> <a> wieder da": Meine Brille ist wieder da
- act: found
  wants: [location]
  sentences:
    "([ich] habe {it} woanders gefunden|{it} <lag> woanders|woanders gefunden)": Ich habe sie woanders gefunden
- act: why
  sentences:
    "(warum|wieso|weshalb) [gerade|denn] [<da>]": Warum dort?
