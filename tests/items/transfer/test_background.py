import io
import sys
from functools import partial
from subprocess import CalledProcessError

import pytest
from openpyxl import Workbook

from items.transfer.background import in_own_process
from items.transfer.files import read_file


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit.")
def test_one_distant_cell_cannot_take_the_servers_memory(capfd):
    workbook, saved = Workbook(), io.BytesIO()
    workbook.active["A1"], workbook.active["CV1048576"] = "Name", "x"
    workbook.save(saved)

    with pytest.raises(CalledProcessError):
        in_own_process(partial(read_file, saved.getvalue())).result()

    assert "Invalid" in capfd.readouterr().err
