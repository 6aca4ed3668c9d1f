"""What `parlour play` was asked for, by its flags or by a pasted link."""

import re
from dataclasses import dataclass, replace
from datetime import date
from urllib.parse import parse_qs, unquote

from parlour.cli.common import fail

PACK_GAME = "wheel"
LINK = re.compile(
    r"(?P<server>https?://\S+)/(?P<page>join|challenges|live|packs|daily)/(?P<name>[^/?#]+)"
    r"(?:/(?P<rest>[^/?#]*))?(?:\?(?P<query>[^#]*))?(?:#.*)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class PlayOptions:
    game: str | None
    level: str | None
    nightmare: bool
    secret: str | None
    new: bool
    daily: bool = False
    day: str | None = None
    pack: str | None = None
    code: str | None = None
    nickname: str | None = None
    challenge: str | None = None  # an id, which only a link gives

    @property
    def may_resume(self) -> bool:
        return not self.new and self.secret is None

    def resume_arguments(self) -> list[str]:
        if self.game is None:
            return ["play"]
        level = ["--level", self.level] if self.level else []
        pack = ["--pack", self.pack] if self.pack else []
        return ["play", self.game, *level, *pack, *(["--nightmare"] if self.nightmare else [])]


def read_link(options: PlayOptions) -> tuple[PlayOptions, str | None]:
    """The options that a link among them stands for, and the server that it is on."""
    given = {"game": options.game, "pack": options.pack, "code": options.code}
    links = {place: text for place, text in given.items() if text and "://" in text}
    if not links:
        return options, None
    if len(links) > 1:
        fail("Give one link at a time.")
    ((place, text),) = links.items()
    link = LINK.fullmatch(text.strip())
    if link is None:
        fail("That link is not to a challenge, a pack or a daily puzzle. For a server, give --url.")
    options = replace(options, **{place: None})  # type: ignore[arg-type]
    name = unquote(link["name"])
    match link["page"].lower():
        case "join":
            options = replace(options, code=name)
        case "packs":
            level = parse_qs(link["query"]).get("level", [None])[0]
            options = replace(options, pack=name, level=options.level or level)
        case "daily":
            options = replace(
                options, game=name, daily=True, day=options.day or link["rest"] or None
            )
        case _:
            options = replace(options, challenge=name)
    return options, link["server"]


def check(options: PlayOptions) -> None:
    """Refuses a flag that would otherwise be ignored."""
    flags = {
        "--daily": options.daily,
        "--code": options.code is not None or options.challenge is not None,
        "--pack": options.pack is not None,
        "--secret": options.secret is not None,
        "--nightmare": options.nightmare,
        "--level": options.level is not None,
        "--new": options.new,
    }
    given = [flag for flag, is_given in flags.items() if is_given]
    if options.nightmare and options.secret is not None:
        fail("In nightmare mode the secret stays in your head, so leave out --secret.")
    if (flags["--daily"] or flags["--code"]) and given[1:]:
        what = "A daily puzzle" if options.daily else "A challenge"
        fail(f"{what} is played once, as it was set, so leave out {given[1]}.")
    if flags["--pack"] and (flags["--secret"] or flags["--nightmare"]):
        fail(f"A pack brings its own phrases for you to guess, so leave out {given[1]}.")
    if options.nickname is not None and not flags["--code"]:
        fail("A nickname is for a challenge, so give --code too.")
    if options.day not in (None, "yesterday"):
        try:
            date.fromisoformat(options.day or "")
        except ValueError:
            fail("--date takes a day such as 2027-01-05, or yesterday.")
