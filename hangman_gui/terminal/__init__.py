"""The games as text, straight on the model."""
