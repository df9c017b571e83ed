# Speech
hesitations: eh ehh em emm mm mmm hmm um
stammered: el la los las en mi mis de un una
never_before_a_pause: sr sra srta dr dra

# What a name or a place is made of
own: mi mis nuestro nuestra nuestros nuestras
theirs: su sus
owning: ""
definite: el la los las mi mis nuestro nuestra nuestros nuestras su sus ese esa esos esas
articles: el la los las un una unos unas mi mis nuestro nuestra nuestros nuestras su sus tu tus
determiners: >
  el la los las un una unos unas mi mis nuestro nuestra nuestros nuestras su sus tu tus este estos
  estas ese esa esos esas aquel aquella otro otra otros otras algún alguna algunos algunas cada ambos
  ambas todo toda todos todas varios varias dos tres cuatro cinco seis siete ocho nueve diez doce
wholly: todos todas
it: lo la eso esto ello
them: los las ambos ambas los-dos las-dos
stand_ins: ""
near: este esta estos estas
pointers: >
  aquí ahí algún-sitio algún-lado algún-lugar alguna-parte otro-sitio otro-lado otro-lugar otra-parte
  su-sitio su-lugar sitio lugar un-lugar-seguro un-sitio-seguro orden casa-de camino ningún-sitio
  ningún-lado ninguna-parte algún-lugar-seguro el-otro la-otra
prepositions: >
  a abajo adentro afuera alrededor ante arriba atrás bajo cerca con contra debajo delante dentro
  abajito arribita atrasito cerquita debajito encimita juntito
  detrás en encima enfrente entre frente fuera junto sobre tras
whole_places: abajo adentro afuera arriba dentro fuera
ways: ""
lead_ins: >
  hasta justo justito mero bien allí ahí aquí más muy envuelto envuelta envueltos envueltas cargando cargándose secándose
  apoyado apoyada apoyados apoyadas aparcado aparcada estacionado estacionada colgado colgada colgados
  colgadas colgando doblado doblada doblados dobladas enchufado enchufada metido metida metidos
  metidas pegado pegada pegados pegadas atado atada tirado tirada tirados tiradas
not_openings: en-a en-en a-en a-ver a-lo en-que a-que en-secreto en-privado en-serio en-teoría
to: a
motion: a
origin: desde
links: de para con por desde
compounding: de
before_an_owner: de
owner_endings: ""
genitives: ""
before_the_head: >
  viejo vieja viejos viejas nuevo nueva nuevos nuevas antiguo antigua pequeño pequeña gran buen primer
  primera segundo segunda tercer tercera último última único única mejor medio media
holding: con
within: ""
marked: ""
labelled: ""
meant_for: para
joins: y e
listing: y e o ni
between: entre
need_an_object: que a ante contra en entre junto tras
particles: aquí ahí
sides: >
  borde centro costado derecha derecho esquina extremo final fondo frente izquierda izquierdo lado
  lateral medio mano parte pie pies principio rincón primer primero primera segundo segunda tercer
  tercero tercera cuarto quinto último última superior inferior delantero delantera trasero trasera
  entrada vista altura ladito orilla
adjectives: >
  alto alta bajo baja amarillo amarilla amarillos amarillas azul azules beige blanco blanca blancos
  blancas claro clara chico chica cuadrado cuadrada dorado dorada grande grandes gris grises largo
  larga marrón marrones morado morada naranja negro negra negros negras nuevo nueva nuevos nuevas oscuro
  oscura pequeño pequeña pequeños pequeñas plateado plateada principal redondo redonda rojo roja rojos
  rojas rosa verde verdes viejo vieja viejos viejas bueno buena madera plástico metal cristal
  barro cartón cerámica cuero hierro lana mimbre paja papel piel porcelana tela terciopelo vidrio
  arriba abajo atrás delante
