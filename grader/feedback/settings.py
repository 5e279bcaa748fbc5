"""A setting, such as k, that makes no difference to an answer although it does to the reference."""

from dataclasses import replace

from grader.feedback.experiments import Experiments, Trial
from grader.text import Text, say
from grader.values.compare import is_same

ENOUGH, MAX_TRIES = 3, 8
SHARE_OF_BUDGET = 0.3


def ignored_setting(experiments: Experiments) -> Text | None:
    trials = [x for x in experiments.survey if not (x.case.draws or x.case.secret)]
    values: dict[str, set[float]] = {}
    for trial in trials:
        for name, value in trial.case.args.items():
            if type(value) in (int, float):
                values.setdefault(name, set()).add(value)
    failures = [x for x in trials if not x.passed and x.outcome.status == "returned"]
    for name, seen in values.items():
        if _is_ignored(experiments, name, sorted(seen), failures[:MAX_TRIES]):
            return say(
                "Your result stays the same when `{name}` changes, but it should not.", name=name
            )
    return None


def _is_ignored(
    experiments: Experiments, name: str, values: list[float], failures: list[Trial]
) -> bool:
    unmoved, limit = 0, experiments.limit_for(SHARE_OF_BUDGET)
    for failure in (each for each in failures if type(each.case.args.get(name)) in (int, float)):
        # A smaller value, since a larger one may be more than the data allow.
        smaller = [each for each in values if each < failure.case.args[name]]
        if not smaller or experiments.is_past(limit):
            continue
        case = replace(failure.case, args={**failure.case.args, name: smaller[len(smaller) // 2]})
        if not (trial := experiments.is_fair(case) and experiments.attempt(case)):
            continue
        if not is_same(trial.outcome.value, failure.outcome.value):
            return False
        unmoved += not is_same(trial.expected, failure.expected)
    return unmoved >= ENOUGH
