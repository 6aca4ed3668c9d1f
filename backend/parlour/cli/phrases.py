"""`parlour phrases`: see how a phrase file will be read, without a server."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.errors import Refusal

if TYPE_CHECKING:
    from parlour.features.lists.schemas import PhraseList

app = typer.Typer(help="Work with phrase files.", no_args_is_help=True)


@app.command()
def check(
    file: Annotated[
        # The reader has its own words for a file that cannot be opened.
        Path,
        typer.Argument(
            help="A list, a table, JSON, a workbook or a Word document.", readable=False
        ),
    ],
    encoding: Annotated[
        str, typer.Option(help="Such as windows-1250. Without it, one is guessed.")
    ] = "",
    phrase_column: Annotated[
        str, typer.Option(help="The phrases' column: a header, or a number from 1.")
    ] = "",
    category_column: Annotated[
        str, typer.Option(help="The categories' column: a header, or a number from 1.")
    ] = "",
    clue_column: Annotated[
        str, typer.Option(help="The clues' column: a header, or a number from 1.")
    ] = "",
    sheet: Annotated[str, typer.Option(help="A workbook's sheet. Without it, the likeliest.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for a script.")] = False,
) -> None:
    """Show the phrases in a file. It lists all that is left out, and every doubt."""
    # Imported here so that `parlour --help` does not wait for it.
    from parlour.features.lists.report import phrase_list
    from parlour.lists import read_phrase_file

    try:
        reading = read_phrase_file(
            file,
            encoding=encoding,
            sheet=sheet,
            phrase_column=phrase_column,
            category_column=category_column,
            clue_column=clue_column,
        )
    except Refusal as refusal:
        option = f" The option is --{refusal.field.replace('_', '-')}." if refusal.field else ""
        typer.echo(refusal.detail + option, err=True)
        raise typer.Exit(1) from refusal
    found = phrase_list(reading)
    report = json.dumps(found.model_dump()) if as_json else _as_text(found)
    # A terminal or a pipe may not have every letter of the file.
    stream = typer.get_text_stream("stdout", errors=None)
    typer.echo(report.encode(stream.encoding, "replace").decode(stream.encoding), file=stream)


def _as_text(reading: "PhraseList") -> str:
    """Plain text with no markup. What needs attention comes last, where it stays in view."""
    lines = [
        "  ".join(
            filter(None, [p.text, p.category and f"[{p.category}]", p.clue and f"({p.clue})"])
        )
        for p in reading.phrases
    ]
    lines.append("")
    skipped = {(each.line, each.reason) for each in reading.skipped}
    for line in reading.left_out.lines:
        verb = "Skipped" if (line.line, line.reason) in skipped else "Left out"
        place = f" line {line.line}" if line.line else ""
        lines.append(f'{verb}{place}: {line.reason} "{line.content}"')
    for column in reading.left_out.columns:
        cells = [cell for cell in [column.header, *column.cells] if cell]
        content = " | ".join(cells[:4]) + (" | …" if len(cells) > 4 else "")
        lines.append(f'Left out column {column.column}: {column.reason} "{content}"')
    lines += [f'Check line {d.line}: {d.reason} "{d.text}"' for d in reading.doubts if d.played]
    lines += [f"Warning: {warning}" for warning in reading.warnings]
    count = len(reading.phrases)
    lines.append(f"Read {count:,} {'phrase' if count == 1 else 'phrases'}.")
    return "\n".join(lines)
