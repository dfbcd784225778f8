"""A second process for long sums, because a thread would compete with drawing."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

from kart.text import Problem

_Result = TypeVar("_Result")


class WorkerLost(Exception):
    """The process could not start, failed, died or was closed."""


class Worker:
    """Starts when first called, and again after a loss. One thread calls; any thread may close."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._closed = False

    def call(self, job: Callable[[], _Result]) -> _Result:
        """Wait for the picklable `job` to run in the process. A `Problem` gets through."""
        try:
            pipe = self._pipe or self._start()
            pipe.send(job)
            answer = pipe.recv()
        except (OSError, EOFError) as error:
            self._kill()
            self._pipe = None
            raise WorkerLost from error
        if isinstance(answer, Problem):
            raise answer
        if isinstance(answer, Exception):
            raise WorkerLost from answer
        return cast(_Result, answer)

    def close(self) -> None:
        """End the process without waiting for it."""
        self._closed = True
        self._kill()

    def _start(self) -> Connection:
        if self._closed:
            raise WorkerLost
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), name="kart-bots", daemon=True)
        _keep_ctrl_c_from_children()
        with theirs:
            process.start()
        self._process, self._pipe = process, ours
        if self._closed:  # It was closed meanwhile.
            self._kill()
        return ours

    def _kill(self) -> None:
        if self._process is not None:
            self._process.kill()


def _keep_ctrl_c_from_children() -> None:
    """Until it is ready to ignore Ctrl-C, a child would answer it with a traceback."""
    if sys.platform != "win32" and threading.current_thread() is not threading.main_thread():
        resource_tracker.ensure_running()  # Starting it later would lift the block.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when the parent does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _serve(pipe: Connection) -> None:
    _follow_parent()
    try:
        while True:
            pipe.send(_attempt(pipe.recv()))
    except (OSError, EOFError):
        return


def _attempt(job: Callable[[], object]) -> object:
    try:
        return job()
    except Exception as error:
        error.add_note(traceback.format_exc())  # A traceback does not survive the pipe.
        return error
