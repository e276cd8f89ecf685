"""The address for the room. The machine's networks are made up, and nothing connects to them."""

import socket
from types import SimpleNamespace as Entry

import pytest
from typer.testing import CliRunner

from perceptarium import InvalidInputError
from perceptarium_app import addresses
from perceptarium_app.cli import commands
from perceptarium_app.cli.serving import words_for_the_room
from perceptarium_app.room import RoomRequest, room
from perceptarium_app.settings import Settings
from tests.api.calls import assert_refused, succeed

ROOM = "/api/v1/room"
HERE = "http://localhost:8000/"
OPEN = Settings(host="0.0.0.0")
NETWORKS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "tun0": "10.8.0.2",
    "eth0": "10.0.0.9",
    "eth1": "169.254.3.4",
    "wlan0": "192.168.1.20",
}


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    found = {name: [Entry(family=socket.AF_INET, address=at)] for name, at in NETWORKS.items()}
    monkeypatch.setattr(addresses.psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(addresses.psutil, "net_if_stats", lambda: {"eth0": Entry(isup=False)})
    monkeypatch.setattr(addresses, "is_contained", lambda: False)
    return found


def ask(page=HERE, settings=OPEN, **more):
    answer = room(RoomRequest(page=page, places=["lessons/momentum#2"], **more), settings)
    return answer.obstacle or answer.link.removesuffix("lessons/momentum#2")


def test_the_wi_fi_comes_before_a_tunnel_and_dead_or_inner_networks_are_left_out():
    first, second = words_for_the_room(OPEN)
    assert "join at http://192.168.1.20:8000/ " in first
    assert second.endswith("http://10.8.0.2:8000/")
    assert words_for_the_room(Settings()) == []


@pytest.mark.parametrize(
    ("page", "settings", "expected"),
    [
        (HERE, OPEN, "http://192.168.1.20:8000/"),
        *[
            (f"http://{host}:8000/", Settings(), "closed")
            for host in ("localhost", "127.0.0.1", "[::1]", "0.0.0.0", "a.localhost.", "127.1")
        ],
        ("https://example.edu/nn/", Settings(), "https://example.edu/nn/"),
        ("http://localhost:8000/nn/", OPEN, "hidden"),
        ("http://localhost:9000/", OPEN, "hidden"),
        (HERE, Settings(address="https://example.edu/nn"), "https://example.edu/nn/"),
    ],
)
def test_the_code_has_an_address_that_others_can_use_or_there_is_none(page, settings, expected):
    assert ask(page, settings) == expected


def test_a_container_does_not_offer_its_inner_address(monkeypatch):
    monkeypatch.setattr(addresses, "is_contained", lambda: True)
    assert ask() == "hidden"
    assert "--address" in words_for_the_room(OPEN)[0]
    assert ask("http://localhost:9000/nn/", address="10.1.2.3") == "http://10.1.2.3:9000/nn/"
    assert ask("http://10.1.2.3:9000/") == "http://10.1.2.3:9000/"


def test_a_machine_with_no_network_says_so(networks):
    networks.clear()
    assert ask() == "offline"


@pytest.mark.parametrize(
    "address", ["localhost", "127.0.0.2:80", "http://[::ffff:127.0.0.1]/", "a b", "ftp://a", "a:b"]
)
def test_a_typed_address_that_no_phone_could_use_is_refused(address):
    with pytest.raises(InvalidInputError):
        ask(address=address)


def test_the_server_will_not_start_with_localhost_as_the_address_for_the_room():
    result = CliRunner().invoke(commands, ["serve", "--address", HERE])
    assert (result.exit_code, "would mean the phone itself" in result.stderr) == (1, True)


def test_a_link_too_long_to_scan_gives_way_to_the_next(client):
    body = {"page": "http://10.1.2.3/", "places": ["#" + "x" * 1000, "lessons"]}
    answer = succeed(client, ROOM, body)
    assert (answer["place"], answer["link"]) == (1, "http://10.1.2.3/lessons")
    assert_refused(client, ROOM, {"page": "nowhere"}, "page", "give an address such as")
