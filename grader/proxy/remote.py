"""The test process's end of its dialogue with the jailed code."""

import builtins
import hashlib
import operator
import os
import random
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, reduce
from io import StringIO
from pathlib import Path
from types import MethodType
from typing import Any, NoReturn

from msgspec import msgpack

from grader.proxy import errors
from grader.proxy.equality import Equality
from grader.proxy.handles import Handle, Missing, Unsupported
from grader.proxy.messages import CALLABLE, FromChild, Shared, Suite
from grader.proxy.originals import Originals
from grader.proxy.packing import Packer, Public, Unpacker
from grader.sandbox.dialogue import Answer, Ask, Callback, Files, Raised
from grader.sandbox.mirror import Mirror
from grader.values.limits import Malformed
from grader.writing import write_files

_FROM_CHILD = msgpack.Decoder(Answer | Callback)
# If a test replaces one of these, the code gets the replacement too.
_PATCHABLE = {
    (module, name): getattr(module, name)
    for module, names in {
        builtins: "input print",
        time: "time sleep monotonic perf_counter",
        random: "random randint randrange choice choices sample uniform",
    }.items()
    for name in names.split()
}


@dataclass
class Trace:
    """One test's dealings with the code.

    A liberty is something by which code could pass without being right, such as an operator that
    is handed the expected value. It is allowed only in a test where the reference takes it too.
    """

    name: str = ""
    liberties: set[str] = field(default_factory=set)
    decoys: dict[str, dict[str, bool]] = field(default_factory=dict)
    refusal: BaseException | None = None  # it fails the test, even if the test catches it
    changed: dict[int, Any] = field(default_factory=dict)  # the arguments that it changed, by id
    originals: Originals = field(default_factory=Originals)
    has_called: bool = False
    shared: Shared = field(default_factory=Shared)


