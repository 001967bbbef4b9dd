"""Several nodes on one PostgreSQL database. They need no other link, and no consensus."""
