"""The games line by line, for screen readers and pipes. Time stands still while a line is read."""

from collections.abc import Callable
from contextlib import suppress

from carnet.engine.spec import GameSpec
from carnet.games import all_games
from carnet.terminal import telling
from carnet.terminal.reading import Reader, Reading, folded, phrases
from carnet.terminal.visit import CannotStart, Visit
from carnet.terminal.witness import Witness
from carnet.terminal.zones import hand_of

# In a race, every answer counts as made this long after the question, however long it took.
REACTION_MS = 700
# With nothing to stop at, a real-time game asks again after this long.
_BEAT_MS = 2500
# It waits for up to this many more if there has been nothing to tell.
_SILENT_BEATS = 3
_SENTENCES_RETOLD = 6


class Console:
    """`read` returns None at the end of input. `wipe` clears the screen, if there is one."""

    def __init__(
        self,
        read: Callable[[], str | None],
        write: Callable[[str], None],
        wipe: Callable[[], bool],
    ) -> None:
        self._read, self._write, self.wipe = read, write, wipe
        self._commands = phrases("terminal.typed.commands")
        self.unread: list[str] = []

    def say(self, *lines: str) -> None:
        for line in filter(None, lines):
            self._write(line)

    def ask(self) -> tuple[str, str | None]:
        """A line, and the command that it is. Raises `EOFError` to leave."""
        line = self.unread.pop() if self.unread else self._read()
        if line is None:
            raise EOFError
        command = "help" if line.strip() == "?" else self._commands.get(folded(line))
        if command == "quit":
            raise EOFError
        return line.strip(), command


def run_plain(
    visit: Visit,
    spec: GameSpec | None,
    console: Console,
    game_called: Callable[[str], GameSpec | None],
    scripted: bool,
) -> None:
    """`scripted` input was written for a new game, so it need not answer the offer to resume."""
    with suppress(EOFError):
        while True:
            chosen = spec or _pick_game(visit, console, game_called)
            try:
                witness = visit.open(chosen, _wants_resume(visit, chosen, console, scripted))
            except CannotStart as why:
                console.say(str(why))
                spec = None
            else:
                _Dialogue(witness, console).run()
                return


def _pick_game(
    visit: Visit, console: Console, game_called: Callable[[str], GameSpec | None]
) -> GameSpec:
    say = visit.texts.text
    games = {str(number): spec for number, spec in enumerate(all_games(), 1)}
    for number, spec in games.items():
        saved = f" ({say('terminal.menu.saved')})" if visit.slot(spec).saved else ""
        console.say(f"{number}. {say(f'games.{spec.id}.name')}{saved}")
    while True:
        console.say(say("terminal.plain.which_game"))
        line, _ = console.ask()
        if found := games.get(line) or game_called(line):
            return found


def _wants_resume(visit: Visit, spec: GameSpec, console: Console, scripted: bool) -> bool:
    console.say(*visit.warnings(spec))
    offer = visit.offer(spec)
    while offer:
        console.say(f"{offer} {visit.texts.text('terminal.plain.yes_or_no')}")
        line, command = console.ask()
        if command in ("yes", "no"):
            return command == "yes"
        if scripted:
            console.unread.append(line)
            break
    return False


