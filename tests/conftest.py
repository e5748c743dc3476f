import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test gets its own saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WILDRIDE_HOME", str(folder))
    monkeypatch.setenv("WILDRIDE_PARTY_HOST", "127.0.0.1")  # No test listens beyond loopback.
    return folder
