"""Who is acting, and what they may do."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

_WRITER = ("view_question", "add_question", "change_question", "delete_question", "import_question")
_READER = ("view_pack", "view_subject", "view_deckimport")
_REVIEWER = ("change_any_question", "approve_question", "export_question")
_PUBLISHER = ("add_pack", "change_pack", "delete_pack", "publish_pack", "add_subject", "change_subject")
ROLES = {
    "writer": _WRITER + _READER,
    "reviewer": _WRITER + _READER + _REVIEWER,
    "publisher": _WRITER + _READER + _REVIEWER + _PUBLISHER,
}


@dataclass(frozen=True)
class Editor:
    user_id: int | None
    is_administrator: bool = False
    permissions: frozenset[str] = frozenset()

    @classmethod
    def of(cls, user: Any) -> Editor:
        if not (user.is_active and user.is_staff):
            return cls(user.pk)
        if user.is_superuser:
            return cls(user.pk, is_administrator=True)
        return cls(user.pk, False, frozenset(name.removeprefix("questionbank.") for name in user.get_all_permissions()))

    @property
    def user(self) -> User | None:
        return User.objects.filter(pk=self.user_id).first() if self.user_id else None

    def can(self, permission: str) -> bool:
        return self.is_administrator or permission in self.permissions

    def require(self, permission: str) -> None:
        if not self.can(permission):
            raise PermissionDenied(_("Your role does not allow this."))

    def wrote(self, question: Mapping[str, Any]) -> bool:
        return self.user_id is not None and question["author_id"] == self.user_id

    def may_change(self, question: Mapping[str, Any]) -> bool:
        return self.can("change_question") and (self.can("change_any_question") or self.wrote(question))

    def may_approve(self, question: Mapping[str, Any]) -> bool:
        return self.is_administrator or (self.can("approve_question") and not self.wrote(question))


COMMAND_LINE = Editor(None, is_administrator=True)
