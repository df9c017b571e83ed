"""Finds the text in a file, whichever program saved it."""

import codecs

from access.errors import Invalid

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 200


def decode(content: bytes) -> str:
    try:
        encoding = _wide_encoding(content)
        text = content.decode(encoding) if encoding else _narrow_text(content)
    except UnicodeDecodeError:
        raise _not_text() from None
    # Old Windows tools end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if "\x00" in text[:_SAMPLE_BYTES]:
        raise _not_text()
    return text


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    sample = content[:_SAMPLE_BYTES]
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None


def _narrow_text(content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError:
        # Line by line, since a row added in another editor leaves a file in two encodings.
        return "".join(map(_line_text, content.splitlines(keepends=True)))


def _line_text(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252")


def _not_text() -> Invalid:
    return Invalid(
        "The file is not text in UTF-8, UTF-16 or Windows-1252. "
        'Please save it as "CSV UTF-8" or as .xlsx.'
    )
