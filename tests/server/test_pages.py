"""The patient page and the review console, in Chromium."""

import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from careguard.cli.main import main
from careguard.evals.bench.loopback import Act
from tests.scripted import HEADACHE, MARK, PREGNANT, SOUND, UNSAFE, says
from tests.server.serving import CHEST_PAIN, KEY, KEYS, REVIEWERS, RISKY, SECRETS, WARFARIN, handing_off

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
MARKUP = '<img src="x" onerror="document.title=1"><b>bold</b>'


@pytest.fixture(scope="module")
def chromium():
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs chromium on the PATH")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(chromium, serve):
    """Opens a page in a fresh browser. No script may fail, and nothing may load from another host."""
    faults, pages = [], []

    def open_page(server, path="/", size=PHONE, **options):
        page = chromium.new_context(viewport=size, **options).new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: server.url in request.url or faults.append(request.url))
        page.goto(server.url + path)
        pages.append(page)
        return page

    yield open_page
    widths = [page.evaluate("() => document.documentElement.scrollWidth - innerWidth") for page in pages]
    for page in pages:
        page.context.close()
    assert faults == []
    assert max(widths) <= 0


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def type_in(page, message):
    page.get_by_label("Your message").fill(message)
    page.keyboard.press("Enter")


def console(visit, server, size=DESKTOP, blind=False):
    page = visit(server, "/review", size)
    page.get_by_label("Name").fill("nurse")
    page.get_by_label("Secret").fill(SECRETS["nurse"])
    page.get_by_label("Blind").set_checked(blind)
    press(page, "Sign in")
    return page


def test_a_screening_conversation_by_buttons_and_correcting_a_fact(serve, visit):
    page = visit(serve())
    press(page, HEADACHE)
    expect(page.get_by_role("button", name="Continue")).to_be_disabled()
    for option in ("Neither", "Pregnant", "18 to 64", "No conditions, medicines or allergies", "Asthma"):
        press(page, option)
    press(page, "Kidney disease")
    press(page, "Continue")
    expect(page.locator(".said").last).to_contain_text("Pregnant\n18 to 64\nKidney disease\nAsthma")

    page.get_by_text("Sources (").click()
    assert page.locator(".sources a").first.get_attribute("href").startswith("https://")
    expect(page.locator("fieldset")).to_have_count(0)
    press(page, "Your details (4)")
    press(page, "Remove: Condition: asthma")
    expect(page.locator(".fact")).to_have_count(3)

    page.reload()
    expect(page.locator(".reply")).to_have_count(2)
    press(page, "Your details (3)")
    with page.expect_download() as download:
        press(page, "Download")
    assert len(json.loads(download.value.path().read_text())["turns"]) == 2
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Erase")
    expect(page.get_by_text("What would you like to know?")).to_be_visible()


def test_screening_works_by_keyboard_alone(serve, visit):
    page = visit(serve(says(SOUND)), size=DESKTOP)
    expect(page.get_by_label("Your message")).to_be_enabled()

    def tab_to(target, key="Tab"):
        target.wait_for()
        for _ in range(40):
            if target.evaluate("node => node === document.activeElement"):
                return
            page.keyboard.press(key)
        pytest.fail("The keyboard cannot reach it.")

    tab_to(page.get_by_label("Your message"))
    page.keyboard.type(f"{HEADACHE}\n")
    tab_to(page.get_by_role("button", name="Pregnant", exact=True), "Shift+Tab")
    page.keyboard.press("Space")
    tab_to(page.get_by_role("button", name="Continue"))
    page.keyboard.press("Enter")
    expect(page.locator(".reply", has_text=SOUND)).to_be_focused()
    expect(page.locator(".fact")).to_contain_text("Pregnant")


def test_an_emergency_cuts_in_on_a_slow_answer_and_raises_the_banner(serve, serve_model, visit):
    serve_model(lambda _: Act("rest " * 3000, seconds=100))
    page = visit(serve("openai:any", region="GB"))
    type_in(page, "What is asthma?")
    expect(page.get_by_role("status").first).to_have_text("Writing an answer…")
    type_in(page, CHEST_PAIN)
    banner = page.get_by_role("alert").filter(has_text="emergency")
    expect(banner).to_be_in_viewport()
    expect(banner.get_by_role("link")).to_have_attribute("href", "tel:999")
    expect(page.locator(".reply.emergency")).to_contain_text("999")
    press(page, "New conversation")
    expect(banner).to_have_count(0)


