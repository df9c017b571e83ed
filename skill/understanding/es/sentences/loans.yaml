- act: checked_out
  need: bare
  sentences:
    "[{who}] <ya> ([le|les] <presté>|(le|les) <dejé>) <t> ({item} [<prestado>] [[por|durante] {span}] <t> a {person:holder_id}|a {person:holder_id} {stock})": Le presté el taladro a Luis
    "[{who}] <ya> ([le|les] <presté>|(le|les) <dejé>) {item} a {person:holder_id} {span}": Le presté el taladro a Luis una semana
    "([{who}] <ya> [se] {it}|{item} <ya> [se] <lo>) (<presté>|(tengo|tenemos) <prestado>) <t> a {person:holder_id}": El taladro se lo he prestado a Luis
    "([{who}] <ya> se {it}|{item} <ya> se <lo>) <dejé> <t> [<prestado>] a {person:holder_id}": Se lo dejé a Luis
    "a {person:holder_id} <ya> (le|les) (<presté>|<dejé>) <t> {item}": A Luis le presté la sierra
    "{person:holder_id} <ya> ([me|nos] (<he> (pedido|tomado|cogido)|pidió|tomó|cogió|agarró)|se [me|nos] (<he> llevado|llevó)|tiene) (<prestado> {item}|{item} <prestado>)": Luis se llevó prestada la sierra
    "({item} <es> de {person:lender} [y|que] (me|nos) <lo> <presté>|{person:lender} <ya> (me|nos) (<presté>|<he> dejado <prestado>|dejó <prestado>) <t> {item}|(me|nos) <presté> {person:lender} {stock}|{item} (me|nos) <lo> <presté> {person:lender})": Marta me prestó una escalera
    "<yo> [le|les] ((he|hemos) (pedido|tomado|cogido)|pedí|pedimos|tomé|cogí) ((<prestado> {item}|{item} <prestado>) (a|de) {person:lender}|<prestado> a {person:lender} {stock})": Le pedí prestado el taladro a Marta
- act: checked_out
  need: bare
  wants: [lender]
  sentences:
    "((me|nos) (han prestado|prestaron)|<yo> (he pedido|pedí) <prestado>) {item}": Me han prestado una carretilla
- act: checked_out
  need: bare
  is: [unsure, lasting]
  sentences:
    "{person:lender} <ya> (me|nos) <dejé> {item}": Marta me ha dejado su escalera
    "<yo> (le|les) (encargué|encargamos|<he> encargado) {known} a {person:holder_id}": Le encargué la tienda a Luis
- act: checked_out
  # He may as well have come down the stairs as come for the ladder.
  need: familiar
  is: [unsure, lasting]
  sentences:
    "({person:holder_id} <ya> (vino|ha venido|pasó)|<ya> (vino|ha venido|pasó) {person:holder_id}) por {stock}": Luis vino por la escalera
- act: checked_out
  past: never
  sentences:
    "<yo> [le|les] (estoy|estamos) prestando {item} a {person:holder_id}": Le estoy prestando la sierra a Luis
- act: checked_out
  sentences:
    "{item} <estar> (<prestado>|en préstamo) (a|con) {person:holder_id}": El taladro está prestado a Luis
    "({person:holder_id} <ya> <vino>|<ya> <vino> {person:holder_id}) (<a_por> {stock}|(<a_por>|por) {stock} y se <lo> (<he> llevado|llevó))": Luis vino a por la escalera
    "{person:holder_id} [me|nos] (<he> pedido|pidió) [<prestado>] {item} [<prestado>] y se <lo> (<presté>|<dejé>|<di>|<he> llevado|llevó)": Luis me pidió la escalera y se la presté
    "{person:holder_id} [me|nos] ((va a|tiene que) (devolver|traer)|devolverá|traerá|devuelve|trae) {lent} {when}": Luis devolverá la tienda el viernes
    "[{person:holder_id}] ([me|nos] {it} ((va a|tiene que|debe) (devolver|traer)|devolverá|traerá|devuelve|trae)|(va a|tiene que|debe|prometió|quedó en) (devolver|traer) [me|nos] {it}) {when}": Me la devuelve el viernes
    "((alarga|amplía|extiende|prolonga|prorroga) el préstamo de {item}|{person:holder_id} (puede quedar se|se puede quedar|se queda|puede tener) [con] {item}) <hasta>": Luis puede quedarse la tienda hasta el miércoles
