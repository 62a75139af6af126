"""What a sandbox holds, and how it is swapped, changed and saved."""
