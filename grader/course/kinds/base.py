"""Everything that differs from one kind of level to another."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from msgspec import UNSET
from msgspec.structs import replace

from grader.course import cases
from grader.course.cases import Case
from grader.course.spec import Sample
from grader.sandbox.request import Outcome
from grader.sandbox.session import Session
from grader.submission import syntax
from grader.submission.source import Source, Unreadable
from grader.text import Text, say
from grader.values.show import MAX_CHARS, show

if TYPE_CHECKING:
    from grader.course.exercise import Exercise


class Kind:
    """The defaults suit a level whose cases call the student's code and judge what it returns."""

    # The keys of a spec that only this kind may have.
    required_keys: tuple[str, ...] = ()
    optional_keys: tuple[str, ...] = ()
    # The grader marks it. Otherwise a person does, and it has no stub, cases or reference.
    is_automatic = True
    # The whole file runs as `__main__`, instead of being imported and called.
    is_script = False
    # How much of what a case prints is kept.
    printed_bytes = 4000
    # A report shows a failed case's input, and the expected and actual results.
    shows_detail = True
    # Of two readings, or of files that may each be a student's last, the best counts.
    best_attempt_counts = True
    # Results are values that may be nearly right: transposed, reversed and so on.
    has_slips = False
    # Its cases have arguments or an input that can be varied, or returned as a made-up answer.
    has_inputs = True
    # `verify` makes sure that no constant, echo or object equal to everything passes.
    is_tried_with_cheats = True
    # The language of a sample's code fence on the task page.
    fence = "python"

    def __init__(self, exercise: Exercise) -> None:
        self.exercise, self.spec = exercise, exercise.spec

    # What the level asks for.

    def entries(self) -> list[str]:
        """The names that a student's file must define."""
        return []

    def samples(self) -> list[Case]:
        return cases.sample_cases(self.exercise)

    def hidden_cases(self) -> list[Case]:
        return cases.hidden_cases(self.exercise)

    def cases(self, samples_only: bool, open_reference: Callable[[], Session] | None) -> list[Case]:
        """The samples first. A workspace has no reference to open."""
        return self.samples() + ([] if samples_only else self.hidden_cases())

    def public_samples(self, cases: list[Case], expected: list[Any]) -> list[Sample]:
        """For a workspace's spec, which must stand without the reference."""
        pairs = zip(self.spec.samples, expected, strict=False)
        return [replace(sample, expect=value) for sample, value in pairs]

    def public_files(self) -> dict[str, bytes]:
        """What else of the level's folder a workspace needs, to run the samples."""
        return {}

    @property
    def _listed(self) -> list[str]:
        """The spec's `entry`, which may be one name or several."""
        return [self.spec.entry] if isinstance(self.spec.entry, str) else self.spec.entry

    def default_call(self, args: Mapping[str, Any]) -> str:
        """The script of a case that has no `call` of its own."""
        return ""

    def public_calls(self) -> list[str]:
        """Scripts that show how the level calls its entries. No author's code is run for them."""
        return []

    # Judging.

    def run(self, session: Session, case: Case) -> Outcome:
        outcome = session.run(case.request)
        if outcome.status == "returned":
            outcome.value = self.result_of(outcome)
        return outcome

    def reads_written(self) -> bool:
        """Whether `result_of` needs the files that a case wrote."""
        return False

    def result_of(self, outcome: Outcome) -> Any:
        """What is judged, of a run that came to its end."""
        return outcome.value

    def compare(self, case: Case, got: Any, expected: Any) -> None:
        """Raise `Wrong` unless the result is right. A case with a check does not come here."""
        raise NotImplementedError

    def is_same_mistake(self, got: Any, other: Any) -> bool:
        """Whether two wrong results are the same, apart from rounding."""
        return bool(got == other)

    def advice(self, exception: str) -> Text:
        """What to try after an exception of this name, where that depends on the kind."""
        if exception == "EOFError":
            return say("Nobody is at the keyboard: use the function's arguments, not input().")
        return Text()

    # Showing.

    def show_input(self, case: Case, limit: int = MAX_CHARS, exact: bool = False) -> str:
        return case.script

    def show_result(self, case: Case, value: Any, is_one_call: bool = False) -> str:
        """`is_one_call` says that the value is one of the case's draws, not the list of them."""
        return show(value)

    def show_whole(self, value: Any, limit: int) -> str:
        """With every digit."""
        return show(value, limit, exact=True)

    def show_printed(self, outcome: Outcome) -> str:
        """What the code printed besides its result."""
        return outcome.printed + outcome.warned

    def snippet(self, case: Case) -> str:
        """Python that repeats a case exactly, to paste beside the student's code."""
        return case.script

    def own_input(self, case: Case) -> str:
        """What a student would type on the level page, to run their code on this case."""
        return self.snippet(case)

    def own_case(self, typed: str, like: Case) -> Case:
        """The reverse of `own_input`. It has the files of the case that it is `like`.

        Raises Unreadable.
        """
        script = textwrap.dedent(typed)
        try:
            compile(syntax.parse(script), "<call>", "exec")
        except RecursionError:
            raise syntax.too_deep() from None
        except SyntaxError as error:
            found = syntax.explain(error, Source(script))
            raise Unreadable(say("In your input: {reason}", reason=found.message)) from None
        return Case(like.title, False, script, files=like.files, given=like.given)

    def task_page_parts(self) -> Iterator[Text]:
        """The Markdown that follows the author's own text."""
        yield from self._sample_parts()
        yield from self._rule_parts()

    def _sample_parts(self) -> Iterator[Text]:
        def fenced(text: str) -> Text:
            return Text(f"```{self.fence}\n{text.rstrip()}\n```")

        for case in self.samples():
            yield section(say("Sample: {name}", name=case.title))
            yield fenced(self.show_input(case, 6000, exact=True))
            if (
                case.expect is not UNSET
                and not case.draws
                and not (case.judges_files_or_figures and is_blank(case.expect))
            ):
                several = case.check or self.spec.private_check
                yield say("One right result:") if several else say("Result:")
                yield fenced(self.show_result(case, case.expect))

    def _rule_parts(self) -> Iterator[Text]:
        spec = self.spec
        yield section(say("Rules"))
        yield say(
            "Count on no libraries but Python's own, NumPy, SciPy, pandas, Matplotlib and "
            "scikit-learn."
        )
        if self.exercise.given:
            names = _as_code(list(self.exercise.given)[:30])
            yield say("These files lie beside your code: {names}.", names=names)
        if spec.output:
            yield say(
                "Write the result to {file}. What you print is not judged.",
                file=_as_code([spec.output]),
            )
        freedoms = {
            "row_order": say("A table's rows may be in any order."),
            "column_order": say("A table's columns may be in any order."),
            "index": say("A table's index does not count."),
        }
        yield from (freedoms[each] for each in spec.ignore)
        if spec.forbid:
            yield say("Do not use: {names}.", names=_as_code(spec.forbid))
        if spec.locked:
            yield say("Do not change: {names}.", names=_as_code(spec.locked))
        yield say(
            "Each case may take {seconds:g} s of processor time and {megabytes} MB of memory.",
            seconds=spec.limits.seconds,
            megabytes=spec.limits.memory_mb,
        )
        yield say(
            "Each case runs in a fresh folder, where your code may write {megabytes} MB in "
            "{files:,} files. It may use threads, but not other processes or the network.",
            megabytes=spec.limits.disk_mb,
            files=spec.limits.files,
        )


def is_blank(result: Any) -> bool:
    """The result of code that only writes files or draws."""
    return result is None or (isinstance(result, str) and not result.strip())


def show_files(case: Case, limit: int) -> list[str]:
    texts = {name: data[: 4 * limit].decode(errors="replace") for name, data in case.files.items()}
    return [f"# {name} holds {show(text, limit)}" for name, text in list(texts.items())[:10]]


def code_for_files(case: Case) -> list[str]:
    folders = sorted({name.rpartition("/")[0] for name in case.files} - {""})
    return [
        *["import os"] * bool(folders),
        *(f"os.makedirs({folder!r}, exist_ok=True)" for folder in folders),
        *(f"open({name!r}, 'wb').write({data!r})" for name, data in case.files.items()),
    ]


def section(title: Text) -> Text:
    return Text(f"### {title.en}", f"### {title.zh}")


def _as_code(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
