"""The frozen, typed and located description of a game, which is all that checks and targets see."""
