import pytest

from wildride_tui.records.book import RecordBook


@pytest.fixture
def book():
    return RecordBook.local()
