"""One pass through a tar, 7z or RAR archive. Each loads its library only when it is called."""

import os
import stat
import sys
from pathlib import Path
from typing import Any

from grader.batch.intake.unpacker.output import Output, Stop

_CHUNK = 1 << 20
_DAMAGED_LIST = "its list of files is damaged or cut short"


def unpack_tar(path: str, out: Output) -> None:
    import tarfile

    try:
        archive = tarfile.open(path, encoding="utf-8", errors="surrogateescape")  # noqa: SIM115
    except tarfile.ReadError:  # its message is a line for each method that was tried
        raise ValueError("it is not a zip, RAR, 7z or tar archive") from None
    for info in archive:
        out.count(info.name, info.size)
        if info.isdir():
            continue
        fault = "link" if info.issym() or info.islnk() else "" if info.isfile() else "special"
        file = out.add(info.name, info.size, fault, is_raw="path" not in info.pax_headers)
        if not file["fault"] and (source := archive.extractfile(info)):
            start = out.tell()
            while data := source.read(_CHUNK):
                out.write(data)
            out.finish(file, start)
        else:
            out.spend(info.size)  # skipping it unpacks it too
    # tarfile stops silently at a damaged header, and gzip's checksum comes after the last file.
    rest: Any = archive.fileobj
    rest.seek(archive.offset)
    if rest.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
        raise ValueError(_DAMAGED_LIST)
    while data := rest.read(_CHUNK):
        out.spend(len(data))


def unpack_7z(path: str, out: Output) -> str:
    """Gives the cause, if it stopped early. The files before that point are sound."""
    import py7zr
    from py7zr.io import MemIO, NullIO, WriterFactory

    class Writer(NullIO):
        def __init__(self, file: dict[str, Any]) -> None:
            self.file, self.start = file, out.tell()

        def write(self, data: Any) -> int:
            out.write(data)
            return len(data)

        def close(self) -> None:  # called once the checksum is known to be right
            out.finish(self.file, self.start)

    class Writers(WriterFactory):
        def create(self, filename: str) -> Writer:
            return Writer(out.files[int(filename)])

    try:
        archive = py7zr.SevenZipFile(path)
    except py7zr.PasswordRequired:
        raise Stop("encrypted") from None
    if archive.needs_password():
        raise Stop("encrypted")
    # The public `extract` gives up the whole archive at one name with ../, and renames files
    # that share a name. So we hand its worker a writer for each file, by number.
    for info in archive.files:
        out.count(info.filename, info.uncompressed)
        if info.is_directory:
            continue
        fault = "link" if info.is_symlink else "" if info.is_file else "special"
        if out.add(info.filename, info.uncompressed, fault)["fault"]:
            out.spend(info.uncompressed)
        else:
            archive.worker.register_filelike(info.id, MemIO(str(len(out.files) - 1), Writers()))
    try:
        archive.worker.extract(archive.fp, None, parallel=False)
    except (Stop, MemoryError):
        raise
    except py7zr.UnsupportedCompressionMethodError:
        return "its compression method is not supported"
    except py7zr.exceptions.CrcError:
        return "a checksum is wrong"
    except Exception as error:  # each of the decompressors has its own
        return str(error)
    return ""


# From UnRAR's dll.hpp.
_RAR_SPLIT, _RAR_ENCRYPTED, _RAR_FOLDER, _RAR_UNIX = 0x03, 0x04, 0x20, 3
_RAR_VOLUME, _RAR_ENCRYPTED_NAMES = 0x01, 0x80
_RAR_END, _RAR_NO_MEMORY, _RAR_NO_PASSWORD = 10, 11, 22
# The closing blocks of RAR 4 and of RAR 5 (with and without a flag), less their final zeros.
_RAR_LAST_BLOCKS = (b"\xc4\x3d\x7b\x00\x40\x07", b"\x03\x05\x04", b"\x03\x05")


def _rar_headers(path: str, mode: int) -> Any:
    """The binding's own iterator ends silently at a damaged header, which would lose files."""
    from unrar.cffi import unrarlib as rar

    request = rar.RAROpenArchiveDataEx(path, mode)
    handle = rar.RAROpenArchiveEx(request.value)
    result = request.value.OpenResult
    if result == _RAR_NO_PASSWORD or request.value.Flags & _RAR_ENCRYPTED_NAMES:
        raise Stop("encrypted")
    if request.value.Flags & _RAR_VOLUME:
        raise Stop("split")
    while not result:
        header = rar.RARHeaderDataEx()
        if not (result := rar.RARReadHeaderEx(handle, header)):
            if header.Flags & _RAR_SPLIT:
                raise Stop("split")
            size = header.UnpSize + (header.UnpSizeHigh << 32)
            yield handle, header, rar.ffi.string(header.FileNameW), size
    if result != _RAR_END:
        raise ValueError(_DAMAGED_LIST)
    rar.RARCloseArchive(handle)


def _is_cut_short(path: str) -> bool:
    """UnRAR takes the end of the file for the end of the archive. So look for its last block."""
    with Path(path).open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 4096))
        return not file.read().rstrip(b"\0").endswith(_RAR_LAST_BLOCKS)


def unpack_rar(path: str, out: Output) -> None:
    from unrar.cffi import unrarlib as rar

    is_cut_short = _is_cut_short(path)
    if sys.platform == "linux":  # UnRAR cannot open a name that is not valid in the locale
        path = f"/dev/fd/{os.open(path, os.O_RDONLY)}"
    stopped: list[Stop] = []
    keep = False

    def take(message: int, address: int, size: int) -> int:
        """UnRAR's callback. It gives up at -1, which is our answer to all its questions too."""
        if message != rar.UCM_PROCESSDATA:
            return -1
        try:
            if keep:
                out.write(rar.ffi.buffer(rar.ffi.cast("char *", address), size))
            else:
                out.spend(size)
        except Stop as stop:  # an exception cannot pass through native code
            stopped.append(stop)
            return -1
        return 1

    for handle, _, name, size in _rar_headers(path, rar.C_RAR_OM_LIST_INCSPLIT):
        out.count(name, size)
        if rar.RARProcessFileW(handle, rar.C_RAR_SKIP, rar.ffi.NULL, rar.ffi.NULL):
            raise ValueError(_DAMAGED_LIST)
    if is_cut_short:  # only now, since encrypted names hide the closing block too
        raise ValueError(_DAMAGED_LIST)
    callback = rar.ffi.new_handle(take)
    for handle, header, name, size in _rar_headers(path, rar.C_RAR_OM_EXTRACT):
        is_link = header.RedirType or (header.HostOS == _RAR_UNIX and stat.S_ISLNK(header.FileAttr))
        fault = "link" if is_link else "encrypted" if header.Flags & _RAR_ENCRYPTED else ""
        file = None if header.Flags & _RAR_FOLDER else out.add(name, size, fault)
        keep, start = bool(file and not file["fault"]), out.tell()
        rar.RARSetCallbackPtr(handle, rar.PyUNRARCALLBACKStub, callback)
        action = rar.C_RAR_TEST if keep else rar.C_RAR_SKIP  # a test writes no file
        result = rar.RARProcessFileW(handle, action, rar.ffi.NULL, rar.ffi.NULL)
        if stopped:
            raise stopped[0]
        if result == _RAR_NO_MEMORY:
            raise MemoryError
        if file and keep and not result:
            out.finish(file, start)
