"""A card's link behind OIDC sign-in, followed by Chromium to a provider and back."""

import pytest

from tests.pages.served import cards_for, link_of, listening, views_of
from tests.support.browser import tab
from tests.support.hooks import declining


@pytest.mark.filterwarnings("ignore::DeprecationWarning:authlib")
def test_a_viewer_signs_in_is_logged_by_name_and_signs_out(tmp_path, browser, monkeypatch):
    import oidc_provider_mock  # here, where its warning is ignored

    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
    with oidc_provider_mock.run_server_in_thread() as provider:
        issuer = f"http://localhost:{provider.server_port}"
        oidc = f"public-url: SELF\noidc: {{issuer: '{issuer}', client-id: cds, client-secret: s}}"
        with listening(tmp_path, oidc) as served, tab(browser) as opened:
            [card] = cards_for(served, declining(), "ckd-rapid-decline")
            opened.page.route("**/*.css", lambda route: route.fulfill(body=""))  # the provider's, on a CDN
            opened.origins.add(issuer.removeprefix("http://"))
            opened.open(link_of(card))
            assert (opened.page.url.startswith(issuer), views_of(served, link_of(card))) == (True, [])
            opened.page.locator("input[name=sub]").fill("grace@example.org")
            with opened.page.expect_navigation(url=link_of(card)):
                opened.page.keyboard.press("Enter")
            assert opened.page.inner_text("h1") == card["summary"]
            assert [each["who"] for each in views_of(served, link_of(card))] == ["grace@example.org"]
            assert opened.open(f"{served.url}/operator").status == 403

            opened.open(link_of(card))
            assert "Signed in as grace@example.org" in opened.page.inner_text("header")
            opened.page.get_by_role("link", name="Sign out").click()
            opened.page.get_by_role("button", name="Sign out").click()
            opened.open(link_of(card))  # the provider's own session must not let the next person in
            opened.page.get_by_role("link", name="Sign in with").click()
            assert "prompt=login" in opened.page.url
            opened.page.get_by_role("button", name="Deny").click()
            assert opened.page.get_by_role("alert").inner_text() == "The sign-in was cancelled or refused."
