"""Sends the same generated cases to several right libraries, and counts failures and missing verdicts.

python benchmarks/false_failures.py [--cases N] [--seed N] [--feature A,B] 'COMMAND'...

It does what `fuzz` does for each, but generates a case once, and judges the same answer once.
"""

import argparse
import shlex
from collections import Counter
from itertools import islice

from motion_conformance.adapters.child import ChildConnection
from motion_conformance.fixtures.suite import whole_trace
from motion_conformance.fuzzing.domain import Domain
from motion_conformance.fuzzing.generation import seeded_cases
from motion_conformance.judging.assessor import Assessor
from motion_conformance.protocol.messages import Answer, encode_line

BATCH = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("commands", nargs="+", help="adapters that declare the same features")
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--feature", default="", help="only cases that use one of these")
    options = parser.parse_args()
    connections = [ChildConnection(shlex.split(command), timeout=120) for command in options.commands]
    assessor = Assessor(connections[0].hello)
    domain = Domain(assessor.hello, wanted=filter(None, options.feature.split(",")))
    cases = islice(seeded_cases(domain, options.seed), options.cases)
    outcomes = [Counter[str]() for _ in connections]
    while batch := list(islice(cases, BATCH)):
        for case, *answers in zip(batch, *(list(each.answers(batch)) for each in connections), strict=True):
            judged: dict[bytes, str] = {}
            answer: Answer
            for counts, connection, answer in zip(outcomes, connections, answers, strict=True):
                if (line := encode_line(answer)) not in judged:
                    result = assessor.assess(whole_trace(case), answer)
                    judged[line] = result.outcome
                    if result.outcome != "pass":
                        print(connection.hello.name, result.difference or result.reason)
                        print(encode_line(case).decode(), end="", flush=True)
                counts[judged[line]] += 1
    for connection, counts in zip(connections, outcomes, strict=True):
        connection.close()
        print(f"{connection.hello.name}: {dict(counts)}")


if __name__ == "__main__":
    main()
