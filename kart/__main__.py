"""`python -m kart`, and the script that the packaged program starts with."""

import sys

from kart.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
