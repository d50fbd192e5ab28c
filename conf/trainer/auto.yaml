_target_: frameind.hardware.Hardware
accelerator: auto
devices: 1
num_nodes: 1
precision: auto
enable_progress_bar: true
batch_tokens: null # the most subwords in a batch; null is 32,768 on a GPU and 1,024 on a CPU
