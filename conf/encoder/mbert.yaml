_target_: frameind.encoders.Transformer
name: google-bert/bert-base-multilingual-cased
revision: null # a commit or branch; null is the commit that frameind pins for this name, or else main
