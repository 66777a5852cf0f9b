"""What a helper process runs, and how calls and their answers cross its pipes.

A `ProcessPoolExecutor` would run the host program's main module again in its child, and leave
that child behind after `kill -9`. This child imports only what it is sent, and ends with its pipe.
"""

import ctypes
import os
import pickle
import platform
import signal
import struct
import subprocess
import sys
import traceback
from contextlib import suppress
from itertools import count
from typing import IO, Any

from bot.tools import blas

LENGTH = struct.Struct(">I")
BUFFER_BYTES = 2**20
TRIM_AFTER = 1000  # calls


class WorkerError(Exception):
    """The function raised, or the process died or hung. The next call starts another."""


def command(job: str, niceness: int) -> tuple[str, ...]:
    """The job's name is there for whoever lists the machine's processes."""
    return sys.executable, "-P", "-m", "bot.tools.child", job, str(niceness)


def pipes() -> dict[str, Any]:
    """The arguments with which to start a `command`."""
    env = {**os.environ, **blas.ONE_THREAD, "PYTHONPATH": os.pathsep.join(sys.path)}
    return {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": env}


def framed(value: object) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def _read_frame(pipe: IO[bytes]) -> bytes:
    return _read(pipe, *LENGTH.unpack(_read(pipe, LENGTH.size)))


def result_of(answer: bytes) -> Any:
    result, failure = pickle.loads(answer)
    if failure:
        raise WorkerError(failure)
    return result


def _read(pipe: IO[bytes], size: int) -> bytes:
    if len(data := pipe.read(size)) < size:
        raise EOFError
    return data


def _answer(call: bytes) -> bytes:
    try:
        function, args = pickle.loads(call)
        return framed((function(*args), None))
    except Exception:
        return framed((None, traceback.format_exc()))


def _trim_heap() -> None:
    """Unless asked, glibc keeps all that its busiest moment took, and so creeps up for hours."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(ctypes.c_size_t(0))


def _widen_pipes() -> None:
    """One picture fills a pipe, and this process would then wait for the event loop."""
    if sys.platform == "linux":
        import fcntl

        for pipe in (sys.stdin, sys.stdout):
            with suppress(OSError):  # as where the host allows less, which is only slower
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, BUFFER_BYTES)


def _serve(niceness: int) -> None:
    if niceness and sys.platform != "win32":
        os.nice(niceness)
    # Ctrl-C and systemd signal the whole group, and the parent still has frames to finish.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    _widen_pipes()
    # Whatever a function prints must stay out of the pipe.
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        for answered in count(1):
            pipe.write(_answer(_read_frame(sys.stdin.buffer)))
            pipe.flush()
            if answered % TRIM_AFTER == 0:
                _trim_heap()


if __name__ == "__main__":
    _serve(int(sys.argv[-1]))
