"""Rows that are marked as deleted, and wait to be erased. No query has to remember them.

A transaction leaves them out of every ORM query, joins and subqueries included. Whoever needs
them passes the execution option `include_deleted`.
"""

from typing import Any, TypeVar

from sqlalchemy import Executable
from sqlalchemy.orm import ORMExecuteState, with_loader_criteria

Model = TypeVar("Model", bound=type[Any])
Statement = TypeVar("Statement", bound=Executable)

_NOT_DELETED: list[Any] = []


def soft_deleted(model: Model) -> Model:
    """Decorates a table that has a `deleted` column."""
    _NOT_DELETED.append(with_loader_criteria(model, ~model.deleted, include_aliases=True))
    return model


def without_deleted(statement: Statement) -> Statement:
    """For a statement that is run outside the ORM."""
    return statement.options(*_NOT_DELETED)


def leave_out_deleted(state: ORMExecuteState) -> None:
    if state.is_select and not state.execution_options.get("include_deleted"):
        state.statement = without_deleted(state.statement)
