"""Commands that a person waits for, against the import of the library that the level needs."""

import json
import shutil
import subprocess

from timing import COURSE, GRADE, Ratio, answers_to, importing, library_of, medians, seconds


def starting(folder):
    for copy in range(10):
        for chapter in {level.chapter for level in COURSE.exercises.values()}:
            source = COURSE.root / "exercises" / chapter
            shutil.copytree(source, folder / f"large/exercises/{chapter}{copy}")
    commands = {
        "grade --help": (["--help"], 0.7),
        "grade list": (["list"], 0.7),
        "grade list, ten times the levels": (["list", "--course", "large"], None),
        "grade show": (["show", "knn/knn_clf"], None),
    }
    for name, (arguments, target) in commands.items():
        yield Ratio(name, *medians(folder, 15, (GRADE, *arguments), importing("numpy")), target)


def named_files(folder):
    def against(library, runs, text):
        (folder / "step2.py").write_text(text)
        return medians(folder, runs, (GRADE, "step2.py"), importing(library))

    def slowest_wrong(id, library):
        answers = answers_to(COURSE.one(id))
        timed = [against(library, 3, text) for name, text in answers.items() if "/" in name]
        return max(timed)

    knn = COURSE.one("knn/knn_clf")
    right = knn.reference_path.read_text()
    yield Ratio("one right kNN file", *against("numpy", 21, right), 2.5)
    helpers = "".join(f"\ndef helper{n}(x):\n    return x + {n}\n" for n in range(len(right) // 4))
    yield Ratio("the same, ten times as long", *against("numpy", 11, right + helpers))
    yield Ratio("the slowest wrong kMeans file", *slowest_wrong("kmeans/kMeans", "numpy"), 15)
    tree = slowest_wrong("tree/sklearn_tree", "sklearn.tree")
    yield Ratio("the slowest wrong sklearn_tree file", *tree, 2)

    (folder / "step2.py").write_text(answers_to(knn)["endless"])
    report = subprocess.run([GRADE, "step2.py", "--format=json"], cwd=folder, capture_output=True)
    assert json.loads(report.stdout)["results"][0]["score"] == 0
    # By the clock, which for one busy process is its CPU, with the rest of the command beside it.
    endless = seconds(folder, GRADE, "step2.py")
    yield Ratio("an endless loop, against one case's limit", endless, knn.spec.limits.seconds, 1.5)


def every_level(folder):
    """The worst level for each kind of answer. A level's first run also fills the cache."""
    levels = COURSE.exercises.values()
    bases = {x: medians(folder, 7, importing(x))[0] for x in set(map(library_of, levels))}
    worst = {}
    for level in levels:
        library, answers = library_of(level), answers_to(level)
        first = next(text for name, text in answers.items() if "/" in name)
        for name, text in {"first, wrong": first, **answers}.items():
            (folder / "answer.py").write_text(text)
            kind, base, target = name.partition("/")[0], bases[library], None
            if kind == "endless":
                base = level.spec.limits.seconds
            elif kind in ("wrong", "crashing") and library == "numpy":
                target = 15
            label = f"{kind}, {library} levels: {level.id} {name.partition('/')[2]}".strip()
            ratio = Ratio(label, seconds(folder, GRADE, "answer.py"), base, target)
            known = worst.setdefault((library, kind), ratio)
            worst[library, kind] = max(known, ratio, key=lambda each: each.value)
    return [worst[key] for key in sorted(worst)]
