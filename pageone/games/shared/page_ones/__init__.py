"""What the matching and the trick-taking Page One have in common."""
