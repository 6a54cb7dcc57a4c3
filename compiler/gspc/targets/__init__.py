"""A target turns the model and the baked assets into files in memory. It opens no source and writes nothing."""
