"""A teacher seats a class and leads its tables."""

import itertools
import json

import pytest

from tests.host.fakes import FrontEnd

NAMES = [f"Élève {number}" for number in range(1, 29)]
IDS = itertools.count(1)


def ask(client, kind, **fields):
    """'ack', or the code of the refusal."""
    request_id = next(IDS)
    client.send(kind, id=request_id, **fields).clock.advance(20)
    (answer,) = [frame for frame in client.frames if frame.get("id") == request_id]
    return answer.get("code", "ack")


def must(client, kind, **fields):
    assert ask(client, kind, **fields) == "ack"


class Lesson:
    def __init__(self, names=NAMES[:4], per_device=1, **choice):
        self.front = FrontEnd()
        self.teacher = self.front.client().send("open_class")
        self.code, self.token = (self.teacher.last("welcome")[key] for key in ("code", "token"))
        must(self.teacher, "pupils", names=names)
        must(self.teacher, "choose", choice={"game": "pige", "size": 2} | choice)
        must(self.teacher, "arrange", per_device=per_device)

    @property
    def view(self):
        self.front.clock.advance(250)
        return self.teacher.last("class")

    @property
    def groups(self):
        pupils, tables = self.view["pupils"], range(len(self.view["tables"]))
        return [[pupil["id"] for pupil in pupils if pupil["table"] == n] for n in tables]

    def scan(self):
        invitation = self.teacher.last("class")["invitation"]
        return self.front.client().send("enter_class", code=self.code, invitation=invitation)

    def go_to_table(self, tablet):
        code, token = tablet.last("names")["table"], tablet.last("welcome")["token"]
        return self.front.client().send("enter", code=code, token=token)

    def seat(self, pupil, **fields):
        tablet = self.scan()
        must(tablet, "claim", pupil=pupil, **fields)
        return self.go_to_table(tablet)

    def start(self):
        """Returns each table's devices."""
        tables = [[self.seat(pupil) for pupil in group] for group in self.groups]
        must(self.teacher, "command", order="start")
        return tables

    def restart(self):
        self.front = FrontEnd(self.front.store)
        self.teacher = self.front.client().send("enter_class", code=self.code, token=self.token)
        self.front.clock.advance(20)


def first_move(device):
    side = device.last("game")["sides"][0]
    number, legal = device.last("game")["round"], side["view"]["legal"]
    return legal and ask(device, "play", round=number, seat=side["seat"], action=legal[0])


def play_out(lesson, devices):
    while devices[0].last("table")["phase"] == "playing":
        for device in devices:
            first_move(device)
        lesson.front.clock.advance(500)


@pytest.mark.parametrize(
    ("count", "size", "per_device", "sizes"),
    [
        (28, 4, 1, [4] * 7),
        (28, 4, 2, [4] * 7),
        (25, 4, 1, [4] * 4 + [3] * 3),
        (7, 3, 2, [2, 2, 2, 1]),
        (0, 2, 1, []),
    ],
)
def test_random_tables_are_as_few_and_as_even_as_can_be(count, size, per_device, sizes):
    lesson = Lesson(NAMES[:count], per_device, size=size)
    assert sorted(map(len, lesson.groups), reverse=True) == sizes
    assert {len(table["seats"]) for table in lesson.view["tables"]} <= {size}


def test_a_pupil_touches_their_name_and_is_at_their_table_with_their_animal_and_helps():
    lesson = Lesson()
    pupil, mate = lesson.groups[1]
    must(lesson.teacher, "pupil", pupil=pupil, helps={"lit": True})
    device = lesson.seat(pupil, animal="fox")
    players = {player["name"]: player for player in device.last("table")["players"]}
    me = players.pop(NAMES[pupil - 1])
    assert (me["mine"], me["animal"], me["helps"]["lit"], me["host"]) == (True, "fox", True, False)
    assert [(name, each["away"]) for name, each in players.items()] == [(NAMES[mate - 1], True)]
    assert ask(lesson.scan(), "claim", pupil=mate, animal="fox") == "animal_taken"
    assert ask(lesson.scan(), "claim", pupil=pupil) == "name_taken"
    assert [table["here"] for table in lesson.view["tables"]] == [[], [pupil]]


def test_the_teacher_undoes_a_wrong_choice_even_in_mid_game():
    lesson = Lesson()
    (wrong, _), _ = lesson.start()
    pupil, hand = lesson.groups[0][0], wrong.last("game")["sides"][0]["view"]["zones"]
    must(lesson.teacher, "release", pupil=pupil)
    assert wrong.last("closed")["code"] == "removed"
    assert lesson.front.reconnect(wrong).last("closed")["code"] == "no_table"
    assert lesson.seat(pupil).last("game")["sides"][0]["view"]["zones"] == hand


