"""What lives in the Wastes. Nothing here counts a population or brings a creature from nowhere."""
