_target_: frameind.tracking.wandb_tracker.WandbTracker
project: frameind
entity: null
group: null  # a sweep's jobs share one
name: null
mode: null  # online, offline or disabled; by default W&B's own setting, and offline with no login
timeout: 20  # seconds to wait for the server, at the start and at the end
sentences: false  # also log text: the tables of frames, verbs and labels, and an example of each frame
