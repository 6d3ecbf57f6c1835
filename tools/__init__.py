"""Set-up, build and test scripts. They use the standard library alone, so they run anywhere."""
