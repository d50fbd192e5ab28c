import json

import pytest


def test_a_users_encoder_and_clusterer_come_from_their_own_folder(run, own_job, result):
    overrides = own_job(
        "encoder=initials", "clusterer@frames.clusterer=largest", "frames.features.word=first"
    )
    annotations, cold = result(run("induce", *overrides))
    pairs = {
        (record["text"][predicate["spans"][0][0]].lower(), predicate["frame"])
        for record in map(json.loads, annotations.splitlines())
        for predicate in record["predicates"]
    }
    assert len(pairs) == len(dict(pairs)) == len({frame for _, frame in pairs}) > 10
    assert result(run("induce", *overrides)) == (
        annotations,
        cold | {"computed": 0, "cached": cold["computed"]},
    )
    assert result(run("induce", "+encoder.width=7", *overrides))[1] == cold


def test_a_target_that_does_not_exist_is_named(run, job):
    with pytest.raises(SystemExit, match=r"error: .*own_parts\.Absent"):
        run("induce", *job("frames.clusterer._target_=own_parts.Absent"))
