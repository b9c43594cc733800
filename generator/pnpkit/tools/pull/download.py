"""Fetch one file, from allowed hosts only, within a size and a time."""

import re
import ssl
import time
from collections.abc import Collection
from concurrent.futures import Future
from http.client import HTTPException, HTTPResponse, IncompleteRead
from threading import Thread
from urllib import request
from urllib.error import URLError
from urllib.parse import quote, urljoin

from msgspec import Struct

from pnpkit import limits
from pnpkit.tools.pull.links import Address, AllowedHost, PullError, address_of, is_allowed, not_allowed

_REDIRECTS = (301, 302, 303, 307, 308)
_MOST_REDIRECTS = 8
_CHUNK = 64 * 1024
_WEB_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype|!--|(?:html|head|body|meta|script)\b)", re.IGNORECASE)
_THIS_COMPUTER = re.compile(r"localhost|127(?:\.\d+){3}|::1")
_SHARE_HINT = "in Google Sheets, choose Share, and let anyone with the link view it"


class Network(Struct, frozen=True):
    """`seconds` is for a whole download, with its redirects."""

    allowed: Collection[AllowedHost]
    seconds: float


def download(address: Address, most_bytes: int, network: Network) -> bytes:
    # A socket's time-out covers neither the look-up of a name nor a server that sends a byte now and then.
    outcome: Future[bytes] = Future()

    def work() -> None:
        try:
            outcome.set_result(_followed(address, most_bytes, network))
        except Exception as failure:  # noqa: BLE001 (raised again by `result`)
            outcome.set_exception(failure)

    Thread(target=work, daemon=True).start()
    try:
        return outcome.result(network.seconds)
    except (OSError, HTTPException) as failure:
        raise _explained(failure, address, network) from None


def _followed(address: Address, most_bytes: int, network: Network) -> bytes:
    deadline = time.monotonic() + network.seconds
    first = address
    for _ in range(_MOST_REDIRECTS + 1):
        with _requested(address, network.seconds) as answer:
            if answer.status not in _REDIRECTS or "Location" not in answer.headers:
                _require_success(answer.status, first)
                data = _body(answer, most_bytes, deadline)
                if answer.headers.get_content_type() == "text/html" or _WEB_PAGE.match(data):
                    raise _sign_in(first)
                return data
            address = _redirected(address, answer.headers["Location"])
        if address.host == "accounts.google.com":
            raise _sign_in(address)
        if not (address.is_google or is_allowed(address, network.allowed)):
            raise not_allowed(address, "the download is redirected to")
    raise PullError("the download is redirected round and round", _sign_in(first).hint)


def _requested(address: Address, seconds: float) -> HTTPResponse:
    """One request. An opener with only these handlers follows no redirect, and opens no file: or ftp: link."""
    opener = request.OpenerDirector()
    opener.addheaders = [("User-Agent", "pnpkit")]
    if not _THIS_COMPUTER.fullmatch(address.host):
        opener.add_handler(request.ProxyHandler())
    opener.add_handler(request.HTTPHandler())
    opener.add_handler(request.HTTPSHandler())
    opener.add_handler(request.UnknownHandler())
    answer: HTTPResponse = opener.open(str(address), timeout=seconds)
    return answer


def _redirected(address: Address, location: str) -> Address:
    try:
        # http.client reads a header's bytes as Latin-1.
        escaped = re.sub(r"[\x80-\xff]", lambda byte: quote(byte[0], encoding="latin-1"), location)
        return address_of(urljoin(str(address), escaped))
    except (ValueError, PullError):
        hint = "open the link in a browser, to see where it leads"
        raise PullError("the download is redirected to what is not a plain http or https link", hint) from None


def _require_success(status: int, address: Address) -> None:
    if status in (401, 403):
        raise _sign_in(address)
    if status in (400, 404, 410):
        message = f"{address.host} has no such sheet or tab (status {status})"
        raise PullError(message, "open the sheet at the tab that you want, and copy its link again")
    if status != 200:
        raise PullError(f"{address.host} did not send the sheet (status {status})", "try again in a few minutes")


def _body(answer: HTTPResponse, most_bytes: int, deadline: float) -> bytes:
    """`answer.length` counts down the bytes that were promised, and is None if none were."""
    data = bytearray()
    while len(data) + (answer.length or 0) <= most_bytes:
        if time.monotonic() > deadline:
            raise TimeoutError
        chunk = answer.read1(_CHUNK)
        if not chunk and answer.length:
            raise IncompleteRead(b"")
        if not chunk:
            return bytes(data)
        data += chunk
    message = f"the download is over the limit of {most_bytes // limits.MIB} MiB"
    raise PullError(message, "delete what is not cards, or split the sheet")


def _sign_in(address: Address) -> PullError:
    if address.is_google or address.host.endswith(".google.com"):
        return PullError("Google asks for a sign-in, so the sheet is private", _SHARE_HINT)
    message = f"{address.host} answers with a sign-in or another web page, and not with a file of cards"
    return PullError(message, "use a link that downloads the file itself, with no sign-in")


def _explained(failure: OSError | HTTPException, address: Address, network: Network) -> PullError:
    cause = failure.reason if isinstance(failure, URLError) else failure
    if isinstance(cause, TimeoutError):
        message = f"the download from {address.host} took over {network.seconds:g} s"
        return PullError(message, "try again, or allow longer with --timeout")
    if isinstance(cause, ssl.SSLCertVerificationError):
        hint = "check the computer's clock and any proxy; on a Mac, run Python's 'Install Certificates' command"
        return PullError(f"the certificate of {address.host} can't be trusted: {cause.verify_message}", hint)
    if isinstance(cause, HTTPException):
        return PullError(f"the answer from {address.host} is broken or cut short", "try again")
    reason = getattr(cause, "strerror", None) or cause
    return PullError(f"can't reach {address.host}: {reason}", "check the link and your connection")
