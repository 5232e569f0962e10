"""The only package that touches the browser: DOM, storage, timers and sound."""
