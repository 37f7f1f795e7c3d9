"""The only door to the question bank: a client of its REST API."""

import io
from functools import cache
from typing import Any

import httpx
import msgspec
from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.urls import resolve
from django.utils.translation import get_language

from .errors import BankRefusalError, BankUnavailableError

_PREFIX = "/api/v1/"


def _in_process(method: str, path: str, content: bytes) -> tuple[int, bytes]:
    """Calls the API's view directly. A WSGI call would close the caller's database connection."""
    path, _mark, query = f"{_PREFIX}{path}".partition("?")
    request = WSGIRequest(
        {
            "REQUEST_METHOD": method,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "HTTP_HOST": "localhost",
            "CONTENT_TYPE": "application/json",
            "CONTENT_LENGTH": len(content),
            "wsgi.input": io.BytesIO(content),
        }
    )
    # An attribute, not a header, so that no request from outside can have it.
    request.is_built_in_client = True  # type: ignore[attr-defined]
    match = resolve(path)
    response = match.func(request, **match.kwargs).render()
    return response.status_code, response.content


@cache
def _client(url: str, key: str) -> httpx.Client:
    base_url = url.rstrip("/").removesuffix(_PREFIX.rstrip("/")) + _PREFIX
    return httpx.Client(base_url=base_url, headers={"Authorization": f"Bearer {key}"} if key else {}, timeout=10)


def _over_http(method: str, path: str, content: bytes) -> tuple[int, bytes]:
    headers = {"Accept-Language": get_language() or "en", "Content-Type": "application/json"}
    response = _client(settings.BANK_URL, settings.BANK_KEY).request(method, path, content=content, headers=headers)
    return response.status_code, response.content


def _call(path: str, body: dict[str, Any] | None = None) -> Any:
    send = _over_http if settings.BANK_URL else _in_process
    try:
        status, content = send("POST", path, msgspec.json.encode(body)) if body else send("GET", path, b"")
        if not httpx.codes.is_success(status):
            raise BankRefusalError if status in (400, 404) else BankUnavailableError
        return msgspec.json.decode(content or b"null")
    except (httpx.HTTPError, msgspec.DecodeError) as error:
        raise BankUnavailableError from error


def published_packs() -> list[dict[str, Any]]:
    packs, page = [], 1
    while page:
        listing = _call(f"packs/?page_size=200&page={page}")
        packs += listing["results"]
        page = page + 1 if listing["next"] else 0
    return [pack for pack in packs if pack["current_release"]]


def published_pack(slug: str) -> dict[str, Any] | None:
    try:
        pack: dict[str, Any] = _call(f"packs/{slug}/")
    except BankRefusalError:
        return None
    return pack if pack["current_release"] else None


class Release:
    def __init__(self, pack: str, number: int) -> None:
        self.path = f"packs/{pack}/releases/{number}/"

    def draw(self, cursor: str, **pool: Any) -> tuple[dict[str, Any] | None, str]:
        reply = _call(self.path + "draw/", {"cursor": cursor, **pool})
        return next(iter(reply["questions"]), None), reply["cursor"]

    def clue(self, key: str) -> Any:
        return _call(f"{self.path}questions/{key}/clue/")

    def answer(self, key: str) -> Any:
        return _call(f"{self.path}questions/{key}/answer/")

    def check(self, key: str, guess: str, agreement: dict[str, Any]) -> Any:
        return _call(self.path + "check/", {"guesses": [{"key": key, "guess": guess}], "agreement": agreement})[
            "results"
        ][0]

    def report(self, reports: list[dict[str, Any]]) -> None:
        _call(self.path + "reports/", {"reports": reports})
