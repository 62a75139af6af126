"""Episodes, the agents that play them, runs, reports, hosting and adapters."""
