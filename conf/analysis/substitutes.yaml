# The substitutes that tell a verb's two commonest frames apart: Arefyev et al. (2019), table 5.
defaults:
  - /features@substitutes: substitutes
  - _self_

_target_: frameind.evaluation.analyses.TellingSubstitutes
verbs: null # by default, the four whose second frame is commonest
min_share: 0.4 # of the uses of either frame
top: 10 # from each end of the ranking
