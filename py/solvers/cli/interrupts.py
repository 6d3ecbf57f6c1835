"""Ctrl-C ends a search or a wait, but never cuts a line of output in two."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

# Wrappers such as `timeout` pass one Ctrl-C on twice. A later one means "stop printing too".
_ECHO_SECONDS = 1.0


class Interrupts:
    """In its `with` block, Ctrl-C only sets `pressed`, except where it is `allowed`."""

    def __init__(self) -> None:
        self.pressed = False
        self._allowed = False
        self._pressed_at = 0.0
        is_default = signal.getsignal(signal.SIGINT) is signal.default_int_handler
        self._takes_over = is_default and threading.current_thread() is threading.main_thread()

    def __enter__(self) -> "Interrupts":
        if self._takes_over:
            signal.signal(signal.SIGINT, self._press)
        return self

    def __exit__(self, *_: object) -> None:
        if self._takes_over:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    def _note(self) -> None:
        self.pressed = True
        self._allowed = False
        self._pressed_at = monotonic()

    def _press(self, *_: object) -> None:
        is_second_press = self.pressed and monotonic() - self._pressed_at > _ECHO_SECONDS
        stops = self._allowed or is_second_press
        self._note()
        if stops:
            raise KeyboardInterrupt

    @contextmanager
    def allowed(self) -> Iterator[None]:
        """Ctrl-C ends this block quietly. Look at `pressed` inside it, so that none is missed."""
        try:
            self._allowed = True
            yield
        except KeyboardInterrupt:
            self._note()
        finally:
            self._allowed = False
