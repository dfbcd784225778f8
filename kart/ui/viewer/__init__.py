"""Watching a replay: the table with a timeline, charts and the review."""
