"""A tester sends a result from a site, in each way, and the designer imports it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.drafting import edit, write_folder
from tests.playtest.records.test_results import TOP
from tests.pnp.web.scorer.steps import enter, press, save, start_declared

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async (data) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  window.shared = data.url;
};
"""


def test_a_result_is_sent_by_link_by_qr_code_and_by_file(
    publish, web_space, phone, pnp, usable, accessible
):
    pytest.importorskip("cv2")
    write_folder("id,title,points,text\nbear,Bear,7,Growl\nwolf,Wolf,3,Howl\n", top=TOP)
    address = publish("g")
    edit("g/cards.csv", "Bear,7", "Bear,4")
    page = phone(address, {"width": 320, "height": 640})
    start_declared(page, "g", "Aki", "Ben")
    enter(page, hand="bear")
    enter(page, 1, hand="wolf")
    save(page)
    page.evaluate(SHARE_SHEET + "window.refusal = 'AbortError'")

    def imported(given):
        assert pnp("records", "import", given).code == 0
        (record,) = pnp("records", "list", "--json").json["records"]
        assert [player["score"] for player in record["players"]] == [7, 3]
        return record["feedback"][0]

    press(page, "Rating: 4 of 5")
    page.get_by_label("Cards that felt too strong").select_option(label="Bear")
    press(page, "Yes")
    press(page, "Save and send")
    expect(page.locator("#send")).to_contain_text("in a message to the designer")
    press(page, "Share the link")
    expect(page.locator(".sending")).to_have_text("Not sent yet.")
    page.evaluate("window.refusal = null")
    press(page, "Share the link")
    expect(page.locator(".sending")).to_have_text("Sent to the designer")
    link = page.evaluate("shared")
    said = imported(link)
    assert (said["rating"], said["too_strong"], said["answers"]) == (4, ["bear"], {"again": "yes"})

    press(page, "Feedback")
    page.get_by_label("Comments").fill("楽しかった")
    page.evaluate("window.refusal = 'NotAllowedError'")  # as in a frame
    press(page, "Save and send")
    press(page, "Share as a file")
    expect(page.locator("#send")).to_contain_text("This page may not share.")
    press(page, "Copy the link")
    expect(page.locator("#send")).to_contain_text("The link is copied.")
    press(page, "Show a QR code")
    usable(page)
    accessible(page)
    page.screenshot(path="code.png")
    assert imported("code.png")["comments"] == "楽しかった"

    page.goto(address)
    page.get_by_role("link", name="1 game is not sent").click()
    expect(page.locator(".sending")).to_have_text("Changed since it was sent.")
    press(page, "Send")
    press(page, "I have sent it")
    expect(page.locator(".sending")).to_have_text("Sent to the designer")

    designer = phone(link)
    expect(designer.get_by_role("heading", name="Are you the designer?")).to_be_visible()
    accessible(designer)
    with designer.expect_download() as saving:
        press(designer, "Save as a file")
    file = Path(saving.value.suggested_filename)
    saving.value.save_as(file)
    assert "1 already here" in pnp("records", "import", file).out
    assert not any("PNP1" in asked for asked in web_space.asked)
