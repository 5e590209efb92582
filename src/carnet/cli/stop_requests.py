"""Every way in which a person or the system asks a server to stop."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

# Ctrl-C, a service manager's request, a closed terminal, and Ctrl-Break on Windows.
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_WINDOW_CLOSED = 2
# Windows ends the process after 5 s whatever it does.
_CLOSING_SECONDS = 5


@contextmanager
def on_stop_request(stop: Callable[[], None]) -> Iterator[None]:
    """Within the block, such a request calls `stop`, maybe in another thread."""
    with ExitStack() as undo:
        for each in signal.Signals:
            under_nohup = each.name == "SIGHUP" and signal.getsignal(each) == signal.SIG_IGN
            if each.name in _SIGNALS and not under_nohup:
                undo.callback(signal.signal, each, signal.signal(each, lambda *_: stop()))
        if sys.platform == "win32":
            import ctypes

            stopped = threading.Event()

            def on_console_event(event: int) -> bool:
                """The process ends as soon as this returns, so it waits for the last commit."""
                if event == _WINDOW_CLOSED:
                    stop()
                    stopped.wait(_CLOSING_SECONDS)
                return event == _WINDOW_CLOSED

            handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_console_event)
            set_handler = ctypes.windll.kernel32.SetConsoleCtrlHandler
            set_handler(handler, True)
            undo.callback(set_handler, handler, False)
            undo.callback(stopped.set)
        yield
