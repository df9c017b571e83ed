# What is no part of a place, and what is no place. All but the first two are in folded words.

PLACE_FILLER: !pattern |
  ^(?:(?:äh+m?|hm+|also|jetzt|nun|(?:es |er |sie )?(?:ist|sind|war|liegt|liegen|steht|stehen|hängt|hängen)),?\x20
  |(?:ich )?habe? (?:ich )?(?:es|ihn|sie)\x20
  |(?:immer noch|noch|wieder|zurück|hier|da|dort),? (?=(?:in[s]?|im|auf|aufs|an|am|unter|bei|beim|neben|hinter)\b))
  |[ ,]+(?:äh+m?|gelegt|gestellt|getan|gehängt|gepackt|gesteckt|geräumt|gebracht|gelassen)$
# Where a thing was taken, as where it is.
MOTION: !rules
  - ['^nach Hause$', 'zu Hause']
  - ['^nach (?=(?:oben|unten|draußen|drinnen|hinten|vorne?)\b)', '']
  - ['^zu (?!Hause)', 'bei ']

EMPTY_WORDS: &empty !words
  in im an am auf bei beim unter neben hinter vor der die das dem den ein eine einem einer mein meine
  meinem meiner hier da dort irgendwo nirgendwo nirgends uberall woanders weg es unbekannt ah ahm hm
  hmm genau gleich drin
NEVER_CAPITALISED: !union [*empty, !words ins aufs über zwischen oben unten draußen links rechts zu]
NO_ANSWER: [[n, a], [weiss, nicht], [ich, nicht], [keine, ahnung], [nicht, sicher]]
VAGUE: !pattern |
  (?:irgendwo|woanders)(?: (?:anders|hin|hier|da|sicher|wo .+))?
  |(?:an|in|auf) (?:eine[mnr]?|irgendeine[mnr]?) (?:\w+ )?(?:ort|platz|stelle)(?: wo .+)?
  |(?:gut |sicher )?(?:weggeraumt|weggelegt|weggepackt|aufgeraumt|versteckt|verstaut|verwahrt|aufgehoben)
  |in sicherheit|beiseite|zur seite|griffbereit
  |(?:das )?(?:ich )?(?:weiss|bin)(?: ich)?(?: es| mir)? nicht(?: mehr| genau| sicher)*(?: wo.*)?
CUT_OFF: !pattern '^(?:aus|von|vom|nicht) |\b(?:und|oder|wo)$'
