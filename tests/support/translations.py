"""What must never be heard in Spanish or German."""

import re

#: A placeholder or a choice that was left, or a word that every English sentence has some of.
NOT_TRANSLATED = re.compile(
    r"[%{}|\[\]]|\b(the|is|are|it|they|you|your|that|with|and|of|for|to|reported|I)\b", re.I
)
