- act: secret
  sentences:
    "(<mach> ({item}|das) [bitte] [als|auf] <geheim>|[<kannst>] ({item}|das) [bitte] [als] (<geheim> (machen|halten|markieren)|geheimhalten)|({item}|das) (soll|sollen|muss) <geheim> (bleiben|sein))": Mach meinen Reisepass privat
    "(<verbirg> ({item}|das) vor (allen [anderen]|den anderen)|<teile> {item} (nicht [mehr]|mit niemandem)|<verbirg> ({it}|das))": Verbirg mein Tagebuch vor allen
    "(<sag> [<es>] <bloß> <niemand> [etwas|was] <davon>|[<es>] <bloß> (<niemand>|nicht) (sagen|verraten|erzählen|weitersagen)|<sag> <es> <bloß> nicht weiter|<sag> <bloß> nichts)": Sag niemandem, wo mein Tagebuch ist
    "((<niemand> <darf> [<es>|{item}]|(<es>|{item}) <darf> <bloß> [sonst] <niemand>) [etwas] [davon] [zu] <wissen>|nur ich (darf|soll) [<es>|{item}] <wissen>) <davon>": Niemand darf das wissen
    "({item}|das) (<ist>|bleibt|bleiben|wird|soll|muss) [aber] [streng|noch] (<geheim>|ein geheimnis|eine überraschung|unter uns|nur für mich) [sein|werden|bleiben]": Es ist eine Überraschung
    "(<es> geht (niemanden|niemand|keinen) (etwas|was) an|(damit|ohne dass) [<es>] (<niemand>|jemand) [<es>] [etwas] [davon] <weiß>)": Das geht niemanden etwas an
    "(<es> geht {people:hidden_from} nichts an)": Das geht Sam nichts an
    "([ganz] (unter uns [gesagt]|in dem vertrauen|vertraulich|geheim|privat)|kein wort [darüber|davon] [zu <niemand>]|(behalt|behalte|behalten sie) <es> [bitte] für (dich|sich)|[davon] kein (ton|sterbenswort|sterbenswörtchen)|nur für mich|pst|psst)": Unter uns
    "(<verbirg> ({item}|das) vor {people:hidden_from}|<mach> ({item}|das) (vor {people:hidden_from} <geheim>|<geheim> vor {people:hidden_from})|[<kannst>] ({item}|das) vor {people:hidden_from} (verbergen|verstecken|geheim halten|geheimhalten))": Halte es vor Sam geheim
    "<sag> [<es>] <bloß> ({people:hidden_from} [<es>] <bloß> (nicht|nichts)|(nicht|nichts) [davon] [zu] {people:hidden_from}) <davon>": Sag es Sam nicht
    "[<es>] <bloß> ((nicht|nichts) {people:hidden_from}|{people:hidden_from} [bitte] (nicht|nichts)) [davon] (sagen|verraten|erzählen|zeigen)": Nicht Sam verraten
    "({people:hidden_from} <darf> [<es>|{item}]|(<es>|{item}) <darf> [aber] {people:hidden_from}) <bloß> (nicht|nichts) [davon] [zu] <wissen> <davon>": Sam darf das nicht wissen
    "((damit|so dass|sodass) ({people:hidden_from}; [<es>]) (nicht|nichts)|(ohne dass|ich (will|möchte) nicht dass) ({people:hidden_from}; [<es>]) [etwas|was]) [davon] <weiß>": Damit Sam es nicht findet
    "(({item}|das) (<ist>|wird|soll) (eine überraschung|ein geschenk) für {people:hidden_from} [sein|werden]|kein wort [darüber|davon] zu {people:hidden_from}|(als|eine) überraschung für {people:hidden_from})": Es ist eine Überraschung für Sam
- act: secret
  need: familiar
  sentences:
    "(<verbirg> {item}|[<kannst>] {item} verbergen)": Verbirg meinen Reisepass
- act: set_item_access
  set: {visibility: restricted}
  sentences:
    "(nur {people:allowed_user_ids} (darf|dürfen|soll|sollen) ({item} (sehen|finden)|wissen wo {item} <liegt_end>)|{item} (darf|dürfen|soll|sollen) nur {people:allowed_user_ids} (sehen|finden))": Nur Carol darf meine Tabletten sehen
- act: set_item_access
  set: {visibility: restricted}
  need: familiar
  sentences:
    "(<teile> {item} [nur] mit {people:allowed_user_ids}|(gib|geben sie) {item} für {people:allowed_user_ids} frei)": Teile meinen Reisepass mit Sam
    "{people:allowed_user_ids} (darf|dürfen) [auch] ({item} [auch] (sehen|finden)|wissen wo {item} <liegt_end>)": Carol darf meine Tabletten sehen
- act: set_item_access
  set: {visibility: shared}
  sentences:
    "(<teile> {item} [wieder] mit (allen|dem haushalt|der familie)|<mach> {item} [wieder] (öffentlich|[für alle] sichtbar)|(gib|geben sie) {item} [wieder] [für alle] frei)": Teile mein Tagebuch mit allen
    "({item} <ist> (nicht mehr <geheim>|kein geheimnis mehr)|alle dürfen {item} (sehen|finden))": Mein Tagebuch ist nicht mehr geheim
- act: forget_item
  sentences:
    "((<vergiss> [alles über]|<lösche> (alles|den eintrag) (über|zu|für)) {stock} [für immer|ganz|komplett]|<vergiss> wo {item} <liegt_end>|(du kannst|<kannst>) {stock} vergessen|({stock} (brauchst|musst) du dir|du (brauchst|musst) dir {stock}) nicht mehr [zu] merken)": Vergiss meinen alten Reisepass
- act: forget_item
  need: familiar
  sentences:
    "(<lösche> {stock} [für immer|ganz|komplett|aus ((dem|deinem) (speicher|gedächtnis)|der liste)]|[<kannst>|du kannst] {stock} (löschen|aus der liste (streichen|löschen|nehmen)))": Lösche meinen alten Reisepass
