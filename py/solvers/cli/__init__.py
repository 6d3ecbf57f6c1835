"""The `gridproof` command."""
