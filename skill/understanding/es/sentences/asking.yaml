- act: locate_item
  need: foreign
  sentences:
    "<dónde> [yo|me|se] <guardaste> [yo|{member:who}] {item} [por última vez|la última vez]": ¿Dónde dejé el ibuprofeno?
    "<dónde> [me|se] {it} <guardaste> [yo|{member:who}]": ¿Dónde lo puse?
    "<dónde> (dije|te dije|dijiste) que (<estaba>|<estar>|<guardaste>) {item}": ¿Dónde dije que estaban mis gafas?
    "([<dime>] a quién; [le|les] (<presté>|<dejé>|<di>) {item})": ¿A quién le presté la escalera?
    "[<dime>] a quién se {it} (<presté>|<dejé>|<di>)": ¿A quién se la presté?
- act: locate_item
  set: {topic: before}
  sentences:
    "<dónde> <estaba> ([{item}] antes [de eso]|antes {item})": ¿Dónde estaba el taladro antes?
    "quién (tuvo|tenía|usó) {item} (antes|por última vez|la última vez)": ¿Quién tuvo el taladro por última vez?
- act: locate_item
  during: topic
  set: {topic: before}
  is: [alone]
  sentences:
    "antes [de eso]": ¿Y antes?
- act: locate_item
  during: topic
  is: [alone]
  sentences:
    "([desde|hasta] cuándo [fue [eso]]|hace cuánto|(estás|está) (seguro|segura)|quién lo (dijo|dice|ha dicho))": ¿Cuándo fue eso?
- act: locate_item
  need: saved
  is: [alone]
  sentences:
    "[necesito|quiero] {item}": ¿La tienda?
- act: locate_item
  set: {topic: home}
  sentences:
    "<dónde> [<siempre>] (se (guarda|guardan|pone|ponen)|va|van|guardo|(debería|deberían|debe|deben|tiene que|tienen que) (estar|ir)|(suelo|solemos) guardar) [<siempre>] {item} [<siempre>]": ¿Dónde se guarda la escalera?
    "[<dime>] cuál (es|era) el (sitio|lugar) [habitual] de {item}": ¿Cuál es el sitio de la escalera?
- act: locate_item
  set: {topic: usual}
  sentences:
    "<dónde> (((suelo|solemos) (dejar|poner|perder|encontrar)|(suele|suelen) (estar|aparecer)|(dejo|pongo|<estar>) <siempre>) {item}|(dejo|pongo|<estar>) {item} <siempre>)": ¿Dónde suelo dejar las llaves?
- act: locate_item
  set: {topic: available}
  need: bare
  sentences:
    "((hay|tenemos|<estar>) [algún|alguna] {item} (libre|libres|disponible|disponibles)|<estar> (libre|libres|disponible|disponibles) {item})": ¿Hay algún taladro libre?
- act: locate_item
  past: at
  sentences:
    "(<dónde> <estaba> [{past:at}] [{item}]|quién (tenía|tuvo) {item})": ¿Dónde estaba mi bolso ayer?
- act: locate_item
  sentences:
    "<dónde> (<está>|estará|estarán|estarían|anda|andan|andará|andarán|queda|quedan|(ha|han|habrá|habrán) (quedado|ido [a parar])|se (<he> metido|metió|metieron|fue|habrá metido)|(fue|fueron) a parar|(puede|pueden|podría|podrían) estar|tengo|tenemos|tiene|traigo|llevo|hay|encuentro|puedo encontrar) [<guardado>|metido|metida|metidos|metidas] [[{member:who}] {item}] [<guardado>]": ¿Dónde están mis llaves?
    "{item} <dónde> (<estar>|estará|estarán|anda|andan|quedó|quedaron|<lo> (<guardaste>|tengo))": El mando, ¿dónde está?
    "[<dime>] qué (hice [yo]|he hecho [yo]|habré hecho [yo]|habrá (pasado|sido)|hizo {who:_}|ha hecho {who:_}|pasó|ha pasado|fue|ha sido) (con|de) {item}": ¿Qué hice con mi sombrero?
    "[no] [tú|usted|alguien] (has visto|ha visto|viste|vio|habrás visto|habéis visto|han visto) [por (ahí|aquí|casualidad)] {item} [por (ahí|aquí|algún (lado|sitio))]": ¿Has visto mi bufanda?
    "[<dime>] (cuándo|qué día) [me|nos] ((tiene que|tienen que|debe|va a|van a|hay que|tengo que) (devolver|traer)|devuelve|devuelven|devolverá|trae|vuelve|vence el préstamo de) [{person:_}] {stock}": ¿Cuándo devuelve Luis la tienda?
    "[<dime>] hasta cuándo (tiene {person:_}|<estar> <prestado>|presté) {stock}": ¿Hasta cuándo tiene Luis la tienda?
    "{person:_} [todavía|aún] no [me|nos] <devolví> [todavía|aún] {item} [todavía|aún]": Luis aún no ha devuelto la tienda
    "<quiero> (encuentra|encuentre|encontrar|localiza|localice|localizar|ubica|ubicar) [me] {item}": Encuentra mi móvil
    "[<dime>|cuál es|da me] (la ubicación|el paradero) de {item}": ¿Cuál es la ubicación de mi móvil?
    "[<dime>] (quién|alguien) ((tiene|se (llevó|ha llevado)|cogió|ha cogido|tomó|agarró|ha agarrado|trae|se quedó con|se ha quedado [con]|guardó|ha guardado|movió|ha movido|está usando|anda con|pidió|me prestó) [<prestado>] {item}|[se] {it} (tiene|llevó|ha llevado))": ¿Quién tiene el taladro?
    "(tiene|sigue teniendo) [todavía|aún] {person:_} {stock}": ¿Tiene Sam la escalera?
    "([<dime> si] (<estar>|sigue|siguen) [todavía|aún] {stock}|<dime> si ({item} (<estar>|sigue|siguen)|<puse> {item})) {place:_}": ¿Está mi cartera en el coche?
    "(<estar> {place:_} {stock}|(hay|tengo|tenemos|queda) (algún|alguna) {item} {place:_}|<puse> yo {item} {place:_})": ¿Hay alguna linterna en el garaje?
    "([para] cuándo es la devolución de|cuándo vence el préstamo de|<estar> <prestado>) {item}": ¿Cuándo es la devolución de la tienda?
    "cuándo (vi|usé|tuve) ({item}; (por última vez|la última vez))": ¿Cuándo vi el pasaporte por última vez?
    "[<dime>] qué (se (hizo|hicieron)|le hice a|les hice a) {item}": ¿Qué se hicieron mis llaves?
    "de quién <es> {item}": ¿De quién es la carretilla?
