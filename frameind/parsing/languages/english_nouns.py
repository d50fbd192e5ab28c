"""The words that stand around English event nouns."""

from frameind.parsing.languages.base import words

SURE_SUPPORTS = words("carry_out commit conduct incur inflict perform suffer sustain undergo undertake wage")
"""Support verbs whose object is nearly always an event."""
SUPPORTS = SURE_SUPPORTS | words("do experience give have hold launch make receive stage take")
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
IN_PREPOSITIONS = words(
    "addition comparison conclusion contrast fact order process regard respect response result turn"
)
"""After "in", "as" or "with" these are parts of a set phrase: "in addition to", "as a result"."""
OPENING_PREPOSITIONS = words("as in with")

PATIENT_MARKER, AGENT_MARKER = "of", "by"
DEFINITE = words("the this that these those")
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

EVENT_CONTEXTS = frozenset(
    [f"nsubj of {verb}" for verb in words("begin ensue erupt happen last occur")]
    + [f"obj of {verb}" for verb in words("cause delay postpone prevent survive trigger witness")]
    + [f"under {marker}" for marker in words("after amid before during following pending since until")]
    + ["in of result", "of of cause", "of of risk"]
)
"""Where only events stand, as ``parsing.nouns.cues`` spells it. SemCor has too few uses of most of them."""
THING_CONTEXTS = frozenset(
    [f"obj of {verb}" for verb in words("buy carry clean hang install lock mount open operate paint sell")]
    + [f"nsubj of {verb}" for verb in words("contain hang lie sit stand weigh")]
    + [f"under {marker}" for marker in words("above behind below beneath beside inside near off onto")]
)

TIMES_OR_EVENTS = words("fall march shift")
DATING = words("day early evening every last late morning next night this")
DATING_PREPOSITIONS = words("by during for in until")
HARMS = words("break bruise crush damage die fracture hit hurt injure injury kill strike suffer sustain")
