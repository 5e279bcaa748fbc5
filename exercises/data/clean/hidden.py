import numpy as np
import pandas as pd

from grader import case, valid

NAMES = ["An", "Bo", "Cai", "Du", "Fan", "Gu", "He", "Jin", "Li", "Ma", "Niu", "Pan", "Qi", "Su"]
SUBJECTS = ["maths", "art", "music", "physics", "history"]


@valid
def someone_has_a_name(marks):
    return "name" in marks and marks["name"].notna().any()


def sheet(rng, repeated=3, nameless=2):
    """Students with different names, two of whom lack a mark in each subject."""
    rows = rng.integers(8, len(NAMES) + 1)
    marks = pd.DataFrame({"name": rng.choice(NAMES, rows, replace=False)})
    for subject in rng.choice(SUBJECTS, rng.integers(2, 5), replace=False):
        marks[str(subject)] = rng.permutation([np.nan, np.nan, *rng.integers(30, 101, rows - 2)])
    marks.loc[marks.index < nameless, "name"] = None
    order = rng.permutation([*range(rows), *rng.integers(nameless, rows, repeated)])
    return marks.iloc[order].reset_index(drop=True)


@case(zh="缺失的成绩")
def missing_marks(rng):
    return dict(marks=sheet(rng, repeated=0, nameless=0))


@case(zh="重复的行")
def repeated_rows(rng):
    return dict(marks=sheet(rng, nameless=0).fillna(60))


@case(zh="缺失的姓名")
def missing_names(rng):
    return dict(marks=sheet(rng, repeated=0).fillna(dict.fromkeys(SUBJECTS, 60)))


@case(repeat=3, weight=2, zh="各步骤的顺序")
def steps_in_order(rng):
    return dict(marks=sheet(rng))


@case(edge=True, zh="同名的学生")
def namesakes(rng):
    marks = sheet(rng, repeated=0, nameless=0).fillna(60)
    marks.loc[[2, 5], "name"] = marks.loc[0, "name"]
    return dict(marks=pd.concat([marks, marks.tail(1)], ignore_index=True))


@case(edge=True, zh="没有成绩的科目")
def empty_subject(rng):
    """One is empty from the start, and one once the row without a name has gone."""
    marks = sheet(rng, repeated=0, nameless=1)
    marks.insert(2, "biology", np.nan)
    marks["drama"] = np.where(marks["name"].isna(), 70, np.nan)
    return dict(marks=marks)
