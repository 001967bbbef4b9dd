"""The pages that the steps share, and the frame around them."""
