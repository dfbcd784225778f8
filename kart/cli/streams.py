"""Standard output and error that take any text, even in a program that was given none."""

import io
import os
import sys
from typing import TextIO


def prepare() -> None:
    if sys.stdout is None or sys.stderr is None:
        device = "CONOUT$" if _attach_to_parent_console() else os.devnull
        sys.stdout = sys.stdout or _open(device)
        sys.stderr = sys.stderr or _open(device)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def discard_output() -> None:
    """The reader has gone. Without this, Python would complain while it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _open(device: str) -> TextIO:
    return open(device, "w", encoding="utf-8", buffering=1)  # noqa: PTH123


def _attach_to_parent_console() -> bool:
    """Windows starts a windowed program without a console, even from a command prompt."""
    if sys.platform == "win32":
        import ctypes

        parent_process = -1
        return bool(ctypes.windll.kernel32.AttachConsole(parent_process))
    return False
