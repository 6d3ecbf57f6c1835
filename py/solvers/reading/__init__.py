"""Text to puzzle documents: JSON, typed grids and other tools' formats."""
