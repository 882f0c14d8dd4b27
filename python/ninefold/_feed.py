"""Feeds a native batch from a file or an iterable."""

from __future__ import annotations

import codecs
import io
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

from . import _native
from ._call import is_unreadable, meta_of, puzzle_content, record_content, with_meta
from ._fields import compact_json
from .records import Unreadable, Verdict

_PIECE_BYTES = 128 << 10
_NO_RECORD = "found no record; give the output of `ninefold explain --json`"
_EMPTY_FILE = compact_json(
    {"line": 1, "error": {"kind": "empty", "message": _NO_RECORD}, "valid": False, "reason": _NO_RECORD}
)
_DROPPED = object()

_Amendment = Callable[[Any], object]
"""Turns the batch's result for an item into the one to yield, or into `_DROPPED`."""
_Prepared = tuple[str | bytes, _Amendment | None]


class Feed:
    """Each step of `puzzles` or `records` adds some input.

    The batch numbers items by their place, so one that needs no work is still added, and its result amended.
    """

    def __init__(self, batch: _native.Batch, *, keeps_unreadable: bool) -> None:
        self._batch = batch
        self._keeps_unreadable = keeps_unreadable
        self._amendments: deque[tuple[int, _Amendment]] = deque()
        self._added = self._taken = 0

    def puzzles(self, source: Any) -> Iterator[None]:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:
                yield from self.puzzles(file)
        elif isinstance(source, bytes):
            yield from self.puzzles(io.BytesIO(source))
        elif hasattr(source, "read"):
            # `read1` returns what a pipe has at hand.
            read = getattr(source, "read1", source.read)
            while piece := read(_PIECE_BYTES):
                self._batch.add_piece(_as_bytes(piece))
                yield
            self._batch.add_piece(b"")
        else:
            for portion in self._portions(source):
                # Plain text is the usual case, and runs no Python for each item.
                self._add(portion, None if set(map(type, portion)) == {str} else self._puzzle)
                yield

    def records(self, source: Any) -> Iterator[None]:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:
                yield from self.records(file)
        elif isinstance(source, bytes):
            yield from self.records(io.BytesIO(source))
        elif hasattr(source, "read"):
            is_empty = True
            for lines in self._portions(_lines(source)):
                is_empty = is_empty and not any(line.strip() for line in lines)
                self._add(lines, lambda line: _record(line) if line.strip() else ("", lambda _: _DROPPED))
                yield
            if is_empty:
                self._add([""], lambda line: (line, lambda _: Verdict(_EMPTY_FILE)))
        else:
            for portion in self._portions(source):
                self._add(portion, _record)
                yield

    def amended(self, taken: _native.Results) -> Iterable[Any]:
        """Takes the batch's next results."""
        first, self._taken = self._taken, self._taken + len(taken)
        if not self._amendments:
            return taken
        results = list(taken)
        while self._amendments and self._amendments[0][0] < self._taken:
            place, amend = self._amendments.popleft()
            results[place - first] = amend(results[place - first])
        return [result for result in results if result is not _DROPPED]

    def _portions(self, source: Iterable[Any]) -> Iterator[list[Any]]:
        items = iter(source)
        while True:
            portion: list[Any] = []
            try:
                portion.extend(islice(items, self._batch.portion))
            except Exception:
                yield portion
                raise
            if not portion:
                return
            yield portion

    def _add(self, items: list[Any], prepare: Callable[[Any], _Prepared] | None) -> None:
        contents = [] if prepare else items
        try:
            for content, amendment in map(prepare, items) if prepare else ():
                if amendment:
                    self._amendments.append((self._added + len(contents), amendment))
                contents.append(content)
        finally:
            # The items before one that is refused still come out.
            self._batch.add_items(contents, _as_bytes)
            self._added += len(contents)

    def _puzzle(self, item: object) -> _Prepared:
        if isinstance(item, Mapping) and is_unreadable(item):
            item = Unreadable(item)
        if isinstance(item, Unreadable):
            return "", (lambda _: item) if self._keeps_unreadable else None
        return puzzle_content(item), None


def _lines(file: Iterable[str] | Iterable[bytes]) -> Iterator[str | bytes]:
    """Without a byte order mark, and decoded if that says UTF-16, which Windows PowerShell writes."""
    lines: Iterator[Any] = iter(file)
    first = next(lines, "")
    if isinstance(first, bytes) and first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        # The file was cut into lines at bytes that need not be line ends in UTF-16.
        unfinished = ""
        for text in codecs.iterdecode(chain([first], lines), "utf-16", "replace"):
            *whole, unfinished = (unfinished + text).split("\n")
            yield from whole
        yield unfinished
    else:
        yield (
            first.removeprefix(codecs.BOM_UTF8) if isinstance(first, bytes) else first.removeprefix("\ufeff")
        )
        yield from lines


def _record(item: object) -> _Prepared:
    content = record_content(item)
    meta = meta_of(content)
    if meta is None:
        return content, None
    return content, lambda verdict: Verdict._from_json(with_meta(meta, verdict.to_json()))


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content
