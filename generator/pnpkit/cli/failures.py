"""Turn a failure of the computer, such as a full disk or a lack of memory, into a plain message."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pnpkit.problems import NOWHERE, GameError, Problem, Where, error

# Python has no error class for these two, so only their words tell them from a bug.
_SHORT_OF_MEMORY = ("can't start new thread", "failed to map segment")


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # the caller closed it, and so wants none of it
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        # A pipe on Windows would otherwise take a code page, which can't hold every card's text.
        if reconfigure := getattr(getattr(sys, name), "reconfigure", None):
            reconfigure(encoding="utf-8", errors="backslashreplace")


@contextmanager
def failures_as_problems() -> Iterator[None]:
    """Raises GameError in place of a failure that is neither the game's fault nor a bug."""
    try:
        yield
    except Exception as failure:
        if isinstance(failure, MemoryError):
            _free_frames(failure)
        if (problem := _problem_of(failure)) is None:
            raise
        raise GameError([problem]) from None


@contextmanager
def last_resort() -> Iterator[None]:
    """For failures outside a command, or while its problems are being printed."""
    try:
        with failures_as_problems():
            yield
    except GameError as failure:
        with suppress(OSError):  # standard error has failed too, and only the exit code is left to say so
            sys.stderr.write(f"{failure}\n  hint: {failure.problems[0].hint}\n")
        sys.exit(1)
    finally:
        _discard_unwritten()


def _problem_of(failure: Exception) -> Problem | None:
    number = failure.errno if isinstance(failure, OSError) else None
    starved = isinstance(failure, RuntimeError | ImportError) and any(text in str(failure) for text in _SHORT_OF_MEMORY)
    if isinstance(failure, MemoryError) or number == errno.ENOMEM or starved:
        hint = "close other programs, pass --workers 1, make the images smaller, or take one deck at a time with --deck"
        return error("memory", NOWHERE, "the computer ran out of memory", hint)
    if type(failure).__name__ == "BrokenProcessPool":  # there may be no memory left to import its class
        message = "one of pnpkit's processes was ended, most likely for lack of memory"
        return error("memory", NOWHERE, message, "close other programs, or pass --workers 1")
    if isinstance(failure, OSError) and number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF):
        message = f"can't write the command's output: {failure.strerror}"
        hint = "free some space, or send the output elsewhere"
        return error("unwritable", Where(str(failure.filename or "")), message, hint)
    return None


def _free_frames(failure: BaseException | None) -> None:
    """What filled the memory is still held by the failed calls, and the message needs room."""
    while failure:
        trace = failure.__traceback__
        while trace:
            with suppress(RuntimeError):  # a call that is still running
                trace.tb_frame.clear()
            trace = trace.tb_next
        failure = failure.__context__


def _discard_unwritten() -> None:
    """Python would try again as it exits, and print a failure that has been reported."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
