# mistake: A page that nobody links to is missing from your ranks. Random jumps still reach it.
# mistake.zh: 你的结果漏掉了没有入链的网页。随机跳转仍然能到达它。
# min-score: 50
# max-score: 90
def pagerank(links, damping=0.85):
    n = len(links)
    ranks = dict.fromkeys(links, 1 / n)
    for _ in range(200):
        new = {}
        for page in links:
            targets = links[page] or links.keys()
            for target in targets:
                share = damping * ranks.get(page, 0) / len(targets)
                new[target] = new.get(target, (1 - damping) / n) + share
        ranks = new
    return ranks
