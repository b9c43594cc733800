"""The preview's addresses. None of them takes the path of a file."""

import json
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from pnpkit import installed
from pnpkit.preview.downloads import Refused, Unchanged
from pnpkit.preview.drawn import Switches
from pnpkit.preview.pictures import MOST_PIXELS, VISIONS
from pnpkit.preview.session import Session
from pnpkit.preview.worker import Stopped

T = TypeVar("T", int, float)

HOST = "127.0.0.1"
# Trusted types make the browser refuse any string as HTML, so card text can only ever be text.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
)
HEADERS = (
    ("content-security-policy", _POLICY),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
)

# Stated here because Windows takes types from its registry, where .js is often plain text.
_TYPES = ((".html", "text/html"), (".css", "text/css"), (".js", "text/javascript"), (".svg", "image/svg+xml"))
_NEVER_KEPT = "no-store"
_KEPT = "private, max-age=31536000, immutable"
_USUAL_BLEED_MM = 3
_MOST_BLEED_MM = 10


def app(session: Session) -> Starlette:
    routes = [
        Route("/", _page),
        Route("/page/{name}", _page),
        Route("/status", _status),
        Route("/view", _view),
        Route("/glance", _glance),
        Route("/pictures/{address}.png", _picture),
        Route("/elements/{address}", _elements),
        Route("/stats", _stats),
        Route("/kit.zip", _download),
        Route("/patch.zip", _download),
    ]
    # A site whose name is made to point here arrives with that name as its Host.
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"], www_redirect=False)
    made = Starlette(routes=routes, middleware=[hosts], exception_handlers={Refused: _refused, Stopped: _stopped})
    made.state.session = session
    return made


async def _page(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    for path in (installed.TEMPLATES / "preview").iterdir():
        if path.name == name and (kind := dict(_TYPES).get(path.suffix)):
            return _answer(path.read_bytes(), kind)
    raise HTTPException(404)


async def _status(request: Request) -> Response:
    """With `after`, the answer waits for a later revision."""
    session = _session(request)
    revision = await session.revision_after(_number(request, "after", int, -1, 2**53))
    options = session.subject.options
    start = {"language": session.subject.language, "lowInk": options.low_ink}
    news = {"revision": revision, "onlyCards": session.has_only_cards_saved}
    return _json({"session": session.id, **news, "bleed": options.bleed or _USUAL_BLEED_MM, **start})


async def _view(request: Request) -> Response:
    revision, report = await _session(request).report(_choice(request))
    return _json({"revision": revision, **report})


async def _glance(request: Request) -> Response:
    return _json((await _session(request).glance(_choice(request), request.query_params.getlist("card"))).faces)


async def _picture(request: Request) -> Response:
    pixels = _number(request, "pixels", int, 16, MOST_PIXELS)
    bleed = _number(request, "bleed", float, 0, _MOST_BLEED_MM)
    if (vision := request.query_params.get("vision", "")) not in ("", *VISIONS):
        raise HTTPException(400, f"vision must be one of {', '.join(VISIONS)}")
    try:
        data = await _session(request).picture(request.path_params["address"], pixels, bleed, vision, _choice(request))
    except FileNotFoundError:
        raise HTTPException(404, "An image in this picture has gone since it was drawn.") from None
    if data is None:
        raise HTTPException(404, "The game has no such picture now.")
    return _answer(data, "image/png", _KEPT)


async def _elements(request: Request) -> Response:
    elements = await _session(request).elements(request.path_params["address"], _choice(request))
    if elements is None:
        raise HTTPException(404, "The game has no such picture now.")
    return _json(elements)


async def _stats(request: Request) -> Response:
    return _json(await _session(request).stats(_choice(request)))


async def _download(request: Request) -> Response:
    name, data = await _session(request).download(_choice(request), patch=request.url.path == "/patch.zip")
    response = _answer(data, "application/zip")
    response.headers["content-disposition"] = f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"
    return response


async def _refused(request: Request, failure: Exception) -> Response:
    response = _answer(str(failure).encode(errors="replace"), "text/plain", status=409)
    if isinstance(failure, Unchanged):
        response.headers["pnpkit-unchanged"] = "true"
    return response


async def _stopped(request: Request, failure: Exception) -> Response:
    return PlainTextResponse("The preview has stopped.", 503)


def _session(request: Request) -> Session:
    session: Session = request.app.state.session
    return session


def _choice(request: Request) -> Switches:
    """What the request leaves out is as the command line gave it."""
    start, asked = _session(request).subject.choice, request.query_params
    return Switches(asked.get("lang", start.language), asked["ink"] == "low" if "ink" in asked else start.low_ink)


def _number(request: Request, name: str, kind: Callable[[str], T], least: int, most: int) -> T:
    """The least, if the request leaves it out."""
    wrong = HTTPException(400, f"{name} must be a number from {least} to {most}")
    try:
        value = kind(request.query_params.get(name, str(least)))
    except ValueError:
        raise wrong from None
    if not least <= value <= most:
        raise wrong
    return value


def _json(value: object) -> Response:
    return _answer(json.dumps(value, separators=(",", ":")).encode(), "application/json")


def _answer(data: bytes, kind: str, cache: str = _NEVER_KEPT, *, status: int = 200) -> Response:
    return Response(data, status, {"cache-control": cache}, kind)
