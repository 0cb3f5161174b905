"""The program that a worker runs: jobs in on standard input, answers out on standard output."""

import ctypes
import os
import pickle
import signal
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import BinaryIO, Final

from nonoroom.jobs.errors import JobFailed
from nonoroom.jobs.messages import LENGTH, Job, Progress, Raised, Returned, encode
from nonoroom.jobs.progress import reporting_to

NICENESS: Final = 10
_PR_SET_PDEATHSIG: Final = 1


def main() -> None:
    # Ctrl+C reaches the whole process group, and it is the server that decides when we stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    if sys.platform == "linux":
        # The thread below needs the GIL to notice that the server is gone; the kernel does not.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)

    # Whatever a job or a C library prints must not land among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_receive, args=(sys.stdin.buffer, jobs), daemon=True).start()

    def send(frame: bytes) -> None:
        answers.write(frame)
        answers.flush()

    with reporting_to(lambda done, total, text: send(encode(Progress(done, total, text)))):
        while True:
            send(_answer(jobs.get()))


def _receive(source: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """Queue each job, and end the process, even in mid-job, when the server's end closes."""
    while len(header := source.read(LENGTH.size)) == LENGTH.size:
        jobs.put(source.read(*LENGTH.unpack(header)))
    os._exit(0)


def _answer(pickled: bytes) -> bytes:
    try:
        job: Job = pickle.loads(pickled)
        return encode(Returned(job.function(*job.arguments)))
    except Exception as error:
        return encode(Raised(_portable(error)))


def _portable(error: Exception) -> Exception:
    """`error` with its traceback as a note, or a stand-in if it would not survive pickling."""
    where = "In the worker:\n" + "".join(traceback.format_tb(error.__traceback__))
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        error = JobFailed(f"the job raised {type(error).__name__}: {error}")
    error.add_note(where)
    return error


if __name__ == "__main__":
    main()
