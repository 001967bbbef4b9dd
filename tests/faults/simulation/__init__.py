"""The real server on a simulated clock, store and network. One seed always gives the same run."""
