"""The show's rules."""

from random import Random

import pytest

from parlour.errors import Refusal
from parlour.games.interface import Phrase
from parlour.games.show import rules
from parlour.games.show.state import Move, Seat, State
from support.shows import Wheel

IN_EVERY_SCRIPT = [
    *map(Phrase, ("Tea leaves", "Queue", "Straße über", "Καλημέρα κόσμε", "Доброе утро")),
    *map(Phrase, ("שָׁלוֹם עולם", "صباح الخير", "नमस्ते दुनिया", "สวัสดีครับ", "안녕하세요", "한")),
    *map(Phrase, ("ありがとう", "你好世界", "გამარჯობა", "Ђорђе", "Hello мир")),
    Phrase("Año nuevo", extra_keys="Ñ"),
    Phrase("İyi akşamlar ılık", extra_keys="ÇĞİÖŞÜ"),
]


class Table:
    def __init__(self, *secrets, stops=(), bonus=False, seats=2, **first_seat):
        others = (Seat(id=str(n)) for n in range(1, seats))
        phrases = tuple(Phrase(s) if isinstance(s, str) else s for s in secrets)
        lobby = State(phrases=phrases, bonus=bonus, seats=(Seat(id="0", **first_seat), *others))
        self.state, self.wheel = rules.start(lobby), Wheel(*stops)

    def play(self, *moves):
        for name, _, guess in (move.partition(" ") for move in moves):
            move = Move(name=name, guess=guess or None)
            self.state = rules.apply(self.state, self.state.turn, move, self.wheel)
        return rules.view(self.state)

    def refusal(self, move):
        with pytest.raises(Refusal) as raised:
            self.play(move)
        return raised.value.code

    @property
    def money(self):
        return [(seat.purse, seat.bank) for seat in self.state.seats]


def test_the_wheel_has_twenty_four_wedges_and_three_of_them_are_bad():
    kinds = [wedge.kind for wedge in rules.WEDGES]
    assert (len(kinds), kinds.count("bankrupt"), kinds.count("lose_turn")) == (24, 2, 1)


def test_a_consonant_pays_for_each_tile_and_a_vowel_costs_the_same_found_or_not():
    table = Table("Bubble bath", stops=[600])
    assert table.play().moves == ("spin", "solve", "pass")
    assert table.play("spin").moves == ("consonant",)
    assert table.play("consonant b").board.template == "B_bb__ b___"
    assert (table.play("vowel e").turn, table.money[0]) == (0, (2150, 0))
    assert (table.play("vowel o").turn, table.money[0]) == (1, (1900, 0))


@pytest.mark.parametrize(
    ("moves", "stop", "purse"),
    [
        (["spin", "consonant z"], 500, 500),
        (["solve Tea loaves"], 500, 500),
        (["pass"], 500, 500),
        (["spin"], "lose_turn", 500),
        (["spin"], "bankrupt", 0),
    ],
)
def test_these_pass_the_turn_and_only_bankrupt_empties_the_purse(moves, stop, purse):
    table = Table("Tea leaves", stops=[500, stop])
    view = table.play("spin", "consonant t", *moves)
    assert (view.turn, view.board.template, table.money[0]) == (1, "T__ ______", (purse, 0))


def test_a_move_that_is_refused_says_why():
    table = Table("Tea leaves")
    assert table.refusal("vowel e") == table.refusal("consonant t") == "wrong_move"
    table.play("spin", "consonant t", "spin")
    assert table.refusal("consonant T") == "already_tried"
    assert {table.refusal(f"consonant {x}") for x in ("e", "7", "ж", "Tea leaves")} == {
        "invalid_guess"
    }
    table.play("consonant l")
    assert {table.refusal(m) for m in ("vowel s", "solve s", "solve Tea")} == {"invalid_guess"}


def test_whoever_solves_banks_their_purse_or_a_thousand_and_the_next_seat_opens():
    table = Table("Tea leaves", "Bubble bath", "Jam jar", seats=3)
    view = table.play("spin", "consonant t", "pass", "pass", "solve tea LEAVES")
    assert (view.round, view.turn, table.money) == (2, 1, [(0, 0), (0, 0), (0, 1000)])
    assert view.last.finished.template == "T__ ______"
    view = table.play("spin", "consonant b", "solve bubble bath")
    assert (view.turn, table.money[1]) == (2, (0, 2000))
    assert [each.secret for each in view.solved] == ["Tea leaves", "Bubble bath"]


def test_the_last_letter_solves_the_round_so_no_board_ever_holds_a_secret():
    view = Table("Mamma", "Jam").play("spin", "consonant m", "vowel a")
    assert (view.round, view.solved[0].money, view.last.finished.template) == (2, 1250, "M_mm_")


def test_when_only_vowels_are_left_and_nobody_can_buy_one_they_become_free():
    table = Table("Queue", stops=[250])
    view = table.play("spin", "consonant q", "vowel a")
    assert (view.moves, view.vowel_price) == (("solve", "pass"), 250)
    view = table.play("pass")
    assert (view.moves, view.vowel_price) == (("vowel", "solve", "pass"), 0)
    assert table.play("vowel u", "vowel e").status == "over"


