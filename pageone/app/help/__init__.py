"""The screens that are only read: a game's help, the printable rule sheet and the licences."""
