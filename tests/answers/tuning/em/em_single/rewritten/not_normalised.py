def em_single(init_values, observations):
    result = []
    for p in init_values:
        top = bottom = 0
        for row in observations:
            w = 1
            for toss in row:
                w *= p if toss == 1 else 1 - p
            top += w * row.count(1)
            bottom += w * len(row)
        result.append(top / bottom)
    return result
