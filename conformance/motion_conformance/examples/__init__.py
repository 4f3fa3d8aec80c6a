"""What `eval` and `explain` show: worked examples, readings of one motion, and drawings of it."""
