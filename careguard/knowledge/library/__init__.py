"""What an operator adds to the core pack, in versions that are staged, approved and rolled back."""

from careguard.knowledge.library.versions import Library, Tally, Update

__all__ = ["Library", "Tally", "Update"]
