"""Settings and options that could be changed or dropped in silence."""

import pytest

from motion_conformance.errors import InputError
from motion_conformance.inputs.settings import load_settings


def test_a_backslash_in_a_commands_path_is_not_taken_for_a_tab(cli, write):
    with pytest.raises(InputError, match="Windows path"):
        load_settings(write("a.toml", r'command = ["node", "tools\test.mjs"]'))
    script = load_settings(write("b.toml", r'command = ["python", "-c", "import a\na.serve()", ""]'))
    assert script.command == ("python", "-c", "import a\na.serve()", "")


def test_a_feature_to_list_is_read_in_any_case_and_is_never_empty(cli):
    assert "yoyo" in cli("list", "--feature", "loop.yoyo").out
    assert cli("list", "--feature=").status == 2
