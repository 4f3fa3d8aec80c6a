"""From a trace to the result of one case, and from failed cases to their causes."""
