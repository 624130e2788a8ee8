"""The data that the dashboard's page fetches."""

from typing import Any

from dashboard import get_dashboard_data


def daily(context: Any) -> Any:
    return get_dashboard_data()["daily_by_model"]


models = daily


def sessions(context: Any) -> Any:
    return get_dashboard_data()["sessions_all"]
