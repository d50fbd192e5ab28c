_target_: frameind.encoders.Transformer
name: google-bert/bert-large-uncased
revision: null
