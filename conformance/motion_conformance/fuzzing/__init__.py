"""Differential fuzzing, which docs/fuzzing.md describes. In reading order:

- dice, values, motions, reactions, aiming, script: from choices to a case
- domain, generation: to one that the adapter can take and the specification covers
- campaign, shrinking: from cases to answers, and from failures to findings
- accepted: whether a finding is news to the baseline
- fixture, report: from a finding to a YAML file and a result
"""
