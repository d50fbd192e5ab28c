_target_: frameind.encoders.Transformer
name: FacebookAI/xlm-roberta-base
revision: null
