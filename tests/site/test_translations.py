import gettext
import html
import re
import shutil
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po
from django.contrib import admin
from django.utils.translation.trans_real import DjangoTranslation

from questionbank.models import Subject
from tests.support.bank import Api, load
from tests.support.product import ROOT

CATALOGUES = [(language, domain) for language in ("sv", "fi") for domain in ("django", "djangojs")]
SAME_IN_EVERY_LANGUAGE = {
    "Quizshelf",
    "NE",
    "spelet",
    "Suomi",
    "Tietopeli",
    "Kunskapsjakten",
    "English",
    "Svenska",
    "CSV",
    "XLSX",
    "API",
}


def messages(root, language, domain):
    with (root / f"quizshelf/locale/{language}/LC_MESSAGES/{domain}.po").open() as file:
        return [message for message in read_po(file) if message.id]


def placeholders(text):
    return sorted(re.findall(r"%\(\w+\)s", text))


@pytest.mark.parametrize(("language", "domain"), CATALOGUES)
def test_every_message_is_translated_and_compiled(language, domain):
    compiled = gettext.translation(domain, ROOT / "quizshelf/locale", [language])
    for message in messages(ROOT, language, domain):
        source, target = (message.id[0], message.string[0]) if message.pluralizable else (message.id, message.string)
        assert (bool(target), message.fuzzy, placeholders(target)) == (True, False, placeholders(source)), source
        assert (compiled.pgettext(message.context, source) if message.context else compiled.gettext(source)) == target


@pytest.mark.skipif(not shutil.which("xgettext"), reason="Install GNU gettext, as with `apt install gettext`.")
def test_the_catalogues_hold_every_message_in_the_code(tmp_path):
    for folder in ("quizshelf", "questionbank", "gameplay", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for domain in ("django", "djangojs"):
        command = [
            sys.executable,
            "-m",
            "django",
            "makemessages",
            "--all",
            "-d",
            domain,
            "--settings",
            "quizshelf.settings",
        ]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for language, domain in CATALOGUES:
        found, listed = ({message.id for message in messages(root, language, domain)} for root in (tmp_path, ROOT))
        assert found == listed, "Run `make messages`."


def test_no_template_has_words_outside_a_translation_tag():
    not_text = (
        r"{% blocktranslate.*?{% endblocktranslate %}|{% block (theme|bodyclass) %}.*?{% endblock %}|{%.*?%}|{{.*?}}"
    )
    for template in (ROOT / "templates").rglob("*.html"):
        markup = re.sub(not_text, "", template.read_text(), flags=re.DOTALL)
        labels = re.findall(r'(?:aria-label|placeholder|title|alt)="([^"]*)"', markup)
        text = " ".join([re.sub(r"<[^>]*>|&\w+;", " ", markup), *labels])
        assert set(re.findall(r"[A-Za-z]{2,}", text)) <= SAME_IN_EVERY_LANGUAGE, template


@pytest.mark.parametrize("language", ["sv", "fi"])
def test_the_admin_shows_none_of_djangos_own_words_in_english(administrator, monkeypatch, language):
    lacking, translate = set(), DjangoTranslation.gettext

    def noting(catalogues, message):
        if catalogues.language() == language and catalogues._catalog.get(message) is None:
            lacking.add(message)
        return translate(catalogues, message)

    load("subject,question,answer\nNature,Why?,Because", publish="guests")
    Api.with_key("read")
    Subject.objects.create(slug="unused", name_en="Unused")  # so that something can be deleted
    monkeypatch.setattr(DjangoTranslation, "gettext", noting)
    administrator.browser.cookies["django_language"] = language
    paths = ["/admin/", "/admin/password_change/"]
    for model in admin.site._registry:
        start = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        paths += [start, f"{start}?q=nothing", f"{start}add/"]
        paths += [f"{start}{model.objects.latest('pk').pk}/{page}/" for page in ("change", "history", "delete")]
    pages = [send(path) for send in (administrator.get, administrator.post) for path in paths]
    text = html.unescape(" ".join(page.text for page in pages))
    shown = {message for message in lacking if all(part in text for part in re.split(r"%\(\w+\)s|{\w+}", message))}
    assert shown == set(), "Add these to quizshelf/library_words.py."


def test_the_language_comes_from_the_browser_and_can_be_switched(client, db):
    assert "Mitä pelataan?" in client.get("/", headers={"Accept-Language": "fi-FI,fi;q=0.9"}).text
    client.post("/language/", {"language": "sv", "next": "/"})
    assert "Vad ska vi spela?" in client.get("/", headers={"Accept-Language": "fi"}).text
    assert "Spela igen" in client.get("/translations.js").text


def test_reasons_subjects_and_import_messages_are_in_the_readers_language(publisher):
    load("key,subject,question,answer\nq1,Nature,Why?,Because", publish="guests")
    guesses = {"guesses": [{"key": "q1", "guess": "becuase"}]}
    reply = Api.with_key("play").send("post", "packs/deck/releases/1/check/", guesses, HTTP_ACCEPT_LANGUAGE="sv")
    assert reply.json()["results"][0]["reason"] == "Det är svaret, med ett stavfel."
    publisher.browser.cookies["django_language"] = "fi"
    assert "Luonto" in publisher.get("/admin/").text
    preview = publisher.map_columns(
        publisher.upload(
            "question,answer\nWhy?,", name="other.csv", pack=publisher.get("/admin/").context["charts"][0].pack.pk
        )
    )
    assert "Rivi 2, sarake ”answer”: Tämä on tyhjä." in preview.text
