import numpy as np
import pytest
from references import reference


@pytest.mark.parametrize("damping", [0.3, 0.85, 0.9])
def test_pagerank_is_the_leading_eigenvector_of_the_surfers_moves(damping):
    linked = np.random.default_rng(0).random((9, 9)) < 0.3
    linked[4] = False  # a dead end
    links = {page: set(np.flatnonzero(row).tolist()) for page, row in enumerate(linked)}
    linked[~linked.any(axis=1)] = True
    moves = damping * linked / linked.sum(axis=1, keepdims=True) + (1 - damping) / 9
    values, vectors = np.linalg.eig(moves.T)
    leading = vectors[:, values.real.argmax()].real
    ranks = reference("graph/pagerank")(links, damping)
    assert ranks == pytest.approx(dict(enumerate(leading / leading.sum())))


def test_pagerank_agrees_with_equations_solved_by_hand():
    ranks = reference("graph/pagerank")({"A": {"B", "C"}, "B": {"C"}, "C": {"A"}}, 0.5)
    assert ranks == pytest.approx({"A": 14 / 39, "B": 10 / 39, "C": 15 / 39})
