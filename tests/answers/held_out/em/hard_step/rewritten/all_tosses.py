def hard_step(init_values, observations):
    pa, pb = init_values
    got = {'A': [], 'B': []}
    total = 0
    for row in observations:
        la = lb = 1
        for t in row:
            la *= pa if t else 1 - pa
            lb *= pb if t else 1 - pb
            total += 1
        got['A' if la > lb else 'B'].append(row.count(1))
    if got['A']:
        pa = sum(got['A']) / total
    if got['B']:
        pb = sum(got['B']) / total
    return [pa, pb]
