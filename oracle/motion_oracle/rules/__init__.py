"""The specification as code: one function a rule, over whichever arithmetic it is given."""
