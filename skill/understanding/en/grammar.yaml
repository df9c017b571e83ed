# Where the head noun stands in a name ("shed key"), and the verb in a chore ("water the plants").
head: last
verb: first
# "closed" if a compound is one word.
compounds: open
# If adjectives can be told by their endings, a name with any other unknown word is asked about.
adjective_endings: []
# A pattern for the endings of number and case. Without one, `items.language` gives a noun's forms.
noun_ending: ""
# "all" if every noun has a capital letter, so that one does not mark a person's name.
capitals: names
# A pattern for a word that is surely a verb, and so cannot end a name or a place.
verb_form: ""
# A pattern for a person who is named in an object's case, and so cannot be the one who did it.
object_form: ""
# A pattern for what a participle has before its root.
participle_prefix: ""
decimal_mark: "."
# The time zones in which 3/4 is in March.
month_first: [America/, US/]
