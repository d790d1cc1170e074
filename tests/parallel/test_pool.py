import os
import signal
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from regalia.parallel.pool import LocalPool
from tests.support.server import eventually

# Each task starts a program in a session apart, as the arena does for an outside bot.
PARENT = """
import os, subprocess, sys, time
from contextlib import closing, suppress
from regalia.parallel.pool import LocalPool

def task(_):
    command = [sys.executable, "-c", "import time; time.sleep(100)"]
    print(os.getpid(), subprocess.Popen(command, start_new_session=True).pid, flush=True)
    time.sleep(100)

if __name__ == "__main__":
    with suppress(KeyboardInterrupt), closing(LocalPool(2)) as pool:
        list(pool.map(task, [0]))
"""


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_neither_a_worker_nor_its_program_outlives_the_parent(tmp_path, number):
    script = tmp_path / "parent.py"
    # A test run that was started in the background ignores SIGINT, and so would its child.
    script.write_text(f"import signal; signal.signal(2, signal.default_int_handler){PARENT}")
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE) as parent:
        worker, program = map(int, parent.stdout.readline().split())
        parent.send_signal(number)
        eventually(lambda: has_ended(worker) and has_ended(program))


def blas_threads(_):
    import numpy  # noqa: F401
    from threadpoolctl import threadpool_info

    return {pool["num_threads"] for pool in threadpool_info()}


def test_a_worker_has_one_thread_for_numpy(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "2")
    with closing(LocalPool(2)) as pool:
        assert list(pool.map(blas_threads, [0])) == [(0, {1})]


def test_a_crashed_worker_gives_a_clear_error():
    pool = LocalPool(2)
    with pytest.raises(ChildProcessError, match="a worker crashed"):
        list(pool.map(os._exit, [1]))
    pool.close()
