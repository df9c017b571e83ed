# Regular expressions over lower-case words with no punctuation. A cue names one as <name>.
# A long one is folded before a bar, so a space before a bar counts for nothing.
question: >-
  (?:who|what(?! (?:i|we) )|which|where|when|why|how|is|are|was|were|has|did|does|do (?:i|we|you)|have (?:i|we|you)
  |(?:can|could|should|shall) (?:i|we)|tell me|any)\b
# Unless its thing is saved, a sentence with one of these is not read by its gist.
foreign: >-
  \b(?:airport|baggage|bluetooth|carousel|(?<!in )charge|cheap\w*|closest|connect|cost|delete|delivery|delta
  |find me|flew|how (?:long|do|to)|insurance|invented|jetblue|message|nearest|number|pair|plan|plane
  |ingredients|map|report\w* (?:it as )?lost|price|purchase|renew|send|share|shipp\w+|southwest|spell|sync|text|translate|united|what if
  |remind (?:me|us) (?:to|about|of)|in (?:french|spanish|german|italian))\b
# Words that are dropped before anything is read: asides, stumbles, and a slip that is repaired.
slips: >-
  \b(?:(?:(?<=the )|(?<=my )|(?<=in )|(?<=on ))(?:oh )?(?:what (?:is it|are they) called
  |what do (?:you|they) call (?:it|them)|whatsit(?= the| my)|let me (?:think|see)|hang on|you know
  |where was it(?: now)?|like(?= the| my))
  |(?<!do )(?<!would )(?:like|you know|sort of|kind of)(?= (?:in|on|under|behind|by|inside) (?:the|my)\b)
  |(?<=\w )(?<!in )(?<!on )(?<!to )(?<!under )(?<!not )(?:the|my) \w+(?: \w+)?
  (?:no sorry|no wait|sorry i mean|sorry|no|i mean|or rather)(?= (?:the|my) .*\b(?:in|on|under|to|behind)\b))\b
restart: \b((?:\w+ ){1,3}\w+|a|i|in|my|on|the|to)(?= \1\b)
description: (?:the|that|my|our) (?:\w+ )?(?:thing|thingy|gadget|whatsit) (?:for|that|to|you|i|we) \w
finding: >-
  anywhere|awol|be found|(?:came|come) across|(?:did|done) with|disappeared|finds?|finding|hiding|hunt
  |gr[eo]wn? legs|leads on|locat\w+|look(?:ing)? for|los[et]|losing|mislaid|misplac\w+|missing
  |no sign|nowhere|pinpoint|position|recover|retriev\w+|search\w*|seeking|seen|spot of|trace
  |track\w*|turned up|vanished|(?:what|which) (?:place|room|spot)|where\w*|any idea(?! how| wh[aey])
  |^(?:were|ware) (?:is|are|did)
lost: >-
  not (?:\w+ ){0,4}(?:find|locate|see|seen)|lost|misplaced|mislaid|missing|vanished|disappeared|help
  |stolen|stole|pinched|nicked|(?:walked|run|made|gone) off with|nowhere|no sign|gr[eo]wn? legs
advice: where (?:to|on(?! earth)|(?:do|can) i(?! find| look| keep)|should i(?! look))|made|buy|not (?:lose|lost|need|want)
stuff: things|stuff|items|tools|belongings|anything|something|everything|loans?
listing: ^(?:what|which|who|is|are|has|have|does|do|did|any\w*)|list|tell me|show me|read|(?:run|go) through|give me
leaving: >-
  sold|flogged|donated|binned|scrapped|junked|ditched|recycled|trashed|rid of|disposed of
  |(?:threw|thrown|tossed|chucked|gave|given|slung) (?:THING )?(?:out|away)|for (?:good|keeps)
  |(?:to|at) (?:(?:the|an?) )?(?:charity|goodwill|oxfam|red cross|thrift|salvation army|tip|dump|skip
  |landfill|jumble|recycling|scrap|(?:hospice|second hand) shop|(?:car boot|yard|garage) sale)
knowing: >-
  know\w*|tell\w*|told|mention\w*|finds?|finding|see\w*|hear\w*|breathe|say|discover\w*|show|learn|let on
secret: secret|private|surprise|confidential|hush|between (?:us|ourselves|you and me)|to yourself|under (?:wraps|your hat)
# Among words that were not understood, these are enough to save a report as private.
secrecy: >-
  \b(?:secret|privat|surprise|confiden|hush|shh|between (?:us|ourselves|you and me)|to yourself
  |under (?:wraps|your hat)|mum is the word|(?:eyes|ears) only|no one|not (?:\w+ )?(?:tell|mention|breathe)
  |not (?:let|want) (?!me\b)|(?<!\bi )(?<!\bwe )(?:does|do|will|can|must|should) not (?:find|see|know|get))
fault: >-
  broke\w*|bust\w*|leak\w*|drip\w*|blocked|clogged|jammed|faulty|cracked|wobbly|loose|kaput|died
  |blown|gone (?:off|out|wrong)|sticking|stuck|fused|frayed|snapped|flicker\w*|squeak\w*|rattl\w+|knackered|had it|(?:playing|acting) up
  |on the (?:blink|fritz)|(?:packed|given|gave) (?:up|in)|conked|way out|making ... (?:noises?|sounds?|racket)
  |(?:not|stopped|quit) (?:\w+ )?(?:work|heat|drain|flush|start|open|clos|shut|lock|spin|charg|boil|cool
  |(?:com|turn|switch|go)\w* o[nf])\w*|keeps \w+ing|needs (?:\w+ing|(?:a )?new|to be \w+ed)
  |(?:light|bulb|fuse|heating|power) (?:.* )?(?:has gone|went|is out)|(?:come|came|fallen|fell) off
