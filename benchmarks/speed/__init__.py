"""How fast Custody answers, beside two baselines. benchmarks/README.md gives the method."""
