"""German word lists and rules. ``base.py`` says what each list is for."""

from frameind.parsing.languages import draft
from frameind.parsing.languages.base import Circumstances, Grammar, Language, Modality, Negation, words

_CONTRACTIONS = {
    "am": "an", "ans": "an", "aufs": "auf", "beim": "bei", "durchs": "durch", "fürs": "für",
    "hinterm": "hinter", "hinters": "hinter", "im": "in", "ins": "in", "überm": "über", "übers": "über",
    "ums": "um", "unterm": "unter", "unters": "unter", "vom": "von", "vorm": "vor", "vors": "vor",
    "zum": "zu", "zur": "zu",
}  # fmt: skip
# "dabei", "damit" and "dadurch" mostly link sentences, so they are left out.
_PRONOMINAL_ADVERBS = {
    start + "r" * (start != "hier" and preposition[0] in "aiuü") + preposition: preposition
    for start in ("da", "wo", "hier")
    for preposition in words("an auf aus für gegen in über um von zu")
}
_VIEWPOINTS = words("von_hier_aus von_dort_aus von_da_aus von_oben_aus von_jetzt_an von_nun_an von_da_an")
_MODALS = words("dürfen können mögen müssen sollen wollen")


def _mend(tree: draft.Draft) -> None:
    draft.expand_contractions(tree, _CONTRACTIONS)
    draft.drop_reflexives(tree, words("sich"))
    draft.mark_pronominal_adverbs(tree, _PRONOMINAL_ADVERBS)
    draft.demote_verbs(tree, _MODALS, words("sein werden"))
    for word, lemma in enumerate(tree.lemma):
        if lemma == "haben" and tree.below(word, "obj"):
            tree.pos[word] = "VERB"
        elif lemma == "sein":  # "Das Ventil ist geschlossen."
            if states := [verb for verb in tree.below(word, "xcomp") if "VerbForm=Part" in tree.feats[verb]]:
                draft.make_auxiliary(tree, word, states[0], "aux:pass")
        elif tree.label[word] == "re" and tree.pos[word] == "VERB":
            _replace_placeholder(tree, word)
        elif tree.label[word] == "compound:prt" and " ".join(tree.form[word - 2 : word + 1]) in _VIEWPOINTS:
            tree.attach(word, word - 1, "dep")
        elif tree.form[word] == "daß":  # The spelling before 1996.
            tree.form[word] = "dass"
        if tree.relation[word] == "advcl" and tree.marker(word) in ("ohne zu", "ohne dass"):
            tree.markers[word] = "ohne"
    if (
        tree.form[1:2] == ["sie"] and tree.head[0] is None and tree.head[1] == 0
    ):  # "Schließen Sie das Ventil."
        tree.feats[0] = "Mood=Imp|VerbForm=Fin"
    draft.mark_tenses(tree, "werden")


def _replace_placeholder(tree: draft.Draft, clause: int) -> None:
    """In "wartet darauf, dass er anruft", the clause is the argument."""
    if (placeholder := tree.head[clause]) is not None and (verb := tree.head[placeholder]) is not None:
        label = "ccomp" if tree.below(clause, "nsubj") else "xcomp"
        tree.attach(clause, verb, "csubj" if tree.relation[placeholder] == "nsubj" else label)
        draft.relabel(tree, placeholder, "dep")


