- act: start_lost_mode
  sentences:
    "[{who}] [todavía|aún|ya] (no (encuentro|encuentra|encontramos|hallo|halla|hallamos|ubico|localizo|veo|doy con|(puedo|puede|podemos|logro|consigo) (encontrar|hallar|localizar))|sigo sin encontrar|no (soy capaz|hay (manera|forma|modo)) de encontrar|no (he encontrado|he podido encontrar)) <ningún_sitio> {item} <ningún_sitio> [[y] no (<lo> veo|(aparece|aparecen)) <ningún_sitio>]": No encuentro mis llaves
    "({stock}; no <lo> (encuentro|veo|puedo encontrar) <ningún_sitio>)": Las llaves no las encuentro
    "(<ayuda> (buscar|encontrar|localizar)|<quiero> (busca|busque|buscar|busquemos|vamos a buscar) [me]|[{who}] (busco|(estoy|estamos|está|ando|anda|andamos|llevo [{span:_}|un rato|toda la (mañana|tarde)|todo el día]) buscando)|(empieza|inicia|comienza) (a buscar|[una|la] búsqueda de)) {item} [por todas partes|por todos lados] [(y|pero) (no <lo> (veo|encuentro|hallo)|no (aparece|aparecen)|nada) <ningún_sitio>]": Ayúdame a encontrar la cartera
    "({item} (no (aparece|aparecen)|<he> desaparecido|desapareció|desaparecieron|se [me|nos] <perdí>|<estar> (perdido|perdida|perdidos|perdidas))|(no (aparece|aparecen)|[me] (<he> desaparecido|desapareció|desaparecieron)) {item}) <ningún_sitio>": Mi móvil ha desaparecido
    "([{who}] <ya> (<volví> perder|<perdí>)|[ya] se [me|nos|le] (<perdí>|(volvió|volvieron|<he> vuelto) a perder)) [otra vez|de nuevo] {item}": Se me perdieron las gafas
    "(creo que <perdí>|[creo que] [alguien] (me|nos) (<he> (robado|quitado|cogido|escondido|movido)|robó|robaron|quitó|quitaron|cogió|agarró|agarraron|escondieron)|me (falta|faltan)) {stock}": Me han robado el monedero
    "(he buscado|busqué) ({item} por (todas partes|todos lados|toda la casa)|por (todas partes|todos lados|toda la casa) {item})": He buscado el mando por todas partes
    "((sigue|sigamos|seguir|continúa) buscando|<ayuda> buscar|(empieza|inicia) la búsqueda|busquemos|{it} <perdí>)": Sigue buscando
- act: not_there
  during: search
  sentences:
    "([aquí|ahí] (nada|tampoco)|nada de nada|sigue sin aparecer|qué va|ni rastro|nanay|nel|pues no)": Nada
- act: not_there
  sentences:
    "([<ahí>] [ya] (no|tampoco) (<estar>|<estaba>) [<ahí>|{place:_}]|<ahí> no|no <ahí>) [tampoco]": No están ahí
    "({item} [ya] (no|tampoco) (<estar>|<estaba>) [<ahí>|{place:_}|en su (sitio|lugar)|donde (dijiste|dices|<lo> dejé)]|{place:_} no (<estar>|<estaba>) [{stock}]|{stock} {place:_} no <estar>)": Mis llaves no están ahí
    "([<ahí>] ya (he (mirado|buscado|revisado)|miré|busqué|revisé) [<ahí>]|[<ahí>] no hay nada [<ahí>]|(está|estaba) (vacío|vacía)|no (ha habido|hubo) suerte)": Ya miré ahí
    "[todavía|aún] no {it} (veo|encuentro|he encontrado|encontré) [<ahí>]": No las veo
- act: next
  sentences:
    "([el|la] (siguiente|próximo) [lugar|sitio]|dónde más [puedo (mirar|buscar)|miro|busco|puede estar]|ahora (qué|dónde)|[prueba|di me] [en] otro (sitio|lugar|lado)|alguna otra idea)": Siguiente
- act: skip
  sentences:
    "((salta|saltar|omite|omitir) [te] [lo|ese|este|eso] [sitio|lugar]|[<ahí>] no (puedo (mirar|llegar|subir|bajar|ir|agacharme)|llego|alcanzo) [<ahí>|ahora]|(luego|después) miro [<ahí>])": No puedo mirar ahí
- act: skip
  during: search
  sentences:
    "(paso|pasa|ahora no|no estoy en casa)": Ahora no
- act: stop_search
  sentences:
    "((deja|deje|dejemos|para|dejar|parar) de buscar|(para|cancela|termina|detén) la búsqueda|me rindo|ya (aparecerá|aparecerán|saldrá|saldrán)|(luego|después|mañana) (<lo> busco|sigo|seguimos)|ya me (cansé|he cansado)|no quiero (buscar más|seguir [buscando]))": Deja de buscar
- act: found
  sentences:
    "([sí] (aquí|ahí) (<estar>|<estaba>)|[sí] (<estar>|<estaba>) <ahí>|<ya> {it} (tengo|veo)|<ya> {it} <encontré> <ahí>|encontrado|encontrada|encontrados|encontradas) [{place}]": Aquí están
- act: found
  wants: [location]
  sentences:
    "(<ya> {it} <encontré>|<estaba>) [pero] en (otro (sitio|lugar|lado)|otra parte)": Las encontré en otro sitio
- act: why
  sentences:
    "por qué [<ahí>|ese (sitio|lugar)]": ¿Por qué ahí?
