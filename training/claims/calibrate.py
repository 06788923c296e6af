"""Fitting the confidence of a claim, on tuning rows that the encoder never saw."""

from pathlib import Path

import torch
from sklearn.linear_model import LogisticRegression
from tokenizers import Tokenizer

from careguard.checks.claims.reader import Reading
from training.claims.network import Network
from training.claims.probes import claim_features


def calibration(network: Network, tokenizer: Tokenizer, data: Path) -> list[float]:
    """A weight for each of `Reading.features`, and the bias."""

    def read(evidence: str, claim: str) -> Reading:
        with torch.no_grad():
            return Reading.of(network(torch.tensor([tokenizer.encode(evidence, claim).ids]))[0].tolist())

    features, labels = zip(*claim_features(data, read), strict=True)
    model = LogisticRegression().fit(features, labels)
    return [round(float(value), 3) for value in (*model.coef_[0], model.intercept_[0])]
