"""The small words of each language that the judge gives a meaning to, without accents."""

from dataclasses import dataclass
from functools import cached_property


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


@dataclass(frozen=True)
class Vocabulary:
    articles: frozenset[str] = frozenset()
    # Carry no answer of their own: prepositions, "to be", pronouns, lead-ins.
    fillers: frozenset[str] = frozenset()
    ands: frozenset[str] = _set("&")
    ors: frozenset[str] = frozenset()
    negations: frozenset[str] = frozenset()
    # Say what sort of thing a name names, and may be left out or added.
    labels: frozenset[str] = frozenset()
    # Nouns that only say which class of thing, or which sort of person, the answer is.
    sorts: frozenset[str] = frozenset()
    roles: frozenset[str] = frozenset()
    ranks: frozenset[str] = frozenset()  # titles that a question can ask for
    polities: frozenset[str] = frozenset()
    relatives: frozenset[str] = frozenset()  # open a clause about the answer
    titles: frozenset[str] = frozenset()
    kin: frozenset[str] = frozenset()  # make several people of one surname
    contrasts: frozenset[str] = frozenset()
    habitats: frozenset[str] = frozenset()  # labels that, before an everyday word, make another creature
    hedges: frozenset[str] = frozenset()
    prepositions: frozenset[str] = frozenset()
    within: frozenset[str] = frozenset()  # those that say where
    portions: frozenset[str] = frozenset()
    # Words by which a question asks for a day, not just a time.
    days: frozenset[str] = frozenset()
    adjective_endings: tuple[str, ...] = ()
    who: frozenset[str] = frozenset()
    joins_compounds: bool = False  # "sea lion" is one word
    which: frozenset[str] = frozenset()
    when: frozenset[str] = frozenset()
    both: frozenset[str] = frozenset()  # words by which a question asks for two things
    amounts: frozenset[str] = frozenset()  # words by which a question asks for a figure
    # Words by which a question asks for a place.
    places: frozenset[str] = frozenset()
    # Table talk: costs nothing in a guess, but unlike a filler it is needed where the answer has it ("All Saints").
    chatter: frozenset[str] = frozenset()
    order: frozenset[str] = frozenset()  # words by which a question asks for things in their order
    until: frozenset[str] = frozenset()
    centuries: frozenset[str] = frozenset()
    endings: frozenset[str] = frozenset()
    definite_endings: tuple[str, ...] = ()

    @cached_property
    def small(self) -> frozenset[str]:
        return self.articles | self.fillers | self.ands

    @cached_property
    def harmless(self) -> frozenset[str]:
        """Words that can stand beside any answer without making it another."""
        return self.labels | self.sorts | self.roles | _ENGLISH.labels

    @cached_property
    def people(self) -> frozenset[str]:
        return self.roles | self.ranks


PARTICLES = _set("von van de der den da di du del della la le af av al el bin ibn ten ter dos")
NAME_SUFFIXES = _set("jr sr junior senior")

