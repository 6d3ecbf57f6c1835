"""The limits and lengths that Python and the page must agree on.

They stand in measures.json, which the build passes to the page. Lengths are in cells.
"""

import json
from pathlib import Path

MEASURES = json.loads((Path(__file__).parent.parent / "measures.json").read_text("utf-8"))
