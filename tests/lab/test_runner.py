"""Workers, executors and Ctrl-C."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import psutil
import pytest

import carnet
from carnet.lab import Interrupted

SETTINGS = {"game": "pige", "games": 25, "players": 3, "bots": "easy,random", "seed": 5}

# It tells the test when a worker is in its grip.
STUCK = """
import os, sys, threading, carnet

class Stuck(carnet.Bot):
    made = 0

    def __init__(self, rng):
        super().__init__(rng)
        Stuck.made += 1
        if Stuck.made > 30:
            os.write(2, b"stuck\\n")
            threading.Event().wait()

    def act(self, view):
        return view.legal[0]
"""


@pytest.fixture(scope="module")
def alone():
    return carnet.simulate(**SETTINGS).to_dict()


def test_spawned_workers_give_the_same_result_and_are_gone(alone):
    before = set(multiprocessing.active_children())
    assert carnet.simulate(**SETTINGS, jobs=2).to_dict() == alone
    assert set(multiprocessing.active_children()) <= before


def test_any_executor_gives_the_same_result_and_is_left_open(alone):
    with ThreadPoolExecutor(3) as executor:
        assert carnet.simulate(**SETTINGS, executor=executor).to_dict() == alone
        assert executor.submit(int, "7").result() == 7


def test_a_dask_cluster_gives_the_same_result_and_the_same_errors(alone, tmp_path):
    from distributed import Client, LocalCluster

    class Cheat(carnet.Bot):
        def act(self, view):
            return "fish"

    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        local_directory=tmp_path,
    )
    with cluster, Client(cluster) as client:
        executor = client.get_executor()
        assert carnet.simulate(**SETTINGS, executor=executor, jobs=2).to_dict() == alone
        with pytest.raises(carnet.BotError) as caught:
            carnet.simulate("pige", 4, bots=Cheat, executor=executor)
    assert (caught.value.number, caught.value.action) == (0, "fish")


def test_an_added_game_is_known_to_workers(shout):
    assert carnet.simulate(shout, 4, jobs=2).reasons == {"shouted": 4}


def test_a_huge_simulation_is_sent_a_few_chunks_at_a_time():
    class Lazy(Executor):
        """Plays only the first chunk."""

        def __init__(self):
            self.futures = []

        def submit(self, function, *arguments):
            future = Future()
            if not self.futures:
                future.set_result(function(*arguments))
            self.futures.append(future)
            return future

    def interrupt(done):
        raise KeyboardInterrupt

    executor = Lazy()
    with pytest.raises(Interrupted) as caught:
        carnet.simulate("reussite", 10**12, executor=executor, jobs=2, progress=interrupt)
    assert caught.value.results.games == 1
    assert [future.cancelled() for future in executor.futures] == [False] + [True] * 5


def test_a_worker_that_dies_is_reported(folder):
    folder("dying.py", "import os\ndef die(rng): os._exit(1)")
    with pytest.raises(carnet.CarnetError, match="worker process died"):
        carnet.simulate("reussite", 4, bots="dying:die", jobs=2)


@pytest.fixture
def stuck_command(folder):
    started = []

    def start(jobs):
        folder("stuck.py", STUCK)
        line = f"simulate reussite --games 1000000 --seed 4 --bots stuck:Stuck --json --jobs {jobs}"
        process = subprocess.Popen(
            [sys.executable, "-m", "carnet", *line.split()],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            # A test run in the background may itself be ignoring Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(psutil.Process(process.pid))
        for _ in range(jobs):
            assert process.stderr.readline() == b"stuck\n"
        children = started[0].children(recursive=True)
        started.extend(children)
        return process, children

    yield start
    for process in filter(psutil.Process.is_running, started):
        process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_the_first_games_and_leaves_no_worker(stuck_command, jobs):
    process, children = stuck_command(jobs)
    assert len(children) >= (jobs if jobs > 1 else 0)
    os.killpg(process.pid, signal.SIGINT)
    # Workers hold these pipes too, so they close only when every one of them has ended.
    out, err = process.communicate(timeout=60)
    assert (process.returncode, err.strip()) == (130, b"")
    found = json.loads(out)
    again = carnet.simulate("reussite", found["games"], seed=4).to_dict()
    assert found["interrupted"]
    assert (found["seats"], found["counts"]) == (again["seats"], again["counts"])


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_workers_end_when_the_command_is_killed(stuck_command):
    process, _ = stuck_command(2)
    process.kill()
    out, _ = process.communicate(timeout=60)
    assert out == b""
