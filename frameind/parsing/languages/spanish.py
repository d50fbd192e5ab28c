"""Spanish word lists and rules. ``base.py`` says what each list is for."""

from frameind.parsing.languages import draft
from frameind.parsing.languages.base import Circumstances, Grammar, Language, Modality, Negation, words

_DIRECT = words("lo la los las")
_CLITICS = _DIRECT | words("me te se nos os le les")
# After other verbs, "a" marks a person as the object.
_WITH_GOAL = words("""
    acceder acercar acostumbrar acudir adaptar ajustar aludir ascender asistir aspirar bajar caer conducir
    contribuir deber dedicar dirigir elevar enfrentar entrar equivaler incorporar ir jugar limitar llegar
    negar oponer pasar pertenecer proceder recurrir referir regresar renunciar salir someter subir sumar
    trasladar unir venir viajar volver
""")
_WITH_RECIPIENT = words("""
    agradecer comprar comunicar conceder contar contestar dar decir devolver entregar enviar escribir explicar
    gustar importar interesar mostrar ocurrir ofrecer parecer pedir permitir preguntar prestar prometer
    regalar responder rogar solicitar vender
""")
_MODALS = words("poder deber")
_PERIPHRASES = words("tener_que haber_que haber_de ir_a acabar_de volver_a")


def _mend(tree: draft.Draft) -> None:
    draft.expand_contractions(tree, {"al": "a", "del": "de"})
    for word, label in enumerate(tree.label):
        if label == "expl:pass":  # "Se vendieron tres casas."
            draft.relabel(tree, word, "aux:pass")
        elif tree.pos[word] in ("VERB", "AUX"):
            _mend_periphrasis(tree, word)
            if tree.lemma[word] == "haber" and tree.below(word, "obj"):  # "Hay un problema."
                tree.pos[word] = "VERB"
        elif tree.form[word] == "se" and label in ("obj", "iobj") and _precedes_clitic(tree, word):
            tree.form[word] = "le"  # Before "lo", "se" stands for "le".
            tree.feats[word] = "PronType=Prs"
    draft.drop_reflexives(tree, words("se"))
    draft.demote_verbs(tree, _MODALS | {"soler"}, words("ser estar"))
    for word, pos in enumerate(tree.pos):
        if pos == "VERB":
            _mend_clause(tree, word)
            _mend_objects(tree, word)


def _precedes_clitic(tree: draft.Draft, word: int) -> bool:
    return word + 1 < len(tree.form) and tree.form[word + 1] in _DIRECT and tree.pos[word + 1] == "PRON"


def _mend_periphrasis(tree: draft.Draft, word: int) -> None:
    """In "tiene que pagar" and "va a pagar" there is one event."""
    link, after = word + 1, range(word + 2, min(word + 4, len(tree.form)))
    verb = next((other for other in after if "VerbForm=Inf" in tree.feats[other]), None)
    if verb is None or f"{tree.lemma[word]} {tree.form[link]}" not in _PERIPHRASES:
        return
    verb = head if tree.relation[verb] in ("aux", "cop") and (head := tree.head[verb]) is not None else verb
    if tree.head[verb] == word:
        draft.make_auxiliary(tree, word, verb)
    if tree.head[word] == verb:
        if tree.head[link] == verb:
            draft.relabel(tree, link, "dep")
        if tree.lemma[word] in ("tener", "haber", "ir"):
            draft.add_feature(tree, verb, "Tense=Fut")


def _mend_clause(tree: draft.Draft, verb: int) -> None:
    if "VerbForm=Part" in tree.feats[verb]:
        for auxiliary in tree.below(verb, "aux", "cop"):
            if tree.lemma[auxiliary] in ("ser", "estar"):
                draft.relabel(tree, auxiliary, "aux:pass")
    if tree.form[verb] == tree.lemma[verb] + "emos":  # The tagger takes this future for a present.
        tree.feats[verb] = tree.feats[verb].replace("Tense=Pres", "Tense=Fut")
    if tree.label[verb] == "acl" and any("Rel" in tree.feats[child] for child in tree.children[verb]):
        draft.relabel(tree, verb, "acl:relcl")


