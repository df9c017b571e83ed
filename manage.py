#!/usr/bin/env python
"""The `custody` command, for a checkout."""

from custody_site.cli import main

if __name__ == "__main__":
    main()
