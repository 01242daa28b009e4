"""A table test as one HTML page, which needs no other file and runs no script."""

from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from solo.errors import SoloError
from solo.lab.estimate import FATES, percent
from solo.lab.findings import Findings
from solo.lab.findings_text import remarks, verdicts
from solo.language.page import printable
from solo.tables.keys import spelled_key


def check_destination(path: Path) -> None:
    """Before the work is done, and so that a slip cannot put the page in place of a table."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise SoloError(f"--report is {str(path)!r}. Name a file that ends in .html.")
    if not path.parent.is_dir() or path.is_dir():
        raise SoloError(f"--report cannot write {str(path)!r}. Name a file in a folder that exists.")


def write_report(findings: Findings, path: Path) -> None:
    pages = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    pages.filters |= {"percent": percent, "key": spelled_key}
    template = pages.from_string(files("solo.lab").joinpath("report.html").read_text(encoding="utf-8"))
    page = template.render(findings=findings, fates=FATES, remarks=remarks, verdicts=verdicts)
    path.write_text(page, encoding="utf-8")
