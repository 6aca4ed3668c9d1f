"""A ZIP archive that refuses a part which would cost openpyxl too much time or memory."""

from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from typing import IO, Any, NoReturn
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from parlour.errors import Refusal

# A full pack with a few other columns beside it fits in each of these.
MAX_UNPACKED_BYTES = 64 * 2**20
MAX_ELEMENTS = 2_000_000
MAX_WEIGHT = 6_000_000
# Only sheets and strings are streamed. The other parts are small, and are parsed whole.
MAX_WHOLE_PART_BYTES = 2 * 2**20
MAX_DEPTH = 32
MAX_NAMESPACE_LENGTH = 200
CHUNK_SIZE = 2**18


class LimitedArchive(ZipFile):
    def __init__(self, data: bytes) -> None:
        super().__init__(BytesIO(data))
        self._elements = 0
        self._times_opened: Counter[object] = Counter()
        if sum(part.file_size for part in self.infolist()) > MAX_UNPACKED_BYTES:
            raise unpacks_too_far()
        # zipfile unpacks the other methods all at once, whatever size they state.
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in self.infolist()):
            raise BadZipFile("packed as no spreadsheet does")

    def read(self, name: str | ZipInfo, pwd: bytes | None = None) -> bytes:
        with self.open(name) as file:
            content = file.read(MAX_WHOLE_PART_BYTES + 1)
        if len(content) > MAX_WHOLE_PART_BYTES:
            raise unpacks_too_far()
        return content

    def open(self, name: str | ZipInfo, *args: Any, **kwargs: Any) -> IO[bytes]:
        # A sheet is opened once for its size and once for its rows.
        self._times_opened[name] += 1
        if self._times_opened[name] > 2:
            raise BadZipFile("several sheets share one part")
        if self._times_opened[name] == 1:
            self._count_elements(name)
            _check_xml(self._chunks(name))
        return super().open(name)

    def _count_elements(self, name: str | ZipInfo) -> None:
        """Counting is far quicker than parsing, so it comes first."""
        for chunk in self._chunks(name):
            tags = chunk.count(b"<")
            self._elements += tags - chunk.count(b"</")
            endless_tag = len(chunk) == CHUNK_SIZE and not tags
            if self._elements > MAX_ELEMENTS or endless_tag:
                raise unpacks_too_far()

    def _chunks(self, name: str | ZipInfo) -> Iterator[bytes]:
        with super().open(name) as file:
            while chunk := file.read(CHUNK_SIZE):
                yield chunk


def _check_xml(chunks: Iterator[bytes]) -> None:
    """Weigh what openpyxl would hold at once: everything but the insides of past rows and strings.

    A unit of weight is roughly 30 bytes of its memory.
    """
    weight = 0
    open_elements: list[int] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal weight
        weight += 10
        for name, value in attributes.items():
            weight += 2 + len(value)
            if len(value) > MAX_NAMESPACE_LENGTH and name.startswith("xmlns"):
                raise ValueError("a namespace is copied into every name that uses it")
        open_elements.append(weight)
        if weight > MAX_WEIGHT:
            raise unpacks_too_far()
        if len(open_elements) > MAX_DEPTH:
            raise ValueError("nested too deeply")

    def end(tag: str) -> None:
        nonlocal weight
        when_empty = open_elements.pop()
        if tag.rpartition(":")[2] in ("row", "si"):
            weight = when_empty

    def refuse_doctype(*declaration: object) -> NoReturn:
        raise ValueError("a document type could declare entities that expand without end")

    parser = expat.ParserCreate(intern=None)
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.StartDoctypeDeclHandler = refuse_doctype
    for chunk in chunks:
        parser.Parse(chunk)


def unpacks_too_far() -> Refusal:
    return Refusal(
        "too_large",
        "The workbook unpacks to far more than a pack can hold. "
        "Copy only the phrases into a new workbook, or save the sheet as CSV.",
    )
