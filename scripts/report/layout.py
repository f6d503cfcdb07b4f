"""Looks at every view on a desktop and a phone, in both themes, and in print."""

import re
from pathlib import Path
from urllib.parse import parse_qsl

from .reader import Reader

DESKTOP, PHONE, PAPER = 1280, 390, 703
# These headings need no explaining.
PLAIN = re.compile(r"What .*|Id|Version|Detail|Reason|Declined by|Their ids")

# Gives whatever reaches past the right edge and is not in a box that the reader can scroll.
CUT_OFF = """() => [...document.querySelectorAll("main :is(table, svg, p, pre, dd, select)")]
    .filter((it) => it.checkVisibility() && it.getBoundingClientRect().right > document.documentElement.clientWidth + 1)
    .filter((it) => matchMedia("print").matches || !it.closest(".scroller.overflows[tabindex]"))
    .map((it) => it.ariaLabel ?? it.textContent.slice(0, 60))"""

# Gives the texts whose contrast with what lies behind them is below 4.5, the least that WCAG allows.
FAINT = """() => {
    const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    const known = new Map();
    function luminance(colour) {
        if (!known.has(colour)) {
            canvas.fillStyle = colour;
            canvas.fillRect(0, 0, 1, 1);
            const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((it) => ((it / 255 + 0.055) / 1.055) ** 2.4);
            known.set(colour, 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05);
        }
        return known.get(colour);
    }
    function behind(element) {
        const colour = getComputedStyle(element).backgroundColor;
        return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : colour;
    }
    const hasText = (it) => [...it.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    return [...document.querySelectorAll("header *, main *")].filter(hasText).filter((it) => {
        const style = getComputedStyle(it);
        const [a, b] = [it instanceof SVGElement ? style.fill : style.color, behind(it)].map(luminance);
        return Math.max(a / b, b / a) < 4.5;
    }).map((it) => it.textContent.slice(0, 60));
}"""

# Gives the terms and headings that have no definition, apart from the names of techniques and operators.
UNEXPLAINED = """() => [...document.querySelectorAll(".term, thead th:not(.upright) button")]
    .filter((it) => !/^table-detection(-by-operator)?(-[0-9]+)?$/.test(it.closest(".table")?.id))
    .filter((it) => !it.hasAttribute("data-definition")).map((it) => it.textContent)"""

# Gives the boxes that hide rows below their edge and do not say so.
HIDDEN_ROWS = """() => [...document.querySelectorAll(".scroller")]
    .filter((it) => it.checkVisibility() && it.classList.contains("overflows") && it.scrollHeight > it.offsetHeight + 1)
    .filter((it) => !getComputedStyle(it.nextElementSibling, "::before").content.includes("down"))
    .map((it) => it.ariaLabel)"""


def addresses(reader: Reader) -> list[dict[str, str]]:
    """Lists each view, and the first subject, fault, real fault and flaky test that the views lead to."""
    reader.open()
    hashes = reader.page.locator("nav a").evaluate_all(
        "links => links.map((it) => it.hash)"
    )
    reader.open(view="all")
    for key in ["heat", "faults", "real", "flaky-tests"]:
        hashes += (
            reader.table(key)
            .locator("tbody th a")
            .evaluate_all("links => links.slice(0, 1).map((it) => it.hash)")
        )
    return [dict(parse_qsl(it[1:])) for it in hashes]


def check_view(reader: Reader, width: int) -> None:
    page = reader.page
    page.evaluate(
        "document.querySelectorAll('main > details, section > details').forEach((it) => { it.open = true; })"
    )
    reader.settle()
    assert not page.evaluate(CUT_OFF), page.evaluate(CUT_OFF)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert not page.evaluate(HIDDEN_ROWS), page.evaluate(HIDDEN_ROWS)
    if width == DESKTOP:
        assert not page.locator(".overflows table").evaluate_all(
            "all => all.map((it) => it.ariaLabel)"
        )
        unexplained = [
            it for it in page.evaluate(UNEXPLAINED) if not PLAIN.fullmatch(it)
        ]
        assert not unexplained, unexplained
        assert not re.findall(
            r"undefined|NaN|\[object|`\S+`", page.locator("main").inner_text()
        )
        assert page.locator("main b").count() == 0, "a name became markup"


def check(reader: Reader, screenshots: Path | None) -> int:
    """Gives the number of views."""
    page, views = reader.page, addresses(reader)
    for width in [PHONE, DESKTOP]:
        page.set_viewport_size({"width": width, "height": 800})
        for number, keys in enumerate(views):
            reader.open(**keys)
            try:
                check_view(reader, width)
                for theme in (
                    ["dark", "light"] if screenshots or width == DESKTOP else []
                ):
                    page.emulate_media(
                        color_scheme="dark" if theme == "dark" else "light"
                    )
                    background = page.evaluate(
                        "getComputedStyle(document.body).backgroundColor"
                    )
                    assert (background == "rgb(255, 255, 255)") == (theme == "light")
                    assert not page.evaluate(FAINT), (theme, page.evaluate(FAINT)[:5])
                    if screenshots:
                        page.screenshot(
                            path=screenshots / f"view-{number}-{width}-{theme}.png",
                            full_page=True,
                        )
            except AssertionError as error:
                raise AssertionError(f"{keys} at {width} px: {error}") from error
    check_print(reader, screenshots)
    return len(views)


def check_print(reader: Reader, screenshots: Path | None) -> None:
    page = reader.page
    reader.open(view="all")
    page.emulate_media(media="print", color_scheme="dark")
    page.set_viewport_size({"width": PAPER, "height": 800})
    reader.settle()
    assert (
        page.evaluate("getComputedStyle(document.body).backgroundColor")
        == "rgb(255, 255, 255)"
    )
    assert not page.evaluate(CUT_OFF), page.evaluate(CUT_OFF)
    assert page.locator("nav:visible, button.download:visible").count() == 0
    assert page.locator(".legend :visible", has_text="Point at").count() == 0
    if screenshots:
        page.pdf(path=screenshots / "print.pdf")
    page.emulate_media(media="screen", color_scheme="light")
    page.set_viewport_size({"width": DESKTOP, "height": 800})
    reader.open(view="faults")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    printed = reader.table("faults").locator("tbody tr").count()
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    faults = len(reader.rows("faults"))
    assert printed == (faults if faults <= 500 else 50)
