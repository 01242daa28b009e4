"""Files for each reader: sound ones, the same with random damage, and huge or deeply nested ones."""

import io
import json
import re
import zipfile
from pathlib import Path

import openpyxl

ROOT = Path(__file__).parents[3]
ROWS = [["d6", "Encounter"], ["1-2", "1d4 goblins"], ["3-5", "3 wights (HD 2)"], [6, "Nothing"]]
BLOCK = "Raker: AC 5 [14], HD 4+1* (19hp), Att 2 × claw (1d4), 1 × bite (1d8), THAC0 15, ML 9, NA 1d3\n"
SHEET = [["Name", "HD", "AC", "Damage", "Morale"], ["Raker", 4, 14, "1d8", 9], ["Hopper", "1-1", 7, "1-4", 6]]
RECORD = {
    "name": "Raker",
    "armor_class": [{"value": 14}],
    "hit_points": 19,
    "hit_dice": "4d8",
    "challenge_rating": 2,
    "actions": [{"name": "Bite", "desc": "Melee Weapon Attack: +4 to hit. Hit: 6 (1d8 + 2) damage."}],
}
ACTOR = {
    "name": "Raker",
    "type": "monster",
    "system": {"hp": {"hd": "4d8", "max": 19}, "aac": {"value": 14}, "details": {"morale": 9}},
    "items": [{"name": "Bite", "type": "weapon", "system": {"damage": "1d8", "counter": {"max": 2}}}],
}
YAML = """name: Raker
ac: 14
hp: 19
hit_dice: 4d8
stats: [9, 9, 9, 9, 9, 9]
actions:
  - name: Bite
    desc: "+4 to hit. Hit: 6 (1d8 + 2)"
"""
ENTRY = "\n## Hopper\nArmor Class 7\nHit Dice 1-1\nAttacks 1 bite\nDamage 1-4\nMorale 6\n"
ODD_TEXT = [
    *("", "0", "-1", "9" * 30, "9" * 5000, "1e999", "nan", "0d0", "1d0", "99d999", "1/0", "²", "٣"),
    *("true", "null", "[]", "{}", "[[]]", '""', "{", "}", "{x}", "{0}", "*", "|", "\\", '"', "\n", "\t"),
    *("<", "&a", "*a", "!!set"),
]
ODD_VALUES = [
    *('""', '" "', "0", "-1", "999999999999", "1.5", "true"),
    *("[]", '[""]', "{}", "[[1]]", '"{"', '"*"'),
]


def example(page, opening):
    blocks = re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.S)
    return next(block for block in blocks if block.startswith(opening))


def zipped(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def unzipped(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def xlsx_with(rows="", after=""):
    """The usual table, with more XML among its rows or after them."""
    parts = unzipped(xlsx(ROWS))
    sheet = "xl/worksheets/sheet1.xml"
    return zipped(parts | {sheet: parts[sheet].replace("</sheetData>", f"{rows}</sheetData>{after}")})


def ods_row(cells, across=1, down=1):
    cell = f'<table:table-cell office:value-type="string" table:number-columns-repeated="{across}">'
    written = "".join(f"{cell}<text:p>{each}</text:p></table:table-cell>" for each in cells)
    return f'<table:table-row table:number-rows-repeated="{down}">{written}</table:table-row>'


def ods(more=""):
    table = f'<table:table table:name="Fen">{"".join(map(ods_row, ROWS))}{more}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest></manifest:manifest>",
            "content.xml": f"<office:document-content>{body}</office:document-content>",
        }
    )


def html(rows=ROWS):
    cells = ("".join(f'<td colspan="1" rowspan="1">{cell}</td>' for cell in row) for row in rows)
    return f"<h2>Fen</h2><table>{''.join(f'<tr>{each}</tr>' for each in cells)}</table>"


