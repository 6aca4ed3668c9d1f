"""Many games at once: the API's envelopes, which callers never see."""

from parlour.client.errors import Refused
from parlour.client.models import Model
from parlour.client.responses import Problem
from parlour.client.sessions import Session

BATCH_SIZE = 200  # the most that the API takes


class SessionBatch(Model):
    items: list[Session]


class GuessResult(Model):
    session: Session | None
    problem: Problem | None

    def unwrap(self) -> Session | Refused:
        if self.problem is None:
            assert self.session is not None
            return self.session
        return Refused(self.problem.code, self.problem.detail, status=self.problem.status)


class GuessResults(Model):
    items: list[GuessResult]
