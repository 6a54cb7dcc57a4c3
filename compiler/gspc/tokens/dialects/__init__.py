"""Files that hold several token documents, or one in a shape of its own, turned into plain layers."""
