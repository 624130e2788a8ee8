"""Many trackers in one process. A probe is named TRACKER.VIEW."""

from functools import lru_cache

import in_sql
import tailer
import tracker


@lru_cache
def _output(name, now):
    others = {"in_sql": in_sql.count, "tailer": tailer.count}
    if name in others:
        return others[name]()
    return tracker.count(name.replace("_", "-").split("-plus-"))


def __getattr__(probe):
    return lambda context: _output(probe.partition(".")[0], context.now)
