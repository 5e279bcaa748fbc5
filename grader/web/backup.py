"""A classroom in one file, the same for SQLite and PostgreSQL.

It is a zip: `manifest.json` names the course and the rows' migration, and each table is a file
of JSON lines. Restoring migrates to that point, loads the rows, and migrates on to today.
"""

import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from grader.errors import GraderError
from grader.web.setup import migrate

FORMAT = 1
ROWS_AT_ONCE = 50  # a row may be a file of several megabytes


def _migration() -> str | None:
    applied = MigrationExecutor(connection).loader.applied_migrations
    return max((name for app, name in applied if app == "web"), default=None)


def _tables(migration: str) -> list[Any]:
    """The models as they were at that migration."""
    loader = MigrationExecutor(connection).loader
    if ("web", migration) not in loader.graph.nodes:
        raise GraderError("This classroom is from a newer blockgrade. Upgrade first.")
    return list(loader.project_state(("web", migration)).apps.get_app_config("web").get_models())


@contextmanager
def _snapshot() -> Iterator[None]:
    """One moment's rows, without holding up anyone who is submitting."""
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def back_up(target: Path, course: Path | None) -> None:
    """`course` is None for the bundled one."""
    if not (migration := _migration()):
        raise GraderError("There is no classroom here to back up. Check --data.")
    tables = _tables(migration)
    partial = target.with_name(f".{target.name}.part")
    with _snapshot(), zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive:
        manifest = {"format": FORMAT, "migration": migration, "course": course and str(course)}
        archive.writestr("manifest.json", json.dumps(manifest))
        for table in tables:
            with archive.open(f"{table.__name__}.jsonl", "w", force_zip64=True) as file:
                for row in table._default_manager.order_by("pk").values().iterator(ROWS_AT_ONCE):
                    file.write(msgspec.json.encode(row) + b"\n")
    partial.replace(target)


def restore(source: Path) -> str | None:
    """Gives the folder of the course that was being served, unless it was the bundled one."""
    try:
        with zipfile.ZipFile(source) as archive:
            if archive.testzip():
                raise zipfile.BadZipFile("it is corrupt")
            manifest: dict[str, str] = json.loads(archive.read("manifest.json"))
            migration = manifest["migration"]
            tables = _tables(migration)
            _prepare_empty(migration)
            with transaction.atomic():
                for table in tables:
                    _load(table, archive.open(f"{table.__name__}.jsonl"))
                with connection.cursor() as cursor:
                    for statement in connection.ops.sequence_reset_sql(no_style(), tables):
                        cursor.execute(statement)
    except (zipfile.BadZipFile, KeyError, ValueError, TypeError) as error:
        raise GraderError(f"{source} is not a classroom's backup: {error}") from None
    migrate()
    return manifest.get("course")


def _prepare_empty(migration: str) -> None:
    if present := _migration():
        users = next(table for table in _tables(present) if table.__name__ == "User")
        if users._default_manager.exists():
            raise GraderError(
                "There is a classroom here already. Restore into a new --data folder."
            )
        for table in _tables(present):
            table._default_manager.all().delete()  # such as a first start's unused invitation
    MigrationExecutor(connection).migrate([("web", migration)])


def _load(table: Any, lines: Iterator[bytes]) -> None:
    fields = {field.attname: field for field in table._meta.fields}
    rows = (
        table(**{name: fields[name].to_python(value) for name, value in json.loads(line).items()})
        for line in lines
    )
    while batch := list(islice(rows, ROWS_AT_ONCE)):
        table._default_manager.bulk_create(batch)
