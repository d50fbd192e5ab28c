"""What can be asked of a run. The server's routes and the Python API call the same functions."""
