"""Start KARTenspiel from a checkout."""

import sys

if __name__ == "__main__":  # Spawned workers import this file again, under another name.
    from kart.cli.main import main

    sys.exit(main())
