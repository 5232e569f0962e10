"""What a match is played with: seats, rules, links and the form."""
