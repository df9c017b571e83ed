import pytest

from benchmarks.tables import read_rows

ROWS = [{"intent": "play", "text": '"Café" again, please'}, {"intent": "no", "text": "no"}]


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "rows").write_bytes(text.encode(encoding))
        return read_rows(tmp_path / "rows", ["intent", "text"])

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        'intent\ttext\nplay\t"Café" again, please\nno\tno\n',
        'My sample\r\n\r\n"Text", Intent \r\n"""Café"" again, please",play\r\n,\r\nno,no',
        'id;intent;text\r1;play;"""Café"" again, please"\r  \rid;intent;text\r2;no;no;\r',
    ],
)
def test_each_way_of_saving_gives_the_same_rows(read, text, encoding):
    assert read(text, encoding) == ROWS


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "no header with intent, text"),
        ("intent\tsentence\nno\tno", "no header with intent, text"),
        ("intent\ttext\nno\tno\nyes", "line 3 has no text"),
        ("intent,text\nno,no, thanks", "line 2 has more cells"),
    ],
)
def test_a_file_that_will_not_do_is_explained(read, text, told):
    with pytest.raises(ValueError, match=told):
        read(text)
