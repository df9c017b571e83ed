# Accents are ignored, so "dejo" is "dejó" too. "Al" and "del" are two words, and so is "búscalo".
lo: (lo|la|los|las)
ya: "[ya|ahí|aquí|pues|[ya|justo] ahora [mismo]|ahorita [mismo]|recién|también|solo|justo|por fin|a el final|finalmente|sin querer|{hedge}]"
t: "[{past:occurred_at}|ya|ahora [mismo]|ahorita|también|otra vez|de nuevo|por fin|sin querer|un momento|de momento|por ahora|a (cargar|secar)|{hedge}]"
# What stands before a verb whose object follows it, and before one whose object has been said.
s: "[{who}] <ya> [me|te|nos|se|le|les]"
o: "([{who}] <ya> [me|te|nos|se] {it}|{item} [yo] <ya> [me|te|nos|se] <lo>)"
# "Me puse el abrigo" puts nothing away.
sin_me: "[{who}] <ya> [te|le|les]"
me_dejé: (<he> (dejado|olvidado|guardado|metido)|dejé|dejó|dejamos|dejaron|olvidé|olvidó|guardé|metí|metió)
yo: "[yo|nosotros|nosotras] <ya>"
# "Ahorita pongo" is a promise.
yo_ahora: "[yo|nosotros|nosotras] [ya|ahora|también|{hedge}]"
presente: (pongo|dejo|guardo|meto|cuelgo|llevo|subo|bajo|acomodo|paso|cambio|presto|devuelvo|regreso|tiro)
solo: "[solo|solamente|únicamente|nada más]"
he: (he|hemos|ha|han)
acabo: (acabo|acabamos|acaba|acaban|acabé) de
volví: (volví|volvimos|volvió|<he> vuelto) a
puesto: >-
  (puesto|dejado|guardado|metido|colocado|colgado|apoyado|aparcado|estacionado|echado|olvidado|archivado
  |enchufado|acomodado|depositado|soltado|almacenado|empacado|encerrado|atado|pegado|situado|ubicado|tendido|apilado|recogido|introducido|instalado|posado|ordenado|abandonado|arrimado|amarrado|aventado|alzado|doblado|envuelto|arrumbado|conectado|recargado)
poner: (poner|dejar|guardar|meter|colocar|colgar|apoyar|aparcar|estacionar|echar|archivar|enchufar|acomodar)
puse: >-
  (<he> <puesto>|(<acabo>|<volví>) <poner>|puse|puso|pusimos|pusieron|dejé|dejó|dejamos|dejaron|guardé|guardamos
  |guardaron|metí|metió|metimos|metieron|coloqué|colocó|colocamos|colocaron|colgué|colgó|colgamos|colgaron|apoyé|apoyó
  |aparqué|aparcó|estacioné|estacionó|eché|echó|olvidé|olvidó|archivé|archivó|enchufé|enchufó|acomodé|acomodó
  |acomodamos|deposité|solté|almacené|empaqué|encerré|até|pegué|ubiqué|tendí|apilé|introduje|instalé|posé|acomodaron|apoyamos|ubicamos|archivamos
  |arrimé|amarré|aventé|alcé|arrumbé|conecté|recargué|echamos)
pongo: (pongo|meto|cuelgo|(estoy|estamos) (poniendo|dejando|guardando|metiendo|colocando|colgando))
escondí: (<he> (escondido|ocultado)|<acabo> (esconder|ocultar)|escondí|escondió|escondimos|oculté|tengo <escondido>)
escondido: (escondido|escondida|escondidos|escondidas|oculto|oculta|ocultos|ocultas)
moví: >-
  (<he> (movido|llevado|traído|subido|bajado|pasado|cambiado|trasladado|sacado|mudado)
  |<acabo> (mover|llevar|traer|subir|bajar|pasar|cambiar|trasladar|sacar)
  |moví|movió|movimos|movieron|llevé|llevó|llevamos|llevaron|traje|trajo|trajimos|subí|subió|subimos|bajé|bajó|bajamos
  |pasé|pasó|pasamos|cambié|cambió|cambiamos|trasladé|trasladó|trasladamos|saqué|sacó|sacamos)
