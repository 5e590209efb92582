"""The match being played at a table, in match time. It takes people's actions and runs the bots."""

from carnet.engine import record
from carnet.engine.actions import first_of
from carnet.engine.cards import NONE
from carnet.engine.errors import IllegalAction
from carnet.engine.options import Judges
from carnet.engine.raw_match import RawMatch
from carnet.engine.spec import Setup
from carnet.games.album import album_of
from carnet.room.achievements import Achievements
from carnet.room.frames import Absence, HintFrame, Praise, StopCause
from carnet.room.lobby import Lobby
from carnet.room.players import Player
from carnet.room.protocol import Refused
from carnet.room.races import HeldAction, Races, Requester
from carnet.room.seat_bots import SeatBots
from carnet.room.tutorial import LEARNER, Script, script_of

MINUTE_MS = 60_000
LAST_MINUTES_MS = 5 * MINUTE_MS
# Far more than any match needs. Without a limit, gestures could make a record too long to load.
MAX_MOVES = 50_000
# How much later the bots' races are applied when a player has the help "more time".
MORE_TIME_MS = 1000
# If more of the bots' moves than this are overdue, the match's clock waits for them.
BOT_MOVES_A_TICK = 4
# A tutorial stops this long after its last step, so that the last move can be seen.
_AFTER_SCRIPT_MS = 2500


