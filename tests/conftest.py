import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test gets its own saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WILDRIDE_HOME", str(folder))
    return folder
