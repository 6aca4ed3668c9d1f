"""What the server does. Each feature has its routes, its work, its schemas and its tables."""
