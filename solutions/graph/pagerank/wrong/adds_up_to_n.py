# mistake: Your ranks add up to the number of pages. The random jump is shared among all the pages, so that they add up to 1.
# mistake.zh: 你的结果之和等于网页数。随机跳转的概率要平分给所有网页，总和才是 1。
# max-score: 0
def pagerank(links, damping=0.85):
    n = len(links)
    ranks = dict.fromkeys(links, 1 / n)
    for _ in range(200):
        new = dict.fromkeys(links, 1 - damping)
        for page in links:
            targets = links[page] or links.keys()
            for target in targets:
                new[target] += damping * ranks[page] / len(targets)
        ranks = new
    return ranks
