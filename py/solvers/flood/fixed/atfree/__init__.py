"""Flood-It in polynomial time on AT-free graphs. docs/at-free.md has the main proof.

An *asteroidal triple* (AT) is three vertices, each two joined by a path that avoids the third and
its neighbours. A *block* at v is a component of the graph without v and its neighbours.

A vertex is *touched* when it is in the territory or next to it. Its *home* is its block that holds
the source, so it is touched exactly when the territory has left its home. Its *gates* are the
vertices just outside its home.

A colour's last call is *free*, and other calls are *paid*. Sets of vertices are bits of integers.

Read `method` first. It goes through `recognition`, `order` and `searches` in turn.
"""
