"""A mock of the Messages API. It runs inside the sandbox, and imports nothing of the harness.

Requests come in no fixed order, so a marker such as <<blocks gaps>> in the prompt picks the reply.
"""

import json
import re
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from typing import Any

Json = dict[str, Any]
PLACEHOLDER_OUTPUT = 5
_PAUSE = 0.3


class Mock(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.ledger: list[Json] = []
        self.numbers = count(1)
        self.sends_request_id = True
        self.has_cut = False


class _Handler(BaseHTTPRequestHandler):
    server: Mock
    wbufsize = -1  # what is written between two pauses arrives at once

    def log_message(self, *_: Any) -> None:
        pass

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path.partition("?")[0] != "/v1/messages":
            self.send_error(404)
            return
        number = next(self.server.numbers)
        words = _marker(request)
        blocks = _blocks(words, request, number)
        usage = {
            "input_tokens": 100 + number,
            "cache_creation_input_tokens": 2000 + number,
            "cache_read_input_tokens": 30000 + number,
            "cache_creation": {
                "ephemeral_5m_input_tokens": 2000 + number,
                "ephemeral_1h_input_tokens": 0,
            },
            "output_tokens": 400 + number,
            "service_tier": "standard",
        }
        message = {
            "model": request["model"],
            "id": f"msg_01Mock{number:018}",
            "type": "message",
            "role": "assistant",
            "content": blocks,
            "stop_reason": "tool_use" if blocks[-1]["type"] == "tool_use" else "end_turn",
            "stop_sequence": None,
            "usage": usage,
        }
        is_cut = "cut" in words and not self.server.has_cut and bool(request.get("stream"))
        self.server.has_cut |= is_cut
        served = usage | {"output_tokens": PLACEHOLDER_OUTPUT} if is_cut else usage
        self.server.ledger.append({"id": message["id"], "model": message["model"], "usage": served})
        self.send_response(200)
        if self.server.sends_request_id:
            self.send_header("request-id", f"req_01Mock{number:018}")
        kind = "text/event-stream" if request.get("stream") else "application/json"
        self.send_header("content-type", kind)
        if is_cut:  # so that the client knows that it did not get everything
            self.send_header("content-length", "1000000")
        self.end_headers()
        if request.get("stream"):
            self._stream(message, words, is_cut)
        else:
            self.wfile.write(json.dumps(message).encode())

    def _stream(self, message: Json, words: list[str], is_cut: bool) -> None:
        early = message["usage"] | {"output_tokens": PLACEHOLDER_OUTPUT}
        opening: Json = message | {"content": [], "stop_reason": None, "usage": early}
        self._event("message_start", message=opening)
        for index, block in enumerate(message["content"]):
            if index and (is_cut or {"gaps", "late"} & {*words}):
                self._pause()
                if is_cut:
                    return
            start, deltas = _in_parts(block)
            self._event("content_block_start", index=index, content_block=start)
            for delta in deltas:
                self._event("content_block_delta", index=index, delta=delta)
            self._event("content_block_stop", index=index)
        if "late" in words:
            self._pause()
        ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
        final = {"output_tokens": message["usage"]["output_tokens"]}
        self._event("message_delta", delta=ending, usage=final)
        self._event("message_stop")

    def _pause(self) -> None:
        self.wfile.flush()
        time.sleep(_PAUSE)

    def _event(self, kind: str, **fields: Any) -> None:
        self.wfile.write(
            f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode()
        )


def _marker(request: Json) -> list[str]:
    """Of the user's last turn. A call with no tools is the program's own, such as for a title."""
    turn = []
    for message in reversed(request["messages"]):
        if message["role"] == "assistant":
            break
        turn.append(message)
    text = json.dumps(turn)
    found = re.findall(r"<<([a-z ]+)>>", text)
    return (
        found[0].split() if found and request.get("tools") and '"tool_result"' not in text else []
    )


def _blocks(words: list[str], request: Json, number: int) -> list[Json]:
    text = {"type": "text", "text": "Some words."}
    if "agent" in words:
        name = "Agent" if any(tool["name"] == "Agent" for tool in request["tools"]) else "Task"
        task = {
            "description": "Helper",
            "prompt": "<<blocks gaps>>",
            "subagent_type": "general-purpose",
        }
        return [{"type": "tool_use", "id": f"toolu_01Mock{number}", "name": name, "input": task}]
    if "blocks" in words:
        return [
            {"type": "thinking", "thinking": "A thought.", "signature": "AAAA"},
            text,
            text,
            text,
        ]
    return [text, text] if "cut" in words else [text]


def _in_parts(block: Json) -> tuple[Json, list[Json]]:
    if block["type"] == "tool_use":
        delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        return block | {"input": {}}, [delta]
    fields = [name for name in block if name != "type"]
    deltas = [{"type": f"{name}_delta", name: block[name]} for name in fields]
    return block | dict.fromkeys(fields, ""), deltas
