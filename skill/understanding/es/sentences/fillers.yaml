- act: opener
  sentences:
    "(hola|oye|oiga|mira|mire|escucha|bueno|pues|a ver|ah|ay|uy|oh|vaya|venga|perdona|perdone|perdón|disculpa|disculpe|buenos días|buenas [tardes|noches]|en realidad|es que|o sea|sabes qué|una cosa|la verdad [es que]|che|órale|ándale|atención|listo|ojo|qué tal)": Hola
    "(hija|hijo|hijita|mija|mijo|niña|niño|guapa|guapo|maja|majo|bonita|cielo|reina|corazón|querida|señorita|mujer|hombre) [mía|mío]": Hija mía
    "(madre mía|[por] dios [mío]|virgen santa|anda|híjole|chin|caray|jolín|ándele|vamos a ver|a ver si me ayudas|qué cabeza [la mía|tengo]|qué crees [que]|sabe qué|buen día|(ay|oye|oiga|mira|mire|nada|hija|hijo|pues nada) que|pues nada|ya está)": Madre mía
    "([para] que no se (me|nos) (olvide|vaya a olvidar) que|[solo] (te|le) (aviso|comento|cuento|informo|digo) [de] que|[solo] para (avisar|decir|comentar) [te|le] que|deja me (decir|contar) te que|que quede (anotado|apuntado) que)": Que no se me olvide que
    "(alexa|custody|siri|google|asistente|cariño|(di|pide) le a custody [que])": Alexa
    "([me] (puedes|puede|podrías|podría)|por cierto|para que (lo sepas|sepas|conste) [que]|que (sepas|conste) que|te (aviso|cuento|informo|digo) [de] que|antes de que se me olvide|resulta que|fija (te|se) que|solo (decir te|quería decir te) que|(quería|quiero) (decir|avisar) te que|para (tu|su) información|para que no se me olvide|a partir de ahora|de ahora en adelante|menos mal [que])": Por cierto
- act: asking
  sentences:
    "([tengo] una (pregunta|preguntita|duda|consulta)|pregunta [le] a custody [si]|acaso|[no] será que|[es] (verdad|cierto) que|(<dime>|confirma me|comprueba) si|por qué|cómo es que|[desde] cuándo fue que)": Una pregunta
- act: tag
  is: [continuing]
  sentences:
    "([no es] (verdad|cierto) [que sí]|correcto|a que sí|[sí] o [todavía|aún] no|o (qué|dónde|me equivoco|{spot:_}|[a] {person})|me lo (confirmas|confirma))": Las llaves están en la mesa, ¿verdad?
- act: noting
  sentences:
    "[(quiero|necesito) que] (<anota>|acordá te [de]|recordá|recuerda|recuerde|recuerdes|recordar|acuerda te [de]|no (olvides|olvide|te olvides [de])|ten en cuenta|anotes|apuntes) [usted] [por favor] [que]": Recuerda que
    "(guarda|guarde|guardar|memoriza|graba) que": Guarda que
- act: joiner
  sentences:
    "(y|e|pero|entonces|además|también|así que)": Y
- act: closer
  sentences:
    "(ahora [mismo]|ahorita|ya|por ahora|de momento|por el momento|otra vez|de nuevo|también|por fin|a el final|como siempre|hace un (momento|rato|ratito)|el otro día|sin querer|por error|todo el (tiempo|rato)|actualmente|exactamente)": Por ahora
    "(menos mal|gracias a dios|por si acaso|para no (olvidar|perder) [me|<lo>]|para tener <lo> a mano|para que no se (pierda|pierdan|me olvide)|no lo olvides|(recuerda|anota|apunta) lo|cariño|en su (sitio|lugar)|que no se me olvide|para que (lo sepas|sepas|conste)|por si (me preguntas|pregunto|se me olvida|se ofrece)|hace [un] (rato|ratito|poco)|(de|por) (mientras|lo pronto))": Por si acaso
- act: polite
  sentences:
    "(por favor|por favorcito|haz me el favor|haga me el favor|si no es molestia|si (puedes|puede|eres tan amable|es tan amable))": Por favor
- act: earlier
  sentences:
    "{past}": Ayer
- act: later
  sentences:
    "({future}|más tarde|pronto|(en|dentro de) un (rato|ratito|momento)|a el (rato|ratito)|más adelante|un día de estos|en cuanto pueda)": El próximo viernes
- act: due
  sentences:
    "(hasta {when}|(por|durante|para) {span})": Hasta el viernes
- act: hedge
  is: [unsure]
  sentences:
    "({hedge} [que]|luego|después|dizque|según {person}|[yo] (creo|pienso|supongo|imagino|diría|juraría|me parece|parece|espero|puede|seguro|estoy casi (seguro|segura) de) que|creo [yo]|supongo|me parece|(de|por) casualidad|({person} [me] (dice|dijo|ha dicho|cree|piensa)|[me] (dice|dijo|ha dicho|dicen|dijeron) [{person}]) que)": Sam dice que
