"""Answers assembled from the knowledge base, for a guard that has no language model."""

from careguard.composer.answer import Composed, compose

__all__ = ["Composed", "compose"]
