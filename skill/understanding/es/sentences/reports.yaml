- act: placed
  need: bare
  set: {new_item: "true"}
  sentences:
    "también (tengo|tenemos) {item} {place}": También tenemos una escalera en el cobertizo
- act: placed
  need: foreign
  is: [tangible]
  sentences:
    "(<sin_me> <puse>|<s> <me_dejé>|{who} guardó) <t> <how> {item} <t> <how> {place}": He puesto la cartera en el piano
    "<o> (<puse> [{who}]|guardó {who}) <t> <how> {place}": Las llaves las dejé en el gancho
    "(<s> <metí> <t> {item}|<o> <metí>) {destination}": Metí las toallas a la secadora
    "(<sin_me> <puse>|<s> <me_dejé>|{who} guardó) <t> <how> {place} {stock}": Dejé en el cajón las tijeras
    "(<s> (<cogí>|[<he>] {verb}) {taken}|<o> [<he>] {verb}) y [luego|después] <lo> <puse> <how> {place}": Saqué el reloj del cajón y lo puse en la mesa
    "<s> (<moví> ({item} <de_sitio>|<de_sitio> {item})) [y] [ahora] (<está>|<lo> <puse>) {place}": Cambié de sitio el reloj y ahora está en la mesa
- act: placed
  is: [lasting]
  sentences:
    "se (me|nos|le) (<he> (caído|quedado|olvidado|colado)|cayó|cayeron|quedó|quedaron|olvidó|olvidaron) {item} {place}": Se me cayó el anillo detrás del radiador
    "{item} se [me|nos|le] (<he> (caído|quedado|olvidado|colado)|cayó|cayeron|quedó|quedaron|olvidó|olvidaron) {place}": El anillo se ha caído detrás del radiador
- act: placed
  need: foreign
  is: [tangible]
  past: never
  sentences:
    "(<yo_ahora> <pongo> {item}|{item} <lo> <pongo>|<yo_ahora> {it} <pongo>) <how> {place}": Pongo las llaves en el gancho
- act: placed
  need: foreign
  is: [secretive]
  sentences:
    "(<s> <escondí> <t> {item}|<o> <escondí>) <t> {place}": Escondí los bombones en el garaje
    "{item} <está> [bien] <escondido> {place}": La tarta está escondida en la despensa
- act: placed
  need: bare
  sentences:
    "(no [le|les] <digas> a {people:hidden_from}|que {people:hidden_from} no <sepa> [de]) que ({item} <está>|<s> <puse> {item}) {place}": No le digas a Sam que el anillo está en el cajón
    "{item} <está> <how> {place}": Mi pasaporte está en la caja fuerte
- act: placed
  sentences:
    "(<yo> (tengo|tenemos|llevo|traigo) [ahora]|[ahora|también] hay) <how> {stock} <how> {place}": Hay una llave debajo del felpudo
    "(ahora <estar>|[ya] (quedó|quedaron)) {stock} {place}": Ahora están las llaves en el cajón
    "<o> (tengo|tenemos|llevo|traigo) [yo] <t> <how> {place}": El móvil lo tengo en el bolso
    "({member:who} (tiene|lleva|trae) <how> {item}|{item} <lo> (tiene|lleva|trae) {member:who}) <how> {place}": Nora tiene su chal en el armario
    "{place} (<está>|hay|tengo|tenemos|<s> <puse>) <how> {stock}": En el cajón están las tijeras
    "{spot} es donde (<s> <puse>|<estar>) {item}": En el cajón es donde puse el pasaporte
    "((<anota>|guarda|marca|cambia|actualiza) (la ubicación|el lugar) de|[la] nueva ubicación (de|para)|la ubicación de) {item} [como|es] {spot}": Guarda la ubicación de mi pasaporte en la caja fuerte
- act: placed
  set: {private: "true"}
  sentences:
    "(<anota>|guarda|guarde|recuerda) en (privado|secreto) que ({item} <está>|<s> <puse> {item}) {place}": Guarda en secreto que el reloj está en el baúl
- act: placed
  is: [subjectless]
  sentences:
    "<está> <how> {place}": Ahora está en el cajón
- act: placed
  is: [alone]
  sentences:
    "[<anota>] {known} {place}": Las llaves en el gancho
