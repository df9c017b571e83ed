- act: private
  need: sure
  sentences:
    "(make|keep|mark|set) {item} [as|to|a] (private|secret|hidden|confidential)": Make my passport private
    "(hide|keep) {item} [hidden|secret|private] from <everyone>": Hide my diary from everyone
    "(stop sharing|unshare|do not share) {item} [with <everyone>]": Stop sharing my diary
    "do not (tell|let) anyone [else] [know] (where {item} <be>|about {item})": Don't tell anyone where my diary is
    "(only i|no one else) (can|should) [be able to] (<discover> {item}|know where {item} <be>)": Only I should see my diary
    "{item} (is|are|should be) [a] (private|secret)": My diary is private
    "do not tell anyone [else]": Don't tell anyone
- act: private
  need: tangible
  sentences:
    "hide {item}": Hide my passport
- act: shared
  need: sure
  sentences:
    "(make|mark|set) {item} [as|to] (shared|public|visible to <everyone>|not private)": Make my passport shared
    "share {item} with <everyone>": Share my diary with everyone
    "let <everyone> (<discover> {item}|know where {item} <be>)": Let everyone see my diary
    "(unhide|stop hiding) {item}": Stop hiding my diary
    "<everyone> (can|may) (<discover> {item}|know where {item} <be>)": Everyone can see my diary
- act: shared
  need: tangible
  sentences:
    "share {item}": Share my passport
- act: restricted
  need: sure
  sentences:
    "(restrict|limit) [access to] {item} to [only|just] {people}": Restrict my pills to Carol and Sam
    "(only let|let only) {people} (<discover> {item}|know where {item} <be>)": Only let Carol see my pills
    "only {people} (can|should|may) [be able to] (<discover> {item}|know where {item} <be>)": Only Carol can find my pills
    "make {item} (visible|available) [only] to [only|just] {people} [only]": Make my pills visible only to Carol
    "share {item} (only with|with (only|just)) {people}": Share my diary only with Sam
- act: restricted
  need: tangible
  sentences:
    "restrict {item}": Restrict my pills
    "share {item} with {people} [only]": Share my passport with Sam
    "(let|allow) {people} [to] (<discover> {item}|know where {item} <be>)": Let Carol see my pills
- act: forget
  need: any
  sentences:
    "forget (everything|all|what you know) about {item}": Forget everything about the gas bill
- act: forget
  need: sure
  sentences:
    "(forget where {item} <be>|forget where <i> (put|keep|left) {item})": Forget where my diary is
    "(stop (tracking|remembering|keeping track of)|permanently forget) {item}": Stop tracking the old drill
    "(delete|erase|remove) (the|all|your) (record|records|history) (of|for|about) {item}": Delete the record of my diary
    "(delete|erase|remove) {item} from (custody|your (memory|records))": Remove the kayak from your records
    "yes [please] (forget|delete) {item} [for good]": Yes, forget it
    "forget [about] {item} [for good|completely|forever|permanently]": Forget my old passport
- act: forget
  need: tangible
  sentences:
    "(delete|erase) {item}": Delete my old passport
