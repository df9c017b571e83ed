- act: update_kit
  need: bare
  sentences:
    "((füge|füg) {item} [zu] {kit} hinzu|(pack|packe|tu|nimm) {item} in {kit} [auf]) [{weather:when}]": Füge meine Brille zum Schwimmset hinzu
    "(erstelle|mach|mache) {kit} mit {item} [{weather:when}]": Erstelle ein Arztset mit meiner Brille
    "(für|zu) {outing} (brauche|brauchen) <ich> [immer] {item} [{weather:when}]": Für den Arzt brauche ich meine Brille
- act: update_kit
  need: bare
  set: {is_removal: true}
  sentences:
    "(nimm|entferne|streiche) {item} aus {kit} [raus|heraus]": Nimm das Handtuch aus dem Schwimmset
- {act: update_kit, sentences: {"was (ist|gehört) [alles] in {kit}": "Was ist im Schwimmset?"}}
- act: get_ready
  sentences:
    "(<ich> (gehe|gehen|fahre|fahren) [jetzt|{when:at}] [zu|in]|was (brauche|brauchen) <ich> [{when:at}] (für|zu)) {trip}": Ich gehe zum Schwimmen
    "((mach|mache) mich [{when:at}] (fertig|bereit) für {outing}|<hilf> [mich] für {outing} (fertig zu machen|zu packen)|(bereite|bereit) mich auf {outing} vor)": Mach mich fertig für den Arzt
- {act: get_ready, set: {result: repeat}, sentences: {"weiter mit dem plan": Weiter mit dem Plan}}
- {act: get_ready, set: {result: cancel}, sentences: {"([den] plan (abbrechen|beenden)|beende den plan)": Plan abbrechen}}
- {act: get_ready, during: plan, set: {result: found}, sentences: {"(habe ich|erledigt|eingepackt|fertig)": Hab ich}}
- act: reserve_item
  need: familiar
  wants: [starts_at]
  sentences:
    "((reserviere|reservier|reservieren sie) [mir|uns] {bookable} [{period}] [für {member:holder_id}]|ich (möchte|will) {bookable} [{period}] reservieren)": Reserviere die Leiter für Samstag
- act: reserve_item
  set: {cancel: true}
  sentences:
    "(storniere|streiche|<lösche>) <buchung> [für|von] {bookable} [{period}]": Storniere meine Reservierung für die Leiter
- act: locate_item
  set: {topic: available}
  sentences:
    "<ist> {bookable} {when:at} [noch] (frei|verfügbar|reserviert)": Ist die Leiter am Samstag frei?
    "(wann <ist> {bookable} [wieder] (frei|verfügbar)|ist {bookable} [{when:at}] reserviert)": Wann ist die Leiter wieder frei?
- {act: get_ready, during: outing, set: {result: repeat}, sentences: {"(bin ich (fertig|bereit)|habe ich alles|was brauche ich noch|wo waren wir)": "Habe ich alles?"}}
- {act: answer, during: period, is: [alone], sentences: {"[auf] {new_period}": Von Montag bis Mittwoch}}
- act: get_ready
  during: weather
  sentences:
    "(es [ist|wird]|draußen (ist|wird) es) [draußen] [schon|auch|sehr] {sky:weather} [draußen]": Es ist kalt
- {act: get_ready, during: weather, is: [continuing], sentences: {"[und] {sky:weather} [draußen]": Es ist kalt und dunkel}}
- {act: get_ready, during: weather, set: {weather: rain}, sentences: {"draußen regnet es": Draußen regnet es}}
- act: reserve_item
  set: {move: true}
  wants: [starts_at]
  sentences:
    "<verschiebe> <buchung> [für|von] {bookable} [[von [dem] {when:_}] auf {period}]": Verschiebe meine Reservierung für die Leiter auf Sonntag
- {act: correct, during: booking, is: [alone], sentences: {"(nein|[nein] (ich meinte|lieber)) {new_period}": "Nein, am Mittwoch"}}
- act: correct
  during: booking
  set: {move: true}
  sentences:
    "<verschiebe> (es|sie|ihn|das|<buchung>) [von [dem] {when:_}] auf {new_period}": Verschieb sie auf Samstag
- {act: locate_item, set: {topic: booked}, sentences: {"(wer hat|hat jemand|haben wir) {bookable} [{when:at}] (reserviert|gebucht)": "Wer hat die Leiter reserviert?"}}
- {act: locate_item, set: {topic: booked, holder_id: me}, sentences: {"[für] [wann] habe ich {bookable} [{when:at}] (reserviert|gebucht)": "Habe ich die Leiter reserviert?"}}
- {act: list, set: {topic: booked, holder_id: me}, sentences: {"(was habe ich [{when:at}] reserviert|welche reservierungen habe ich)": "Was habe ich reserviert?"}}
- {act: list, set: {topic: booked}, sentences: {"(was (ist|haben wir) [{when:at}] reserviert|welche reservierungen gibt es)": "Was ist am Samstag reserviert?"}}
