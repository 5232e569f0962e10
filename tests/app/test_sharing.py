"""Links and files on their way out, in LINE and in Home Screen apps too."""

import re

import pytest

from tests.app.stand_in import Player


def at_the_records(**device):
    player = Player(**device)
    player.press("records")
    return player


@pytest.mark.parametrize(("answer", "words"), [("shared", "Shared."), ("cancelled", "Cancelled"), ("failed", "failed")])
def test_a_link_and_an_export_go_to_the_share_sheet_and_the_page_says_how_it_went(answer, words):
    player = at_the_records(shares_links=True, shares_files=True)
    player.platform.sheet_says = answer
    player.press("export")
    assert words in player.text
    assert bool(player.find(data_action="download-instead")) == (answer != "shared")
    player.go(-1)
    player.press("custom")
    player.press("share-rules")
    assert words in player.text_of("dialog")
    export, link = player.platform.shared
    assert export.startswith('{"app":"pageone"')
    assert link.startswith("https://example.org/cards/?openExternalBrowser=1#game=page-one")
    assert not player.platform.downloads


def test_a_home_screen_app_offers_no_download_that_could_trap_it():
    player = at_the_records(shares_files=True, on_ios=True, installed=True)
    player.platform.sheet_says = "failed"
    player.press("export")
    assert not player.find(data_action="download-instead")


def test_without_a_share_sheet_an_export_is_downloaded_and_named():
    player = at_the_records()
    player.press("export")
    assert "pageone-2026-01-31.json" in player.text
    assert len(player.platform.downloads) == 1


def test_inside_line_the_real_browser_is_one_tap_away_with_the_same_link():
    player = Player("#game=judge&seed=7", in_line=True, on_ios=True)
    assert player.find(href="https://example.org/cards/?openExternalBrowser=1#game=judge&seed=7")


def test_inside_line_nothing_is_advised_or_claimed_that_cannot_be_done_there():
    player = Player(in_line=True, on_ios=True)
    for action in ("help", "sheet", "back", "back", "records", "export"):
        assert not re.search("Home Screen|Ready to play offline", player.text)
        assert not player.find(data_action="print")
        player.press(action)
    assert "cannot save files" in player.text
    assert not player.platform.downloads


def test_the_licences_are_a_screen_with_a_way_back():
    player = Player(on_ios=True, installed=True)
    player.press("settings")
    player.press("licences")
    assert "NOTICES.txt" in player.text
    player.press("back")
    assert player.screen == "settings"
    assert not re.search(r"<a\b", player.html)
