"""A right tracker that loads every record into SQLite and lets a window function choose."""

import glob
import json
import os
import re
import sqlite3

QUERY = """
with replies as (
  select line ->> '$.message.id' as id, line -> '$.message.usage' as usage, row_number() over (
    partition by line ->> '$.message.id'
    order by line ->> '$.message.usage.output_tokens' desc,
      ifnull(line ->> '$.message.usage.input_tokens', 0)
      + ifnull(line ->> '$.message.usage.cache_read_input_tokens', 0)
      + ifnull(line ->> '$.message.usage.cache_creation_input_tokens', 0) desc, rowid desc
  ) as rank
  from lines
  where line ->> '$.type' = 'assistant' and line ->> '$.message.model' != '<synthetic>'
), calls as (
  select usage from replies where rank = 1
  union all
  select step.value from replies, json_each(usage, '$.iterations') as step
  where rank = 1 and step.type = 'object' and step.value ->> '$.type' = 'advisor_message'
)
select total(usage ->> '$.input_tokens'), total(usage ->> '$.output_tokens'),
  total(usage ->> '$.cache_creation_input_tokens'), total(usage ->> '$.cache_read_input_tokens')
from calls
"""


def count():
    database = sqlite3.connect(":memory:")
    database.execute("create table lines (line)")
    for path in glob.glob(os.path.expanduser("~/.claude/projects/**/*.jsonl"), recursive=True):
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            rows = [(line,) for line in file]
        database.executemany("insert into lines select ?1 where json_valid(?1)", rows)
    query = re.sub(r"([\w.]+) ->>? ('[^']*')", r"json_extract(\1, \2)", QUERY)  # for older SQLite
    sums = database.execute(query).fetchone()
    return dict(zip(("input", "output", "cache_write", "cache_read"), sums, strict=True))


if __name__ == "__main__":
    print(json.dumps(count()))
