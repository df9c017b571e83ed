# German counts and measures. en/numbers.py says what each pattern is for.

# After number words have become digits, these bring other amounts to the form "3 weitere Dosen".
AMOUNTS: !rules
  - ['(?<=\d)\.(?=\d{3}\b)', '']
  - ['^ein halbes Dutzend ', '6 ']
  - ['^ein Dutzend ', '12 ']
  - ['^2 Dutzend ', '24 ']
  - ['\bein(?:en)? halbe[nrs] (?=(?:Kilo|Liter|Meter) )', '0,5 ']
  - ['\b(?:anderthalb|eineinhalb) ', '1,5 ']
  - ['\bein(?:en)? (?=(?:Kilo|Liter|Meter) )', '1 ']
  - ['^(noch )?eine?n? (?=(?:Dose|Flasche|Packung|Rolle|Tube|Glas|Beutel|Schachtel|Sack|Tafel|Päckchen) (?!mit |von |vom |für ))', '\g<1>1 ']
  - ['^eine[nrs]? (?=(?:von|der|meiner|unserer) )', '1 ']
  - ['^(\d+) (?=(?:der|meiner|unserer) )', '\1 von ']
  - ['^(?:noch eine?n?|eine?n? weitere[nrs]?) ', '1 weitere ']
  - ['^(?:noch|weitere) (\d+) (?!(?:[km]?g|m?l|Gramm|Kilo\w*|Liter|Meter) )(?:weitere )?', '\1 weitere ']
  - ['^(\d+) (.+) mehr$', '\1 weitere \2']
COUNT_IDIOMS: {}
COUNTED: !pattern |
  (?P<whose>(?:(?:alle? )?(?:meine|unsere|die|den|diese)n?|alle) )?(?:letzten |anderen )?
  (?P<count>[1-9]\d{0,4})(?P<of> von)? (?P<rest>\S.*)
MORE: !pattern '(?:(?P<count>\d{1,5}) |noch )?(?:weitere|mehr) (?P<rest>\S.*)'
# A name such as "5 Liter Eimer" would look the same, but is written "5-Liter-Eimer".
MEASURED: !pattern |
  (?:(?P<another>noch|weitere) |die )?(?P<amount>\d{1,7}(?:[.,]\d{1,6}|/\d{1,2})?)(?P<more> weitere)?\x20?
  (?P<unit>k?g|[mcd]?l|(?:Kilo)?gramm|Kilo|(?:Milli)?liter|Meter|Dosen?|Flaschen?|Packung(?:en)?|Rollen?
  |Tuben?|Glas|Gläser|Beutel|Schachteln?|Sack|Säcke|Tafeln?|Päckchen|Paar)(?P<half>)(?P<more_after> mehr)?
  (?: von| vom)? (?!(?:mit|für|aus|und|ohne|im?|in|auf) )(?!\w*(?:eimer|flasche|kanister|hantel|sack|topf|kanne)\b)(?P<rest>\S.*)
SOME: !pattern '(?:einige(?: von)?|mehrere|(?-i:ein paar)(?: von)?|etwas(?: vom| von)?|ein bisschen|die Hälfte (?:von|vom)) (\S.*)'
DEFINITE: !pattern '(?:(?:mein|unser|dies)e[mnr]?|de[mnr]|die) '
ONE_OF_SEVERAL: !pattern 'eine?[mnr]? '
MEASURE: !pattern |
  (?:[mck]m|m|[mk]?g|[mc]?l|[kmgt]b|k?w|v|x|mal|und|bis|in|Zoll|Volt|Watt|Euro|(?:Milli|Zenti)?meter|Liter
  |Kilo|(?:Milli)?gramm)\b
NUMBERED: !pattern |
  (?:(?P<noun>\D+?) )??(?:Nummern? |Nr\.? |#)?(?P<first>\d{1,5})
  (?:(?: bis | ?[-–] ?)(?:\w+ (?=\d))?(?P<last>\d{1,5}))?
LEADING_ALL: !pattern '^alle? '
USE_BY: !pattern |
  (?P<rest>\S.*?)[,;]? \(?(?:(?:mindestens )?haltbar bis|zu verbrauchen bis|MHD|Ablaufdatum)
  (?: zum)?:? (?P<day>[^()]+)\)?
OUT_OF_SERVICE: !pattern |
  (?P<rest>\S.*?)(?:(?:[,;]| -| und| aber| ?\()+\x20?(?:ist )?(?:kaputt|defekt|außer Betrieb
  |(?:bitte )?nicht (?:benutzen|verwenden))\)?)+[.!]?
