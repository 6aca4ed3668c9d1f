"""Groups and who is in them. Challenges build on this, and `groups` builds on both."""
