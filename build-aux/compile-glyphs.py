#!/usr/bin/env python3
"""Compile SVG glyphs into the tables of src/print/muster-glyph-private.h.

Usage: compile-glyphs.py OUTPUT.c SVG...

A glyph is a square drawing made of <path>, <circle>, <rect> and <g>, filled or
stroked with currentColor. A shape that stands for a colour may be filled with
one, as #rrggbb. An <image> is another glyph, placed in this one. A <g> may
have a knock-out mask: a white rectangle over the whole glyph, followed by
black filled shapes. The mask becomes a clip, because Cairo may write a mask to
PDF as a bitmap. Anything else is an error, so that no glyph differs silently
from its drawing.
"""

import math
import re
import sys
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

# Lengths are stored as fractions of the glyph's side: MUSTER_GLYPH_UNITS.
UNITS = 4096

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
COLOUR = r"#[0-9a-f]{6}"
INHERITED = {
    "color": "#000",
    "fill": "#000",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "none",
}
ATTRIBUTES = {
    "svg": {"width", "height", "viewBox"},
    "mask": {"id", "maskUnits", "x", "y", "width", "height"},
    "g": {"mask"},
    "image": {"href", "x", "y", "width", "height"},
    "path": {"d"},
    "circle": {"cx", "cy", "r"},
    "rect": {"x", "y", "width", "height", "rx", "ry"},
}
CHOICES = {
    "color": {"#000"},
    "fill": {"none", "currentColor", "#000"},
    "fill-rule": {"nonzero", "evenodd"},
    "stroke": {"none", "currentColor", "#000"},
    "stroke-linecap": {"butt", "round", "square"},
    "stroke-linejoin": {"miter", "round", "bevel"},
}

Style = dict[str, str]
# A verb (M, L, C or Z) and its points, each x + yj.
Segment = tuple[str, tuple[complex, ...]]


class GlyphError(Exception):
    """A drawing is malformed, or is outside the supported subset."""


@dataclass(frozen=True)
class Step:
    """One MusterGlyphStep, in the drawing's own units."""

    action: str
    path: tuple[Segment, ...] = ()
    width: float = 0
    cap: str = "butt"
    join: str = "miter"
    dash: tuple[float, ...] = (0, 0)
    colour: str | None = None


@dataclass(frozen=True)
class Glyph:
    """A named drawing."""

    name: str
    side: float
    steps: list[Step]


class Scanner:
    """Reads the tokens of path data."""

    def __init__(self, text: str) -> None:
        self.rest = text.strip()

    def accept(self, pattern: str) -> str:
        """Consume and return the next token if it matches, else return ''."""
        match = re.match(rf"({pattern})\s*,?\s*", self.rest)
        if not match:
            return ""
        self.rest = self.rest[match.end() :]
        return match[1]

    def expect(self, pattern: str, what: str) -> str:
        """Consume and return the next token, which must match."""
        token = self.accept(pattern)
        if not token:
            raise GlyphError(f"expected {what} in path data at {self.rest[:20]!r}")
        return token

    def number(self) -> float:
        """Read a number."""
        return float(self.expect(NUMBER, "a number"))

    def flag(self) -> bool:
        """Read an arc's flag, which needs no separator after it."""
        return self.expect("[01]", "0 or 1") == "1"

    def point(self) -> complex:
        """Read a pair of coordinates."""
        return complex(self.number(), self.number())


def arc(
    start: complex, radii: complex, degrees: float, large: bool, sweep: bool, end: complex
) -> Iterator[Segment]:
    """Approximate an elliptical arc with cubic curves of a quarter turn at most."""
    rx, ry = abs(radii.real), abs(radii.imag)
    if start == end:
        return
    if rx == 0 or ry == 0:
        yield "L", (end,)
        return

    # Work where the ellipse is a unit circle and the chord's middle is the origin.
    tilt = unit(math.radians(degrees))
    half = (start - end) / 2 / tilt
    half = complex(half.real / rx, half.imag / ry)
    growth = max(1.0, abs(half))
    half /= growth
    centre = half * (1j if large == sweep else -1j) * math.sqrt(max(0, abs(half) ** -2 - 1))

    def place(point: complex) -> complex:
        point = (centre + point) * growth
        return complex(point.real * rx, point.imag * ry) * tilt + (start + end) / 2

    here = half - centre
    turn = (-half - centre) / here
    angle = math.atan2(turn.imag, turn.real) % math.tau - (0 if sweep else math.tau)
    count = max(1, math.ceil(abs(angle) / (math.pi / 2) - 1e-6))
    handle = 4j / 3 * math.tan(angle / count / 4)
    for _ in range(count):
        there = here * unit(angle / count)
        yield "C", (place(here * (1 + handle)), place(there * (1 - handle)), place(there))
        here = there


