"""Number tokens under `layout.` are switches: conditions name them, so that a direction can rearrange a page."""

SWITCH_PREFIX = "layout."
