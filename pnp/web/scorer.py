"""The scorer page."""

from flask import Flask

from pnp.web.site import Site


def register(app: Flask, served: Site) -> None:
    return
