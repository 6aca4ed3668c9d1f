from sqlmodel import Field, SQLModel


class InstallationRow(SQLModel, table=True):
    """There is one row. Its id tells this Parlour's cookie and backups from another's."""

    __tablename__ = "installation"

    id: str = Field(primary_key=True)
    last_backup: str | None = None  # the file's path
