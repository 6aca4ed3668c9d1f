"""Where the server says that phones can reach it."""

from datetime import datetime

import ifaddr
import pytest

from parlour.app import create_app
from parlour.server import serving_in_thread
from parlour.settings import Settings
from support.api import ApiUser, ok

OWN = ["127.0.0.1", "172.17.0.1", "169.254.3.4", ("fe80::1", 0, 2), "10.8.0.2", "192.168.1.20"]


@pytest.mark.parametrize(
    ("bound_to", "caller", "told"),
    [
        ("0.0.0.0", "127.0.0.1", ["192.168.1.20", "10.8.0.2", "172.17.0.1"]),
        ("0.0.0.0", "192.0.2.1", []),
        ("127.0.0.1", "127.0.0.1", []),
    ],
)
def test_its_own_machine_is_told_the_addresses_of_a_server_on_all_interfaces(
    new_database, monkeypatch, bound_to, caller, told
):
    adapters = [ifaddr.Adapter("net", "net", [ifaddr.IP(ip, 24, "net") for ip in OWN])]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    app = create_app(Settings(database_url=new_database()))
    app.state.listening_url = f"http://{bound_to}:9000"
    with serving_in_thread(app) as url:
        info = ok(ApiUser(url, headers={"X-Forwarded-For": caller}).get("/server"))
    assert info["addresses"] == [f"http://{ip}:9000" for ip in told]


def test_the_server_tells_the_time_that_its_deadlines_go_by(new_app):
    app = new_app()
    app.clock.set("2031-05-04T12:00:00Z")
    before, told, after = app.clock(), ok(app.anonymous().get("/server"))["now"], app.clock()
    assert before <= datetime.fromisoformat(told) <= after
