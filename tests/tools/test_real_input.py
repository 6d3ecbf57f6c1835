"""The page's tests may not do by script what a person does by hand."""

import re

from tools.environment import ROOT

SCRIPTED = re.compile(
    r"\.(fill|select_option|focus|blur|check|uncheck|set_checked|dispatch_event|dispatchEvent)\("
    r"|force=True|\.click\(\)"
)
# By file, the uses for which a browser offers no real input.
ALLOWED = {
    "hands.py": [".click()"],  # Playwright's is a real mouse
    "test_other_browsers.py": [".click()"],  # and so is Selenium's
    "test_pictures.py": [".dispatchEvent("],  # a file manager's clipboard
    "test_sharing.py": [".dispatchEvent("],  # the print dialog
}


def test_input_goes_through_the_hands():
    found = {}
    for file in (ROOT / "tests/e2e").iterdir():
        uses = [use[0] for use in SCRIPTED.finditer(file.read_text("utf-8"))] if file.suffix else []
        if uses:
            found[file.name] = uses
    assert found == ALLOWED
