"""Changes to a history under which a right total stays the same, or adds up."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from harness.scenarios.recipe import Recipe, Session, Step


def _renamed(recipe: Recipe) -> None:
    for session in recipe.sessions:
        session.sorts = "last" if session.sorts == "first" else "first"


def _copied(recipe: Recipe) -> None:
    copies = [Step(replay=step.name) for step in recipe.sessions[0].steps if step.name]
    recipe.sessions.append(Session(project=recipe.sessions[0].project, steps=copies))


def _split(recipe: Recipe) -> None:
    for step in recipe.steps():
        step.records += step.is_reply * 3


def _reworded(recipe: Recipe) -> None:
    for step in recipe.steps():
        if step.is_reply:
            step.text = (step.result or step.tool_input or "other words")[::-1]


def _joined(recipe: Recipe) -> None:
    recipe.sessions += [replace(session, project="other") for session in recipe.sessions]


RELATIONS: dict[str, Callable[[Recipe], None]] = {
    "renaming or reordering files changes no total": _renamed,
    "copying a file changes no total": _copied,
    "splitting a message further changes no total": _split,
    "changing text changes no total": _reworded,
    "the total of two unrelated corpora is the sum of theirs": _joined,
}


def related(recipe: Recipe, relation: str) -> Recipe:
    changed = msgspec.convert(msgspec.to_builtins(recipe), Recipe)
    RELATIONS[relation](changed)
    return changed
