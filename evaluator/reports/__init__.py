"""What runs come to: figures, tables and pages."""
