# Short forms, and the words that templates match instead. A key with no apostrophe also matches
# the word written with one.
short: {
  im: i am, ive: i have, i'd: i would, thatd: that would, i'll: i will, weve: we have,
  we're: we are, we'll: we will, youll: you will, youre: you are, theyre: they are,
  theyve: they have, shes: she 's, thats: that 's, theres: there 's, whats: what 's, whos: who 's,
  whens: when 's, wheres: where 's, whereis: where is, wherere: where are, whered: where did,
  whereve: where have, lets: let us, cant: can not, cannot: can not, couldnt: could not,
  wont: will not, wouldnt: would not, shouldnt: should not, dont: do not, doesnt: does not,
  didnt: did not, isnt: is not, arent: are not, aint: is not, wasnt: was not, werent: were not,
  hasnt: has not, havent: have not, hadnt: had not, he'll: he will, she'll: she will,
  they'll: they will, it'll: it will, mustnt: must not, heres: here 's, canny: can not,
  cannae: can not, em: them, lemme: let me, gimme: give me, kinda: kind of, dunno: do not know,
  gonna: going to, wanna: want to, gotta: got to, nevermind: never mind, pls: please, plz: please,
  u: you, ok: okay, alright: all right, anybody: anyone, somebody: someone, everybody: everyone,
  noone: nobody, til: until, till: until, its: it 's, hes: he 's, it'd: it had,
  we'd: we would, he'd: he had, she'd: she had, they'd: they had, who'd: who did,
  that'll: that will, thx: thanks, "&": and, uh-huh: yes, o'clock: oclock, cos: because,
  needn't: need not, shan't: shall not, could've: could have, must've: must have,
  might've: might have, should've: should have, would've: would have,
  }
# Written as two words, but meant as one.
joined: {uh huh: uh-huh, no one: nobody}
# A pattern whose groups are the words of one, as a verb and its pronouns are in Spanish.
attached: ""
# This ending is split off as a word. It marks an owner, or stands for one of these verbs.
clitic: {written: "'s", verbs: is has}
# At the start of a name: "me purse", "them keys".
dialect: {me: my, ma: my, them: the, that: the, those: the}
# In picking one of several choices.
picking: {mine: my, ours: our}
# The plain form of irregular verbs, and of those that mean the same chore.
verbs: {
  bought: buy, brought: bring, built: build, cut: cut, drove: drive, driven: drive, dug: dig, fed: feed,
  gave: give, given: give, got: get, hung: hang, laid: lay, lit: light, made: make, paid: pay, put: put,
  rang: ring, rung: ring, phoned: ring, called: ring, call: ring, phone: ring, sent: send, set: set,
  swept: sweep, took: take, taken: take, wrote: write, written: write, mown: mow, shut: shut,
  did: do, done: do, saw: see, seen: see, had: have, went: go, gone: go, fetched: collect,
  picked: collect, pick: collect,
  }
