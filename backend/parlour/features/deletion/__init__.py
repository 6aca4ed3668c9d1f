"""Deleting users and challenges, however much they hold, without holding up anybody else."""
