"""The rules of the ladder and the medals. Nothing here reads or writes storage."""
