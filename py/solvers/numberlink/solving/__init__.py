"""Finding a solution, a second one, or the reason why there is none."""
