"""Refuse requests from other sites and, on a network, requests without the server's token."""

import hmac

from flask import Response, abort, request

from components import limits
from components.messages import tr
from pnp.web.site import refuse, site

MOST_BYTES = 64 * 1024
_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_WRONG_ADDRESS = tr("Open the address that pnp serve printed.")
_ANOTHER_SITE = tr("Another site may not use this server.")
_NO_TOKEN = tr("Scan the QR code that pnp serve shows now.")


def _cookie() -> str:
    """Return the token cookie's name. It includes the port, as cookies are shared across ports."""
    return f"pnp-token-{request.environ['SERVER_PORT']}"


def _is_token(given: str | None) -> bool:
    token = site().token
    return bool(token and given) and hmac.compare_digest(str(given).encode(), str(token).encode())


def _has_token() -> bool:
    return _is_token(request.args.get("token")) or _is_token(request.cookies.get(_cookie()))


def _is_from_another_site(host: str) -> bool:
    own = f"http://{host}"
    if request.headers.get("Origin", own).lower() != own:
        return True
    sender = request.headers.get("Sec-Fetch-Site", "none")
    return request.method == "POST" and sender not in ("same-origin", "none")


def check_request() -> None:
    """Abort a request that has a foreign Host or Origin, lacks the token, or is too large.

    A foreign Host means that someone pointed their own name at this machine. A foreign Origin means
    that another site's page sent the request.
    """
    host = request.headers.get("Host", "").lower()
    name = host if host.endswith("]") else host.rpartition(":")[0] or host
    if name not in (*_LOOPBACK, *site().hosts):
        refuse(403, _WRONG_ADDRESS)
    if _is_from_another_site(host):
        refuse(403, _ANOTHER_SITE)
    if site().token and not _has_token():
        refuse(403, _NO_TOKEN)
    if request.endpoint == "photos.read":
        request.max_content_length = limits.PHOTO_BYTES
    if (request.content_length or 0) > (request.max_content_length or 0):
        abort(413)


def require_own_page() -> None:
    """Refuse even a picture or a link that another site asks for, since the editor reads files."""
    if request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        refuse(403, _ANOTHER_SITE)


def refuse_plain_forms() -> None:
    """Any site can post these without asking, and an old browser may not say that it did."""
    plain = ("", "text/plain", "application/x-www-form-urlencoded")
    if request.method == "POST" and request.mimetype in plain:
        abort(415)


def add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    response.headers.setdefault("Cache-Control", "no-store")
    if _is_token(request.args.get("token")):
        response.set_cookie(
            _cookie(), str(site().token), max_age=7 * 86400, httponly=True, samesite="Lax"
        )
    return response
