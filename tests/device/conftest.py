import pytest

from tests.device.phone import Phone


@pytest.fixture
def phone():
    with Phone() as made:
        yield made


@pytest.fixture
def tab(phone):
    return phone.open_tab()
