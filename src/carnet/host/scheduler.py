"""Shares the host's one thread. Tables take turns, and people come before bots' thinking.

Each piece of work is short. After a few milliseconds of them, the front end gets the thread back,
to read and send.
"""

from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future
from typing import TypeVar

from carnet.host.clock import Clock

T = TypeVar("T")

TURN_MS = 3
# A task may use a twentieth of the time, and this much more at once, before it counts as greedy.
_SHARES = 20
_BURST_MS = 15
# However many people are waiting, other work gets one piece this often.
_LONGEST_NEGLECT_MS = 50
# A move passes through the front end's loop several times. Without a rest after each piece of
# other work, it would wait for one such piece at every pass.
_REST_MS = 2


class Task:
    """`work` does one short piece, and returns whether more is left."""

    __slots__ = ("background", "paid_at", "waiting", "work")

    def __init__(self, work: Callable[[], bool], background: bool = False) -> None:
        self.work = work
        self.background = background
        self.waiting = False
        # When its share of the time will have covered what it has used.
        self.paid_at = 0


class Scheduler:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # Tables where a person has made a move, and then those with any other request or timer.
        self._moves: deque[Task] = deque()
        self._requests: deque[Task] = deque()
        # These two take turns with each other, so that neither stalls under a flood of the other.
        self._greedy: deque[Task] = deque()
        self._background: deque[Task] = deque()
        self._greedy_is_next = True
        self._others_served_at = 0
        self._turn_due = False
        self._resting = False

    def wake(self, task: Task, for_a_move: bool = False) -> None:
        """Give the task a turn, after the current call has returned."""
        if task.waiting:
            return
        task.waiting = True
        if task.background:
            self._background.append(task)
        elif task.paid_at - self._clock.now() > _BURST_MS * _SHARES:
            self._greedy.append(task)
        else:
            (self._moves if for_a_move else self._requests).append(task)
        self._ask_for_turn()

    def in_slices(self, slices: Generator[None, None, T], background: bool = False) -> Future[T]:
        """Run a generator to its end, from one `yield` to the next in each turn."""
        future: Future[T] = Future()

        def work() -> bool:
            if future.cancelled():
                return False
            try:
                next(slices)
            except StopIteration as end:
                future.set_result(end.value)
            except Exception as error:
                future.set_exception(error)
            return not future.done()

        self.wake(Task(work, background))
        return future

    def _ask_for_turn(self) -> None:
        others_wait = (self._greedy or self._background) and not self._resting
        if not self._turn_due and (self._moves or self._requests or others_wait):
            self._turn_due = True
            self._clock.call_later(0, self._turn)

    def _turn(self) -> None:
        start = now = self._clock.now()
        try:
            people_waited = bool(self._moves or self._requests)
            # A task that asks again waits for the next turn, so that others can come in between.
            for queue, waiting in [(each, len(each)) for each in (self._moves, self._requests)]:
                for _ in range(waiting):
                    now = self._run(queue.popleft(), now)
                    if now - start >= TURN_MS:
                        break
            neglected = now - self._others_served_at >= _LONGEST_NEGLECT_MS
            if (not people_waited or neglected) and not self._resting:
                self._serve_another(now)
        finally:
            self._turn_due = False
            self._ask_for_turn()

    def _serve_another(self, now: int) -> None:
        greedy = self._greedy and (self._greedy_is_next or not self._background)
        self._greedy_is_next = not greedy
        queue = self._greedy if greedy else self._background
        self._others_served_at = self._run(queue.popleft(), now) if queue else now
        if self._others_served_at > now:
            self._resting = True
            self._clock.call_later(_REST_MS, self._end_rest)

    def _end_rest(self) -> None:
        self._resting = False
        self._ask_for_turn()

    def _run(self, task: Task, start: int) -> int:
        task.waiting = False
        more = task.work()
        end = self._clock.now()
        task.paid_at = max(task.paid_at, start) + (end - start) * _SHARES
        if more:
            self.wake(task)
        return end
