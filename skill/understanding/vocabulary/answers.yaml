# A short answer is a cue with nothing but neutral words around it.
yes: >
  a-fact absolutely accurate affirmative agree agreed awesome aye by-all-means certainly
  confirm confirmed correct definitely do-it do-that exactly fine go-ahead go-for-it go-on good
  great i-am i-believe-so i-do i-guess-so i-think-so i-would indeed let-us lovely mhm mmhmm no-doubt
  no-problem of-course okay okey perfect please-do positive proceed right roger same-one save-it
  sure that-is-it that-is-the-one that-one the-same those-ones totally true truth uhhuh valid
  why-not ya yah yea yeah yeap yeh yep yes you-bet you-got-it yup
no: >
  disagree erroneous false inaccurate incorrect invalid nada nah naw nay negative negatory neither
  never no none nope not not-that-one pass untrue wrong
unsure: >
  maybe no-idea not-certain not-decide not-know not-remember not-sure perhaps possibly unsure
cancel: >
  abandon abort cancel cease changed-my-mind discontinue end enough exit forget-about-it forget-it
  forget-that halt hush leave-it mute never-mind no-more not-bother not-continue not-matter
  not-worry pause quiet quit refrain scratch shh shhh shhhh shush shut-up silence stop terminate
repeat: >
  again another-time come-again excuse-me missed-that missed-what not-catch not-get-that not-hear
  not-quite-hear not-understand once-more one-more-time pardon repeat repeated replay restate
  that-one-more-time that-over what-did-you-just-say what-did-you-say what-was-that
  what-was-the-question what-you-just-said-again what-you-said
neutral: >
  a about action actually afraid ahead ai alexa all alot am an and answer any anymore appears are as
  ask asked at be believe by can case cheers command completely continue could course current
  custody dear definite did do does doing else for from get go going got happening hard have hell
  hold how i immediately information input is it just last like look lot louder love may me message
  more most much must my need now of oh on one ones oops out over phrase please possible present
  previous process question quite really request response run said say saying second seems sir
  slower slowly so something sorry sounds speak speaking statement ta talking task tell thank thanks
  that the then thing think this those thought time to told turns us very vote want was way we well
  were what will with working works would you your yourself
# A question is never a yes.
questioning: is are was did does can could would will what how
latest: last latter later other
new: new different another separate else neither none
# During a search, one of these alone may mean "found it", and gets that question.
outright: yes yeah yep yup yea yah aye
