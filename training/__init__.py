"""Rebuilds the shipped weights. Not installed."""
