"""Which answers are alike in a way that the task does not explain. It never changes a grade.

An answer becomes the set of its runs of eight tokens, with names replaced by the pattern in which
they recur. A run weighs more the fewer answers have it. Each answer is compared only with those
that share its rarest runs, so the work grows with the class and not with its square.
"""

import math
import zlib
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations, groupby, islice, product
from typing import NamedTuple

from grader.submission.tokens import Token, tokens

REFERENCE = "(reference)"
RUN = 8
MIN_LINES = 4  # shorter answers are alike by chance
MIN_SHARE = 0.8
MIN_EVIDENCE = 20  # in runs that only the two have
MAX_PAIRS = 200
_RAREST, _NEIGHBOURS, _RIVALS = 16, 24, 6


class Pair(NamedTuple):
    one: str
    other: str
    share: float
    evidence: float


def fingerprint(code: str, stub: str) -> bytes:
    return array("I", sorted(_runs(code, stub))).tobytes()


def shared_lines(one: str, other: str, stub: str) -> tuple[set[int], set[int]]:
    left, right = _runs(one, stub), _runs(other, stub)
    shared = left.keys() & right.keys()
    return {left[run] for run in shared}, {right[run] for run in shared}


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


def similar_pairs(fingerprints: Mapping[str, bytes]) -> list[Pair]:
    """The likest first. One of the keys may be `REFERENCE`."""
    twins: dict[bytes, list[str]] = defaultdict(list)
    for who, print_ in fingerprints.items():
        if print_:
            twins[print_].append(who)
    groups = [sorted(each, key=lambda who: who != REFERENCE) for each in twins.values()]
    runs = [array("I", each) for each in twins]
    counts = Counter[int]()
    for group, own in zip(groups, runs, strict=True):
        counts.update(dict.fromkeys(own, len(group)) if group[1:] else own)
    size = max(len(fingerprints), 8)
    # Nothing for what most of the class has; 1 for what only two have.
    weights = {
        run: math.log(size / max(count, 2)) / math.log(size / 2) if 2 * count <= size else 0.0
        for run, count in counts.items()
    }
    totals = [sum(map(weights.__getitem__, own)) for own in runs]
    pairs = []
    for a, b in _candidates(runs, counts, [bool(group[1:]) for group in groups]):
        evidence = sum(map(weights.__getitem__, set(runs[a]).intersection(runs[b])))
        share = evidence / math.sqrt(totals[a] * totals[b]) if evidence else 0.0
        if share >= MIN_SHARE and evidence >= MIN_EVIDENCE:
            everyone = combinations(groups[a], 2) if a == b else product(groups[a], groups[b])
            pairs += [Pair(x, y, share, evidence) for x, y in islice(everyone, MAX_PAIRS // 4)]
    pairs.sort(key=lambda pair: (-round(pair.share, 2), -pair.evidence, pair.one, pair.other))
    return pairs[:MAX_PAIRS]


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