llevé: (<he> (movido|llevado|traído|trasladado)|<acabo> mover|moví|movió|movimos|llevé|llevó|llevamos|traje|trajo|trasladé)
metí: (<he> (metido|echado)|<acabo> (meter|echar)|metí|metió|metimos|eché)
cogí: (<he> (cogido|tomado|agarrado|sacado|recogido|quitado|encontrado|comprado)|cogí|tomé|agarré|saqué|recogí|quité|encontré|compré)
encontré: (<he> (encontrado|hallado|localizado)|<acabo> encontrar|encontré|encontró|encontramos|hallé|halló|hallamos|encontraron|localicé|di con|he dado con)
presté: (<he> prestado|<acabo> prestar [le|les]|presté|prestó|prestamos|prestaron)
dejé: (<he> dejado|<acabo> dejar|dejé|dejó|dejamos|dejaron) [<prestado>]
di: (<he> (dado|entregado|pasado)|di|dio|dimos|entregué|pasé)
prestado: (prestado|prestada|prestados|prestadas)
devolví: >-
  (<he> (devuelto|regresado)|<acabo> (devolver|regresar) [me|nos|le]|devolví|devolvió|devolvimos|devolvieron|regresé|regresó|regresaron
  |<trajo> de (vuelta|regreso))
vino: (vino|vinieron|pasó|subió|bajó|<he> (venido|pasado|subido|bajado))
a_por: a (por|buscar|recoger|llevar se)
a_devolver: a (devolver|regresar|entregar|dejar|traer) [me|nos]
caridad: (la (parroquia|iglesia|beneficencia|caridad|cruz roja)|cáritas|una ong|los pobres)
trajo: (<he> (traído|entregado)|<acabo> (traer|entregar) [me|nos]|trajo|trajeron|traje|entregó)
tiré: >-
  (<he> (tirado|botado|vendido|regalado|donado|reciclado|desechado)|<acabo> (tirar|botar|vender|regalar|donar)
  |tiré|tiró|tiramos|boté|botó|botamos|vendí|vendió|vendimos|regalé|regaló|regalamos|doné|donó|donamos|reciclé|deseché)
gasté: >-
  (<he> (usado|gastado|utilizado|consumido|comido|bebido|abierto)|<acabo> (usar|gastar)
  |ocupé|ocupó|ocupamos|usamos|usaron|gastaron|<he> ocupado|usé|usó|gasté|gastó|gastamos|utilicé|utilizó|consumí|comí|comió|comimos|bebí|abrí)
compré: (<he> (comprado|añadido|agregado|traído|repuesto)|<acabo> comprar|compré|compró|compramos|compraron|añadí|agregué|traje|trajo|trajimos|trajeron|repuse|surtí)
perdí: (<he> (perdido|extraviado|traspapelado)|<acabo> perder|perdí|perdió|perdimos|perdieron|extravié|extravió|extraviaron)
guardado: (guardadito|guardadita|guardaditos|guardaditas|recogido|recogida|recogidos|recogidas|acomodado|acomodada|acomodados|acomodadas|guardado|guardada|guardados|guardadas|puesto|puesta|puestos|puestas|colocado|colocada|colocados|colocadas|olvidado|olvidada|olvidados|olvidadas)
how: "[bien] [<guardado>] [con cuidado|a (cargar|secar|remojo|descongelar)|cargando|secando]"
es: (es|son)
estar: (está|están)
estaba: (estaba|estaban|estuvo|estuvieron)
está: >-
  [ya|ahora [mismo]|ahorita|todavía|aún|también|{hedge}] (<estar>|se (encuentra|encuentran|quedó|quedaron|queda|quedan)|se <he> quedado|quedó|quedaron
  |sigue|siguen|(ha|han) quedado|(ha|han) (acabado|terminado)|se (halla|hallan|ubica)|anda|andan|permanece|descansa|(vuelve|vuelven) a estar) [ya|ahora [mismo]|ahorita|todavía|aún|otra vez|de nuevo|{hedge}]
siempre: (siempre|normalmente|habitualmente|generalmente|casi siempre|por lo general|de costumbre)
# A report that opens like this has a question's words, so with no full stop it is asked about.
asks_too: >-
  ([ya|no|ya no|todavía|aún] [se] [me|nos|le] [<lo>] (hay|<estar>|sigue|siguen|queda|quedan|falta|faltan|acabó|acabaron|terminó|terminaron
  |(ha|han) (acabado|terminado|devuelto|regresado|traído|llevado|aparecido)|devolvió|devolvieron|regresó|trajo|llevó|apareció|aparecieron|tiene)
  |{text} (sigue|siguen|todavía|aún|sí))
