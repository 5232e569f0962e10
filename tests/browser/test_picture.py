"""The shared picture, as the browser draws it."""

import base64
from pathlib import Path

from tests.app.test_family import with_matches

# Returns how far apart a face on screen and that part of the picture are: the share of its pixels that differ clearly.
DIFFERENCE = """async ([face, picture, top]) => {
    const pixels = async (png, ...part) => {
        const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
        const pen = new OffscreenCanvas(96, 96).getContext("2d");
        pen.arc(48, 48, 45, 0, 7);
        pen.clip();
        pen.drawImage(await createImageBitmap(new Blob([bytes]), ...part), 0, 0);
        return pen.getImageData(0, 0, 96, 96).data;
    };
    const [one, other] = [await pixels(face), await pixels(picture, 160, top, 96, 96)];
    return one.filter((value, index) => Math.abs(value - other[index]) > 80).length / one.length;
}"""
# Safari refuses to share once the tap's own event is over.
SHARES_ONLY_IN_A_TAP = """
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => { window.shared = [window.event?.type, files[0].type]; };
    const toBlob = HTMLCanvasElement.prototype.toBlob;
    HTMLCanvasElement.prototype.toBlob = function (done, type) {
        toBlob.call(this, (blob) => { done(blob); setTimeout(() => (window.isDrawn = true), 50); }, type);
    };
"""


def open_the_league(tab):
    for key, text in with_matches(("2026-01-31", 1)).texts.items():
        tab.store(key, text)
    tab.press("league")
    tab.press("span", "all")


def test_each_face_in_the_picture_is_the_face_on_screen(tab):
    open_the_league(tab)
    with tab.page.expect_download() as download:
        tab.press("share-standings")
    picture = base64.b64encode(Path(download.value.path()).read_bytes()).decode()
    faces = tab.page.locator("[data-points] .avatar").all()
    assert len(faces) > 1
    for row, face in enumerate(faces):
        face.evaluate("(face) => (face.style = 'position: fixed; z-index: 99; inset: 0; width: 96px; height: 96px')")
        shot = base64.b64encode(face.screenshot()).decode()
        face.evaluate("(face) => (face.style = '')")
        assert tab.page.evaluate(DIFFERENCE, [shot, picture, 242 + 136 * row]) < 0.001


def test_the_picture_is_drawn_ahead_so_that_it_is_shared_within_the_tap(new_tab):
    tab = new_tab()
    tab.page.add_init_script(SHARES_ONLY_IN_A_TAP)
    open_the_league(tab.open())
    tab.until("window.isDrawn")
    tab.press("share-standings")
    assert tab.page.evaluate("shared") == ["click", "image/png"]