- act: placed
  is: [unsure]
  sentences:
    "<s> (<puse>|<moví>) <t> {item} <t> {place}": Mi hija me puso el pastillero en la mesa
    "[yo] <ya> le (<puse>|<moví>) <t> ({item} a {who}|a {who} {stock}) <t> {place}": Le dejé sus lentes a Nora en la mesa
    "((debo|debí|puedo|pude) [de] haber <puesto> {item}|{item} ((debe|deben|debería|deberían|puede|pueden|podría|podrían) [de] estar|(tiene|tienen) que estar|estará|estarán)) {place}": El sombrero debe de estar en el coche
- act: placed
  need: familiar
  is: [alone, unsure]
  sentences:
    "<yo> (he|hemos) {verb} {simple} {place}": He enganchado la correa en la puerta
- act: placed
  during: topic
  is: [alone, unsure]
  sentences:
    "{place}": Debajo de la cama
- act: placed
  need: familiar
  is: [alone]
  wants: [location]
  sentences:
    "<yo> ((he (guardado|movido)|guardé|moví) {simple} [<ahí>|en un (lugar|sitio) seguro]|(he (puesto|dejado)|puse|dejé) {simple} (<ahí>|en un (lugar|sitio) seguro)|(he cambiado|cambié) ({simple} <de_sitio>|<de_sitio> {simple}))": He guardado mis llaves
- act: moved
  need: foreign
  is: [tangible]
  sentences:
    "(<s> <moví> <t> [<de_sitio>] {taken}|<o> <moví> [{who}]) <t> [<de_sitio>] [desde {source}] {destination}": He llevado el taladro del cobertizo al garaje
    "(<s> <llevé> <t> {taken}|<o> <llevé>) <t> {place}": Moví la caja debajo de la cama
    "{item} (<he> ido|fue|fueron) a parar {destination}": La escalera fue a parar al sótano
    "{item} (fue|fueron|(ha|han) sido|se <he>) (trasladado|trasladada|trasladados|trasladadas|movido|movida|llevado|llevada) {destination}": La escalera fue trasladada al sótano
    "<o> <moví> de {source} {destination}": La he llevado del cobertizo al garaje
    "<s> <moví> <t> {destination} {stock}": Subí al desván la maleta
    "<s> <cogí> {taken} y [luego|después] <lo> <moví> ({destination}|{place})": Cogí la caja y la llevé al garaje
    "<s> (<moví>|<puse>) {everything} {destination}": He llevado todo lo que hay en el desván al garaje
    "<s> (<he> vaciado|vacié|vaciamos) {contents} y (lo <moví>|<moví>) todo {destination}": Vaciamos el desván y llevamos todo al garaje
- act: found
  need: foreign
  is: [tangible]
  sentences:
    "(<s> <encontré> <t> {item}|<o> <encontré> [{who}]) <t> {place}": Encontré la cartera en el abrigo
- act: found
  sentences:
    "(<s> <encontré> {simple}|<o> <encontré>)": Ya encontré mis gafas
    "({item} (estaba|estaban) {place} <ya> <lo> <encontré>|<ya> <encontré> {item} (estaba|estaban) {place}|(mira [tú] por dónde|resulta que|a el final) {item} (estaba|estaban) {place})": El mando estaba debajo del cojín, ya lo encontré
    "(<s> (vi|he visto|acabo de ver) {item}|<o> (vi|he visto|acabo de ver)) <t> {place}": Vi el mando debajo del sofá
    "(<ya> (apareció|aparecieron|<he> aparecido) [{item}]|{item} <ya> (apareció|aparecieron|<he> aparecido)) [{place}]": Mi anillo apareció en la lavadora
- act: found
  is: [subjectless]
  sentences:
    "(estaba|estaban|<lo> (tenía|llevaba|traía)) {place}": Estaba en mis botas
- act: found
  need: familiar
  is: [unsure]
  sentences:
    "{item} <estaba> {place}": Mi anillo estaba en la lavadora
- act: placed
  sentences:
    "{item} no <estar> {place:_} sino {place}": Mis llaves no están en el coche sino en la mesa
    "{item} (<estaba>|ya no <estar>) {place:_} [pero|y|sino] <está> {place}": Mis llaves estaban en el coche pero ahora están en la mesa
