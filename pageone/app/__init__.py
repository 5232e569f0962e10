"""The app, with a folder for each feature. It is plain Python that also runs without a browser."""
