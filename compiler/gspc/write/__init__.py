"""The one place that changes files in an output folder."""