def _mend_objects(tree: draft.Draft, verb: int) -> None:
    """spaCy calls any complement an object, whether it is direct, indirect or has a preposition."""
    phrases = tree.below(verb, "obj", "iobj", "obl:arg")
    clitics = [word for word in phrases if tree.form[word] in _CLITICS and not tree.children[word]]
    has_object = any(
        tree.relation[word] == "obj" and not tree.marker(word) and word not in clitics for word in phrases
    )
    has_object |= any(tree.form[word] in _DIRECT for word in clitics) and (
        tree.lemma[verb] in _WITH_RECIPIENT
    )
    for word in phrases:
        marker = tree.marker(word)
        if word in clitics:
            direct = tree.form[word] in _DIRECT
            if not direct and (
                has_object or tree.form[word][0] == "l" or tree.lemma[verb] in _WITH_RECIPIENT
            ):
                draft.relabel(tree, word, "iobj")
        elif marker == "a" and tree.lemma[verb] not in _WITH_GOAL:
            draft.relabel(tree, word, "iobj" if has_object or tree.lemma[verb] in _WITH_RECIPIENT else "obj")
            tree.markers[word] = ""
        elif marker and tree.below(word, "case"):
            draft.relabel(tree, word, "obl")
    for clitic in clitics:  # "Le dio el libro a su hermano" names the recipient twice.
        if any(word not in clitics for word in tree.below(verb, tree.relation[clitic])):
            draft.relabel(tree, clitic, "dep")


SPANISH = Language(
    mend=_mend,
    grammar=Grammar(
        prepositions=words("""
            a ante bajo con contra de desde durante en entre hacia hasta para por que sin sobre tras
        """),
        agent_markers=words("por"),
        object_control_markers=words("a"),
        gerund_markers=words("a con de en"),
        infinitive_markers=("para", "para que"),
        present_participle_endings=("ndo",),
        subject_control_stems=("promet", "jur", "amenaz"),
        plural_ending="s",
        asides=words("según por_ejemplo sin_embargo de_hecho por_tanto por_supuesto"),
        copulas=words("ser estar"),
        raising_verbs=words("dejar hacer ver oír"),
    ),
    times=Circumstances(
        nouns=words("""
            lunes martes miércoles jueves viernes sábado domingo enero febrero marzo abril mayo junio julio
            agosto septiembre setiembre octubre noviembre diciembre primavera verano otoño invierno segundo
            minuto hora día noche semana mes trimestre año década siglo mañana mediodía tarde madrugada
            medianoche tiempo momento periodo período época fecha plazo temporada turno pasado futuro navidad
        """),
        adverbs=words("""
            ahora entonces hoy ayer anteayer anoche mañana después luego antes pronto recientemente
            actualmente inmediatamente posteriormente anteriormente diariamente anualmente temprano tarde
        """),
        subordinators=words("cuando mientras tras al después antes después_de antes_de hasta_que desde_que"),
        sure_prepositions=words("durante tras después_de antes_de"),
        prepositions=words("en a por desde hasta para entre hacia de dentro_de a_partir_de"),
        not_before_names=words("a de por"),
    ),
    places=Circumstances(
        nouns=words("""
            lugar sitio zona área región país provincia barrio ciudad pueblo capital mundo calle carretera
            camino avenida autopista cruce esquina plaza puente túnel vía andén edificio casa piso habitación
            sala pasillo cocina baño sótano garaje tejado suelo pared puerta entrada escalera oficina fábrica
            planta mina almacén taller obra laboratorio patio muelle puerto aeropuerto estación hospital
            clínica escuela colegio universidad museo iglesia tribunal cárcel tienda mercado restaurante hotel
            estadio parque jardín campo bosque montaña valle isla costa playa mar río lago norte sur este
            oeste centro mesa cama tanque coche autobús tren barco avión
        """),
        adverbs=words("aquí allí ahí allá acá fuera dentro afuera adentro arriba abajo cerca lejos"),
        subordinators=words("donde"),
        sure_prepositions=words("cerca_de delante_de detrás_de debajo_de encima_de junto_a"),
        prepositions=words("en bajo dentro_de fuera_de"),
    ),
    negation=Negation(
        adverbs=words("no nunca jamás tampoco ni"),
        not_before=words("solo sólo solamente obstante"),
        determiners=words("ningún ninguna ningunos ningunas"),
        pronouns=words("nadie nada ninguno ninguna"),
        occasions=words("momento caso modo"),
        markers=words("sin sin_que en_vez_de en_lugar_de"),
        sharing_conjunctions=words("o u"),
        contrasting_conjunctions=words("pero sino"),
        negative_conjunctions=words("ni"),
        denying_verbs=words("negar rehusar olvidar evitar impedir omitir"),
        preventing_verbs=words("negar abstener"),
        preventing_markers=words("a de"),
        transparent_verbs=words("lograr conseguir parecer empezar comenzar seguir continuar atrever llegar"),
    ),
    modality=Modality(
        modal_lemmas=_MODALS,
        hedges=words("quizá quizás acaso posiblemente probablemente casi ojalá"),
        conditions=words("si en_caso_de a_menos_que siempre_que"),
        prospective_verbs=words("""
            querer desear esperar pensar planear pretender intentar tratar procurar necesitar prometer
            proponer amenazar decidir recomendar aconsejar pedir rogar exigir ordenar permitir animar instar
        """),
        unsure_verbs=words("""
            esperar desear querer sospechar temer dudar suponer imaginar pensar creer recomendar proponer
            pedir rogar exigir
        """),
    ),
)
