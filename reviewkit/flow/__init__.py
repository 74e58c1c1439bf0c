"""Running agents: the scheduler, the router, questions and the report."""
