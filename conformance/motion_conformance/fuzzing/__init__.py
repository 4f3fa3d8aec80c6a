"""Differential fuzzing, which docs/fuzzing.md describes. In reading order:

- dice, values, motions, reactions, aiming, script: from choices to a case
- domain, generation: to one that the adapter can take and the specification covers
- link, campaign: from cases to answers and findings
- symptoms, traits, findings, accepted: what differs, and whether that is news
- reducer: from a failure to its smallest form
- wording, suspects, fixture, report: from a finding to a YAML file and a result
"""
