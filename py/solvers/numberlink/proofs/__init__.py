"""Certificates for Lean. Nothing here is trusted: it only suggests what Lean should check."""
