def pagerank(links, damping=0.85):
    for targets in links.values():
        if not targets:
            targets.update(links)
    ranks = {page: 1 / len(links) for page in links}
    change = 1
    while change > 1e-8:
        change = 0
        for page in links:
            incoming = sum(ranks[q] / len(links[q]) for q in links if page in links[q])
            rank = (1 - damping) / len(links) + damping * incoming
            change = max(change, abs(rank - ranks[page]))
            ranks[page] = rank
    return {page: round(rank, 4) for page, rank in ranks.items()}
