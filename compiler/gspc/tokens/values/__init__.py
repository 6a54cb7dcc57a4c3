"""What the text of a value means, type by type."""
