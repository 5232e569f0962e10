"""What the computer players of every game are built from."""
