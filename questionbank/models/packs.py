from collections.abc import Iterable

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from questionbank.games import GAME_NAMES, SUBJECT_SLUGS

from .questions import Question
from .subjects import Subject


class Access(models.TextChoices):
    STAFF = "staff", _("Staff only")
    GUESTS = "guests", _("Guests: anyone who reaches the site may play")
    PUBLIC = "public", _("Public: anyone may also read the answers")


class Pack(models.Model):
    slug = models.SlugField(_("short name"), unique=True, help_text=_("Used in commands and addresses."))
    name = models.CharField(_("name"), max_length=100)
    game = models.CharField(_("game"), max_length=10, choices=list(GAME_NAMES.items()), blank=True)
    language = models.CharField(_("language"), max_length=24, default="en")
    licence = models.CharField(_("licence"), max_length=200, blank=True)
    credits = models.TextField(_("credits"), max_length=2000, blank=True)
    access = models.CharField(_("access"), max_length=6, choices=Access, default=Access.STAFF)
    current_release = models.ForeignKey("Release", models.SET_NULL, null=True, editable=False, related_name="+")
    revision = models.PositiveIntegerField(default=1, editable=False)  # counts changes to the pack and its places

    class Meta:
        ordering = ("name", "pk")
        verbose_name = _("pack")
        verbose_name_plural = _("packs")
        permissions = (("publish_pack", "Can publish packs and set their access"),)

    def __str__(self) -> str:
        return self.name

    def card_numbers(self) -> list[int]:
        return list(filter(None, self.places.order_by("card").values_list("card", flat=True).distinct()))

    def game_subjects(self, among: Iterable[Subject] | None = None) -> list[Subject]:
        """In card order; none for a pack without a game. `among` spares a query."""
        slugs = SUBJECT_SLUGS.get(self.game, ())
        by_slug = {one.slug: one for one in (Subject.objects.filter(slug__in=slugs) if among is None else among)}
        return [by_slug[slug] for slug in slugs]

    def game_subject_ids(self) -> list[int]:
        return [subject.pk for subject in self.game_subjects()]


class Place(models.Model):
    """A question in a pack: on a card if the pack is for a game, and under the pack's own choice of subject."""

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="places", db_index=False)
    question = models.ForeignKey(Question, models.CASCADE, related_name="places")
    card = models.PositiveIntegerField(null=True)
    subject = models.ForeignKey(Subject, models.PROTECT, null=True, related_name="+", db_index=False)
    # An import found the question already in the bank, so rows without a key leave its content alone.
    borrowed = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["pack", "question"], name="question_once_per_pack"),
            models.UniqueConstraint(fields=["pack", "card", "subject"], name="one_question_per_place"),
        )

    def __str__(self) -> str:
        return f"{self.pack_id}:{self.card}:{self.subject_id}"


class Release(models.Model):
    """Never changed once made. `document` is the release's JSON file, gzipped."""

    pack = models.ForeignKey(Pack, models.PROTECT, related_name="releases")
    number = models.PositiveIntegerField()
    published_at = models.DateTimeField()
    published_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    question_count = models.PositiveIntegerField()
    easy_count = models.PositiveIntegerField()  # easy, with options: what a child's seat draws from
    subjects = models.JSONField()
    digest = models.CharField(max_length=32)
    document = models.BinaryField()

    class Meta:
        ordering = ("-number",)
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["pack", "number"], name="release_numbered_once"),)

    def __str__(self) -> str:
        return f"{self.pack} {self.number}"