class _Dialogue:
    def __init__(self, witness: Witness, console: Console) -> None:
        self._witness = witness
        self._session = witness.session
        self._words = witness.words
        self._console = console
        self._reader = Reader(witness.spec, witness.names, witness.words.texts.lang)
        # The actions among which the last line hesitated.
        self._choices: list[str] = []
        self._told: list[str] = []
        self._must_stop = False
        self._story: list[str] = []
        # Whether a new card has been told since the last question.
        self._drew = False

    def run(self) -> None:
        self._console.say(*telling.welcome(self._witness))
        self._listen()
        while True:
            self._run_on()
            if self._session.over:
                break
            self._hand_over()
            self._brief()
            while not self._answer(*self._console.ask()):
                pass
        self._conclude()

    def _listen(self) -> bool:
        """Tell the news. False if an action was refused."""
        accepted = True
        for news in self._witness.catch_up():
            self._console.say(*news.sentences, news.refusal, news.hint)
            self._story += news.sentences
            if news.received and not self._witness.spec.real_time:
                self._console.say(self._words.say("received", cards=news.received))
                self._drew = True
            if news.hinted:
                typed = self._words.action(news.hinted)
                self._console.say(self._words.say("plain.type", action=typed))
            self._must_stop |= bool(news.events.intersection(self._witness.layout.stop_at))
            accepted = accepted and not news.refusal
        return accepted

    def _step(self, at_most: int | None = None) -> bool:
        """Go on to the next thing that happens by itself. False if nothing will."""
        due = self._session.due_in()
        if due is None:
            return False
        self._session.wait(due if at_most is None else min(due, at_most))
        self._listen()
        return True

    def _run_on(self) -> None:
        """Let time pass until a person has something to answer."""
        witness = self._witness
        end, told = self._session.now + _BEAT_MS, len(self._story)
        beats_left = _SILENT_BEATS
        while not self._session.over:
            may_act = any(witness.legal(seat) for seat in witness.people)
            late = self._session.now >= end
            if late and len(self._story) == told and beats_left:
                end, late, beats_left = end + _BEAT_MS, False, beats_left - 1
            if may_act and (not witness.spec.real_time or self._must_stop or late):
                break
            if self._main_action() or not self._step(None if late else end - self._session.now):
                break
        self._must_stop = False

    def _main_action(self) -> str | None:
        action = self._witness.layout.main_action
        return action if action in self._witness.legal(self._witness.actor()) else None

    def _hand_over(self) -> None:
        witness = self._witness
        seat = witness.next_holder()
        if seat is None:
            return
        if self._drew:
            self._console.say(self._words.say("plain.hide"))
            self._console.ask()
        if witness.holder is not None and self._console.wipe():
            self._console.say(*self._story[-_SENTENCES_RETOLD:])
        witness.holder = None
        self._console.say(self._words.say("plain.curtain", seat=seat))
        self._console.ask()
        witness.holder, self._told = seat, []

    def _brief(self) -> None:
        """Say what has changed since the last question, then ask."""
        lines = telling.essentials(self._witness)
        self._console.say(*[line for line in lines if line not in self._told])
        self._told, self._drew = lines, False
        self._console.say(telling.question(self._witness))

    def _answer(self, line: str, command: str | None) -> bool:
        """False if the same question stands."""
        witness = self._witness
        choices, self._choices = self._choices, []
        if not line:
            return self._go_on()
        if command == "hint":
            self._session.ask_hint(witness.actor())
            self._listen()
        elif command in telling.COMMANDS:
            self._console.say(*telling.COMMANDS[command](witness))
        else:
            numbered = self._numbered(choices)
            if line in numbered:
                return self._play(witness.actor(), numbered[line])
            reading = self._reader.read(line)
            if reading is not None:
                return self._obey(reading, choices)
            self._console.say(self._words.say("plain.not_understood"))
        self._choices = choices
        return False

    def _numbered(self, choices: list[str]) -> dict[str, str]:
        """Empty if a number could also be a rank or a position in one of them."""
        numbered = {str(number): action for number, action in enumerate(choices, 1)}
        readings = filter(None, map(self._reader.read, numbered))
        return {} if any(self._reader.matches(each, choices) for each in readings) else numbered

    def _go_on(self) -> bool:
        """An empty line makes the game's main action, or else lets time pass."""
        witness = self._witness
        if witness.spec.real_time:
            told = len(self._story)
            self._run_on()
            if len(self._story) != told or not self._main_action():
                self._must_stop = True
                return True
        if action := self._main_action():
            return self._play(witness.actor(), action)
        self._step()
        return True

    def _obey(self, reading: Reading, choices: list[str]) -> bool:
        witness, reader = self._witness, self._reader
        seat = witness.actor()
        if witness.holder is None:
            named = [each for each in reading.seats if each in witness.people]
            if not named and self._is_race(reading.verb):
                self._console.say(self._words.say("plain.who_calls", seat=seat))
                return False
            seat = (named or [seat])[0]
        found = reader.matches(reading, choices) or reader.matches(reading, witness.legal(seat))
        if len(found) == 1:
            return self._play(seat, found[0])
        if found:
            self._choices = found
            self._console.say(*telling.choices(witness, found, bool(self._numbered(found))))
            return False
        # Asking for one's move a little early is no mistake, since time is standing still.
        is_next = witness.spec.real_time and seat in witness.view["awaited"]
        if is_next and reading.verb is not None and reading.verb == witness.layout.main_action:
            return self._go_on()
        verb = reading.verb or self._usual_verb(seat)
        attempt = verb and reader.attempt(reading, verb, hand_of(witness))
        # What was typed is never turned into some other move.
        if not attempt or self._is_legal(seat, attempt):
            self._console.say(self._words.say("plain.no_such_move"))
            return False
        return self._play(seat, attempt)

    def _usual_verb(self, seat: int) -> str | None:
        verbs = [move.verb for move in self._witness.layout.moves]
        legal = {action.split()[0] for action in self._witness.legal(seat)}
        return next(iter([verb for verb in verbs if verb in legal] or verbs), None)

    def _is_legal(self, seat: int, action: str) -> bool:
        verbs = self._witness.spec.verbs
        return verbs.text(verbs.parse(action)) in self._witness.legal(seat)

    def _is_race(self, verb: str | None) -> bool:
        return any(form.race for form in self._witness.spec.verbs.all if form.name == verb)

    def _play(self, seat: int, action: str) -> bool:
        races = self._is_race(action.split()[0]) and self._is_legal(seat, action)
        if races:
            self._session.wait(REACTION_MS)
            self._listen()
        if self._session.over:
            return True
        self._session.play(seat, action)
        return self._listen() or races

    def _conclude(self) -> None:
        view, round = self._witness.view, self._session.round
        self._console.say(*self._words.ending(view))
        gages = {str(number): gage for number, gage in enumerate(round["gages"], 1)}
        gage = round["gage"]
        while gages and gage is None:
            self._console.say(self._words.say("pick_gage", seats=view["outcome"]["losers"]))
            for number, each in gages.items():
                self._console.say(f"{number}. {self._words.texts.text(f'gages.{each}')}")
            gage = gages.get(self._console.ask()[0])
        if gage is not None:
            self._console.say(self._words.gage(view, gage))
