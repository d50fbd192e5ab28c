"""The words that stand around English event nouns."""

from frameind.parsing.languages.base import words

SUPPORTS = words("""
    carry_out commit conduct do experience give have hold incur inflict launch make perform receive stage
    suffer sustain take undergo undertake wage
""")
"""Beside an event noun they add no event of their own: to make a decision is to decide."""
SUPPORTS_OF_SOME = {
    "pay": words("visit"),
    "reach": words("agreement compromise conclusion decision settlement"),
}
"""Support verbs only beside these nouns: to pay a visit is to visit, but to pay a fine is to pay."""
UNDERGOING = words("experience have incur receive suffer sustain undergo")
"""The support verbs whose subject the event happens to."""
HAVING = "have"
"""Its subject undergoes an injury, but holds a meeting."""

PATIENT_MARKER, AGENT_MARKER = "of", "by"
DENYING = words("absence avert avoid avoidance lack prevent prevention")
"""The event below one of these did not happen."""
BRINGING_ABOUT = words("cause happen occur produce result trigger")
"""The event below one of these happened if theirs did."""
PROSPECTS = words("""
    case chance danger fear hazard likelihood need plan possibility recommend request require risk schedule
    threat threaten
""")
UNSURE_ADJECTIVES = words("future planned possible potential proposed suspected")
MEASURES = words("% degree foot inch kilometer kilometre meter metre mile percent point")
"""A fall of three metres has no object."""
SEASONS = words("fall spring")
SEASON_MODIFIERS = words("last next early late")
HAPPENINGS = words("activity case episode event incident job operation process session spree task work")
"""A gerund before one of these names the event: "a shooting incident"."""
