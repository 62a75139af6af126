"""Makes tasks for a store and grades them."""
