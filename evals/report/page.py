"""A report as one page that loads nothing and runs no script."""

from pathlib import Path

import jinja2

from careguard.evals.report import wording
from careguard.evals.report.schema import Report


def page(report: Report) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html").render(report=report, w=wording)