def unit(angle: float) -> complex:
    """Return the point at an angle on the unit circle."""
    return complex(math.cos(angle), math.sin(angle))


def parse_path(data: str) -> Iterator[Segment]:
    """Reduce path data to absolute moves, lines, cubic curves and closes."""
    scan = Scanner(data)
    here = start = control = 0j
    command, previous = scan.expect("[Mm]", "a move"), ""

    while command:
        origin = here if command.islower() else 0j
        verb = command.upper()
        if verb == "M":
            here = start = origin + scan.point()
            yield "M", (here,)
            command = "l" if command == "m" else "L"
        elif verb == "Z":
            here = start
            yield "Z", ()
        elif verb in "LHV":
            if verb == "H":
                here = complex(origin.real + scan.number(), here.imag)
            elif verb == "V":
                here = complex(here.real, origin.imag + scan.number())
            else:
                here = origin + scan.point()
            yield "L", (here,)
        elif verb in "CS":
            mirrored = 2 * here - control if previous in ("C", "S") else here
            first = origin + scan.point() if verb == "C" else mirrored
            control, here = origin + scan.point(), origin + scan.point()
            yield "C", (first, control, here)
        elif verb in "QT":
            mirrored = 2 * here - control if previous in ("Q", "T") else here
            control = origin + scan.point() if verb == "Q" else mirrored
            end = origin + scan.point()
            yield "C", ((here + 2 * control) / 3, (end + 2 * control) / 3, end)
            here = end
        else:
            shape = scan.point(), scan.number(), scan.flag(), scan.flag()
            end = origin + scan.point()
            yield from arc(here, *shape, end)
            here = end

        previous = verb
        if not scan.rest:
            command = ""
        elif verb == "Z" or scan.rest[0].isalpha():
            command = scan.expect("[MmZzLlHhVvCcSsQqTtAa]", "a command")


def length(text: str) -> float:
    """Read a length, which must have no unit."""
    if not re.fullmatch(NUMBER, text):
        raise GlyphError(f"{text!r} is not a plain number")
    return float(text)


def lengths(element: ET.Element, *names: str) -> list[float]:
    """Read attributes that default to zero."""
    return [length(element.get(name, "0")) for name in names]


def path_data(element: ET.Element) -> str:
    """Return the outline of a shape."""
    if element.tag == "path":
        return element.get("d", "")
    if element.tag == "circle":
        x, y, r = lengths(element, "cx", "cy", "r")
        return f"M{x + r} {y}A{r} {r} 0 0 1 {x - r} {y}A{r} {r} 0 0 1 {x + r} {y}Z"
    if element.tag != "rect":
        raise GlyphError(f"<{element.tag}> is not supported here")

    x, y, w, h = lengths(element, "x", "y", "width", "height")
    rx = min(w / 2, length(element.get("rx", element.get("ry", "0"))))
    ry = min(h / 2, length(element.get("ry", element.get("rx", "0"))))
    corner = f"A{rx} {ry} 0 0 1"
    return (
        f"M{x + rx} {y}H{x + w - rx}{corner} {x + w} {y + ry}"
        f"V{y + h - ry}{corner} {x + w - rx} {y + h}"
        f"H{x + rx}{corner} {x} {y + h - ry}"
        f"V{y + ry}{corner} {x + rx} {y}Z"
    )


