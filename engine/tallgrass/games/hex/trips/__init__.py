"""A planned trip, as the trip planner, a way on a map and the `route` command all tell it."""
