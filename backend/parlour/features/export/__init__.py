"""Everything of a user's, as one document."""
