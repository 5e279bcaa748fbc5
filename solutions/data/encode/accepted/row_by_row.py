import pandas as pd


def encode_row(row, seen):
    for column, x in row.items():
        values = seen[column]
        if isinstance(x, str):
            for value in sorted(set(values)):
                yield column + '_' + value, float(x == value)
        elif len(set(values)) == 1:
            yield column, 0
        else:
            yield column, (x - min(values)) / (max(values) - min(values) + 1e-10)


def encode(a, b):
    seen = a.to_dict('list')
    return pd.DataFrame([dict(encode_row(row, seen)) for row in b.to_dict('records')])
