from frameind import Lexicon


def test_apply_and_grow_fill_the_saved_fields_for_new_text(folder, run, rows, tmp_path):
    lexicon = Lexicon.load(folder)
    price = {"verb": "buy", "value": "money", "unit": "USD"}
    lexicon.set_fields({"price": price, "bought": {"verb": "buy", "slot": "object"}})
    lexicon.save(folder)
    with (folder / "lexicon/corrections.yaml").open("a") as file:
        file.write("- field: local\n  takes: {verb: buy, where: {shop: Leith}}\n")
    (new := tmp_path / "new.csv").write_text("id,text\nN-1,She bought a van for $900.\n")

    applied = run("apply", f"lexicon={folder}", f"data.path={new}")
    [row] = rows(applied / "documents.csv")
    assert (row["doc"], row["bought"], row["price"], row["local"]) == ("N-1", "a van", "900", "")
    assert list(Lexicon.load(applied).fields) == ["price", "bought", "local"]
    *old, last = rows(run("grow", f"lexicon={folder}", f"data.path={new}") / "documents.csv")
    assert any(row["bought"] for row in old) and last["price_evidence"] == "She bought a van for $900."
