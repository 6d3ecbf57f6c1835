"""What the puzzles' searches share.

Each module stands alone. Read `turns` first, by which searches share the time.
"""
