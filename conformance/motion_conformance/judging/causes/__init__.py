"""From the results of cases to the few causes behind those that failed. docs/reports.md gives the method."""