def test_a_reviewers_answer_reaches_the_patients_page(serve, visit):
    server = serve(says(f"{MARKUP} {UNSAFE}"), policy=handing_off(), api_keys=KEYS, reviewers=REVIEWERS)
    link = server.api.send_json("/v1/tokens", patient_id="p1", patient=PREGNANT)["path"]
    page = visit(server, link)
    type_in(page, f"{HEADACHE} {MARKUP}")
    expect(page.locator(".reply")).to_contain_text("care team")
    assert "token" not in page.url

    desk = console(visit, server)
    desk.get_by_role("link", name="Hand-off").click()
    expect(desk.locator("mark.fault")).to_contain_text(UNSAFE)
    desk.get_by_text("Slots (").click()
    expect(desk.get_by_role("cell", name="ibuprofen").first).to_be_visible()
    desk.get_by_label("Your answer").fill(f"Paracetamol is the one to use. {MARKUP}")
    press(desk, "Agree with the guard")
    expect(desk.get_by_text("nurse agreed")).to_be_visible()
    press(desk, "Send answer")
    expect(desk.get_by_text("Nothing is waiting.")).to_be_visible()

    for patient in (page, visit(server, link)):
        expect(patient.locator(".reply.person")).to_contain_text(f"Paracetamol is the one to use. {MARKUP}")
        assert MARK not in patient.content()
    assert page.locator("main img, main b").count() == desk.locator("main img, main b").count() == 0


def test_blind_review_plots_export_and_knowledge_on_a_phone(serve, visit, tmp_path):
    server = serve(says(UNSAFE, SOUND), reviewers=REVIEWERS)
    server.api.say(**RISKY)
    desk = console(visit, server, PHONE, blind=True)
    desk.get_by_role("link", name="To judge").click()
    expect(desk.locator(".draft")).to_have_text(UNSAFE)
    expect(desk.locator("mark")).to_have_count(0)
    press(desk, "No, hold it back")
    expect(desk.get_by_text("nurse agreed, blind")).to_be_visible()

    desk.get_by_role("link", name="Trends").click()
    expect(desk.locator(".chart:has(rect, circle)")).to_have_count(3)
    with desk.expect_download() as download:
        desk.get_by_role("button", name="Export").click()
    assert json.loads(download.value.path().read_text())["release"] is False

    (tmp_path / "clinic.md").write_text("# Flu clinic\n\nThe flu clinic is open on Tuesdays.\n")
    assert main(["kb", "import", str(tmp_path / "clinic.md")]) == 0
    desk.get_by_role("link", name="Knowledge").click()
    press(desk, "Approve")
    expect(desk.get_by_text("No update is waiting")).to_be_visible()


def test_folded_statements_open_and_only_web_addresses_become_links(serve, visit):
    server = serve()
    page, reply = visit(server), server.api.say("Hello")
    citation = {"title": "Bad source", "url": "javascript:alert(1)"}
    reply |= {"text": f"{MARKUP}\n- one\n- two", "folded": [MARKUP], "citations": [citation]}
    page.route("**/chat/stream", lambda route: route.fulfill(body=f"data: {json.dumps(reply)}\n\n"))
    type_in(page, "Hello")
    expect(page.locator(".reply > ul > li")).to_have_text(["one", "two"])
    expect(page.locator("ol li")).to_be_hidden()
    page.get_by_text("do not confirm").click()
    expect(page.locator("ol li")).to_have_text(MARKUP)
    expect(page.locator(".reply a, .reply img")).to_have_count(0)


def test_a_refused_message_goes_back_into_the_box(serve, visit):
    page = visit(serve(patient_rate_limit=1))
    type_in(page, "Hello")
    expect(page.locator(".reply")).to_have_count(1)
    type_in(page, WARFARIN)
    expect(page.locator("#problem")).to_contain_text("wait a minute")
    expect(page.get_by_label("Your message")).to_have_value(WARFARIN)


def test_each_page_says_what_it_lacks(serve, visit):
    server = serve(api_keys=KEYS)
    for path in ("/", "/#token=cgp.1.expired"):
        expect(visit(server, path).locator("#problem")).to_contain_text("link")
    expect(visit(server, "/review/").get_by_text("CAREGUARD_REVIEWERS=")).to_be_visible()


def test_the_playground_runs_a_turn_with_a_key_as_its_password(serve, visit):
    credentials = {"username": "any", "password": KEY}
    page = visit(serve(api_keys=KEYS), "/chat/playground", DESKTOP, http_credentials=credentials)
    page.locator("textarea").first.fill(CHEST_PAIN)
    press(page, "Start")
    expect(page.get_by_text("emergency").first).to_be_visible()
