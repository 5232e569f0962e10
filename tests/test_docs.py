import doctest
import re

import pytest

from pageone.tools import CHECKOUT

PAGES = [*CHECKOUT.glob("README*.md"), *(CHECKOUT / "docs").rglob("*.md")]


@pytest.mark.parametrize("name", ["README.md", "README.ja.md", "docs/developers/api.md"])
def test_the_examples_run(name):
    text = (CHECKOUT / name).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert outcome.attempted
    assert not outcome.failed


def test_every_link_leads_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r'(?:\]\(|src=")([^)"#:]+)[)"#]', page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []
