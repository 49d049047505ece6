"""Runs Python programs, each in a fork of this process. sandbox/fork_server.hpp has the protocol.

The standard streams are unlinked files, so a program can neither block on them nor outrun us.
"""
from __future__ import annotations

import atexit
import gc
import io
import os
import resource
import signal
import sys
from types import CodeType, ModuleType

STREAMS = (0, 1, 2)
requests = open(3, "rb")
replies = open(os.dup(1), "wb")
compiled: dict[str, CodeType | Exception] = {}
named_modules: set[str] = set()


def modules_named_in(source: str) -> set[str]:
    """A guess is enough, as the program imports for itself whatever this misses."""
    names: set[str] = set()
    for statement in source.replace(";", "\n").splitlines():
        keyword, _, rest = statement.partition(" ")
        if keyword in ("import", "from"):
            parts = rest.split(",") if keyword == "import" else [rest]
            names.update(part.split()[0] for part in parts if part.strip())
    return names


def import_ahead(source: str) -> None:
    """A module of the program's own may read the input, so it is left to the program."""
    for name in sorted(modules_named_in(source) - named_modules):
        named_modules.add(name)
        local = os.path.join(sys.path[0], name.partition(".")[0])
        if not os.path.exists(local) and not os.path.exists(local + ".py"):
            try:
                __import__(name)
            except Exception:
                pass  # the program will meet the same error


def prepare(script: str) -> None:
    sys.path[0] = os.path.dirname(script)
    if script in compiled:
        return
    with open(script, "rb") as file:
        source = file.read()
    try:
        compiled[script] = compile(source, script, "exec", dont_inherit=True)
    except Exception as error:
        compiled[script] = error
    import_ahead(source.decode(errors="replace"))
    sys.stdout.flush()
    if hasattr(gc, "freeze"):
        gc.freeze()  # or else a fork's first collection would copy every page


def impose(cpu_s: float, wall_s: float, output_limit: int) -> None:
    resource.setrlimit(resource.RLIMIT_FSIZE, (output_limit + 1, output_limit + 1))
    signal.setitimer(signal.ITIMER_PROF, cpu_s)
    signal.setitimer(signal.ITIMER_REAL, wall_s)


def exit_code_of(program: ModuleType, code: CodeType | Exception) -> int:
    try:
        if isinstance(code, Exception):
            raise code
        exec(code, vars(program))
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 255
        print(request.code, file=sys.stderr)
        return 1
    except BaseException:
        sys.excepthook(*sys.exc_info())
        return 1
    return 0


def wind_up(program: ModuleType) -> None:
    """What the interpreter does at its end, less the freeing."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    kinds = (io.TextIOWrapper, io.BufferedWriter)
    files = [value for value in vars(program).values() if type(value) in kinds]
    for file in [sys.stdout, sys.stderr, sys.__stdout__, *files]:
        if file is not None and not getattr(file, "closed", False):
            file.flush()


def become(argv: list[str], cpu_s: float, wall_s: float, output_limit: int) -> None:
    exit_code = 120  # the interpreter's own for a failed flush
    try:
        os.close(requests.fileno())
        os.close(replies.fileno())
        impose(cpu_s, wall_s, output_limit)
        sys.argv = argv
        program = sys.modules["__main__"] = ModuleType("__main__")
        vars(program).update(__file__=argv[0], __builtins__=sys.modules["builtins"])
        outcome = exit_code_of(program, compiled[argv[0]])
        wind_up(program)
        exit_code = outcome
    finally:
        os._exit(exit_code)


def open_streams() -> None:
    for stream in STREAMS:
        file = os.open("stream", os.O_RDWR | os.O_CREAT, 0o600)
        os.unlink("stream")
        os.dup2(file, stream)
        os.close(file)


def fill(stream: int, content: bytes) -> None:
    os.ftruncate(stream, 0)
    if content and os.pwrite(stream, content, 0) < len(content):
        raise OSError("there is no room for the input")
    os.lseek(stream, 0, os.SEEK_SET)


def content_of(stream: int) -> bytes:
    return os.pread(stream, os.fstat(stream).st_size, 0)


def serve(request: bytes) -> None:
    cpu_s, wall_s, output_limit, argument_bytes, input_bytes = request.split()
    argv = os.fsdecode(requests.read(int(argument_bytes))).split("\0")
    prepare(argv[0])
    for stream, content in zip(STREAMS, (requests.read(int(input_bytes)), b"", b"")):
        fill(stream, content)
    child = os.fork()
    if child == 0:
        become(argv, float(cpu_s), float(wall_s), int(output_limit))
    _, status, usage = os.wait4(child, 0)
    output, errors = content_of(1), content_of(2)
    cpu_ms = 1000 * (usage.ru_utime + usage.ru_stime)
    replies.write(b"%d %f %d %d %d\n" % (status, cpu_ms, usage.ru_maxrss, len(output), len(errors)))
    replies.write(output + errors)
    replies.flush()


def main() -> None:
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # the interpreter ignores it
    open_streams()
    # No program may find the files of another, and a new server gets an empty folder.
    while not os.listdir() and (request := requests.readline()):
        serve(request)


main()
