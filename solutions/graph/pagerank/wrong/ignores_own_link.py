# mistake: Your results ignore a page's link to itself. It counts like any other.
# mistake.zh: 你的结果忽略了网页指向自身的链接，它应当与其他链接同等对待。
# min-score: 50
# max-score: 90
def pagerank(links, damping=0.85):
    n = len(links)
    ranks = dict.fromkeys(links, 1 / n)
    for _ in range(200):
        new = dict.fromkeys(links, (1 - damping) / n)
        for page in links:
            targets = links[page] - {page} or links.keys()
            for target in targets:
                new[target] += damping * ranks[page] / len(targets)
        ranks = new
    return ranks
