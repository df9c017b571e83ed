# How a noun phrase is built. English is read by this only to be heard in another language.
# Another language's file gives only what differs.

HEAD_COMES_FIRST: false
CAPITALISES_NOUNS: false
# Letters that make another word, and so are not dropped as accents are.
LETTERS: {}
# These are expanded for reading and made again for speech. A short form is only read.
CONTRACTIONS: {}
SHORT_FORMS: {}

# A column is a gender, or a plural ("p"), or both. A determiner has a row of forms for each case:
# first the case of a place, then that of a name by itself, then any others. A dash is no word.
COLUMNS: [n, p]
DETERMINERS:
  the: [the the]
  a: [a some, an some]
  my: [my my]
  our: [our our]
  your: [your your]
  their: [their their, her her]
  his: [his his, its its]
  this: [this these, that those]
# The words that join two noun phrases, under their English. The first of each is the one said.
LINKS: !grouped
  {of: of, for: "for, to", with: with, without: without, and: and, from: from}
OPENS_A_CLAUSE: !words that which where i we you he she it they not or

# Rules are tried in order. These are given the singular, a slash and the gender.
PLURALS: !rules
  - ['(s|x|ch|sh)/', '\1es/']
  - ['([^aeiou])y/', '\1ies/']
  - ['/', 's/']
# For a noun that is not in the lexicon. Null if its spelling does not show its number.
LOOKS_PLURAL: !pattern '[^su]s$'
# What gives the forms of an unknown word one key. English then takes off a last "s".
UNKNOWN_STEMS: []
# Endings that a listed noun may also have.
SINGULAR_ENDINGS: []
PLURAL_ENDINGS: []
PLURAL_IN_A_PLACE: []
# An adjective's feminine. A language that has one also gives its adjectives a plural.
FEMININE: []
# An adjective's ending in a place, then in a name by itself, then any others.
ADJECTIVE_ENDINGS: [""]
# Concepts whose adjective comes first, where others follow their noun.
BEFORE_THE_NOUN: []

# What may end the first part of a compound that is written as one word, and its stem's ending.
COMPOUND_JOINS: []
# These join "first/gender+second", as one word if the plus stays.
# With none, two nouns are linked by the word for "of".
COMPOUND: !rules
  - ['/\w*\+', ' ']
OWNER_BEFORE: !pattern "(.+)(?:['’]s|(?<=s)['’])"
OWNED_TAKES_AN_ARTICLE: false
LABELS_TAKE_AN_ARTICLE: false

# What is said for each relation of places.RELATIONS.
PREPOSITIONS:
  in: in
  "on": "on"
  atop: on top of
  under: under
  above: above
  by: next to
  behind: behind
  before: in front of
  leftof: to the left of
  rightof: to the right of
  outside: outside
  between: between
  opposite: opposite
  against: against
  with: with
# In place of the word for "in" or "on".
PREPOSITION_BY_CONCEPT: {shelf: "on"}
# After these, one case says where a thing is, and another where it was put.
TAKES_TWO_CASES: []
# Whole places that are not said word by word.
SET_PHRASES:
  upstairs: [upstairs]
  downstairs: [downstairs]
  outside: [outside]
  at home: [at home]
  at work: [at work]
ME: me

# For a word that the lexicon lacks: a pattern for each gender that its ending makes certain, and
# rules that may turn a diminutive into a listed noun.
GENDER_BY_ENDING: {}
DIMINUTIVES: []
