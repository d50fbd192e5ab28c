_target_: frameind.tracking.tracker.CsvTracker
