"""The language of messages, when --lang is left out."""

import pytest

from pnp.cli.options import shared


@pytest.mark.parametrize(
    ("system", "lang"),
    [
        ("ja_JP.UTF-8", "ja"),
        ("Japanese_Japan.932", "ja"),
        ("de_AT@euro", "de"),
        ("German_Germany.1252", "de"),
        ("pt_PT.UTF-8", "pt-br"),
        ("fr_FR.UTF-8", "en"),
        ("Javanese_Indonesia.1252", "en"),
        ("C.UTF-8", "en"),
    ],
)
def test_the_system_s_language_is_used_if_pnp_speaks_it(monkeypatch, system, lang):
    monkeypatch.setattr(shared, "MESSAGE_LANGS", ("en", "ja", "de", "pt-br"))
    monkeypatch.setenv("LC_ALL", system)
    assert shared.system_language() == lang
