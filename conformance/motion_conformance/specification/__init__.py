"""The specification as data: one YAML file a section, in the order of the files' names.

docs/spec.md, `explain` and the headings of reports all come from here.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).resolve().parent


@dataclass(frozen=True, slots=True)
class Rule:
    """One behaviour, and the unit of a verdict."""

    id: str
    title: str
    text: str
    """Markdown that also reads well as plain text."""
    section: str
    """The title of the rule's section."""
    example: str | None = None
    """The id of a short fixture of this rule, for a worked example."""
    rounding: bool = False
    """Whether the rule's fixtures may rest on a decision that rounding leaves open."""


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    intro: str
    rules: tuple[Rule, ...]


@cache
def sections() -> tuple[Section, ...]:
    return tuple(_read_section(path) for path in sorted(_FOLDER.glob("*.yaml")))


@cache
def rules() -> dict[str, Rule]:
    """Every rule by its id, in the specification's order."""
    return {rule.id: rule for section in sections() for rule in section.rules}


def _read_section(path: Path) -> Section:
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    document = yaml.load(path.read_text(encoding="utf-8"), loader)
    title = document["title"]
    return Section(
        title=title,
        intro=document.get("intro", "").strip(),
        rules=tuple(
            Rule(**entry | {"text": entry["text"].strip(), "section": title})
            for entry in document.get("rules", ())
        ),
    )
