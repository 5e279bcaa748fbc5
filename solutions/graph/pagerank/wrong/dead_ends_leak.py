# mistake: Rank leaks away at pages without links. Such a page shares its rank among all the pages.
# mistake.zh: PageRank 值在没有出链的网页处流失了。这样的网页应当把它的值平分给所有网页。
# min-score: 50
# max-score: 90
def pagerank(links, damping=0.85):
    n = len(links)
    ranks = dict.fromkeys(links, 1 / n)
    for _ in range(200):
        new = dict.fromkeys(links, (1 - damping) / n)
        for page in links:
            targets = links[page]
            for target in targets:
                new[target] += damping * ranks[page] / len(targets)
        ranks = new
    return ranks
