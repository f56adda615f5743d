"""Holds host.py's conversations in the browser's one Python, and tidies up between them."""

import builtins
import os
import sys
from typing import Any

host: dict[str, Any] = {"__name__": "host"}
at_start: dict[str, Any] = {}
conversation: Any = None


def prepare(script: str) -> None:
    exec(compile(script, "<string>", "exec"), host)  # under which name it leaves itself out of tracebacks
    at_start.update(builtins=dict(vars(builtins)), finders=sys.meta_path[:], streams=(sys.stdout, sys.stderr))
    os.makedirs("/bot")
    os.chdir("/bot")


def begin(path: str, seed: str) -> None:
    global conversation
    if conversation:
        conversation.imports.close_to_bot()
    vars(builtins).update(at_start["builtins"])
    sys.meta_path[:] = at_start["finders"]
    sys.stdout, sys.stderr = at_start["streams"]
    sys.stdin = host["NoKeyboard"]()
    conversation = host["Conversation"](path, "/bot", int(seed))


def answer(request: str) -> str:
    reply: str = conversation.answer(request)
    sys.stdout.flush()
    return reply


def run(source: str) -> str:
    """Runs a file as `python bot.py` would, and returns its traceback, if any."""
    conversation.imports.open_to_bot("/bot", "/bot")
    try:
        host["load"](conversation.path, source, "__main__")
    except SystemExit:
        pass
    except BaseException as error:
        _, kind, _, text = host["describe"](error, conversation.path, source).split(" ")
        return bytes.fromhex(text).decode() + ("There is no keyboard here.\n" if kind == "input" else "")
    finally:
        sys.stdout.flush()
    return ""
