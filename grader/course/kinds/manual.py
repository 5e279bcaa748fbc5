"""Work that a person marks, such as a report or the style of the code. Nothing is run."""

from collections.abc import Iterator

from grader.course.cases import Case
from grader.course.kinds.base import Kind, section
from grader.text import Text, as_text, say


class Manual(Kind):
    optional_keys = ("rubric",)
    is_automatic = False

    def samples(self) -> list[Case]:
        return []

    def hidden_cases(self) -> list[Case]:
        return []

    def task_page_parts(self) -> Iterator[Text]:
        yield section(say("Marking"))
        yield say("Your teacher marks this level, out of {points:g}.", points=self.spec.points)
        for each in self.spec.rubric:
            yield say(
                "- {criterion} ({points:g})", criterion=as_text(each.text), points=each.points
            )
