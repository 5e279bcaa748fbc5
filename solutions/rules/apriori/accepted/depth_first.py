def apriori(data, minimum):
    rows_with = {}
    for row, basket in enumerate(data):
        for item in basket:
            rows_with.setdefault(item, set()).add(row)

    def grow(prefix, rows, rest):
        for place, item in enumerate(rest):
            shared = rows & rows_with[item]
            if len(shared) >= minimum * len(data):
                yield prefix | {item}, len(shared) / len(data)
                yield from grow(prefix | {item}, shared, rest[place + 1:])

    return dict(grow(frozenset(), set(range(len(data))), sorted(rows_with)))
