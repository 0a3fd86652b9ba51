"""Choose what a side starts from: a plain card, its own copy of a shared design, or the theme."""

from components.editing.design.columns import amount_of_text
from components.editing.design.deck_keys import free_template, set_deck_key
from components.editing.design.own_copy import file_of
from components.files import yaml_writing
from components.language import Text
from components.loading.templates import DEFAULT, DEFAULT_BACK
from components.messages import tr
from components.problems import NOWHERE
from layout.designing.new_elements import Written
from layout.designing.plain_card import plain_card, printed_among
from pnp.web.editor.areas.design.adding import card_scale, looks_of
from pnp.web.editor.areas.design.designing import Designing, OnSide
from pnp.web.editor.edits import Editing


def start_plain(editing: Editing, asked: OnSide) -> Text:
    """The files of the earlier design stay in the folder."""
    designing = Designing(editing, asked)
    survey = designing.survey
    looks = looks_of(survey, card_scale(survey))
    columns = [column for column in designing.columns if column.on_back == survey.is_back]
    area = survey.side.scaling.place_safely(None)
    printed = printed_among(columns)
    longest = max(amount_of_text(card, printed, designing.lang) for card in survey.deck.cards)
    elements = plain_card(columns, area, looks, longest)
    if survey.is_back and len(elements) == 1:
        label: Written = {"text": "{deck.name}", "box": [round(length, 1) for length in area]}
        elements.append(label | looks.type(20, "heading") | {"align": "center", "valign": "middle"})
    name = free_template(editing.files, designing.files.wanted_name)
    keys: Written = {"size": [*survey.deck.size], "tidy": True, "elements": elements}
    editing.files.write_text(f"templates/{name}.yaml", yaml_writing.document(keys))
    designing.files.use(name)
    return tr("Start from a plain card")


def take_own_copy(editing: Editing, asked: OnSide) -> Text:
    Designing(editing, asked).files.take_own_copy()
    return tr("Give this deck its own design")


def back_to_theme(editing: Editing, asked: OnSide) -> Text:
    """The files of the design stay in the folder."""
    designing = Designing(editing, asked)
    default = DEFAULT_BACK if designing.survey.is_back else DEFAULT
    if designing.outline.templates.has_own(default):
        _set_aside(designing, default)
    designing.files.use(None)
    return tr("Go back to the theme")


def _set_aside(designing: Designing, default: str) -> None:
    """A deck that names no template has the default one, so that must take another name."""
    files, survey = designing.files.files, designing.survey
    file = file_of(designing.outline.templates.named(default, NOWHERE))
    name = free_template(files, "earlier-back" if survey.is_back else "earlier")
    files.write(f"templates/{name}.yaml", files.read(file))
    files.write(file, None)
    key = "back" if survey.is_back else "template"
    for deck in designing.game.decks:
        if deck.id != survey.deck.id and (getattr(deck.entry, key) or default) == default:
            set_deck_key(files, designing.game, deck.id, key, name)
