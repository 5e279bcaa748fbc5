import heapq

import numpy as np


def lengths_from(start, links):
    found, queue = {}, [(0.0, start)]
    while queue:
        length, i = heapq.heappop(queue)
        if i not in found:
            found[i] = length
            for j, step in links[i].items():
                heapq.heappush(queue, (length + step, j))
    return [found[i] for i in range(len(links))]


def isomap(data, d, k, Max=10000):
    links = [{} for _ in data]
    for i, row in enumerate(data):
        away = np.linalg.norm(data - row, axis=1)
        for j in np.argsort(away)[1:k + 1].tolist():
            links[i][j] = links[j][i] = float(away[j])
    B = -np.square([lengths_from(i, links) for i in range(len(data))]) / 2
    B -= B.mean(axis=0)
    B -= B.mean(axis=1, keepdims=True)
    values, vectors = np.linalg.eigh(B)
    return (vectors * np.sqrt(np.maximum(values, 0)))[:, ::-1][:, :d].tolist()
