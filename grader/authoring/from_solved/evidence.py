"""Ranking the recipes for a parameter, by all that the solved file says about it."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from grader.authoring.from_solved.array_recipes import ARRAYS, DATA
from grader.authoring.from_solved.data_files import recipes_for_file
from grader.authoring.from_solved.design import Design
from grader.authoring.from_solved.other_recipes import OTHERS, RATE, ROUNDS
from grader.authoring.from_solved.recipe import Recipe, in_set
from grader.authoring.from_solved.table_recipes import table_recipes
from grader.authoring.from_solved.targets import Parameter, Target
from grader.authoring.from_solved.trials import form_of, is_like, recipes_like
from grader.authoring.solved_file import Derived

# What each sign adds to a recipe's score. Only their order of size matters.
NAME, WORDS, CUE, TRIAL, WRONG_FORM = 4.0, 1.0, 1.6, 2.0, -4.0
KEEPS_DEFAULT = Recipe("", "other", "")
_ARRAY_FORMS = {"vector", "matrix", "images", "table", "other"}
# These say when to stop or how to be random, which every right answer does in its own way.
_LEFT_ALONE = r"\w*(tol|eps|seed|random|verbose|debug|show|plot)\w*|max|inf|depth"

# Patterns for a description, and the forms that each allows.
_DESCRIBED = {
    r"\(int\)|类型为\W?int|^int\b": {"int"},
    r"\(float\)|类型为\W?float|^float\b|实数": {"float"},
    r"\((int or float|float or int)\)": {"float", "int"},
    r"\(bool\)": {"bool"},
    r"\(str(ing)?\)|类型为\W?str|^str\b": {"text", "file"},
    r"(?<!or )ndarray|\.array|\(list|类型为\W?list|^list\b": _ARRAY_FORMS,
    r"dataframe": {"table"},
    r"\(dict": {"other"},
    r"shape\W{1,3}\w+,\)|一维": {"vector"},
    r"shape\W{1,3}\w+, ?\w+\)|二维": {"matrix"},
    r"\(\w+(, ?\w+){3}\)": {"images"},
}
# Patterns for the code, in which `@` is the parameter.
_USED = {
    r"range\((\w+, )?@\)|\[:@\]": {"int"},
    r"(open|read_\w+|loadtxt|genfromtxt)\(@[,)]": {"file"},
    r"@\.(split|lower|upper|strip)\(": {"text"},
    r"len\(@\)|for [\w, ]+ in @[:\] ]|@\[|@\.(shape|T|dot)\b": _ARRAY_FORMS | {"text"},
    r"@\[[^\[\]]+, |@\.shape\[1\]|len\(@\[0\]\)|@\[\w+\]\[": {"matrix", "images", "other", "table"},
    r"(\w+, ){3}\w+\)? = @\.shape": {"images"},
    r"@\.(groupby|i?loc|dropna|fillna|drop_duplicates|columns|isnull|sort_values)\b": {"table"},
}
_ANY_DATA = rf"{DATA}|\w*(image|text|doc)\w*"
_ANY_NUMBER = ("a whole number", "a number of either sign")
_AS_A_LIST = r"@\.(append|count|index|extend|remove|pop)\("


def ranked(
    parameter: Parameter, target: Target, tried: Mapping[str, Any], derived: Derived
) -> list[tuple[float, Recipe]]:
    """The best first. `tried` has the arguments of the file's own trial calls, by variable."""
    name, text = parameter.name.lower(), f"{target.name}\n{target.text}".lower()
    description = parameter.description.lower()
    step = next(each for each in target.steps if parameter in each.parameters)
    code = ast.unparse(step.node) if step.node else ""
    has_trial, trial = parameter.variable in tried, tried.get(parameter.variable)

    def is_used(pattern: str) -> bool:
        return bool(re.search(pattern.replace("@", rf"(?<![\w.]){parameter.name}"), code))

    allowed = [forms for pattern, forms in _DESCRIBED.items() if re.search(pattern, description)]
    allowed += [forms for pattern, forms in _USED.items() if is_used(pattern)]
    allowed += [form_of(trial)] if has_trial else []
    allowed += [form_of(_default(parameter))] if _default(parameter) is not None else []
    allowed += [_ARRAY_FORMS - {"vector"}] if re.fullmatch("[XWMK]", parameter.name) else []
    wants_list = (
        isinstance(trial, list)
        or is_used(_AS_A_LIST)
        or bool(re.search(r"\(list|类型为\W?list|^list", description))
    )

    def score(recipe: Recipe) -> float:
        is_named = bool(re.fullmatch(recipe.names, name))
        is_named &= not (recipe.is_label and name == "t" and not target.parameters[1:])
        is_described = bool(recipe.words and re.search(recipe.words, description))
        is_cued = bool(recipe.cue and re.search(recipe.cue, text))
        is_cued &= not (recipe.against and re.search(recipe.against, text))
        return (
            recipe.prior
            + NAME * is_named
            + WORDS * is_described * (1 if is_named else 2.5)
            + CUE * is_cued * (1 if is_named or is_described else 0.3)
            + TRIAL * (has_trial and is_like(recipe, trial))
            + WRONG_FORM * sum(recipe.form not in forms for forms in allowed)
        )

    which, scored = _set_of(parameter, target), []
    for recipe in (*ARRAYS, *OTHERS, *table_recipes(parameter, target, trial)):
        recipe = replace(recipe, code=in_set(recipe.code, which))
        if recipe.code == "seen":  # Only a test set has rows that were seen in training.
            continue
        points = score(recipe)
        if recipe.form in ("vector", "matrix") and not recipe.code.startswith("["):
            as_list = wants_list or (recipe.is_list and "array" not in description)
            scored.append((points - 1.7 * as_list, replace(recipe, is_list=False)))
            scored.append((points - 1.7 * (not as_list), _listed(recipe)))
        elif recipe.about in _ANY_NUMBER:
            scored.append((points, _around_boundaries(recipe, parameter, code)))
        else:
            scored.append((points, recipe))
    scored += [(3 * NAME, each) for each in recipes_for_file(trial, derived)]
    scored += _from_the_signature(parameter, target)
    scored += [(NAME - 0.5 - n, x) for n, x in enumerate(recipes_like(trial))] if has_trial else []
    scored.sort(key=lambda pair: -pair[0])
    unique: dict[tuple[object, ...], tuple[float, Recipe]] = {}
    for points, recipe in scored:
        unique.setdefault((recipe.code, recipe.contents, recipe.has_two_classes), (points, recipe))
    return list(unique.values())


