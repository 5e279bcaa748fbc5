import numpy as np
import pandas as pd

from grader import case, valid

NUMBERS = ["age", "income", "height", "balance"]
TEXTS = {"city": ["Wuhan", "Dalian", "Xiamen", "Harbin"], "plan": ["free", "basic", "plus"]}


@valid
def same_columns(train, test):
    return list(train) == list(test) and not train.empty and not test.empty


def tables(rng, numbers=2, texts=1):
    """Every column of numbers varies, and every value of a text column is in both tables."""
    sizes = rng.integers(6, 16), rng.integers(4, 9)
    train, test = (pd.DataFrame(index=range(size)) for size in sizes)
    for column in rng.choice(NUMBERS, numbers, replace=False).tolist():
        for table in (train, test):
            table[column] = rng.choice(np.arange(-20, 100), len(table), replace=False)
    for column in rng.choice(list(TEXTS), texts, replace=False).tolist():
        for table in (train, test):
            table[column] = rng.permutation(np.resize(TEXTS[column], len(table)))
    return dict(train=train, test=test)


@case(zh="只有数值列")
def numbers_only(rng):
    return {name: table / 4 for name, table in tables(rng, numbers=3, texts=0).items()}


@case(zh="只有文本列")
def text_only(rng):
    return tables(rng, numbers=0, texts=2)


@case(repeat=3, zh="数值列和文本列")
def numbers_and_text(rng):
    return tables(rng, numbers=rng.integers(2, 5), texts=rng.integers(1, 3))


@case(edge=True, zh="取值不变的列")
def constant_column(rng):
    inputs = tables(rng)
    inputs["train"]["year"] = 2024
    inputs["test"]["year"] = np.resize([2024, 2025], len(inputs["test"]))
    return inputs


@case(edge=True, zh="只在一张表中出现的取值")
def values_in_one_table_only(rng):
    inputs = tables(rng)
    inputs["test"] = inputs["test"].replace({"Wuhan": "Lhasa", "basic": "trial"})
    return inputs
