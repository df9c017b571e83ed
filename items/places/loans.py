"""Words that were given as a place, but tell of a loan."""

import re

_LOAN = re.compile(
    r"(?:(?:it(?:['’]s| is| was)|they(?:['’]re| are| were)|i|we) )?"
    r"(?:(?:lent|loaned)(?: it| them)?(?: out)? to|(?:out )?on loan (?:to|with)|borrowed by) (.+)"
    r"|(.+?)(?:['’]s got|(?: still)? (?:has|have)(?: got| borrowed| taken)?"
    r"| (?:is borrowing|borrowed|took)) (?:it|them)(?: now| still)?",
    re.IGNORECASE,
)


def borrower_in(words: str) -> str | None:
    """The "Mum" of "Mum has it" or "lent to Mum"."""
    match = _LOAN.fullmatch(" ".join(words.split()).rstrip(".!"))
    # "On the shelf where Mum has it" is a place.
    is_loan = match and not re.search(r"\b(where|that|which)\b", match[2] or "", re.IGNORECASE)
    return (match[1] or match[2]) if match and is_loan else None
