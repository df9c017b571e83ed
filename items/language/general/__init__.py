"""The functions of every language that has none of its own. They read its YAML and its lexicon."""
