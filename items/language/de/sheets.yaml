# The German of spreadsheets. en/sheets.py says what each list is for. Imports in every language
# read these words, so none may be one that a list in another language uses for something else.

HEADERS:
  name: gegenstand, bezeichnung, artikelbezeichnung, artikelname, artikel, objekt, ding, sache,
    name des assets, produkt, gegenstände, was, werkzeug, gerät, titel, lebensmittel, medikament
  location: aktueller standort, standort, ort, wo, platz, lagerort, aufbewahrungsort, ablageort,
    lagerplatz, aufbewahrung, wo ist es
  room: raum, zimmer, bereich
  shelf: regal, regal nr., schrank
  container: kiste, kiste nr., karton, karton nr., box nr., schublade, fach, behälter
  folder: gebäude, etage, stockwerk
  home: stammplatz, fester platz, standardstandort, üblicher platz
  owner: besitzer, besitzerin, besitzer/in, eigentümer, eigentümerin, gehört, gehört wem, wem gehört es
  aliases: auch genannt, andere namen, aliase, spitzname, synonyme
  holder: herausgegeben an, herausgegeben, verliehen an, ausgeliehen an, ausgeliehen von, entleiher,
    wer hat es
  lender: geliehen von, geborgt von, verleiher
  due: fällig, fällig am, rückgabe, rückgabe bis, rückgabe am, rückgabedatum, rückgabetermin,
    zurück bis, verliehen bis, erwartetes rückgabedatum
  returned: zurückgegeben, zurückgegeben am, zurückerhalten, zurück am
  visibility: sichtbarkeit, zugriff
  private: privat, geheim, vertraulich, verborgen
  shared_with: geteilt mit, sichtbar für
  category: kategorie, kategorien, art, typ, rubrik
  notes: notizen, notiz, bemerkungen, bemerkung, anmerkungen, anmerkung, kommentar, kommentare, hinweis
  description: beschreibung, inhalt
  quantity: anzahl, menge, stückzahl, bestand, anz., stück, stk.
  unit: einheit, mengeneinheit
  use_by: haltbar bis, MHD, mindestens haltbar bis, mindesthaltbarkeitsdatum, haltbarkeit,
    ablaufdatum, verfallsdatum, verwendbar bis, zu verbrauchen bis
  gone_at: verkauft am, entsorgt am, verschenkt am
  state: status, verbleib, zustand
  seen_at: zuletzt gesehen, zuletzt gesehen am
  lent_at: verliehen am, verliehen seit, ausgeliehen am, ausleihdatum, herausgabedatum
  places_to_check: wo suchen
  asset_tag: inventarnummer, inventar-nr., inv.-nr.
  model: modell
  deleted: gelöscht, archiviert
SNIPE_IT_HEADERS: name des assets, herausgegeben, herausgegeben an, standardstandort,
  herausgabedatum, erwartetes rückgabedatum
HOLDER_TYPE_HEADERS: !words typ
PLACE_TYPES: !words standort
OTHER_PERSON_HEADERS: !words wer wem an anwen von vonwem
NUMBERING: !words nummer

"YES": !words ja wahr
"NO": !words nein falsch
NOTHING: &nothing !words keine keiner niemand unbekannt keineangabe entfallt
SUMS: !words
  summe gesamt insgesamt gesamtsumme zwischensumme endsumme gesamtwert gesamtanzahl gesamtbetrag
SUMMED: !words der aller wert preis anzahl menge stuck euro
NOTE: !pattern |
  (?:hinweise?|anmerkung(?:en)?|bemerkung(?:en)?|achtung|wichtig|legende|quelle) ?:
  |stand(?::| vom| \d\d?\.\d| \w+ \d{4}$)
  |(?:(?:zuletzt )?(?:aktualisiert|geändert|erstellt|geprüft)|letzte \w+ung)(?::| (?:am|im|von) | \d)
EMPTY: !words leer nichts
DITTO: !words dto dgl wieoben sieheoben
PLAIN_UNITS: !words stuck stueck stk stck st
MONTHS: !grouped
  {1: "januar, janner", 2: februar, 3: "marz, maerz, mrz", 5: mai, 6: juni, 7: juli,
   10: "okt, oktober", 12: "dez, dezember"}

EVERYONE: &everyone !words haushalt familie alle gemeinsam wir uns beide
MINE: !words meins meine meiner mir
VISIBILITIES:
  shared: !union [*everyone, !words geteilt offentlich]
  private: &private !words privat geheim verborgen nurich
  restricted: !words eingeschrankt
SOMEONE: jemand

ODD_VALUES:
  nowhere: !union
    [*nothing, !words ka sonstiges diverse diverses verschiedenes allgemein unsortiert zuverkaufen]
  gone: !words verkauft verschenkt entsorgt aussortiert ausgemustert verbraucht sperrmull
  missing: !words verloren vermisst fehlt
  lent: !words verliehen verliehenes ausgeliehen
  borrowed: !words geliehen geliehenes geborgt
ODD_PHRASES:
  borrowed: !pattern '(?:geliehen|geborgt|leihgabe) von (.+)|von (.+) (?:geliehen|geborgt)'
  gone: !pattern '(?:verkauft|verschenkt|gespendet|entsorgt)(?: (?:am|im|bei|auf|über|für) .+|\W+\d.*| ?[(:,].*)'

ROOMS: !words kuche keller dachboden wohnzimmer schlafzimmer bad flur
WHOLE_HOME: !words haus wohnung zuhause mein meine unser unsere das die
AREA: "im Bereich „{}“"
WITH_THING: "bei {}"
MERE_TITLES: !words
  tabelle blatt inventar inventarliste liste sachen dinge gegenstande daten sonstiges haushalt
SECRET_TITLES: !union
  [*private, !words privates vertraulich geschenk geschenke weihnachtsgeschenke geburtstagsgeschenke
    geschenkideen uberraschung uberraschungen]
COLLECTIVES: !words
  dokumente elektronik gerate kleidung medikamente spielzeug unterlagen werkzeuge zubehor
NOT_POSSESSIONS: !words
  einkauf einkaufsliste einkaufszettel kaufen wunschliste wunschzettel bestellungen kopie archiv
  beispiel vorlage anleitung hilfe zusammenfassung
