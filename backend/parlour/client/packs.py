"""`Client.packs`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TypedDict, Unpack

from parlour.client.connection import Resource, path_segment
from parlour.client.models import LeftOut, Pack, PackContents, PackPhrase, PhraseList, UploadedPack

File = str | PathLike[str] | bytes


class Lines(TypedDict, total=False):
    """These settle doubts. A line is named by its text."""

    split_lines: bool | None
    play: Sequence[str]
    leave_out: Sequence[str]


class Columns(Lines, total=False):
    """Each is a header, or a number from 1."""

    phrase_column: str | int | None
    category_column: str | int | None
    clue_column: str | int | None


class UploadOptions(Columns, total=False):
    name: str | None
    extra_keys: str | None
    accents_count: bool | None
    language: str | None
    encoding: str | None
    sheet: str | None


class Packs(Resource):
    """Phrases for Wheel of Fortune. Play one with `Client.start("wheel", pack=pack.id)`."""

    def upload(self, file: File, **options: Unpack[UploadOptions]) -> UploadedPack:
        """`file` is a path, or a file's bytes."""
        return self._send_file("POST", "/packs", file, options)

    def replace(
        self,
        pack_id: str,
        file: File,
        *,
        version: int | None = None,
        **options: Unpack[UploadOptions],
    ) -> UploadedPack:
        """As `upload`, under the same id. With a `version`, a pack that has changed is refused."""
        return self._send_file("PUT", _path(pack_id), file, {"version": version, **options})

    def edit(
        self,
        pack_id: str,
        *,
        version: int | None = None,
        name: str | None = None,
        extra_keys: str | None = None,
        accents_count: bool | None = None,
        language: str | None = None,
        phrases: Iterable[PackPhrase | Mapping[str, str | None]] | None = None,
        left_out: LeftOut | None = None,
    ) -> Pack:
        """Change what is given. `phrases` are all of them, and `left_out` goes with them."""
        body = {
            "version": version,
            "name": name,
            "extra_keys": extra_keys,
            "accents_count": accents_count,
            "language": language,
            "phrases": None if phrases is None else [dict(phrase) for phrase in phrases],
            "left_out": left_out and left_out.model_dump(),
        }
        return self._fetch(Pack, "PATCH", _path(pack_id), body=body, idempotent=True)

    def read(self, text: str, **columns: Unpack[Columns]) -> PhraseList:
        """The phrases of a pasted list, as an upload would find them. Nothing is stored."""
        body = {"text": text} | {
            name: str(value) if name.endswith("_column") and value is not None else value
            for name, value in columns.items()
        }
        return self._fetch(PhraseList, "POST", "/phrases/read", body=body)

    def list(self, *, language: str | None = None) -> Iterator[Pack]:
        """Your own, and the house's in one language."""
        return self._paginate(Pack, "/packs", language=language)

    def get(self, pack_id: str) -> Pack:
        return self._fetch(Pack, "GET", _path(pack_id), public=True)

    def phrases(self, pack_id: str) -> Iterator[PackPhrase]:
        """Of a pack of your own, in the order of its file."""
        return self._paginate(PackPhrase, f"{_path(pack_id)}/phrases")

    def contents(self, pack_id: str) -> PackContents:
        """A pack of your own, with what was left out of it, ready for `edit`."""
        return self._fetch(PackContents, "GET", f"{_path(pack_id)}/contents")

    def download(self, pack_id: str) -> bytes:
        """A CSV file that `upload` and `replace` read back to the same pack."""
        return self._send("GET", f"{_path(pack_id)}/phrases.csv").content

    def download_xlsx(self, pack_id: str) -> bytes:
        return self._send("GET", f"{_path(pack_id)}/phrases.xlsx").content

    def delete(self, pack_id: str) -> None:
        self._send("DELETE", _path(pack_id))

    def _send_file(
        self, method: str, path: str, file: File, form: Mapping[str, object]
    ) -> UploadedPack:
        files = {"file": as_upload(file)}
        return self._fetch(UploadedPack, method, path, form=form, files=files, idempotent=True)


def as_upload(file: File) -> tuple[str, bytes]:
    if isinstance(file, bytes):
        return "My phrases", file
    return Path(file).name, Path(file).read_bytes()


def _path(pack_id: str) -> str:
    return f"/packs/{path_segment(pack_id)}"
