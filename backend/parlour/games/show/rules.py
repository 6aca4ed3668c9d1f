"""The show's moves. docs/show.md has the same rules in words."""

from dataclasses import replace
from random import Random

from parlour.errors import Refusal
from parlour.games.interface import Phrase
from parlour.games.show import keys
from parlour.games.show.keys import WHEEL
from parlour.games.show.state import LastMove, Move, MoveName, Solved, State, View, Wedge
from parlour.games.wheel import open_game
from parlour.games.wheel_play import WheelPlay, tried_keys
from parlour.kit.i18n import _

MIN_SEATS, MAX_SEATS = 2, 8
VOWEL_PRICE = 250
LEAST_WIN = 1000
BONUS_PRIZE = 5000
BONUS_TRIES = 3
WRONG_SOLVES_KEPT = 20

BANKRUPT, LOSE_TURN = Wedge(kind="bankrupt"), Wedge(kind="lose_turn")
WEDGES = tuple(
    Wedge(kind="money", value=each) if isinstance(each, int) else each
    for each in (
        *(2000, BANKRUPT, 300, 600, 450, 800, 350, 500, 900, LOSE_TURN, 400, 700),
        *(250, 1000, 550, BANKRUPT, 650, 300, 750, 500, 400, 850, 600, 350),
    )
)


def start(state: State) -> State:
    if len(state.seats) < MIN_SEATS:
        raise Refusal(
            "wrong_move", _("A show needs two seats at least. Add a player or a computer.")
        )
    return _open_round(state)


def stop(state: State) -> State:
    """Ends it early. The banks stand, and a round under way goes to nobody."""
    if state.play:
        unsolved = Solved(secret=_secret(state), seat=None, money=0)
        state = state.with_(solved=(*state.solved, unsolved))
    return _end(_empty_purses(state)).with_(last=None)


def allowed(state: State) -> tuple[MoveName, ...]:
    if state.play is None or state.turn is None:
        return ()
    if state.status == "bonus":
        return ("letters",) if state.must_call else ("solve", "pass")
    if state.must_call:
        return ("consonant",)
    moves: list[MoveName] = []
    if not keys.only_vowels_are_left(state.play, _secret(state)):
        moves.append("spin")
    untried = set(keys.vowels_of(state.play.setup)) - set(tried_keys(state.play))
    if untried and state.seats[state.turn].purse >= vowel_price(state):
        moves.append("vowel")
    return (*moves, "solve", "pass")


def vowel_price(state: State) -> int:
    """With only vowels left and no money to buy one, a round could otherwise go on for ever."""
    is_helped = state.turn is not None and state.seats[state.turn].free_vowels
    return 0 if is_helped or 0 < len(state.seats) <= state.idle_turns else VOWEL_PRICE


def apply(state: State, seat: int | None, move: Move, rng: Random) -> State:
    if state.status == "over":
        raise Refusal("game_over", _("This show is over."))
    if state.play is None:
        raise Refusal("wrong_move", _("This show has not begun."))
    if seat is None or seat != state.turn:
        raise Refusal("not_allowed", _("It is somebody else's turn."))
    if move.name not in allowed(state):
        raise Refusal("wrong_move", _why_not(state, move.name))
    play, last, typed = state.play, LastMove(seat=seat, move=move.name), move.guess or ""
    match move.name:
        case "spin":
            return _spin(state, last, rng)
        case "consonant":
            return _call(state, play, last, [keys.read_key(play, typed, vowel=False)])
        case "vowel":
            return _call(state, play, last, [keys.read_key(play, typed, vowel=True)])
        case "letters":
            return _call(state, play, last, keys.read_bonus_keys(play, typed))
        case "solve":
            return _solve(state, play, last, keys.read_phrase(play, typed))
        case "pass":
            return _lose_turn(state.with_(tries_left=state.tries_left and 1), play, last)


def time_out(state: State) -> State:
    """In the bonus round the clock takes the choice of letters, and then a try at a time."""
    assert state.play
    assert state.turn is not None
    last = LastMove(seat=state.turn, move="timeout")
    if state.status == "bonus" and state.must_call:
        return state.with_(must_call=False, last=last)
    return _lose_turn(state, state.play, last)


def view(state: State) -> View:
    return View(
        **{name: getattr(state, name) for name in View.model_fields.keys() & State.model_fields},
        rounds=state.rounds,
        board=WHEEL.board(state.play) if state.play else None,
        moves=allowed(state),
        vowels=keys.vowels_of(state.play.setup) if state.play else (),
        vowel_price=vowel_price(state),
        wedge=None if state.position is None else WEDGES[state.position],
        wheel=WEDGES,
    )


def suits_the_bonus_round(phrase: Phrase) -> bool:
    """The letters that are given must leave something to find."""
    setup = open_game(phrase).setup
    hidden = set("".join(setup.keys_of(phrase.text))) - set(keys.given_in_bonus(setup))
    return len(hidden) > keys.BONUS_CONSONANTS + 1