def test_two_pupils_of_one_table_share_a_tablet_and_stay_together_when_tables_are_drawn_again():
    lesson = Lesson(NAMES[:8], 2, size=4)
    (first, second, third, _), (stranger, *_) = lesson.groups
    tablet = lesson.scan()
    must(tablet, "claim", pupil=first)
    assert ask(tablet, "claim", pupil=stranger) == "other_table"
    must(tablet, "claim", pupil=second)
    assert ask(tablet, "claim", pupil=third) == "tablet_full"
    for _ in range(5):
        must(lesson.teacher, "arrange")
        players = lesson.go_to_table(tablet).last("table")["players"]
        assert sum(player["mine"] for player in players) == 2
    assert ask(lesson.teacher, "choose", choice={"game": "kems"}) == "secrets_on_one_device"
    must(lesson.teacher, "arrange", tables=[[first], [second]])
    assert sum(name["mine"] for name in tablet.last("names")["names"]) == 1


def test_absentees_are_left_out_and_a_latecomer_takes_a_bots_seat():
    lesson = Lesson()
    must(lesson.teacher, "pupil", pupil=2, absent=True)
    assert ask(lesson.teacher, "arrange", tables=[[1, 2]]) == "bad_tables"
    must(lesson.teacher, "arrange", tables=[[1], [3, 4]])
    assert [seat["pupil"] for seat in lesson.view["tables"][0]["seats"]].count(None) == 1
    assert [name["id"] for name in lesson.scan().last("names")["names"]] == [1, 3, 4]
    must(lesson.teacher, "pupil", pupil=2, absent=False)
    assert lesson.groups == [[1, 2], [3, 4]]


def test_only_the_teacher_lifts_the_teachers_pause_even_after_a_restart():
    lesson = Lesson()
    tables = lesson.start()
    must(lesson.teacher, "command", order="pause")
    lesson.restart()
    devices = [lesson.front.reconnect(device) for device in tables[0]]
    ask(devices[0], "resume")
    assert devices[0].last("table")["round"]["paused"] == "teacher"
    assert [answer for answer in map(first_move, devices) if answer] == ["paused"]
    must(lesson.teacher, "command", order="resume", table=0)
    assert [table["paused"] for table in lesson.view["tables"]] == [None, "teacher"]
    assert "ack" in map(first_move, devices)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        *[(kind, {}) for kind in ("sit", "leave", "stop", "lobby", "erase", "start", "add_bot")],
        ("choose", {"game": "snap"}),
        ("change", {"minutes": 5}),
        ("rename", {"player": 3, "name": "Caca"}),
        ("helps", {"player": 3, "helps": {}}),
    ],
)
def test_a_pupil_cannot_lead_their_table(kind, fields):
    assert ask(Lesson().seat(1), kind, **fields) == "teacher_only"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        *[(kind, {}) for kind in ("release", "new_lesson", "arrange", "results", "erase")],
        ("pupils", {"names": []}),
        ("pupil", {"pupil": 1, "absent": True}),
        ("choose", {"choice": {"game": "snap"}}),
        ("command", {"order": "resume"}),
    ],
)
def test_a_pupil_cannot_make_the_teachers_requests(kind, fields):
    tablet = Lesson().scan()
    assert ask(tablet, kind, **fields) == "teacher_only"
    assert {frame["type"] for frame in tablet.frames} == {"welcome", "names", "refused"}


def test_a_pupil_can_read_neither_another_class_nor_another_table():
    lesson = Lesson()
    (device, _), (stranger, _) = lesson.start()
    front, token = lesson.front, device.last("welcome")["token"]
    other = front.client().send("open_class").last("class")
    mine = lesson.view["invitation"]
    for tried in [{}, {"token": token}, {"invitation": mine}, {"token": lesson.token}]:
        client = front.client().send("enter_class", code=other["code"], **tried)
        assert client.frames == [{"type": "closed", "code": "no_class"}]
    client = front.client().send("enter", code=stranger.last("welcome")["code"], token=token)
    assert client.frames == [{"type": "closed", "code": "no_table"}]
    must(lesson.teacher, "command", order="stop")
    assert "Élève" not in str(front.store.matches.values())
    assert lesson.token.encode() not in b"".join(front.store.classes.values())


