MAY_END_A_PLACE: !words