def _why_not(state: State, move: MoveName) -> str:
    if state.status == "bonus":
        return (
            _("Choose your letters first.")
            if state.must_call
            else _("All that is left is to solve.")
        )
    if state.must_call:
        return _("You have spun, so call a consonant.")
    if move == "vowel":
        return _(
            "A vowel takes {price} from your purse, and one that has not been tried.",
            price=VOWEL_PRICE,
        )
    if move == "letters":
        return _("Letters are chosen together only in the bonus round.")
    return _("Spin first.") if "spin" in allowed(state) else _("Only vowels are left.")


def _secret(state: State) -> str:
    return state.phrases[state.round - 1].text


def _spin(state: State, last: LastMove, rng: Random) -> State:
    seat = state.seats[last.seat]
    places = [n for n, each in enumerate(WEDGES) if not (seat.no_bankrupt and each == BANKRUPT)]
    position = rng.choice(places)
    state = state.with_(position=position, last=last)
    if WEDGES[position] == BANKRUPT:
        state = _pay(state, last, -seat.purse)
    return state.with_(must_call=True) if WEDGES[position].value else _next_turn(state, last.seat)


def _call(state: State, play: WheelPlay, last: LastMove, called: list[str]) -> State:
    after = _uncover(play, _secret(state), called)
    found = [turn.feedback.positions for turn in after.turns[len(play.turns) :]]
    positions = tuple(sorted(set().union(*found)))
    tiles = keys.count_tiles(play.setup, positions)
    last = last.model_copy(update={"letters": (*called,), "positions": positions, "tiles": tiles})
    money = -vowel_price(state) if last.move == "vowel" else 0
    if last.move == "consonant" and state.position is not None:
        money = tiles * WEDGES[state.position].value
    state = _pay(state, last, money).with_(play=after, must_call=False)
    if WHEEL.solution(after) is not None:  # A full board would be the secret, so it is a solve.
        return _finish_round(state, play, last.seat)
    return state if tiles or state.status == "bonus" else _lose_turn(state, after, state.last)


def _solve(state: State, play: WheelPlay, last: LastMove, guess: str) -> State:
    if WHEEL.solution(_uncover(play, _secret(state), [guess])) is not None:
        return _finish_round(state.with_(last=last), play, last.seat)
    if state.seats[last.seat].computer:
        state = state.with_(wrong_solves=(*state.wrong_solves, guess)[-WRONG_SOLVES_KEPT:])
    return _lose_turn(state, play, last)


def _uncover(play: WheelPlay, secret: str, guesses: list[str]) -> WheelPlay:
    for guess in guesses:
        play = WHEEL.add_turn(play, guess, WHEEL.judge(play, secret, guess))
    return play


def _pay(state: State, last: LastMove, money: int) -> State:
    state = state.with_seat(last.seat, purse=state.seats[last.seat].purse + money)
    return state.with_(last=last.model_copy(update={"money": money}))


def _lose_turn(state: State, play: WheelPlay, last: LastMove | None) -> State:
    """In the bonus round it is a try that goes."""
    assert last
    state = state.with_(last=last)
    if state.tries_left is None:
        is_idle = keys.only_vowels_are_left(play, _secret(state))
        return _next_turn(state.with_(idle_turns=state.idle_turns + is_idle), last.seat)
    if state.tries_left > 1:
        return state.with_(tries_left=state.tries_left - 1)
    return _finish_round(state, play, None)


def _next_turn(state: State, seat: int) -> State:
    return state.with_(turn=(seat + 1) % len(state.seats), must_call=False)


def _finish_round(state: State, before: WheelPlay, winner: int | None) -> State:
    money = 0
    if winner is not None:
        seat = state.seats[winner]
        money = BONUS_PRIZE if state.status == "bonus" else max(seat.purse, LEAST_WIN)
        state = state.with_seat(winner, bank=seat.bank + money)
    solved = *state.solved, Solved(secret=_secret(state), seat=winner, money=money)
    last = state.last and state.last.model_copy(update={"finished": WHEEL.board(before)})
    state = _empty_purses(state).with_(solved=solved, last=last)
    return _open_round(state) if state.round < len(state.phrases) else _end(state)


def _empty_purses(state: State) -> State:
    return state.with_(seats=tuple(seat.model_copy(update={"purse": 0}) for seat in state.seats))


def _open_round(state: State) -> State:
    # A solve is as good as said aloud, so its accents never count.
    play = open_game(replace(state.phrases[state.round], accents_count=False))
    state = state.with_(round=state.round + 1, must_call=False, idle_turns=0, wrong_solves=())
    if state.round <= state.rounds:
        return state.with_(status="playing", play=play, turn=(state.round - 1) % len(state.seats))
    for key in keys.given_in_bonus(play.setup):
        given = _uncover(play, _secret(state), [key])
        if WHEEL.solution(given) is None:  # The last letter is never given.
            play = given
    turn = _leader(state)
    return state.with_(status="bonus", play=play, turn=turn, must_call=True, tries_left=BONUS_TRIES)


def _leader(state: State) -> int:
    """The largest bank, and of equals the one that got there first."""
    latest_win = {each.seat: n for n, each in enumerate(state.solved) if each.seat is not None}
    return max(latest_win, key=lambda seat: (state.seats[seat].bank, -latest_win[seat]))


def _end(state: State) -> State:
    return state.with_(status="over", play=None, turn=None, must_call=False, tries_left=None)
