"""All that is worked out for a new level: its designs, its samples, and what they catch."""

import random
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from grader.authoring.files_beside import paths_in
from grader.authoring.from_solved.bench import Bench
from grader.authoring.from_solved.choice import Catch, run_mutants
from grader.authoring.from_solved.design import Design
from grader.authoring.from_solved.evidence import is_tuning, stopping_distance
from grader.authoring.from_solved.freedoms import settle
from grader.authoring.from_solved.probes import Draw, Seeds
from grader.authoring.from_solved.programs import program_designs
from grader.authoring.from_solved.samples import find_sample
from grader.authoring.from_solved.search import designs_for, search
from grader.authoring.from_solved.targets import Target, targets_of, with_maker
from grader.authoring.from_solved.trials import record_trials
from grader.authoring.mutants import Mutant, mutants
from grader.authoring.solved_file import Derived
from grader.course.cases import seed_for
from grader.course.needed_files import is_inside
from grader.errors import CourseError
from grader.sandbox.child import Sandbox

MUTANT_SECONDS = 8.0  # by the clock, for all targets
GOOD_SHARE = 0.85  # of mutants, above which no rival design is tried
_OPTIONAL = r"(?i)optional|not graded|paste|if you want|可选|选做"


@dataclass
class Plan:
    targets: list[Target]  # none for a whole program
    mutants: list[Mutant]
    designs: list[Design] = field(default_factory=list)
    samples: list[tuple[Design, Draw]] = field(default_factory=list)
    caught: set[Mutant] = field(default_factory=set)
    untried: set[Mutant] = field(default_factory=set)  # for lack of time
    seconds: float = 0.0  # that the reference takes on its slowest case
    notes: list[str] = field(default_factory=list)  # what is left for the author to do

    @property
    def lead(self) -> Design | None:
        """The design whose check is the whole level's, and so the samples' too."""
        checked = [each for each in self.designs if each.check or each.own_check]
        return next(iter(checked or self.designs), None)

    def has_levels_check(self, design: Design) -> bool:
        lead = self.lead or design
        return (design.check, design.own_check) == (lead.check, lead.own_check)


def plan_for(derived: Derived, sandbox: Sandbox, course_seed: int | str, id: str) -> Plan:
    """Raises CourseError if the file needs a library or a data file that is not there."""

    def seeds(title: str) -> tuple[int, int]:
        """Those that the level will use, so that the cases tried here are its very cases."""
        origin = (course_seed, id, "hidden", title)
        return seed_for("inputs", *origin), seed_for("child", *origin) % 2**63

    plan = Plan(targets_of(derived), mutants(derived.reference))
    random.Random(0).shuffle(plan.mutants)  # If time runs out, those tried are a fair sample.
    with Bench(derived, sandbox) as bench:
        tried = record_trials(bench, plan.targets)
        if not plan.targets:
            _add(plan, bench, None, search(bench, program_designs(derived)), seeds)
        for target in plan.targets:
            bench.errors.clear()
            _add(plan, bench, *_searched(bench, target, tried[target.name]), seeds)
        for design in filter(plan.has_levels_check, plan.designs):
            if sample := find_sample(bench, design, id, len(plan.samples) + 1):
                plan.samples.append((design, sample))
    plan.notes += [note for design in plan.designs for note in design.notes]
    if derived.handed_out:
        names = ", ".join(derived.handed_out)
        plan.notes.append(f"The file had no markers, so the stub hands out {names} whole.")
    return plan


def _searched(
    bench: Bench, target: Target, tried: Mapping[str, Any]
) -> tuple[Target, list[Design]]:
    """Where no recipe suits a function, another function of the file may make its input."""
    designs = search(bench, designs_for(target, tried, bench.derived))
    for fed in () if designs and not designs[0].notes else with_maker(target, bench.derived):
        if found := search(bench, designs_for(fed, tried, bench.derived)):
            return fed, found
    return target, designs


def _add(
    plan: Plan, bench: Bench, target: Target | None, designs: list[Design], seeds: Seeds
) -> None:
    """Add whichever of the rival designs catches most, or a note on why there is none."""
    text = target.text if target else bench.derived.reference
    is_tuned = not target or "sklearn" in text or any(map(is_tuning, target.parameters))
    is_helper = target is not None and target.name in bench.derived.helpers
    waiting = [x for x in plan.mutants if not target or x.line in target.lines]
    waiting = [each for each in waiting if each not in plan.caught]
    deadline = time.monotonic() + MUTANT_SECONDS / max(1, len(bench.derived.entries) + is_helper)
    if is_helper and (not waiting or re.search(_OPTIONAL, target.docstrings if target else "")):
        return
    best: Catch | None = None
    for design in designs:
        if best and best.design.truth:  # A learner's threshold was set for the likeliest data.
            break
        if best and (len(best.caught) >= GOOD_SHARE * len(waiting) or time.monotonic() > deadline):
            break
        design = replace(design, stops_within=stopping_distance(target, design) if target else 0)
        if not (settled := settle(bench, design, text, seeds, is_tuned)):
            continue
        # A rival must be as fair as the likelier design, and clearly better.
        if best and (settled[0].notes, settled[0].check) != (best.design.notes, best.design.check):
            continue
        catch = run_mutants(
            bench, *settled, waiting, max(deadline, time.monotonic() + 2 * (not best))
        )
        if not best or len(catch.caught) > len(best.caught) + max(1, 0.08 * len(waiting)):
            best = catch
    if not best:
        plan.notes += [] if is_helper else [_why_nothing_ran(bench, target)]
    elif is_helper and (best.design.notes or best.design.own_check or not best.caught):
        return  # The entry's cases run it anyway.
    elif _needs_to_lead(best.design) and plan.lead and (plan.lead.check or plan.lead.own_check):
        note = f"{best.design.name} has no cases, since it needs a check of its own."
        plan.notes += [] if is_helper else [note]
    else:
        plan.designs.append(best.design)
        plan.caught.update(best.caught)
        plan.untried = (plan.untried | set(waiting)) - plan.caught - set(best.survivors)
        plan.seconds = max(plan.seconds, best.seconds)


def _needs_to_lead(design: Design) -> bool:
    """Whether its check can only be written as the whole level's."""
    return bool(design.own_check) or (isinstance(design.check, dict) and "parts" in design.check)


def _why_nothing_ran(bench: Bench, target: Target | None) -> str:
    """Raises CourseError where the author can mend the cause and run the command again."""
    derived, errors = bench.derived, "\n".join(bench.errors)
    if missing := re.search(r"No module named '(.*?)'", errors):
        cause = f"needs the module {missing[1]}, which is neither installed nor beside it"
        raise CourseError(derived.path, cause)
    if missing := re.search(r"ImportError: (cannot import name '\w+' from '[\w.]+')", errors):
        raise CourseError(derived.path, f"needs what the installed library lacks: {missing[1]}")
    paths = paths_in(derived.reference)
    for name in (*paths.read, *paths.written):
        if name.rpartition("/")[2] not in errors or name in derived.data:
            continue
        if not is_inside(name):
            raise CourseError(derived.path, f"uses {name}. Make that a path within its own folder")
        if name in paths.read:
            raise CourseError(derived.path, f"reads {name}, which is not beside it")
    name = target.name if target else "the program"
    error, count = next(iter(bench.errors.most_common(1)), ("no result was steady", 1))
    advice = " A trial call in the solved file would show what it takes." * bool(target)
    return (
        f"No input that was tried runs {name}, so it has no cases. The commonest error "
        f"({count} of {max(count, bench.errors.total())}) was {error}.{advice}"
    )
