YOU: you
SOMEONE: someone
ME_AS_YOU: []
PREPOSITION_BY_CONCEPT: {}
# Finds a verb that may be the sayer's own, and gives its forms for the sayer and for anybody else.
SAYERS_VERB: !pattern '(?!)'
SAYERS_VERBS: {}
# For a verb that is not listed, the rules that make each of those forms.
SAYERS_VERB_ENDINGS: [[], []]
# Where the verb needs its subject, what stands for it in each, and what "myself" is to anybody else.
SAYERS_SUBJECT: ["", ""]
MYSELF_AS_THEM: []
# In a group, the words that open a relative clause and must not be contracted.
RELATIVE_OPENING: !pattern '(?!)'
