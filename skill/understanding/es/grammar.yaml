# The files in ../en explain each key.
head: first
verb: first
compounds: open
adjective_endings: [
  ado, ada, ido, ida, ico, ica, al, ale, ar, are, oso, osa, ero, era, ivo, iva, ino, ina, ante, iente, ario, aria,
  dor, dora, dore, ble, il, ile, esa, ano, ana, orio, oria, or, erno, erna,
  ]
noun_ending: (?<=...)(es|s|e)$
capitals: names
verb_form: .{2,}(aron|ieron|aban?|[aei]rian|aran|ieran)
object_form: ""
participle_prefix: ""
decimal_mark: ","
month_first: []