def sound_files():
    """Each by a name whose first word says what reads it."""
    lines = ["|".join(map(str, row)) for row in SHEET]
    return {
        "bestiary.txt": BLOCK + ENTRY,
        "bestiary.md": "".join(f"|{line}|\n" for line in [lines[0], "-|-|-|-|-", *lines[1:]]),
        "bestiary.csv": "\n".join(lines).replace("|", ","),
        "bestiary.json": json.dumps([RECORD], indent=1),
        "bestiary actor.json": json.dumps(ACTOR, indent=1),
        "bestiary.yml": YAML,
        "bestiary fence.md": f"# Raker\n```statblock\n{YAML}```\n",
        "bestiary.xlsx": xlsx(SHEET),
        "table.html": html() + '<ol start="1"><li>a <a href="#x">wolf</a></li><li>2 orcs</li></ol>',
        "table.xlsx": xlsx_with(after='<mergeCells><mergeCell ref="B3:B4"/></mergeCells>'),
        "table.ods": ods(),
        "adventure.toml": example("adventures.md", "[adventure]"),
        "adventure baths.toml": (ROOT / "content/adventures/baths.toml").read_text(encoding="utf-8"),
        "plot.toml": example("plots.md", '[goal."the bell"]'),
    }


def damaged(content, chance, is_toml=False):
    if isinstance(content, bytes):
        return _damaged_archive(content, chance)
    if is_toml and chance.random() < 0.7:
        return _with_another_value(content, chance)

    pieces = re.findall(r"\w+|\s+|.", content)
    for _ in range(chance.randint(1, 3)):
        numbers = [at for at, each in enumerate(pieces) if each[:1].isdigit()]
        at = chance.choice(numbers) if numbers and chance.random() < 0.5 else chance.randrange(len(pieces))
        pieces[at] = chance.choice([*ODD_TEXT, *chance.choices(pieces, k=10), pieces[at] * 2])
    text = "".join(pieces)
    return text[: chance.randrange(len(text) + 1)] if chance.random() < 0.1 else text


def _with_another_value(toml, chance):
    """It stays good TOML, and so gets past the first checks."""
    values = list(re.finditer(r'(?<== )(?:"[^"\n]*"|\d+|true|\[[^\[\]\n]*\])', toml))
    old, other = chance.choices(values, k=2)
    larger = re.sub(r"\d+", chance.choice(["0", "999", "999999"]), old[0])
    new = chance.choice([chance.choice(ODD_VALUES), other[0], larger if larger != old[0] else other[0]])
    return toml[: old.start()] + new + toml[old.end() :]


def _damaged_archive(data, chance):
    if chance.random() < 0.3:
        at = chance.randrange(len(data))
        return data[:at] + chance.choice([b"", chance.randbytes(4) + data[at + 4 :]])
    parts = unzipped(data)
    sheet = next(each for each in parts if re.search(r"sheet1|content\.xml", each))
    name = chance.choice(list(parts)) if chance.random() < 0.3 else sheet
    return zipped(parts | {name: damaged(parts[name], chance)})


