short: {
  al: a el, del: de el, pal: para el, pa: para, q: que, xq: porque, porfa: por favor, ok: okay,
  okey: okay, adonde: a donde, "&": y, tb: también, quizás: quizá, acá: aquí, allí: ahí, allá: ahí,
  nomás: solo, ahoritita: ahorita, horita: ahorita, ontá: dónde está, ontán: dónde están, porfis: por favor,
  dejao: dejado, guardao: guardado, colgao: colgado, prestao: prestado, encontrao: encontrado,
  }
joined: {}
attached: "(\
  dejar|poner|guardar|meter|colocar|colgar|mover|llevar|traer|subir|bajar|sacar|encontrar|buscar|ver\
  |localizar|hallar|prestar|devolver|regresar|tirar|vender|regalar|esconder|ocultar|compartir|usar\
  |decir|contar|ayudar|recordar|indicar|quedar|tener|olvidar|borrar|llamar|mantener|anotar|apuntar\
  |saber|perder|entregar|comentar|olvidar|repetir|hacer|dar|avisar|preguntar|buscando|dejando|poniendo|guardando|prestando\
  |di(?=me|nos|le|se)|deci(?=me|le)|fija(?=te|se)|acorda(?=te)|diga|recuerda|recuerde|ayuda|ayude|indica|muestra|muestre|busca|busque\
  |encuentra|localiza|oculta|oculte|esconde|esconda|guarda|guarde|manten|mantenga|haz|haga|pon|ponga\
  |comparte|comparta|olvida|olvide|borra|borre|elimina|deshaz|deshaga|anula|cancela|deja|deje|repite\
  |repita|apunta|apunte|anota|anote|marca|salta|llama|cuenta|lee|guia|guie|avisa|pregunta|pide\
  |pasa|quita|cambia|checa|echa(?=me)|da(?=me|le|se)|asigna|reserva|prepara|anade|agrega|acuerda|corrige\
  )(?=.)(me|te|se|nos|les?)?(l[oa]s?)?"
clitic: {written: "'s", verbs: ""}
dialect: {ese: el, esa: la, esos: los, esas: las}
picking: {mío: mi, mía: mi, míos: mi, mías: mi, mis: mi}
verbs: {
  puse: poner, puso: poner, puesto: poner, hice: hacer, hizo: hacer, hecho: hacer, di: dar, dio: dar,
  dado: dar, fui: ir, fue: ir, ido: ir, traje: traer, trajo: traer, traído: traer, escrito: escribir,
  abierto: abrir, devuelto: devolver, regué: regar, pagué: pagar, saqué: sacar, fregué: fregar,
  colgué: colgar, apagué: apagar, cargué: cargar, sequé: secar, entregué: entregar, riega: regar,
  }
