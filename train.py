"""The same as `frameind train`; --help gives examples."""

import sys

from frameind.cli import main

if __name__ == "__main__":
    main(["train", *sys.argv[1:]])
