# Spanish counts and measures. en/numbers.py says what each pattern is for.

# After number words have become digits, these bring other amounts to the form "3 más de leche".
AMOUNTS: !rules
  - ['(?<=\d)\.(?=\d{3}\b)', '']
  - ['^media docena de ', '6 ']
  - ['^(?:una|1) docena de ', '12 ']
  - ['^(?:2|un par de) docenas de ', '24 ']
  - ['^medio (?=(?:kilo|litro|metro) )', '0,5 ']
  - ['^(?:un )?cuarto de (?=(?:kilo|litro) )', '0,25 ']
  - ['^(?:un )?(?=(?:kilo|litro|metro) (?:y medio )?(?:más )?de )', '1 ']
  - ['^otro (?=(?:kilo|litro|metro) de )', 'otros 1 ']
  - ['^otr[oa]s (\d+) (?!(?:k|m?g|m?l|[cm]?m|gramo|kilo|litro|metro)\w* de )', '\1 más ']
  - ['^(?:(\d+)|una?) (\S+) más\b', '\1 más \2']
  - ['^ más', '1 más']
  - ['^(\d+) más ((?:k|m?g|m?l|gramo|kilo|litro|metro)s?) de ', '\1 \2 más de ']
  - ['^(\d+) (?!más )(.+) más$', '\1 más \2']
  - ['^una (?=de (?:las|mis|nuestras) )', '1 ']
COUNT_IDIOMS: {}
COUNTED: !pattern |
  (?P<whose>(?:(?:tod[oa]s )?(?:mis|nuestr[oa]s|l[oa]s)|es[oa]s|est[oa]s) )?(?:últim[oa]s |otr[oa]s )?
  (?P<count>[1-9]\d{0,4})(?P<of> de)? (?P<rest>\S.*)
MORE: !pattern '(?:(?P<count>\d{1,5}) )?m[aá]s(?: de)? (?P<rest>\S.*)'
MEASURED: !pattern |
  (?:(?P<another>otr[oa]s) |l[oa]s )?(?P<amount>\d{1,7}(?:[.,]\d{1,6}|/\d{1,2})?)\x20?
  (?P<unit>[km]?g|[mcd]?l|[cmk]?m|(?:kilo|mili)?gramos?|kilos?|(?:mili)?litros?|(?:cent[ií]|mil[ií])?metros?)
  (?P<half> y medio)?(?P<more> m[aá]s)?(?P<more_after>) de (?P<rest>\S.*)
SOME: !pattern '(?:algun[oa]s(?: de)?|vari[oa]s|un[oa]s (?:poc|cuant)[oa]s|un poco de|parte de|la mitad de) (\S.*)'
DEFINITE: !pattern '(?:mis?|nuestr[oa]s?|el|las?|los|es[oa]s|est[oa]s) '
ONE_OF_SEVERAL: !pattern '(?:una?|otr[oa]) '
MEASURE: !pattern '(?:[mck]m|m|[mk]?g|[mc]?l|[kmgt]b|k?w|v|x|en|por|y|a|pulgadas|voltios|vatios)\b'
NUMBERED: !pattern |
  (?:(?P<noun>\D+?) )??(?:de la |del |n[uú]meros? |#)?(?P<first>\d{1,5})
  (?:(?: (?:a|al|a la|hasta(?: la| el)?) | ?[-–] ?)(?:\w+ (?=\d))?(?P<last>\d{1,5}))?
LEADING_ALL: !pattern '^tod[oa]s '
USE_BY: !pattern |
  (?P<rest>\S.*?)[,;]? \(?(?:que )?(?:caducan?|vencen?|(?:fecha de )?caducidad|consumir (?:preferentemente )?antes)
  (?: de| del| el)?:? (?P<day>[^()]+)\)?
OUT_OF_SERVICE: !pattern |
  (?P<rest>\S.*?)(?:(?:[,;]| -| y| pero| ?\()+\x20?(?:est[aá]n? )?(?:(?:rot|averiad|estropead|descompuest)[oa]s?
  |fuera de servicio|no funcionan?|no usar(?:l[oa]s?)?)\)?)+[.!]?
