"""Loads one bot and relays its moves. Tengen runs this text with `python3 -S -c`.

Arguments: the bot's path, the folder of its modules, a seed, and the limits on
memory and CPU seconds.
Input: "SOURCE;OUTRANKED" in hex, the second being the modules in that folder that
must not hide Python's, with slashes between. Then a line for each move:
"black;1,2 3,4;5,6".
Output: "ready", then "move X Y" for each move; or "fault KIND WHAT TRACEBACK",
the last two in hex, which ends the conversation.

A tournament starts this thousands of times, so it imports little until the bot fails.
"""

import sys

# The files in the working folder are for the bot to import, not for us.
sys.path[:] = [folder for folder in sys.path if folder]

import builtins  # noqa: E402
import io  # noqa: E402
import os  # noqa: E402
import site  # noqa: E402

# Python has these before any script starts, so no file beside one replaces them.
AT_STARTUP = set(sys.modules) - {"linecache"}  # which is there only for -c

import random  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:  # these are slow to import
    from importlib import machinery
    from typing import Any
else:
    machinery = sys.modules["_frozen_importlib_external"]

BOM = b"\xef\xbb\xbf"
MAX_TEXT = 4000
MAX_FILE_BYTES = 64 << 20
OUTPUT_BUFFER_BYTES = 1 << 20
OUTPUT_TAIL_BYTES = 8 << 10  # more than Tengen keeps
PROMPT_WRITES = 200


class Fault(BaseException):
    """Its arguments are a kind and a detail. A bot's `except Exception` lets it by."""


class NoKeyboard:
    """Stands in for standard input."""

    def readline(self, size: int = -1) -> str:
        raise Fault("input", "")

    read = readlines = __iter__ = __next__ = readline

    @property
    def buffer(self) -> "NoKeyboard":
        return self

    def __getattr__(self, name: str) -> object:
        return getattr(sys.__stdin__, name)


class Tail(io.FileIO):
    """Passes on only the end of a long write, so that the bot never waits for its reader."""

    def write(self, data: "Any") -> int:
        super().write(data[-OUTPUT_TAIL_BYTES:])
        return len(data)


class Output(io.TextIOWrapper):
    """Stands in for standard output and error.

    A move's first writes go out at once, in case the bot is killed. The rest are
    gathered, flushed or not: a system call for each would use up the bot's time.
    """

    def __init__(self, descriptor: int) -> None:
        buffer = io.BufferedWriter(Tail(descriptor, "w", closefd=False), OUTPUT_BUFFER_BYTES)
        super().__init__(buffer, "utf-8", "replace")
        self.catch_up()

    def catch_up(self) -> None:
        self.prompt_writes = PROMPT_WRITES
        vars(self)["write"] = self.write_promptly
        try:  # noqa: SIM105 (contextlib is slow to import)
            self.flush()
        except (OSError, ValueError):  # The bot has closed it.
            pass

    def write_promptly(self, text: str) -> int:
        length = super().write(text)
        self.flush()
        self.prompt_writes -= 1
        if self.prompt_writes <= 0:
            vars(self).pop("write", None)
        return length

    def flush(self) -> None:
        if self.prompt_writes > 0:
            super().flush()


class Imports:
    """Lets the bot import as a script does, and keeps its modules apart from ours."""

    def __init__(self, outranked: "list[str]") -> None:
        self.outranked = outranked
        self.our_path, self.our_modules = sys.path[:], dict(sys.modules)

    def open_to_bot(self, home: str, working_folder: str) -> None:
        sys.path.insert(0, home)
        if working_folder != home:
            sys.path.append(working_folder)
        sys.meta_path.insert(sys.meta_path.index(machinery.PathFinder), self)
        for name in self.our_modules.keys() - AT_STARTUP:
            top = name.partition(".")[0]
            own = None if top in self.outranked else machinery.PathFinder.find_spec(top, [home])
            if own and own.origin:  # A plain folder has none, and hides nothing.
                del sys.modules[name]

    def find_spec(self, name: str, path: object = None, target: object = None) -> "Any":
        """Finds Python's own module where the one beside the bot is outranked."""
        spec = machinery.PathFinder.find_spec(name, self.our_path) if name in self.outranked else None
        return spec if spec and spec.origin else None

    def close_to_bot(self) -> None:
        sys.path = self.our_path
        for name in sys.modules.keys() - self.our_modules.keys():
            sys.modules.pop(name, None)
        sys.modules.update(self.our_modules)


def set_limits(memory: int, cpu_seconds: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_FSIZE: MAX_FILE_BYTES,
        resource.RLIMIT_CPU: cpu_seconds,  # ends a spinning bot whose referee was killed
    }
    if sys.platform == "linux":
        limits[resource.RLIMIT_DATA] = memory
    for kind, limit in limits.items():
        hard = resource.getrlimit(kind)[1]
        if hard == resource.RLIM_INFINITY or limit < hard:
            resource.setrlimit(kind, (limit, limit))


