"""An operator at the keyboard."""

from cds_service.server.security.passwords import hash_password

ANA = ("ana", "correct horse")
OPERATORS = f"operators: {{ana: &hash {hash_password(ANA[1])}, Éloïse.Bell: *hash}}\n"
PAGES = ["", "/notices", "/review", "/views"]
PLAN = "ckd-rapid-decline"


def sign_in(opened, served, name=ANA[0], password=ANA[1]):
    opened.open(f"{served.url}/auth/sign-in")
    opened.page.get_by_label("Name").fill(name)
    opened.page.get_by_label("Password").fill(password)
    submit(opened.page)


def submit(page, key="Enter"):
    with page.expect_navigation():
        page.keyboard.press(key)
