"""A made-up `knn_clf` class: answers built from independent choices, and disguised copies."""

import hashlib
import random
import re
import textwrap

from grader.batch.intake.handin import Student
from grader.batch.record import Record
from grader.batch.similarity.answers import answers_in, people_of
from grader.batch.similarity.likeness import likenesses
from grader.judge.result import Provenance, Result
from grader.text import Text

SIGNATURE = "import numpy as np\n\ndef knn_clf(k, train_feature, train_label, test_feature):\n"
LOOPS = [
    ("OUT = []", "for P in test_feature:", "OUT.append(BEST)", "return np.array(OUT)"),
    ("OUT = list()", "for I, P in enumerate(test_feature):", "OUT += [BEST]", "return OUT"),
    (
        "OUT = np.zeros(len(test_feature), dtype=int)",
        "for I, P in enumerate(test_feature):",
        "OUT[I] = BEST",
        "return OUT",
    ),
    (
        "OUT = [0] * test_feature.shape[0]",
        "for I in range(test_feature.shape[0]):\n    P = test_feature[I]",
        "OUT[I] = int(BEST)",
        "return np.asarray(OUT)",
    ),
    (
        "N = len(test_feature)\nOUT = np.empty(N)",
        "for I in range(N):\n    P = test_feature[I, :]",
        "OUT[I] = BEST",
        "return OUT.astype(int)",
    ),
]
DISTANCES = [
    "D = np.sqrt(((train_feature - P) ** 2).sum(axis=1))",
    "D = np.linalg.norm(train_feature - P, axis=1)",
    "D = np.sqrt(np.sum(np.square(P - train_feature), 1))",
    "T = train_feature - P\nD = np.sum(T * T, axis=1) ** 0.5",
    "T = np.tile(P, (len(train_feature), 1)) - train_feature\nD = np.sqrt(np.power(T, 2).sum(1))",
    "D = []\nfor T in train_feature:\n    D.append(np.sqrt(np.dot(T - P, T - P)))\nD = np.array(D)",
    "D = np.array([sum((T - P) ** 2) ** 0.5 for T in train_feature])",
    "T = train_feature - P\nD = np.sqrt(np.einsum('ij,ij->i', T, T))",
]
NEAREST = [
    "NEAR = np.argsort(D)[:k]",
    "NEAR = D.argsort()[0:k]",
    "NEAR = np.argpartition(D, k - 1)[:k]",
    "NEAR = sorted(range(len(D)), key=lambda J: D[J])[:k]",
    "NEAR = np.argsort(D)\nNEAR = NEAR[:k]",
    "NEAR = [J for _, J in sorted(zip(D, range(D.size)))][:k]",
]
WEIGHTS = [
    "1 / (D[J] + 1e-10)",
    "1.0 / (D[J] + 1e-10)",
    "1 / (1e-10 + D[J])",
    "(D[J] + 1e-10) ** -1",
]
TALLIES = [
    "V = {}\nfor J in NEAR:\n    V[train_label[J]] = V.get(train_label[J], 0) + WEIGHT",
    "V = dict.fromkeys(train_label, 0)\nfor J in NEAR:\n    V[train_label[J]] += WEIGHT",
    "V = {}\nfor J in NEAR:\n    L = train_label[J]\n"
    "    if L not in V:\n        V[L] = 0\n    V[L] += WEIGHT",
    "V = dict()\nfor J in NEAR:\n    L = train_label[J]\n    W = WEIGHT\n"
    "    if L in V.keys():\n        V[L] += W\n    else:\n        V[L] = W",
    "V = {L: sum(WEIGHT for J in NEAR if train_label[J] == L) for L in set(train_label)}",
    "V = {}\nfor J in NEAR:\n    V.setdefault(train_label[J], 0.0)\n"
    "    V[train_label[J]] += WEIGHT",
]
WINNERS = [
    "BEST = max(V, key=V.get)",
    "BEST = max(V.items(), key=lambda T: T[1])[0]",
    "BEST = sorted(V, key=lambda L: -V[L])[0]",
    "BEST, W = None, -1\nfor L in V:\n    if V[L] > W:\n        BEST, W = L, V[L]",
    "BEST = list(V)[np.argmax(list(V.values()))]",
    "T = sorted(V.items(), key=lambda T: T[1], reverse=True)\nBEST = T[0][0]",
]


def independent(rng):
    start, loop, store, end = rng.choice(LOOPS)
    steps = [rng.choice(each) for each in (DISTANCES, NEAREST, TALLIES, WINNERS)]
    inner = textwrap.indent("\n".join([*steps, store]), "    ").replace(
        "WEIGHT", rng.choice(WEIGHTS)
    )
    return SIGNATURE + textwrap.indent("\n".join([start, loop, inner, end]), "    ")


def disguised(text, rng):
    """Renamed and re-commented, and sometimes respaced or padded with a line."""
    tag = rng.randrange(10**6)
    text = re.sub(r"\b[A-Z]+\b", lambda name: f"{name[0].lower()}_{tag}", text)
    lines = [f"{line}  # 注释 {tag}" if rng.random() < 0.3 else line for line in text.split("\n")]
    if rng.random() < 0.5:
        lines = [line.replace(", ", ",").replace(" = ", "=") for line in lines]
    if rng.random() < 0.5:
        lines.insert(-1, rng.choice(["    print(k)", "    spare = k + 1", "    assert k > 0"]))
    return "\n".join(lines)


def generate(size, copies, seed=0):
    """The answers by student, and the pairs that share an origin."""
    rng = random.Random(seed)
    origins = [independent(rng) for _ in range(size - copies)]
    sources = [*range(len(origins)), *(rng.randrange(len(origins)) for _ in range(copies))]
    answers = {f"s{n:05}": disguised(origins[source], rng) for n, source in enumerate(sources)}
    pairs = {
        (f"s{a:05}", f"s{b:05}")
        for b in range(len(origins), size)
        for a in range(b)
        if sources[a] == sources[b]
    }
    return answers, pairs


def records_of(answers, level="knn/knn_clf", partners=()):
    """The class as a run would give it, without running any code."""
    records = []
    for id, text in answers.items():
        made = Provenance(hashlib.sha256(text.encode()).hexdigest())
        result = Result(id, "answer.py", level, Text(), "passed", 100, 100, made, code=text)
        others = [other for team in partners if id in team for other in team if other != id]
        records.append(Record(Student(id, f"同学{id}", partners=others), [result], []))
    return records


def found_in(exercise, records):
    people = people_of([record.student for record in records])
    return likenesses(exercise, answers_in({x.student.id: x.results[0] for x in records}, people))
