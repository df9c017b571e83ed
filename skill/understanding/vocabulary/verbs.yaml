{
  bought: buy, brought: bring, built: build, cut: cut, drove: drive, driven: drive, dug: dig, fed: feed,
  gave: give, given: give, got: get, hung: hang, laid: lay, lit: light, made: make, paid: pay, put: put,
  rang: ring, rung: ring, phoned: ring, called: ring, call: ring, sent: send, set: set,
  swept: sweep, took: take, taken: take, wrote: write, written: write, mown: mow, shut: shut,
}
