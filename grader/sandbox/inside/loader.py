"""Loading a program afresh: the answer, and the helper and given modules that it imports."""

import marshal
import sys
import threading
from collections.abc import Callable, Collection
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

from grader.sandbox.inside.guard import Guard
from grader.sandbox.protocol import Job, StatementId


class Loader:
    """It is also the finder and loader that `import` uses for the program's own modules."""

    def __init__(self, job: Job, guard: Guard) -> None:
        self._job, self._guard = job, guard
        self._code: list[list[CodeType]] = [
            [marshal.loads(unit.code) for unit in module.units] for module in job.modules
        ]
        self._numbers = {module.name: n for n, module in enumerate(job.modules) if module.name}
        self._packages = {name[:n] for name in self._numbers for n in _dots(name)}
        self._skipped: Collection[StatementId] = ()
        self._before_statement: Callable[[StatementId], None] | None = None
        self._loaded: list[ModuleType] = []
        self.names: dict[str, Any] | None = None  # the answer's, while it is loaded
        self.failures: dict[StatementId, BaseException] = {}

    @property
    def has_modules(self) -> bool:
        return bool(self._numbers)

    def load(
        self,
        skipped: Collection[StatementId] = (),
        before_statement: Callable[[StatementId], None] | None = None,
    ) -> dict[str, Any]:
        self.unload()
        module = ModuleType("__main__" if self._job.as_main else "answer")
        sys.modules[module.__name__] = module
        self.names = vars(module)
        self._skipped, self._before_statement = skipped, before_statement
        try:
            self._run(0, module)
        except SystemExit as stop:
            if stop.code:
                raise
        finally:
            self._before_statement = None
        for thread in threading.enumerate() if self._job.as_main else ():  # as Python does at exit
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
        return self.names

    def unload(self) -> None:
        """Emptying the modules frees their memory and closes their files, with no collection."""
        self.names, self.failures = None, {}
        while self._loaded:
            names = vars(self._loaded.pop())
            while names:
                names.popitem()
        for name in (*self._numbers, *self._packages):
            sys.modules.pop(name, None)

    def cause_of(self, error: BaseException) -> BaseException:
        """A missing name is best explained by the top-level statement that failed to bind it."""
        if not isinstance(error, NameError | ImportError | AttributeError):
            return error
        for (module, number), failure in reversed(self.failures.items()):
            binds = self._job.modules[module].units[number].binds
            is_named = any(f"'{name}'" in str(error) for name in binds)
            is_missing = isinstance(error, NameError) or "module" in str(error) or module
            if failure is not error and is_missing and (is_named or binds == ["*"]):
                del self.failures[module, number]
                return self.cause_of(failure)
        return error

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._numbers and name not in self._packages:
            return None
        file = self._job.modules[self._numbers[name]].path if name in self._numbers else ""
        is_package = name in self._packages or file.endswith("__init__.py")
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ in self._numbers:
            self._run(self._numbers[module.__name__], module)

    def _run(self, number: int, module: ModuleType) -> None:
        described, names = self._job.modules[number], vars(module)
        names["__file__"] = described.path
        if not described.is_given:
            names["__builtins__"] = self._guard.builtins
        self._loaded.append(module)
        for index, (unit, code) in enumerate(zip(described.units, self._code[number], strict=True)):
            place = (number, index)
            if place in self._skipped:
                self.failures[place] = TimeoutError("a top-level statement did not finish")
                continue
            if self._before_statement and not described.is_given:
                self._before_statement(place)
            tripped = self._guard.tripped
            try:
                exec(code, names)
            except BaseException as error:
                if not unit.may_fail:
                    raise
                self.failures[place], self._guard.tripped = error, tripped


def _dots(name: str) -> list[int]:
    return [index for index, character in enumerate(name) if character == "."]
