"""What `parlour bot` does: loading a bot, and playing it on a server or with none."""
