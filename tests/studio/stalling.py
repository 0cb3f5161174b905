"""A job for a worker, in a module that is quick to import."""

import os
import threading

from nonoroom.jobs.progress import report


def stall(*_):
    """Reports its process's id as the number of its steps, and never takes one."""
    report(0, os.getpid())
    threading.Event().wait()
