_target_: frameind.encoders.Transformer
name: FacebookAI/roberta-base
revision: null
