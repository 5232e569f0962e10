"""The export file, and importing or merging one."""
