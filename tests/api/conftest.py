import pytest
from fastapi.testclient import TestClient

from perceptarium_app.server import create_app
from perceptarium_app.settings import Settings


@pytest.fixture(scope="module")
def client():
    # Time enough that a slow machine cuts no run short.
    with TestClient(create_app(Settings(seconds=60))) as client:
        yield client
