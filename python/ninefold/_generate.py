"""New puzzles."""

from __future__ import annotations

import secrets
from collections.abc import Generator, Iterable, Iterator
from typing import TYPE_CHECKING, TypedDict

from . import _native
from ._call import options_json, thread_count
from ._errors import NinefoldError
from ._single import Techniques
from ._stream import one_by_one
from .records import Generated, Level

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Recipe(TypedDict, total=False):
    """The options of `generate`."""

    seed: int | None
    symmetry: str | None
    minimal: bool
    level: Level | None
    se: str | float | None
    needs: Techniques
    with_: Techniques
    automorphism: str | None
    disguise: bool
    budget: int | None


def generate(count: int = 1, *, threads: int | None = None, **recipe: Unpack[Recipe]) -> list[Generated]:
    """Makes `count` puzzles, each with one solution and no two equivalent.

    Args:
        seed: The same seed gives the same puzzles as on the command line. The results tell a new one.
        symmetry: The symmetry of the cells that hold clues, such as `rotate180`.
        minimal: Every single clue must be needed, even with a symmetry.
        level: The level that `rate` gives.
        se: The rating on Sudoku Explainer's scale, such as `"4.5..6.2"`, `"9.."` or 7.1.
        needs: A technique or family without which the puzzle stalls, and with which simpler ones finish it.
        with_: The companions of `needs`.
        automorphism: A symmetry of the digits too, such as `half-turn`.
        disguise: Shuffle the rows and columns so that the automorphism is hard to see.
        budget: Give up after this much work without a new puzzle. The error has those `made` so far.
    """
    made: list[Generated] = []
    try:
        made.extend(generate_many(count, threads=threads, **recipe))
    except NinefoldError as error:
        error.made = made
        raise
    return made


def generate_many(count: int, *, threads: int | None = None, **recipe: Unpack[Recipe]) -> Iterator[Generated]:
    """Yields the puzzles of `generate` as they are made."""
    options: dict[str, object] = {name.rstrip("_"): value for name, value in recipe.items()}
    if options.get("seed") is None:
        # As on the command line, a new seed is short enough to type.
        options["seed"] = secrets.randbelow(10**12)
    generation = _native.Generation(options_json({**options, "count": count}), thread_count(threads))
    return one_by_one(_puzzles(generation))


def _puzzles(generation: _native.Generation) -> Generator[Iterable[Generated], None, None]:
    try:
        while (records := generation.take()) is not None:
            yield [Generated._from_json(record) for record in records]
    finally:
        generation.stop()
