"""The medals, and the card backs and tablecloths that they unlock."""
