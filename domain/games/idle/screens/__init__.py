"""What people see: the scene, its pages and the log."""
