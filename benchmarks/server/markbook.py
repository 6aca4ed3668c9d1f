"""How a term's markbook and its hardest words grow with the class."""

import time
from random import Random
from statistics import median

from sqlmodel import select, update

from parlour.features.challenges.tables import PlayerRow
from parlour.features.sessions.tables import SessionRow
from parlour.kit.database.columns import new_id, table_of
from support.api import ApiUser
from support.apps import connected
from support.groups import Group
from support.servers import running_server

WEEKS, WORDS, TURNS = 40, 10, 7


def seed_term(database: str, teacher: ApiUser, pupils: int) -> Group:
    """One pupil plays every word, and the others get copies of those games."""
    rng, year = Random(1), Group(teacher, *(f"Pupil {number}" for number in range(pupils)))
    first = year.pupil("Pupil 0")
    for _ in range(WEEKS):
        words = ["".join(rng.choices("abcdefgh", k=6)) for _ in range(WORDS)]
        games = year.set(*words).start_many(first, 1, WORDS).json()["items"]
        first.guess_many(zip(games, words, strict=True))
    own_id, games = first.get("/users/me").json()["id"], table_of(SessionRow)
    with connected(database) as connection:
        played = connection.execute(games.select().filter_by(user_id=own_id)).mappings().all()
        classmates = select(PlayerRow.user_id).filter_by(challenge_id=played[0]["challenge_id"])
        for user_id in set(connection.scalars(classmates)) - {own_id}:
            own = [
                {"id": new_id(), "user_id": user_id, "clean": rng.random() < 0.8} for _ in played
            ]
            connection.execute(
                games.insert(), [{**g, **o} for g, o in zip(played, own, strict=True)]
            )
        connection.execute(update(PlayerRow).values(begun=WORDS, played=WORDS, won=WORDS, clean=8))
    return year


def markbook(folder: str) -> None:
    with running_server(database := f"sqlite:///{folder}/parlour.db") as server:
        teacher = ApiUser(server.url).sign_up()
        years = [seed_term(database, teacher, pupils) for pupils in (30, 300)]
        for name, read in {
            "the markbook": lambda year: teacher.all_of(f"{year.path}/marks", limit=200),
            "the hardest words": lambda year: teacher.get(f"{year.path}/practice?limit=10"),
        }.items():
            seconds: list[list[float]] = [[], []]
            for _ in range(TURNS):
                for year, taken in zip(years, seconds, strict=True):
                    began = time.monotonic()
                    read(year)
                    taken.append(time.monotonic() - began)
            small, large = map(median, seconds)
            print(f"{name}: 30 pupils {small:.3f} s, 300 {large:.3f} s, {large / small:.1f} times")
