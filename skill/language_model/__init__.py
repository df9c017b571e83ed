"""The household's optional language model. Import these modules only where MODEL_URL is set."""