de_sitio: de (sitio|lugar)
dime: >-
  ((di|decí|diga|recuerda|recuerde|indica|muestra|muestre) (me|nos)|[me|nos] (puedes|podés|puede|podrías|podría) (decir|recordar|indicar) [me|nos]
  |(decir|recordar|indicar) (me|nos)|me (dices|dice|recuerdas|dirías)|[tú|vos|usted|alguien] (sabes|sabe|sabrás|sabrías|recuerdas|recuerda) [tú|usted]
  |(te acuerdas|te acordás|recordás|se acuerda|tienes idea|tiene idea|alguna idea) [de]|(quiero|quisiera|necesito|me gustaría|quería) saber|me pregunto|a ver|mira|averigua|checa|a saber|quién sabe|vete a saber|(me harías|me haces|haz me) el favor de decir me|(sabrías|sabría|sabes) decir me
  |[ya] no (sé|sabemos|recuerdo|me acuerdo|tengo [ni] idea) [bien] [de]|(se me (olvidó|ha olvidado)|olvidé|he olvidado)|no (sabrás|sabes|sabrá|sabe)) [por favor|por casualidad|de casualidad]
dónde: >-
  [<dime>] ([en|a|por] dónde|en qué (sitio|lugar|parte|lado|habitación|cuarto|cajón|caja|armario|estante|bolso|bolsa|bolsillo|mueble))
  [diablos|demonios|narices|rayos|puñetas|porras|leches|coño|carajos|caramba|chingados|fregados|exactamente|mero] [(es|fue) que]
guardaste: (<puse>|<escondí>|<moví>|guardó|guardaste|pusiste|dejaste|has (puesto|dejado|guardado)|vi|he visto|tenía|dejaría|pondría|metería|guardaría|tuve|usé|perdí|(habré|habrá|habremos|había|puedo haber|pude haber) (<puesto>|escondido))
ayuda: "((ayuda|ayude|ayudar) (me|nos)|[me|nos] (ayudas|ayuda|(puedes|puede|podrías|podría) ayudar [me|nos])|necesito ayuda|echa me una mano) (a|para)"
ningún_sitio: "[(por|en) (ningún (lado|sitio|lugar)|ninguna parte)]"
qué: "[<dime>] (qué [más|cosas|objetos|herramientas|tanto|tantas cosas|otras cosas]|qué es lo que|lo que|cuáles cosas)"
ahí: "[por] (ahí|aquí) [dentro|arriba|abajo|mismo]"
todos: (todos [los demás]|todo el mundo|los demás|[toda] la (familia|casa)|nadie [más])
sepa: (lo (sepa|sepan|vea|vean|oiga|encuentre|descubra)|(la|los|las) (vea|vean|encuentre|descubra)|se (entere|enteren|dé cuenta)|(se vaya|se vayan) a enterar|<lo> (vaya a (ver|encontrar|agarrar|coger)|agarre|coja|halle|pille)|sepa|sepan|vea|encuentre) [nada]
saber: ([lo] (saber|ver|encontrar|descubrir) [<lo>|nada]|enterarse)
digas: (digas|diga|cuentes|cuente|menciones|mencione|comentes|enseñes|muestres|chives|(vayas|vaya) a (decir|contar))
de_eso: "[nada] [[de|sobre] {item}|dónde <estar> [{item}]|todavía|aún]"
privado: "[como|en] (privado|privada|privados|privadas|secreto|secreta|secretos|secretas|confidencial|<escondido>)"
haz: (haz|haga|hacer|pon|ponga|poner|marca|marque|marcar|mantén|mantenga|mantener|guarda|guarde|deja|deje)
oculta: (oculta|oculte|ocultar|esconde|esconda|esconder)
comparte: (comparte|comparta|compartir)
borra: (borra|borre|borrar|elimina|elimine|eliminar)
olvida: (olvida|olvide|olvidar) [te|se]
anota: (anota|anote|anotar|apunta|apunte|apuntar|registra|registre|escribe|escriba|toma nota [de]|tome nota [de]) [me]
añade: (añade|añada|añadir|agrega|agregue|agregar|crea|cree|crear|pon|ponga|poner|apunta|anota|mete)
marca: (marca|marque|marcar|pon|apunta|anota)
quiero: "[quiero|quisiera|necesito|me gustaría]"
hasta: "(hasta {when}|[por|durante] {span})"
roto: (roto|rota|rotos|rotas|estropeado|estropeada|estropeados|estropeadas|averiado|averiada|descompuesto|descompuesta|descompuestos|descompuestas|escacharrado|escacharrada|dañado|dañada)
no_usar: "[así que|y] (no (<lo>|se) (uses|use|usen|uséis|puede usar)|no usar [<lo>]|que nadie <lo> (use|toque))"
caduca: "[y|que] (caduca|caducan|vence|vencen) {when:use_by}"
cuesta: "[por|a|de|[que] (cuesta|cuestan|vale|valen|son)] [unos|unas|como] {price}"
tarea: (tarea|recado|pendiente)
hecho: (hecho|hecha|hechos|hechas|terminado|terminada|listo|lista|completado|completada|resuelto|resuelta|arreglado|arreglada)