_ENGLISH = Vocabulary(
    articles=_set("a an the"),
    fillers=_set(
        "of in on at to by for from with as into is was are were be been it its they their he his she her that thats "
        "this there i im id we my me think believe guess say would must could maybe perhaps probably surely "
        "definitely answer um uh er erm hmm oh ah well ok okay so called named known about around approximately "
        "roughly circa has have had do does did through via within among during throughout upon onto"
    ),
    ands=_set("and &"),
    ors=_set("or either"),
    negations=_set("not never neither nor isnt wasnt arent werent dont doesnt didnt cant cannot except no non without"),
    labels=_set("mount mt mountain mountains lake river sea ocean desert island islands planet hms rms uss"),
    titles=_set(
        "sir dame lord lady dr doctor mr mrs ms miss king queen prince princess emperor empress tsar pope president "
        "general marshal admiral captain professor bishop saint st reverend rev cardinal colonel lieutenant sergeant "
        "major commodore archbishop archduke duchess baroness countess sultan kaiser czar pharaoh madame monsieur "
        "gen capt col lt sgt prof pres"
    ),
    kin=_set("brothers bros sisters siblings twins family"),
    sorts=_set(
        "company corporation inc ltd group band team club party army family dynasty people tribe language county "
        "province region area district zone coast era period age season series film movie novel book song album show "
        "game sport industry system method process style type kind form species breed tree plant flower bird gas metal "
        "colour color shape tissue organ gland nerve bone muscle cell cells disease syndrome origin market "
        "empire stadium arena centre center university fc afc"
    ),
    roles=_set(
        "actor actress singer musician composer author writer poet novelist playwright painter artist sculptor "
        "director architect inventor scientist physicist chemist philosopher explorer astronaut politician president "
        "minister leader senator governor player footballer athlete driver champion character man woman star chef "
        "comedian presenter dancer pianist guitarist drummer conductor designer engineer biologist astronomer "
        "mathematician economist psychologist historian journalist photographer pilot coach manager boxer cricketer "
        "golfer sprinter runner swimmer commander chancellor dictator monarch ruler founder"
    ),
    polities=_set("republic kingdom state city town village principality duchy sultanate province county island isle"),
    relatives=_set("who which whose where aka"),
    contrasts=_set(
        "north south east west northern southern eastern western central middle new old upper lower inner outer great "
        "greater little lesser big small left right early late high low red white black blue green yellow brown grey "
        "gray half semi anti pre post ex vice sub false before after"
    ),
    habitats=_set("sea mountain desert river"),
    hedges=_set("maybe perhaps possibly probably also then but otherwise versus vs"),
    prepositions=_set("in at on near during of to from by for as with"),
    within=_set("in near"),
    portions=_set("piece lump slice pinch handful spoonful bunch pair bucket bottle cup bowl type kind sort form"),
    days=_set("date day month birthday"),
    adjective_endings=("al", "ar", "ic", "ed", "ing", "ive", "ous", "ly", "ary", "ful", "est", "ent", "ant"),
    who=_set("who whom whose"),
    which=_set("which what"),
    when=_set("when"),
    both=_set("both pair duo couple"),
    amounts=_set("many much long far old maximum minimum highest lowest total number score"),
    places=_set("where city town capital village settlement state country province"),
    ranks=_set("general admiral marshal emperor empress tsar pope"),
    chatter=_set(
        "all every each both some just simply only really actually obviously clearly certainly basically mostly mainly "
        "usually pretty quite sure course yes yeah yep easy know reckon suppose remember feel bet go going gonna got "
        "gotta ill lets should might will can means mean meaning stands spelled spelt said you your ones our him them "
        "theyre hes shes theres those these thing stuff final good famous common ordinary plain itself "
        "himself herself please mixed together plus made using uses used played written painted sung composed "
        "n lol haha idk imo innit"
    ),
    order=_set("order sequence ranked rank respectively chronologically"),
    until=_set("to until till through"),
    centuries=_set("century"),
    endings=_set("s es"),
)
_SWEDISH = Vocabulary(
    articles=_set("en ett den det de"),
    fillers=_set(
        "i pa av till fran med om for som att ar var vara han hon jag vi tror gissar sager kanske nog val ju troligen "
        "sakert maste svaret svar heter kallas eh hmm ungefar cirka ca omkring runt"
    ),
    ands=_set("och samt &"),
    ors=_set("eller antingen"),
    negations=_set("inte ej icke aldrig varken utom utan ingen inget"),
    labels=_set("berget sjon on floden alven havet oceanen oknen planeten"),
    titles=_set(
        "sir dr doktor herr fru kung drottning prins prinsessa kejsare kejsarinna tsar pave president sankt sankta "
        "general marskalk amiral kapten professor biskop greve hertig kronprins kronprinsessa "
        "kungen drottningen prinsen prinsessan kronprinsen kronprinsessan kejsaren paven presidenten"
    ),
    kin=_set("broderna systrarna syskonen makarna paret familjen"),
    sorts=_set(
        "foretaget gruppen bandet laget partiet spraket landskapet staden serien filmen romanen boken laten st stycken"
    ),
    roles=_set("skadespelare sangare forfattare poet konstnar malare kompositor regissor uppfinnare statsminister"),
    contrasts=_set(
        "nord syd ost vast norra sodra ostra vastra nya gamla ovre nedre stora lilla vanster hoger rod roda vit vita "
        "svart svarta bla gron grona gul gula halv fore efter"
    ),
    polities=_set("republiken kungariket konungariket furstendomet storhertigdomet delstaten staden"),
    relatives=_set("som vilken vilket dar"),
    hedges=_set("kanske mojligen ocksa sedan men annars"),
    prepositions=_set("i pa vid under av fran"),
    within=_set("i pa vid"),
    days=_set("datum dag dagen manad"),
    adjective_endings=("isk", "iska", "lig", "liga", "ande"),
    who=_set("vem vems"),
    which=_set("vilken vilket vilka"),
    joins_compounds=True,
    when=_set("nar"),
    both=_set("bada par paret duo vilka"),
    amounts=_set("manga mycket lang langt lange hogsta lagsta antal antalet"),
    order=_set("ordning ordningen ordningsfoljd turordning rangordna respektive"),
    until=_set("till"),
    places=_set("var stad huvudstad ort delstat land"),
    ranks=_set("general amiral kejsare tsar pave"),
    chatter=_set(
        "alla varje bada bara helt klart forstas saklart sjalvklart naturligtvis givetvis absolut ja jo javisst latt "
        "vet minns chansar ska skulle borde kan har hade blir blev man sig sin sitt sina du dar dom nan nagon nagot "
        "typ liksom alltsa faktiskt egentligen betyder hette gjorde vanlig vanliga kanda o"
    ),
    endings=_set("s n t en et ar er or r na arna erna orna rna ns ts ens ets"),
    definite_endings=("en", "an", "et"),
)
_FINNISH = Vocabulary(
    fillers=_set(
        "se han ne on oli ovat olisi olla etta mina ma minusta luulen luulisin veikkaan arvaan sanoisin taitaa ehka "
        "kai varmaan varmaankin tietysti vastaus oisko olisiko hmm noin suunnilleen vuonna vuosi"
    ),
    ands=_set("ja seka &"),
    ors=_set("tai vai joko taikka"),
    negations=_set("ei eika eivat en paitsi ilman"),
    labels=_set("vuori jarvi joki meri valtameri aavikko saari planeetta"),
    titles=_set(
        "sir tohtori herra rouva kuningas kuningatar prinssi prinsessa keisari tsaari paavi presidentti "
        "kenraali marsalkka amiraali kapteeni professori piispa kreivi herttua"
    ),
    kin=_set("veljekset sisarukset siskokset pariskunta perhe"),
    sorts=_set(
        "yhtio yhtye joukkue puolue kieli maakunta kaupunki kunta sarja elokuva romaani kirja laulu kpl kappaletta"
    ),
    roles=_set("nayttelija laulaja kirjailija runoilija taiteilija saveltaja ohjaaja keksija paaministeri urheilija"),
    contrasts=_set("pohjois etela ita lansi keski uusi vanha yla ala iso suur pikku vasen oikea puoli ennen jalkeen"),
    relatives=_set("joka jonka jossa"),
    hedges=_set("ehka mahdollisesti myos sitten mutta"),
    days=_set("paiva paivana paivamaara kuussa kuukausi"),
    adjective_endings=("inen",),
    which=_set("mika minka missa"),
    joins_compounds=True,
    when=_set("milloin"),
    both=_set("molemmat pari parivaljakko duo mitka ketka"),
    amounts=_set("monta montako paljon paljonko kauan kauanko pitka enimmaismaara maara"),
    order=_set("jarjestys jarjestyksessa jarjestykseen aikajarjestyksessa jarjesta"),
    places=_set("missa kaupunki kaupungissa paakaupunki osavaltio osavaltiossa maa maassa"),
    chatter=_set(
        "kaikki jokainen molemmat vain vaan ihan aivan tietenkin toki varmasti selvasti kylla joo juu no niin siis "
        "helppo tiedan muistan muistaakseni olisko oliko onko oiskohan olikohan olisikohan eikohan ois tais taisi "
        "taitais pitaisi sehan sita sen siita siihen siina siella sielta tuo toi tama joku sellainen semmoinen "
        "tarkoittaa sanotaan kutsutaan nimeltaan tavallinen kuuluisa"
    ),
    who=_set("kuka kenen ketka kenet keta kenelle kenesta"),
    endings=_set("n t a ta na ksi ssa sta lla lta lle an en in on un yn han hen hin hon hun seen"),
)
_VOCABULARIES = {"en": _ENGLISH, "sv": _SWEDISH, "fi": _FINNISH}
_UNKNOWN = Vocabulary()
LANGUAGES = tuple(_VOCABULARIES)


def vocabulary(language: str) -> Vocabulary:
    return _VOCABULARIES.get(language, _UNKNOWN)
