import numpy as np


def pagerank(graph, d=0.85):
    pages = sorted(graph)
    n = len(pages)
    moves = np.array([[p in graph[q] or not graph[q] for q in pages] for p in pages], dtype=float)
    ranks = np.linalg.solve(np.eye(n) - d * moves / moves.sum(axis=0), np.full(n, (1 - d) / n))
    return dict(zip(pages, ranks))
