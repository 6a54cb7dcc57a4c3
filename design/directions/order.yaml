# The order in which directions are listed; the first is the default. Folders not named here follow by name.
- calm
- vivid
- toy
- animals
- paper
- signpost
- macaron
