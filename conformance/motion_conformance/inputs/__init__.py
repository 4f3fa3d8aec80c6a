"""People's files and spellings: reading them, and saying what is wrong with one."""
