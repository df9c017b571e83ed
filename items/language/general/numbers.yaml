AMOUNTS: []
A_IS_ONE: true
