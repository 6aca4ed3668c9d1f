"""Reading lists for a caller: the routes that store nothing, and what packs share with them."""
