"""Steps that the workbench saved outlast an editor that writes corrections.yaml without them."""

import pytest

from frameind import InputError, Lexicon
from frameind.lexicon.corrections import Correction
from frameind.runs.exporting import export
from frameind.workbench.served_run import ServedRun

RENAME, DESCRIBE = (
    {"rename": "Bringing", "to": "Carrying"},
    {"describe": "Carrying", "definition": "To bear."},
)
DROP, BY_HAND = {"drop": ["Damaging"]}, {"drop": ["Self_motion"]}


def correct(folder, *steps):
    """Each by a workbench that is then stopped."""
    for step in steps:
        (served := ServedRun(folder)).correct(served.read().name, [Correction.of(step)])


def save_in_editor(folder, text="- drop: Self_motion\n"):
    (folder / "lexicon/corrections.yaml").write_text(text)


def list_erased(folder):
    return [step.record() for step in ServedRun(folder).read().erased]


def test_erased_steps_are_offered_and_put_back_after_the_editors_own(folder, serve):
    correct(folder, RENAME, DESCRIBE)
    save_in_editor(folder)
    tab = serve(folder)
    assert tab.read("corrections")["erased"] == [RENAME, DESCRIBE]
    assert tab.change("correct", DROP).json()["erased"] == [RENAME, DESCRIBE]
    assert "no frame 'Carrying'" in tab.change("restore", index=1).json()["error"]
    answer = tab.change("restore").json()
    assert (answer["steps"], answer["erased"]) == ([RENAME, DESCRIBE], [])
    assert Lexicon.load(folder).corrections == [BY_HAND, DROP, RENAME, DESCRIBE]
    save_in_editor(folder)
    assert list_erased(folder) == [DROP, RENAME, DESCRIBE]


def test_a_step_that_is_put_back_without_its_rename_does_not_split_the_frame(folder, serve):
    correct(folder, RENAME, {"move": "run", "to": "Carrying"})
    save_in_editor(folder, "")
    assert "'Carrying' is gone" in serve(folder).change("restore", index=1).json()["error"]


def test_a_dismissed_step_is_forgotten_and_the_others_are_not(folder, serve):
    correct(folder, DROP, RENAME)
    (folder / "lexicon/corrections.yaml").unlink()
    tab, other = serve(folder), serve(folder)
    assert tab.change("dismiss", index=0).json()["erased"] == list_erased(folder) == [RENAME]
    assert other.change("dismiss", index=0).status_code == 409
    assert tab.change("dismiss", index=1).status_code == 400
    assert tab.change("dismiss").json()["erased"] == list_erased(folder) == []


@pytest.mark.parametrize("by", ["page", "python"])
def test_a_step_that_was_taken_back_is_not_offered(folder, by):
    correct(folder, DROP)
    save_in_editor(folder)
    correct(folder, RENAME, DESCRIBE)
    if by == "page":
        (served := ServedRun(folder)).undo(served.read().name)
    else:
        (lexicon := Lexicon.load(folder)).undo()
        lexicon.save(folder)
    assert list_erased(folder) == [DROP]
    save_in_editor(folder)
    assert list_erased(folder) == [RENAME, DROP]


def test_a_step_written_by_hand_may_be_deleted_by_hand_and_the_layout_may_change(folder):
    save_in_editor(folder)
    correct(folder, RENAME)
    save_in_editor(folder, "- {to: Carrying, rename: Bringing}\n")
    assert list_erased(folder) == []


def test_a_step_is_missed_though_an_equal_one_stands_before_it(folder):
    back = {"rename": "Carrying", "to": "Bringing"}
    save_in_editor(folder, text := "- rename: Bringing\n  to: Carrying\n")
    correct(folder, back, RENAME)
    save_in_editor(folder, text)
    assert list_erased(folder) == [back, RENAME]


def test_export_names_the_erased_steps_and_keeps_them(folder, caplog):
    correct(folder, DROP)
    export(folder)
    assert "lacks" not in caplog.text
    save_in_editor(folder)
    export(folder)
    assert 'lacks 1 step that the workbench saved: {"drop": ["Damaging"]}' in caplog.text
    assert list_erased(folder) == [DROP]


def test_the_list_is_as_private_as_the_corrections_and_damage_to_it_is_named(folder):
    (folder / "lexicon/corrections.yaml").chmod(0o600)
    correct(folder, DROP)
    path = folder / "lexicon/saved_steps.json"
    assert path.stat().st_mode & 0o777 == 0o600
    path.write_text("[1")
    with pytest.raises(InputError, match=r"saved_steps\.json is damaged"):
        ServedRun(folder)