epithets: dichoso dichosa dichosos dichosas maldito maldita malditos malditas bendito bendita benditas puñetero puñetera puñeteros puñeteras pinche pinches condenado condenada condenados condenadas mugroso mugrosa mentado mentada
before_a_hyphen: olla cocina estufa barco
opened: llave llaves mando control cargador tapa funda cable manual papeles documentos bomba batería pilas cortina cortinas foto
never_last_in_text: que el la los las un una y mi de a
never_first: >
  compré compramos traje trajo encontré puse dejé guardé metí presté saqué cogí tomé
  solo ya ahora todavía aún donde cuál quién cuánto cuántos cuántas qué hoy ayer anoche mañana
never_last: >
  ahora aquí ahí anoche anteayer aún ayer hoy mañana todavía ya bien mal mismo vez mío mía míos mías
  antes después luego prestado prestada prestados prestadas guardado guardada guardados guardadas
  puesto puesta puestos puestas escondido escondida escondidos escondidas perdido perdida
not_noun_endings: mente
nouns_too: té sobre bajo frente

# Where a name or a place ends
clause: >
  alguien algo nada nadie no ni nunca jamás tampoco sí yo ella ellos ellas usted me te se nos le les lo
  es son era eran fue fueron será serán sería sea sean está están estaba estaban estuvo estuvieron
  estará estarán estaría estarían estén estoy estamos estar he ha han has hemos había habían habrá
  habré habría hubiera hay tengo tiene tienen tenemos tenía tengas voy va van vamos iba debe deben debo
  debería deberían puede pueden puedo podría podrían quiero quiere quieren quería quisiera necesito
  necesita creo cree pienso piensa dice dicen dijo parece sabe sepa sigue siguen
breaks: >
  alexa aunque además antes como cuando entonces excepto salvo menos mientras pero porque pues sino sin
  perdón gracias hasta después luego también según ojalá okay vale quizá casi así ya o u favor apenas dizque acaso siquiera
  incluso aparte total ahorita pronto
relatives: que donde cual quien
only_relatives: que donde
ends_a_clause: y e pero porque o si aunque entonces gracias hasta
new_clause: ayuda busca oculta esconde ahora aquí ahí en-secreto deshaz

# People
listener: tú ti usted te contigo
speaker: yo mí nosotros nosotras
that_person: él ella ellos ellas
titles: tío tía
before_a_name: ""
neighbours: ""
whereabouts: de-arriba de-abajo de-enfrente de-a-el-lado de-el-trabajo de-el-primero de-el-segundo de-el-tercero de-el-cuarto de-el-quinto mayor menor
not_names: >
  qué quién quiénes cuál cuánto cuándo dónde cómo adiós hola oye mira bueno bien mal claro ahora hoy ayer anoche
  anteayer antier recién solo apenas aún todavía siempre mejor tarde temprano acaso igual capaz seguro todos
  ninguno ninguna cualquiera uno nomás justo primero total lunes martes miércoles jueves viernes sábado
  domingo listo siguiente espera basta dejé puse
introducing: soy habla llamo nombre-es aquí

# What makes the reader unsure
wary: >
  siempre normalmente generalmente habitualmente supuestamente probablemente posiblemente seguramente
  aparentemente tal-vez lo-mejor a-veces mañana pronto hace próximo próxima supongo imagino
  lunes martes miércoles jueves viernes sábado domingo presuntamente teóricamente igual
  espero casualidad verdad mentira broma teoría ahora hoy ayer anoche
tags_too: ""
unreal: >
  no ni nunca jamás tampoco nadie nada si casi ojalá cuando voy va vamos iba quiero quiere quería debo debe
  debería tengo-que hay-que puedo puede podría mañana soñé imagina supón mentira falso dudo niega
  por-poco apenas hubiera habría
excepting: excepto salvo menos
not_placing: busqué miré usé tomé comí rompí buscado mirado revisado comprado pedido usado necesitado probado tomado comido limpiado roto
orders: >
  añade agrega apaga enciende pon ponga haz llama compra trae lleva manda envía reproduce busca
  encuentra di dile deja guarda mete coloca saca mueve recuerda cancela deshaz olvida ayuda muestra abre
  poner dejar guardar llevar comprar llamar meter
