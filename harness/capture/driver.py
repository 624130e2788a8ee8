"""Runs inside the sandbox: starts the mock, plays one script, and prints the mock's ledger."""

import json
import os
import subprocess
import sys
from importlib import import_module
from threading import Thread


def play() -> None:
    plan = json.load(sys.stdin)
    server = import_module("mock").Mock()
    server.sends_request_id = plan["request_id"]
    Thread(target=server.serve_forever, daemon=True).start()
    os.environ["ANTHROPIC_BASE_URL"] = f"http://127.0.0.1:{server.server_port}"
    session = ""
    for turn in plan["turns"]:
        arguments = [word.replace("{session}", session) for word in turn]
        done = subprocess.run(
            [
                *plan["claude"],
                "--model",
                plan["model"],
                "--output-format",
                "json",
                "-p",
                *arguments,
            ],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        try:
            session = json.loads(done.stdout)["session_id"]
        except (ValueError, KeyError):
            sys.exit(f"Claude Code gave no result: {(done.stderr or done.stdout)[-300:]}")
    print(json.dumps(server.ledger))


if __name__ == "__main__":
    play()
