# A key with no apostrophe also matches the word written with one.
im: i am
ive: i have
i'd: i would
thatd: that would
i'll: i will
weve: we have
we're: we are
we'll: we will
youll: you will
youre: you are
theyre: they are
theyve: they have
he's: he is
shes: she is
thats: that is
theres: there is
whats: what is
whos: who is
whens: when is
wheres: where is
whereis: where is
wherere: where are
whered: where did
whereve: where have
lets: let us
cant: can not
cannot: can not
couldnt: could not
wont: will not
wouldnt: would not
shouldnt: should not
dont: do not
doesnt: does not
didnt: did not
isnt: is not
arent: are not
aint: is not
wasnt: was not
werent: were not
hasnt: has not
havent: have not
hadnt: had not
he'll: he will
she'll: she will
they'll: they will
it'll: it will
mustnt: must not
heres: here is
canny: can not
cannae: can not
em: them
lemme: let me
gimme: give me
kinda: kind of
dunno: do not know
gonna: going to
wanna: want to
gotta: got to
nevermind: never mind
pls: please
plz: please
u: you
ok: okay
alright: all right
anybody: anyone
somebody: someone
everybody: everyone
nobody: no one
noone: no one
til: until
till: until
