def messages(replies):
    """Each message once, by its record with the most output."""
    by_output = sorted(replies, key=lambda reply: reply["usage"].get("output_tokens") or 0)
    return list({reply["id"]: reply for reply in by_output}.values())
