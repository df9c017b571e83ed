# English words that matter, or do not, in a note, a task or a question.
# They are matched against text without case or accents, so write none.

# Snowball's name for the language. English needs none, since both databases stem it themselves.
STEMMER: ""
# Forms that the stemmer does not bring together.
IRREGULAR: {}
# Whether a word can lie inside another, as "Nuss" does in "Nussschokolade".
HAS_CLOSED_COMPOUNDS: false

POSSESSIVE: !pattern (?<=\w)'s\b
# Not after a title or an initial, nor before a number: "St. Mary's", "No. 12". It sees capitals.
SENTENCE_END: !pattern |
  (?-i:(?<=[.?!])(?<!\b(?:Dr|Mr|Ms|St)\.)(?<!\bMrs\.)(?<!\bProf\.)(?<!\b[A-Za-z]\.)\s+(?=[^\d\s])
  |\n+)
FILLER_AS_A_NOUN: !pattern (?:\b(?:the|a|my|our|his|her|their)|\w['’]s) (will|can)\b
# Forms that no stemmer brings together. Notes store their words so: a change needs a migration.
BASE_FORMS: !grouped
  {eat: "ate, eaten", begin: "began, begun", buy: bought, break: "broke, broken", bring: brought,
  build: built, come: came, catch: caught, child: children, choose: "chose, chosen",
  drink: "drank, drunk", drive: "drove, driven", feed: fed, foot: feet, fall: "fell, fallen",
  feel: felt, forget: "forgot, forgotten", find: found, freeze: "froze, frozen",
  give: "gave, given", go: "went, gone, goes", hold: held, hide: "hid, hidden", hang: hung,
  keep: kept, knife: knives, lend: lent, lose: lost, make: made, man: men, meet: met, mouse: mice,
  pay: paid, run: ran, ring: "rang, rung", say: said, see: seen, send: sent, shelf: shelves,
  sleep: slept, sell: sold, spend: spent, speak: "spoke, spoken", take: "taken, took",
  tooth: teeth, throw: "threw, thrown", tell: told, wake: "woke, woken", woman: women,
  wear: "wore, worn", write: "wrote, written"}
FILLERS: !words
  a about again am an and any anybody anyone anything are as at be been but by can could did
  didnt do does doesnt dont find for from get got had has have he her here him his how i if im in
  is isnt it its just know last many me much my note notes of on or our please say she should so
  some somebody someone something tell than that the their them then there these they this those
  to us was we were what when where which who whom whose why will with would you your
ARTICLES: !words a an the my our is are where what
# A caregiver may list "no peanuts" or "dairy products", and no purchase is worded so.
NOT_THE_THING: !words no all allergy allergies allergic containing food foods product products
SEPARATOR: !pattern '[,;/&+]|\s(and|or)\s'
# Words of a request that do not say which thing is wanted.
WORDS_OF_A_REQUEST: !words
  new more another replacement spare extra fresh buy need pack packet out up off not no
# Words of a report that do not say which thing is wrong.
FAULTS: !words
  break broke work working leak leaking run running low nearly almost stopped stuck faulty
  wont doesnt still again keep problem wrong
OPPOSITES: [!words on off, !words in out, !words up down, !words to from]
WORDS_FOR_A_TASK: !words task chore job problem purchase
WORDS_FOR_A_QUESTION: !words question
WORDS_FOR_NONE: !words none no neither
EVERYONE: !phrases everyone, everybody, anyone, anybody, someone, somebody, us, household
AMOUNT: !pattern |
  (?a)(?:[£$€]|usd|gbp|eur|dollars?|pounds?|euros?)? ?
  (?=\.?\d)(?P<whole>[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.(?P<fraction>\d+))? ?
  (?:[£$€]|usd|gbp|eur|dollars?|pounds?|euros?)?
BUYING: !pattern |
  ^\W*(?:\w+ ){0,3}?(?:buy|order|reorder|purchase|restock|stock up|shop for
  |(?:get|grab|fetch|pick up)(?! rid| out))\b
NOT_BUYING: !pattern \b(?:not|don'?t|never|stop|cancel|prescription)\b
# What a question can gain or lose and still ask the same: politeness, and the present's and the
# future's helping verbs. "Was" and "did" are not here, because they ask about another time.
INCIDENTAL: !pattern |
  ^(?:(?:so|and|please) )?(?:do you know|(?:can|could) you tell me|tell me|i wonder)\b
  |\b(?:a|an|the|again|please|so|am|is|are|do|does|will|be(?= \w+ing\b)
  |going to(?= (?:be|come|visit|arrive|call|ring)\b))\b
SAID_ALIKE: {what time: when}

# The rest do a stemmer's work.
VERB_ENDINGS: [ed, ing]
# As in "nutty", "alcoholic", "salted" and "caffeinated".
ADJECTIVE_ENDINGS: ["y", ic, ed, ated]
# "Coming" asks the same as "comes".
CONTINUOUS_ENDINGS: [ing]
PRESENT_ENDINGS: [s, es]
# What taking an ending off a word may have changed: "nutt", "caffein", "tidi".
STEM_SPELLINGS: [[$, e], ['(.)\1$', '\1'], [i$, "y"]]
