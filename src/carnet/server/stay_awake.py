"""Keeps the computer from sleeping while people play: it does not count their phones as use."""

import logging
import threading

_QUIET_SECONDS = 600
_CLOSE_SECONDS = 1


class StayAwake:
    """It follows stored moves, not sockets, so a forgotten tab does not keep the computer up."""

    def __init__(self) -> None:
        self._played = threading.Event()
        self._closed = threading.Event()
        # Asking the desktop can be slow, so no table waits for it.
        self._thread = threading.Thread(target=self._run, name="carnet-awake", daemon=True)
        self._thread.start()

    def someone_played(self) -> None:
        if not self._played.is_set():
            self._played.set()

    def close(self) -> None:
        self._closed.set()
        self._played.set()
        self._thread.join(_CLOSE_SECONDS)

    def _run(self) -> None:
        logging.getLogger("wakepy").setLevel(logging.CRITICAL)
        while not self._closed.is_set() and self._played.wait() and not self._closed.is_set():
            try:
                self._hold()
            except Exception:
                return  # A desktop that fails, or the lack of one, must not trouble the game.

    def _hold(self) -> None:
        """Until a whole quiet period has passed with no move."""
        from wakepy import keep

        with keep.running(on_fail="pass"):
            while self._played.is_set() and not self._closed.is_set():
                self._played.clear()
                self._closed.wait(_QUIET_SECONDS)
