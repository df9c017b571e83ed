- act: secret
  sentences:
    "(<haz> ({item} <privado>|<privado> {item})|(quiero|haz) que [{item}] (sea|sean|quede|queden) [un] <privado>)": Haz privado mi pasaporte
    "(<oculta> [se|le|les] {item} (a|de|para) <todos>|(deja de compartir|no compartas|no comparta) {item} [con <todos>]|<oculta> {it})": Oculta mi diario a todos
    "(no [se] [<lo>|le|les] <digas> [nada] [a <todos>]|[no quiero|para|sin] que (<todos> [no] <sepa>|no <sepa> [<todos>])) <de_eso>": No le digas a nadie dónde está mi diario
    "lo de {item} (que (<todos> [no] <sepa>|no <sepa> <todos>)|no [se] [<lo>|le|les] <digas> [nada] a <todos>|ni una palabra [a <todos>]|<es> [un] <privado>)": Lo del diario que no lo sepa nadie
    "lo de {item} (que ({people:hidden_from} no <sepa>|no <sepa> {people:hidden_from})|(no [se] [<lo>|le|les] <digas> [nada]|ni una palabra) a {people:hidden_from})": Lo del diario no se lo digas a Sam
    "(solo yo|nadie [más]) [<lo>] (puedo|puede|debo|debe|tiene que) <saber> <de_eso>": Solo yo puedo ver mi diario
    "[{item}] (<es>|va a ser|será) [un|una|algo] (<privado>|sorpresa|regalo sorpresa|solo para mí)": Es una sorpresa
    "(en (privado|secreto|confianza)|a escondidas|[que] [esto|eso|aquí] [quede|queda|se queda] entre (tú y yo|usted y yo|nosotros|nosotras|nos)|solo para mí|no quiero que <sepa>|[de (esto|eso)] ni ((una|media) palabra|mu|pío) [a <todos>]|[tú] (chitón|calladita|calladito|ni mu|ni pío)|de esto nada a <todos>|(guarda|guarde) [me] el secreto)": Entre tú y yo
    "(<oculta> [se|le|les] ({item} (a|de|para) {people:hidden_from}|a {people:hidden_from} {stock})|<haz> {item} <privado> (para|de|a) {people:hidden_from})": Ocúltaselo a Sam
    "(no [se] [<lo>|le|les] <digas> <de_eso> a {people:hidden_from} <de_eso>|a {people:hidden_from} no [se] [<lo>|le|les] <digas> <de_eso>)": No se lo digas a Sam
    "[no quiero|para|sin|no dejes] que ({people:hidden_from} no <sepa>|no <sepa> {people:hidden_from}) <de_eso>": Que Sam no se entere
    "(no quiero|sin|no dejes) que ({people:hidden_from} <sepa>|<sepa> {people:hidden_from}) <de_eso>": Sin que Sam lo sepa
    "{people:hidden_from} no [<lo>|se] (debe|deben|puede|pueden|tiene que|debería) (<saber>|enterar) <de_eso>": Sam no debe saberlo
    "([{item}] <es> [un|una] (sorpresa|sorpresita|secreto|regalo [sorpresa]|regalito) para|(ni (mu|pío|media palabra)|nada de decir le) a|ni una palabra a|a escondidas de) {people:hidden_from}": Es una sorpresa para Sam
- act: secret
  need: familiar
  sentences:
    "<oculta> [la ubicación de|dónde <estar>] {item}": Oculta mi pasaporte
- act: set_item_access
  set: {visibility: restricted}
  sentences:
    "(que solo {people:allowed_user_ids} (pueda|puedan) (ver|encontrar)|solo {people:allowed_user_ids} (puede|pueden|podemos) (ver|encontrar|saber dónde <estar>)) {item}": Solo Carol puede ver mis pastillas
    "(restringe|limita) {item} a {people:allowed_user_ids}": Restringe mis pastillas a Carol y Sam
- act: set_item_access
  set: {visibility: restricted}
  need: familiar
  sentences:
    "<comparte> {item} [solo] con {people:allowed_user_ids}": Comparte mi pasaporte con Sam
    "(deja|permite) que {people:allowed_user_ids} (vea|vean|encuentre|sepa dónde <estar>) {item}": Deja que Carol vea mis pastillas
- act: set_item_access
  set: {visibility: shared}
  sentences:
    "(<comparte> {item} con (todos|todo el mundo|los demás|[toda] la (familia|casa))|<haz> ({item} [como] (público|pública|compartido|compartida|visible para todos)|(público|pública|públicos|públicas) {item}))": Comparte mi diario con todos
    "((deja de ocultar|todos pueden ver|que todos (vean|puedan ver)) {item}|{item} ya no <es> [un] <privado>)": Deja de ocultar mi diario
- act: set_item_access
  set: {visibility: shared}
  need: familiar
  sentences:
    "<comparte> {item}": Comparte mi pasaporte
- act: forget_item
  sentences:
    "(<olvida> [de] [todo [lo que sabes] (sobre|de)|dónde (<estar>|<puse>)]|<borra> (todo [lo que sabes] (sobre|de)|el (registro|historial) de)|deja de (seguir|recordar)) {stock} [para siempre|por completo]": Olvida mi pasaporte viejo
- act: forget_item
  need: familiar
  sentences:
    "<borra> {stock} [para siempre|por completo|de (tu memoria|la memoria|la lista|el registro|custody)]": Borra mi pasaporte viejo
