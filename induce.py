"""The same as `frameind induce`; --help gives examples."""

import sys

from frameind.cli import main

if __name__ == "__main__":
    main(["induce", *sys.argv[1:]])
