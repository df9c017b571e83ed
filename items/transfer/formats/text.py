"""Finds the text in a file, whichever program saved it."""

import codecs
import re
from typing import NamedTuple

from access.errors import Invalid

#: For a file that is not Unicode, and so does not say which it is in.
ENCODINGS = {
    "cp1252": "Windows (Western European)",
    "mac-roman": "Mac Roman",
    "cp1250": "Windows (Central European)",
    "cp1251": "Windows (Cyrillic)",
    "cp850": "MS-DOS",
}
# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 200
_JUDGED_BYTES = 64 * 1024
# What one of the two Western encodings looks like when it is read as the other: a rare sign, a
# capital inside a word, or punctuation where only a letter can be.
_GARBLED = re.compile(
    r"[^\x00-\x7fàáâäåæçèéêëíîïñóôöøùúûüßœÀÁÄÅÇÉÍÑÓÖØÚÜ£€°½¼×²–—‘’“”„…•«»¿¡\xa0]"
    r"|(?<=[a-z])[À-Ü]|(?<=[a-z])[–—‘“”„…•](?=[a-z])|(?<=[A-Z]{2})[à-ü]|(?<=\d)[à-ü]"
    r"|(?<!\w)[à-ü](?=[A-Z])"
)


class Text(NamedTuple):
    text: str
    #: One of ``ENCODINGS``, or empty for Unicode.
    encoding: str = ""


def decode(content: bytes) -> str:
    return read_text(content).text


def read_text(content: bytes, encoding: str = "") -> Text:
    try:
        wide = _wide_encoding(content)
        text, encoding = Text(content.decode(wide)) if wide else _narrow_text(content, encoding)
    except UnicodeDecodeError:
        raise _not_text() from None
    # Old Windows tools end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if len(re.findall(r"[\x00-\x08\x0e-\x1f]", text[:_SAMPLE_BYTES])) > 3:
        raise _not_text()
    return Text(text, encoding)


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    sample = content[:_SAMPLE_BYTES]
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None


def _narrow_text(content: bytes, encoding: str) -> Text:
    if (text := _as_utf8(content)) is not None:
        return Text(text)
    # Line by line, since a row added in another editor leaves a file in two encodings.
    lines = [_as_utf8(line) or line for line in content.splitlines(keepends=True)]
    encoding = encoding or _western_encoding(b"".join(x for x in lines if isinstance(x, bytes)))
    decoded = (x if isinstance(x, str) else x.decode(encoding, "replace") for x in lines)
    return Text("".join(decoded), encoding)


def _as_utf8(content: bytes) -> str | None:
    try:
        return content.decode()
    except UnicodeDecodeError:
        return None


def _western_encoding(content: bytes) -> str:
    sample = content[:_JUDGED_BYTES]
    # In a tie, the line ends decide: Excel for Mac wrote a carriage return alone.
    is_from_a_mac = b"\r" in sample and b"\n" not in sample
    encodings = ("mac-roman", "cp1252") if is_from_a_mac else ("cp1252", "mac-roman")
    return min(encodings, key=lambda name: len(_GARBLED.findall(sample.decode(name, "replace"))))


def _not_text() -> Invalid:
    return Invalid('The file is not text. Please save it as "CSV UTF-8" or as .xlsx.')