GERMAN = Language(
    mend=_mend,
    grammar=Grammar(
        prepositions=words("""
            ab an auf aus bei bis durch für gegen hinter in mit nach neben ohne seit über um unter von vor
            während wegen zu zwischen dass
        """),
        agent_markers=words("von"),
        infinitive_markers=("zu",),
        present_participle_endings=("end", "ende", "enden"),
        subject_control_stems=("versprech", "versprich", "versprach", "versproch", "droh", "gedroht", "schw"),
        drops_subjects=False,
        joins_particles=True,
        asides=words("laut zufolge zu_beispiel in_übrigen"),
        copulas=words("sein werden"),
        raising_verbs=words("lassen sehen hören"),
    ),
    times=Circumstances(
        nouns=words("""
            montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag januar jänner februar märz
            april mai juni juli august september oktober november dezember frühling frühjahr sommer herbst
            winter sekunde minute stunde tag nacht woche wochenende monat quartal jahr jahrzehnt jahrhundert
            morgen vormittag mittag nachmittag abend mitternacht uhr zeit zeitpunkt zeitraum moment augenblick
            anfang beginn ende frist saison schicht vergangenheit zukunft vorjahr vortag weihnachten ostern
        """),
        adverbs=words("""
            jetzt nun dann damals heute gestern vorgestern morgen übermorgen später früher bald kürzlich
            neulich danach zuvor vorher nachher anschließend derzeit sofort täglich wöchentlich monatlich
            jährlich morgens mittags abends nachts früh spät inzwischen zunächst bisher seitdem
        """),
        subordinators=words("als nachdem bevor ehe während bis seit seitdem sobald solange"),
        sure_prepositions=words("während seit binnen"),
        prepositions=words("in an um vor nach bis ab von zu gegen für über zwischen innerhalb bis_zu"),
        not_before_names=words("um zu"),
    ),
    places=Circumstances(
        nouns=words("""
            ort gebiet bereich region zone land staat bezirk stadt dorf hauptstadt welt straße weg autobahn
            kreuzung ecke platz brücke tunnel gleis bahnsteig gebäude haus wohnung zimmer raum halle flur
            küche keller garage dach boden wand tür tor eingang treppe büro fabrik werk anlage lager werkstatt
            baustelle labor hof hafen flughafen bahnhof krankenhaus klinik schule universität museum kirche
            gericht gefängnis laden geschäft markt restaurant hotel stadion park garten feld wald berg tal
            insel küste strand meer fluss see norden süden osten westen zentrum tisch regal bett tank grube
        """),
        adverbs=words("hier dort überall irgendwo draußen drinnen oben unten vorn hinten nebenan daheim"),
        subordinators=words("wo"),
        sure_prepositions=words("nahe unweit oberhalb unterhalb"),
        prepositions=words("in an auf bei vor hinter neben unter entlang innerhalb außerhalb"),
        not_before_names=words("an auf bei vor unter neben hinter"),
    ),
    negation=Negation(
        adverbs=words("nicht nie niemals nirgends nirgendwo keineswegs keinesfalls weder"),
        not_before=words("nur bloß allein zuletzt"),
        determiners=words("kein keine keinen keinem keiner keines keinerlei"),
        pronouns=words("niemand niemanden niemandem nichts keiner keine keines keins keinen"),
        occasions=words("zeitpunkt zeit fall weise"),
        markers=words("ohne statt_zu anstatt_zu"),
        sharing_conjunctions=words("oder"),
        contrasting_conjunctions=words("aber sondern"),
        negative_conjunctions=words("noch"),
        denying_verbs=words("weigern versäumen vergessen unterlassen vermeiden hindern"),
        denying_only_with_marker=words("vergessen"),
        transparent_verbs=words("schaffen gelingen scheinen beginnen wagen lassen vermögen"),
    ),
    modality=Modality(
        modals=words("würde würden würdest hätte hätten hättest wäre wären wärst möchte möchten"),
        modal_lemmas=_MODALS,
        hedges=words(
            "vielleicht möglicherweise wahrscheinlich vermutlich eventuell hoffentlich fast beinahe"
        ),
        conditions=words("wenn falls sofern ob"),
        questions=words("ob"),
        inverting_auxiliaries=words("hätte hätten wäre wären sollte sollten"),
        prospective_verbs=words("""
            planen hoffen beabsichtigen wünschen erwarten versuchen brauchen versprechen drohen beschließen
            entscheiden empfehlen raten bitten fordern verlangen befehlen erlauben ermutigen verpflichten
        """),
        unsure_verbs=words("""
            hoffen wünschen vermuten fürchten befürchten bezweifeln denken glauben erwarten empfehlen fordern
            verlangen wollen
        """),
    ),
)
