# What is written, or heard, for a word that sounds like it.
whare: where
ware: where
wheir: where
fine: find
fined: find
loss: lost
loose: lose
loosing: losing
mi: my
mah: my
r: are
iz: is
teh: the
