"""Speed benchmarks. Their model is scripted, so they yield no quality figure."""
