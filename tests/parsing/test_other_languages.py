"""German, Spanish and Dutch, with spaCy's real pipelines: `frameind setup de es nl`."""

import json
import os

import pytest

from frameind.formats import Source
from frameind.parsing import from_records
from frameind.parsing.pipelines import find_pipeline

# An event is its lemma, after ! if it is negated and ? if it is hypothetical, and its arguments.
EVENTS = {
    "de": {
        "Sie bringt ihm das Buch zurück.": "zurückbringen(nsubj Sie, iobj ihm, obj das Buch)",
        "Er hat das Buch zurückgebracht.": "zurückbringen(nsubj Er, obj das Buch)",
        "Sie versprach, das Buch zurückzubringen.": "?zurückbringen(nsubj Sie, obj das Buch)",
        "Die Pumpe wurde gestern vom Techniker in der Werkstatt repariert.": (
            "reparieren(obj Die Pumpe, time gestern, nsubj vom Techniker, place in der Werkstatt)"
        ),
        "Die Firma will das Werk im Herbst schließen.": (
            "?schließen(nsubj Die Firma, obj das Werk, time im Herbst)"
        ),
        "Der Fahrer war müde und fand den Weg nicht.": "!finden(nsubj Der Fahrer, obj den Weg)",
        "Er fährt zum Bahnhof.": "fahren(nsubj Er, zu: zum Bahnhof)",
        "Er fährt zu seiner Mutter.": "fahren(nsubj Er, zu: zu seiner Mutter)",
        "Der Arbeiter hat sich an der Hand verletzt.": "verletzen(nsubj Der Arbeiter, an: an der Hand)",
        "Wir haben keinen Fehler gefunden.": "!finden(nsubj Wir, obj keinen Fehler)",
        "Der Chef bat den Fahrer, den Wagen zu waschen.": "?waschen(nsubj den Fahrer, obj den Wagen)",
        "Er ging, ohne die Tür zu schließen.": "!schließen(nsubj Er, obj die Tür)",
        "Die Pumpe muss morgen geprüft werden.": "?prüfen(obj Die Pumpe, time morgen)",
        "Die Pumpe wurde geprüft und repariert.": "reparieren(obj Die Pumpe)",
        "Sie wird nach Berlin fahren.": "?fahren(nsubj Sie, nach: nach Berlin)",
        "Er beobachtet sie von dort aus.": "beobachten(nsubj Er, obj sie, von: von dort aus)",
        "DER FAHRER VERLOR DIE KONTROLLE.": "verlieren(nsubj DER FAHRER, obj DIE KONTROLLE)",
        "Das Seil riss.": "reißen(nsubj Das Seil)",
        "Gibt's Probleme?": "?geben(obj Probleme)",
        "Wir warten darauf.": "warten(nsubj Wir, auf: darauf)",
        "Schließen Sie das Ventil!": "?schließen(nsubj Sie, obj das Ventil)",
    },
    "es": {
        "El técnico reparó la bomba ayer en el taller.": (
            "reparar(nsubj El técnico, obj la bomba, time ayer, place en el taller)"
        ),
        "La bomba fue reparada por el técnico.": "reparar(obj La bomba, nsubj por el técnico)",
        "El jefe llamó al técnico.": "llamar(nsubj El jefe, obj al técnico)",
        "El tren salió del túnel.": "salir(nsubj El tren, de: del túnel)",
        "El tren llegó al pueblo.": "llegar(nsubj El tren, a: al pueblo)",
        "Ella le dio el libro a su hermano.": "dar(nsubj Ella, obj el libro, iobj a su hermano)",
        "Quiere dárselo mañana.": "?dar(iobj se, obj lo, time mañana)",
        "Vamos a repararla el lunes.": "?reparar(obj la, time el lunes)",
        "Quiero decírtelo.": "?decir(iobj te, obj lo)",
        "Lo vi en Madrid.": "ver(obj Lo, place en Madrid)",
        "Los vecinos se quejaron del ruido.": "quejar(nsubj Los vecinos, de: del ruido)",
        "Se vendieron tres casas.": "vender(obj tres casas)",
        "Nadie abrió la puerta.": "!abrir(nsubj Nadie, obj la puerta)",
        "El jefe obligó al conductor a lavar el coche.": "lavar(nsubj al conductor, obj el coche)",
        "Salió sin cerrar la puerta.": "!cerrar(obj la puerta)",
        "La empresa tiene que pagar la multa.": "?pagar(nsubj La empresa, obj la multa)",
        "Si llueve, nos quedaremos en casa.": "?quedar(place en casa)",
    },
    "nl": {
        "De monteur belt de klant op.": "opbellen(nsubj De monteur, obj de klant)",
        "Hij heeft de klant gisteren opgebeld.": "opbellen(nsubj Hij, obj de klant, time gisteren)",
        "Zij beloofde de klant op te bellen.": "?opbellen(nsubj Zij, obj de klant)",
        "Ik weet dat hij de klant opbelt.": "opbellen(nsubj hij, obj de klant)",
        "De klep is door de monteur vervangen.": "vervangen(obj De klep, nsubj door de monteur)",
        "Het bedrijf wil de fabriek in de herfst sluiten.": (
            "?sluiten(nsubj Het bedrijf, obj de fabriek, time in de herfst)"
        ),
        "Wij hebben geen fout gevonden.": "!vinden(nsubj Wij, obj geen fout)",
        "De baas vroeg de chauffeur om de auto te wassen.": "?wassen(nsubj de chauffeur, obj de auto)",
        "Hij vertrok zonder de deur te sluiten.": "!sluiten(nsubj Hij, obj de deur)",
        "De arbeider heeft zich aan zijn hand verwond.": "verwonden(nsubj De arbeider, aan: aan zijn hand)",
        "De trein komt om acht uur in Utrecht aan.": (
            "aankomen(nsubj De trein, time om acht uur, place in Utrecht)"
        ),
        "Zij liep naar huis toe.": "lopen(nsubj Zij, naar: naar huis toe)",
        "Wij profiteren ervan.": "profiteren(nsubj Wij, van: ervan)",
    },
}


