"""A hello can lack two things together that it has apart."""

from motion_conformance.protocol.features import Capabilities
from motion_conformance.protocol.messages import Hello
from motion_oracle import Append, Case, Create, Seek, Sequence


def capabilities(*lacks):
    return Capabilities(Hello(protocol=1, name="some", version="1", features=("*",), lacks=lacks))


MOTION, SEQUENCE = Create(motion="m", duration=1), Sequence(motion="s", items=(Append("m"),))
BOTH = Case("both", (MOTION, SEQUENCE, Seek("s", 0.5)))


def test_only_a_case_with_all_of_them_is_ruled_out():
    cases = [BOTH, Case("seek", (MOTION, Seek("m", 0.5))), Case("sequence", (MOTION, SEQUENCE))]
    assert [capabilities("sequence+seek").missing_for(case) for case in cases] == [["sequence+seek"], [], []]


def test_the_prefix_keeps_it_to_programs():
    declared = capabilities("laws.sequence+seek")
    assert (declared.missing_for(BOTH), declared.for_programs.missing_for(BOTH)) == ([], ["sequence+seek"])


def test_a_misspelt_part_is_named():
    (warning,) = capabilities("laws.sequence+seak", "revert+create").warnings()
    assert "unknown lack, 'seak'" in warning
