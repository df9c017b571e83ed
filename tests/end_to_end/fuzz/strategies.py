from hypothesis import strategies as st

ODD_PIECES = [
    *"' ’ \" , . ? - / % _ \\ { } {0} %s ( ) [ ] | < ; ß İ ǆ ﬃ ½ ² ٣ 鍵 🔑 0 00 1e9 3rd".split(),  # noqa: SIM905
    *("\x00", "\u200b", "\u202e", "\u0301", "\xa0", "\ufdfa", "9" * 30),
]


def phrases(words, *, max_words):
    """Mostly these words in any order, since arbitrary text seldom gets past the first check."""
    word = st.sampled_from(words.split())
    piece = st.one_of(word, word, word, word, st.sampled_from(ODD_PIECES), st.text(max_size=4))
    joined = st.builds(
        str.join, st.sampled_from([" ", " ", " ", ""]), st.lists(piece, max_size=max_words)
    )
    return st.one_of(joined, joined, joined, st.text(max_size=220))


names = phrases("my our the a Sam's Alex Nora's pair of keys key drill 10 mm blue it", max_words=4)
places = phrases("in on under the my Sam's top of drawer car next to here left 3", max_words=6)
people = phrases("Sam Alex Nora Carol me my neighbour the Dr", max_words=2)
times = st.datetimes().map(lambda moment: moment.isoformat()) | phrases(
    "yesterday tomorrow last next Friday at in 3 days ago pm noon 2026-03-11 T25:00 +14:00 Z",
    max_words=4,
)
