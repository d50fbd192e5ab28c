_target_: frameind.hardware.Hardware
accelerator: auto
devices: 1
num_nodes: 1
precision: auto
enable_progress_bar: true
