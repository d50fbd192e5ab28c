_target_: frameind.encoders.Transformer
name: google-bert/bert-base-multilingual-cased
revision: null
