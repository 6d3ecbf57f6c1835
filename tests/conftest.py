import pytest

# The longest test starts first, and builds the site while the tests that need none are run.
ORDER = (
    "tests/tools/test_in_pyodide.py",
    "tests/tools/test_linters.py",
    "tests/package/",
    "tests/test_",
    "tests/e2e/test_upgrade.py",
    "tests/e2e/test_other_browsers.py",
    "tests/tools/",
    "tests/e2e/",
)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
    items.sort(key=lambda item: [not item.nodeid.startswith(start) for start in ORDER])


@pytest.fixture(scope="session")
def site(testrun_uid, tmp_path_factory):
    """dist/, built once by whichever process needs it first."""
    # Imported here, because this file is also read inside Pyodide.
    from filelock import FileLock

    from tools.site import DIST, build

    built = tmp_path_factory.getbasetemp().parent / f"site-{testrun_uid}"
    with FileLock(built.with_suffix(".lock")):
        if not built.exists():
            build()
            built.touch()
    return DIST
