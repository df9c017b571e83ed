- act: checked_out
  sentences:
    "<hat_es> (<frist>; <ihm>) <verliehen>": Ich habe die Säge meinem Bruder geliehen
- act: checked_out
  need: bare
  sentences:
    "(<hat_es>|<wer_hat> <m> (bis {when}|für {span}) {stock}) (<frist>; an {person:holder_id}) <verliehen>": Ich habe die Bohrmaschine an Uwe verliehen
    "(<wer_hat> <m> <frist> <wem>|<wem> <hab> <ich>|{recipient} <hab> {member:who}) <m> (<frist>; {stock}) <verliehen>": Ich habe Uwe die Säge geliehen
    "({doer} <hab> sich <m> <frist> {item}|<vorn> <hab> sich {doer} {stock}|{item} <hab> sich {doer}) <m> (<frist>; [(von|bei) (mir|uns)]) <geliehen>": Uwe hat sich die Säge ausgeliehen
    "(({doer:lender} <hab> (mir|uns)|(mir|uns) <hab> {doer:lender}) <m> (<frist>; {item})|{item} <hab> (mir|uns) {doer:lender}) <geliehen>": Martina hat mir eine Leiter geliehen
    "(<ich> <hab>|habe|<vorn> <hab> <ich>) [mir|uns] <m> ({item} <m> (von|bei) {person:lender}|(von|bei) {person:lender} {stock}) <frist> <geliehen>": Ich habe mir die Leiter von Martina geliehen
    "{item} (<hab> <ich> [mir|uns]|<ist>) <m> (von|bei) {person:lender} <geliehen>": Die Leiter habe ich mir von Martina geliehen
- act: checked_out
  need: bare
  wants: [lender]
  sentences:
    "<ich> <hab> (mir|uns) <m> {simple} <geliehen>": Ich habe mir eine Schubkarre geliehen
- act: checked_out
  wants: [holder_id]
  sentences:
    "(<ich> <hab> <m> {simple}|{simple} (<hab> <ich>|<ist>)) <m> <frist> verliehen": Ich habe die Leiter verliehen
- act: checked_out
  need: familiar
  wants: [holder_id]
  sentences:
    # Lent or borrowed: only the question can tell.
    "<ich> <hab> <m> {simple} ausgeliehen": Ich habe die Leiter ausgeliehen
- act: checked_out
  past: never
  sentences:
    "(<ich> (leihe|leihen|borge) (<wem> {stock}|{it} <wem>)|<ich> (verleihe|verleihen) {item} an {person:holder_id}|<ich> (gebe|geb) {item} an {person:holder_id}|{doer} (leiht|borgt) sich {item}) <frist> [aus]": Ich leihe Uwe die Säge
- act: checked_out
  sentences:
    "{item} <ist> <a> (<frist>; an {person:holder_id}) <verliehen>": Die Bohrmaschine ist an Uwe verliehen
    "({item} <ist> <a>|<hat_es>) <verliehen> [und zwar] an {person:holder_id} <frist>": Die Leiter ist verliehen, an Uwe
    "{doer} (behält|braucht) {lent} <a> (bis {when}|{span})": Uwe behält das Zelt noch eine Woche
    "{doer} hat <m> {stock} <m> <frist> (ausgeliehen|ausgeborgt)": Uwe hat die Säge ausgeliehen
    "{person:holder_id} (bringt|gibt) [mir|uns] {lent} [mir|uns] {when} (zurück|wieder)": Uwe bringt das Zelt am Freitag zurück
    "({person:holder_id} (darf|kann) {item} (<frist>|{span}) behalten|(verlängere|verlängern sie) [die ausleihe (von|für)] {lent} (bis {when}|um {span}))": Uwe darf das Zelt bis Mittwoch behalten
- act: checked_out
  need: familiar
  is: [lasting]
  sentences:
    "((<wer_hat> <m> <wem>|{recipient} <hab> {who}) <m> {stock}|<hat_es> <ihm>) <frist> (gegeben|mitgegeben|überlassen)": Ich habe Sam die Leiter gegeben
    "({holder} hat <a> {stock}|({item}|<das>) hat <a> {holder}|{item} (<ist>|liegt|liegen) <a> bei ({member:holder_id}|{guest:holder_id}))": Sam hat die Bohrmaschine
    "({holder} [(war (da|hier)|kam [vorbei]) und] <hab> [sich] <m> <frist> {item}|{item} <hab> {holder}) <m> <frist> (mitgenommen|abgeholt)": Sam hat die Leiter mitgenommen
    "<hat_es> an {person:holder_id} <frist> (gegeben|weitergegeben)": Ich habe die Leiter an meinen Bruder gegeben
    "{item} <ist> <a> (bis {when}|für {span}) bei {person:holder_id}": Die Leiter ist bis Samstag bei Uwe
    "{holder} <hab> sich <m> {stock} <m> <frist> geholt": Sam hat sich die Leiter geholt
    "(<ich> <hab> {item}|{item} <hab> <ich>) <a> (dabei|bei mir|eingesteckt)": Ich habe meine Schlüssel dabei
- act: checked_in
  sentences:
    "(({holder} <hab>|(<vorn> <hab> [mir|uns]|(mir|uns) <hab>) {holder}|habe) [mir|uns] <m> {item}|({item}|<das>) <hab> [mir|uns] {holder}) [mir|uns] <m> [an {whom}|{whom}|{place}] <zurück>": Uwe hat mir die Bohrmaschine zurückgegeben
    "<ich> <hab> <m> {whom} {stock} <m> <zurück>": Ich habe Martina die Leiter zurückgegeben
    "<hat_es> [von {whom:holder_id}] (zurückbekommen|wiederbekommen|zurückgekriegt|zurückgeholt|(zurück|wieder) [bekommen|gekriegt])": Ich habe die Bohrmaschine zurückbekommen
    "{item} (<ist> <a> (zurück|retour|wieder hier|zurückgekommen) [[und <liegt> <a>] {place}]|(wurde|wurden) <m> <zurück>)": Die Leiter ist zurück
    "{holder} <hab> [mir|uns] <m> {item} <m> <zurück> [und] (er|sie|es|<das>) <liegt> <a> {place}": Uwe hat das Zelt zurückgebracht, es liegt im Schuppen
    "({lent} <ist> <a> wieder da [und <liegt> <a> {place}]|{holder} <hab> [mir|uns] <m> {lent} <m> (gebracht|vorbeigebracht|abgegeben))": Das Zelt ist wieder da
    "<wer_hat> <m> {lent} <m> (bei|von) {whom:holder_id} <m> (abgeholt|geholt)": Ich habe das Zelt bei Uwe abgeholt
    "{holder} <hab> [mir|uns] <m> {everything} <zurück>": Uwe hat alles zurückgebracht
- act: checked_in
  need: saved
  sentences:
    "(<hat_es> (zurückgelegt|zurückgestellt|zurückgehängt|zurückgetan|zurückgeräumt|[zurück] an (seinen|ihren) platz <gelegt>)|{item} <liegt> <a> wieder an (seinem|ihrem) platz)": Das Zelt steht wieder an seinem Platz
    "{holder} <hab> [mir|uns] <m> {count} [davon] <zurück>": Uwe hat sechs zurückgebracht
