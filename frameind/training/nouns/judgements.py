"""Model-labelled: how often some common nouns name an event in today's news, reports and science.

SemCor's texts are from 1961 and have few uses of most nouns, so these take the place of its counts.
"""

from frameind.parsing.languages.base import words

NEVER = words("""
    airwave algorithm alpha amplitude anatomy art aspiration athletics attention attitude auspices avenue
    aviation background ballet biology bowling cards career cartoon channels charity church circuit circus
    coalition commerce comprehensive computing constellation constitution constitutional counter current
    danger destination destiny detail difference difficulty dimorphism discrepancy documentary documentation
    double down downhill dud duty ease editorial email enterprise equation equilibrium essay evil existence
    facial factor faint fair fast fate federation fiction film final finance foothold ford formal fresco fun
    fundamental generosity godsend government grapevine hands hearts heater heavy helm hell heredity hero
    hobby homework hypothesis icebreaker ideal inaugural incoming inevitable information instance
    instrumentation integral ira jet justice label landmark layout leadership leading liveliness mail malaria
    manual marbles marketplace masse meaning mechanics mechanism medical minus moisture monopoly movie musical
    natural nemesis no none nonprofit numbers nutrition obligation option oral outcome ownership parameter
    parliament path phenomenon pipeline placebo plus portion precondition preliminary preposition prerequisite
    primary providence radioactivity reciprocal reputation responsibility resultant retail risk routine rum
    sculpture semi serial series set sex sideline significance single skeleton slight smoke smooth somerset
    spectacular stance static superiority tag technical telecommunication television thanks theater theatre
    threat tide times traffic transient triple vapor vapour variant vegetation vortex wages wake wale
    wholesale worst best wrong yarn
""")
SELDOM = words("""
    accounting address administration advertisement aim alliance allocation application assembly assignment
    association assumption attachment ballot banking bat bearing blend bolt bore brush case casing catch
    ceiling channel circle clearing clothing clutch coating command community composition concentration
    condition conditioner configuration connection conviction corporation correspondence coupling course cover
    credit cycle decoration definition delegation deposit design discipline discount display division drain
    drawing dressing drill drive dump emphasis enclosure end engraving entrance entry establishment exception
    exhibit exit expense extension filling finish fitting fix flooring fold following fork formulation gift
    grant grip guard hatch heading holding housing illustration initiative inscription insert institution
    insulation jig lead lift limitation lining listing load location make management market measure medium
    miss mix mount mounting notch occupation opener opening opinion organisation organization packing painting
    parking permit pin piping pitch pivot plan position possession preference press project prompt provision
    publication pulse question railing ranking rating reach record recording reel reference relay rental
    respect result reverse roll roller sail saving scaffolding section sentence sequence service share shear
    shower sight signal signature sink sketch skip slice slide society solution spare specification spike
    stage stand standing step storage stream stretch stud suit supply switch tap task tension tread union wash
    waste wave wiring wrench writing
""")
SOMETIMES = words("""
    act activity appointment arrangement award behavior behaviour break care cause charge check claim
    collection contact control deal effect emergency estimate experience expression fault feeling finding
    formation game hold impact influence installation labor labour motion notice order party pass practice
    process proposal punch radiation rain regulation report run selection shift shipment snow stop strain
    study support trade treaty truce turn work
""")
MOSTLY = words("""
    abrasion abuse accident allegation answer asphyxia audit ban bankruptcy birth bite blackout blast breach
    breakage broadcast bruise burn championship choice clash cleanup collapse complaint concussion conference
    contusion crack crisis cut cyclone dance death debate defeat delay derailment disaster drop drought fall
    fatality festival fire flight flood fracture harvest hospitalization hunt increase kickback landing launch
    leak loss malfunction marriage match meeting mutation outage petition poisoning puncture recall reply
    request response restriction review scald shock shot slip spill sprain stoppage surgery surrender
    suspension talk termination transplant upgrade visit
""")
ODDS = dict.fromkeys(SELDOM, -3.5) | dict.fromkeys(SOMETIMES, -1.5) | dict.fromkeys(MOSTLY, 1.5)

VERBS = dict(
    pair.split("=")
    for pair in words("""
        adjudication=adjudicate aggregation=aggregate allegation=allege amalgamation=amalgamate
        amplification=amplify annexation=annex appeasement=appease appointment=appoint
        appropriation=appropriate approval=approve asphyxia=asphyxiate behavior=behave behaviour=behave
        borrowing=borrow burning=burn choice=choose conquest=conquer defence=defend defense=defend
        devaluation=devalue displacement=displace embarkation=embark extermination=exterminate fatality=die
        fertilisation=fertilise flight=fly immunisation=immunise implication=imply issuance=issue
        judgement=judge loss=lose marriage=marry maturation=mature occurrence=occur orientation=orient
        oxidation=oxidize placement=place plea=plead proof=prove receipt=receive reclassification=reclassify
        reorganisation=reorganise response=respond sale=sell shot=shoot siege=besiege speech=speak
        success=succeed theft=steal
    """)
)
"""Where WordNet links a noun to no verb, or to a rare one."""

TRANSITIVE = dict.fromkeys(
    words("attempt blockade degrade digest evacuate hunt inhale monitor process refuse replicate search"),
    True,
) | dict.fromkeys(
    words("""
        argue blast bleed break_down complain derail descend drown escape hemorrhage leak reply retire retreat
        rupture slip starve succeed
    """),
    False,
)
"""Whether the *of* phrase of a verb's noun is its object: "the evacuation of the town", "the leak of gas"."""
