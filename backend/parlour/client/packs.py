"""`Client.packs`."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from parlour.client.connection import Connection, path_segment
from parlour.client.models import Pack, PackPhrase, PhraseList, UploadedPack


class Packs:
    """Phrases for Wheel of Fortune. Play one with `Client.start("wheel", pack=pack.id)`."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def upload(
        self,
        file: str | PathLike[str] | bytes,
        *,
        name: str | None = None,
        extra_keys: str | None = None,
        encoding: str | None = None,
        phrase_column: str | int | None = None,
        category_column: str | int | None = None,
    ) -> UploadedPack:
        """`file` is a path, or a file's bytes. A column is a header, or a number from 1."""
        upload = (
            ("My phrases", file)
            if isinstance(file, bytes)
            else (Path(file).name, Path(file).read_bytes())
        )
        form = {
            "name": name,
            "extra_keys": extra_keys,
            "encoding": encoding,
            "phrase_column": phrase_column,
            "category_column": category_column,
        }
        return self._connection.fetch(
            UploadedPack, "POST", "/packs", form=form, files={"file": upload}, idempotent=True
        )

    def read(self, text: str) -> PhraseList:
        """The phrases of a pasted list, as an upload would find them. Nothing is stored."""
        return self._connection.fetch(PhraseList, "POST", "/phrases/read", body={"text": text})

    def list(self) -> Iterator[Pack]:
        """Your own and the house's."""
        return self._connection.paginate(Pack, "/packs")

    def get(self, pack_id: str) -> Pack:
        return self._connection.fetch(Pack, "GET", f"/packs/{path_segment(pack_id)}", public=True)

    def phrases(self, pack_id: str) -> Iterator[PackPhrase]:
        """Of a pack of your own, in the order of its file."""
        return self._connection.paginate(PackPhrase, f"/packs/{path_segment(pack_id)}/phrases")

    def delete(self, pack_id: str) -> None:
        self._connection.send("DELETE", f"/packs/{path_segment(pack_id)}")
