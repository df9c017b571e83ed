# A short answer is a cue with nothing but neutral words around it.
yes: >
  yes yeah yep yup yea ya yah aye sure okay affirmative correct right true absolutely definitely
  certainly indeed exactly positive confirm confirmed agreed agree accurate fine good great perfect
  awesome totally uhhuh huh mhm mmhmm roger proceed of-course go-ahead do-it please-do go-on
  go-for-it you-bet a-fact why-not no-problem no-doubt by-all-means that-is-it that-one okey
  that-is-the-one let-us i-do i-am i-would i-guess-so i-think-so i-believe-so you-got-it valid yeh
no: >
  no nope nah naw nay not never negative false wrong incorrect inaccurate untrue nada pass disagree
  neither none invalid erroneous negatory
unsure: maybe perhaps possibly unsure not-sure not-know no-idea not-certain not-remember not-decide
cancel: >
  not-continue
  stop cancel quit abort discontinue exit halt enough end cease terminate quiet silence shush shh
  shhh shhhh hush never-mind forget-it forget-that forget-about-it shut-up leave-it changed-my-mind
  refrain no-more pause
repeat: >
  repeat repeated restate again pardon once-more one-more-time another-time excuse-me not-hear
  not-catch not-get-that not-understand what-did-you-say what-did-you-just-say what-was-that
  what-was-the-question missed-that missed-what what-you-said
neutral: >
  hold input working happening possible else something
  a about actually afraid ahead ai alexa all alot am an and answer any anymore appears are ask at be
  believe by can case completely continue could course current custody definite did do does doing
  for from go going got have how i is it just last like lot me much my need now of oh on one over
  please quite question really run said say saying seems sir so sorry sounds speaking statement talking
  task tell thank thanks that the thing think this to told us very vote want was way we well what
  will with would you your yourself action command process request response message information
  louder slower slowly time get must most thought works look
# A question is never a yes.
questioning: is are was did does can could would will what how
latest: last latter later other
new: new different another separate else neither none
# During a search only these mean "found it". "Okay" means "I'll go and look".
outright: yes yeah yep yup yea yah aye
