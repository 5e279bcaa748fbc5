# mistake: Your results are those of a single round. Repeat the update until the ranks settle.
# mistake.zh: 你的结果只迭代了一轮，应当反复更新，直到不再变化。
# max-score: 20
def pagerank(links, damping=0.85):
    n = len(links)
    ranks = dict.fromkeys(links, 1 / n)
    for _ in range(1):
        new = dict.fromkeys(links, (1 - damping) / n)
        for page in links:
            targets = links[page] or links.keys()
            for target in targets:
                new[target] += damping * ranks[page] / len(targets)
        ranks = new
    return ranks
