import pytest


@pytest.fixture
def guest(app):
    return app.guest()


@pytest.fixture
def member(app):
    return app.member()
