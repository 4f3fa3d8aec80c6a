import json
import shutil
import subprocess
import sys

import pytest

from steered_project import ADAPTER, CASES, KNOWN

CONFTEST = """
import pathlib, motion_conformance.fixtures as fixtures
fixtures.bundled = lambda _: pathlib.Path('suite')
"""
TEST = "def test_conformance(motion_case):\n    motion_case.check()\n"


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    """A project with three cases as the whole suite, and a baseline in which the first differs."""
    folder = tmp_path_factory.mktemp("template")
    (folder / ".git").mkdir()
    (folder / "suite").mkdir()
    files = {
        "suite/cases.yaml": CASES,
        "conftest.py": CONFTEST,
        "steered.py": ADAPTER,
        "test_it.py": TEST,
        "motion-conformance.toml": 'adapter = "steered.py:Steered"\nbaseline = "known.yaml"',
        "behaviour.json": json.dumps(KNOWN),
    }
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    update = [sys.executable, "-m", "motion_conformance", "run", "--fixtures", "suite", "--update-baseline"]
    subprocess.run(update, cwd=folder, check=True)
    return folder


@pytest.fixture
def project(pytester, template):
    shutil.copytree(template, pytester.path, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True)

    def run(behaviour, *words):
        pytester.path.joinpath("behaviour.json").write_text(json.dumps(behaviour))
        # Not in process: pytester unloads the modules that a test imports, which would leave two of some classes.
        return pytester.runpytest_subprocess(*words)

    return run


@pytest.mark.parametrize("words", [(), pytest.param(("-n", "2"), marks=pytest.mark.evidence)])
def test_a_known_difference_is_an_expected_failure(project, words):
    project(KNOWN, *words).assert_outcomes(passed=3, xfailed=1)


@pytest.mark.evidence
@pytest.mark.parametrize(
    ("behaviour", "failed", "message"),
    [
        ({}, 1, "*XPASS(strict)*"),
        ({"t/a": [0.4]}, 1, "*changed difference*"),
        ({"t/a": "error"}, 1, "error: no"),
        (
            KNOWN | {"features": []},
            2,
            "became skip: It passed before, and now needs seek, not declared by the adapter.",
        ),
    ],
)
def test_the_plugin_keeps_the_gate(project, behaviour, failed, message):
    result = project(behaviour)
    assert result.parseoutcomes()["failed"] == failed
    result.stdout.fnmatch_lines([message])


@pytest.mark.evidence
def test_cases_are_selected_and_stopped_like_any_test(project):
    failing = KNOWN | {"t/b": [0.7], "t/c": [0.7]}
    project(failing, "-k", "t/c").assert_outcomes(failed=1, deselected=3)
    result = project(failing, "-x")
    result.assert_outcomes(failed=1, xfailed=1)
    result.stdout.fnmatch_lines(["*expected  0.5", "*got       0.7"])


@pytest.mark.evidence
def test_a_mark_takes_the_place_of_settings(project, pytester):
    pytester.path.joinpath("motion-conformance.toml").unlink()
    project({}).stdout.fnmatch_lines(["*motion_case needs an adapter*"])
    pytester.makepyfile(
        test_it=f"import pytest, steered\n@pytest.mark.motion_conformance(adapter=steered.Steered)\n{TEST}"
    )
    project({"features": []}, "--strict-markers").assert_outcomes(passed=2, skipped=1)


@pytest.mark.evidence
def test_the_plugin_is_not_green_when_nothing_can_be_judged(project, pytester):
    pytester.path.joinpath("steered.py").write_text(
        ADAPTER.replace('{"features"', '{"eases": ["linear"], "features"'), "utf-8"
    )
    result = project(KNOWN)
    result.assert_outcomes(failed=4)
    result.stdout.fnmatch_lines(["*lets no case be judged*Did you mean 'Linear'?"])


@pytest.mark.evidence
def test_the_plugin_gives_up_on_an_adapter_that_keeps_dying(project, pytester):
    pytester.path.joinpath("suite/more.yaml").write_text(CASES.replace("t/", "u/"), "utf-8")
    pytester.path.joinpath("steered.py").write_text(ADAPTER.replace("super().answer(case)", "1 / 0"), "utf-8")
    assert project({}).stdout.str().count("\nThe adapter keeps dying") == 4


@pytest.mark.evidence
def test_a_test_that_never_checks_does_not_pass(project, pytester):
    pytester.makepyfile(test_it="def test_conformance(motion_case): pass")
    assert project(KNOWN, "-k", "t/b").parseoutcomes()["errors"] == 1


def test_other_projects_load_nothing_but_the_hooks(pytester):
    pytester.makepyfile(
        """
        import sys
        def test_modules():
            loaded = {name for name in sys.modules if name.startswith(("motion_", "msgspec", "mpmath", "yaml"))}
            assert loaded == {"motion_conformance", "motion_conformance.pytest_plugin"}
        """
    )
    assert subprocess.run([sys.executable, "-m", "pytest", "-q"], check=False).returncode == 0


@pytest.mark.evidence
def test_a_functions_mark_replaces_only_what_it_names(project, pytester):
    module = "import pytest\npytestmark = pytest.mark.motion_conformance(adapter='port')\n"
    pytester.makepyfile(test_it=f"{module}@pytest.mark.motion_conformance(timeout=30)\n{TEST}")
    project({"t/b": [0.7]}, "-k", "t/b").assert_outcomes(passed=1, deselected=3)


@pytest.mark.evidence
def test_the_plugin_holds_a_known_error_and_refuses_another_librarys_baseline(project, pytester):
    pytester.path.joinpath("behaviour.json").write_text(json.dumps({"t/b": "error"}))
    words = ("run", "--fixtures", "suite", "--update-baseline", "--accept-errors")
    assert pytester.run(sys.executable, "-m", "motion_conformance", *words).ret == 0
    project({"t/b": "error"}).assert_outcomes(passed=3, xfailed=1)
    project({"hello": {"name": "other"}}).assert_outcomes(failed=4)


@pytest.mark.evidence
@pytest.mark.parametrize(
    ("fixture", "words"), [("motion_case", ("-n", "2", "-k", "t/c")), ("motion_law", ("-k", "law/seek/"))]
)
def test_a_test_whose_every_case_is_skipped_does_not_pass(project, pytester, fixture, words):
    pytester.path.joinpath("motion-conformance.toml").write_text('adapter = "steered.py:Steered"')
    pytester.makepyfile(test_it=TEST.replace("motion_case", fixture))
    result = project({"features": []}, *words)
    assert (result.ret, set(result.parseoutcomes()) - {"deselected"}) == (1, {"skipped"})
    result.stdout.fnmatch_lines(["*test_conformance: No verdict: nothing was judged."])


@pytest.mark.evidence
def test_the_plugin_says_how_many_cases_are_not_guarded(project, pytester):
    pytester.path.joinpath("known.yaml").write_text("format: 1\nedition: 1\npassing: [t/c]")
    result = project(KNOWN)
    assert result.ret == 0
    result.stdout.fnmatch_lines(["*does not guard 2 cases*"])
