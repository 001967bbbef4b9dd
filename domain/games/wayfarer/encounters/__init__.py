"""What a ship meets on its way."""
