"""Results as input: to a command, to a batch, and to their own class."""

import pytest

import ninefold
from ninefold.records import Explanation
from support import GURTH, SETTLED_BY_ENTRIES, SOLUTION, WRONG_ENTRY, WRONG_MARKS


@pytest.mark.parametrize(
    "command", [ninefold.solve, ninefold.rate, ninefold.symmetry, lambda x: ninefold.verify(ninefold.hint(x))]
)
def test_a_result_without_pencil_marks_is_refused(command):
    result = command(WRONG_MARKS)
    for form in [result, result.to_dict()]:
        with pytest.raises(ninefold.NinefoldError, match=r"original .*\.puzzle") as raised:
            ninefold.solve(form)
        assert raised.value.kind == "usage"
        before = []
        with pytest.raises(ninefold.NinefoldError, match="original"):
            before.extend(ninefold.solutions([GURTH, form, GURTH]))
        assert before == [SOLUTION]


@pytest.mark.parametrize("puzzle", [GURTH, f"{GURTH} Monday", WRONG_ENTRY, WRONG_MARKS])
@pytest.mark.parametrize("command", [ninefold.explain, ninefold.hint, ninefold.convert])
def test_a_result_with_the_whole_position_stands_for_its_puzzle(command, puzzle):
    result = command(puzzle)
    for form in [result, result.to_dict()]:
        assert ninefold.convert(form) == ninefold.convert(puzzle)
        assert ninefold.hint(form) == ninefold.hint(puzzle)


def test_entries_that_settle_a_puzzle_do_not_become_givens():
    hint = ninefold.hint(SETTLED_BY_ENTRIES)
    assert "several solutions" in hint.caution
    assert ninefold.convert(hint).givens is None


def test_only_a_callers_own_keys_become_meta():
    [made] = ninefold.generate(seed=1)
    assert [ninefold.rate(form).meta for form in [made, made.to_dict()]] == [None, None]
    assert ninefold.solve({"puzzle": GURTH, "origin": "a book"}).meta == {"origin": "a book"}


def test_an_unreadable_passes_through_a_second_batch():
    read = list(ninefold.convert_many(f"id,puzzle\na,{GURTH}\nb,123\n".encode()))
    for items in [read, [record.to_dict() for record in read]]:
        results = list(ninefold.solve_many(items * 1500))
        assert results[1::2] == [read[1]] * 1500
        assert {result.solution for result in results[::2]} == {SOLUTION}
        assert list(ninefold.solutions(items)) == [SOLUTION, None]
    with pytest.raises(ninefold.NinefoldError) as raised:
        ninefold.rate(read[1])
    assert (raised.value.kind, str(raised.value)) == (read[1].error.kind, read[1].error.message)


def test_a_record_is_restored_from_its_json_or_dict_and_from_nothing_else():
    explanation = ninefold.explain(GURTH)
    for form in [explanation.to_dict(), explanation.to_json() + "\n", explanation.to_json().encode()]:
        assert Explanation(form).to_json() == explanation.to_json()
    for junk in ["junk", "[]", "{}", None, 7, b"\xff", {"puzzle": object()}, ninefold.rate(GURTH).to_dict()]:
        with pytest.raises(ninefold.NinefoldError, match="no Explanation"):
            Explanation(junk)
