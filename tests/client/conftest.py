import pytest

from client.transport import RecordingTransport
from parlour.client import Client, connection


@pytest.fixture
def transport():
    return RecordingTransport()


@pytest.fixture
def parlour(server, transport):
    with Client(server.url, transport=transport) as parlour:
        yield parlour


@pytest.fixture
def pauses(monkeypatch):
    """The seconds that the client would have slept."""
    pauses = []
    monkeypatch.setattr(connection, "sleep", pauses.append)
    return pauses
