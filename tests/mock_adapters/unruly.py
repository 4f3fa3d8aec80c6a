"""The bundled port, except that it misbehaves: `unruly.py HOW [CASE]` does so at CASE, by default `t/2`."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from motion_conformance.port import Port

HOW = sys.argv[1]
TARGET = sys.argv[2] if len(sys.argv) > 2 else "t/2"
ENGINE = HOW == "engine"
out = sys.stdout.buffer


def send(message):
    out.write(json.dumps(message).encode() + (b"\r\n" if ENGINE else b"\n"))
    out.flush()


def note(file, text):
    with Path(file).open("a") as notes:
        print(text, file=notes)


def start_grandchild():
    note("pids", subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"]).pid)


def misbehave(answer):
    print("last words \x1b[31m", file=sys.stderr, flush=True)
    match HOW:
        case "crash":
            os._exit(3)
        case "crash-once" if not Path("crashed").exists():
            note("crashed", "yes")
            os._exit(3)
        case "crash-leaving-child":
            start_grandchild()
            os._exit(3)
        case "hang":
            start_grandchild()
            note("hanging", "yes")
            time.sleep(120)
        case "half-line-then-exit" | "half-line-then-hang" | "half-line-then-more":
            out.write(json.dumps(answer).encode()[:30])
            out.flush()
            if HOW.endswith("exit"):
                sys.exit(0)
            time.sleep(120 if HOW.endswith("hang") else 0)
            return
        case "wrong-id":
            answer["id"] = "other"
        case "no-answer":
            return
        case "wrong-steps":
            answer["steps"].pop()
        case "wrong-message-type":
            answer["type"] = "result"
        case "wrong-field-type":
            answer["steps"][1]["events"][0]["value"] = "0.5"
        case "bare-nan":
            answer["steps"][1]["events"][0]["value"] = float("nan")
        case "endless-line":
            while True:
                out.write(b"x" * 2**20)
        case "endless-chatter":
            while True:
                out.write(b"still here\n" * 1000)
        case "logs":
            out.write(b"{'dt': 0.5}\n" + b'{"level":"info","type":"step","id":7}\n')
        case "flood":
            sys.stderr.write("noise\n" * 2_000_000)
        case "error" | "unsupported":
            answer = {"type": HOW, "id": answer["id"], "reason": "it cannot be done"}
    send(answer)


note("pids", os.getpid())
if ENGINE:
    out.write(
        b'\xef\xbb\xbfEngine v4 \xff\r\n\r\n{"level":"info","type":"log"}\r\n{main} ready\r\n\xef\xbb\xbf'
    )
for line in sys.stdin.buffer:
    request = json.loads(line)
    if request["type"] == "hello":
        send(Port().hello() | ({"protocol": 2} if HOW == "other-protocol" else {}))
        continue
    note("asked", request["id"])
    (misbehave if request["id"].startswith(TARGET) else send)(Port().answer(request))
if HOW == "never-exits":
    start_grandchild()
    time.sleep(120)
