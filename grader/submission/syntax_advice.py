"""The common syntax errors, explained in the student's language."""

import re

from grader.text import Text, say


def advice_on(error: str, line: str) -> Text | None:
    """`error` has Python's own words, and `line` is the code that it points at."""
    explanations = {
        "expected ':'": say(
            "A line that begins with `if`, `for`, `while`, `else` or `def` must end with `:`."
        ),
        "expected an indented block": say(
            "The lines after a `:` must be indented further than the line that has it."
        ),
        "unexpected indent": say(
            "This line is indented further than the one before, which does not end with `:`."
        ),
        "unindent does not match": say(
            "This line's indentation lines up with no line above it. Count its spaces."
        ),
        "was never closed|unexpected EOF": say("A bracket is opened here, and never closed."),
        "unmatched '|does not match opening": say(
            "A closing bracket has no opening one of its kind. Count the brackets."
        ),
        "unterminated .*string": say("A string is opened here, and its closing quote is missing."),
        "call to 'print'": say("That is Python 2. Write `print(…)`, with brackets."),
        "(?<!cannot assign to function call here. Maybe you )meant '=='": say(
            "`=` stores a value under a name. To compare two values, write `==`."
        ),
        "cannot assign to|illegal expression for aug": say(
            "The left of `=` must be a name or an item such as `a[i]`, with square brackets."
        ),
        "forgot a comma": say(
            "Two values stand side by side. A comma or an operator is missing between them."
        ),
        "invalid decimal literal": say(
            "A name cannot begin with a digit. For a product, write `2 * x`, not `2x`."
        ),
        "'return' outside function": say(
            "This `return` is not indented enough to be inside the function."
        ),
        "(break|continue)' (outside|not properly in) loop": say(
            "This line is not indented enough to be inside a loop."
        ),
        "positional argument follows keyword": say(
            "In a call, arguments with no name must come before those with one."
        ),
        "line continuation": say(
            "Nothing may follow a `\\` that continues a line. To divide, write `/`."
        ),
    }
    by_line = {
        r"^else\s+if\b|^elseif\b": say("In Python, `else if` is written `elif`."),
        r"^else\s+[^:]": say("`else` takes no condition. Use `elif` for one."),
        r"^elif\s*:": say("`elif` needs a condition. Use `else` for none."),
        r"&&|\|\||!(?!=)": say("In Python, `&&`, `||` and `!` are written `and`, `or` and `not`."),
        r"(\+\+|--)\s*;?$": say("Python has no `++` or `--`. Write `+= 1` or `-= 1`."),
        r"^(else|elif)\b": say(
            "This `else` or `elif` does not line up with an `if` just above it."
        ),
        r"=\s*$": say("The line is unfinished: nothing follows the `=`."),
        r"^//": say("In Python, a comment begins with `#`."),
        r"^(if|elif|for|while|def|class)\b[^:]*$": explanations["expected ':'"],
    }
    if re.match(r"else\s+[^:\s]", line) or error == "invalid syntax":
        explanations, error = by_line, line
    return next((x for pattern, x in explanations.items() if re.search(pattern, error)), None)
