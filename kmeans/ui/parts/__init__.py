"""The parts that pages and lessons are arranged from. Each shows the settings it is given."""
