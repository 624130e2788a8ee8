shape: The parent's toolUseResult.usage repeats a subagent's last usage.
answer: Count the subagent's own record only.
scope: Every writer that has subagents.
sessions:
  - steps:
      - agent:
          summary: true
          steps:
            - {repeat: 2}
      - {}
