"""How many of the catalogue's mistakes fuzzing finds with no fixtures, and how small it makes each.

python benchmarks/fuzz_power.py [--seed N] [--cases N] [--verbose] [MISTAKE...]
"""

import argparse
from collections.abc import Sequence
from itertools import islice, takewhile
from statistics import median

from motion_conformance.adapters.in_process import InProcessConnection
from motion_conformance.adapters.library import Library
from motion_conformance.fuzzing.campaign import Campaign
from motion_conformance.fuzzing.domain import Domain
from motion_conformance.fuzzing.generation import seeded_cases
from motion_conformance.mistakes import CATALOGUE, Mistake
from motion_conformance.protocol.features import FEATURES
from motion_conformance.protocol.messages import PROTOCOL, Hello
from motion_conformance.protocol.step_text import step_text
from motion_conformance.triage.sightings import SymptomFinder
from motion_conformance.triage.simpler.steps import Steps
from motion_conformance.triage.standard import Standard
from motion_oracle import Case

DOMAIN = Domain(Hello(PROTOCOL, "catalogue", features=FEATURES))


def first_finding(mistake: Mistake, cases: Sequence[Case]) -> tuple[int, Steps] | None:
    """How many cases it took, and the shrunk steps."""
    library = Library(InProcessConnection(mistake.build))
    campaign = Campaign(library, DOMAIN, SymptomFinder(Standard(DOMAIN.capabilities.hello, ())))
    campaign.run(takewhile(lambda case: not campaign.findings, cases))
    library.close()
    if campaign.interrupted:
        raise KeyboardInterrupt
    return (campaign.tally.generated, campaign.findings[0].smallest.case.steps) if campaign.findings else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mistakes", nargs="*", help="by default, all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--verbose", action="store_true", help="show each shrunk case")
    options = parser.parse_args()
    if unknown := set(options.mistakes) - {mistake.name for mistake in CATALOGUE}:
        parser.error(f"no such mistake: {min(unknown)}")
    chosen = [mistake for mistake in CATALOGUE if mistake.name in options.mistakes or not options.mistakes]
    cases = list(islice(seeded_cases(DOMAIN, options.seed), options.cases))
    found = []
    for mistake in chosen:
        if (result := first_finding(mistake, cases)) is None:
            print(f"{mistake.name}: not found", flush=True)
            continue
        found.append(result)
        if options.verbose:
            print(f"{mistake.name}: case {result[0]}: {'; '.join(map(step_text, result[1]))}", flush=True)
    print(
        f"Found {len(found)} of {len(chosen)} ({len(found) / len(chosen):.1%}) within {len(cases):,} cases each."
    )
    if found:
        needed, lengths = [number for number, _ in found], [len(steps) for _, steps in found]
        print(f"Cases to the first finding: median {median(needed):g}, most {max(needed):,}.")
        print(f"Shrunk steps, creation included: median {median(lengths):g}, most {max(lengths)}.")


if __name__ == "__main__":
    main()
