"""Systems, lanes and routes."""
