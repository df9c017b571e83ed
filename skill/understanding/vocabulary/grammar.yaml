hesitations: um umm uhm uh uhh er erm hmm hm
own: my our
definite: the my our his her its their this that these those
indefinite: a an some another any two three four five six several both all one
prepositions: >
  in on at under underneath beneath below behind beside besides by near inside into onto to with
  within between above over atop against among around across along outside opposite next upon
  upstairs downstairs outdoors indoors close
motion: to into onto
sources: from off out
particles: away back down up over out safely carefully right just straight somewhere here there
# With these a preposition is part of a name: "carry on bag", "plug in heater".
before_a_hyphen: carry walk plug slip clip roll stick pull built lean add
sides: left right top bottom front back end side
complements: of for with to from that which in on at about by
# Each of these shows that a name or a place has run on into another clause.
never_in_a_name: >
  i we you he she they it me them is are was were am be been has have had do does did not never no
  where what who whom whose when why how if whether because so but then please should would could
  shall must might there here yet again your something anything nothing everything someone anyone
  everyone somewhere anywhere or than as very really too out how
never_in_a_place: >
  is are was were am not never what who why how if whether please should would could will shall
  must might tomorrow tonight later soon but then or did do does
# A reason or an aside that follows a report and is no part of its place.
asides: >
  to-keep to-make
  because cause since so-that so-i so-the so-it so-they so-we so-no in-case while when before after
  instead rather-than not-in not-on not-the not-my for-safekeeping for-safe-keeping for-later
  as-usual like-always
joiners: and but then so because also plus or
# Where a clause may start in speech that has no punctuation.
openers: i we where who what can could please help do it they this make keep find next have is my
after_has: got taken borrowed returned gone been brought put left moved seen
after_is: missing lost not now still back usually always
before_an_owner: is are put left find moved lent took found lost seen make forget
singular_pronouns: it that this that-one this-one the-thing
plural_pronouns: them they those these em both them-both both-of-them
