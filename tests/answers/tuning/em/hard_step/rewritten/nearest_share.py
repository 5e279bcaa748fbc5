def hard_step(init_values, observations):
    a, b = init_values
    A, B = [], []
    for row in observations:
        rate = row.count(1) / len(row)
        if abs(rate - a) <= abs(rate - b):
            A += row
        else:
            B += row
    return [sum(A) / len(A) if A else a, sum(B) / len(B) if B else b]
