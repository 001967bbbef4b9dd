"""Balance, measured by playing the rules, and the search for a better one."""
