"""What one reply holds: its content blocks, and its usage at each record."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from harness.counting.calls import Tokens
from harness.scenarios import wire
from harness.scenarios.chance import Chance
from harness.scenarios.recipe import Step
from harness.scenarios.wire import Json

PLACEHOLDER_OUTPUT = 5


def final_tokens(step: Step, chance: Chance, previous: Tokens | None) -> Tokens:
    tokens = (step.same_usage and previous) or step.usage or chance.tokens(step.cache == "1h")
    if step.omit or step.nulls or step.without:
        tokens = replace(tokens, **dict.fromkeys(step.omit + step.nulls, 0))
        hourly = min(tokens.cache_write_1h, tokens.cache_write)
        tokens = replace(tokens, cache_write_1h=hourly * ("cache_creation" not in step.without))
    return tokens


def early_tokens(step: Step, final: Tokens, record: int) -> Tokens:
    """The usage on a record before the last."""
    if step.early == "same" or final.output <= PLACEHOLDER_OUTPUT:
        return final
    if step.early == "placeholder":
        return replace(final, output=PLACEHOLDER_OUTPUT)
    if step.early == "rising":
        return replace(final, output=final.output * record // step.records)
    return final if step.omit or step.nulls else Tokens(input=final.total - final.output)


def usage(step: Step, tokens: Tokens, is_final: bool, is_recent: bool) -> Json:
    used = wire.usage(tokens)
    if is_recent and is_final:
        used |= wire.RECENT_USAGE
    for bucket in step.nulls:
        used[wire.BUCKET_FIELDS[bucket]] = None
    for name in (*step.omit, *step.without):
        used.pop(wire.BUCKET_FIELDS.get(name, name), None)
    if step.iterations and is_final:
        fell_back = step.iterations[0].type == "failed_attempt"
        kinds = {"failed_attempt": "message", "message": "fallback_" * fell_back + "message"}
        used["iterations"] = [
            wire.iteration(
                kinds.get(part.type, part.type),
                part.model,
                tokens if part.type == "message" else _side_call(tokens),
            )
            for part in step.iterations
        ]
    return used


def advisors(step: Step, final: Tokens) -> Iterator[tuple[int, str, Tokens]]:
    """The place among the iterations, the model and the tokens of each advisor call."""
    for index, part in enumerate(step.iterations):
        if part.type == "advisor_message":
            model = part.model if part.model and part.model != "null" else step.model
            yield index, model, _side_call(final)


def blocks(step: Step, chance: Chance, ends_thread: bool) -> list[Json]:
    """Thinking, text, then tool calls, as far as the number of records allows."""
    size = chance.size(100, 900) if step.text_bytes is None else step.text_bytes
    text = {"type": "text", "text": chance.text(size) if step.text is None else step.text}
    has_text = step.text is not None or step.text_bytes or step.invalid_utf8
    has_result = step.result is not None or step.result_data or step.result_bytes
    has_tool = step.agent or step.tool_input or step.interleaved or has_result
    if step.records == 1 and not has_tool:
        return [text]
    found: list[Json] = []
    if not step.interleaved and step.records > (1 if ends_thread and not has_tool else 2):
        thought = chance.text(chance.size(100, 1500))
        found.append({"type": "thinking", "thinking": thought, "signature": chance.id("E")})
    if step.records > 1 and (has_text or not step.interleaved):
        found.append(text)
    while len(found) < step.records:
        name, given = "Bash", {"command": chance.text(chance.size(20, 300))}
        if step.agent and len(found) == step.records - 1:
            name, given = "Task", {"prompt": given["command"]}
        given = msgspec.json.decode(step.tool_input) if step.tool_input else given
        found.append({"type": "tool_use", "id": chance.id("toolu"), "name": name, "input": given})
    return found


def _side_call(reply: Tokens) -> Tokens:
    """An advisor, or a failed attempt, reads the same conversation and writes less."""
    return Tokens(reply.input + reply.cache_write + 1, reply.output // 2 + 1)
