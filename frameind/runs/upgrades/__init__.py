"""Reading what earlier releases stored: a run's text, and the code that its saved config names.

A lexicon's format has only gained keys, so the defaults in ``lexicon.schema`` are its upgrade.
Trained models have had one format, and name no code.
"""
