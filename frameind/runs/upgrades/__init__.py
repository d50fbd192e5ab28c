"""Reading what earlier releases stored: a run's text, a lexicon's vectors, and the code that a config names.

A lexicon's format has only gained keys, so the defaults in ``lexicon.schema`` open it.
Trained models have had one format, and name no code.
"""
