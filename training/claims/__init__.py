"""Rebuilds the claim reader."""
