"""Maps a function over a stream on several processes, in order, with little in flight."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

#: A shorter stream is over before the processes would be ready.
_WORTH_PROCESSES = 8


def ordered_map(
    function: Callable[[Item], Result], items: Iterable[Item], workers: int, can_send: Callable[[Item], bool]
) -> Iterator[tuple[Item, Result]]:
    """An item that cannot be sent is worked on in this process, before any more are read."""
    stream = iter(items)
    head: list[Item] = []
    while len(head) < _WORTH_PROCESSES and (taken := list(islice(stream, 1))):
        head += taken
        if not can_send(taken[0]):
            yield from ((item, function(item)) for item in head)
            head = []
    if workers < 2 or len(head) < _WORTH_PROCESSES:
        yield from ((item, function(item)) for item in chain(head, stream))
    else:
        yield from _on_processes(function, chain(head, stream), workers, can_send)


def _on_processes(
    function: Callable[[Item], Result], items: Iterable[Item], workers: int, can_send: Callable[[Item], bool]
) -> Iterator[tuple[Item, Result]]:
    import multiprocessing
    from concurrent.futures import Future, ProcessPoolExecutor

    # Forking saves each worker its imports, and is safe only while this is the one thread.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    pool = ProcessPoolExecutor(workers, context, _start_worker, (function,))
    pending: deque[tuple[Item, Future[Result]]] = deque()
    try:
        for item in items:
            if sendable := can_send(item):
                pending.append((item, pool.submit(_work, item)))
            while len(pending) > (4 * workers if sendable else 0):
                oldest, future = pending.popleft()
                yield oldest, future.result()
            if not sendable:
                yield item, function(item)
        yield from ((item, future.result()) for item, future in pending)
    finally:
        pool.shutdown(cancel_futures=True)


_function: Callable[[Any], Any]


def _start_worker(function: Callable[[Any], Any]) -> None:
    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(item: Any) -> Any:
    return _function(item)
