import json
import os
import subprocess

from lists.files import SAMPLES
from support.processes import PARLOUR, run_parlour


def check(*arguments, encoding=None):
    if not encoding:
        return run_parlour("phrases", "check", *arguments)
    return subprocess.run(
        [PARLOUR, "phrases", "check", *arguments],
        capture_output=True,
        encoding=encoding,
        env=os.environ | {"PYTHONIOENCODING": encoding},
        timeout=60,
    )


def test_the_report_shows_a_file_s_text_as_text_and_then_what_was_skipped(tmp_path):
    file = tmp_path / "list.csv"
    table = "phrase,category\n[bold]café[/] :smile:,\x1b[2JFood\n\x1b[31mred,Colours"
    file.write_bytes(table.encode("utf-8-sig"))
    result = check(file)
    phrase, _, header, skipped, total = result.stdout.splitlines()
    assert result.returncode == 0
    assert phrase == "[bold]café[/] :smile:  [[2JFood]"
    assert header == 'Left out line 1: It was taken for the header. "phrase | category"'
    assert skipped == 'Skipped line 3: It has a control character. "[31mred | Colours"'
    assert total == "Read 1 phrase."


def test_json_is_printed_for_the_chosen_encoding_and_columns(tmp_path):
    file = tmp_path / "list.csv"
    file.write_bytes("cs;en\nčaj;tea\n42;number".encode("cp1250"))
    result = check(
        file, "--json", "--encoding", "cp1250", "--phrase-column", "cs", "--category-column", "2"
    )
    report = json.loads(result.stdout)
    assert [line["text"] for line in report.pop("left_out")["lines"]] == ["cs", "42"]
    assert report == {
        "phrases": [{"text": "čaj", "category": "tea", "clue": None}],
        "skipped": [{"line": 3, "reason": "It has no letters."}],
        "warnings": [],
        "doubts": [],
    }


def test_clues_and_unused_columns_are_shown(tmp_path):
    file = tmp_path / "list.csv"
    file.write_text("word,about,level\ncat,It purrs,1")
    lines = check(file, "--clue-column", "about").stdout.splitlines()
    assert lines[0] == "cat  (It purrs)"
    assert lines[3].startswith("Left out column 3: ")
    assert lines[3].endswith('"level | 1"')


def test_a_doubtful_line_that_is_played_and_a_guessed_encoding_come_last(tmp_path):
    (file := tmp_path / "list.txt").write_bytes("Tiere\nsüß\nmüde\ngroß".encode("cp1252"))
    doubt, warning, _ = check(file).stdout.splitlines()[-3:]
    assert (doubt[:14], doubt[-7:]) == ("Check line 1: ", '"Tiere"')
    assert warning.startswith("Warning: The file does not say how it is encoded")


def test_a_terminal_without_the_file_s_letters_gets_question_marks():
    result = check(SAMPLES / "excel-unicode.txt", encoding="cp1252")
    assert result.stdout.startswith("???????  [???]\n")


def test_a_refusal_is_one_line_on_standard_error():
    result = check(SAMPLES / "two-languages.csv", "--json")
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert "two-languages.csv: Either column 1" in line
    assert line.endswith("The option is --phrase-column.")
