# English words for people, and for whose a thing is.

ME: me
# A replay reads borrowers' names by these two, so neither may ever change.
MY: !words my
INTRODUCE: !words my our the

# Each of these makes a name or a place that can be read back in.
OWNED: "{person}'s {thing}"
MEANT_FOR: "{thing} for {person}"
WITH_PERSON: "with {person}"

# A possessive may have lost its apostrophe: "Noras hat".
POSSESSIVE_ENDING: s
OWNER_IN_A_NAME: !pattern '(\w+)[''’]s\b'
POSSESSIVE: !pattern '(?P<person>.+?)(?:[''’‘ʼ`´]s|(?<=s)[''’‘ʼ`´]) (?P<thing>.+)'
# For a language that also says "the keys of Sam".
OWNER_AFTER: null
# Whether a possessive needs no apostrophe.
HAS_BARE_POSSESSIVE: false
TAKES_MORE_THAN_S: !pattern '([^aeiou]y|[sxz]|[cs]h)$'

# These say what kind of thing it is: anybody's licence is a "driver's licence".
GENERIC_OWNERS: !words
  driver drivers learner chef cook baker butcher carpenter plumber painter artist tailor dressmaker
  jeweller jeweler electrician gardener fisherman shepherd captain director builder owner user
  beginner visitor traveller traveler collector men women man woman ladies lady children rubik
  newton parkinson athlete valentine year today tomorrow yesterday week month

MINE_OR_OURS: !pattern '(my|our)(?: own)?(?: (.*))?'

# Who is meant.
FIRST_PERSON: !words me i myself
NOT_PART_OF_A_NAME: !words my our the a an
TITLES: !words mr mrs ms miss dr
# Words of respect that may stand before a member's first name, as in "doña Carmen".
COURTESY: !pattern '(?!)'
PRONOUNS_FOR_OTHERS: !phrases he, him, she, her, they, them, we, us, nobody, no one
ANYBODY: !pattern |
  i|me|my|myself|you|s?he|him|her|it|we|us|our|they|them|the|(no|some|any|every) ?(one|body)
# These are names only when they have a capital.
NAMES_THAT_ARE_WORDS: !words
  will may mark bill rose pat sue grace hope art don ray dawn june jack rob
WORD_OR_PAUSE: !pattern '[^\W_]+(?:[''’](?![sS]\b)[^\W_]+)*|[,;:()/]'

# A place or a note with one of these may be kept from somebody, so every tool asks who may find it.
# "Her" counts only where no noun follows it.
SOMEBODY: !pattern |
  \b(?:s?he|him|her(?= *(?:$|[,;.]|(?:to|until|till|for|about|find|know|see)\b))
  |(?:no|any)[ -]?(?:body|one))\b
# So may one with these, which imply somebody if they name no member.
HIDING: !pattern |
  \b(?:hid(?:den|e|ing)?|concealed|stashed|secre(?:t|ts|tly|cy)|surprises?|private(?:ly)?
  |confiden(?:ce|tial\w*)|discreet\w*|hush|shh+|prying|snooping|out of (?:sight|view)|under wraps|lips(?: are)? sealed
  |between (?:us|ourselves|you and me)|to yourself|off the record|not a (?:word|peep)|keep (?:\w+ )?quiet
  |(?:not|don['’]?t|\w+n['’]t|never) (?:to |be )?(?:tell|told|say|mention|let|share|know|see|find)\w*)\b
# What somebody is said to own, with one of these, may be something that they are yet to be given.
OCCASIONS: !words
  birthday christmas xmas anniversary valentine valentines stocking stockings surprise presents
  gifts

# Relatives.
KIN_PRONOUNS: ["my ", "our "]
KIN_PREFIX: step

# A recogniser spells these by its own country's habit, whatever was said.
KIN_SPELLINGS:
  mom: mum
  mommy: mummy
  momma: mama
  mamma: mama
  grannie: granny
  nanna: nana
  aunty: auntie
  granddad: grandad
KIN: !words
  mum mummy mam mammy mama ma mother dad daddy da papa pa pop pops father gran granny grandma
  grandmother grandmum grandmom nan nana nanny grammy oma nonna abuela grandad grandpa grandfather
  granddaddy gramps grampa opa nonno abuelo aunt auntie uncle cousin niece nephew sister sis brother
  bro son daughter grandson granddaughter wife husband hubby partner girlfriend boyfriend fiance
  fiancee godmother godfather godson goddaughter
KIN_QUALIFIERS: !words step great half big little baby in law

# Presents.
ANY_PRESENT_WORD: !pattern '\b(?:presents?|gifts?|pre(?:ss|zz)ies?|surprises?)\b'
# Its last word, since "Sam's gift card" is Sam's own; but a surprise anything is a surprise.
PRESENT: !pattern |
  (.+ )?(?:presents?|gifts?|pre(?:ss|zz)ies?|surprises?)
  ( (for .+|from (me|us)|(that )?(I|we) .+))?|(.+ )?surprise .+
THING_FOR_PERSON: !pattern '(.+?) for (.+)'
OCCASION: !pattern '([''’]s| for| from)\b.*'
BETWEEN_PEOPLE: !pattern ',? (?:and|&) |, '
