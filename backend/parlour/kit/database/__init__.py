"""Connections, transactions, paging and migrations."""
