"""The ceiling and the baseline: an empty route, and routes written the tutorial's way.

The baseline has Parlour's tables, rules and durability. It is spared the counting of scores.
"""

import os
from collections.abc import Iterator
from typing import Annotated

from fastapi import Depends, FastAPI, HTTPException
from fastapi.security import OAuth2PasswordBearer
from sqlalchemy import event
from sqlmodel import Session, create_engine, select

import parlour.features.challenges.tables  # noqa: F401 (a game's row refers to its table)
from parlour.features.accounts.tables import TokenRow, UserRow
from parlour.features.accounts.tokens import digest_of
from parlour.features.sessions import moves
from parlour.features.sessions.schemas import GameSession, NewGuess, SessionPage, SessionQuery
from parlour.features.sessions.starting import RANDOM
from parlour.features.sessions.tables import SessionRow
from parlour.features.sessions.views import position_of, show

engine = create_engine(
    os.environ["PARLOUR_DATABASE_URL"], connect_args={"check_same_thread": False}
)
event.listen(engine, "connect", lambda sqlite, _: sqlite.execute("PRAGMA synchronous = FULL"))
app = FastAPI()


@app.get("/empty")
async def empty() -> None:
    pass


def get_session() -> Iterator[Session]:
    with Session(engine) as session:
        yield session


SessionDep = Annotated[Session, Depends(get_session)]
TokenDep = Annotated[str, Depends(OAuth2PasswordBearer("token"))]


def get_user(session: SessionDep, token: TokenDep) -> UserRow:
    user = session.exec(
        select(UserRow).join(TokenRow).where(TokenRow.digest == digest_of(token))
    ).first()
    if user is None:
        raise HTTPException(401)
    return user


@app.post("/api/v1/sessions/{id}/guesses")
def guess(
    id: str, body: NewGuess, session: SessionDep, user: Annotated[UserRow, Depends(get_user)]
) -> GameSession:
    row = session.get(SessionRow, id)
    if row is None or row.user_id != user.id:
        raise HTTPException(404)
    after = moves.guess(position_of(row), body.guess, RANDOM)
    row.play, row.status = after.play.model_dump(), after.status
    session.commit()
    session.refresh(row)
    return show(row, after)


@app.get("/sessions")
def history(session: SessionDep, user: Annotated[UserRow, Depends(get_user)]) -> SessionPage:
    query = SessionQuery()
    own = query.newest_first(select(SessionRow).filter_by(user_id=user.id), SessionRow)
    return SessionPage.of_rows(session.exec(own).all(), query, show)
