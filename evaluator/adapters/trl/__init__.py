"""A suite as TRL's GRPOTrainer takes it. Nothing here imports TRL."""
