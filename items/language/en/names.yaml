# The English of a thing's name, and of a list of names.

AND: and
OF: of
WITHOUT: without
DEFINITE_ARTICLES: !words the
# An article that is also a letter, as in "vitamin A".
LETTER_ARTICLES: !words a

COUNTERS: !words pair pairs set sets bunch bunches couple deck decks
NAME_DETERMINERS: !words the an my our some
LINKS: &always !words of to for with from without
# These also sit inside compounds ("plug in charger"), so they link only before a determiner.
SOMETIMES_LINKS: &sometimes !words in on at by under near about
ALL_LINKS: !union [*always, *sometimes]
CODES: !words aaa aaaa iii vii viii xxxl hdmi sdhc sdxc dslr
INITIALISM: !pattern '[^aeiouy]{3}'
# These follow the head noun: "AirPods Pro", "hearing aid left", "remote control".
TRAILERS: !words pro max mini plus lite ultra left right spare
TRAILING_PAIRS: !phrases ipad air, macbook air, remote control
SHORT_NOUNS: !words ax ox id pc tv cd dvd vcr gps pj bbq
# C++ and C# are other codes than C.
CODE_SIGNS: !words plus sharp
# A last letter is a label, as in "tub E", except in "Jell-O" and "USB-C".
JOINED_LETTERS: !words o
JOINED_TO_A_LETTER: !words usb

# Nouns that are written as one word, but often called by their last part alone. It takes a list:
# a stepladder is a ladder, but a microphone is no phone and a carpet no pet.
COMPOUNDS: !words
  bath-robe bed-sheet cell-phone dish-cloth dish-towel door-key eye-glasses face-mask foot-stool
  hair-brush hand-bag hand-saw head-scarf lawn-mower over-coat pen-knife pocket-knife rain-coat
  sauce-pan smart-phone smart-watch step-ladder step-stool tea-kettle tele-phone wrist-watch

# Words that tell one thing from its twin.
DISTINGUISHING: !grouped
  side:
    side, left, right, front, back, rear, top, bottom, upper, lower, inner, outer, inside, outside,
    upstairs, upstair, downstairs, downstair, north, south, east, west
  colour:
    red, orange, yellow, green, blue, purple, violet, pink, brown, black, white, gray, grey, silver,
    gold, beige, tan, navy, teal, maroon, turquoise, cream, ivory, burgundy, khaki
  time:
    am, pm, morning, noon, midday, afternoon, evening, night, nighttime, daytime, bedtime,
    breakfast, lunch, dinner, monday, tuesday, wednesday, thursday, friday, saturday, sunday
SPARES: !words
  spare backup extra other another replacement duplicate reserve old 2nd 3rd additional alternate
  secondary standby
# After a spare word, these show that it means something else: "extra large", "second hand".
NOT_A_SPARE: !words
  large small long wide firm strong strength virgin thick soft hot hand grade spice fashioned bay
SPARE_PAIRS: !phrases back up

# Symbols become words before a name is cut up.
REWRITES: !rules
  - ['(?<!\S)([\"''])(\w{2}.*?)\1(?!\w)', '\2']  # Quotation marks are not inches or feet.
  - ['(?<=\d)(\"|'''')', ' inch ']
  - ['(?<=\d)''(?!s)', ' foot ']
  - ['(?<=[^\W\d])''s\b', '']
  - ['\s(''n''?|n'')\s|&|\s\+\s|(?<=[a-z]{2})\+(?=[a-z]{2})', ' and ']
  - ['''', '']
  - ['\+', ' plus ']
  - ['(?<!\S)-(?=\.?\d)', ' minus ']
  - ['(?<=\b[a-g])#', ' sharp ']
  - ['%', ' percent ']
  - ['°', ' degree ']
  - ['\$(\d[\d.,]*)', '\1 dollar ']
  - ['£(\d[\d.,]*)', '\1 pound ']
  - ['€(\d[\d.,]*)', '\1 euro ']
  - ['(?<=\d),(?=\d{3}(?!\d))', '']
  - ['(?<=\d),(?=\d)', '.']
  - ['(?<![\w.])\.(?=\d)', '0.']
  - ['(?<=\d) ?x ?(?=\d)', ' by ']
  - ['\bdouble[ -]a\b', 'aa']
  - ['\btriple[ -]a\b', 'aaa']
# A word is matched by what it lacks, because \w leaves out combining marks.
TOKEN: !pattern '[0-9]+(?:(?:st|nd|rd|th)s?\b|(?:[./][0-9]+)*)|[^0-9\s./]+'

LIST_JOIN: !pattern ',? (?:and|&|plus|as well as|along with) (?:also )?|, '
LEADING_DETERMINER: !pattern '(?:my|our|the|an?|some|\S+[''’]s|\S+s[''’]) '
KIT: !pattern ' *(?:(?:the|my|our|an?) +)?(?P<name>.+?)(?P<kit> +kit)?[ .]*'
LEADING_ARTICLE: !pattern '(?:the|an?) '
LINK_IN_A_NAME: !pattern ' (?:of|for|to|with|from|about) '
EVERYTHING: !pattern |
  (?:every ?thing|the (?:whole )?lot|all(?: of (?:it|them))?|it all|all (?:of )?(?:(?P<whose>my
  |\S+(?=['’]s ))(?:['’]s)? |the |our |his |her |their |that |those )?(?:stuff|things|items)|
  (?:the )?(?:stuff|things)(?= (?:in|on|from) )|the contents(?= of ))(?:(?: (?:that|which))?
  (?:['’]s| is| was| are| were)? (?:(?:from|out of|off(?: of)?|(?<=contents )of) (?P<source>.+)|
  (?P<place>(?:in|on|at|under|inside|behind|beside|by|next to) .+|(?:up|down)stairs))|
  (?: that)? (?P<holder>.+?)(?: ha(?:s|d|ve)(?: got)?|(?: ha(?:s|d|ve))? (?:borrowed|took)))?\W*
LEADING_PRONOUN: !pattern '(?:my|our) '
# Only in lower case, which spares a title such as "Some Like It Hot".
POINTING_OPENER: !pattern |
  (?-i:^(?:(?:some|th(?:is|at|ese|ose))(?: of)? (?=\S)|(?:all|both)(?: of)? (?=(?:my|our|the) )))
NO_NAME: !pattern '(it|them|they|mine|something|th(is|at|ese|ose)( ones?)?)\W*'
# Left out of a typed search.
UNSEARCHED: !words the my our
# What people call their last change, when they do not say what it was about.
LAST_CHANGE: !words it them that this those the my our a last latest one thing change report
# What they may call it besides, by its ChangeKind: "undo the search".
CHANGES_CALLED:
  hidden_item_added: hidden item
  item_forgotten: forgotten item
  nickname_added: nickname
  search_begun: search
  kit_changed: kit
  booking_changed: booking reservation
  plan_begun: plan
  step_answered: step
  care_note: care note
  care_task: care task
  care_message: care message
  care_audience: audience
  care_hand_over: hand over handover
  care_refusal: refusal

# Offered for a second thing of one name.
QUALIFIED: "{word} {thing}"
BORROWED: borrowed
LENT: lent
ORDINAL_QUALIFIERS: [second, third]

# What joins a name to a description of the thing: "the one that has tape on it".
NOT_OF_A_NOTE: !words
  the a an my our of with that which has have is are one ones thing on in round around it them its
