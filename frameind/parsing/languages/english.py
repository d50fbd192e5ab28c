"""English word lists. ``base.py`` says what each is for."""

from frameind.parsing.languages.base import Circumstances, Grammar, Language, Modality, Negation, words

ENGLISH = Language(
    grammar=Grammar(
        prepositions=words("""
            about across after against along around as at before between by during for from in into of off on
            onto out over that through to toward towards under upon with within without
        """),
        verbal_prepositions=words("""
            according based concerning considering depending excluding following given including owing pending
            regarding compared
        """),
        agent_markers=words("by"),
        object_control_markers=words("from for of into"),
        impersonal_markers=words("about against as like than"),
        gerund_markers=words("about against at for from in into of on with"),
        infinitive_markers=("to", "na", "ta"),  # Also the ends of "gonna" and "gotta".
        present_participle_endings=("ing",),
        subject_control_stems=("promis",),
        plural_ending="s",
        drops_subjects=False,
        intransitive_verbs=words("""
            agree appear arise arrive awake become begin belong bleed bounce burst cease collapse collide come
            complain continue crash crawl cry decline depart deteriorate die disappear drift drown dwindle
            emerge erupt escape exist expire explode fail faint fall flee flow fly go grow happen hesitate
            jump land laugh lean leak leap lie limp live look lose occur panic pass perish persist plummet
            plunge proceed react recover refuse remain resign respond result retire return rise roll run
            scream seem shout sink sit skid sleep slide slip smile speak stand start stay step stop struggle
            stumble succeed succumb suffer suffocate survive swim talk topple travel trip try tumble vanish
            vomit wait wake walk work yell
        """),
        causing_verbs=words("""
            amputate break bruise burn bury cause crush cut damage destroy dislocate electrocute engulf
            fracture hit ignite injure kill knock lacerate pin puncture result sever shatter smash spill
            splash sprain spray strike throw trap use wound
        """),
        purpose_verbs=words("demand find make spend take use waste"),
        tough_adjectives=words("""
            cheap dangerous difficult easy expensive fun good hard impossible nice safe simple tough unsafe
        """),
        abstract_nouns=words("""
            ability attempt authority chance courage day decision desire duty effort failure freedom idea
            incentive intention moment money need obligation offer opportunity option order permission place
            plan power pressure reason request right room tendency time way year
        """),
        asides=words("""
            according_to based_on compared_to compared_with considering depending_on despite except except_for
            excluding given including such_as than unlike versus vs vs. in_spite_of concerning in_fact
            of_course by_way for_example for_instance in_addition as_result in_general in_particular at_least
            in_short in_words in_case in_cases in_turn as_such at_all in_opinion in_part in_contrast
            by_contrast for_sure in_conclusion in_other_words after_all above_all for_part in_event
        """),
        adverbial_complements=words("home ahead"),
        existential="there be",
        copulas=words("be"),
        raising_verbs=words("""
            allow call cause consider enable expect find get have hear help keep leave let make need permit
            require see want watch
        """),
        telling_verbs=words("ask assure inform remind tell warn"),
        reporting_verbs=words("""
            acknowledge add admit agree allege announce answer appear argue ask assert assure believe caution
            claim comment complain concede conclude confirm contend continue declare emphasise emphasize
            estimate expect explain fear feel find guess hear hope indicate inform insist learn maintain mean
            note observe point predict read realise realize reason recall reckon remark remind reply report
            respond reveal say seem show state stress suggest suppose suspect tell testify think understand
            warn wonder write
        """),
    ),
    times=Circumstances(
        nouns=words("""
            monday tuesday wednesday thursday friday saturday sunday january february march april may june
            july august september october november december jan feb mar apr jun jul aug sep sept oct nov dec
            spring summer autumn winter second minute hour day night week weekend weekday fortnight month
            quarter year decade century morning noon afternoon evening midnight midday dawn dusk sunrise
            sunset today tonight yesterday tomorrow time moment period date deadline season shift era past
            future meantime christmas easter am pm a.m. p.m. o'clock hr hrs min mins semester holiday occasion
            beginning outset eve tues thurs fri mon wed q1 q2 q3 q4
        """),
        adverbs=words("""
            now then today tonight yesterday tomorrow ago later earlier soon recently lately afterwards
            afterward previously currently immediately overnight daily weekly monthly yearly annually early
            late meanwhile again already always ever finally often still yet usually sometimes eventually
            frequently regularly occasionally rarely seldom once twice before first forever originally
            initially subsequently suddenly temporarily permanently formerly presently anymore nowadays
            constantly repeatedly asap thereafter beforehand hourly instantly momentarily nightly periodically
            promptly routinely simultaneously someday sometime sooner
        """),
        linking_adverbs=words("then"),
        settings=words("day moment month morning night time week year"),
        subordinators=words("during after before until till when whenever while once as_soon_as"),
        sure_prepositions=words(
            "during after before until till when whenever while once since prior_to as_of"
        ),
        prepositions=words("""
            in on at by for since from to over within through throughout around between about on_about
        """),
        not_before_names=words("to at by"),
    ),
    places=Circumstances(
        nouns=words("""
            place area region zone site location country state county province district city town village
            neighborhood neighbourhood suburb capital world street road avenue lane highway motorway junction
            corner square bridge tunnel track platform runway building house home flat apartment room hall
            corridor kitchen bathroom bedroom basement cellar attic garage roof floor ground wall door gate
            entrance stair office factory plant mill mine refinery warehouse depot workshop laboratory lab
            yard dock bay port harbor harbour airport station terminal hospital ward clinic school university
            campus library museum church court prison shop store market mall restaurant cafe hotel stadium
            park garden farm field forest wood hill mountain valley desert island coast shore beach sea ocean
            river lake north south east west center centre table desk shelf bed tank pit deck cabin car bus
            train ship plane aisle alley backyard balcony barn board boat bottom ceiling conveyor ditch
            driveway dumpster edge elevator facility garden gym hallway hole jobsite ladder lawn lobby lot
            middle pavement pool porch premises ramp ranch rooftop scaffold shaft shed side sidewalk silo
            stage stairway stairwell theater theatre top trailer trench truck vehicle walkway website
            workplace worksite internet
        """),
        adverbs=words("""
            here there everywhere somewhere elsewhere abroad overseas nearby outside inside indoors outdoors
            where upstairs downstairs downtown offshore onshore underground above below locally worldwide
        """),
        settings=words("place"),
        subordinators=words("where wherever"),
        sure_prepositions=words("""
            near inside outside beside behind beneath underneath aboard alongside atop opposite next_to
            in_front_of outside_of inside_of on_top_of amid
        """),
        prepositions=words("in at on across along around throughout within under above below"),
        not_before_names=words("on"),
    ),
    negation=Negation(
        adverbs=words(
            "not n't n’t nt never no neither nor nowhere cannot dont didnt doesnt don't didn't won't can't"
        ),
        phrases=words("no_longer never_before never_again not_yet not_even not_once"),
        idle_phrases=words("or_not"),
        not_before=words("only just merely that"),
        determiners=words("no neither"),
        pronouns=words("nobody none nothing neither noone no-one"),
        occasions=words("time point"),
        markers=words("without instead_of rather_than"),
        sharing_conjunctions=words("or"),
        contrasting_conjunctions=words("but"),
        negative_conjunctions=words("nor"),
        denying_verbs=words("fail refuse neglect forget decline omit unable avoid deny failure"),
        denying_only_with_marker=words("forget"),
        preventing_verbs=words("prevent stop keep refrain prohibit bar"),
        preventing_markers=words("from"),
        transparent_verbs=words("""
            manage seem appear happen begin start continue bother dare able remember get cause be
        """),
        definite_determiners=words("the this that these those"),
        free_choice_determiners=words("any"),
        evidence=words("""
            case complaint episode evidence finding hint history incidence incident indication instance
            occurrence presence proof record report sign suggestion symptom trace
        """),
        evidence_markers=words("of for"),
        complementisers=words("that"),
        finding_verbs=words("""
            be demonstrate detect display exhibit find have identify indicate note observe present record
            report reveal see show
        """),
        excluding_verbs=words("rule_out exclude disprove"),
        disputing_verbs=words("deny"),
        claims=words("""
            accusation allegation appeal application charge claim motion petition report request rumor rumour
            suggestion
        """),
        lacking=words("absent negative_for free_of free_from clear_of devoid_of acquit_of innocent_of"),
        tests=words("""
            analysis biopsy check culture exam examination inspection investigation result scan screen
            screening search test testing x-ray
        """),
        negative_results=words("negative"),
        privative_suffixes=words("free"),
        negative_answers=words("""
            no n none nil never 0 zero false absent negative denied denies n/a na not_applicable not_present
            not_found not_detected not_observed not_seen not_reported none_reported none_found none_noted
            none_known none_observed none_detected none_seen ruled_out
        """),
        open_answers=words("unknown not_known unclear possible suspected"),
        positive_answers=words("yes y true present positive"),
    ),
    modality=Modality(
        modals=words("may might can ca cannot could would should must shall ought will wo 'll ’ll"),
        modal_lemmas=words("would"),
        hedges=words("perhaps maybe possibly probably potentially hopefully almost nearly"),
        conditions=words("if unless whether lest provided providing assuming in_case"),
        questions=words("whether"),
        inverting_auxiliaries=words("had should were"),
        prospective_verbs=words("""
            want plan hope intend wish aim expect try attempt seek need have ought agree promise offer propose
            threaten decide prepare consider recommend suggest advise ask urge require request order instruct
            tell allow permit encourage schedule suppose like likely unlikely due about ready willing able go
            intention risk
        """),
        prospective_only_with_infinitive=words("have go like"),
        unsure_verbs=words("""
            hope wish suspect fear doubt assume suppose imagine wonder think believe guess expect predict
            recommend suggest propose request require demand ask ensure possible likely unlikely want
        """),
    ),
)
