"""How fast Custody answers, beside two baselines. docs/performance.md gives the method."""
