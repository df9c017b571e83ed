- act: set_item_access
  set: {visibility: private}
  need: owned
  sentences:
    "(make|keep|mark|set|i want|i would like) {item} [as|to|a|kept|to be] (private|secret|hidden|confidential|to yourself|between us|quiet)": Make my passport private
    "(hide|keep) {item} [hidden|[a] secret|private] from <everyone>": Hide my diary from everyone
    "(stop sharing|unshare|do not share) {item} [with <everyone>]": Stop sharing my diary
    "(do not (tell|let)|i do not want) <everyone> [to] [know|knowing] [where {item} <be>|about {item}|<discover> {item}]": Don't tell anyone where my diary is
    "(only i|no one [else]) (can|should|must|is to) [be able to] (<discover> {item}|know [where {item} <be>])": Only I should see my diary
    "{item} (is|are|should be) [a] (private|secret|surprise)": My diary is private
- act: set_item_access
  set: {visibility: private}
  need: familiar
  sentences:
    "hide ({item}|the (location|whereabouts) of {item}|where {item} <be>)": Hide my passport
- act: set_item_access
  set: {visibility: restricted}
  need: owned
  sentences:
    "(hide|keep) {item} [hidden|[a] secret|private|quiet] from {people:hidden_from}": Keep it secret from Sam
    "(do not (tell|let|show)|i do not want) {people:hidden_from} [[to] (know|knowing|find out|finding out|see|seeing)]": Don't let Sam know
    "(do not (tell|let)|i do not want) {people:hidden_from} [to] ([know|knowing|find out|see] (where {item} <be>|where <i> <stowed> {item}|about {item})|(<discover>|finding|seeing) {item})": Don't tell Sam where my diary is
    "{people:hidden_from} (must|should|can|is) not [to] (know|find out|see) [about {item}|where {item} <be>]": Sam mustn't know
    "{item} (is|are) [a] (secret|surprise) (from|for) {people:hidden_from}": It's a surprise for Sam
    "(restrict|limit) [access to] {item} to [only|just] {people:allowed_user_ids}": Restrict my pills to Carol and Sam
    "(only let|let only|only) {people:allowed_user_ids} [can|should|may] [be able to] (<discover> {item}|know [where {item} <be>])": Only let Carol see my pills
    "(make {item} (visible|available) [only] to|share {item} only with) [only|just] {people:allowed_user_ids} [only]": Make my pills visible only to Carol
- act: set_item_access
  set: {visibility: restricted}
  need: familiar
  sentences:
    "restrict {item}": Restrict my pills
    "share {item} with [only|just] {people:allowed_user_ids} [only]": Share my passport with Sam
    "(let|allow) {people:allowed_user_ids} [to] (<discover> {item}|know where {item} <be>)": Let Carol see my pills
- act: set_item_access
  set: {visibility: shared}
  need: owned
  sentences:
    "(make|mark|set) {item} [as|to] (shared|public|visible to everyone|not private)": Make my passport shared
    "share {item} with <everyone>": Share my diary with everyone
    "(let <everyone>|everyone (can|may)) (<discover> {item}|know (where {item} <be>))": Let everyone see my diary
    "((unhide|stop hiding) {item}|{item} ((is|are) (not|no longer)|(does|do) not need to be) [a] (private|secret) [any more|anymore])": Stop hiding my diary
- act: set_item_access
  set: {visibility: shared}
  need: familiar
  sentences:
    "share {item}": Share my passport
- act: forget_item
  need: foreign
  sentences:
    "(forget|delete|erase|wipe) (everything|all|what you know) [you (know|have)] about {item}": Forget everything about the gas bill
- act: forget_item
  need: owned
  sentences:
    "(forget where {item} <be>|forget where <i> (put|keep|left) {item})": Forget where my diary is
    "(stop (tracking|remembering|keeping track of)|permanently forget) {item}": Stop tracking the old drill
    "(delete|erase|remove|wipe|get rid of) ((the|all|your) (record|records|history) (of|for|about) {item}|{item} from (custody|(your|the) (memory|records)))": Delete the record of my diary
    "[yes [please]|you can] forget [about] {item} [for good|completely|forever|permanently|altogether|entirely]": Forget my old passport
    "yes [please] (delete|erase) {item}": Yes, delete it
- act: forget_item
  need: familiar
  sentences:
    "(delete|erase) {item} [for good|completely|permanently]": Delete my old passport
