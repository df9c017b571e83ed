# A secret hides what the same utterance saves, or else the thing that is named or was last meant.
- act: secret
  need: owned
  sentences:
    "(make|keep|mark|set|i want|i would like) {item} [as|to|a|kept|to be] (private|secret|hidden|confidential|to yourself|between (us|ourselves|you and me)|quiet|under (wraps|your hat))": Make my passport private
    "((hide|keep) {item} [hidden|[a] secret|private] from <everyone>|(stop sharing|unshare|do not share) {item} [with <everyone>])": Hide my diary from everyone
    "((do not|never) (tell|let|show)|i do not want) <everyone> [to] [<knowing>|<discover>] <about_it>": Don't tell anyone where my diary is
    "(only i|nobody [else]) (can|should|must|is to|needs to) [be able to] (<knowing>|<discover>) <about_it>": Only I should see my diary
    "{item} (is|are|should be) [a|top] (private|secret|surprise|confidential|[just] between (us|you and me))": My diary is private
    "(privately|secretly|in (private|secret|confidence)|confidentially|[just] between (us|ourselves|you and me|the two of us)|mum is the word|(do not (say|breathe)|not) a word [to <everyone>]|tell nobody|do not tell|keep quiet [about {item}]|for (my|your) (eyes|ears) only|[strictly] off the (record|books)|close to (my|your) chest)": Between you and me
    "({item} (goes|is to go|must go) no further|keep mum|you did not hear (it|that|this) from me)": That goes no further
    "(hide|keep) {item} [hidden|[a] secret|private|quiet|away] from {people:hidden_from}": Keep it secret from Sam
    "((do not|never) (tell|let|show)|i (do not|would not) want|without (telling|letting)) {people:hidden_from} [to] [<knowing>|<discover>|finding] <about_it>": Don't let Sam know
    "{people:hidden_from} ((must|should|is) not [to] [be able to] (<knowing>|<discover>)|can not (know|find out)) <about_it>": Sam mustn't know
    "without ({people:hidden_from}|<everyone>) <knowing>": Without Sam knowing
    "(make sure|i would rather|i hope|so [that]) {people:hidden_from} (can|does|did|do|will) not (<knowing>|<discover>) <about_it>": Make sure Sam doesn't find out
    "((do not (say|breathe)|not) a word|(do not say anything|say nothing)|do not mention {item}) [(about|of) {item}] to {people:hidden_from}": Not a word to Sam
    "({item} (is|are) [a] (secret|surprise|present|gift) (from|for)|everyone (but|except|apart from)) {people:hidden_from} [can (know|see)]": It's a surprise for Sam
- act: secret
  need: familiar
  sentences:
    "hide ({item}|the (location|whereabouts) of {item}|where {item} <be>)": Hide my passport
- act: set_item_access
  set: {visibility: restricted}
  need: owned
  sentences:
    "(restrict|limit) [access to] {item} to [only|just] {people:allowed_user_ids}": Restrict my pills to Carol and Sam
    "(only let|let only|only) {people:allowed_user_ids} [can|should|may] [be able to] (<discover> {item}|know [where {item} <be>])": Only let Carol see my pills
    "(make {item} (visible|available) [only] to|share {item} only with) [only|just] {people:allowed_user_ids} [only]": Make my pills visible only to Carol
- act: set_item_access
  set: {visibility: restricted}
  need: familiar
  sentences:
    "restrict {item}": Restrict my pills
    "share {item} with [only|just] {people:allowed_user_ids} [only]": Share my passport with Sam
    "{people:allowed_user_ids} (can|may|is allowed to) (know (about {item}|where {item} <be>)|(see|find) {item} too)": Carol can know about my pills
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
    "[you can] forget [about] {item} [for good|completely|forever|permanently|altogether|entirely]": Forget my old passport
- act: forget_item
  need: familiar
  sentences:
    "(delete|erase) {item} [for good|completely|permanently]": Delete my old passport
