# The German of a list of names. en/names.yaml explains each name.

AND: und
LIST_JOIN: !pattern ',? (?:und|&|sowie|samt) (?:auch )?|, '
LEADING_DETERMINER: !pattern '(?:(?:mein|unser|ein)(?:e[mnrs]?)?|d(?:e[mnr]|ie|as)) '
KIT: !pattern
  ' *(?:(?:(?:mein|unser|ein)(?:e[mn]?)?|de[mnr]|die|das) +)?(?P<name>.+?)(?P<kit>[ -]?set)?[ .]*'
LEADING_ARTICLE: !pattern '(?:ein(?:e[mnr]?)?|d(?:e[mnr]|ie|as)) '
LINK_IN_A_NAME: !pattern ' (?:von|vom|für|zu[mr]?|mit|über) '
EVERYTHING: !pattern |
  (?:alles|(?:alle? |die ganzen )(?:(?P<whose>meine|(?-i:[A-Z])\S+(?=s ))s? |unsere |die )?(?:Sachen|Dinge)
  |die (?:Sachen|Dinge)(?= (?:in|im|auf|aus|von|vom) )|de[nr] Inhalt(?= ))
  (?:(?:,? (?:was|die))?\x20(?:(?:aus|von|vom|de[rs]) (?P<source>.+?)
  |(?P<place>(?:in|im|auf|an|am|unter|hinter|neben|bei|beim) .+?|oben|unten))(?: (?:ist|sind|liegt|liegen|war))?
  |,? (?:was|die) (?P<holder>.+?)(?: (?:aus)?geliehen)? hat(?:te)?)?\W*
LEADING_PRONOUN: !pattern '(?:mein|unser)(?:e[mnrs]?)? '
POINTING_OPENER: !pattern
  '^(?:(?:diese[mnrs]?|jene[mnrs]?|einige)(?: von)? (?=\S)|(?:alle?|beide) (?=(?:meine|unsere|die) ))'
NO_NAME: !pattern '(es|er|sie|ihn|ihm|das|die|der|den|dies(?:e[nrs]?)?|etwas|meins|meine[nr]?)( da| hier)?\W*'
UNSEARCHED: !words der die das den dem mein meine meinen unser unsere von vom
LAST_CHANGE: !words es das die der den meine letzte letzten letztes eine sache änderung meldung
CHANGES_CALLED:
  hidden_item_added: versteckte Sache
  item_forgotten: vergessene Sache
  nickname_added: Spitzname Spitznamen
  search_begun: Suche
  kit_changed: Set
  booking_changed: Reservierung Buchung
  plan_begun: Plan
  step_answered: Schritt
  care_note: Notiz
  care_task: Aufgabe
  care_message: Nachricht
  care_audience: Empfänger
  care_hand_over: Übergabe
  care_refusal: Ablehnung

QUALIFIED: "{thing} ({word})"
BORROWED: geliehen
LENT: verliehen
ORDINAL_QUALIFIERS: [zwei, drei]
NOT_OF_A_NOTE: !words
  der die das den dem ein eine einem einen einer mein meine unser unsere von vom mit hat haben ist
  sind ding an am auf in im um dran drauf drum herum
