def messages(replies):
    """Wrong: a message is logged once for each of its content blocks."""
    return list(replies)
