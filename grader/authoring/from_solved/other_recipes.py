"""The recipes for single numbers, texts, collections and files."""

from functools import partial

from grader.authoring.from_solved.array_recipes import DATA
from grader.authoring.from_solved.recipe import Recipe

ROUNDS = (
    r"(?!(input)?_?tree$|model$)"
    r"\w*(iter|epoch|step|cycle|round|estimator|model|tree)s?(ations?)?(_?num)?|num_?it|n"
)
RATE = r"eta|lr|\w*rate|alpha|step_?size"
_CLUSTERS = r"cluster|kmeans|k_means|agnes|cent(roid|er|re)|randcent|聚类|mixture"
_REDUCES = r"pca|eig|svd|mds|isomap|lle|降维"
_TEXT = r"vectorizer|\.split\(|\.lower\(|文本"
_FILE_NAME = r"\w*(file|path)\w*|fname|fn"
_WORDS = '"the cat dog sat ran on a mat The big red".split()'

_int, _float = partial(Recipe, form="int"), partial(Recipe, form="float")
_file = partial(Recipe, form="file", code='"data.txt"', names=_FILE_NAME, words="文件|file")


def _lines(separator: str) -> str:
    row = f'"{separator}".join(map(str, [*row, group])) + "\\n"'
    return f'"".join({row} for row, group in zip(points.round(3), groups))'


