"""Free Flood-It on KAMI 2's levels, natively and in the browser; and on random boards."""

from argparse import Namespace
from random import Random

import solvers
from bench import rig
from solvers.flood.fixed.generator import random_board

_SECONDS = 10


def run(options: Namespace) -> None:
    levels = rig.find_boards(options.boards, "flood-kami")[: options.first] or [
        *solvers.generate(
            "flood", rules="free", difficulty="hard", seed=1, count=options.first or 20
        )
    ]
    known = [it.get("expect", {}) for it in levels]
    pars = [
        it.get("at_most", it.get("optimum", own.get("par")))
        for it, own in zip(known, levels, strict=True)
    ]
    with rig.one_core():
        timings = {"Native": rig.time_native(levels, time_limit=_SECONDS)}
    with rig.solver_page() as page:
        timings["Browser"] = rig.time_browser(page, levels, timeLimit=_SECONDS)
    rig.heading(
        f"{len(levels)} levels", "At par or better", "Proved", "Median", "Under par", "Open"
    )
    for where, timing in timings.items():
        pairs = [(it, len(it["moves"]), par) for it, par in zip(timing.answers, pars, strict=True)]
        under = [f"{it['name']} ({ours}, par {par})" for it, ours, par in pairs if ours < par]
        left = [
            f"{it['name']} ({it['lower_bound']} to {ours})"
            for it, ours, _ in pairs
            if not it["optimal"]
        ]
        at_par = sum(ours <= par for _, ours, par in pairs)
        rig.row(
            where,
            at_par,
            len(pairs) - len(left),
            rig.ms(timing.median),
            ", ".join(under),
            ", ".join(left),
        )

    rig.heading("Random cells", "Answer", "Time")
    for side, colors in ((10, 4), (14, 6), (30, 6), (200, 6), (200, 2)):
        board = {**random_board(Random(1), side, side, colors), "rules": "free"}
        answer = solvers.solve(board, time_limit=_SECONDS)
        rig.row(f"{side}×{side}, {colors} colours", answer["summary"], rig.ms(answer["seconds"]))
