"""Stopping in good order when asked to."""

import asyncio
import signal
from collections.abc import Callable

# Ctrl-C, a service manager, a closed terminal, and Ctrl-Break on Windows.
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def on_stop_signal(stop: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    for number in (getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)):
        # As under nohup.
        if signal.getsignal(number) is signal.SIG_IGN and number != signal.SIGINT:
            continue
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
