"""Loads one bot and relays its moves. Tengen runs this text with `python3 -S -c`.

Arguments: the bot's path, a seed, and the limits on memory and CPU seconds.
Input: the bot's source in hex, then a line for each move: "black;1,2 3,4;5,6".
Output: "ready", then "move X Y" for each move; or "fault KIND WHAT TRACEBACK",
the last two in hex, which ends the conversation.

A tournament starts this thousands of times, so it imports little until the bot fails.
"""

import sys

# A classmate's random.py in the working folder must not replace the real one.
sys.path[:] = [folder for folder in sys.path if folder]

import os  # noqa: E402
import random  # noqa: E402
import site  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:  # typing is slow to import
    from typing import Any

MAX_TEXT = 4000
MAX_FILE_BYTES = 64 << 20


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


def load(path: str, source: str) -> "dict[str, object]":
    module = sys.modules["tengen_bot"] = type(sys)("tengen_bot")
    module.__file__ = path
    sys.argv = [path]
    sys.path.append(os.path.dirname(path))
    site.setquit()  # -S leaves out exit() and quit()
    # unittest.main() ends by exiting, which is not the bot's wish.
    sys.exit = exit_unless_unittest
    exec(compile(source, os.path.basename(path), "exec"), vars(module))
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


def describe(error: BaseException, name: str, source: str) -> str:
    import linecache
    import traceback

    # The file on disk may have been edited, or be in another encoding.
    linecache.cache[name] = (len(source), None, [line + "\n" for line in source.split("\n")], name)
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename != "<string>"]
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


def main() -> None:
    path, seed, memory, cpu_seconds = sys.argv[1:]
    # The conversation moves to private descriptors, out of the way of print and input.
    requests, replies, pid = os.fdopen(os.dup(0)), os.dup(1), os.getpid()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdin = NoKeyboard()

    def reply(line: str) -> None:
        if os.getpid() == pid:  # not a copy that the bot forked
            os.write(replies, line.encode() + b"\n")
        else:
            os._exit(0)

    source = bytes.fromhex(requests.readline()).decode(errors="replace")
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    set_limits(int(memory), int(cpu_seconds))
    random.seed(int(seed))
    reserve = bytes(8 << 20)  # room to describe a MemoryError
    try:
        place_stone = load(path, source).get("place_stone")
        if not callable(place_stone):
            raise Fault("no_function", "")
        reply("ready")
        for request in requests:
            color, black, white = request.split(";")
            x, y = coordinates(place_stone(color, parse_stones(black), parse_stones(white)))
            reply(f"move {x} {y}")
    except BaseException as error:
        del reserve
        reply(describe(error, os.path.basename(path), source))
    os._exit(0)  # without waiting for the bot's threads


main()
