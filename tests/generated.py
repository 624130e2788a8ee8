"""The committed files that are made from other files. `make generated` rewrites them."""

import msgspec

from harness.base.files import as_json, write_whole
from harness.counting.faults import BY_NAME
from harness.nightly import baseline, watch
from harness.scenarios import catalogue
from harness.scenarios.corpus import REFERENCE_TIME, reference_times
from harness.scenarios.generator import Generator
from harness.scenarios.manifest import manifest
from harness.tracker.target import Definition
from tests.support import ROOT, tokenaudit

_NOTICE = "<!-- Made by `make generated`. -->"
_SUITES = {
    "core": "The default.",
    "full": "`--suite full` runs core and these, all seen in real logs.",
    "hardening": "No real log is known to hold these, so a failure is worded as advice.",
}


def files():
    made = {"docs/invariants.md": _invariants(), "docs/results.md": _results()}
    made["docs/target.schema.json"] = as_json(
        {"$schema": "https://json-schema.org/draft/2020-12/schema"}
        | msgspec.json.schema(Definition)
    ).decode()
    for name in catalogue.built_in(*_SUITES):
        scenario = catalogue.load(name)
        generator = Generator(scenario.recipe, scenario.seed, reference_times(scenario.recipe))
        list(generator.transcripts())
        truth = manifest(scenario, generator.ledger, REFERENCE_TIME)
        made[f"manifests/{name}.json"] = as_json(truth).decode()
    return made


def _table(*rows):
    cells = [[cell.replace("<", "\\<").replace("|", "\\|") for cell in row] for row in rows]
    cells.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _invariants():
    parts = [
        "# Invariants and faults",
        _NOTICE,
        "Each scenario holds one shape of transcript, and has a right answer within its scope.",
    ]
    for suite, about in _SUITES.items():
        rows = [("Scenario", "Shape", "Right answer", "Scope", "Sources")]
        for name in catalogue.built_in(suite):
            recipe = catalogue.load(name).recipe
            links = (
                f"[{s}](https://github.com/{s.replace('#', '/issues/')})" for s in recipe.sources
            )
            answer = recipe.answer + " Never red." * recipe.never_red
            rows.append((f"`{name}`", recipe.shape, answer, recipe.scope, ", ".join(links)))
        parts += [f"## {suite}", about, _table(*rows)]
    faults = [(f"`{name}`", fault.says, fault.fix) for name, fault in BY_NAME.items()]
    parts += ["## Faults", _table(("Fault", "The tracker", "Fix"), *faults)]
    return "\n\n".join(parts) + "\n"


def _results():
    watched = watch.load(ROOT / "watch.yaml")
    rows = [("Tracker", "Version", "Revision", "core", "full", "Faults")]
    for name in watched.settings.targets:
        for version, known in baseline.load(watched.baseline(name)).versions.items():
            wrong = {s for s, pinned in known.scenarios.items() if baseline.wrong_numbers(pinned)}
            cells = [
                f"red on {count} of {len(own)}" if count else f"green on {len(own)}"
                for suites in (["core"], ["core", "full"])
                for own in [known.scenarios.keys() & catalogue.built_in(*suites)]
                for count in [len(wrong & own)]
            ]
            if not known.is_measured:
                cells = ["not measured"] * 2
            faults = ", ".join(f"`{fault}`" for fault in known.faults) or known.reason
            revision = known.revision.removeprefix("sha256:").removeprefix("sha512-")[:12]
            label = name + " (ours, not a real tracker)" * (name == "example")
            rows.append((label, version, f"`{revision}`", *cells, faults))
    about = (
        "These are the committed [baselines](../baselines), from `make nightly` on "
        "[watch.yaml](../watch.yaml). A count is of the scenarios that the tracker's probes cover. "
        "To repeat a row, run `tokenaudit verify TRACKER@VERSION --suite full`. A watched version "
        "that is missing here has not been run."
    )
    return "\n\n".join(["# Current results", _NOTICE, about, _table(*rows)]) + "\n"


if __name__ == "__main__":
    for path, content in files().items():
        write_whole(ROOT / path, content)
    example = ROOT / "harness/targets/example/baseline.json"
    record = tokenaudit("verify", "example@all", "--no-reduce", "--json", "-").stdout
    compact = msgspec.json.encode(msgspec.json.decode(record))
    write_whole(example, compact.replace(b',{"', b',\n{"') + b"\n")