def filling(piece, size):
    """A piece repeated to about this size, with # as a count."""
    if "#" not in piece:
        return piece * (size // len(piece))
    return "".join(piece.replace("#", str(number)) for number in range(1, size // (len(piece) + 3)))


def extreme_files(size):
    """Each is made only when it is wanted. Those of TOML stay under an adventure's 1 MB."""
    sound = sound_files()
    adventure, plot = sound["adventure.toml"], sound["plot.toml"]
    small = min(size, 900_000)
    repeated = {
        "bestiary many.txt": ("", "Raker #: AC 5, HD 2, Att 1 (1d6)\n"),
        "bestiary same.txt": ("", BLOCK),
        "bestiary attacks.txt": ("", f"Raker #: HD 2, AC 5, Att {'1 × claw (1d4) or ' * 100}\n"),
        "bestiary brackets.txt": ("", f"Raker #: HD 2, AC 5, Att {'(' * 1900}\n"),
        "bestiary spaces.txt": ("", f"Raker #: HD {' ' * 1900}x\n"),
        "bestiary digits.txt": ("", f"Raker #: HD 1, AC 5, Dmg {'1' * 1900}\n"),
        "bestiary line.txt": ("Raker: ", "HD 1, AC 2, "),
        "bestiary one.txt": ("## Raker\nHit Dice 2\nArmor Class 5\n", "Attacks 1 bite, and then a claw\n"),
        "bestiary quotes.md": (BLOCK, ">"),
        "bestiary stars.md": (BLOCK, "*a _b [c <d " * 100 + "\n"),
        "bestiary fences.md": ("hp\n", "```statblock\n"),
        "bestiary front.md": ("", " " * 50 + "\n"),
        "bestiary wide.csv": ("Name,HD,AC", ",Damage"),
        "bestiary long.csv": ("Name,HD,AC\n", "Raker #,2,5\n"),
        "bestiary deep.json": ('{"hp": ', "["),
        "bestiary deep.yml": ("hp: ", "["),
        "bestiary dashes.yml": ("hp:\n", "- "),
        "bestiary keys.yml": (YAML, "key#: 1\n"),
        "bestiary documents.yml": ("", "---\nname: r#\nhp: 3\nac: 12\n"),
        "bestiary actions.yml": (YAML, '  - {name: Bite #, desc: "+4 to hit. Hit: 6 (1d8)"}\n'),
        "bestiary sixties.yml": ("name: Raker\nhp: 1", ":1"),
        "table divs.html": (html(), "<div>"),
        "table spans.html": (html(), "<span>"),
        "table bold.html": (html(), "<b id=#><p>"),
        "table misnested.html": (html(), "<a><b></a>"),
        "table closers.html": (html(), "</div><section>"),
        "table lists.html": (html(), "<dl><dd>"),
        "table attributes.html": (html() + "<p ", "a#=1 "),
        "table paragraphs.html": (html(), "<p>Some words.</p>\n"),
        "table entities.html": (html() + "<p>", "&amp;"),
        "table strays.html": ("<table>", "x<i>y</i>"),
        "table rows.html": ("<table>", "<tr><td>#<td>wolves"),
        "table spanned.html": ("<table>", '<tr><td rowspan="9999" colspan="200">a'),
        "table stacked.html": ('<table><tr><td rowspan="9999" colspan="199">a', "<tr>"),
        "table tables.html": ("", html()),
        "table embedded.md": (html() + "\n", "<i>" * 1000 + "\n"),
    }
    in_toml = {
        "adventure deep.toml": (adventure + "\nx = ", "["),
        "adventure dotted.toml": (adventure + "\nx", ".x"),
        "adventure rooms.toml": (adventure, '\n[room.r#]\ntext = "A room."\nnorth = "porch"'),
        "adventure broken.toml": (adventure, "\nx# = 'unclosed"),
        "adventure unclosed.toml": (adventure, '\nx# = """'),
        "adventure twice.toml": (adventure, "\n[room.porch]"),
        "adventure people.toml": (adventure, '\n[person.P#]\npronoun = "she"'),
        "adventure items.toml": (adventure, '\n[item.thing#]\nlook = "Gray."'),
        "plot deep.toml": (plot + "\nx = ", "{a = "),
        "plot options.toml": (
            plot,
            '\n[plot.bell.option.o#]\nlabel = "do #"\ndoes = "mended + 1"',
        ),
        "plot typos.toml": (plot, '\n[plot.bell.option.o#]\nlabel = "do #"\nwhen = "o#x"\nunder = "p#"'),
        "plot incidents.toml": (plot, '\n[plot.bell.incident.i#]\ntext = "Rain."\ndoes = "flood + 1"'),
        "plot places.toml": (plot, '\n[plot.bell.place.p#]\nkind = "site"'),
        "plot people.toml": (plot, '\n[plot.bell.person.p#]\nkind = "townsfolk"'),
    }
    for shapes, most in ((repeated, size), (in_toml, small)):
        for name, (opening, piece) in shapes.items():
            yield name, lambda opening=opening, piece=piece, most=most: opening + filling(piece, most)

    aliases = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
    sums = ", ".join(f's{n} = "s{n + 1} + s{n + 1}"' for n in range(60))
    chained = ", ".join(f's{n} = "s{n + 1}"' for n in range(3000))
    headings = "".join(f'[plot.bell.option.h{n}]\nlabel = "h{n}"\nunder = "h{n + 1}"\n' for n in range(2000))
    far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    merged = filling('<mergeCell ref="A1:B9000"/>', size)
    low = '<row r="9000"><c r="B9000"><v>1</v></c></row>'
    when = 'when = "day >= 5"'
    left = 'left = "flood - day"'
    yield from {
        "bestiary aliases.yml": lambda: f"hp: 1\na0: &a0 [x]\n{aliases}",
        "bestiary loop.yml": lambda: "name: Raker\nhp: &a [*a, *a]\nac: 3\nactions: &b [*b, *b]\n",
        "bestiary circle.yml": lambda: "note: hp\na: &a {b: *a, c: *a}\n",
        "bestiary echo.yml": lambda: (
            f"a: &a {'word ' * 20000}\n{YAML}" + "  - {name: *a, desc: *a}\n" * 20000
        ),
        "bestiary prose.json": lambda: json.dumps(
            RECORD | {"actions": [{"name": "Bite", "desc": "1" * size}]}
        ),
        "table script.html": lambda: f"{html()}<script>{filling('if(a<b)c();', 19_000_000)}</script>",
        "table corner.xlsx": lambda: xlsx_with(far),
        "table merged.xlsx": lambda: xlsx_with(low, f"<mergeCells>{merged}</mergeCells>"),
        "table deep.xlsx": lambda: xlsx_with("<x>" * size),
        "table packed.xlsx": lambda: xlsx_with(" " * 110_000_000),
        "table rows.xlsx": lambda: xlsx_with(filling("<row><c><v>#</v></c><c><v>2</v></c></row>", size)),
        "table repeated.ods": lambda: ods(ods_row(["wolves"], 16_000, 1_000_000)),
        "table full.ods": lambda: ods(ods_row(["wolves"], 190, 10_000)),
        "table fuller.ods": lambda: ods(ods_row(["wolves"], 50, 9_900)),
        "table fullest.ods": lambda: ods(ods_row(["wolves"], 5, 9_900)),
        "table fullest.html": lambda: "<table>" + filling("<tr><td>#<td>wolves<td>a<td>b", 140_000),
        "table echo.ods": lambda: ods(ods_row(["wolves " * 5000], 100, 10_000)),
        "adventure text.toml": lambda: adventure.replace("A *notice*", filling("A *notice* {x ", small)),
        "adventure foes.toml": lambda: adventure.replace(
            '"2 giant rats"', f'"{filling("2 giant rats, ", small)}"'
        ),
        "adventure loot.toml": lambda: adventure.replace("2d6 silver", filling("999 torches, ", small)),
        "plot doubling.toml": lambda: plot.replace(left, f'left = "flood - day + s0", {sums}, s60 = "0"'),
        "plot chained.toml": lambda: plot.replace(left, f'left = "flood - day + s0", {chained}, s3000 = "0"'),
        "plot circular.toml": lambda: plot.replace(left, 'left = "right", right = "left"'),
        "plot condition.toml": lambda: plot.replace("day >= 5", filling("day >= # or ", small) + "night"),
        "plot headings.toml": lambda: f'{plot}{headings}[plot.bell.option.h2000]\nlabel = "top"\n',
        "plot days.toml": lambda: plot.replace(when, 'does = "days 999999"'),
        "plot horde.toml": lambda: plot.replace('row = "minions"', 'row = "minions", strength = 999999'),
        "plot army.toml": lambda: plot.replace('row = "minions"', 'row = "999999 goblins"'),
        "plot riches.toml": lambda: plot.replace(when, 'does = ["earn 999999*999999", "exp 999999"]'),
        "plot hoard.toml": lambda: plot.replace(when, 'does = "loot 999999 swords"'),
        "plot far.toml": lambda: plot.replace("days = [1, 2]", "days = [99999, 999999]"),
        "plot restart.toml": lambda: plot.replace(when, 'does = "start bell"'),
    }.items()
