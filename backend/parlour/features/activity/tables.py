from datetime import datetime

from sqlalchemy import Column, Index
from sqlmodel import Field, SQLModel

from parlour.kit.database.columns import SERIAL, user_column


class ActivityRow(SQLModel, table=True):
    __tablename__ = "activity"
    __table_args__ = (Index(None, "user_id", "id"),)

    id: int | None = Field(default=None, sa_column=Column(SERIAL, primary_key=True))
    user_id: str = user_column()
    kind: str
    text: str
    session_id: str | None = None
    at: datetime
