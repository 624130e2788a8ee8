import click


@click.command()
@click.option(
    "--prune",
    "days",
    type=click.IntRange(0),
    is_flag=False,
    flag_value=30,
    metavar="[DAYS]",
    help="Remove what has not been used for DAYS (30 unless given; 0 removes all).",
)
def command(days: int | None) -> None:
    """Show or prune the cache of installed trackers."""
    from harness.base.locations import cache_dir
    from harness.sources import store

    entries = [entry for entry in store.entries() if entry.idle_days >= (days or 0)]
    for path, size, idle_days in entries:
        if days is not None:
            store.remove(path)
        click.echo(
            f"{size / 1e6:9,.1f} MB  {idle_days:4.0f} days idle  {path.parent.name}/{path.name}"
        )
    state = "in" if days is None else "removed from"
    click.echo(f"{sum(entry.size for entry in entries) / 1e6:9,.1f} MB  {state} {cache_dir()}")
