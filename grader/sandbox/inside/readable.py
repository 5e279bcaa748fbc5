"""What a child may read: the interpreter and its libraries, less anything private among them."""

import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

_SYSTEM = (
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/mime.types",  # `mimetypes` opens this, and each of the next two, if it is there
    "/etc/apache2/mime.types",
    "/etc/httpd/conf/mime.types",
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/dev/null",
    "/dev/urandom",
)


def paths(libraries: list[str], private: list[str]) -> list[tuple[str, bool]]:
    """Pairs of a path and whether the files under it may be read, or only listed."""
    own_libraries = {f"{prefix}/lib" for prefix in (sys.prefix, sys.base_prefix)}
    time_zones = (sysconfig.get_config_var("TZPATH") or "").split(":")
    names = {
        *_SYSTEM,
        *own_libraries,
        *filter(None, time_zones),
        sysconfig.get_path("stdlib"),
        *libraries,
    }
    roots = {Path(name).resolve() for name in names}
    secrets = {Path(name).resolve() for name in private}
    # Any other installation of ours holds the solutions too, and may record its address.
    for root in roots:
        for folder in (root, *root.glob("python3*/*-packages"), *root.glob("*-packages")):
            ours = (*folder.glob("grader"), *folder.glob("blockgrade-*"))
            secrets.update(path.resolve() for path in ours)
    above_secrets = {parent for secret in secrets for parent in secret.parents}

    def around(path: Path) -> Iterator[tuple[str, bool]]:
        # Landlock only allows, so a folder with a secret in it is allowed entry by entry.
        yield str(path), path not in above_secrets
        if path in above_secrets:
            for entry in path.iterdir():
                if not entry.is_symlink():
                    if entry not in secrets:
                        yield from around(entry)
                elif harmless(target := entry.resolve()):
                    yield str(target), True

    def harmless(target: Path) -> bool:
        return target not in above_secrets and secrets.isdisjoint((target, *target.parents))

    return sorted({rule for root in roots - secrets for rule in around(root)})
