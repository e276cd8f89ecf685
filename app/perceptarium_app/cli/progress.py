"""Training under a progress bar, until it ends or Ctrl-C is pressed."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TimeRemainingColumn

import perceptarium
from perceptarium import Saved


@contextmanager
def noting_ctrl_c() -> Iterator[threading.Event]:
    """Ctrl-C only sets the event, so that neither an update nor a file is left half done."""
    pressed = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, before)


def train_with_bar(saved: Saved, epochs: int, stop: threading.Event) -> Saved:
    """The bar is on standard error, so that the report can be sent to a file."""
    bar = Progress(
        "{task.description}",
        BarColumn(),
        "{task.completed:,.0f}/{task.total:,} epochs",
        TimeRemainingColumn(elapsed_when_finished=True),
        "{task.fields[error]}",
        console=Console(stderr=True),
    )
    task = bar.add_task("Progress ", total=epochs, error="", start=False)
    notice = threading.Timer(3, bar.console.print, ["Preparing; the first run also compiles…"])
    notice.start()

    def report(done: float, metrics: Any) -> bool:
        error = "" if metrics.train_error is None else f"error {metrics.train_error:.4g}"
        bar.update(task, completed=done, error=error)
        notice.cancel()
        bar.start_task(task)
        bar.start()
        return not stop.is_set()

    try:
        return perceptarium.train_saved(saved, epochs, report)
    finally:
        notice.cancel()
        if bar.live.is_started:
            bar.stop()
