"""Plays a recipe: makes each call, enters it in the ledger, and logs it as the writer would."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import ceil, inf

import msgspec
from msgspec.structs import replace

from harness.counting.calls import Call, Tokens, tokens_by_model
from harness.counting.figures import DAY, HOUR, duration
from harness.scenarios import reply, wire
from harness.scenarios.chance import Chance
from harness.scenarios.ledger import Ledger
from harness.scenarios.log import Log, Transcript
from harness.scenarios.recipe import Agent, Recipe, Session, Step, replies
from harness.scenarios.wire import Json

_USUAL_SESSION = 200  # messages, when a recipe is scaled up
_LONGEST_SESSION_MS = 20 * 60_000
_USUAL_PAUSE_MS = 2000


@dataclass
class _Original:
    """A named step's records and calls, for replays."""

    records: list[Json] = field(default_factory=list)
    calls: list[tuple[str, Call]] = field(default_factory=list)


class Generator:
    """`times` has the time of each read so far. The result is the state at the last of them."""

    def __init__(
        self, recipe: Recipe, seed: int, times: Sequence[float], messages: int | None = None
    ) -> None:
        self.recipe, self.times = recipe, times
        self.seed = seed if recipe.seed is None else recipe.seed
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
        chance.is_terse = self.recipe.terse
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
        self.calls: dict[str, Call] = {}
        self.message_id = self.request = ""
        self.tokens: Tokens | None = None
        self.original: _Original | None = None
        self.awaits_prompt = True

    def play(self, steps: list[Step], stretch: int = 1) -> None:
        generator, log = self.generator, self.log
        steps = steps * stretch
        for number, step in enumerate(steps, 1):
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
                    self._reply(step, ends_thread=number == len(steps))
                else:
                    self._other(step)

    def _other(self, step: Step) -> None:
        log = self.log
        if step.replay:
            self._replay(self.generator.originals.get(step.replay, _Original()), step)
        elif step.error:
            log.add(wire.api_error(self.chance.uuid(), step.error == "zero_usage"))
        elif step.cost_state:
            used = tokens_by_model(self.calls.values())
            log.add_line(msgspec.json.encode(wire.cost_state(log.session_id, used)))
        elif step.broken:
            block = {"type": "text", "text": self.chance.text(200)}
            used_now = wire.usage(self.chance.tokens())
            body = wire.assistant(self.chance.id("msg"), None, step.model, block, None, used_now)
            line = msgspec.json.encode(log.header | body)
            log.add_line(line[: line.rindex(b'"service_tier"')], whole=step.broken == "line")
        else:
            log.add_line((step.raw or "").encode())

    def _reply(self, step: Step, ends_thread: bool) -> None:
        log, chance = self.log, self.chance
        if step.spans_midnight:
            log.time = self._last_midnight() * 1000 - log.pause * (1 + self.awaits_prompt) - 1
        if self.awaits_prompt and step.prompt:
            log.add(wire.prompt(chance.text(chance.size(20, 400)) + " …" * (not chance.is_terse)))
        if step.message_id == "own" or not self.message_id:
            self.message_id = chance.id("msg")
        if step.request_id != "previous" or not self.request:
            self.request = chance.id("req")
        request = None if step.request_id == "none" else self.request
        final = self.tokens = reply.final_tokens(step, chance, self.tokens)
        final_usage = reply.usage(step, final, is_final=True, is_recent="entrypoint" in log.header)
        blocks = reply.blocks(step, chance, ends_thread)
        stop = "tool_use" if blocks[-1]["type"] == "tool_use" else "end_turn"
        call = None
        for number, block in enumerate(blocks, 1):
            is_last = number == len(blocks)
            tokens = final if is_last else reply.early_tokens(step, final, number)
            used = (
                final_usage
                if tokens is final
                else reply.usage(step, tokens, is_final=False, is_recent=False)
            )
            has_stop = step.stop_reason == "all" or (is_last and step.stop_reason == "last")
            reason = stop if has_stop else None
            record = wire.assistant(self.message_id, request, step.model, block, reason, used)
            if call and step.same_time and not step.interleaved:
                log.time -= log.pause
            if not log.add(record, step.last_record if is_last else None, step):
                break
            call = Call(call.time if call else log.logged, step.model, tokens, log.session_id)
            if step.iterations and tokens is final:
                for index, model, own in reply.advisors(step, final):
                    advisor = Call(log.logged, model, own, log.session_id, is_message=False)
                    self._enter(f"{self.message_id}#{index}", advisor)
            if step.interleaved and not is_last:
                self._result(step, block)
        if call:
            self._enter(self.message_id, call)
        self.awaits_prompt = stop == "end_turn"
        if not log.is_future:
            self._result(step, blocks[-1], step.agent)

    def _enter(self, key: str, call: Call) -> None:
        if self.counted and not self.log.removed:
            self.generator.ledger.enter(key, call, self.log.own_file)
            self.calls[key] = call
            if self.original:
                self.original.calls.append((key, call))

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
        self.calls |= thread.calls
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
                if used.get("iterations"):
                    used["iterations"] = []
                record["message"] = record["message"] | {"usage": used}
            log.add_copy(record, new_time="time" in changes)
        for key, call in list(original.calls):
            if "zeroed" not in changes:
                self._enter(key, call)
            elif call.is_message:
                self._enter(key, replace(call, tokens=Tokens()))

    def _last_midnight(self) -> int:
        """A local midnight 24 to 48 hours ago, which is clear of every window's edge."""
        offset = self.generator.recipe.utc_offset * HOUR
        return int(self.generator.times[0] + offset) // DAY * DAY - DAY - offset
