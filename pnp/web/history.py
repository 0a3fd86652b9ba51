"""The history page: finished games, their tableaux, and the charts of `pnp stats`."""

import math

from flask import Flask, Response, abort, render_template, request
from markupsafe import Markup

from components.problems import InputError
from playtest.records import store
from playtest.records.export import to_yaml
from playtest.records.record import Record
from playtest.report.page import section_html
from playtest.stats import balance, findings
from pnp.web.site import Site, language, site

PAGE = 30


def register(app: Flask, served: Site) -> None:
    app.add_url_rule("/history", "history", _history)
    app.add_url_rule("/history/<int:number>.yaml", "history_tableau", _tableau)


def _history() -> str:
    """Render one page of the history. `?record=N` opens the page that has that record."""
    records = store.read_all(site().database)
    newest = records[::-1]
    last = max(math.ceil(len(records) / PAGE), 1)
    wanted = request.args.get("record", type=int)
    found = (index // PAGE + 1 for index, record in enumerate(newest) if record.number == wanted)
    page = next(found, min(max(request.args.get("page", 1, type=int), 1), last))
    return render_template(
        "history.html",
        records=newest[(page - 1) * PAGE : page * PAGE],
        total=len(records),
        page=page,
        last=last,
        charts=_charts(records) if records and page == 1 else [],
    )


def _charts(records: list[Record]) -> list[Markup]:
    lang = language()
    sections = [findings.balance_section(each, lang) for each in balance.balances(records)]
    return [section_html(section) for section in (*sections, findings.guide(lang))]


def _tableau(number: int) -> Response:
    try:
        record = store.read(site().database, number)
    except InputError as error:
        if error.problems[0].code != "unknown-record":
            raise
        abort(404, error.problems[0].message.of(language()))
    return Response(
        to_yaml(record, language()).encode(errors="replace"),
        content_type="application/yaml; charset=utf-8",
        headers={"Content-Disposition": f"attachment; filename=record-{number}.yaml"},
    )
