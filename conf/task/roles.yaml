# GRANNy's role head: logistic regression over hidden states and designed features.
_target_: frameind.training.roles.RoleTraining
features:
  _target_: frameind.features.designed.RoleFeatures
  layers: [-4, -3, -2, -1]
  scale: 10 # of the designed features
  without: [] # verb, argument, designed, or a designed feature's name
classes: 14 # the commonest roles
folds: 5
l2: [1000, 300, 100, 30, 10, 3, 1] # cross-validation chooses one