@pytest.fixture(scope="module", params=EVENTS)
def language(request):
    if find_pipeline(request.param) != f"{request.param}_core_news_md":
        stop = pytest.fail if os.environ.get("FRAMEIND_REQUIRE_PIPELINES") else pytest.skip
        stop(f"no pipeline: frameind setup {request.param}_core_news_md")
    return request.param


def describe(sentence, predicate):
    def name(found):
        return found.circumstance or (f"{found.marker}:" if found.marker else found.relation)

    arguments = ", ".join(f"{name(a.realisation)} {sentence.words(a.spans)}" for a in predicate.arguments)
    return f"{'!' * predicate.negated}{'?' * predicate.hypothetical}{predicate.lemma}({arguments})"


def test_events(language, cache_dir, caplog):
    corpus = from_records(list(EVENTS[language]), Source(language=language.upper()), cache_dir)
    assert {s.text: describe(s, s.predicates[-1]) for s in corpus.sentences} == EVENTS[language]
    assert not {"wollen", "müssen", "werden", "tener", "ir", "ser", "willen", "zijn"} & set(corpus.lemmas)
    assert not [record for record in caplog.records if record.levelname == "WARNING"]


def test_a_lexicon_is_made_applied_and_grown_with_one_key(language, run, tmp_path):
    def lemmas(folder):
        lines = (folder / "annotations.jsonl").read_text("utf-8").splitlines()
        return {p["lemma"]: p["frame"] for line in lines for p in json.loads(line)["predicates"]}

    texts = list(EVENTS[language])
    (old := tmp_path / "old.txt").write_text("\n\n".join(texts[1:]), "utf-8")
    (new := tmp_path / "new.txt").write_text(texts[0], "utf-8")
    verb = EVENTS[language][texts[0]].partition("(")[0]
    made = run("induce", f"data.path={old}", f"data.language={language}")
    stored = json.loads((made / "lexicon/lexicon.json").read_text("utf-8"))
    assert (stored["language"], stored["parser"]) == (language, f"{language}_core_news_md")
    assert "multilingual" in stored["encoder"]["name"]
    assert lemmas(made)[verb]
    if language == "de":
        assert lemmas(run("apply", f"lexicon={made}", f"data.path={new}")) == {verb: lemmas(made)[verb]}
        assert lemmas(run("grow", f"lexicon={made}", f"data.path={new}")).keys() == lemmas(made).keys()
