"""Baking: functions from bytes and options to the assets that targets share."""
