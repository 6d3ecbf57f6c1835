"""`npm start`: build the site and serve it."""

import argparse
import os
import sys
from contextlib import suppress

from tools.server import Server
from tools.site import build

# Browsers keep boards by port, so stay on the first unless it is taken.
_USUAL_PORTS = range(8000, 8020)


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm start --", description=__doc__)
    parser.add_argument("--port", type=int, default=os.environ.get("PORT"), help="default: 8000")
    wanted = parser.parse_args().port
    site = build()
    ports = _USUAL_PORTS if wanted is None else [wanted]
    for port in ports:
        try:
            server = Server(site, port)
        except OSError:
            continue
        print(f"Gridproof is at {server.address}  (Ctrl-C stops it)", flush=True)
        server.serve_forever()
    sys.exit(f"Port {port} is not free. Choose another with: npm start -- --port NUMBER")


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
