"""Running the reference's mutants on candidate cases, to learn which cases earn their place."""

import os
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from grader.authoring.from_solved.bench import Bench
from grader.authoring.from_solved.design import Design
from grader.authoring.from_solved.judging import accepts
from grader.authoring.from_solved.probes import Draw, Probed
from grader.authoring.from_solved.results import is_flat
from grader.authoring.mutants import Mutant
from grader.errors import CourseError

MIN_SETTINGS = 3  # that are kept even if they catch nothing new


@dataclass
class Catch:
    design: Design  # with the settings that are kept
    seconds: float  # that the reference takes on its slowest case
    caught: list[Mutant] = field(default_factory=list)
    survivors: list[Mutant] = field(default_factory=list)


def run_mutants(
    bench: Bench, design: Design, probed: Probed, mutants: Sequence[Mutant], deadline: float
) -> Catch:
    """Mutants that are still waiting at the deadline are neither caught nor survivors."""
    if not probed[1:]:  # The only fair setting must make up for the others.
        probed = [(replace(setting, repeat=_enough(draws)), draws) for setting, draws in probed]
    cases = [(n, draw) for n, (x, draws) in enumerate(probed) for draw in draws[: x.repeat]]
    slowest = max(draw.seconds for _, draw in cases)
    catch, useful = Catch(design, slowest), set(range(MIN_SETTINGS))

    def try_one(mutant: Mutant) -> None:
        if time.monotonic() < deadline:
            number = _first_to_catch(bench, design, mutant, cases, 0.15 + 5 * slowest)
            (catch.survivors if number is None else catch.caught).append(mutant)
            useful.add(number or 0)

    with ThreadPoolExecutor(os.cpu_count()) as pool:  # The work is in the children.
        list(pool.map(try_one, mutants))
    is_unfinished = len(catch.caught + catch.survivors) < len(mutants)
    kept = [
        setting
        for number, (setting, _) in enumerate(probed)
        if number in useful or is_unfinished or setting.changes.keys() & design.args.keys()
    ]
    catch.design = replace(design, settings=tuple(kept))
    return catch


def _enough(draws: Sequence[Draw]) -> int:
    """A few results that each repeat one label may all have the same one, by chance."""
    return len(draws) * (3 if all(is_flat(each.value, each.inputs) for each in draws) else 1)


def _first_to_catch(
    bench: Bench, design: Design, mutant: Mutant, cases: list[tuple[int, Draw]], seconds: float
) -> int | None:
    try:
        changed = Bench(replace(bench.derived, reference=mutant.text), bench.sandbox, seconds)
    except CourseError:
        return 0
    with changed:
        for number, draw in cases:
            outcome = changed.run(draw.inputs, draw.seed, design.output)
            if outcome.status != "returned" or not accepts(
                design, outcome.value, draw.value, draw.inputs
            ):
                return number
    return None
