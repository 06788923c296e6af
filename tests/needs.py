"""What some tests need from the machine. Lacking it skips the test; in CI a skip fails."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(not (SHARED / "data").is_dir(), reason="needs the public data in ../shared")
