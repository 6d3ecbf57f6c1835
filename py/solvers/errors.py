"""What can go wrong, by whose fault."""


class InputError(ValueError):
    """The input is at fault. The message is a sentence for the person who wrote it."""


class WrongAnswerError(RuntimeError):
    """A solver is at fault: the checker refused its solution, so nobody gets to see it."""