def test_the_live_view_shows_who_is_awaited_and_for_how_long_and_no_card():
    lesson = Lesson()
    devices, _ = lesson.start()
    lesson.front.clock.advance(30_000)
    must(lesson.teacher, "command", order="mute", table=1)
    waits = [seat["awaited_ms"] for seat in lesson.view["tables"][0]["seats"]]
    assert sorted(wait // 1000 if wait else 0 for wait in waits) == [0, 30]
    assert [table["muted"] for table in lesson.view["tables"]] == [False, True]
    play_out(lesson, devices)
    table = lesson.view["tables"][0]
    winners = devices[0].last("game")["sides"][0]["view"]["outcome"]["winners"]
    assert table["phase"] == "over"
    assert [n for n, seat in enumerate(table["seats"]) if seat["won"]] == winners
    assert "zones" not in json.dumps(lesson.teacher.frames)


def test_looking_runs_no_timer():
    lesson = Lesson(minutes=5)
    for device in lesson.start()[0]:
        device.cut()
    lesson.front.clock.advance(600_000)
    assert [table["phase"] for table in lesson.view["tables"]] == ["playing", "over"]


def test_pupils_may_play_again_until_the_teacher_calls_time_and_their_results_are_counted():
    lesson = Lesson()
    devices, _ = lesson.start()
    play_out(lesson, devices)
    outcome = devices[0].last("game")["sides"][0]["view"]["outcome"]
    must(devices[1], "start")
    must(lesson.teacher, "command", order="last_minutes")
    lesson.front.clock.advance(300_000)
    assert ask(devices[1], "start") == "teacher_only"
    lesson.restart()
    must(lesson.teacher, "results")
    (result,) = lesson.teacher.last("results")["results"]
    assert (result["winners"], result["count"]) == (outcome["winners"], outcome["counts"]["asks"])


def test_the_teacher_changes_the_game_of_one_table():
    lesson = Lesson()
    lesson.start()
    must(lesson.teacher, "command", order="stop")
    must(lesson.teacher, "choose", choice={"game": "snap", "level": "easy"}, table=1)
    assert ask(lesson.teacher, "choose", choice={"game": "snap", "size": 9}) == "bad_setup"
    must(lesson.teacher, "command", order="start")
    assert [table["game"] for table in lesson.view["tables"]] == ["pige", "snap"]
    assert ask(lesson.teacher, "command", order="start") == "game_in_progress"


def test_a_table_keeps_its_own_game_when_pupils_are_moved():
    lesson = Lesson()
    must(lesson.teacher, "choose", choice={"game": "snap", "minutes": 5}, table=1)
    must(lesson.teacher, "arrange")
    assert [table["game"] for table in lesson.view["tables"]] == ["pige", "snap"]
    assert [choice["minutes"] for choice in lesson.view["choices"]] == [0, 5]
    must(lesson.teacher, "choose", choice={"game": "huit"})
    assert [choice["game"] for choice in lesson.view["choices"]] == ["huit", "huit"]


def test_a_new_lesson_frees_the_tablets_and_keeps_the_tables_and_the_helps():
    lesson = Lesson()
    before = lesson.groups
    (device, _), _ = lesson.start()
    must(lesson.teacher, "pupil", pupil=before[1][0], absent=True, helps={"lit": True})
    for order in ("pause", "mute"):
        must(lesson.teacher, "command", order=order)
    must(lesson.teacher, "new_lesson")
    pupils, tables = lesson.view["pupils"], lesson.view["tables"]
    assert device.last("closed")["code"] == "removed"
    assert lesson.groups == before
    assert {(pupil["claimed"], pupil["absent"]) for pupil in pupils} == {(False, False)}
    assert [pupil["id"] for pupil in pupils if pupil["helps"]["lit"]] == [before[1][0]]
    assert {(t["phase"], t["paused"], t["muted"]) for t in tables} == {("lobby", None, False)}


def test_a_pupil_who_is_added_to_the_list_takes_a_free_seat():
    lesson = Lesson(NAMES[:3])
    must(lesson.teacher, "pupils", names=NAMES[:5])
    assert [pupil["table"] is None for pupil in lesson.view["pupils"]] == [False] * 4 + [True]


def test_a_class_leaves_memory_when_idle_and_is_whole_when_the_teacher_returns():
    lesson = Lesson()
    before, registry = lesson.view, lesson.front.registry
    lesson.teacher.cut()
    lesson.front.clock.advance(0)
    registry.sweep(10**9)
    assert (registry.live, registry.classes.live) == ({}, {})
    lesson.restart()
    assert lesson.view == before


def test_erasing_a_class_erases_its_tables_and_closes_every_device():
    lesson = Lesson()
    tablet, devices = lesson.scan(), [each for table in lesson.start() for each in table]
    must(lesson.teacher, "erase")
    assert {each.last("closed")["code"] for each in [lesson.teacher, tablet, *devices]} == {
        "erased"
    }
    assert (lesson.front.store.states, lesson.front.store.classes) == ({}, {})
    again = lesson.front.client().send("enter_class", code=lesson.code, token=lesson.token)
    assert again.last("closed")["code"] == "no_class"


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (["Zoé", "Zoe\u0301"], "same_name"),
        (["Zoé", "\u3164"], "blank_name"),
        (["x" * 21], "name_too_long"),
    ],
)
def test_a_wrong_list_changes_nothing(names, code):
    lesson = Lesson()
    before = lesson.view
    assert ask(lesson.teacher, "pupils", names=names) == code
    assert lesson.view == before