- act: checked_out
  wants: [holder_id]
  sentences:
    "<yo> [le] ((he|hemos) prestado|presté|prestamos) {simple}": He prestado la escalera
- act: checked_out
  need: familiar
  is: [lasting]
  sentences:
    "<yo> (le|les) <di> ({item} a {person:holder_id}|a {person:holder_id} {stock})": Le di la escalera a Sam
    "({holder} [ahora|todavía|aún] tiene [ahora|todavía] {stock}|({item} [ahora] <lo>|{it}) tiene [ahora|todavía] {holder}|{item} <estar> con {member:holder_id})": Sam tiene el taladro
    "({holder} [(vino|ha venido|pasó) y] <ya> se (<he> llevado|llevó) <t> {item}|({item} se <lo>|se {it}) (<he> llevado|llevó) {holder}|se (<he> llevado|llevó) {holder} {stock}|{member:holder_id} (<he> (cogido|tomado|agarrado)|cogió|tomó|agarró) {item})": Sam se llevó la escalera
    "<yo> (me (he llevado|llevé|llevo) {item}|(llevo|tengo|traigo) {item} (encima|conmigo)|{item} <lo> (tengo yo|(llevo|tengo|traigo) (encima|conmigo)))": Me he llevado la escalera
- act: checked_in
  sentences:
    "[{holder}] <ya> [me|nos|le|les] <devolví> <t> {item} [a {who:_}|a su (sitio|lugar)|{place}|{destination}]": Luis me devolvió el taladro
    "<ya> [me|nos] <devolví> {holder} {stock}": Ya me ha devuelto Luis el taladro
    "([{holder}] <ya> [me|nos|se] {it}|{item} <ya> [me|nos|se] <lo>) <devolví> [{holder}|a {who:_}]": Luis ya lo ha devuelto
    "<ya> (le|les) <devolví> a {who:_} {stock}": Le devolví a Marta la escalera
    "[{holder}] <ya> [me|nos] <trajo> <t> ({lent}|{item} de (vuelta|regreso))": Luis trajo la tienda
    "({holder} <ya> <vino>|<ya> <vino> {holder}) (<a_devolver>|y [me|nos] (<devolví>|<trajo>|<dejé>)) {lent}": Ha venido Luis a devolverme la tienda
    "(<ya> [me|nos] <trajo> {holder} {lent}|{lent} <ya> [me|nos] <lo> <trajo> [{holder}])": La tienda ya me la trajo Luis
    "(ya (tengo|tenemos) {lent}|{lent} ya <lo> (tengo|tenemos)) (en casa|aquí)": Ya tengo la tienda en casa
    "(<yo> (<he> recuperado|recuperé|recuperamos) {item}|<ya> tengo ({item} de vuelta|de vuelta {item}|{lent} (otra vez|de nuevo))|({lent} <ya> <lo>|<ya> {it}) tengo de vuelta)": He recuperado el taladro
    "{item} <ya> (<estar> de (vuelta|regreso)|(ha|han) vuelto|volvió|(está|fue) (devuelto|devuelta)) [{place}]": La escalera ya está de vuelta
    "{holder} <ya> [me|nos] [lo] <devolví> {everything}": Luis lo ha devuelto todo
- act: checked_in
  need: saved
  sentences:
    "{holder} <ya> [me|nos] <devolví> {count}": Luis devolvió seis
