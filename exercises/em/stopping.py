"""The steps at which an iteration may stop, as the task pages define them.

They run from just before the first step whose largest change is below tol, to the first step whose
summed change is. If the steps run out first, the last one is right.
"""

import numpy as np

from grader import Wrong, as_parts

MARGIN = 0.01  # no deciding change is within this share of tol, where rounding could tip it
ALLCLOSE = 1e-5  # np.allclose(new, old, atol=tol) allows this share of the values besides


class Run:
    """The estimates after 0, 1, 2, ... steps, as far as any right answer goes."""

    def __init__(self, step, start, tol, iterations, accuracy):
        self.step, self.tol, self.accuracy = step, tol, accuracy
        path = [np.array(start, dtype=float)]
        with np.errstate(all="ignore"):
            for _ in range(iterations):
                path.append(step(path[-1]))
                if not np.abs(path[-1] - path[-2]).sum() >= tol:  # or is NaN
                    break
            self.path, self.next = np.array(path), step(path[-1])
            self.changes = np.abs(np.diff(self.path, axis=0))
        self.last = len(path) - 1
        self.first = self.steps_before(self.changes.max(axis=1))

    def steps_before(self, changes):
        """How many steps come before the first whose change, so measured, is below tol."""
        small = np.flatnonzero(changes < self.tol)
        return int(small[0]) if len(small) else self.last

    def accepts(self, estimate):
        return (np.abs(self.path[self.first :] - estimate) <= self.accuracy).all(axis=1).any()

    def is_beyond_doubt(self, **guards):
        """Whether rounding, np.allclose and a step with these guards all leave a verdict alone."""
        strict = self.changes / (1 - MARGIN)
        loose = (self.changes - ALLCLOSE * np.abs(self.path[1:])) / (1 + MARGIN)
        if self.steps_before(strict.max(axis=1)) != self.steps_before(loose.max(axis=1)):
            return False
        if (np.abs(self.changes.sum(axis=1) / self.tol - 1) < MARGIN).any():
            return False
        guarded = [self.path[0]]
        for _ in range(self.last):
            guarded.append(self.step(guarded[-1], **guards))
        return (np.abs(guarded - self.path) < self.accuracy / 2).all()

    def is_sharp(self):
        """Whether every earlier step fails, and so does one step more."""
        return not any(map(self.accepts, [*self.path[: self.first], self.next]))

    def is_slowing(self):
        """Whether a run from this one's end stops after one step, and a second would be noticed."""
        again = Run(self.step, self.path[-1], self.tol, 2, self.accuracy)
        return again.last == 1 and again.is_sharp()

    def catches(self, changes):
        """Whether an answer that measures the change like this stops too early to pass."""
        stop = self.steps_before(changes) + 1
        return stop < self.first and not self.accepts(self.path[stop])

    def spares(self, changes):
        """Whether such an answer stops no earlier than one that takes the largest change."""
        return self.steps_before(changes) >= self.first

    def explain(self, estimate):
        """Raises `Wrong` if this is the estimate after a wrong number of steps."""
        first, last = self.first, self.last
        en, zh = (f"{first} to {last}", f"{first} 到 {last}") if first < last else (last, last)
        for steps, values in enumerate([*self.path, self.next]):
            if (np.abs(values - estimate) <= self.accuracy).all():
                raise Wrong(
                    f"these are the values at step {steps}, but the rule stops at step {en}",
                    f"这是第 {steps} 步的估计值，而按停止规则应当停在第 {zh} 步",
                )


def by_the_rule(run_of, read, compare):
    """A check for one problem, or for several `together`.

    `read` makes a flat estimate of a result, and `compare` says how a wrong one differs.
    """

    def stops_by_the_rule(got, expected, files, stdin, problems=None, **problem):
        results = [(got, expected, problem)]
        if problems:
            results = zip(as_parts(got, len(problems)), expected, problems, strict=True)
        for result, right, inputs in results:
            run, estimate = run_of(**inputs), read(result)
            if not run.accepts(estimate):
                run.explain(estimate)
                compare(result, right)

    return stops_by_the_rule
