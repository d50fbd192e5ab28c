"""The models that learn from labels: the role head, and the metric for frames."""
