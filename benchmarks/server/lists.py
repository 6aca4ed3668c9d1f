"""How long the largest pack takes to upload, as a workbook and as CSV."""

import time
from io import BytesIO
from random import Random
from statistics import median
from string import ascii_lowercase

from xlsxwriter import Workbook

from support.api import ApiUser, ok
from support.servers import running_server

TURNS = 5


def lists(folder: str) -> None:
    rng = Random(1)
    words = ["".join(rng.choices(ascii_lowercase, k=6)) for _ in range(5000)]
    rows = [("phrase", "category")]
    rows += [(" ".join(rng.choices(words, k=3)), rng.choice(words[:20])) for _ in range(100_000)]
    with Workbook(saved := BytesIO()) as book:  # With shared strings, as Excel saves it.
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    files = {"CSV": "\n".join(map(",".join, rows)).encode(), "workbook": saved.getvalue()}

    seconds: dict[str, list[float]] = {name: [] for name in files}
    with running_server(f"sqlite:///{folder}/parlour.db") as server:
        user = ApiUser(server.url).sign_up()
        for _ in range(TURNS):
            for name, file in files.items():
                began = time.monotonic()
                assert ok(user.upload(file), 201)["size"] == 100_000
                seconds[name].append(time.monotonic() - began)
    as_csv, as_workbook = map(median, seconds.values())
    print(f"CSV {as_csv:.2f} s, workbook {as_workbook:.2f} s: {as_workbook / as_csv:.2f} times")
