# Beyond the nouns that `items.language` knows. A compound matches by its last part.
things: >
  album besteck sachen geschirr wäsche apparat ausweis band batterie birne brief bürste decke gebiss gerät geschenk handy heft kabel karte
  lampe maschine messer papiere prothese rollator schal schere schirm schlüssel schmuck spielzeug stift stock
  tuch papier überraschung unterlagen werkzeug zange zeug
consumables: >
  apfel aspirin banane bier bonbon brot brötchen butter dosis essen fisch fleisch gemüse ibuprofen insulin joghurt
  kaffee kartoffel käse keks medikament medizin mehl milch nudel obst paracetamol pille praline reis
  saft salz schinken schokolade suppe tablette tee tomate torte tropfen wasser wein wurst zucker eier
places: >
  ablage anrichte arbeitsplatte auto bad badewanne balkon bank bett boden brett bord buffet nische büro couch dachboden diele dusche
  eingang fach fenster flur garage garderobe garten gang haken haus heizung herd hocker hof kamin kammer kasten
  keller kissen klavier klo kommode kofferraum küche laube matratze mikrowelle müll ofen pinnwand raum regal
  schrank schreibtisch schub schublade lade schuppen sekretär sessel sims sitz sofa speicher spiegel spind spüle ständer
  stube stuhl teppich terrasse theke tisch toilette treppe tresor safe trockner truhe tür veranda vitrine wagen wand
  ecke etage stock geschoss fauteuil schränkchen vorhang wanne abwasch kammerl speis kastl kasterl kredenz stiege stellage polster station waschbecken waschmaschine spülmaschine werkstatt windfang wohnung zimmer fernseher oben unten draußen
beings: >
  nachbar nachbarin kind baby junge mädchen leute familie kollege kollegin chef chefin arzt ärztin
  pfleger pflegerin putzfrau klempner elektriker handwerker gärtner maler installateur händler uhrmacher schuster schneider schneiderin tischler mechaniker friseurin hausarzt
  hausärztin betreuer betreuerin haushaltshilfe heimhilfe putzhilfe pflegedienst briefträger hausmeister vermieter
  mieter postbote hund katze kater person gast kumpel bekannte mitbewohner
containers: >
  becher behälter beutel box büchse dose eimer etui glas hose hülle jacke karton kästchen kiste koffer korb
  körbchen mantel mappe ordner portemonnaie rucksack sack schachtel schale schatulle schüssel tablett tasche tasse teller topf
  futteral döschen körberl tascherl ranzen paket päckchen sackerl tüte umschlag vase
somewhere: rezeption reinigung reparatur arbeit bus taxi zug bahn flugzeug empfang hals finger handgelenk kopf ladegerät schloss steckdose
measures: ""
upkeep: >
  abfluss arzt blutdruck boiler dach dachrinne geburtstag glühbirne hahn heizkörper heizung impfung klingel licht miete
  müll pflegedienst rauchmelder rechnung rezept schloss strom termin versicherung wartung wlan zahnarzt zähler aufzug rollladen
not_lent: bus zug taxi foto platz müll recht schuld
pets: hund katze kater
phones: handy telefon smartphone iphone
toys: plüsch
carers: pfleger pflegerin pflegedienst betreuerin betreuer physio
