"""Dates, times of day, durations and periods, whether Python's, NumPy's or pandas's."""

from __future__ import annotations

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import TYPE_CHECKING, Any

import numpy as np

from grader.text import Text, say
from grader.values.base import ValueType, is_library_class
from grader.values.limits import Malformed

if TYPE_CHECKING:
    from grader.values.codec import Packer, Unpacker
    from grader.values.compare import Comparison
    from grader.values.show import Writer

_EPOCH = datetime(1970, 1, 1)


class _Temporal(ValueType):
    """Two are equal if their sort keys are, whichever library each comes from."""

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        if self.sort_key(got, None) != self.sort_key(expected, None):
            raise comparison.wrong_value(got, expected, path)

    def write(self, value: Any, writer: Writer) -> None:
        if not writer.as_code:
            writer.text(str(value))
        elif type(value).__module__.startswith("pandas"):
            writer.text(f"pd.{value!r}")
        else:
            writer.text(repr(value))


class _Measured(_Temporal):
    """Its sort key is a kind and nanoseconds. Python's own types round those to microseconds."""

    has_relative_tolerance = False

    def compare(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        (kind, have), (wanted_kind, want) = (self.sort_key(x, None) for x in (got, expected))
        allowed = 1000 + self.has_relative_tolerance * comparison.tolerance.relative * abs(want)
        if kind != wanted_kind or abs(have - want) > allowed:
            raise comparison.wrong_value(got, expected, path)


class Moment(_Measured):
    """A date equals its midnight. With time zones, the same instant is equal in any zone."""

    family = "date"
    tags = ("date", "datetime", "datetime64", "timestamp")

    def name(self) -> Text:
        return say("a date")

    def includes(self, cls: type) -> bool:
        return issubclass(cls, date | np.datetime64)

    def pack(self, value: Any, packer: Packer) -> object:
        if isinstance(value, np.datetime64) or value != value:  # the second is pandas's NaT
            return ["datetime64", str(value)]
        if not isinstance(value, datetime):
            return ["date", date.isoformat(value)]
        zone = pack_zone(value.tzinfo)
        if is_library_class(type(value), "pandas", "Timestamp"):
            return ["timestamp", value.isoformat(), zone]
        return ["datetime", datetime.isoformat(value), zone]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        match node:
            case ["date", str(text)]:
                return date.fromisoformat(text)
            case ["datetime64", str(text)]:
                return np.datetime64("NaT", "s") if text == "NaT" else np.datetime64(text)
            case ["datetime", str(text), zone]:
                moment = datetime.fromisoformat(text)
            case ["timestamp", str(text), zone] if len(text) < 50:
                import pandas as pd

                moment = pd.Timestamp(text)
            case _:
                raise Malformed
        return moment if zone is None else moment.astimezone(unpack_zone(zone))

    def sort_key(self, value: Any, key_of: Any) -> Any:
        if value != value:
            return ("missing", 0)
        if isinstance(value, np.datetime64):
            return "local", _nanoseconds(value - np.datetime64(0, "s"))
        if not isinstance(value, datetime):
            value = datetime.combine(value, time())
        if value.tzinfo:
            return "zoned", _nanoseconds(value - _EPOCH.replace(tzinfo=UTC))
        return "local", _nanoseconds(value - _EPOCH)

    yaml_tag = "!datetime"

    def to_yaml(self, value: Any) -> Any:
        return str(value)

    def from_yaml(self, data: Any) -> Any:
        import pandas as pd

        return pd.Timestamp(data)


class Duration(_Measured):
    has_relative_tolerance = True
    family = "duration"
    tags = ("timedelta", "timedelta64", "pandas timedelta")
    yaml_tag = "!duration"

    def name(self) -> Text:
        return say("a duration")

    def includes(self, cls: type) -> bool:
        return issubclass(cls, timedelta | np.timedelta64)

    def pack(self, value: Any, packer: Packer) -> object:
        if isinstance(value, np.timedelta64):
            return ["timedelta64", int(value.astype("i8")), np.datetime_data(value.dtype)[0]]
        if is_library_class(type(value), "pandas", "Timedelta"):
            return ["pandas timedelta", int(value.asm8.astype("i8")), value.unit]
        return ["timedelta", value.days, value.seconds, value.microseconds]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        match node:
            case ["timedelta", int(days), int(seconds), int(microseconds)]:
                return timedelta(days, seconds, microseconds)
            case ["timedelta64", int(count), str(unit)]:
                return np.array(count, "i8").astype(f"m8[{unit}]")[()]
            case ["pandas timedelta", int(count), "s" | "ms" | "us" | "ns" as unit]:
                import pandas as pd

                return pd.Timedelta(np.timedelta64(count, unit))
        raise Malformed

    def sort_key(self, value: Any, key_of: Any) -> Any:
        return ("missing", 0) if value != value else ("known", _nanoseconds(value))

    def to_yaml(self, value: Any) -> Any:
        import pandas as pd

        return str(pd.Timedelta(value))

    def from_yaml(self, data: Any) -> Any:
        import pandas as pd

        return pd.Timedelta(data)


class TimeOfDay(_Temporal):
    family = "time"
    tags = ("time",)
    yaml_tag = "!time"

    def name(self) -> Text:
        return say("a time of day")

    def includes(self, cls: type) -> bool:
        return issubclass(cls, time)

    def pack(self, value: Any, packer: Packer) -> object:
        return ["time", time.isoformat(value)]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        return time.fromisoformat(node[1])

    def to_yaml(self, value: Any) -> Any:
        return value.isoformat()

    def from_yaml(self, data: Any) -> Any:
        return time.fromisoformat(data)


class Period(_Temporal):
    """Such as the month that `to_period("M")` gives."""

    family = "period"
    tags = ("period",)
    yaml_tag = "!period"

    def name(self) -> Text:
        return say("a period")

    def includes(self, cls: type) -> bool:
        return is_library_class(cls, "pandas", "Period")

    def pack(self, value: Any, packer: Packer) -> object:
        return ["period", value.ordinal, value.freqstr]

    def unpack(self, node: list[Any], unpacker: Unpacker) -> Any:
        import pandas as pd

        match node:
            case ["period", int(ordinal), str(frequency)] if len(frequency) < 20:
                return pd.Period(ordinal=ordinal, freq=frequency)
        raise Malformed

    def sort_key(self, value: Any, key_of: Any) -> Any:
        return value.freqstr, value.ordinal

    def to_yaml(self, value: Any) -> Any:
        return [str(value), value.freqstr]

    def from_yaml(self, data: Any) -> Any:
        import pandas as pd

        return pd.Period(str(data[0]), freq=data[1])


def pack_zone(zone: tzinfo | None) -> str | int | None:
    """Its name if it has one, else its offset in seconds."""
    if zone is None:
        return None
    name: str | None = getattr(zone, "key", None) or getattr(zone, "zone", None)
    return name or int((zone.utcoffset(_EPOCH) or timedelta()).total_seconds())


def unpack_zone(zone: Any) -> tzinfo:
    from zoneinfo import ZoneInfo

    return ZoneInfo(zone) if isinstance(zone, str) else timezone(timedelta(seconds=zone))


def _nanoseconds(duration: Any) -> int:
    if not isinstance(duration, np.timedelta64):
        whole = (duration.days * 86_400 + duration.seconds) * 10**6 + duration.microseconds
        return int(whole * 1000 + getattr(duration, "nanoseconds", 0))
    if np.datetime_data(duration.dtype)[0] == "ns":
        return int(duration.astype("i8"))
    return int(duration.astype("m8[us]").astype("i8")) * 1000