# fmt: off
OTHERS = [
    _int("an odd number of neighbours", code="int(rng.choice([3, 5]))",
         names=r"k|\w*neighbou?rs?|top_?[kn]", words="近邻|邻居|最近|neighbo|nearest", prior=1),
    _int("the number of groups in the data", code="classes",
         names=r"k|n_?(clusters?|components|classes)|num_?(cl\w+)|\w+_num", words="簇|聚|cluster",
         cue=_CLUSTERS),
    _int("fewer than there are columns", code="int(rng.integers(1, columns))",
         names=r"k|d|n|n_?comp\w*|\w*dims?\w*|topn\w*|r", words="维|component", cue=_REDUCES,
         against="neighbo|isomap|最近", prior=0.1),
    _int("the index of a row", code="int(rng.integers(rows))",
         names=r"i|j|first|row\w*|start|idx", words="which sample|the row", prior=0.6),
    _int("the index of a column", code="int(rng.integers(columns))",
         names=r"\w*(index|idx)|axis|col(umn)?|feat(ure)?|dim|attr\w*", words="索引|列|column",
         prior=0.5),
    _int("a small number of rounds", code="int(rng.integers(2, 12))",
         names=ROUNDS, words="轮数|迭代|次数|rounds|steps", prior=0.6),
    _int("the number of rounds", code="200", names=ROUNDS, prior=-0.6),
    _int("1 or 2", code="2", names=r"p|order", options=(1,), prior=0.9),
    _int("1 or 2", code="int(rng.integers(1, 3))", names=r"strides?", prior=1),
    _int("0 or 1", code="int(rng.integers(2))", names=r"pad\w*|val(ue)?", prior=1),
    _int("a small whole number", code="int(rng.integers(2, 5))",
         names=r"(pool|filter|kernel)_?\w+|degree|\w*depth|min_?(pts|samples|points)\w*|\w*size"
               r"|\w*(folds?|splits|bins)|window|k|m", prior=0.4),
    _int("a whole number", code="int(rng.integers(1, 40))",
         names=r"[abmnx]|num\w*|count|year|total|score|age", prior=0.2),
    _float("a small rate", code="round(rng.uniform(0.002, 0.02), 4)",
           names=RATE, words="学习率|步长|rate", prior=0.8),
    _float("a number between 0 and 1", code="round(rng.uniform(0.55, 0.95), 3)",
           names=r"d|p|r|q|damp\w*|share|\w*conf\w*|thresh\w*|precision|recall|beta|momentum|prob",
           words="between 0 and 1|< 1|阻尼", prior=0.5),
    _float("a number between 0 and 1", code="round(rng.uniform(0.15, 0.45), 3)",
           names=r"\w*sup\w*|\w*ratio|test_?(size|rate)|frac\w*|e|err\w*", prior=1),
    _float("a radius", code="round(rng.uniform(1.1, 1.7), 3)", names=r"eps|radius|epsilon",
           words="半径|radius", cue=r"dbscan|neighbo", prior=-1),
    _float("a positive number", code="round(rng.uniform(0.3, 2.5), 3)",
           names=r"c|gamma|sigma|lam\w*|alpha|coef0|scale|std|var|reg\w*|smooth\w*",
           cue="laplace|smooth|平滑|ridge", prior=0.3),
    _float("a number of either sign", code="round(rng.normal(0, 3), 3)",
           names=r"[xtzb]\d?|\w*theta|bias|mu|mean|val(ue)?", words="实数|一个数", prior=0.1),
    Recipe("true or false", "bool", "True", names=r"is_\w+|use_\w+|flag|reverse",
           options=(False,), prior=-1),

    Recipe("a text of words", "text", f'" ".join(rng.choice({_WORDS}, rows))',
           names=r"s\d?|text|string|sentence|line|doc|content", prior=0.5),
    Recipe("a word", "text", '"".join(rng.choice(list("abcdeAB"), rng.integers(3, 9)))',
           names=r"word\d?|s\d?|name|str\w*"),
    Recipe("texts of words, separated by spaces", "vector",
           '[" ".join(f"word{n}" for n in rng.integers(0, 8, 12) + 6 * g) for g in @groups]',
           names=rf"{DATA}|\w*(text|doc|corpus)\w*", words="文本|texts", cue=_TEXT, is_list=True),
    Recipe("lists of words", "matrix",
           '[[f"word{n}" for n in rng.integers(0, 8, 6) + 4 * g] for g in @groups]',
           names=rf"{DATA}|\w*(doc|post)\w*", cue=r"vocab|词", is_list=True, prior=-0.4),
    Recipe("the columns' names", "vector", '[f"feature{n}" for n in range(columns)]',
           names=r"\w*names|feat\w*labels|labels|attr\w*s", words="名称|names",
           cue=r"del ?\(?\w*labels\[|labels\[best", is_list=True),
    Recipe("baskets of different items", "matrix",
           "[sorted(rng.choice(5, rng.integers(2, 5), replace=False).tolist()) "
           "for _ in range(rows)]",
           names=rf"{DATA}|d|trans\w*|baskets", cue=r"support|apriori|frozenset|支持度|频繁",
           is_list=True, prior=0.3),
    Recipe("one item, in a list", "vector", "[int(rng.integers(5))]", is_list=True,
           names=r"[lr]hs|items?(et)?|antecedent|conseq\w*|[abxy]", cue=r"support|confidence"),
    Recipe("a set of numbers", "other", "set(rng.integers(0, 12, 7).tolist())",
           names=r"set_?\w?", words="集合", prior=0.5),
    Recipe("a dict of counts", "other",
           '{key: int(n) for key, n in zip("abcde", rng.permutation(20) + 1)}',
           names=r"\w*(dict|counts|map)", words="dict|字典", cue=r"\.(items|values)\(\)", prior=-1),
    Recipe("a graph, as each node's list of links", "other",
           "{n: sorted({(n + 1) % 6, *rng.choice(6, 2).tolist()} - {n}) for n in range(6)}",
           names=r"graph|links|adj\w*|g", words="dict|字典", cue=r"\.items\(\)"),
    _file("a file of numbers, separated by tabs", contents=_lines("\\t"), prior=1),
    _file("a file of numbers, separated by commas", contents=_lines(","), cue=r"""['"],['"]"""),
    _file("a file of numbers, separated by spaces", contents=_lines(" "), cue=r"""['"] ['"]"""),
    _file("a CSV file with a header", cue=r"read_csv|csv\.|skiprows",
          contents=f'",".join(f"x{{n}}" for n in range(columns)) + ",target\\n" + {_lines(",")}',
          prior=0.1),
    _file("a file of words",
          contents=f'"".join(" ".join(rng.choice({_WORDS}, 5)) + "\\n" for _ in range(rows))',
          cue="word|单词"),
]
# fmt: on
