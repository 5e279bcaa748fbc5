import pytest
from support import BEGIN, END, ROOT, make_course

from grader.course.course import Course
from grader.course.identify import Identifier
from grader.submission.source import Unreadable

LEVELS = {
    "knn/topK": "topK(i, k)",
    "knn/distance": "distance(x, y)",
    "knn/choose_k": "choose_k(folds)",
    "pca/choose_k": "choose_k(data)",
    "pca/pca": "pca(data, k)",
    "pca/sklearn_pca": "reduce(data)",
}


def defining(*signatures, body="return 1"):
    return "".join(f"def {signature}:\n    {body}\n" for signature in signatures)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = tmp_path_factory.mktemp("course")
    for id, signature in LEVELS.items():
        spec = f"title: T\nentry: {signature.partition('(')[0]}"
        make_course(root, id, spec, defining(signature, body=f"{BEGIN}\n    {END}"))
    return Course(root)


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("topK.py", "# exercise: pca/pca\nx = 1", ["pca/pca"]),
        ("a.py", "# exercise: pca/pca\n" + defining("topK(i, k)"), ["knn/topK"]),
        *(
            (name, "x = 1", ["knn/topK"])
            for name in [
                "topK (1).py",
                "TOPK.PY",
                "topK.py.txt",
                "2024001_张三_topK.py",
                "topK/step1.py",
            ]
        ),
        ("sklearn_pca.py", "x = 1", ["pca/sklearn_pca"]),
        ("step1.py", defining("topK(a, b)"), ["knn/topK"]),
        ("pca.py", defining("reduce(data)"), ["pca/sklearn_pca"]),
        ("step1.py", "def topK(i, k)：\n  broken", ["knn/topK"]),
        ("a.py", defining("topK(i, k)", "pca(data, k)"), ["knn/topK", "pca/pca"]),
        ("topK.py", defining("topK(i, k)", "pca(data, k)"), ["knn/topK", "pca/pca"]),
        (
            "a.py",
            defining("distance(x, y)") + defining("topK(i, k)", body="distance(i, k)"),
            ["knn/topK"],
        ),
        ("a.py", "topK = lambda i, k: 1", ["knn/topK"]),
        ("topK.py", defining("topK(i, k)", "distance(a, b)"), ["knn/topK", "knn/distance"]),
        (
            "a.py",
            defining("distance(x, y)")
            + defining("topK(i, k)", body="'''a\n    b'''\n    map(distance, k)"),
            ["knn/topK"],
        ),
        ("topK.py", defining("pca(self, k)"), ["knn/topK"]),
        ("pca/choose_k.py", defining("choose_k(x)"), ["pca/choose_k"]),
        ("choose_k.py", defining("choose_k(folds)"), ["knn/choose_k"]),
    ],
)
def test_which_levels_a_file_answers(course, path, text, expected):
    assert [each.id for each in Identifier(course).identify(path, text)] == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [(defining("choose_k(x)"), "knn/choose_k, pca/choose_k"), ("x = 1", "not clear")],
)
def test_real_ambiguity_is_reported(course, text, words):
    with pytest.raises(Unreadable) as raised:
        Identifier(course).identify("step1.py", text)
    assert words in raised.value.message.en


def test_a_programs_helper_is_no_other_level():
    course = Course(ROOT)
    text = "def predict(a, b):\n    return a\nprint(predict(1, 2))"
    assert [x.id for x in Identifier(course).identify("posterior.py", text)] == ["bayes/posterior"]


def test_the_levels_asked_for_settle_a_doubt(course):
    found = Identifier(course, course.select(["pca"])).identify("a.py", defining("choose_k(x)"))
    assert [each.id for each in found] == ["pca/choose_k"]
