- act: introduce
  during: introduction
  sentences:
    "([yo] soy|[te|le] habla|me llamo|mi nombre es|aquí) {member:speaker_name}": Soy Sam
    "(soy|habla|me llamo) {guest:speaker_name}": Soy Luis
- act: undo
  sentences:
    "((deshaz|deshaga|deshacer|anula|anule|anular) [lo|eso|esto|lo (último|anterior)|el último (cambio|aviso)|lo que (he dicho|dije|acabo de decir)])": Deshaz eso
    "((deshaz|deshacer|anula|borra|olvida) lo [que (he dicho|dije)] (de|sobre)|me (equivoqué|he equivocado) con) {item}": Me equivoqué con la cartera
- act: undo
  during: report
  sentences:
    "(me (equivoqué|he equivocado|confundí|he confundido)|(fue|ha sido|es|era) un error|(<borra>|quita|ignora|cancela|olvida) (eso|lo (último|anterior)|lo que (he dicho|dije|acabo de decir))|(<borra>|quita) lo|no (guardes|anotes|apuntes) eso|retiro lo dicho)": Me he equivocado
    "(me (equivoqué|he equivocado|confundí|he confundido)|(fue|ha sido|es|era) un error|[eso] (está mal|no es (así|verdad))) [así que] (<borra>|quita|quite|deshaz|deshaga|anula|cancela|olvida|ignora) [me] (lo|eso|lo (último|anterior)|lo que (he dicho|dije|acabo de decir))": Me he equivocado, bórralo
    "(<borra>|quita|deshaz|anula|cancela|olvida) (lo|eso) [que] (me (equivoqué|he equivocado|confundí|he confundido)|(está|estaba) mal|(fue|ha sido|es|era) un error)": Olvídalo, estaba mal
- act: undo
  during: note
  sentences:
    "(<borra>|quita) (esa|la) [última] nota": Borra esa nota
- act: correct
  sentences:
    "((quise|quería|quiero) decir|mejor dicho|me (refiero|refería) a|corrijo|corrección|[me (equivoqué|he equivocado)] [era|es] más bien|me (equivoqué|he equivocado|confundí|he confundido) [que] (era|es|fue|<estar>|<lo> <puse>)) {other} [[y] no {wrong}]": Quise decir el cajón
- act: correct
  sentences:
    "no (no|perdón|perdona|espera|mentira|miento) [era|es|fue] {other} [[y] no {wrong}]": No, perdón, en el cuenco
- act: correct
  # With no pause, "no en el cuenco" says where it is not.
  is: [alone, paused]
  sentences:
    "no [era|es|fue|que (era|es|fue|<estar>|<lo> <puse>)] {other} [[y] no {wrong}]": No, en el cuenco
    "no {wrong} no [sino] {other}": No, en el gancho no, en el cuenco
- act: correct
  during: report
  is: [alone]
  sentences:
    "((perdón|perdona|perdone|espera|uy|digo|miento|qué digo) [era|es] {other} [[y] no {wrong}]|no [era|es] {wrong} sino {other}|{wrong} no [sino] {other}|{other} [y] no {wrong})": Perdón, en el cuenco
- act: correct
  is: [unsure, continuing]
  sentences:
    "(no|perdón|digo) {other}": Puse el sombrero en la percha, digo, en el gancho
- act: likewise
  need: familiar
  sentences:
    "({item} también|lo mismo (con|para) {item})": Y mi anillo también
- act: likewise
  need: foreign
  is: [continuing]
  sentences:
    "y {stock} ({place}|{destination})": Puse el sombrero en el gancho y el mapa en el coche
    "y {stock} a {person:holder_id}": Le presté la sierra a Luis y el taladro a Sam
- act: likewise
  during: answer
  need: familiar
  sentences:
    "y {item}": ¿Y mi cartera?
- act: help
  is: [alone]
  sentences:
    "(ayuda [me]|qué [más] (puedes|sabes|puede) hacer|cómo (funciona [esto]|funcionas|me puedes ayudar)|qué [te] puedo (decir|preguntar)|para qué sirves|abre custody)": ¿Qué puedes hacer?
