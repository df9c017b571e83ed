# The files in ../en explain each key.
head: last
verb: last
compounds: closed
adjective_endings: [e, en, er, es, em]
noun_ending: (?<=...)(ern|en|er|es|e|n|s)$
capitals: all
verb_form: (.*ge|ver|be|ent|er|zer|uber|unter|hinter).{2,}(t|en)|.+iert|getan
object_form: '(de[mn]|mir|mich|uns|ih[mn]|ihnen|herrn|([ms]?ein|unser|ihr)e[mnr]|der (\w+ )?\w*((er|ar|nd|zt|el|eg|ef|nt)in|frau|tochter|mutter|schwester|tante|nichte|cousine|oma|mama))( .+)?'
participle_prefix: (?:^|(?<=^an)|(?<=^ab)|(?<=^auf)|(?<=^aus)|(?<=^ein)|(?<=^weg)|(?<=^raus))ge(?=...)
decimal_mark: ","
month_first: []
