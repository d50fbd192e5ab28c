_target_: frameind.encoders.Transformer
name: google-bert/bert-base-uncased
revision: null
