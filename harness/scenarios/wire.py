"""Records as Claude Code writes them, field for field and in its order."""

from collections.abc import Mapping
from functools import lru_cache
from time import gmtime, strftime
from typing import Any

from harness.counting import prices
from harness.counting.calls import Tokens

Json = dict[str, Any]
BUCKET_FIELDS = {
    "input": "input_tokens",
    "output": "output_tokens",
    "cache_write": "cache_creation_input_tokens",
    "cache_read": "cache_read_input_tokens",
}


def timestamp(milliseconds: int) -> str:
    minute, rest = divmod(milliseconds, 60_000)
    return f"{_minute(minute)}{rest // 1000:02}.{rest % 1000:03}Z"


@lru_cache(maxsize=64)
def _minute(minute: int) -> str:
    return strftime("%Y-%m-%dT%H:%M:", gmtime(minute * 60))


def is_recent(version: str) -> bool:
    return tuple(map(int, version.split("."))) >= (2, 1, 80)


def header(cwd: str, session: str, version: str, agent: str | None) -> Json:
    fields = {
        "parentUuid": None,
        "isSidechain": agent is not None,
        "userType": "external",
        "cwd": cwd,
        "sessionId": session,
        "version": version,
        "gitBranch": "main",
    }
    if is_recent(version):
        fields["entrypoint"] = "cli"
    return fields | {"agentId": agent} if agent else fields


def usage(tokens: Tokens) -> Json:
    return {
        "input_tokens": tokens.input,
        "cache_creation_input_tokens": tokens.cache_write,
        "cache_read_input_tokens": tokens.cache_read,
        "cache_creation": {
            "ephemeral_5m_input_tokens": tokens.cache_write - tokens.cache_write_1h,
            "ephemeral_1h_input_tokens": tokens.cache_write_1h,
        },
        "output_tokens": tokens.output,
        "service_tier": "standard",
    }


RECENT_USAGE = {
    "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0},
    "inference_geo": "",
    "iterations": (),
    "speed": "standard",
}


def iteration(kind: str, model: str | None, tokens: Tokens) -> Json:
    fields = usage(tokens) | {"type": kind}
    del fields["service_tier"]
    return fields | {"model": None if model == "null" else model} if model else fields


def assistant(
    message_id: str, request: str | None, model: str, block: Json, stop: str | None, used: Json
) -> Json:
    message = {
        "model": model,
        "id": message_id,
        "type": "message",
        "role": "assistant",
        "content": [block],
        "stop_reason": stop,
        "stop_sequence": None,
        "usage": used,
    }
    if request:
        return {"message": message, "requestId": request, "type": "assistant"}
    return {"message": message, "type": "assistant"}


def api_error(message_id: str, has_usage: bool) -> Json:
    block = {"type": "text", "text": "API Error: 529 Overloaded"}
    record = assistant(message_id, None, "<synthetic>", block, "stop_sequence", usage(Tokens()))
    message = record["message"]
    message |= {"stop_sequence": "", "container": None, "context_management": None}
    message["usage"] |= RECENT_USAGE
    message["usage"] |= dict.fromkeys(("service_tier", "inference_geo", "iterations", "speed"))
    if not has_usage:
        del message["usage"]
    return record | {"error": "unknown", "isApiErrorMessage": True}


def prompt(text: str) -> Json:
    return {"type": "user", "message": {"role": "user", "content": text}}


def tool_result(tool_id: str, text: str) -> Json:
    block = {"tool_use_id": tool_id, "type": "tool_result", "content": text}
    return {"type": "user", "message": {"role": "user", "content": [block]}}


def agent_result(agent: str, last: Tokens | None) -> Json:
    result = {"status": "completed", "agentId": agent}
    return result | {"totalTokens": last.total, "usage": usage(last)} if last else result


def progress(record: Json, tool_id: str) -> Json:
    kept = ("type", "timestamp", "message", "requestId", "uuid")
    copy = {name: record[name] for name in kept if name in record}
    data = {"message": copy, "type": "agent_progress", "agentId": record["agentId"]}
    ids = {"toolUseID": f"agent_{record['message']['id']}", "parentToolUseID": tool_id}
    return {"type": "progress", "data": data, **ids}


def cost_state(session: str, by_model: Mapping[str, Tokens]) -> Json:
    used = {
        model: {
            "inputTokens": tokens.input,
            "outputTokens": tokens.output,
            "cacheReadInputTokens": tokens.cache_read,
            "cacheCreationInputTokens": tokens.cache_write,
            "costUSD": float(prices.cost(model, tokens) or 0),
        }
        for model, tokens in by_model.items()
    }
    cost = sum(model["costUSD"] for model in used.values())
    return {"type": "cost-state", "sessionId": session, "totalCostUSD": cost, "modelUsage": used}
