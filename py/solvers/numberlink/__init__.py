"""Numberlink, Flow Free and Zig-Zag: join each pair of ends by paths that do not meet.

Read `model` and `graph` first, then `rules`, the checker, then `solving`. Each other folder is one
more use of a board. This file plugs the parts in.
"""

from solvers.core.documents import Answer, Places
from solvers.core.plugin import Puzzle, lazy
from solvers.numberlink import model, rules
from solvers.numberlink.playing import pipes
from solvers.numberlink.playing.wording import way_out

_UNIQUE = {
    True: ", and proved unique",
    False: ", but there is a second solution",
    None: "; whether it is unique is still open",
}


def _summarise(board: model.Board, answer: Answer) -> str:
    if answer["status"] == "solved":
        unique = _UNIQUE[answer["unique"]] if "unique" in answer else ""
        return f"Solved under {board.rules} rules{unique}"
    text = answer["reason"]["text"]
    summary = f"No solution under {board.rules} rules: {text[0].lower()}{text[1:]}"
    looser = answer.get("works_under")
    if looser:
        summary += f" {way_out(looser)} ({' or '.join(looser)} rules)."
    return summary


PUZZLE: Puzzle[model.Board, list[Places]] = Puzzle(
    name="numberlink",
    title="Numberlink",
    fields=("rows", "cols", "pairs", "rules", "shape", "loose", "drawn", *model.FITTINGS),
    from_document=pipes.position_of,
    to_document=model.to_document,
    solution="paths",
    check=rules.check,
    summarise=_summarise,
    methods={
        "auto": lazy("solvers.numberlink.solving.auto:solve"),
        "sat": lazy("solvers.numberlink.solving.sat:solve"),
        "zigzag": lazy("solvers.numberlink.zigzag.method:solve"),
    },
    # Reading
    formats=lazy("solvers.numberlink.formats:FORMATS"),
    picture=lazy("solvers.numberlink.picture:READER"),
    rules=model.RULES,
    # Proving
    claims=("unique", "second", "differing", "works_under", "drawn"),
    are_same=rules.are_same,
    solutions=lazy("solvers.numberlink.solving.listing:every_solution"),
    examine=lazy("solvers.numberlink.playing.claims:examine"),
    certify=lazy("solvers.numberlink.proofs.folder:certify"),
    audit=lazy("solvers.numberlink.zigzag.audit:tasks"),
    # Showing
    draw=lazy("solvers.numberlink.draw:draw"),
    rulebook=lazy("solvers.numberlink.rulebook:rulebook"),
    terminal=lazy("solvers.numberlink.formats.terminal:show"),
    explain=lazy("solvers.numberlink.solving.explanation:explain"),
    playback=lazy("solvers.numberlink.solving.explanation:playback"),
    questions={
        "review": lazy("solvers.numberlink.setting.workbench:review"),
        "derivation": lazy("solvers.numberlink.solving.explanation:derivation"),
        "solutions": lazy("solvers.numberlink.solving.listing:for_page"),
        "grade": lazy("solvers.numberlink.deduction.grading:for_page"),
        "hint": lazy("solvers.numberlink.playing.hints:hint"),
        "check": lazy("solvers.numberlink.playing.report:check"),
        "chart": lazy("solvers.numberlink.zigzag.fourth:chart"),
        "lesson": lazy("solvers.numberlink.zigzag.lesson:steps"),
        "gallery": lazy("solvers.numberlink.zigzag.gallery:gallery"),
    },
    # Playing
    game=lazy("solvers.numberlink.playing.game:GAME"),
    position="drawn",
    judge=lazy("solvers.numberlink.playing.report:for_answer"),
    # Setting
    generator=lazy("solvers.numberlink.setting.generator:GENERATOR"),
    grade=lazy("solvers.numberlink.deduction.grading:for_answer"),
    course=lazy("solvers.numberlink.setting.course:COURSE"),
    mend=lazy("solvers.numberlink.setting.proposals:mend"),
    edits={"stroke": lazy("solvers.numberlink.setting.workbench:stroke")},
)