class Remote:
    def __init__(self, exchange: Callable[[bytes], FromChild], suite: Suite, home: Path) -> None:
        """`home` has the test files. The current folder is the one that is shared with the code."""
        self._exchange, self._suite, self._home = exchange, suite, f"{home}{os.sep}"
        self.mirror, self.allows_callbacks = Mirror(str(Path.cwd()), suite.private), suite.callbacks
        self.one_at_a_time = threading.RLock()  # a test may call the code from several threads
        self.trace, self.equality = Trace(), Equality(self)
        self.handles: dict[int, Any] = {}
        self.lent: list[Any] = []  # the test's functions and iterators; None once they have expired
        self.classes: set[int] = set()  # the handles of what the stub defines as a class
        self.constants: dict[str, str] = {}  # that the tests have imported
        self.is_importing = False
        self.copies_changes = self.takes_stray_changes = True
        self._files_before: dict[str, bytes | None] = {}
        self.lasting_fixture = ""  # being set up now, whose data is meant to outlive the test
        self.left_changed: dict[int, Any] = {}  # the arguments that earlier tests needed changed
        self.allowed: Shared | None = None
        self._shared_by: dict[str, Shared] = defaultdict(Shared)  # lasting fixture, or "import"
        self._answers = 0

    public = Public

    @cached_property
    def module(self) -> Handle:
        found: Handle = self.ask("module")
        return found

    def from_module(self, name: str) -> Any:
        try:
            value = self.ask("getattr", self.module, name)
        except Exception as error:
            if not self.is_importing:
                raise
            return Missing(self, error)
        if isinstance(value, Handle) and name in self._suite.classes:
            self.classes.add(value._number)
        if name not in self.constants:
            node = Packer(self, sends_files=False).pack(value)
            packed = hashlib.sha256(msgpack.encode(node)).hexdigest()
            self.constants[name] = f"{CALLABLE * callable(value)}{packed[:16]}"
        return value

    def refuse(self, error: BaseException) -> NoReturn:
        self.trace.refusal = self.trace.refusal or error
        raise error

    def lend(self, value: Any) -> int:
        """The same function keeps its number, so that the code can tell it again."""
        is_same = operator.eq if isinstance(value, MethodType) else operator.is_
        number = next((n for n, x in enumerate(self.lent) if is_same(value, x)), len(self.lent))
        self.lent[number : number + 1] = [value]
        return number

    def take_back(self, since: int) -> None:
        self.lent[since:] = [None] * (len(self.lent) - since)

    def with_data_file(self, text: str) -> str:
        """The code gets one of the tests' data files only once a test has passed it its name."""
        name = text.removeprefix(self._home).replace(os.sep, "/").removeprefix("./")
        if name.endswith(".py") or name not in self._suite.files:
            return text
        if self.allowed is not None and name not in self.allowed.passed:
            return text
        self._note(Shared(passed={name}))
        self.mirror.send_again(name)
        return str(Path(self.mirror.root, name)) if text.startswith(self._home) else text

    def put_files_back(self) -> list[str]:
        """Undo the changes to the suite's own files that the reference does not make too."""
        before, self._files_before = self._files_before, {}
        changed = sorted(name for name, data in before.items() if self._contents(name) != data)
        for name in changed:
            if (data := before[name]) is not None:
                with suppress(OSError):  # the code may have put a folder in its place
                    write_files(Path(self.mirror.root), {name: data})
        return changed

    def _take_files(self, files: Files) -> None:
        own = {x: name for x in files if (name := Path(x).as_posix()) in self._suite.files}
        if own:
            self._note(Shared(changed=set(own.values())))
        stray = {x for x in own if self.allowed is not None and own[x] not in self.allowed.changed}
        for name in {own[x] for x in stray} - self._files_before.keys():
            self._files_before[name] = self._contents(name)
        dropped = set() if self.takes_stray_changes else stray
        self.mirror.apply({name: data for name, data in files.items() if name not in dropped})

    def _contents(self, name: str) -> bytes | None:
        with suppress(OSError):
            return Path(self.mirror.root, name).read_bytes()
        return None

    def shared_before(self, fixtures: Iterable[str]) -> Shared:
        """As the tests were imported, and as these fixtures were set up."""
        return reduce(operator.or_, (self._shared_by[each] for each in ("import", *fixtures)))

    def _note(self, shared: Shared) -> None:
        self.trace.shared |= shared
        if by := "import" if self.is_importing else self.lasting_fixture:
            self._shared_by[by] |= shared

    def ask(self, action: str, /, *args: Any, may_stop: bool = False, **named: Any) -> Any:
        with self.one_at_a_time:
            try:
                return self._ask(action, args, named, may_stop)
            except Unsupported as error:
                self.refuse(error)

    def _ask(
        self, action: str, args: tuple[Any, ...], named: dict[str, Any], may_stop: bool
    ) -> Any:
        self.trace.has_called |= action not in ("module", "getattr")
        packer, stdin = Packer(self), self._replaced_stdin()
        nodes = packer.each(args), {name: packer.pack(value) for name, value in named.items()}
        if not self.left_changed.keys().isdisjoint(map(id, packer.changeable)):
            self.trace.liberties.add("changes")
        start = stdin.tell() if stdin else 0
        text = stdin.getvalue()[start:] if stdin else None
        ask = Ask(action, *nodes, self.mirror.changes(), self.mirror.root, self._patches(), text)
        answer = self._answer_to(ask)
        try:
            unpacker = Unpacker(self, packer.changeable)
            self._copy_changes(answer, unpacker, len(packer.changeable))
            self._take_files(answer.files)
            if stdin:
                stdin.seek(start + answer.stdin_read)
            if not answer.raised:
                return unpacker.unpack(answer.value)
            error = self._exception(answer.raised, may_stop)
        except Exception as cause:
            self.refuse(AssertionError(f"the code's reply cannot be read ({type(cause).__name__})"))
        raise error

    def _answer_to(self, message: Ask | Answer) -> Answer:
        while True:
            reply = self._exchange(msgpack.encode(message))
            self._answers += 1
            for stream, text in ((sys.stdout, reply.printed), (sys.stderr, reply.warned)):
                if text:
                    stream.write(text)
            try:
                said = _FROM_CHILD.decode(reply.message)
            except Exception:
                self.refuse(AssertionError("the code's reply cannot be read"))
            if isinstance(said, Answer):
                return said
            message = self._called_back(said)

    def _called_back(self, asking: Callback) -> Answer:
        try:
            unpacker = Unpacker(self)
            args = list(map(unpacker.unpack, asking.args))
            named = {name: unpacker.unpack(node) for name, node in asking.named.items()}
            if (function := self.lent[asking.number]) is None:
                raise ReferenceError("this function belonged to an earlier test")
            function = function if callable(function) else function.__next__
            return Answer(Packer(self, unpacker.changeable).pack(function(*args, **named)))
        except Exception as error:
            if isinstance(error, AssertionError | Unsupported):  # the code must not swallow it
                self.trace.refusal = self.trace.refusal or error
            kind = next(x for x in type(error).__mro__ if x.__module__ == "builtins")
            words = [each for each in error.args if isinstance(each, str | int)]
            packer = Packer(self)
            itself = packer.pack(errors.original_of(error))
            return Answer(raised=Raised(packer.pack(kind), packer.each(words), "", itself))

    def _copy_changes(self, answer: Answer, unpacker: Unpacker, count: int) -> None:
        for number in answer.changed:
            if not 0 <= number < count:
                raise Malformed
            argument = unpacker.changeable[number]
            if not self.copies_changes:  # the reply's own references then lead to a changed copy
                unpacker.changeable[number] = argument.copy()
            elif not self.lasting_fixture:
                self.trace.originals.keep(argument)
                self.trace.changed[id(argument)] = argument
        for number, contents in answer.changed.items():
            unpacker.refill(unpacker.changeable[number], contents)

    def _exception(self, raised: Raised, may_stop: bool) -> BaseException:
        unpacker = Unpacker(self)
        kind, args = unpacker.unpack(raised.kind), list(map(unpacker.unpack, raised.args))
        if not (isinstance(kind, type) and issubclass(kind, BaseException)):
            raise Malformed
        text, itself = str(unpacker.unpack(raised.text)), unpacker.unpack(raised.itself)
        error = errors.instance_of(kind, args, text, itself, may_stop)
        if raised.cause:
            error.__cause__ = self._exception(raised.cause, may_stop)
        vars(error)["_raised_at"] = self._answers
        return error

    def _patches(self) -> dict[str, Any]:
        return {
            f"{module.__name__}.{name}": Packer(self).pack(now)
            for (module, name), original in _PATCHABLE.items()
            if (now := getattr(module, name)) is not original
        }

    def _replaced_stdin(self) -> StringIO | None:
        return sys.stdin if isinstance(sys.stdin, StringIO) else None
