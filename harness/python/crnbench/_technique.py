"""A Python function as a technique."""

from __future__ import annotations

import hashlib
import inspect
import traceback
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from types import CodeType
from typing import Any, Literal, TypeAlias

from . import _native
from ._answers import Unsupported, as_answer, to_json
from ._request import Request, Role

Function: TypeAlias = Callable[[Request], Any]
Track: TypeAlias = Literal["outputs", "species", "firings"]


@dataclass(frozen=True)
class Technique:
    """A function with its role and its settings. `technique` makes one as a decorator, and describes them."""

    function: Function
    role: Role = "generator"
    _: KW_ONLY
    id: str | None = None
    name: str | None = None
    version: str | None = None
    track: Track | None = None
    subject_tests: bool = False
    events: int | None = None

    def __call__(self, request: Request) -> Any:
        return self.function(request)

    def _answer(self, request: str, simulator: _native.Simulator) -> str:
        try:
            return to_json(as_answer(self.role, self.function(Request(request, simulator))))
        except Unsupported as reason:
            return to_json({"unsupported": str(reason)})

    def _answer_or_traceback(self, request: str, simulator: _native.Simulator) -> str | tuple[str, str]:
        try:
            return self._answer(request, simulator)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # noqa: BLE001
            report = traceback.TracebackException.from_exception(error)
            report.stack[:] = [frame for frame in report.stack if frame.filename != __file__]
            return _encodable("".join(report.format_exception_only()).strip()), _encodable("".join(report.format()))

    def _entry(self, records_errors: bool) -> dict[str, object]:
        name = getattr(self.function, "__name__", None)
        if not self.id and not name:
            raise _native.Error(f"{self.function!r} has no name; pass it as Technique(function, id=...)")
        code = getattr(inspect.unwrap(self.function), "__code__", None)
        return {
            **vars(self),
            "id": self.id or str(name).strip("<>_"),
            "code_digest": hashlib.sha256(_instructions(code).encode()).hexdigest()[:32],
            "answer": self._answer_or_traceback if records_errors else self._answer,
        }


def _encodable(text: str) -> str:
    """The name of a file may hold a surrogate, which UTF-8 cannot."""
    return text.encode(errors="backslashreplace").decode()


def _instructions(code: object) -> str:
    """Describes compiled code or one of its constants, alike in every process and wherever the code was typed."""
    if isinstance(code, CodeType):
        return repr((code.co_code, code.co_names, [_instructions(each) for each in code.co_consts]))
    return repr(sorted(map(repr, code)) if isinstance(code, frozenset) else code)


def technique(
    role: Role = "generator",
    *,
    id: str | None = None,
    name: str | None = None,
    version: str | None = None,
    track: Track | None = None,
    subject_tests: bool = False,
    events: int | None = None,
) -> Callable[[Function], Technique]:
    """Gives a function a role and settings, as in `@crnbench.technique("repairer")`.

    Args:
        id: What data frames and CSV files call it. The default is the function's name.
        name: What the report, its figures and its LaTeX call it. The default is the id.
        version: Change it whenever the technique changes. Only a technique with a version resumes an unfinished run.
        track: What a generator's tests may read. The default is whatever they do read.
        subject_tests: Whether a generator is given the subject's own tests, which the tables then mark.
        events: Its budget, unless the study sets one.
    """
    if callable(role):
        raise TypeError('name the role, as in @crnbench.technique("generator")')
    return lambda function: Technique(
        function, role, id=id, name=name, version=version, track=track, subject_tests=subject_tests, events=events
    )


def entries(techniques: Iterable[str | Function] | None, role: Role, *, records_errors: bool = False) -> object:
    """Gives the compiled part an id or an entry for each technique. A plain function takes this role."""

    def entry(each: object) -> object:
        if not callable(each):
            return each
        return (each if isinstance(each, Technique) else Technique(each, role))._entry(records_errors)

    if isinstance(techniques, Iterable) and not isinstance(techniques, str):
        return [entry(each) for each in techniques]
    return entry(techniques)
