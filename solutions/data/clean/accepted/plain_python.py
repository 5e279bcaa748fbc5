from statistics import median

import pandas as pd


def clean(marks):
    rows = []
    for row in marks.to_dict('records'):
        row = {column: value for column, value in row.items() if not pd.isna(value)}
        if 'name' in row and row not in rows:
            rows.append(row)
    result = {'name': [row['name'] for row in rows]}
    for subject in marks.columns[1:]:
        known = [row[subject] for row in rows if subject in row]
        if known:
            result[subject] = [row.get(subject, median(known)) for row in rows]
    return pd.DataFrame(result)