def cascade(element: ET.Element, inherited: Style) -> Style:
    """Return the style of an element, after checking that all of it is supported."""
    if element.tag not in ATTRIBUTES:
        raise GlyphError(f"<{element.tag}> is not supported")
    if len(element) and element.tag not in ("svg", "mask", "g"):
        raise GlyphError(f"<{element.tag}> must be empty")

    style = dict(inherited)
    for name, value in element.items():
        if name in ATTRIBUTES[element.tag]:
            continue
        is_colour = name == "fill" and re.fullmatch(COLOUR, value)
        if name not in style or not (is_colour or value in CHOICES.get(name, {value})):
            raise GlyphError(f'<{element.tag} {name}="{value}"> is not supported')
        style[name] = value
    return style


def dash_pattern(text: str) -> tuple[float, ...]:
    """Return the lengths of a dash and a gap, or zeros for a solid line."""
    if text == "none":
        return 0, 0
    pattern = [length(part) for part in text.replace(",", " ").split()]
    if len(pattern) not in (1, 2) or min(pattern) <= 0:
        raise GlyphError("stroke-dasharray must be one or two positive numbers")
    return pattern[0], pattern[-1]


def paint(element: ET.Element, style: Style) -> Iterator[Step]:
    """Yield the fill and the stroke of a shape."""
    path = tuple(parse_path(path_data(element)))
    if style["fill"] != "none":
        action = "FILL_EVEN_ODD" if style["fill-rule"] == "evenodd" else "FILL"
        colour = style["fill"] if re.fullmatch(COLOUR, style["fill"]) else None
        yield Step(action, path, colour=colour)
    if style["stroke"] != "none":
        yield Step(
            "STROKE",
            path,
            length(style["stroke-width"]),
            style["stroke-linecap"],
            style["stroke-linejoin"],
            dash_pattern(style["stroke-dasharray"]),
        )


def knock_outs(element: ET.Element, inherited: Style) -> Iterator[Step]:
    """Yield a clip for each black shape of a mask, so that the shapes may overlap."""
    style = cascade(element, inherited)
    if element.tag == "g" and "mask" not in element.attrib:
        for child in element:
            yield from knock_outs(child, style)
        return

    for step in paint(element, style):
        if step.action == "STROKE":
            raise GlyphError("a mask cannot hold strokes")
        if element.tag == "path" and step.action != "FILL_EVEN_ODD":
            raise GlyphError('a path in a mask needs fill-rule="evenodd"')
        yield Step("KNOCK_OUT", step.path)


def read_mask(mask: ET.Element, inherited: Style, side: float) -> list[Step]:
    """Return the clips that stand for a mask."""
    style = cascade(mask, inherited)
    square = {"width": f"{side:g}", "height": f"{side:g}"}
    region = lengths(mask, "x", "y", "width", "height")
    if mask.get("maskUnits") != "userSpaceOnUse" or region != [0, 0, side, side]:
        raise GlyphError('a mask must cover the glyph, with maskUnits="userSpaceOnUse"')
    if not len(mask) or mask[0].tag != "rect" or mask[0].attrib != {**square, "fill": "#fff"}:
        raise GlyphError('a mask must start with a <rect fill="#fff"> that covers the glyph')
    return [step for child in mask[1:] for step in knock_outs(child, style)]


def place(image: ET.Element, folder: Path) -> Iterator[Step]:
    """Yield the steps of the glyph that an image names, moved and scaled."""
    x, y, width, height = lengths(image, "x", "y", "width", "height")
    if width != height:
        raise GlyphError("an <image> must be square")
    glyph = read_glyph(folder / image.get("href", ""))
    scale = width / glyph.side
    for step in glyph.steps:
        path = tuple((v, tuple(p * scale + complex(x, y) for p in ps)) for v, ps in step.path)
        dash = tuple(part * scale for part in step.dash)
        yield replace(step, path=path, width=step.width * scale, dash=dash)


def draw(
    element: ET.Element, inherited: Style, masks: dict[str, list[Step]], folder: Path
) -> Iterator[Step]:
    """Yield the steps that draw a shape, an image or a group."""
    style = cascade(element, inherited)
    if element.tag == "image":
        yield from place(element, folder)
        return
    if element.tag != "g":
        yield from paint(element, style)
        return

    steps = [step for child in element for step in draw(child, style, masks, folder)]
    mask = element.get("mask")
    if mask is None:
        yield from steps
    elif mask in masks:
        yield from (Step("SAVE"), *masks[mask], *steps, Step("RESTORE"))
    else:
        raise GlyphError(f"there is no mask {mask}")


