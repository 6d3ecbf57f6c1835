"""The `gridproof` command: from its arguments to an exit status, whatever goes wrong."""

import sys

from solvers.cli import certifying, checking, converting, setting, solving, statuses, streams
from solvers.cli.arguments import build_parser
from solvers.core.errors import InputError

# Each takes the parsed options, and returns the exit status.
_COMMANDS = {
    "solve": solving.solve,
    "check": checking.check,
    "certify": certifying.certify,
    "convert": converting.convert,
    "generate": setting.generate,
    "pack": setting.pack,
    "make-unique": setting.make_unique,
    "booklet": setting.booklet,
    "audit": checking.audit,
}


def _run(arguments: list[str]) -> int:
    try:
        options = build_parser(arguments).parse_args(arguments)
        return _COMMANDS[options.command](options)
    finally:
        sys.stdout.flush()  # here, where a failure can still be handled


def main(arguments: list[str] | None = None) -> int:
    streams.prepare()
    if sys.stdout is None:
        streams.warn("Standard output is closed.")
        return statuses.BAD_INPUT
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except InputError as error:
        streams.warn(error)
        return statuses.BAD_INPUT
    except MemoryError:
        streams.warn("There is not enough memory.")
        return statuses.FELL_SHORT
    except KeyboardInterrupt:
        return statuses.INTERRUPTED
    except OSError as fault:
        streams.abandon(sys.stdout)
        if isinstance(fault, BrokenPipeError):  # the reader has gone, as `head` does
            return statuses.PIPE_CLOSED
        streams.warn(f"The output is incomplete: {fault.strerror}.")
        return statuses.BAD_INPUT
