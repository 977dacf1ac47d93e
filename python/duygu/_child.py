"""Talks to `sitegen pipe`. The protocol is described in internal/reviews/pipe."""

from __future__ import annotations

import contextlib
import json
import os
import subprocess
import threading
import weakref
from typing import Any

BINARY = os.path.join(os.path.dirname(__file__), "sitegen.exe" if os.name == "nt" else "sitegen")


_children: weakref.WeakSet[Child] = weakref.WeakSet()
# A fork waits for this, or it would inherit pipes that a starting process must see closed.
_starting = threading.Lock()


class Error(Exception):
    """What sitegen refused, in its own words."""


class Child:
    """A process that starts at the first request, and again after a failure or a fork."""

    def __init__(self, model: str) -> None:
        self._model = model
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        with _starting:
            _children.add(self)

    def __reduce__(self) -> tuple[type[Child], tuple[str]]:
        """Lets multiprocessing send a model to its workers."""
        return Child, (self._model,)

    def ask(self, request: dict[str, bool], texts: list[bytes]) -> list[Any]:
        body = b"\xff".join([*texts, b""])
        header = json.dumps({**request, "bytes": len(body)}).encode() + b"\n"
        with self._lock:
            try:
                reply = self._exchange(header + body)
            except BaseException:  # After Ctrl-C too, the next request must not get this one's reply.
                self._stop()
                raise
        answers: list[Any] = json.loads(reply)
        return answers

    def stop(self) -> None:
        with self._lock:
            self._stop()

    def _exchange(self, request: bytes) -> bytearray:
        process = self._process or self._start()
        assert process.stdin and process.stdout and process.stderr
        with contextlib.suppress(OSError):  # If it has ended, its message says why.
            unsent = memoryview(request)
            while unsent:
                unsent = unsent[process.stdin.write(unsent) :]
        reply = bytearray()
        while not reply.endswith(b"\n"):
            if not (part := process.stdout.read(1 << 16)):
                message = process.stderr.read().decode("utf-8", "replace").strip().removeprefix("sitegen: ")
                raise Error(message or f"sitegen ended with status {process.wait()}")
            reply += part
        return reply

    def _start(self) -> subprocess.Popen[bytes]:
        command, pipe = [BINARY, "pipe", f"--model={self._model}"], subprocess.PIPE
        with _starting:
            # With no buffers, a fork inherits no half-sent request. In a session of its own,
            # the process outlives a Ctrl-C that is meant for other Python code.
            self._process = subprocess.Popen(command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
            self._end = weakref.finalize(self, _end, self._process)
        return self._process

    def _stop(self) -> None:
        if self._process:
            self._end()
            self._process = None

    def _disown(self) -> None:
        """In a fork, the process is the parent's, and the lock may be held by a thread that is gone."""
        self._lock = threading.Lock()
        if self._process:
            self._end.detach()
            self._process.poll()  # It cannot be waited for here, so Popen stops tracking it.
            for pipe in filter(None, (self._process.stdin, self._process.stdout, self._process.stderr)):
                pipe.close()
            self._process = None


def _end(process: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(OSError), process:  # which closes the pipes, and waits
        process.kill()


def _after_fork() -> None:
    for child in _children:
        child._disown()
    _starting.release()


if hasattr(os, "register_at_fork"):  # Windows has no fork.
    os.register_at_fork(before=_starting.acquire, after_in_parent=_starting.release, after_in_child=_after_fork)