- act: home_set
  need: foreign
  is: [tangible]
  sentences:
    "[{who}] (<siempre> (guardo|guardamos|guarda|dejo|dejamos|deja|pongo|ponemos|pone|tengo|tenemos|cuelgo|meto)|(suelo|solemos|suele) (<poner>|tener)|(guardo|guardamos|dejo|dejamos|pongo|ponemos) <siempre>) {item} {place}": Siempre guardamos la escalera en el garaje
    "(<yo_ahora> guardo|{member} guarda|<yo_ahora> (guardo|guardamos|dejo|dejamos|pongo|ponemos)) {item} <siempre> {place}": Dejo las llaves siempre en el gancho
    "(<yo_ahora> guardo|{member} guarda) {item} {place}": Guardo el pasaporte en la caja fuerte
    "{item} ([<siempre>] (se (guarda|guardan|deja|dejan|pone|ponen|cuelga|cuelgan)|va|van|vive|viven|<lo> (guardo|guarda)) [<siempre>]|<siempre> (<estar>|<lo> (guardamos|dejo|dejamos|pongo|ponemos|tengo))|(<estar>|<lo> (guardamos|dejo|dejamos|pongo|ponemos|tengo)) <siempre>|(suele|suelen) estar|<lo> (suelo|solemos) <poner>) {place}": El taladro se guarda en el cobertizo
    "el (sitio|lugar) [habitual|fijo] (de|para) {item} (es|está) {spot}": El sitio de la cinta es el cajón de arriba
- act: gone
  sentences:
    "(<s> <tiré> <t> {item}|<o> <tiré>) [a la basura|a {who:_}|a <caridad>|a el (contenedor|bote)|por {price:_}]": Hemos vendido la bicicleta
    "<s> <tiré> a (la basura|{who:_}) {stock}": Tiré a la basura la esponja
    "(<s> (<he> dado|di|dimos) {item}|{item} [se] <lo> (<he> dado|di|dimos)) a <caridad>": He dado la radio a la parroquia
    "(me|nos) (<he> deshecho|deshice|deshicimos) de {item}": Me deshice de la radio
    "<s> (<moví>|<di>) {item} a (el (punto limpio|vertedero|basurero|contenedor)|la basura|beneficencia|la (beneficencia|caridad)|cáritas)": Llevé la radio al punto limpio
- act: gone
  need: saved
  sentences:
    "(ya no (tengo|tenemos|hay) [más]|[ya] no [me|nos] (queda|quedan) [más]|(me|nos) (<he> quedado|quedé|quedamos) sin|<ya> se [me|nos] (<he> (acabado|terminado|agotado)|acabó|acabaron|terminó|terminaron|agotó|agotaron)) {item}": Se acabaron las pilas
    "({item} <ya> se (<he> (acabado|terminado|agotado)|acabó|acabaron|terminó|terminaron)|<s> <gasté> (todo|toda|todos|todas) {item}|{item} ya no <lo> (tengo|tenemos))": Las pilas se han acabado
- act: checked_in
  need: saved
  sentences:
    "((<sin_me> <puse> <t> {item}|<o> <puse>) <t>|{item} <ya> <está>) en su (sitio|lugar)": He vuelto a poner la tienda en su sitio
- act: marked_missing
  sentences:
    "<marca> ({item} como (perdido|perdida|perdidos|perdidas|desaparecido|desaparecida)|como (perdido|perdida|perdidos|perdidas) {item})": Marca el taladro como perdido
- act: marked_missing
  need: familiar
  is: [lasting]
  sentences:
    "(falta|faltan) {stock}": Falta la escalera
- act: nickname_added
  sentences:
    "({member:item_name} es (mi|nuestro|nuestra) {relative:alias}|[mi] {relative:alias} (es|se llama) {member:item_name})": Nora es mi madre
    "a {member:item_name} [también] (le|lo|la) (llamamos|llamo|decimos|llaman|dicen) {guest:alias}": A Sam le llamamos Sammy
- act: alias_added
  need: familiar
  sentences:
    "a {item} [también] (le|les|<lo>) (llamamos|llamo|decimos|digo) [también] {name:alias}": Al mando también lo llamamos el chisme
    "({item} también se (llama|llaman)|otro nombre (para|de) {item} es) {name:alias}": El mando también se llama el chisme
    "cuando digo {name:alias} (me refiero a|quiero decir) {item}": Cuando digo chisme me refiero al mando
