from grader import case, valid

PAGES = ["home", "news", "shop", "blog", "help", "jobs", "maps", "mail", "wiki", "docs", "chat"]


@valid
def links_stay_inside(links, damping):
    return links and 0 < damping <= 0.9 and all(each <= links.keys() for each in links.values())


def web(rng):
    """A ring with shortcuts, so every page has links in and out, and none to itself."""
    pages = rng.permutation(PAGES)[: rng.integers(5, 12)].tolist()
    links = {}
    for place, page in enumerate(pages):
        shortcuts = rng.choice(pages, rng.integers(1, 4)).tolist()
        links[page] = {pages[place - 1], *shortcuts} - {page}
    return dict(links=links, damping=float(rng.choice([0.6, 0.7, 0.8, 0.9])))


@case(repeat=4, zh="随机链接")
def random_links(rng):
    return web(rng)


@case(zh="收敛较慢")
def slow_to_settle(rng):
    """Rank swings between two pages that link only to each other."""
    inputs = web(rng)
    for targets in inputs["links"].values():
        targets.add("ping")
    inputs["links"] |= {"ping": {"pong"}, "pong": {"ping"}}
    return inputs | dict(damping=0.9)


@case(edge=True, zh="没有出链的网页")
def dead_ends(rng):
    inputs = web(rng)
    links = inputs["links"]
    for end in ("photo", "video"):
        links[rng.choice(sorted(links.keys() & PAGES))].add(end)
        links[end] = set()
    return inputs


@case(edge=True, zh="没有入链的网页")
def page_that_nobody_links_to(rng):
    inputs = web(rng)
    inputs["links"]["draft"] = set(list(inputs["links"])[:2])
    return inputs


@case(edge=True, zh="链接到自身的网页")
def links_to_itself(rng):
    inputs = web(rng)
    for page in list(inputs["links"])[:2]:
        inputs["links"][page].add(page)
    return inputs
