"""Readers: the only stage that opens a project's files. Each turns one kind of source into part of the model."""
