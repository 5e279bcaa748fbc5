import pytest
from support import BEGIN, END, ROOT, make_course

from grader.course.course import Course
from grader.course.identify import Identifier
from grader.submission.files import Submission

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


def levels_of(course, path, text, wanted=()):
    match = Identifier(course, course.select(wanted)).identify(Submission(path, text.encode()))
    return [each.id for each in match.levels]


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
        ("a.py", "# exercise: pca/pca\n" + defining("topK(i, k)"), ["pca/pca", "knn/topK"]),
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
        ("PCA lab.py", defining("reduce(data)"), ["pca/sklearn_pca"]),
        ("pca.py", defining("reduce(data)"), ["pca/pca", "pca/sklearn_pca"]),
        ("2024001_张三_pca (1).py", defining("topK(i, k)"), ["pca/pca", "knn/topK"]),
        ("a.py", defining("topK(i, k)", "distance(x)"), ["knn/topK"]),
        ("a.py", defining("topK(i, k)", "distance(x, y, z)"), ["knn/topK"]),
        ("a.py", defining("distance(x, y, z=(1, 2))", "topK(*args)"), ["knn/topK", "knn/distance"]),
        ("a.py", defining("topK(i, k)") + "distance = 3", ["knn/topK"]),
        ("step1.py", "def topK(i, k)：\n  broken", ["knn/topK"]),
        ("a.py", defining("topK(i, k)", "pca(data, k)"), ["knn/topK", "pca/pca"]),
        ("topK.py", defining("topK(i, k)", "pca(data, k)"), ["knn/topK", "pca/pca"]),
        (
            "a.py",
            defining("distance(x, y)") + defining("topK(i, k)", body="distance(i, k)"),
            ["knn/topK", "knn/distance"],
        ),
        (
            "a.py",
            defining("topK(i)", body="return 1\n    return 2") + defining("topK(i, k)"),
            ["knn/topK"],
        ),
        ("a.py", "@bind(1)\n" + defining("topK(z, i, k)"), ["knn/topK"]),
        ("a.py", "topK = lambda i, k: 1", ["knn/topK"]),
        ("topK.py", defining("topK(i, k)", "distance(a, b)"), ["knn/topK", "knn/distance"]),
        (
            "a.py",
            defining("distance(x, y)")
            + defining("topK(i, k)", body="'''a\n    b'''\n    map(distance, k)"),
            ["knn/topK", "knn/distance"],
        ),
        ("topK.py", defining("pca(self, k)"), ["knn/topK"]),
        ("pca/choose_k.py", defining("choose_k(x)"), ["pca/choose_k"]),
        ("choose_k.py", defining("choose_k(folds)"), ["knn/choose_k"]),
    ],
)
def test_which_levels_a_file_answers(course, path, text, expected):
    assert sorted(levels_of(course, path, text)) == sorted(expected)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (defining("choose_k(x)"), "knn/choose_k, pca/choose_k"),
        ("x = 1", "not clear"),
        (defining("topK(i)"), "cannot take the call that knn/topK makes: topK(i, k)"),
    ],
)
def test_real_ambiguity_is_reported(course, text, words):
    match = Identifier(course).identify(Submission("step1.py", text.encode()))
    assert not match.levels
    assert words in match.doubt.en


def test_a_programs_helper_is_no_other_level():
    course = Course(ROOT)
    text = "def predict(a, b):\n    return a\nprint(predict(1, 2))"
    assert levels_of(course, "posterior.py", text) == ["bayes/posterior"]


def test_the_levels_asked_for_settle_a_doubt(course):
    assert levels_of(course, "a.py", defining("choose_k(x)"), ["pca"]) == ["pca/choose_k"]


def test_a_block_left_empty_in_another_levels_stub_is_no_answer():
    course = Course(ROOT)
    stub = course.one("kMeans").starter("zh")
    filled = stub.replace("#*********Begin*********#", "distance = 1", 1)
    assert levels_of(course, "a.py", stub) == ["kmeans/kMeans"]
    assert levels_of(course, "a.py", filled) == ["kmeans/kMeans", "kmeans/distEclud"]


def test_classes_of_one_name_are_told_apart_by_their_methods(tmp_path):
    stub = f"class Tree:\n    def fit(self, {{}}):\n        {BEGIN}\n        {END}\n"
    for id, parameters in (("a/grown", "x, y"), ("a/pruned", "x, y, vx, vy")):
        spec = f"title: T\nentry: Tree\ncall: |\n  model = Tree()\n  model.fit({parameters})"
        make_course(tmp_path, id, spec, stub.format(parameters))
    assert levels_of(Course(tmp_path), "step1.py", stub.format("a, b, c, d")) == ["a/pruned"]


@pytest.mark.parametrize(
    ("name", "count"), [("kMeans", 1), ("kmeans", 7), ("KMEANS", 7), ("pca", 4)]
)
def test_a_name_is_taken_as_it_is_spelt(name, count):
    assert len(Course(ROOT).select([name])) == count


@pytest.mark.parametrize(
    ("id", "wanted", "expected"),
    [
        *((id, (), [id]) for id in ("knn/distance", "cluster/centroid")),
        *((id, (), [id]) for id in ("linear/normal_equation", "metrics/regression")),
        *((id, (), [id]) for id in ("logistic/loss", "neural/loss", "linear/house_prices")),
        ("metrics/regression", ["linear"], ["linear/normal_equation"]),
        (
            "metrics/regression",
            ["linear", "metrics"],
            ["metrics/regression", "linear/normal_equation"],
        ),
    ],
)
def test_levels_that_share_a_name_are_told_apart(bundled, id, wanted, expected):
    text = bundled.course.one(id).reference_path.read_text()
    assert levels_of(bundled.course, "step1.py", text, wanted) == expected


@pytest.mark.parametrize("output", ["result", "step3/result.csv"])
def test_a_program_is_known_by_the_file_that_it_writes(tmp_path, output):
    make_course(tmp_path, spec=f"title: T\nkind: program\noutput: {output}", stub=f"{BEGIN}\n{END}")
    submission = Submission("mine.py", f"open({output!r}, 'w').write('1')".encode())
    assert [x.id for x in Identifier(Course(tmp_path)).identify(submission).levels] == [
        "demo/total"
    ]
