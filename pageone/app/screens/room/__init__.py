"""The screens of a room: joining, the lobby, its table and its result."""
