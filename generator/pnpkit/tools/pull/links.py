"""Turn a pasted link into the address to download, and say which hosts may be reached."""

import re
from collections.abc import Collection
from typing import NamedTuple
from urllib.parse import parse_qs, quote, urlencode, urlsplit

from pnpkit.problems import CallError, excerpt

_SHEETS_HOST = "docs.google.com"
_EXPORT_HOSTS = ".googleusercontent.com"
_SHEET_PATH = re.compile(
    r"(?:/a/[^/]+)?(?:/u/\d+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<id>[\w-]+)(?:/.*)?", re.ASCII
)
_HOST = re.compile(r"[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63})*|[0-9a-f.]*:[0-9a-f:.]+")
_PORTS = {"http": 80, "https": 443}
_FORMATS = {".csv": "csv", ".tsv": "tsv", ".txt": "tsv", ".xlsx": "xlsx", ".xlsm": "xlsx", ".ods": "ods"}
_ONE_TAB = ("csv", "tsv")
_COPY_HINT = "open the sheet, and copy the link from the browser's address bar"


class PullError(Exception):
    """Why a sheet was not downloaded, and what to do about it."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


class Address(NamedTuple):
    """A request is made from these parts alone, so the host that was checked is the host that is reached."""

    scheme: str
    host: str
    port: int
    path: str
    query: str = ""

    @property
    def authority(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == _PORTS[self.scheme] else f"{host}:{self.port}"

    @property
    def is_google(self) -> bool:
        is_sheet_host = self.host == _SHEETS_HOST or self.host.endswith(_EXPORT_HOSTS)
        return is_sheet_host and (self.scheme, self.port) == ("https", 443)

    def __str__(self) -> str:
        return f"{self.scheme}://{self.authority}{self.path}" + (f"?{self.query}" if self.query else "")


class AllowedHost(NamedTuple):
    """With no port, any port of the host."""

    host: str
    port: int | None


def allowed_host(text: str) -> AllowedHost:
    try:
        split = urlsplit(f"//{text}")
        if split.netloc == text and "@" not in text and _HOST.fullmatch(host := _ascii(split.hostname)):
            return AllowedHost(host, split.port)
    except ValueError as failure:
        raise CallError(f"'{text}' is not a host: {failure}") from None
    raise CallError(f"'{text}' is not a host: give --allow-host a name alone, with no https:// and no slash")


def is_allowed(address: Address, allowed: Collection[AllowedHost]) -> bool:
    return any(host == address.host and port in (None, address.port) for host, port in allowed)


def address_of(link: str) -> Address:
    try:
        split = urlsplit(link)
        host, port = _ascii(split.hostname), split.port
        path, query = (quote(part, safe="%/?:@!$&'()*+,;=~[]") for part in (split.path or "/", split.query))
    except ValueError:
        raise PullError(f"'{excerpt(link, 60)}' is not a link", _COPY_HINT) from None
    if "@" in split.netloc:
        raise PullError("the link holds a user's name or password, which pnpkit never sends", "use a link without")
    if split.scheme not in _PORTS or not _HOST.fullmatch(host):
        raise PullError(f"'{excerpt(link, 60)}' is not an http or https link", _COPY_HINT)
    return Address(split.scheme, host, _PORTS[split.scheme] if port is None else port, path, query)


def download_address(link: str, suffix: str, allowed: Collection[AllowedHost]) -> Address:
    """For a Google sheet, its export as a file with this suffix. A link to an allowed host stays as it is."""
    link = link.strip()
    if link.lower().startswith(f"{_SHEETS_HOST}/"):
        link = f"https://{link}"
    pasted = address_of(link)
    if pasted.host == _SHEETS_HOST and (sheet := _SHEET_PATH.fullmatch(pasted.path)):
        return _export(link, sheet["id"], suffix, is_published=bool(sheet["published"]))
    if is_allowed(pasted, allowed):
        return pasted
    if pasted.host in (_SHEETS_HOST, "drive.google.com"):
        raise PullError("this is a link to Google, but not to a sheet", _COPY_HINT)
    raise not_allowed(pasted, "the link is to")


def not_allowed(address: Address, lead: str) -> PullError:
    message = f"{lead} {address.scheme}://{address.authority}, which is not one of Google's sheet hosts"
    return PullError(message, f"if you trust it, add --allow-host {address.authority}")


def _export(link: str, sheet_id: str, suffix: str, *, is_published: bool) -> Address:
    if suffix not in _FORMATS:
        raise PullError(f"Google does not give a sheet as {suffix}", "give the deck's 'cards' a .csv or .xlsx name")
    split, form = urlsplit(link), _FORMATS[suffix]
    # A browser shows the tab that follows the #, whatever the query says.
    given = {key: values[0] for key, values in (parse_qs(split.query) | parse_qs(split.fragment)).items()}
    tab = {"gid": given["gid"]} if "gid" in given and form in _ONE_TAB else {}
    if is_published:
        path, query = f"e/{sheet_id}/pub", tab | ({"single": "true"} if tab else {}) | {"output": form}
    else:
        path, query = f"{sheet_id}/export", {"format": form} | tab
    if "resourcekey" in given:
        query["resourcekey"] = given["resourcekey"]
    return Address("https", _SHEETS_HOST, 443, f"/spreadsheets/d/{path}", urlencode(query))


def _ascii(host: str | None) -> str:
    return (host or "").encode("idna").decode()
