"""What --lan listens on and calls itself. Nothing here leaves loopback."""

import runpy
import socket

import pytest

from custody_site import addresses


def test_the_address_is_that_of_the_route():
    assert addresses.home_network_address(towards="127.0.0.1") == "127.0.0.1"


def test_a_public_address_is_no_home_network(monkeypatch):
    monkeypatch.setattr(socket.socket, "getsockname", lambda probe: ("8.0.0.1", 1))
    assert addresses.home_network_address(towards="127.0.0.1") is None


@pytest.mark.parametrize(
    ("given", "found", "host", "url"),
    [
        ({"CUSTODY_LAN": "True"}, "192.168.1.20", "0.0.0.0", "http://192.168.1.20:8000"),
        ({"CUSTODY_LAN": "True"}, None, "127.0.0.1", "http://127.0.0.1:8000"),
        ({}, "192.168.1.20", "127.0.0.1", "http://127.0.0.1:8000"),
        (
            {"CUSTODY_LAN": "True", "CUSTODY_HOST": "10.0.0.5"},
            "192.168.1.20",
            "10.0.0.5",
            "http://10.0.0.5:8000",
        ),
    ],
)
def test_it_opens_up_only_when_asked_and_at_home(monkeypatch, given, found, host, url):
    monkeypatch.setattr(addresses, "home_network_address", lambda: found)
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    read = runpy.run_path(addresses.__file__.replace("addresses.py", "settings.py"))
    assert (read["LISTEN_HOST"], read["PUBLIC_URL"]) == (host, url)
    assert read["PUBLIC_URL_IS_LOOPBACK"] == (host == "127.0.0.1")
