"""What every puzzle shares: documents, findings, the plug-in, and the engine that judges.

Read `findings` first, which is what a method may say; then `engine` and `known`, which make an
answer of that; then `plugin`, which is what a puzzle supplies.
"""
