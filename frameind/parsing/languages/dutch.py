"""Dutch word lists and rules. ``base.py`` says what each list is for."""

from frameind.parsing.languages import draft
from frameind.parsing.languages.base import Circumstances, Grammar, Language, Modality, Negation, words
from frameind.plain.dictionary import is_word

_PRONOMINAL_ADVERBS = {
    start + ending: "met" if ending == "mee" else ending
    for start in ("er", "daar", "hier", "waar")
    for ending in words("aan in mee naar op over tegen uit van voor")
}
_ASKING = words("vragen verzoeken dwingen verplichten adviseren bevelen overtuigen")
_MODALS = words("hoeven kunnen moeten mogen willen zullen")


def _mend(tree: draft.Draft) -> None:
    draft.drop_reflexives(tree, words("zich zichzelf"))
    draft.mark_pronominal_adverbs(tree, _PRONOMINAL_ADVERBS)
    draft.demote_verbs(tree, _MODALS | {"gaan"}, words("zijn worden"))
    draft.mark_tenses(tree, "gaan")
    for word in range(len(tree.form)):
        if tree.form[word] == "uur" and tree.label[word] == "fixed":
            draft.relabel(tree, word, "flat")
        if tree.pos[word] != "VERB":
            continue
        if (lone := tree.below(word, "iobj")) and not tree.below(word, "obj", "ccomp", "xcomp", "nsubj:pass"):
            draft.relabel(tree, lone[0], "obl" if tree.marker(lone[0]) else "obj")
        if "te" in tree.marker(word).split():
            _mend_infinitive(tree, word)
        for particle in tree.below(word, "compound:prt"):
            _doubt_particle(tree, particle, word)


def _mend_infinitive(tree: draft.Draft, verb: int) -> None:
    """spaCy gives the "zonder" of "zonder de deur te sluiten" to the noun."""
    for noun in tree.below(verb, "obl"):
        if tree.marker(noun) == "zonder" and noun == tree.children[verb][0]:
            tree.attach(tree.below(noun, "case", "mark")[0], verb, "mark")
            draft.relabel(tree, noun, "obj")
    if tree.marker(verb) == "zonder te":
        draft.relabel(tree, verb, "advcl")
        tree.markers[verb] = "zonder"
    elif tree.relation[verb] == "acl" and (asked := tree.head[verb]) is not None:
        above = tree.head[asked]  # "vroeg de chauffeur om de auto te wassen"
        if above is not None and tree.relation[asked] in ("obj", "iobj") and tree.lemma[above] in _ASKING:
            tree.attach(verb, above, "xcomp")


def _doubt_particle(tree: draft.Draft, particle: int, verb: int) -> None:
    """spaCy calls any part of an idiom a particle: "rekening houden", "laten weten", "naar huis toe"."""
    form, pos = tree.form[particle], tree.pos[particle]
    if (
        form == "toe"
        and particle
        and particle - 1 in tree.below(verb, "obl")
        and tree.marker(particle - 1) == "naar"
    ):
        tree.attach(particle, particle - 1, "dep")
    elif tree.children[particle] or form in ("te", "ten", "ter"):
        draft.relabel(tree, particle, "obl")
    elif pos not in ("ADP", "ADV") and not is_word(form + tree.lemma[verb].removeprefix(form), "nl"):
        draft.relabel(tree, particle, "obj" if pos == "NOUN" else "xcomp")


DUTCH = Language(
    mend=_mend,
    grammar=Grammar(
        prepositions=words("""
            aan achter bij binnen door in met na naar naast om onder op over sinds tegen tijdens tot tussen
            uit van vanaf voor zonder dat
        """),
        agent_markers=words("door"),
        infinitive_markers=("te",),
        present_participle_endings=("end", "ende"),
        subject_control_stems=("beloof", "belov", "dreig", "gedreigd"),
        drops_subjects=False,
        joins_particles=True,
        asides=words("volgens in_feite"),
        copulas=words("zijn worden"),
        raising_verbs=words("laten zien horen"),
    ),
    times=Circumstances(
        nouns=words("""
            maandag dinsdag woensdag donderdag vrijdag zaterdag zondag januari februari maart april mei juni
            juli augustus september oktober november december lente voorjaar zomer herfst najaar winter
            seconde minuut uur dag nacht week weekend maand kwartaal jaar decennium eeuw ochtend morgen middag
            avond middernacht tijd tijdstip periode moment ogenblik begin einde eind termijn seizoen verleden
            toekomst kerstmis pasen
        """),
        adverbs=words("""
            nu toen vandaag gisteren eergisteren morgen overmorgen vanochtend vanmorgen vanmiddag vanavond
            vannacht later eerder binnenkort straks onlangs daarna vervolgens momenteel meteen onmiddellijk
            dagelijks wekelijks maandelijks jaarlijks vroeg laat inmiddels intussen geleden destijds
        """),
        subordinators=words("toen nadat voordat terwijl totdat sinds zodra zolang wanneer"),
        sure_prepositions=words("tijdens sinds sedert gedurende na"),
        prepositions=words("in op om voor tot vanaf van rond tegen over tussen binnen aan"),
        not_before_names=words("tot op om"),
    ),
    places=Circumstances(
        nouns=words("""
            plaats plek gebied regio zone land staat provincie wijk stad dorp hoofdstad wereld straat weg
            snelweg kruising hoek plein brug tunnel spoor perron gebouw huis woning kamer ruimte hal gang
            keuken kelder garage dak vloer grond muur deur poort ingang trap kantoor fabriek magazijn
            werkplaats bouwplaats laboratorium terrein haven luchthaven station ziekenhuis kliniek school
            universiteit museum kerk rechtbank gevangenis winkel markt restaurant hotel stadion park tuin veld
            bos berg dal eiland kust strand zee rivier meer noorden zuiden oosten westen centrum tafel bed
        """),
        adverbs=words("hier daar overal ergens elders buiten binnen boven beneden thuis dichtbij"),
        subordinators=words("waar"),
        sure_prepositions=words("nabij vlakbij"),
        prepositions=words("in op aan bij achter naast onder boven langs rond binnen buiten te"),
        not_before_names=words("aan bij onder naast achter"),
    ),
    negation=Negation(
        adverbs=words("niet nooit nimmer nergens geenszins noch"),
        not_before=words("alleen enkel slechts"),
        determiners=words("geen"),
        pronouns=words("niemand niets niks geen"),
        occasions=words("moment geval wijze manier"),
        markers=words("zonder zonder_dat in_plaats_van_te"),
        sharing_conjunctions=words("of"),
        contrasting_conjunctions=words("maar"),
        negative_conjunctions=words("noch"),
        denying_verbs=words("weigeren verzuimen vergeten vermijden beletten verhinderen"),
        denying_only_with_marker=words("vergeten"),
        transparent_verbs=words("slagen lukken weten lijken schijnen blijken beginnen blijven durven laten"),
    ),
    modality=Modality(
        modals=words("zou zouden"),
        modal_lemmas=_MODALS,
        hedges=words("misschien wellicht mogelijk waarschijnlijk vermoedelijk eventueel hopelijk bijna"),
        conditions=words("als indien mits tenzij of"),
        questions=words("of"),
        inverting_auxiliaries=words("mocht mochten had hadden"),
        prospective_verbs=_ASKING
        | words("hopen wensen verwachten proberen trachten beloven dreigen besluiten dienen eisen"),
        unsure_verbs=words(
            "hopen wensen vermoeden vrezen betwijfelen denken geloven verwachten eisen willen"
        ),
    ),
)
