YOU: you
SOMEONE: someone
ME_AS_YOU: []
