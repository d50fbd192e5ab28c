"""The methods for arguments: generic roles, and the slots of each frame."""
