"""What every screen lives in: the platform, routes, the router, dialogs and notices."""
