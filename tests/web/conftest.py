from tests.party.conftest import host  # noqa: F401
