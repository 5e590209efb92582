"""The games line by line, for screen readers and pipes. Time stands still while a line is read."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from carnet.engine.spec import GameSpec
from carnet.games import all_games
from carnet.room.protocol import Hint
from carnet.terminal import describe_table
from carnet.terminal.client_state import ClientState
from carnet.terminal.launcher import CannotStart, Launcher
from carnet.terminal.parse_input import InputParser, ParsedLine, folded, phrases
from carnet.terminal.zones import hand_of

# In a race, every answer counts as made this long after the question, however long it took.
REACTION_MS = 700
# If no event stops it, a real-time game asks again after this long.
_ASK_EVERY_MS = 2500
# That wait is repeated up to this many times while nothing happens.
_SILENT_ROUNDS = 3
_SENTENCES_RETOLD = 6


@dataclass
class Console:
    """`read` returns None at the end of input. `wipe` clears the screen, if there is one."""

    read: Callable[[], str | None]
    write: Callable[[str], None]
    wipe: Callable[[], bool]
    unread: str | None = None

    def say(self, *lines: str) -> None:
        for line in filter(None, lines):
            self.write(line)

    def ask(self) -> tuple[str, str | None]:
        """A line, and the command that it is. Raises `EOFError` to leave."""
        line = self.read() if self.unread is None else self.unread
        self.unread = None
        if line is None:
            raise EOFError
        command = (
            "help" if line.strip() == "?" else phrases("terminal.typed.commands").get(folded(line))
        )
        if command == "quit":
            raise EOFError
        return line.strip(), command


def run_plain(
    launcher: Launcher,
    spec: GameSpec | None,
    console: Console,
    game_called: Callable[[str], GameSpec | None],
    scripted: bool,
) -> None:
    """`scripted` input was written for a new game, so it need not answer the offer to resume."""
    with suppress(EOFError):
        while True:
            chosen = spec or _pick_game(launcher, console, game_called)
            try:
                state = launcher.open(chosen, _wants_resume(launcher, chosen, console, scripted))
            except CannotStart as why:
                console.say(str(why))
                spec = None
            else:
                _Dialogue(state, console).run()
                return


def _pick_game(
    launcher: Launcher, console: Console, game_called: Callable[[str], GameSpec | None]
) -> GameSpec:
    say = launcher.texts.text
    games = {str(number): spec for number, spec in enumerate(all_games(), 1)}
    for number, spec in games.items():
        saved = f" ({say('terminal.menu.saved')})" if launcher.file_of(spec).saved else ""
        console.say(f"{number}. {say(f'games.{spec.id}.name')}{saved}")
    while True:
        console.say(say("terminal.plain.which_game"))
        line, _ = console.ask()
        if found := games.get(line) or game_called(line):
            return found


def _wants_resume(launcher: Launcher, spec: GameSpec, console: Console, scripted: bool) -> bool:
    console.say(*launcher.warnings(spec))
    offer = launcher.offer(spec)
    while offer:
        console.say(f"{offer} {launcher.texts.text('terminal.plain.yes_or_no')}")
        line, command = console.ask()
        if command in ("yes", "no"):
            return command == "yes"
        if scripted:
            console.unread = line
            break
    return False


class _Dialogue:
    def __init__(self, state: ClientState, console: Console) -> None:
        self._state = state
        self._client = state.client
        self._words = state.words
        self._console = console
        self._parser = InputParser(state.spec, state.names, state.words.texts.lang, state.you)
        # The actions that the last line could have meant.
        self._choices: list[str] = []
        self._told: list[str] = []
        self._must_stop = False
        self._log: list[str] = []
        # Whether the holder has drawn a card since the last question.
        self._drew = False

    def run(self) -> None:
        self._console.say(*describe_table.welcome(self._state))
        self._show_updates()
        while True:
            self._run_until_question()
            if self._client.over:
                break
            self._hand_over()
            self._ask_for_move()
            while not self._answer(*self._console.ask()):
                pass
        self._show_ending()

    def _show_updates(self) -> bool:
        """Returns False if an action was refused."""
        accepted = True
        for update in self._state.take_updates():
            if update.hid_hand:
                self._drew = False
                self._wipe_hand()
            self._console.say(*update.sentences, update.refusal, update.hint)
            self._log += update.sentences
            if update.received and not self._state.spec.real_time:
                self._console.say(self._words.say("received", cards=update.received))
                self._drew = True
            if update.hinted:
                typed = self._words.action(update.hinted)
                self._console.say(self._words.say("plain.type", action=typed))
            self._must_stop |= bool(update.events.intersection(self._state.layout.stop_at))
            accepted = accepted and not update.refusal
        # Only the full screen keeps taken cards in sight.
        self._state.taken = {}
        return accepted

    def _step(self, at_most: int | None = None) -> bool:
        """Go on to the next thing that happens by itself. Returns False if nothing will."""
        due = self._client.clock.due_in()
        if due is None:
            return False
        self._client.wait(due if at_most is None else min(due, at_most))
        self._show_updates()
        return True

    def _run_until_question(self) -> None:
        """Let time pass until a person has something to answer."""
        state = self._state
        end, told = self._client.clock.now() + _ASK_EVERY_MS, len(self._log)
        silences_left = _SILENT_ROUNDS
        while not self._client.over:
            may_act = any(state.legal(seat) for seat in state.people)
            late = self._client.clock.now() >= end
            if late and len(self._log) == told and silences_left:
                end, late, silences_left = end + _ASK_EVERY_MS, False, silences_left - 1
            if may_act and (not state.spec.real_time or self._must_stop or late):
                break
            if self._main_action() or not self._step(
                None if late else end - self._client.clock.now()
            ):
                break
        self._must_stop = False

    def _main_action(self) -> str | None:
        action = self._state.layout.main_action
        return action if action in self._state.legal(self._state.actor()) else None

    def _hand_over(self) -> None:
        state = self._state
        seat = state.next_holder()
        if seat is None:
            return
        if self._drew:
            self._console.say(self._words.say("plain.hide"))
            self._console.ask()
        if state.holder is not None:
            self._wipe_hand()
        state.holder = None
        self._console.say(self._words.say("plain.curtain", seat=seat))
        self._console.ask()
        state.holder, self._told = seat, []

    def _wipe_hand(self) -> None:
        if self._console.wipe():
            self._console.say(*self._log[-_SENTENCES_RETOLD:])

    def _ask_for_move(self) -> None:
        """Say what has changed since the last question, then ask."""
        lines = describe_table.before_move(self._state)
        self._console.say(*[line for line in lines if line not in self._told])
        self._told, self._drew = lines, False
        self._console.say(describe_table.question(self._state))

    def _answer(self, line: str, command: str | None) -> bool:
        """Returns False if the same question must be answered again."""
        state = self._state
        choices, self._choices = self._choices, []
        if not line:
            return self._empty_line()
        if command == "hint":
            self._client.send(Hint(state.actor()))
            self._show_updates()
        elif command in describe_table.COMMANDS:
            self._console.say(*describe_table.COMMANDS[command](state))
        else:
            numbered = self._numbered(choices)
            if line in numbered:
                return self._play(state.actor(), numbered[line])
            parsed = self._parser.read(line)
            if parsed is not None:
                return self._play_parsed(parsed, choices)
            self._console.say(self._words.say("plain.not_understood"))
        self._choices = choices
        return False

    def _numbered(self, choices: list[str]) -> dict[str, str]:
        """The choices by number, or none if a number could also be a rank or a position."""
        numbered = {str(number): action for number, action in enumerate(choices, 1)}
        parsed_lines = filter(None, map(self._parser.read, numbered))
        return {} if any(self._parser.matches(each, choices) for each in parsed_lines) else numbered

    def _empty_line(self) -> bool:
        """An empty line makes the game's main action, or else lets time pass."""
        state = self._state
        if state.spec.real_time:
            told = len(self._log)
            self._run_until_question()
            if len(self._log) != told or not self._main_action():
                self._must_stop = True
                return True
        if action := self._main_action():
            return self._play(state.actor(), action)
        # The host may wake early and find nothing to do.
        before = state.views
        while state.views is before and self._step():
            pass
        return True

    def _play_parsed(self, parsed: ParsedLine, choices: list[str]) -> bool:
        state, parser = self._state, self._parser
        seat = state.actor()
        if state.holder is None:
            named = [each for each in parsed.seats if each in state.people]
            if not named and self._is_race(parsed.verb):
                self._console.say(self._words.say("plain.who_calls", seat=seat))
                return False
            seat = (named or [seat])[0]
        found = parser.matches(parsed, choices) or parser.matches(parsed, state.legal(seat))
        if len(found) == 1:
            return self._play(seat, found[0])
        if found:
            self._choices = found
            self._console.say(*describe_table.choices(state, found, bool(self._numbered(found))))
            return False
        # Asking for one's move a little early is no mistake, since time is standing still.
        is_next = state.spec.real_time and seat in state.view["awaited"]
        if is_next and parsed.verb is not None and parsed.verb == state.layout.main_action:
            return self._empty_line()
        verb = parsed.verb or self._usual_verb(seat)
        attempt = verb and parser.attempt(parsed, verb, hand_of(state))
        # What was typed is never turned into some other move.
        if not attempt or self._is_legal(seat, attempt):
            self._console.say(self._words.say("plain.no_such_move"))
            return False
        return self._play(seat, attempt)

    def _usual_verb(self, seat: int) -> str | None:
        verbs = [move.verb for move in self._state.layout.moves]
        legal = {action.split()[0] for action in self._state.legal(seat)}
        return next(iter([verb for verb in verbs if verb in legal] or verbs), None)

    def _is_legal(self, seat: int, action: str) -> bool:
        verbs = self._state.spec.verbs
        return verbs.text(verbs.parse(action)) in self._state.legal(seat)

    def _is_race(self, verb: str | None) -> bool:
        return any(form.race for form in self._state.spec.verbs.all if form.name == verb)

    def _play(self, seat: int, action: str) -> bool:
        races = self._is_race(action.split()[0]) and self._is_legal(seat, action)
        if races:
            self._client.wait(REACTION_MS)
            self._show_updates()
        if self._client.over:
            return True
        self._client.play(seat, action)
        return self._show_updates() or races

    def _show_ending(self) -> None:
        view, match = self._state.view, self._client.match
        self._console.say(*self._words.ending(view, match))
        gages = {str(number): gage for number, gage in enumerate(match.gages, 1)}
        gage = match.gage
        while gages and gage is None:
            self._console.say(self._words.say("pick_gage", seats=view["outcome"]["losers"]))
            for number, each in gages.items():
                self._console.say(f"{number}. {self._words.texts.text(f'gages.{each}')}")
            gage = gages.get(self._console.ask()[0])
        if gage is not None:
            self._console.say(self._words.gage(view, gage))