def is_tuning(parameter: Parameter) -> bool:
    """Whether it steers a learner whose every right version takes its own path."""
    return bool(re.fullmatch(f"{ROUNDS}|{RATE}", parameter.name.lower())) and (
        parameter.name != "alpha" or parameter.default is None
    )


def stopping_distance(target: Target, design: Design) -> float:
    """The default of a parameter such as `tol`, if the design leaves it to act."""
    stops = [x for x in target.parameters if re.search("tol|eps", x.name.lower())]
    defaults = [_default(each) for each in stops if each.variable not in design.args]
    return max((each for each in defaults if isinstance(each, float)), default=0.0)


def _set_of(parameter: Parameter, target: Target) -> str:
    """`y_test` is a test set's only beside that set's data, and not in `mse(y_pred, y_test)`."""

    def by_name(each: Parameter) -> str:
        if each.is_held_out or re.search(r"test|quer|new", each.name.lower()):
            return "test"
        return "val" if re.search(r"(^|_)val(id\w*)?(_|$)", each.name.lower()) else "train"

    with_data = {by_name(x) for x in target.parameters if re.fullmatch(_ANY_DATA, x.name.lower())}
    is_apart = by_name(parameter) in with_data and len(with_data) > 1
    return by_name(parameter) if is_apart or parameter.is_held_out else "train"


def _around_boundaries(recipe: Recipe, parameter: Parameter, code: str) -> Recipe:
    """With a case at and beside each whole number that the code compares the parameter with."""
    limits = re.findall(rf"\b{parameter.name} [<>=!]=? (\d+)(?![\d.e])", code)
    near = {int(limit) + step for limit in limits for step in (-1, 0, 1)}
    if recipe.form == "int" and max(near, default=0) > 30:
        recipe = replace(recipe, code=f"int(rng.integers({min(near) // 2}, {max(near) + 10}))")
    return replace(recipe, options=tuple(sorted(near - {-1})[:15]))


def _listed(recipe: Recipe) -> Recipe:
    is_whole = not isinstance(ast.parse(recipe.code, mode="eval").body, ast.BinOp)
    code = f"{recipe.code}.tolist()" if is_whole else f"({recipe.code}).tolist()"
    return replace(recipe, code=code, about=f"{recipe.about}, as a list", is_list=True)


def _default(parameter: Parameter) -> Any:
    return parameter.default.value if isinstance(parameter.default, ast.Constant) else None


def _from_the_signature(parameter: Parameter, target: Target) -> Iterator[tuple[float, Recipe]]:
    """The default, values near it, and the texts that the code compares the parameter with."""
    name, default = parameter.name, _default(parameter)
    compared = re.findall(rf"""(?:\b|_){name} *[=!]= *['"]([\w -]+)['"]""", target.text)
    compared += re.findall(r"""['"](\w+)['"]""", parameter.description) if compared else []
    words = list(dict.fromkeys([default] * isinstance(default, str) + compared))
    if compared:
        about = " or ".join(f"`{word!r}`" for word in words)
        yield 3 * NAME, Recipe(about, "text", f'"{words[0]}"', options=tuple(words[1:]))
    if parameter.default is None:
        return
    is_learner = any(_set_of(each, target) == "test" for each in target.parameters)
    is_learner |= "random" in target.text  # From a random start, only the end is the same.
    is_radius = re.search("dbscan", target.text.lower()) and name.lower().startswith("eps")
    if (re.fullmatch(_LEFT_ALONE, name.lower()) and not is_radius) or (
        is_learner and is_tuning(parameter)
    ):
        yield 2 * NAME, KEEPS_DEFAULT
    yield NAME - 1, KEEPS_DEFAULT
    if isinstance(default, bool):
        yield NAME, Recipe("true or false", "bool", str(default), options=(not default,))
    elif isinstance(default, int) and 0 <= default <= 20:
        code = f"int(rng.integers({default}, {default + 3}))"
        yield NAME - 0.5, Recipe(f"from {default} to {default + 2}", "int", code)
    elif isinstance(default, float) and 0.001 <= default <= 100:
        code = f"round({default} * rng.uniform(0.5, 1), 5)"
        yield NAME - 0.5, Recipe(f"a number up to {default}", "float", code)
