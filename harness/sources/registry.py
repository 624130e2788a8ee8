"""What PyPI and npm have in common: numbered releases that never change."""

import re
from abc import abstractmethod
from functools import cached_property
from pathlib import Path

from harness.base.errors import BadInputError, NotMeasuredError, suggest
from harness.base.files import write_whole
from harness.sources import store
from harness.sources.source import Revision, Source, UnreachableError, as_release, in_order
from harness.sources.tools import ToolError

LISTING_SECONDS = 45
_NO_ANSWER = re.compile(
    r"timed out|ECONN|ENOTFOUND|EAI_AGAIN|ENETUNREACH|ETIMEDOUT|\bE5\d\d|Failed to fetch"
    r"|Retrying .* connection broken|error sending request",
    re.I,
)


class Registry(Source):
    def __init__(self, kind: str, package: str) -> None:
        self.package, self.origin = package, f"{kind}:{package}"

    @abstractmethod
    def _list(self) -> list[str]: ...

    @abstractmethod
    def _build(self, version: str, folder: Path) -> None: ...

    def versions(self) -> list[Revision]:
        return self._versions

    @cached_property
    def _versions(self) -> list[Revision]:
        saved = store.place("downloads", self.origin, self.origin) / "versions"
        try:
            names = self._list()
            with store.lock(saved.parent):
                write_whole(saved, "\n".join(names))
        except ToolError as error:
            if not saved.exists():
                raise failure(error, f"list {self.package}") from None
            self.offline, names = True, saved.read_text(errors="replace").split()
        return in_order(Revision(name, name, as_release(name)) for name in names)

    def resolve(self, version: str) -> Revision:
        if not re.fullmatch(r"v?\d[\w.+-]*", version) or not (release := as_release(version)):
            known = [revision.version for revision in self.versions()]
            hint = suggest(version, [*known, "latest", "all"])
            raise BadInputError(f"{self.package} has no version {version}. {hint}")
        return Revision(version.removeprefix("v"), version.removeprefix("v"), release)

    def _installed(self, revision: Revision, runtime: str) -> Path:
        def build(folder: Path) -> None:
            known = [r.version for r in self.versions()]
            if revision.version not in known and not self.offline:
                raise NotMeasuredError(
                    f"the registry does not offer {self.package} {revision.version}: it was "
                    f"withdrawn or never published. {suggest(revision.version, known)}"
                )
            try:
                self._build(revision.version, folder)
            except ToolError as error:
                raise failure(error, f"install {self.package}") from None

        label = f"{self.package}-{revision.version}"
        return store.ensure(store.place("installs", label, self.origin, label, runtime), build)


def failure(error: ToolError, action: str) -> NotMeasuredError:
    if _NO_ANSWER.search(str(error)):
        return UnreachableError(
            f"cannot reach the registry to {action}. "
            "Check the network, and the registry settings of pip or npm."
        )
    # A registry's address is the user's own business, and can hold a token.
    said = re.sub(r"\w+://\S+", "the registry", str(error))
    return NotMeasuredError(f"could not {action}: {said[-400:]}")
