"""The reference site. This package is a Sphinx extension: name `adjudicator.site` in `extensions`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sphinx.application import Sphinx


def setup(app: "Sphinx") -> dict[str, Any]:
    from adjudicator.site.domain import register

    register(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
