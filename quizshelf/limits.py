"""Clear refusals for requests that are too large, and for a disk that is full."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from .disk import DISK_FULL, is_disk_full
from .failures import failure


class LimitsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        limit = settings.MAX_UPLOAD_BYTES if request.path.endswith("/import/") else settings.MAX_BODY_BYTES
        length = request.META.get("CONTENT_LENGTH") or "0"
        if int(length) > limit:
            megabytes = 50 if limit == settings.MAX_UPLOAD_BYTES else 1
            return failure(
                request, 413, "too_large", _("That is larger than the limit of %(mb)s MB.") % {"mb": megabytes}
            )
        if "%00" in request.META.get("QUERY_STRING", "") or "\0" in request.path:  # PostgreSQL cannot compare them
            return failure(request, 400, "invalid", _("The address holds a null character."))
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return failure(request, 507, "disk_full", DISK_FULL.render(_)) if is_disk_full(error) else None
