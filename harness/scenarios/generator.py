"""Plays a recipe: makes each call, enters it in the ledger, and logs it as the writer would."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import ceil, inf

import msgspec
from msgspec.structs import replace

from harness.counting.calls import Call, Tokens, tokens_by_model
from harness.counting.figures import DAY, HOUR, duration
from harness.scenarios import wire
from harness.scenarios.chance import Chance
from harness.scenarios.ledger import Ledger
from harness.scenarios.log import Log, Transcript
from harness.scenarios.recipe import Agent, Recipe, Session, Step, replies
from harness.scenarios.wire import Json

PLACEHOLDER_OUTPUT = 5
_USUAL_SESSION = 200  # messages, when a recipe is scaled up
_LONGEST_SESSION_MS = 20 * 60_000
_USUAL_PAUSE_MS = 2000


@dataclass
class _Original:
    """A named step's records and calls, for replays."""

    records: list[Json] = field(default_factory=list)
    calls: dict[str, Call] = field(default_factory=dict)


class Generator:
    """`times` has the time of each read so far. The result is the state at the last of them."""

    def __init__(
        self, recipe: Recipe, seed: int, times: Sequence[float], messages: int | None = None
    ) -> None:
        self.recipe, self.seed, self.times = recipe, seed, times
        self.ledger = Ledger()
        self.originals: dict[str, _Original] = {}
        self.limit = messages or inf
        self.stretch = 1
        if messages:
            per_round = min(messages, _USUAL_SESSION * len(recipe.sessions))
            self.stretch = ceil(per_round / max(recipe.messages(), 1))

    def transcripts(self) -> Iterator[Transcript]:
        """One session at a time, so that memory follows the ledger and not the bytes."""
        for turn in range(self.recipe.rounds) if self.limit == inf else count():
            before = self.ledger.messages
            for index, session in enumerate(self.recipe.sessions):
                yield from self._session(session, Chance(f"{self.seed}/{turn}/{index}"))
            if self.ledger.messages in (before, self.limit):
                return

    def _session(self, session: Session, chance: Chance) -> Iterator[Transcript]:
        name = chance.uuid()
        initial = {"first": "0", "last": "f", None: str(chance.between(1, 10))}[session.sorts]
        name = initial + name[1:]
        ago = duration(session.ago) * 1000
        start = int(self.times[0] * 1000) - ago + chance.between(0, 1000)
        lines = 8 * self.stretch * replies(session.steps) + 1
        pause = max(1, min(_USUAL_PAUSE_MS, min(ago // 2, _LONGEST_SESSION_MS) // lines))
        log = Log(session, name, self.times, start, pause, chance)
        _Thread(self, log).play(session.steps, self.stretch)
        return log.transcripts()


class _Thread:
    """The main conversation of a session, or one subagent's."""

    def __init__(self, generator: Generator, log: Log, counted: bool = True) -> None:
        self.generator, self.log, self.chance = generator, log, log.chance
        self.counted = counted
        self.calls: list[Call] = []
        self.message_id = self.request = ""
        self.tokens: Tokens | None = None
        self.original: _Original | None = None
        self.awaits_prompt = True

    def play(self, steps: list[Step], stretch: int = 1) -> None:
        generator, log = self.generator, self.log
        for step in steps * stretch:
            log.wait_for(step.read)
            if step.ago:
                log.time = max(log.time, int(generator.times[0] - duration(step.ago)) * 1000)
            log.removed = step.removed_at is not None and step.removed_at < len(generator.times)
            self.original = None
            if step.name:
                self.original = generator.originals[step.name] = _Original()
            log.copies = self.original.records if self.original else None
            for _ in range(step.repeat):
                if log.is_future or generator.ledger.messages >= generator.limit:
                    return
                if step.is_reply:
                    self._reply(step)
                else:
                    self._other(step)

    def _other(self, step: Step) -> None:
        log = self.log
        if step.replay:
            self._replay(self.generator.originals.get(step.replay, _Original()), step)
        elif step.error:
            log.add(wire.api_error(self.chance.uuid(), step.error == "zero_usage"))
        elif step.cost_state:
            used = tokens_by_model(self.calls)
            log.add_line(msgspec.json.encode(wire.cost_state(log.session_id, used)))
        elif step.broken:
            block = {"type": "text", "text": self.chance.text(200)}
            used_now = wire.usage(self.chance.tokens())
            body = wire.assistant(self.chance.id("msg"), None, step.model, block, None, used_now)
            line = msgspec.json.encode(log.header | body)
            log.add_line(line[: line.rindex(b'"service_tier"')], whole=step.broken == "line")
        else:
            log.add_line((step.raw or "").encode())

    def _reply(self, step: Step) -> None:
        log, chance = self.log, self.chance
        if step.spans_midnight:
            lines_before = 1 + self.awaits_prompt
            log.time = self._last_midnight() * 1000 - log.pause * lines_before - 1
        if self.awaits_prompt and step.prompt:
            log.add(wire.prompt(chance.text(chance.between(20, 400))))
        if step.message_id == "own" or not self.message_id:
            self.message_id = chance.id("msg")
        if step.request_id != "previous" or not self.request:
            self.request = chance.id("req")
        request = None if step.request_id == "none" else self.request
        final = self.tokens = self._final_tokens(step)
        used, advisors = self._usage(step, final)
        early = _early_tokens(step, final)
        used_early = used if early is final else self._usage(replace(step, iterations=[]), early)[0]
        blocks = self._blocks(step)
        stop = "tool_use" if blocks[-1]["type"] == "tool_use" else "end_turn"
        started = None
        for number, block in enumerate(blocks, 1):
            is_last = number == len(blocks)
            has_stop = step.stop_reason == "all" or (is_last and step.stop_reason == "last")
            record = wire.assistant(
                self.message_id,
                request,
                step.model,
                block,
                stop if has_stop else None,
                used if is_last else used_early,
            )
            late = step.last_record if is_last else None
            if not log.add(record, late, step.invalid_utf8):
                break
            started = started or log.logged
            if step.interleaved and not is_last:
                self._result(step, block)
        if started:
            is_whole = not log.is_future
            tokens = final if is_whole else early
            self._enter(self.message_id, Call(started, step.model, tokens, log.session_id))
            if is_whole or early is final:
                dated = started if early is final else log.logged
                for key, (model, tokens) in advisors.items():
                    self._enter(key, Call(dated, model, tokens, log.session_id, is_message=False))
        self.awaits_prompt = stop == "end_turn"
        if stop == "tool_use" and not log.is_future:
            self._result(step, blocks[-1], step.agent)

    def _enter(self, key: str, call: Call) -> None:
        if self.counted and not self.log.removed:
            self.generator.ledger.enter(key, call, self.log.own_file)
            self.calls.append(call)
            if self.original:
                self.original.calls[key] = call

    def _final_tokens(self, step: Step) -> Tokens:
        tokens = self.chance.tokens(step.cache == "1h")
        tokens = step.usage or (step.same_usage and self.tokens) or tokens
        if absent := step.omit + step.nulls:
            tokens = replace(tokens, **dict.fromkeys(absent, 0))
            tokens = replace(tokens, cache_write_1h=min(tokens.cache_write_1h, tokens.cache_write))
        return tokens

    def _usage(self, step: Step, tokens: Tokens) -> tuple[Json, dict[str, tuple[str, Tokens]]]:
        """The usage object, and the advisor calls that it holds."""
        used, advisors = wire.usage(tokens), {}
        for bucket in step.nulls:
            used[wire.BUCKET_FIELDS[bucket]] = None
        for bucket in step.omit:
            used.pop(wire.BUCKET_FIELDS[bucket], None)
        for index, part in enumerate(step.iterations):
            own = tokens if part.type == "message" else self.chance.tokens()
            kind = "message" if part.type == "failed_attempt" else part.type
            if part.type == "message" and step.iterations[0].type == "failed_attempt":
                kind = "fallback_message"
            used.setdefault("iterations", []).append(wire.iteration(kind, part.model, own))
            if part.type == "advisor_message":
                model = part.model if part.model and part.model != "null" else step.model
                advisors[f"{self.message_id}#{index}"] = (model, own)
        return used, advisors

    def _blocks(self, step: Step) -> list[Json]:
        """Thinking, text, then tool calls, as far as the number of records allows."""
        chance = self.chance
        size = chance.between(100, 900) if step.text_bytes is None else step.text_bytes
        text = {"type": "text", "text": chance.text(size) if step.text is None else step.text}
        has_text = step.text is not None or step.text_bytes or step.invalid_utf8
        needs_tool = step.agent or step.tool_input or step.result_data or step.result_bytes
        blocks: list[Json] = []
        if step.records == 1 and not (needs_tool or step.result is not None):
            return [text]
        if step.records > 2 and not step.interleaved:
            thought = chance.text(chance.between(100, 1500))
            blocks.append({"type": "thinking", "thinking": thought, "signature": chance.id("E")})
        if step.records > 1 and (has_text or not step.interleaved):
            blocks.append(text)
        while len(blocks) < step.records:
            name, given = "Bash", {"command": chance.text(chance.between(20, 300))}
            if step.agent and len(blocks) == step.records - 1:
                name, given = "Task", {"prompt": given["command"]}
            arguments = msgspec.json.decode(step.tool_input) if step.tool_input else given
            tool_id = chance.id("toolu")
            blocks.append({"type": "tool_use", "id": tool_id, "name": name, "input": arguments})
        return blocks

    def _result(self, step: Step, block: Json, agent: Agent | None = None) -> None:
        if block["type"] != "tool_use":
            return
        size = self.chance.result_size() if step.result_bytes is None else step.result_bytes
        text = self.chance.text(size) if step.result is None else step.result
        record = wire.tool_result(block["id"], text)
        if agent:
            record["toolUseResult"] = self._run_agent(agent, block["id"])
        elif step.result_data:
            record["toolUseResult"] = msgspec.json.decode(step.result_data)
        self.log.add(record)

    def _run_agent(self, agent: Agent, tool_id: str) -> Json:
        counted = self.counted and agent.layout != "none"
        with self.log.subagent(agent, tool_id) as log:
            thread = _Thread(self.generator, log, counted and not self.log.removed)
            thread.play(agent.steps)
        self.calls += thread.calls
        return wire.agent_result(log.header["agentId"], thread.tokens if agent.summary else None)

    def _replay(self, original: _Original, step: Step) -> None:
        log, changes = self.log, step.changes
        requests: dict[str, str] = {}
        for source in list(original.records):
            record = dict(source)
            if "session_id" in changes:
                record["sessionId"] = log.session_id
            if "requestId" in record and "request_id" in changes:
                fresh = self.chance.id("req")
                record["requestId"] = requests.setdefault(record["requestId"], fresh)
            if "no_request_id" in changes:
                record.pop("requestId", None)
            if "zeroed" in changes and record["type"] == "assistant":
                used = record["message"].get("usage", {}) | dict.fromkeys(
                    wire.BUCKET_FIELDS.values(), 0
                )
                used.pop("iterations", None)
                record["message"] = record["message"] | {"usage": used}
            log.add_copy(record, new_time="time" in changes)
        for key, call in list(original.calls.items()):
            if "zeroed" not in changes:
                self._enter(key, call)
            elif call.is_message:
                self._enter(key, replace(call, tokens=Tokens()))

    def _last_midnight(self) -> int:
        """A local midnight 24 to 48 hours ago, which is clear of every window's edge."""
        offset = self.generator.recipe.utc_offset * HOUR
        return int(self.generator.times[0] + offset) // DAY * DAY - DAY - offset


def _early_tokens(step: Step, final: Tokens) -> Tokens:
    if step.early == "placeholder":
        return replace(final, output=min(PLACEHOLDER_OUTPUT, final.output))
    if step.early == "uncached" and final.output and not (step.omit or step.nulls):
        return Tokens(input=final.total - final.output)
    return final