def load(path: str, source: "str | bytes", name: str = "__mp_main__") -> "dict[str, object]":
    # Under the usual name multiprocessing, too, loads a script without running its main
    # block. It is __main__ all the same, where pickle and doctest look for it.
    module = type(sys)(name)
    sys.modules.update(__main__=module, __mp_main__=module, tengen_bot=module)
    loader = machinery.SourceFileLoader(module.__name__, path)
    vars(module).update(__file__=path, __cached__=None, __loader__=loader, __builtins__=builtins)
    sys.argv = [path]
    for define in site.setquit, site.sethelper, site.setcopyright:  # -S leaves out exit() and help()
        define()
    # unittest.main() ends by exiting, which is not the bot's wish.
    sys.exit = exit_unless_unittest
    exec(compile(source, path, "exec"), vars(module))
    return vars(module)


def exit_unless_unittest(status: object = None) -> "Any":
    if sys._getframe(1).f_globals.get("__name__") != "unittest.main":
        raise SystemExit(status)


def parse_stones(text: str) -> "set[tuple[int, int]]":
    return {(int(x), int(y)) for x, y in (point.split(",") for point in text.split())}


def coordinates(answer: "Any") -> "tuple[int, int]":
    """Accepts any ordered pair of whole numbers: a tuple, a list, a NumPy array."""
    try:
        if not isinstance(answer, (str, bytes, set, frozenset, dict)):
            x, y = answer
            if all(n == int(n) and abs(n) < 10**9 and not isinstance(n, bool) for n in (x, y)):
                return int(x), int(y)
    except (TypeError, ValueError, OverflowError):
        pass
    raise Fault("not_a_point", repr(answer)[:80])


def is_ours(filename: str) -> bool:
    return filename == "<string>" or filename.startswith("<frozen importlib")


def describe(error: BaseException, path: str, source: "str | bytes") -> str:
    import linecache
    import traceback

    if isinstance(source, str):  # The file on disk may be in an encoding that Python cannot read.
        linecache.cache[path] = (len(source), None, io.StringIO(source, newline=None).readlines(), path)
    frames = [f for f in traceback.extract_tb(error.__traceback__) if not is_ours(f.filename)]
    for frame in frames:  # Reports are handed round: keep this computer's folders out.
        frame.filename = os.path.basename(frame.filename)
    lines = ["Traceback (most recent call last):\n", *traceback.format_list(frames)] if frames else []
    if isinstance(error, Fault):
        kind, detail = error.args
    elif isinstance(error, SystemExit):
        kind, detail = "exit", ""
    elif isinstance(error, MemoryError):
        kind, detail = "memory", ""
    elif isinstance(error, KeyboardInterrupt):
        kind, detail = "crash", "KeyboardInterrupt"
    else:
        kind = "crash"
        detail = f"{type(error).__name__}: {error}".splitlines()[0].rstrip(": ")[:200]
        lines += [line[:400] for line in traceback.format_exception_only(type(error), error)]
    texts = (detail, "".join(lines)[-MAX_TEXT:])
    return " ".join(["fault", kind, *(text.encode(errors="replace").hex() for text in texts)])


class Conversation:
    """Answers the lines of the input. The site's editor holds one too, with no process around it."""

    def __init__(self, path: str, home: str, seed: int) -> None:
        self.path, self.home, self.seed = path, home, seed
        self.place_stone: Any = None
        self.source: str | bytes = ""
        self.imports = Imports([])
        self.reserve = bytes(8 << 20)  # room to describe a MemoryError

    def answer(self, request: str) -> str:
        try:
            return self.load(request) if self.place_stone is None else self.move(request)
        except BaseException as error:
            self.reserve = b""
            self.imports.close_to_bot()
            return describe(error, self.path, self.source)

    def load(self, request: str) -> str:
        data, outranked = map(bytes.fromhex, request.split(";"))
        # Without the mark, the file names its encoding, and is for compile to decode.
        self.source = data[len(BOM) :].decode(errors="replace") if data.startswith(BOM) else data
        random.seed(self.seed)
        self.imports.outranked = os.fsdecode(outranked).split("/")
        self.imports.open_to_bot(self.home, os.path.dirname(self.path))
        self.place_stone = load(self.path, self.source).get("place_stone")
        if not callable(self.place_stone):
            raise Fault("no_function", "")
        return "ready"

    def move(self, request: str) -> str:
        color, black, white = request.split(";")
        x, y = coordinates(self.place_stone(color, parse_stones(black), parse_stones(white)))
        return f"move {x} {y}"


def main() -> None:
    path, home, seed, memory, cpu_seconds = sys.argv[1:]
    os.environ.pop("PYTHONSAFEPATH", None)  # It was for us, not for scripts that the bot starts.
    # The conversation moves to private descriptors, out of the way of print and input.
    requests, replies, pid = os.fdopen(os.dup(0)), os.dup(1), os.getpid()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdin = NoKeyboard()
    outputs = Output(1), Output(2)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__ = outputs  # type: ignore[misc]
    set_limits(int(memory), int(cpu_seconds))
    conversation = Conversation(path, home, int(seed))
    for request in requests:
        reply = conversation.answer(request)
        if os.getpid() != pid:  # a copy that the bot forked
            break
        for output in outputs:
            output.catch_up()
        os.write(replies, reply.encode() + b"\n")
        if reply.startswith("fault"):
            break
    os._exit(0)  # without waiting for the bot's threads


if __name__ == "__main__":
    main()
