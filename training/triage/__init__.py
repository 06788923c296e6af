"""Rebuilds the triage encoder."""
