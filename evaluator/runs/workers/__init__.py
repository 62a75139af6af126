"""Where episodes are played: in threads, in child processes, or in the actors of a Ray cluster."""