- act: locate_item
  need: familiar
  sentences:
    "(qué (hay|sabes|me dices) (de|sobre)|dónde (vi|usé) por última vez|necesito) {item}": ¿Qué sabes de mi cartera?
    "(llama a|haz sonar|haz que suene) {phone}": Haz sonar mi móvil
- act: list
  need: owned
  sentences:
    "<qué> (hay|había|tengo|tenemos|<estar>|queda|quedó|guardo|llevo|traigo|se guarda|<puse>) [yo] [<guardado>|metido] {place}": ¿Qué hay en el cajón de arriba?
    "((di|lee|muestra) me|enumera|lista) (todo lo que hay {place}|el contenido de {spot})": Dime todo lo que hay en el cobertizo
    "(hay algo [<guardado>] {place}|{place} qué hay|qué (contiene|tiene dentro) {spot})": ¿Hay algo en el desván?
    "<qué> [mías|nuestras|mío|nuestro] (tiene|se (ha llevado|llevó)) [<prestado>] {person:holder_id} [<prestado>|mío|nuestro]": ¿Qué tiene Sam?
    "<qué> [le|les] (<presté>|<dejé>) a {person:holder_id}": ¿Qué le presté a Sam?
- act: list
  during: list
  is: [alone]
  sentences:
    "{place}": ¿Y en el cobertizo?
- act: list
  set: {topic: on_loan}
  sentences:
    "((<qué>|hay algo [que]) [<estar>|hay|tenemos|tengo|hemos] (<prestado>|en préstamo) [a otros]|(tengo|tenemos|hemos|he) (algo <prestado>|prestado algo) [a alguien]|qué préstamos (hay|tengo|tenemos)|((di|lee|muestra) me|lista [de]) [los] préstamos|quién (me|nos) debe algo|<qué> (me|nos) (tienen que|deben) devolver|quién tiene (qué|algo (mío|nuestro)|cosas (mías|nuestras|prestadas)))": ¿Qué está prestado?
- act: list
  set: {topic: on_loan, owner_id: me}
  sentences:
    "<qué> (he prestado|presté) [yo]": ¿Qué he prestado?
- act: list
  set: {topic: overdue}
  sentences:
    "(<qué> [préstamos] [<estar>|hay|va|van]|hay (algo|algún préstamo|préstamos|cosas)) (vencido|vencidos|vencidas|atrasado|atrasados|atrasadas|retrasado|retrasados|con retraso|fuera de plazo)": ¿Hay algo atrasado?
    "<qué> (no (me|nos) han devuelto|(deberían|tendrían que) haber devuelto)": ¿Qué deberían haber devuelto?
- act: list
  set: {topic: packed}
  sentences:
    "(<qué>|qué cajas) ((queda|quedan|falta|faltan) por (desembalar|desempacar|abrir)|(sigue|siguen) (en cajas|embalado|empacado|llenas))": ¿Qué queda por desembalar?
- act: list
  set: {topic: missing}
  sentences:
    "(<qué> (falta|faltan|se [me|nos] (<he> perdido|perdió|perdieron)|(anda|andan|tengo|tenemos) (perdido|perdidas)|(<estar>|hay|sigue|siguen) (perdido|perdidas|perdidos))|falta algo|hay algo perdido)": ¿Qué falta?
- act: list
  set: {topic: changes}
  past: since
  sentences:
    "(<qué> (se <he> movido|se movió|<he> cambiado [<de_sitio>]|cambió [<de_sitio>])|se ha movido algo) [últimamente]": ¿Qué se ha movido desde el lunes?
- act: more
  sentences:
    "(qué más [hay]|[hay] algo más|hay más|[di me] más|sigue|continúa|el resto|los demás)": ¿Qué más?
# A promise, whose verb a report's templates would take for "prestó".
- act: no_change
  is: [alone]
  sentences:
    "(ahorita|luego|después|enseguida|ya mero) ([le] <presente> {item}|[se] {it} <presente>) [{place}|{destination}|a {person:_}]": Ahorita guardo las tijeras en el cajón
