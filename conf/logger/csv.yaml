_target_: frameind.cli.tracker.CsvTracker