def test_a_young_player_can_be_spared_bankrupt_and_the_price_of_vowels():
    state, rng = Table("Tea leaves", no_bankrupt=True).state, Random(1)
    spins = [rules.apply(state, 0, Move(name="spin"), rng) for _ in range(500)]
    assert {rules.view(each).wedge.kind for each in spins} == {"money", "lose_turn"}
    table = Table("Tea leaves", free_vowels=True)
    assert (table.play("vowel e").turn, table.money[0]) == (0, (0, 0))
    assert "vowel" not in table.play("pass").moves


def test_the_largest_bank_plays_the_bonus_round_with_three_tries():
    table = Table("Jam", "Tea", "Pumpkin carriage", bonus=True)
    view = table.play("pass", "solve jam", "pass", "solve tea")
    assert (view.status, view.turn, view.moves) == ("bonus", 1, ("letters",))
    assert view.board.template == "______n __rr___e"
    assert table.refusal("letters pmcr") == "already_tried"
    assert {table.refusal(f"letters {x}") for x in ("pmcg", "ppma", "pma")} == {"invalid_guess"}
    assert table.play("letters P, M, C, a").board.template == "P_mp__n carr_a_e"
    assert table.play(*["solve pumpkin marriage"] * 2).tries_left == 1
    before = table.state
    assert (table.play("solve pumpkin carriage").status, table.money[1]) == ("over", (0, 6000))
    table.state = before
    lost = table.play("solve pumpkin marriage")
    assert (lost.status, lost.solved[-1].seat, table.money[1]) == ("over", None, (0, 1000))


def test_the_letters_that_are_given_never_spell_the_whole_bonus_phrase():
    assert Table("Jam", "Letters", bonus=True).play("solve jam").board.template == "L_tt_rs"


def test_in_a_script_without_vowels_every_letter_is_a_consonant():
    table = Table("שָׁלוֹם עולם", "ספר טוב מאוד", bonus=True)
    view = table.play("spin", "consonant ו")
    assert (view.vowels, view.moves, table.money[0]) == ((), ("spin", "solve", "pass"), (1000, 0))
    assert table.play("solve שלום עולם", "letters ספר").moves == ("solve", "pass")


def test_a_korean_syllable_is_no_letter_and_a_wrong_one_uncovers_nothing():
    table = Table("안녕")
    assert table.play("solve 안").board.template == "__"
    table.play("spin")
    assert table.refusal("consonant 안") == "invalid_guess"
    assert (table.play("consonant ㄴ").last.tiles, table.money[1]) == (2, (1000, 0))


def random_move(view, secret, rng, knows_it):
    board, name = view.board, rng.choice(view.moves)
    spelt = rules.open_game(Phrase(secret)).setup.keys_of(secret)
    keyboard = board.keys or [*"".join(spelt), *"一二三" * (secret[0] == "你"), *view.vowels]
    untried = sorted(set(keyboard) - set(board.tried))
    consonants = [key for key in untried if key not in view.vowels]
    vowels = [key for key in untried if key in view.vowels]
    if name == "solve" and not knows_it:
        return Move(name="pass")
    if name == "letters" and len(consonants) < 3:
        return None
    guess = {
        "consonant": lambda: rng.choice(consonants),
        "vowel": lambda: rng.choice(vowels),
        "letters": lambda: "".join(rng.sample(consonants, 3) + vowels[:1]),
        "solve": lambda: secret,
    }.get(name)
    return Move(name=name, guess=guess and guess())


@pytest.mark.parametrize("seed", range(60))
def test_any_run_of_allowed_moves_keeps_the_money_right_and_reaches_the_end(seed):
    """In two of three, nobody ever knows a phrase, so the letters alone must finish it."""
    rng = Random(seed)
    phrases, seats = rng.sample(IN_EVERY_SCRIPT, 3), rng.randint(2, 8)
    state = Table(*phrases, bonus=seed % 2, seats=seats, free_vowels=seed % 5 == 0).state
    purses, banks = [0] * seats, [0] * seats
    for _ in range(5000):
        before, phrase = rules.view(state), phrases[state.round - 1]
        if (seat := before.turn) is None:
            break
        assert "_" in before.board.template
        move = random_move(before, phrase.text, rng, knows_it=seed % 3 == 0)
        if move is None or rng.random() < 0.05:
            state, move = rules.time_out(state), Move(name="pass")
        else:
            state = State.model_validate_json(rules.apply(state, seat, move, rng).model_dump_json())
        after = rules.view(state)
        if move.name == "spin" and after.wedge.kind == "bankrupt":
            purses[seat] = 0
        if move.name == "consonant":
            purses[seat] += before.wedge.value * after.last.tiles
        if move.name == "vowel":
            purses[seat] -= before.vowel_price
        assert min(purses) >= 0
        if len(after.solved) > len(before.solved):
            if after.solved[-1].seat is not None:
                banks[seat] += 5000 if before.status == "bonus" else max(purses[seat], 1000)
            purses = [0] * seats
        assert [(s.purse, s.bank) for s in state.seats] == list(zip(purses, banks, strict=True))
    assert [each.secret for each in state.solved] == [phrase.text for phrase in phrases]
    assert sum(each.money for each in state.solved) == sum(banks)
