YOU: you
SOMEONE: someone
ME_AS_YOU: []
PREPOSITION_BY_CONCEPT: {}
# Finds a verb that may be the sayer's own, and gives its forms for the sayer and for anybody else.
SAYERS_VERB: !pattern '(?!)'
SAYERS_VERBS: {}
