"""`python -m training` rebuilds every shipped weight."""

from training.claims.__main__ import main as claims
from training.triage.__main__ import main as triage

triage()
claims()
