import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from nonoroom.jobs.workers import JobFailed, JobTimeout, Workers
from nonoroom.puzzle.errors import PuzzleError
from tests.jobs import sample_jobs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="watches processes in /proc")

AMPLE = 120


@pytest.fixture
async def workers():
    workers = Workers(1)
    yield workers
    await workers.close()


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


async def gone(pid):
    async with asyncio.timeout(AMPLE):
        while running(pid):  # noqa: ASYNC110 - another process's end raises no event here
            await asyncio.sleep(0.01)
    return True


async def hanging(workers):
    """A job that never ends, once it has begun, and the id of its process."""
    started = asyncio.get_running_loop().create_future()
    job = workers.run(sample_jobs.hang, timeout=AMPLE, progress=lambda *a: started.set_result(a[0]))
    return asyncio.create_task(job), await started


async def test_jobs_take_turns_in_one_other_process_of_lower_priority(workers):
    pids = await asyncio.gather(*(workers.run(os.getpid, timeout=AMPLE) for _ in range(3)))
    assert len(set(pids)) == 1
    assert pids[0] != os.getpid()
    assert await workers.run(os.nice, 0, timeout=AMPLE) == min(os.nice(0) + 10, 19)


async def test_large_arguments_and_results_pass_whole(workers):
    assert await workers.run(bytes.upper, b"a" * 5_000_000, timeout=AMPLE) == b"A" * 5_000_000


async def test_progress_arrives_in_order_whatever_the_job_prints(workers):
    heard = []
    result = await workers.run(
        sample_jobs.count_aloud, 2, timeout=AMPLE, progress=lambda *step: heard.append(step)
    )
    assert (heard, result) == ([(0, 2, "step 0"), (1, 2, "step 1")], "counted")


async def test_a_jobs_own_error_is_raised_and_its_worker_is_kept(workers):
    pid = await workers.run(os.getpid, timeout=AMPLE)
    with pytest.raises(PuzzleError) as caught:
        await workers.run(sample_jobs.refuse, timeout=AMPLE)
    assert str(caught.value) == "row 3 is too long"
    with pytest.raises(JobFailed, match="FussyError: at 1, 2"):
        await workers.run(sample_jobs.raise_fussily, timeout=AMPLE)
    assert await workers.run(os.getpid, timeout=AMPLE) == pid


async def test_a_job_is_killed_at_its_deadline_and_the_next_one_runs(workers):
    pid = await workers.run(os.getpid, timeout=AMPLE)
    with pytest.raises(JobTimeout, match=r"after 0\.1 seconds"):
        await workers.run(sample_jobs.hang, timeout=0.1)
    assert await gone(pid)
    assert await workers.run(abs, -3, timeout=AMPLE) == 3


async def test_cancelling_kills_the_job(workers):
    job, pid = await hanging(workers)
    job.cancel()
    assert await gone(pid)
    assert await workers.run(abs, -3, timeout=AMPLE) == 3


async def test_a_worker_that_dies_fails_only_its_own_job(workers):
    job, pid = await hanging(workers)
    waiting = asyncio.create_task(workers.run(abs, -3, timeout=AMPLE))
    os.kill(pid, signal.SIGKILL)
    with pytest.raises(JobFailed, match="killed by signal 9"):
        await job
    assert await waiting == 3


async def test_a_worker_that_dies_while_idle_fails_no_job(workers):
    pid = await workers.run(os.getpid, timeout=AMPLE)
    os.kill(pid, signal.SIGKILL)
    assert await workers.run(os.getpid, timeout=AMPLE) != pid


async def test_an_idle_worker_exits():
    workers = Workers(1, idle_seconds=0.01)
    assert await gone(await workers.run(os.getpid, timeout=AMPLE))
    assert await workers.run(abs, -3, timeout=AMPLE) == 3
    await workers.close()


async def test_closing_ends_running_and_waiting_jobs(workers):
    job, pid = await hanging(workers)
    waiting = asyncio.create_task(workers.run(abs, -3, timeout=AMPLE))
    await workers.close()
    assert not running(pid)
    for task in (job, waiting):
        with pytest.raises(JobFailed):
            await task


SERVER = """
import asyncio
from nonoroom.jobs.workers import Workers
from tests.jobs.sample_jobs import hang
asyncio.run(Workers(1).run(hang, timeout=600, progress=lambda pid, *_: print(pid, flush=True)))
"""


async def test_a_busy_worker_dies_with_a_server_that_is_killed(pytestconfig):
    server = await asyncio.create_subprocess_exec(
        sys.executable, "-c", SERVER, stdout=asyncio.subprocess.PIPE, cwd=pytestconfig.rootpath
    )
    pid = int(await server.stdout.readline())
    assert running(pid)
    server.kill()
    await server.wait()
    assert await gone(pid)
