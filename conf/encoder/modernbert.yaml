_target_: frameind.encoders.Transformer
name: answerdotai/ModernBERT-base
revision: null