failing: olvidé olvidado olvidó intenté intentado quise cancelé cancelado
secret: >
  secreto secreta secretos secretito secretamente sorpresita escondidito escondidita escondidas sospeche sorpresa privado privada confidencial confianza discreción
  discretamente escondido escondida escondidos escondidas escondí esconde esconder escondite escondrijo oculto oculta
  ocultos ocultas ocultar oculté entere enteren enterarse enterar sepa sepan digas diga cuentes cuente chitón
  shh shhh chis chist espaldas alcance entre-nosotros entre-nosotras entre-nos ni-mu ni-pío ni-palabra una-palabra
  su-cumpleaños para-navidad para-reyes callado callada calladito quiten roben robe cojan cotilla chismosa chismoso fisgona metiche disimuladamente
  disimulado disimulada bajo-cuerda
avoiding: lejos-de salvo-de
noticing: ""
manner: entre en por con a
explaining: antes porque para cuando después mientras como a-el ya-que que-estaba donde estaba estaban
secretive: aniversario cumpleaños navidad reyes regalo regalos nadie boca silencio curiosos cotillas sospeche ojos envuelto regalar
knowing: saber sabe sepa ver vea vean decir digas contar cuentes encuentre descubra oiga mire note mencionar menciones
pleading: no-se no-le no-les no-lo no-la no-digas no-quiero que-no que-nadie sin-que ni-una nadie-debe nadie-más que-quede
warning: no nunca ni sin excepto salvo menos solo

seeking: dónde busco buscar buscando busca encontrar encuentra localizar visto ubicación paradero
losing: perdí perdido perdida perdidos perdidas perdió perdieron extraviado extravié desaparecido desapareció robado robaron no-encuentro
asking: qué quién quiénes cuál cuándo cuánto cuántos cuántas dónde cómo sabes has
often_mistyped: dónde encuentro buscando
advice: comprar compro vender venden arreglar reparar renovar mejor barato baratos receta por-qué cómo debería precio cuesta recuerda

news: el-médico la-médica el-doctor la-doctora el-fontanero el-plomero el-electricista la-tensión

# Replies
outright: sí
apart: gracias
willing: favor vale okay voy
picking: el la los las un una uno de que es son opción número digo quiero decir me refiero a
repeating: repite repetir repita otra-vez de-nuevo
stopping: para parar basta cancela cancelar calla silencio detente termina
denying: no incorrecto falso negativo mal
rambling: >
  por favor eso esto lo la el que qué me te puedes puede podrías es está así ya ahora más otra vez de nuevo
  has dicho dijiste he entendido oído quiero gracias alto despacio todo nada creo bien correcto verdad

# Times and tasks
future: mañana próximo próxima viene entrante dentro-de
opening_a_past: >
  ayer anteayer antier anoche antes hoy esta este el la hace a por en desde sobre hacia como pasado
  lunes martes miércoles jueves viernes sábado domingo
may_be_present: >
  dejo dejamos guardo guardamos metemos coloco colocamos colgamos apoyo aparco estaciono echo archivo enchufo acomodo
  acomodamos llevo llevamos subimos bajo bajamos paso pasamos cambio cambiamos traslado trasladamos saco sacamos
  presto prestamos entrego regreso tiro tiramos boto botamos regalo regalamos dono donamos uso usamos gasto gastamos
  utilizo compro compramos arreglo reparo tomo agarro
surely_past: ayer anoche anteayer antier hace pasado pasada desde he ha han hemos
extending: otro otra otros otras más
the_last: la-última el-último
each: cada todos todas los
fresh: nuevo nueva nuevos nuevas más otro otra repuesto
kinds_of_task: tarea cita problema compra visita recado
not_chores: para en mi a de
endings: ado ada ados adas ido ida idos idas ar er ir amos imos aron ieron io a e i o
past_endings: ado ada ados adas ido ida idos idas é í ó amos imos aron ieron
ongoing: ando iendo
errands: >
  llamar pedir recoger llevar traer sacar limpiar lavar fregar barrer planchar regar cambiar revisar
  arreglar reparar pagar renovar ir hacer poner dar vaciar tirar ordenar cortar pasear tender enviar
  mandar devolver acompañar preparar reservar cargar aspirar

# Kits and bookings
kits: kit
opens_a_period: para desde de entre
opens_an_hour: de desde entre
ends_a_period: hasta a y por durante
