"""Pictures of a failure, as numbers and texts that the templates draw."""
