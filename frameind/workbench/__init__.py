"""The local web application, and the questions that it shares with the Python API."""
