import pytest

from tests.cli.kit import wildride
from wildride_tui.records.book import RecordBook

__all__ = ["wildride"]


@pytest.fixture
def book():
    return RecordBook.local()
