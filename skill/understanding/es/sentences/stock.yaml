- act: used
  need: saved
  sentences:
    "<s> <gasté> <t> [otros|otras] {count} [más] [[de] {item}] [más] [de {source:from_location}|(para|en) {stock:_}]": He gastado dos pilas
    "(se [me|nos] (<he> (gastado|usado)|gastó|gastaron|usó|usaron|ocupó|ocuparon) {count} [de] {item}|<s> <gasté> {amount} [de {item}])": Usé 500 g de las pilas
- act: used
  need: saved
  is: [lasting]
  sentences:
    "<s> (<he> (cogido|tomado|sacado|agarrado)|cogí|tomé|saqué|agarré) {count} [de] {item} [de {source:from_location}|para {stock:_}]": Cogí dos pilas
    "<yo> le (<he> (puesto|cambiado)|puse|cambié|pusimos) {count} {item} a {known:_}": Le puse dos pilas a la tienda
- act: used
  need: saved
  wants: [quantity]
  sentences:
    "<s> <gasté> (un poco de|algo de|algunos|algunas|unos|unas|varios|varias) {item}": He usado algunas pilas
- act: placed
  need: saved
  sentences:
    "[ya|ahora] <solo> [me|nos|le] (queda|quedan|sobra|sobran|quedó|quedaron) <solo> ({count} [{item}]|{amount} [de {item}])": Quedan tres pilas
    "[ya|ahora] (<solo> (hay|tengo|tenemos|he contado|conté|acabo de contar) <solo>|no (me|nos) (queda|quedan) más que|no (queda|quedan|hay) más que) {count} {item}": Tenemos seis pilas
    "([ya|ahora] <solo> [me|nos] (queda|quedan|sobran) <solo>|([ya] (solo|solamente|nada más)|todavía|aún) hay) {count} {item} en {source:from_location}": Quedan seis pilas en el cajón
    "en {source:from_location} [ya] (<solo> [me|nos] (queda|quedan) <solo>|(solo|solamente|nada más|todavía|aún) hay) {count} {item}": En el cajón quedan seis pilas
- act: added
  need: saved
  sentences:
    "<s> <compré> <t> ([otros|otras] {count} {item} [más]|{count} más [de {item}]|[otros] {amount} [más] de {item}) [[[y] (<está>|<lo> <puse>)] {place}] [<caduca>]": Compré cuatro pilas más
    "(<s> <puse>|hay) ((otros|otras) {count} {item}|{count} {item} más|{count} más) {place}": He puesto cuatro pilas más en la despensa
- act: moved
  need: saved
  sentences:
    "<s> <moví> {count} [[de] {item}] de {source:from_location} {destination}": Llevé dos pilas del cajón al coche
- act: placed
  sentences:
    "{item} [<está> {place}] <caduca>": El yogur caduca el 5 de enero
    "<s> <puse> {item} {place} <caduca>": Puse el yogur en la nevera, caduca el viernes
- act: placed
  need: saved
  sentences:
    "<añade> una nota (a|en|sobre) {item} [que diga|diciendo] {name:note}": Añade una nota a la tienda que diga cremallera verde
    "{item} <es> <lo> que (tiene|tienen|lleva|llevan) {marking}": La tienda es la que tiene dos gomas
- act: out_of_service
  sentences:
    "({item} <estar>|<marca> {item} como) fuera de (servicio|uso)": La sierra está fuera de servicio
    "{item} (<estar> <roto>|no (funciona|funcionan)) <no_usar>": La sierra está rota, no la uses
- act: out_of_service
  need: saved
  sentences:
    "({item} (<estar> <roto>|[ya] no (funciona|funcionan|sirve|sirven)|se (<he> <roto>|rompió|estropeó|averió|descompuso))|se [me|nos] (<he> <roto>|rompió|estropeó|averió|descompuso) {item})": La tienda está rota
- act: back_in_service
  need: saved
  sentences:
    "({item} (ya (funciona|funcionan|sirve|sirven)|(vuelve|vuelven) a funcionar|[ya] <estar> (arreglado|arreglada|reparado|reparada))|<s> (<he> (arreglado|reparado)|arreglé|arregló|reparé|reparó) {item})": La tienda ya está arreglada
- act: locate_item
  set: {topic: note}
  need: saved
  sentences:
    "(cómo (reconozco|distingo|<es>)|qué dice la nota de|describe) {item}": ¿Cómo reconozco la tienda?
- act: locate_item
  need: saved
  sentences:
    "[<dime>] cuándo (caduca|caducan|vence|vencen) {item}": ¿Cuándo caducan las pilas?
    "[todavía|aún] [me|nos] (queda|quedan|hay|tenemos) [algún|alguna] {item} [en casa]": ¿Quedan pilas?
- act: locate_item
  need: bare
  sentences:
    "[<dime>] [como|más o menos] (cuántos|cuántas|cuánto|cuánta) ({item} [me|nos|le] (queda|quedan|sobran|hay|tengo|tenemos)|[me|nos] (queda|quedan|hay|tengo|tenemos) [de {item}]) [todavía|aún|en casa]": ¿Cuántas velas hay?
- act: list
  set: {topic: expiring}
  sentences:
    "(<qué>|hay algo que) [se] (caduca|caducan|caduque|vence|(va|van|vaya) a (caducar|vencer|echar a perder)|<estar> (a punto de|por) (caducar|vencer)|(está|hay|ha) caducado|[ya] caducó) [pronto|primero|esta semana]": ¿Qué caduca pronto?
