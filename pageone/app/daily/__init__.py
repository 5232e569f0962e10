"""The deal of the day: its schedule, the marks of played days, and the calendar screen."""
