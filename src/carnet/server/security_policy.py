"""The Content-Security-Policy: what a browser lets the page load and reach."""

from collections.abc import Iterable


def policy(socket_origins: Iterable[str] = ()) -> str:
    """Safari before 16 does not count the page's own socket as 'self', so the page names it."""
    reachable = " ".join(["'self'", *socket_origins])
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        f"connect-src {reachable}; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    )
