_target_: frameind.cli.wandb_tracker.WandbTracker
project: frameind
entity: null
group: null  # a sweep's jobs share one
name: null
mode: null  # online, offline or disabled; by default WANDB_MODE, or else online if logged in
timeout: 20  # seconds to wait for the server, at the start and at the end
sentences: false  # also log an example of each frame
