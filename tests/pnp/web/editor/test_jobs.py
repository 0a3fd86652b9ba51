"""Long work runs beside the editor, and a page can follow it, cancel it and fetch what it wrote."""

import threading
from pathlib import Path

import pytest

from components.messages import tr
from components.problems import InputError, Problem


@pytest.fixture
def opened(tab):
    Path("cards.csv").write_text("name\nOtter\n")
    return tab("cards.csv")


def start(opened, work):
    jobs = opened.client.application.extensions["jobs"]
    return jobs.start(opened.url.rpartition("/")[2], "test", work)


def test_a_job_shows_its_progress_runs_alone_and_can_be_cancelled(opened):
    halfway, go_on, reached = threading.Event(), threading.Event(), []

    def work(job):
        for step in job.progress(range(4), 4, tr("Cards")):
            reached.append(step)
            if step == 2:
                halfway.set()
                go_on.wait()

    assert opened.get("/jobs/test").status_code == 204
    start(opened, work)
    halfway.wait()
    seen = opened.get("/jobs/test").json
    assert [seen[key] for key in ("state", "label", "done", "total")] == ["running", "Cards", 2, 4]
    assert start(opened, work) is None
    assert opened.get("/state").status_code == 200
    opened.post("/jobs/test/cancel")
    go_on.set()
    assert opened.finished("test")["state"] == "cancelled"
    assert reached == [0, 1, 2]


@pytest.mark.parametrize(
    ("error", "code"), [(InputError(Problem("odd", tr("Cards"))), "odd"), (KeyError(), "fault")]
)
def test_a_failed_job_says_why(opened, error, code):
    def work(job):
        raise error

    start(opened, work)
    job = opened.finished("test")
    assert (job["state"], [problem["code"] for problem in job["problems"]]) == ("failed", [code])


def test_only_a_file_that_the_job_wrote_is_served_and_no_page_is_shown(opened):
    page = Path("made.html")
    page.write_text("<p>Otter")
    start(opened, lambda job: {"file": job.offer(page)})
    job = opened.finished("test")
    with opened.get(f"/jobs/test/{job['id']}/0/cards.csv") as answer:
        assert answer.data == b"<p>Otter"
        assert answer.headers["Content-Disposition"].startswith("attachment")
    assert opened.get(f"/jobs/test/{job['id']}/1/cards.csv").status_code == 404
    assert opened.get("/jobs/test/other/0/made.html").status_code == 404
    page.write_text("something else")
    assert opened.get(f"/jobs/test/{job['id']}/0/made.html").status_code == 404
