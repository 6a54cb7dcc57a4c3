"""New projects: a copy of a game that ships with gspc, and the files that help an editor with it."""
