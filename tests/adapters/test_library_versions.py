"""The Node adapters on other versions of their libraries: they drive them rightly, or refuse."""

import json
import shutil

import pytest

from real_libraries import PACKAGES, ask, converse, create, held, names, tick
from toolchains import ROOT, require_node_package

pytestmark = pytest.mark.evidence

HELLO = {"type": "hello", "protocol": 1}
PINNED = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
#: Each alias starts with the name of its adapter.
OLD = [name for name, version in PINNED.items() if version.startswith("npm:")]


@pytest.fixture(scope="module")
def project_with(tmp_path_factory):
    """Makes a project that has an alias installed under the library's own name."""
    projects = {}

    def make(alias):
        require_node_package(alias)
        library = alias.partition("-")[0]
        if alias not in projects:
            projects[alias] = tmp_path_factory.mktemp(alias)
            shutil.copytree(
                ROOT / "node_modules" / alias,
                projects[alias] / "node_modules" / PACKAGES[library],
                ignore=shutil.ignore_patterns("*.map", "*.ts", "es"),
            )
        return library, projects[alias]

    return make


def play(library, project, *cases):
    hello, *answers = ask(
        library, [HELLO, *({"type": "case", "id": "c", "steps": s} for s in cases)], project
    )
    return hello, *(answer["steps"] for answer in answers)


@pytest.mark.evidence
@pytest.mark.parametrize("alias", OLD)
def test_an_old_version_keeps_exact_time_in_frames_of_any_length(alias, project_with):
    timed = [tick(3), create(delay=0.5, to=8), tick(0.75), tick(0.001), tick(0.001), tick(0.248), tick(1)]
    instant = [create(duration=0), tick(0)]
    hello, first, no_length, again = play(*project_with(alias), timed, instant, timed)
    assert hello["version"] == PINNED[alias].rpartition("@")[2]
    assert [held(entry) for entry in first[2:]] == pytest.approx([2, 2.008, 2.016, 4, 8], abs=1e-9)
    assert (names(*first).count("complete"), names(*no_length).count("complete")) == (1, 1)
    assert again == first


@pytest.mark.parametrize("alias", OLD)
def test_an_old_version_is_silent_after_a_cancel(alias, project_with):
    _, steps = play(*project_with(alias), [create(), tick(0.25), {"op": "cancel", "motion": "m"}, tick(1)])
    assert (names(steps[2]), names(steps[3])) == (["cancel"], [])


def test_old_gsap_declares_no_curves_and_its_coarser_values(project_with):
    hello, steps = play(*project_with("gsap-3.3"), [create(duration=3), tick(1)])
    assert ("curve" in hello["features"], hello["value_resolution"], held(*steps)) == (False, 1e-4, 0.3333)


def refusal(library, project, version, files):
    folder = project / "node_modules" / PACKAGES[library]
    folder.mkdir(parents=True)
    manifest = {"name": PACKAGES[library], "version": version, "main": "main.js"}
    for name, text in {"package.json": json.dumps(manifest), **files}.items():
        (folder / name).write_text(text, encoding="utf-8")
    done = converse(library, [HELLO], project)
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("library", "version", "oldest"),
    [
        ("gsap", "3.2.6", "3.3"),
        ("animejs", "3.2.2", "4.0"),
        ("tweenjs", "17.6.0", "18.1"),
        ("motion", "11.9.0", "11.16"),
        ("phaser", "3.9.0", "3.60"),
    ],
)
def test_a_version_that_is_too_old_is_refused_with_those_that_are_known(library, version, oldest, tmp_path):
    newest = PINNED[PACKAGES[library]].rpartition(".")[0]
    line = refusal(library, tmp_path, version, {"main.js": ""})
    assert line.endswith(f" {version}: it is too old. It knows versions {oldest} to {newest}.")


@pytest.mark.evidence
@pytest.mark.parametrize("files", [{}, {"main.js": ""}, {"main.js": "window.open();"}])
@pytest.mark.parametrize("library", ["gsap", "animejs", "motion"])
def test_a_version_that_is_made_otherwise_is_refused_in_one_line(library, files, tmp_path):
    assert "It knows versions" in refusal(library, tmp_path, "99.0.0", files)


def test_a_library_on_a_clock_that_the_adapter_does_not_hold_is_refused(project_with, tmp_path):
    _, project = project_with("animejs-4.0")
    source = (project / "node_modules/animejs/lib/anime.cjs").read_text(encoding="utf-8")
    fork = source.replace("Date.now", "(() => process.uptime() * 1000)")
    assert "the adapter's clock does not move it" in refusal("animejs", tmp_path, "4.0.0", {"main.js": fork})
