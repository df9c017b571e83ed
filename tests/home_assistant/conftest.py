import os

# `make test-home-assistant` installs Home Assistant, and names its Python here.
collect_ignore_glob = [] if os.environ.get("HOME_ASSISTANT_PYTHON") else ["test_*.py"]