class LiveMatch:
    def __init__(
        self, number: int, raw_match: RawMatch, seats: list[Player], script: Script | None
    ) -> None:
        raw_match.listen()
        self.number = number
        self.raw_match = raw_match
        self.game = raw_match.game
        self.spec = raw_match.setup.spec
        self.seats = seats
        self.script = script
        self.bots = SeatBots(raw_match, seats, self.script)
        self.is_race = self.spec.real_time and self.script is None
        options = raw_match.setup.options
        judges = [name for name, each in self.spec.options.items() if isinstance(each, Judges)]
        self._judges = {seat for name in judges for seat in options[name]}
        self.races = Races()
        self.paused = False
        # The key of the device that asked for the pause.
        self.paused_by: str | None = None
        self.stopped_by: StopCause | None = None
        # By seat: the absent owner of a seat that a watcher is playing, and the last absence.
        self.lenders: dict[int, Player] = {}
        self.absences: dict[int, Absence] = {}
        self.achievements = Achievements(album_of(self.spec.id), len(seats))
        # The level of each bot that has had the same one since the deal.
        self.levels = {seat: p.level for seat, p in enumerate(seats) if not p.is_person}
        # For a teacher: since when, in match time, each awaited seat has been awaited.
        self.awaited_since: dict[int, int] = {}
        self.ends_at: int | None = None
        self.gages: list[str] = []
        self.gage: str | None = None
        self.answers: list[tuple[Requester, Refused | None]] = []
        # Whether a timer has changed the table since the last move. No move row stores that.
        self.timer_fired = False
        # By whether the match is over.
        self.records: dict[bool, str] = {}
        # By seat and action, how many moves had been made just after its last use.
        self._last_made: dict[tuple[int, int], int] = {}
        # As of the last `follow_log`.
        self.moves_made = 0
        self._changes_followed = -1
        self._moves_in_person = [0] * len(seats)
        self._someone_moved = False

    @classmethod
    def deal(
        cls, number: int, lobby: Lobby, seed: int | None, deck: list[str] | None
    ) -> "LiveMatch":
        problem = lobby.problem()
        if problem is not None:
            raise problem
        seats = lobby.seated()
        slow = [player.helps.more_time for player in seats]
        options = {
            name: option.with_more_time(lobby.house_rules.get(name, option.default), slow)
            for name, option in lobby.spec.options.items()
        }
        helped = [seat for seat, player in enumerate(seats) if player.helps.judge]
        for name, option in lobby.spec.options.items():
            if isinstance(option, Judges):
                options[name] = options[name] + helped
        setup = Setup(lobby.spec, len(seats), seed, options, deck=deck)
        match = cls(number, RawMatch(setup, listening=True), seats, None)
        match.ends_at = lobby.timer_minutes * MINUTE_MS or None
        return match

    @classmethod
    def tutorial(cls, number: int, lobby: Lobby, key: str, present: set[str]) -> "LiveMatch":
        """The learner is the first player of the device `key`, or else the first who is here."""
        script = script_of(lobby.game, lobby.preset is not None)
        if script is None:
            raise Refused("no_guide")
        seats = sorted(lobby.people(), key=lambda p: (p.device != key, p.device not in present))[:1]
        if not seats:
            raise Refused("nobody_seated")
        seats += [player for player in lobby.players if not player.is_person][: script.players - 1]
        while len(seats) < script.players:
            seats.append(lobby.new_bot(lobby.players + seats))
        return cls(number, RawMatch(script.setup(lobby.game), listening=True), seats, script)

    @property
    def now(self) -> int:
        return self.game.table.now

    @property
    def over(self) -> bool:
        return self.game.outcome is not None

    def record(self) -> str:
        """The whole match once it is over; until then, only its setup."""
        if self.over not in self.records:
            raw_match = self.raw_match if self.over else RawMatch(self.raw_match.setup)
            self.records[self.over] = record.write(raw_match)
        return self.records[self.over]

    def seats_of(self, key: str) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player.device == key]

    def must_hold(self, key: str, seat: int) -> None:
        if not (0 <= seat < len(self.seats) and self.seats[seat].device == key):
            raise Refused("not_your_seat")

    def must_be_in_play(self) -> None:
        if self.over:
            raise Refused("game_over")

    def was_played(self) -> bool:
        """False if it was stopped before any person's move, or before a tutorial's last step."""
        if self.script is not None:
            return not self.raw_match.stopped or self.stopped_by == "tutorial"
        return not self.raw_match.stopped or self._someone_moved

    def lend_seat(self, absent: Player, watcher: Player) -> None:
        seat = self.seats.index(absent)
        self.lenders.setdefault(seat, absent)
        self.seats[seat] = watcher

    def follow_players(self) -> None:
        """Call when someone may have left, come back or been given a help."""
        for seat in [] if self.over else range(len(self.seats)):
            if self.levels.get(seat) != self.seats[seat].level:
                self.levels.pop(seat, None)
            if seat in self.lenders and self.lenders[seat].plays_in_person:
                self.seats[seat] = self.lenders.pop(seat)
            absence, absent = self.absences.get(seat), self.lenders.get(seat, self.seats[seat])
            if absence is not None and absence.until is None:
                absence.until = None if absent.stand_in or absent.left else self.now
            elif absent.stand_in or absent.left:
                self.absences[seat] = Absence(seat, self.now, None)
        self.bots.follow_players()

    @property
    def is_followed(self) -> bool:
        """Whether nothing has happened since the last `follow_log`."""
        return self._changes_followed == self.raw_match.changes

    def follow_log(self) -> bool:
        """Take note of the new moves and events. True if a sticker is new."""
        self._changes_followed = self.raw_match.changes
        for at, seat, action in self.raw_match.moves[self.moves_made :]:
            self.moves_made += 1
            self._last_made[seat, action] = self.moves_made
            self._moves_in_person[seat] += self.in_person(seat, at)
            self._someone_moved = self._someone_moved or self._by_a_person(seat, at)
        return self.achievements.follow(self.game.table.journal, self.in_person)

    def note_awaited(self) -> None:
        awaited = [] if self.over else self.game.awaited()
        self.awaited_since = {seat: self.awaited_since.get(seat, self.now) for seat in awaited}

    def in_person(self, seat: int, time: int) -> bool:
        """Whether the seat's own person was playing, and not following a tutorial."""
        absence = self.absences.get(seat)
        if absence and absence.since <= time and (absence.until is None or time <= absence.until):
            return False
        return self.script is None and self.seats[seat].is_person

    def stickers(self, seat: int) -> list[str]:
        if seat in self.lenders:
            return []  # The watcher in this seat did not earn its owner's stickers.
        outcome = self.game.outcome
        finished = outcome is not None and self.stopped_by != "host" and self.was_played()
        if outcome is None or not (finished and self.in_person(seat, self.now)):
            return self.achievements.stickers(seat)
        beaten = {level for other, level in self.levels.items() if other not in outcome.winners}
        all_tied = len(outcome.winners) == len(self.seats) > 1
        return self.achievements.stickers(seat, beaten, seat in outcome.winners and not all_tied)

    def praise(self, seat: int) -> Praise | None:
        return self.achievements.praise(seat, self._moves_in_person[seat]) if self.over else None

    def winners(self) -> list[Player]:
        outcome = self.game.outcome
        return [] if outcome is None else [self.seats[seat] for seat in outcome.winners]

    def has_a_person_in_play(self) -> bool:
        return any(map(self._is_a_person_in_play, range(len(self.seats))))

    def playing_in_person(self) -> list[Player]:
        return [
            player
            for seat, player in enumerate(self.seats)
            if self._is_a_person_in_play(seat) and not player.stand_in
        ]

    def minds_lag(self) -> bool:
        return self.is_race or self.game.deadline() != NONE

    def learner_action(self) -> str | None:
        """In a tutorial, what the child is to do now."""
        if self.script is None or not self.seats[LEARNER].plays_in_person:
            return None
        return self.script.ready_action(self.raw_match, LEARNER)

    def hint(self, key: str, seat: int) -> HintFrame | None:
        """None if it is not ready yet: ask again."""
        self.must_hold(key, seat)
        self.must_be_in_play()
        if self.script is not None:
            action = self.learner_action()
            return HintFrame(seat, action, "try_this" if action else "wait", {})
        advice = self.bots.advise(seat)
        if advice is None:
            return None
        return HintFrame(seat, advice.action, advice.why, advice.details)

    def parse(self, text: str) -> int:
        try:
            return self.spec.verbs.parse(text)
        except IllegalAction as error:
            raise Refused(error.code) from None

    def absorb_repeat(self, seat: int, action: int, seen_moves: int, by: Requester) -> bool:
        """Whether the seat has made this action since its screen last changed. If so, answer it."""
        if self._last_made.get((seat, action), 0) > seen_moves:
            self.answers.append((by, None))
            return True
        return self.races.join(seat, action, by)

    def play(self, seat: int, action: int, made_at: int, by: Requester) -> None:
        """Take a person's action. Its answer appears in `answers`, unless it is refused at once."""
        self._follow_script(action)
        # What is legal may change once the seat's earlier actions have been applied.
        if self.is_race and not self.races.of_seat(seat):
            self._check(seat, action)
        self._hold(HeldAction(seat, action, self.spec.verbs.of(action), made_at, [by]))

    def stop(self) -> None:
        self._stop("host")
        self.run_to(self.now)

    def end_within(self, duration: int) -> None:
        if self.ends_at is None or self.ends_at > self.now + duration:
            self.ends_at = self.now + duration

    def next_due(self) -> int | None:
        if self.over:
            return None
        deadline = self.game.deadline()
        due = None if deadline == NONE else deadline
        for time in (self.ends_at, self.races.next_due(), self.bots.next_due()):
            if time is not None and (due is None or time < due):
                due = time
        # In a game of turns a timer fires later by the lag, so a slow link costs no time.
        return deadline + self.races.lag if due == deadline and not self.spec.real_time else due

    def think_further(self) -> None:
        self.bots.think_further(self._bots_slow_down())

    def run_to(self, time: int) -> int:
        """Do what is due by `time`, each thing at its own moment. Gives the time reached."""
        bot_moves = 0
        raw_match = self.raw_match
        journal = self.game.table.journal
        while not self.over:
            if self.bots.by_seat:
                self.bots.think({held.seat for held in self.races.held}, self._bots_slow_down())
            if self.script and self.script.step(raw_match) is None:
                self.end_within(_AFTER_SCRIPT_MS)
            due = self.next_due()
            if due is None or due > time:
                deadline = self.game.deadline()
                raw_match.run_to(time if deadline == NONE else min(time, deadline - 1))
                return time
            if bot_moves >= BOT_MOVES_A_TICK and due > self.now:
                return self.now
            changes, entries = raw_match.changes, len(journal)
            raw_match.run_to(due)
            self.timer_fired |= len(journal) > entries
            # After a timer, bots get to see its effect before anything else happens.
            if raw_match.changes == changes:
                bot_moves += self._do_one(due)
        while self.races.held:
            self._apply(self.races.held.pop(0))
        return time

    def _is_a_person_in_play(self, seat: int) -> bool:
        """A judge plays on, even with no cards left."""
        return self.seats[seat].is_person and (seat in self._judges or not self.game.is_out(seat))

    def _by_a_person(self, seat: int, time: int) -> bool:
        """Whether a move was made by the seat's person, or by a watcher in their place."""
        player, absence = self.seats[seat], self.absences.get(seat)
        bot_plays = absence and absence.until is None and absence.since < time
        return (player.is_person or player.left) and not (bot_plays and seat not in self.lenders)

    def _stop(self, cause: StopCause) -> None:
        all_steps_made = self.script is not None and self.script.step(self.raw_match) is None
        self.stopped_by = "tutorial" if all_steps_made else cause
        self.raw_match.stop()

    def _bots_slow_down(self) -> bool:
        # In a race bots get a handicap instead. A slower bot would miss a running timer.
        if self.is_race or self.game.deadline() != NONE:
            return False
        return any(player.helps.more_time for player in self.playing_in_person())

    def _do_one(self, due: int) -> bool:
        """True if it was a bot's."""
        if due == self.races.next_due():
            self._apply(self.races.held.pop(0))
        elif due == self.ends_at:
            self._stop("timer")
        else:
            bot = next(bot for bot in self.bots.by_seat.values() if bot.due == due)
            action = bot.take()
            if action != NONE:
                self._hold(HeldAction(bot.seat, action, self.spec.verbs.of(action), due))
            return True
        return False

    def _follow_script(self, action: int) -> None:
        if self.script is None or self.over:
            return
        expected = self.learner_action()
        if expected is None:
            raise Refused("follow_the_hand")
        verbs = self.spec.verbs
        wanted = verbs.parse(expected)
        # The rules refuse a judge's wrong answer with a clue, which teaches more.
        options = [self.spec.options.get(verbs.of(each).option) for each in (wanted, action)]
        judging = all(isinstance(option, Judges) for option in options)
        if action != wanted and (not judging or action in self.raw_match.legal(LEARNER)):
            raise Refused("follow_the_hand")

    def _hold(self, held: HeldAction) -> None:
        if self.is_race and (not held.verb.aside or self.races.of_seat(held.seat)):
            self.races.hold(held, self._handicap(self.seats[held.seat]))
        else:
            self._apply(held)

    def _handicap(self, player: Player) -> int:
        helps = [person.helps for person in self.playing_in_person()]
        head_start = max((each.head_start_ms for each in helps), default=0)
        if player.plays_in_person:
            return max(head_start - player.helps.head_start_ms, 0)
        return head_start + (MORE_TIME_MS if any(each.more_time for each in helps) else 0)

    def _apply(self, held: HeldAction) -> None:
        seat, action, raw_match = held.seat, held.action, self.raw_match
        refused = None
        try:
            self._check(seat, action)
            if self.game.spoiled_by_delay(seat, held.verb.code, first_of(action), held.made_at):
                raise Refused("too_late")
        except Refused as error:
            refused = error
        else:
            raw_match.apply(seat, action)
            self.timer_fired = False
            self.awaited_since.pop(seat, None)
            if len(raw_match.moves) >= MAX_MOVES:
                raw_match.stop()
        self.answers += [(requester, refused) for requester in held.requesters]

    def _check(self, seat: int, action: int) -> None:
        try:
            self.raw_match.check(seat, action)
        except IllegalAction as error:
            raise Refused(error.code, **error.details) from None
