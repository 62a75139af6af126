"""One module for each peer or topic. Each has `measure(bench)`, which gives a `Report`."""
