# mistake: Your results always use a damping of 0.85. Use the argument.
# mistake.zh: 你的结果总是按阻尼系数 0.85 计算，应当使用传入的参数。
# max-score: 20
def pagerank(links, damping=0.85):
    n = len(links)
    ranks = dict.fromkeys(links, 1 / n)
    for _ in range(200):
        new = dict.fromkeys(links, (0.15) / n)
        for page in links:
            targets = links[page] or links.keys()
            for target in targets:
                new[target] += 0.85 * ranks[page] / len(targets)
        ranks = new
    return ranks
