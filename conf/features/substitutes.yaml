_target_: frameind.features.Substitutes
pattern: ${pattern.text}
k: 40
bias: false
context: 0
window: null
