"""What the server does with long requests, and with too many."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from fastapi.testclient import TestClient

import perceptarium
from perceptarium_app import workers
from perceptarium_app.server import create_app
from perceptarium_app.settings import Settings
from tests.api.calls import TRAIN, request, succeed

PATIENCE = 60  # seconds; reached only when a test fails


@contextmanager
def request_in_training(client, monkeypatch, body):
    """Holds one request inside the engine, and checks afterwards that it was answered."""
    entered, release, answer = threading.Event(), threading.Event(), perceptarium.answer_training

    def held(*arguments):
        entered.set()
        assert release.wait(PATIENCE)
        return answer(*arguments)

    monkeypatch.setattr(perceptarium, "answer_training", held)
    with ThreadPoolExecutor(1) as pool:
        pending = pool.submit(succeed, client, TRAIN, body)
        assert entered.wait(PATIENCE)
        monkeypatch.setattr(perceptarium, "answer_training", answer)
        try:
            yield
        finally:
            release.set()
        pending.result()


def test_the_time_limit_answers_with_the_progress_made():
    with TestClient(create_app(Settings(seconds=0.05))) as client:
        first = succeed(client, TRAIN, request(epochs=10**9, frames=10))
        second = succeed(client, TRAIN, request(epochs=10**9, state=first["state"]))
    assert first["status"] == "running"
    assert first["frames"][-1]["weights"] == first["state"]["weights"]
    assert 0 < first["state"]["epoch"] < second["state"]["epoch"] < 10**9


def test_health_and_other_requests_are_answered_while_one_trains(client, monkeypatch):
    with request_in_training(client, monkeypatch, request()):
        assert client.get("/healthz").json() == {"status": "ready"}
        assert succeed(client, TRAIN, request())["state"]["epoch"] == 1


@pytest.mark.parametrize("full_of", ["requests", "bytes"])
def test_a_full_server_asks_for_a_retry_and_then_serves_it(monkeypatch, full_of):
    settings = Settings(threads=1, queue=0) if full_of == "requests" else Settings()
    if full_of == "bytes":
        monkeypatch.setattr(workers, "MAX_WAITING_BYTES", 100)  # room for one small request
    with TestClient(create_app(settings)) as client:
        with request_in_training(client, monkeypatch, request()):
            refused = client.post(TRAIN, json=request())
            assert client.get("/healthz").status_code == 200
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
        assert "busy" in refused.json()["detail"]
        succeed(client, TRAIN, request())
