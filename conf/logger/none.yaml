_target_: frameind.cli.tracker.Tracker
