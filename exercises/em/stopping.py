"""Every reading of "repeat until the change is less than tol", for judging an iteration.

A step's change may be anything from the largest absolute change of one parameter to the sum of them
all. An answer may therefore stop at any step where the largest is below tol, and must stop where
the sum is. It may then return the estimate from after that step, or from before it.
"""

import numpy as np

from grader import Wrong

MARGIN = 0.01  # a change within this share of tol may count as on either side of it
ALLCLOSE = 1e-5  # np.allclose(new, old, atol=tol) allows this share of the values besides


class Run:
    """The estimates after 0, 1, 2, ... steps, as far as any right answer goes."""

    def __init__(self, step, start, tol, iterations, accuracy):
        self.step, self.tol, self.iterations, self.accuracy = step, tol, iterations, accuracy
        path = [np.array(start, dtype=float)]
        settled = False
        with np.errstate(all="ignore"):
            while len(path) <= iterations and not settled:
                path.append(step(path[-1]))
                settled = np.abs(path[-1] - path[-2]).sum() < (1 - MARGIN) * tol
            self.path = np.array(path)
            self.changes = np.abs(np.diff(self.path, axis=0))
            small = self.changes < (1 + MARGIN) * tol + ALLCLOSE * np.abs(self.path[1:])
        stops = np.flatnonzero(small.all(axis=1)) + 1
        self.right = sorted({*stops, *(stops - 1), len(path) - 1})

    def accepts(self, estimate):
        return bool((np.abs(self.path[self.right] - estimate) <= self.accuracy).all(axis=1).any())

    def is_stable(self, other_step):
        """Whether a slightly different step, such as a guarded one, stays well within accuracy."""
        estimate = self.path[0]
        for exact in self.path[1:]:
            estimate = other_step(estimate)
            if not (np.abs(estimate - exact) < self.accuracy / 2).all():
                return False
        return True

    def needs_several_steps(self):
        return not (self.accepts(self.path[0]) or self.accepts(self.path[1]))

    def needs_more_than(self, watched):
        """Whether an answer that watches only these parameters stops too early to pass."""
        stops = np.flatnonzero(self.changes[:, watched].sum(axis=1) < self.tol) + 1
        return len(stops) > 0 and not self.accepts(self.path[stops[0]])

    def stops_at_once(self):
        """Whether the first step must be the last, and a second would be noticed."""
        return self.right == [0, 1] and self.is_cut_short()

    def is_cut_short(self):
        """Whether stopping matters: one step more than the last right one would be noticed."""
        return not self.accepts(self.step(self.path[-1]))

    def explain(self, estimate):
        """Raises `Wrong` if this is the estimate after a wrong number of steps."""
        first, last = self.right[0], self.right[-1]
        en, zh = (f"{first} to {last}", f"{first} 到 {last}") if first < last else (last, last)
        current = self.path[0]
        for steps in range(self.iterations + 2):
            if (np.abs(current - estimate) <= self.accuracy).all():
                raise Wrong(
                    f"these are the values at step {steps}, but the rule stops at step {en}",
                    f"这是第 {steps} 步的估计值，而按停止规则应当停在第 {zh} 步",
                )
            current = self.step(current)


def draw_until(draw, is_wanted):
    for _ in range(2000):
        if is_wanted(inputs := draw()):
            return inputs
    raise ValueError("no draw has the wanted property")
