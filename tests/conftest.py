import pytest


@pytest.fixture(scope="session")
def site():
    from tools.site import build

    return build()
