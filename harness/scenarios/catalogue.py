"""Finding scenarios: by suite, by name, or by the path of a recipe."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from harness.base import yamlfile
from harness.base.errors import BadInputError, suggest
from harness.base.locations import CORPORA
from harness.scenarios.corpus import Corpus, Scenario
from harness.scenarios.recipe import Recipe

CONTROL = "control"
DEFAULT_SEED = 1
SUITES = {
    "core": ("core",),
    "full": ("core", "full"),
    "hardening": ("hardening",),
    "captured": ("captured",),
}


def built_in(*folders: str) -> dict[str, Path]:
    """By name. A recipe is a file, and a captured corpus is a folder."""
    return {
        path.name.removesuffix(".yaml"): path
        for folder in folders or SUITES
        for path in sorted((CORPORA / folder).glob("*"))
        if path.suffix == ".yaml" or path.is_dir()
    }


def load(name: str, seed: int = DEFAULT_SEED) -> Corpus:
    known = built_in()
    if name in known:
        return _load(known[name], known[name].parent.name, seed)
    if not name.endswith((".yaml", ".yml")) and not Path(name).is_file():
        raise BadInputError(f"no scenario is named {name}. {suggest(name, known)}")
    scenario = _load(Path(name), "custom", seed)
    if scenario.name in known:
        scenario.name += "-custom"
    return scenario


def select(suite: str | None, names: Sequence[str], seed: int) -> list[Corpus]:
    """The control, then the suite, then the named ones."""
    if suite and suite not in SUITES:
        raise BadInputError(f"no suite is named {suite}. {suggest(suite, SUITES)}")
    paths = built_in(*SUITES[suite]) if suite else {}
    paths = {CONTROL: CORPORA / "core" / f"{CONTROL}.yaml"} | paths
    chosen = {name: _load(path, path.parent.name, seed) for name, path in paths.items()}
    for name in dict.fromkeys(names):
        corpus = load(name, seed)
        if corpus.suite == "custom" and corpus.name in chosen:
            raise BadInputError(f"{name}: two recipes are named {corpus.name}. Rename one.")
        chosen[corpus.name] = corpus
    return list(chosen.values())


def _load(path: Path, suite: str, seed: int) -> Corpus:
    if suite == "captured":
        from harness.scenarios.supplied import Supplied

        captured = Supplied(path.name, suite, path, scratch=None)
        version, _, script = path.name.partition("-")
        shape = f"The {script} script, as Claude Code {version} logged it."
        captured.recipe = replace(
            captured.recipe, shape=shape, answer="The counting rule's totals."
        )
        return captured
    return Scenario(path.stem, suite, yamlfile.load(path, Recipe), seed)
