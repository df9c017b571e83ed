- act: yes
  sentences:
    "(sí|vale|okay|claro [que sí]|por supuesto|desde luego|de acuerdo|correcto|exacto|exactamente|efectivamente|perfecto|dale|ajá|afirmativo|eso es|así es|eso mismo|está bien|muy bien|me parece bien|cómo no|sí señor|sí señora|ándale pues|sale|va que va|sip|está bueno)": Sí
    "(adelante|(haz|haga|guarda|guarde|anota|apunta) lo|confirmo|confirmado|(ese|esa|esos|esas) (mismo|misma|mismos|mismas)|(el mismo|la misma))": Adelante
- act: no
  sentences:
    "(no|nop|negativo|para nada|claro que no|mejor no|no gracias|[eso] (está mal|no es (así|eso|correcto|verdad))|incorrecto|no lo (hagas|haga)|(ese|esa|eso) no)": No
- act: unsure
  sentences:
    "(no [lo] sé|no estoy (seguro|segura)|ni idea|no me acuerdo|no [lo] recuerdo|quizá|tal vez|puede ser|a lo mejor)": No lo sé
- act: cancel
  sentences:
    "((cancela|cancele|cancelar) [lo]|basta|detente|stop|(deja|deje|olvida|olvide) lo|da igual|no importa|ya no|he cambiado de (idea|opinión))": Déjalo
- act: cancel
  is: [alone]
  sentences:
    "(para|pare|parar|salir) [ya]": Para
- act: repeat
  sentences:
    "((repite|repita|repetir) [me] [lo|eso]|me lo (repites|repite|puedes repetir)|(qué|cómo|dónde) [me] (has dicho|ha dicho|dijiste|dijo)|(di|diga) me lo otra vez|no [te|le|lo] (he (oído|entendido|escuchado)|oí|entendí|escuché) [bien])": Repítelo
- act: repeat
  is: [alone]
  sentences:
    "(qué|cómo [dices|dice]|perdón|mande|otra vez|dónde)": ¿Cómo?
- act: wait
  sentences:
    "(espera|espere|[espera|espere|da me] un (momento|momentito|segundo|minuto)|voy a (mirar|ver|buscar)|[ya|ahora] voy|estoy (mirando|buscando)|(todavía|aún) no)": Un momento
- act: thanks
  sentences:
    "([muchas|mil|muchísimas] gracias|muy amable|te lo agradezco|hasta mañana|adiós|hasta luego|chao|eso es todo|nada más)": Muchas gracias
