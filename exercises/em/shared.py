"""Ways to make cases, for several levels."""

from grader import Inputs


def draw_until(draw, is_wanted):
    for _ in range(5000):
        if is_wanted(inputs := draw()):
            return inputs
    raise ValueError("no draw has the wanted property")


def together(entry, *problems):
    """One case of several problems, each a dict of arguments in the order of the signature."""
    call = f"[{entry}(*problem.values()) for problem in problems]"
    return Inputs(dict(problems=list(problems)), call=call)


def for_each_problem(is_valid):
    """Lets a `@valid` function for one problem take a case from `together` as well."""

    def all_valid(files=None, stdin=None, problems=None, **problem):
        problems = [problem] if problems is None else problems
        return bool(problems) and all(is_valid(**each) for each in problems)

    return all_valid
