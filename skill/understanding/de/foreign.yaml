heads: >
  adresse ahnung alarm angst antwort app appetit arbeit aufgabe durst ergebnis erinnerung faden fehler fieber film
  flug folge frage gedächtnis geduld gehalt gewicht glück grippe hoffnung hunger husten idee internet job kanal konto kontostand
  konzert krieg laune lautstärke leben liebe lied lust minute moment musik nachricht nacht name nummer passwort
  podcast preis problem programm schmerz schnupfen sender serie sinn song sorge spaß stau stimme stunde tag temperatur termin
  timer überblick urlaub verkehr verstand video wahrheit welt wetter woche wort zeit meinung stimmung
  verbindung reservierung besprechung richtung platz ort
sometimes_things: kalender frühstück mittagessen abendessen spiel liste licht notiz bericht wecker
landmarks: >
  apotheke bäckerei bahnhof bibliothek bücherei café dorf flughafen friseur geldautomat haltestelle hotel kino kirche
  klinik krankenhaus laden land markt museum optiker park post praxis rathaus restaurant schule schwimmbad stadt
  strand straße supermarkt tankstelle theater zentrum
anywhere: netflix spotify youtube facebook twitter instagram whatsapp online playlist wiedergabeliste
superlatives: nächstgelegene
endings: heit keit schaft ismus ität
bank_cards: visa mastercard
other_cards: ""
card_eaters: automat geldautomat
media: lied film roman hörbuch
not_care: flug film lied song podcast playlist passwort taxi hotel timer wecker erinnerung lautstärke kontostand überweisung email mail meeting musik
body: arm bein fuß hand knie kopf rücken
awaited: bus zug bahn bestellung lieferung gepäck pizza datei
devices: computer rechner laptop tablet handy
not_places: liste einkaufsliste kalender konto warenkorb playlist spotify youtube facebook internet angebot gefahr betrieb ordnung lautlos
