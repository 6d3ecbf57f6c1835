"""Text to puzzle documents, and back: JSON, links, typed grids and other tools' formats.

Read `reading` first, which tries each format on a `text` and gets `items`. `writing` goes back.
"""
