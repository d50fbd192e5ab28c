"""The Python API, which docs/python.md describes."""
