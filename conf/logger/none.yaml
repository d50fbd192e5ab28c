_target_: frameind.tracking.tracker.Tracker
