"""Events that a text denies or leaves open, and words that only look like events."""

import pytest

HAPPENED, NEGATED, OPEN = (False, False), (True, False), (False, True)
# Each text has one of these events.
LEMMAS = ("theft", "infection", "leak", "burst", "bleed", "bleeding", "injure")
DENIED = [
    "The audit found no sign of theft.",
    "We did not find any evidence of fraud or theft.",
    "There is no evidence that the tank cracked or burst.",
    "The roof showed no sign of leaking.",
    "There were no reports of signs of infection.",
    "She went home without any trace of infection.",
    "The vet ruled out an infection.",
    "The swab was negative for infection.",
    "Tests for infection were negative.",
    "The herd remained free from infection.",
    "The absence of infection pleased the vet.",
    "The clerk denied any theft.",
    "Infection was not observed.",
    "Theft: none",
    "Theft: N/A",
    "Thefts: 0",
    "Bleeding: absent",
    "Leak detected: No",
    "Signs of infection: none",
    "Passengers injured: none",
    "Fire: yes, theft: no, flood: yes",
    "Fire: yes\nTheft: no\nFlood: yes",
]
LEFT_OPEN = [
    "An infection could not be ruled out.",
    "Police have not ruled out theft.",
    "Theft: unknown",
]
STATED = [
    "The audit found signs of theft.",
    "No trace of the theft remains.",
    "There is no doubt that the tank burst.",
    "There was not only a fire but also a theft.",
    "The swab was positive for infection.",
    "The herd was not free of infection.",
    "The vet failed to detect an infection.",
    "The theft was not detected for years.",
    "Thefts were excluded from the survey.",
    "He did not deny that the tank burst.",
    "Fire: no, theft: yes",
    "Theft: no one was arrested",
    "Cause of infection: N/A",
]
LOOKALIKES = {
    "The cook washed the mixing bowls.": ["wash"],
    "She bought a sewing machine.": ["buy"],
    "The falling tree hit a car.": ["fall", "hit"],
    "Last fall we sold the boat.": ["sell"],
    "In the fall of 1989 the mill closed.": ["close"],
    "Her last fall broke her wrist.": ["fall", "break"],
    "He survived a fall of 2000 feet.": ["survive", "fall"],
}


@pytest.mark.parametrize(("texts", "right"), [(DENIED, NEGATED), (LEFT_OPEN, OPEN), (STATED, HAPPENED)])
def test_whether_it_happened(check, texts, right):
    def judge(sentences):
        return [(p.negated, p.hypothetical) for s in sentences for p in s.predicates if p.lemma in LEMMAS]

    check({text: [right] for text in texts}, judge, 0.9)


def test_seasons_and_the_purposes_of_things_are_no_events(check):
    check(LOOKALIKES, lambda sentences: [p.lemma for s in sentences for p in s.predicates], 0.85)


@pytest.mark.parametrize(
    ("parse", "negated"),
    [
        ("Inspected/ED/0/root -/PUNCT/1/punct no/INTJ/1/advmod", True),
        ("Inspected/ED/0/root -/PUNCT/1/punct yes/INTJ/1/discourse", False),
        ("She/PRON/2/nsubj voted/V/0/root -/PUNCT/2/punct no/INTJ/2/discourse", False),
    ],
)
def test_a_label_takes_its_answer_and_a_statement_does_not(given, parse, negated):
    assert [p.negated for p in given(parse).predicates] == [negated]