def read_glyph(file: Path) -> Glyph:
    """Read one drawing."""
    if not re.fullmatch("[a-z0-9-]+", file.stem):
        raise GlyphError("a name may hold only a-z, 0-9 and -")
    root = ET.parse(file).getroot()
    for element in root.iter():
        element.tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
    box = re.fullmatch(r"0 0 ([1-9]\d*) \1", root.get("viewBox", ""))
    if root.tag != "svg" or not box:
        raise GlyphError('expected <svg viewBox="0 0 N N">')

    side = float(box[1])
    style = cascade(root, INHERITED)
    masks = {f"url(#{e.get('id')})": read_mask(e, style, side) for e in root.findall("mask")}
    steps = [step for e in root if e.tag != "mask" for step in draw(e, style, masks, file.parent)]
    if not steps:
        raise GlyphError("the drawing is empty")
    return Glyph(file.stem, side, steps)


def format_steps(glyph: Glyph) -> str:
    """Return the C array of a glyph's steps."""

    def fixed(*values: float) -> str:
        if any(abs(value) > 4 * glyph.side for value in values):
            raise GlyphError("a shape reaches far outside the glyph")
        return ", ".join(str(round(value * UNITS / glyph.side)) for value in values)

    lines = [f"static const MusterGlyphStep {array_name(glyph.name)}[] = {{"]
    for step in glyph.steps:
        fields = [f".action = MUSTER_GLYPH_{step.action}"]
        if step.action == "STROKE":
            fields += [
                f".cap = CAIRO_LINE_CAP_{step.cap.upper()}",
                f".join = CAIRO_LINE_JOIN_{step.join.upper()}",
                f".width = {fixed(step.width)}",
                f".dash = {{ {fixed(*step.dash)} }}",
            ]
        if step.colour is not None:
            fields.append(f".colour = 0x{step.colour[1:]}")
        verbs = "".join(verb for verb, _ in step.path)
        fields.append(f'.verbs = "{verbs}"')
        if step.path:
            points = ", ".join(fixed(p.real, p.imag) for _, ps in step.path for p in ps)
            fields.append(f".points = (const gint16[]) {{ {points} }}")
        lines.append(f"  {{ {', '.join(fields)} }},")
    return "\n".join([*lines, "};", ""])


def array_name(name: str) -> str:
    """Return the C identifier for a glyph's steps."""
    return "steps_" + name.replace("-", "_")


def format_tables(arrays: dict[str, str]) -> str:
    """Return the C file, given each glyph's array by its name."""
    names = sorted(arrays)
    return "\n".join(
        [
            "/* Generated by compile-glyphs.py. Do not edit. */\n",
            '#include "print/muster-glyph-private.h"\n',
            f"G_STATIC_ASSERT (MUSTER_GLYPH_UNITS == {UNITS});\n",
            *(arrays[name] for name in names),
            "const MusterGlyph muster_glyphs[] = {",
            *(f'  {{ "{n}", {array_name(n)}, G_N_ELEMENTS ({array_name(n)}) }},' for n in names),
            "};\n",
            "const gsize muster_n_glyphs = G_N_ELEMENTS (muster_glyphs);\n",
        ]
    )


def main() -> None:
    """Compile the drawings named on the command line."""
    if len(sys.argv) < 3 or not sys.argv[1].endswith(".c"):
        sys.exit("usage: compile-glyphs.py OUTPUT.c SVG...")

    arrays: dict[str, str] = {}
    for file in map(Path, sys.argv[2:]):
        try:
            if file.stem in arrays:
                raise GlyphError("another glyph has this name")
            arrays[file.stem] = format_steps(read_glyph(file))
        except (GlyphError, ET.ParseError, OSError) as error:
            sys.exit(f"{file}: {error}")
    Path(sys.argv[1]).write_text(format_tables(arrays), encoding="ascii")


if __name__ == "__main__":
    main()
