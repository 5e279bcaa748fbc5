"""Which answers are alike in a way that the task does not explain. It never changes a grade.

An answer becomes the set of its runs of eight tokens, with names replaced by the pattern in which
they recur. A run weighs more the fewer answers have it. Each answer is compared only with those
that share its rarest runs, so the work grows with the class and not with its square.
"""

import math
import zlib
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from grader.submission.tokens import Token, tokens

RUN = 8
MIN_LINES = 4  # shorter answers are alike by chance
MIN_SHARE = 0.8
MIN_EVIDENCE = 20  # in runs that only the two have
_RAREST, _NEIGHBOURS, _RIVALS = 16, 24, 6


class Match(NamedTuple):
    """Two fingerprints that are alike. They are equal if several files have that one."""

    one: bytes
    other: bytes
    share: float


def fingerprint(code: str, stub: str) -> bytes:
    """It is empty if the answer is too short to compare."""
    return array("I", sorted(_runs(code, stub))).tobytes()


def shared_lines(code: str, stub: str, others: Sequence[bytes]) -> set[int]:
    """The numbers of the lines that are also in an answer with one of these fingerprints."""
    theirs = {run for each in others for run in array("I", each)}
    return {line for run, line in _runs(code, stub).items() if run in theirs}


def _lines(code: str) -> Iterator[list[Token]]:
    return (list(line) for _, line in groupby(tokens(code), lambda token: token.line))


@lru_cache(maxsize=256)
def _stub_lines(stub: str) -> set[tuple[str, ...]]:
    return {tuple(token.text for token in line) for line in _lines(stub)}


def _runs(code: str, stub: str) -> dict[int, int]:
    """Each run's hash, with the line of its middle."""
    given = _stub_lines(stub)
    lines = [
        line
        for line in _lines(code)
        if line[0].text not in ("import", "from", "print", "def")
        and tuple(token.text for token in line) not in given
    ]
    if len(lines) < MIN_LINES:
        return {}
    own = [token for line in lines for token in line]
    words, last_seen = [], dict[str, int]()
    for place, token in enumerate(own):
        back = place - last_seen.get(token.name, -RUN) if token.name else RUN
        words.append(f"v{back}" if back < RUN else token.text)
        last_seen[token.name] = place
    return {
        zlib.crc32(" ".join(words[start : start + RUN]).encode()): own[start + RUN // 2].line
        for start in range(len(own) - RUN + 1)
    }


def matches(files: Mapping[bytes, int]) -> Iterator[Match]:
    """`files` says how many different files have each fingerprint."""
    prints = [each for each in files if each]
    runs = [array("I", each) for each in prints]
    counts = Counter[int]()
    for print_, own in zip(prints, runs, strict=True):
        counts.update(dict.fromkeys(own, files[print_]) if files[print_] > 1 else own)
    size = max(sum(files.values()), 8)
    # Nothing for what most of the class has; 1 for what only two have.
    weights = {
        run: math.log(size / max(count, 2)) / math.log(size / 2) if 2 * count <= size else 0.0
        for run, count in counts.items()
    }
    totals = [sum(map(weights.__getitem__, own)) for own in runs]
    for a, b in sorted(_candidates(runs, counts, [files[each] > 1 for each in prints])):
        evidence = sum(map(weights.__getitem__, set(runs[a]).intersection(runs[b])))
        share = evidence / math.sqrt(totals[a] * totals[b]) if evidence else 0.0
        if share >= MIN_SHARE and evidence >= MIN_EVIDENCE:
            yield Match(prints[a], prints[b], share)


def _candidates(
    runs: "list[array[int]]", counts: Counter[int], has_twin: list[bool]
) -> set[tuple[int, int]]:
    holders: dict[int, list[int]] = defaultdict(list)
    for number, own in enumerate(runs):
        for run in own:
            if counts[run] > 1 and len(holders[run]) < _NEIGHBOURS:
                holders[run].append(number)
    found = {(number, number) for number, twin in enumerate(has_twin) if twin}
    for number, own in enumerate(runs):
        shared = [run for run in own if len(holders.get(run, ())) > 1]
        rarest = sorted(shared, key=counts.__getitem__)[:_RAREST]
        votes = Counter(other for run in rarest for other in holders[run] if other != number)
        found.update((min(number, x), max(number, x)) for x, _ in votes.most_common(_RIVALS))
    return found
