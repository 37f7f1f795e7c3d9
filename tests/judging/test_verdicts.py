"""Each case is: the answer, the guesses that get the verdict, and the rest of the rule."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from questionbank.judging import KINDS, Agreement, Rule, judge, rule_faults, rule_warnings

PERSON, SV, FI = {"kind": "person"}, {"language": "sv"}, {"language": "fi"}
WHO, WHERE = {"question": "Who was it?"}, {"question": "Where was it?"}
LIST, YEAR = {"kind": "list"}, {"kind": "year"}

RIGHT = [
    ("The Lord of the Rings", "lord of the rings;LORD OF RINGS!;I think it's the Lord of the Rings", {}),
    ("Ping-pong", "pingpong;ping pong", {}),
    ("Laurel & Hardy", "laurel and hardy;Hardy and Laurel", {}),
    ("(Common) seal", "seal;common seal;seals", {}),
    ("Goose", "geese;a goose", {}),
    ("United Nations", "UN;the U.N.", {}),
    ("NASA", "N.A.S.A.;National Aeronautics and Space Administration", {}),
    ("Mount Etna", "Etna;Mt Etna", {}),
    ("Danube", "the river Danube;it is the Danube", {}),
    ("Harbour", "harbor", {}),
    ("The Who", "who", {}),
    ("Hamlet", "Hamlet by Shakespeare;Hamlet (1603)", {}),
    ("Lyon", "Lyon, France", {}),
    ("Myanmar", "Burma;Myanmar or Burma", {"accept": ["Burma"]}),
    ("To be or not to be", "to be, or not to be", {}),
    ("Blue whale", "blue;the blue whale is the largest", {"question": "Which whale is the largest?"}),
    ("Tampere", "Tampereella;vastaus on Tampere", FI),
    ("Hanko", "Hangossa", FI),
    ("Kissankumpu", "kissankummussa;Kissankummun", FI),
    ("Adolf Ehrnrooth", "kenraali Ehrnrooth", FI | PERSON),
    ("8", "8 st;åtta stycken", SV),
    ("Brie", "brieost", SV | {"question": "Vilken ost har vit mögelyta?"}),
    ("Topelius", "Topeliuksen", FI | PERSON),
    ("njure", "njuren;en njure;njurarna;jag tror det är njuren", SV),
    ("Mediterranean", "Mediteranean;meditteranean", {}),
    ("Giraffe", "girafe;griaffe", {}),
    ("Jyväskylä", "jyvaskyla", FI),
    ("Café", "cafe", {}),
    ("Selma Lagerlöf", "Lagerlöf;lagerlof;S. Lagerlöf;Lagerlöf, Selma;Lagerlöf Selma", PERSON),
    ("J. R. R. Tolkien", "Tolkien;JRR Tolkien;John Tolkien", PERSON),
    ("Vincent van Gogh", "van Gogh;Gogh;Vincent Van Gough", PERSON),
    ("Benjamin Franklin", "Ben Franklin;Dr Franklin", PERSON),
    ("Martin Luther King Jr.", "King;Martin Luther King", PERSON),
    ("Grieg", "Edvard Grieg", PERSON),
    ("Marie Curie", "Curie", {"question": "Who discovered radium?"}),
    ("Louis XIV", "Louis 14;Louis the Fourteenth;King Louis the 14th;Louis XIV of France", PERSON),
    ("Gustav III", "Gustav den tredje;Gustav 3:e", SV),
    ("Kaarle XII", "Kaarle kahdestoista", FI),
    ("1984", "nineteen eighty-four;MCMLXXXIV;in 1984;one thousand nine hundred and eighty four;4 May 1984", YEAR),
    ("1628", "sextonhundratjugoåtta;år 1628", SV),
    ("1917", "tuhatyhdeksänsataaseitsemäntoista;vuonna 1917", FI),
    ("44 BC", "44 BCE;-44;44 B.C.", {}),
    ("44 f.Kr.", "44 fkr;44 före Kristus", SV),
    ("44 eKr.", "44 eaa;-44", FI),
    ("12", "twelve;XII;12.0", {}),
    ("1", "en;ett", SV),
    ("-89", "minus 89;−89;minus eighty-nine", {}),
    ("2.5 million", "2,500,000;2 500 000;two point five million", {}),
    ("0.5", "1/2;½;.5;0,5", {}),
    ("1,5 km", "1500 m;1.5 km;1,5;1 500 metriä", FI),
    ("42.195 km", "26.2 miles;42195 metres", {}),
    ("100 °C", "212 °F;100 degrees;373.15 K;100 celsius", {}),
    ("2 hours", "120 minutes;two hours", {}),
    ("206", "206 bones", {"question": "How many bones does an adult have?"}),
    ("1066", "1061;1071", {"tolerance": "5"}),
    ("200 m", "190;0.21 km", {"tolerance": "5%"}),
    ("14 July 1789", "July 14th, 1789;14.7.1789;1789-07-14;7/14/1789;the fourteenth of July 1789", {}),
    ("6 juni", "den sjätte juni;6/6;6 juni 1523", SV),
    ("6 December 1917", "1917", {"question": "When did Finland become independent?"}),
    ("1914-1918", "1914-18;1914 to 1918", {}),
    ("Red, green and blue", "blue, red, green;green red blue;blue & green & red", LIST),
    ("any 2 of Estonia, Latvia, Lithuania", "Latvia and Estonia;Lithuania, Latvia, Estonia", {}),
    ("John Lennon and Paul McCartney", "McCartney, Lennon", LIST),
    ("Venus", "venus", {"kind": "choice", "wrong": ["Mars"]}),
    ("@", "@", {}),
    ("Tuna", "tuna, of course;it's just tuna I reckon;tuna or something", {}),
    ("Grekiska", "de pratade grekiska;grekiska förstås", SV),
    ("Hirvi", "oliko hirvi;hirvi tietenkin;sitä sanotaan hirveksi", FI),
    ("Päijänteenvesi", "Päijänteenveden", FI),
    ("Gouda", "goudaosten;en goudaost", SV | {"question": "Vilken ost görs i Holland?"}),
    ("Fermentation", "fermenting;fermented", {}),
    ("Buddhism", "Buddhist", {}),
    ("Hinduism", "Hindu", {}),
    ("Denmark", "Danish", {}),
    ("Japan", "Japanese", {}),
    ("Italian", "the Italian flag", {}),
    ("William Clinton", "Bill Clinton;the politician Clinton", PERSON),
    ("Julia Louis-Dreyfus", "Julia Dreyfus", PERSON),
    ("Soviet cosmonaut and pilot Yuri Gagarin", "Gagarin;Yuri Gagarin", WHO),
    ("Bob Marley and the Wailers", "Bob Marley", WHO),
    ("Washington", "George Washington;G. Washington", WHO),
    ("Jordan", "Michael Jordan", WHO),
    ("Patton", "George Patton", {"question": "Which famous wartime American tank general was Old Blood and Guts?"}),
    ("Ribonucleic acid (RNA)", "RNA;ribonucleic acid", {}),
    ("BBC", "British Broadcasting Corporation (BBC)", {}),
    ("The Republic of San Marino", "San Marino", {}),
    ("Everton", "Everton F.C.;Everton Football Club", {}),
    ("Ford Motor Company", "Ford", {}),
    ("Ada Lovelace, who worked with Babbage, in 1843", "Ada Lovelace", {}),
    ("Vancouver, British Columbia, Canada", "Vancouver", {}),
    ("Denver", "Denver, Colorado;Denver, the mile-high town", WHERE),
    ("Nevada", "Reno, Nevada", WHERE),
    ("Sodium", "sodium (Na)", {}),
    ("First Crusade", "the First Crusade (1096-1099)", {}),
    ("Chapter 4", "the fourth chapter", {}),
    ("110 m hurdles", "110 metres hurdles", {}),
    ("Fruit", "a tomato is a fruit", {"question": "Is a tomato a fruit or a vegetable?"}),
    ("20-30 minutes", "25;25 minutes;20-30", {}),
    ("The 1960s", "1964", {}),
    ("The 15th century", "1492", {}),
    ("1642-1651", "1645", {"question": "When was the English Civil War?"}),
    ("4,807 m", "4, 807;4,807 m (15,771 ft);4807 or so", {}),
    ("June", "21 June", {}),
    ("Johann Sebastian Bach", "J. S. Bach;Johann Bach;Johan Sebastian Bach", PERSON),
    ("Red hats and blue coats", "blue coats and red hats", {}),
    ("University of Oxford", "Oxford University", {}),
    ("Gold, silver, bronze", "silver, gold, bronze", {"question": "Name the medals."}),
    ("$5", "five dollars", {}),
]
PROMPT = [
    ("Astrid Lindgren", "Astrid", PERSON),
    ("Louis XIV", "Louis", PERSON),
    ("North Dakota", "Dakota", {}),
    ("Carbon dioxide", "carbon", {}),
    ("Gulf of Bothnia", "gulf", {}),
    ("Percy Shelley", "Shelley", PERSON | {"wrong": ["Mary Shelley"]}),
    ("44 BC", "44", {}),
    ("Reno, Nevada", "Nevada", WHERE),
    ("Beauty and the Beast", "Beauty", WHO),
    ("Finnish and Swedish", "Swedish", {"question": "What are the two national languages of Finland?"}),
    ("King Ferdinand and Queen Isabella", "Isabella", WHO),
    ("Trick or treat", "trick", {}),
    ("All Saints", "Saints", {}),
    ("Mexico City", "Mexico", {}),
    ("Manchester United Football Club", "Manchester", {}),
    ("The Democratic Republic of the Congo", "Congo", {}),
    ("Norway, Sweden, Finland", "Norway;Norway and Sweden", {}),
    ("1642-1651", "1642", {"question": "When did the English Civil War begin and end?"}),
    ("14 July 1789", "1789;July 1789", {"kind": "date"}),
    ("14 July 1789", "1789", {"question": "On which date was the Bastille stormed?"}),
    ("Red, green and blue", "red and blue", LIST),
    ("any 2 of Estonia, Latvia, Lithuania", "Latvia", {}),
]
WRONG = [
    ("Brie", "getost;ost", SV | {"question": "Vilken ost har vit mögelyta?"}),
    ("Mali", "Malawi;Bali;Malta", {}),
    ("Gambia", "Zambia", {}),
    ("Sudan", "South Sudan", {}),
    ("Virginia", "West Virginia", {}),
    ("Lion", "sea lion;loin", {}),
    ("Carbon", "carbon dioxide", {}),
    ("Desert", "dessert", {}),
    ("Nilsson", "Olsson", {}),
    ("Bundestag", "Bundesrat", {}),
    ("Houseboat", "boathouse;boat house", {}),
    ("Lake Victoria", "Victoria Falls", {}),
    ("Vitamin C", "vitamin D;vitamin A", {}),
    ("Elizabeth II", "Elizabeth I", PERSON),
    ("F#", "F", {}),
    ("lås", "läs", SV),
    ("kuusi", "kusi;kuu", FI | {"kind": "text"}),
    ("Oxen", "ox", {"question": "One ox, two what?"}),
    ("Charlotte Brontë", "Emily Brontë;E. Brontë", PERSON),
    ("Paul Simon", "Paula Simon", PERSON),
    ("Sanna Marin", "Mari Kiviniemi", PERSON | {"question": "Who became prime minister in 2019?"}),
    ("Louis XIV", "Louis XVI;Louis 15", PERSON),
    ("Apollo 11", "Apollo 13", {}),
    ("1066", "1067;106;1066 BC;1066 or 1067;1065 1066;1060s", {}),
    ("forty", "fourty;fourteen", {}),
    ("1066", "1072", {"tolerance": "5"}),
    ("3 kg", "3 g;3 km;3 pounds", {}),
    ("0 °C", "0 °F", {}),
    ("14 July 1789", "4 July 1789;14 June 1789;1790", {}),
    ("Red, green and blue", "red, green, yellow;red, green, blue and yellow", LIST),
    ("Venus", "Venis;the planet Venus;Mars", {"kind": "choice", "wrong": ["Mars"]}),
    ("Co", "CO", {"kind": "choice", "wrong": ["CO"]}),
    (
        "Rome",
        "Rome or Milan;not Rome;Rome, Milan;Rome Milan Turin;Rome/Milan;"
        "Rome and Milan;maybe Rome maybe Milan;Rome (Milan)",
        {},
    ),
    ("Oxygen", "oxygen nitrogen helium;oxygen, nitrogen;anything but oxygen", {}),
    ("Oslo", "Oslo eller Bergen;inte Oslo", SV),
    ("Öland", "Gotland;Gotland Öland;Gotland or Öland", {"question": "Which is longer, Gotland or Öland?"}),
    ("Blue whale", "whale;the largest whale", {"question": "Which whale is the largest?"}),
    ("Monet", "Manet;the Manet", {"wrong": ["Manet"]}),
    (
        "Football",
        "American football;soccer",
        {"accept": ["American football", "soccer"], "reject": ["american football", "Soccer"]},
    ),
    ("Johann Sebastian Bach", "Johann Christian Bach;J. C. Bach;Carl Sebastian Bach", {"question": "Who wrote it?"}),
    ("Rod Laver", "Al Laver", PERSON),
    ("Elton John", "John Lennon", PERSON),
    ("The Black Knight", "The Green Knight", WHO),
    ("Non-alcoholic beer", "alcoholic beer", {}),
    ("East to west", "west to east", {}),
    ("Red hats and blue coats", "blue hats and red coats", {}),
    ("Gold, silver, bronze", "silver, gold, bronze", {"question": "Name the medals in order."}),
    ("Norway has more coast", "Sweden has more coast", {"question": "How do Norway and Sweden differ?"}),
    ("Kärnfission", "kärnfusion", SV),
    ("Mercury (planet)", "planet", {}),
    ("Capitalism", "capital", {}),
    ("Niger", "Nigerian", {}),
    ("Austria", "Australian", {}),
    ("Mexico", "Mexico City;New Mexico", {}),
    ("Emily Watson", "Emma Watson", PERSON),
    ("Hillary Clinton", "bill clinton", PERSON),
    ("Soviet pilot Yuri Gagarin", "Andrei Gagarin", WHO),
    ("Nile", "Nile, Mississippi;Nile Mississippi", {"question": "Which river is the longest?"}),
    ("Lincoln", "Lincoln, Washington", WHO),
    ("Bush Senior", "Bush Jr.;George Bush Junior", WHO),
    ("Sudan", "South Sudan;Egypt Sudan", WHO),
    ("Guinea", "Equatorial Guinea;Papua New Guinea", WHO),
    ("Georgia", "Georgia, Alabama;Georgia, Armenia", WHERE),
    ("Scotland", "Scotland, Wales", WHERE),
    ("Jupiter", "Jupiter, Saturn;jupiter, mercury", {}),
    ("Apollo 11", "Apollo 11, 12", {}),
    ("Fruit", "a tomato is a vegetable;a fruit, a vegetable", {"question": "Is a tomato a fruit or a vegetable?"}),
    ("Gas", "it is a solid gas;a liquid, a gas", {"question": "Is neon a solid, a liquid or a gas?"}),
    ("20-30 minutes", "31;25 hours;25 or 35;25 minutes, 5 kg", {}),
    ("3-1", "2", {}),
    ("The 1960s", "1970;1959", {}),
    ("The 15th century", "1550", {}),
    ("4,807 m", "4,807 m (16,000 ft);4,807 m, 4,900 m", {}),
    ("6", "six pairs;6 dozen", {}),
    ("June", "21 July", {}),
    ("Syre", "syre kväve;syret kvävet", SV),
    ("Happi", "happi typpi;happea typpeä;happea vetyä", FI),
    ("The 39 Steps (film)", "?!;-", {}),
    ("Cat", ";  ;?!;the", {}),
]


def cases(table, outcome):
    return [(outcome, answer, guess, rest) for answer, guesses, rest in table for guess in guesses.split(";")]


@pytest.mark.parametrize(
    ("outcome", "answer", "guess", "rest"), cases(RIGHT, "right") + cases(PROMPT, "prompt") + cases(WRONG, "wrong")
)
def test_verdict(outcome, answer, guess, rest):
    assert judge(Rule(answer, **rest), guess).outcome == outcome


@pytest.mark.parametrize(
    ("rule", "guess", "agreement", "outcome"),
    [
        (Rule("Marie Curie", kind="person"), "Curie", Agreement(surname_alone=False), "prompt"),
        (Rule("1066"), "1068", Agreement(years=2), "right"),
        (Rule("1066", tolerance="0"), "1068", Agreement(years=2), "wrong"),
        (Rule("1066"), "1068", Agreement(percent=5), "wrong"),
        (Rule("100 m"), "104", Agreement(percent=5), "right"),
        (Rule("100 m", tolerance="1"), "104", Agreement(percent=5), "wrong"),
        (Rule("100"), "104", Agreement(percent=5, years=5), "wrong"),
        (Rule("1066", wrong=["1067"]), "in 1067", Agreement(years=2), "wrong"),
    ],
)
def test_the_tables_agreement_applies_where_the_question_sets_no_tolerance(rule, guess, agreement, outcome):
    assert judge(rule, guess, agreement).outcome == outcome


def test_a_guess_over_a_thousand_characters_is_refused():
    assert "1000" in str(judge(Rule("Cat"), "cat" + " " * 998).reason)


@pytest.mark.parametrize(
    ("rule", "field"),
    [
        (Rule("Cat", reject=["cat"]), "reject"),
        (Rule("Cat", accept=["Puss"], reject=["puss"]), "reject"),
        (Rule("Cat", wrong=["Cat"]), "wrong"),
        (Rule("Cat", accept=["Dog"], wrong=["Dog"]), "accept"),
        (Rule("Cat", accept=["*"]), "accept"),
        (Rule("Cat", kind="choice"), "wrong"),
        (Rule("Cat", kind="year"), "answer"),
        (Rule("Cat", kind="date"), "answer"),
        (Rule("June", kind="date"), "answer"),
        (Rule("any 3 of a, b"), "answer"),
        (Rule("Cat", tolerance="5"), "tolerance"),
        (Rule("5", tolerance="a bit"), "tolerance"),
        (Rule("5", tolerance="100%"), "tolerance"),
        (Rule("5", tolerance="2", wrong=["6"]), "tolerance"),
    ],
)
def test_a_rule_that_contradicts_itself_or_accepts_anything_is_faulty(rule, field):
    assert [name for name, _ in rule_faults(rule)] == [field]


def test_a_long_answer_is_only_a_warning():
    rule = Rule("word " * 20)
    assert (list(rule_faults(rule)), len(rule_warnings(rule))) == ([], 1)


PIECES = st.sampled_from(
    [
        "or",
        "not",
        "the",
        "of",
        "12",
        "1,5",
        "XII",
        "km",
        "May",
        "(",
        ")",
        "-",
        ".",
        "Anna",
        "å",
        "½",
        "any 2 of",
        "minus",
        "hundred",
        "9" * 400,
    ]
)
TEXTS = st.text(max_size=20) | st.lists(PIECES, max_size=6).map(" ".join)


@given(TEXTS, TEXTS, TEXTS, st.sampled_from(["", *KINDS]), st.sampled_from(["en", "sv", "fi", "de", "xx-YY"]))
def test_any_guess_gets_a_verdict_with_a_reason_and_the_answer_itself_is_right(answer, question, guess, kind, language):
    rule = Rule(answer, question, kind=kind, language=language, wrong=["something else"])
    list(rule_faults(rule))
    assert str(judge(rule, guess[:1000]).reason)
    assert len(answer) > 1000 or judge(rule, answer).outcome == "right"


@given(
    st.lists(PIECES, min_size=1, max_size=6), st.data(), st.sampled_from(["", *KINDS]), st.sampled_from(["en", "fi"])
)
def test_a_guess_made_of_the_answers_own_words_gets_a_verdict(words, data, kind, language):
    guess = data.draw(st.lists(st.sampled_from(words) | PIECES, max_size=6))
    rule = Rule(" ".join(words), "Who, when or where?", kind=kind, language=language)
    assert str(judge(rule, " ".join(guess)).reason)
