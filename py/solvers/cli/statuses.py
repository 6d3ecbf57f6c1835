"""The command's exit statuses. A batch ends with the highest of its puzzles' 0, 1 and 2."""

DONE = 0
# A search was cut short, or a claim is false.
FELL_SHORT = 1
BAD_INPUT = 2
# For `check`: no claim is false, but some are still open.
UNSETTLED = 3
# As a shell reports death by SIGINT and by SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141
