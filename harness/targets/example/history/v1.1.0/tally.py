def messages(replies):
    """Wrong: the first record of a message may hold a placeholder for its output."""
    first = {}
    for reply in replies:
        first.setdefault(reply["id"], reply)
    return list(first.values())
